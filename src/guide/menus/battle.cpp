#include <functional>

#include "guide/menus/moment.hpp"
#include "habits/look_ahead.hpp"
#include "habits/orders.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/wire/codec.hpp"

/// The orders for a round of battle.
namespace tenfoot::guide {
namespace {

/// With its target only where there is any choice of one.
std::string in_brief(const Moment& now, const BattleDeclaration& order, const Wording& wording) {
    const bool several = count_where(now.view.encounter()->groups(), std::mem_fn(&GroupView::present)) > 1;
    const bool aimed = !wording.detail.empty() && (several || !order.target_group_id);
    return words(wording.heading, aimed ? " > " + wording.detail.substr(0, wording.detail.find(',')) : "",
                 wording.doubt.empty() ? "" : " (no effect)");
}

wire::Json json_of(const BattleDeclaration& order) {
    wire::Writer out;
    write(out, order);
    return wire::parse(out.take());
}

/// An option for each thing to do, which opens its targets if it has several.
std::vector<Choice> order_options(const Moment& now, const Id& member) {
    const BattleDeclarations orders = legal_orders(now.game(), member);
    const std::vector<Wording> wordings = describe_orders(now, orders);
    std::vector<Choice> options;
    std::vector<std::string> listed_already;
    for (std::size_t first = 0; first < orders.size(); ++first) {
        const std::string& heading = wordings[first].heading;
        if (wordings[first].useless || contains(listed_already, heading)) continue;
        listed_already.push_back(heading);
        std::vector<Choice> ways;
        for (std::size_t i = first; i < orders.size(); ++i) {
            if (wordings[i].heading != heading || wordings[i].useless) continue;
            Choice& way = add_option(ways, capitalised(wordings[i].detail), json_of(orders[i]));
            way.title = in_brief(now, orders[i], wordings[i]);
            if (!wordings[i].doubt.empty()) way.ask = wordings[i].doubt + " Go on?";
        }
        const std::string key(1, key_of(now, orders[first]));
        Choice option = ways.size() == 1 ? ways.front() : Choice{.choices = ways};
        option.id = words(options.size());
        option.label = ways.size() == 1 ? ways.front().title : heading;
        option.note = wordings[first].note;
        if (!any_of(options, [&](const Choice& other) { return other.key == key; })) option.key = key;
        options.push_back(std::move(option));
    }
    return options;
}

/// Each follower who obeys begins with the order that it would follow anyway.
void add_followers(const Moment& now, Menu& menu, ResolveBattleRound& round) {
    for (const AllyView& ally : now.view.allies()) {
        if (ally.kind() != Role::follower || !ally.obeys() || menu.blanks.size() >= limits::listed) continue;
        const BattleDeclaration order = unbidden_order(now.game(), ally.id());
        menu.blanks.push_back({.label = ally.name().str(),
                               .at = words("/declarations/", round.declarations.size()),
                               .shown = in_brief(now, order, describe_orders(now, {order}).front()),
                               .options = order_options(now, ally.id())});
        round.declarations.push_back(order);
    }
}

void add_flight(const Moment& now, Menu& menu, const ResolveBattleRound& usual) {
    for (const BattleMove move : {BattleMove::fighting_withdrawal, BattleMove::retreat}) {
        const ResolveBattleRound round = all_of_them(usual, move);
        if (move == BattleMove::fighting_withdrawal) {
            hint(now.offer(menu, "Back off, still facing them", 'b', round), "back off");
            continue;
        }
        Choice& run = now.offer(menu, "Run away", 'r', round);
        run.note = "Those in melee are struck at +2 as they turn, and get no help from their shields.";
        run.ask = left_behind_text(now);
        hint(run, "run");
    }
}

}  // namespace

std::string left_behind_text(const Moment& now) {
    const std::string left =
        names_where(now.party(), [](const MemberView& one) { return one.living() && !one.able(); });
    return left.empty() ? "" : left + " cannot run. Go on?";
}

/// It takes some thought, so it is worked out only when it is asked for.
Menu advice_menu(const Moment& now) {
    const ResolveBattleRound round = advice_for(now.game());
    const bool on_grid = now.view.mode() == Mode::tactical;
    const std::vector<Wording> wordings = describe_orders(now, round.declarations);
    Menu menu{.title = "An old hand would give these orders"};
    for (std::size_t i = 0; i < wordings.size(); ++i) {
        const BattleDeclaration& order = round.declarations[i];
        const std::string relief =
            order.replacement_id ? ", and let " + name_on_our_side(now.view, *order.replacement_id) + " through" : "";
        const bool just_fights = on_grid && (order.action == Action::attack || order.action == Action::hold ||
                                             order.move == BattleMove::close);
        menu.body.emplace_back(words(name_on_our_side(now.view, order.character_id), ": ",
                                     just_fights ? "Move and fight" : in_brief(now, order, wordings[i]), relief));
    }
    if (on_grid) now.offer(menu, "Fight the round so", 'f', Errand{Task::take_advice});
    if (!on_grid) now.offer(menu, "Fight the round so", 'f', round);
    return menu;
}

void add_ends_of_battle(const Moment& now, Menu& menu, char prisoners_key, char fight_on_key) {
    if (Choice* prisoners = now.offer_if_possible(menu, "Take them prisoner", prisoners_key, TakePrisoners{})) {
        prisoners->note = "They are all helpless. It earns the same XP.";
        hint(prisoners, "prisoners");
    }
    Choice& fight_on = now.offer(menu, "Fight on until someone is in trouble", fight_on_key, Errand{Task::fight_on});
    fight_on.note = "Round after round, on the orders that stand. Any that you have just changed are not used.";
    hint(fight_on, "fight on");
}

Menu battle_menu(const Moment& now) {
    const EncounterView encounter = *now.view.encounter();
    const ResolveBattleRound round = usual_round(now.view, now.notes());
    Menu menu{.title = words("Orders for round ", encounter.battle_round().value_or(0) + 1),
              .body = foes_page(encounter)};
    const MemberViews party = now.party();
    const std::vector<Wording> wordings = describe_orders(now, round.declarations);
    for (std::size_t place = 0, next = 0; place < party.size() && next < round.declarations.size(); ++place) {
        const BattleDeclaration& order = round.declarations[next];
        if (order.character_id != party[place].id()) continue;
        const char key = key_for_number(place + 1);
        menu.blanks.push_back({.label = party[place].name().str(),
                               .at = words("/declarations/", next),
                               .shown = in_brief(now, order, wordings[next]),
                               .key = key == 0 ? "" : std::string(1, key),
                               .options = order_options(now, order.character_id)});
        ++next;
    }
    ResolveBattleRound with_followers = round;
    add_followers(now, menu, with_followers);
    Choice& fight = now.offer(menu, "Fight the round", '\n', with_followers);
    fight.id = "fight";
    hint(fight, "fight");
    add_ends_of_battle(now, menu, 'p', 'a');
    if (!round.declarations.empty()) {
        add_flight(now, menu, round);
        hint(now.nest(menu, "Ask for advice", 'v', advice_menu), "advice");
    }
    add_party(now, menu);
    return menu;
}

}  // namespace tenfoot::guide

#include <functional>

#include "guide/menus/moment.hpp"
#include "habits/look_ahead.hpp"
#include "habits/orders.hpp"
#include "tenfoot/core/attacks.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/wire/codec.hpp"

/// The orders for a round of battle.
namespace tenfoot::guide {
namespace {

bool is_magic(const Moment& now, const BattleDeclaration& order) {
    if (order.action != Action::use_item) return order.action == Action::cast;
    const std::optional<ItemView> item = item_of(now.view, order.character_id, order.item_id);
    return !item || item->form();
}

std::string name_of_item(const Moment& now, const BattleDeclaration& order, const std::optional<Id>& id) {
    const std::optional<ItemView> item = item_of(now.view, order.character_id, id);
    if (item) return item->name().str();
    return any_of(now.view.allies(), [&](const AllyView& one) { return one.id() == order.character_id; })
               ? "as it can"
               : "bare hands";
}

/// Whether the book says that this weapon cannot hurt them.
bool is_futile(const Moment& now, const BattleDeclaration& order) {
    const MonsterTemplate* kind = group_of(now.view, order.target_group_id)->in_the_book();
    if (!kind) return false;
    Arms arms;
    for (const std::optional<Id>& id : {order.weapon_id, order.ammunition_id}) {
        const std::optional<ItemView> item = item_of(now.view, order.character_id, id);
        arms.magic = arms.magic || (item && item->form());
        arms.silver = arms.silver || (item && item->base() && item->base()->material == Material::silver);
    }
    return !arms.can_harm(kind->defenses.harmed_only_by);
}

/// A kind of order has the same key for every member in every round.
std::pair<std::string, char> verb_of(const Moment& now, const BattleDeclaration& order) {
    switch (order.action) {
        case Action::attack:
            if (order.back_stab) return {"Back-stab: ", 'b'};
            if (order.subdue) return {"Subdue: ", 'S'};
            if (order.brace) return {"Brace: ", 'r'};
            return is_throw(now.view, order) ? std::pair("Throw: ", 't') : std::pair("Attack: ", 'a');
        case Action::move:
            if (order.move == BattleMove::close) return {"Close in", 'm'};
            return order.move == BattleMove::retreat ? std::pair("Turn and run", 'R') : std::pair("Fall back", 'f');
        case Action::cast: return {"", 'c'};
        case Action::use_item: {
            if (is_magic(now, order)) return {"", 'u'};
            const bool is_flask = item_of(now.view, order.character_id, order.item_id)->base()->fights.has_value();
            return {is_flask ? "Throw: " : "Brandish: ", 'o'};
        }
        case Action::turn_undead: return {"Turn the undead", 'd'};
        case Action::give_item: return {"Pass: ", 'p'};
        case Action::ready_item: return {"Take up: ", 'e'};
        case Action::hide: return {"Hide in the shadows", 'h'};
        case Action::wake: return {"Wake a sleeper", 'w'};
        default: return {"Stand by", 's'};
    }
}

std::string text_of_friend(const PlayerView& view, const Id& id) {
    const bool is_ally = any_of(view.allies(), [&](const AllyView& one) { return one.id() == id; });
    return is_ally ? name_on_our_side(view, id) : member_text(member_of(view, id));
}

Wording describe_deed(const Moment& now, const BattleDeclaration& order) {
    Wording wording{verb_of(now, order).first};
    if (order.action == Action::attack || order.item_id)
        wording.heading += name_of_item(now, order, order.item_id ? order.item_id : order.weapon_id);
    if (order.ammunition_id) wording.heading += ", " + name_of_item(now, order, order.ammunition_id);
    if (order.gaze_defense == GazeDefense::mirror) wording.heading += ", by a mirror";
    if (order.avert_eyes || order.gaze_defense == GazeDefense::avert_eyes) wording.heading += ", eyes averted";
    if (const std::optional<GroupView> group = group_of(now.view, order.target_group_id))
        wording.detail = group_text(*now.view.encounter(), *group);
    if (!order.targets.empty()) wording.detail = text_of_friend(now.view, order.targets.front());
    if (order.action == Action::attack && order.weapon_id && is_futile(now, order))
        wording.doubt = "That weapon cannot hurt them.";
    if (order.action == Action::turn_undead) {
        wording.useless = all_of(now.view.encounter()->groups(), [](const GroupView& group) {
            const MonsterTemplate* kind = group.in_the_book();
            return !group.present() || (kind && !kind->is.has(Category::undead));
        });
    }
    return wording;
}

std::vector<Wording> describe_orders(const Moment& now, const BattleDeclarations& orders) {
    std::vector<MagicUse> uses;
    for (const BattleDeclaration& order : orders) {
        if (!is_magic(now, order)) continue;
        uses.push_back({order.character_id, order.item_id, order.spell_id, order.spell_mode, order.reversed,
                        order.target_group_id ? std::vector{*order.target_group_id} : order.targets,
                        needs_referee(now.game(), order)});
    }
    const std::vector<Wording> magic = describe_uses(now, uses);
    std::vector<Wording> wordings;
    auto next = magic.begin();
    for (const BattleDeclaration& order : orders)
        wordings.push_back(is_magic(now, order) ? *next++ : describe_deed(now, order));
    return wordings;
}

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
        const std::string key(1, verb_of(now, orders[first]).second);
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
                               .shown = in_brief(now, order, describe_deed(now, order)),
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
        const std::string left =
            names_where(now.party(), [](const MemberView& one) { return one.living() && !one.able(); });
        if (!left.empty()) run.ask = left + " cannot run. Go on?";
        hint(run, "run");
    }
}

/// It takes some thought, so it is worked out only when it is asked for.
Menu advice_menu(const Moment& now) {
    const ResolveBattleRound round = advice_for(now.game());
    const std::vector<Wording> wordings = describe_orders(now, round.declarations);
    Menu menu{.title = "An old hand would give these orders"};
    for (std::size_t i = 0; i < wordings.size(); ++i) {
        const BattleDeclaration& order = round.declarations[i];
        const std::string relief =
            order.replacement_id ? ", and let " + name_on_our_side(now.view, *order.replacement_id) + " through" : "";
        menu.body.emplace_back(
            words(name_on_our_side(now.view, order.character_id), ": ", in_brief(now, order, wordings[i]), relief));
    }
    now.offer(menu, "Fight the round so", 'f', round);
    return menu;
}

}  // namespace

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
    if (Choice* prisoners = now.offer_if_possible(menu, "Take them prisoner", 'p', TakePrisoners{})) {
        prisoners->note = "They are all helpless. It earns the same XP.";
        hint(prisoners, "prisoners");
    }
    Choice& fight_on = now.offer(menu, "Fight on until someone is in trouble", 'a', Errand{Task::fight_on});
    fight_on.note = "Round after round, on the orders that stand. Any that you have just changed are not used.";
    hint(fight_on, "fight on");
    if (!round.declarations.empty()) {
        add_flight(now, menu, round);
        hint(now.nest(menu, "Ask for advice", 'v', advice_menu), "advice");
    }
    add_party(now, menu);
    return menu;
}

}  // namespace tenfoot::guide

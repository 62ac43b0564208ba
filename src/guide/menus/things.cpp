#include "guide/things.hpp"

#include <functional>
#include <ranges>

#include "guide/menus/moment.hpp"
#include "habits/lore.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/protocol/messages.hpp"

/// Dealing with what is in a room: treasure, levers, people and stairs.
namespace tenfoot::guide {
namespace {

bool is_here(const Moment& now, const Thing& thing) {
    return !now.view.position() || thing.cell == now.view.position()->cell;
}

/// The party walks over first, if the thing is across the room.
Choice& offer_at(const Moment& now, Menu& menu, const Thing& thing, const char* verb, std::string label,
                 const Command& command) {
    const auto going = [&] {
        return Errand{.errand = Task::go_to,
                      .to = location_on(*now.view.map(), thing.cell),
                      .then = wire::parse(to_json(command))};
    };
    Choice& choice = is_here(now, thing) ? now.offer(menu, std::move(label), 0, command)
                                         : now.offer(menu, std::move(label), 0, going());
    choice.id = words(verb, ":", thing.id);
    return choice;
}

/// Offers a job to whoever is best at it. Whether they may still try can be told only on the spot.
template <class Deed>
void add_skilled(const Moment& now, Menu& menu, const Thing& thing, const char* verb, const std::string& label,
                 const std::function<int(const MemberView&)>& skill) {
    const MemberViews party = now.party();
    const MemberView* doer = best_at(party, [&](const MemberView& member) {
        return !is_here(now, thing) || now.allows(Deed{member.id(), thing.id}) ? skill(member) : 0;
    });
    if (doer)
        offer_at(now, menu, thing, verb, words(label, " (", doer->name(), ")"), Deed{doer->id(), thing.id}).note =
            thing.description;
}

int thievery(const MemberView& member) { return skill_at(member, ThiefSkill::find_remove_treasure_traps); }

std::string price_text(const Moment& now, const Price& price) {
    std::vector<std::string> parts;
    if (price.value_cp > 0)
        parts.push_back(
            coins_text({.gp = price.value_cp / 100, .sp = price.value_cp % 100 / 10, .cp = price.value_cp % 10}));
    for (const PriceItem& item : price.items) {
        const Equipment* gear = now.game().catalog->equipment(item.item_id);
        const MagicItem* magic = now.game().catalog->magic_item(item.item_id);
        const std::string name = gear ? gear->name.str() : magic ? magic->name.str() : unslugged(item.item_id);
        parts.push_back(item.quantity > 1 ? words(name, " x", item.quantity) : name);
    }
    return listed(parts);
}

Menu riddle_form(const Moment& now, const Thing& thing, const UseView& use, const UseFeature& guess) {
    constexpr int longest_answer = 80;
    Menu form{.title = use.label.str(), .body = {{use.question.str(), Tone::story}}};
    form.blanks = {{.kind = BlankKind::text,
                    .label = "Answer",
                    .at = is_here(now, thing) ? "/answer" : "/then/answer",
                    .shown = guess.answer->str(),
                    .key = "a",
                    .most = longest_answer}};
    offer_at(now, form, thing, "answer", "Give that answer", guess).key = "g";
    return form;
}

Choice& add_use(const Moment& now, Menu& menu, const Thing& thing, const UseView& use) {
    const UseFeature command = command_for(thing.id, use);
    const std::string cost = use.price ? price_text(now, *use.price) : "";
    const std::string label = cost.empty() ? use.label.str() : words(use.label, ", for ", cost);
    Choice& choice = offer_at(now, menu, thing, "use", label, command);
    if (command.answer) choice.deed = std::function<Menu()>([=] { return riddle_form(now, thing, use, command); });
    if (!use.id.empty()) choice.id += ':' + use.id.str();
    choice.note =
        use.turns > 0 ? words(thing.description, " It takes ", counted(use.turns, "turn"), ".") : thing.description;
    if (use.price && use.price->value_cp >= 100) choice.price_gp = use.price->value_cp / 100;
    if (use.price) choice.ask = words("Pay ", cost, "?");
    return choice;
}

/// Taking it, working it, or each of its uses.
void add_handling(const Moment& now, Menu& menu, const Thing& thing) {
    const bool tried = contains(now.notes().tried, NotedThing{now.view.position()->level, thing.id});
    const auto finish = [&](Choice& choice) {
        if (thing.climb_feet > 0) choice.refused = words("It is ", thing.climb_feet, " feet up.");
        if (thing.trap_found) choice.ask = "It is trapped. Go on?";
        if (!tried) hint(choice, thing.kind == Thing::treasure ? "take" : "examine");
    };
    for (const UseView& use : thing.uses) finish(add_use(now, menu, thing, use));
    if (thing.kind == Thing::treasure) {
        const std::string take =
            thing.id == pile_id ? "Take what is o" + thing.description.substr(1) : "Take: " + thing.description;
        finish(offer_at(now, menu, thing, "take", take, TakeTreasure{thing.id}));
    } else if (thing.uses.empty() && !thing.idle) {
        finish(
            offer_at(now, menu, thing, "use", words(tried ? "Again: " : "", thing.description), UseFeature{thing.id}));
    }
}

void add_thing(const Moment& now, Menu& menu, const Thing& thing) {
    if (thing.kind == Thing::stairs) {
        const std::string way = thing.description.substr(0, thing.description.size() - 1);
        Choice& choice = offer_at(now, menu, thing, "use", way + ": go that way", UseStairs{});
        if (!way.starts_with("Stairs")) choice.ask = "There may be no way back. Go on?";
        return hint(choice, "stairs");
    }
    if (thing.climb_feet > 0) {
        add_skilled<Climb>(now, menu, thing, "climb", words("Climb ", thing.climb_feet, " feet to it"),
                           [](const MemberView& one) { return 1 + skill_at(one, ThiefSkill::climb_sheer_surfaces); });
    }
    add_handling(now, menu, thing);

    if (thing.trap_found)
        add_skilled<RemoveTreasureTrap>(now, menu, thing, "disarm", "Disarm the trap on it", thievery);
    if (thing.kind == Thing::treasure && thing.id != pile_id && !thing.trap_found)
        add_skilled<InspectTreasure>(now, menu, thing, "inspect", "Check that for traps first", thievery);
    if (thing.inscribed) {
        add_skilled<Decipher>(now, menu, thing, "read", "Decipher the writing on it", [](const MemberView& one) {
            return static_cast<int>(one.languages().size()) + thievery(one);
        });
    }
}

/// What is seldom wanted: having a lever looked over, and treasure that goes to one member.
Menu careful_menu(const Moment& now) {
    Menu menu;
    for (const Thing& thing : things_here(now.view)) {
        if (thing.kind == Thing::feature && !thing.trap_found)
            add_skilled<InspectTreasure>(now, menu, thing, "inspect", "Check for traps: " + thing.description,
                                         thievery);
        if (thing.kind != Thing::treasure) continue;
        now.nest(menu, "Let one member take: " + thing.description, 0,
                 [thing](const Moment& then) {
                     Menu takers{.title = "Who takes it?"};
                     for (const MemberView& one : then.party()) {
                         if (one.able())
                             offer_at(then, takers, thing, "", member_text(one), TakeTreasure{thing.id, one.id()}).id =
                                 one.id().str();
                     }
                     return takers;
                 })
            .id = "take:" + thing.id.str();
    }
    return menu;
}

Menu things_menu(const Moment& now) {
    Menu menu{.title = "Here"};
    const std::vector<Thing> things = things_here(now.view);
    for (const Thing& thing : things | std::views::take(limits::listed)) add_thing(now, menu, thing);
    if (count_where(things, [](const Thing& thing) { return thing.kind == Thing::treasure; }) > 1)
        now.offer(menu, "Take all the treasure, unexamined", 't', Errand{Task::take_all});
    if (!careful_menu(now).choices.empty()) now.nest(menu, "With more care", 'w', careful_menu);
    return menu;
}

Menu town_things_menu(const Moment& now) {
    Menu menu{.title = "About town"};
    const TownView town = *now.view.town();
    for (const TownService& service : town.services)
        menu.body.emplace_back(words(service.name, ". "), Tone::strong).add(service.description.str(), Tone::story);
    for (const FeatureView& feature : town.features | std::views::take(limits::listed)) {
        const Thing thing = thing_of(feature, {});
        menu.body.emplace_back(thing.description, Tone::story);
        for (const UseView& use : thing.uses) hint(add_use(now, menu, thing, use), "talk");
        if (thing.uses.empty() && !thing.idle)
            offer_at(now, menu, thing, "use", thing.description, UseFeature{thing.id});
    }
    if (town.has_rumours) hint(now.offer(menu, "Ask around for rumours", 'r', HearRumour{}), "rumours");
    return menu;
}

}  // namespace

void add_town_things(const Moment& now, Menu& menu) {
    const Menu things = town_things_menu(now);
    if (things.choices.empty() && things.body.empty()) return;
    Choice& choice = now.nest(menu, "Look about town", 'e', town_things_menu);
    if (any_of(things.choices, [](const Choice& one) { return !one.hint.empty(); })) choice.hint = "look about";
}

void add_watched_things(const Moment& now, Menu& menu) {
    for (const Thing& thing : things_here(now.view)) {
        if (!is_here(now, thing)) continue;
        for (const UseView& use : thing.uses) hint(add_use(now, menu, thing, use), "talk");
    }
}

void add_things(const Moment& now, Menu& menu) {
    const Menu things = things_menu(now);
    Choice& choice = now.nest(menu, "Deal with what is here", 'e', things_menu);
    choice.spread = true;
    if (things.choices.empty()) choice.refused = "There is nothing here.";
    const Choice* wanted = first_where(things.choices, [](const Choice& one) { return !one.hint.empty(); });
    if (wanted) choice.hint = wanted->hint;
}

}  // namespace tenfoot::guide

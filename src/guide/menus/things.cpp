#include "guide/things.hpp"

#include <functional>
#include <ranges>

#include "guide/menus/moment.hpp"
#include "habits/lore.hpp"
#include "tenfoot/protocol/messages.hpp"

/// Dealing with what is in a room: treasure, levers, people and stairs.
namespace tenfoot::guide {
namespace {

bool is_here(const Moment& now, const Thing& thing) { return thing.cell == now.view.position()->cell; }

/// The party walks over first, if the thing is across the room.
Choice& offer_at(const Moment& now, Menu& menu, const Thing& thing, const char* verb, std::string label,
                 const Command& command) {
    const Errand going{
        .errand = Task::go_to, .to = location_on(*now.view.map(), thing.cell), .then = wire::parse(to_json(command))};
    Choice& choice = is_here(now, thing) ? now.offer(menu, std::move(label), 0, command)
                                         : now.offer(menu, std::move(label), 0, going);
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
    const bool tried = contains(now.notes().tried, NotedThing{now.view.position()->level, thing.id});
    const std::string take =
        thing.id == pile_id ? "Take what is o" + thing.description.substr(1) : "Take: " + thing.description;
    Choice& choice =
        thing.kind == Thing::treasure
            ? offer_at(now, menu, thing, "take", take, TakeTreasure{thing.id})
            : offer_at(now, menu, thing, "use", words(tried ? "Again: " : "", thing.description), UseFeature{thing.id});
    if (thing.climb_feet > 0) choice.refused = words("It is ", thing.climb_feet, " feet up.");
    if (thing.trap_found) choice.ask = "It is trapped. Go on?";
    if (!tried) hint(choice, thing.kind == Thing::treasure ? "take" : "examine");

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

}  // namespace

void add_things(const Moment& now, Menu& menu) {
    const Menu things = things_menu(now);
    Choice& choice = now.nest(menu, "Deal with what is here", 'e', things_menu);
    choice.spread = true;
    if (things.choices.empty()) choice.refused = "There is nothing here.";
    const Choice* wanted = first_where(things.choices, [](const Choice& one) { return !one.hint.empty(); });
    if (wanted) choice.hint = wanted->hint;
}

}  // namespace tenfoot::guide

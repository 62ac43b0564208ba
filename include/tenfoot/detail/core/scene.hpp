#pragma once

#include <memory>

#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/core/effect.hpp"
#include "tenfoot/detail/core/event.hpp"
#include "tenfoot/detail/core/roster.hpp"

namespace tenfoot {

class Catalog;
class HouseRule;

TF_ENUM(IdPrefix, character, monster, npc, group, effect, valuable, magic_item, cache, applicant);

/// The ids given out so far.
struct IdCounters {
    EnumArray<IdPrefix, std::int64_t> last;
    Shared<std::vector<Id>> brought;  ///< Ids that came from outside the game, which the counters step over.

    /// The next id that nothing has had.
    Id next(IdPrefix prefix);
    /// Whether `id` was brought, or has been given out.
    bool used(const Id& id) const;
};

/// What the rules have brought about, and whoever runs the scene has yet to follow up.
struct LooseEnds {
    bool splits = false;    ///< Some foe has `Moment::must_split`.
    bool flight = false;    ///< The party has run from an encounter, and has yet to be moved.
    bool homeward = false;  ///< Magic has taken the party to town, where it has yet to arrive.
    bool bolted = false;    ///< It has run through a door, which it may have barred behind it.
    /// Those who have lost what bore part of their load.
    SmallVector<Handle, 2> loads;
};

/// Everything that the kernel's rules act on. It needs no dungeon and no session: make one, put creatures in it, and
/// call the rules. It is a plain value that points only at immutable content, so a copy is another world.
struct Scene {
    Ruleset rules;
    Rounds clock = 0;
    Streams dice;
    IdCounters ids;
    Roster roster;
    std::vector<Effect> effects;  ///< The ledger, oldest first.
    LooseEnds loose_ends;
    /// False until anyone but players' characters has been on their side. Until then no rule for allies is looked at.
    bool allied = false;

    std::shared_ptr<const Catalog> catalog;
    /// Where events go, and which kinds. The others, and all while it is null, are not made.
    Events* events = nullptr;
    EventTypes wanted = EventTypes::all();
    /// Has its say in every attack, unless it is null. A session sets it while a command runs.
    HouseRule* house_rule = nullptr;

    /// With the standard catalog.
    explicit Scene(Seed seed = 0, const Ruleset& ruleset = {});
    Scene(std::shared_ptr<const Catalog> content, Seed seed, const Ruleset& ruleset);

    /// Ask before making an event that takes any work.
    template <EventRecord E>
    bool reports() const {
        return events && wanted.may_have<E>();
    }
    template <EventRecord E>
    void emit(E event, Visibility visibility = E::seen_by) const {
        if (reports<E>()) record(std::move(event), visibility);
    }

    Creature& operator[](Handle handle) { return roster[handle]; }
    const Creature& operator[](Handle handle) const { return roster[handle]; }
    /// Anyone of any side, or null.
    Creature* find(const Id& id);
    const Creature* find(const Id& id) const;

    /// The members, in marching order, with the dead.
    Lineup<Roster> party() { return {roster, roster.order(Side::party)}; }
    Lineup<const Roster> party() const { return {roster, roster.order(Side::party)}; }
    /// The rest of their side: followers and animals, as they came.
    Lineup<Roster> followers() { return {roster, roster.followers()}; }
    Lineup<const Roster> followers() const { return {roster, roster.followers()}; }
    /// The monsters and NPCs now present, with the dead.
    Lineup<Roster> foes() { return {roster, roster.order(Side::monsters)}; }
    Lineup<const Roster> foes() const { return {roster, roster.order(Side::monsters)}; }
    /// Those three, in that order: everyone who is here.
    std::array<Lineup<Roster>, 3> bands() { return {party(), followers(), foes()}; }
    std::array<Lineup<const Roster>, 3> bands() const { return {party(), followers(), foes()}; }

    /// Each adds a creature, last on its side.
    Creature& add_member(Creature character);
    /// It must have a bond.
    Creature& add_follower(Creature follower);
    Creature& add_foe(Creature foe);
    /// Works out who commands each member. With no player's character left standing, the players command them all.
    void assign_controllers();

private:
    template <EventRecord E>
    [[gnu::noinline]] void record(E&& event, Visibility visibility) const {
        events->emplace_back(std::forward<E>(event), visibility);
    }
};

}  // namespace tenfoot

#pragma once

#include "tenfoot/catalog/powers.hpp"
#include "tenfoot/detail/core/magic_events.hpp"
#include "tenfoot/detail/core/scene.hpp"

/// The one way that a power takes effect, whether it comes from memory, a scroll, a wand, a potion or the temple.
namespace tenfoot {

/// One use of a power.
struct Working {
    const Power* power = nullptr;
    Creature* user = nullptr;      ///< Null for the temple.
    const Spell* spell = nullptr;  ///< Null for an item's own power.
    Id item;                       ///< The instance id of that item.
    int level = 1;
    Creatures targets;
    SmallVector<Id, 1> places;  ///< Targets that are not creatures: cells, doors and items.
    bool in_battle = false;
    const MonsterTemplate* shape = nullptr;  ///< What a polymorph is into.
    /// How far it carries, in feet.
    int reach() const { return power->range.value_or(Range{}).at(level); }
};

struct Worked {
    bool changed = false;   ///< Someone was hurt, healed, killed, revived, or given or rid of an effect.
    Creatures resisted;     ///< Those who saved.
    Creatures affected;     ///< The rest, whom a deed that needs a dungeon or a battlefield is still to be done to.
    bool summoned = false;  ///< A curse has called a monster, which only a dungeon can supply.
};

/// Whether the creature is of a sort that the power can affect.
bool can_affect(const Power& power, const Creature& creature);

/// Sifts the targets, rolls their saves and does the deed, if it is one that needs only creatures.
Worked work(Scene& scene, const Working& working);

/// Attaches the power's effect to a creature or a place. Null if it did not take.
Effect* attach_power(Scene& scene, const Working& working, const Id& target);

/// Whether a deed that revives would raise this corpse, for a caster of this level.
bool can_revive(const Scene& scene, Deed deed, const Creature& corpse, int level);

/// Uses up a potion, on whoever carries it.
void drink(Scene& scene, Creature& drinker, const Item& potion);
/// The same, but its power is left to be worked. It has none if it was mixed, has been purified, or is the referee's.
std::optional<Working> swallow(Scene& scene, Creature& drinker, const Item& potion);

/// The event of an item's use, with its summary if the rest is the referee's.
void report_use(const Scene& scene, ItemUsedEvent::Code code, const Creature& user, const Item& item, bool for_referee);

}  // namespace tenfoot

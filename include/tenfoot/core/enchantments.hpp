#pragma once

#include "tenfoot/core/skills.hpp"
#include "tenfoot/detail/core/scene.hpp"

/// What magic items do by being worn, known or cursed.
namespace tenfoot {

/// Makes a magic item known, and marks its curse. It reports only what is new, and ignores a mundane item.
/// The item must be one of the bearer's, and the result stands for it from then on.
const Item& identify(Scene& scene, Creature& bearer, const Item& item);
/// The same for one that has been taken out of its goods.
void identify_loose(Scene& scene, const Creature& bearer, Item& item);

/// Starts what an item does when put on. Call it once the item is in its slot.
void start_wearing(Scene& scene, Creature& wearer, Item& item);
/// Releases the effects that an item was sustaining. Call it before the item leaves its slot or its bearer.
void stop_sustaining(Scene& scene, const Item& item);

/// Whether it is a ring that holds spells.
bool stores_spells(const MagicItem& item);

/// Whether there is anything for `lift_curse` to lift.
bool is_cursed(const Creature& creature);
/// Lifts one curse: that of the first item that will not be put down, or else the oldest. False if there is none.
bool lift_curse(Scene& scene, Creature& creature);
/// Lifts that of one of the bearer's items.
bool lift_curse(Scene& scene, Creature& bearer, const Item& item);

/// Undoes what this one cursed item has done to its wearer.
void undo_curse_of(Scene& scene, Creature& wearer, const Item& item);
/// Spends a use of the scarab or ring that gives this mark. Its uses are rolled at the first. False if none is left.
bool spend_charm(Scene& scene, Creature& bearer, Mark mark);

/// Takes a Hit Die from a monster, which kills it if it has only one.
void drain_hit_die(Scene& scene, Creature& monster);

/// What a magic weapon's hit does besides damage: nothing, unless it drains or has a purpose.
void follow_magic_hit(Scene& scene, Creature& wielder, const Item& sword, Creature& victim);

/// A hit on the wearer of a delicate helm may break it.
void risk_fragile_gear(Scene& scene, Creature& wearer);

/// What a companion's ring adds to the armour class and saves of those before and behind its wearer.
int shelter_of(const Scene& scene, const Creature& member);
/// A member's own chance to hide in a dungeon, or a cloak's or a potion's if that is better.
Chance hiding_chance(const Scene& scene, const Creature& member);
/// Whether the member wears an elven cloak, and has struck no blow for a turn.
bool is_cloaked(const Scene& scene, const Creature& member);

struct ContestOfWills {
    int sword;
    int wielder;
    bool sword_wins() const { return sword > wielder; }
};
/// A sentient sword's bid to control its wielder.
ContestOfWills contest_wills(const SwordSentience& sword, const Creature& wielder, Dice& dice);
/// The sword that has control of this creature, or null.
const Item* master_of(const Creature& wielder);

}  // namespace tenfoot

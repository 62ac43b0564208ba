#pragma once

#include "tenfoot/detail/core/scene.hpp"

/// What a sentient sword gives its wielder, and does to those whom it was made to slay.
namespace tenfoot {

/// One of an item's powers. A sword that has rolled it twice works it at level 2.
struct Granted {
    const Power* power = nullptr;
    int level = 1;
};
using GrantedPowers = SmallVector<Granted, 4>;

GrantedPowers powers_of(const SwordSentience& sword);
/// What `use_item` can make the item do for this member: its kind's powers, and those of a sword that is awake in
/// their hand.
GrantedPowers powers_of(const Item& item, const Creature& user);

/// The damage of a round's touch, if there is any.
std::optional<DiceExpr> touch_damage(const SwordSentience& sword, const Creature& wielder);

/// Chooses the kind of monster that a sword hunts, if its purpose leaves that to the dice.
Id roll_quarry(Scene& scene, const SwordSentience& sword);
/// Whether the creature is of the sort that this sword's special purpose is to slay.
bool is_quarry(const Item& sword, const Creature& creature);
/// A lawful sword paralyses its chaotic quarry, and a chaotic one turns its lawful quarry to stone.
void smite(Scene& scene, const Item& sword, Creature& victim);

}  // namespace tenfoot

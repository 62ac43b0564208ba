#pragma once

#include "tenfoot/core/working.hpp"

/// Spells that lie on an item, and go where it goes.
namespace tenfoot {

struct Carried {
    Handle carrier = Handle::nobody;
    const Item* item = nullptr;
};

/// A target's name for one of a member's stacks: a magic item's own id, or else `item:MEMBER:ITEM`.
Id item_ref(const Creature& member, const Item& item);
/// The item that either sort of name stands for. Of several stacks, it is the one in use.
Carried find_carried(const Scene& scene, const Id& ref);

/// The weapon that a spell cast on this creature's weapon would take, or null.
const Item* weapon_in_hand(const Creature& creature);
inline bool is_weapon(const Item& item) { return item.base && item.base->item_type == ItemType::weapon; }

/// Attaches the power's effect to one unit of a stack, which is kept apart from the rest from then on.
void lay_on_item(Scene& scene, const Working& working, Creature& holder, const Item& stack);

}  // namespace tenfoot

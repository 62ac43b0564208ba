#pragma once

#include "tenfoot/core/goods.hpp"

/// Dressing characters who are not yet in play, so that nothing starts or stops working.
namespace tenfoot {

bool is_two_handed(const Equipment& item);
bool wields_two_handed(const Goods& goods);
Slot slot_for(const Equipment& item);

/// Moves one of the stacks to the end of a slot. Armour or a shield that it displaces goes to the pack.
Item& reslot(Goods& goods, const Item& item, Slot slot);

void issue_kit(Creature& character, const Kit& kit, Tier tier, const Catalog& catalog);

}  // namespace tenfoot

#pragma once

#include "crawl/battle/formation.hpp"
#include "tenfoot/protocol/encounter_commands.hpp"

/// Checking the party's declarations.
namespace tenfoot {

/// A declaration that has passed its checks.
struct Order {
    const BattleDeclaration* declared = nullptr;
    const Creature* member = nullptr;
    int group = -1;         ///< The index of the group attacked or closed on.
    Id weapon;              ///< The handle of a weapon or flask; empty for bare hands. Rust may take the item itself.
    std::size_t place = 0;  ///< Where among the member's goods it was when it was declared.
    bool strikes = false;   ///< It is an attack or a throw.
    bool slow = false;
};

using Orders = SmallVector<Order, 8>;

/// One member's declaration, or its first fault.
Checked<Order> check_order(const Game& game, const Creature& member, const BattleDeclaration& declared);

/// A whole round's, or all their faults.
Checked<Orders> check_orders(const Game& game, const BattleDeclarations& declarations);

/// The member's stack with this id, if there is some left and the weapon shoots it; or null.
const Item* ammunition_for(const Creature& member, const Item* weapon, const Id& id);

/// The group that a declaration names, if it has not left.
Checked<const Group*> check_group(const Game& game, const BattleDeclaration& declared);

/// Whether this member could make a melee attack on the group now.
Rejections check_melee(const Game& game, const Creature& member, const Group& group);

}  // namespace tenfoot

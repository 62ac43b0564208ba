#pragma once

#include "tenfoot/detail/habits/player.hpp"

/// Buying what a party needs.
namespace tenfoot {

/// Whether the member would put it on: it is arms or armour, and nothing as good is worn.
bool would_equip(const MemberView& member, const Equipment& ware);

/// With a loan from the others if need be, and puts it on if it is better.
bool buy(Player& player, const MemberView& buyer, const Equipment& ware);

struct Want {
    MemberView buyer;
    const Equipment* ware;
};

/// What the party is short of for a trip: light, food, arrows and holy symbols.
SmallVector<Want, 8> shopping_list(const PlayerView& view);
void restock(Player& player);

inline bool is_unequipped(const MemberView& member) { return member.able() && member.inventory().items().empty(); }

/// The best armour that suits the member and costs no more than this, if it is better than what they wear.
void buy_armour(Player& player, const MemberView& buyer, std::int64_t most_gp);

/// As much of the class's kit as the member's own gold will buy.
void buy_kit(Player& player, const MemberView& buyer);

}  // namespace tenfoot

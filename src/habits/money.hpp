#pragma once

#include "tenfoot/detail/habits/player.hpp"
#include "tenfoot/protocol/commands.hpp"

/// Coins and jewels: lending, selling, banking and carrying them.
namespace tenfoot {

/// What a member can pay in town, from the purse and the bank together.
std::int64_t means_gp(const MemberView& member);

/// The same for all who are able to lend.
std::int64_t means_gp(const MemberViews& party);

/// Has the others lend what the member lacks. False, with nothing moved, if they cannot.
bool raise(Player& player, const MemberView& member, std::int64_t price_gp);

struct Sale {
    SellTreasure command;
    std::int64_t worth_gp = 0;
};
/// Of every jewel that can be sold now.
Sale sale_of_jewels(const PlayerView& view);

/// Whether a purse is heavy enough to be better at the bank, where it can still be spent.
bool has_coins_to_bank(const MemberView& member);
void bank_coins(Player& player);

/// The copper and silver of a purse.
inline Coins small_change(const Coins& purse) { return {.sp = purse.sp, .cp = purse.cp}; }

/// Drops the copper and silver of anyone who carries more than `load` coins' weight.
void drop_small_change(Player& player, int load);

/// Whether sharing the coins out afresh would make the heaviest purse much lighter.
bool purses_are_uneven(const MemberViews& party);
void share_load(Player& player);

}  // namespace tenfoot

#pragma once

#include "tenfoot/crawl/game.hpp"

/// The experience that a delve earns.
namespace tenfoot {

/// Everyone's coins and valuables, the dead's included, in copper pieces.
std::int64_t party_worth_cp(const Game& game);
/// A sum and one member's worth. It stops short of overflowing.
std::int64_t add_worth(std::int64_t sum_cp, const Creature& member);

/// Pays for the monsters defeated and the treasure gained, if that is still owed, and starts both counts afresh.
void award_homecoming(Game& game);

}  // namespace tenfoot

#pragma once

#include <set>

#include "tenfoot/base/dice.hpp"
#include "tenfoot/base/text.hpp"

namespace tenfoot::test {

/// What has come up in play.
struct Coverage {
    std::int64_t commands = 0;
    std::set<std::string_view> accepted;  ///< Types of command.
    std::set<std::string_view> refused;
    std::set<Id> monsters;
};

/// A run of this many games, on consecutive seeds, meets every monster.
inline constexpr int games_for_every_monster = 42;

/// Plays one game of legal, referee's and illegal commands, and audits it after each. All of it follows from the seed.
/// Returns what first went wrong, or nothing. Each command is written to standard error if `verbose`.
std::string play_at_random(std::uint64_t seed, Coverage& coverage, bool verbose = false);

}  // namespace tenfoot::test

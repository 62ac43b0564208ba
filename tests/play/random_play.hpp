#pragma once

#include <set>

#include "tenfoot/detail/base/dice.hpp"
#include "tenfoot/detail/core/event.hpp"
#include "tenfoot/detail/core/rejection.hpp"
#include "tenfoot/detail/protocol/command.hpp"

namespace tenfoot::test {

/// What has come up in play.
struct Coverage {
    std::int64_t commands = 0;
    std::int64_t accepted = 0;
    std::int64_t cycles = 0;
    std::set<std::pair<const CommandKind*, Why>> rejections;
    std::set<std::pair<const CommandKind*, const EventKind*>> events;
    std::set<Id> monsters;
};

/// A run of this many games, on consecutive seeds, meets every monster.
inline constexpr int games_for_every_monster = 42;

/// Plays one game of legal, referee's and illegal commands, and audits it after each. All of it follows from the seed.
/// Returns what first went wrong, or nothing. Each command is written to standard error if `verbose`.
std::string play_at_random(std::uint64_t seed, Coverage& coverage, bool verbose = false);

}  // namespace tenfoot::test

#pragma once

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/detail/crawl/game.hpp"

/// Whether an adventure can be won, given lucky dice, won fights, a thief and shop gear, and no spells.
namespace tenfoot {

TF_ENUM(Verdict, winnable, unwinnable, no_goal, invalid, unknown, valid);
TF_ENUM(Severity, error, warning, note);

/// The streams on which a walkthrough is lucky. The others roll as the seed has it.
inline constexpr std::array lucky_streams{Stream::exploration, Stream::wandering, Stream::encounter};

struct LuckyCommand {
    /// A player's, except that a fight is won by `set_condition` and escaped by `end_encounter`.
    Command command;
    std::vector<int> faces;  ///< Every die that it rolls on the lucky streams, in order.
};

struct Step {
    std::string text;  ///< It may hold an author's words.
    std::vector<LuckyCommand> commands;
};
/// Steps that are played from `lucky_game`, with the interpreter listening.
using Walkthrough = std::vector<Step>;

/// In town, with a party of the adventure's size that has a thief, tools, a lantern, spikes and gold.
Game lucky_game(const std::shared_ptr<const Adventure>& adventure);

struct Finding : Fault {
    Severity severity = Severity::warning;
    Walkthrough way;  ///< The way into a dead end.
};

struct Solution {
    Verdict verdict = Verdict::unknown;
    std::vector<Finding> findings;
    Walkthrough walkthrough;
};

/// The work at which the search gives up. A unit is a cell looked at or a trigger tried, so it is the same everywhere.
inline constexpr std::int64_t default_search_bound = 100'000'000;

/// The findings' paths are relative to the payload, and they have no lines.
Solution solve(const std::shared_ptr<const Adventure>& adventure, std::int64_t bound = default_search_bound);

}  // namespace tenfoot

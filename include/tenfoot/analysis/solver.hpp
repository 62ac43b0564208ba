#pragma once

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/detail/crawl/game.hpp"

/// Whether an adventure can be won, given lucky dice, won fights, a thief and shop gear, and no spells.
namespace tenfoot {

TF_ENUM(Verdict, winnable, unwinnable, no_goal, invalid, unknown, valid);
TF_ENUM(Severity, error, warning, note);

/// The streams on which a walkthrough is lucky. The others roll as the seed has it.
inline constexpr std::array lucky_streams{Stream::exploration,  Stream::wandering, Stream::encounter,
                                          Stream::adjudication, Stream::loyalty,   Stream::travel,
                                          Stream::wilderness};
/// Those on which it is lucky only in a command that is to bring something rare, such as one item in a hoard.
inline constexpr std::array fortune_streams{Stream::treasure, Stream::npc_party, Stream::monster_spawn};

struct LuckyCommand {
    /// A player's, except that in a fight a death is ruled by `set_condition` or `deal_damage`, and an escape by
    /// `end_encounter`.
    Command command;
    std::vector<int> faces;    ///< Every die that it rolls on the lucky streams, in order.
    std::vector<int> fortune;  ///< The same for `fortune_streams`, or none if those roll as the seed has it.
};

struct Step {
    std::string text;  ///< It may hold an author's words.
    std::vector<LuckyCommand> commands;
    std::string path;  ///< Of what it is done to, if anything.
    int line = 0;      ///< Where that is written in a drawing, once `check_document` has placed it.
};
/// Steps that are played from `lucky_game`, with the interpreter listening.
using Walkthrough = std::vector<Step>;

/// How a party differs from the first that is tried.
struct Makeup {
    /// A bit for each member whom one condition asks for and another objects to, if they stay at home.
    unsigned absent = 0;
    std::optional<Alignment> alignment;  ///< That of those of whom none is asked.
    bool frail = false;                  ///< They have the fewest hit points, and not the most.

    friend bool operator==(const Makeup&, const Makeup&) = default;
};

/// In town, with a party of the adventure's size that has a thief, tools, a lantern, spikes and gold, the most hit
/// points that its dice could give, and anyone whom the adventure's conditions ask for.
Game lucky_game(const std::shared_ptr<const Adventure>& adventure, const Makeup& makeup = {});

struct Finding : Fault {
    Severity severity = Severity::warning;
    Walkthrough way;  ///< The way into a dead end.
};

/// One way in which an adventure is written to end: a concluding quest, or a `lose_adventure`.
struct EndingProof {
    std::string name;
    std::string path;
    bool is_defeat = false;
    Verdict verdict = Verdict::unknown;  ///< `winnable` if it can be reached, though it be a defeat.
    Walkthrough walkthrough;
    Makeup makeup;
};

struct Solution {
    Verdict verdict = Verdict::unknown;
    std::vector<Finding> findings;
    Walkthrough walkthrough;
    std::vector<EndingProof> endings;  ///< Empty unless there are several.
    Makeup makeup;                     ///< The party of the walkthrough, and of the ways into dead ends.
    std::string file;                  ///< That which was checked. A finding may be in another, which a campaign names.
};

/// The work at which the search gives up. A unit is a cell looked at or a trigger tried, so it is the same everywhere.
inline constexpr std::int64_t default_search_bound = 100'000'000;

/// The findings' paths are relative to the payload, and they have no lines.
Solution solve(const std::shared_ptr<const Adventure>& adventure, std::int64_t bound = default_search_bound);

}  // namespace tenfoot

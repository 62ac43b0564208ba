#pragma once

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/sim/simulate.hpp"

/// What if it were otherwise? Small changes to a scenario, tables of them, and a search for the right ones.
namespace tenfoot {

/// The first three are of a line of monsters, `wandering` is a level's chance in six, and the rest are the party's.
/// Its `battle` is a `BattleStyle`.
TF_ENUM(Dial, count, kind, hit_points, wandering, level, size, classes, retainers, battle);

struct Edit {
    static constexpr int in_the_battle = -1;

    Dial dial = Dial::count;
    Text value;                 ///< As it would be typed: `3`, `2d4`, `dire wolf`, `fighter+cleric`.
    int place = in_the_battle;  ///< The `index` of the monsters' area, or of the wanderers' level.
    int line = 0;               ///< Which of the monsters' lines.
};

/// A copy, with the edits made. Throws `ContentValidationError` for one that makes no sense.
Scenario edited(Scenario scenario, std::span<const Edit> edits);
/// In the author's words, against the scenario as it was: `area 20: 3 hounds, not 4`.
std::string describe(const Edit& edit, const Scenario& before);

/// One dial, at each of several values.
struct Variation {
    std::string title;
    std::vector<Edit> rows;
};
/// From `level=1..5`, `area 20:hound=2,3,1d6` or the like. Throws `ContentValidationError`, saying what would do.
Variation parse_variation(std::string_view text, const Scenario& scenario);

struct TuningGoal {
    double win_rate = 0.5;
    double within = 0.05;  ///< How far from that the fresh seeds may be.
    Seed first_seed = 0;
    std::int64_t runs = 1'000;  ///< For each set of edits that is tried in earnest. Twice as many confirm the last.
    int threads = 0;
    /// Told of each set of edits that the search has got to, and of how it did.
    std::function<void(std::span<const Edit>, const Tally&)> progress;
};

struct Tuning {
    std::vector<Edit> edits;  ///< If the goal was not reached, those that came nearest.
    Tally before;
    Tally confirmed;  ///< With the edits, on seeds that had no say in choosing them.
    Seed confirmed_from = 0;
    std::int64_t runs_in_all = 0;
    bool reached = false;
};

/// Looks for few and small edits to an adventure's monsters that bring it to a win rate. It leaves at least one of
/// every keyed monster, and all that a trigger may be counting.
Tuning tune(const Scenario& scenario, const TuningGoal& goal);

/// The text of an adventure, a document or a drawing, with the edits made in it and nothing else touched. The result
/// has been read back. Throws `ContentValidationError` if it cannot tell where an edit belongs.
std::string rewritten(std::string text, const std::string& file, std::span<const Edit> edits);

}  // namespace tenfoot

#pragma once

#include <functional>

#include "tenfoot/adventure/adventure.hpp"

/// New dungeons, each with a plot, a proof that it can be won, and the odds that were asked for.
namespace tenfoot {

TF_ENUM(Theme, crypt, caves, settlement, mine, temple, tower);

/// A whole percentage from 1 to 99. It is read from `0.6` or `"60%"`.
struct WinRate {
    int percent = 67;

    /// Throws `ContentValidationError`.
    static WinRate parse(std::string_view text);

    using Wire = wire::Json;
    Wire to_wire() const;
    static WinRate from_wire(const Wire& wire) { return parse(wire.text.view()); }
};

struct GenerationOptions {
    static constexpr int fewest_rooms = 5, most_rooms = 500, most_rooms_on_a_level = 99;
    static constexpr int most_depth = 20, highest_level = 14;
    static constexpr int narrowest_region = 8, widest_region = 40, most_dungeons = 8;

    TF_RECORD(GenerationOptions, "What kind of dungeon to make.");
    TF_DEFAULTED(int, rooms, "How many, on all its levels.", .min = fewest_rooms, .max = most_rooms) = 20;
    TF_FIELD(std::optional<int>, depth, "Its levels; if absent, what suits the rooms.", .min = 1, .max = most_depth);
    TF_DEFAULTED(int, level, "The party's.", .min = 1, .max = highest_level) = 1;
    TF_FIELD(std::optional<Theme>, theme, "What sort of place it is; rolled if absent.");
    TF_DEFAULTED(WinRate, win_rate, "How often the careful bot should win, such as 0.6 or \"60%\".");
    TF_DEFAULTED(Seed, seed, "The same seed and options give the same dungeon.") = 0;
    TF_DEFAULTED(bool, tune, "If false it is mapped and stocked, but neither proved nor played.") = true;

    TF_SPARSE(bool, region, "Make a hex map with towns, and dungeons like this for rising levels.") = false;
    TF_SPARSE(std::optional<int>, size, "A region's columns; 14 if absent.", .min = narrowest_region,
              .max = widest_region);
    TF_SPARSE(std::optional<int>, dungeons, "How many a region has; 4 if absent.", .min = 1, .max = most_dungeons);

    void validate(Faults& faults) const;
};

struct GeneratedSite {
    TF_RECORD(GeneratedSite, "A dungeon of a new region.");
    TF_FIELD(Text, name, "Its name.");
    TF_FIELD(Hex, at, "Its hex.");
    TF_FIELD(int, level, "That of the party which it is made for.") = 1;
    TF_FIELD(int, runs, "How often the careful bot played it alone.") = 0;
    TF_FIELD(int, wins, "How many of those it won.") = 0;
};

struct Generated {
    TF_RECORD(Generated, "A new dungeon, and what was measured of it.");
    TF_FIELD(Text, name, "The adventure's.");
    TF_FIELD(std::string, words, "The adventure, in the adventure language.");
    TF_FIELD(GenerationOptions, options, "Those that make it again, with nothing left to the dice.");
    TF_FIELD(Text, scenario, "What the party is sent to do.");
    TF_FIELD(int, loops, "Independent circuits of its maps.") = 0;
    TF_FIELD(int, gates, "Doors that need a key or the like.") = 0;
    TF_FIELD(int, hidden_rooms, "Those behind a secret door.") = 0;
    TF_FIELD(bool, proved, "The checker found a way to win, and nothing to warn of.") = false;
    TF_FIELD(int, runs, "How often the careful bot played it as it now is.") = 0;
    TF_FIELD(int, wins, "How many of those it won.") = 0;
    TF_FIELD(int, stalls, "How many it had not finished when its commands ran out.") = 0;
    TF_FIELD(bool, reached, "That agrees with the rate that was asked for. If not, it is the nearest found.") = false;
    TF_FIELD(int, trials, "How many stockings were tried.") = 0;
    TF_FIELD(int, runs_in_all, "The runs of all of those.") = 0;
    TF_SPARSE(std::vector<GeneratedSite>, dungeons, "A region's, easiest first. The counts above are their sums.");

    /// `words`, loaded.
    std::shared_ptr<const Adventure> adventure() const;
};

struct GenerationProgress {
    int trial = 0;  ///< From 1.
    int runs = 0;   ///< Of this trial, so far.
    int wins = 0;
    int runs_to_confirm = 0;  ///< A trial that is still near the rate after so many is the last.
};

struct GenerationWork {
    int threads = 0;  ///< 0 for one on each core. It makes no difference to the result.
    /// Called on the calling thread, every few dozen runs. It may throw, to give up.
    std::function<void(const GenerationProgress&)> progress;
};

/// Throws `ContentValidationError` for options that are out of bounds, or that contradict each other.
Generated generate(const GenerationOptions& options, const GenerationWork& work = {});

/// The options that everyone shares on a date, which is written `2031-05-17`. Throws `ContentValidationError`.
GenerationOptions dungeon_of_the_day(std::string_view date);

/// Throws `ContentValidationError`, listing every fault. A field that it does not know is one.
GenerationOptions read_generation_options(const wire::Json& json);
/// Each on one line.
std::string write_generation_options(const GenerationOptions& options);
std::string write_generated(const Generated& generated);

}  // namespace tenfoot

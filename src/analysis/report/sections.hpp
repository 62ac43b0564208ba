#pragma once

#include "tenfoot/analysis/report.hpp"

/// What a report says, whether as text or as a page.
namespace tenfoot::report {

struct Row {
    std::vector<std::string> cells;
    double bar = -1;                ///< From 0 to 1, for a row that is charted.
    std::optional<Interval> doubt;  ///< Where the bar may truly end.
    bool good = false;              ///< The bar is of wins.
};

struct Section {
    std::string title;
    std::vector<std::string> headings;  ///< None for a plain list.
    std::vector<Row> rows;
    std::string remark;
};

/// Something to be told in words: a point of advice, or an assumption. A terminal has room for only its first items.
struct Note {
    std::string heading;
    std::vector<std::string> items;
};

struct Contents {
    std::string title;
    std::string setting;
    std::vector<Section> results;
    std::vector<Note> advice;
    std::vector<Section> details;
    std::vector<Note> assumed;
};

Contents contents_of(const Simulation& simulation);
Contents contents_of(const VariedSimulation& varied);
Contents contents_of(const Scenario& scenario, const TuningGoal& goal, const Tuning& tuning);

/// Which room decides an adventure, what is never found in it, and where a single save kills.
std::vector<Note> advice_on(const Simulation& simulation);

/// A level's map, shaded by deaths on the scale that all levels share.
std::string deaths_svg(const Level& level, const Tally& tally, bool with_key);

/// An area, a cache or a secret door, and how many runs came upon it.
struct Find {
    std::int64_t runs = 0;
    std::string name;
};
/// What at least half of all runs missed, the least found first.
std::vector<Find> seldom_found(const Adventure& adventure, const Tally& tally);

using Labelled = std::pair<std::string, const Tally*>;
/// A row for each tally. They differ in what `heading` says.
Section comparison(std::string title, std::string heading, const std::vector<Labelled>& tallies, bool battle);
/// A column for each tally, and a row for each way to win or to lose; or no rows, if there is just one.
Section endings_compared(const std::vector<Labelled>& tallies);
/// The least skilled bot first, after any that is not on that scale.
std::vector<Labelled> by_skill(const Simulation& simulation, const Text& first_bot);

std::string percent(double rate);
std::string range(Interval interval);
std::string average(const Tally& tally, std::int64_t total);
std::string outcome_name(Outcome outcome, bool battle);
std::string ending_name(const EndingCount& ending, bool battle);

}  // namespace tenfoot::report

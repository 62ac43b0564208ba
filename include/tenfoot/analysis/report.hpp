#pragma once

#include "tenfoot/analysis/tuning.hpp"

/// The results of a simulation, for people.
namespace tenfoot {

struct Simulation {
    Scenario scenario;
    Seed first_seed = 0;
    Tally tally;
    std::vector<Tally> rivals;  ///< How other bots did, from the same first seed.
};

/// The same scenario for another bot.
struct Rival {
    Scenario scenario;
    std::int64_t runs = 0;
};
/// Those of `reckless`, `careful` and `tactician` that have not played it. They get as many runs as it had, up to
/// 10,000; but `tactician` is slow, and gets a tenth of them, up to 200.
std::vector<Rival> rivals_for(const Simulation& simulation);

/// One scenario, with a tally for each row of a variation.
struct VariedSimulation {
    Scenario scenario;
    Seed first_seed = 0;
    Variation variation;
    std::vector<Tally> tallies;
};

/// For a terminal, which an author's text cannot drive.
std::string summary_text(const Simulation& simulation);
std::string summary_text(const VariedSimulation& varied);
std::string summary_text(const Scenario& scenario, const TuningGoal& goal, const Tuning& tuning);

/// One page that needs no other file, with charts and each level's map shaded by deaths. An author's text stays text.
std::string report_html(const Simulation& simulation);
std::string report_html(const VariedSimulation& varied);
/// Whether `report_html` wrote this.
bool is_report_html(std::string_view text);

}  // namespace tenfoot

#pragma once

#include "tenfoot/sim/simulate.hpp"

/// The results of a simulation, for people.
namespace tenfoot {

struct Simulation {
    Scenario scenario;
    Text bot;
    Seed first_seed = 0;
    Tally tally;
};

/// One scenario, at each of several counts of its first group of monsters, or levels of its party.
struct SweptSimulation {
    Scenario scenario;
    Text bot;
    Seed first_seed = 0;
    bool by_level = false;
    std::vector<std::pair<int, Tally>> rows;
};

/// For a terminal, which an author's text cannot drive.
std::string summary_text(const Simulation& simulation);
std::string summary_text(const SweptSimulation& sweep);

/// One page that needs no other file, with charts and each level's map shaded by deaths. An author's text stays text.
std::string report_html(const Simulation& simulation);
std::string report_html(const SweptSimulation& sweep);
/// Whether `report_html` wrote this.
bool is_report_html(std::string_view text);

}  // namespace tenfoot

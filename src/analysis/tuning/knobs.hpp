#pragma once

#include "analysis/tuning/edits.hpp"

/// What tuning may change, and how far.
namespace tenfoot::tuning {

struct Notch {
    Text value;
    double strength = 0;  ///< Twice as much is about twice as much to fight.
};

struct Knob {
    Edit edit;                   ///< But for its value.
    std::vector<Notch> notches;  ///< From the easiest to the hardest.
    int written = 0;             ///< The notch that the author chose.
    Text room;                   ///< Where a tally counts the deaths that it bears on.

    const Notch& at(int notch) const { return notches[static_cast<std::size_t>(notch)]; }
};

std::vector<Knob> knobs_of(const Scenario& scenario);

}  // namespace tenfoot::tuning

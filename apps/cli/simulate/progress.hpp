#pragma once

#include "tenfoot/sim/simulate.hpp"

namespace tenfoot::cli {

struct Timed {
    Tally tally;
    double seconds = 0;
    bool interrupted = false;
};

/// Has `play` play the batch, with a progress bar if standard error is a terminal. Ctrl-C stops it with what it has.
/// Returns the seconds taken.
double with_progress(Batch batch, const std::function<void(const Batch&)>& play);
Timed simulate_with_progress(const Scenario& scenario, Batch batch);

}  // namespace tenfoot::cli

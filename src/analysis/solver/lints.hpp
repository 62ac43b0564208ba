#pragma once

#include "analysis/solver/prospects.hpp"

namespace tenfoot::solver {

/// What is amiss whether or not the adventure can be won. `reach` is that of a new game.
Faults find_lints(const Prospects& prospects, const Reach& reach);

/// Adds the conditions that never hold, the text that nobody sees, and what is left to a referee or beyond a purse.
void find_idle_words(const Prospects& prospects, const Reach& reach, Faults& faults);

}  // namespace tenfoot::solver

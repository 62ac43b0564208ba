#pragma once

#include "analysis/solver/prospects.hpp"

namespace tenfoot::solver {

/// What is amiss whether or not the adventure can be won. `reach` is that of a new game.
Faults find_lints(const Prospects& prospects, const Reach& reach);

}  // namespace tenfoot::solver

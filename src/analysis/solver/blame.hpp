#pragma once

#include "analysis/solver/prospects.hpp"

namespace tenfoot::solver {

/// Follows the needs of something that is out of reach down to their cause, and tells the chain.
Fault blame(const Prospects& prospects, const Reach& reach, Atom wanted);
/// The same for the concluding quest.
Fault blame_defeat(const Prospects& prospects, const Reach& reach);
/// For a flag, an item, a monster or an effect that nothing in the adventure gives.
Fault blame_absence(const Plot& plot, const Term& term);

}  // namespace tenfoot::solver

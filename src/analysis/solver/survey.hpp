#pragma once

#include "analysis/solver/venture.hpp"

namespace tenfoot::solver {

/// What is worth doing from the ground that the party can cross and recross without losing anything.
struct Survey {
    /// Each gains something and loses nothing, so they can be made in any order. That is why independent keys and
    /// levers do not multiply the search.
    Moves safe;
    Moves risky;
    /// No better than some other move, but a player may make them.
    Moves careless;
    /// Two ventures with the same one can do the same things.
    std::string state;
    int ground = 0;  ///< How many nodes that ground has.
};

Survey survey(const Venture& venture);

/// How many nodes a glance takes in.
inline constexpr int glance_nodes = 100;
/// Some of the safe moves: those close by. Its cost does not grow with the adventure.
Moves glance(const Venture& venture);

/// All that bears on victory. `anchor` stands for the ground that the party is on.
std::string state_of(const Venture& venture, int anchor);

}  // namespace tenfoot::solver

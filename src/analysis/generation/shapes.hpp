#pragma once

#include "analysis/generation/chance.hpp"
#include "analysis/generation/style.hpp"

namespace tenfoot::generation {

/// The cells of a room, from `[0, 0]`. They hang together, and touch all four sides of the box. An outline that needs
/// more space gives a plain box. `is_even` makes its west the mirror of its east.
std::vector<Cell> shape_room(Outline outline, int width, int height, bool is_even, Dice& dice);

}  // namespace tenfoot::generation

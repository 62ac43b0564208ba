#pragma once

#include "analysis/generation/plan.hpp"

namespace tenfoot::generation {

/// Draws a plan: a room in each plot, and a corridor for each link. It has its locks, but no entrance or stairs.
Floor lay_out(const Plan& plan, const Style& style, Dice& dice);

/// Marks the entrance, and the stairs between each level and the next. From three levels there are two flights.
void add_stairs(std::vector<Floor>& floors, const Style& style);

}  // namespace tenfoot::generation

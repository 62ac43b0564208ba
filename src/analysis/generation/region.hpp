#pragma once

#include "analysis/generation/stocker.hpp"

namespace tenfoot::generation {

/// Fills in all of `result`, whose options are settled, but the heading of its words.
void generate_region(const GenerationWork& work, Generated& result);

/// Maps the levels, and adds their loops, gates and hidden rooms to those of `counts`.
std::vector<Floor> map_floors(const GenerationOptions& options, Generated& counts);

}  // namespace tenfoot::generation

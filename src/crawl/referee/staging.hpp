#pragma once

#include "crawl/world/world.hpp"

namespace tenfoot {

/// Puts the party there at once, or in town if there is no position.
void place_party(Game& game, const std::optional<Position>& position, bool settles_trip);

}  // namespace tenfoot

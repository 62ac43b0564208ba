#pragma once

#include "crawl/world/world.hpp"

namespace tenfoot {

/// A cell, a hex or a town of the map. With none of them it is the town of an adventure that has no map.
struct Placing {
    std::optional<Position> position;
    std::optional<Hex> hex;
    const SettingTown* town = nullptr;
};

/// The home town, if there is no id. Null if there is no map, or no such town.
const SettingTown* town_called(const Game& game, const std::optional<Id>& id);
/// Puts the party there at once.
void place_party(Game& game, const Placing& to, bool settles_trip);

}  // namespace tenfoot

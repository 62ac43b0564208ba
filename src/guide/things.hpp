#pragma once

#include "tenfoot/crawl/view.hpp"

/// What there is to deal with in the party's room.
namespace tenfoot::guide {

struct Thing {
    enum Kind : std::uint8_t { treasure, feature, stairs };

    Kind kind = feature;
    Id id;
    std::string description;
    Cell cell;
    bool trap_found = false;
    int climb_feet = 0;
    bool inscribed = false;
    std::vector<UseView> uses;
    bool idle = false;
};

Thing thing_of(const FeatureView& feature, Cell here);
/// Treasure first. Empty in town.
std::vector<Thing> things_here(const PlayerView& view);

/// A cell of the level that the party is on, or of another on its map.
PartyLocation location_on(const MapView& map, Cell cell);

}  // namespace tenfoot::guide

#pragma once

#include "analysis/generation/chance.hpp"
#include "tenfoot/analysis/region_map.hpp"

/// A region before it has any names: first its land and rivers, and then what people have made of those.
namespace tenfoot::generation {

TF_ENUM(Climate, temperate, northern, southern);

struct Country {
    Terrain& at(Hex hex) { return sheet.terrain[sheet.index_of(hex)].value(); }
    Terrain at(Hex hex) const { return sheet.terrain[sheet.index_of(hex)].value(); }
    /// Those that are on the map.
    std::vector<Hex> around(Hex hex) const;
    bool is_on_the_rim(Hex hex) const { return around(hex).size() < count_of<HexDirection>; }
    bool is_on(RouteKind kind, Hex hex) const;
    bool is_beside(Terrain terrain, Hex hex) const;

    RegionSheet sheet;
    Climate climate = Climate::temperate;
    std::vector<Hex> hexes;     ///< In the sheet's order.
    std::vector<Hex> mainland;  ///< The greatest stretch of land. All that is built is on it.
    std::vector<Hex> towns;     ///< The home town is first.
};

/// A sea or a lake, a range of mountains, rivers that run down from it, and whatever the rain makes grow.
Country raise_land(int columns, Dice& dice);
/// Towns where there is water and level ground, fields round them, and the roads between them.
void settle(Country& country, Dice& dice);
/// A free hex about so many from home, in one of those terrains if that can be had.
Hex find_site(const Country& country, int hexes_from_home, std::span<const Terrain> liked, Dice& dice);
/// A free hex that is well away from all else, or nothing if the map is full.
std::optional<Hex> find_lonely_hex(const Country& country, Dice& dice);
/// Joins the hex to the nearest road or trail by the easiest way.
void blaze_trail(Country& country, Hex to);

}  // namespace tenfoot::generation

#pragma once

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/analysis/maps.hpp"

/// A hex map as text and as a picture.
namespace tenfoot {

TF_ENUM(Emblem, town, home, place, landmark, castle, dungeon, hidden_dungeon, party);

struct Marker {
    Hex at;
    Emblem emblem = Emblem::place;
    std::string name;  ///< An author's words.
};

/// What is to be shown of a region, to one audience.
struct RegionSheet {
    bool has(Hex hex) const { return hex.column >= 1 && hex.column <= width && hex.row >= 1 && hex.row <= height; }
    std::size_t index_of(Hex hex) const { return static_cast<std::size_t>((hex.row - 1) * width + hex.column - 1); }
    /// Nothing for a hex that is blank, or off the map.
    std::optional<Terrain> terrain_at(Hex hex) const { return has(hex) ? terrain[index_of(hex)] : std::nullopt; }

    std::string title;
    int width = 0;
    int height = 0;
    std::vector<std::optional<Terrain>> terrain;  ///< Row by row.
    std::vector<Route> routes;
    std::vector<Marker> markers;
    std::vector<Zone> zones;
};

/// What a `setting` document is read as: an adventure with nothing else in it.
AdventureSpec tour_of(const Setting& setting);
bool is_setting_alone(const Adventure& adventure);

/// With every secret. The adventure must have a setting.
RegionSheet referee_region(const Adventure& adventure);
/// The party's chart, with its mistakes.
RegionSheet player_region(const Game& game);
/// The chart with which a new party begins.
RegionSheet player_region(const Adventure& adventure);

/// For a terminal, which an author's text cannot drive.
std::string region_text(const RegionSheet& sheet);
/// One `svg` element, of the hexes from `first` to `last`. An author's text stays text.
std::string region_svg(const RegionSheet& sheet, Hex first = {1, 1}, Hex last = {99, 99});

/// The region, if there is one, above the levels.
std::string atlas_text(const std::optional<RegionSheet>& region, std::span<const Sheet> levels);
std::string atlas_svg(const std::optional<RegionSheet>& region, std::span<const Sheet> levels);

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/adventure/setting.hpp"

/// A setting, readied for play: all that a step asks of a hex is found at once.
namespace tenfoot {

struct Dungeon;

/// How a terrain treats those who cross it.
struct Going {
    int pace;  ///< Open country is 6.
    int lost_in_six;
    int encounter_in_six;
};

/// SRD, Wilderness Adventuring.
constexpr Going going_in(Terrain terrain) {
    switch (terrain) {
        case Terrain::settled:
        case Terrain::city: return {6, 0, 1};
        case Terrain::clear:
        case Terrain::grassland: return {6, 1, 1};
        case Terrain::forest:
        case Terrain::hills:
        case Terrain::barren: return {4, 2, 2};
        case Terrain::desert: return {4, 3, 2};
        case Terrain::mountains: return {3, 2, 3};
        case Terrain::jungle:
        case Terrain::swamp: return {3, 3, 3};
        case Terrain::water: break;
    }
    return {0, 2, 2};
}
inline constexpr Going going_by_air{12, 1, 2};
inline constexpr int road_pace = 9;
/// A round's march covers the party's rate times the pace, of so many to a hex.
inline constexpr int parts_of_a_hex = 518'400;
inline constexpr Rounds days_march = 8 * rounds_per_hour;
inline constexpr Rounds forced_march = 12 * rounds_per_hour;

/// One hex.
struct Tract {
    Terrain terrain = Terrain::water;
    EnumArray<RouteKind, HexSides> routes;  ///< The sides by which each kind leaves it.
    HexSides edge;                          ///< Those beyond which there is no map.
    HexSides shore;                         ///< Those beyond which there is water.
    HexSides toward_landmark;               ///< Those that lead nearer to one that is in sight.
    bool sees_unique_landmark = false;
    bool has_unique_name = false;
    bool charted = false;  ///< From the start.
    const NamedPlace* place = nullptr;
    const Zone* zone = nullptr;
    const SettingTown* town = nullptr;

    bool has_route(HexDirection side) const {
        return (routes[RouteKind::road] | routes[RouteKind::trail] | routes[RouteKind::river]).has(side);
    }
    bool bars(HexDirection side) const { return (edge | shore).has(side); }
    int pace_toward(HexDirection side) const {
        return routes[RouteKind::road].has(side) ? road_pace : going_in(terrain).pace;
    }
};

/// The way into one of an adventure's dungeons.
struct Entrance {
    const Dungeon* dungeon = nullptr;
    const SitePlacement* site = nullptr;
};

struct Land {
    int width = 0;
    int height = 0;
    std::vector<Tract> tracts;  ///< By column, and then by row.
    std::vector<const NamedPlace*> landmarks;
    /// Copies of the setting's, whose conditions read its flags. The home town has what the adventure adds.
    std::vector<SettingTown> towns;
    std::vector<Zone> zones;
    const SettingTown* home = nullptr;
    std::vector<Entrance> entrances;

    bool contains(Hex hex) const { return hex.column >= 1 && hex.column <= width && hex.row >= 1 && hex.row <= height; }
    std::size_t number_of(Hex hex) const { return static_cast<std::size_t>((hex.column - 1) * height + hex.row - 1); }
    Hex hex_of(std::size_t number) const {
        return {static_cast<int>(number) / height + 1, static_cast<int>(number) % height + 1};
    }
    const Tract& at(Hex hex) const { return tracts[number_of(hex)]; }
    /// Null for a dungeon that has no way in from outside.
    const Entrance* entrance_of(const Id& dungeon_id) const;
};

}  // namespace tenfoot

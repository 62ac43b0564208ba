#pragma once

#include "analysis/drawing/names.hpp"
#include "tenfoot/detail/catalog/terrain.hpp"
#include "tenfoot/detail/protocol/hexes.hpp"

namespace tenfoot::drawing {

/// What words may say of the hex map.
struct KnownRegion {
    bool has(Hex hex) const { return hex.column >= 1 && hex.column <= width && hex.row >= 1 && hex.row <= height; }
    Terrain terrain_at(Hex hex) const {
        return terrain[static_cast<std::size_t>((hex.row - 1) * width + hex.column - 1)];
    }
    void name_hex(std::string_view name, Hex hex);

    bool exists = false;
    int width = 0;  ///< 0 if its map could not be read.
    int height = 0;
    std::vector<Terrain> terrain;
    NameIndex towns;
    NameIndex hexes;  ///< Towns, places and dungeons, with their numbers for ids.
    std::vector<std::string> hex_names;
    /// By `name_key`, both under its own name and under its kind.
    std::map<std::string, std::vector<Hex>> routes;
};

}  // namespace tenfoot::drawing

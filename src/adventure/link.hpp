#pragma once

#include "adventure/directory.hpp"

namespace tenfoot {

struct EdgeKey {
    Cell cell;
    Direction side;
};
/// Reads `X,Y:SIDE`, for any of the four sides.
std::optional<EdgeKey> parse_edge_key(std::string_view key);
/// Whether an edge so keyed counts: it is north or west, and has a cell of the level on both sides.
bool is_inner_edge(const Level& level, const EdgeKey& key);

/// Fills in all the plain members but the catalog. Whatever does not resolve is left out, for validation to report.
void link(Adventure& adventure, const Directory& directory);
/// The last part of `link`, for all that is not the map.
void link_wiring(Adventure& adventure);

/// The part of `link` for a hex map.
void link_land(Adventure& adventure, const Directory& directory);
/// The characters of a row of one.
std::vector<std::string_view> letters_of(const Text& row);

/// Sets each square's `span`.
void measure_spaces(Grid& grid);

}  // namespace tenfoot

#pragma once

#include "tenfoot/analysis/region_map.hpp"

/// The letters of a hex map in text, which docs/language.md lists.
namespace tenfoot {

/// `0304`.
std::string hex_number(Hex hex);
/// `A`, `B` and so on, for a zone on a map.
std::string zone_letter(std::size_t index);
/// As a legend has it.
std::string_view emblem_words(Emblem emblem);

namespace symbol {

inline constexpr char town_hex = '@', place_hex = '*', castle_hex = '#', dungeon_hex = '>';
inline constexpr std::string_view hex_marks = "@*#>";

/// In a document's `rows`.
constexpr char stored_letter_of(Terrain terrain) {
    return std::string_view("PGSCFHBDJXMW")[static_cast<std::size_t>(terrain)];
}
/// In a drawing, where open land and water stand back from the rest.
constexpr char letter_of(Terrain terrain) {
    return terrain == Terrain::clear ? '.' : terrain == Terrain::water ? '~' : stored_letter_of(terrain);
}

/// `with_routes`, each side that a route crosses shows it, and the text is no longer a drawing that can be read.
std::string hex_grid_text(const RegionSheet& sheet, bool with_routes = false);
/// The letters and marks that the sheet uses, with `line_break` between lines.
std::string hex_legend_text(const RegionSheet& sheet, std::string_view line_break);

}  // namespace symbol
}  // namespace tenfoot

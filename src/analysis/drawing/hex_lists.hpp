#pragma once

#include "analysis/drawing/scope.hpp"

/// Naming hexes: one, a way through several, or a stretch of country.
namespace tenfoot::drawing {

/// Nothing unless it is four digits.
std::optional<Hex> hex_numbered(std::string_view digits);
Json hex_json(Hex hex, Words where);
/// Its number, or the name of a town, a place or a dungeon.
Hex read_hex(const Scope& scope, Words words);
/// A town of the region, by its name or its id.
Id read_town_name(const Scope& scope, Words words);
/// Empty if it is no town's.
Id town_named(const Scope& scope, Words words);

/// The hexes after `from` on the straightest dry way to `to`. It stops short if water bars that.
std::vector<Hex> straight_way(const KnownRegion& region, Hex from, Hex to);
/// `Stile, 0304, 0507`, with the hexes between filled in.
std::vector<Hex> read_way(Scope& scope, Words words);
/// With the fewest turning points that a walk from its start finds.
std::string write_way(const KnownRegion& region, std::span<const Hex> path);

struct NamedHex {
    Hex hex;
    Words words;
    bool is_alone = false;  ///< It was named, and is not merely within a shape.
};
/// `0101, 0203 to 0405, forest within 2 of Stile, along the roads`, with each hex once.
std::vector<NamedHex> read_hexes(Scope& scope, Words words);
std::string write_hexes(std::span<const Hex> hexes);

}  // namespace tenfoot::drawing

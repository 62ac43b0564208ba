#pragma once

#include <algorithm>

#include "tenfoot/detail/wire/fields.hpp"

/// Six-mile hexes, with flat tops. Even columns lie half a hex south.
namespace tenfoot {

/// Clockwise, as a d6 gives them.
TF_ENUM(HexDirection, north, northeast, southeast, south, southwest, northwest);
using HexSides = EnumSet<HexDirection>;

/// So many sides clockwise, or the other way if negative.
constexpr HexDirection turned_by(HexDirection side, int steps) {
    return static_cast<HexDirection>((static_cast<int>(side) + steps % 6 + 6) % 6);
}
constexpr HexDirection opposite(HexDirection side) { return turned_by(side, 3); }

/// The most columns or rows that a map can have.
inline constexpr int widest_map = 99;

/// Columns run east and rows south, from 1. On the wire it is `"CCRR"`.
struct Hex {
    int column = 1;
    int row = 1;

    /// The row, counted along the south-eastward slant, in which steps add up like vectors.
    constexpr int slant() const { return row - ((column + 1) >> 1); }
    static constexpr Hex on_slant(int column, int slant) { return {column, slant + ((column + 1) >> 1)}; }

    /// It may be off the map.
    constexpr Hex toward(HexDirection side) const {
        constexpr EnumArray<HexDirection, int> east{{0, 1, 1, 0, -1, -1}}, south{{-1, -1, 0, 1, 1, 0}};
        return on_slant(column + east[side], slant() + south[side]);
    }
    /// Where it would lie if `from` were moved to `to`.
    constexpr Hex shifted(Hex from, Hex to) const {
        return on_slant(column + to.column - from.column, slant() + to.slant() - from.slant());
    }
    friend constexpr auto operator<=>(Hex, Hex) = default;

    using Wire = Text;
    Text to_wire() const;
    /// Throws `Error` unless it is four digits, with no column or row 00.
    static Hex from_wire(const Text& digits);
};

/// In steps.
constexpr int hexes_between(Hex one, Hex other) {
    const int east = other.column - one.column, south = other.slant() - one.slant();
    return std::max({east, -east, south, -south, east + south, -east - south});
}

/// The side that looks most nearly from one hex to another.
HexDirection bearing_of(Hex from, Hex to);

}  // namespace tenfoot

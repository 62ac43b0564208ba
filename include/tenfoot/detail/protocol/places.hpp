#pragma once

#include <array>

#include "tenfoot/detail/wire/fields.hpp"

/// Cells, and the ways between them.
namespace tenfoot {

TF_ENUM(Direction, north, east, south, west);

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>((static_cast<int>(direction) + 2) % 4);
}

/// A ten-foot square. Columns run east and rows south, from 0. On the wire it is `[x, y]`.
struct Cell {
    int x = 0;
    int y = 0;

    constexpr Cell toward(Direction side) const {
        return {x + (side == Direction::east ? 1 : 0) - (side == Direction::west ? 1 : 0),
                y + (side == Direction::south ? 1 : 0) - (side == Direction::north ? 1 : 0)};
    }
    friend constexpr bool operator==(Cell, Cell) = default;

    using Wire = std::array<int, 2>;
    Wire to_wire() const { return {x, y}; }
    static Cell from_wire(const Wire& wire) { return {wire[0], wire[1]}; }
};

TF_ENUM(Whereabouts, town, dungeon, wilderness);

struct PartyLocation {
    TF_RECORD(PartyLocation, "Where the party is. Only a dungeon has the four fields after the kind, and it has all.");
    TF_FIELD(Whereabouts, kind, "In town, below, or in the open.") = Whereabouts::town;
    TF_FIELD(std::optional<Id>, dungeon_id, "The dungeon.");
    TF_FIELD(std::optional<int>, level_number, "Its level.");
    TF_FIELD(std::optional<Cell>, position, "The cell.");
    TF_FIELD(std::optional<Direction>, facing, "Which way the party faces.");
    TF_SPARSE(std::optional<Id>, town_id, "Which town of a map; the home town, if absent.");

    void validate(Faults& faults) const;
};

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/base/small_vector.hpp"
#include "tenfoot/detail/protocol/places.hpp"

/// The five-foot squares of a battle on a grid.
namespace tenfoot {

/// Cell (x, y) has the four from (2x, 2y). On the wire it is `[x, y]`.
struct Tile {
    int x = 0;
    int y = 0;

    /// No field reaches so far, and sums of coordinates within it cannot overflow.
    static constexpr int farthest = 10'000;

    constexpr Cell cell() const { return {x >> 1, y >> 1}; }
    friend constexpr Tile operator+(Tile a, Tile b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Tile operator-(Tile a, Tile b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Tile operator*(int times, Tile a) { return {times * a.x, times * a.y}; }
    friend constexpr bool operator==(Tile, Tile) = default;

    using Wire = std::array<int, 2>;
    Wire to_wire() const { return {x, y}; }
    static Tile from_wire(const Wire& wire) { return {wire[0], wire[1]}; }
};
using Tiles = SmallVector<Tile, 10>;

TF_ENUM(Facing, north, northeast, east, southeast, south, southwest, west, northwest);

constexpr Facing facing_of(Direction side) { return static_cast<Facing>(2 * static_cast<int>(side)); }
constexpr Tile step_of(Facing facing) {
    constexpr std::array<Tile, 8> steps{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    return steps[static_cast<std::size_t>(facing)];
}
constexpr Tile step_of(Direction side) { return step_of(facing_of(side)); }

/// One side of a square.
struct TileEdge {
    Tile tile;
    Direction side = Direction::north;

    /// The same edge, from the square beyond it.
    TileEdge reversed() const { return {tile + step_of(side), opposite(side)}; }
    /// `X,Y:north` or `X,Y:west`.
    Text name() const;
    static std::optional<TileEdge> named(std::string_view name);
};

struct CoveredSquare {
    TF_RECORD(CoveredSquare, "A square that shelters whoever stands on it from missiles.");
    TF_FIELD(Tile, square, "The square.", .min = -Tile::farthest, .max = Tile::farthest);
    TF_FIELD(int, cover, "Taken off their rolls to hit.", .min = 1, .max = 4) = 1;
};

struct Battlefield {
    static constexpr int longest_side = 128;

    TF_RECORD(Battlefield, "A rectangle of five-foot squares, walled all round but for its exits.");
    TF_FIELD(int, width, "Columns.", .min = 1, .max = longest_side) = 1;
    TF_FIELD(int, height, "Rows.", .min = 1, .max = longest_side) = 1;
    TF_DEFAULTED(Tile, origin, "Its north-west square.", .min = -Tile::farthest / 2, .max = Tile::farthest / 2);
    TF_DEFAULTED(std::vector<Tile>, blocked, "Pillars and rock.", .min = -Tile::farthest, .max = Tile::farthest);
    TF_DEFAULTED(std::vector<Text>, walls, "Edges, each X,Y:north or X,Y:west.");
    TF_DEFAULTED(std::vector<Text>, exits, "The edges of its rim by which anyone may leave.");
    TF_SPARSE(std::vector<CoveredSquare>, cover, "Squares that give cover.");

    bool contains(Tile tile) const {
        return tile.x >= origin.x && tile.y >= origin.y && tile.x < origin.x + width && tile.y < origin.y + height;
    }
    void validate(Faults& faults) const;
};

}  // namespace tenfoot

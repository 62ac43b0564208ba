#pragma once

#include <algorithm>

#include "tenfoot/detail/protocol/tiles.hpp"

/// Distance and direction on open ground, in whole numbers.
namespace tenfoot {

inline constexpr int feet_in_a_tile = 5;
inline constexpr int straight_cost = 2;
inline constexpr int diagonal_cost = 3;

constexpr int magnitude(int number) { return number < 0 ? -number : number; }
constexpr int sign_of(int number) { return (number > 0 ? 1 : 0) - (number < 0 ? 1 : 0); }

constexpr bool is_diagonal(Facing facing) { return (static_cast<int>(facing) & 1) != 0; }
constexpr int cost_of(Facing step) { return is_diagonal(step) ? diagonal_cost : straight_cost; }
/// So many eighths clockwise.
constexpr Facing turned(Facing facing, int eighths) {
    return static_cast<Facing>((static_cast<int>(facing) + eighths) & 7);
}

/// In points of movement.
constexpr int open_cost(Tile offset) {
    const int across = magnitude(offset.x), down = magnitude(offset.y);
    return straight_cost * std::max(across, down) + (diagonal_cost - straight_cost) * std::min(across, down);
}
constexpr int feet_for(int points) { return points * feet_in_a_tile / straight_cost; }
constexpr int points_for(int feet) { return feet * straight_cost / feet_in_a_tile; }
constexpr int dot(Tile a, Tile b) { return a.x * b.x + a.y * b.y; }

/// The nearest of the eight points. North, for no offset at all.
constexpr Facing facing_towards(Tile offset) {
    // 12/29 is the tangent of half an eighth, near enough.
    const int across = magnitude(offset.x), down = magnitude(offset.y);
    const int x = 29 * across > 12 * down ? sign_of(offset.x) : 0, y = 29 * down > 12 * across ? sign_of(offset.y) : 0;
    using enum Facing;
    constexpr std::array compass{northwest, north, northeast, west, north, east, southwest, south, southeast};
    const int place = 3 * y + x + 4;
    return compass[static_cast<std::size_t>(place)];
}

constexpr bool is_a_step(Tile offset) { return std::max(magnitude(offset.x), magnitude(offset.y)) == 1; }

/// The squares that a combatant stands on.
struct Base {
    Tile at;
    int size = 1;

    constexpr Tile nearest_to(Tile other) const {
        return {std::clamp(other.x, at.x, at.x + size - 1), std::clamp(other.y, at.y, at.y + size - 1)};
    }
    /// From its nearest square to the other's.
    constexpr Tile offset_to(Base other) const {
        const Tile theirs = other.nearest_to(at);
        return theirs - nearest_to(theirs);
    }
    /// From its middle to the other's.
    constexpr Facing facing(Base other) const {
        return facing_towards(2 * (other.at - at) + (other.size - size) * Tile{1, 1});
    }
    template <class Predicate>
    constexpr bool any(Predicate wanted) const {
        return wanted(at) ||
               (size > 1 && (wanted(at + Tile{1, 0}) || wanted(at + Tile{0, 1}) || wanted(at + Tile{1, 1})));
    }
    template <class Visit>
    constexpr void each(Visit visit) const {
        any([&](Tile tile) { return visit(tile), false; });
    }
};

constexpr Base base_of(Cell cell) { return {{2 * cell.x, 2 * cell.y}, 2}; }

}  // namespace tenfoot

#pragma once

#include "tui/front.hpp"

/// A battle's grid in letters, for a screen or for lines.
namespace tenfoot::tui {

/// The first is for the square's west edge.
inline constexpr int columns_to_a_square = 3;

struct Highlights {
    Id figure;  ///< Whose turn it is.
    std::vector<Tile> in_reach;
    std::vector<Tile> squares;  ///< A path or an area.
    std::optional<Tile> pointer;
};

struct BattleMap {
    Tile corner;  ///< It has a margin of one square, for walls and ways out.
    int width = 0;
    Page rows;
};

/// The view must have a grid.
BattleMap battle_map(const PlayerView& view, const Highlights& highlights = {});
std::optional<BoardView> grid_of(const PlayerView* view);

inline constexpr const char* battle_map_legend =
    "Numbers are the party, and small letters its foes. x the fallen, + a shut door, < > ^ v a way out, : darkness, "
    "% a web, * fire.";

}  // namespace tenfoot::tui

#pragma once

#include <functional>

#include "tenfoot/detail/crawl/view/map.hpp"

/// Levels as text and as pictures.
namespace tenfoot {

/// One cell of floor, in the symbols of docs/authoring.md.
struct MapTile {
    Cell cell;
    std::string label;  ///< Its area's, of one or two characters; empty for a corridor.
    char mark = ' ';
    EnumArray<Direction, char> sides;  ///< A space for an open side, `|` for a wall, or a door's letter.
};

struct KeyLine {
    std::string label;
    std::string text;  ///< It may hold an author's words.
};

/// What is to be shown of one level, to one audience.
struct Sheet {
    std::string title;
    Cell origin;  ///< The north-west cell.
    int width = 1;
    int height = 1;
    std::vector<MapTile> tiles;
    std::vector<KeyLine> key;
};

/// With every secret.
Sheet referee_sheet(const Level& level);
/// What the party has mapped of one of `PlayerView::explored`. Not even the level's size is given away.
Sheet player_sheet(const Game& game, const MapView& map);

/// For a terminal, which an author's text cannot drive.
std::string sheet_text(const Sheet& sheet);

/// Cells are tinted by a count, such as of deaths.
struct Shading {
    std::string caption;
    std::function<std::int64_t(Cell)> count;
    std::int64_t greatest = 0;  ///< The top of a scale that several pictures share.
};
/// One `svg` element, with the sheets one above another. An author's text stays text.
std::string sheets_svg(std::span<const Sheet> sheets, const Shading* shading = nullptr);

}  // namespace tenfoot

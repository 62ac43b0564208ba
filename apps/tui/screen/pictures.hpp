#pragma once

#include "tui/battle_map.hpp"
#include "tui/screen/canvas.hpp"

/// The panes that are drawn from the player view.
namespace tenfoot::tui {

/// What lies ahead, in perspective. The party must be in a dungeon.
void draw_corridor(Canvas& canvas, const Box& box, const PlayerView& view);
/// The picture of the nearest who are still there.
void draw_foes(Canvas& canvas, const Box& box, const PlayerView& view);
/// The party's map of its level, around `focus`. If `pointing`, that is marked, rooms are lettered, and all is shown
/// that fits.
void draw_automap(Canvas& canvas, const Box& box, const PlayerView& view, Cell focus, bool pointing = false);
/// The same, with the rooms' names beside it and a legend below.
void draw_whole_map(Canvas& canvas, const Box& box, const PlayerView& view, Cell focus);
/// The same two for the chart of a hex map.
void draw_chart(Canvas& canvas, const Box& box, const PlayerView& view, Hex focus, bool pointing = false);
void draw_whole_chart(Canvas& canvas, const Box& box, const PlayerView& view, Hex focus);
void draw_roster(Canvas& canvas, const Box& box, const PlayerView& view);

/// The part of a battle's grid that is on the screen.
struct MapWindow {
    Box box;
    Tile corner;

    std::optional<Tile> square_at(int x, int y) const {
        return box.holds(x, y) ? std::optional(corner + Tile{(x - box.left) / columns_to_a_square, y - box.top})
                               : std::nullopt;
    }
};
MapWindow draw_battle_map(Canvas& canvas, const Box& box, const PlayerView& view, const Highlights& highlights);

struct MapMark {
    Cell cell;
    Glyph glyph;
};
/// The stairs and features that the party knows of. The last on a cell matters most.
std::vector<MapMark> marks_on(const MapView& map);

}  // namespace tenfoot::tui

#include "tui/screen/pictures.hpp"

namespace tenfoot::tui {

MapWindow draw_battle_map(Canvas& canvas, const Box& box, const PlayerView& view, const Highlights& highlights) {
    const BattleMap map = battle_map(view, highlights);
    const BoardView::Figures figures = grid_of(&view)->figures();
    const FigureView* own = first_where(figures, [&](const FigureView& one) { return one.id() == highlights.figure; });
    if (!own) own = first_where(figures, [](const FigureView& one) { return !one.fallen(); });
    const Tile middle = own ? own->square() : map.corner;

    // As much as it can of the foes is kept in sight, and the pointer always is.
    const auto first_shown = [&](int Tile::* axis, int room, int size) {
        if (size <= room) return map.corner.*axis - (room - size) / 2;
        int least = middle.*axis, most = least;
        for (const FigureView& one : figures) {
            if (one.fallen()) continue;
            least = std::min(least, one.square().*axis);
            most = std::max(most, one.square().*axis);
        }
        const int kept = highlights.pointer.value_or(middle).*axis, margin = std::min(2, (room - 1) / 2);
        const int first = std::clamp((least + most + 1 - room) / 2, kept - room + 1 + margin, kept - margin);
        return std::clamp(first, map.corner.*axis, map.corner.*axis + size - room);
    };
    const MapWindow window{box,
                           {first_shown(&Tile::x, std::max(1, box.width / columns_to_a_square), map.width),
                            first_shown(&Tile::y, std::max(1, box.height), length(map.rows))}};
    for (Tile at = map.corner - window.corner; const Passage& row : map.rows)
        canvas.write(box, at.x * columns_to_a_square, at.y++, row);
    return window;
}

}  // namespace tenfoot::tui

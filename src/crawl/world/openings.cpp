#include "crawl/world/world.hpp"
#include "tenfoot/core/effects.hpp"

namespace tenfoot {
namespace {

/// Whether the party could get to an entrance or a transition, given that it can open the doors that it knows of.
bool can_leave_level(const Game& game) {
    const Level& level = level_here(game);
    CellSet visited;
    SmallVector<const Square*, 96> frontier{&square_here(game)};
    while (!frontier.empty()) {
        const Square& square = *frontier.back();
        frontier.pop_back();
        if (leaves_level(game, level, square)) return true;
        for (const Direction side : values_of<Direction>) {
            const Border& border = square.borders[side];
            const bool has_door = border.door && is_known(game, *border.door);
            const Square* next = has_door ? border.beyond : clear_way(game, level, square, side);
            if (next && visited.add(next->cell)) frontier.push_back(next);
        }
    }
    return false;
}

}  // namespace

bool can_breach(const Game& game, Direction side) {
    const Level& level = level_here(game);
    const Square& square = square_here(game);
    if (!level.grid.has(game.position()->cell) || known_way(game, square.borders[side].passage)) return false;
    if (known_door(game, side) || clear_way(game, level, square, side)) return false;
    return any_of(level.at(square.cell.toward(side)).borders.values,
                  [](const Border& border) { return border.beyond; });
}

Id breach(Game& game, Direction side) {
    const Id ref = cell_ref_here(game).str() + ':' + std::string(name_of(side));
    game.dungeon.edit().openings.push_back({*game.position(), side, ref});
    game.dungeon.edit().last_look.reset();
    return ref;
}

void close_openings(Game& game) {
    std::vector<Opening>& openings = game.dungeon.edit().openings;
    for (std::size_t i = openings.size(); i-- > 0;) {
        if (find_effect(game, openings[i].ref, Mark::opening)) continue;
        const bool had_way_out =
            game.position() && game.position()->level == openings[i].level && can_leave_level(game);
        const Opening hole = openings[i];
        const auto place = openings.erase(openings.begin() + static_cast<std::ptrdiff_t>(i));
        if (had_way_out && !can_leave_level(game)) openings.insert(place, hole);
    }
}

}  // namespace tenfoot

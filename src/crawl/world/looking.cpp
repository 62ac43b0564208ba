#include <cstdlib>

#include "crawl/world/world.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// What the party's light shows of the dungeon, and the map that it makes of that.
namespace tenfoot {
namespace {

/// What the party's light would show, but for walls and doors: the whole of its area, and so many cells around it.
struct Horizon {
    Cell centre;
    const Area* area;
    int reach;

    bool covers(const Square& square) const {
        return (area && square.area == area) ||
               (std::abs(square.cell.x - centre.x) <= reach && std::abs(square.cell.y - centre.y) <= reach);
    }
};

/// Those of the flood that are `wanted`, by column and then row.
template <class Predicate>
SmallVector<Cell, 96> cells_of(const Game& game, const Flood& squares, Predicate wanted) {
    const Cell here = game.position()->cell;
    SmallVector<Cell, 96> cells;
    for (const Reached& reached : squares) {
        const Cell cell = reached.steps == 0 ? here : reached.square->cell;
        if (wanted(*reached.square, cell)) cells.push_back(cell);
    }
    std::sort(cells.begin(), cells.end(), [](Cell a, Cell b) { return a.x != b.x ? a.x < b.x : a.y < b.y; });
    return cells;
}

void see_doors(DungeonState& dungeon, const Square& square) {
    for (const Border& border : square.borders.values) {
        if (border.door) dungeon.see(*border.door);
    }
}

/// Any other door shows nothing: it is shut and known to be, or has stood as it does since the game began.
void find_stirred_doors(const Level& level, const Adventure& adventure, DungeonState& dungeon) {
    dungeon.by_stirred_doors.clear();
    for (const DoorState& state : dungeon.doors) {
        if (!state.open && !state.seen_open && state.wedged == state.seen_wedged) continue;
        const Door& door = adventure.door(state.index);
        if (door.level != &level) continue;
        for (const Cell cell : {door.cell, door.cell.toward(door.side)})
            dungeon.by_stirred_doors.push_back(&level.at(cell));
    }
}

/// Maps all that is in sight.
void survey(const Game& game, const Horizon& horizon, LevelMap& map, DungeonState& dungeon) {
    bool walled_in = true;
    const Flood squares = flood(game, [&](Reached next) {
        const bool covered = horizon.covers(*next.square);
        walled_in = walled_in && covered;
        return covered;
    });
    const auto is_new = [&](const Square& square, Cell cell) {
        return (map.sighted.add(square.number) || square.number == 0) && !map.seen.has(cell);
    };
    for (const Cell cell : cells_of(game, squares, is_new)) map.seen.add(cell);
    map.surveyed.add(squares.front().square->number);
    if (walled_in) {
        // Nothing was too far off, so none of these squares has a better view.
        for (const Reached& reached : squares) map.surveyed.add(reached.square->number);
    }
    for (const Square* square : dungeon.by_stirred_doors) {
        const auto is_it = [&](const Reached& reached) { return reached.square == square; };
        if (horizon.covers(*square) && any_of(squares, is_it)) see_doors(dungeon, *square);
    }
}

void look_by_light(const Game& game, DungeonState& dungeon, int reach) {
    const Level& level = level_here(game);
    const Square& here = level.at(game.position()->cell);
    LevelMap& map = dungeon.map(level.index);
    if (std::exchange(map.surveyed_reach, reach) != reach) map.surveyed.clear();
    map.surveyed.allow(level.grid.squares().size() + 1);
    map.sighted.allow(level.grid.squares().size() + 1);

    const Horizon horizon{game.position()->cell, here.area, reach};
    // Solid rock has no number of its own, and no cell, so nothing is taken for granted there or through a hole in it.
    const bool may_have_changed =
        here.number == 0 || !dungeon.openings.empty() ||
        any_of(dungeon.by_stirred_doors, [&](const Square* square) { return horizon.covers(*square); });
    if (may_have_changed || !map.surveyed.has(here.number)) survey(game, horizon, map, dungeon);
}

}  // namespace

SmallVector<Cell, 96> lit_cells(const Game& game) {
    const int reach = game.position() ? light_reach(game) : unlit;
    if (reach == unlit) return {};
    const Horizon horizon{game.position()->cell, area_here(game), reach};
    const Flood squares = flood(game, [&](Reached next) { return horizon.covers(*next.square); });
    return cells_of(game, squares, [](const Square&, Cell) { return true; });
}

void look_around(Game& game) {
    if (!game.dungeon->openings.empty()) close_openings(game);
    if (!game.position()) return;
    const DungeonState::Look look{*game.position(), light_reach(game)};
    if (game.dungeon->last_look == look) return;
    DungeonState& dungeon = game.dungeon.edit();
    if (!dungeon.last_look || dungeon.last_look->from.level != look.from.level)
        find_stirred_doors(level_here(game), *game.adventure, dungeon);
    dungeon.last_look = look;
    if (look.reach == unlit) return see_doors(dungeon, square_here(game));
    look_by_light(game, dungeon, look.reach);
    TF_ASSERT_SLOW(all_of(lit_cells(game), [&](Cell cell) { return dungeon.map(look.from.level).seen.has(cell); }));
}

void map_cell(Game& game, Cell cell) {
    game.dungeon.edit().map(game.position()->level).seen.add(cell);
    see_doors(game.dungeon.edit(), level_here(game).at(cell));
}

}  // namespace tenfoot

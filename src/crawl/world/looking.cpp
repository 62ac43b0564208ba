#include <cstdlib>

#include "crawl/world/chart.hpp"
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

void sort_by_column(SmallVector<Cell, 96>& cells) {
    std::sort(cells.begin(), cells.end(), [](Cell a, Cell b) { return a.x != b.x ? a.x < b.x : a.y < b.y; });
}

/// Solid rock has no cell of its own.
Cell cell_of(const Game& game, Reached reached) {
    return reached.steps == 0 ? game.position()->cell : reached.square->cell;
}

Horizon horizon_of(const Game& game, int reach) { return {game.position()->cell, area_here(game), reach}; }

Flood in_sight(const Game& game, const Horizon& horizon) {
    return flood(game, [&](Reached next) { return horizon.covers(*next.square); });
}

void see_doors(DungeonState& dungeon, const Square& square) {
    for (const Border& border : square.borders.values) {
        if (border.door) dungeon.see(*border.door);
    }
}

/// Whether a door of this level has changed unseen, or stands open on a square that has not been seen.
bool has_news(const DungeonState& dungeon, const LevelMap& map, const Door& door) {
    const DoorState state = dungeon.state_of(door);
    if (!state.is_as_seen()) return true;
    if (!state.open) return false;
    const auto is_sighted = [&](Cell cell) { return map.sighted.has(door.level->at(cell).number); };
    return !is_sighted(door.cell) || !is_sighted(door.cell.toward(door.side));
}

/// False if there is surely nothing new in sight, since the way to it would lead to the fringe, or by a stirred door.
bool may_show_news(const Game& game, const Horizon& horizon) {
    const DungeonState& dungeon = *game.dungeon;
    const Level& level = level_here(game);
    const LevelMap* map = dungeon.find_map(level.index);
    // Solid rock has no number of its own, so nothing is taken for granted there or through a hole in it.
    const std::uint32_t here = square_here(game).number;
    if (!map || !map->sighted.has(here) || here == 0 || !dungeon.openings.empty() || !dungeon.stirred_doors)
        return true;

    const auto is_near = [&](std::uint32_t number) { return horizon.covers(level.grid.squares()[number - 1]); };
    return any_of(map->fringe, is_near) || any_of(*dungeon.stirred_doors, [&](int index) {
               const Door& door = game.adventure->door(index);
               return door.level == &level && has_news(dungeon, *map, door) &&
                      (horizon.covers(level.at(door.cell)) || horizon.covers(level.at(door.cell.toward(door.side))));
           });
}

void push_back_the_fringe(LevelMap& map, std::span<const Square* const> newly_sighted) {
    map.fringe.erase_if([&](std::uint32_t number) { return map.sighted.has(number); });
    for (const Square* square : newly_sighted) {
        for (const Border& border : square->borders.values) {
            if (!border.open && !(border.door && border.door->starts_open)) continue;
            const std::uint32_t beyond = border.beyond->number;
            if (beyond > 0 && !map.sighted.has(beyond) && !contains(map.fringe, beyond)) map.fringe.push_back(beyond);
        }
    }
}

/// Maps all that is in sight.
[[gnu::noinline]] void survey(const Game& game, DungeonState& dungeon, int reach) {
    const Level& level = level_here(game);
    LevelMap& map = dungeon.map(level.index);
    map.sighted.allow(level.grid.squares().size() + 1);
    const Flood squares = in_sight(game, horizon_of(game, reach));

    SmallVector<const Square*, 96> newly_sighted;
    SmallVector<Cell, 96> cells;
    for (const Reached& reached : squares) {
        if (!map.sighted.add(reached.square->number) && reached.square->number > 0) continue;
        newly_sighted.push_back(reached.square);
        cells.push_back(cell_of(game, reached));
    }
    sort_by_column(cells);
    for (const Cell cell : cells) map.seen.add(cell);
    push_back_the_fringe(map, newly_sighted);

    for (const int index : *dungeon.stirred_doors) {
        const Door& door = game.adventure->door(index);
        const auto is_beside_it = [&](Reached one) { return one.square->number > 0 && door.borders(one.square->cell); };
        if (door.level == &level && !dungeon.state_of(door).is_as_seen() && any_of(squares, is_beside_it))
            dungeon.see(door);
    }
}

/// Keeps the list to the doors that may yet show something.
void sift_stirred_doors(const Game& game, DungeonState& dungeon) {
    const Level& level = level_here(game);
    dungeon.stirred_doors->erase_if([&](int index) {
        const Door& door = game.adventure->door(index);
        return door.level == &level && !has_news(dungeon, *dungeon.find_map(level.index), door);
    });
}

[[gnu::cold, gnu::noinline]] void list_stirred_doors(DungeonState& dungeon) {
    dungeon.stirred_doors.emplace();
    for (const DoorState& state : dungeon.doors) dungeon.stirred_doors->push_back(state.index);
}

/// Whether the map already has all that the party sees, as it now stands.
[[maybe_unused]] bool is_up_to_date(const Game& game) {
    const auto is_as_seen = [&](const Border& border) {
        return !border.door || game.dungeon->state_of(*border.door).is_as_seen();
    };
    const int reach = light_reach(game);
    const CellTrail& seen = game.dungeon->find_map(game.position()->level)->seen;
    return reach == unlit || all_of(in_sight(game, horizon_of(game, reach)), [&](Reached reached) {
               return seen.has(cell_of(game, reached)) && all_of(reached.square->borders.values, is_as_seen);
           });
}

}  // namespace

SmallVector<Cell, 96> lit_cells(const Game& game) {
    const int reach = game.position() ? light_reach(game) : unlit;
    if (reach == unlit) return {};
    SmallVector<Cell, 96> cells;
    for (const Reached& reached : in_sight(game, horizon_of(game, reach))) cells.push_back(cell_of(game, reached));
    sort_by_column(cells);
    return cells;
}

void look_around(Game& game) {
    if (!game.dungeon->openings.empty()) [[unlikely]]
        close_openings(game);
    if (!game.position()) return game.outdoors() ? mark_what_is_here(game) : void();
    // It takes less to find that even the best light would show nothing, than to work out what light there is.
    DungeonState::Look look{*game.position(), utmost_light_reach(game)};
    const std::optional<DungeonState::Look>& last = game.dungeon->last_look;
    const bool has_stayed = last && last->from == look.from;
    if (has_stayed && last->reach >= look.reach) return;
    const bool may_learn = has_stayed || may_show_news(game, horizon_of(game, look.reach));
    if (may_learn) look.reach = light_reach(game);
    if (has_stayed && last->reach >= look.reach) return;

    DungeonState& dungeon = game.dungeon.edit();
    dungeon.last_look = look;
    if (!dungeon.stirred_doors) list_stirred_doors(dungeon);
    if (look.reach == unlit) return see_doors(dungeon, square_here(game));
    if (may_learn) survey(game, dungeon, look.reach);
    if (!dungeon.stirred_doors->empty()) sift_stirred_doors(game, dungeon);
    TF_ASSERT_SLOW(is_up_to_date(game));
}

void map_cell(Game& game, Cell cell) {
    game.dungeon.edit().map(game.position()->level).seen.add(cell);
    see_doors(game.dungeon.edit(), level_here(game).at(cell));
}

}  // namespace tenfoot

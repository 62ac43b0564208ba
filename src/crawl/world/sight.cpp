#include <cstdlib>

#include "crawl/world/world.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

constexpr Marks light_marks{Mark::light, Mark::continual_light};
constexpr int unlit = -1;

constexpr Marks light_and_dark = light_marks | Marks{Mark::darkness, Mark::continual_darkness};

/// How far past the party a light or a darkness reaches, if it gets that far: borne by the living, or lying on a cell.
[[gnu::noinline]] std::optional<int> reach_of(const Game& game, const Effect& effect) {
    const Creature* bearer = game.find(effect.target);
    if (bearer && bearer->in_party()) return bearer->living() ? std::optional(effect.feet) : std::nullopt;
    const std::optional<int> feet = bearer ? bearer->feet : feet_to_place(game, effect, effect.feet);
    return feet && *feet <= effect.feet ? std::optional(effect.feet - *feet) : std::nullopt;
}

/// How many cells the party's best light carries, or `unlit`.
int light_reach(const Game& game) {
    if (!is_lit(game)) return unlit;
    int feet = 0;
    for (const Effect& effect : game.effects) {
        if (effect.feet <= feet || !effect.marks.has_any(light_marks)) continue;
        feet = std::max(feet, reach_of(game, effect).value_or(0));
    }
    return feet / 10;
}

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
    const bool doors_stirred =
        here.number == 0 || !dungeon.openings.empty() ||
        any_of(dungeon.by_stirred_doors, [&](const Square* square) { return horizon.covers(*square); });
    if (doors_stirred || !map.surveyed.has(here.number)) survey(game, horizon, map, dungeon);
}

}  // namespace

Marks light_around(const Game& game) {
    Marks marks;
    for (const Effect& effect : game.effects) {
        if (effect.marks.has_any(light_and_dark) && !effect.marks.has(Mark::flame) && reach_of(game, effect))
            marks = marks | effect.marks;
    }
    for (const Creature& member : game.party()) {
        if (member.living()) marks = marks | member.now.marks;
    }
    return marks;
}

bool is_lit(const Game& game) {
    const Marks marks = light_around(game);
    return marks.has_any(light_marks) && !marks.has_any({Mark::darkness, Mark::continual_darkness});
}

bool sees_in_dark(const Game& game, const Creature& member) {
    return member.has(Mark::infravision) && !light_around(game).has(Mark::continual_darkness);
}

Rejections check_light(const Game& game, const Creature& member) {
    return is_lit(game) ? Rejections{} : refuse(Why::action_requires_light, {{"character", member.id}});
}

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
}

void map_cell(Game& game, Cell cell) {
    game.dungeon.edit().map(game.position()->level).seen.add(cell);
    see_doors(game.dungeon.edit(), level_here(game).at(cell));
}

}  // namespace tenfoot

#include <cstdlib>

#include "crawl/world/world.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

constexpr Marks light_marks{Mark::light, Mark::continual_light};
constexpr int unlit = -1;

constexpr Marks light_and_dark = light_marks | Marks{Mark::darkness, Mark::continual_darkness};

/// How far past the party a light or a darkness reaches, if it gets that far: borne by the living, or lying on a cell.
std::optional<int> reach_of(const Game& game, const Effect& effect) {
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

Flood squares_in_reach(const Game& game, int reach) {
    const Cell here = game.position()->cell;
    const Area* area = area_here(game);
    return flood(game, [&](Reached next) {
        const Cell cell = next.square->cell;
        return (area && next.square->area == area) ||
               (std::abs(cell.x - here.x) <= reach && std::abs(cell.y - here.y) <= reach);
    });
}

/// Those of the flood that are `wanted`, by column and then row.
template <class Predicate>
SmallVector<Cell, 96> cells_of(const Game& game, const Flood& squares, Predicate wanted) {
    SmallVector<Cell, 96> cells;
    for (const Reached& reached : squares) {
        const Cell cell = reached.steps == 0 ? game.position()->cell : reached.square->cell;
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
    return cells_of(game, squares_in_reach(game, reach), [](const Square&, Cell) { return true; });
}

void look_around(Game& game) {
    if (!game.dungeon->openings.empty()) close_openings(game);
    if (!game.position()) return;
    const DungeonState::Look look{*game.position(), light_reach(game)};
    if (game.dungeon->last_look == look) return;
    DungeonState& dungeon = game.dungeon.edit();
    dungeon.last_look = look;
    if (look.reach == unlit) return see_doors(dungeon, square_here(game));
    const Flood squares = squares_in_reach(game, look.reach);
    LevelMap& map = dungeon.map(game.position()->level);
    map.sighted.allow(level_here(game).grid.squares().size() + 1);
    const auto is_new = [&](const Square& square, Cell cell) {
        return (map.sighted.add(square.number) || square.number == 0) && !map.seen.has(cell);
    };
    for (const Cell cell : cells_of(game, squares, is_new)) map.seen.add(cell);
    for (const Reached& reached : squares) see_doors(dungeon, *reached.square);
}

void map_cell(Game& game, Cell cell) {
    game.dungeon.edit().map(game.position()->level).seen.add(cell);
    see_doors(game.dungeon.edit(), level_here(game).at(cell));
}

}  // namespace tenfoot

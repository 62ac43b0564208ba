#include "crawl/encounter/encounter.hpp"
#include "crawl/world/chart.hpp"

/// The way that monsters can tell a party.
namespace tenfoot {
namespace {

struct Stride {
    const Square* square;
    std::size_t from;  ///< Its forerunner's place in the search.
};

/// They keep their secret doors to themselves.
const Square* way_beyond(const Game& game, const Border& border) {
    return border.open || (border.door && is_known(game, *border.door)) ? border.beyond : nullptr;
}

bool has_stairs(const Square& square) {
    return square.stairs && !square.stairs->hidden &&
           (square.stairs->kind == TransitionKind::stairs_up || square.stairs->kind == TransitionKind::stairs_down);
}

}  // namespace

void learn_the_land(Game& game) {
    find_bearings(game, Bearings::guide);
    for (const HexDirection side : values_of<HexDirection>) {
        if (!tract_here(game).edge.has(side)) chart_hex(game, game.journey->at.toward(side));
    }
}

std::optional<int> map_way_to_stairs(Game& game) {
    const Level& level = level_here(game);
    const LevelMap* map = game.dungeon->find_map(level.index);
    std::vector<bool> tried(level.grid.squares().size() + 1);
    std::vector<Stride> strides{{&square_here(game), 0}};
    tried[strides.front().square->number] = true;
    for (std::size_t place = 0; place < strides.size(); ++place) {
        const Square& square = *strides[place].square;
        if (has_stairs(square) && !(map && map->shows(square.cell))) {
            int feet = 0;
            for (; place > 0; place = strides[place].from, feet += 10) map_cell(game, strides[place].square->cell);
            return feet;
        }
        for (const Border& border : square.borders.values) {
            const Square* next = way_beyond(game, border);
            if (!next || tried[next->number]) continue;
            tried[next->number] = true;
            strides.push_back({next, place});
        }
    }
    return std::nullopt;
}

}  // namespace tenfoot

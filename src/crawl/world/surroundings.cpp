#include "crawl/world/surroundings.hpp"

#include <charconv>

#include "tenfoot/crawl/conditions.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

bool is_breached(const Game& game, const Level& level, Cell cell, Direction side) {
    return any_of(game.dungeon->openings, [&](const Opening& hole) {
        if (hole.level != level.index) return false;
        return (hole.cell == cell && hole.side == side) ||
               (hole.cell == cell.toward(side) && hole.side == opposite(side));
    });
}

}  // namespace

[[gnu::noinline]] const Square& look_up_square_here(const Game& game) {
    return level_here(game).at(game.position()->cell);
}

std::optional<Spot> find_cell(const Adventure& adventure, const Id& ref) {
    // A dungeon's id may hold anything, so only the coordinates are parsed.
    const std::string_view place = ref.view().substr(ref.view().rfind(':') + 1);
    const std::size_t comma = place.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    Cell cell;
    std::from_chars(place.data(), place.data() + comma, cell.x);
    std::from_chars(place.data() + comma + 1, place.data() + place.size(), cell.y);
    for (const Level* level : adventure.levels) {
        if (level->contains(cell) && level->cell_ref(cell) == ref) return Spot{level->index, cell};
    }
    return std::nullopt;
}

bool is_known(const Game& game, const Door& door) {
    return door.kind != DoorKind::secret || game.dungeon->state_of(door).discovered;
}

const Door* known_door(const Game& game, Direction side) {
    const Door* door = square_here(game).borders[side].door;
    return door && is_known(game, *door) ? door : nullptr;
}

bool stands_open(const Game& game, const Door& door) {
    const DoorState state = game.dungeon->state_of(door);
    return state.open && (door.kind != DoorKind::secret || state.discovered);
}

const Square* through_breach(const Game& game, const Level& level, const Square& from, Direction side) {
    if (&from != &level.at(from.cell)) return nullptr;
    return is_breached(game, level, from.cell, side) ? &level.at(from.cell.toward(side)) : nullptr;
}

int sight_line_feet(const Game& game) {
    const Level& level = level_here(game);
    int longest = 1;
    for (const Direction side : values_of<Direction>) {
        int cells = 0;
        for (const Square* at = &square_here(game); (at = clear_way(game, level, *at, side)) != nullptr;) ++cells;
        longest = std::max(longest, cells);
    }
    return 10 * longest;
}

SmallVector<const Feature*, 8> features_on(const Square& square) {
    SmallVector<const Feature*, 8> here;
    if (square.area) {
        for (const Feature& feature : square.area->features) {
            if (!feature.cell || *feature.cell == square.cell) here.push_back(&feature);
        }
    }
    here.append(square.features);
    return here;
}

bool is_apparent(const Game& game, const Feature& feature) {
    if (feature.kind == FeatureKind::construction_trick || feature.hidden)
        return game.dungeon->holds(feature, Fact::noticed);
    return feature.shown_when.empty() || all_hold(game, feature.shown_when);
}

const Feature* feature_here(const Game& game, const Id& id, FeatureKind kind) {
    for (const Feature* feature : features_here(game)) {
        if (feature->id == id && feature->kind == kind && is_apparent(game, *feature)) return feature;
    }
    return nullptr;
}

bool is_unguarded(const Game& game, const Cache& cache) {
    return !cache.guarded_by || !is_inhabited(game, game.adventure->area(*cache.guarded_by));
}

const Cache* cache_here(const Game& game, const Id& id) {
    return first_where(game.dungeon->caches, [&](const Cache& cache) {
        return cache.id == id && static_cast<const Spot&>(cache) == *game.position() && is_unguarded(game, cache);
    });
}

bool is_at_home(const Game& game, const Area& area) {
    return is_inhabited(game, area) && (!area.encounter->requires_ || holds(game, *area.encounter->requires_));
}

bool leaves_level(const Game& game, const Level& level, const Square& square) {
    return known_way(game, square.stairs) || level.entrance == square.cell ||
           any_of(square.borders.values, [&](const Border& border) { return known_way(game, border.passage); });
}

const Feature* handled_feature(const Game& game, const Id& id) {
    const Feature* cache = feature_here(game, id, FeatureKind::treasure_cache);
    return cache ? cache : feature_here(game, id, FeatureKind::custom);
}

Rejections check_reach(const Game& game, const Feature& feature) {
    return is_within_reach(game, feature) ? Rejections{}
                                          : refuse(Why::feature_out_of_reach, {{"feet", feature.climb_feet}});
}

[[gnu::noinline]] std::optional<int> feet_to_place(const Game& game, const Effect& effect, int most_feet) {
    if (game.outdoors() && effect.target.view() == open_air_ref) return 0;
    if (!game.position() || !effect.target.view().starts_with("cell:")) return std::nullopt;
    const std::optional<Spot> spot = find_cell(*game.adventure, effect.target);
    const Position& here = *game.position();
    if (!spot || spot->level != here.level) return std::nullopt;
    if (spot->cell == here.cell) return 0;
    const auto feet_from_it = [&](Cell cell) {
        return 10 * std::max(std::abs(cell.x - spot->cell.x), std::abs(cell.y - spot->cell.y));
    };
    if (feet_from_it(here.cell) > most_feet) return std::nullopt;
    const Flood near = flood(game, [&](Reached next) { return feet_from_it(next.square->cell) <= most_feet; });
    const bool joined = any_of(near, [&](const Reached& reached) { return reached.square->cell == spot->cell; });
    return joined ? std::optional(feet_from_it(here.cell)) : std::nullopt;
}

}  // namespace tenfoot

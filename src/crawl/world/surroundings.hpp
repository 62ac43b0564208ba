#pragma once

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/crawl/figures.hpp"
#include "tenfoot/detail/crawl/game.hpp"

/// The dungeon as it stands around the party. Unless they say otherwise, these need it to be in one.
#include "tenfoot/detail/core/rejection.hpp"

namespace tenfoot {

inline const Level& level_here(const Game& game) { return game.adventure->level(game.position()->level); }
[[gnu::cold, gnu::pure]] const Square& look_up_square_here(const Game& game);
inline const Square& square_here(const Game& game) {
    return game.underfoot.spot == *game.position() ? *game.underfoot.square : look_up_square_here(game);
}
/// Null in a corridor, or outside a dungeon.
inline const Area* area_here(const Game& game) { return game.position() ? square_here(game).area : nullptr; }
/// The ground where the party stands in the wilderness. It names no hex, since the true one is a secret.
inline constexpr std::string_view open_air_ref = "wilderness:here";
/// `cell:DUNGEON:LEVEL:X,Y`, or outside a dungeon `open_air_ref`.
inline Id cell_ref_here(const Game& game) {
    return game.position() ? level_here(game).cell_ref(game.position()->cell) : Id(open_air_ref);
}
/// What lies on the party's cell or hex; null if nothing does, and in town.
const Pile* pile_here(const Game& game);
/// The list that has it, or would.
inline std::vector<Pile>& edit_piles(Game& game) {
    return game.outdoors() ? game.wilds.edit().piles : game.dungeon.edit().piles;
}
/// The cell that a reference names, if it is real.
std::optional<Spot> find_cell(const Adventure& adventure, const Id& ref);

/// Whether the door is there to be seen: it is not secret, or it has been found.
bool is_known(const Game& game, const Door& door);
/// The door on this side of the party's cell. Null for one not yet found, which must answer like a wall.
const Door* known_door(const Game& game, Direction side);
/// Whether it is known, and open.
[[gnu::pure]] bool stands_open(const Game& game, const Door& door);
/// The square beyond a hole that magic has made in this side, or null.
[[gnu::cold, gnu::pure]] const Square* through_breach(const Game& game, const Level& level, const Square& from,
                                                      Direction side);
/// The square beyond this side, if the edge is open or is a known door that stands open; or else null.
inline const Square* clear_way(const Game& game, const Level& level, const Square& from, Direction side) {
    const Border& border = from.borders[side];
    if (border.open || (border.door && stands_open(game, *border.door))) return border.beyond;
    return game.dungeon->openings.empty() ? nullptr : through_breach(game, level, from, side);
}

/// How many fight abreast here, before `formation_width_limit` is asked.
inline int battle_width(const Game& game) { return 10 / frontage_feet * square_here(game).span; }
/// The longest straight view from the party's cell, in feet; at least 10.
int sight_line_feet(const Game& game);

/// The features that can be reached from a square: its area's, and then the level's.
SmallVector<const Feature*, 8> features_on(const Square& square);
inline SmallVector<const Feature*, 8> features_here(const Game& game) { return features_on(square_here(game)); }
/// Whether the party can see it: a trick or a hidden cache has been found, and any `shown_when` holds.
bool is_apparent(const Game& game, const Feature& feature);
/// The one of them that is apparent and has this id and kind, or null.
const Feature* feature_here(const Game& game, const Id& id, FeatureKind kind);
/// A cache, a lever or the like: whatever a hand can work.
const Feature* handled_feature(const Game& game, const Id& id);
/// Whether it needs no climb, or someone has made it.
inline bool is_within_reach(const Game& game, const Feature& feature) {
    return feature.climb_feet == 0 || game.dungeon->holds(feature, Fact::reached);
}
Rejections check_reach(const Game& game, const Feature& feature);
/// How far off the cell is that an effect lies on, if it is within `most_feet` with no wall or shut door between.
std::optional<int> feet_to_place(const Game& game, const Effect& effect, int most_feet);
/// The rolled cache of this id that can be found on this cell, or null.
const Cache* cache_here(const Game& game, const Id& id);
/// Whether a cache that has been rolled can be found, its guardians being gone.
bool is_unguarded(const Game& game, const Cache& cache);
/// Whether the area has monsters that are not yet gone.
inline bool is_inhabited(const Game& game, const Area& area) {
    return area.encounter && !game.dungeon->holds(area, Fact::resolved);
}
/// The same, and they are not out, as they are while what they require does not hold.
bool is_at_home(const Game& game, const Area& area);

// Traps (trap_lore.cpp).

/// Whether the site has a trap that has neither sprung nor been removed.
bool has_live_trap(const Game& game, const Site& site);
/// Nothing if the party knows of no trap there.
std::optional<TrapBelief> belief_about(const Game& game, const Site& site);
/// Has the party believe that, whatever is so.
void believe(Game& game, const Site& site, std::optional<TrapBelief> belief);
/// Records what has become of a trap, with the party looking on.
void witness(Game& game, const Site& site, Fact fact);
/// Reports a live trap as found. False if there is none, or the party had found it.
bool find_trap(Game& game, const Site& site, std::optional<Id> finder = {}, std::optional<Direction> side = {});

inline Departure departure_of(const Transition& way) { return {{way.from_level, way.position}, way.side}; }
/// The transition, or null if it is null or still hidden, and so must answer like none.
inline const Transition* known_way(const Game& game, const Transition* way) {
    return way && (!way->hidden || contains(game.dungeon->ways_found, departure_of(*way))) ? way : nullptr;
}
/// Whether the square has the level's entrance, or a transition that the party knows of.
bool leaves_level(const Game& game, const Level& level, const Square& square);

struct Reached {
    const Square* square;
    int steps;
};
using Flood = SmallVector<Reached, 96>;

/// The squares that can be reached from one, or from the party's, through clear edges, nearest first, entering only
/// those that `may_enter(Reached)` allows. For sixty feet: `flood(game, [](Reached next) { return next.steps <= 6; })`.
template <class Predicate>
Flood flood(const Game& game, const Square& start, Predicate may_enter) {
    const Level& level = level_here(game);
    const bool walls_hold = game.dungeon->openings.empty();
    Flood found{{&start, 0}};
    Bits<256> visited;
    visited.allow(level.grid.squares().size() + 1);
    visited.add(found.front().square->number);
    for (std::size_t i = 0; i < found.size(); ++i) {
        const auto [square, steps] = found[i];

#pragma GCC unroll 4
        for (const Direction side : values_of<Direction>) {
            const Border& border = square->borders[side];
            if (!border.beyond && walls_hold) continue;
            const Reached next{clear_way(game, level, *square, side), steps + 1};
            // Whatever forbids a square by this way would forbid it by any longer one.
            if (next.square && visited.add(next.square->number) && may_enter(next)) found.push_back(next);
        }
    }
    return found;
}
template <class Predicate>
Flood flood(const Game& game, Predicate may_enter) {
    return flood(game, square_here(game), may_enter);
}

}  // namespace tenfoot

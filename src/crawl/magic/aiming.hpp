#pragma once

#include <span>

#include "core/item_effects.hpp"
#include "crawl/board/blast.hpp"
#include "crawl/field/field.hpp"
#include "tenfoot/core/working.hpp"

/// The one way that named targets become legal ones, for spells and items alike.
namespace tenfoot {

/// What a command or a declaration aims at.
struct Request {
    const Creature* user = nullptr;
    std::span<const Id> named;
    const Id* group = nullptr;  ///< The group that a declaration names.
    bool at_its_turn = false;   ///< It was legal when declared, so monsters that have gone since are passed over.
    const TacticalAction* on_grid = nullptr;  ///< It may name squares.

    /// The group, or else the first thing named; or null.
    const Id* first_name() const { return group ? group : named.empty() ? nullptr : &named.front(); }
    bool names_a_square() const { return on_grid && (on_grid->aim || on_grid->toward); }
};

struct Targets {
    Rank creatures;
    SmallVector<Id, 1> places;
    std::optional<int> distance;             ///< To the group aimed at, or to the furthest monster named.
    bool walled = false;                     ///< A conjured wall is in the way.
    const MonsterTemplate* shape = nullptr;  ///< What a polymorph is into.
    std::optional<Blast> blast;              ///< An area on a grid.
    std::vector<Tile> barrier;               ///< The squares that a wall would stand on.

    int count() const { return static_cast<int>(creatures.size() + places.size()); }
};

inline bool in_battle(const Game& game) { return game.encounter && game.encounter->battle; }

inline bool is_on_grid(const Game& game) { return game.encounter && on_grid(game); }

// On a grid (aiming_on_grid.cpp).

/// At the square that the request names; or else at its creature, or at the best of its group.
Checked<Targets> aim_blast(const Game& game, const Power& power, int level, const Request& request);
Checked<Targets> aim_wall(const Game& game, const Request& request);
/// Why the power cannot get from the user to this creature, who may be a friend.
Rejections check_line_to(const Game& game, const Power& power, int level, const Creature& user, const Creature& target);

/// `unknown` is the refusal for a name that is no target.
Checked<Targets> find_targets(const Game& game, const Power& power, int level, const Request& request, Why unknown);

/// Those whom an area catches when it is aimed at this group.
Targets area_targets(const Game& game, const Power& power, const Creature& user, const Group& group);

/// The power's range, if the targets are beyond it.
std::optional<int> range_exceeded(const Game& game, const Power& power, int level, const Targets& targets);

/// Why the user cannot see to aim at the other side, if they cannot: blindness, or a magical darkness.
Rejections check_sight(const Game& game, const Creature& user);
/// Whatever else the place or the moment has against the power.
Rejections check_setting(const Game& game, const Power& power, const Creature& user, const Targets& targets);

/// What a teleport calls the town.
inline const Id home_word = "town";
/// What an oracle can be asked: whether there is any of each near the party.
const std::vector<Id>& questions();
/// SRD, Polymorph Self and Polymorph Others.
inline int most_hit_dice_of_shape(const Power& power, const Creature& subject) {
    return subject.now.hit_dice * (power.aim == Aim::self ? 1 : 2);
}

/// The side that `door:north` and the like name.
std::optional<Direction> side_named(const Id& name);

Working working_of(Game& game, const Power& power, int level, const Creature& user, const Targets& targets);

}  // namespace tenfoot

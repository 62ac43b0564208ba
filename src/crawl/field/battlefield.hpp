#pragma once

#include "crawl/board/board.hpp"
#include "crawl/field/groups.hpp"
#include "tenfoot/core/attacks.hpp"

/// Who can reach, see and catch whom, on the range track or on the grid. Attacks, spells and abilities ask only these.
namespace tenfoot {

inline constexpr int feet_in_a_yard = 3;

/// The battlefield for the open encounter, on the party's cell or hex.
RangeTrack battlefield_here(const Game& game);

// Distance.

/// The grid's answers to the questions of the same names (on_grid.cpp). They are kept out of the flattened rules, and
/// after one that is `pure` the compiler need not read the game again.
namespace grid {
int feet_from_party(const Game& game, Base base);
[[gnu::cold, gnu::noinline, gnu::pure]] int feet_to(const Game& game, const Group& group);
[[gnu::cold, gnu::noinline, gnu::pure]] int feet_to(const Game& game, const Creature& creature);
[[gnu::cold, gnu::noinline, gnu::pure]] bool in_reach(const Game& game, const Group& group);
[[gnu::cold, gnu::noinline, gnu::pure]] bool in_reach(const Game& game, const Creature& creature);
[[gnu::cold, gnu::noinline, gnu::pure]] bool can_get_at(const Game& game, const Creature& attacker,
                                                        const Creature& victim, bool by_missile);
[[gnu::cold, gnu::noinline]] void move_group(Game& game, const Group& group, int feet);
[[gnu::cold, gnu::noinline]] Rank front_rank(const Game& game, const Group& group);
[[gnu::cold, gnu::noinline]] Rank visible_front_rank(const Game& game, const Creature& foe, int range_feet);
[[gnu::cold, gnu::noinline, gnu::pure]] const Creature* target_in(const Game& game, const Group& group,
                                                                  const Creature& member, Handle named);
/// What the squares give an attack. Both then turn to face each other, as far as they may.
[[gnu::cold, gnu::noinline]] void square_up(Game& game, const Creature& attacker, const Creature& victim,
                                            Attack& attack);
/// The first half of that, which changes nothing.
void add_position(const Game& game, const Creature& attacker, const Creature& victim, Attack& attack);
}  // namespace grid

/// Between two of opposite sides.
inline int feet_between(const Game& game, const Creature& one, const Creature& other) {
    return on_grid(game) ? range_between(game, one, other) : one.feet + other.feet;
}
/// From the party's line, or its nearest square.
inline int feet_to(const Game& game, const Group& group) {
    return on_grid(game) ? grid::feet_to(game, group) : first_of(game, group).feet;
}
inline bool in_reach(const Game& game, const Group& group) {
    return on_grid(game) ? grid::in_reach(game, group) : first_of(game, group).feet <= melee_feet;
}
/// The same gap, for one who is of the group or is fighting it. On a grid it is to the nearest enemy that it can see.
inline int feet_to(const Game& game, const Group& group, const Creature& one) {
    return on_grid(game) ? grid::feet_to(game, one) : first_of(game, group).feet;
}
inline bool in_reach(const Game& game, const Group& group, const Creature& one) {
    return on_grid(game) ? grid::in_reach(game, one) : first_of(game, group).feet <= melee_feet;
}
/// On the range track that has been settled by the time that a blow or a shot is made.
inline bool can_get_at(const Game& game, const Creature& attacker, const Creature& victim, bool by_missile) {
    return !on_grid(game) || grid::can_get_at(game, attacker, victim, by_missile);
}
/// How far a foe's shot or spell must carry. On the range track it is to the party's line.
inline int feet_of_shot(const Game& game, const Creature& foe, const Creature& victim) {
    return on_grid(game) ? range_between(game, foe, victim) : foe.feet;
}
/// How near anyone comes on the range track. A battle that is to be on a grid goes on to it from there.
inline int nearest_approach(const Game& game) {
    return game.rules.combat_mode == CombatMode::tactical ? open_grid_feet : melee_feet;
}
/// Whether anyone may move up the range track, and strike, in one round.
inline bool blows_follow_moves(const Game& game) {
    return game.rules.move_and_attack && game.rules.combat_mode == CombatMode::abstract;
}
/// SRD, Wilderness Adventuring: in the open a rate or a range is in yards, though an area is still in feet.
inline int on_this_ground(const Game& game, int feet) { return feet * game.encounter->field.scale; }
/// The other way round: a distance as a weapon's ranges count it.
inline int as_range(const Game& game, int feet) {
    const int scale = game.encounter->field.scale;
    return scale == 1 || feet <= melee_feet ? feet : std::max(melee_feet + 1, (feet + scale - 1) / scale);
}
/// How far a member must go to stand in the line with the group in reach.
inline int feet_to_close(const Game& game, const Creature& member, const Group& group) {
    return member.feet + std::max(0, first_of(game, group).feet - nearest_approach(game));
}
/// Of those that are present, or null.
const Group* nearest_group(const Game& game);
/// Puts a whole group so far from the party's line. Moving it tells the players too.
void place_group(Game& game, const Group& group, int feet);
void move_group(Game& game, const Group& group, int feet);

/// Feet that a member can move in a round of battle.
[[gnu::pure]] int encounter_rate(const Game& game, const Creature& member);
/// Moves a member alone, towards a group or away from all. The line goes with whoever is then foremost.
void advance(Game& game, Creature& member, const Group& group);
void fall_back(Game& game, Creature& member, int feet);
/// Draws the line back to the foremost member who can still stand in it.
void dress_line(Game& game);

/// Whether a conjured wall stands between the group and the party; and whether it also keeps the group out.
inline bool is_walled(const Group& group) { return group.memory.has_any({GroupMemory::walled, GroupMemory::shut_out}); }
bool is_barred(const Game& game, const Group& group);

// Ranks.

/// How many fight abreast.
inline int rank_width(const Game& game) { return game.encounter->field.abreast; }
/// The same for the party, which may choose fewer.
inline int party_width(const Game& game) { return game.encounter->field.columns; }
/// The members, the followers, or a foe's group. Followers press in among the foes, and so make a rank of their own.
inline Lineup<const Roster> band_of(const Game& game, const Creature& creature) {
    if (creature.is_member()) return game.party();
    return creature.in_party() ? game.followers() : monsters_of(game, group_of(game, creature));
}
/// The helpless are stepped over, and so are members who cannot or will not fight. Those who hang back leave a gap.
inline bool holds_a_place(const Creature& creature) {
    if (!creature.in_party()) return creature.able();
    return can_attack(creature) && creature.feet == 0 && creature.role != Role::animal &&
           !creature.now.marks.has_any({Mark::swallowed, Mark::captivated});
}
/// Whether fewer than a rank of those ahead of it in its band hold their places; on a grid, whether it has an enemy
/// beside it.
inline bool in_front_rank(const Game& game, const Creature& creature) {
    if (on_grid(game)) return grid::in_reach(game, creature);
    if (creature.in_party() && creature.feet > 0) return false;
    int places = creature.in_party() ? party_width(game) : rank_width(game);
    if (places == limits::number) return true;
    for (const Creature& other : band_of(game, creature)) {
        if (other.handle == creature.handle) return true;
        if (holds_a_place(other) && --places == 0) break;
    }
    return false;
}
/// Whether a member is in the front rank, with a foe in reach who could strike back.
bool is_in_melee(const Game& game, const Creature& member);
/// The followers who stand where blows are traded.
Rank followers_in_front(const Game& game);
/// Those of the party's side whom an area of so many ranks would cover. None of these has anyone who has been
/// swallowed.
Rank party_ranks(const Game& game, int ranks);
/// Those whom the group has, or would have, at close quarters.
Rank front_rank(const Game& game, const Group& group);
Rank every_rank(const Game& game);
constexpr int ranks_covered(int span_feet) { return (span_feet + 9) / 10; }

// Sight, and what is caught.

/// Whether anything could reach the one from the other, with no stone between.
inline bool is_exposed_to(const Game& game, const Creature& one, const Creature& other) {
    return !on_grid(game) || (is_on_field(game, one) && is_on_field(game, other) &&
                              has_line(ground_of(game), base_of(game, other), base_of(game, one)));
}
/// The party's front rank, without those whom this foe cannot see; or if that leaves nobody, the first of those behind.
/// On a grid they are the best marks within the range.
Rank visible_front_rank(const Game& game, const Creature& foe, int range_feet = limits::number);
/// The monster on which this member's attack would fall, or null. On a grid it is the one `named`, while that stands.
const Creature* target_in(const Game& game, const Group& group, const Creature& member, Handle named = Handle::nobody);
/// Those whom an area of this span catches when it is aimed at a group.
Rank footprint(const Game& game, const Group& group, int span_feet);

/// Whether it has the wit to flank, and to go for casters.
inline bool is_clever(const Creature& creature) { return !creature.kind || is_intelligent(*creature.kind); }
/// On a grid, what a member has declared for the open round; or null.
inline const TacticalDeclaration* declaration_of(const Game& game, const Creature& member) {
    const std::optional<GridRound>& round = board_of(game).round;
    return round ? first_where(round->declarations, [&](const auto& one) { return one.character_id == member.id; })
                 : nullptr;
}
/// Whether that is a spell, which they have yet to cast.
inline bool is_casting(const Game& game, const Creature& member) {
    const TacticalDeclaration* declared = declaration_of(game, member);
    return declared && declared->is_magic();
}

/// The same creatures, to be changed.
Creatures edit_all(Game& game, const Rank& rank);

}  // namespace tenfoot

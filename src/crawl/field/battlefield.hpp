#pragma once

#include "crawl/field/groups.hpp"
#include "tenfoot/core/attacks.hpp"

/// Who can reach, see and catch whom. Battle and magic ask only these, and know nothing of how places are kept.
namespace tenfoot {

/// Creatures that a check has found, in order.
using Rank = SmallVector<const Creature*, 16>;

inline constexpr int feet_in_a_yard = 3;

/// The battlefield for the open encounter, on the party's cell or hex.
RangeTrack battlefield_here(const Game& game);

// Distance.

/// Between two of opposite sides.
inline int feet_between(const Creature& one, const Creature& other) { return one.feet + other.feet; }
/// From the party's line.
inline int feet_to(const Game& game, const Group& group) { return first_of(game, group).feet; }
inline bool in_reach(const Game& game, const Group& group) { return feet_to(game, group) <= melee_feet; }
/// SRD, Wilderness Adventuring: in the open a rate or a range is in yards, though an area is still in feet.
inline int on_this_ground(const Game& game, int feet) { return feet * game.encounter->field.scale; }
/// The other way round: a distance as a weapon's ranges count it.
inline int as_range(const Game& game, int feet) {
    const int scale = game.encounter->field.scale;
    return scale == 1 || feet <= melee_feet ? feet : std::max(melee_feet + 1, (feet + scale - 1) / scale);
}
/// How far a member must go to stand in the line with the group in reach.
inline int feet_to_close(const Game& game, const Creature& member, const Group& group) {
    return member.feet + std::max(0, feet_to(game, group) - melee_feet);
}
/// Of those that are present, or null.
const Group* nearest_group(const Game& game);
/// Puts a whole group so far from the party's line. Moving it tells the players too.
void place_group(Game& game, const Group& group, int feet);
void move_group(Game& game, const Group& group, int feet);

/// Feet that a member can move in a round of battle.
int encounter_rate(const Game& game, const Creature& member);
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
/// Whether fewer than a rank of those ahead of it in its band hold their places.
inline bool in_front_rank(const Game& game, const Creature& creature) {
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
Rank front_rank(const Game& game);
Rank every_rank(const Game& game);
constexpr int ranks_covered(int span_feet) { return (span_feet + 9) / 10; }

// Sight, and what is caught.

inline bool can_see(const Creature& viewer, const Creature& other) {
    if (other.memory.has(Memory::hidden) && viewer.side != other.side) return false;
    return !other.has(Condition::invisible) || viewer.has(Mark::sees_invisible) ||
           viewer.this_round.has(Moment::senses_unseen);
}
/// The party's front rank, without those whom this foe cannot see; or if that leaves nobody, the first of those behind.
Rank visible_front_rank(const Game& game, const Creature& foe);
/// The monster on which this member's attack would fall, or null.
const Creature* target_in(const Game& game, const Group& group, const Creature& member);
/// Those whom an area of this span catches when it is aimed at a group.
Rank footprint(const Game& game, const Group& group, int span_feet);

/// The same creatures, to be changed.
Creatures edit_all(Game& game, const Rank& rank);

}  // namespace tenfoot

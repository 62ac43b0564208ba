#pragma once

#include "crawl/field/groups.hpp"

/// Who can reach, see and catch whom. Battle and magic ask only these, and know nothing of how places are kept.
namespace tenfoot {

/// Creatures that a check has found, in order.
using Rank = SmallVector<const Creature*, 16>;

/// The battlefield for an encounter on the party's cell.
RangeTrack battlefield_here(const Game& game);

// Distance.

/// Between two of opposite sides.
inline int feet_between(const Creature& one, const Creature& other) { return one.feet + other.feet; }
/// From the party's line.
inline int feet_to(const Game& game, const Group& group) { return first_of(game, group).feet; }
inline bool in_reach(const Game& game, const Group& group) { return feet_to(game, group) <= melee_feet; }
/// Puts a whole group so far from the party's line. Moving it tells the players too.
void place_group(Game& game, const Group& group, int feet);
void move_group(Game& game, const Group& group, int feet);

/// Whether a conjured wall stands between the group and the party; and whether it also keeps the group out.
inline bool is_walled(const Group& group) { return group.memory.has_any({GroupMemory::walled, GroupMemory::shut_out}); }
bool is_barred(const Game& game, const Group& group);

// Ranks.

/// How many fight abreast.
inline int rank_width(const Game& game) { return game.encounter->field.abreast; }
/// The party, or a foe's group.
inline Lineup<const Roster> band_of(const Game& game, const Creature& creature) {
    return creature.in_party() ? game.party() : monsters_of(game, group_of(game, creature));
}
/// Whether the creature is among the first rank of the living in its band.
inline bool in_front_rank(const Game& game, const Creature& creature) {
    int places = rank_width(game);
    if (places == limits::number) return true;
    for (const Creature& other : band_of(game, creature)) {
        if (other.handle == creature.handle) return true;
        if (other.living() && --places == 0) break;
    }
    return false;
}
/// The living members of the first so many ranks, but for any who have been swallowed.
Rank party_ranks(const Game& game, int ranks);
inline Rank every_rank(const Game& game) { return party_ranks(game, static_cast<int>(game.party().size())); }
constexpr int ranks_covered(int span_feet) { return (span_feet + 9) / 10; }

// Sight, and what is caught.

inline bool can_see(const Creature& viewer, const Creature& other) {
    return !other.has(Condition::invisible) || viewer.has(Mark::sees_invisible);
}
/// The party's front rank, without the invisible.
Rank visible_front_rank(const Game& game);
/// The monster on which this member's attack would fall, or null.
const Creature* target_in(const Game& game, const Group& group, const Creature& member);
/// Those whom an area of this span catches when it is aimed at a group.
Rank footprint(const Game& game, const Group& group, int span_feet);
/// What a companion's ring adds to this member's armour class.
int cover_of(const Game& game, const Creature& member);

/// The same creatures, to be changed.
Creatures edit_all(Game& game, const Rank& rank);

}  // namespace tenfoot

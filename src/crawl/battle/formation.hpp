#pragma once

#include "crawl/encounter/groups.hpp"
#include "tenfoot/crawl/surroundings.hpp"

/// Who stands where in a battle, and who can be reached.
namespace tenfoot {

/// Creatures that a check has found, in order.
using Rank = SmallVector<const Creature*, 16>;

/// How many fight abreast.
inline int formation_width(const Game& game) {
    return game.rules.formation_width_limit ? battle_width(game) : limits::number;
}

/// Whether the creature is among the first `width` of the living in `side`.
template <class Side>
bool is_abreast(const Side& side, const Creature& creature, int width) {
    if (width == limits::number) return true;
    for (const Creature& other : side) {
        if (&other == &creature) return true;
        if (other.living() && --width == 0) break;
    }
    return false;
}

inline bool in_front_rank(const Game& game, const Creature& member) {
    return is_abreast(game.party, member, formation_width(game));
}

inline bool can_see(const Creature& viewer, const Creature& other) {
    return !other.has(Condition::invisible) || viewer.has(Mark::sees_invisible);
}

/// The living members of the first so many ranks, but for any who have been swallowed.
Rank party_ranks(const Game& game, int ranks);
/// The front rank, without the invisible.
Rank visible_front_rank(const Game& game);

/// The monster on which this member's attack would fall, or null.
const Creature* target_in(const Game& game, const Group& group, const Creature& member);

/// Those whom an area of this span catches when it is aimed at a group.
Rank footprint(const Game& game, const Group& group, int span_feet);

constexpr int ranks_covered(int span_feet) { return (span_feet + 9) / 10; }

/// What a companion's ring adds to this member's armour class.
int cover_of(const Game& game, const Creature& member);

/// The same creatures, to be changed.
Creatures edit_all(Game& game, const Rank& rank);

}  // namespace tenfoot

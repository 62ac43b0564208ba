#pragma once

#include "tenfoot/core/rejection.hpp"
#include "tenfoot/crawl/surroundings.hpp"

/// What the rules of exploring offer to each other, and to encounters, battles and magic.
namespace tenfoot {

// The party (party.cpp).

bool anyone_living(const Game& game);
/// The first active member, or null.
const Creature* leader_of(const Game& game);
/// Someone must be able to lend a hand.
Rejections check_hands(const Game& game);
/// A member's movement rate in feet, with hunger and thirst.
int exploring_rate(const Game& game, const Creature& member);
/// That of the slowest member who walks, and is not carried; 0 if none does.
int party_rate(const Game& game);
/// Refuses with `move_cannot_move` if the party is overloaded, or someone who would walk is held.
Rejections check_mobility(const Game& game);

// Time (time.cpp).

/// Effects run, and then the party eats for each day that has ended. It counts towards no fatigue or wandering check.
void pass_rounds(Game& game, Rounds rounds);

/// Those who have a floating disc now. Whatever may end one passes them afterwards to `unload_lost_discs`, which leaves
/// on the floor what they can no longer carry.
using DiscBearers = SmallVector<Id, 2>;
DiscBearers disc_bearers(const Game& game);
void unload_lost_discs(Game& game, const DiscBearers& bearers);

enum class Pace : std::uint8_t {
    working,     ///< It tires the party, and wanderers may come.
    resting,     ///< Wanderers may come.
    uneventful,  ///< Only the clock moves, as on a journey.
};
/// Passes turns, each up to the next boundary, and returns how many passed. An encounter or a wipe ends them early.
std::int64_t pass_turns(Game& game, std::int64_t turns, Pace pace = Pace::working);
/// A task that takes a turn: the part-turn of walking is forgotten, and a turn passes.
void spend_turn(Game& game);

/// Counts a member as fed or watered today, and lifts what going without had brought (provisions.cpp).
void nourish(Game& game, Creature& member, Provision provision);

// Light and sight (sight.cpp).

bool is_lit(const Game& game);
/// Whether the member has infravision, and no continual darkness defeats it.
bool sees_in_dark(const Game& game, const Creature& member);
/// Refuses with `action_requires_light` unless the party is lit.
Rejections check_light(const Game& game, const Creature& member);
/// The cells that the party's light reaches, by column and then row. None in the dark or in town.
SmallVector<Cell, 96> lit_cells(const Game& game);
/// Adds what the party now sees to its map. It follows every accepted command, and is free if nothing has changed.
void look_around(Game& game);
/// Puts a cell of this level on the map, with its doors as they now stand.
void map_cell(Game& game, Cell cell);

// Doors and walls (doors.cpp, openings.cpp).

void discover_door(Game& game, const Door& door);
/// Whether a spell could open this door of the party's cell: it is shut, and its gate does not refuse.
Rejections check_knock(const Game& game, Direction side);
/// Opens it, whatever locks, jams or bars it, and tests its traps.
void knock(Game& game, Direction side);
/// Whether this side of the party's cell is a wall with somewhere to stand behind it.
bool can_breach(const Game& game, Direction side);
/// Makes it an open edge, and returns the target for an effect marked `opening`. The hole closes once that has ended,
/// unless it is the party's only way out.
Id breach(Game& game, Direction side);

// Searching and traps (searching.cpp).

/// Reveals all of one kind that this cell hides, and reports the search. It takes no time.
void reveal_here(Game& game, const Creature& searcher, Sought kind);

// Goods on the floor (piles.cpp).

/// Whether the party is putting down its own goods, which earn no XP when they are taken up again.
enum class Owner : std::uint8_t { party, nobody };
/// Adds goods to the pile on the party's cell.
void add_to_pile(Game& game, Goods goods, Owner owner);
/// Rolls the hoard of the area's keyed encounter as a guarded cache, if it has one and that has not been done.
void roll_lair_hoard(Game& game, const Area& area);

// Experience (town/awards.cpp).

/// Divides a pool among the living.
void share_xp(Game& game, Xp pool);
/// For monsters defeated: shared now, or kept for the return to town, as the rules have it.
void earn_monster_xp(Game& game, Xp xp);

}  // namespace tenfoot

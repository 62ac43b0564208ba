#pragma once

#include "crawl/board/geometry.hpp"
#include "tenfoot/detail/crawl/game.hpp"

/// The grid: its ground, who stands where, and who sees whom. It knows nothing of turns or of blows.
namespace tenfoot {

/// Creatures that a check has found, in order.
using Rank = SmallVector<const Creature*, 16>;

/// Further than anything reaches.
inline constexpr int out_of_all_reach = limits::number + 1;
/// In the open, a fight comes on to the grid at this distance.
inline constexpr int open_grid_feet = 120;
inline constexpr int open_ground_width = 37, open_ground_height = 25;

/// There must be an encounter.
inline bool on_grid(const Game& game) { return __builtin_expect(game.encounter->on_grid, false); }
inline const Board& board_of(const Game& game) { return *game.encounter->board; }
inline const Ground& ground_of(const Game& game) { return board_of(game).ground; }
inline Board& edit_board(Game& game) { return game.encounter->board.edit(); }

// The ground (ground.cpp).

/// Adds to the field the cells that can be reached from this one: whole rooms, and so far along corridors.
void flood_field(Game& game, Cell from);
/// Works out the ground from the board's plan and the doors, keeping what has been seen.
void lay_ground(Game& game);
/// Floods on through any door that has been opened, and lays the ground again if any has changed.
void heed_doors(Game& game);
/// Whether the squares of a base are all floor, with no wall among them.
bool fits(const Ground& ground, Base base);
/// Those of the place that an effect lies on, if it is on the field.
std::optional<Base> squares_of_place(const Game& game, const Id& ref);
/// The door in this side of a square, if the party knows of it; or null.
const Door* door_at(const Game& game, TileEdge edge);

// Who stands where (miniatures.cpp).

/// One that has only just come is waiting.
inline const Miniature& miniature_of(const Game& game, const Creature& creature) {
    static const Miniature unplaced;
    const std::vector<Miniature>& all = board_of(game).miniatures;
    const auto place = static_cast<std::size_t>(creature.handle);
    return place < all.size() && all[place].id == creature.id ? all[place] : unplaced;
}
Miniature& edit_miniature(Game& game, const Creature& creature);
inline Base base_of(const Miniature& miniature) { return {miniature.at, miniature.size}; }
inline Base base_of(const Game& game, const Creature& creature) { return base_of(miniature_of(game, creature)); }
inline bool is_on_field(const Game& game, const Creature& creature) {
    return miniature_of(game, creature).is_on_field();
}
/// Whoever is alive there, or null.
inline const Creature* occupant_at(const Game& game, int place) {
    const Handle handle = board_of(game).occupants[static_cast<std::size_t>(place)];
    return handle != Handle::nobody && game[handle].living() ? &game[handle] : nullptr;
}
/// Whether the creature could stand there, its own squares counting as empty.
bool is_room_for(const Game& game, const Creature& creature, Base base);
void set_down(Game& game, const Creature& creature, Tile at);
void lift(Game& game, const Creature& creature, Station station);
/// Puts it on the free square nearest to this one, and tells of it. It waits if there is none.
void set_down_near(Game& game, const Creature& creature, Tile near);
void report_placed(const Game& game, const Creature& creature, bool entered);
/// Has the board agree with whatever has befallen those on it, their lights and the doors.
void tidy_board(Game& game);
/// Sets each foe's `feet`, for the rules that know only how far off it is.
void measure_gaps(Game& game);

template <class Visit>
void for_each_on_field(const Game& game, Side side, Visit visit) {
    const auto among = [&](const Lineup<const Roster> band) {
        for (const Creature& one : band) {
            if (one.living() && is_on_field(game, one)) visit(one);
        }
    };
    if (side == Side::monsters) return among(game.foes());
    among(game.party());
    among(game.followers());
}
constexpr Side other_side(Side side) { return side == Side::party ? Side::monsters : Side::party; }

// Taking the field (deployment.cpp).

/// Lays out the field for the open battle, and puts both sides on it.
void deploy(Game& game);
/// Those who wait come on by their side's anchor, as far as there is room.
void bring_on_the_waiting(Game& game);

// Reach and sight (sight.cpp).

inline bool can_see(const Creature& viewer, const Creature& other) {
    if (other.memory.has(Memory::hidden) && viewer.side != other.side) return false;
    return !other.has(Condition::invisible) || viewer.has(Mark::sees_invisible) ||
           viewer.this_round.has(Moment::senses_unseen);
}
/// Whether the exact line between their middles is clear. `from` must be on the ground.
bool has_line(const Ground& ground, Tile from, Tile to);
bool has_line(const Ground& ground, Base from, Base to);
/// The last square of that line that it gets to.
Tile end_of_line(const Ground& ground, Tile from, Tile to);
/// Whether they are neighbours, with no wall or corner between.
bool are_adjacent(const Ground& ground, Base one, Base other);
bool are_adjacent(const Game& game, const Creature& one, const Creature& other);
/// Neighbours are at five feet, and nobody else is.
[[gnu::noinline, gnu::pure]] int range_between(const Game& game, const Creature& one, const Creature& other);
bool is_lit(const Game& game, Tile tile);
/// Whether the viewer would see what stood there, by light, by infravision, or by being beside it.
bool has_sight_of(const Game& game, const Creature& viewer, Base base);
bool perceives(const Game& game, const Creature& viewer, const Creature& other);
/// Whether any of the party would see this foe, if it stood there.
bool is_spotted_at(const Game& game, const Creature& foe, Base base);
/// Whether the players know where it is.
bool is_spotted(const Game& game, const Creature& creature);
/// Those of the other side who are neither dead nor stone, nor inside anything.
Rank enemies_beside(const Game& game, const Creature& creature);
/// Those of them that it perceives, nearest first.
Rank enemies_in_sight(const Game& game, const Creature& viewer);
/// Whether it ends the move of an enemy who steps beside it.
inline bool holds_ground(const Creature& creature) {
    return creature.able() && !creature.frightened() && creature.role != Role::animal;
}
/// Those beside it who do, and that it can see.
Rank engaged_with(const Game& game, const Creature& creature);
/// SRD, Combat: what is taken off a shot, for those in the way and for the target's square.
int cover_against(const Game& game, const Creature& shooter, const Creature& target);
/// Whether the one is on a square behind the other.
bool is_behind(const Miniature& victim, Base attacker);
void find_lamps(Game& game);
/// Adds what the member can see to what the party has seen.
void look_about(Game& game, const Creature& member);
void look_about(Game& game);

}  // namespace tenfoot

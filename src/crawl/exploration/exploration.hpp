#pragma once

#include "crawl/encounter/encounter.hpp"

/// The rules of exploring that may lead to an encounter.
namespace tenfoot {

// Turns (time.cpp, wandering.cpp).

enum class Pace : std::uint8_t {
    working,     ///< It tires the party, and wanderers may come.
    resting,     ///< Wanderers may come.
    abed,        ///< The same, for a whole day.
    uneventful,  ///< Only the clock moves.
    travelling,  ///< The same, on the road.
};
/// Passes turns, each up to the next boundary, and returns how many passed. An encounter or a wipe ends them early.
std::int64_t pass_turns(Game& game, std::int64_t turns, Pace pace = Pace::working);
/// A task that takes a turn: the part-turn of walking is forgotten, and a turn passes.
void spend_turn(Game& game);
/// A task that takes a round, in which any monsters have their say.
void spend_round(Game& game);
/// The open air ends the fatigue of a dungeon.
void recover_from_delving(Game& game);
/// Makes the level's check. True if an encounter opened.
bool check_for_wanderers(Game& game, Pace pace);

// Arriving (arrival.cpp).

/// Moves the party, with all that follows: doors swing shut, traps are tested and monsters are met. It costs no time.
void arrive(Game& game, const Arrival& arrival);
/// Takes a party that has fled back to where it came from, if the way is still open.
void run_back(Game& game);
/// Whether the party is in a room with every way out closed (wandering.cpp).
bool is_shut_in(const Game& game);

// Secret rolls and traps (searching.cpp, traps.cpp).

/// A live trap may spring, unless it is a room trap that has been found. True if it moved the party.
bool test_trap(Game& game, const Site& site, Creature& victim);
/// True if it moved the party.
bool spring_trap(Game& game, const Site& site, Creature& victim);
struct TrapOutcome {
    bool all_saved = false;
    bool slid = false;  ///< It moved the party.
};
/// Does it to each in turn.
TrapOutcome suffer_trap_effect(Game& game, const TrapEffect& effect, const Creatures& victims);
void lift_modifier(Game& game, const Id& member, const Id& modifier_id);
/// Reveals all of one kind that this cell hides, and reports the search. It takes no time.
void reveal_here(Game& game, const Creature& searcher, Sought kind);

// Doors (doors.cpp).

Rejections check_opening(const Game& game, Threshold at);
/// A trap on it catches the `opener`, or else the leader.
void open_door(Game& game, Threshold at, const Creature* opener = nullptr);
Rejections check_closing(const Game& game, Threshold at);
void close_door(Game& game, Threshold at);

// Magic (doors.cpp, delving_deeds.cpp).

/// Opens this door of the party's cell, whatever locks, jams or bars it, and tests its traps.
void knock(Game& game, Direction side);
/// Does what a power does to doors and walls, or takes a turn over. True if anything came of it.
bool do_delving_deed(Game& game, const Working& working, const Creatures& affected);

}  // namespace tenfoot

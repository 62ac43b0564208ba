#pragma once

#include "crawl/battle/round.hpp"
#include "crawl/board/walk.hpp"

/// A battle on the grid: its rounds, its moves and its ends. What is done from a square is the same as on the track.
namespace tenfoot {

// The round (grid_round.cpp).

/// Deploys both sides, unless they are in the open and still too far apart.
[[gnu::cold]] void come_on_to_the_grid(Game& game);
/// Takes the declarations, rolls initiative, and plays on.
[[gnu::cold]] void open_grid_round(Game& game, std::vector<TacticalDeclaration> declarations,
                                   bool monsters_free = false);
/// Takes the turns that need no player, until one does or the round is over.
[[gnu::cold]] void play_on(Game& game);
/// What attacks and abilities need to know of the open round.
Round round_on_grid(const Game& game);
/// The turn that is being taken, or null between rounds.
inline const GridTurn* present_turn(const Game& game) {
    const std::optional<GridRound>& round = board_of(game).round;
    return round && !round->turns.empty() ? &round->turns.front() : nullptr;
}
/// Whether the party's turn goes through the book's phases.
inline bool has_phases(const Game& game) {
    return !game.rules.individual_initiative && game.rules.tactical_side_turns == SideTurns::phases;
}
/// Whether the round waits for the players to say what this one does, when its turn comes.
bool awaits_players(const Game& game, const Creature& creature);
/// Whether it is still to have a turn for a slow weapon.
bool strikes_late(const Game& game, const Creature& member);
/// One of the party's side carries out a checked order, and is finished for the round.
void act_on_grid(Game& game, const Order& order);
/// It is finished with the present turn, or with the whole round.
enum class Finished : bool { turn, round };
void finish(Game& game, const Creature& member, Finished how_far);

// Moving (strides.cpp).

struct Move {
    std::vector<Tile> path;        ///< From the mover's own square.
    std::optional<TileEdge> exit;  ///< Beside the last.
};

constexpr int points_at_rate(int encounter_feet) {
    return encounter_feet == 0 ? 0 : std::max(straight_cost, points_for(encounter_feet));
}
int points_left(const Game& game, const Creature& mover);
/// The afraid, the broken and deserters.
bool can_only_run(const Game& game, const Creature& creature);
/// Why it cannot move at all, whoever's turn it is.
Rejections check_footing(const Game& game, const Creature& mover);
/// The mover's way of walking, with what lies within so many points of it. One of the party's side goes by what the
/// party knows, unless it is the `truth` that is asked for.
enum class Knowing : bool { what_is_seen, truth };
Walk walk_of(const Game& game, const Creature& mover, int points, Knowing knowing = Knowing::what_is_seen);
/// Whether a move could end there, as far as the mover's side knows.
bool can_stop_at(const Game& game, const Creature& mover, const Walk& walk, Tile at);
/// The edges by which it could leave the field from there. A monster also goes by any door that it can open.
SmallVector<TileEdge, 2> exits_from(const Game& game, const Creature& mover, Tile at);
/// The same, once it has walked there, for so many points.
bool can_leave_from(const Game& game, const Creature& mover, const Walk& walk, int place, int cost);
/// The mover must have their footing.
Checked<Move> check_move(const Game& game, const Creature& mover, const MoveCombatant& command);
/// False if anything came of it but the move itself.
bool make_move(Game& game, const Round& round, Creature& mover, const Move& move);

// Choosing where to go (manoeuvres.cpp). A move of no steps and no exit means that it stays.

inline bool stays(const Move& move) { return move.path.size() < 2 && !move.exit; }
/// To the best square beside one of these that it can reach this round, or else towards the nearest of them. Nothing
/// if there is no way to any.
std::optional<Move> close_in(const Game& game, const Creature& mover, const Rank& prey);
/// To where it can shoot so far at the nearest of them, and not too near. Nothing if it can reach no such square.
std::optional<Move> keep_off(const Game& game, const Creature& mover, const Rank& prey, int range_feet);
/// Out of the field, or towards the nearest way out. Nothing if there is none.
std::optional<Move> make_for_an_exit(const Game& game, const Creature& mover);
/// Towards the nearest of these places. Nothing if there is no way to any.
std::optional<Move> head_for(const Game& game, const Creature& mover, std::span<const int> goals);
/// Of the foes whose squares the party knows, those whom the member could reach, or else the nearest. They are those
/// who can still fight, if there are any.
Rank spotted_prey(const Game& game, const Creature& member);
/// One of the party's side closes in on those, or else goes to look for them.
Move seek_battle(const Game& game, const Creature& member);

// The monsters' turn (grid_foes.cpp).

/// The group's monsters move, and then have these orders.
[[gnu::cold]] void manoeuvre(Game& game, const Round& round, int group_place, Orders& orders);
[[gnu::cold]] void run_for_the_exits(Game& game, int group_place);
void take_foes_turn(Game& game, const GridTurn& turn);
FoeOrder to_keep(const Game& game, const Order& order);

// The end (grid_endings.cpp).

/// The winners stand on their leader's cell.
[[gnu::cold]] void gather_on_the_leader(Game& game);
/// Whether a member whom the players command has left the field.
bool is_fleeing(const Game& game);
/// True if a member has left and nobody can follow, and so the party has fled.
[[gnu::cold]] bool ends_in_flight(Game& game);
/// True if nobody is left to stand up to them, or nobody has attacked for too long.
bool ends_for_want_of_a_fight(Game& game);

}  // namespace tenfoot

#pragma once

#include "habits/lore.hpp"
#include "tenfoot/detail/habits/player.hpp"

/// Playing a round on the grid. Its `plan` is the same as on the range track: magic, waking and flight are done as it
/// says, and everyone else goes where they can strike or shoot.
namespace tenfoot {

/// What has to be said before initiative, for the plan to be followed.
DeclareTacticalRound declarations_for(const PlayerView& view, const ResolveBattleRound& plan);
/// Declares the round, unless it is open already, and plays it to its end.
void play_grid_round(Player& player, const ResolveBattleRound& plan);
/// Plays these members' turns, and ends them.
void play_grid_turns(Player& player, const ResolveBattleRound& plan, const MemberIds& members);

}  // namespace tenfoot

#pragma once

#include "crawl/battle/grid.hpp"

/// The players' commands on the grid.
namespace tenfoot {

/// One of the party's side whom the players may command, and whose turn it is (turns.cpp).
Checked<const Creature*> check_turn(const Game& game, const Id& id);
/// Whether the party's turn has not gone past this phase.
Rejections check_phase(const Game& game, const Creature& member, Phase phase);
/// Why one whose turn it is cannot move.
Rejections check_setting_out(const Game& game, const Creature& mover);

/// Why one member could not declare this, whatever the others do (declaring.cpp).
Rejections check_tactical_declaration(const Game& game, const TacticalDeclaration& declared);

/// Nothing if it is neither a blow nor magic, and so can be done at any time (acting.cpp).
std::optional<Phase> phase_for(const Game& game, const Order& order);

/// After any command in a battle that is, or is to be, on a grid. True if the battle is over (turns.cpp).
[[gnu::cold]] bool settle_on_grid(Game& game);

}  // namespace tenfoot

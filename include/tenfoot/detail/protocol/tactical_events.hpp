#pragma once

#include "tenfoot/detail/core/event.hpp"
#include "tenfoot/detail/protocol/tiles.hpp"

/// What the crawl reports of a battle on a grid. Of a foe, the players are told only what they see.
namespace tenfoot {

struct BattlefieldSetEvent {
    TF_EVENT(BattlefieldSetEvent, "battlefield_set", player, "The battle has a grid.");
    TF_CODES("tactical.field", derived, open, supplied);
};

struct TacticalRoundEvent {
    TF_EVENT(TacticalRoundEvent, "tactical_round", player, "A round on the grid began or ended.");
    TF_CODES("tactical.round", opened, ended, abandoned);
    TF_FIELD(int, round, "Counted from 1.");
};

struct TacticalTurnEvent {
    TF_EVENT(TacticalTurnEvent, "tactical_turn", player, "The turn of someone on the party's side.");
    TF_CODES("tactical.turn", started, ended, delayed);
    TF_FIELD(Id, combatant_id, "Whose.");
};

struct DeclarationDroppedEvent {
    TF_EVENT(DeclarationDroppedEvent, "declaration_dropped", player, "Someone who can only run kept their spell.");
    TF_CODE("tactical.declaration", dropped);
    TF_FIELD(Id, character_id, "The member.");
};

struct CombatantPlacedEvent {
    TF_EVENT(CombatantPlacedEvent, "combatant_placed", player, "Someone came to be on a square, without walking.");
    TF_CODES("tactical.combatant", placed, entered, taken_back);
    TF_FIELD(Id, combatant_id, "Who.");
    TF_FIELD(Tile, square, "Where; of four, the north-west one.");
    TF_FIELD(Facing, facing, "Which way they face.");
};

struct CombatantMovedEvent {
    TF_EVENT(CombatantMovedEvent, "combatant_moved", player, "Someone moved.");
    TF_CODE("tactical.combatant", moved);
    TF_FIELD(Id, combatant_id, "Who.");
    TF_FIELD(std::vector<Tile>, path, "The squares, from the first.");
    TF_FIELD(int, feet, "How far that is.");
};

TF_ENUM(Obstacle, not_a_step, wall, creature, cannot_stop, ends_move, nearer, no_room);

struct CombatantBlockedEvent {
    TF_EVENT(CombatantBlockedEvent, "combatant_blocked", player, "A move ended at something unseen.");
    TF_CODE("tactical.combatant", blocked);
    TF_FIELD(Id, combatant_id, "Who.");
    TF_FIELD(Tile, square, "Where they could not go.");
    TF_FIELD(Obstacle, problem, "Why not.");
};

struct CombatantFacedEvent {
    TF_EVENT(CombatantFacedEvent, "combatant_faced", player, "Someone turned to a foe.");
    TF_CODE("tactical.combatant", faced);
    TF_FIELD(Id, combatant_id, "Who.");
    TF_FIELD(Facing, facing, "Which way.");
};

struct CombatantLeftEvent {
    TF_EVENT(CombatantLeftEvent, "combatant_left", player, "Someone left the field.");
    TF_CODE("tactical.combatant", left);
    TF_FIELD(Id, combatant_id, "Who.");
    TF_FIELD(Text, exit, "The edge that they left by.");
};

}  // namespace tenfoot

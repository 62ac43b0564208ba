#pragma once

#include "tenfoot/detail/protocol/encounter_commands.hpp"
#include "tenfoot/detail/protocol/tiles.hpp"

/// Commands for a battle on a grid.
namespace tenfoot {

TF_ENUM(Disengagement, fighting_withdrawal, retreat);

struct TacticalDeclaration {
    TF_RECORD(TacticalDeclaration, "What one member must say before initiative is rolled. Targets are chosen later.");
    TF_FIELD(Id, character_id, "The member.");
    TF_SPARSE(std::optional<Disengagement>, move, "How they will leave melee.");
    TF_SPARSE(std::optional<Id>, weapon_id, "A slow weapon, which strikes last; or the one that they brace.");
    TF_SPARSE(std::optional<Id>, spell_id, "A spell, from memory or from the scroll. They do not move.");
    TF_SPARSE(bool, reversed, "In its reversed form.") = false;
    TF_SPARSE(std::optional<Id>, item_id, "A scroll.");
    TF_SPARSE(std::optional<GazeDefense>, gaze_defense,
              "They look away from a petrifying gaze and attack at -4, or use a mirror and attack at -1.");
    TF_SPARSE(bool, brace, "They stand, and strike for double at the first foe to come beside them.") = false;

    bool is_magic() const { return spell_id || item_id; }
    friend bool operator==(const TacticalDeclaration&, const TacticalDeclaration&) = default;
};

struct DeclareTacticalRound {
    TF_COMMAND(DeclareTacticalRound, "declare_tactical_round", player, modes::tactical,
               "Opens a round on the grid, and rolls initiative. Monsters that win it take their turn.");
    TF_DEFAULTED(std::vector<TacticalDeclaration>, declarations, "Only for those who need one.");
};

struct MoveCombatant {
    TF_COMMAND(MoveCombatant, "move_combatant", player, modes::tactical,
               "Moves one member. They stop short at anything that the party had not seen.");
    TF_FIELD(Id, character_id, "A member, or an ally who obeys.");
    TF_FIELD(std::vector<Tile>, path, "Each square, from their own.", .min = -Tile::farthest, .max = Tile::farthest,
             .min_size = 1);
    TF_SPARSE(std::optional<Text>, exit, "An edge of the last square, by which they leave the field.");
};

struct TakeBackMove {
    TF_COMMAND(TakeBackMove, "take_back_move", player, modes::tactical,
               "Undoes the last move on the grid, if nothing has happened since.");
};

// clang-format off
TF_ENUM(TacticalDeed, attack, hide, hold, open_door, close_door, cast, turn_undead, use_item, give_item, wake, ready_item);
// clang-format on

struct TacticalAction {
    TF_RECORD(TacticalAction, "The one thing that a member does in a round, besides moving.");
    TF_FIELD(Id, character_id, "A member, or an ally who obeys.");
    TF_FIELD(TacticalDeed, action, "What they do.") = TacticalDeed::hold;
    TF_SPARSE(std::vector<Id>, targets, "Creatures. A group stands for its nearest, or for the best aim at it.");
    TF_SPARSE(std::optional<Id>, weapon_id, "A wielded weapon; without it, the first that can be used.");
    TF_SPARSE(std::optional<Id>, ammunition_id, "Silver or enchanted ammunition to shoot.");
    TF_SPARSE(bool, back_stab, "A thief strikes by surprise, from hiding, or from behind a busy foe.") = false;
    TF_SPARSE(bool, subdue, "The blow is meant to make an intelligent foe surrender.") = false;
    TF_SPARSE(std::optional<Direction>, door_side, "The side of their square that the door is on.");
    TF_SPARSE(std::optional<Id>, spell_id, "The spell that was declared.");
    TF_SPARSE(std::optional<Text>, spell_mode, "The spell's mode, or the item's power.");
    TF_SPARSE(bool, reversed, "Casts the reversed form.") = false;
    TF_SPARSE(std::optional<Id>, item_id, "What is thrown, used, brandished, given or readied.");
    TF_SPARSE(std::optional<Tile>, aim, "The middle of an area or a wall, or the start of a line.",
              .min = -Tile::farthest, .max = Tile::farthest);
    TF_SPARSE(std::optional<Tile>, toward, "Where a line or a cone points. By default, away from the user.",
              .min = -Tile::farthest, .max = Tile::farthest);
};

struct TakeTacticalAction {
    TF_COMMAND(TakeTacticalAction, "take_tactical_action", player, modes::tactical,
               "One member acts, which ends their turn.");
    TF_FIELD(TacticalAction, action, "What they do.");
};

struct EndTacticalTurn {
    TF_COMMAND(EndTacticalTurn, "end_tactical_turn", player, modes::tactical, "Ends a turn with nothing more done.");
    TF_SPARSE(std::optional<Id>, character_id, "One member; without it, all whose turn it is.");
    TF_SPARSE(bool, delay, "Under individual initiative, they take it at the end of the round.") = false;
};

struct SetBattlefield {
    TF_COMMAND(SetBattlefield, "set_battlefield", referee, modes::encounter | modes::tactical,
               "Gives the encounter a field of the referee's own, before its first round on a grid.");
    TF_FIELD(Battlefield, battlefield, "The field.");
    TF_FIELD(Tile, party_anchor, "The party forms up from here.", .min = -Tile::farthest, .max = Tile::farthest);
    TF_FIELD(Tile, monster_anchor, "And the monsters from here.", .min = -Tile::farthest, .max = Tile::farthest);

    void validate(Faults& faults) const;
};

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/crawl/game.hpp"

/// What could be done on the grid, and what would come of it. Nothing here rolls a die, or tells of the unseen.
namespace tenfoot {

struct DeclarationPreview {
    TF_RECORD(DeclarationPreview, "What could be declared for the coming round.");
    TF_FIELD(std::vector<TacticalDeclaration>, declarations, "Each is legal. A member may have one, or none.");
};

struct MovePreview {
    TF_RECORD(MovePreview, "A square in reach, and the cheapest way there.");
    TF_FIELD(Tile, square, "Where it ends.");
    TF_FIELD(int, cost, "Points of movement.") = 0;
    TF_FIELD(std::vector<Tile>, path, "For move_combatant.");
    TF_SPARSE(std::optional<Text>, exit, "The edge by which it goes on off the field.");
};

struct ActionPreview {
    TF_RECORD(ActionPreview, "Something that would be accepted.");
    TF_FIELD(TacticalAction, action, "For take_tactical_action.");
    TF_SPARSE(std::optional<Phase>, phase, "The phase that it belongs to, unless it can be done in any.");
    TF_SPARSE(std::optional<int>, needs,
              "What the d20 must show, from what the players know; 1 if it cannot miss. Absent if they do not know "
              "the armour class.");
    TF_SPARSE(int, feet, "To the target of an attack.") = 0;
    TF_SPARSE(int, cover, "What is taken off a shot.") = 0;
    TF_SPARSE(bool, aimed, "It covers an area, which can be given an aim.") = false;
};

struct TurnPreview {
    TF_RECORD(TurnPreview, "All that one member could do now.");
    TF_FIELD(Id, character_id, "The member.");
    TF_FIELD(int, points, "Of movement that they could still use.") = 0;
    TF_FIELD(std::vector<MovePreview>, moves, "Cheapest first.");
    TF_FIELD(std::vector<MovePreview>, exits, "The ways off the field.");
    TF_FIELD(std::vector<ActionPreview>, attacks, "Blows, shots and flasks, at each foe.");
    TF_FIELD(std::vector<ActionPreview>, doors, "Opening and shutting them.");
    TF_FIELD(std::vector<ActionPreview>, magic, "Spells, items and turning.");
    TF_FIELD(std::vector<ActionPreview>, others, "The rest.");
};

struct AreaPreview {
    TF_RECORD(AreaPreview, "Where a spell or an item would fall.");
    TF_FIELD(std::optional<Tile>, aim, "Null unless it covers an area.");
    TF_FIELD(std::vector<Tile>, squares, "Those that have been seen.");
    TF_FIELD(std::vector<Id>, caught, "Those whom the party can see, its own included.");
};

/// Each is refused outside a battle on a grid, and as the command itself would be.
Checked<DeclarationPreview> preview_tactical_declaration(const Game& game);
Checked<TurnPreview> preview_tactical_turn(const Game& game, const Id& member);
/// It need not be the user's turn, so that a spell can be weighed before it is declared.
Checked<AreaPreview> preview_tactical_area(const Game& game, const TacticalAction& action);

}  // namespace tenfoot

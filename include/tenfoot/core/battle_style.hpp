#pragma once

#include "tenfoot/detail/core/ruleset.hpp"

namespace tenfoot {

/// The ways to fight that a player is offered, each of which is a setting of two rules. On the `grid` each member takes
/// a whole turn; with `phases` the party moves, shoots, casts and strikes in the book's order.
TF_ENUM(BattleStyle, ranks, grid, phases);

inline Ruleset with_battle(Ruleset rules, BattleStyle style) {
    rules.combat_mode = style == BattleStyle::ranks ? CombatMode::abstract : CombatMode::tactical;
    if (style != BattleStyle::ranks)
        rules.tactical_side_turns = style == BattleStyle::grid ? SideTurns::combatants : SideTurns::phases;
    return rules;
}

inline BattleStyle battle_style_of(const Ruleset& rules) {
    if (rules.combat_mode == CombatMode::abstract) return BattleStyle::ranks;
    return rules.tactical_side_turns == SideTurns::phases ? BattleStyle::phases : BattleStyle::grid;
}

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/wire/fields.hpp"

namespace tenfoot {

TF_ENUM(Encumbrance, none, basic, detailed);
TF_ENUM(XpAwardTiming, on_return, immediate);

TF_ENUM(CompanionControl, referee, player);
TF_ENUM(Attendance, present, absent);
enum class ScoreMethod : std::uint8_t { three_dice, best_three_of_four };
constexpr EnumSpelling spelling(ScoreMethod) { return {"ScoreMethod", "3d6, 4d6_drop_lowest"}; }

TF_ENUM(WinningTown, home, any);
TF_ENUM(CombatMode, abstract, tactical);
TF_ENUM(SideTurns, phases, combatants);

struct Ruleset {
    TF_RECORD(Ruleset, "The optional rules and adaptations in force. They are fixed for a game.");
    TF_DEFAULTED(bool, hp_reroll_at_first_level, "Reroll a first Hit Die that shows 1 or 2.") = false;
    TF_SPARSE(bool, max_hp_at_first_level, "A first Hit Die counts as its highest face.") = false;
    TF_SPARSE(ScoreMethod, ability_score_method, "How a new character's scores are rolled.") = ScoreMethod::three_dice;
    TF_DEFAULTED(Encumbrance, encumbrance, "How loads slow the party.") = Encumbrance::basic;
    TF_DEFAULTED(bool, variable_weapon_damage, "Off, every weapon deals 1d6.") = true;
    TF_DEFAULTED(bool, individual_initiative, "Each member and group rolls, not each side.") = false;
    TF_DEFAULTED(bool, thac0_arithmetic, "Subtract from THAC0, without the matrix's bounds of 2 and 20.") = false;
    TF_DEFAULTED(bool, weapon_reload, "A crossbow shoots every other round.") = false;
    TF_DEFAULTED(bool, hd5_counts_as_magical, "Monsters of 5 Hit Dice hurt what only magic can.") = false;
    TF_DEFAULTED(bool, magic_item_death_save, "Magic items may outlast the blast that kills their owner.") = true;
    TF_DEFAULTED(XpAwardTiming, xp_award_timing, "When XP is paid.") = XpAwardTiming::on_return;
    TF_DEFAULTED(bool, deprivation_penalties, "Hunger and thirst weaken, slow and then wound.") = false;
    TF_DEFAULTED(bool, aoe_friendly_fire, "An area over a melee catches the party's front rank.") = true;
    TF_DEFAULTED(bool, formation_width_limit, "The space limits how many fight abreast.") = true;
    TF_SPARSE(bool, failed_trap_removal_springs, "Off, a trap that a thief fails to remove stays as it is.") = true;
    TF_SPARSE(bool, back_stab_needs_both_skills, "Off, a thief who has hidden need not also move silently.") = true;
    TF_SPARSE(bool, readying_takes_action, "Off, ready_item takes no time, and can be sent in battle.") = true;
    TF_SPARSE(bool, forced_doors_stay_unstuck, "A stuck door that has once been opened never sticks again.") = false;
    TF_SPARSE(CombatMode, combat_mode, "Battles are in ranks, or on five-foot squares.") = CombatMode::abstract;
    TF_SPARSE(SideTurns, tactical_side_turns,
              "On a grid a side goes through the book's phases, or each takes a whole turn.") = SideTurns::phases;
    TF_SPARSE(bool, back_stab_engaged_foe, "On a grid, a thief may back-stab a foe who is busy with another.") = true;
    TF_SPARSE(WinningTown, winning_town, "Which town of a map the party must come back to.") = WinningTown::home;
    TF_DEFAULTED(bool, monster_tactics,
                 "Monsters use their missiles and spells, keep their habits, and follow their leaders.") = true;
    TF_DEFAULTED(bool, move_and_attack, "Anyone may close and strike in one round, or fall back alone.") = true;
    TF_DEFAULTED(bool, caster_requirements,
                 "Casters need a holy symbol, read magic for scrolls, a mentor's week for a new spell, and a day "
                 "between memorisings.") = true;
    TF_DEFAULTED(bool, count_ammunition, "Shots use up ammunition, and thrown weapons leave the hand.") = true;

    TF_DEFAULTED(bool, hauling, "The dead, the helpless and statues weigh on those who carry them.") = true;
    TF_DEFAULTED(int, retainer_xp_pct, "How much of their share of the XP new retainers keep.", .min = 0,
                 .max = 100) = 50;
    TF_DEFAULTED(bool, retainer_peril_checks,
                 "Retainers check loyalty when their employer or half the party falls.") = true;
    TF_DEFAULTED(bool, retainer_adventure_checks, "Retainers check loyalty when they are settled with.") = true;
    TF_DEFAULTED(CompanionControl, companion_control, "Who commands a new companion.") = CompanionControl::referee;
    TF_DEFAULTED(Attendance, referee,
                 "If absent, the players command every member, and see every sheet.") = Attendance::present;

    /// Without the five that the book adds to the simplest game. A save that does not mention them was begun so.
    static constexpr Ruleset simplified() {
        return {.monster_tactics = false,
                .move_and_attack = false,
                .caster_requirements = false,
                .count_ammunition = false,
                .hauling = false};
    }
};

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/catalog/vocabulary.hpp"

/// Look-ups in the shipped combat tables.
namespace tenfoot {

/// A monster's THAC0 and saving throws by its Hit Dice, for one whose printed numbers no longer hold.
int monster_thac0(int hit_dice, int modifier);
const SavingThrows& monster_saves(int hit_dice);

/// The XP for defeating a foe of these Hit Dice. `plus` is for a bonus to them, as in 3+1.
Xp xp_for_hit_dice(int hit_dice, bool plus = false, int asterisks = 0);

Reaction reaction_for(int total);

/// The heading of an undead's column of the turning table, or nothing if it is beyond the table.
std::optional<Text> turning_column(int hit_dice, int asterisks);

struct TurningCell {
    enum Kind : std::uint8_t { fails, needs_roll, turns, destroys } kind;
    int threshold = 0;
};
TurningCell turning_cell(int cleric_level, const Text& column);

}  // namespace tenfoot

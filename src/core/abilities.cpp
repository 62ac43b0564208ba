#include "core/abilities.hpp"

#include "tenfoot/catalog/character_tables.hpp"

namespace tenfoot {

int ability_modifier(int score) { return score_row(score).modifier; }
int initiative_modifier(int dexterity) { return score_row(dexterity).initiative; }
int reaction_modifier(int charisma) { return score_row(charisma).reactions; }
int open_doors_chance(int strength) { return score_row(strength).open_doors; }

AbilityCheck check_ability(Dice& dice, int score, int modifier) {
    const int roll = dice.die(20);
    return {roll, roll == 1 || (roll != 20 && roll + modifier <= score)};
}

}  // namespace tenfoot

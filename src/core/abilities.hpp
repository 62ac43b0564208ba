#pragma once

#include "tenfoot/detail/catalog/vocabulary.hpp"

/// What ability scores give. A score beyond 3 to 18 counts as the nearer end.
namespace tenfoot {

/// -3 to +3: STR in melee, DEX with missiles and to armour class, CON on a Hit Die, WIS against magic.
int ability_modifier(int score);
int initiative_modifier(int dexterity);
int reaction_modifier(int charisma);
/// The chance in six of forcing a door.
int open_doors_chance(int strength);

struct AbilityCheck {
    int roll;
    bool passed;
};
/// A d20 at or under the score; a positive `modifier` makes it harder. A 1 always passes and a 20 always fails.
AbilityCheck check_ability(Dice& dice, int score, int modifier = 0);

}  // namespace tenfoot

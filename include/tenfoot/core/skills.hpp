#pragma once

#include "tenfoot/detail/core/creature.hpp"

/// Thief skills, and what anyone or a demi-human can notice. A class has them by its data alone.
namespace tenfoot {

/// A chance of `target` in `sides`.
struct Chance {
    int target = 0;
    int sides = 6;
};

struct SkillRoll {
    int roll = 0;  ///< 0 if there was no chance, and so no draw.
    int target = 0;
    bool passed = false;
};

/// Rolls at or under the chance.
SkillRoll attempt(Chance chance, Dice& dice);

/// A percentage, but for hearing noise. Its target is 0 for a character who lacks the skill.
Chance skill_chance(const Creature& character, ThiefSkill skill);
inline bool has_skill(const Creature& character, ThiefSkill skill) { return skill_chance(character, skill).target > 0; }

/// A thief's skill at hearing noise, or else the class's chance.
Chance listen_chance(const Creature& character);
Chance secret_door_chance(const Creature& character);
Chance room_trap_chance(const Creature& character);
Chance construction_chance(const Creature& character);
Chance read_languages_chance(const Creature& character);

enum class Cover : std::uint8_t { dungeon, outdoors };
/// A thief's skill at hiding in shadows, or else a halfling's knack.
Chance hide_chance(const Creature& character, Cover cover);

struct PickedPocket : SkillRoll {
    bool noticed = false;
};
/// Each level of the victim's above the fifth costs 5%, and a roll of 100 always fails.
PickedPocket pick_pocket(const Creature& thief, int victim_level, Dice& dice);

/// Rolls for each 100 feet of a sheer climb. Returns how far the climber falls, or nothing on reaching the top.
std::optional<int> climb(const Creature& climber, int feet, Dice& dice);

}  // namespace tenfoot

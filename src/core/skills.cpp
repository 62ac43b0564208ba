#include "tenfoot/core/skills.hpp"

namespace tenfoot {
namespace {

constexpr int feet_per_climbing_roll = 100;
constexpr int highest_unwary_level = 5;

/// A monster has no class, and so none of these chances.
Chance class_chance(const Creature& character, int CharacterClass::* chance, int sides = 6) {
    return {character.character_class ? character.character_class->*chance : 0, sides};
}

Chance skill_or(const Creature& character, ThiefSkill skill, Chance otherwise) {
    return has_skill(character, skill) ? skill_chance(character, skill) : otherwise;
}

}  // namespace

SkillRoll attempt(Chance chance, Dice& dice) {
    if (chance.target <= 0) return {};
    const int roll = dice.die(chance.sides);
    return {roll, chance.target, roll <= chance.target};
}

Chance skill_chance(const Creature& character, ThiefSkill skill) {
    if (skill == ThiefSkill::move_silently && character.has(Mark::inconspicuous)) return {100, 100};
    const CharacterClass* calling = character.character_class;
    return {calling ? calling->at(character.level).thief_skills[skill] : 0, skill == ThiefSkill::hear_noise ? 6 : 100};
}

Chance listen_chance(const Creature& character) {
    if (character.now.modifier_kinds.has(ModifierKind::deaf)) return {};
    return skill_or(character, ThiefSkill::hear_noise, class_chance(character, &CharacterClass::listen_in_six));
}

Chance secret_door_chance(const Creature& character) {
    return class_chance(character, &CharacterClass::secret_doors_in_six);
}

Chance room_trap_chance(const Creature& character) {
    return class_chance(character, &CharacterClass::room_traps_in_six);
}

Chance construction_chance(const Creature& character) {
    return class_chance(character, &CharacterClass::construction_in_six);
}

Chance read_languages_chance(const Creature& character) {
    const CharacterClass* calling = character.character_class;
    return {calling && character.level >= calling->read_languages_from ? calling->read_languages_percent : 0, 100};
}

Chance hide_chance(const Creature& character, Cover cover) {
    return skill_or(character, ThiefSkill::hide_in_shadows,
                    cover == Cover::dungeon ? class_chance(character, &CharacterClass::hide_in_six)
                                            : class_chance(character, &CharacterClass::hide_outdoors_percent, 100));
}

PickedPocket pick_pocket(const Creature& thief, int victim_level, Dice& dice) {
    const int penalty = 5 * std::max(0, victim_level - highest_unwary_level);
    const int target = std::min(99, skill_chance(thief, ThiefSkill::pick_pockets).target - penalty);
    const SkillRoll roll = attempt({target, 100}, dice);
    return {roll, target <= 0 || roll.roll > 2 * target};
}

std::optional<int> climb(const Creature& climber, int feet, Dice& dice) {
    for (int height = 0; height < feet;) {
        const int stretch = std::min(feet_per_climbing_roll, feet - height);
        if (!attempt(skill_chance(climber, ThiefSkill::climb_sheer_surfaces), dice).passed) return height + stretch / 2;
        height += stretch;
    }
    return std::nullopt;
}

}  // namespace tenfoot

#include "core/abilities.hpp"
#include "host/scene/rules.hpp"
#include "tenfoot/catalog/character_tables.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tenfoot/core/skills.hpp"
#include "tenfoot/protocol/events.hpp"

/// Making characters, and what they can do outside a fight.
namespace tenfoot::scenes {
namespace {

Creature& living_character(Scene& scene, const Id& id) {
    living_in(scene, id);
    return character_in(scene, id);
}

Chance chance_at(Knack knack, const Creature& character) {
    switch (knack) {
        case Knack::listen: return listen_chance(character);
        case Knack::secret_doors: return secret_door_chance(character);
        case Knack::room_traps: return room_trap_chance(character);
        case Knack::construction: return construction_chance(character);
        case Knack::force_door: return {open_doors_chance(character.score(Ability::str))};
        case Knack::read_languages: return read_languages_chance(character);
        case Knack::hide: return hide_chance(character, Cover::dungeon);
        case Knack::hide_outdoors: break;
    }
    return hide_chance(character, Cover::outdoors);
}

std::string attempted(Chance chance, Scene& scene) {
    const SkillRoll roll = attempt(chance, scene.dice[Stream::exploration]);
    return wire::write(SkillResult{roll.passed, roll.roll, roll.target, chance.sides});
}

}  // namespace

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): every rule is applied in the same way.
std::string SceneScores::apply(State& scene, Faults& /*warnings*/) const {
    return wire::write(roll_scores(scene.dice[Stream::character_creation], scene.rules.ability_score_method));
}

std::string SceneClasses::apply(State& scene, Faults& /*warnings*/) const {
    std::vector<Id> open;
    for (const CharacterClass* calling : scene.catalog->classes()) {
        if (check_requirements(*calling, scores).empty()) open.push_back(calling->id);
    }
    return wire::write(open);
}

std::string SceneModifiers::apply(State& /*scene*/, Faults& /*warnings*/) const {
    return wire::write(score_row(score));
}

Checked<Creature> SceneCreation::make(const Catalog& catalog, const Ruleset& rules, Dice& dice) const {
    CharacterRequest request{name, class_id, alignment, {lowered, raised}, spells, languages, {}, equip};
    for (const auto& [item, lots] : buy.entries) request.purchases.push_back({item, lots});
    const CharacterClass* calling = catalog.character_class(class_id);
    return scores && calling ? build_character(request, *calling, *scores, catalog, rules, dice)
                             : create_character(request, catalog, rules, dice);
}

std::string SceneCreation::apply(State& scene, Faults& /*warnings*/) const {
    return write_character(required(make(*scene.catalog, scene.rules, scene.dice[Stream::character_creation])));
}

std::string SceneAbilityCheck::apply(State& scene, Faults& /*warnings*/) const {
    const int score = living_character(scene, character_id).score(ability);
    const AbilityCheck check = check_ability(scene.dice[Stream::adjudication], score, modifier);
    scene.emit(AbilityCheckedEvent{character_id, ability, score, check.roll, modifier, check.passed});
    return wire::write(check.passed);
}

std::string SceneSkill::apply(State& scene, Faults& /*warnings*/) const {
    const Creature& thief = living_character(scene, character_id);
    const Chance chance = skill_chance(thief, skill);
    if (skill != ThiefSkill::pick_pockets || chance.target == 0) return attempted(chance, scene);
    const PickedPocket theft = pick_pocket(thief, victim_level, scene.dice[Stream::exploration]);
    return wire::write(SkillResult{theft.passed, theft.roll, theft.target, chance.sides, theft.noticed});
}

std::string SceneKnack::apply(State& scene, Faults& /*warnings*/) const {
    return attempted(chance_at(knack, living_character(scene, character_id)), scene);
}

std::string SceneAward::apply(State& scene, Faults& /*warnings*/) const {
    award_xp(scene, living_character(scene, character_id), amount);
    return no_result;
}

std::string SceneDrain::apply(State& scene, Faults& /*warnings*/) const {
    drain_levels(scene, living_character(scene, character_id), levels, xp);
    return no_result;
}

}  // namespace tenfoot::scenes

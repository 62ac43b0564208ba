#pragma once

#include "host/foreign_house_rule.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/creation.hpp"
#include "tenfoot/core/stocking.hpp"
#include "tenfoot/host/scene_protocol.hpp"
#include "tenfoot/wire/codec.hpp"

/// Each rule of a scene is a record, with a function that applies it and returns its result as JSON.
namespace tenfoot::scenes {

using State = SceneProtocol::State;

#define TF_SCENE_RULE(Name, rule, description) \
    TF_RECORD(Name, description);              \
    TF_TAG("rule", rule);                      \
    std::string apply(State& scene, Faults& warnings) const

inline constexpr const char* no_result = "null";

/// The rules' refusal of a request, which the protocol puts into words.
struct Refusal {
    Rejections rejections;
};
void require(Rejections rejections);
template <class Plan>
Plan required(Checked<Plan> checked) {
    require(checked.rejections());
    return std::move(*checked);
}

/// Each throws `ContentValidationError` if there is none.
Creature& creature_in(Scene& scene, const Id& id);
Creature& living_in(Scene& scene, const Id& id);
Creature& character_in(Scene& scene, const Id& id);
Creatures all_in(Scene& scene, std::span<const Id> ids);

// Who is there (cast.cpp).

struct SceneContent {
    TF_SCENE_RULE(SceneContent, "add_content", "Adds monsters, items, spells and classes to the catalog.");
    TF_FIELD(wire::Json, content, "A content pack, or the text of one, or entries in words.");
};

struct SceneCharacter {
    TF_SCENE_RULE(SceneCharacter, "add_character", "The result is its id.");
    TF_FIELD(wire::Json, character, "A sheet, or a character line.");
    TF_DEFAULTED(bool, foe, "It is on the monsters' side.") = false;
};

struct SceneMonster {
    TF_SCENE_RULE(SceneMonster, "add_monster", "The result is its id.");
    TF_FIELD(Text, monster, "Its kind, by id or by name.");
    TF_FIELD(std::optional<int>, hit_points, "In place of its Hit Dice.", .min = 1, .limit = limits::number);
};

struct SceneRemoval {
    TF_SCENE_RULE(SceneRemoval, "remove", "Takes a creature away, with what lasts on it or by it.");
    TF_FIELD(Id, creature_id, "Which.");
};

struct SceneEffect {
    TF_RECORD(SceneEffect, "Something that lasts, on a creature of a scene.");
    TF_FIELD(Id, id, "Its id.");
    TF_FIELD(Text, kind, "Its name.");
    TF_FIELD(std::optional<Rounds>, remaining_rounds, "Null if it has no end.");
};

struct Combatant : Fighter {
    TF_RECORD(Combatant, "A creature of a scene, as it now stands.");
    TF_EXTENDS(Fighter);
    TF_FIELD(bool, living, "It is not dead.") = true;
    TF_FIELD(int, thac0, "The roll that hits armour class 0.") = 0;
    TF_FIELD(SavingThrows, saves, "Saving throws.");
    TF_FIELD(Xp, xp_value, "What defeating it is worth.") = 0;
    TF_FIELD(std::vector<SceneEffect>, effects, "Oldest first.");
};

struct SceneLook {
    TF_SCENE_RULE(SceneLook, "look", "The result is a list of `Combatant`s.");
    TF_FIELD(std::optional<Id>, creature_id, "Only this one.");
};

struct SceneSheet {
    TF_SCENE_RULE(SceneSheet, "sheet", "The result is a `character` document.");
    TF_FIELD(Id, character_id, "Whose.");
};

// Characters (characters.cpp).

struct SceneScores {
    TF_SCENE_RULE(SceneScores, "roll_scores", "The result is six scores, rolled in order.");
};

struct SceneClasses {
    TF_SCENE_RULE(SceneClasses, "classes_for", "The result is the ids of the classes that these scores allow.");
    TF_FIELD(AbilityScores, scores, "All six.", .min = 3, .max = 18);
};

struct SceneModifiers {
    TF_SCENE_RULE(SceneModifiers, "modifiers", "The result is a `ScoreRow`.");
    TF_FIELD(int, score, "Of any ability.", .min = 3, .max = 18) = 3;
};

struct SceneCreation {
    TF_SCENE_RULE(SceneCreation, "create_character", "The result is a `character` document, of level 1.");
    TF_FIELD(Text, name, "Their name.", .min_size = 1);
    TF_FIELD(Id, class_id, "Their class.");
    TF_DEFAULTED(Alignment, alignment, "Their alignment.") = Alignment::neutral;
    TF_FIELD(std::optional<AbilityScores>, scores, "If they have been rolled already.", .min = 3, .max = 18);
    TF_DEFAULTED(AbilityScores, lowered, "Points taken from STR, INT or WIS.", .min = 0, .max = 18);
    TF_DEFAULTED(AbilityScores, raised, "One for each two of those.", .min = 0, .max = 18);
    TF_DEFAULTED(std::vector<Id>, spells, "The first spell book.");
    TF_DEFAULTED(std::vector<Id>, languages, "Those chosen for high INT.");
    TF_DEFAULTED(wire::Dictionary<int>, buy, "Lots, by item.", .min = 1, .limit = limits::items_granted);
    TF_DEFAULTED(std::vector<Id>, equip, "Which of those are worn or wielded.");

    Checked<Creature> make(const Catalog& catalog, const Ruleset& rules, Dice& dice) const;
};

struct SceneAbilityCheck {
    TF_SCENE_RULE(SceneAbilityCheck, "ability_check", "The result is whether it passed.");
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(Ability, ability, "Which ability.");
    TF_DEFAULTED(int, modifier, "A plus is harder.", .min = -limits::number, .max = limits::number) = 0;
};

struct SkillResult {
    TF_RECORD(SkillResult, "A roll at or under a chance.");
    TF_FIELD(bool, passed, "The result.") = false;
    TF_FIELD(int, roll, "0 if there was no chance, and so no roll.") = 0;
    TF_FIELD(int, chance, "It passes at or under this.") = 0;
    TF_FIELD(int, sides, "Of the die.") = 6;
    TF_FIELD(bool, noticed, "A pickpocket was seen at it.") = false;
};

struct SceneSkill {
    TF_SCENE_RULE(SceneSkill, "skill", "Tries a thief's skill. The result is a `SkillResult`.");
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(ThiefSkill, skill, "Which.");
    TF_DEFAULTED(int, victim_level, "Of one whose pocket is picked.", .min = 0, .max = 100) = 1;
};

TF_ENUM(Knack, listen, secret_doors, room_traps, construction, force_door, read_languages, hide, hide_outdoors);

struct SceneKnack {
    TF_SCENE_RULE(SceneKnack, "attempt", "Tries what anyone may, at their class's chance. The result is the same.");
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(Knack, knack, "What.");
};

struct SceneAward {
    TF_SCENE_RULE(SceneAward, "award_xp", "Gives XP, with the prime requisite's bonus, and at most one level.");
    TF_FIELD(Id, character_id, "To whom.");
    TF_FIELD(Xp, amount, "How much.", .min = 0, .limit = limits::wealth) = 0;
};

struct SceneDrain {
    TF_SCENE_RULE(SceneDrain, "drain", "Takes levels, and kills at the first.");
    TF_FIELD(Id, character_id, "From whom.");
    TF_DEFAULTED(int, levels, "How many.", .min = 1, .max = 36) = 1;
    TF_DEFAULTED(DrainedXp, xp, "Where in the new level their XP is left.") = DrainedXp::halfway;
};

// Fighting (fighting.cpp).

struct SceneReaction {
    TF_SCENE_RULE(SceneReaction, "reaction", "The result is how the monsters take to the party.");
    TF_FIELD(std::optional<Id>, speaker_id, "The character whose CHA counts.");
    TF_DEFAULTED(int, modifier, "Added too.", .min = -limits::number, .max = limits::number) = 0;
};

struct SceneInitiative {
    TF_SCENE_RULE(SceneInitiative, "initiative", "The result is the contestants, first to last.");
    TF_FIELD(std::vector<Id>, contestants, "Creatures, whose DEX then counts, or any names for sides.", .min_size = 1);
};

struct SceneMorale {
    TF_SCENE_RULE(SceneMorale, "morale", "The result is whether it holds. After two passes it always does.");
    TF_FIELD(Id, subject, "A creature, or any name for a group.", .min_size = 1);
    TF_FIELD(std::optional<int>, score, "By default, the creature's own.", .min = 2, .max = 12);
    TF_DEFAULTED(int, bonus, "A plus steadies it.", .min = -2, .max = 2) = 0;
    TF_DEFAULTED(bool, new_battle, "Its earlier passes are forgotten.") = false;
};

struct SceneAttack {
    TF_SCENE_RULE(SceneAttack, "attack", "A character's attack with a weapon, or one of a monster's routines.");
    TF_FIELD(Id, attacker_id, "Who.");
    TF_FIELD(Id, defender_id, "On whom.");
    TF_FIELD(std::optional<Id>, weapon_id, "By default, the first that is wielded.");
    TF_DEFAULTED(int, routine, "A monster's, from 0.", .min = 0) = 0;
    TF_DEFAULTED(int, distance_feet, "How far apart they are.", .min = 0) = melee_feet;
    TF_DEFAULTED(int, bonus, "Added to the roll.", .min = -limits::number, .max = limits::number) = 0;
    TF_DEFAULTED(bool, braced, "It is set against a charge.") = false;
    TF_DEFAULTED(bool, charging, "It is made at a charge.") = false;
    TF_DEFAULTED(bool, back_stab, "A thief makes it unseen, from behind.") = false;
};

struct SceneSave {
    TF_SCENE_RULE(SceneSave, "save", "The result is whether it makes a saving throw.");
    TF_FIELD(Id, creature_id, "Who.");
    TF_FIELD(SaveCategory, category, "Against what.");
    TF_DEFAULTED(int, modifier, "Added to the roll.", .min = -limits::number, .max = limits::number) = 0;
    TF_DEFAULTED(bool, magical, "WIS counts.") = false;
};

struct SceneDamage {
    TF_SCENE_RULE(SceneDamage, "damage", "Wounds a creature, unless its defences stop that.");
    TF_FIELD(Id, creature_id, "Whom.");
    TF_FIELD(Amount, amount, "A number, or dice.");
    TF_FIELD(std::optional<Element>, element, "Its element.");
    TF_DEFAULTED(DamageKeys, keys, "Such as silver or magic.");
};

struct SceneHealing {
    TF_SCENE_RULE(SceneHealing, "heal", "Heals a creature, unless something blocks that.");
    TF_FIELD(Id, creature_id, "Whom.");
    TF_FIELD(Amount, amount, "A number, or dice.");
    TF_DEFAULTED(bool, magical, "False for rest.") = true;
};

struct SceneBreath {
    TF_SCENE_RULE(SceneBreath, "breathe", "Spends a use of a monster's breath.");
    TF_FIELD(Id, monster_id, "Whose.");
    TF_FIELD(std::vector<Id>, targets, "Those who are caught in it.");
};

// Magic and time (magic.cpp).

struct SceneTurning {
    TF_SCENE_RULE(SceneTurning, "turn_undead", "One attempt.");
    TF_FIELD(Id, character_id, "The cleric.");
    TF_DEFAULTED(std::vector<Id>, targets, "By default, all of the other side.");
};

struct SceneLearning {
    TF_SCENE_RULE(SceneLearning, "learn", "Writes a spell in a character's book.");
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(Id, spell_id, "Which.");
};

struct ScenePreparing {
    TF_SCENE_RULE(ScenePreparing, "prepare", "Fills a caster's memory afresh.");
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(std::vector<PreparedSpell>, spells, "With which.");
};

struct SceneCasting {
    TF_SCENE_RULE(SceneCasting, "cast", "Casts a spell. Range and area are for the caller to judge.");
    TF_FIELD(Id, caster_id, "Who.");
    TF_FIELD(Id, spell_id, "Which.");
    TF_DEFAULTED(std::vector<Id>, targets, "Those whom it is aimed at, or who are in its area.");
    TF_FIELD(std::optional<Text>, mode, "By default, its first that needs no referee.");
    TF_DEFAULTED(bool, reversed, "Casts the reversed form.") = false;
    TF_FIELD(std::optional<int>, level, "It works at this level, and not from memory.", .min = 1, .max = 36);
    TF_FIELD(std::optional<Text>, shape, "The monster that a polymorph is into.");
    TF_DEFAULTED(bool, in_battle, "A touch must first hit.") = false;
};

struct SceneAttaching {
    TF_SCENE_RULE(SceneAttaching, "attach", "Lays an effect on a creature. The result is its id, or null if immune.");
    TF_FIELD(Id, creature_id, "On whom.");
    TF_FIELD(Text, kind, "Its name.", .min_size = 1);
    TF_FIELD(std::optional<Condition>, condition, "What its bearer is meanwhile.");
    TF_DEFAULTED(std::vector<Modifier>, modifiers, "The numbers that it changes.");
    TF_FIELD(std::optional<Duration>, duration, "Absent for no end.");
};

struct SceneRelease {
    TF_SCENE_RULE(SceneRelease, "release", "Ends an effect.");
    TF_FIELD(Id, effect_id, "Which.");
};

struct SceneCure {
    TF_SCENE_RULE(SceneCure, "cure", "Lifts a condition, with whatever gives it.");
    TF_FIELD(Id, creature_id, "From whom.");
    TF_FIELD(Condition, condition, "Which. To cure the dead is to raise them, at 1 hit point.");
};

struct SceneTime {
    TF_SCENE_RULE(SceneTime, "advance", "Moves the clock on, as effects tick and end. The result is the clock.");
    TF_FIELD(std::int64_t, rounds, "60 to a turn.", .min = 0, .limit = limits::days_advanced * rounds_per_day) = 0;
};

// Tables (tables.cpp).

struct SceneRoll {
    TF_SCENE_RULE(SceneRoll, "roll", "The result has the `total` and the `faces`.");
    TF_FIELD(DiceExpr, dice, "Such as 3d6.");
};

struct SceneTreasure {
    TF_SCENE_RULE(SceneTreasure, "treasure", "The result has the `goods` and their `description`.");
    TF_FIELD(Text, types, "A letter from A to V for each hoard.");
    TF_DEFAULTED(bool, expert, "Magic items come from the expert tables.") = false;
};

struct RolledGroup {
    TF_RECORD(RolledGroup, "What an encounter table gave.");
    TF_FIELD(Text, name, "What they are called.");
    TF_FIELD(int, count, "How many; 0 for a high-level party, whose size is rolled with it.") = 0;
    TF_FIELD(std::vector<Id>, monster_ids, "The kind of each, unless they are adventurers.");
    TF_FIELD(std::optional<Tier>, npc_party, "If they are, how seasoned.");
};

struct SceneEncounter {
    TF_SCENE_RULE(SceneEncounter, "encounter", "Rolls on an encounter table. The result is a `RolledGroup`.");
    TF_DEFAULTED(int, level, "Of the dungeon.", .min = 1) = 1;
    TF_FIELD(std::optional<Terrain>, terrain, "The wilderness's table, in place of that level's.");
    TF_FIELD(std::optional<EncounterTable>, table, "One's own, in place of either.");
};

struct SceneWanderers {
    TF_SCENE_RULE(SceneWanderers, "wanderers", "The result has the `text` and the `details` of `tenfoot encounter`.");
    TF_DEFAULTED(int, level, "Of the dungeon.", .min = 1) = 1;
    TF_FIELD(std::optional<Terrain>, terrain, "In the open, in place of that.");
};

struct SceneStocking {
    TF_SCENE_RULE(SceneStocking, "stock_room", "The same for one room of `tenfoot stock`.");
    TF_DEFAULTED(int, level, "Of the dungeon.", .min = 1) = 1;
};

struct SceneAdventurers {
    TF_SCENE_RULE(SceneAdventurers, "npc_party", "The result is a `party` document.");
    TF_DEFAULTED(bool, expert, "They are seasoned.") = false;
    TF_FIELD(std::optional<int>, size, "By default it is rolled.", .min = 1, .max = 50);
};

}  // namespace tenfoot::scenes

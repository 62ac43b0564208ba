#pragma once

#include "tenfoot/detail/catalog/vocabulary.hpp"
#include "tenfoot/detail/core/event.hpp"

/// What the kernel reports of a fight.
namespace tenfoot {

TF_ENUM(InitiativeMode, side, individual);
TF_ENUM(HealingSource, magical, natural, regeneration);
/// What a blow is reported to have been: its keys, then its element.
TF_ENUM(DamageWord, silver, holy, magic, fire, cold, lightning, acid, gas, poison, steam);
using DamageWords = SmallVector<DamageWord, 4>;

struct InitiativeRoll {
    TF_RECORD(InitiativeRoll, "One side's or contestant's initiative.");
    TF_FIELD(Id, key, "party, monsters, or a member or group.");
    TF_FIELD(Faces, rolls, "Every roll, ties included.");
    TF_DEFAULTED(int, modifier, "Added to the die.") = 0;
    TF_FIELD(int, total, "The last roll, modified.");
};

struct InitiativeRolledEvent {
    TF_EVENT(InitiativeRolledEvent, "initiative_rolled", player, "Who acts first this round.");
    TF_CODE("combat.initiative", rolled);
    TF_FIELD(InitiativeMode, mode, "Who rolled.");
    TF_FIELD(std::vector<InitiativeRoll>, entries, "The rolls.");
    TF_FIELD(std::vector<Id>, order, "Members and groups, first to last.");
};

struct AttackRolledEvent {
    TF_EVENT(AttackRolledEvent, "attack_rolled", player, "An attack hit or missed.");
    TF_CODES("combat.attack", auto_hit, hit, missed);
    TF_FIELD(Id, attacker_id, "Who attacked.");
    TF_FIELD(Id, defender_id, "Who was attacked.");
    TF_FIELD(Text, attack_name, "The weapon or natural attack.");
    TF_FIELD(std::optional<int>, roll, "The d20.");
    TF_DEFAULTED(int, modifier, "Added to it.") = 0;
    TF_FIELD(std::optional<int>, total, "Their sum.");
    TF_FIELD(std::optional<int>, required, "The total needed.");
    TF_FIELD(std::optional<int>, defender_ac, "Descending armour class.");
    TF_FIELD(std::optional<int>, natural, "The die, if it alone decided: a 1 or a 20, or any under a house rule.");
};

struct DamageDealtEvent {
    TF_EVENT(DamageDealtEvent, "damage_dealt", player, "Someone was hurt.");
    TF_CODE("combat.damage", dealt);
    TF_FIELD(Id, target_id, "Whom it befell.");
    TF_FIELD(std::optional<Id>, attacker_id, "Who dealt it.");
    TF_FIELD(int, amount, "Hit points, even if fewer were left.");
    TF_DEFAULTED(Faces, rolls, "The dice.");
    TF_DEFAULTED(DamageWords, keys, "What kind of damage.");
    TF_DEFAULTED(bool, non_regenerable, "Regeneration cannot heal it.") = false;
    TF_SPARSE(bool, subdual, "It takes no hit points, and counts only towards surrender.") = false;
};

struct DamageAbsorbedEvent {
    TF_EVENT(DamageAbsorbedEvent, "damage_absorbed", player, "A blow did no harm.");
    TF_CODE("combat.damage", absorbed);
    TF_FIELD(Id, target_id, "Whom it befell.");
    TF_FIELD(std::optional<Id>, attacker_id, "Who struck.");
    TF_DEFAULTED(DamageWords, keys, "What kind of blow.");
};

struct SavingThrowRolledEvent {
    TF_EVENT(SavingThrowRolledEvent, "saving_throw_rolled", player, "A saving throw.");
    TF_CODES("combat.save", auto_, failed, passed);
    TF_FIELD(Id, target_id, "Who saved.");
    TF_FIELD(SaveCategory, category, "Against what.");
    TF_FIELD(std::optional<int>, roll, "The d20.");
    TF_DEFAULTED(int, modifier, "Added to it.") = 0;
    TF_FIELD(std::optional<int>, required, "The total needed.");
};

struct MoraleCheckedEvent {
    TF_EVENT(MoraleCheckedEvent, "morale_checked", referee, "A group's nerve was tested.");
    TF_CODES("combat.morale", broke, exempt, held_);
    TF_FIELD(Id, subject, "The group.");
    TF_FIELD(int, score, "Its morale.");
    TF_FIELD(std::optional<int>, roll, "The 2d6.");
    TF_DEFAULTED(int, modifier, "Added to them.") = 0;
    TF_FIELD(std::optional<bool>, held, "Whether it fights on.");
};

struct ReactionRolledEvent {
    TF_EVENT(ReactionRolledEvent, "reaction_rolled", referee, "How monsters take to the party.");
    TF_CODE("encounter.reaction", rolled);
    TF_FIELD(int, roll, "The 2d6.");
    TF_DEFAULTED(int, modifier, "The speaker's Charisma.") = 0;
    TF_FIELD(int, total, "Their sum.");
    TF_FIELD(Reaction, result, "The table's answer.");
};

struct HealingAppliedEvent {
    TF_EVENT(HealingAppliedEvent, "healing_applied", player, "Someone was healed, or could not be.");
    TF_CODES("combat.healing", applied, blocked);
    TF_FIELD(Id, target_id, "Whom it befell.");
    TF_FIELD(int, amount, "Hit points regained.");
    TF_FIELD(HealingSource, source, "By what.");
};

struct DeathEvent {
    TF_EVENT(DeathEvent, "death", player, "Someone died.");
    TF_CODES("combat.death", died, permanent);
    TF_FIELD(Id, target_id, "Whom it befell.");
};

struct EquipmentDestroyedEvent {
    TF_EVENT(EquipmentDestroyedEvent, "equipment_destroyed", player, "Belongings were ruined.");
    TF_CODE("combat.equipment", destroyed);
    TF_FIELD(Id, target_id, "Their owner.");
    TF_FIELD(std::vector<Text>, item_names, "What was lost.");
    TF_DEFAULTED(std::vector<Id>, saved_items, "The magic items that survived.");
    TF_SPARSE(std::vector<Text>, damaged_names, "The jewellery that lost half its worth.");
};

struct LevelDrainedEvent {
    TF_EVENT(LevelDrainedEvent, "level_drained", player, "Levels were drained.");
    TF_CODES("combat.drain", drained, slain);
    TF_FIELD(Id, target_id, "Whom it befell.");
    TF_FIELD(int, levels_lost, "How many.");
    TF_FIELD(int, new_level, "The level now.");
    TF_FIELD(int, hp_lost, "The fall in maximum hit points.");
    TF_FIELD(std::optional<Xp>, xp_after, "XP now.");
    TF_FIELD(std::optional<Text>, spawn_consequence, "What may become of the slain, for the referee.");
};

struct MonsterRevivedEvent {
    TF_EVENT(MonsterRevivedEvent, "monster_revived", player, "A regenerating monster rose again.");
    TF_CODE("effects.regeneration", revived);
    TF_FIELD(Id, target_id, "Whom it befell.");
};

struct MonsterRevealedEvent {
    TF_EVENT(MonsterRevealedEvent, "monster_revealed", player, "A monster's disguise ended with its life.");
    TF_CODE("encounter.monster", revealed);
    TF_FIELD(Id, monster_id, "The monster.");
    TF_FIELD(Id, template_id, "Its true kind.");
};

struct HitPointsReportedEvent {
    TF_EVENT(HitPointsReportedEvent, "hit_points_reported", referee, "Hit points after a change.");
    TF_CODE("combat.state", hit_points);
    TF_FIELD(Id, target_id, "Whose.");
    TF_FIELD(int, current_hp, "Now.");
    TF_FIELD(int, max_hp, "At most.");
};

struct MonsterAbilityEvent {
    TF_EVENT(MonsterAbilityEvent, "monster_ability", player, "A monster used an ability.");
    TF_CODE("monster.ability", used);
    TF_FIELD(Id, monster_id, "The monster.");
    TF_FIELD(Text, ability, "The mechanic's name.");
    TF_FIELD(std::optional<Id>, target_id, "Its victim.");
};

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/catalog/classes.hpp"

/// A class as documents hold one, in the shape that osrlib's tools share. `class_from` readies it for the rules.
namespace tenfoot {

struct XpBand {
    TF_RECORD(XpBand, "A bonus or penalty to XP for good or poor scores.");
    using Minimums = EnumArray<Ability, std::optional<int>>;
    TF_FIELD(int, modifier_pct, "Added to each award.", .min = -100, .max = 100) = 0;
    TF_FIELD(Minimums, minimums, "The scores that earn it.", .min = 0, .max = 18);
};

TF_ENUM(ArmourPolicyKind, any, leather_only, none);

struct ArmourPolicy {
    TF_RECORD(ArmourPolicy, "What a class may wear.");
    TF_FIELD(ArmourPolicyKind, kind, "Which body armour.") = ArmourPolicyKind::any;
    TF_SPARSE(std::vector<Id>, armour_ids, "In place of that, only these.");
    TF_FIELD(bool, shields_allowed, "It may bear a shield.") = true;
};

TF_ENUM(WeaponPolicyKind, any, allowed, forbidden);

struct WeaponPolicy {
    TF_RECORD(WeaponPolicy, "What a class may wield.");
    TF_FIELD(WeaponPolicyKind, kind, "What the list means.") = WeaponPolicyKind::any;
    TF_SPARSE(std::vector<Id>, weapon_ids, "The list.");
    TF_SPARSE(std::vector<Text>, manual_notes, "For the referee.");
};

struct ThiefSkillRow {
    TF_RECORD(ThiefSkillRow, "The skills of one level, as percentages. 0 is a skill that the class lacks.");
    TF_FIELD(int, level, "The level.", .min = 1) = 1;
    TF_FIELD(int, climb_sheer_surfaces, "To climb.", .min = 0, .max = 999) = 0;
    TF_FIELD(int, find_remove_treasure_traps, "To find or remove a trap.", .min = 0, .max = 999) = 0;
    TF_FIELD(int, hear_noise, "A chance in six.", .min = 0, .max = 6) = 0;
    TF_FIELD(int, hide_in_shadows, "To hide.", .min = 0, .max = 999) = 0;
    TF_FIELD(int, move_silently, "To move unheard.", .min = 0, .max = 999) = 0;
    TF_FIELD(int, open_locks, "To pick a lock.", .min = 0, .max = 999) = 0;
    TF_FIELD(int, pick_pockets, "To pick a pocket.", .min = 0, .max = 999) = 0;
};

struct ClassHitDice {
    TF_RECORD(ClassHitDice, "The Hit Dice of one level.");
    TF_FIELD(int, count, "How many.", .min = 1, .max = 99) = 1;
    TF_FIELD(int, die, "The class's hit_die.", .min = 2, .max = 20) = 8;
    TF_SPARSE(int, bonus, "Fixed hit points.", .min = 0, .max = 999) = 0;
    TF_SPARSE(bool, con_applies, "Constitution counts, if a die is gained at this level.") = true;
};

struct ProgressionRow {
    TF_RECORD(ProgressionRow, "One row of a class's table.");
    TF_FIELD(int, level, "From 1, in order.") = 1;
    TF_FIELD(Xp, xp, "The least XP.", .min = 0, .limit = limits::wealth) = 0;
    TF_FIELD(ClassHitDice, hit_dice, "Hit Dice.");
    TF_FIELD(int, thac0, "The roll that hits armour class 0.", .min = 2, .max = 20) = 19;
    TF_FIELD(int, attack_bonus, "The same, as a bonus.", .min = -1) = 0;
    TF_FIELD(SavingThrows, saves, "Saving throws.", .min = 2, .max = 20);
    TF_SPARSE(std::vector<int>, spell_slots, "Spells of each level, from the first.", .min = 0, .max = 99);
};

struct ClassDefinition {
    TF_RECORD(ClassDefinition, "A class of one's own.");
    TF_FIELD(Id, id, "Unique among classes.", .min_size = 1);
    TF_FIELD(Text, name, "Its name.", .min_size = 1);
    TF_FIELD(Text, race, "A lower-case word, such as human.", .min_size = 1);
    TF_SPARSE(XpBand::Minimums, requirements, "The least scores that it needs.", .min = 0, .max = 18);
    TF_FIELD(EnumSet<Ability>, prime_requisites, "The scores that may be raised at creation.");
    TF_FIELD(std::vector<XpBand>, xp_tiers, "The first whose minimums are met applies.");
    TF_FIELD(int, hit_die, "The sides of its Hit Die.", .min = 2, .max = 20) = 8;
    TF_FIELD(int, max_level, "The last level of its table.", .min = 1, .max = 99) = 1;
    TF_FIELD(ArmourPolicy, armour, "What it may wear.");
    TF_FIELD(WeaponPolicy, weapons, "What it may wield.");
    TF_FIELD(std::vector<Id>, languages, "Besides its alignment's.");
    TF_SPARSE(EnumSet<Ability>, may_not_lower, "Further scores that may not be lowered at creation.");
    TF_SPARSE(std::vector<ClassAbility>, abilities, "What it can do.");
    TF_SPARSE(std::vector<ThiefSkillRow>, thief_skills, "Its skills, by level.");
    TF_SPARSE(std::vector<Text>, level_titles, "From level 1.");
    TF_FIELD(std::vector<ProgressionRow>, progression, "Its table.", .min_size = 1);
    TF_OTHER_FIELDS(wire::unread("overrides_applied"));

    void validate(Faults& faults) const;
};

}  // namespace tenfoot

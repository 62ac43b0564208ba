#pragma once

#include <variant>

#include "tenfoot/catalog/powers.hpp"

namespace tenfoot {

TF_ENUM(ThiefSkill, climb_sheer_surfaces, find_remove_treasure_traps, hear_noise, hide_in_shadows, move_silently,
        open_locks, pick_pockets);
/// Percentages, but for hearing noise, which is a chance in six. A skill at 0 is one that the character lacks.
using ThiefSkills = EnumArray<ThiefSkill, int>;

struct ClassLevel {
    TF_RECORD(ClassLevel, "One row of a class's table.");
    TF_FIELD(Xp, xp, "The least XP.", .min = 0, .limit = limits::wealth);
    TF_FIELD(int, hit_dice, "How many Hit Dice.", .min = 1, .max = 99);
    TF_DEFAULTED(int, hit_point_bonus, "Fixed hit points after the last Hit Die.", .min = 0, .max = 999) = 0;
    TF_SPARSE(bool, con_applies, "Constitution counts, if a Hit Die is gained at this level.") = true;
    TF_FIELD(int, thac0, "The roll that hits armour class 0.", .min = 2, .max = 20);
    TF_FIELD(SavingThrows, saves, "Saving throws.", .min = 2, .max = 20);
    TF_DEFAULTED(std::vector<int>, spell_slots, "Spells of each level, from the first.", .min = 0, .max = 99);
    TF_FIELD(std::optional<Text>, title, "The level's title.");
    TF_SPARSE(ThiefSkills, thief_skills, "The chance of each skill that it has.", .min = 0, .max = 999);

    /// How many spells of this level, counted from 1, it can hold.
    int slots(int spell_level) const {
        return spell_level <= static_cast<int>(spell_slots.size())
                   ? spell_slots[static_cast<std::size_t>(spell_level - 1)]
                   : 0;
    }
};

struct XpTier {
    TF_RECORD(XpTier, "A bonus or penalty to XP for good or poor scores.");
    TF_FIELD(int, percent, "Added to each award.", .min = -100, .max = 100);
    TF_FIELD(AbilityScores, minimums, "The scores that earn it.", .min = 0, .max = 18);
};

struct KitItem {
    TF_RECORD(KitItem, "One stack of a kit.");
    TF_FIELD(Id, id, "Its equipment id.");
    TF_SPARSE(int, quantity, "Single units.", .min = 1, .limit = limits::items_granted) = 1;
};

struct Kit {
    TF_RECORD(Kit, "What a generated character carries.");
    TF_SPARSE(std::optional<Id>, armour, "Body armour.");
    TF_SPARSE(std::optional<Id>, expert_armour, "Worn in its place by the seasoned.");
    TF_SPARSE(std::vector<Id>, equipped, "A shield and weapons.");
    TF_SPARSE(std::vector<KitItem>, pack, "The rest.");
};

struct ClassAbility {
    TF_RECORD(ClassAbility, "Something that a class can do.");
    using Params = wire::Dictionary<std::variant<std::int64_t, Text>>;
    TF_FIELD(Text, tag, "The rule that runs it, such as infravision.", .min_size = 1);
    TF_FIELD(Text, name, "Its name.");
    TF_FIELD(Text, prose, "What it does, for people.");
    TF_SPARSE(bool, manual, "It is left to the referee.") = false;
    TF_SPARSE(Params, params, "The rule's parameters.");
};

/// A class is pure data: no rule names one.
struct CharacterClass {
    TF_RECORD(CharacterClass, "A character class.");
    TF_FIELD(Id, id, "Unique among classes.");
    TF_FIELD(Text, name, "Its name.");
    TF_FIELD(Text, race, "The race that it implies.");
    TF_FIELD(int, hit_die, "The sides of its Hit Die.", .min = 2, .max = 20);
    TF_FIELD(std::vector<ClassLevel>, levels, "Its table, from its first level.", .min_size = 1);
    TF_SPARSE(int, first_level, "0 for those who have yet to take a class. No list of classes has them.", .min = 0,
              .max = 1) = 1;
    TF_SPARSE(AbilityScores, requirements, "The least scores that it needs.", .min = 0, .max = 18);
    TF_DEFAULTED(EnumSet<Ability>, prime_requisites, "The scores that may be raised at creation.");
    TF_SPARSE(EnumSet<Ability>, may_not_lower, "Further scores that may not be lowered for them.");
    TF_DEFAULTED(std::vector<XpTier>, xp_tiers, "The first whose minimums are met applies.");
    TF_DEFAULTED(std::vector<Id>, languages, "Besides its alignment's.");
    TF_SPARSE(std::optional<std::vector<Id>>, allowed_armour, "The only body armour that it may wear; absent for any.");
    TF_SPARSE(bool, shields, "It may bear a shield.") = true;
    TF_SPARSE(std::optional<std::vector<Id>>, allowed_weapons, "The only weapons that it may wield; absent for any.");
    TF_SPARSE(std::vector<Id>, forbidden_weapons, "Weapons that it may not wield.");
    TF_SPARSE(std::optional<SpellList>, spell_list, "The spells that it casts.");
    TF_SPARSE(Id, own_list, "It casts the spells of this list in their place, by the same rules.");
    TF_SPARSE(bool, spell_book, "It keeps a book, and reverses a spell when memorising it.") = false;
    TF_SPARSE(std::optional<int>, arcane_scrolls_from, "The level from which it reads arcane scrolls, with a risk.");
    TF_SPARSE(bool, turns_undead, "It can turn the undead.") = false;
    TF_SPARSE(bool, back_stab, "It can back-stab.") = false;
    TF_SPARSE(bool, infravision, "It sees in the dark.") = false;
    TF_SPARSE(bool, small, "A giant toad can swallow it, and its body is light.") = false;
    TF_SPARSE(bool, immune_to_ghouls, "A ghoul cannot paralyse it.") = false;
    TF_SPARSE(bool, warrior, "A potion of heroism works on it.") = false;
    TF_SPARSE(int, missile_bonus, "Added to its missile attacks.") = 0;
    TF_SPARSE(int, initiative_bonus, "Added to its individual initiative.") = 0;
    TF_SPARSE(int, ac_bonus_against_large, "Its armour class is this much better against the large.") = 0;
    TF_SPARSE(int, listen_in_six, "Its chance to hear, without the thief's skill.", .min = 0, .max = 6) = 1;
    TF_SPARSE(int, secret_doors_in_six, "Its chance to find a secret door.", .min = 0, .max = 6) = 1;
    TF_SPARSE(int, room_traps_in_six, "Its chance to find a room trap.", .min = 0, .max = 6) = 1;
    TF_SPARSE(int, construction_in_six, "Its chance to notice a builder's trick.", .min = 0, .max = 6) = 0;
    TF_SPARSE(int, hide_in_six, "Its chance to hide in a dungeon.", .min = 0, .max = 6) = 0;
    TF_SPARSE(int, hide_outdoors_percent, "Its chance to hide in woods.", .min = 0, .max = 100) = 0;
    TF_SPARSE(int, read_languages_from, "The level from which it can read any language.", .min = 1) = 1;
    TF_SPARSE(int, read_languages_percent, "Its chance to do so.", .min = 0, .max = 100) = 0;
    TF_SPARSE(Kit, npc_kit, "What an NPC adventurer carries.");
    TF_SPARSE(Kit, ready_kit, "What a ready-made character carries.");
    TF_SPARSE(std::vector<Id>, ready_spells, "The spells that a ready-made character prefers, best first.");
    TF_SPARSE(std::vector<ClassAbility>, rulings, "Its abilities that are left to the referee.");

    bool casts(const Spell& spell) const {
        return spell.own_list == own_list && (own_list.empty() ? spell.list == spell_list : spell_list.has_value());
    }

    int max_level() const { return static_cast<int>(levels.size()) + first_level - 1; }
    const ClassLevel& at(int level) const { return levels[static_cast<std::size_t>(level - first_level)]; }
};

}  // namespace tenfoot

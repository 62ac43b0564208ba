#pragma once

#include "tenfoot/catalog/vocabulary.hpp"

namespace tenfoot {

struct ClassLevel {
    TF_RECORD(ClassLevel, "One row of a class's table.");
    TF_FIELD(Xp, xp, "The least XP.", .min = 0);
    TF_FIELD(int, hit_dice, "How many Hit Dice.", .min = 1);
    TF_DEFAULTED(int, hit_point_bonus, "Fixed hit points after the last Hit Die.", .min = 0) = 0;
    TF_FIELD(int, thac0, "The roll that hits armour class 0.", .min = 2, .max = 20);
    TF_FIELD(SavingThrows, saves, "Saving throws.", .min = 2, .max = 20);
    TF_DEFAULTED(std::vector<int>, spell_slots, "Spells of each level, from the first.", .min = 0);
    TF_FIELD(std::optional<Text>, title, "The level's title.");
};

/// A class is pure data: no rule names one.
struct CharacterClass {
    TF_RECORD(CharacterClass, "A character class.");
    TF_FIELD(Id, id, "Unique among classes.");
    TF_FIELD(Text, name, "Its name.");
    TF_FIELD(Text, race, "The race that it implies.");
    TF_FIELD(int, hit_die, "The sides of its Hit Die.", .min = 2, .max = 20);
    TF_FIELD(std::vector<ClassLevel>, levels, "Its table, from level 1.", .min_size = 1);
    TF_SPARSE(std::optional<SpellList>, spell_list, "The spells that it casts.");
    TF_SPARSE(bool, spell_book, "It keeps a book, and reverses a spell when memorising it.") = false;
    TF_SPARSE(std::optional<int>, arcane_scrolls_from, "The level from which it reads arcane scrolls, with a risk.");
    TF_SPARSE(bool, turns_undead, "It can turn the undead.") = false;
    TF_SPARSE(bool, back_stab, "It can back-stab.") = false;
    TF_SPARSE(bool, infravision, "It sees in the dark.") = false;
    TF_SPARSE(bool, small, "A giant toad can swallow it.") = false;
    TF_SPARSE(bool, immune_to_ghouls, "A ghoul cannot paralyse it.") = false;
    TF_SPARSE(bool, warrior, "A potion of heroism works on it.") = false;
    TF_SPARSE(int, missile_bonus, "Added to its missile attacks.") = 0;
    TF_SPARSE(int, initiative_bonus, "Added to its individual initiative.") = 0;
    TF_SPARSE(int, ac_bonus_against_large, "Its armour class is this much better against the large.") = 0;

    int max_level() const { return static_cast<int>(levels.size()); }
    const ClassLevel& at(int level) const { return levels[static_cast<std::size_t>(level - 1)]; }
};

}  // namespace tenfoot

#pragma once

#include <span>

#include "tenfoot/detail/core/creature.hpp"
#include "tenfoot/detail/core/rejection.hpp"

/// Making a first-level character: all at once, or step by step so that a player sees the scores before choosing.
namespace tenfoot {

class Catalog;

struct Adjustment {
    TF_RECORD(Adjustment, "Points traded between a new character's scores.");
    TF_DEFAULTED(AbilityScores, lowered, "Taken from STR, INT or WIS.", .min = 0, .max = 18);
    TF_DEFAULTED(AbilityScores, raised, "Added to prime requisites, one for each two taken.", .min = 0, .max = 18);
};

struct Purchase {
    Id item_id;
    int lots = 1;
};

struct CharacterRequest {
    Text name;
    Id class_id;
    Alignment alignment = Alignment::neutral;
    Adjustment adjustment;
    std::vector<Id> spells;  ///< The first spell book.
    std::vector<Id> languages;
    std::vector<Purchase> purchases;
    std::vector<Id> equip;
};

/// A character of level 1 with no id. Faults that no roll could cure are found before any draw.
Checked<Creature> create_character(const CharacterRequest& request, const Catalog& catalog, const Ruleset& rules,
                                   Dice& dice);

/// The same, from scores that have been rolled already.
Checked<Creature> build_character(const CharacterRequest& request, const CharacterClass& calling,
                                  const AbilityScores& rolled, const Catalog& catalog, const Ruleset& rules,
                                  Dice& dice);

/// Each ability, in order.
AbilityScores roll_scores(Dice& dice, ScoreMethod method = ScoreMethod::three_dice);
Rejections check_requirements(const CharacterClass& calling, const AbilityScores& scores);
Checked<AbilityScores> adjust_scores(const CharacterClass& calling, AbilityScores scores, const Adjustment& adjustment);
Checked<std::vector<const Spell*>> choose_spell_book(const CharacterClass& calling, std::span<const Id> spells,
                                                     const Catalog& catalog);
Rejections check_languages(const CharacterClass& calling, int intelligence, std::span<const Id> languages);
/// A character of level 1 with these scores, rolled hit points and nothing else.
Creature roll_novice(const CharacterClass& calling, const AbilityScores& scores, const Ruleset& rules, Dice& dice);
/// 3d6 x 10.
int roll_starting_gold(Dice& dice);

/// Its alignment's tongue, then its class's, then those chosen.
std::vector<Id> languages_of(const Creature& character);

}  // namespace tenfoot

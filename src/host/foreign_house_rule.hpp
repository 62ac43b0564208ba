#pragma once

#include <functional>

#include "tenfoot/core/house_rule.hpp"

/// A house rule that is written in another language, and so is asked and answers in JSON.
namespace tenfoot {

struct Fighter {
    TF_RECORD(Fighter, "One party to an attack, with nothing hidden.");
    TF_FIELD(Id, id, "Its id.");
    TF_FIELD(Text, name, "Its name, or its kind's.");
    TF_FIELD(std::optional<Id>, class_id, "A character's class.");
    TF_FIELD(std::optional<Id>, template_id, "A monster's kind.");
    TF_FIELD(bool, in_party, "It is on the players' side.") = false;
    TF_FIELD(int, level, "A character's level, or a monster's Hit Dice.") = 1;
    TF_FIELD(int, current_hp, "Hit points now.") = 0;
    TF_FIELD(int, max_hp, "Hit points when unhurt.") = 0;
    TF_FIELD(int, armour_class, "Descending.") = 0;
    TF_FIELD(Conditions, conditions, "Its conditions.");
};

Fighter fighter_of(const Creature& creature);

struct Strike {
    TF_RECORD(Strike, "An attack that is being resolved.");
    TF_FIELD(Fighter, attacker, "Who makes it.");
    TF_FIELD(Fighter, defender, "On whom.");
    TF_FIELD(Text, attack_name, "The weapon or natural attack.");
    TF_FIELD(std::optional<Id>, weapon_id, "The kind of equipment that it is made with.");
    TF_FIELD(bool, missile, "It is shot or thrown.") = false;
    TF_FIELD(int, distance_feet, "How far it goes.") = 0;
    TF_FIELD(bool, from_behind, "It is a back-stab, or at one who is running.") = false;
    TF_FIELD(int, die, "The d20, or 0 for a blow that could not miss.") = 0;
};

struct AttackStep : Strike {
    TF_RECORD(AttackStep, "An attack whose d20 has been rolled.");
    TF_EXTENDS(Strike);
    TF_TAG("step", "attack");
    TF_FIELD(int, bonus, "What is added to the die.") = 0;
    TF_FIELD(int, required, "The total that hits.") = 0;
    TF_FIELD(bool, hit, "Whether it does, by the book.") = false;
};

struct DamageStep : Strike {
    TF_RECORD(DamageStep, "A hit whose damage has been rolled.");
    TF_EXTENDS(Strike);
    TF_TAG("step", "damage");
    TF_FIELD(Faces, faces, "The dice of the damage.");
    TF_FIELD(int, damage, "With every bonus, and before the defender's reductions.") = 0;
};

struct HouseRuling {
    TF_RECORD(HouseRuling, "What a house rule changes. The first three are of an attack, and the last of its damage.");
    TF_FIELD(std::optional<int>, die, "In place of the d20.", .min = 1, .max = 20);
    TF_FIELD(std::optional<int>, bonus, "In place of the bonus.", .min = -limits::number, .max = limits::number);
    TF_FIELD(std::optional<bool>, hit, "Whether it hits, whatever the numbers say.");
    TF_FIELD(std::optional<Amount>, damage, "In place of the damage: a number, or dice to roll.");
};

/// Is given an `AttackStep` or a `DamageStep`, and returns a `HouseRuling`, or nothing to leave it be.
using AskHouseRule = std::function<std::string(const std::string& step, Dice& dice)>;

/// Throws `ContentValidationError` if a save could not hold the name.
std::shared_ptr<HouseRule> foreign_house_rule(std::string_view name, AskHouseRule ask);

}  // namespace tenfoot

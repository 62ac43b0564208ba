#pragma once

#include "tenfoot/detail/catalog/monsters.hpp"
#include "tenfoot/detail/catalog/requirements.hpp"

/// What a room can be stocked with.
namespace tenfoot {

struct KeyedMonster {
    TF_RECORD(KeyedMonster, "Some monsters of one kind. Give exactly one of the counts.");
    TF_FIELD(Id, template_id, "A catalog or bundled monster.");
    TF_FIELD(std::optional<DiceExpr>, count_dice, "How many, rolled.", .limit = limits::monsters);
    TF_FIELD(std::optional<int>, count_fixed, "How many.", .min = 1, .limit = limits::monsters);
    TF_SPARSE(std::optional<std::vector<int>>, hit_points, "One for each of count_fixed, in place of their Hit Dice.",
              .min = 1, .max = 999);
    TF_SPARSE(std::optional<int>, leader_line,
              "The line of their leader, from 0. While one of it stays, they have their morale with a leader.",
              .min = 0, .max = 99);

    /// Their morale in their lair and with their leader, where the key and the book give one. Loading fills these in.
    std::optional<int> lair_morale;
    std::optional<int> led_morale;

    DiceExpr count() const { return count_dice ? *count_dice : DiceExpr::fixed(count_fixed.value_or(1)); }
    void validate(Faults& faults) const;
};

struct KeyedEncounter {
    TF_RECORD(KeyedEncounter, "The monsters that live in an area.");
    TF_FIELD(std::vector<KeyedMonster>, monsters, "One group for each line.", .min_size = 1);
    TF_FIELD(std::optional<Alignment>, alignment, "Their alignment, if not the usual.");
    TF_DEFAULTED(bool, aware, "They cannot be surprised.") = false;
    TF_FIELD(std::optional<Reaction>, stance, "Their attitude, in place of a reaction roll.");
    TF_DEFAULTED(bool, hoard, "Their lair treasure is rolled.") = true;
    TF_SPARSE(bool, retinue, "The chiefs, guards and pets that their page gives a lair are rolled too.") = false;
    TF_SPARSE(bool, carried_treasure, "What they carry is rolled.") = true;
    TF_SPARSE(std::optional<Requirement>, requires_, "If this does not hold as the party comes in, they are out.");
    TF_SPARSE(bool, party_aware, "The party cannot be surprised.") = false;
    TF_SPARSE(bool, stance_fixed, "No parley changes their stance.") = false;
    TF_SPARSE(std::optional<int>, distance_feet, "How far off, if the area is large enough; rolled if absent.",
              .min = 0, .max = 120);
    TF_SPARSE(bool, in_lair, "They have the morale that the book gives them in their lair.") = false;
    TF_SPARSE(Text, description, "What they are doing when they are met.");
    TF_SPARSE(DescriptionVariants, description_when, "The first that holds replaces the description.");
    TF_SPARSE(std::optional<Id>, flees_to, "The area of this level that they run to, and are met again in.");

    void validate(Faults& faults) const;
};

struct AreaTreasureSpec {
    TF_RECORD(AreaTreasureSpec, "Treasure that is rolled when the party first enters. Give one of the two.");
    TF_DEFAULTED(std::vector<Text>, letters, "Treasure types, A to V.");
    TF_DEFAULTED(bool, unguarded, "The level's unguarded treasure.") = false;

    void validate(Faults& faults) const;
};

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/catalog/monsters.hpp"

/// What a room can be stocked with.
namespace tenfoot {

struct KeyedMonster {
    TF_RECORD(KeyedMonster, "Some monsters of one kind. Give exactly one of the counts.");
    TF_FIELD(Id, template_id, "A catalog or bundled monster.");
    TF_FIELD(std::optional<DiceExpr>, count_dice, "How many, rolled.", .limit = limits::monsters);
    TF_FIELD(std::optional<int>, count_fixed, "How many.", .min = 1, .limit = limits::monsters);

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
};

struct AreaTreasureSpec {
    TF_RECORD(AreaTreasureSpec, "Treasure that is rolled when the party first enters. Give one of the two.");
    TF_DEFAULTED(std::vector<Text>, letters, "Treasure types, A to V.");
    TF_DEFAULTED(bool, unguarded, "The level's unguarded treasure.") = false;

    void validate(Faults& faults) const;
};

}  // namespace tenfoot

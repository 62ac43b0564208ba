#pragma once

#include "tenfoot/detail/catalog/equipment.hpp"
#include "tenfoot/detail/catalog/roll_table.hpp"

/// Ability scores, languages, and what slows a character down.
namespace tenfoot {

TF_ENUM(Literacy, illiterate, basic, literate);

struct ScoreRow {
    TF_RECORD(ScoreRow, "What one score means in each ability.");
    TF_FIELD(int, score, "From 3 to 18.");
    TF_FIELD(int, modifier, "STR in melee, DEX with missiles and to AC, CON on a Hit Die, WIS against magic.");
    TF_FIELD(int, open_doors, "STR: the chance in six of forcing a door.");
    TF_FIELD(int, extra_languages, "INT: languages beyond the class's.");
    TF_FIELD(Literacy, literacy, "INT: reading and writing.");
    TF_SPARSE(bool, broken_speech, "INT: even the native tongue comes hard.") = false;
    TF_FIELD(int, initiative, "DEX: added to individual initiative.");
    TF_FIELD(int, reactions, "CHA: added to reaction rolls.");
    TF_FIELD(int, max_retainers, "CHA: how many will follow.");
    TF_FIELD(int, retainer_loyalty, "CHA: their morale.");
};

struct Language {
    TF_RECORD(Language, "A language.");
    TF_FIELD(Id, id, "Its id.");
    TF_FIELD(Text, name, "Its name.");
};

TF_ENUM(TreasureKind, coin, gem, jewellery, potion, rod, scroll, staff, wand);

struct BasicPace {
    TF_RECORD(BasicPace, "A movement rate under basic encumbrance.");
    TF_FIELD(int, feet, "Without treasure.");
    TF_FIELD(int, feet_with_treasure, "With it.");
};

struct CharacterTables {
    TF_RECORD(CharacterTables, "The shipped tables that characters are read against.");
    TF_FIELD(std::vector<ScoreRow>, scores, "One row for each score.");
    TF_FIELD(std::vector<Language>, languages, "Common, then those that can be learnt.");
    using Weights = EnumArray<TreasureKind, int>;
    TF_FIELD(Weights, treasure_weights, "In coins.");
    TF_FIELD(BasicPace, unarmoured_pace, "Basic encumbrance, without armour.");
    using Paces = EnumArray<ArmourCategory, BasicPace>;
    TF_FIELD(Paces, armoured_pace, "Basic encumbrance, in armour.");
    TF_FIELD(std::vector<NumberRow>, detailed_pace, "Detailed encumbrance: the rate in feet for a load.");
};

const CharacterTables& character_tables();
/// A score beyond 3 to 18 counts as the nearer end.
const ScoreRow& score_row(int score);

}  // namespace tenfoot

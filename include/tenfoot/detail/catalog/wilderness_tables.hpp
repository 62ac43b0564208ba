#pragma once

#include "tenfoot/detail/catalog/encounter_tables.hpp"
#include "tenfoot/detail/catalog/terrain.hpp"

/// What is met in the open, and who holds its castles.
namespace tenfoot {

TF_ENUM(WildColumn, animal, dragon, flyer, human, humanoid, insect, swimmer, undead, unusual, prehistoric_animal);

struct SubTable {
    TF_RECORD(SubTable, "One column of a sub-table of wilderness encounters.");
    TF_FIELD(Id, id, "Its sub-table and its heading.");
    TF_FIELD(WildColumn, column, "What sort of thing it lists.");
    TF_FIELD(std::vector<EncounterTableRow>, rows, "On a d12. Rows with the same roll are drawn evenly.");
};

struct TerrainTable {
    TF_RECORD(TerrainTable, "Which sub-table a kind of country leads to.");
    TF_FIELD(Text, label, "Its heading.");
    TF_SPARSE(EnumSet<Terrain>, terrains, "The hexes that use it.");
    TF_FIELD(std::vector<Id>, sub_tables, "On a d8.");
    TF_SPARSE(Id, quarry, "The sub-table that hunters roll on.");
};

struct PartyRank {
    TF_RECORD(PartyRank, "Some of a high-level party.");
    TF_SPARSE(Id, class_id, "Their class, unless each rolls for one.");
    TF_FIELD(Amount, count, "How many.");
    TF_FIELD(DiceExpr, level, "Rolled for each.");
    TF_SPARSE(bool, hired, "They have an alignment of their own.") = false;
};

struct LedParty {
    TF_RECORD(LedParty, "A high-level adventurer, and those who follow.");
    TF_FIELD(Id, id, "The leader's class.");
    TF_FIELD(std::vector<PartyRank>, ranks, "The leader first.");
};

/// What a castle's ruler does about strangers.
TF_ENUM(Welcome, chase, ignore, invite);

struct Stronghold {
    TF_RECORD(Stronghold, "The castle of one class of ruler.");
    TF_FIELD(Id, id, "That class.");
    TF_FIELD(DiceExpr, level, "The ruler's.");
    TF_FIELD(Id, patrol, "The monster that its patrols are made of.");
    TF_FIELD(DiceExpr, patrol_size, "How many.");
    TF_FIELD(std::vector<Welcome>, welcomes, "On a d6.");
};

struct WildernessTables {
    TF_RECORD(WildernessTables, "The shipped tables for the open country.");
    TF_FIELD(std::vector<TerrainTable>, by_terrain, "The first roll.");
    TF_FIELD(std::vector<SubTable>, sub_tables, "The second.");
    TF_FIELD(Id, aerial, "The sub-table of those who fly.");
    TF_FIELD(std::vector<Id>, not_on_land, "Monsters that are rolled again there.");
    TF_FIELD(std::vector<Id>, not_at_sea, "Monsters that are rolled again there.");
    TF_FIELD(std::vector<LedParty>, led_parties, "The high-level parties.");
    TF_FIELD(int, mounted_percent, "The chance that an expert or a high-level party rides.");
    TF_FIELD(std::vector<Stronghold>, strongholds, "By the ruler's class.");
};

const WildernessTables& wilderness_tables();

}  // namespace tenfoot

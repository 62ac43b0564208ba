#pragma once

#include <variant>

#include "tenfoot/detail/catalog/requirements.hpp"
#include "tenfoot/detail/catalog/roll_table.hpp"

/// What is met in a dungeon, and what its rooms hold.
namespace tenfoot {

struct MonsterEncounterEntry {
    TF_RECORD(MonsterEncounterEntry, "Monsters of one kind, or drawn from several.");
    TF_TAG("kind", "monster");
    TF_FIELD(std::vector<Id>, monster_ids, "Each monster is drawn evenly from these.", .min_size = 1);
    TF_FIELD(std::optional<DiceExpr>, variant_dice, "One roll picks the id for all; its lowest total is the first.");

    void validate(Faults& faults) const;
};

struct NpcPartyEncounterEntry {
    TF_RECORD(NpcPartyEncounterEntry, "A party of adventurers.");
    TF_TAG("kind", "npc_party");
    TF_FIELD(Tier, party_kind, "How seasoned they are.");
    TF_SPARSE(Id, leader, "cleric, fighter or magic_user, for a high-level party, whose size is its own.");

    void validate(Faults& faults) const;
};

using EncounterEntry = std::variant<MonsterEncounterEntry, NpcPartyEncounterEntry>;

struct EncounterTableRow {
    TF_RECORD(EncounterTableRow, "One row of an encounter table. Give exactly one of the counts.");
    TF_FIELD(int, roll, "A total of the table's dice, or the first of a range.", .min = 1, .max = 100);
    TF_FIELD(Text, name, "What players see the group called.", .min_size = 1);
    TF_FIELD(EncounterEntry, entry, "Who is met.");
    TF_FIELD(std::optional<DiceExpr>, count_dice, "How many, rolled.", .limit = limits::monsters);
    TF_FIELD(std::optional<int>, count_fixed, "How many.", .limit = limits::monsters);
    TF_SPARSE(std::optional<int>, roll_max, "The last of the range.", .min = 1, .max = 100);
    TF_SPARSE(std::optional<Requirement>, requires_, "If this does not hold when the row is rolled, nobody comes.");

    DiceExpr count() const { return count_dice ? *count_dice : DiceExpr::fixed(count_fixed.value_or(1)); }
    void validate(Faults& faults) const;
};

struct EncounterTable {
    TF_RECORD(EncounterTable, "Encounters to roll for.");
    TF_FIELD(Id, id, "Its id.");
    TF_FIELD(Text, label, "Its heading.");
    TF_FIELD(int, min_level, "The first dungeon level that it suits.", .min = 1);
    TF_FIELD(std::optional<int>, max_level, "The last.");
    TF_FIELD(std::vector<EncounterTableRow>, rows, "They cover every total once, in order.");
    TF_DEFAULTED(std::vector<Text>, overrides_applied, "The corrections made to the source.");
    TF_SPARSE(DiceExpr, dice, "What is rolled.") = d20;

    void validate(Faults& faults) const;
};

/// The place of the row that covers a total, among rows with a `roll` and a `roll_max` that cover them all.
template <class Rows>
std::size_t place_of_row(const Rows& rows, int total) {
    const auto is_below = [&](const auto& row) { return row.roll_max.value_or(row.roll) < total; };
    return static_cast<std::size_t>(std::partition_point(rows.begin(), rows.end(), is_below) - rows.begin());
}

/// Adds a fault unless the ranges cover every total of the dice once, in order.
void require_coverage(const DiceExpr& dice, const std::vector<std::pair<int, int>>& ranges, Faults& faults);

TF_ENUM(RoomContents, empty, monster, special, trap);

struct RoomContentsRow : Band {
    TF_RECORD(RoomContentsRow, "What a room holds.");
    TF_EXTENDS(Band);
    TF_FIELD(RoomContents, contents, "What.");
    TF_FIELD(int, treasure_in_six, "The chance of treasure; 0 if none is rolled.");
};

struct NpcClassRow : Band {
    TF_RECORD(NpcClassRow, "An NPC adventurer's class.");
    TF_EXTENDS(Band);
    TF_FIELD(Id, class_id, "The class.");
    TF_FIELD(DiceExpr, basic, "Its level in a basic party.");
    TF_FIELD(DiceExpr, expert, "Its level in an expert party.");
};

struct DungeonTables {
    TF_RECORD(DungeonTables, "The shipped tables for filling a dungeon.");
    TF_FIELD(std::vector<EncounterTable>, encounter_tables, "From the first level down.");
    TF_FIELD(std::vector<RoomContentsRow>, room_contents, "On a d6.");
    TF_FIELD(std::vector<NpcClassRow>, npc_classes, "On a d8.");
    TF_FIELD(std::vector<AlignmentRow>, npc_alignments, "On a d6.");
};

const DungeonTables& dungeon_tables();

}  // namespace tenfoot

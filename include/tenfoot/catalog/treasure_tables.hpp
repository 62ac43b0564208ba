#pragma once

#include "tenfoot/catalog/powers.hpp"
#include "tenfoot/detail/catalog/magic_items.hpp"
#include "tenfoot/detail/catalog/roll_table.hpp"

/// The tables that treasure is rolled on.
namespace tenfoot {

TF_ENUM(Loot, cp, sp, ep, gp, pp, gems, jewellery, magic);

struct TreasureClause {
    TF_RECORD(TreasureClause, "So much of one kind of treasure.");
    TF_FIELD(Loot, kind, "Which kind.");
    TF_FIELD(Amount, amount, "How many.");
    TF_SPARSE(std::vector<MagicCategory>, among, "Magic items are drawn evenly from these; if none, by the table.");
    TF_SPARSE(std::optional<MagicCategory>, except, "The table is rolled again while it gives this.");
};

struct TreasureEntry {
    TF_RECORD(TreasureEntry, "One chance, and all that it gives.");
    TF_SPARSE(std::optional<int>, percent, "Absent if it is certain.");
    TF_FIELD(std::vector<TreasureClause>, goods, "In the order rolled.");
};

struct TreasureType {
    TF_RECORD(TreasureType, "A lettered type of treasure, or what a treasure map leads to.");
    TF_FIELD(Id, id, "The letter, or the map's id.");
    TF_SPARSE(std::int64_t, average_cp, "A type's average worth as printed, without its magic.") = 0;
    TF_FIELD(std::vector<TreasureEntry>, entries, "In the order rolled.");
};

struct UnguardedRow : Band {
    TF_RECORD(UnguardedRow, "What lies in an empty or trapped room, by dungeon level.");
    TF_EXTENDS(Band);
    TF_FIELD(std::vector<TreasureEntry>, entries, "In the order rolled.");
};

struct MagicCategoryRow : Band {
    TF_RECORD(MagicCategoryRow, "A category of magic item.");
    TF_EXTENDS(Band);
    TF_FIELD(MagicCategory, category, "The category.");
};

struct MagicItemRow : Band {
    TF_RECORD(MagicItemRow, "One row of a table of magic items.");
    TF_EXTENDS(Band);
    TF_FIELD(std::vector<Id>, item_ids, "One item, or a suit and its shield.");
    TF_SPARSE(std::optional<Amount>, quantity, "Replaces the item's own.");
    TF_SPARSE(std::optional<Amount>, uses, "Replaces the item's own.");
};

struct ArmourTypeRow : Band {
    TF_RECORD(ArmourTypeRow, "What magic armour is made of.");
    TF_EXTENDS(Band);
    TF_FIELD(Id, item_id, "The base item.");
};

struct ScrollLevelRow : Band {
    TF_RECORD(ScrollLevelRow, "The level of a spell on a scroll.");
    TF_EXTENDS(Band);
    using Levels = EnumArray<SpellList, int>;
    TF_FIELD(Levels, level, "For each list.");
};

struct MagicTables {
    TF_RECORD(MagicTables, "The tables of magic items for one tier.");
    TF_FIELD(std::vector<MagicCategoryRow>, categories, "On a d100.");
    using Items = EnumArray<MagicCategory, std::vector<MagicItemRow>>;
    TF_FIELD(Items, items, "For each category.");
    TF_FIELD(std::vector<ScrollLevelRow>, scroll_levels, "For each spell on a scroll.");
};

struct SwordMindRow : Band {
    TF_RECORD(SwordMindRow, "What a sword's INT gives it.");
    TF_EXTENDS(Band);
    TF_FIELD(bool, reading, "It can read.");
    TF_FIELD(Text, communication, "empathy or speech.");
    TF_FIELD(int, sensory, "Rolls for sensory powers.");
    TF_FIELD(int, extraordinary, "Rolls for extraordinary powers.");
};

struct SwordPowerRow : Band {
    TF_RECORD(SwordPowerRow, "A sword's power, or an order to roll again.");
    TF_EXTENDS(Band);
    TF_SPARSE(Id, id, "The power.");
    TF_SPARSE(Text, name, "Its name.");
    TF_SPARSE(bool, repeats, "A sword may have it more than once.") = false;
    TF_SPARSE(int, rolls_again, "So many more rolls are owed on this table.") = 0;
    TF_SPARSE(bool, extraordinary, "A roll is owed on the table of extraordinary powers.") = false;
    TF_SPARSE(std::optional<Power>, power, "What it does.");
};

struct SwordTables {
    TF_RECORD(SwordTables, "The tables that make a sentient sword.");
    TF_FIELD(std::vector<SwordMindRow>, minds, "By INT.");
    TF_FIELD(std::vector<NumberRow>, languages, "On a d100; 0 means two more rolls.");
    TF_FIELD(std::vector<AlignmentRow>, alignments, "On a d20.");
    TF_FIELD(std::vector<SwordPowerRow>, sensory_powers, "On a d100.");
    TF_FIELD(std::vector<SwordPowerRow>, extraordinary_powers, "On a d100.");
    TF_FIELD(std::vector<Id>, purposes, "Drawn evenly.");
    TF_FIELD(Power, reading, "What a sword that can read does.");
};

struct TreasureTables {
    TF_RECORD(TreasureTables, "The shipped tables of treasure.");
    TF_FIELD(std::vector<TreasureType>, treasure_types, "A to V.");
    TF_FIELD(std::vector<UnguardedRow>, unguarded, "By dungeon level.");
    TF_FIELD(std::vector<TreasureType>, map_hoards, "What each treasure map leads to.");
    TF_FIELD(std::vector<NumberRow>, gem_values, "In gp, on a d20.");
    TF_FIELD(std::vector<ArmourTypeRow>, armour_types, "On a d8.");
    using ByTier = EnumArray<Tier, MagicTables>;
    TF_FIELD(ByTier, magic, "For each tier.");
    TF_FIELD(SwordTables, swords, "For sentient swords.");
};

const TreasureTables& treasure_tables();

/// Whether `letter` is one capital from A to V.
constexpr bool is_treasure_letter(std::string_view letter) {
    return letter.size() == 1 && letter[0] >= 'A' && letter[0] <= 'V';
}
/// Null unless it is such a letter.
const TreasureType* treasure_type(std::string_view letter);

}  // namespace tenfoot

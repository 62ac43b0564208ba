#include "catalog/combat_tables.hpp"

#include <charconv>

#include "catalog/shipped.hpp"
#include "tenfoot/detail/catalog/roll_table.hpp"

namespace tenfoot {
namespace {

struct AttackRow : Band {
    TF_RECORD(AttackRow, "By Hit Dice, where a bonus counts as one more and 0 is a normal human.");
    TF_EXTENDS(Band);
    TF_FIELD(int, thac0, "The roll that hits armour class 0.");
    TF_FIELD(int, attack_bonus, "The same, as a bonus.");
};

struct SavesRow : Band {
    TF_RECORD(SavesRow, "By Hit Dice, where 0 is a normal human.");
    TF_EXTENDS(Band);
    TF_FIELD(SavingThrows, saves, "The numbers to reach.");
};

struct XpRow {
    TF_RECORD(XpRow, "What monsters are worth, from these Hit Dice up.");
    TF_FIELD(int, hit_dice, "The count.");
    TF_FIELD(bool, plus, "With a bonus.");
    TF_FIELD(Xp, base, "For the monster.");
    TF_FIELD(Xp, bonus, "For each asterisk.");
};

TF_ENUM(TurningResult, fails, needs_roll, turns, destroys);

struct TurningEntry {
    TF_RECORD(TurningEntry, "One cell of the turning table.");
    TF_FIELD(TurningResult, kind, "What happens.");
    TF_SPARSE(int, threshold, "The roll that is needed.") = 0;
};

struct TurningRow : Band {
    TF_RECORD(TurningRow, "By the cleric's level.");
    TF_EXTENDS(Band);
    TF_FIELD(std::vector<TurningEntry>, columns, "One for each of turning_columns.");
};

struct ReactionRow : Band {
    TF_RECORD(ReactionRow, "By the total rolled.");
    TF_EXTENDS(Band);
    TF_FIELD(Reaction, result, "The reaction.");
};

struct CombatTables {
    TF_RECORD(CombatTables, "The shipped combat tables.");
    TF_FIELD(std::vector<AttackRow>, attack_matrix, "Monsters' THAC0.");
    TF_FIELD(std::vector<SavesRow>, monster_saves, "Monsters' saves.");
    TF_FIELD(std::vector<XpRow>, monster_xp, "Monsters' XP.");
    TF_FIELD(Xp, xp_per_die_past_the_table, "Added to both the base and the bonus.");
    TF_FIELD(std::vector<Text>, turning_columns, "Hit Dice: a count, a count with an asterisk, or a range.");
    TF_FIELD(std::vector<TurningRow>, turning, "Turning the undead.");
    TF_FIELD(std::vector<ReactionRow>, reactions, "Monsters' reactions.");
};

const CombatTables& combat_tables() {
    static const auto tables = read_shipped<CombatTables>(data::combat);
    return tables;
}

bool heading_covers(std::string_view heading, int hit_dice, int asterisks) {
    int least = 0;
    const char* const end = heading.data() + heading.size();
    const char* const rest = std::from_chars(heading.data(), end, least).ptr;
    int most = least;
    if (rest != end && *rest == '-') std::from_chars(rest + 1, end, most);
    return least <= hit_dice && hit_dice <= most && (asterisks > 0 || !heading.ends_with('*'));
}

}  // namespace

int monster_thac0(int hit_dice, int modifier) {
    return row_for(combat_tables().attack_matrix, std::max(1, hit_dice + (modifier > 0 ? 1 : 0))).thac0;
}

const SavingThrows& monster_saves(int hit_dice) { return row_for(combat_tables().monster_saves, hit_dice).saves; }

Xp xp_for_hit_dice(int hit_dice, bool plus, int asterisks) {
    const CombatTables& tables = combat_tables();
    const XpRow* found = &tables.monster_xp.front();
    for (const XpRow& row : tables.monster_xp) {
        if (std::pair(row.hit_dice, row.plus) <= std::pair(hit_dice, plus)) found = &row;
    }
    const Xp extra = tables.xp_per_die_past_the_table * std::max(0, hit_dice - tables.monster_xp.back().hit_dice);
    return found->base + extra + (found->bonus + extra) * asterisks;
}

Reaction reaction_for(int total) { return row_for(combat_tables().reactions, total).result; }

std::optional<Text> turning_column(int hit_dice, int asterisks) {
    std::optional<Text> column;
    for (const Text& heading : combat_tables().turning_columns) {
        if (heading_covers(heading.view(), std::max(1, hit_dice), asterisks)) column = heading;
    }
    return column;
}

TurningCell turning_cell(int cleric_level, const Text& column) {
    const std::vector<Text>& headings = combat_tables().turning_columns;
    const auto place = static_cast<std::size_t>(std::ranges::find(headings, column) - headings.begin());
    const TurningEntry& entry = row_for(combat_tables().turning, cleric_level).columns.at(place);
    return {static_cast<TurningCell::Kind>(entry.kind), entry.threshold};
}

}  // namespace tenfoot

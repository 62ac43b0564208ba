#include <fmt/format.h>

#include "analysis/lines/names.hpp"
#include "analysis/print/page.hpp"
#include "text/layout.hpp"
#include "text/stat_block.hpp"

/// A level's own table is printed with it. Each of the book's is printed once, at the back.
namespace tenfoot::print {
namespace {

bool has_wanderers(const Level& level) { return level.wandering.enabled && level.wandering.chance_in_six > 0; }

std::string table_name(const EncounterTable& table) {
    if (table.max_level == table.min_level) return fmt::format("Table for level {}", table.min_level);
    return fmt::format("Table for levels {} {}", table.min_level,
                       table.max_level ? fmt::format("to {}", *table.max_level) : "and below");
}

}  // namespace

void print_table(Module& module, const EncounterTable& table, std::string_view title, std::string_view heading,
                 bool is_own) {
    // Rows that say the same are printed as one.
    struct Row {
        int first, last;
        std::string who, stats;
    };
    std::vector<Row> rows;
    for (const EncounterTableRow& row : table.rows) {
        const auto* entry = std::get_if<MonsterEncounterEntry>(&row.entry);
        std::string who = amount_words(row.count()) + ' ' + row.name.str(), stats;
        for (const Id& id : entry ? entry->monster_ids : std::vector<Id>()) {
            const MonsterTemplate* kind = is_own ? module.feature_monster(id) : module.adventure.catalog->monster(id);
            if (!kind) continue;
            const bool is_alone = entry->monster_ids.size() == 1;
            if (is_alone && (!is_own || lines::same_name(row.name.view(), kind->label().view())))
                who = monsters_words(*kind, row.count());
            stats += (stats.empty() ? "" : "; ") + (is_alone ? "" : kind->name.str() + ": ") +
                     brief_stats(*kind, {"AC", "HD", "Att", "MV", "ML"});
        }
        if (row.requires_) who += ", if " + module.tell.condition(*row.requires_);
        if (rows.empty() || rows.back().who != who || rows.back().stats != stats)
            rows.push_back({row.roll, 0, who, stats});
        rows.back().last = row.roll_max.value_or(row.roll);
    }
    Page& page = module.page.raw(rows.size() > 8 ? "<section>" : "<section class=whole>").element("h3", title);
    page.raw("<table><tr>").element("th", amount_words(table.dice)).element("th", heading);
    for (const Row& row : rows) page.row(row.first, row.last, row.who, row.stats);
    page.raw("</table></section>\n");
}

std::string brief_stats(const MonsterTemplate& kind, std::initializer_list<std::string_view> fields) {
    std::string line;
    for (const StatField& field : stat_fields(kind)) {
        const std::string value = field.abbreviation == "XP" ? grouped(kind.xp) : field.value;
        if (contains(fields, field.abbreviation))
            line += fmt::format("{}{}\u00A0{}", line.empty() ? "" : ", ", field.abbreviation, value);
    }
    return line;
}

void print_wanderers(Module& module, const Level& level) {
    const Wandering& wandering = level.wandering;
    const std::string chance =
        fmt::format("{} in 6, every {}", wandering.chance_in_six,
                    wandering.interval_turns == 1 ? "turn" : turns_words(wandering.interval_turns));
    if (!has_wanderers(level)) {
        module.page.entry("Wandering monsters.", "None.");
    } else if (wandering.table) {
        print_table(module, *wandering.table, "Wandering monsters", chance, true);
    } else {
        const std::string name = lines::lower_case(table_name(module.adventure.catalog->encounter_table(level.number)));
        module.page.entry("Wandering monsters.", fmt::format("{}, on the {} at the back.", chance, name));
    }
}

void print_usual_wanderers(Module& module) {
    std::vector<const EncounterTable*> tables;
    for (const Level* level : module.adventure.levels) {
        const EncounterTable* table = &module.adventure.catalog->encounter_table(level->number);
        if (has_wanderers(*level) && !level->wandering.table && !contains(tables, table)) tables.push_back(table);
    }
    std::ranges::sort(tables, {}, &EncounterTable::min_level);
    for (const EncounterTable* table : tables) print_table(module, *table, table_name(*table), "Who comes", false);
}

}  // namespace tenfoot::print

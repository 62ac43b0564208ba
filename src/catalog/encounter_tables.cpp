#include "tenfoot/detail/catalog/encounter_tables.hpp"

#include <utility>

#include "tenfoot/detail/wire/reader.hpp"

namespace tenfoot {
namespace {

void invalid_table(Faults& faults, std::string path, std::string message) {
    faults.push_back({.path = std::move(path), .message = std::move(message), .code = "invalid_table"});
}

}  // namespace

void MonsterEncounterEntry::validate(Faults& faults) const {
    if (!variant_dice) return;
    if (variant_dice->multiplier != 1) {
        invalid_table(faults, "variant_dice", "expected dice with no multiplier");
    } else if (variant_dice->most() - variant_dice->least() + 1 != std::ssize(monster_ids)) {
        invalid_table(faults, "variant_dice", "expected as many possible totals as there are monster_ids");
    }
}

void EncounterTableRow::validate(Faults& faults) const {
    if (count_dice.has_value() == count_fixed.has_value()) {
        faults.push_back({.message = "give exactly one of count_dice and count_fixed", .code = "invalid_count"});
    }
}

void EncounterTable::validate(Faults& faults) const {
    if (max_level && *max_level < min_level) invalid_table(faults, "max_level", "must not be below min_level");
    if (rows.size() != 20) return invalid_table(faults, "rows", "expected 20 rows, not " + std::to_string(rows.size()));
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (std::cmp_equal(rows[i].roll, i + 1)) continue;
        return invalid_table(faults, wire::element_path("rows", i) + ".roll",
                             "expected " + std::to_string(i + 1) + ", since the rolls run from 1 to 20 in order");
    }
}

}  // namespace tenfoot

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

void NpcPartyEncounterEntry::validate(Faults& faults) const {
    if (leader.empty()) return;
    if (party_kind != Tier::expert) invalid_table(faults, "party_kind", "expected expert, since it has a leader");
    // The shipped tables are read with this check, so it cannot consult them.
    if (leader != "cleric" && leader != "fighter" && leader != "magic_user")
        invalid_table(faults, "leader", "expected cleric, fighter or magic_user");
}

void EncounterTableRow::validate(Faults& faults) const {
    if (count_dice.has_value() == count_fixed.has_value()) {
        faults.push_back({.message = "give exactly one of count_dice and count_fixed", .code = "invalid_count"});
    }
}

void EncounterTable::validate(Faults& faults) const {
    if (max_level && *max_level < min_level) invalid_table(faults, "max_level", "must not be below min_level");
    std::vector<std::pair<int, int>> ranges;
    ranges.reserve(rows.size());
    for (const EncounterTableRow& row : rows) ranges.emplace_back(row.roll, row.roll_max.value_or(row.roll));
    require_coverage(dice, ranges, faults);
}

void require_coverage(const DiceExpr& dice, const std::vector<std::pair<int, int>>& ranges, Faults& faults) {
    if (dice.multiplier != 1) return invalid_table(faults, "dice", "expected dice with no multiplier");
    const std::string totals =
        "the rolls run from " + std::to_string(dice.least()) + " to " + std::to_string(dice.most());
    std::int64_t next = dice.least();
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        const auto [first, last] = ranges[i];
        const std::string row = wire::element_path("rows", i);
        if (first != next)
            return invalid_table(faults, row + ".roll",
                                 "expected " + std::to_string(next) + ", since " + totals + " in order");
        if (last < first) return invalid_table(faults, row + ".roll_max", "must not be below roll");
        next = last + 1;
    }
    if (next != dice.most() + 1)
        invalid_table(faults, "rows", totals + ", but the rows end at " + std::to_string(next - 1));
}

}  // namespace tenfoot

#include "tenfoot/detail/core/keyed.hpp"

namespace tenfoot {

void KeyedMonster::validate(Faults& faults) const {
    if (count_dice.has_value() == count_fixed.has_value()) {
        faults.push_back({.message = "give exactly one of count_dice and count_fixed", .code = "invalid_count"});
    } else if (hit_points && count_fixed != std::ssize(*hit_points)) {
        faults.push_back({"hit_points", "expected one for each of count_fixed", {}, "invalid_count"});
    }
}

void KeyedEncounter::validate(Faults& faults) const {
    if (stance_fixed && !stance) faults.push_back({"stance_fixed", "it needs a stance", {}, "invalid_encounter"});
    for (std::size_t line = 0; line < monsters.size(); ++line) {
        const std::optional<int>& leader = monsters[line].leader_line;
        if (!leader || (std::cmp_less(*leader, monsters.size()) && std::cmp_not_equal(*leader, line))) continue;
        faults.push_back({"monsters[" + std::to_string(line) + "].leader_line",
                          "expected the place of another line, from 0",
                          {},
                          "invalid_encounter"});
    }
}

void AreaTreasureSpec::validate(Faults& faults) const {
    if (letters.empty() != unguarded) {
        faults.push_back({.message = "give either letters or unguarded", .code = "invalid_treasure"});
    }
}

}  // namespace tenfoot

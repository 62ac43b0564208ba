#include "tenfoot/detail/core/keyed.hpp"

namespace tenfoot {

void KeyedMonster::validate(Faults& faults) const {
    if (count_dice.has_value() == count_fixed.has_value()) {
        faults.push_back({.message = "give exactly one of count_dice and count_fixed", .code = "invalid_count"});
    }
}

void AreaTreasureSpec::validate(Faults& faults) const {
    if (letters.empty() != unguarded) {
        faults.push_back({.message = "give either letters or unguarded", .code = "invalid_treasure"});
    }
}

}  // namespace tenfoot

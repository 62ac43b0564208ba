#include "tenfoot/core/initiative.hpp"

#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {

void roll_initiative(Dice& dice, std::span<Initiative> sides) {
    const auto roll = [&](Initiative& side) { side.total = side.rolls.emplace_back(dice.die(6)) + side.modifier; };
    for (Initiative& side : sides) roll(side);
    if (sides.size() > 6) return;
    for (;;) {
        SmallVector<Initiative*, 6> tied;
        for (Initiative& side : sides) {
            if (any_of(sides, [&](const Initiative& other) { return &other != &side && other.total == side.total; })) {
                tied.push_back(&side);
            }
        }
        if (tied.empty()) return;
        for (Initiative* side : tied) roll(*side);
    }
}

}  // namespace tenfoot

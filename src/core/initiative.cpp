#include "tenfoot/core/initiative.hpp"

#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {

void roll_initiative(Dice& dice, std::span<Initiative> sides) {
    const auto roll = [&](Initiative& side) { side.total = side.rolls.emplace_back(dice.die(6)) + side.modifier; };
    for (Initiative& side : sides) roll(side);
    if (sides.size() > 6) return;
    for (;;) {
        unsigned tied = 0;  // A bit for each.
        for (std::size_t one = 1; one < sides.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other)
                tied |= sides[one].total == sides[other].total ? 1U << one | 1U << other : 0;
        }
        if (tied == 0) return;
        for (; tied != 0; tied &= tied - 1) roll(sides[static_cast<std::size_t>(std::countr_zero(tied))]);
    }
}

}  // namespace tenfoot

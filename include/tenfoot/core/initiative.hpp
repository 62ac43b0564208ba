#pragma once

#include <span>

#include "tenfoot/detail/base/dice.hpp"

namespace tenfoot {

/// A side, or under individual initiative one contestant.
struct Initiative {
    int modifier = 0;
    int total = 0;
    Faces rolls;
};

/// Rolls a d6 for each. Those who tie roll again, unless there are more of them than a d6 can part.
void roll_initiative(Dice& dice, std::span<Initiative> sides);

}  // namespace tenfoot

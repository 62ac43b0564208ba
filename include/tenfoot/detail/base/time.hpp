#pragma once

#include <cstdint>

#include "tenfoot/detail/base/enums.hpp"

namespace tenfoot {

/// A span of ten-second rounds, or the clock: the rounds since the game began.
using Rounds = std::int64_t;

inline constexpr Rounds rounds_per_turn = 60;
inline constexpr Rounds rounds_per_hour = 6 * rounds_per_turn;
inline constexpr Rounds turns_per_day = 144;
inline constexpr Rounds rounds_per_day = rounds_per_turn * turns_per_day;

TF_ENUM(TimeUnit, round, turn, day);

constexpr Rounds rounds_in(TimeUnit unit) {
    return unit == TimeUnit::round ? 1 : unit == TimeUnit::turn ? rounds_per_turn : rounds_per_day;
}

/// The first multiple of a turn after `clock`.
constexpr Rounds next_turn_boundary(Rounds clock) { return (clock / rounds_per_turn + 1) * rounds_per_turn; }

}  // namespace tenfoot

#pragma once

#include <cstddef>
#include <cstdint>

/// What Tenfoot refuses to go beyond, so that no input can exhaust memory or time or overflow a counter.
namespace tenfoot::limits {

inline constexpr std::size_t document_bytes = std::size_t{64} << 20;
inline constexpr std::size_t document_values = 10'000'000;  ///< Each costs far more memory than its text.
inline constexpr std::size_t request_bytes = std::size_t{1} << 20;
inline constexpr std::size_t nesting = 64;
inline constexpr int level_side = 1'000;
inline constexpr std::size_t edges_in_runs = document_bytes / 4;  ///< As many as the longest drawing can show.
inline constexpr int monsters = 1'000;                            ///< In a spawn, a keyed line or a table's row.
inline constexpr int items_granted = 10'000;
inline constexpr std::size_t listed = 200;  ///< Members, and things of each, that the legal list has examples for.
inline constexpr int days_advanced = 3'650;
inline constexpr int cascade_commands = 10'000;
inline constexpr int cascade_depth = 200;
inline constexpr int number = 1'000'000;                   ///< Hit points, feet, weights and modifiers.
inline constexpr std::int64_t wealth = 1'000'000'000'000;  ///< Coins of one kind, a price, or XP. Sums stop here.

}  // namespace tenfoot::limits

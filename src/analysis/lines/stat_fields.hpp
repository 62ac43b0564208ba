#pragma once

#include "analysis/lines/scanner.hpp"

/// The fields of a stat line, one by one.
namespace tenfoot::lines {

/// Descending and ascending armour class add up to this, and so do THAC0 and the attack bonus.
inline constexpr int ascending_sum = 19;

/// Reads to the end of the line, over what `monster` has.
void read_fields(Scanner& in, const Catalog& catalog, wire::Json& monster, Problems& problems);

/// Hit points within one of the average are a module's note of it. Any others are meant.
bool is_near_average(std::int64_t hit_points, std::int64_t count, std::int64_t die, std::int64_t modifier);
wire::Json saves_of(const SavingThrows& values, const std::string& save_as);
/// Brought within what the tables can be asked.
int as_hit_dice(std::int64_t count);

}  // namespace tenfoot::lines

#pragma once

#include "tenfoot/core/creature.hpp"

namespace tenfoot {

/// The weight, in coins, that this rule tracks. Bags of holding and a floating disc lighten it.
std::int64_t load_of(const Creature& character, Encumbrance rule);
/// The most that a character can move with: 1,600 coins, plus any `load_bonus` under the detailed rule.
std::int64_t load_limit(const Creature& character, Encumbrance rule);
/// What one stack adds to a load.
std::int64_t weight_of(const Item& item, Encumbrance rule);
/// The rate in feet that the load allows. `refresh` caches it, with conditions and magic, in `Effective::movement`.
int laden_rate(const Creature& character, Encumbrance rule);

}  // namespace tenfoot

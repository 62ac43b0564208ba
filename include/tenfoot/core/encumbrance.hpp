#pragma once

#include "tenfoot/detail/core/creature.hpp"

namespace tenfoot {

struct Mount;

/// The weight, in coins, that this rule tracks. Bags of holding and a floating disc lighten it.
std::int64_t load_of(const Creature& character, Encumbrance rule);
/// The same, were it to carry `parcel` as well.
std::int64_t load_with(const Creature& character, const Goods& parcel, Encumbrance rule);
/// Null unless it is a beast of burden.
const Mount* mount_of(const Creature& creature);
/// The most that it can move with. For a character that is 1,600 coins, plus any `load_bonus` under the detailed rule.
std::int64_t load_limit(const Creature& character, Encumbrance rule);
/// How many more coins it can take on and stay within that limit.
std::int64_t room_for_coins(const Creature& character, Encumbrance rule);
/// What one stack weighs. Gear has no weight of its own: the detailed rule counts 80 coins for all of it.
std::int64_t weight_of(const Item& item, Encumbrance rule);
/// The rate in feet that the load allows. `refresh` caches it, with conditions and magic, in `Effective::movement`.
int laden_rate(const Creature& character, Encumbrance rule, std::int64_t hauled = 0);

}  // namespace tenfoot

#pragma once

#include "tenfoot/core/stocking.hpp"

namespace tenfoot {

/// A line for each kind, in the order met.
KeyedEncounter key_monsters(const std::vector<const MonsterTemplate*>& monsters, bool hoard);

}  // namespace tenfoot

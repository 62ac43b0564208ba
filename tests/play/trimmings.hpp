#pragma once

#include "play/chance.hpp"
#include "tenfoot/adventure/adventure.hpp"

namespace tenfoot::test {

/// Adds uses, prices, hidden things, keys, daylight, counters, clocks and hazards to the dungeon `maze` and its town.
void add_random_trimmings(Chance& chance, AdventureSpec& adventure);

}  // namespace tenfoot::test

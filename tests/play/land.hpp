#pragma once

#include "play/chance.hpp"
#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/detail/protocol/referee_commands.hpp"

/// Hex maps made by chance.
namespace tenfoot::test {

/// Lays the adventure's dungeon on a map with two towns.
void add_random_land(Chance& chance, AdventureSpec& adventure);
/// Any hex, which may be water.
Hex random_hex(Chance& chance);
/// There, or in either town.
PlaceParty random_placing_on_the_map(Chance& chance);

}  // namespace tenfoot::test

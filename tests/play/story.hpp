#pragma once

#include "play/chance.hpp"
#include "tenfoot/adventure/adventure.hpp"

namespace tenfoot::test {

/// Wires the dungeon `maze` with gates, triggers and a side quest, which may set each other off.
void add_random_story(Chance& chance, AdventureSpec& adventure);

}  // namespace tenfoot::test

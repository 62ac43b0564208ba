#pragma once

#include "play/chance.hpp"
#include "tenfoot/detail/crawl/game.hpp"
#include "tenfoot/detail/protocol/referee_commands.hpp"

/// Games made by chance, from the whole catalog.
namespace tenfoot::test {

inline constexpr int level_width = 6;
inline constexpr int level_height = 4;

/// With spells and magic items of any kind, whose ids begin with `name`.
Creature random_character(Chance& chance, const std::string& name, int level);

/// Anywhere in the dungeon.
PlaceParty random_placing(Chance& chance);

/// Any rules, a party of levels 1 to 14, and the two levels of the dungeon `maze`.
Game random_game(Chance& chance, Seed seed);

/// With pillars, walls, cover and exits, and perhaps no way from one side to the other.
SetBattlefield random_field(Chance& chance);

}  // namespace tenfoot::test

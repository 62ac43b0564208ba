#pragma once

#include "tenfoot/detail/crawl/game.hpp"

namespace tenfoot {

/// Takes the party from a dungeon to town in so many turns, and pays its XP (travel.cpp).
void come_home(Game& game, std::int64_t turns);

/// Refuses with `service_not_offered` if the town lacks it (shop.cpp).
Rejections check_service(const Game& game, ServiceKind kind);

/// Puts a character last in the party, and numbers them if they have no id (joining.cpp).
Creature& join_party(Game& game, Creature member);
/// How many of the players' own characters are alive.
int living_characters(const Game& game);

}  // namespace tenfoot

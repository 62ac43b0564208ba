#pragma once

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/detail/crawl/game.hpp"

namespace tenfoot {

/// The party comes up from a dungeon, whose doors swing shut behind it (travel.cpp).
void leave_the_depths(Game& game);
/// Tells that it has come into the town that it is in.
void report_town(const Game& game);
/// Takes it to town in so many turns, and pays its XP. On a map that is the town that it last left.
void come_home(Game& game, std::int64_t turns);

/// Refuses with `service_not_offered` if the town lacks it (shop.cpp).
Rejections check_service(const Game& game, ServiceKind kind);

/// Puts a character last in the party, and numbers them if they have no id (joining.cpp).
Creature& join_party(Game& game, Creature member);
/// How many of the players' own characters are alive, with those who have stayed in a town.
int living_characters(const Game& game);

}  // namespace tenfoot

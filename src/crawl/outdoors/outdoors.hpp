#pragma once

#include "crawl/wilderness/wilderness.hpp"
#include "crawl/world/open_air.hpp"

/// What a party on a hex map can do besides walk, as other rules call on it.
namespace tenfoot {

// Mounts and carts (mounts.cpp, vehicles.cpp).

void free_lost_riders_mounts(Game& game);
/// A team that has lost an animal takes a spare one, pulls less, or leaves its vehicle behind.
void mend_teams(Game& game);
/// The leader of a team is about to go. Another takes its place and the load, if there is one.
void pass_the_reins(Game& game, Creature& leader);

/// A party that `is_falling` swims for it, once it is left alone (ditching.cpp).
[[gnu::noinline]] void settle_in_the_open(Game& game);

}  // namespace tenfoot

#pragma once

#include "crawl/world/world.hpp"

/// What the rest of the crawl asks of the story.
namespace tenfoot {

void set_flag(Game& game, const Text& key, const FlagValue& value);

/// Wins the game if a quest has concluded it, and the party is home with its trip settled.
[[gnu::cold]] void win_if_home(Game& game);

/// Whether the players are shown this use of a feature that they can see.
bool is_offered(const Game& game, const FeatureUse& use);

}  // namespace tenfoot

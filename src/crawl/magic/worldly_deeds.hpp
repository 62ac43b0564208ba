#pragma once

#include "tenfoot/core/working.hpp"
#include "tenfoot/crawl/game.hpp"

/// The deeds that need a dungeon or a battlefield.
namespace tenfoot {

/// The kernel's `WorldlyDeeds`, for a scene that is a `Game`.
bool do_worldly_deed(Scene& scene, const Working& working, const Creatures& affected);

// Each of these is true if anything came of it (senses.cpp).
bool begin_sensing(Game& game, const Working& working);
bool scout(Game& game, const Working& working);
bool scry(Game& game, const Working& working);
bool locate(Game& game, const Working& working);
bool know_alignment(Game& game, const Working& working, const Creatures& affected);
bool read_magic(Game& game, const Working& working);

}  // namespace tenfoot

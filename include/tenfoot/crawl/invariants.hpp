#pragma once

#include "tenfoot/crawl/game.hpp"

namespace tenfoot {

/// Whatever in a stored game's position, dungeon, expedition and story does not fit its adventure. The rules assume
/// that there is nothing. Paths are relative to the game.
Faults check_dungeon_state(const Game& game);

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/crawl/game.hpp"

namespace tenfoot {

/// Whatever in a game breaks the assumptions of the rules. Play never causes any, and a save that has any is refused.
/// Paths are relative to the game.
Faults check_game(const Game& game);

}  // namespace tenfoot

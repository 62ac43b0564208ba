#pragma once

#include "habits/captain.hpp"

namespace tenfoot {

/// The best orders that can be found for the coming round, by fighting the battle out on samples. It sees no real die
/// and no secret: the same view and the same `seed` give the same orders. `captain` must have surveyed the round.
ResolveBattleRound look_ahead(const PlayerView& view, Captain& captain, Bestiary& bestiary, Seed seed);

/// The same, for players who ask. It remembers no earlier round.
ResolveBattleRound advice_for(const Game& game);

}  // namespace tenfoot

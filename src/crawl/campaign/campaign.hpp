#pragma once

#include "tenfoot/adventure/campaign.hpp"
#include "tenfoot/detail/core/rejection.hpp"
#include "tenfoot/detail/crawl/game.hpp"

/// One party through many adventures, and the members who are not with it.
namespace tenfoot {

// Runs (runs.cpp).

/// Opens the first run of a new game, or opens it again once the game has been given more.
void begin_campaign(Game& game);
/// Whether the party has ever been in the game's own adventure. Before the first run it has not.
bool has_begun(const Game& game);
/// The game in which an adventure of the campaign now stands: this one, a parked one, or null if it is unopened.
const Game* state_of(const Game& game, const Adventure& adventure);
/// Whether a member who stayed in town could go on after a fall.
bool can_carry_on(const Game& game);
/// Makes a game that was played alone the open first run of its adventure's campaign.
void adopt_as_first_run(Game& game);
/// Remembers a win or a loss, so that play can go on and neither can come again.
void note_ending(Game& game);
/// Records a fall, and opens the next run in the same adventure.
void renew_run(Game& game);

// Leads (leads.cpp).

struct Lead {
    const Adventure* adventure = nullptr;
    const Dungeon* dungeon = nullptr;  ///< The one of its own that the party stands at, or null.
};
/// What the players know that they can take up from here.
std::vector<Lead> leads_of(const Game& game);

// The hand-off (hand_off.cpp).

/// The adventure's part of a game, with nobody in it.
Game parked_part(const Game& game);
/// Parks the game's adventure, unless it is unopened, and puts this one in its place.
void hand_off(Game& game, const Adventure& next);
/// Gives back their plain ids to the things of the game's own adventure, which came with `@KEY/` before them.
void bring_things_home(Game& game);

}  // namespace tenfoot

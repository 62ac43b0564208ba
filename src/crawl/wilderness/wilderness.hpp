#pragma once

#include "crawl/encounter/encounter.hpp"
#include "crawl/world/open_air.hpp"
#include "tenfoot/detail/protocol/exploration_events.hpp"

/// Days on a hex map. All of these need a journey.
namespace tenfoot {

// The march (march.cpp).

/// The rate in feet at which the party would march now.
int day_rate(const Game& game);
/// The last day's march is over once there has been a dawn, and a night's rest.
bool is_a_new_day(const Game& game);
void begin_day(Game& game);
/// In six. It is 0 for a crossing that is at no risk.
int chance_of_straying(const Game& game, HexDirection side);
/// The rounds that the rest of the crossing would take at the present rate, which must not be 0.
Rounds rounds_to_cross(const Game& game, HexDirection side);
/// What is left of today's march, if it is at most so long.
Rounds march_left(const Game& game, Rounds longest = days_march);
/// Refuses while a retainer waits to be settled with.
Rejections check_settled(const Game& game);

// Time in the open (days.cpp).

enum class Doing : std::uint8_t { marching, waiting, camping, hiding };
/// After `check_the_day`, passes at most so many rounds. It stops for the next check, a meal or an effect.
Rounds pass_a_stretch(Game& game, Rounds most, Abed abed = Abed::no);
/// Makes the day's check if it is due. True if an encounter opened.
bool check_the_day(Game& game, Doing doing);
/// Passes so many rounds, unless an encounter or a death cuts them short. True if they all passed.
bool spend_hours(Game& game, Rounds rounds, Doing doing, Abed abed = Abed::no);
/// The party has come out of a town or a dungeon, and so has missed any check that fell while it was in.
void come_outside(Game& game);
/// Opens an encounter in the open, at which either side may be surprised.
void meet_in_the_open(Game& game, const RolledEncounter& met, Doing doing, const Meeting& meeting = {});

// Rest (camp.cpp).

/// True if it was not broken.
bool camp(Game& game, RestKind kind, bool hidden);
/// Counts a rest that has been finished, wherever it was taken.
void count_rest(Game& game, RestKind kind);
/// SRD, Wilderness Adventuring: six days' march need a day's rest.
void feel_the_road(Game& game);

// Castles (castles.cpp).

/// The party has come to a hex, whose ruler may take notice.
void pass_castle(Game& game);
/// Whether it may sleep behind walls here.
bool is_a_guest(const Game& game);

// Who does not come (passing_by.cpp).

/// Whether those who were rolled keep out of the sun, or are fooled by an illusion.
bool passes_by(Game& game, const RolledEncounter& met);

}  // namespace tenfoot

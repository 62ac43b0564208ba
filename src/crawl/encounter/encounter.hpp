#pragma once

#include "crawl/encounter/groups.hpp"
#include "tenfoot/protocol/encounter_events.hpp"

/// The course of an encounter, from its opening to its close.
namespace tenfoot {

/// What is settled before the dice open an encounter.
struct Meeting {
    std::optional<int> distance;
    std::optional<Reaction> stance;
    bool monsters_ready = false;  ///< They cannot be surprised.
    bool party_ready = false;
};

/// Opens `game.encounter`, whose groups have been filled but not numbered (opening.cpp).
void open_encounter(Game& game, const Meeting& meeting);

/// A shrieker's or a locust's noise, if this is when the group makes it (opening.cpp).
void shriek(Game& game, Group& group, ShriekWhen when);

/// A round passes. False if that was the end of the party (standoff.cpp).
bool survive_round(Game& game);

/// The end of a round of stand-off. A battle that it opens may give the monsters a free round.
void end_round(Game& game, bool monsters_free_round = false);

/// After the party has turned or blasted the monsters outside battle: they are gone, or they attack.
void provoke(Game& game, EncounterOutcome if_all_gone);

/// The party's speed at a run: 0 while nobody is able or anyone is entangled (chase.cpp).
int party_speed(const Game& game);
bool pursues(const Game& game, const Group& group);
/// The distance of the nearest group that would pursue, if there is one.
std::optional<int> nearest_pursuer(const Game& game);

struct Lures {
    bool treasure = false;
    bool food = false;
};
void run_chase_round(Game& game, Lures dropped = {});

/// Counts the defeated, drops their goods, and moves the clock on to the end of the turn (closing.cpp).
void close_encounter(Game& game, EncounterOutcome outcome);

/// Ends the game, as when nobody is left standing.
void end_in_defeat(Game& game);

}  // namespace tenfoot

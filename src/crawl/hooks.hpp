#pragma once

#include "tenfoot/crawl/game.hpp"

/// Where exploration hands over to encounters and magic.
namespace tenfoot {

struct Area;
struct RolledEncounter;

/// Opens the area's keyed encounter if it is due: made afresh with its hoard, or from its survivors.
void open_keyed_encounter(Game& game, const Area& area);
/// Spawns what a wandering table gave, with what they carry, and opens the encounter.
void open_wandering_encounter(Game& game, const RolledEncounter& roll);

/// Goods have been dropped in an encounter: they join the pile or bait a chase, and a round goes by.
void drop_in_encounter(Game& game, Goods dropped);
/// Forgets any encounter with no event, as when a quest ends the adventure.
void discard_encounter(Game& game);

/// Has each lasting magical sense report, if it finds something new. Called after an arrival.
void report_senses(Game& game);

}  // namespace tenfoot

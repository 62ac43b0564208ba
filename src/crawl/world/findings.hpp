#pragma once

#include "tenfoot/detail/crawl/game.hpp"
#include "tenfoot/detail/protocol/battle_events.hpp"

/// What each magical sense finds around the party.
namespace tenfoot {

struct Area;

using Findings = std::vector<Sensation>;

/// It also makes known what it finds: traps, secret doors, and who is behind a wall.
Findings sense_around(Game& game, Sense sense, int feet, const Id& sought = {});

/// Tells the players what a sense has found. It is always true, since even nothing is an answer.
bool report_findings(const Game& game, const Id& senser, std::string_view kind, Findings findings);
/// The same for the same things, wherever the party stands.
Text fingerprint(Sense sense, const Findings& findings);
/// Maps an area, and names any monsters in it.
void look_into(Game& game, const Area& area, Findings& findings);

/// The areas within range, through walls, that still have monsters.
std::vector<const Area*> inhabited_within(const Game& game, int feet);

/// Treasure of this level that has not been taken.
struct Trove {
    Cell cell;
    Id ref;
    Coins coins;
    std::int64_t worth_cp = 0;
    std::vector<Id> kinds;  ///< The catalog ids of its items, and the own ids of those that have one.
    bool enchanted = false;
    int gems = 0;
};
std::vector<Trove> troves_within(const Game& game, int feet);

/// Whether the cell is within range on both axes.
bool is_within(const Game& game, Cell cell, int feet);

}  // namespace tenfoot

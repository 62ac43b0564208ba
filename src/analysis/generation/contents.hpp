#pragma once

#include "analysis/generation/floor.hpp"
#include "tenfoot/detail/catalog/encounter_tables.hpp"

/// What is to be in each room, before any of it has a name or a number.
namespace tenfoot::generation {

TF_ENUM(Faction, ruler, rival, vermin);

struct Contents {
    RoomContents holds = RoomContents::empty;
    bool has_treasure = false;
    bool is_trap_on_treasure = false;

    Faction faction = Faction::vermin;
    bool is_guard = false;  ///< The monsters have something to keep, so they are always in, and never friendly.
    bool is_den = false;    ///< The rival's, where they will talk.
    int strength_pct = 100;
    int rounding = 50;
    bool is_mixed = false;

    bool has_monsters() const { return holds == RoomContents::monster; }
};

/// SRD, Designing a Dungeon: the room's d6, and then one for treasure, if it may have any.
Contents contents_for(int face, Dice& dice);

/// What matters is placed first, and the rest is rolled.
std::vector<Contents> stock_floor(const Floor& floor, Dice& dice);

}  // namespace tenfoot::generation

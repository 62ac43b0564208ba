#pragma once

#include "tenfoot/core/items.hpp"
#include "tenfoot/detail/base/bits.hpp"
#include "tenfoot/detail/base/by_index.hpp"
#include "tenfoot/detail/base/register.hpp"
#include "tenfoot/detail/crawl/cell_set.hpp"
#include "tenfoot/detail/protocol/exploration_events.hpp"

/// What play has changed in the dungeons, and nothing else. Levels, doors, areas and features are named by their
/// `index` in the adventure.
namespace tenfoot {

struct Door;
struct Site;

inline constexpr int open_air_level = -1;

struct Spot {
    TF_RECORD(Spot, "A cell of some level, or a hex.");
    TF_FIELD(int, level, "The level's index in the adventure; -1 for the hex map.", .min = open_air_level) = 0;
    TF_FIELD(Cell, cell, "The cell, or the hex's column and row.");

    friend bool operator==(const Spot&, const Spot&) = default;
};

struct Position : Spot {
    TF_RECORD(Position, "Where the party stands.");
    TF_EXTENDS(Spot);
    TF_FIELD(Direction, facing, "Which way it faces.") = Direction::north;
};

struct LevelMap {
    TF_RECORD(LevelMap, "The party's map of one level.");
    TF_FIELD(int, level, "The level's index.", .min = 0) = 0;
    TF_DEFAULTED(CellTrail, explored, "The cells stood on.");
    TF_DEFAULTED(CellTrail, seen, "The cells seen by light or by magic.");

    // These two spare the party from looking where there is nothing new to see, and are not saved.
    /// Squares, by number, that are known to be in `seen`.
    Bits<8> sighted;
    /// Those that are not, but that one of those opened on to when the game began.
    SmallVector<std::uint32_t, 12> fringe;

    bool shows(Cell cell) const { return seen.has(cell) || explored.has(cell); }
};

struct DoorState {
    TF_RECORD(DoorState, "How a door stands.");
    TF_FIELD(int, index, "The door's index.", .min = 0) = 0;
    TF_SPARSE(int, order, "How many doors had been changed before it.", .min = 0) = 0;
    TF_SPARSE(bool, open, "It stands open.") = false;
    TF_SPARSE(bool, wedged, "A spike holds it.") = false;
    TF_SPARSE(bool, discovered, "If secret, it has been found.") = false;
    TF_SPARSE(bool, unlocked, "Its lock has been undone.") = false;
    TF_SPARSE(bool, seen_open, "It was open when the party last saw it.") = false;
    TF_SPARSE(bool, seen_wedged, "It was wedged then.") = false;
    TF_SPARSE(bool, unstuck, "If it was stuck, it has been freed for good.") = false;
    TF_SPARSE(std::optional<int>, wizard_lock_level, "In place of the one that it began with; 0 for none.", .min = 0,
              .max = 36);
    TF_SPARSE(bool, known_wizard_locked, "The party has tried it, and met that lock.") = false;

    /// Whether the party's map has it as it stands.
    bool is_as_seen() const { return seen_open == open && seen_wedged == wedged; }
    /// Brings the party's map up to date.
    void see() {
        seen_open = open;
        seen_wedged = wedged;
    }
};

/// What has become true of an area or a feature.
///
/// An area is `resolved` when its monsters are gone, `stocked` once its own treasure has been rolled, `hoarded` once
/// its lair's has, `alerted` when its monsters have heard the party, and `heard` when the party has heard them. A trick
/// of construction or a hidden cache is `noticed`. A trap `seems` something only where the party is mistaken about it.
TF_ENUM(Fact, resolved, stocked, hoarded, alerted, heard, noticed, trap_found, trap_sprung, trap_removed, reached,
        seems_absent, seems_found, seems_sprung, seems_removed);

struct SiteState {
    TF_RECORD(SiteState, "What has become true of an area or a feature.");
    TF_FIELD(int, index, "Its index.", .min = 0) = 0;
    TF_FIELD(EnumSet<Fact>, facts, "The facts.");
};

/// What each member may try only once. The first three are in the order of `SearchKind`.
TF_ENUM(Try, secret_doors, room_traps, construction, listen, pick_lock, inspect, disarm, decipher);

struct Attempt {
    TF_RECORD(Attempt, "A try that a member has had.");
    TF_FIELD(Try, what, "What they tried.") = Try::listen;
    TF_FIELD(int, index, "Of the door or the feature; for a search, of the level.", .min = 0) = 0;
    TF_SPARSE(Cell, cell, "The cell searched.");
    TF_FIELD(Id, member, "Who tried.");
    TF_SPARSE(int, level, "A thief's level when a lock beat them.", .min = 0) = 0;
};

struct Pile : Spot {
    TF_RECORD(Pile, "What lies on the floor of a cell.");
    TF_EXTENDS(Spot);
    TF_FIELD(Goods, goods, "Never empty.");
    TF_SPARSE(std::int64_t, own_cp, "The worth that the party dropped, which earns nothing when retaken.",
              .min = 0) = 0;
};

const Pile* find_pile(const std::vector<Pile>& piles, const Spot& spot);
/// Begins one if there is none, which must not then be left empty.
Pile& pile_at(std::vector<Pile>& piles, const Spot& spot);

struct Cache : Spot {
    TF_RECORD(Cache, "Treasure that has been rolled, and not yet taken.");
    TF_EXTENDS(Spot);
    TF_FIELD(Id, id, "What take_treasure calls it.");
    TF_FIELD(Goods, goods, "The treasure.");
    TF_SPARSE(std::optional<int>, guarded_by, "The area whose monsters must be gone before it is found.", .min = 0);
    TF_SPARSE(std::vector<Id>, inspected_by, "The thieves who have looked it over.");
};

struct Opening : Spot {
    TF_RECORD(Opening, "A hole that magic has made in a wall.");
    TF_EXTENDS(Spot);
    TF_FIELD(Direction, side, "The side of the cell that it is in.") = Direction::north;
    TF_FIELD(Id, ref, "The target of the effect that keeps it open.");
};

struct Departure : Spot {
    TF_RECORD(Departure, "Where stairs, a trapdoor, a chute or a passage starts.");
    TF_EXTENDS(Spot);
    TF_SPARSE(std::optional<Direction>, side, "The side that a passage leaves by.");

    friend bool operator==(const Departure&, const Departure&) = default;
};

/// What play has changed in the dungeons, and what the party knows of them.
struct DungeonState {
    using Maps = SmallVector<LevelMap, 1>;
    using Indices = SmallVector<int, 4>;
    Maps maps;                          ///< In order of first visit.
    ByIndex<DoorState> doors;           ///< Those that have been changed.
    Indices loose_doors;                ///< Opened by the party and not shut since, by their order.
    ByIndex<SiteState> sites;           ///< Those of which anything has become true.
    Register<int> emptied;              ///< The authored caches that have been taken, in that order.
    std::vector<Attempt> attempts;      ///< By kind, index, column and row.
    std::vector<Pile> piles;            ///< Oldest first.
    std::vector<Cache> caches;          ///< Oldest first.
    std::vector<Opening> openings;      ///< Holes in walls.
    std::vector<Departure> ways_taken;  ///< Those whose far end the party knows, in the order first taken.
    std::vector<Departure> ways_found;  ///< The hidden transitions that it knows of.

    /// The last look around. Until the party, its light or a door changes, another would show nothing new.
    struct Look {
        Spot from;
        int reach;
        friend bool operator==(const Look&, const Look&) = default;
    };
    std::optional<Look> last_look;
    /// The doors that have changed, and may yet show the party something. Absent until it first looks around.
    std::optional<Indices> stirred_doors;

    /// Null until the level has been visited.
    const LevelMap* find_map(int level) const;
    LevelMap& map(int level);

    DoorState state_of(const Door& door) const;
    /// The door's state, to be changed. It is good until another door's is asked for.
    DoorState& change(const Door& door);
    /// A loose door swings shut behind the party, unless it is wedged.
    void set_loose(const Door& door, bool loose);
    /// Shows the door on the party's map as it now stands.
    void see(const Door& door);

    bool holds(const Site& site, Fact fact) const;
    void record(const Site& site, Fact fact);
    void retract(const Site& site, EnumSet<Fact> facts);

    /// The earlier try of this kind, on this thing, by this member; or null.
    const Attempt* earlier(const Attempt& attempt) const;
    /// It replaces any earlier one.
    void record(const Attempt& attempt);
    /// Lets everyone try again.
    void forget(Try what, int index, Cell cell);
};

/// The counts that time and travel keep.
struct Expedition {
    int odometer = 0;                      ///< Thirds of a foot walked since a turn last passed.
    std::int64_t unrested = 0;             ///< Turns since the last rest.
    std::int64_t since_wandering = 0;      ///< Turns since the last check for wanderers.
    bool noise = false;                    ///< The party has made a noise since that check.
    bool shrieked = false;                 ///< A shriek has made the next check certain.
    EnumSet<Provision> conjured;           ///< What magic has provided for today.
    std::optional<int> truce;              ///< The area whose monsters let the party be, until it leaves.
    std::optional<std::int64_t> worth_cp;  ///< The party's coins and valuables when it left town.
    std::int64_t wages_cp = 0;             ///< What it has paid its retainers since, which still counts as gained.
    Xp monster_xp = 0;                     ///< For the monsters defeated since it last came home.
    /// The last cell outside this room, or the last cell of this corridor, facing the way that the party then went.
    std::optional<Position> came_from;
    std::optional<Rounds>
        studied_until;                   ///< The end of the casters' last hour. Until the clock moves, others share it.
    std::optional<Rounds> taught_until;  ///< The same for a mentor's week.
};

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/adventure/features.hpp"
#include "tenfoot/detail/adventure/wiring.hpp"
#include "tenfoot/detail/catalog/encounter_tables.hpp"
#include "tenfoot/detail/core/keyed.hpp"
#include "tenfoot/detail/protocol/exploration_events.hpp"

/// Dungeons as their authors wrote them. The plain members are filled in when an `Adventure` is made.
namespace tenfoot {

struct Dungeon;
struct Level;

TF_ENUM(DoorKind, normal, secret);

struct Door {
    TF_RECORD(Door, "A door, as it is when play begins.");
    TF_SPARSE(DoorKind, kind, "A secret door is a wall until it is found.") = DoorKind::normal;
    TF_SPARSE(bool, stuck, "It must be forced, each time.") = false;
    TF_SPARSE(bool, locked, "Its lock must be picked, once.") = false;
    TF_SPARSE(bool, starts_open, "It stands open.") = false;
    TF_SPARSE(std::optional<Gate>, requires_, "What it demands before it opens.");
    TF_SPARSE(std::optional<Id>, key_item_id, "Whoever opens it with this in the party undoes its lock for good.",
              .min_size = 1);
    TF_SPARSE(std::optional<int>, wizard_lock_level,
              "It yields only to knock, or to an arcane caster who is three levels higher.", .min = 1, .max = 36);

    int index = 0;  ///< Among all the adventure's doors.
    const Level* level = nullptr;
    Cell cell;                          ///< The cell of its edge's key.
    Direction side = Direction::north;  ///< North or west.
    Id ref;                             ///< `DUNGEON:LEVEL:X,Y:north`, which an effect on it has as its target.

    bool borders(Cell other) const { return other == cell || other == cell.toward(side); }
};

TF_ENUM(EdgeKind, open, wall, door);

struct Edge {
    TF_RECORD(Edge, "What lies between two cells.");
    TF_FIELD(EdgeKind, kind, "An edge that is not listed is a wall.") = EdgeKind::wall;
    TF_SPARSE(std::optional<Door>, door, "Given exactly when the kind is door.");
};

struct Area : Site {
    TF_RECORD(Area, "A keyed room or cave.");
    TF_EXTENDS(Site);
    TF_SPARSE(Text, name, "Its name.");
    TF_FIELD(std::vector<Cell>, cells, "A cell belongs to the first area that lists it.", .min_size = 1);
    TF_SPARSE(std::optional<KeyedEncounter>, encounter, "Who lives here.");
    TF_SPARSE(std::vector<Feature>, features, "What is here.");
    TF_SPARSE(std::optional<AreaTreasureSpec>, treasure, "Treasure that is rolled on the first visit.");
};

struct Wandering {
    TF_RECORD(Wandering, "A level's wandering monsters.");
    TF_DEFAULTED(int, chance_in_six, "The chance at each check.", .min = 0, .max = 6) = 1;
    TF_DEFAULTED(int, interval_turns, "Turns between checks.", .min = 1) = 2;
    TF_SPARSE(std::optional<EncounterTable>, table, "Who comes; the book's table for the level, if absent.");
    TF_SPARSE(bool, enabled, "If false there is never a check, even after a noise.") = true;
};

struct Square;

/// One side of a cell. With none of `open`, `door` and `passage` it is a wall.
struct Border {
    bool open = false;
    const Door* door = nullptr;
    const Transition* passage = nullptr;
    const Square* beyond = nullptr;  ///< Set for an open edge or a door.
};

/// All that is fixed about one cell, gathered so that a step looks up nothing else.
struct Square {
    Cell cell;
    std::uint32_t number = 0;  ///< From 1 within its level; 0 for solid rock.
    const Area* area = nullptr;
    const Transition* stairs = nullptr;  ///< The first transition here that is not a passage.
    /// The side, in cells, of the largest square of this room or corridor that includes this cell.
    int span = 1;
    EnumArray<Direction, Border> borders;
    /// The level's own features that are on this cell.
    std::vector<const Feature*> features;
};

/// A level's squares, found by hashing, so that memory follows what is drawn and not the level's size.
class Grid {
public:
    /// A cell that nothing mentions is solid: a square of four walls, whose `cell` means nothing.
    const Square& at(Cell cell) const {
        const int place = slots_[slot_for(cell)];
        return place < 0 ? solid_ : squares_[static_cast<std::size_t>(place)];
    }
    bool has(Cell cell) const { return slots_[slot_for(cell)] >= 0; }
    /// Adds a square if there is none, which moves the others.
    Square& carve(Cell cell);

    const std::vector<Square>& squares() const { return squares_; }
    std::vector<Square>& squares() { return squares_; }

private:
    std::size_t slot_for(Cell cell) const {
        const auto key = static_cast<std::uint64_t>(cell.y) * 1021 + static_cast<std::uint64_t>(cell.x);
        for (std::size_t slot = (key * 0x9E3779B97F4A7C15) >> 32;; ++slot) {
            slot &= slots_.size() - 1;
            if (slots_[slot] < 0 || squares_[static_cast<std::size_t>(slots_[slot])].cell == cell) return slot;
        }
    }

    std::vector<Square> squares_;
    std::vector<int> slots_{-1};
    Square solid_;
};

TF_ENUM(Lighting, dark, daylight, open_sky);

struct Level {
    TF_RECORD(Level, "One floor of a dungeon: a grid of ten-foot cells.");
    TF_FIELD(int, number, "Its depth, which chooses wanderers and unguarded treasure.", .min = 1);
    TF_FIELD(int, width, "Columns.", .min = 1, .limit = limits::level_side);
    TF_FIELD(int, height, "Rows.", .min = 1, .limit = limits::level_side);
    TF_DEFAULTED(wire::Dictionary<Edge>, edges, "Keyed X,Y:north or X,Y:west.");
    TF_SPARSE(wire::Dictionary<int>, open_runs, "So many open edges in a row, going east from the one that is keyed.",
              .min = 1, .limit = limits::level_side);
    TF_DEFAULTED(std::vector<Area>, areas, "Its keyed rooms.");
    TF_SPARSE(std::vector<Feature>, features, "Features that belong to no area; each has a cell.");
    TF_SPARSE(std::vector<Transition>, transitions, "Stairs, trapdoors, chutes and passages.");
    TF_DEFAULTED(Wandering, wandering, "Its wandering monsters.");
    TF_SPARSE(std::optional<Cell>, entrance, "The way to and from town.");
    TF_SPARSE(Text, guidance, "Advice for whoever narrates. Players never see it.");
    TF_SPARSE(Lighting, light, "Daylight needs no torch, and nor does the open sky by day.") = Lighting::dark;
    TF_SPARSE(Text, name, "Its name.");
    TF_SPARSE(Text, description, "What the players are told on arriving.");
    TF_SPARSE(Text, referee_notes, "Players never see these.");

    int index = 0;  ///< Among all the adventure's levels.
    const Dungeon* dungeon = nullptr;
    Grid grid;

    bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height; }
    const Square& at(Cell cell) const { return grid.at(cell); }
    /// The feature with this id, in an area or not; or null.
    const Feature* feature(const Id& id) const;
    /// The hidden passage on this side of a cell or, with no side, its hidden stairs; or null.
    const Transition* hidden_way(Cell cell, std::optional<Direction> side) const;
    /// `cell:DUNGEON:LEVEL:X,Y`.
    Id cell_ref(Cell cell) const;
};

struct Dungeon {
    TF_RECORD(Dungeon, "A dungeon.");
    TF_FIELD(Id, id, "Unique among dungeons.");
    TF_SPARSE(Text, name, "Its name.");
    TF_FIELD(std::vector<Level>, levels, "The party arrives on the first that has an entrance.", .min_size = 1);
    TF_SPARSE(Text, description, "What the players are told on arriving.");
    TF_SPARSE(Text, referee_notes, "Players never see these.");

    /// What the players call it.
    const Text& label() const { return name.empty() ? id : name; }

    const Level* first_level = nullptr;  ///< The first that has an entrance.
    std::int64_t travel_turns = 0;       ///< From town, or back.

    /// Null if it has no level of that number.
    const Level* level(int number) const;
};

/// The key of the edge on this side of a cell: `X,Y:north` or `X,Y:west`.
std::string edge_key(Cell cell, Direction side);

}  // namespace tenfoot

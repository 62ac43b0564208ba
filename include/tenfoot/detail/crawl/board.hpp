#pragma once

#include "tenfoot/detail/core/creature.hpp"
#include "tenfoot/detail/protocol/tactical_commands.hpp"

/// The state of a battle on a grid.
namespace tenfoot {

struct Door;

/// The first eight are for a policy to choose. The rest come only of a player's declaration, which they need.
TF_ENUM(Tactic, hold, close, melee, breath, shoot, cast, drink, devour, attack, throw_, use_item, turn_undead, withdraw,
        retreat, brace, hide, give, wake, ready, brandish);

/// How much of a routine is made.
TF_ENUM(Blows, all, all_but_last, last);

/// SRD, Combat: the sequence within a side's turn.
TF_ENUM(Phase, movement, missiles, spells, melee);

/// Those who are `borne` share another's square: a mount its rider's, and a meal its swallower's.
TF_ENUM(Station, waiting, placed, borne, left);

struct Miniature {
    TF_RECORD(Miniature, "Where one combatant is.");
    TF_FIELD(Id, id, "The creature.");
    TF_SPARSE(Station, station, "Whether it is on the field.") = Station::waiting;
    TF_SPARSE(Tile, at, "Its square; of four, the north-west one.", .min = -Tile::farthest, .max = Tile::farthest);
    TF_SPARSE(Facing, facing, "Which way it faces.") = Facing::north;
    TF_SPARSE(int, size, "Squares each way.", .min = 1, .max = 2) = 1;
    TF_SPARSE(int, spent, "Points of movement used this round.", .min = 0, .limit = limits::number) = 0;
    TF_SPARSE(Id, busy_with, "The first to strike at it in melee since its turn.");

    bool is_on_field() const { return station == Station::placed || station == Station::borne; }
};

struct GridTurn {
    TF_RECORD(GridTurn, "A turn that is still to be taken this round.");
    TF_FIELD(Side, side, "Whose.") = Side::party;
    TF_SPARSE(std::vector<Id>, ids, "Those of the party's side who have yet to finish; or groups of monsters.");
    TF_SPARSE(bool, slow, "It is for slow weapons.") = false;
    TF_SPARSE(bool, delayed, "It has been put off once.") = false;
    TF_SPARSE(bool, begun, "It is being taken.") = false;
    TF_SPARSE(Phase, phase, "How far it has got.") = Phase::movement;
    TF_SPARSE(Id, acting, "Who is in the middle of a turn of their own.");
};

struct FoeOrder {
    TF_RECORD(FoeOrder, "A spell that a foe has declared, or a blow that waits for the end of the round.");
    TF_FIELD(Id, actor, "The foe.");
    TF_FIELD(Tactic, kind, "What it does.") = Tactic::hold;
    TF_SPARSE(Id, target, "To whom.");
    TF_SPARSE(int, routine, "Which of its attack routines.", .min = 0) = 0;
    TF_SPARSE(Blows, blows, "How much of that.") = Blows::all;
    TF_SPARSE(const Spell*, spell, "The spell.") = nullptr;
    TF_SPARSE(int, mode, "Which of that spell's modes.", .min = 0) = 0;
};

struct WayOut {
    TF_RECORD(WayOut, "Where the last member to leave the field went.");
    TF_FIELD(Tile, square, "Their last square.", .min = -Tile::farthest, .max = Tile::farthest);
    TF_FIELD(Direction, side, "The side that they left it by.") = Direction::north;
};

struct GridRound {
    TF_RECORD(GridRound, "A round that is being fought.");
    TF_SPARSE(std::vector<GridTurn>, turns, "The present one first.");
    TF_SPARSE(std::vector<TacticalDeclaration>, declarations, "The party's.");
    TF_SPARSE(std::vector<FoeOrder>, foe_orders, "The monsters'.");
    TF_SPARSE(std::vector<Miniature>, before_moves, "For each move that can be taken back, how its mover stood.");
    TF_SPARSE(bool, monsters_free, "The party sits it out.") = false;
    TF_SPARSE(bool, monsters_first, "The monsters won the initiative.") = false;
};

/// The part of a board that saves keep just as it is.
struct BoardPlan {
    TF_RECORD(BoardPlan, "The field of a battle on a grid, and how far the battle has got.");
    TF_SPARSE(std::optional<Battlefield>, supplied, "The referee's own field.");
    TF_SPARSE(std::vector<Cell>, cells, "Or those of the dungeon that make it. With neither, it is open ground.",
              .min = 0, .max = Tile::farthest / 2);
    TF_FIELD(Tile, party_anchor, "The party formed up from here.", .min = -Tile::farthest, .max = Tile::farthest);
    TF_FIELD(Tile, monster_anchor, "And the monsters from here.", .min = -Tile::farthest, .max = Tile::farthest);
    TF_SPARSE(int, met_at_feet, "How far apart they were.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(std::vector<Tile>, barrier, "The squares of a conjured wall.", .min = -Tile::farthest,
              .max = Tile::farthest);
    TF_SPARSE(std::optional<GridRound>, round, "Absent between rounds.");
    TF_SPARSE(int, quiet_rounds, "Rounds since anyone attacked.", .min = 0, .limit = limits::number) = 0;
    TF_SPARSE(std::optional<WayOut>, way_out, "Set once a member has left.");
};

/// The squares of a field, row by row. It has a margin of rock, so that a step never needs its bounds checked.
struct Ground {
    struct Patch {
        EnumSet<Facing> steps;      ///< Those that no stone is in the way of.
        EnumSet<Direction> exits;   ///< The sides by which anyone may leave.
        EnumSet<Direction> stairs;  ///< And those that stand for a way off the level, which only the party takes.
        std::uint8_t cover = 0;
        bool floor = false;
        bool barrier = false;
        bool seen = false;
    };
    struct Doorway {
        const Door* door;
        bool open;  ///< As it stood when the ground was laid.
    };

    Tile corner;
    int width = 0;
    int height = 0;
    std::vector<Patch> patches;
    SmallVector<Doorway, 4> doorways;
    std::size_t openings = 0;  ///< The holes that magic had then made in the dungeon.
    int unseen = 0;            ///< Squares of floor.

    bool covers(Tile tile) const {
        return tile.x >= corner.x && tile.y >= corner.y && tile.x < corner.x + width && tile.y < corner.y + height;
    }
    int place_of(Tile tile) const { return (tile.y - corner.y) * width + tile.x - corner.x; }
    Tile tile_at(int place) const { return corner + Tile{place % width, place / width}; }
    int stride(Facing facing) const { return step_of(facing).y * width + step_of(facing).x; }
    const Patch& operator[](int place) const { return patches[static_cast<std::size_t>(place)]; }
    Patch& operator[](int place) { return patches[static_cast<std::size_t>(place)]; }
    /// Rock, if it is off the field.
    const Patch& at(Tile tile) const { return (*this)[covers(tile) ? place_of(tile) : 0]; }
};

struct Board : BoardPlan {
    /// A light or a darkness.
    struct Lamp {
        Handle bearer = Handle::nobody;
        Tile at;  ///< Where it lies, if nobody bears it.
        int feet = 0;
        Marks marks;
    };

    std::vector<Miniature> miniatures;  ///< By handle.
    Ground ground;                      ///< Of this, only what has been seen is saved.
    std::vector<Handle> occupants;      ///< By place on the ground. The dead among them are not in the way.
    SmallVector<Lamp, 2> lamps;
    bool daylit = false;
};

}  // namespace tenfoot

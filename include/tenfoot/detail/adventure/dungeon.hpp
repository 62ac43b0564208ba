#pragma once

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

/// In the order of `Via`, which continues it.
TF_ENUM(TransitionKind, stairs_up, stairs_down, trapdoor, chute, passage);

struct Transition {
    TF_RECORD(Transition, "A way to a cell that is not next door.");
    TF_FIELD(TransitionKind, kind, "A passage is walked through; the others are taken with use_stairs.");
    TF_FIELD(Cell, position, "The cell that it starts on.");
    TF_SPARSE(std::optional<Direction>, side, "The side of that cell that a passage leaves by.");
    TF_FIELD(Id, to_dungeon_id, "The dungeon that it leads to.");
    TF_FIELD(int, to_level_number, "The level.", .min = 1);
    TF_FIELD(Cell, to_position, "The cell.");
    TF_FIELD(Direction, to_facing, "Which way the party then faces.");
    TF_SPARSE(std::optional<Gate>, requires_, "What it demands before it can be taken.");

    const Level* to_level = nullptr;  ///< Null only for a slide to nowhere in an imported game, which does nothing.

    Via via() const { return static_cast<Via>(kind); }
};

struct TrapSave {
    TF_RECORD(TrapSave, "The saving throw that a trap allows.");
    TF_FIELD(SaveCategory, category, "Against what.");
    TF_SPARSE(int, modifier, "Added to the die.", .min = -limits::number, .max = limits::number) = 0;
    TF_SPARSE(OnSave, on_save, "What passing it does.") = OnSave::negates;
};

struct TrapEffect {
    TF_RECORD(TrapEffect, "What a trap does to each victim.");
    TF_SPARSE(std::optional<DiceExpr>, damage_dice, "Damage.");
    TF_SPARSE(std::optional<DiceExpr>, volley_dice, "How many times the damage is rolled.", .limit = 1'000);
    TF_SPARSE(std::optional<TrapSave>, save, "The save that it allows.");
    TF_SPARSE(bool, kills, "It kills whoever does not save.") = false;
    TF_SPARSE(std::optional<Condition>, condition, "What whoever does not save suffers.");
    TF_SPARSE(std::optional<DiceExpr>, condition_duration_dice, "How long that lasts, rolled.");
    TF_SPARSE(std::optional<int>, condition_duration_amount, "How long it lasts.", .limit = limits::number);
    TF_SPARSE(std::optional<TimeUnit>, condition_duration_unit, "The unit; without one, it never ends.");
    TF_SPARSE(std::optional<int>, fall_feet, "A fall, of a d6 for each ten feet.", .limit = limits::number);
    TF_SPARSE(std::optional<Transition>, transition, "A slide that moves the whole party.");
    TF_SPARSE(std::optional<Text>, manual, "Whatever else it does, for the referee.");
};

TF_ENUM(TrapKind, room, treasure);
TF_ENUM(TrapTrigger, enter, open);
TF_ENUM(TrapVictims, triggerer, party);

struct Trap {
    TF_RECORD(Trap, "A trap, which springs two times in six.");
    TF_FIELD(TrapKind, kind, "An area's is a room trap, and a feature's a treasure trap.");
    TF_FIELD(TrapTrigger, trigger, "Stepping into the area, or opening its door or the cache.");
    TF_FIELD(TrapEffect, effect, "What it does.");
    TF_SPARSE(TrapVictims, affects, "Whom it catches.") = TrapVictims::triggerer;
};

/// What areas and features have in common.
struct Site {
    TF_RECORD(Site, "An area or a feature.");
    TF_FIELD(Id, id, "Unique among its level's areas and features.");
    TF_SPARSE(Text, description, "What the players are told.");
    TF_SPARSE(std::optional<Trap>, trap, "Its trap.");

    int index = 0;  ///< Among all the adventure's areas, and then its features.
    const Level* level = nullptr;
    Id ref;  ///< `DUNGEON:LEVEL:ID`.
};

struct PlacedValuable {
    TF_RECORD(PlacedValuable, "A gem or a piece of jewellery in a cache.");
    TF_FIELD(ValuableKind, kind, "Which it is.");
    TF_SPARSE(Text, name, "What it is called.");
    TF_FIELD(std::int64_t, value_gp, "What it sells for.", .min = 0, .limit = 1'000'000'000);
    TF_SPARSE(int, weight_coins, "Its weight.", .min = 0, .limit = limits::number) = 0;
};

TF_ENUM(FeatureKind, treasure_cache, construction_trick, custom);

/// What `take_treasure` calls the pile on the party's cell. No feature may have this id.
inline constexpr std::string_view pile_id = "pile";

struct Inscription {
    TF_RECORD(Inscription, "Words that not everyone can read.");
    TF_FIELD(Id, language, "Such as elvish. One that nobody speaks takes a thief or a spell.", .min_size = 1);
    TF_FIELD(Text, text, "What they say.", .min_size = 1);
};

struct Feature : Site {
    TF_RECORD(Feature, "A cache to empty, a trick of construction to find, or a thing to use.");
    TF_EXTENDS(Site);
    TF_FIELD(FeatureKind, kind, "Which of those.");
    TF_SPARSE(std::optional<Cell>, cell, "Where it is; anywhere in its area, if absent.");
    TF_SPARSE(std::vector<Id>, item_ids, "A cache's equipment, one id for each unit.");
    TF_SPARSE(std::vector<Id>, magic_item_ids, "Its magic items.");
    TF_SPARSE(Coins, coins, "Its coins.");
    TF_SPARSE(std::vector<PlacedValuable>, valuables, "Its gems and jewellery.");
    TF_SPARSE(int, climb_feet, "It is so far up a sheer wall, and cannot be handled until someone has climbed to it.",
              .min = 0, .limit = 1'000) = 0;
    TF_SPARSE(std::optional<Inscription>, inscription, "What is written on it.");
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

struct Level {
    TF_RECORD(Level, "One floor of a dungeon: a grid of ten-foot cells.");
    TF_FIELD(int, number, "Its depth, which chooses wanderers and unguarded treasure.", .min = 1);
    TF_FIELD(int, width, "Columns.", .min = 1, .limit = limits::level_side);
    TF_FIELD(int, height, "Rows.", .min = 1, .limit = limits::level_side);
    TF_DEFAULTED(wire::Dictionary<Edge>, edges, "Keyed X,Y:north or X,Y:west.");
    TF_DEFAULTED(std::vector<Area>, areas, "Its keyed rooms.");
    TF_SPARSE(std::vector<Feature>, features, "Features that belong to no area; each has a cell.");
    TF_SPARSE(std::vector<Transition>, transitions, "Stairs, trapdoors, chutes and passages.");
    TF_DEFAULTED(Wandering, wandering, "Its wandering monsters.");
    TF_SPARSE(std::optional<Cell>, entrance, "The way to and from town.");
    TF_SPARSE(Text, guidance, "Advice for whoever narrates. Players never see it.");

    int index = 0;  ///< Among all the adventure's levels.
    const Dungeon* dungeon = nullptr;
    Grid grid;

    bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height; }
    const Square& at(Cell cell) const { return grid.at(cell); }
    /// The feature with this id, in an area or not; or null.
    const Feature* feature(const Id& id) const;
    /// `cell:DUNGEON:LEVEL:X,Y`.
    Id cell_ref(Cell cell) const;
};

struct Dungeon {
    TF_RECORD(Dungeon, "A dungeon.");
    TF_FIELD(Id, id, "Unique among dungeons.");
    TF_SPARSE(Text, name, "Its name.");
    TF_FIELD(std::vector<Level>, levels, "The party arrives on the first that has an entrance.", .min_size = 1);

    const Level* first_level = nullptr;  ///< The first that has an entrance.
    std::int64_t travel_turns = 0;       ///< From town, or back.

    /// Null if it has no level of that number.
    const Level* level(int number) const;
};

/// The key of the edge on this side of a cell: `X,Y:north` or `X,Y:west`.
std::string edge_key(Cell cell, Direction side);

}  // namespace tenfoot

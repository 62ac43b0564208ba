#pragma once

#include "analysis/generation/chance.hpp"
#include "analysis/maps/symbols.hpp"

/// A level that has its map and awaits its key. It may have come from a plan, or from anywhere else.
namespace tenfoot::generation {

/// `way_on` has the stairs to the next level, and `hidden` is behind a secret door.
enum class Purpose : std::uint8_t { ordinary, way_in, way_on, goal, hidden };

/// One room that can be reached from another without crossing a third.
struct Exit {
    Direction side;
    int to = 0;
    bool is_secret = false;
};

struct Chamber {
    std::vector<Cell> cells;
    Purpose purpose = Purpose::ordinary;
    int ward = 0;  ///< How many of the level's gates lie before it.
    /// What its map's maker said of it, to the players and to the referee. Stocking adds to these.
    std::string text;
    std::string note;
    std::vector<Exit> exits;  ///< Filled in by `find_exits`.
};

/// A keyed door in a wall of `room`, which something in `key_room` opens. A short cut's are the same room.
struct Lock {
    char letter;
    int room = 0;
    Direction side;
    int key_room = 0;
    bool is_short_cut = false;
};

/// Stairs, whose mark is on the map already. They come out on the mark `landing` of the next level or the last.
struct Flight {
    int room = 0;
    bool is_onward = false;
    char mark;
    char landing;
};

struct Patch {
    static constexpr int rock = -2, corridor = -1;

    int room = rock;
    char mark = ' ';
    EnumArray<Direction, char> sides{{symbol::wall, symbol::wall, symbol::wall, symbol::wall}};
};

class Floor {
public:
    Floor(int width, int height)
        : width_(width),
          height_(height),
          patches_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

    /// Anything off the map is rock.
    const Patch& at(Cell cell) const;
    /// Makes it corridor, or a cell of that room, which is open to the room's other cells.
    void dig(Cell cell, int room = Patch::corridor);
    /// Puts an opening or a door's letter between two cells that are side by side.
    void join(Cell one, Cell other, char side = symbol::open);
    void mark(Cell cell, char mark) { patch(cell).mark = mark; }
    /// The unmarked cell of a room that is most out of the way, if it has any.
    std::optional<Cell> nook_of(int room) const;

    /// The first that has it, or -1.
    int room_for(Purpose purpose) const;

    /// Call it when the map is complete.
    void find_exits();
    /// For each room, how many exits away it is; or the number of rooms, if no way leads there.
    std::vector<int> distances_from(int room) const;
    /// With no rock round it, and the rooms numbered from `first_label`.
    Sheet sheet(int first_label) const;

    std::vector<Chamber> rooms;  ///< At most `symbol::most_labels`, in the order of the key.
    Cell way_in;                 ///< Where `add_stairs` is to put the entrance, or the foot of the stairs.
    std::vector<Lock> locks;
    std::vector<Flight> flights;

private:
    Patch& patch(Cell cell) { return nth(patches_, cell.y * width_ + cell.x); }
    void follow_corridors(int room, Cell from, Direction side, std::vector<int>& visitor);

    int width_;
    int height_;
    std::vector<Patch> patches_;
};

/// The side of `one` that `other` is on.
Direction side_between(Cell one, Cell other);

}  // namespace tenfoot::generation

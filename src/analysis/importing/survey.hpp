#pragma once

#include <map>

#include "analysis/generation/floor.hpp"
#include "tenfoot/detail/wire/json.hpp"

/// What a reader finds in another tool's map, in that map's own cells.
namespace tenfoot::importing {

using generation::Chamber;
using generation::nth;
using generation::Patch;
using generation::size_of;

struct Survey {
    struct Edge {
        Cell cell;
        Direction side;
        char letter;
    };
    struct Stairs {
        Cell cell;
        bool go_down = true;
    };
    struct Remark {
        Cell cell;
        std::string words;
    };

    std::string name;
    std::string description;
    std::string note;  ///< For the referee, on the whole level.
    bool is_cavern = false;
    std::vector<Chamber> rooms;
    bool keeps_its_numbers = false;            ///< If not, the rooms are numbered outwards from the way in.
    std::map<std::pair<int, int>, int> floor;  ///< By row and column: a room, or `Patch::corridor`.
    std::vector<Edge> edges;                   ///< Floor is open to the floor beside it, but for these.
    std::vector<Cell> ways_in;                 ///< The best first.
    std::vector<Stairs> stairs;
    std::vector<Remark> remarks;  ///< For the referee.
    std::map<std::string, int> losses;

    int at(Cell cell) const;
    bool has_floor(Cell cell) const { return at(cell) != Patch::rock; }
    void dig(Cell cell, int room) { floor[{cell.y, cell.x}] = room; }
    /// `what` is in the plural, and says what became of them.
    void lose(const std::string& what, int count = 1) {
        if (count > 0) losses[what] += count;
    }
    /// Makes a cell a doorway that runs towards `side`, with the door on that side of it.
    void add_doorway(Cell cell, Direction side, char letter);
};

/// Each throws `ContentValidationError`, with the place.
Survey read_watabou(const wire::Json& document);
Survey read_donjon(const wire::Json& document);
Survey read_donjon_table(std::string_view text);

bool is_donjon_table(std::string_view text);

[[noreturn]] void refuse(const wire::Json& at, std::string message, std::string suggestion = {});
/// Each is a member of `owner` that must be there.
int whole_number(const wire::Json& owner, const Text& name);
const std::vector<wire::Json>& list(const wire::Json& owner, const Text& name);
/// On one line, and with a full stop; or empty.
std::string sentence_of(std::string_view words);

inline constexpr const char* too_large = "a level is at most 1,000 cells each way";
inline constexpr const char* portcullises = "portcullises, which are stuck doors";

}  // namespace tenfoot::importing

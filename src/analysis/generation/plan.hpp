#pragma once

#include "analysis/generation/floor.hpp"
#include "analysis/generation/style.hpp"

/// A level as a graph. It is grown on a lattice of plots, so whatever is planned can be drawn.
namespace tenfoot::generation {

/// A room, or a place where corridors meet.
struct Node {
    Cell plot;     ///< The way in is in row 0.
    int ward = 0;  ///< How many gates lie before it.
    bool is_room = true;
    Purpose purpose = Purpose::ordinary;
};

/// `plain` links and gates alone lead to every room that is not hidden, so a `loop` may be locked or secret.
enum class LinkKind : std::uint8_t { plain, loop, gate, short_cut, secret };

/// Between neighbouring plots. The door of any but the first two kinds is in the wall of `from`.
struct Link {
    int from = 0;
    int to = 0;
    LinkKind kind = LinkKind::plain;
    int key = -1;  ///< The node that has what opens a gate.
};

struct Plan {
    int columns = 0;
    int rows = 0;
    std::vector<Node> nodes;
    std::vector<Link> links;

    int loops() const { return size_of(links) - size_of(nodes) + 1; }
};

/// What a level of so many rooms asks for.
constexpr int loops_for(int rooms) { return std::max(2, (3 * rooms + 5) / 10); }
constexpr int hidden_rooms_for(int rooms) { return rooms / 12; }

/// It has just so many rooms. The last level has the goal, and each other the way on.
Plan plan_floor(int rooms, bool is_last, const Style& style, Dice& dice);

}  // namespace tenfoot::generation

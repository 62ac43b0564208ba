#include <algorithm>
#include <numeric>

#include "adventure/link.hpp"

/// Finds, for each cell, the largest square that includes it and lies in its space: the cells that open edges join to
/// it within one area, or within corridors.
namespace tenfoot {
namespace {

class Spaces {
public:
    explicit Spaces(const Grid& grid) : grid_(grid), squares_(grid.squares()), space_(squares_.size(), none) {
        for (std::size_t i = 0; i < squares_.size(); ++i) {
            if (space_[i] == none) label_from(i);
        }
    }

    /// For each cell, the side of the largest square whose south-east corner it is.
    std::vector<int> corners() const {
        std::vector<std::size_t> order(squares_.size());
        std::iota(order.begin(), order.end(), 0);
        const auto diagonal = [&](std::size_t i) { return squares_[i].cell.x + squares_[i].cell.y; };
        std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return diagonal(a) < diagonal(b); });

        std::vector<int> sides(squares_.size(), 1);
        for (const std::size_t i : order) {
            const std::size_t west = beside(i, Direction::west);
            const std::size_t north = beside(i, Direction::north);
            const std::size_t corner = west == none ? none : beside(west, Direction::north);
            if (north != none && corner != none) sides[i] = 1 + std::min({sides[west], sides[north], sides[corner]});
        }
        return sides;
    }

    /// Lets each cell's side reach over that many cells in one direction, where the greatest prevails.
    std::vector<int> spread(const std::vector<int>& sides, Direction toward) const {
        std::vector<int> covered = sides;
        for (std::size_t i = 0; i < sides.size(); ++i) {
            // A greater side behind this cell, or one as great ahead of it, covers the rest of its reach.
            const std::size_t behind = beside(i, opposite(toward));
            if (behind != none && sides[behind] > sides[i]) continue;
            std::size_t at = i;
            for (int step = 1; step < sides[i]; ++step) {
                at = beside(at, toward);
                if (sides[at] >= sides[i]) break;
                covered[at] = std::max(covered[at], sides[i]);
            }
        }
        return covered;
    }

private:
    static constexpr std::size_t none = static_cast<std::size_t>(-1);

    std::size_t place_of(const Square& square) const { return static_cast<std::size_t>(&square - squares_.data()); }

    void label_from(std::size_t first) {
        SmallVector<std::size_t, 64> open{first};
        space_[first] = first;
        while (!open.empty()) {
            const Square& square = squares_[open.back()];
            open.pop_back();
            for (const Border& border : square.borders.values) {
                if (!border.open || border.beyond->area != square.area) continue;
                const std::size_t next = place_of(*border.beyond);
                if (std::exchange(space_[next], first) == none) open.push_back(next);
            }
        }
    }

    /// The neighbour on that side, if it is of the same space, with or without a wall between.
    std::size_t beside(std::size_t i, Direction side) const {
        const Cell cell = squares_[i].cell.toward(side);
        if (!grid_.has(cell)) return none;
        const std::size_t next = place_of(grid_.at(cell));
        return space_[next] == space_[i] ? next : none;
    }

    const Grid& grid_;
    const std::vector<Square>& squares_;
    std::vector<std::size_t> space_;
};

}  // namespace

void measure_spaces(Grid& grid) {
    const Spaces spaces(grid);
    const std::vector<int> spans = spaces.spread(spaces.spread(spaces.corners(), Direction::west), Direction::north);
    for (std::size_t i = 0; i < spans.size(); ++i) grid.squares()[i].span = spans[i];
}

}  // namespace tenfoot

#include "analysis/generation/shapes.hpp"

namespace tenfoot::generation {
namespace {

/// A box, from which bites are taken.
class Block {
public:
    Block(int width, int height)
        : width_(width), height_(height), cut_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

    void cut(Cell cell) { nth(cut_, cell.y * width_ + cell.x) = 1; }

    /// Corners go from 0 in the north-west to 3 in the south-east. A `sloped` bite is a triangle.
    void bite(int corner, int across, int down, bool sloped = false) {
        for (int y = 0; y < down; ++y) {
            for (int x = 0; x < across; ++x) {
                if (!sloped || x * down + y * across < across * down)
                    cut({corner % 2 == 0 ? x : width_ - 1 - x, corner < 2 ? y : height_ - 1 - y});
            }
        }
    }

    void bite_all(int across, int down, bool sloped = false) {
        for (int corner = 0; corner < 4; ++corner) bite(corner, across, down, sloped);
    }

    std::vector<Cell> cells() const {
        std::vector<Cell> cells;
        for (int place = 0; place < size_of(cut_); ++place) {
            if (nth(cut_, place) == 0) cells.push_back({place % width_, place / width_});
        }
        return cells;
    }

private:
    int width_;
    int height_;
    std::vector<char> cut_;
};

/// No bite reaches the middle row or column, which hold the rest together.
void erode(Block& block, int width, int height, Dice& dice) {
    for (int corner = 0; corner < 4; ++corner) {
        const int across = corner % 2 == 0 ? width / 2 : (width - 1) / 2;
        const int down = corner < 2 ? height / 2 : (height - 1) / 2;
        const int wide = between(dice, std::min(1, across), across), deep = between(dice, 0, down);
        block.bite(corner, wide, std::max(deep, std::min(down, wide / 2)), true);
    }
}

/// Every other cell of the two long walls is left as rock.
void cut_niches(Block& block, int width, int height) {
    const bool is_wide = width >= height;
    const int length = is_wide ? width : height;
    for (int along = 1; along < length && length % 2 == 1; along += 2) {
        block.cut(is_wide ? Cell{along, 0} : Cell{0, along});
        block.cut(is_wide ? Cell{along, height - 1} : Cell{width - 1, along});
    }
}

}  // namespace

std::vector<Cell> shape_room(Outline outline, int width, int height, bool is_even, Dice& dice) {
    Block block(width, height);
    const int least = std::min(width, height), most = std::max(width, height);
    if (outline == Outline::blob) erode(block, width, height, dice);
    if (least < 3) return block.cells();
    if (outline == Outline::round && least > 3) block.bite_all(1, 1);
    if (outline == Outline::cross && least > 3)
        block.bite_all(std::max(1, (width - 1) / 3), std::max(1, (height - 1) / 3));
    if (outline == Outline::ell && !is_even) block.bite(dice.die(4) - 1, width / 2, height / 2);
    if (outline == Outline::niches && least > 3) cut_niches(block, width, height);
    if (outline == Outline::apse) block.bite(2, 1, 1), block.bite(3, 1, 1);
    if (outline == Outline::pillars && most == 5 && least % 2 == 1) {
        for (int y = 1; y < height; y += 2) {
            for (int x = 1; x < width; x += 2) block.cut({x, y});
        }
    }
    return block.cells();
}

}  // namespace tenfoot::generation

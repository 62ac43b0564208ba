#pragma once

#include <algorithm>
#include <vector>

#include "tenfoot/detail/base/small_vector.hpp"
#include "tenfoot/detail/protocol/places.hpp"

namespace tenfoot {

/// A set of cells, kept as a bit for each in blocks of eight by eight. Its size follows its contents.
class CellSet {
public:
    bool has(Cell cell) const {
        const Block* block = blocks_.data() + place_of(cell);
        return block != blocks_.end() && block->key == key_of(cell) && (block->bits & bit_of(cell)) != 0;
    }
    /// False if it was there already.
    bool add(Cell cell) {
        const std::size_t place = place_of(cell);
        if (place == blocks_.size() || blocks_[place].key != key_of(cell)) {
            blocks_.push_back({key_of(cell), 0});
            std::rotate(blocks_.begin() + place, blocks_.end() - 1, blocks_.end());
        }
        const std::uint64_t before = blocks_[place].bits;
        blocks_[place].bits |= bit_of(cell);
        return blocks_[place].bits != before;
    }

private:
    struct Block {
        std::int64_t key;
        std::uint64_t bits;
    };

    static std::int64_t key_of(Cell cell) { return (std::int64_t{cell.y >> 3} << 32) + (cell.x >> 3); }
    static std::uint64_t bit_of(Cell cell) { return std::uint64_t{1} << ((cell.y & 7) * 8 + (cell.x & 7)); }
    std::size_t place_of(Cell cell) const {
        if (!blocks_.empty() && blocks_[0].key >= key_of(cell)) return 0;
        const auto before = [key = key_of(cell)](const Block& block) { return block.key < key; };
        return static_cast<std::size_t>(std::partition_point(blocks_.begin(), blocks_.end(), before) - blocks_.begin());
    }

    SmallVector<Block, 6> blocks_;
};

/// Cells in the order in which they were added, each once.
class CellTrail {
public:
    bool has(Cell cell) const { return set_.has(cell); }
    bool add(Cell cell) {
        if (!set_.add(cell)) return false;
        cells_.push_back(cell);
        return true;
    }
    const Cell* begin() const { return cells_.begin(); }
    const Cell* end() const { return cells_.end(); }
    std::size_t size() const { return cells_.size(); }

    using Wire = std::vector<Cell>;
    Wire to_wire() const { return {begin(), end()}; }
    static CellTrail from_wire(const Wire& cells) {
        CellTrail trail;
        for (const Cell cell : cells) trail.add(cell);
        return trail;
    }

private:
    CellSet set_;
    SmallVector<Cell, 16> cells_;
};

}  // namespace tenfoot

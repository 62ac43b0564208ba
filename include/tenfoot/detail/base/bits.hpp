#pragma once

#include "tenfoot/detail/base/small_vector.hpp"

namespace tenfoot {

/// A set of numbers below a bound, as a bit for each. The first `64 * Words` need no allocation.
template <std::size_t Words>
class Bits {
public:
    /// Raises the bound.
    void allow(std::size_t bound) { words_.pad_to((bound + 63) / 64); }
    bool has(std::size_t number) const {
        return number / 64 < words_.size() && (words_[number / 64] >> number % 64 & 1) != 0;
    }
    /// False if it was there already.
    bool add(std::size_t number) {
        std::uint64_t& word = words_[number / 64];
        const std::uint64_t bit = std::uint64_t{1} << number % 64;
        return (std::exchange(word, word | bit) & bit) == 0;
    }

private:
    SmallVector<std::uint64_t, Words> words_;
};

}  // namespace tenfoot

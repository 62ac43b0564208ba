#pragma once

#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

namespace tenfoot {

/// Values in the order in which they were added. It grows with the game, so finding one does not go through them all.
template <class T>
class Register {
public:
    Register() = default;
    explicit Register(std::vector<T> values) : values_(std::move(values)), sorted_(values_.size()) {
        std::iota(sorted_.begin(), sorted_.end(), std::size_t{0});
        std::sort(sorted_.begin(), sorted_.end(),
                  [&](std::size_t a, std::size_t b) { return values_[a] < values_[b]; });
    }

    std::optional<std::size_t> place_of(const T& value) const {
        const auto slot = slot_for(value);
        return slot != sorted_.end() && values_[*slot] == value ? std::optional(*slot) : std::nullopt;
    }
    bool has(const T& value) const { return place_of(value).has_value(); }

    /// Adds it, unless it is there already. Returns its place.
    std::size_t add(const T& value) {
        if (const std::optional<std::size_t> place = place_of(value)) return *place;
        sorted_.insert(slot_for(value), values_.size());
        values_.push_back(value);
        return values_.size() - 1;
    }

    const std::vector<T>& values() const { return values_; }
    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }
    std::size_t size() const { return values_.size(); }
    bool empty() const { return values_.empty(); }

    using Wire = std::vector<T>;
    Wire to_wire() const { return values_; }
    static Register from_wire(Wire values) { return Register(std::move(values)); }

private:
    auto slot_for(const T& value) const {
        return std::partition_point(sorted_.begin(), sorted_.end(),
                                    [&](std::size_t place) { return values_[place] < value; });
    }

    std::vector<T> values_;
    std::vector<std::size_t> sorted_;  // Their places, by value.
};

}  // namespace tenfoot

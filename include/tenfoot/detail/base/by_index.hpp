#pragma once

#include <algorithm>
#include <vector>

namespace tenfoot {

/// Entries in the order of their `index`, which is a small number. Finding one takes no search.
template <class T>
class ByIndex {
public:
    ByIndex() = default;
    /// They must be in order.
    ByIndex(std::vector<T> entries) : entries_(std::move(entries)) { note_places(0); }
    operator std::vector<T>() const { return entries_; }

    /// Null if there is none.
    const T* find(int index) const { return has(index) ? &entries_[place_of(index)] : nullptr; }
    T* find(int index) { return has(index) ? &entries_[place_of(index)] : nullptr; }
    /// There must be none with its index. It moves the others.
    T& insert(const T& entry) {
        const auto later = std::ranges::upper_bound(entries_, entry.index, {}, &T::index);
        const auto place = static_cast<std::size_t>(later - entries_.begin());
        entries_.insert(later, entry);
        note_places(place);
        return entries_[place];
    }

    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }
    std::size_t size() const { return entries_.size(); }
    bool empty() const { return entries_.empty(); }

private:
    static constexpr int absent = -1;

    bool has(int index) const {
        return static_cast<std::size_t>(index) < places_.size() && places_[static_cast<std::size_t>(index)] != absent;
    }
    std::size_t place_of(int index) const { return static_cast<std::size_t>(places_[static_cast<std::size_t>(index)]); }
    void note_places(std::size_t first) {
        if (entries_.empty()) return;
        places_.resize(static_cast<std::size_t>(entries_.back().index | 63) + 1, absent);
        for (std::size_t place = first; place < entries_.size(); ++place)
            places_[static_cast<std::size_t>(entries_[place].index)] = static_cast<int>(place);
    }

    std::vector<T> entries_;
    std::vector<int> places_;
};

}  // namespace tenfoot

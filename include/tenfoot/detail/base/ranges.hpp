#pragma once

#include <functional>
#include <iterator>

/// Searches over the short lists that the game is made of.
namespace tenfoot {

template <class Range, class Value>
constexpr bool contains(const Range& range, const Value& value) {
    for (const auto& element : range) {
        if (element == value) return true;
    }
    return false;
}

/// The first element that is `wanted`, or null. A temporary range must be a view, whose elements outlive it.
template <class Range, class Predicate>
constexpr auto first_where(Range&& range, Predicate wanted) -> decltype(&*std::begin(range)) {
    for (auto& element : range) {
        if (wanted(element)) return &element;
    }
    return nullptr;
}

/// The first element whose `id` is `id`, or null.
template <class Range, class Key>
constexpr auto find_by_id(Range&& range, const Key& id) {
    return first_where(range, [&](const auto& element) { return element.id == id; });
}

template <class Range, class Predicate>
constexpr bool any_of(const Range& range, Predicate wanted) {
    return first_where(range, wanted) != nullptr;
}

template <class Range, class Predicate>
constexpr bool all_of(const Range& range, Predicate wanted) {
    return !any_of(range, [&](const auto& element) { return !wanted(element); });
}

/// The first of the elements whose `score` is highest, or null if there are none. Each is scored once.
template <class Range, class Score>
constexpr auto highest_by(Range&& range, Score score) -> decltype(&*std::begin(range)) {
    decltype(&*std::begin(range)) best = nullptr;
    decltype(score(*best)) highest{};
    for (auto& element : range) {
        const auto own = score(element);
        if (best && own <= highest) continue;
        best = &element;
        highest = own;
    }
    return best;
}

template <class Range, class Predicate>
constexpr int count_where(const Range& range, Predicate wanted) {
    int count = 0;
    for (const auto& element : range) count += wanted(element) ? 1 : 0;
    return count;
}

}  // namespace tenfoot

#include "tenfoot/detail/core/roster.hpp"

namespace tenfoot {

Roster& Roster::operator=(const Roster& other) {
    if (this == &other) return *this;
    first_ = other.first_;
    sides_ = other.sides_;
    if (places() == first_.size() && other.more_.empty() && vacant_.empty() && other.vacant_.empty()) return *this;
    vacant_ = other.vacant_;
    more_.clear();
    more_.reserve(other.more_.size());
    for (const std::unique_ptr<Creature>& creature : other.more_)
        more_.push_back(std::make_unique<Creature>(*creature));
    return *this;
}

Creature& Roster::further(std::size_t place) const noexcept {
    TF_ASSERT(place - at_hand < more_.size());
    return *more_[place - at_hand];
}

Creature& Roster::add(Creature creature) {
    creature.handle = vacant_.empty() ? static_cast<Handle>(places()) : vacant_.back();
    sides_[creature.side].push_back(creature.handle);
    if (!vacant_.empty()) {
        vacant_.pop_back();
        const Handle handle = creature.handle;
        return (*this)[handle] = std::move(creature);
    }
    if (first_.size() < at_hand) return first_.emplace_back(std::move(creature));
    return *more_.emplace_back(std::make_unique<Creature>(std::move(creature)));
}

void Roster::vacate(Handle handle) {
    if (static_cast<std::size_t>(handle) + 1 < places()) {
        (*this)[handle] = {};
        vacant_.push_back(handle);
    } else if (more_.empty()) {
        first_.pop_back();
    } else {
        more_.pop_back();
    }
}

void Roster::remove(Handle handle) {
    sides_[(*this)[handle].side].erase_if([&](Handle other) { return other == handle; });
    vacate(handle);
}

void Roster::dismiss(Side side) {
    // From the last, since those at the end of the store need leave no hole.
    for (Handles& leaving = sides_[side]; !leaving.empty(); leaving.pop_back()) vacate(leaving.back());
}

void Roster::reorder(Side side, Handles order) {
    TF_ASSERT(order.size() == sides_[side].size());
    TF_ASSERT_SLOW(std::is_permutation(order.begin(), order.end(), sides_[side].begin()));
    sides_[side] = std::move(order);
}

}  // namespace tenfoot

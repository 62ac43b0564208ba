#include "tenfoot/detail/core/roster.hpp"

namespace tenfoot {

Roster& Roster::operator=(const Roster& other) {
    if (this == &other) return *this;
    first_ = other.first_;
    sides_ = other.sides_;
    if (!followers_.empty() || !other.followers_.empty()) followers_ = other.followers_;
    if (!vacant_.empty() || !other.vacant_.empty()) vacant_ = other.vacant_;
    more_.clear();
    for (const std::unique_ptr<Creature>& creature : other.more_)
        more_.push_back(std::make_unique<Creature>(*creature));
    find_places();
    return *this;
}

Roster& Roster::operator=(Roster&& other) noexcept {
    first_ = std::move(other.first_);
    more_ = std::move(other.more_);
    places_ = std::move(other.places_);
    sides_ = std::move(other.sides_);
    followers_ = std::move(other.followers_);
    vacant_ = std::move(other.vacant_);
    find_places();
    return *this;
}

void Roster::find_places() {
    places_.clear();
    for (Creature& creature : first_) places_.push_back(&creature);
    for (const std::unique_ptr<Creature>& creature : more_) places_.push_back(creature.get());
}

Creature& Roster::add(Creature&& creature) {
    creature.handle = vacant_.empty() ? static_cast<Handle>(places_.size()) : vacant_.back();
    list_of(creature).push_back(creature.handle);
    if (!vacant_.empty() || first_.size() == at_hand) [[unlikely]]
        return find_room_for(std::move(creature));
    return *places_.emplace_back(&first_.emplace_back(std::move(creature)));
}

[[gnu::noinline]] Creature& Roster::find_room_for(Creature creature) {
    if (vacant_.empty())
        return *places_.emplace_back(more_.emplace_back(std::make_unique<Creature>(std::move(creature))).get());
    vacant_.pop_back();
    const Handle handle = creature.handle;
    return (*this)[handle] = std::move(creature);
}

void Roster::vacate(Handle handle) {
    if (static_cast<std::size_t>(handle) + 1 < places_.size()) {
        (*this)[handle] = {};
        return vacant_.push_back(handle);
    }
    places_.pop_back();
    if (more_.empty()) {
        first_.pop_back();
    } else {
        more_.pop_back();
    }
}

void Roster::remove(Handle handle) {
    list_of((*this)[handle]).erase_if([&](Handle other) { return other == handle; });
    vacate(handle);
}

void Roster::change_role(Handle handle, Role role) {
    Creature& creature = (*this)[handle];
    list_of(creature).erase_if([&](Handle other) { return other == handle; });
    creature.role = role;
    creature.side = role == Role::foe ? Side::monsters : Side::party;
    creature.controller = creature.is_member() ? Controller::players : Controller::policy;
    creature.group = -1;
    list_of(creature).push_back(handle);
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

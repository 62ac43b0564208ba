#pragma once

#include <iterator>
#include <memory>

#include "tenfoot/detail/core/creature.hpp"

namespace tenfoot {

template <class Owner>
class Lineup;

/// Every creature in a scene, of every side. A creature stays where it is as others join, so references to it stay
/// good.
class Roster {
public:
    Roster() = default;
    Roster(const Roster& other) { *this = other; }
    Roster(Roster&& other) noexcept { *this = std::move(other); }
    Roster& operator=(const Roster& other);
    Roster& operator=(Roster&& other) noexcept;
    ~Roster() = default;

    const Creature& operator[](Handle handle) const { return *places_[static_cast<std::size_t>(handle)]; }
    Creature& operator[](Handle handle) { return *places_[static_cast<std::size_t>(handle)]; }

    /// Adds a creature, last on its side, or among the followers.
    Creature& add(Creature&& creature);
    /// Takes one away. Its handle may then be given to another.
    void remove(Handle handle);
    /// Makes a member, a follower or a foe one of the others, and the last of them.
    void change_role(Handle handle, Role role);
    /// Takes away everyone of one side. Their handles may then be given to others.
    void dismiss(Side side);

    /// In order: the party as it marches, and the monsters as they came. The dead are among them.
    const Handles& order(Side side) const { return sides_[side]; }
    /// Those on the party's side who are not its members, animals too.
    const Handles& followers() const { return followers_; }
    /// `order` must be the side's own, rearranged.
    void reorder(Side side, Handles order);

private:
    /// Enough for most fights, so that those allocate nothing.
    static constexpr std::size_t at_hand = 16;

    Handles& list_of(const Creature& creature) {
        return creature.in_party() && !creature.is_member() ? followers_ : sides_[creature.side];
    }
    Creature& find_room_for(Creature creature);
    void find_places();
    void vacate(Handle handle);

    SmallVector<Creature, at_hand> first_;
    std::vector<std::unique_ptr<Creature>> more_;
    SmallVector<Creature*, at_hand> places_;  // Both of those by handle, so that a lookup has no branch.
    EnumArray<Side, Handles> sides_;
    Handles followers_;
    std::vector<Handle> vacant_;
};

/// Some of a roster's creatures, in order. `Owner` is `Roster`, or `const Roster`.
template <class Owner>
class Lineup {
public:
    using Member = std::conditional_t<std::is_const_v<Owner>, const Creature, Creature>;

    struct Iterator {
        using value_type = Creature;
        using difference_type = std::ptrdiff_t;

        Member& operator*() const { return (*roster)[*handle]; }
        Iterator& operator++() {
            ++handle;
            return *this;
        }
        Iterator operator++(int) { return {roster, handle++}; }
        bool operator==(const Iterator& other) const { return handle == other.handle; }

        Owner* roster = nullptr;
        const Handle* handle = nullptr;
    };

    Lineup(Owner& roster, const Handles& handles) : roster_(&roster), handles_(&handles) {}

    Iterator begin() const { return {roster_, handles_->begin()}; }
    Iterator end() const { return {roster_, handles_->end()}; }
    std::size_t size() const { return handles_->size(); }
    bool empty() const { return handles_->empty(); }
    Member& operator[](std::size_t place) const { return (*roster_)[(*handles_)[place]]; }
    Member& front() const { return (*this)[0]; }
    Member& back() const { return (*this)[size() - 1]; }
    /// Copies of them, for a party document or another game.
    std::vector<Creature> copies() const {
        std::vector<Creature> all;
        all.reserve(size());
        for (const Creature& creature : *this) all.push_back(creature);
        return all;
    }

private:
    Owner* roster_;
    const Handles* handles_;
};

}  // namespace tenfoot

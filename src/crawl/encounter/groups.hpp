#pragma once

#include "tenfoot/crawl/game.hpp"

/// The monsters of an open encounter, group by group.
namespace tenfoot {

/// A group's monsters in order, the dead included.
template <class C>
struct Roster {
    struct Iterator {
        C* foes;
        const int* place;

        C& operator*() const { return foes[*place]; }
        void operator++() { ++place; }
        bool operator==(const Iterator& other) const { return place == other.place; }
    };

    C* foes;
    const Group* group;

    Iterator begin() const { return {foes, group->members.begin()}; }
    Iterator end() const { return {foes, group->members.end()}; }
};

inline Roster<Creature> monsters_of(Game& game, const Group& group) { return {game.foes.data(), &group}; }
inline Roster<const Creature> monsters_of(const Game& game, const Group& group) { return {game.foes.data(), &group}; }

/// The monster that speaks for the group's speed, morale and appetite, dead or alive.
inline const Creature& first_of(const Game& game, const Group& group) { return *monsters_of(game, group).begin(); }

inline bool is_adventurers(const Game& game, const Group& group) { return !first_of(game, group).is_monster(); }

inline int count_living(const Game& game, const Group& group) {
    return count_where(monsters_of(game, group), [](const Creature& monster) { return monster.living(); });
}

/// Whether it has not left, and someone in it lives.
inline bool is_present(const Game& game, const Group& group) {
    return !group.left && any_of(monsters_of(game, group), [](const Creature& monster) { return monster.living(); });
}

inline bool any_present(const Game& game) {
    return any_of(game.encounter->groups, [&](const Group& group) { return is_present(game, group); });
}

/// Whether all its living are turned or afraid.
bool all_frightened(const Game& game, const Group& group);

/// The group with this id, unless it has left; or null.
const Group* find_group(const Game& game, const Id& id);
const Group& group_of(const Game& game, const Creature& monster);

inline std::size_t index_of(const Game& game, const Group& group) {
    return static_cast<std::size_t>(&group - game.encounter->groups.data());
}

/// Feet a round at a run. Adventurers who give chase are held back even by their dead.
enum class Gait : std::uint8_t { fleeing, pursuing };
int running_speed(const Game& game, const Group& group, Gait gait);
/// Feet a round when this monster leads the group in.
int closing_rate(const Game& game, const Group& group, const Creature& leader);

/// Whether a conjured wall stands between the group and the party; and whether it also keeps the group out.
inline bool is_walled(const Group& group) { return group.memory.has_any({GroupMemory::walled, GroupMemory::shut_out}); }
bool is_barred(const Game& game, const Group& group);

void move_group(Game& game, Group& group, int distance);

/// Moves these monsters into a new group, last in the list, and returns it. References to groups are not good
/// afterwards.
Group& split_off(Game& game, Group& group, const Creatures& leaving);

}  // namespace tenfoot

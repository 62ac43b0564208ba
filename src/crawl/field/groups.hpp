#pragma once

#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/crawl/game.hpp"

/// The monsters of an open encounter, group by group.
namespace tenfoot {

/// A group's monsters in order, the dead included.
inline Lineup<Roster> monsters_of(Game& game, const Group& group) { return {game.roster, group.members}; }
inline Lineup<const Roster> monsters_of(const Game& game, const Group& group) { return {game.roster, group.members}; }

/// The monster that speaks for the group's speed, morale and appetite, dead or alive.
inline const Creature& first_of(const Game& game, const Group& group) { return game[group.members.front()]; }
inline bool is_adventurers(const Game& game, const Group& group) { return !first_of(game, group).is_monster(); }
inline int count_living(const Game& game, const Group& group) {
    return count_where(monsters_of(game, group), [](const Creature& monster) { return monster.living(); });
}
/// Whether it has not left, and someone in it is neither dead nor stone.
inline bool is_present(const Game& game, const Group& group) {
    return !group.left && any_of(monsters_of(game, group), [](const Creature& monster) { return monster.active(); });
}
inline bool any_present(const Game& game) {
    return any_of(game.encounter->groups, [&](const Group& group) { return is_present(game, group); });
}
/// That of the group's kind, or null. Habits count only under `monster_tactics`.
template <class Habit>
const Habit* habit_of(const Game& game, const Group& group, std::optional<Habit> Mechanics::* habit) {
    const MonsterTemplate* kind = game.rules.monster_tactics ? first_of(game, group).kind : nullptr;
    return kind && kind->mechanics.*habit ? &*(kind->mechanics.*habit) : nullptr;
}
/// Whether anyone alive on either side is wounded.
bool is_blood_spilt(const Game& game);
/// Whether all its living are turned or afraid.
bool all_frightened(const Game& game, const Group& group);

/// The group with this id, unless it has left; or null.
inline const Group* find_group(const Game& game, const Id& id) {
    const Group* group = game.encounter ? find_by_id(game.encounter->groups, id) : nullptr;
    return group && !group->left ? group : nullptr;
}

/// Puts a foe last in one of the encounter's groups.
inline void enlist(const Game& game, Group& group, Creature& foe) {
    foe.group = place_of(game, group);
    group.members.push_back(foe.handle);
}
/// Moves these monsters into a new group, last in the list, and returns it. References to groups are not good
/// afterwards.
Group& split_off(Game& game, Group& group, const Creatures& leaving);

/// Feet a round at a run. Adventurers who give chase are held back even by their dead.
enum class Gait : std::uint8_t { fleeing, pursuing };
int running_speed(const Game& game, const Group& group, Gait gait);
/// Feet a round when this monster leads the group in.
int closing_rate(const Game& game, const Group& group, const Creature& leader);

}  // namespace tenfoot

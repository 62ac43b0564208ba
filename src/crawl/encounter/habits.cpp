/// What a monster's habits settle in place of the usual dice. They count only under `monster_tactics`.

#include "crawl/encounter/encounter.hpp"

namespace tenfoot {

namespace {

/// That of the group's kind, or null.
template <class Habit>
const Habit* habit_of(const Game& game, const Group& group, std::optional<Habit> Mechanics::* habit) {
    const MonsterTemplate* kind = game.rules.monster_tactics ? first_of(game, group).kind : nullptr;
    return kind && kind->mechanics.*habit ? &*(kind->mechanics.*habit) : nullptr;
}

/// The first group's, if every group has one; or null.
template <class Habit>
const Habit* shared_habit(const Game& game, std::optional<Habit> Mechanics::* habit) {
    const Encounter::Groups& groups = game.encounter->groups;
    const bool shared = all_of(groups, [&](const Group& group) { return habit_of(game, group, habit) != nullptr; });
    return shared ? habit_of(game, groups.front(), habit) : nullptr;
}

std::optional<Reaction> stance_of(const Game& game, const Group& group) {
    if (const MonsterTemplate* kind = first_of(game, group).kind; kind && kind->always_attacks)
        return Reaction::attacks;
    const mechanic::Temper* temper = habit_of(game, group, &Mechanics::temper);
    if (!temper) return std::nullopt;
    const auto is_hated = [&](const Creature& member) { return member.living() && member.sheet->race == temper->race; };
    return !temper->race || any_of(game.party(), is_hated) ? temper->stance : std::nullopt;
}

}  // namespace

bool roll_whether_asleep(Game& game) {
    const mechanic::FoundAsleep* sleeper = shared_habit(game, &Mechanics::found_asleep);
    if (!sleeper || game.dice[Stream::encounter].die(100) > sleeper->percent) return false;
    for (Group& group : game.encounter->groups) group.memory.add(GroupMemory::found_asleep);
    return true;
}

bool drop_on_prey(const Game& game) { return shared_habit(game, &Mechanics::drops_on_prey) != nullptr; }

std::optional<Reaction> stance_by_nature(const Game& game) {
    const Encounter::Groups& groups = game.encounter->groups;
    const std::optional<Reaction> first = stance_of(game, groups.front());
    return all_of(groups, [&](const Group& group) { return stance_of(game, group) == first; }) ? first : std::nullopt;
}

Reaction roll_reaction_to(Game& game, const Creature* member, int modifier) {
    const mechanic::Temper* temper = habit_of(game, game.encounter->groups.front(), &Mechanics::temper);
    if (temper && member && member->alignment == Alignment::neutral) modifier += temper->to_neutral;
    if (temper && member && member->alignment == Alignment::chaotic) modifier += temper->to_chaotic;
    return roll_reaction(game, modifier);
}

bool would_give_chase(const Game& game) {
    const Reaction stance = game.encounter->stance;
    if (stance != Reaction::uncertain) return stance <= Reaction::hostile;
    return any_of(game.encounter->groups, [&](const Group& group) {
        const mechanic::Temper* temper = habit_of(game, group, &Mechanics::temper);
        return temper && temper->chases && pursues(game, group);
    });
}

}  // namespace tenfoot

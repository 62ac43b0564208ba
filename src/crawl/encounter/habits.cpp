/// What a monster's habits settle in place of the usual dice. They count only under `monster_tactics`.

#include "crawl/encounter/encounter.hpp"
#include "tenfoot/core/afflictions.hpp"
#include "tenfoot/core/monsters.hpp"

namespace tenfoot {

namespace {

bool serves(const Group& group) { return group.memory.has(GroupMemory::retinue); }

/// The first group's, if every group has one; or null.
template <class Habit>
const Habit* shared_habit(const Game& game, std::optional<Habit> Mechanics::* habit) {
    const Encounter::Groups& groups = game.encounter->groups;
    const bool shared =
        all_of(groups, [&](const Group& group) { return serves(group) || habit_of(game, group, habit); });
    return shared ? habit_of(game, groups.front(), habit) : nullptr;
}

std::optional<Reaction> stance_of(const Game& game, const Group& group) {
    if (const MonsterTemplate* kind = first_of(game, group).kind; kind && kind->always_attacks)
        return Reaction::attacks;
    const auto is_old_enemy = [&](const Creature& follower) {
        return follower.active() && is_at_hand(game, follower) && hates(first_of(game, group), follower);
    };
    if (habit_of(game, group, &Mechanics::hates) && any_of(game.followers(), is_old_enemy)) return Reaction::attacks;
    const mechanic::BloodFrenzy* frenzy = habit_of(game, group, &Mechanics::blood_frenzy);
    if (frenzy && frenzy->attacks && is_blood_spilt(game)) return Reaction::attacks;
    const mechanic::Temper* temper = habit_of(game, group, &Mechanics::temper);
    if (!temper || (temper->at_home && game.encounter->kind != EncounterKind::keyed)) return std::nullopt;
    const auto is_hated = [&](const Creature& member) { return member.living() && member.sheet->race == temper->race; };
    return !temper->race || any_of(game.party(), is_hated) ? temper->stance : std::nullopt;
}

int bias_of(const Game& game, const mechanic::Temper& temper, const Creature* member) {
    const bool fire = any_of(game.party(), [](const Creature& one) { return one.has(Mark::flame); });
    int bias = temper.to_anyone + (fire ? temper.to_fire : 0);
    if (member && member->alignment == Alignment::lawful) bias += temper.to_lawful;
    if (member && member->alignment == Alignment::neutral) bias += temper.to_neutral;
    if (member && member->alignment == Alignment::chaotic) bias += temper.to_chaotic;
    return bias;
}

}  // namespace

bool roll_whether_asleep(Game& game) {
    const mechanic::FoundAsleep* sleeper = shared_habit(game, &Mechanics::found_asleep);
    if (!sleeper || game.dice[Stream::encounter].die(100) > sleeper->percent) return false;
    for (Group& group : game.encounter->groups) group.memory.add(GroupMemory::found_asleep);
    return true;
}

bool drop_on_prey(const Game& game) { return shared_habit(game, &Mechanics::drops_on_prey) != nullptr; }

void frighten_beasts(Game& game) {
    const Group* source = first_where(game.encounter->groups, [&](const Group& group) {
        return habit_of(game, group, &Mechanics::frightens_beasts) != nullptr;
    });
    if (!source) return;
    for (Creature& beast : game.followers()) {
        if (!beast.able() || !beast.is(Category::animal) || !is_at_hand(game, beast)) continue;
        announce(game, first_of(game, *source), "frightens_beasts", &beast);
        afflict(game, beast, Affliction::fear);
    }
}

std::optional<Reaction> stance_by_nature(const Game& game) {
    const Encounter::Groups& groups = game.encounter->groups;
    const std::optional<Reaction> first = stance_of(game, groups.front());
    const auto agrees = [&](const Group& group) { return serves(group) || stance_of(game, group) == first; };
    return all_of(groups, agrees) ? first : std::nullopt;
}

Reaction roll_reaction_to(Game& game, const Creature* member, int modifier) {
    const Group& group = game.encounter->groups.front();
    const mechanic::Temper* temper = habit_of(game, group, &Mechanics::temper);
    Reaction reaction = roll_reaction(game, modifier + (temper ? bias_of(game, *temper, member) : 0));
    if (temper) reaction = std::min(std::max(reaction, temper->at_worst), temper->at_best);
    const mechanic::SwayedBy* pride = habit_of(game, group, &Mechanics::swayed_by);
    return pride && pride->listens ? std::max(reaction, Reaction::hostile) : reaction;
}

int sway_of(const Game& game, const Group& group, Persuasion means) {
    const mechanic::SwayedBy* weakness = habit_of(game, group, &Mechanics::swayed_by);
    if (!weakness || weakness->by != means) return 0;
    return means == Persuasion::threats && has_leader(game, *first_of(game, group).kind) ? 0 : weakness->n;
}

bool would_give_chase(const Game& game) {
    const Reaction stance = game.encounter->stance;
    if (stance != Reaction::uncertain) return stance <= Reaction::hostile;
    if (game.outdoors() && toll_asked(game) > 0) return true;
    return any_of(game.encounter->groups, [&](const Group& group) {
        const mechanic::Temper* temper = habit_of(game, group, &Mechanics::temper);
        return temper && temper->chases && pursues(game, group);
    });
}

}  // namespace tenfoot

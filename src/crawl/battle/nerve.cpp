#include "core/modifiers.hpp"
#include "crawl/battle/grid.hpp"
#include "crawl/battle/round.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/crawl/figures.hpp"

/// Morale in battle, and flight.
namespace tenfoot {
namespace {

bool is_led(const Game& game, const MonsterTemplate& kind) {
    return any_of(game.foes(), [&](const Creature& foe) {
        if (!foe.able() || group_of(game, foe).left) return false;
        if (!foe.kind) {
            return any_of(kind.mechanics.has_escort, [&](const mechanic::HasEscort& escort) {
                return escort.class_id == foe.character_class->id;
            });
        }
        return any_of(foe.kind->mechanics.leader, [&](const mechanic::Leader& leader) { return leader.of == kind.id; });
    });
}

bool was_burned(const Game& game, const Group& group) {
    return any_of(monsters_of(game, group), [](const Creature& one) { return one.memory.has(Memory::burned); });
}

bool other_score_applies(const Game& game, const Group& group, const MonsterTemplate& kind, MoraleWhen when) {
    const auto size = static_cast<int>(group.members.size());
    switch (when) {
        case MoraleWhen::burned: return was_burned(game, group);
        case MoraleWhen::melee: return in_reach(game, group);
        case MoraleWhen::pack: return size >= 4 && 2 * count_living(game, group) >= size;
        case MoraleWhen::led: return is_led(game, kind);
        case MoraleWhen::flighty: break;
    }
    return true;
}

int morale_score(const Game& game, const Group& group) {
    if (group.morale.ruling) return *group.morale.ruling;
    const MonsterTemplate* kind = first_of(game, group).kind;
    if (!kind) return adventurers_morale;
    if (const auto* frenzy = habit_of(game, group, &Mechanics::blood_frenzy);
        frenzy && frenzy->fearless && is_blood_spilt(game))
        return fearless_morale;
    if (const std::optional<int> keyed = keyed_morale(game, group)) return *keyed;
    const std::optional<mechanic::Morale>& other = kind->mechanics.morale;
    return other && other_score_applies(game, group, *kind, other->when) ? other->score
                                                                         : kind->morale.value_or(fearless_morale);
}

void lose_heart(Game& game, Group& group) {
    group.broken = true;
    game.emit(MonsterFledEvent{group.id});
}

void run_away(Game& game, Group& group) {
    const Creature& runner = *first_where(monsters_of(game, group), [](const Creature& one) { return one.can_move(); });
    if (const MonsterTemplate* kind = first_of(game, group).kind; kind && kind->mechanics.vanishes) {
        announce(game, runner, "vanishes");
        group.left = true;
    } else if (on_grid(game)) {
        run_for_the_exits(game, place_of(game, group));
    } else if (group.broken && game.rules.monster_tactics && are_cornered(game)) {
        surrender(game, group, GroupSurrenderedEvent::cornered);
    } else {
        if (habit_of(game, group, &Mechanics::swift_form)) announce(game, runner, "swift_form");
        move_group(game, group, feet_to(game, group) + on_this_ground(game, running_speed(game, group, Gait::fleeing)));
        group.left = feet_to(game, group) > on_this_ground(game, out_of_sight_feet);
    }
    settle_aftermath(game);
}

template <class Predicate>
Creatures those_of(Game& game, const Group& group, Predicate wanted) {
    Creatures found;
    for (Creature& monster : monsters_of(game, group)) {
        if (wanted(monster)) found.push_back(&monster);
    }
    return found;
}

void flee_together(Game& game, int place) {
    const auto index = static_cast<std::size_t>(place);
    Encounter::Groups& groups = game.encounter->groups;
    if (!any_of(monsters_of(game, groups[index]), [](const Creature& one) { return one.can_move(); })) return;
    const Creatures stranded =
        those_of(game, groups[index], [](const Creature& one) { return one.living() && !one.can_move(); });
    if (!stranded.empty()) {
        const Id abandoned = split_off(game, groups[index], stranded).id;
        game.emit(MonstersLeftBehindEvent{abandoned, groups[index].id, static_cast<int>(stranded.size())});
    }
    run_away(game, groups[index]);
}

}  // namespace

void test_morale(Game& game, Group& group) {
    const Creature& first = first_of(game, group);
    if (group.broken || (first.kind && !first.kind->morale && !group.morale.ruling)) return;
    int dead = 0;
    int down = 0;
    for (const Creature& monster : monsters_of(game, group)) {
        dead += monster.living() ? 0 : 1;
        down += monster.able() ? 0 : 1;
    }
    const auto size = static_cast<int>(group.members.size());
    if (down == size) return;
    if (shuns(first, Bane::fire) && was_burned(game, group)) return lose_heart(game, group);

    const auto holds = [&] {
        if (check_morale(game, group.id, morale_score(game, group), group.morale,
                         modifier(first, ModifierKind::morale_bonus))) {
            return true;
        }
        lose_heart(game, group);
        return false;
    };
    if (dead > 0 && !std::exchange(group.morale.first_death, true) && !holds()) return;
    // One who stands alone has no losses to count, so with somewhere to run to it counts its wounds.
    const bool is_half_down = 2 * down >= size || (size == 1 && 2 * first.hp <= first.max_hp && refuge_of(game));
    if (is_half_down && !std::exchange(group.morale.half_down, true) && !holds()) return;
    if (first.kind && first.kind->mechanics.morale && first.kind->mechanics.morale->when == MoraleWhen::flighty)
        holds();
}

bool has_leader(const Game& game, const MonsterTemplate& kind) { return is_led(game, kind); }

bool stands_firm(Game& game, const Group& group, int bonus) {
    Morale untried;
    return check_morale(game, group.id, morale_score(game, group), untried, bonus);
}

bool take_flight(Game& game, int group_place) {
    Group& group = group_at(game, group_place);
    if (!group.broken && !any_of(monsters_of(game, group), [](const Creature& one) { return one.frightened(); })) {
        return false;
    }
    if (group.broken || all_frightened(game, group)) {
        flee_together(game, group_place);
        return true;
    }
    const Creatures bolting =
        those_of(game, group, [](const Creature& one) { return one.frightened() && one.can_move(); });
    if (!bolting.empty()) run_away(game, split_off(game, group, bolting));
    return false;
}

}  // namespace tenfoot

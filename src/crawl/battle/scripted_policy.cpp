#include "crawl/battle/round.hpp"

namespace tenfoot {
namespace {

bool chooses_breath(const Group& group, const Creature& monster, Dice& dice) {
    const std::optional<mechanic::Breath>& breath = monster.kind->mechanics.breath;
    if (!breath || is_walled(group) || (breath->feet && group.distance >= *breath->feet)) return false;
    if (breath->uses && monster.uses_today >= *breath->uses) return false;
    if (breath->in_six) return dice.die(6) <= *breath->in_six;
    return monster.uses_today == 0 || dice.die(2) == 1;
}

/// The index of its first routine that is `wanted`, or -1.
template <class Predicate>
int routine_where(const MonsterTemplate& kind, Predicate wanted) {
    const AttackRoutine* found = first_where(kind.attacks, wanted);
    return found ? static_cast<int>(found - kind.attacks.data()) : -1;
}

int routine_for(const MonsterTemplate& kind, RoutineUse use) {
    return routine_where(kind, [&](const AttackRoutine& routine) { return routine.use == use; });
}

template <class Predicate>
bool any_on_hit(const AttackRoutine& routine, Predicate wanted) {
    return any_of(routine.attacks, [&](const MonsterAttack& attack) { return any_of(attack.on_hit, wanted); });
}

int living_ahead(const Game& game, const Group& group, const Creature& monster) {
    int ahead = 0;
    for (const Creature& other : monsters_of(game, group)) {
        if (&other == &monster) break;
        ahead += other.living() ? 1 : 0;
    }
    return ahead;
}

bool is_open_to(const Game& game, const Group& group, const Creature& monster, const AttackRoutine& routine) {
    if (routine.use == RoutineUse::melee) {
        return !monster.memory.has(Memory::has_sprayed) || !any_on_hit(routine, [](const mechanic::OnHit& one) {
            const auto* rider = std::get_if<mechanic::Rider>(&one);
            return rider && rider->once;
        });
    }
    const std::optional<mechanic::Charm>& charm = monster.kind->mechanics.charm;
    return routine.use == RoutineUse::charm && charm && !(charm->uses && monster.uses_today >= *charm->uses) &&
           living_ahead(game, group, monster) < count_living(game, group) / charm->one_per;
}

MonsterAction choose_melee(const Game& game, const Group& group, const Creature& monster, Dice& dice) {
    const MonsterTemplate& kind = *monster.kind;
    SmallVector<int, 4> open;
    for (std::size_t i = 0; i < kind.attacks.size(); ++i) {
        if (is_open_to(game, group, monster, kind.attacks[i])) open.push_back(static_cast<int>(i));
    }
    const std::optional<mechanic::Pack>& pack = kind.mechanics.pack;
    const bool swarms = pack && pack->affliction && count_living(game, group) >= pack->n;
    const Creature* target = open.empty() && !swarms ? nullptr : pick_melee_target(game, monster, dice);
    if (!target) return {&monster};

    MonsterAction action{&monster, Tactic::melee, target, open.empty() ? 0 : open.front()};
    if (is_charging(group, monster)) return action;
    if (kind.mechanics.trample) {
        if (dice.die(4) <= 3) action.routine = std::max(0, routine_for(kind, RoutineUse::trample));
    } else if (open.size() > 1) {
        action.routine = open[dice.pick(open.size())];
    }
    return action;
}

std::optional<MonsterAction> choose_tactic(const Game& game, const Group& group, const Creature& monster, Dice& dice) {
    const Mechanics& mechanics = monster.kind->mechanics;
    if (!mechanics.breath || !group.in_reach()) {
        if (const auto spell = choose_attack_spell(game, group, monster, dice)) return spell;
    }
    const std::optional<mechanic::Ranged>& ranged = mechanics.ranged;
    if (!ranged || group.in_reach() || group.distance > ranged->feet || is_walled(group)) return std::nullopt;
    const int routine = routine_for(*monster.kind, RoutineUse::missile);
    const Rank pool = visible_front_rank(game);
    if (routine < 0 || pool.empty() || (ranged->uses && monster.uses_today >= *ranged->uses)) return std::nullopt;
    return MonsterAction{&monster, Tactic::shoot, pool[dice.pick(pool.size())], routine};
}

/// What its abilities would have it do in place of closing or melee.
std::optional<MonsterAction> choose_by_ability(const Game& game, const Group& group, const Creature& monster,
                                               Dice& dice) {
    const Mechanics& mechanics = monster.kind->mechanics;
    if (const auto& pack = mechanics.pack;
        pack && living_ahead(game, group, monster) >= (count_living(game, group) + pack->n - 1) / pack->n) {
        return MonsterAction{&monster};
    }
    if (chooses_breath(group, monster, dice)) return MonsterAction{&monster, Tactic::breath};
    if (const Effect* hold = hold_of(game, monster)) {
        const int routine = routine_where(*monster.kind, [](const AttackRoutine& one) {
            return any_on_hit(one, [](const auto& hit) { return std::holds_alternative<mechanic::Hold>(hit); });
        });
        return MonsterAction{&monster, Tactic::melee, game.find(hold->target), routine};
    }
    if (mechanics.devour && group.in_reach() && !any_of(game.party, [](const Creature& one) { return one.able(); }) &&
        any_of(game.party, [](const Creature& one) { return one.active() && one.has(Condition::paralysed); })) {
        return MonsterAction{&monster, Tactic::devour};
    }
    return game.rules.monster_tactics ? choose_tactic(game, group, monster, dice) : std::nullopt;
}

}  // namespace

MonsterAction choose_for_monster(const Game& game, const Group& group, const Creature& monster, Dice& dice) {
    const MonsterTemplate& kind = *monster.kind;
    const MonsterAction approach{&monster, group.in_reach() ? Tactic::hold : Tactic::close};
    if (monster.now.conditions.has_any({Condition::blind, Condition::charmed})) return approach;
    if (const auto action = choose_by_ability(game, group, monster, dice)) return *action;
    if (kind.speed == 0 && kind.mechanics.retaliate) return {&monster};
    if (!group.in_reach() && (!kind.mechanics.blink || is_walled(group))) return approach;
    if (!is_abreast(monsters_of(game, group), monster, formation_width(game))) return {&monster};
    return choose_melee(game, group, monster, dice);
}

void choose_scripted(const Game& game, const Group& group, Dice& dice, MonsterActions& actions) {
    for (const Creature& monster : monsters_of(game, group)) {
        if (!monster.kind || !is_clear_headed(monster) || monster.frightened()) continue;
        actions.push_back(choose_for_monster(game, group, monster, dice));
    }
}

}  // namespace tenfoot

#include "crawl/battle/round.hpp"

namespace tenfoot {

[[gnu::noinline]] bool chooses_breath(const Game& game, const Group& group, const Creature& monster, Dice& dice) {
    const std::optional<mechanic::Breath>& breath = monster.kind->mechanics.breath;
    if (!breath || is_walled(group) || (breath->feet && feet_to(game, group, monster) >= *breath->feet)) return false;
    if (breath->uses && monster.sheet->uses_today >= *breath->uses) return false;
    if (on_grid(game) && aim_breath(game, monster, *breath).empty()) return false;
    if (breath->in_six) return dice.die(6) <= *breath->in_six;
    return monster.sheet->uses_today == 0 || dice.die(2) == 1;
}

namespace {

/// The index of its first routine that is `wanted`, or -1.
template <class Predicate>
int routine_where(const MonsterTemplate& kind, Predicate wanted) {
    const AttackRoutine* found = first_where(kind.attacks, wanted);
    return found ? static_cast<int>(found - kind.attacks.data()) : -1;
}

[[gnu::noinline]] int routine_for(const MonsterTemplate& kind, RoutineUse use) {
    return routine_where(kind, [&](const AttackRoutine& routine) { return routine.use == use; });
}

template <class Predicate>
bool any_on_hit(const AttackRoutine& routine, Predicate wanted) {
    return any_of(routine.attacks, [&](const MonsterAttack& attack) { return any_of(attack.on_hit, wanted); });
}

[[gnu::noinline]] int living_ahead(const Game& game, const Group& group, const Creature& monster) {
    int ahead = 0;
    for (const Creature& other : monsters_of(game, group)) {
        if (other.handle == monster.handle) break;
        ahead += other.living() ? 1 : 0;
    }
    return ahead;
}

bool is_open_to(const Game& game, const Group& group, const Creature& monster, const AttackRoutine& routine) {
    if (routine.use == RoutineUse::melee) {
        const auto is_spent = [&](const MonsterAttack& one) {
            return one.supply && monster.sheet->uses_today >= one.supply->total;
        };
        if (monster.kind->supply && all_of(routine.attacks, is_spent)) return false;
        return !monster.memory.has(Memory::has_sprayed) || !any_on_hit(routine, [](const mechanic::OnHit& one) {
            const auto* rider = std::get_if<mechanic::Rider>(&one);
            return rider && rider->once;
        });
    }
    const std::optional<mechanic::Charm>& charm = monster.kind->mechanics.charm;
    return routine.use == RoutineUse::charm && charm && !(charm->uses && monster.sheet->uses_today >= *charm->uses) &&
           living_ahead(game, group, monster) < count_living(game, group) / charm->one_per;
}

[[gnu::noinline]] int choose_routine(const Game& game, const Group& group, const Creature& monster, Dice& dice,
                                     int usual) {
    const MonsterTemplate& kind = *monster.kind;
    if (is_charging(group, monster)) return usual;
    if (kind.mechanics.skittish && game.rules.monster_tactics && monster.hp < monster.max_hp)
        return std::max(usual, routine_for(kind, RoutineUse::jump));
    if (kind.mechanics.trample) return dice.die(4) <= 3 ? std::max(0, routine_for(kind, RoutineUse::trample)) : usual;
    SmallVector<int, 4> open;
    for (std::size_t place = 0; place < kind.attacks.size(); ++place) {
        if (is_open_to(game, group, monster, kind.attacks[place])) open.push_back(static_cast<int>(place));
    }
    return open.size() > 1 ? open[dice.pick(open.size())] : usual;
}

struct Melee {
    Handle target = Handle::nobody;
    int routine = 0;
};

Melee choose_melee(const Game& game, const Group& group, const Creature& monster, Dice& dice,
                   const Handles& plain_front) {
    const MonsterTemplate& kind = *monster.kind;
    const auto is_open = [&](const AttackRoutine& routine) { return is_open_to(game, group, monster, routine); };
    const int first_open = routine_where(kind, is_open);
    const std::optional<mechanic::Pack>& pack = kind.mechanics.pack;
    const bool swarms = pack && pack->affliction && count_living(game, group) >= pack->n;
    if (first_open < 0 && !swarms) return {};
    const Handle target = plain_front.empty() || kind.mechanics.prefers ? pick_melee_target(game, monster, dice)
                                                                        : plain_front[dice.pick(plain_front.size())];
    if (target == Handle::nobody) return {};

    const int usual = std::max(0, first_open);
    // With one routine there is nothing to choose, though one that tramples still rolls.
    if (kind.attacks.size() <= 1 && !kind.mechanics.trample) return {target, usual};
    return {target, choose_routine(game, group, monster, dice, usual)};
}

[[gnu::noinline]] std::optional<Order> choose_tactic(const Game& game, const Group& group, const Creature& monster,
                                                     Dice& dice) {
    const Mechanics& mechanics = monster.kind->mechanics;
    if (!mechanics.breath || !in_reach(game, group, monster)) {
        if (const auto spell = choose_attack_spell(game, group, monster, dice)) return spell;
    }
    const std::optional<mechanic::Ranged>& ranged = mechanics.ranged;
    if (!ranged || in_reach(game, group, monster) || as_range(game, feet_to(game, group, monster)) > ranged->feet ||
        is_walled(group))
        return std::nullopt;
    const int routine = monster.kind->missile_routine;
    const Rank pool = visible_front_rank(game, monster, ranged->feet);
    if (routine < 0 || pool.empty() || (ranged->uses && monster.sheet->uses_today >= *ranged->uses))
        return std::nullopt;
    return Order{monster.handle, Tactic::shoot, pool[dice.pick(pool.size())]->handle, routine};
}

/// What its abilities would have it do in place of closing or melee.
std::optional<Order> choose_by_ability(const Game& game, const Group& group, const Creature& monster, Dice& dice) {
    const Mechanics& mechanics = monster.kind->mechanics;
    if (const auto& pack = mechanics.pack;
        pack && living_ahead(game, group, monster) >= (count_living(game, group) + pack->n - 1) / pack->n) {
        return Order{monster.handle};
    }
    if (mechanics.breath && chooses_breath(game, group, monster, dice)) return Order{monster.handle, Tactic::breath};
    if (const Effect* hold = hold_of(game, monster)) {
        const int routine = routine_where(*monster.kind, [](const AttackRoutine& one) {
            return any_on_hit(one, [](const auto& hit) { return std::holds_alternative<mechanic::Hold>(hit); });
        });
        return Order{monster.handle, Tactic::melee, game.find(hold->target)->handle, routine};
    }
    if (mechanics.devour && in_reach(game, group, monster) &&
        !any_of(game.party(), [](const Creature& one) { return one.able(); }) &&
        any_of(game.party(), [](const Creature& one) { return one.active() && one.has(Condition::paralysed); })) {
        return Order{monster.handle, Tactic::devour};
    }
    return game.rules.monster_tactics ? choose_tactic(game, group, monster, dice) : std::nullopt;
}

}  // namespace

Order choose_for_monster(const Game& game, const Group& group, const Creature& monster, Dice& dice,
                         const Handles& plain_front) {
    const MonsterTemplate& kind = *monster.kind;
    const bool is_there = in_reach(game, group, monster);
    const auto approach = [&] { return Order{monster.handle, is_there ? Tactic::hold : Tactic::close}; };
    if (monster.now.conditions.has_any({Condition::blind, Condition::charmed})) return approach();
    if (const auto order = choose_by_ability(game, group, monster, dice)) return *order;
    if (kind.speed == 0 && kind.mechanics.retaliate) return {monster.handle};

    const bool gets_there =
        is_there || (kind.mechanics.blink && !is_walled(group)) || can_close_and_strike(game, group, monster);
    if (!gets_there) return approach();
    const Melee blow = in_front_rank(game, monster) ? choose_melee(game, group, monster, dice, plain_front) : Melee{};
    if (blow.target != Handle::nobody) return {monster.handle, Tactic::melee, blow.target, blow.routine};
    return kind.mechanics.blink ? Order{monster.handle} : approach();
}

[[gnu::noinline, gnu::flatten]] void choose_scripted(const Game& game, const Group& group, Dice& dice, Orders& orders) {
    const Handles plain_front = plain_front_rank(game);
    for (const Creature& monster : monsters_of(game, group)) {
        if (!monster.kind || !is_clear_headed(monster) || monster.frightened()) continue;
        orders.push_back(choose_for_monster(game, group, monster, dice, plain_front));
    }
}

}  // namespace tenfoot

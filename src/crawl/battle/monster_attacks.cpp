#include "crawl/battle/round.hpp"
#include "tenfoot/core/afflictions.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/monsters.hpp"

namespace tenfoot {
namespace {

/// How often the routine's entry is made, when only some of the routine is.
int share_of(const MonsterAttack& attack, const AttackRoutine& routine, Blows blows) {
    const int last = &attack == &routine.attacks.back() ? 1 : 0;
    return blows == Blows::last ? last : attack.count - last;
}

[[gnu::cold, gnu::noinline]] void hug(Game& game, const Creature& monster, Creature& victim, const DiceExpr& damage) {
    announce(game, monster, "hug", &victim);
    const Blow blow{.attacker = &monster};
    if (!absorbs(game, victim, blow)) roll_damage(game, victim, damage, Stream::combat, blow);
}

/// A monster's routine against one victim.
struct Onslaught {
    Game& game;
    const Round& round;
    Creature& monster;
    Creature& victim;
    bool missile;
    bool charging = false;
    int bonus = 0;
    int holds = 0;  ///< How many of its limbs have the victim already.
    int claws_home = 0;
    const bool began_in_stone = victim.has(Condition::petrified);

    bool is_over() const {
        return !victim.living() || !monster.living() || victim.has(Mark::swallowed) ||
               (victim.has(Condition::petrified) && !began_in_stone);
    }

    bool is_lit_by(Mark light) const {
        return (!game.effects.empty() || game.adventure->provides.has(Provides::daylight)) &&
               light_around(game).has(light);
    }

    bool applies(ToHitWhen when, const MonsterAttack& attack) const {
        switch (when) {
            case ToHitWhen::always: break;
            case ToHitWhen::first: return !monster.memory.has(Memory::has_rolled);
            case ToHitWhen::claw_hit: return claws_home > 0 && !attack.claw;
            case ToHitWhen::daylight: return is_lit_by(Mark::daylight);
            case ToHitWhen::continual_light: return is_lit_by(Mark::continual_light);
        }
        return true;
    }

    /// A limb that has its victim already needs no roll, and a rider may go by another armour class.
    void add_what_rides_on(const MonsterAttack& natural, Attack& attack) {
        if (const auto* hold = mechanic_of<mechanic::Hold>(natural); hold && holds > 0) {
            --holds;
            attack.automatic = true;
            attack.plain_damage = &hold->damage;
        }
        if (const auto* rider = mechanic_of<mechanic::Rider>(natural)) {
            if (rider->against_ac) attack.against_ac = rider->against_ac;
            if (rider->once) monster.memory.add(Memory::has_sprayed);
        }
    }

    void make(const MonsterAttack& natural) {
        if (natural.supply) [[unlikely]] {
            if (monster.sheet->uses_today >= natural.supply->total) return;
            ++monster.sheet.edit().uses_today;
        }
        Attack attack{.natural = &natural, .missile = missile, .bonus = bonus, .charging = charging};
        attack.against_ac = natural.target_ac;
        for (const mechanic::ToHit& quirk : monster.kind->mechanics.to_hit) {
            if (applies(quirk.when, natural)) attack.bonus += quirk.n;
        }
        if (!natural.on_hit.empty()) [[unlikely]]
            add_what_rides_on(natural, attack);
        press_retreat(round, victim, attack);
        if (deal_blow(game, monster, victim, attack) && natural.claw) ++claws_home;
        monster.memory.add(Memory::has_rolled);
        const auto* hold = mechanic_of<mechanic::Hold>(natural);
        if (hold && hold->sated && !victim.living()) [[unlikely]]
            afflict(game, monster, Affliction::fear);
    }

    void make(const AttackRoutine& routine, Blows blows) {
        const Mechanics& mechanics = monster.kind->mechanics;
        const int heads_lost = mechanics.heads ? (monster.max_hp - monster.hp) / 8 : 0;
        for (const MonsterAttack& natural : routine.attacks) {
            if (!natural.rolls) continue;
            const int count =
                blows == Blows::all ? std::max(1, natural.count - heads_lost) : share_of(natural, routine, blows);
            for (int made = 0; made < count && !is_over(); ++made) make(natural);
        }
        if (claws_home >= 2 && mechanics.hug && !is_over()) hug(game, monster, victim, mechanics.hug->damage);
    }
};

[[gnu::cold, gnu::noinline]] void beguile(Game& game, Creature& monster, Creature& victim,
                                          const mechanic::Charm& charm) {
    if (charm.uses && monster.sheet.edit().uses_today++ >= *charm.uses) return;
    announce(game, monster, "charm", &victim);
    afflict(game, victim, Affliction::charm,
            {.save = SaveCategory::spells, .save_modifier = charm.modifier, .source = &monster});
}

/// What a monster's abilities do before its blows. False if they take the place of them.
bool lead_in(Game& game, Group& group, const AttackRoutine* routine, Onslaught& onslaught) {
    Creature& monster = onslaught.monster;
    const Mechanics& mechanics = monster.kind->mechanics;
    if (mechanics.pack && mechanics.pack->affliction) [[unlikely]] {
        if (count_living(game, group) >= mechanics.pack->n)
            afflict(game, onslaught.victim, *mechanics.pack->affliction);
        return false;
    }
    if (!routine || (mechanics.shuns && is_repelled(game, monster, onslaught.victim))) return false;
    if (routine->use == RoutineUse::charm) {
        if (mechanics.charm) beguile(game, monster, onslaught.victim, *mechanics.charm);
        return false;
    }
    if (mechanics.presence && mechanics.presence->affliction == Affliction::terror) [[unlikely]] {
        release_where(game, [](const Effect& effect) { return effect.marks.has(Mark::terror); });
    }
    if (mechanics.blink && !in_reach(game, group, monster)) [[unlikely]] {
        announce(game, monster, "blink");
        move_group(game, group, melee_feet);
    }
    if (is_charging(group, monster) && !onslaught.missile) [[unlikely]] {
        announce(game, monster, "charge", &onslaught.victim);
        monster.memory.add(Memory::has_charged);
        onslaught.charging = true;
    }
    if (routine->use == RoutineUse::trample && !onslaught.victim.is(Category::large)) onslaught.bonus = 4;
    if (onslaught.missile && mechanics.ranged && mechanics.ranged->uses && !monster.kind->supply)
        ++monster.sheet.edit().uses_today;
    return true;
}

}  // namespace

[[gnu::noinline, gnu::flatten]] void monster_attacks(Game& game, const Round& round, const Order& order) {
    Creature& monster = game[order.actor];
    Creature& victim = game[order.target];
    const MonsterTemplate& kind = *monster.kind;
    const auto index = static_cast<std::size_t>(order.routine);
    const AttackRoutine* routine = index < kind.attacks.size() ? &kind.attacks[index] : nullptr;
    Onslaught onslaught{game, round, monster, victim, order.kind == Tactic::shoot};
    if (onslaught.is_over()) return;
    if (onslaught.missile) [[unlikely]] {
        const std::optional<mechanic::Ranged>& ranged = kind.mechanics.ranged;
        if (!ranged || as_range(game, feet_of_shot(game, monster, victim)) > ranged->feet ||
            (ranged->uses && monster.sheet->uses_today >= *ranged->uses))
            return;
    }
    if (kind.mechanics.any && !monster.in_party() && !lead_in(game, group_of(game, monster), routine, onslaught))
        return;
    if (!routine) return;
    if (victim.has(Mark::held)) [[unlikely]] {
        onslaught.holds = count_where(game.effects, [&](const Effect& effect) {
            return effect.marks.has(Mark::held) && effect.source == monster.id && effect.target == victim.id;
        });
    }
    onslaught.make(*routine, order.blows);
}

const Effect* hold_of(const Game& game, const Creature& monster) {
    return first_where(game.effects, [&](const Effect& effect) {
        return effect.marks.has(Mark::held) && effect.source == monster.id;
    });
}

bool is_charging(const Group& group, const Creature& monster) {
    const Mechanics& nature = monster.kind->mechanics;
    const bool has_lance = group.steed && nature.rides && nature.rides->lances;
    return (nature.charge || nature.swoop || has_lance) && group.memory.has(GroupMemory::may_charge) &&
           !monster.memory.has(Memory::has_charged);
}

}  // namespace tenfoot

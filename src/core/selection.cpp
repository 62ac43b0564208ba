#include <algorithm>

#include "core/deeds.hpp"

namespace tenfoot {
namespace {

/// What a monster of 4 Hit Dice adds to them; 0 for anyone else.
int plus_on_four(const Creature& creature) {
    return creature.kind && creature.now.hit_dice == 4 ? creature.kind->hit_dice.modifier : 0;
}

/// A normal human counts as half a Hit Die.
int half_dice(const Creature& creature) {
    const bool is_puny = creature.kind && creature.now.hit_dice == 1 && creature.kind->hit_dice.die <= 4;
    return is_puny ? 1 : 2 * creature.now.hit_dice;
}

bool passes(Proviso test, const Creature& creature) {
    switch (test) {
        case Proviso::four_plus: return plus_on_four(creature) == 1;
        case Proviso::not_four_plus: return plus_on_four(creature) <= 0;
        case Proviso::arcane_caster: return creature.is(Category::spell_user);
        case Proviso::foes: return !creature.in_party();
        case Proviso::none:
        case Proviso::small_or_one:
        case Proviso::one_kind: break;
    }
    return true;
}

int half_dice_bearing(const Scene& scene, const Working& working) {
    int total = 0;
    for (const Effect& effect : scene.effects) {
        const Creature* bearer = effect.kind == working.power->effect->kind ? scene.find(effect.target) : nullptr;
        if (bearer && bearer->living()) total += half_dice(*bearer);
    }
    return total;
}

void select_by_dice(Scene& scene, const Working& working, Creatures& taken) {
    const Power& power = *working.power;
    const int number = power.count ? scene.dice[Stream::magic].roll(*power.count) : working.level;
    taken.truncate(power.aim == Aim::up_to ? static_cast<std::size_t>(number) : fit_weakest_first(taken, number));
    if (!scene.reports<TargetsSelectedEvent>()) return;
    TargetsSelectedEvent report{power.aim == Aim::up_to ? SelectionMode::up_to_n : SelectionMode::hd_budget};
    for (const Creature* creature : taken) report.target_ids.push_back(creature->id);
    scene.emit(std::move(report));
}

}  // namespace

bool can_affect(const Power& power, const Creature& creature) {
    const Affects& affects = power.affects;
    if (!affects.only.empty() && !creature.now.is.has_any(affects.only)) return false;
    if (creature.now.is.has_any(affects.except)) return false;
    if (creature.now.hit_dice < affects.min_hd || creature.now.hit_dice > affects.max_hd) return false;
    if (power.noisy && power.deed != Deed::harm && creature.now.modifier_kinds.has(ModifierKind::deaf)) return false;
    if (affects.unless_immune_to && creature.kind && creature.kind->defenses.energy[*affects.unless_immune_to]) {
        return false;
    }
    return passes(affects.proviso, creature);
}

Creatures select_targets(Scene& scene, const Working& working) {
    const Power& power = *working.power;
    Creatures taken;
    if (working.user && (power.aim == Aim::self || (power.includes_user && !contains(working.targets, working.user)))) {
        taken.push_back(working.user);
    }
    taken.append(working.targets);
    taken.erase_if([&](const Creature* creature) {
        return !can_affect(power, *creature) ||
               (creature->has(Mark::anti_magic) && (working.spell || creature != working.user));
    });

    if (power.affects.proviso == Proviso::small_or_one && !taken.empty()) {
        const auto large = [](const Creature* creature) { return creature->now.hit_dice > 2; };
        if (large(taken.front())) {
            taken.truncate(1);
        } else {
            taken.erase_if(large);
        }
    }
    if (power.at_once) {
        int room = 2 * *power.at_once - half_dice_bearing(scene, working);
        taken.erase_if([&](const Creature* creature) { return (room -= half_dice(*creature)) < 0; });
    }
    if (power.aim == Aim::up_to || power.aim == Aim::budget) select_by_dice(scene, working, taken);
    return taken;
}

}  // namespace tenfoot

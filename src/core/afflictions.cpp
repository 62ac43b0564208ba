#include "tenfoot/core/afflictions.hpp"

#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/saves.hpp"

namespace tenfoot {
namespace {

/// How an affliction runs.
struct Course {
    std::optional<Condition> condition;
    std::optional<Duration> duration;
    Marks marks;
    std::vector<Modifier> modifiers;
    Expiry expiry = Expiry::none;
    Tick tick = Tick::none;
};

Modifier attacks_at(int penalty) { return {ModifierKind::attack_bonus, penalty}; }

Course course_of(Affliction affliction) {
    using enum Condition;
    using enum TimeUnit;
    constexpr Marks fight{Mark::for_the_fight};
    constexpr Marks bedridden{Mark::no_attacks, Mark::no_spells, Mark::half_speed};
    switch (affliction) {  // clang-format off
        case Affliction::paralysis:     return {paralysed, lasting(2 * d4, turn)};
        case Affliction::terror:        return {paralysed, {}, fight | Marks{Mark::terror}};
        case Affliction::petrification: return {petrified};
        case Affliction::poison:        return {poisoned, lasting(1, turn), {}, {}, Expiry::death_by_poison};
        case Affliction::choking:       return {poisoned, lasting(6, round), {}, {}, Expiry::death_by_poison};
        case Affliction::sickness:      return {poisoned, lasting(10, day), bedridden};
        case Affliction::blindness:     return {blind};
        case Affliction::unconscious:   return {asleep, lasting(d10, round)};
        case Affliction::mummy_rot:     return {diseased, {}, {Mark::rot}};
        case Affliction::rat_fever:     return {diseased, lasting(30, day), bedridden};
        case Affliction::lycanthropy:   return {lycanthropy_incubation, lasting(2 * d12, day), {}, {}, Expiry::lycanthropy};
        case Affliction::charm:         return {charmed, {}, fight | Marks{Mark::captivated}};
        case Affliction::fear:          return {afraid, {}, fight | Marks{Mark::no_attacks, Mark::no_spells}};
        case Affliction::blisters:      return {{}, lasting(1, day), {Mark::blisters}, {attacks_at(-2)}};
        case Affliction::stunned:       return {{}, lasting(1, turn), {Mark::no_attacks, Mark::no_spells, Mark::no_items}};
        case Affliction::prone:         return {{}, lasting(1, round), {Mark::no_attacks}};
        case Affliction::stinger:       return {{}, {}, fight | Marks{Mark::stinger}, {}, Expiry::none, Tick::damage};
        case Affliction::slime:         return {{}, lasting(d4 + 6, round), {}, {}, Expiry::death, Tick::slime};
        case Affliction::dancing:
            return {poisoned, lasting(2 * d6, turn), {}, {attacks_at(-4), {ModifierKind::ac_bonus, -4}}, Expiry::none,
                    Tick::dance};
        case Affliction::strength_drain:
            return {{}, lasting(8, turn), {}, {{.kind = ModifierKind::strength_bonus, .value = -1, .from_item = true}}};
        case Affliction::stench:
            return {{}, {}, fight, {{.kind = ModifierKind::attack_bonus, .value = -2, .melee_only = true}}};
        case Affliction::swarmed:
            return {{}, lasting(2, round), {Mark::no_spells}, {attacks_at(-2), {ModifierKind::save_bonus, -2}}};
    }  // clang-format on
    return {};
}

/// Two afflictions depend on a die, or on the victim.
void settle_course(Scene& scene, const Creature& victim, Affliction affliction, Course& course) {
    if (affliction == Affliction::rat_fever && scene.dice[Stream::effects].die(4) == 1) {
        course.duration = lasting(d6, TimeUnit::day);
        course.expiry = Expiry::death;
    }
    if (affliction == Affliction::slime && in_slot(*victim.goods, Slot::armour)) {
        course.duration = lasting(d4 + 12, TimeUnit::round);
    }
}

}  // namespace

[[gnu::noinline]] Effect* afflict(Scene& scene, Creature& victim, Affliction affliction, const Infliction& how) {
    const Text kind = name_of(affliction);
    Course course = course_of(affliction);
    if (course.condition && immune_to(victim, *course.condition)) return nullptr;
    if (affliction != Affliction::strength_drain && find_effect(scene, victim.id, kind)) return nullptr;
    if (how.save) {
        const Peril peril{*how.save, how.save_modifier, how.save == SaveCategory::spells, {}, how.source};
        if (save(scene, victim, peril, Stream::combat)) return nullptr;
    }
    settle_course(scene, victim, affliction, course);

    const EffectSpec spec{.kind = kind,
                          .condition = course.condition,
                          .marks = course.marks | Marks{Mark::affliction},
                          .tick = course.tick,
                          .expiry = course.expiry};
    // These two last only as long as their source does.
    const bool sustained = how.source && (affliction == Affliction::charm || affliction == Affliction::slime);
    Effect* effect = attach(scene, victim.id, spec,
                            {.duration = how.duration ? how.duration : course.duration,
                             .modifiers = course.modifiers,
                             .level = how.source ? how.source->now.hit_dice : 1,
                             .dispellable = affliction == Affliction::charm,
                             .source = sustained ? how.source->id : Id{}});
    if (affliction == Affliction::strength_drain && victim.now.strength == 0) kill(scene, victim);
    return effect;
}

SaveCategory save_against(Affliction affliction) {
    switch (affliction) {
        case Affliction::paralysis:
        case Affliction::terror:
        case Affliction::petrification:
        case Affliction::unconscious: return SaveCategory::paralysis;
        case Affliction::charm: return SaveCategory::spells;
        default: return SaveCategory::death;
    }
}

bool exhaust(Scene& scene, Creature& runner) {
    if (runner.has(Mark::tireless)) return false;
    const std::array winded{attacks_at(-2), Modifier{ModifierKind::damage_bonus, -2},
                            Modifier{ModifierKind::attack_penalty_of_attackers, 2}};
    return attach(scene, runner.id, {"exhausted", Condition::exhausted, {Mark::exhaustion}, Stacking::ignore},
                  {.modifiers = winded}) != nullptr;
}

}  // namespace tenfoot

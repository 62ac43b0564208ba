#include "core/ledger.hpp"
#include "tenfoot/core/afflictions.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/saves.hpp"
#include "tenfoot/core/turning.hpp"
#include "tenfoot/detail/core/combat_events.hpp"
#include "tenfoot/detail/core/effect_events.hpp"

namespace tenfoot {
namespace {

constexpr Rounds slime_eats_armour = 6;
constexpr Rounds dance_until_collapse = 5 * rounds_per_turn;

/// The clever shake off a charm sooner.
Rounds charm_interval(const Creature& bearer) {
    const int intelligence = bearer.is_monster() ? 10 : bearer.sheet->scores[Ability::int_];
    return rounds_per_day * (intelligence >= 13 ? 1 : intelligence >= 9 ? 7 : 30);
}

int regenerable(const Creature& bearer) {
    return healing_blocked(bearer, HealingSource::regeneration)
               ? 0
               : bearer.max_hp - bearer.sheet->lasting_wounds - bearer.hp;
}

void report_tick(const Scene& scene, const Effect& effect) {
    scene.emit(EffectTickedEvent{effect.id, effect.kind, effect.target, scene.clock});
}

void regenerate(Scene& scene, const Effect& effect, Creature& bearer, int rate) {
    if (!bearer.living() || regenerable(bearer) <= 0) return;
    report_tick(scene, effect);
    heal(scene, bearer, std::min(rate, regenerable(bearer)), HealingSource::regeneration);
}

const mechanic::Regeneration* regeneration_of(const Creature& bearer) {
    return bearer.kind && bearer.kind->mechanics.regeneration ? &*bearer.kind->mechanics.regeneration : nullptr;
}

void regenerate_monster(Scene& scene, Effect& effect, Creature& monster, const mechanic::Regeneration& power) {
    if (monster.living()) {
        if (scene.clock - monster.sheet->last_wounded >= power.delay)
            regenerate(scene, effect, monster, power.per_round);
        return;
    }
    if (!power.revive || !will_rise(monster)) return;
    Rounds& rising = effect.keep<kept::Rising>().round;
    if (rising == 0)
        rising = monster.sheet->last_wounded + std::max(1, scene.dice[Stream::effects].roll(*power.revive));
    if (scene.clock < rising) return;
    rising = 0;
    revive(scene, monster);
}

void resave_charm(Scene& scene, const Effect& effect, Creature& bearer) {
    if (!bearer.living() || (scene.clock - effect.attached) % charm_interval(bearer) != 0) return;
    const bool passed = save(scene, bearer, {.category = SaveCategory::spells, .magical = true}, Stream::effects);
    report_tick(scene, effect);
    if (passed) release(scene, effect);
}

void wound(Scene& scene, const Effect& effect, Creature& bearer) {
    if (!bearer.living()) return;
    report_tick(scene, effect);
    const auto* kept = effect.keeps<kept::Harm>();
    const kept::Harm harm = kept ? *kept : kept::Harm{{DiceExpr::fixed(1)}};
    roll_damage(scene, bearer, harm.damage, Stream::effects, {.keys = harm.keys, .element = effect.element});
}

/// A fog or a whirlwind wounds all, and kills those under so many Hit Dice who fail to save.
void engulf(Scene& scene, const Effect& effect, Creature& bearer, int safe_hit_dice) {
    const Death death{.by_poison = effect.tick == Tick::fog};
    wound(scene, effect, bearer);
    if (!bearer.living() || bearer.now.hit_dice >= safe_hit_dice) return;
    if (!save(scene, bearer, {.category = SaveCategory::death, .magical = true}, Stream::magic))
        kill(scene, bearer, death);
}

/// SRD, Dispel Evil: each that has come within the ward is destroyed, or saves and runs.
void banish_intruders(Scene& scene, const Effect& ward, const Creature& caster) {
    const Categories against = ward.against;
    const int feet = ward.feet - caster.feet;
    for (Creature& foe : scene.foes()) {
        if (!foe.active() || foe.feet > feet || !foe.now.is.has_any(against) || foe.has(Condition::turned)) continue;
        if (save(scene, foe, {.category = SaveCategory::spells, .magical = true, .source = &caster}, Stream::magic)) {
            put_to_flight(scene, foe);
        } else {
            kill(scene, foe, {.permanent = true});
        }
    }
}

}  // namespace

std::optional<Rounds> next_tick(const Scene& scene, const Effect& effect, const Creature& bearer) {
    const auto if_ahead = [&](Rounds round) { return round > scene.clock ? std::optional(round) : std::nullopt; };
    const auto next_if = [&](bool busy) { return busy ? std::optional(scene.clock + 1) : std::nullopt; };
    switch (effect.tick) {
        case Tick::none: break;
        case Tick::charm_resave: {
            if (!bearer.living()) break;
            const Rounds interval = charm_interval(bearer);
            return effect.attached + ((scene.clock - effect.attached) / interval + 1) * interval;
        }
        case Tick::ring_regeneration:
        case Tick::regeneration: {
            if (bearer.living()) return next_if(regenerable(bearer) > 0);
            return next_if(will_rise(bearer));
        }
        case Tick::healing: return next_if(bearer.living() && bearer.hp < bearer.max_hp);
        case Tick::damage:
        case Tick::fog:
        case Tick::whirlwind:
        case Tick::banishing: return next_if(bearer.living());
        case Tick::slime: return if_ahead(effect.attached + slime_eats_armour);
        case Tick::dance: return if_ahead(effect.attached + dance_until_collapse);
    }
    return std::nullopt;
}

void tick(Scene& scene, Effect& effect, Creature& bearer) {
    const Rounds age = scene.clock - effect.attached;
    switch (effect.tick) {
        case Tick::none: break;
        case Tick::charm_resave: resave_charm(scene, effect, bearer); break;
        case Tick::ring_regeneration: regenerate(scene, effect, bearer, 1); break;
        case Tick::regeneration:
            if (const auto* power = regeneration_of(bearer)) regenerate_monster(scene, effect, bearer, *power);
            break;
        case Tick::damage: wound(scene, effect, bearer); break;
        case Tick::fog: engulf(scene, effect, bearer, 5); break;
        case Tick::whirlwind: engulf(scene, effect, bearer, 2); break;
        case Tick::banishing: banish_intruders(scene, effect, bearer); break;
        case Tick::healing:
            if (bearer.hp < bearer.max_hp) heal(scene, bearer, 1, HealingSource::magical);
            break;
        case Tick::slime:
            if (const Item* armour = in_slot(*bearer.goods, Slot::armour); armour && age == slime_eats_armour) {
                ruin(scene, bearer, *armour);
            }
            break;
        case Tick::dance:
            if (age == dance_until_collapse && bearer.living() && effect.expires) {
                const int left = static_cast<int>(*effect.expires - scene.clock);
                afflict(scene, bearer, Affliction::paralysis, {.duration = lasting(left, TimeUnit::round)});
            }
            break;
    }
}

}  // namespace tenfoot

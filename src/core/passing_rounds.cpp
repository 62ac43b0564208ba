#include "core/ledger.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/core/effect_events.hpp"

namespace tenfoot {
namespace {

bool any_statue(const Scene& scene) {
    const auto stone = [](const Creature& creature) { return creature.has(Condition::petrified); };
    return any_of(scene.party(), stone) || any_of(scene.foes(), stone) || any_of(scene.followers(), stone);
}

/// Time stands still for a statue, except in what made it one.
bool waits_in_stone(const Scene& scene, const Effect& effect) {
    const Creature* bearer = scene.find(effect.target);
    return bearer && bearer->has(Condition::petrified) && effect.condition != Condition::petrified;
}

Text light_name(const Effect& light) {
    if (const auto* flame = light.keeps<kept::Flame>()) return name_of(flame->fuel);
    return light.marks.has(Mark::flame) ? light.source : light.kind;
}

void follow_expiry(Scene& scene, const Effect& effect) {
    Creature* bearer = scene.find(effect.target);
    if (effect.marks.has_any({Mark::light, Mark::continual_light})) {
        const bool borne = bearer && bearer->in_party();
        scene.emit(
            LightEvent{LightEvent::expired, borne ? std::optional(bearer->id) : std::nullopt, light_name(effect)});
    }
    if (!bearer) return;
    switch (effect.expiry) {
        case Expiry::none: break;
        case Expiry::death:
        case Expiry::death_by_poison:
            kill(scene, *bearer, {.by_poison = effect.expiry == Expiry::death_by_poison, .cause = effect.kind});
            break;
        case Expiry::lycanthropy:
            // A human goes off as a were-creature, and leaves no body to raise.
            kill(scene, *bearer, {.permanent = bearer->sheet->race == Text("human"), .cause = effect.kind});
            break;
        case Expiry::weakness: {
            const std::array feeble{Modifier{.kind = ModifierKind::strength_set, .value = 3, .from_item = true}};
            attach(scene, bearer->id,
                   {.kind = effect.item ? effect.item->id : effect.kind,
                    .marks = {Mark::curse},
                    .stacking = Stacking::ignore,
                    .item = effect.item},
                   {.modifiers = feeble});
            break;
        }
        case Expiry::splash:
            if (const auto* harm = effect.keeps<kept::Harm>()) {
                const Blow blow{.keys = harm->keys, .element = effect.element};
                // A flask's second harm follows only a first that told, but a web burns whomever it holds.
                if (effect.marks.has(Mark::web) && (!bearer->active() || absorbs(scene, *bearer, blow))) break;
                roll_damage(scene, *bearer, harm->damage, Stream::effects, blow);
            }
            break;
    }
}

void expire_effects(Scene& scene) {
    for (std::size_t i = 0; i < scene.effects.size();) {
        const Effect& effect = scene.effects[i];
        if (effect.expires.value_or(scene.clock + 1) > scene.clock) {
            ++i;
            continue;
        }
        scene.emit(EffectExpiredEvent{effect.id, effect.kind, effect.target, scene.clock});
        const bool fatal = EnumSet{Expiry::death, Expiry::death_by_poison, Expiry::lycanthropy}.has(effect.expiry);
        const Effect ended = strike_out(scene, i, fatal);
        follow_expiry(scene, ended);
        // A wound or a death may end earlier effects, and so move the rest up.
        if (ended.expiry != Expiry::none) i = 0;
    }
}

void tick_effects(Scene& scene) {
    // By id, since a tick may attach or release others.
    SmallVector<Id, 8> ticking;
    for (const Effect& effect : scene.effects) {
        if (effect.tick != Tick::none && !waits_in_stone(scene, effect)) ticking.push_back(effect.id);
    }
    for (const Id& id : ticking) {
        Effect* effect = find_by_id(scene.effects, id);
        Creature* bearer = effect ? scene.find(effect->target) : nullptr;
        if (bearer) tick(scene, *effect, *bearer);
    }
}

Rounds next_due(const Scene& scene, Rounds end, bool statues) {
    Rounds due = end;
    for (const Effect& effect : scene.effects) {
        if (statues && waits_in_stone(scene, effect)) continue;
        due = std::min(due, effect.expires.value_or(end));
        const Creature* bearer = effect.tick == Tick::none ? nullptr : scene.find(effect.target);
        if (bearer) due = std::min(due, next_tick(scene, effect, *bearer).value_or(end));
    }
    return std::max(due, scene.clock + 1);
}

}  // namespace

Rounds next_effect_due(const Scene& scene, Rounds end) {
    return next_due(scene, end, !scene.effects.empty() && any_statue(scene));
}

void run_effects(Scene& scene, Rounds rounds) {
    const Rounds end = scene.clock + rounds;
    while (scene.clock < end && !scene.effects.empty()) {
        const bool statues = any_statue(scene);
        const Rounds due = next_due(scene, end, statues);
        if (statues) {
            for (Effect& effect : scene.effects) {
                if (effect.expires && waits_in_stone(scene, effect)) *effect.expires += due - scene.clock;
            }
        }
        scene.clock = due;
        expire_effects(scene);
        tick_effects(scene);
    }
    scene.clock = end;
}

}  // namespace tenfoot

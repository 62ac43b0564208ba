#include "core/webs.hpp"

#include "tenfoot/core/effects.hpp"
#include "tenfoot/detail/core/effect_events.hpp"

namespace tenfoot {
namespace {

constexpr int hill_giants_hit_dice = 8;
constexpr int ogres_strength = 18;

bool has_giant_strength(const Creature& creature) {
    if (creature.is_monster()) return creature.now.hit_dice >= hill_giants_hit_dice;
    return creature.has(Mark::giant_girdle) || creature.now.modifier_kinds.has(ModifierKind::damage_multiplier);
}

bool has_magical_strength(const Creature& creature) {
    const EnumSet<ModifierKind> kinds = creature.now.modifier_kinds;
    return kinds.has(ModifierKind::melee_damage_multiplier) ||
           (kinds.has(ModifierKind::strength_set) && creature.now.strength >= ogres_strength);
}

bool is_burning(const Effect& web) { return web.expiry == Expiry::splash; }

}  // namespace

Duration time_to_break_free(const Creature& creature) {
    if (has_giant_strength(creature)) return lasting(2, TimeUnit::round);
    return has_magical_strength(creature) ? lasting(4, TimeUnit::round) : lasting(2 * d4, TimeUnit::turn);
}

void ignite_web(Scene& scene, const Effect& web) {
    if (is_burning(web)) return;
    Effect& burning = edit_effect(scene, web);
    const Rounds burnt = scene.clock + rounds_for_a_web_to_burn;
    burning.expires = std::min(burning.expires.value_or(burnt), burnt);
    burning.expiry = Expiry::splash;
    burning.element = Element::fire;
    burning.memory = kept::Harm{{d6}};
}

[[gnu::noinline]] void ignite_webs_around(Scene& scene, const Creature& victim) {
    bool caught = false;
    for (const Effect& effect : scene.effects) {
        const Creature* held = effect.marks.has(Mark::web) && !is_burning(effect) ? scene.find(effect.target) : nullptr;
        if (!held || held->side != victim.side) continue;
        ignite_web(scene, effect);
        caught = true;
    }
    if (caught) scene.emit(LightEvent{LightEvent::lit, std::nullopt, "web"});
}

}  // namespace tenfoot

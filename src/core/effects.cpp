#include "tenfoot/core/effects.hpp"

#include "core/ledger.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/core/effect_events.hpp"

namespace tenfoot {
namespace {

std::optional<Rounds> roll_end(Scene& scene, const Terms& terms) {
    if (!terms.duration) return std::nullopt;
    const Duration& duration = *terms.duration;
    const int rolled = duration.amount.count > 0 ? scene.dice[Stream::effects].roll(duration.amount)
                                                 : static_cast<int>(duration.amount.least());
    const Rounds units = std::max<Rounds>(1, rolled + Rounds{duration.per_level} * terms.level);
    return scene.clock + units * rounds_in(duration.unit);
}

void confer(Scene& scene, Creature& bearer, const Effect& effect, std::span<const Modifier> modifiers) {
    CreatureSheet& sheet = bearer.sheet.edit();
    sheet.effect_marks = sheet.effect_marks | effect.marks;
    for (const Modifier& modifier : modifiers) sheet.modifiers.emplace_back(modifier).effect_id = effect.id;
    mark_hardships(sheet, effect);
    if (!effect.label.empty()) scene.emit(LastingModifierEvent{LastingModifierEvent::laid, bearer.id, effect.label});
    if (effect.condition) {
        sheet.conditions.push_back({*effect.condition, effect.id});
        scene.emit(ConditionGainedEvent{bearer.id, *effect.condition, effect.id, !bearer.living()});
    }
    refresh(bearer);
}

}  // namespace

void mark_hardships(CreatureSheet& sheet, const Effect& effect) {
    if (!effect.marks.has_any({Mark::fatigue, Mark::exhaustion, Mark::deprivation, Mark::affliction})) return;
    for (Modifier& modifier : sheet.modifiers)
        modifier.from_item = modifier.from_item || modifier.effect_id == effect.id;
}

bool immune_to(const Creature& creature, Condition condition) {
    constexpr Conditions of_the_mind{Condition::confused, Condition::afraid, Condition::feebleminded};
    if (creature.is(Category::undead) && of_the_mind.has(condition)) return true;
    return creature.kind && creature.kind->defenses.condition_immunities.has(condition);
}

Effect* attach(Scene& scene, const Id& target, const EffectSpec& spec, const Terms& terms) {
    if (spec.stacking != Stacking::stack) {
        if (const Effect* old = find_effect(scene, target, spec.kind)) {
            if (spec.stacking == Stacking::refresh) edit_effect(scene, *old).expires = roll_end(scene, terms);
            return nullptr;
        }
    }
    Creature* bearer = scene.find(target);
    // Magic made to control the undead or plants gets past their immunity to charms.
    const bool compels = spec.marks.has(Mark::compelling);
    if (bearer && spec.condition && !compels && immune_to(*bearer, *spec.condition)) return nullptr;

    Effect made{spec};
    made.id = scene.ids.next(IdPrefix::effect);
    made.target = target;
    made.attached = scene.clock;
    made.expires = roll_end(scene, terms);
    made.source = terms.source;
    if (terms.dispellable) made.caster_level = terms.level;

    Effect& effect = scene.effects.emplace_back(std::move(made));
    scene.emit(EffectAttachedEvent{effect.id, effect.kind, effect.target, effect.expires});
    if (bearer) confer(scene, *bearer, effect, terms.modifiers);
    return &effect;
}

void gather_marks(const Scene& scene, Creature& bearer) {
    Marks marks;
    for (const Effect& effect : scene.effects) {
        if (effect.target == bearer.id) marks = marks | effect.marks;
    }
    bearer.sheet.edit().effect_marks = marks;
    refresh(bearer);
}

void move_effect(Scene& scene, Effect& effect, const Id& holder) {
    if (Creature* last = scene.find(std::exchange(effect.target, holder))) {
        std::erase_if(last->sheet.edit().modifiers,
                      [&](const Modifier& modifier) { return modifier.effect_id == effect.id; });
        gather_marks(scene, *last);
    }
    if (Creature* next = scene.find(holder)) confer(scene, *next, effect, effect.keep<kept::OnItem>().modifiers);
}

Effect strike_out(Scene& scene, std::size_t index, bool fatal) {
    TF_ASSERT(index < scene.effects.size());
    Effect effect = std::move(scene.effects[index]);
    scene.effects.erase(scene.effects.begin() + static_cast<std::ptrdiff_t>(index));
    Creature* bearer = scene.find(effect.target);
    if (!bearer) return effect;

    CreatureSheet& sheet = bearer->sheet.edit();
    std::erase_if(sheet.modifiers, [&](const Modifier& modifier) { return modifier.effect_id == effect.id; });
    std::erase_if(sheet.conditions, [&](const ActiveCondition& active) { return active.effect_id == effect.id; });
    gather_marks(scene, *bearer);
    if (effect.marks.has(Mark::floating_disc) && bearer->is_member() && !bearer->has(Mark::floating_disc)) {
        scene.loose_ends.loads.push_back(bearer->handle);
    }
    if (!effect.label.empty()) scene.emit(LastingModifierEvent{LastingModifierEvent::lifted, bearer->id, effect.label});
    if (effect.condition) {
        const bool moot = fatal || !bearer->living() || bearer->has(*effect.condition);
        scene.emit(ConditionRemovedEvent{bearer->id, *effect.condition, effect.id, moot});
    }
    return effect;
}

[[gnu::noinline]] void release_at(Scene& scene, std::size_t index) {
    const Effect& effect = scene.effects[index];
    scene.emit(EffectReleasedEvent{effect.id, effect.kind, effect.target});
    strike_out(scene, index);
}

void release(Scene& scene, const Effect& effect) {
    release_at(scene, static_cast<std::size_t>(&effect - scene.effects.data()));
}

[[gnu::noinline]] int release_marked(Scene& scene, const Id& target, Marks marks) {
    return release_where(scene,
                         [&](const Effect& effect) { return effect.target == target && effect.marks.has_any(marks); });
}

[[gnu::noinline]] void break_concentration(Scene& scene, const Creature& creature) {
    release_where(scene, [&](const Effect& effect) {
        return effect.marks.has(Mark::concentration) && effect.source == creature.id;
    });
}

[[gnu::noinline]] const Effect* find_effect(const Scene& scene, const Id& target, Mark mark) {
    return first_where(scene.effects,
                       [&](const Effect& effect) { return effect.marks.has(mark) && effect.target == target; });
}

[[gnu::noinline]] const Effect* find_effect(const Scene& scene, const Id& target, const Text& kind) {
    return first_where(scene.effects,
                       [&](const Effect& effect) { return effect.kind == kind && effect.target == target; });
}

[[gnu::noinline]] bool cure(Scene& scene, Creature& creature, Condition condition) {
    if (!creature.has(condition)) return false;
    release_where(scene,
                  [&](const Effect& effect) { return effect.target == creature.id && effect.condition == condition; });
    if (creature.has(condition)) {
        if (condition == Condition::dead) creature.dead = false;
        std::erase_if(creature.sheet.edit().conditions,
                      [&](const ActiveCondition& active) { return active.condition == condition; });
        refresh(creature);
        scene.emit(ConditionRemovedEvent{creature.id, condition});
    }
    return true;
}

[[gnu::noinline]] bool can_be_woken(const Scene& scene, const Creature& sleeper) {
    return sleeper.active() && sleeper.has(Condition::asleep) && !any_of(scene.effects, [&](const Effect& effect) {
               return effect.target == sleeper.id && effect.condition == Condition::asleep &&
                      effect.marks.has(Mark::affliction);
           });
}

}  // namespace tenfoot

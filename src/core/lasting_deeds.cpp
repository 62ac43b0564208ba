#include "core/deeds.hpp"
#include "tenfoot/core/afflictions.hpp"
#include "tenfoot/core/effects.hpp"

/// Deeds that give effects, and those that take them away.
namespace tenfoot {
namespace {

Terms terms_of(const Working& working, bool on_creature) {
    const Power& power = *working.power;
    Terms terms{power.duration, power.modifiers, working.level, working.spell != nullptr};
    if (!on_creature && power.duration_on_cell) terms.duration = power.duration_on_cell;
    if (working.in_battle && power.duration_in_battle) terms.duration = power.duration_in_battle;

    const Marks marks = power.effect->marks;
    if (marks.has_any({Mark::concentration, Mark::wizard_locked})) {
        terms.source = working.user->id;
    } else if (marks.has(Mark::potion) || power.aim == Aim::self) {
        // A ring's gift to its wearer goes when the ring does, and a potion is known by its bottle.
        const bool consumed = power.deed == Deed::ward;
        if (!consumed) terms.source = working.item;
    }
    return terms;
}

template <class Visit>
void for_each_target(const Working& working, const Creatures& affected, Visit visit) {
    for (const Creature* creature : affected) visit(creature->id);
    for (const Id& place : working.places) visit(place);
}

}  // namespace

Effect* attach_power(Scene& scene, const Working& working, const Id& target) {
    const Power& power = *working.power;
    Effect* effect = attach(scene, target, *power.effect, terms_of(working, scene.find(target) != nullptr));
    if (effect) effect->element = power.element;
    return effect;
}

bool enchant(Scene& scene, const Working& working, Creature& target) {
    const Power& power = *working.power;
    if (power.effect->condition == Condition::charmed && working.user && working.user->is_monster()) {
        return afflict(scene, target, Affliction::charm, {.source = working.user}) != nullptr;
    }
    std::vector<int> counts;
    counts.reserve(power.bands.size());
    for (const DiceExpr& band : power.bands) counts.push_back(scene.dice[Stream::magic].roll(band));
    Effect* effect = attach_power(scene, working, target.id);
    if (!effect) return false;
    if (!counts.empty()) effect->memory = kept::Ward{std::move(counts)};
    if (power.dice) effect->keep<kept::Images>().left = scene.dice[Stream::effects].roll(*power.dice);
    return true;
}

bool embolden(Scene& scene, const Working& working, Creature& drinker) {
    const int level = drinker.level;
    const int gained = !drinker.character_class->warrior || level > 10 ? 0 : level <= 3 ? 3 : level <= 7 ? 2 : 1;
    if (gained == 0) return false;
    const std::array heroic{Modifier{.kind = ModifierKind::levels_bonus, .value = gained, .from_item = true}};
    Terms terms = terms_of(working, true);
    terms.modifiers = heroic;
    Effect* effect = attach(scene, drinker.id, *working.power->effect, terms);
    effect->keep<kept::Heroism>().hit_points =
        scene.dice[Stream::magic].roll({gained, drinker.character_class->hit_die});
    return true;
}

bool harden(Scene& scene, const Working& working, Creature& drinker) {
    const Power& power = *working.power;
    const bool too_soon =
        !attach(scene, drinker.id, {.kind = "invulnerability_cooldown", .stacking = Stacking::refresh},
                {.duration = power.every});
    std::vector<Modifier> modifiers = power.modifiers;
    for (Modifier& modifier : modifiers) modifier.value *= too_soon ? -1 : 1;
    Terms terms = terms_of(working, true);
    terms.modifiers = modifiers;
    return attach(scene, drinker.id, *power.effect, terms) != nullptr;
}

bool cancel(Scene& scene, const Working& working, const Creatures& affected) {
    int released = 0;
    for_each_target(working, affected, [&](const Id& target) {
        released += release_where(scene, [&](const Effect& effect) {
            return effect.target == target && effect.caster_level && effect.marks.has_any(working.power->cancels);
        });
    });
    return released > 0;
}

bool dispel(Scene& scene, const Working& working, const Creatures& affected) {
    MagicDispelledEvent report{working.user->id};
    for_each_target(working, affected, [&](const Id& target) {
        release_where(scene, [&](const Effect& effect) {
            if (effect.target != target || !effect.caster_level) return false;
            const int advantage = *effect.caster_level - working.level;
            const bool survives = advantage > 0 && scene.dice[Stream::magic].die(100) <= 5 * advantage;
            (survives ? report.surviving_effect_ids : report.released_effect_ids).push_back(effect.id);
            return !survives;
        });
    });
    const bool changed = !report.released_effect_ids.empty();
    scene.emit(std::move(report));
    return changed;
}

}  // namespace tenfoot

#include "core/deeds.hpp"
#include "core/item_effects.hpp"
#include "core/webs.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/afflictions.hpp"
#include "tenfoot/core/effects.hpp"

/// Deeds that give effects, and those that take them away.
namespace tenfoot {
namespace {

template <class Visit>
void for_each_target(const Working& working, const Creatures& affected, Visit visit) {
    for (const Creature* creature : affected) visit(creature->id);
    for (const Id& place : working.places) visit(place);
}

}  // namespace

Terms terms_of(const Working& working, bool on_creature) {
    const Power& power = *working.power;
    // An item is proof against dispelling, but a spell that it casts is not.
    const bool is_a_spell = working.spell || !power.like.empty();
    Terms terms{power.duration, power.modifiers, working.level, is_a_spell && !power.permanent};
    if (!on_creature && power.duration_on_cell) terms.duration = power.duration_on_cell;
    if (working.in_battle && power.duration_in_battle) terms.duration = power.duration_in_battle;

    const Marks marks = power.effect->marks;
    if (marks.has_any({Mark::concentration, Mark::wizard_locked})) {
        terms.source = working.user->id;
    } else if (marks.has_any({Mark::potion, Mark::for_the_fight}) || power.aim == Aim::self) {
        // What a ring gives goes when the ring does, and a potion is known by its bottle.
        const bool consumed = power.deed == Deed::ward;
        if (!consumed) terms.source = working.item;
    }
    return terms;
}

Effect* attach_power(Scene& scene, const Working& working, const Id& target) {
    const Power& power = *working.power;
    const Creature* bearer = scene.find(target);
    Terms terms = terms_of(working, bearer != nullptr);
    if (bearer && power.effect->marks.has(Mark::web)) terms.duration = time_to_break_free(*bearer);
    std::vector<Modifier> grown;
    if (power.grows) {
        grown = power.modifiers;
        for (Modifier& modifier : grown) modifier.value += working.level - 1;
        terms.modifiers = grown;
    }
    Effect* effect = attach(scene, target, *power.effect, terms);
    if (effect) effect->element = power.element;
    return effect;
}

bool enchant_places(Scene& scene, const Working& working) {
    return count_where(working.places, [&](const Id& place) {
               const auto [carrier, item] = find_carried(scene, place);
               if (!item) return attach_power(scene, working, place) != nullptr;
               if (scene[carrier].has(Mark::anti_magic)) return false;
               lay_on_item(scene, working, scene[carrier], *item);
               return true;
           }) > 0;
}

bool enchant(Scene& scene, const Working& working, Creature& target) {
    const Power& power = *working.power;
    if (power.effect->condition == Condition::charmed && working.user && working.user->is_monster()) {
        return afflict(scene, target, Affliction::charm, {.source = working.user}) != nullptr;
    }
    if (power.on_weapon) {
        const Item* weapon = target.in_party() ? weapon_in_hand(target) : nullptr;
        if (weapon) lay_on_item(scene, working, target, *weapon);
        return weapon != nullptr;
    }
    std::vector<int> counts;
    counts.reserve(power.bands.size());
    for (const DiceExpr& band : power.bands) counts.push_back(scene.dice[Stream::magic].roll(band));
    Effect* effect = attach_power(scene, working, target.id);
    if (!effect) return false;
    if (!counts.empty()) effect->memory = kept::Ward{std::move(counts)};
    if (power.dice && (effect->tick != Tick::none || effect->expiry == Expiry::splash)) {
        effect->memory = kept::Harm{*power.dice, {DamageKey::magic}};
    } else if (power.dice) {
        effect->keep<kept::Images>().left = scene.dice[Stream::effects].roll(*power.dice);
    }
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
    std::int64_t& borrowed = effect->keep<kept::Heroism>().hit_points;
    for (int step = level + 1; step <= std::min(level + gained, drinker.character_class->max_level()); ++step) {
        borrowed += roll_hit_point_gain(drinker, step, scene.dice[Stream::magic]).amount;
    }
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

bool polymorph(Scene& scene, const Working& working, Creature& target) {
    const MonsterTemplate* shape = working.shape;
    if (!shape || !target.active()) return false;
    const auto is_a_shape = [](const Modifier& modifier) { return modifier.kind == ModifierKind::shape; };
    if (const Modifier* old = first_where(target.sheet->modifiers, is_a_shape))
        release_where(scene, [id = old->effect_id](const Effect& effect) { return effect.id == id; });

    // A shape's value is its armour class. Even a mould can crawl, or the party would be stuck with it.
    const std::array body{Modifier{.kind = ModifierKind::shape, .value = shape->ac.value_or(9), .item_id = shape->id},
                          Modifier{ModifierKind::movement_set, std::max(10, shape->speed)}};
    EffectSpec spec = *working.power->effect;
    if (shape->is.has(Category::flying)) spec.marks.add(Mark::airborne);
    Terms terms = terms_of(working, true);
    terms.modifiers = body;
    // What a potion allows ends when the potion does.
    const Effect* draught = working.spell ? nullptr : find_effect(scene, target.id, Mark::potion);
    if (draught && draught->expires)
        terms.duration = lasting(static_cast<int>(*draught->expires - scene.clock), TimeUnit::round);
    return attach(scene, target.id, spec, terms) != nullptr;
}

bool delude(Scene& scene, const Working& working, Creature& drinker) {
    const EffectSpec& real = *working.power->effect;
    const std::vector<Power>& promised = real.item->seeming(working.item).powers;
    const Text& kind = promised.empty() || !promised.front().effect ? real.kind : promised.front().effect->kind;
    return attach(scene, drinker.id, {.kind = kind, .marks = real.marks}, terms_of(working, true)) != nullptr;
}

bool cancel(Scene& scene, const Working& working, const Creatures& affected) {
    int released = 0;
    for_each_target(working, affected, [&](const Id& target) {
        released += release_where(scene, [&](const Effect& effect) {
            return effect.target == target && effect.caster_level &&
                   (effect.marks.has_any(working.power->cancels) || contains(working.power->ends, effect.kind));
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

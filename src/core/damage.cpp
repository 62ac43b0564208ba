#include "tenfoot/core/damage.hpp"

#include "core/modifiers.hpp"
#include "core/webs.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

/// A blow's keys, with fire or cold if that is its element.
DamageKeys all_keys(const Blow& blow) {
    DamageKeys keys = blow.keys;
    if (blow.element == Element::fire) keys.add(DamageKey::fire);
    if (blow.element == Element::cold) keys.add(DamageKey::cold);
    return keys;
}

std::optional<Element> element_of(const Blow& blow) {
    if (blow.element) return blow.element;
    if (blow.keys.has(DamageKey::fire)) return Element::fire;
    return blow.keys.has(DamageKey::cold) ? std::optional(Element::cold) : std::nullopt;
}

/// `DamageWord` lists the keys, and goes on with the elements from fire.
DamageWords words_for(const Blow& blow, bool with_element) {
    DamageWords words;
    for (const DamageKey key : values_of<DamageKey>) {
        if (blow.keys.has(key)) words.push_back(static_cast<DamageWord>(key));
    }
    if (with_element && blow.element) {
        const auto word = static_cast<DamageWord>(static_cast<int>(DamageWord::fire) + static_cast<int>(*blow.element));
        if (!contains(words, word)) words.push_back(word);
    }
    return words;
}

std::optional<Id> attacker_of(const Blow& blow) {
    return blow.attacker ? std::optional(blow.attacker->id) : std::nullopt;
}

bool needs_silver_or_magic(const MonsterTemplate& kind) {
    const DamageKeys needed = kind.defenses.harmed_only_by;
    return !needed.empty() && needed.within({DamageKey::silver, DamageKey::magic});
}

bool harms_monster(const Scene& scene, const MonsterTemplate& kind, const Blow& blow) {
    if (blow.oil && kind.mechanics.uses_fire) return false;
    if (const std::optional<Element> element = element_of(blow)) {
        const std::optional<EnergyDefense>& defense = kind.defenses.energy[*element];
        if (defense && (defense->immunity == Immunity::all || !blow.keys.has(DamageKey::magic))) return false;
    }
    const DamageKeys needed = kind.defenses.harmed_only_by;
    if (needed.empty() || needed.has_any(all_keys(blow))) return true;

    const Creature* attacker = blow.attacker;
    return scene.rules.hd5_counts_as_magical && needs_silver_or_magic(kind) && attacker && attacker->kind &&
           (attacker->now.hit_dice >= 5 || needs_silver_or_magic(*attacker->kind));
}

/// SRD, Resist Fire and Resist Cold: only magic, or a monster's, gets through at all.
bool resists_ordinary(const Creature& target, const Blow& blow) {
    return !(blow.attacker && blow.attacker->kind) &&
           modifier(target, ModifierKind::damage_reduction_per_die, {.element = blow.element}) > 0;
}

int after_reductions(const Creature& target, int amount, int dice, const Blow& blow) {
    if (const int per_die = modifier(target, ModifierKind::damage_reduction_per_die, {.element = element_of(blow)})) {
        amount = std::min(amount, std::max(dice, amount - per_die * dice));
    }
    if (!target.kind) return amount;
    if (const auto& weakness = target.kind->mechanics.vulnerable_to; weakness && weakness->element == element_of(blow))
        amount += weakness->per_die * dice;
    for (const DamageReduction& reduction : target.kind->defenses.reductions) {
        if (reduction.keys.empty() || reduction.keys.has_any(all_keys(blow))) {
            amount = std::max(1, amount / reduction.divisor);
        }
    }
    return amount;
}

/// Notes what regeneration needs to know of a wound. True if it cannot heal a monster of this one.
bool note_wound(const Scene& scene, Creature& target, int amount, const Blow& blow) {
    const std::optional<Element> element = element_of(blow);
    const bool burns = element == Element::fire || element == Element::acid;
    if (burns && target.kind) target.memory.add(Memory::burned);

    bool lasting = false;
    if (!target.kind) {
        lasting = burns && any_of(scene.effects, [&](const Effect& effect) {
                      return effect.tick == Tick::ring_regeneration && effect.target == target.id;
                  });
    } else if (const auto& regeneration = target.kind->mechanics.regeneration) {
        // The wait runs from the first wound, and begins again only with the last.
        const bool was_whole = target.hp >= target.max_hp - target.sheet->lasting_wounds;
        if (was_whole || amount >= target.hp) target.sheet.edit().last_wounded = scene.clock;
        lasting = element && regeneration->blocked_by.has(*element);
    }
    if (lasting) target.sheet.edit().lasting_wounds = std::min(target.max_hp, target.sheet->lasting_wounds + amount);
    return lasting && target.kind;
}

/// A hero's borrowed hit points go first. Returns what is left of the damage.
[[gnu::cold, gnu::noinline]] int spend_heroism(Scene& scene, const Creature& hero, int amount) {
    const Effect* potion = find_effect(scene, hero.id, Mark::heroism);
    if (!potion) return amount;
    std::int64_t& borrowed = edit_effect(scene, *potion).keep<kept::Heroism>().hit_points;
    const int spent = static_cast<int>(std::min<std::int64_t>(borrowed, amount));
    borrowed -= spent;
    return amount - spent;
}

/// Fire on a slime burns whomever it covers, and frees them. Returns the slime's share.
[[gnu::cold, gnu::noinline]] int burn_off_slime(Scene& scene, const Creature& slime, int amount) {
    const auto covering = [&](const Effect& effect) { return effect.tick == Tick::slime && effect.source == slime.id; };
    if (!any_of(scene.effects, covering)) return amount;
    const int half = std::max(1, amount / 2);
    while (const Effect* effect = first_where(scene.effects, covering)) {
        Creature* victim = scene.find(effect->target);
        release(scene, *effect);
        if (victim && victim->living()) deal_damage(scene, *victim, half, {}, {.element = Element::fire});
    }
    return half;
}

[[gnu::noinline]] void report_damage(const Scene& scene, const Creature& target, int amount, const Faces& faces,
                                     const Blow& blow, bool non_regenerable) {
    scene.emit(DamageDealtEvent{target.id, attacker_of(blow), amount, faces, words_for(blow, true), non_regenerable});
}

void strike_down(Scene& scene, Creature& target, const Blow& blow) {
    Death death{.permanent = target.kind && target.sheet->lasting_wounds >= target.max_hp};
    if (blow.attacker && !target.kind)
        death.cause = blow.attacker->in_party() ? "a companion" : blow.attacker->apparent_name();
    kill(scene, target, death);
}

}  // namespace

bool harms(const Scene& scene, const Creature& target, const Blow& blow) {
    if (blow.keys.has(DamageKey::holy)) return target.is(Category::undead);
    if (!blow.keys.has(DamageKey::magic)) {
        if (target.has(Mark::gaseous)) return false;
        if (blow.element && resists_ordinary(target, blow)) return false;
        if (blow.missile && target.now.modifier_kinds.has(ModifierKind::missile_immunity_nonmagical)) return false;
    }
    return !target.kind || harms_monster(scene, *target.kind, blow);
}

[[gnu::cold, gnu::noinline]] void report_absorbed(const Scene& scene, const Creature& target, const Blow& blow) {
    scene.emit(DamageAbsorbedEvent{target.id, attacker_of(blow), words_for(blow, blow.spell)});
}

bool absorbs(Scene& scene, Creature& target, const Blow& blow) {
    if (harms(scene, target, blow)) return false;
    report_absorbed(scene, target, blow);
    if (const auto* split = target.kind && target.kind->mechanics.split ? &*target.kind->mechanics.split : nullptr) {
        const bool by_weapon = !blow.spell && blow.attacker && !blow.attacker->kind && !blow.keys.has(DamageKey::holy);
        const bool by_spell = blow.spell && (split->how == SplitHow::bud || blow.element == Element::lightning);
        if (by_weapon || by_spell) {
            target.this_round.add(Moment::must_split);
            scene.loose_ends.splits = true;
        }
    }
    return true;
}

int deal_damage(Scene& scene, Creature& target, int amount, const Faces& faces, const Blow& blow) {
    amount = after_reductions(target, amount, static_cast<int>(faces.size()), blow);
    if (blow.element == Element::fire && target.kind) amount = burn_off_slime(scene, target, amount);
    if (blow.element == Element::fire && target.has(Mark::web)) ignite_webs_around(scene, target);
    if (target.has(Mark::concentration)) break_concentration(scene, target);
    const bool non_regenerable = note_wound(scene, target, amount, blow);
    const int lost = target.has(Mark::heroism) ? spend_heroism(scene, target, amount) : amount;
    target.hp = std::max(0, target.hp - lost);
    if (scene.reports<DamageDealtEvent>()) report_damage(scene, target, amount, faces, blow, non_regenerable);
    report_hit_points(scene, target);
    if (target.hp > 0) {
        if (target.has(Condition::asleep) && can_be_woken(scene, target)) cure(scene, target, Condition::asleep);
        return amount;
    }
    strike_down(scene, target, blow);
    return amount;
}

[[gnu::noinline]] int deal_subdual_damage(Scene& scene, Creature& target, int amount, const Faces& faces,
                                          const Blow& blow) {
    amount = after_reductions(target, amount, static_cast<int>(faces.size()), blow);
    target.sheet.edit().subdual = std::min(target.max_hp, target.sheet->subdual + amount);
    scene.emit(DamageDealtEvent{target.id, attacker_of(blow), amount, faces, words_for(blow, true), false, true});
    return amount;
}

int roll_damage(Scene& scene, Creature& target, const DiceExpr& dice, Stream stream, const Blow& blow) {
    Faces faces;
    const int amount = scene.dice[stream].roll(dice, &faces);
    return amount > 0 ? deal_damage(scene, target, amount, faces, blow) : 0;
}

void report_hit_points(const Scene& scene, const Creature& creature) {
    if (scene.reports<HitPointsReportedEvent>())
        scene.emit(HitPointsReportedEvent{creature.id, creature.hp, creature.max_hp});
}

}  // namespace tenfoot

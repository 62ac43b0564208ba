#include "core/abilities.hpp"
#include "core/modifiers.hpp"
#include "core/weapons.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/house_rule.hpp"

namespace tenfoot {
namespace {

[[gnu::noinline, gnu::pure]] int range_modifier(const Creature& attacker, const Attack& attack) {
    const CombatFacet* facet = attack.weapon ? facet_of(attacker, *attack.weapon) : nullptr;
    if (!facet || !facet->missile_ranges) return 0;
    if (attack.distance <= facet->missile_ranges->short_.max_feet) return 1;
    return attack.distance <= facet->missile_ranges->medium.max_feet ? 0 : -1;
}

[[gnu::noinline, gnu::pure]] int modifiers_to_hit(const Creature& attacker, const Creature& defender,
                                                  const Attack& attack) {
    return modifier(attacker, ModifierKind::attack_bonus, {.melee = !attack.missile}) +
           modifier(defender, ModifierKind::attack_penalty_of_attackers,
                    {.melee = !attack.missile, .opponent = &attacker});
}

/// A spell may stand in for armour, or add to it.
[[gnu::noinline, gnu::pure]] int under_modifiers(int armour_class, const Creature& defender, const Creature& attacker,
                                                 bool missile) {
    for_each_modifier(
        defender, missile ? ModifierKind::ac_set_vs_missile : ModifierKind::ac_set,
        [&](const Modifier& set, bool) { armour_class = std::min(armour_class, set.value - defender.now.protection); });
    return armour_class - modifier(defender, ModifierKind::ac_bonus, {.melee = !missile, .opponent = &attacker});
}

int attack_modifier(const Creature& attacker, const Creature& defender, const Attack& attack) {
    int total = attack.bonus + (attack.back_stab ? 4 : 0);
    if (!attacker.kind) {
        total +=
            attack.missile ? attacker.now.missile_bonus + range_modifier(attacker, attack) : attacker.now.melee_bonus;
        if (attack.weapon) total += enchantment_against(attacker, *attack.weapon, defender);
        if (attack.ammunition) total += attack.ammunition->bonus();
    } else if (defender.has(Condition::averted_eyes) && attacker.kind->mechanics.gaze) {
        total += 2;
    }
    if (!attacker.now.modifier_kinds.empty() || !defender.now.modifier_kinds.empty())
        total += modifiers_to_hit(attacker, defender, attack);
    if (defender.kind && defender.kind->mechanics.elusive) {
        const mechanic::Elusive& elusive = *defender.kind->mechanics.elusive;
        if (!elusive.unseen || !attacker.has(Mark::sees_invisible)) total += elusive.to_hit;
    }
    return total;
}

Text attack_name(const Creature& attacker, const Attack& attack) {
    if (attack.name) return *attack.name;
    if (attack.natural) return attack.natural->name;
    if (!attack.weapon) return "unarmed";
    const Item& weapon = *attack.weapon;
    if (weapon.base->item_type == ItemType::gear && !weapon.is_flask()) return "improvised";
    // A member's weapon becomes known by being used, but an enemy's does not.
    return weapon.identified || attacker.in_party() ? weapon.name() : weapon.base->name;
}

inline bool cannot_miss(const Creature& defender, const Attack& attack) {
    return attack.automatic || (!attack.missile && defender.helpless()) ||
           (defender.kind && !defender.kind->attack_roll_required);
}

inline HitRoll roll_of(int die, const Ruleset& rules, const Creature& attacker, const Creature& defender,
                       const Attack& attack) {
    const int bonus = attack_modifier(attacker, defender, attack);
    const int armour_class = armour_class_against(defender, attacker, attack);
    return {die, bonus, armour_class, needed_to_hit(rules, attacker.now.thac0, armour_class)};
}

/// There is no `roll` for a blow that cannot miss.
[[gnu::noinline]] void report_attack(const Scene& scene, const Creature& attacker, const Creature& defender,
                                     const Attack& attack, std::optional<HitRoll> roll) {
    using Report = AttackRolledEvent;
    if (!roll) return scene.emit(Report{Report::auto_hit, attacker.id, defender.id, attack_name(attacker, attack)});
    const auto [die, bonus, armour_class, required, verdict] = *roll;
    scene.emit(Report{roll->hits() ? Report::hit : Report::missed, attacker.id, defender.id,
                      attack_name(attacker, attack), die, bonus, die + bonus, required, armour_class,
                      roll->hits() != roll->is_enough() ? std::optional(die) : std::nullopt});
}

AttackOutcome conclude_roll(Scene& scene, const Creature& attacker, Creature& defender, const Attack& attack,
                            const HitRoll& roll) {
    if (scene.reports<AttackRolledEvent>()) report_attack(scene, attacker, defender, attack, roll);
    if (roll.hits()) defender.this_round.add(Moment::struck);
    return {.rolled = true, .hit = roll.hits(), .die = roll.die, .margin = roll.die + roll.bonus - roll.required};
}

Swing swing_of(Scene& scene, const Creature& attacker, const Creature& defender, const Attack& attack) {
    return {scene, attacker, defender, attack, attack_name(attacker, attack), scene.dice[Stream::adjudication]};
}

[[gnu::cold, gnu::noinline]] AttackOutcome conclude_by_house_rule(Scene& scene, const Creature& attacker,
                                                                  Creature& defender, const Attack& attack, int die) {
    HitRoll roll = roll_of(die, scene.rules, attacker, defender, attack);
    scene.house_rule->rule_on_attack(swing_of(scene, attacker, defender, attack), roll);
    roll.die = std::clamp(roll.die, 1, 20);
    roll.bonus = std::clamp(roll.bonus, -limits::number, limits::number);
    return conclude_roll(scene, attacker, defender, attack, roll);
}

}  // namespace

[[gnu::noinline]] Rejections check_attacker(const Scene& scene, const Creature& attacker) {
    if (can_attack(attacker)) return {};
    using enum Condition;
    for (const Condition condition : {dead, petrified, paralysed, asleep, weakened, afraid, turned}) {
        if (attacker.has(condition)) {
            return refuse(Why::attack_attacker_incapacitated, {{"attacker", attacker.id}, {"condition", condition}});
        }
    }
    if (const Effect* effect = find_effect(scene, attacker.id, Mark::no_attacks)) {
        return refuse(Why::attack_attacker_incapacitated, {{"attacker", attacker.id}, {"condition", effect->kind}});
    }
    return refuse(Why::attack_attacker_blind, {{"attacker", attacker.id}});
}

int armour_class_against(const Creature& defender, const Creature& attacker, const Attack& attack) {
    if (attack.against_ac) return *attack.against_ac;
    int armour_class = defender.now.armour_class;
    if (attack.from_behind || attack.back_stab) armour_class += defender.now.shield;
    if (!defender.now.modifier_kinds.empty())
        armour_class = under_modifiers(armour_class, defender, attacker, attack.missile);
    if (defender.character_class && attacker.is(Category::large)) {
        armour_class -= defender.character_class->ac_bonus_against_large;
    }
    return armour_class - attack.cover;
}

AttackOutcome roll_to_hit(Scene& scene, Creature& attacker, Creature& defender, const Attack& attack) {
    if (cannot_miss(defender, attack)) [[unlikely]] {
        report_attack(scene, attacker, defender, attack, std::nullopt);
        defender.this_round.add(Moment::struck);
        return {.rolled = true, .hit = true};
    }

    const int die = scene.dice[attack.stream].die(20);
    if (scene.house_rule) [[unlikely]]
        return conclude_by_house_rule(scene, attacker, defender, attack, die);
    return conclude_roll(scene, attacker, defender, attack, roll_of(die, scene.rules, attacker, defender, attack));
}

[[gnu::cold, gnu::noinline]] int damage_by_house_rule(Scene& scene, const Creature& attacker, const Creature& defender,
                                                      const Attack& attack, DamageRoll damage) {
    scene.house_rule->rule_on_damage(swing_of(scene, attacker, defender, attack), damage);
    return std::clamp<int>(damage.amount, 0, Dice::max_roll);
}

[[gnu::cold]] int roll_needed(const Ruleset& rules, const Creature& attacker, const Creature& defender,
                              const Attack& attack) {
    if (cannot_miss(defender, attack)) return 1;
    HitRoll roll = roll_of(1, rules, attacker, defender, attack);
    while (!roll.hits()) ++roll.die;
    return roll.die;
}

}  // namespace tenfoot

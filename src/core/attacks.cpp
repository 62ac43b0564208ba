#include "tenfoot/core/attacks.hpp"

#include "core/abilities.hpp"
#include "core/modifiers.hpp"
#include "core/weapons.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/core/effect_events.hpp"

namespace tenfoot {
namespace {

bool goes_by_ear(const Creature& attacker) {
    return attacker.kind && attacker.kind->mechanics.senses_unseen && attacker.kind->mechanics.senses_unseen->by_ear;
}

[[gnu::cold, gnu::noinline]] bool pop_mirror_image(Scene& scene, const Creature& defender) {
    const Effect* images = find_effect(scene, defender.id, Mark::mirror_image);
    if (!images) return false;
    scene.emit(EffectTickedEvent{images->id, images->kind, images->target, scene.clock});
    if (--edit_effect(scene, *images).keep<kept::Images>().left <= 0) release(scene, *images);
    return true;
}

bool slays_sleeper(const Creature& defender, const Attack& attack) {
    return defender.has(Condition::asleep) && !attack.missile && !attack.subdues && attack.weapon &&
           attack.weapon->base->item_type == ItemType::weapon && !attack.weapon->has(WeaponQuality::blunt);
}

/// What a spell on this weapon, or on its wielder, gives it of this kind; or null.
inline const Modifier* spell_on(const Creature& wielder, const Item& weapon, ModifierKind kind) {
    if (!wielder.now.modifier_kinds.has(kind) || weapon.is_flask()) return nullptr;
    return first_where(wielder.sheet->modifiers, [&](const Modifier& one) {
        return one.kind == kind && (one.item_id.empty() || one.item_id == weapon.instance_id);
    });
}

/// SRD, Potion of Giant Strength: no other item adds to it.
bool is_girded(const Creature& wielder) {
    return wielder.has(Mark::giant_girdle) && !wielder.now.modifier_kinds.has(ModifierKind::damage_multiplier);
}

DiceExpr weapon_dice(const Scene& scene, const Creature& wielder, const Item& weapon) {
    if (scene.rules.variable_weapon_damage && weapon.base->fights) return weapon.base->fights->damage;
    return is_girded(wielder) && !weapon.is_flask() ? 2 * d8 : d6;
}

std::optional<DiceExpr> damage_dice(const Scene& scene, const Creature& attacker, const Attack& attack) {
    if (attack.plain_damage) return *attack.plain_damage;
    if (attack.natural) return attack.natural->harm;
    return attack.weapon ? weapon_dice(scene, attacker, *attack.weapon) : d2;
}

int damage_multiplier(const Scene& scene, const Creature& attacker, const Attack& attack) {
    int times = attack.back_stab ? 2 : 1;
    const auto multiply = [&](const Modifier& modifier, bool) { times = std::clamp(times * modifier.value, 1, 1'000); };
    if (!attack.missile) for_each_modifier(attacker, ModifierKind::melee_damage_multiplier, multiply);
    if (attack.natural) return attack.charging ? 2 * times : times;
    if (!attack.weapon || attack.weapon->is_flask()) return times;

    for_each_modifier(attacker, ModifierKind::damage_multiplier, multiply);
    if (is_girded(attacker) && scene.rules.variable_weapon_damage) times *= 2;
    if (attack.braced && attack.weapon->has(WeaponQuality::brace)) times *= 2;
    if (attack.charging && attack.weapon->has(WeaponQuality::charge)) times *= 2;
    return times;
}

/// 0 for an attack that has no damage.
int roll_attack_damage(Scene& scene, const Creature& attacker, const Creature& defender, const Attack& attack,
                       Faces& faces) {
    const std::optional<DiceExpr> harm = damage_dice(scene, attacker, attack);
    Dice& dice = scene.dice[attack.stream];
    if (!harm) return 0;
    std::int64_t amount = dice.roll(*harm, &faces);
    if (attack.plain_damage) return static_cast<int>(std::max<std::int64_t>(1, amount));

    amount += modifier(attacker, ModifierKind::damage_bonus, {.melee = !attack.missile});
    if (attack.weapon && !attack.natural) {
        amount += enchantment_against(attacker, *attack.weapon, defender);
        if (attack.ammunition) amount += attack.ammunition->bonus();
        if (const Modifier* striking = spell_on(attacker, *attack.weapon, ModifierKind::weapon_damage_dice_bonus))
            [[unlikely]]
            amount += dice.roll(striking->dice.value_or(DiceExpr{}), &faces);
    }
    if (!attack.missile && !attack.natural) amount += attacker.now.melee_bonus;
    return static_cast<int>(
        std::clamp<std::int64_t>(amount * damage_multiplier(scene, attacker, attack), 1, Dice::max_roll));
}

[[gnu::cold, gnu::noinline]] void douse(Scene& scene, const Creature& target, const Item& flask, const Blow& blow) {
    Effect* splash = attach(scene, target.id, {.kind = "splash_douse", .expiry = Expiry::splash},
                            {.duration = lasting(1, TimeUnit::round)});
    splash->memory = kept::Harm{{weapon_dice(scene, target, flask)}, blow.keys};
    splash->element = blow.element;
}

/// A projected image may take the blow in its caster's place.
[[gnu::cold, gnu::noinline]] bool strikes_image(Scene& scene, const Creature& defender, const Attack& attack,
                                                const Blow& blow) {
    if (attack.missile) return image_takes_it(scene, defender, blow);
    return release_marked(scene, defender.id, {Mark::projected_image}) > 0;
}

/// Steps 2 to 5 of an attack.
[[gnu::noinline, gnu::flatten]] void land_blow(Scene& scene, Creature& attacker, Creature& defender,
                                               const Attack& attack, AttackOutcome& outcome) {
    // 2. Immunity.
    const Blow blow = blow_of(attacker, attack);
    outcome.absorbed = (defender.has(Mark::projected_image) && strikes_image(scene, defender, attack, blow)) ||
                       absorbs(scene, defender, blow);
    if (outcome.absorbed) [[unlikely]]
        return;

    // 3. A sleeper dies by the blade.
    if (slays_sleeper(defender, attack)) [[unlikely]]
        return kill(scene, defender);

    // 4. Damage.
    Faces faces;
    int amount = roll_attack_damage(scene, attacker, defender, attack, faces);
    if (scene.house_rule && amount > 0) [[unlikely]]
        amount = damage_by_house_rule(scene, attacker, defender, attack, {outcome.die, faces, amount});
    if (amount > 0) {
        outcome.damage = attack.subdues ? deal_subdual_damage(scene, defender, amount, faces, blow)
                                        : deal_damage(scene, defender, amount, faces, blow);
    }
    if (attack.subdues) [[unlikely]]
        return;

    // 5. What follows a hit.
    if (attack.natural && !attack.natural->on_hit.empty() && !attack.automatic) [[unlikely]] {
        follow_hit(scene, attacker, defender, *attack.natural, outcome);
    }
    if (attack.weapon && attack.weapon->is_flask()) douse(scene, defender, *attack.weapon, blow);
    if (attack.weapon && attack.weapon->magic) [[unlikely]]
        follow_magic_hit(scene, attacker, *attack.weapon, defender);
    if (defender.has(Mark::fragile)) [[unlikely]]
        risk_fragile_gear(scene, defender);
}

}  // namespace

bool is_alight(const Creature& wielder, const Item& weapon) {
    return wielder.has(Mark::flaming) && weapon.magic &&
           any_of(weapon.magic->versus, [](const Versus& versus) { return versus.alight; });
}

int enchantment_against(const Creature& wielder, const Item& weapon, const Creature& target) {
    if (!weapon.is_potent()) [[likely]]
        return 0;
    int bonus = weapon.magic->bonus;
    for (const Versus& versus : weapon.magic->versus) {
        if (target.now.is.has_any(versus.against) && (!versus.alight || is_alight(wielder, weapon))) {
            bonus = std::max(bonus, versus.bonus);
        }
    }
    return bonus - weapon.pluses_lost;
}

/// Where no range is given, a boulder is known by its several dice.
bool is_small_missile(const MonsterAttack& attack) {
    return attack.small_missile || (!attack.range_feet && attack.harm && attack.harm->count == 1);
}

Blow blow_of(const Creature& attacker, const Attack& attack) {
    Blow blow{.attacker = &attacker};
    if (!attack.weapon) {
        blow.missile = attack.missile && attack.natural && is_small_missile(*attack.natural);
        return blow;
    }
    const Item& weapon = *attack.weapon;
    blow.missile = attack.missile;
    blow.oil = weapon.is(ItemTrait::oil);
    const Item& point = attack.ammunition ? *attack.ammunition : weapon;
    if (point.base->material == Material::silver) blow.keys.add(DamageKey::silver);
    if (weapon.is(ItemTrait::holy)) blow.keys.add(DamageKey::holy);
    if (weapon.is_potent() || point.is_potent() || spell_on(attacker, weapon, ModifierKind::counts_as_magical)) {
        blow.keys.add(DamageKey::magic);
    }
    if (weapon.is(ItemTrait::fire) || is_alight(attacker, weapon)) blow.element = Element::fire;
    return blow;
}

bool image_takes_it(Scene& scene, const Creature& target, const Blow& blow) {
    const Effect* image = find_effect(scene, target.id, Mark::projected_image);
    if (!image) return false;
    Rounds& ready = edit_effect(scene, *image).keep<kept::Decoy>().ready;
    if (ready > scene.clock) return false;
    ready = scene.clock + 1;
    report_absorbed(scene, target, blow);
    return true;
}

AttackOutcome resolve_attack(Scene& scene, Creature& attacker, Creature& defender, const Attack& attack) {
    if (defender.has(Mark::mirror_image) && !goes_by_ear(attacker) && pop_mirror_image(scene, defender)) return {};

    // 1. To hit.
    AttackOutcome outcome = roll_to_hit(scene, attacker, defender, attack);
    if (outcome.hit) land_blow(scene, attacker, defender, attack, outcome);
    return outcome;
}

}  // namespace tenfoot

#include "crawl/field/field.hpp"
#include "tenfoot/core/afflictions.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/core/saves.hpp"
#include "tenfoot/detail/protocol/battle_events.hpp"

/// What an attack sets off on a battlefield, beyond the harm that it does.
namespace tenfoot {
namespace {

bool provokes(Provoker provoker, const Item* weapon) {
    const bool metal = weapon && weapon->is(ItemTrait::metal);
    switch (provoker) {
        case Provoker::any: break;
        case Provoker::metal: return metal;
        case Provoker::ordinary_metal: return metal && !weapon->magic;
        case Provoker::not_blunt:
            return weapon && weapon->base->fights && !weapon->base->fights->qualities.has(WeaponQuality::blunt);
    }
    return true;
}

void release_spores(Game& game, const Creature& mould, const DiceExpr& damage) {
    for (Creature* member : edit_all(game, front_rank(game, group_of(game, mould)))) {
        roll_damage(game, *member, damage, Stream::combat, {.attacker = &mould});
        if (member->active()) afflict(game, *member, Affliction::choking, {.save = SaveCategory::death});
    }
}

void retaliate(Game& game, Creature& monster, const mechanic::Retaliate& price, Creature& member, const Item* weapon) {
    if (!provokes(price.weapon, weapon)) return;
    if (price.result == Retaliation::spores && game.dice[Stream::combat].die(2) != 1) return;
    announce(game, monster, "retaliate", &member);
    const DiceExpr damage = price.damage.value_or(Amount{});
    switch (price.result) {
        case Retaliation::spores: return release_spores(game, monster, damage);
        case Retaliation::corrode:
            if (weapon) rust(game, member, *weapon);
            break;
        case Retaliation::burn:
            if (!save(game, member, {.category = SaveCategory::death, .element = Element::fire}, Stream::combat)) {
                roll_damage(game, member, damage, Stream::combat, {.element = Element::fire, .attacker = &monster});
            }
            break;
        case Retaliation::trap_weapon:
            // It falls with the monster's other goods.
            if (weapon && !save(game, member, {.category = SaveCategory::spells, .magical = true}, Stream::combat)) {
                stow(monster.goods.edit(), take(game, member, *weapon, 1));
            }
            break;
    }
}

[[gnu::cold, gnu::noinline]] bool strike_at_a_price(Game& game, Creature& member, Creature& monster,
                                                    const Attack& attack) {
    // The attack may change the weapon, so it is found again afterwards.
    const Id weapon = attack.weapon ? attack.weapon->handle() : Id{};
    const AttackOutcome outcome = resolve_attack(game, member, monster, attack);
    const auto is_it = [&](const Item& item) { return item.slot == Slot::wielded && item.handle() == weapon; };
    if (outcome.hit)
        retaliate(game, monster, *monster.kind->mechanics.retaliate, member, first_where(member.goods->items, is_it));
    return outcome.landed();
}

/// Striking at a monster in melee gives up the wards that kept it off.
[[gnu::noinline]] void break_wards(Game& game, const Creature& member, const Creature& monster) {
    if (monster.is(Category::enchanted)) {
        std::vector<Engagement>& engagements = game.encounter->battle->engagements;
        const auto same = [&](const Engagement& old) { return old.member == member.id && old.monster == monster.id; };
        if (!any_of(engagements, same)) engagements.push_back({member.id, monster.id});
    }
    release_where(game, [&](const Effect& effect) {
        return effect.marks.has(Mark::monster_ward) && monster.now.is.has_any(effect.against);
    });
}

/// An elven cloak hides its wearer again a turn after a blow.
[[gnu::cold, gnu::noinline]] void draw_notice(Game& game, Creature& member) {
    for (Item& item : member.goods.edit().items) {
        if (item.magic && item.magic->worn_marks.has(Mark::inconspicuous)) {
            item.enchantment.edit().recent_uses = {{"attack", game.clock + rounds_per_turn}};
        }
    }
}

/// Worn magic shows itself by turning a blow.
[[gnu::noinline]] void reveal_worn_magic(Game& game, Creature& member) {
    for (std::size_t place = 0; place < member.goods->items.size(); ++place) {
        const Item& item = member.goods->items[place];
        if (item.equipped() && item.slot != Slot::wielded) identify(game, member, item);
    }
}

/// A follower that cannot be told what to do still comes to its master's defence.
[[gnu::cold, gnu::noinline]] void provoke_followers(Game& game, const Creature& foe, const Creature& victim) {
    for (Creature& follower : game.followers()) {
        const Bond& bond = *follower.sheet->bond;
        if (!bond.understands && (bond.master_id == victim.id || follower.id == victim.id))
            follower.sheet.edit().bond->provoker_id = foe.id;
    }
}

bool foe_deals_blow(Game& game, Creature& foe, Creature& victim, Attack& attack) {
    if (victim.in_party()) attack.cover = shelter_of(game, victim);
    if (game.allied) provoke_followers(game, foe, victim);
    const AttackOutcome outcome = resolve_attack(game, foe, victim, attack);
    if (victim.in_party() && outcome.rolled && victim.now.wears_magic) reveal_worn_magic(game, victim);
    return outcome.landed();
}

}  // namespace

[[gnu::noinline, gnu::flatten]] bool deal_blow(Game& game, Creature& attacker, Creature& victim, Attack& attack) {
    if (on_grid(game)) grid::square_up(game, attacker, victim, attack);
    if (!attacker.in_party()) return foe_deals_blow(game, attacker, victim, attack);
    const bool at_close_quarters = !attack.missile && victim.kind;
    const bool landed = at_close_quarters && victim.kind->mechanics.retaliate
                            ? strike_at_a_price(game, attacker, victim, attack)
                            : resolve_attack(game, attacker, victim, attack).landed();
    if (at_close_quarters && (victim.is(Category::enchanted) || !game.effects.empty()))
        break_wards(game, attacker, victim);
    if (attacker.has(Mark::inconspicuous)) draw_notice(game, attacker);
    if (attack.subdues && victim.living() && victim.sheet->subdual >= victim.hp) yield_to_blows(game, victim, attacker);
    settle_aftermath(game);
    return landed;
}

}  // namespace tenfoot

#include "crawl/battle/round.hpp"
#include "crawl/magic/magic.hpp"
#include "tenfoot/core/afflictions.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/core/saves.hpp"
#include "tenfoot/protocol/exploration_events.hpp"

namespace tenfoot {
namespace {

bool is_throw(const Order& order) { return order.declared->action == Action::use_item; }

/// Null for bare hands, and for a weapon that has been lost since it was declared.
const Item* weapon_of(const Order& order) {
    if (order.weapon.empty()) return nullptr;
    const auto is_it = [&](const Item& item) {
        return (item.slot == Slot::wielded || is_throw(order)) && item.handle() == order.weapon;
    };
    const std::vector<Item>& items = order.member->goods.items;
    return order.place < items.size() && is_it(items[order.place]) ? &items[order.place] : first_where(items, is_it);
}

const Group& group_aimed_at(const Game& game, const Order& order) {
    return game.encounter->groups[static_cast<std::size_t>(order.group)];
}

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
    for (Creature* member : edit_all(game, party_ranks(game, 1))) {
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
                stow(monster.goods, take(game, member, *weapon, 1));
            }
            break;
    }
}

/// Striking at a monster in melee gives up the wards that kept it off.
void break_wards(Game& game, const Creature& member, const Creature& monster) {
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
void draw_notice(Game& game, Creature& member) {
    for (Item& item : member.goods.items) {
        if (item.magic && item.magic->worn_marks.has(Mark::inconspicuous)) {
            item.recent_uses = {{"attack", game.clock + rounds_per_turn}};
        }
    }
}

/// Takes one piece of the ammunition that an order names. Once that has run out, the shot is an ordinary one.
std::optional<Item> draw_ammunition(Game& game, Creature& member, const Order& order) {
    const Item* stack = ammunition_for(member, weapon_of(order), *order.declared->ammunition_id);
    if (!stack) return std::nullopt;
    identify(game, member, game.edit(*stack));
    game.emit(ItemConsumedEvent{member.id, stack->kind_id()});
    return take(game, member, *stack, 1);
}

/// False if no blow was made.
bool swing(Game& game, const Round& round, const Order& order) {
    Creature& member = game.edit(*order.member);
    const Group& group = group_aimed_at(game, order);
    if (group.left || is_walled(group) || !can_attack(member)) return false;
    const Creature* target = target_in(game, group, member);
    const Item* weapon = weapon_of(order);
    if (!target || (!weapon && !order.weapon.empty())) return false;

    Attack attack{.weapon = weapon, .missile = is_shot(game, order), .distance = group.distance};
    if (attack.missile) {
        const CombatFacet* facet = facet_of(member, *weapon);
        if (!facet || !within_range(*facet, group.distance) || member.has(Mark::swallowed)) return false;
        if (facet->qualities.has(WeaponQuality::reload)) member.memory.add(Memory::reloading);
    }
    if (is_throw(order)) {
        const Item flask = take(game, member, *weapon, 1);
        attack.weapon = &flask;
        member_attacks(game, member, game.edit(*target), attack);
        return true;
    }
    attack.bonus = group.broken ? 2 : 0;
    attack.from_behind = group.broken;
    attack.back_stab =
        order.declared->back_stab && !attack.missile && (round.party_free || member.has(Condition::invisible));
    const std::optional<Item> shot =
        order.declared->ammunition_id ? draw_ammunition(game, member, order) : std::nullopt;
    if (shot) {
        attack.ammunition = &*shot;
        attack.weapon = weapon_of(order);  // An emptied stack moves the goods behind it.
    }
    member_attacks(game, member, game.edit(*target), attack);
    return true;
}

}  // namespace

bool is_shot(const Game& game, const Order& order) {
    if (is_throw(order)) return true;
    const Item* weapon = weapon_of(order);
    const CombatFacet* facet = weapon ? facet_of(*order.member, *weapon) : nullptr;
    if (!facet || !facet->qualities.has(WeaponQuality::missile)) return false;
    return is_missile(*facet, group_aimed_at(game, order).distance) ||
           (!in_front_rank(game, *order.member) && !order.member->has(Mark::swallowed));
}

AttackOutcome member_attacks(Game& game, Creature& member, Creature& target, const Attack& attack) {
    const AttackOutcome outcome = resolve_attack(game, member, target, attack);
    if (member.has(Mark::inconspicuous)) draw_notice(game, member);
    if (!attack.missile && target.kind) {
        const std::optional<mechanic::Retaliate>& price = target.kind->mechanics.retaliate;
        if (price && outcome.hit) retaliate(game, target, *price, member, attack.weapon);
        break_wards(game, member, target);
    }
    take_stock(game);
    return outcome;
}

void strike(Game& game, const Round& round, const Order& order) {
    Creature& member = game.edit(*order.member);
    if (!is_clear_headed(member) || member.has(Mark::captivated) || !swing(game, round, order)) return;
    if (member.has(Mark::haste) && !is_throw(order)) swing(game, round, order);
    if (member.now.wears_magic) {
        if (const Item* weapon = weapon_of(order)) identify(game, member, game.edit(*weapon));
    }
    if (member.has(Mark::invisibility)) release_marked(game, member.id, {Mark::invisibility});
}

}  // namespace tenfoot

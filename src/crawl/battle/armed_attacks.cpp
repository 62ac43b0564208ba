#include "crawl/battle/round.hpp"
#include "crawl/world/open_air.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"

/// Characters' attacks, with weapons, flasks or bare hands.
namespace tenfoot {
namespace {

/// Null for bare hands, and for a weapon that has been lost since it was declared.
inline const Item* weapon_of(const Creature& member, const Order& order) {
    if (order.weapon.empty()) return nullptr;
    const auto is_it = [&](const Item& item) {
        return (item.slot == Slot::wielded || order.kind == Tactic::throw_) && item.handle() == order.weapon;
    };
    const std::vector<Item>& items = member.goods->items;
    const std::size_t place = order.weapon_place;
    return place < items.size() && is_it(items[place]) ? &items[place] : first_where(items, is_it);
}

inline bool is_shot_with(const Game& game, const Order& order, const Item* weapon) {
    if (order.kind == Tactic::throw_) return true;
    const Creature& member = game[order.actor];
    const CombatFacet* facet = weapon && order.may_fly ? facet_of(member, *weapon) : nullptr;
    if (!facet) return false;
    return is_missile(*facet, feet_between(game, member, mark_in(game, group_at(game, order.group), order.target))) ||
           (!in_front_rank(game, member) && !member.has(Mark::swallowed));
}

/// Takes one piece of the ammunition that an order names. Once that has run out, the shot is an ordinary one.
std::optional<Item> draw_ammunition(Game& game, Creature& member, const Order& order) {
    const Item* stack = ammunition_for(member, weapon_of(member, order), *order.declared->ammunition_id);
    if (!stack) return std::nullopt;
    const Item& known = identify(game, member, *stack);
    game.emit(ItemConsumedEvent{member.id, known.kind_id()});
    return take(game, member, known, 1);
}

/// A shot or a throw, with what it uses up. False if it could not be made.
[[gnu::noinline]] bool shoot(Game& game, const Order& order, Creature& target, Attack& attack) {
    Creature& member = game[order.actor];
    const CombatFacet* facet = facet_of(member, *attack.weapon);
    if (!facet || !within_range(*facet, attack.distance) || member.has(Mark::swallowed)) return false;
    std::optional<Item> spent;
    if (order.kind == Tactic::throw_) {
        spent = take(game, member, *attack.weapon, 1);
        attack.weapon = &*spent;
    } else {
        if (order.declared->ammunition_id) spent = draw_ammunition(game, member, order);
        if (!spent && needs_ammunition(game, *weapon_of(member, order))) {
            const Item* quiver = plain_ammunition(member, *weapon_of(member, order));
            if (!quiver) return false;
            loose(game, member, *quiver);
        }
        attack.ammunition = spent ? &*spent : nullptr;
        attack.weapon = weapon_of(member, order);  // Drawing a shot has changed the goods.
    }
    if (facet->qualities.has(WeaponQuality::reload)) member.memory.add(Memory::reloading);
    deal_blow(game, member, target, attack);
    const Item* thrown = order.kind == Tactic::throw_ ? nullptr : weapon_of(member, order);
    if (thrown && leaves_the_hand(game, *thrown)) loose(game, member, identify(game, member, *thrown));
    return true;
}

/// From hiding, the thief must also come up unheard.
[[gnu::cold, gnu::noinline]] bool is_unawares(Game& game, const Round& round, const Order& order) {
    Creature& thief = game[order.actor];
    const bool was_hidden = thief.memory.has(Memory::hidden);
    leave_hiding(thief);
    if (round.party_free || thief.has(Condition::invisible) || is_behind_a_busy_foe(game, order)) return true;
    if (!game.rules.back_stab_needs_both_skills) return was_hidden;
    return was_hidden && detect(game, &thief, Sought::move_silently, skill_chance(thief, ThiefSkill::move_silently));
}

inline Attack attack_with(const Game& game, const Round& round, const Order& order, const Creature& target,
                          const Item* weapon) {
    const Group& group = group_at(game, order.group);
    Attack attack{.weapon = weapon,
                  .missile = is_shot_with(game, order, weapon),
                  .distance = as_range(game, feet_between(game, game[order.actor], target))};
    attack.from_behind = group.broken && order.kind != Tactic::throw_;
    if (attack.from_behind || (round.party_free && group.memory.has(GroupMemory::found_asleep))) attack.bonus = 2;
    return attack;
}

/// False if no blow was made.
bool swing(Game& game, const Round& round, const Order& order) {
    Creature& member = game[order.actor];
    const Group& group = group_at(game, order.group);
    if (group.left || is_walled(group) || !can_attack(member)) return false;
    const Creature* reached = target_in(game, group, member, order.target);
    const Item* weapon = weapon_of(member, order);
    if (!reached || (!weapon && !order.weapon.empty())) return false;
    const bool from_hiding = member.memory.has(Memory::hiding);
    if (order.closes && !(in_reach(game, group) && (from_hiding || in_front_rank(game, member)))) return false;
    Creature& target = game[reached->handle];

    if (order.kind != Tactic::throw_ && (member.kind || member.now.modifier_kinds.has(ModifierKind::shape)))
        return maul(game, round, member, target);
    Attack attack = attack_with(game, round, order, target, weapon);
    // A shot that was ordered before the enemy closed is loosed as they come.
    if (attack.missile) return shoot(game, order, target, attack);
    if (!can_get_at(game, member, target, false)) return false;
    attack.back_stab = order.declared->back_stab && is_unawares(game, round, order);
    attack.braced = order.kind == Tactic::brace;
    attack.charging = member.this_round.has(Moment::charged);
    attack.subdues = order.declared->subdue && (!target.kind || is_intelligent(*target.kind));
    if (const auto* gullet = member.has(Mark::swallowed) ? swallower_of(game, member) : nullptr)
        attack.against_ac = gullet->inside_ac;
    deal_blow(game, member, target, attack);
    return true;
}

[[gnu::cold, gnu::noinline]] void swing_again(Game& game, const Round& round, const Order& order) {
    swing(game, round, order);
}

/// SRD, War Horse: in melee it strikes when its rider does, but not as it charges.
[[gnu::cold, gnu::noinline]] void let_charger_strike(Game& game, const Round& round, const Order& order) {
    const Creature& rider = game[order.actor];
    const Group& group = group_at(game, order.group);
    const Creature* horse = charger_of(game, rider);
    if (!horse || rider.this_round.has(Moment::charged) || !in_reach(game, group) || !in_front_rank(game, rider))
        return;
    if (const Creature* foe = target_in(game, group, *horse)) maul(game, round, game[horse->handle], game[foe->handle]);
}

/// An adventurer's blow or shot, or that of a member who has turned on the party.
[[gnu::noinline]] void character_attacks(Game& game, const Round& round, const Order& order) {
    Creature& attacker = game[order.actor];
    Creature& victim = game[order.target];
    Attack attack{.weapon = weapon_for(game, order), .missile = order.kind == Tactic::shoot};
    if (!victim.living() || (attack.missile && !attack.weapon)) return;
    if (!attacker.in_party()) {
        attack.distance = as_range(game, feet_of_shot(game, attacker, victim));
        press_retreat(round, victim, attack);
    }
    deal_blow(game, attacker, victim, attack);
    if (attacker.has(Mark::invisibility)) release_marked(game, attacker.id, {Mark::invisibility});
}

}  // namespace

void hide(Game& game, Creature& member) {
    game.emit(HideAttemptedEvent{member.id});
    member.memory.add(Memory::hiding);
    if (detect(game, &member, Sought::hide_in_shadows, hiding_chance(game, member))) member.memory.add(Memory::hidden);
}

void meet_charge(Game& game, const Round& round, const Group& group) {
    for (const Order& order : round.party_orders) {
        Creature& member = game[order.actor];
        if (!member.this_round.has(Moment::braced) || order.group != place_of(game, group) || !is_clear_headed(member))
            continue;
        member.this_round.remove(Moment::braced);
        attack_group(game, round, order);
    }
}

Attack attack_for(const Game& game, const Round& round, const Order& order, const Creature& target) {
    return attack_with(game, round, order, target, weapon_of(game[order.actor], order));
}

bool is_shot(const Game& game, const Order& order) {
    return order.may_fly && is_shot_with(game, order, weapon_of(game[order.actor], order));
}

[[gnu::noinline, gnu::flatten]] void attack_group(Game& game, const Round& round, const Order& order) {
    Creature& member = game[order.actor];
    if (!swing(game, round, order)) return;
    if (member.has(Mark::haste) && order.kind != Tactic::throw_) swing_again(game, round, order);
    if (game.allied && game.outdoors()) let_charger_strike(game, round, order);
    if (const Item* weapon = member.now.wears_magic ? weapon_of(member, order) : nullptr)
        identify(game, member, *weapon);
    if (member.has(Mark::invisibility)) release_marked(game, member.id, {Mark::invisibility});
}

const Item* weapon_for(const Game& game, const Order& order) {
    const Creature& character = game[order.actor];
    const int feet = !on_grid(game) || order.kind != Tactic::shoot ? character.feet
                     : order.target == Handle::nobody              ? grid::feet_to(game, character)
                                                                   : range_between(game, character, game[order.target]);
    const Item* thrown = nullptr;
    for (const Item& item : character.goods->items) {
        const CombatFacet* facet = item.slot == Slot::wielded ? facet_of(character, item) : nullptr;
        if (!facet) continue;
        const bool swung = facet->qualities.has(WeaponQuality::melee);
        if (order.kind != Tactic::shoot) {
            if (swung) return &item;
        } else if (within_range(*facet, feet)) {
            if (!swung) return &item;
            if (!thrown) thrown = &item;
        }
    }
    return thrown;
}

void press_retreat(const Round& round, const Creature& victim, Attack& attack) {
    if (!victim.in_party() || !(round.retreating || victim.this_round.has(Moment::retreating))) return;
    attack.bonus += 2;
    attack.from_behind = true;
}

void attack_creature(Game& game, const Round& round, const Order& order) {
    const Creature& attacker = game[order.actor];
    if (!can_attack(attacker) || !can_get_at(game, attacker, game[order.target], order.kind == Tactic::shoot)) return;
    if (!attacker.in_party() && is_walled(group_of(game, attacker)) && game[order.target].in_party()) return;
    if (attacker.kind) return monster_attacks(game, round, order);
    character_attacks(game, round, order);
}

}  // namespace tenfoot

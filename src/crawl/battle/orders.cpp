#include "crawl/battle/orders.hpp"

#include "crawl/battle/battle.hpp"
#include "crawl/magic/magic.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/turning.hpp"

namespace tenfoot {
namespace {

bool is_thrown_flask(const Item& item) {
    return item.base && item.base->fights && item.base->fights->qualities.has(WeaponQuality::splash);
}

bool can_be_swung(const Item& item) { return item.base && !is_thrown_flask(item); }

Rejections check_someone_to_hit(const Game& game, const Creature& member, const Group& group) {
    const Creature* target = target_in(game, group, member);
    const bool unseen = target && target->kind && target->kind->mechanics.elusive &&
                        target->kind->mechanics.elusive->unseen && game.encounter->battle->round == 0 &&
                        !member.has(Mark::sees_invisible);
    if (target && !unseen && !is_walled(group)) return {};
    return refuse(Why::declaration_no_target, {{"group", group.id}});
}

Rejections check_reach(const Game& game, const Creature& member, const Group& group) {
    if (!in_front_rank(game, member) && !member.has(Mark::swallowed)) {
        return refuse(Why::declaration_not_in_front_rank, {{"character", member.id}});
    }
    return group.in_reach() ? Rejections{} : refuse(Why::attack_out_of_reach, {{"distance_feet", group.distance}});
}

/// The faults of an attack with this weapon, flask or bare hand.
Rejections check_blow(const Game& game, const Creature& member, const Group& group, const Item* weapon) {
    const CombatFacet* facet = weapon ? facet_of(member, *weapon) : nullptr;
    const bool missile = facet && (is_thrown_flask(*weapon) || is_missile(*facet, group.distance));
    if (member.has(Mark::swallowed) && (!facet || missile || facet->qualities.has(WeaponQuality::blunt))) {
        return refuse(Why::attack_attacker_incapacitated, {{"attacker", member.id}, {"condition", Text("swallowed")}});
    }
    if (!missile) TF_REQUIRE(check_reach(game, member, group));
    if (!can_attack(member)) return check_attacker(game, member);
    if (!missile) return {};
    if (!within_range(*facet, group.distance)) {
        return refuse(Why::attack_out_of_range, {{"attacker", member.id}, {"distance_feet", group.distance}});
    }
    const bool reloading =
        game.rules.weapon_reload && member.memory.has(Memory::reloading) && facet->qualities.has(WeaponQuality::reload);
    return reloading ? refuse(Why::attack_reload, {{"attacker", member.id}}) : Rejections{};
}

/// The first that can be used, weapons before a torch; else the first; else null.
const Item* default_weapon(const Game& game, const Creature& member, const Group& group) {
    SmallVector<const Item*, 4> held;
    for (const Item& item : member.goods.items) {
        if (item.slot == Slot::wielded && can_be_swung(item)) held.push_back(&item);
    }
    if (held.size() <= 1) return held.empty() ? nullptr : held.front();
    const Item* first = nullptr;
    for (const ItemType sort : {ItemType::weapon, ItemType::gear}) {
        for (const Item* item : held) {
            if (item->base->item_type != sort) continue;
            if (check_blow(game, member, group, item).empty()) return item;
            if (!first) first = item;
        }
    }
    return first;
}

Checked<const Item*> named_weapon(const Creature& member, const Id& id) {
    const Item* weapon = first_where(
        member.goods.items, [&](const Item& item) { return item.slot == Slot::wielded && item.handle() == id; });
    if (!weapon) return refuse(Why::declaration_weapon_not_wielded, {{"item", id}});
    if (!can_be_swung(*weapon)) return refuse(Why::declaration_item_unusable, {{"item", id}});
    return weapon;
}

bool can_back_stab(const Game& game, const Creature& member, const Group& group, const Item* weapon) {
    const CombatFacet* facet = weapon ? facet_of(member, *weapon) : nullptr;
    return member.character_class->back_stab && !(facet && is_missile(*facet, group.distance)) &&
           (game.encounter->battle->party_free_round || member.has(Condition::invisible));
}

Rejections check_attack(const Game& game, Order& order) {
    const Creature& member = *order.member;
    const BattleDeclaration& declared = *order.declared;
    TF_TRY(group, check_group(game, declared));
    TF_REQUIRE(check_someone_to_hit(game, member, *group));
    TF_TRY(weapon, declared.weapon_id ? named_weapon(member, *declared.weapon_id)
                                      : Checked<const Item*>(default_weapon(game, member, *group)));
    TF_REQUIRE(check_blow(game, member, *group, weapon));
    if (declared.back_stab && !can_back_stab(game, member, *group, weapon)) {
        return refuse(Why::declaration_cannot_back_stab, {{"character", member.id}});
    }
    if (declared.ammunition_id && !ammunition_for(member, weapon, *declared.ammunition_id)) {
        return refuse(Why::declaration_item_unusable, {{"item", *declared.ammunition_id}});
    }
    order.group = static_cast<int>(index_of(game, *group));
    order.strikes = true;
    if (weapon) {
        order.weapon = weapon->handle();
        order.place = static_cast<std::size_t>(weapon - member.goods.items.data());
        order.slow = weapon->base->fights && weapon->base->fights->qualities.has(WeaponQuality::slow);
    }
    return {};
}

Rejections check_throw(const Game& game, Order& order) {
    const Creature& member = *order.member;
    TF_TRY(group, check_group(game, *order.declared));
    order.weapon = order.declared->item_id.value_or(Id{});
    const Item* flask = find_item(member.goods, order.weapon);
    if (!flask || !is_thrown_flask(*flask)) return refuse(Why::declaration_item_unusable, {{"item", order.weapon}});
    TF_REQUIRE(check_someone_to_hit(game, member, *group));
    order.group = static_cast<int>(index_of(game, *group));
    order.strikes = true;
    return check_blow(game, member, *group, flask);
}

Rejections check_move(const Game& game, Order& order) {
    const BattleDeclaration& declared = *order.declared;
    const Creature& member = *order.member;
    if (!declared.move) return refuse(Why::declaration_missing_move, {{"character", member.id}});
    bool stopped = member.has(Condition::entangled);
    if (declared.move == BattleMove::close) {
        TF_TRY(group, check_group(game, declared));
        order.group = static_cast<int>(index_of(game, *group));
        stopped = stopped || is_walled(*group);
    }
    return stopped ? refuse(Why::declaration_cannot_move, {{"character", member.id}}) : Rejections{};
}

Rejections check_action(const Game& game, Order& order) {
    const BattleDeclaration& declared = *order.declared;
    switch (declared.action) {
        case Action::hold: break;
        case Action::attack: return check_attack(game, order);
        case Action::move: return check_move(game, order);
        case Action::cast: return check_declared_cast(game, *order.member, declared);
        case Action::turn_undead: return check_turner(*order.member);
        case Action::use_item:
            return names_magic_item(game, *order.member, declared) ? check_declared_use(game, *order.member, declared)
                                                                   : check_throw(game, order);
    }
    return {};
}

Rejections check_roster(const Game& game, const BattleDeclarations& declarations) {
    std::size_t matched = 0;
    bool all_named = true;
    for (const Creature& member : game.party) {
        if (!takes_orders(member)) continue;
        // Orders usually come in marching order.
        const auto names = [&](const BattleDeclaration& declared) { return declared.character_id == member.id; };
        const bool in_place = matched < declarations.size() && names(declarations[matched]);
        all_named = all_named && (in_place || any_of(declarations, names));
        ++matched;
    }
    if (all_named && matched == declarations.size()) return {};

    std::vector<Text> expected;
    std::vector<Text> declared;
    for (const Creature& member : game.party) {
        if (takes_orders(member)) expected.push_back(member.id);
    }
    for (const BattleDeclaration& declaration : declarations) declared.push_back(declaration.character_id);
    return refuse(Why::declaration_roster_mismatch, {{"expected", expected}, {"declared", declared}});
}

void check_formation(const Game& game, const BattleDeclarations& declarations, BattleMove move,
                     Checked<Orders>& orders) {
    const auto makes_it = [&](const BattleDeclaration& declared) {
        return declared.action == Action::move && declared.move == move;
    };
    if (!any_of(declarations, makes_it) || all_of(declarations, makes_it)) return;
    std::vector<Text> movers;
    std::vector<Text> others;
    for (const Creature& member : game.party) {
        const BattleDeclaration* own =
            first_where(declarations, [&](const auto& declared) { return declared.character_id == member.id; });
        if (own) (makes_it(*own) ? movers : others).push_back(member.id);
    }
    orders.refuse({Why::declaration_formation_split, {{"move", move}, {"declared", movers}, {"others", others}}});
}

Rejections fill_order(const Game& game, Order& order) {
    TF_REQUIRE(check_action(game, order));
    if (!order.declared->back_stab || order.declared->action == Action::attack) return {};
    return refuse(Why::declaration_cannot_back_stab, {{"character", order.member->id}});
}

}  // namespace

const Item* ammunition_for(const Creature& member, const Item* weapon, const Id& id) {
    const Item* stack = find_item(member.goods, id);
    const bool fits = weapon && stack && stack->base && contains(stack->base->shot_from, weapon->base->id);
    return fits && stack->quantity > 0 ? stack : nullptr;
}

Checked<const Group*> check_group(const Game& game, const BattleDeclaration& declared) {
    const Group* group = declared.target_group_id ? find_group(game, *declared.target_group_id) : nullptr;
    if (!group) return refuse(Why::declaration_unknown_group, {{"character", declared.character_id}});
    return group;
}

Rejections check_melee(const Game& game, const Creature& member, const Group& group) {
    if (!group.in_reach()) return refuse(Why::attack_out_of_reach, {{"distance_feet", group.distance}});
    TF_REQUIRE(check_someone_to_hit(game, member, group));
    return check_blow(game, member, group, nullptr);
}

Checked<Order> check_order(const Game& game, const Creature& member, const BattleDeclaration& declared) {
    Order order{&declared, &member};
    TF_REQUIRE(fill_order(game, order));
    return order;
}

Checked<Orders> check_orders(const Game& game, const BattleDeclarations& declarations) {
    Checked<Orders> orders = check_roster(game, declarations);
    if (!orders) return orders;
    bool anyone_moves = false;
    for (const BattleDeclaration& declared : declarations) {
        Order& order = orders->emplace_back(&declared, find_by_id(game.party, declared.character_id));
        if (const Rejections fault = fill_order(game, order); !fault.empty()) orders.refuse(fault.front());
        anyone_moves = anyone_moves || declared.action == Action::move;
    }
    if (anyone_moves) {
        check_formation(game, declarations, BattleMove::fighting_withdrawal, orders);
        check_formation(game, declarations, BattleMove::retreat, orders);
    }
    return orders;
}

}  // namespace tenfoot

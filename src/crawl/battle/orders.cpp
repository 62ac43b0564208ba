#include "crawl/battle/round.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/turning.hpp"

namespace tenfoot {
namespace {

bool can_be_swung(const Item& item) { return item.base && !item.is_flask(); }

Checked<const Group*> check_group(const Game& game, const BattleDeclaration& declared) {
    const Group* group = declared.target_group_id ? find_group(game, *declared.target_group_id) : nullptr;
    if (!group) return refuse(Why::declaration_unknown_group, {{"character", declared.character_id}});
    return group;
}

/// The first that can be used, weapons before a torch; else the first; else null.
const Item* default_weapon(const Game& game, const Creature& member, const Group& group) {
    if (member.now.sole_weapon == Effective::unarmed) return nullptr;
    if (member.now.sole_weapon >= 0) return &member.goods->items[static_cast<std::size_t>(member.now.sole_weapon)];
    SmallVector<const Item*, 4> held;
    for (const Item& item : member.goods->items) {
        if (item.slot == Slot::wielded && can_be_swung(item)) held.push_back(&item);
    }
    if (held.size() == 1) return held.front();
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
        member.goods->items, [&](const Item& item) { return item.slot == Slot::wielded && item.handle() == id; });
    if (!weapon) return refuse(Why::declaration_weapon_not_wielded, {{"item", id}});
    if (!can_be_swung(*weapon)) return refuse(Why::declaration_item_unusable, {{"item", id}});
    return weapon;
}

bool can_back_stab(const Game& game, const Creature& member, const Group& group, const Item* weapon) {
    const CombatFacet* facet = weapon ? facet_of(member, *weapon) : nullptr;
    return member.character_class->back_stab && !(facet && is_missile(*facet, feet_to(game, group))) &&
           (game.encounter->battle->party_free_round || member.has(Condition::invisible));
}

Rejections check_attack(const Game& game, Order& order) {
    const Creature& member = game[order.actor];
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
    order.group = place_of(game, *group);
    if (weapon) {
        order.weapon = weapon->handle();
        order.weapon_place = static_cast<std::uint32_t>(member.place_of(*weapon));
        const CombatFacet* facet = facet_of(member, *weapon);
        order.may_fly = facet && facet->qualities.has(WeaponQuality::missile);
        order.slow = weapon->has(WeaponQuality::slow);
    }
    return {};
}

Rejections check_throw(const Game& game, Order& order) {
    const Creature& member = game[order.actor];
    TF_TRY(group, check_group(game, *order.declared));
    order.weapon = order.declared->item_id.value_or(Id{});
    const Item* flask = find_item(*member.goods, order.weapon);
    if (!flask || !flask->is_flask()) return refuse(Why::declaration_item_unusable, {{"item", order.weapon}});
    TF_REQUIRE(check_someone_to_hit(game, member, *group));
    order.group = place_of(game, *group);
    order.may_fly = true;
    return check_blow(game, member, *group, flask);
}

Rejections check_move(const Game& game, Order& order) {
    const BattleDeclaration& declared = *order.declared;
    const Creature& member = game[order.actor];
    if (!declared.move) return refuse(Why::declaration_missing_move, {{"character", member.id}});
    bool stopped = member.has(Condition::entangled);
    if (declared.move == BattleMove::close) {
        TF_TRY(group, check_group(game, declared));
        order.group = place_of(game, *group);
        stopped = stopped || is_walled(*group);
    }
    return stopped ? refuse(Why::declaration_cannot_move, {{"character", member.id}}) : Rejections{};
}

Tactic tactic_of(const Game& game, const Creature& member, const BattleDeclaration& declared) {
    switch (declared.action) {
        case Action::attack: return Tactic::attack;
        case Action::cast: return Tactic::cast;
        case Action::turn_undead: return Tactic::turn_undead;
        case Action::use_item: return names_magic_item(game, member, declared) ? Tactic::use_item : Tactic::throw_;
        case Action::move:
            if (declared.move == BattleMove::retreat) return Tactic::retreat;
            return declared.move == BattleMove::fighting_withdrawal ? Tactic::withdraw : Tactic::close;
        case Action::hold: break;
    }
    return Tactic::hold;
}

bool is_present(const Game& game, Handle creature) {
    return contains(game.roster.order(Side::party), creature) || contains(game.roster.order(Side::monsters), creature);
}

/// The rest is asked when its turn comes, since a foe may choose before the party has moved.
Rejections check_aimed_attack(const Game& game, const Order& order) {
    const Creature& attacker = game[order.actor];
    if (!is_present(game, order.target)) return refuse(Why::declaration_no_target);
    const bool blinks = attacker.kind && attacker.kind->mechanics.blink;
    if (order.kind == Tactic::shoot || blinks || attacker.feet <= melee_feet) return {};
    return refuse(Why::attack_out_of_reach, {{"distance_feet", attacker.feet}});
}

Rejections check_chosen_spell(const Game& game, const Order& order) {
    if (!order.spell || !order.mode)
        return refuse(Why::declaration_missing_spell, {{"character", game[order.actor].id}});
    if (order.target != Handle::nobody && !is_present(game, order.target)) return refuse(Why::declaration_no_target);
    return {};
}

Rejections check_tactic(const Game& game, Order& order) {
    const Creature& actor = game[order.actor];
    const BattleDeclaration* declared = order.declared;
    if (!declared && order.kind >= Tactic::attack) return refuse(Why::declaration_no_target);
    switch (order.kind) {
        case Tactic::attack: return check_attack(game, order);
        case Tactic::throw_: return check_throw(game, order);
        case Tactic::melee:
        case Tactic::shoot: return check_aimed_attack(game, order);
        case Tactic::close:
        case Tactic::withdraw:
        case Tactic::retreat: return declared ? check_move(game, order) : Rejections{};
        case Tactic::cast:
            return declared ? check_declared_cast(game, actor, *declared) : check_chosen_spell(game, order);
        case Tactic::use_item: return check_declared_use(game, actor, *declared);
        case Tactic::turn_undead: return check_turner(actor);
        case Tactic::breath:
        case Tactic::drink:
        case Tactic::devour:
        case Tactic::hold: break;
    }
    return {};
}

Rejections check_roster(const Game& game, const BattleDeclarations& declarations) {
    std::size_t matched = 0;
    bool all_named = true;
    for (const Creature& member : game.party()) {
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
    for (const Creature& member : game.party()) {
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
    for (const Creature& member : game.party()) {
        const BattleDeclaration* own =
            first_where(declarations, [&](const auto& declared) { return declared.character_id == member.id; });
        if (own) (makes_it(*own) ? movers : others).push_back(member.id);
    }
    orders.refuse({Why::declaration_formation_split, {{"move", move}, {"declared", movers}, {"others", others}}});
}

}  // namespace

const Item* ammunition_for(const Creature& member, const Item* weapon, const Id& id) {
    const Item* stack = find_item(*member.goods, id);
    const bool fits = weapon && stack && stack->base && contains(stack->base->shot_from, weapon->base->id);
    return fits && stack->quantity > 0 ? stack : nullptr;
}

Order order_for(const Game& game, const Creature& member, const BattleDeclaration& declared) {
    return {.actor = member.handle, .kind = tactic_of(game, member, declared), .declared = &declared};
}

Rejections check_order(const Game& game, Order& order) {
    TF_REQUIRE(check_tactic(game, order));
    if (!order.declared || !order.declared->back_stab || order.kind == Tactic::attack) return {};
    return refuse(Why::declaration_cannot_back_stab, {{"character", game[order.actor].id}});
}

Checked<Orders> check_orders(const Game& game, const BattleDeclarations& declarations) {
    Checked<Orders> orders = check_roster(game, declarations);
    if (!orders) return orders;
    bool anyone_moves = false;
    for (const BattleDeclaration& declared : declarations) {
        const Creature& in_place = game.party()[orders->size()];
        const Creature& member =
            in_place.id == declared.character_id ? in_place : *find_by_id(game.party(), declared.character_id);
        Order& order = orders->emplace_back(order_for(game, member, declared));
        if (const Rejections fault = check_order(game, order); !fault.empty()) orders.refuse(fault.front());
        anyone_moves = anyone_moves || declared.action == Action::move;
    }
    if (anyone_moves) {
        check_formation(game, declarations, BattleMove::fighting_withdrawal, orders);
        check_formation(game, declarations, BattleMove::retreat, orders);
    }
    return orders;
}

}  // namespace tenfoot

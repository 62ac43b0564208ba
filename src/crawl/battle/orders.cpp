#include "crawl/battle/round.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/turning.hpp"

namespace tenfoot {
namespace {

[[gnu::cold, gnu::noinline]] Rejections refuse_order(Why why, const Id& member) {
    return refuse(why, {{"character", member}});
}
[[gnu::cold, gnu::noinline]] Rejections refuse_use_of(Why why, const Id& item) { return refuse(why, {{"item", item}}); }

bool can_be_swung(const Item& item) { return item.base && !item.is_flask(); }

inline Checked<const Group*> named_group(const Game& game, const BattleDeclaration& declared) {
    const Group* group = declared.target_group_id ? find_group(game, *declared.target_group_id) : nullptr;
    if (!group) return refuse_order(Why::declaration_unknown_group, declared.character_id);
    return group;
}

[[gnu::cold, gnu::noinline]] Checked<const Group*> aim_on_grid(const Game& game, Order& order) {
    const BattleDeclaration& declared = *order.declared;
    const Id* name = !declared.targets.empty()  ? &declared.targets.front()
                     : declared.target_group_id ? &*declared.target_group_id
                                                : nullptr;
    TF_TRY(mark, find_mark(game, game[order.actor], name));
    order.target = mark->handle;
    return &group_of(game, *mark);
}

/// On a grid a spell or a scroll must have been declared before initiative.
Rejections check_was_declared(const Game& game, const Creature& caster, const BattleDeclaration& declared) {
    if (!on_grid(game) || !board_of(game).round) return {};
    const Item* item = declared.item_id ? find_item(*caster.goods, *declared.item_id) : nullptr;
    const bool is_read = declared.action == Action::use_item;
    if (is_read && !(item && item->magic && item->magic->form == MagicForm::scroll)) return {};
    const TacticalDeclaration* said = declaration_of(game, caster);
    const bool is_it =
        said && said->item_id == (is_read ? declared.item_id : std::nullopt) &&
        ((is_read && !said->spell_id) || (said->spell_id == declared.spell_id && said->reversed == declared.reversed));
    return is_it ? Rejections{} : refuse_order(Why::cast_undeclared, caster.id);
}

[[gnu::cold, gnu::noinline]] Rejections check_helping(const Game& game, const Creature& member,
                                                      const BattleDeclaration& declared) {
    const Id other = declared.targets.empty() ? Id{} : declared.targets.front();
    TF_REQUIRE(declared.action == Action::wake ? check_waking(game, other).rejections()
                                               : check_giving(game, gift_of(declared)));
    return check_within_touch(game, member, *game.find(other));
}

bool is_melee_weapon(const Creature& member, const Item* weapon) {
    const CombatFacet* facet = weapon ? facet_of(member, *weapon) : nullptr;
    return !facet || facet->qualities.has(WeaponQuality::melee);
}

/// SRD, Swords: whoever has a cursed sword in hand strikes with nothing else.
const Item* cursed_weapon(const Creature& member) {
    if (!member.now.wears_magic || member.now.modifier_kinds.has(ModifierKind::shape)) return nullptr;
    return first_where(member.goods->items, [](const Item& item) {
        return item.slot == Slot::wielded && item.cursed_revealed && can_be_swung(item);
    });
}

/// A weapon that could be thrown from here is, unless the order says to close or left the weapon to be chosen.
inline Approach approach_of(const Game& game, const Order& order, const Group& group, const Item* weapon) {
    const Creature& member = game[order.actor];
    const BattleDeclaration& declared = *order.declared;
    if (can_close_on(game, member, group) && is_melee_weapon(member, weapon)) {
        const bool is_thrown =
            weapon && weapon->has(WeaponQuality::missile) && declared.weapon_id && declared.move != BattleMove::close;
        if (!is_thrown) return Approach::closing;
    }
    const bool steals = declared.back_stab && member.memory.has(Memory::hiding) && is_melee_weapon(member, weapon);
    return steals ? Approach::stealing : Approach::standing;
}

inline Rejections check_weapon(const Game& game, const Order& order, const Group& group, const Item* weapon,
                               Approach approach) {
    const Creature& member = game[order.actor];
    TF_REQUIRE(check_blow(game, member, mark_in(game, group, order.target), weapon, approach));
    const bool runs_out = weapon && needs_ammunition(game, *weapon) && !order.declared->ammunition_id &&
                          !plain_ammunition(member, *weapon);
    return runs_out ? refuse(Why::attack_no_ammunition, {{"attacker", member.id}}) : Rejections{};
}

/// The first that can be used, weapons before a torch; else bare hands, if they can be; else the first.
[[gnu::noinline]] const Item* first_usable_weapon(const Game& game, const Order& order, const Group& group) {
    const auto can_use = [&](const Item* weapon) {
        return check_weapon(game, order, group, weapon, approach_of(game, order, group, weapon)).empty();
    };
    const Item* first = nullptr;
    for (const ItemType sort : {ItemType::weapon, ItemType::gear}) {
        for (const Item& item : game[order.actor].goods->items) {
            if (item.slot != Slot::wielded || !can_be_swung(item) || item.base->item_type != sort) continue;
            if (can_use(&item)) return &item;
            if (!first) first = &item;
        }
    }
    return can_use(nullptr) ? nullptr : first;
}

const Item* default_weapon(const Game& game, const Order& order, const Group& group) {
    const Creature& member = game[order.actor];
    if (member.now.sole_weapon == Effective::unarmed) return nullptr;
    if (member.now.sole_weapon >= 0) {
        const Item& sole = member.goods->items[static_cast<std::size_t>(member.now.sole_weapon)];
        if (sole.has(WeaponQuality::melee)) return &sole;
    }
    return first_usable_weapon(game, order, group);
}

Checked<const Item*> named_weapon(const Creature& member, const Id& id) {
    const Item* weapon = first_where(
        member.goods->items, [&](const Item& item) { return item.slot == Slot::wielded && item.handle() == id; });
    if (!weapon) return refuse_use_of(Why::declaration_weapon_not_wielded, id);
    if (!can_be_swung(*weapon)) return refuse_use_of(Why::declaration_item_unusable, id);
    return weapon;
}

bool can_back_stab(const Game& game, const Order& order, bool in_melee) {
    const Creature& member = game[order.actor];
    return member.character_class->back_stab && in_melee &&
           (game.encounter->battle->party_free_round || member.has(Condition::invisible) ||
            member.memory.has(Memory::hiding) || is_behind_a_busy_foe(game, order));
}

[[gnu::noinline, gnu::flatten]] Rejections check_attack(const Game& game, Order& order) {
    const Creature& member = game[order.actor];
    const BattleDeclaration& declared = *order.declared;
    TF_TRY(group, check_quarry(game, order));
    TF_REQUIRE(check_someone_to_hit(game, member, *group, order.target));
    TF_TRY(weapon, declared.weapon_id ? named_weapon(member, *declared.weapon_id)
                                      : Checked<const Item*>(default_weapon(game, order, *group)));
    if (member.now.modifier_kinds.has(ModifierKind::shape) || member.kind) weapon = nullptr;
    if (const Item* cursed = cursed_weapon(member); cursed && is_melee_weapon(member, weapon)) weapon = cursed;
    const Approach approach =
        order.kind == Tactic::brace ? Approach::stealing : approach_of(game, order, *group, weapon);
    if (order.kind == Tactic::brace) [[unlikely]] {
        const bool can_brace =
            weapon && weapon->has(WeaponQuality::brace) && !in_reach(game, *group) && in_front_rank(game, member);
        if (!can_brace || !can_attack(member)) return refuse_order(Why::declaration_cannot_brace, member.id);
    } else {
        TF_REQUIRE(check_weapon(game, order, *group, weapon, approach));
    }
    const CombatFacet* facet = weapon ? facet_of(member, *weapon) : nullptr;
    order.closes = approach == Approach::closing;
    order.may_fly = approach == Approach::standing && facet && facet->qualities.has(WeaponQuality::missile);
    const auto flies = [&] {
        return order.may_fly && is_missile(*facet, feet_between(game, member, mark_in(game, *group, order.target)));
    };
    if (declared.back_stab && !can_back_stab(game, order, !flies())) {
        return refuse_order(Why::declaration_cannot_back_stab, member.id);
    }
    if (declared.ammunition_id && !ammunition_for(member, weapon, *declared.ammunition_id)) {
        return refuse_use_of(Why::declaration_item_unusable, *declared.ammunition_id);
    }
    order.group = place_of(game, *group);
    if (weapon) {
        order.weapon = weapon->handle();
        order.weapon_place = static_cast<std::uint32_t>(member.place_of(*weapon));
        order.slow = weapon->has(WeaponQuality::slow);
    }
    return {};
}

/// It takes a blow in melee, on a foe with the wit to give in.
bool can_subdue(const Game& game, const Order& order) {
    const Creature& member = game[order.actor];
    if (order.kind != Tactic::attack || is_shot(game, order) || member.has(Mark::swallowed)) return false;
    const MonsterTemplate* kind = target_in(game, group_at(game, order.group), member, order.target)->kind;
    return !kind || is_intelligent(*kind);
}

[[gnu::cold, gnu::noinline]] bool can_be_replaced(const Game& game, const Order& order) {
    const Creature* other = find_by_id(game.party(), *order.declared->replacement_id);
    return (order.kind == Tactic::withdraw || order.kind == Tactic::retreat) && game.rules.move_and_attack && other &&
           other->handle != order.actor && other->can_move();
}

[[gnu::noinline]] Rejections check_throw(const Game& game, Order& order) {
    const Creature& member = game[order.actor];
    TF_TRY(group, check_quarry(game, order));
    order.weapon = order.declared->item_id.value_or(Id{});
    const Item* flask = find_item(*member.goods, order.weapon);
    if (!flask || !flask->is_flask()) return refuse_use_of(Why::declaration_item_unusable, order.weapon);
    TF_REQUIRE(check_someone_to_hit(game, member, *group, order.target));
    order.group = place_of(game, *group);
    order.may_fly = true;
    const auto can_kindle = [](const Creature& one) {
        return one.living() && (one.has(Mark::flame) || find_item(*one.goods, ItemTrait::tinder));
    };
    if (flask->is(ItemTrait::oil) && !any_of(game.party(), can_kindle))
        return refuse_order(Why::light_no_flame, member.id);
    return check_blow(game, member, mark_in(game, *group, order.target), flask);
}

Rejections check_move(const Game& game, Order& order) {
    const BattleDeclaration& declared = *order.declared;
    const Creature& member = game[order.actor];
    if (!declared.move) return refuse_order(Why::declaration_missing_move, member.id);
    bool stopped = member.has(Condition::entangled);
    if (declared.move == BattleMove::close) {
        TF_TRY(group, named_group(game, declared));
        order.group = place_of(game, *group);
        stopped = stopped || is_walled(*group);
    }
    return stopped ? refuse_order(Why::declaration_cannot_move, member.id) : Rejections{};
}

[[gnu::cold, gnu::noinline]] Rejections check_hiding(const Game& game, const Creature& member) {
    const bool can_hide = hiding_chance(game, member).target > 0 && !member.has(Condition::weakened) &&
                          !member.memory.has(Memory::hiding) &&
                          !member.now.marks.has_any({Mark::light, Mark::continual_light}) && !is_in_melee(game, member);
    return can_hide ? Rejections{} : refuse_order(Why::declaration_cannot_hide, member.id);
}

[[gnu::noinline]] Tactic use_of_item(const Game& game, const Creature& member, const BattleDeclaration& declared) {
    if (names_magic_item(game, member, declared)) return Tactic::use_item;
    return names_bane(member, declared) ? Tactic::brandish : Tactic::throw_;
}

inline Tactic tactic_of(const Game& game, const Creature& member, const BattleDeclaration& declared) {
    switch (declared.action) {
        case Action::attack: return declared.brace ? Tactic::brace : Tactic::attack;
        case Action::give_item: return Tactic::give;
        case Action::hide: return Tactic::hide;
        case Action::wake: return Tactic::wake;
        case Action::ready_item: return Tactic::ready;
        case Action::cast: return Tactic::cast;
        case Action::turn_undead: return Tactic::turn_undead;
        case Action::use_item: return use_of_item(game, member, declared);
        case Action::move:
            if (declared.move == BattleMove::retreat) return Tactic::retreat;
            return declared.move == BattleMove::fighting_withdrawal ? Tactic::withdraw : Tactic::close;
        case Action::hold: break;
    }
    return Tactic::hold;
}

bool is_present(const Game& game, Handle creature) {
    return contains(game.roster.order(Side::party), creature) ||
           contains(game.roster.order(Side::monsters), creature) || contains(game.roster.followers(), creature);
}

/// The rest is asked when its turn comes, since a foe may choose before the party has moved.
Rejections check_aimed_attack(const Game& game, const Order& order) {
    const Creature& attacker = game[order.actor];
    if (!is_present(game, order.target)) return refuse(Why::declaration_no_target);
    const bool blinks = attacker.kind && attacker.kind->mechanics.blink;
    if (order.kind == Tactic::shoot || blinks || on_grid(game) || attacker.feet <= melee_feet) return {};
    if (can_close_and_strike(game, group_of(game, attacker), attacker)) return {};
    return refuse(Why::attack_out_of_reach, {{"distance_feet", attacker.feet}});
}

Rejections check_chosen_spell(const Game& game, const Order& order) {
    if (!order.spell || !order.mode) return refuse_order(Why::declaration_missing_spell, game[order.actor].id);
    if (order.target != Handle::nobody && !is_present(game, order.target)) return refuse(Why::declaration_no_target);
    return {};
}

[[gnu::noinline]] Rejections check_tactic(const Game& game, Order& order) {
    const Creature& actor = game[order.actor];
    const BattleDeclaration* declared = order.declared;
    if (!declared && order.kind >= Tactic::attack) return refuse(Why::declaration_no_target);
    switch (order.kind) {
        case Tactic::attack:
        case Tactic::brace: return check_attack(game, order);
        case Tactic::hide: return check_hiding(game, actor);
        case Tactic::give:
        case Tactic::wake: return check_helping(game, actor, *declared);
        case Tactic::ready: return check_readying(actor, declared->item_id.value_or(Id{})).rejections();
        case Tactic::brandish: return check_brandishing(game, order);
        case Tactic::throw_: return check_throw(game, order);
        case Tactic::melee:
        case Tactic::shoot: return check_aimed_attack(game, order);
        case Tactic::close:
        case Tactic::withdraw:
        case Tactic::retreat: return declared ? check_move(game, order) : Rejections{};
        case Tactic::cast:
            if (!declared) return check_chosen_spell(game, order);
            TF_REQUIRE(check_was_declared(game, actor, *declared));
            return check_declared_cast(game, actor, *declared).rejections();
        case Tactic::use_item:
            TF_REQUIRE(check_was_declared(game, actor, *declared));
            return check_declared_use(game, actor, *declared).rejections();
        case Tactic::turn_undead: TF_REQUIRE(check_turner(actor)); return check_holy_symbol(game, actor);
        case Tactic::breath:
        case Tactic::drink:
        case Tactic::devour:
        case Tactic::hold: break;
    }
    return {};
}

/// What a declaration may add to its action.
[[gnu::cold, gnu::noinline]] Rejections check_refinements(const Game& game, const Order& order) {
    const Creature& member = game[order.actor];
    const BattleDeclaration& declared = *order.declared;
    if (declared.gaze_defense == GazeDefense::mirror) TF_REQUIRE(check_mirror(game, member));
    if (declared.replacement_id && !can_be_replaced(game, order))
        return refuse_order(Why::declaration_bad_replacement, member.id);
    if (declared.subdue && !can_subdue(game, order)) return refuse_order(Why::declaration_cannot_subdue, member.id);
    return declared.back_stab && order.kind != Tactic::attack
               ? refuse_order(Why::declaration_cannot_back_stab, member.id)
               : Rejections{};
}

[[gnu::cold, gnu::noinline]] Rejections roster_mismatch(const Game& game, const BattleDeclarations& declarations) {
    std::vector<Text> expected;
    std::vector<Text> declared;
    for (const Creature& member : game.party()) {
        if (takes_orders(member)) expected.push_back(member.id);
    }
    for (const BattleDeclaration& declaration : declarations) declared.push_back(declaration.character_id);
    return refuse(Why::declaration_roster_mismatch, {{"expected", expected}, {"declared", declared}});
}

/// Allies need no order, but may be given one each.
[[gnu::cold, gnu::noinline]] std::size_t count_allies_named(const Game& game, const BattleDeclarations& declarations) {
    std::size_t named = 0;
    for (const Lineup<const Roster> band : {game.party(), game.followers()}) {
        for (const Creature& ally : band) {
            const auto names = [&](const BattleDeclaration& declared) { return declared.character_id == ally.id; };
            if (ally.controller != Controller::players && ally.able() && any_of(declarations, names)) ++named;
        }
    }
    return named;
}

[[gnu::always_inline]] inline Rejections check_roster(const Game& game, const BattleDeclarations& declarations) {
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
    return all_named && matched + count_allies_named(game, declarations) == declarations.size()
               ? Rejections{}
               : roster_mismatch(game, declarations);
}

[[gnu::noinline]] void check_formation(const Game& game, const BattleDeclarations& declarations, BattleMove move,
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

Checked<const Group*> check_quarry(const Game& game, Order& order) {
    return on_grid(game) ? aim_on_grid(game, order) : named_group(game, *order.declared);
}

[[gnu::noinline]] bool is_behind_a_busy_foe(const Game& game, const Order& order) {
    if (!on_grid(game) || !game.rules.back_stab_engaged_foe) return false;
    const Creature& thief = game[order.actor];
    const Miniature& foe = miniature_of(game, game[order.target]);
    return !foe.busy_with.empty() && foe.busy_with != thief.id && is_behind(foe, base_of(game, thief));
}

[[gnu::noinline]] const Item* ammunition_for(const Creature& member, const Item* weapon, const Id& id) {
    const Item* stack = find_item(*member.goods, id);
    const bool fits = weapon && stack && stack->base && contains(stack->base->fired_by, weapon->base->id);
    return fits && stack->quantity > 0 ? stack : nullptr;
}

GiveItems gift_of(const BattleDeclaration& declared) {
    return {declared.character_id,
            declared.targets.empty() ? Id{} : declared.targets.front(),
            {declared.item_id.value_or(Id{})}};
}

Order order_for(const Game& game, const Creature& member, const BattleDeclaration& declared) {
    return {.actor = member.handle, .kind = tactic_of(game, member, declared), .declared = &declared};
}

Rejections check_order(const Game& game, Order& order) {
    const BattleDeclaration* declared = order.declared;
    TF_REQUIRE(declared && order.kind == Tactic::attack ? check_attack(game, order) : check_tactic(game, order));
    const bool is_plain =
        !declared || !(declared->gaze_defense || declared->replacement_id || declared->subdue || declared->back_stab);
    return is_plain ? Rejections{} : check_refinements(game, order);
}

Checked<Orders> check_orders(const Game& game, const BattleDeclarations& declarations) {
    Checked<Orders> orders = check_roster(game, declarations);
    if (!orders) return orders;
    bool anyone_moves = false;
    for (const BattleDeclaration& declared : declarations) {
        const Creature& in_place = game.party()[std::min(orders->size(), game.party().size() - 1)];
        const Creature& member = in_place.id == declared.character_id ? in_place : *game.find(declared.character_id);
        Order& order = orders->emplace_back(order_for(game, member, declared));
        const auto is_allowed = [&](const Rejections& fault) {
            if (!fault.empty()) orders.refuse(fault.front());
            return fault.empty();
        };
        if (member.controller == Controller::players || is_allowed(check_obedience(game, member, declared)))
            is_allowed(check_order(game, order));
        anyone_moves = anyone_moves || declared.action == Action::move;
    }
    if (anyone_moves && !game.rules.move_and_attack) {
        check_formation(game, declarations, BattleMove::fighting_withdrawal, orders);
        check_formation(game, declarations, BattleMove::retreat, orders);
    }
    return orders;
}

}  // namespace tenfoot

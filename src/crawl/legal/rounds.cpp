#include "crawl/battle/battle.hpp"
#include "crawl/legal/candidates.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/monsters.hpp"

/// The legal orders of a battle.
namespace tenfoot {
namespace {

struct OrderSieve {
    const Game& game;
    const Creature& member;
    std::vector<BattleDeclaration> kept;

    bool offer(BattleDeclaration declared) {
        declared.character_id = member.id;
        Order order = order_for(game, member, declared);
        const bool legal = check_order(game, order).empty();
        if (legal) kept.push_back(std::move(declared));
        return legal;
    }

    void offer_attacks(const Group& group) {
        BattleDeclaration attack{.action = Action::attack, .target_group_id = group.id};
        SmallVector<Id, 8> tried;
        bool armed = false;
        for (const Item& item : member.goods->items) {
            if (!item.base || !item.base->fights || contains(tried, item.handle())) continue;
            if (item.base->fights->qualities.has(WeaponQuality::splash)) {
                offer({.action = Action::use_item,
                       .target_group_id = group.id,
                       .item_id = tried.emplace_back(item.handle())});
            } else if (item.slot == Slot::wielded) {
                armed = armed || item.has(WeaponQuality::melee);
                attack.weapon_id = tried.emplace_back(item.handle());
                offer_weapon(attack, item, group);
            }
        }
        attack.weapon_id.reset();
        // With no weapon named, a bow that can be shot would be.
        if (!armed && (tried.empty() || is_in_melee(game, member) || member.now.sole_weapon == Effective::unarmed))
            offer_blow(attack);
    }

    void offer_weapon(BattleDeclaration attack, const Item& weapon, const Group& group) {
        if (weapon.has(WeaponQuality::melee) && weapon.has(WeaponQuality::missile) &&
            can_close_on(game, member, group)) {
            BattleDeclaration thrust = attack;
            thrust.move = BattleMove::close;
            offer_blow(thrust);
        }
        offer_blow(attack);
        offer_special_shots(attack);
        attack.brace = true;
        if (weapon.has(WeaponQuality::brace)) offer(attack);
    }

    /// Changing weapons, and whatever helps a companion.
    void offer_handiwork() {
        SmallVector<Id, 8> tried;
        for (const Item& item : listed(member.goods->items)) {
            if (item.equipped() || contains(tried, item.handle())) continue;
            const bool is_arms = item.base && item.base->item_type <= ItemType::armour;
            if (is_arms) offer({.action = Action::ready_item, .item_id = tried.emplace_back(item.handle())});
            const bool is_potion = item.magic && item.magic->form == MagicForm::potion;
            for (const Creature& other : listed(game.party())) {
                if (other.handle == member.handle || !item.magic || !is_open_book(other)) continue;
                if (is_potion && (other.hp < other.max_hp || !other.able()))
                    offer({.action = Action::use_item, .targets = {other.id}, .item_id = item.handle()});
                if (suits(*other.character_class, item))
                    offer({.action = Action::give_item, .targets = {other.id}, .item_id = item.handle()});
            }
        }
        for (const Creature& other : listed(game.party())) {
            if (other.has(Condition::asleep)) offer({.action = Action::wake, .targets = {other.id}});
        }
    }

    void offer_blow(BattleDeclaration attack) {
        if (!offer(attack)) return;
        attack.back_stab = true;
        if (member.character_class->back_stab) offer(attack);
        attack.back_stab = false;
        attack.subdue = true;
        offer(attack);
    }

    void offer_banes(const Group& group) {
        for (const auto& [bane, trait] :
             {std::pair{Bane::wolfsbane, ItemTrait::wolfsbane}, {Bane::holy_symbol, ItemTrait::holy_symbol}}) {
            const Item* item = shuns(first_of(game, group), bane) ? find_item(*member.goods, trait) : nullptr;
            if (item) offer({.action = Action::use_item, .target_group_id = group.id, .item_id = item->handle()});
        }
    }

    void offer_special_shots(BattleDeclaration attack) {
        for (const Item& item : listed(member.goods->items)) {
            if (!item.base || item.base->fired_by.empty() || find_item(*member.goods, item.handle()) != &item) continue;
            attack.ammunition_id = item.handle();
            if (item.magic || item.base->material == Material::silver) offer(attack);
        }
    }

    bool offer_choice(const MagicChoice& choice) {
        const bool at_group = choice.targets.size() == 1 && find_group(game, choice.targets.front());
        return offer({.action = choice.item ? Action::use_item : Action::cast,
                      .target_group_id = at_group ? std::optional(choice.targets.front()) : std::nullopt,
                      .spell_id = choice.spell,
                      .spell_mode = choice.mode,
                      .reversed = choice.reversed,
                      .targets = at_group ? std::vector<Id>{} : choice.targets,
                      .item_id = choice.item});
    }
};

std::vector<BattleDeclaration> orders_of(const Game& game, const Creature& member, bool in_full) {
    constexpr std::size_t usual_most = 16;
    OrderSieve sieve{game, member};
    sieve.kept.reserve(usual_most);
    for (const Group& group : game.encounter->groups) {
        if (!is_present(game, group)) continue;
        sieve.offer_attacks(group);
        sieve.offer_banes(group);
    }
    if (faces_a_gaze(game)) {
        for (BattleDeclaration attack : std::vector(sieve.kept)) {
            attack.avert_eyes = true;
            sieve.offer(attack);
            attack.avert_eyes = false;
            attack.gaze_defense = GazeDefense::mirror;
            sieve.offer(std::move(attack));
        }
    }
    for (const Group& group : game.encounter->groups) {
        if (!is_present(game, group) || feet_between(game, member, first_of(game, group)) <= melee_feet) continue;
        sieve.offer({.action = Action::move, .target_group_id = group.id, .move = BattleMove::close});
    }
    if (in_full) {
        offer_magic(game, member, [&](const MagicChoice& choice) { return sieve.offer_choice(choice); });
        sieve.offer_handiwork();
    }
    if (hiding_chance(game, member).target > 0) sieve.offer({.action = Action::hide});
    if (game.rules.move_and_attack) {
        for (const BattleMove move : {BattleMove::fighting_withdrawal, BattleMove::retreat})
            sieve.offer({.action = Action::move, .move = move});
    }
    if (member.character_class->turns_undead) sieve.offer({.action = Action::turn_undead});
    if (faces_a_gaze(game)) {
        sieve.offer({.action = Action::hold, .avert_eyes = true});
        sieve.offer({.action = Action::hold, .gaze_defense = GazeDefense::mirror});
    }
    sieve.offer({.action = Action::hold});
    return std::move(sieve.kept);
}

std::vector<BattleDeclaration> orders_for_ally(const Game& game, const Creature& ally) {
    OrderSieve sieve{game, ally};
    for (const Group& group : game.encounter->groups) {
        if (is_present(game, group)) sieve.offer({.action = Action::attack, .target_group_id = group.id});
    }
    if (game.rules.move_and_attack) {
        for (const Group& group : game.encounter->groups) {
            if (is_present(game, group) && feet_to_close(game, ally, group) > 0)
                sieve.offer({.action = Action::move, .target_group_id = group.id, .move = BattleMove::close});
        }
        sieve.offer({.action = Action::move, .move = BattleMove::fighting_withdrawal});
    }
    sieve.offer({.action = Action::hold});
    return std::move(sieve.kept);
}

}  // namespace

bool faces_a_gaze(const Game& game) {
    return any_of(game.foes(),
                  [](const Creature& foe) { return foe.living() && foe.kind && foe.kind->mechanics.gaze; });
}

Rejections check_declaration(const Game& game, const BattleDeclaration& declared) {
    if (!modes::fighting.has(game.mode()) || (on_grid(game) && declared.replacement_id))
        return dry_run(game, ResolveBattleRound{});
    const Creature* member = game.find(declared.character_id);
    if (!member || !member->in_party()) return refuse(Why::unknown_member, {{"character", declared.character_id}});
    if (member->controller != Controller::players) {
        TF_REQUIRE(check_obedience(game, *member, declared));
    } else if (!takes_orders(*member)) {
        return refuse(Why::member_incapacitated, {{"character", member->id}});
    }
    Order order = order_for(game, *member, declared);
    return check_order(game, order);
}

std::vector<BattleDeclaration> legal_orders(const Game& game, const Id& member) {
    const Creature* actor = modes::fighting.has(game.mode()) ? game.find(member) : nullptr;
    if (actor && obeys(game, *actor)) return orders_for_ally(game, *actor);
    return actor && takes_orders(*actor) ? orders_of(game, *actor, true) : std::vector<BattleDeclaration>{};
}

std::vector<MemberOrders> list_rounds(const Sieve& sieve) {
    const Game& game = sieve.game;
    std::vector<MemberOrders> members;
    ResolveBattleRound fight;
    for (const Creature& member : game.party()) {
        if (!takes_orders(member)) continue;
        const bool in_full = members.size() < limits::listed;
        const std::vector<BattleDeclaration>& orders =
            members.emplace_back(MemberOrders{member.id, orders_of(game, member, in_full)}).orders;
        const BattleDeclaration* plain = first_where(orders, [](const BattleDeclaration& order) {
            return order.action == Action::attack || order.move == BattleMove::close;
        });
        fight.declarations.push_back(plain ? *plain : orders.back());
    }
    for (const Creature& follower : listed(game.followers())) {
        if (obeys(game, follower)) members.push_back({follower.id, orders_for_ally(game, follower)});
    }
    sieve.offer(fight);
    if (fight.declarations.empty()) return members;
    for (const BattleMove move : {BattleMove::fighting_withdrawal, BattleMove::retreat}) {
        for (BattleDeclaration& declared : fight.declarations) {
            declared = {.character_id = declared.character_id, .action = Action::move, .move = move};
        }
        sieve.offer(fight);
    }
    sieve.offer(TakePrisoners{});
    return members;
}

}  // namespace tenfoot

#include "habits/orders.hpp"

#include "habits/grid_orders.hpp"
#include "tenfoot/core/attacks.hpp"

namespace tenfoot {

const GroupView* pick_enemy(const GroupViews& groups) {
    const auto rank = [](const GroupView& group) {
        return std::tuple(group.fleeing(), !any_of(group.members(), is_a_threat), group.distance_feet());
    };
    const GroupView* best = nullptr;
    for (const GroupView& group : groups) {
        if (group.present() && (!best || rank(group) < rank(*best))) best = &group;
    }
    return best;
}

void choose_plain_order(const PlayerView& view, const MemberView& member, const Footing& footing,
                        const GroupView& enemy, BattleDeclaration& order) {
    const Arms& arms = footing.arms;
    order.action = Action::attack;
    order.target_group_id = enemy.id();
    const int distance = enemy.distance_feet() + member.feet_behind();
    const bool engaged = enemy.in_reach() && footing.in_front;
    const auto can_use = [&](const std::optional<Id>& weapon) {
        order.weapon_id = weapon;
        return view.allows(order);
    };
    if (engaged && can_use(arms.melee)) return;

    // A weapon that can be thrown has no `missile_damage`, and once thrown it is gone.
    const bool shoots = arms.missile_damage > 0 || (!view.rules().count_ammunition && !enemy.in_reach());
    if (!engaged && shoots && distance <= arms.range * view.encounter()->range_scale() && can_use(arms.missile)) return;

    order.move = BattleMove::close;
    const bool fights = member.character_class().ready_kit.armour.has_value();
    if (distance > melee_feet && fights && !enemy.fleeing() && can_use(arms.melee)) return;
    const bool closes = distance > melee_feet && (enemy.in_reach() ? fights : footing.pressing);
    order.weapon_id.reset();
    order.action = Action::move;
    if (!closes) order = {order.character_id};
}

void play_round(Player& player, ResolveBattleRound& round) {
    if (player.view().mode() == Mode::tactical) return play_grid_round(player, round);
    if (player.offer(round)) return;
    for (BattleDeclaration& order : round.declarations) {
        if (!player.allows(order)) order = {order.character_id};
    }
    player.play(round);
}

std::optional<DropItems> find_bait(const PlayerView& view, Bait bait) {
    constexpr std::int64_t handful = 10;
    for (const MemberView& member : view.party()) {
        if (!member.able()) continue;
        const Coins& purse = member.inventory().purse();
        for (const auto kind : {&Coins::cp, &Coins::sp, &Coins::ep, &Coins::gp, &Coins::pp}) {
            if (bait != Bait::treasure || purse.*kind == 0) continue;
            DropItems drop{member.id()};
            drop.coins.*kind = std::min(purse.*kind, handful);
            return drop;
        }
        for (const ItemView& item : member.inventory().items()) {
            const bool food =
                item.base() && item.base()->traits.has_any({ItemTrait::standard_ration, ItemTrait::iron_ration});
            if (bait == Bait::food && food) return DropItems{member.id(), {item.id()}};
        }
    }
    return std::nullopt;
}

void run_on(Player& player, Bait bait) {
    const std::optional<DropItems> thrown = player.view().outdoors() ? std::nullopt : find_bait(player.view(), bait);
    if (!thrown || !player.offer(*thrown)) player.play(Wait{});
}

bool take_prisoners(Player& player) {
    const auto is_helpless = [](const GroupView& group) {
        return !group.present() || !any_of(group.members(), is_a_threat);
    };
    return all_of(player.view().encounter()->groups(), is_helpless) && player.offer(TakePrisoners{});
}

}  // namespace tenfoot

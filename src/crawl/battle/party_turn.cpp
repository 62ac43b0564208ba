#include "crawl/battle/round.hpp"
#include "crawl/magic/magic.hpp"

namespace tenfoot {
namespace {

int party_encounter_rate(const Game& game) {
    int slowest = limits::number;
    bool all_hasted = true;
    for (const Creature& member : game.party) {
        if (!member.living()) continue;
        slowest = std::min(slowest, member.now.movement[game.rules.encumbrance]);
        all_hasted = all_hasted && member.has(Mark::haste);
    }
    return slowest / 3 * (all_hasted ? 2 : 1);
}

void make_moves(Game& game, const Round& round) {
    const auto moves = [](const Order& order) {
        return order.declared->action == Action::move && order.member->able();
    };
    const Order* mover = first_where(round.orders, moves);
    if (!mover) return;
    const int rate = party_encounter_rate(game);
    if (round.withdrawal) {
        for (Group& group : game.encounter->groups) {
            if (!group.left) move_group(game, group, group.distance + (round.retreating() ? rate : rate / 2));
        }
    } else if (Group& group = game.encounter->groups[static_cast<std::size_t>(mover->group)]; !group.left) {
        move_group(game, group, std::max(melee_feet, group.distance - rate));
    }
    take_stock(game);
}

bool is_disrupted(const Order& order) {
    return order.declared->action == Action::cast && order.member->this_round.has(Moment::disrupted);
}

void work_magic(Game& game, const Order& order) {
    Creature& member = game.edit(*order.member);
    const Action action = order.declared->action;
    if (order.strikes || action == Action::hold || action == Action::move || !member.living()) return;
    if (is_disrupted(order)) return lose_declared_spell(game, member, *order.declared);
    if (!is_clear_headed(member) || member.has(Mark::captivated)) return;
    if (action == Action::cast && !member.has(Mark::no_spells)) cast_declared(game, member, *order.declared);
    if (action == Action::turn_undead) turn_the_undead(game, member);
    if (action == Action::use_item) use_declared(game, member, *order.declared);
    take_stock(game);
}

/// The missiles, any magic, and then the melee of those whose weapons are or are not slow.
void act_in_steps(Game& game, const Round& round, bool slow) {
    SmallVector<const Order*, 8> melee;
    for (const Order& order : round.orders) {
        if (!order.strikes || order.slow != slow) continue;
        is_shot(game, order) ? strike(game, round, order) : melee.push_back(&order);
    }
    if (!slow) {
        for (const Order& order : round.orders) work_magic(game, order);
    }
    for (const Order* order : melee) strike(game, round, *order);
}

}  // namespace

void take_party_turn(Game& game, const Round& round) {
    // Only what the monsters have done so far can spoil a spell.
    for (const Order& order : round.orders) {
        if (order.member->this_round.has(Moment::struck)) game.edit(*order.member).this_round.add(Moment::disrupted);
    }
    make_moves(game, round);
    SmallVector<const Order*, 8> confused;
    for (const Order& order : round.orders) {
        if (order.member->has(Condition::confused)) confused.push_back(&order);
    }
    act_in_steps(game, round, false);
    for (const Order* order : confused) {
        Creature& member = game.edit(*order->member);
        if (!member.has(Condition::confused) || !act_confused(game, round, member) || order->slow) continue;
        if (order->strikes) {
            strike(game, round, *order);
        } else if (!is_disrupted(*order)) {
            work_magic(game, *order);
        }
    }
}

void make_slow_attacks(Game& game, const Round& round) {
    act_in_steps(game, round, true);
    for (const MonsterAction& action : round.slow_actions) {
        Group& group = game.edit(group_of(game, *action.actor));
        const bool willing = is_clear_headed(*action.actor) && !action.actor->has(Condition::charmed);
        if (willing && !group.left) foe_attacks(game, round, group, action);
    }
}

}  // namespace tenfoot

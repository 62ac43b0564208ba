#include "crawl/battle/round.hpp"
#include "crawl/world/open_air.hpp"
#include "tenfoot/core/damage.hpp"

/// Closing, and falling back.
namespace tenfoot {
namespace {

int party_encounter_rate(const Game& game) {
    int slowest = limits::number;
    for (const Creature& member : game.party()) {
        if (!member.living()) continue;
        const Creature* steed = game.allied ? steed_of(game, member) : nullptr;
        slowest = std::min<int>(slowest, steed ? rate_of_steed(game, *steed) : member.now.movement);
    }
    return on_this_ground(game, slowest / 3);
}

void close_gap(Game& game, const Group& group, int feet) {
    move_group(game, group, std::max(nearest_approach(game), feet_to(game, group) - feet));
}

void move_party(Game& game, const Order& order) {
    const int rate = party_encounter_rate(game);
    if (order.kind == Tactic::close) {
        if (const Group& group = group_at(game, order.group); !group.left) close_gap(game, group, rate);
        return;
    }
    for (const Group& group : game.encounter->groups) {
        if (!group.left)
            move_group(game, group, feet_to(game, group) + (order.kind == Tactic::retreat ? rate : rate / 2));
    }
}

void cross_wall(Game& game, Group& group) {
    group.memory.remove(GroupMemory::walled);
    for (Creature& monster : monsters_of(game, group)) suffer_the_wall(game, monster);
}

}  // namespace

void suffer_the_wall(Game& game, Creature& monster) {
    const Blow blow{.keys = {DamageKey::magic}, .element = game.encounter->battle->wall->element, .spell = true};
    const Categories tender =
        blow.element == Element::fire ? Categories{Category::undead, Category::frosty} : Categories{Category::fiery};
    if (!monster.living() || absorbs(game, monster, blow)) return;
    roll_damage(game, monster, {1, 6, 0, monster.now.is.has_any(tender) ? 2 : 1}, Stream::magic, blow);
}

bool moves_band(const Game& game, const Round& round, const Order& order) {
    if (!game.rules.move_and_attack || !order.declared) return true;
    return order.kind != Tactic::close && all_move(round.party_orders, order.kind);
}

void move_alone(Game& game, const Order& order) {
    Creature& member = game[order.actor];
    if (order.kind == Tactic::withdraw || order.kind == Tactic::retreat) {
        fall_back(game, member, encounter_rate(game, member) / (order.kind == Tactic::retreat ? 1 : 2));
        if (order.declared->replacement_id) change_places(game, member, *game.find(*order.declared->replacement_id));
        return;
    }
    const Group& group = group_at(game, order.group);
    if (group.left || is_walled(group)) return;
    // Anyone can cover so many feet in the open, where it takes a war horse.
    if (feet_to_close(game, member, group) >= charging_distance && (!game.outdoors() || charger_of(game, member)))
        member.this_round.add(Moment::charged);
    advance(game, member, group);
}

bool can_close_and_strike(const Game& game, const Group& group, const Creature& foe) {
    return blows_follow_moves(game) && foe.can_move() && !is_barred(game, group) &&
           feet_to(game, group) - melee_feet <= closing_rate(game, group, foe);
}

void suffer_the_ground(Game& game, const Group& group) {
    if (on_grid(game) || !in_reach(game, group) || !is_present(game, group)) return;
    Rank fighters;
    for (const Creature& monster : monsters_of(game, group)) {
        if (monster.active() && in_front_rank(game, monster)) fighters.push_back(&monster);
    }
    suffer_cell(game, edit_all(game, fighters));
}

void move_band(Game& game, const Round& round, const Order& order) {
    // On a grid each has made its own way already.
    if (on_grid(game)) return;
    const Creature& leader = game[order.actor];
    if (leader.in_party()) return move_party(game, order);
    Group& group = group_of(game, leader);
    if (is_barred(game, group)) return;
    if (is_walled(group)) cross_wall(game, group);
    close_gap(game, group, closing_rate(game, group, leader));
    if (in_reach(game, group)) meet_charge(game, round, group);
}

}  // namespace tenfoot

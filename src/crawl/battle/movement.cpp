#include "crawl/battle/round.hpp"
#include "tenfoot/core/damage.hpp"

/// Closing, and falling back.
namespace tenfoot {
namespace {

int party_encounter_rate(const Game& game) {
    int slowest = limits::number;
    bool all_hasted = true;
    for (const Creature& member : game.party()) {
        if (!member.living()) continue;
        slowest = std::min<int>(slowest, member.now.movement);
        all_hasted = all_hasted && member.has(Mark::haste);
    }
    return slowest / 3 * (all_hasted ? 2 : 1);
}

void close_gap(Game& game, const Group& group, int feet) {
    move_group(game, group, std::max(melee_feet, feet_to(game, group) - feet));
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

/// Whatever is strong enough to cross a wall of fire or ice is hurt by it.
void cross_wall(Game& game, Group& group) {
    group.memory.remove(GroupMemory::walled);
    const Blow blow{.keys = {DamageKey::magic}, .element = game.encounter->battle->wall->element, .spell = true};
    const Categories tender =
        blow.element == Element::fire ? Categories{Category::undead, Category::frosty} : Categories{Category::fiery};
    for (Creature& monster : monsters_of(game, group)) {
        if (!monster.living() || absorbs(game, monster, blow)) continue;
        roll_damage(game, monster, {1, 6, 0, monster.now.is.has_any(tender) ? 2 : 1}, Stream::magic, blow);
    }
}

}  // namespace

void move_band(Game& game, const Order& order) {
    const Creature& leader = game[order.actor];
    if (leader.in_party()) return move_party(game, order);
    Group& group = group_of(game, leader);
    if (is_barred(game, group)) return;
    if (is_walled(group)) cross_wall(game, group);
    close_gap(game, group, closing_rate(group, leader));
}

}  // namespace tenfoot

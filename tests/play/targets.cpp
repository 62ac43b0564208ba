#include "play/targets.hpp"

#include "crawl/field/battlefield.hpp"
#include "play/audit.hpp"
#include "tenfoot/core/attacks.hpp"
#include "tenfoot/protocol/events.hpp"

namespace tenfoot::test {

namespace {

bool is_in_the_open(const Creature& creature) {
    return creature.active() && !creature.has(Condition::invisible) && !creature.memory.has(Memory::hidden) &&
           !creature.has(Mark::swallowed);
}

bool is_willing(const Creature& creature) {
    return can_attack(creature) && !creature.now.conditions.has_any({Condition::charmed, Condition::confused}) &&
           !creature.has(Mark::captivated);
}

/// It has a blow that it can strike every round, by itself.
bool is_a_brawler(const Creature& monster) {
    if (!monster.kind || monster.kind->speed == 0 || monster.kind->mechanics.pack) return false;
    return any_of(monster.kind->attacks, [](const AttackRoutine& routine) { return routine.use == RoutineUse::melee; });
}

void audit_monsters(const Game& game, const Group& group, const Commanders& commanders) {
    const auto is_warded = [](const Creature& member) {
        return member.now.marks.has_any({Mark::evil_ward, Mark::monster_ward});
    };
    if (group.broken || any_of(game.party(), is_warded) || !any_of(game.party(), is_in_the_open)) return;
    const auto would_strike = [&](const Creature& monster) {
        return is_willing(monster) && is_a_brawler(monster) && in_front_rank(game, monster);
    };
    if (!any_of(monsters_of(game, group), would_strike)) return;

    Dice dice(0, "targets");
    Orders orders;
    commanders.monsters(game, group, dice, orders);
    const auto leads_to_blows = [&](const Order& order) {
        return order.kind != Tactic::hold && (order.kind != Tactic::close || !in_reach(game, group));
    };
    require(any_of(orders, leads_to_blows), "the party cannot be harmed, for want of a target");
}

void audit_party(const Game& game, const Group& group, const Commanders& commanders) {
    // A pixie cannot be attacked in the first round.
    if (game.encounter->battle->round == 0 || !any_of(monsters_of(game, group), is_in_the_open)) return;
    const auto is_ready = [](const Creature& member) {
        // A deserter takes no orders, and nor does a companion whom the referee runs.
        return is_willing(member) && member.can_move() && member.controller == Controller::players;
    };
    if (!any_of(game.party(), is_ready)) return;

    const auto leads_to_blows = [&](const BattleDeclaration& order) {
        return order.target_group_id == group.id && (order.action == Action::attack || order.move == BattleMove::close);
    };
    const auto has_a_way = [&](const Creature& member) {
        return any_of(commanders.party(game, member.id), leads_to_blows);
    };
    require(any_of(game.party(), has_a_way), "the monsters cannot be harmed, for want of a target");
}

}  // namespace

void audit_targets(const Game& game, const Commanders& commanders) {
    if (game.mode() != Mode::battle) return;
    for (const Group& group : game.encounter->groups) {
        if (!is_present(game, group) || is_walled(group)) continue;
        audit_monsters(game, group, commanders);
        audit_party(game, group, commanders);
    }
}

void audit_unseen(const Game& game, const Events& events) {
    if (game.mode() != Mode::battle || !has_any<BattleRoundEvent>(events)) return;
    for (const Event& event : events) {
        const auto* wound = event.as<DamageDealtEvent>();
        const Creature* member = wound && wound->attacker_id ? find_by_id(game.party(), *wound->attacker_id) : nullptr;
        if (!member || !member->living() || !find_by_id(game.foes(), wound->target_id)) continue;
        // A spell may come after the shot.
        const bool veiled_since = std::any_of(&event, events.data() + events.size(), [&](const Event& later) {
            const auto* gained = later.as<ConditionGainedEvent>();
            return gained && gained->target_id == member->id && gained->condition == Condition::invisible;
        });
        require((veiled_since || !member->has(Mark::invisibility)) && !member->memory.has(Memory::hidden),
                "someone fights on unseen");
    }
}

}  // namespace tenfoot::test

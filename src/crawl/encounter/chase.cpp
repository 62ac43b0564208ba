#include "crawl/encounter/encounter.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/afflictions.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/crawl/figures.hpp"
#include "tenfoot/detail/protocol/encounter_commands.hpp"
#include "tenfoot/detail/protocol/exploration_events.hpp"

/// Evasion, bait and pursuit.
namespace tenfoot {
namespace {

bool is_tempted(const Game& game, const Group& group, Lures lures) {
    const auto is_hurt = [](const Creature& one) { return one.hp < one.max_hp; };
    if (const mechanic::Relentless* hunter = habit_of(game, group, &Mechanics::relentless);
        hunter && (!hunter->once_hurt || any_of(monsters_of(game, group), is_hurt)))
        return false;
    const MonsterTemplate* kind = first_of(game, group).kind;
    return pursues(game, group) && (!kind || is_intelligent(*kind) ? lures.treasure : lures.food);
}

Lures lures_among(const Goods& goods) {
    const auto edible = [](const Item& item) {
        return item.is(ItemTrait::standard_ration) || item.is(ItemTrait::iron_ration);
    };
    return {goods.coins.count() > 0 || !goods.valuables.empty(), any_of(goods.items, edible)};
}

void escape(Game& game, PursuitEvent::Code how) {
    const Chase& chase = *game.encounter->chase;
    game.emit(PursuitEvent{how, chase.round, chase.gap});
    close_encounter(game, EncounterOutcome::escaped);
}

void exhaust_party(Game& game) {
    bool anyone = false;
    for (Creature& member : game.party()) {
        if (member.living() && exhaust(game, member)) anyone = true;
    }
    if (anyone) game.emit(ExhaustionEvent{ExhaustionEvent::gained});
}

bool can_give(const Creature& member, Bait bait) {
    if (!member.living() || bait == Bait::none) return false;
    return bait == Bait::treasure ? member.goods->coins.count() > 0 : ration_of(member) != nullptr;
}

bool could_run(const Creature& member, Bait bait) {
    if (!member.living() || member.now.movement > 0) return true;
    if (bait != Bait::treasure) return false;
    Creature lightened = member;
    lightened.goods.edit().coins = {};
    refresh(lightened);
    return lightened.now.movement > 0;
}

Goods drop_bait(Game& game, Bait bait) {
    Goods dropped;
    for (Creature& member : game.party()) {
        if (!can_give(member, bait)) continue;
        const std::vector<Id> ids = bait == Bait::food ? std::vector{ration_of(member)->handle()} : std::vector<Id>{};
        const Coins coins = bait == Bait::treasure ? member.goods->coins : Coins{};
        pour(dropped, take_goods(game, member, ids, coins), Stacks::merged);
        game.emit(ItemsDroppedEvent{member.id, ids, coins.worth_gp()});
    }
    return dropped;
}

/// There is too much room for bait to be noticed.
void drop_in_the_open(Game& game, Goods dropped) {
    add_to_pile(game, std::move(dropped), Owner::party);
    evade_overland(game);
}

}  // namespace

Rejections check_evading(const Game& game, const Evade& command) {
    if (game.encounter->chase && !game.outdoors()) return refuse(Why::evade_already_evading);
    if (game.outdoors() && game.encounter->stance <= Reaction::hostile && plain_chance_of_evading(game) == 0)
        return refuse(Why::evade_surprised);
    if (command.drop != Bait::none &&
        !any_of(game.party(), [&](const Creature& member) { return can_give(member, command.drop); })) {
        return refuse(Why::evade_nothing_to_drop, {{"drop", command.drop}});
    }
    const bool nobody_able = !any_of(game.party(), [](const Creature& member) { return member.able(); });
    for (const Creature& member : game.party()) {
        if (member.living() && (nobody_able || member.has(Condition::entangled))) {
            return refuse(Why::move_cannot_move, {{"character", member.id}});
        }
    }
    if (all_of(game.party(), [&](const Creature& member) { return could_run(member, command.drop); })) return {};
    return refuse(Why::move_cannot_move, {{"reason", Text("overloaded")}});
}

void evade(Game& game, const Evade& command) {
    Goods dropped = drop_bait(game, command.drop);
    if (game.outdoors()) return drop_in_the_open(game, std::move(dropped));
    const std::optional<int> gap = nearest_pursuer(game);
    if (!would_give_chase(game) || !gap || outruns_pursuit(game)) {
        game.emit(EvasionEvent{EvasionEvent::succeeded});
        add_to_pile(game, std::move(dropped), Owner::party);
        return close_encounter(game, EncounterOutcome::evaded);
    }
    game.emit(EvasionEvent{EvasionEvent::pursuit});
    write_off(game, worth_cp(dropped));
    game.encounter->chase = Chase{.gap = *gap};
    run_chase_round(game, lures_among(dropped), command.spike || command.door_spell);
}

void run_chase_round(Game& game, Lures dropped, bool barring_a_door) {
    if (game.outdoors()) return evade_overland(game);
    if (!survive_round(game)) return;
    Encounter& encounter = *game.encounter;
    Chase& chase = *encounter.chase;
    chase.round = std::min(chase.round + 1, longest_chase);
    const std::optional<int> their_speed = pursuit_speed(game);
    if (!their_speed) return escape(game, PursuitEvent::escaped);

    const bool tempted = any_of(encounter.groups, [&](const Group& group) { return is_tempted(game, group, dropped); });
    if (tempted && game.dice[Stream::encounter].die(6) <= 3) return escape(game, PursuitEvent::distracted);

    const bool they_stand = std::exchange(encounter.monsters_owe_round, false);
    chase.gap = std::max(0, chase.gap + (barring_a_door ? 0 : party_speed(game)) - (they_stand ? 0 : *their_speed));
    if (chase.gap <= melee_feet) {
        game.emit(PursuitEvent{PursuitEvent::caught, chase.round, chase.gap});
        open_battle(game);
    } else if (barring_a_door) {
        escape(game, PursuitEvent::escaped);
    } else if (chase.round == longest_chase) {
        exhaust_party(game);
        escape(game, PursuitEvent::escaped);
    } else {
        game.emit(PursuitEvent{PursuitEvent::round_, chase.round, chase.gap});
    }
}

void drop_in_encounter(Game& game, Goods dropped) {
    if (game.encounter->chase) {
        if (game.outdoors()) return drop_in_the_open(game, std::move(dropped));
        write_off(game, worth_cp(dropped));
        return run_chase_round(game, lures_among(dropped));
    }
    add_to_pile(game, std::move(dropped), Owner::party);
    end_round(game);
}

}  // namespace tenfoot

#include "crawl/encounter/encounter.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/detail/protocol/encounter_commands.hpp"

#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/protocol/battle_events.hpp"

/// The rounds of an encounter in which nobody has struck or run.
namespace tenfoot {
namespace {

Rejections check(const Game& game, const PartWays& /*command*/) {
    const Encounter& encounter = *game.encounter;
    if (encounter.chase || encounter.stance < Reaction::indifferent) return refuse(Why::part_ways_not_calm);
    return {};
}

void apply(Game& game, const PartWays& /*command*/) { settle_encounter(game, EncounterOutcome::departed); }

Rejections check(const Game& game, const Wait& command) {
    return command.until_pursuit_ends && !game.encounter->chase ? refuse(Why::wait_no_pursuit) : Rejections{};
}

void apply(Game& game, const Wait& command) {
    if (command.until_pursuit_ends) {
        while (game.mode() == Mode::encounter && game.encounter->chase) run_chase_round(game);
        return;
    }
    if (game.encounter->chase) return run_chase_round(game);
    game.emit(StandoffEvent{StandoffEvent::waited});
    end_round(game);
}

void apply(Game& game, const EngageBattle& /*command*/) {
    if (game.adventure->provides.has(Provides::meetings) && game.encounter->stance != Reaction::attacks)
        tell_of_meeting(game, {MeetingEvent::swayed, {}, Reaction::attacks, StanceCause::attacked});
    open_battle(game);
}

Rejections check(const Game& game, const TakePrisoners& /*command*/) {
    TF_REQUIRE(check_hands(game));
    const bool resisting =
        any_of(game.foes(), [&](const Creature& foe) { return foe.able() && !group_of(game, foe).left; });
    return resisting ? refuse(Why::prisoners_still_fighting) : Rejections{};
}

void apply(Game& game, const TakePrisoners& /*command*/) {
    if (game.encounter->battle) game.emit(BattleEndedEvent{BattleEndedEvent::victory});
    settle_encounter(game, EncounterOutcome::victory);
}

struct TheftPlan {
    const Creature* thief = nullptr;
    const Creature* victim = nullptr;
};

Checked<TheftPlan> check(const Game& game, const PickPocket& command) {
    TF_TRY(thief, skilled_member(game, command.character_id, ThiefSkill::pick_pockets));
    const Creature* victim = find_by_id(game.foes(), command.target_id);
    if (!victim || !victim->active()) return refuse(Why::unknown_target, {{"target", command.target_id}});
    if (game.encounter->chase || game.encounter->stance <= Reaction::hostile || victim->memory.has(Memory::robbed)) {
        return refuse(Why::pocket_out_of_reach, {{"target", victim->id}});
    }
    return TheftPlan{thief, victim};
}

/// One jewel, or else the coins: the victim's own, or those that its group shares.
Goods lift_from(Game& game, Creature& victim) {
    Goods& pocket = worth_cp(*victim.goods) > 0 ? victim.goods.edit() : group_of(game, victim).treasure.edit();
    const bool has_jewel = !pocket.valuables.empty();
    const std::vector<Id> jewel = has_jewel ? std::vector{pocket.valuables.front().instance_id} : std::vector<Id>{};
    Goods lifted = take_goods(pocket, jewel, has_jewel ? Coins{} : Coins(pocket.coins));
    refresh(victim);
    return lifted;
}

void apply(Game& game, const TheftPlan& plan) {
    Creature& thief = game[plan.thief->handle];
    Creature& victim = game[plan.victim->handle];
    victim.memory.add(Memory::robbed);
    const PickedPocket result = pick_pocket(thief, victim.now.hit_dice, game.dice[Stream::exploration]);
    const Goods lifted = result.passed ? lift_from(game, victim) : Goods{};
    const PocketEvent::Code failure = result.noticed ? PocketEvent::noticed : PocketEvent::missed;
    game.emit(PocketEvent{!result.passed   ? failure
                          : lifted.empty() ? PocketEvent::empty
                                           : PocketEvent::picked,
                          thief.id, victim.id});
    leave_behind(game, deal_goods(game, lifted, {&thief}), Owner::nobody);
    if (game.rules.xp_award_timing == XpAwardTiming::immediate) share_xp(game, worth_cp(lifted) / 100);
    if (result.noticed) take_stance(game, Reaction::hostile, StanceCause::attacked);
    end_round(game);
}

}  // namespace

void take_stance(Game& game, Reaction stance, StanceCause cause) {
    Encounter& encounter = *game.encounter;
    if (stance == encounter.stance) return;
    encounter.stance = stance;
    game.emit(StanceChangedEvent{stance});
    report_meeting(game, MeetingEvent::swayed, cause);
    if (stance == Reaction::hostile) encounter.deadline = encounter.round + 1;
}

bool survive_round(Game& game) {
    pass_rounds(game, 1);
    if (anyone_standing(game)) return true;
    end_in_defeat(game);
    return false;
}

void end_round(Game& game, bool monsters_free_round) {
    Encounter& encounter = *game.encounter;
    ++encounter.round;
    if (!survive_round(game) || std::exchange(encounter.monsters_owe_round, false)) return;
    const bool out_of_patience = encounter.stance == Reaction::hostile && encounter.round >= encounter.deadline;
    if (game.outdoors() && toll_asked(game) > 0)
        take_stance(game, std::min(encounter.stance, Reaction::hostile), StanceCause::reroll);
    if (encounter.stance == Reaction::uncertain && !encounter.stance_fixed)
        take_stance(game, roll_reaction_to(game, leader_of(game)), StanceCause::reroll);
    if (out_of_patience || encounter.stance == Reaction::attacks) open_battle(game, monsters_free_round);
}

void provoke(Game& game, EncounterOutcome if_all_gone) {
    settle_aftermath(game);
    Encounter& encounter = *game.encounter;
    const bool all_gone = all_of(encounter.groups, [&](const Group& group) {
        return group.left || all_of(monsters_of(game, group), [](const Creature& monster) {
                   return !monster.active() || monster.has(Condition::turned);
               });
    });
    if (!all_gone) {
        encounter.stance = Reaction::attacks;
        game.emit(StanceChangedEvent{encounter.stance});
        report_meeting(game, MeetingEvent::swayed,
                       if_all_gone == EncounterOutcome::turned ? StanceCause::turn_failed : StanceCause::attacked);
    }
    encounter.monsters_owe_round = false;
    if (!survive_round(game)) return;
    if (all_gone) return close_encounter(game, if_all_gone);
    open_battle(game);
}

TF_HANDLE(PartWays)
TF_HANDLE(TakePrisoners)
TF_HANDLE(PickPocket)
TF_HANDLE(Wait)
TF_HANDLE_ALWAYS(EngageBattle)

}  // namespace tenfoot

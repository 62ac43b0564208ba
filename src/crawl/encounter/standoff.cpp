#include "core/abilities.hpp"
#include "crawl/encounter/encounter.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/detail/protocol/encounter_commands.hpp"

/// The rounds of an encounter in which nobody has struck or run.
namespace tenfoot {
namespace {

void take_stance(Game& game, Reaction stance) {
    Encounter& encounter = *game.encounter;
    if (stance == encounter.stance) return;
    encounter.stance = stance;
    game.emit(StanceChangedEvent{stance});
    if (stance == Reaction::hostile) encounter.deadline = encounter.round + 1;
}

struct ParleyPlan {
    const Creature* speaker;
};

Checked<ParleyPlan> check(const Game& game, const Parley& command) {
    if (game.encounter->chase) return refuse(Why::parley_mid_pursuit);
    TF_TRY(speaker, able_member(game, command.character_id));
    return ParleyPlan{speaker};
}

void apply(Game& game, const ParleyPlan& plan) {
    game.emit(StandoffEvent{StandoffEvent::parleyed, plan.speaker->id});
    const bool common_tongue = plan.speaker->has(Mark::animal_speech) && game.foes().front().is(Category::animal);
    take_stance(game,
                roll_reaction(game, reaction_modifier(plan.speaker->score(Ability::cha)) + (common_tongue ? 2 : 0)));
    if (game.encounter->stance == Reaction::attacks) return open_battle(game);
    end_round(game);
}

void apply(Game& game, const Wait& /*command*/) {
    if (game.encounter->chase) return run_chase_round(game);
    game.emit(StandoffEvent{StandoffEvent::waited});
    end_round(game);
}

void apply(Game& game, const EngageBattle& /*command*/) { open_battle(game); }

void apply(Game& game, const EndEncounter& command) { close_encounter(game, command.outcome); }

}  // namespace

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
    if (encounter.stance == Reaction::uncertain) take_stance(game, roll_reaction(game));
    if (out_of_patience || encounter.stance == Reaction::attacks) open_battle(game, monsters_free_round);
}

void provoke(Game& game, EncounterOutcome if_all_gone) {
    settle_aftermath(game);
    Encounter& encounter = *game.encounter;
    const bool all_gone = all_of(encounter.groups, [&](const Group& group) {
        return group.left || all_of(monsters_of(game, group), [](const Creature& monster) {
                   return !monster.living() || monster.has(Condition::turned);
               });
    });
    if (!all_gone) {
        encounter.stance = Reaction::attacks;
        game.emit(StanceChangedEvent{encounter.stance});
    }
    encounter.monsters_owe_round = false;
    if (!survive_round(game)) return;
    if (all_gone) return close_encounter(game, if_all_gone);
    open_battle(game);
}

TF_HANDLE(Parley)
TF_HANDLE_ALWAYS(Wait)
TF_HANDLE_ALWAYS(EngageBattle)
TF_HANDLE_ALWAYS(EndEncounter)

}  // namespace tenfoot

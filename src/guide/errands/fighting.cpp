#include "guide/errands/run.hpp"
#include "habits/grid_orders.hpp"
#include "habits/look_ahead.hpp"

/// The errands of a battle.
namespace tenfoot::guide {
namespace {

constexpr int most_rounds = 30;

/// It spends only the magic that has been declared, where it would do most good.
ResolveBattleRound plan_on_grid(Run& run) {
    ResolveBattleRound plan;
    const std::vector<TacticalDeclaration> declarations = run.view().encounter()->tactical()->declarations();
    Bestiary bestiary;
    std::optional<Captain> captain;
    for (const TacticalDeclaration& declared : declarations) {
        const Id& who = declared.character_id;
        if (declared.move) {
            const bool runs = declared.move == Disengagement::retreat;
            plan.declarations.push_back({.character_id = who,
                                         .action = Action::move,
                                         .move = runs ? BattleMove::retreat : BattleMove::fighting_withdrawal});
        }
        if (!declared.is_magic() || !contains(run.view().encounter()->declarers(), who)) continue;
        if (!captain) captain.emplace(run, bestiary);
        const std::vector<BattleDeclaration> ideas = captain->other_ideas(run.view(), who);
        const auto is_declared = [&](const BattleDeclaration& idea) {
            return idea.spell_id == declared.spell_id && idea.item_id == declared.item_id;
        };
        if (const BattleDeclaration* best = first_where(ideas, is_declared)) plan.declarations.push_back(*best);
    }
    return plan;
}

void fight_a_round(Run& run) {
    if (run.view().mode() == Mode::tactical) return play_grid_round(run, plan_on_grid(run));
    run.insist(usual_round(run.view(), run.notes()));
}

/// It stops when anyone's plight has become worse than a scratch.
template <class Play>
void fight_rounds(Run& run, Play play) {
    const PlayerView& view = run.view();
    const auto plight = [&] {
        return count_where(view.party(), [](const MemberView& one) { return health_tone(one) == Tone::bad; }) +
               2 * count_where(view.party(), [](const MemberView& one) { return !one.able(); });
    };
    const int at_first = plight();
    for (int round = 1; modes::fighting.has(view.mode()) && !run.is_stopped(); ++round) {
        play(run);
        if (modes::fighting.has(view.mode()) && plight() > at_first) run.stop(Stop::news);
        if (round == most_rounds) run.stop(Stop::too_long);
    }
}

void run_for_a_round(Run& run) {
    ResolveBattleRound plan;
    for (const Id& member : run.view().encounter()->declarers()) plan.declarations.push_back({member});
    play_grid_round(run, all_of_them(std::move(plan), BattleMove::retreat));
}

}  // namespace

void fight(Run& run, const Errand& errand) {
    if (errand.errand == Task::fight_on) return fight_rounds(run, fight_a_round);
    if (errand.errand == Task::run_away) return fight_rounds(run, run_for_a_round);
    if (errand.errand == Task::take_advice) return play_grid_round(run, advice_for(run.game()));
    if (!errand.character_id) return fight_a_round(run);
    play_grid_turns(run, plan_on_grid(run), {*errand.character_id});
}

}  // namespace tenfoot::guide

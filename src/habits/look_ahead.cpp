#include "habits/look_ahead.hpp"

#include "tenfoot/crawl/session.hpp"

namespace tenfoot {
namespace {

/// How many times the battle is fought out for one decision.
constexpr int rehearsals = 600;
constexpr std::size_t most_plans = 16, ideas_for_each = 3;
constexpr int most_commands = 40;
/// Below this danger, the usual orders will do.
constexpr int worth_a_look = 4;

/// What a battle costs, in thousandths of a death.
using Cost = std::int64_t;
constexpr Cost a_death = 1'000, a_level_lost = 400, near_death = 250, a_fight_not_won = 3'000;
constexpr Cost a_spell = 25, an_item = 25;

/// A seat at a sample.
class Rehearsal final : public Player {
public:
    explicit Rehearsal(Session& session) : Player(session.game()), session_(session) {}
    Rejections play(const CommandRef& command) override { return session_.execute(command, nullptr); }

private:
    Session& session_;
};

Cost cost_of(const Game& before, const Game& after) {
    const bool won =
        !after.encounter && after.ending == Ending::none &&
        (after.last_outcome == EncounterOutcome::victory || after.last_outcome == EncounterOutcome::turned);
    Cost cost = won ? 0 : a_fight_not_won;
    for (const Creature& was : before.party()) {
        const Creature* now = find_by_id(after.party(), was.id);
        if (!was.active()) continue;
        if (!now || !now->active() || now->has(Condition::poisoned) || after.ending != Ending::none) {
            cost += now && now->has(Condition::poisoned) && was.has(Condition::poisoned) ? 0 : a_death;
            continue;
        }
        cost += near_death * (was.hp - now->hp) / was.max_hp + a_level_lost * std::max(0, was.level - now->level);
        cost += a_spell * (std::ssize(was.sheet->memorized) - std::ssize(now->sheet->memorized));
    }
    return cost;
}

Cost items_spent_in(const ResolveBattleRound& round) {
    return an_item * count_where(round.declarations,
                                 [](const BattleDeclaration& order) { return order.action == Action::use_item; });
}

/// Fights `first`, and then on to the end as a careful table would.
Cost rehearse(Session& session, const Game& sample, Captain captain, ResolveBattleRound first) {
    session.restart(sample, sample.dice.seed);
    Rehearsal seat(session);
    Cost spent = items_spent_in(first);
    captain.note(first);
    play_round(seat, first);
    for (int commands = 0; session.game().encounter && commands < most_commands; ++commands) {
        if (seat.view().mode() != Mode::battle) {
            run_on(seat, captain.odds().bait);
        } else if (!take_prisoners(seat)) {
            captain.survey(seat);
            ResolveBattleRound& round = captain.orders(seat.view());
            spent += items_spent_in(round);
            captain.note(round);
            play_round(seat, round);
        }
    }
    return spent + cost_of(sample, session.game());
}

bool are_alike(const BattleDeclaration& one, const BattleDeclaration& other) {
    const auto gist = [](const BattleDeclaration& order) {
        return std::tie(order.action, order.target_group_id, order.weapon_id, order.spell_id, order.spell_mode,
                        order.targets, order.move, order.item_id);
    };
    return gist(one) == gist(other);
}

/// The usual orders first.
std::vector<ResolveBattleRound> plans_for(const PlayerView& view, Captain& captain) {
    std::vector<ResolveBattleRound> plans;
    const auto add = [&](const ResolveBattleRound& plan) {
        const auto is_it = [&](const ResolveBattleRound& other) {
            return std::ranges::equal(plan.declarations, other.declarations, are_alike);
        };
        const auto can_be_followed = [&] {
            const std::optional<BoardView> grid = view.encounter()->tactical();
            return grid ? !is_a_retreat(plan) || grid->knows_a_way_out() : view.check(plan).empty();
        };
        if (plans.empty() || (plans.size() < most_plans && !any_of(plans, is_it) && can_be_followed()))
            plans.push_back(plan);
    };
    add(captain.orders(view));
    const Leaning lavish{.thrift_pct = 0, .may_run = false};
    const ResolveBattleRound base = captain.orders(view, lavish);
    add(base);
    add(captain.orders(view, {.may_run = false}));
    add(captain.orders(view, {.thrift_pct = 0, .may_run = false, .eager = true}));
    add(captain.orders(view, {.thrift_pct = 0, .may_run = false, .falls_back_at_pct = 0}));
    add(captain.orders(view, {.thrift_pct = 0, .may_run = false, .falls_back_at_pct = 100}));
    add(all_of_them(base, BattleMove::retreat));
    for (std::size_t foe = 0; captain.odds().foes.size() > 1 && foe < captain.odds().foes.size(); ++foe)
        add(captain.orders(view, {.thrift_pct = 0, .may_run = false, .quarry = foe}));

    std::vector<std::vector<BattleDeclaration>> ideas;
    for (const BattleDeclaration& order : base.declarations)
        ideas.push_back(captain.other_ideas(view, order.character_id));
    for (std::size_t rank = 0; rank < ideas_for_each; ++rank) {
        for (std::size_t place = 0; place < ideas.size(); ++place) {
            if (rank >= ideas[place].size()) continue;
            ResolveBattleRound plan = base;
            plan.declarations[place] = ideas[place][rank];
            add(plan);
        }
    }
    return plans;
}

}  // namespace

ResolveBattleRound look_ahead(const PlayerView& view, Captain& captain, Bestiary& bestiary, Seed seed) {
    if (captain.odds().danger < worth_a_look) return captain.orders(view);
    std::vector<ResolveBattleRound> plans = plans_for(view, captain);
    if (plans.size() == 1) return plans.front();

    struct Trial {
        const ResolveBattleRound* plan;
        Cost cost = 0;
    };
    std::vector<Trial> trials;
    for (const ResolveBattleRound& plan : plans) trials.push_back({&plan});
    const Game believed = bestiary.believed_battle(view);
    Session session(believed, Keep::nothing, Triggers::off);
    // Each stage gives the same samples to every plan that is left, and keeps the better half.
    const int stages = std::bit_width(plans.size() - 1);
    const int for_each_stage = std::min(rehearsals / stages, rehearsals / 3);
    while (trials.size() > 1) {
        for (int samples = for_each_stage / static_cast<int>(trials.size()); samples > 0; --samples) {
            Game sample = believed;
            draw_sample(sample, seed++);
            for (Trial& trial : trials) trial.cost += rehearse(session, sample, captain, *trial.plan);
        }
        std::ranges::sort(trials, {}, [](const Trial& trial) { return std::pair(trial.cost, trial.plan); });
        trials.resize((trials.size() + 1) / 2);
    }
    return *trials.front().plan;
}

ResolveBattleRound advice_for(const Game& game) {
    Session copy(game, Keep::nothing, Triggers::off);
    const Rehearsal seat(copy);
    Bestiary bestiary;
    Captain captain(seat, bestiary);
    return look_ahead(seat.view(), captain, bestiary, static_cast<Seed>(seat.view().clock_rounds()));
}

}  // namespace tenfoot

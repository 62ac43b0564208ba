#include <fmt/format.h>

#include "analysis/solver/blame.hpp"
#include "analysis/solver/company.hpp"
#include "analysis/solver/lints.hpp"
#include "analysis/solver/search.hpp"
#include "analysis/solver/words.hpp"
#include "base/suggest.hpp"
#include "text/layout.hpp"

namespace tenfoot {
namespace solver {
namespace {

/// The shares of the bound that go to tidying the walkthrough, and to dead ends.
constexpr std::int64_t pruning_share = 100, dead_end_share = 10;

void conclude(Solution& solution, Verdict verdict, Fault cause) {
    solution.verdict = verdict;
    std::erase_if(solution.findings,
                  [&](const Finding& lint) { return lint.code == cause.code && lint.path == cause.path; });
    solution.findings.push_back(
        {std::move(cause), verdict == Verdict::unwinnable ? Severity::error : Severity::warning});
}

enum class DeadEnds : std::uint8_t { sought, ignored };

/// The search for one goal: by each party that is worth trying, and then by each again with deaths.
class Inquiry {
public:
    Inquiry(Solution& solution, const std::shared_ptr<const Adventure>& adventure, std::int64_t bound,
            DeadEnds dead_ends)
        : solution_(solution), adventure_(adventure), bound_(bound), work_left_(bound), dead_ends_(dead_ends) {}

    /// `usual` is the game of the first party.
    void run(const Plot& plot, const std::string& goal, const Game& usual) {
        const Prospects prospects(plot);
        if (const Reach reach = prospects.from(usual); !prospects.can_win(reach))
            return conclude(solution_, Verdict::unwinnable, blame_defeat(prospects, reach));
        try {
            if (!wins_with_anyone(prospects, usual) && !wins_by_deaths(plot, goal, usual))
                conclude(solution_, Verdict::unwinnable, std::move(*cause_));
        } catch (const OutOfWork&) {
            conclude(solution_, Verdict::unknown,
                     {"", fmt::format("the search reached its bound of {} without an answer", bound_),
                      "raise the bound", "search_bound"});
        }
    }

private:
    bool wins_with_anyone(const Prospects& prospects, const Game& usual, bool frail = false) {
        return any_of(makeups_for(*adventure_), [&](Makeup makeup) {
            makeup.frail = frail;
            return wins(prospects, makeup == Makeup() ? usual : lucky_game(adventure_, makeup), makeup);
        });
    }

    bool wins_by_deaths(const Plot& plot, const std::string& goal, const Game& usual) {
        bool may_help = false;
        for (int term = 0; term < plot.terms.count(); ++term) may_help = may_help || may_gain_by_a_death(plot, term);
        if (!may_help) return false;
        const Plot grim(plot.ways, goal, Deaths::courted);
        const Prospects prospects(grim);
        return wins_with_anyone(prospects, usual) || wins_with_anyone(prospects, usual, true);
    }

    bool wins(const Prospects& prospects, const Game& game, const Makeup& makeup) {
        Workshop shop(prospects.plot);
        const Venture start(shop, game);
        Seeker search(prospects);
        shop.work_left = work_left_;
        Result outcome = search.from(start);
        work_left_ = shop.work_left;
        if (shop.cut_off) {
            outcome.cause = {
                shop.cut_off->path,
                called(*shop.cut_off) +
                    " comes at the end of a chain in which each sets off the next, and a chain stops after five links",
                "have one trigger do the work of several", "chain_too_long"};
            if (outcome.won) solution_.findings.push_back({outcome.cause, Severity::warning});
        }
        if (!outcome.won) {
            if (!cause_) cause_ = std::move(outcome.cause);
            return false;
        }
        solution_.verdict = Verdict::winnable;
        solution_.makeup = makeup;
        shop.work_left = bound_ / pruning_share;
        prune(start, outcome.moves);
        solution_.walkthrough = narrate(start, outcome.moves);
        if (dead_ends_ == DeadEnds::ignored) return true;

        tell_what_it_took(shop, game, makeup);
        shop.work_left = bound_ / dead_end_share;
        if (!prospects.plot.has_risks() || has_a_sure_ending(prospects.plot, game, shop.work_left)) return true;
        if (!find_dead_ends(search, start, outcome.moves, solution_.findings)) {
            solution_.findings.push_back(
                {{"", "not every order of play was tried, so there may be dead ends that are not listed",
                  "raise the bound", "dead_ends_unfinished"},
                 Severity::note});
        }
        return true;
    }

    void tell_what_it_took(const Workshop& shop, const Game& game, const Makeup& makeup) {
        for (const Windfall& windfall : shop.plot.windfalls) {
            if (!shop.landed.contains(&windfall)) continue;
            solution_.findings.push_back(
                {{shop.plot.terms[windfall.terms.front()].path,
                  "the route counts on a rare roll to bring " + quote(windfall.id.view()),
                  windfall.is_item() ? "put one in a cache" : "put one in an area", "left_to_chance"}});
        }
        if (makeup == Makeup()) return;
        const std::string members = joined(game.party(), ", ", [](const Creature& one) {
            return fmt::format("{} {} {}", name_of(*one.alignment), one.character_class->id.view(), one.level);
        });
        solution_.findings.push_back(
            {{"",
              "not every party can win; the route is for this one" +
                  std::string(makeup.frail ? ", with the fewest hit points: " : ": ") + members,
              "", "particular_party"},
             Severity::note});
    }

    Solution& solution_;
    const std::shared_ptr<const Adventure>& adventure_;
    std::int64_t bound_;
    std::int64_t work_left_;
    DeadEnds dead_ends_;
    std::optional<Fault> cause_;  // Of the first failure, which is the usual party's.
};

/// Where there are several, each is searched for alone, with a share of the bound.
void prove_endings(Solution& solution, const std::shared_ptr<const Adventure>& adventure, const Plot& whole,
                   const Game& game, std::int64_t bound) {
    constexpr int most_endings = 50;
    std::vector<const Hook*> ends;
    for (const Hook& hook : whole.hooks) {
        if (hook.concludes() || hook.doom()) ends.push_back(&hook);
    }
    if (ends.size() < 2) return;
    for (const Hook* end : ends) {
        Solution proof;
        if (std::ssize(solution.endings) < most_endings)
            Inquiry(proof, adventure, bound / std::ssize(ends), DeadEnds::ignored)
                .run(Plot(whole.ways, end->path), end->path, game);
        const std::string name = end->concludes() ? end->quest->name.str() : end->doom()->label().str();
        solution.endings.push_back(
            {name, end->path, !end->concludes(), proof.verdict, std::move(proof.walkthrough), proof.makeup});
        if (proof.verdict != Verdict::unwinnable || solution.verdict != Verdict::winnable) continue;
        std::erase_if(solution.findings, [&](const Finding& lint) {
            return lint.path == end->path && lint.code.starts_with("dead_") && lint.code != "dead_end";
        });
        const Finding& cause = proof.findings.back();
        solution.findings.push_back(
            {{end->path, "this ending cannot be reached: " + cause.message, cause.suggestion, "unreachable_ending"}});
    }
}

}  // namespace
}  // namespace solver

Solution solve(const std::shared_ptr<const Adventure>& adventure, std::int64_t bound) {
    const solver::Ways ways(*adventure);
    const solver::Plot plot(ways);
    const solver::Prospects prospects(plot, solver::Outlook::lenient);
    const Game game = lucky_game(adventure);
    Solution solution{Verdict::no_goal};
    for (Fault& lint : find_lints(prospects, prospects.from(game))) solution.findings.push_back({std::move(lint)});
    if (!any_of(adventure->quests, [](const Quest& quest) { return quest.concludes_adventure; })) return solution;
    solver::Inquiry(solution, adventure, bound, solver::DeadEnds::sought).run(plot, {}, game);
    solver::prove_endings(solution, adventure, plot, game, bound);
    return solution;
}

}  // namespace tenfoot

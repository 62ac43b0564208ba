#include <fmt/format.h>

#include "analysis/solver/blame.hpp"
#include "analysis/solver/lints.hpp"
#include "analysis/solver/search.hpp"
#include "analysis/solver/words.hpp"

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

/// The search has failed, which proves nothing if victory may hang on something that it does not try.
void conclude_defeat(Solution& solution, const Plot& plot, Fault cause) {
    for (int index = 0; index < plot.terms.count(); ++index) {
        const Term& term = plot.terms[index];
        if (const auto source = plot.is_material(index) ? untried_source(plot, term) : std::nullopt) {
            return conclude(
                solution, Verdict::unknown,
                {term.path,
                 fmt::format(
                     "no route was found; this needs {}, which might come of {}, and the search does not try that",
                     called(plot, term), *source),
                 "give the party a way that does not depend on it", "left_to_chance"});
        }
    }
    conclude(solution, Verdict::unwinnable, std::move(cause));
}

enum class DeadEnds : std::uint8_t { sought, ignored };

void search_for_goal(Solution& solution, const Prospects& prospects, const Game& game, std::int64_t bound,
                     DeadEnds dead_ends) {
    if (const Reach reach = prospects.from(game); !prospects.can_win(reach))
        return conclude(solution, Verdict::unwinnable, blame_defeat(prospects, reach));
    Workshop shop(prospects.plot);
    const Venture start(shop, game);
    Seeker search(prospects);
    Result outcome;
    shop.work_left = bound;
    try {
        outcome = search.from(start);
    } catch (const OutOfWork&) {
        return conclude(solution, Verdict::unknown,
                        {"", fmt::format("the search reached its bound of {} without an answer", bound),
                         "raise the bound", "search_bound"});
    }
    if (shop.cut_off) {
        const Fault chain{
            shop.cut_off->path,
            fmt::format("{} comes at the end of a chain in which each sets off the next, and a chain stops "
                        "after five links",
                        called(*shop.cut_off)),
            "have one trigger do the work of several", "chain_too_long"};
        if (outcome.won) solution.findings.push_back({chain, Severity::warning});
        outcome.cause = chain;
    }
    if (!outcome.won) return conclude_defeat(solution, prospects.plot, std::move(outcome.cause));

    solution.verdict = Verdict::winnable;
    shop.work_left = bound / pruning_share;
    prune(start, outcome.moves);
    solution.walkthrough = narrate(start, outcome.moves);
    if (dead_ends == DeadEnds::ignored) return;

    // A dead end is a defeat, which cannot be proved where chance may still help.
    const Plot& plot = prospects.plot;
    const bool is_provable =
        !any_of(plot.terms, [&](const Term& term) { return untried_source(plot, term).has_value(); });
    shop.work_left = bound / dead_end_share;
    if (plot.has_risks() && !(is_provable && find_dead_ends(search, start, outcome.moves, solution.findings))) {
        solution.findings.push_back(
            {{"", "not every order of play was tried, so there may be dead ends that are not listed", "",
              "dead_ends_unfinished"},
             Severity::note});
    }
}

/// Where there are several, each is searched for alone, with a share of the bound.
void prove_endings(Solution& solution, const Plot& whole, const Game& game, std::int64_t bound) {
    constexpr int most_endings = 50;
    std::vector<const Hook*> ends;
    for (const Hook& hook : whole.hooks) {
        if (hook.concludes() || hook.doom()) ends.push_back(&hook);
    }
    if (ends.size() < 2) return;
    for (const Hook* end : ends) {
        Solution proof;
        if (std::ssize(solution.endings) < most_endings) {
            const Plot plot(whole.ways, end->path);
            search_for_goal(proof, Prospects(plot), game, bound / std::ssize(ends), DeadEnds::ignored);
        }
        const std::string name = end->concludes() ? end->quest->name.str() : end->doom()->text.str();
        solution.endings.push_back({name, end->path, !end->concludes(), proof.verdict, std::move(proof.walkthrough)});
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
    const solver::Prospects prospects(plot);
    const Game game = lucky_game(adventure);
    const solver::Reach reach = prospects.from(game);

    Solution solution{Verdict::no_goal};
    for (Fault& lint : find_lints(prospects, reach)) solution.findings.push_back({std::move(lint)});
    if (!any_of(adventure->quests, [](const Quest& quest) { return quest.concludes_adventure; })) return solution;
    solver::search_for_goal(solution, prospects, game, bound, solver::DeadEnds::sought);
    solver::prove_endings(solution, plot, game, bound);
    return solution;
}

}  // namespace tenfoot

#include "analysis/solver/search.hpp"

#include <fmt/format.h>

#include "analysis/solver/blame.hpp"
#include "analysis/solver/words.hpp"

namespace tenfoot::solver {
namespace {

/// Holding a state costs memory, which the bound must cover too.
constexpr int state_work = 2'000;

struct Branch {
    int parent = none;
    Moves moves;  ///< One risky move, and the safe ones that followed.
    std::string state;
    int ground = 0;
};

struct Fork {
    Venture venture;
    Moves risky;
    std::size_t tried = 0;
};

/// Makes those of the moves that the engine accepts, and appends them. It stops at a victory or an encounter.
void make_each(Venture& venture, const Moves& safe, Moves& moves) {
    // A copy costs as much as the game is long, so one is not made for each move.
    Venture fallback = venture;
    std::size_t made_by_then = moves.size();
    for (const Move& move : safe) {
        if (venture.make(move)) {
            moves.push_back(move);
        } else {
            while (made_by_then < moves.size()) fallback.make(moves[made_by_then++]);
            venture = fallback;
        }
        if (venture.has_won() || venture.game().encounter) return;
    }
}

/// A count of things that happen only once.
std::size_t milestones(const Game& game) {
    return game.story->fired.size() + game.story->achieved.size() + game.dungeon->emptied.size();
}

/// Where each key opens the way to the next, surveying all the ground after every one would cost their square.
void press_on(Venture& venture, Moves& moves) {
    const Venture start = venture;
    const std::size_t made_before = moves.size();
    const auto made = [&](const Move& move) {
        if (venture.has_won() || venture.game().encounter) return true;
        return venture.make(moves.emplace_back(move));
    };
    for (std::size_t passed = 0; passed < milestones(venture.game()) && !venture.has_won();) {
        passed = milestones(venture.game());
        if (all_of(glance(venture), made)) continue;
        moves.pop_back();
        venture = start;
        for (std::size_t i = made_before; i < moves.size(); ++i) venture.make(moves[i]);
        return;
    }
}

/// Those in the dungeon that the party is in, or else in that of the first. On a map the others are days away.
Moves at_one_site(const Venture& venture, Moves moves) {
    const Ways& ways = venture.shop().plot.ways;
    const auto site_of = [&](int node) {
        return node != none && ways.nodes[node].level ? ways.nodes[node].level->dungeon : nullptr;
    };
    const Dungeon* here = site_of(venture.node());
    const bool has_work_here = any_of(moves, [&](const Move& move) { return site_of(move.node) == here; });
    const Dungeon* site = has_work_here ? here : site_of(moves.front().node);
    std::erase_if(moves, [&](const Move& move) { return site_of(move.node) != site; });
    return moves;
}

/// Makes safe moves until none changes anything, and appends them.
Survey gather(Venture& venture, Moves& moves) {
    const bool is_on_a_map = venture.game().journey.has_value();
    Survey seen = survey(venture);
    for (bool is_thorough = !is_on_a_map; !seen.safe.empty();) {
        make_each(venture, is_thorough ? seen.safe : at_one_site(venture, seen.safe), moves);
        if (seen.ground > glance_nodes) press_on(venture, moves);
        if (venture.has_won()) return seen;
        const std::string state = std::move(seen.state);
        seen = survey(venture);
        if (seen.state == state && is_thorough) break;
        is_thorough = !is_on_a_map || seen.state == state;
    }
    return seen;
}

/// Only the order of the search depends on it.
std::int64_t promise_of(const Venture& venture, const Survey& seen) {
    const Plot& plot = venture.shop().plot;
    std::int64_t promise = seen.ground;
    for (const Hook& hook : plot.hooks) {
        if (!hook.material) continue;
        const int met = count_where(hook.facts, [&](int fact) { return venture.fact_holds(fact); });
        const bool pending = is_pending(*venture.game().story, hook);
        if (hook.quest && hook.role != Role::failure) promise += 1'000 * (pending ? met : 1 + std::ssize(hook.facts));
    }
    const Game& game = venture.game();
    if (plot.hurts) {
        for (const Creature& member : game.party()) promise -= member.living() ? 0 : 100;
    }
    // Against the clock nothing is gathered unasked, so what has been done counts, and so does the time that it took.
    if (venture.shop().against_the_clock)
        promise += 10 * static_cast<std::int64_t>(milestones(game)) - game.clock / rounds_per_turn;
    return promise;
}

/// An ending in words is a quest that was made up, so its author knows only the trigger that sets it off.
const Hook& as_written(const Plot& plot, const Hook& objective) {
    const auto flag = is_made_up(objective.quest->id) ? plot.flags.find(objective.quest->id) : plot.flags.end();
    return flag == plot.flags.end() || plot.hooks[flag->second.writers.front()].cue == none
               ? objective
               : plot.hooks[flag->second.writers.front()];
}

class Expansion {
public:
    Expansion(const Prospects& prospects, std::unordered_set<std::string>& winning)
        : prospects_(prospects), plot_(prospects.plot), winning_(winning) {}

    Result run(const Venture& start) {
        if (visit(start, {})) return victory();
        while (!open_.empty()) {
            auto entry = open_.extract(open_.begin());
            Fork& fork = entry.mapped();
            const auto wins = [&](Venture next, const Move& made) {
                return visit(std::move(next), {entry.key().second, {made}});
            };
            // A map has many plots side by side, so what gains ground in one is followed before the rest are tried.
            const auto is_outdone = [&] {
                return plot_.adventure.land && !open_.empty() && open_.begin()->first.first < entry.key().first;
            };
            while (fork.tried < fork.risky.size() && !is_outdone()) {
                if (fork.venture.for_each_outcome(fork.risky[fork.tried++], wins)) return victory();
            }
            if (fork.tried < fork.risky.size()) open_.insert(std::move(entry));
        }
        return {false, {}, cause_ ? *cause_ : blame_clash()};
    }

private:
    /// True if it wins.
    bool visit(Venture venture, Branch branch) {
        Survey seen;
        if (!venture.has_won()) seen = gather(venture, branch.moves);
        if (!venture.has_won() && venture.game().ending != Ending::none) return false;
        if (venture.has_won() || winning_.contains(seen.state)) {
            branches_.add(std::move(branch));
            return true;
        }
        if (!visited_.insert(seen.state).second) return false;
        venture.shop().spend(state_work + prospects_.rules.count());
        for (const int objective : venture.game().story->achieved) ever_met_.insert(objective);
        // An encounter has no ground, which beside a whole map's would look like a great loss.
        if (plot_.adventure.land && venture.game().encounter && branch.parent != none)
            seen.ground = branches_[branch.parent].ground;
        branch.ground = seen.ground;
        const std::int64_t promise = promise_of(venture, seen);
        const Reach reach = prospects_.from(venture.game());
        if (!prospects_.can_win(reach)) {
            if (!cause_ || promise > promise_of_cause_) blame_branch(reach, branch);
            promise_of_cause_ = std::max(promise, promise_of_cause_);
            return false;
        }
        branch.state = std::move(seen.state);
        open_.emplace(std::pair(-promise, branches_.add(std::move(branch))),
                      Fork{std::move(venture), std::move(seen.risky)});
        return false;
    }

    void blame_branch(const Reach& reach, const Branch& branch) {
        cause_ = blame_defeat(prospects_, reach);
        if (branch.parent == none) return;
        const Move& move = branch.moves.front();
        cause_->message = fmt::format("every route fails; on the best, the party has to {}, and then {}",
                                      called(plot_, move), cause_->message);
        if (cause_->code == "no_way_back" && move.node != none) cause_->path = path_of(plot_, move);
    }

    /// Each thing that is needed can be had, but never together with the rest.
    Fault blame_clash() const {
        const auto is_goal = [&](const Hook& hook) {
            return hook.objective && plot_.hooks[hook.enables.front()].is_goal;
        };
        if (!any_of(plot_.hooks, is_goal))
            return {"", "each step to it is possible, but in any order one undoes another", "", "needs_conflict"};
        const Hook* unmet = first_where(
            plot_.hooks, [&](const Hook& hook) { return is_goal(hook) && !ever_met_.contains(hook.objective->index); });
        const Hook& hook = as_written(plot_, unmet ? *unmet : *first_where(plot_.hooks, is_goal));
        std::vector<std::string> needs{called(plot_, plot_.terms[hook.cue])};
        for (const int fact : hook.facts) needs.push_back(called(plot_, plot_.terms[fact]));
        std::vector<std::string> suspects;
        for (const Hook& other : plot_.hooks) {
            if (other.lossy && (!other.consequences.empty() || other.role == Role::failure) && suspects.size() < 6)
                suspects.push_back(called(other));
        }
        for (const Term& term : plot_.terms) {
            if (term.tolls > 0 && suspects.size() < 6) suspects.push_back("the toll of " + called(plot_, term));
        }
        return {hook.path,
                fmt::format("{} needs {}; each step to that is possible, but in any order one undoes another{}",
                            called(hook), fmt::join(needs, " and "), unmet ? "" : ", or another objective"),
                suspects.empty() ? "" : fmt::format("look at {}", fmt::join(suspects, ", ")), "needs_conflict"};
    }

    Result victory() {
        Result outcome{true};
        for (int at = branches_.count() - 1; at != none; at = branches_[at].parent) {
            outcome.moves.insert(outcome.moves.begin(), branches_[at].moves.begin(), branches_[at].moves.end());
            if (!branches_[at].state.empty()) winning_.insert(branches_[at].state);
        }
        return outcome;
    }

    const Prospects& prospects_;
    const Plot& plot_;
    std::unordered_set<std::string>& winning_;
    std::unordered_set<std::string> visited_;
    Numbered<Branch> branches_;
    std::map<std::pair<std::int64_t, int>, Fork> open_;
    std::set<int> ever_met_;
    std::optional<Fault> cause_;
    std::int64_t promise_of_cause_ = 0;
};

}  // namespace

Result Seeker::from(const Venture& start) {
    Workshop& shop = start.shop();
    shop.against_the_clock = false;
    if (!prospects_.plot.is_timed) return Expansion(prospects_, winning_).run(start);
    // With time to spare, a way is soon found. A state that won once may be too late another time.
    std::unordered_set<std::string> unused;
    if (Result unhurried = Expansion(prospects_, unused).run(start); unhurried.won) return unhurried;
    shop.against_the_clock = true;
    Result hurried = Expansion(prospects_, winning_).run(start);
    shop.against_the_clock = false;
    return hurried;
}

void prune(const Venture& start, Moves& moves) {
    const auto wins_without = [&](std::size_t skipped) {
        Venture venture = start;
        for (std::size_t i = 0; i < moves.size() && !venture.has_won(); ++i) {
            if (i != skipped && !venture.make(moves[i])) return false;
        }
        return venture.has_won();
    };
    try {
        for (std::size_t i = moves.size(); i-- > 0;) {
            if (wins_without(i)) moves.erase(moves.begin() + static_cast<std::ptrdiff_t>(i));
        }
    } catch (const OutOfWork&) {
        return;  // What is left still wins.
    }
}

}  // namespace tenfoot::solver

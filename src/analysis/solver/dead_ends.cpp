#include "analysis/solver/bearing.hpp"
#include "analysis/solver/search.hpp"

namespace tenfoot::solver {
namespace {

constexpr std::size_t most_dead_ends = 12;

/// Plays as a party that may leave anything undone, fewest commands first, and asks the search after each risk.
class Stumbler {
public:
    Stumbler(Seeker& search, const Venture& start) : search_(search), start_(start), plot_(start.shop().plot) {}

    /// False if it stopped short.
    bool wander(std::size_t most = most_dead_ends) {
        open_.emplace(0, Trail{start_});
        while (!open_.empty() && found.size() < most) {
            const Trail trail = std::move(open_.extract(open_.begin()).mapped());
            const Survey seen = survey(trail.venture);
            if (!visited_.insert(seen.state).second) continue;
            for (const Move& move : seen.safe) keep(extend(trail, move));
            for (std::optional<Trail>& survivor : take_risks(trail, seen)) keep(std::move(survivor));
        }
        return open_.empty();
    }

    /// Where there are too many orders to try, the risks that lie beside the way to victory are still tried.
    void stray_from(const Moves& route) {
        std::optional<Trail> trail = Trail{start_};
        for (std::size_t i = 0; i < route.size() && trail && found.size() < most_dead_ends; ++i) {
            take_risks(*trail, survey(trail->venture));
            trail = extend(*trail, route[i]);
        }
    }

    std::vector<std::pair<Fault, Moves>> found;
    bool has_failed_a_quest = false;

private:
    struct Trail {
        Venture venture;
        Moves moves;
    };

    static std::optional<Trail> extend(Trail trail, const Move& move) {
        if (!trail.venture.make(move) || trail.venture.has_won()) return std::nullopt;
        trail.moves.push_back(move);
        return trail;
    }

    void keep(std::optional<Trail> trail) {
        if (!trail) return;
        start_.shop().spend(1'000 + 20 * std::ssize(trail->moves));
        open_.emplace(trail->venture.commands(), std::move(*trail));
    }

    /// Returns the trails from which the adventure can still be won.
    std::vector<std::optional<Trail>> take_risks(const Trail& trail, const Survey& seen) {
        std::vector<std::optional<Trail>> survivors;
        for (const Moves* moves : {&seen.risky, &seen.careless}) {
            for (const Move& move : *moves) {
                trail.venture.for_each_outcome(move, [&](Venture after, const Move& made) {
                    Trail next{std::move(after), trail.moves};
                    next.moves.push_back(made);
                    if (!next.venture.has_won() && survives(next)) survivors.emplace_back(std::move(next));
                    return false;
                });
            }
        }
        return survivors;
    }

    bool survives(const Trail& trail) {
        const std::string state = survey(trail.venture).state;
        if (const auto known = winnable_.find(state); known != winnable_.end()) return known->second;
        Result outcome = search_.from(trail.venture);
        winnable_[state] = outcome.won;
        // A quest that fails is one that its author meant to, and the players are told.
        const bool has_failed = outcome.cause.code == "quest_failed";
        has_failed_a_quest = has_failed_a_quest || has_failed;
        if (!outcome.won && !has_failed) report(trail, std::move(outcome.cause));
        return outcome.won;
    }

    void report(const Trail& trail, Fault cause) {
        const Move& move = trail.moves.back();
        const auto placed =
            std::find_if(trail.moves.rbegin(), trail.moves.rend(), [](const Move& each) { return each.node != none; });
        const std::string path = placed == trail.moves.rend() ? cause.path : path_of(plot_, *placed);
        if (!reported_.emplace(path, move.act).second) return;
        found.push_back(
            {{path, "the adventure is lost if the party should " + called(plot_, move) + ": " + cause.message,
              std::move(cause.suggestion), "dead_end"},
             trail.moves});
    }

    Seeker& search_;
    const Venture& start_;
    const Plot& plot_;
    std::multimap<int, Trail> open_;
    std::unordered_set<std::string> visited_;
    std::unordered_map<std::string, bool> winnable_;
    std::set<std::pair<std::string, Act>> reported_;
};

}  // namespace

/// Most of a module is beside the way to any one ending, and it is that which multiplies the orders of play.
bool has_a_sure_ending(const Plot& plot, const Game& game, std::int64_t work) {
    constexpr int most_endings = 4;
    const int endings = std::min(count_where(plot.hooks, std::mem_fn(&Hook::is_goal)), most_endings);
    const auto is_sure = [&](const Hook& ending) {
        const std::set<Text> overlooked = without_bearing_on(plot, ending);
        if (overlooked.empty()) return false;
        const Plot thread(plot.ways, ending.path, plot.courts_death ? Deaths::courted : Deaths::shunned, overlooked);
        const Prospects prospects(thread);
        Workshop shop(thread);
        const Venture start(shop, game);
        Seeker search(prospects);
        Stumbler stumbler(search, start);
        shop.work_left = work / endings;
        try {
            if (!search.from(start).won) return false;
            // Once its quest has failed, it is the other endings that might be lost.
            return stumbler.wander(1) && stumbler.found.empty() && (endings == 1 || !stumbler.has_failed_a_quest);
        } catch (const OutOfWork&) {
            return false;
        }
    };
    int tried = 0;
    return any_of(plot.hooks, [&](const Hook& hook) { return hook.is_goal && ++tried <= endings && is_sure(hook); });
}

bool find_dead_ends(Seeker& search, const Venture& start, const Moves& route, std::vector<Finding>& findings) {
    Workshop& shop = start.shop();
    const std::int64_t allowance = shop.work_left / 2;
    const auto within_allowance = [&](const auto& task) {
        shop.work_left = allowance;
        shop.against_the_clock = false;
        try {
            return task();
        } catch (const OutOfWork&) {
            return false;
        }
    };
    Stumbler stumbler(search, start);
    const bool complete = within_allowance([&] { return stumbler.wander(); });
    if (!complete) within_allowance([&] { return stumbler.stray_from(route), true; });
    for (auto& [fault, moves] : stumbler.found)
        findings.push_back({std::move(fault), Severity::warning, narrate(start, moves)});
    return complete;
}

}  // namespace tenfoot::solver

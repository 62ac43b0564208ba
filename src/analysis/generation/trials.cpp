#include "analysis/generation/stocker.hpp"
#include "tenfoot/analysis/solver.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/sim/simulate.hpp"

/// One dial, the danger, is turned towards the rate. Each setting is played on seeds of its own, and is dropped as soon
/// as it is plainly wrong, so most of the runs go to confirming the last. `tune` looks for the fewest edits to an
/// author's work, which takes fifty times as long, and its floating point would let platforms differ.
namespace tenfoot::generation {
namespace {

constexpr int most_trials = 20;
/// In rooms, about.
constexpr int longest_playable = 250;
/// A trial is judged after so many runs.
constexpr std::array judgements{32, 64, 96, 160, 224, 288, 352};
constexpr Danger least_danger = 20, most_danger = 20'000;

struct Trial {
    Draft draft;
    std::shared_ptr<const Adventure> adventure;
    int runs = 0;
    int wins = 0;
    int stalls = 0;
    Counts deaths;  ///< By room.

    /// In points. Above 0 if it is too easy.
    int excess(WinRate rate) const { return (100 * wins - rate.percent * runs) / runs; }
};

/// It is within two and a half points, or so near that luck may be the cause: two standard errors or less.
bool may_be_right(const Trial& trial, WinRate rate) {
    const std::int64_t miss = std::abs(100 * trial.wins - rate.percent * trial.runs);
    return 2 * miss <= 5 * trial.runs ||
           miss * miss <= std::int64_t{4} * trial.runs * rate.percent * (100 - rate.percent);
}

/// Its index, or -1 if nobody died in a room.
int deadliest_room(const Trial& trial) {
    int room = -1;
    std::int64_t most = 0;
    for (const Area* area : trial.adventure->areas) {
        if (const std::int64_t deaths = trial.deaths.of(area->ref); deaths > most) room = area->index, most = deaths;
    }
    return room;
}

class Trials {
public:
    Trials(const Commission& commission, WinRate rate, const GenerationWork& work)
        : commission_(commission),
          rate_(rate),
          work_(work),
          first_seed_(Dice(commission.seed, "generation_trials").next()) {}

    Trial search() {
        Trial best;
        Strength strength{likely_danger(commission_, rate_)};
        for (int reversals = 0, last_way = 0; count < most_trials;) {
            Trial trial = stocked_at(strength);
            ++count;
            if (play(trial, true)) return trial;
            if (is_too_long(trial)) return trial;
            const int excess = trial.excess(rate_), way = excess > 0 ? 1 : -1;
            // A rate that keeps being passed hangs on one room, in which a single monster makes all the difference.
            if (reversals >= 2 && way < 0) strength.eased.push_back(deadliest_room(trial));
            if (count == 1 || miss_of(trial) < miss_of(best)) best = std::move(trial);
            reversals += last_way == -way ? 1 : 0;
            last_way = way;
            strength.is_fine = reversals >= 2;
            const Danger next = turned(strength.danger, excess, reversals);
            if (std::exchange(strength.danger, next) == next) break;
            // It is held once the rate has been passed twice, unless that leaves no way to get there.
            if (reversals < 2 || 4 * std::abs(next - strength.mix) > strength.mix) strength.mix = next;
        }
        play(best, false);
        return best;
    }

    int count = 0;
    int runs = 0;

private:
    /// No run can be won that needs more than `stall_commands`, however weak the monsters.
    static bool is_too_long(const Trial& trial) {
        return std::ssize(trial.adventure->areas) > longest_playable && 2 * trial.stalls > trial.runs;
    }

    /// A short trial may have been near by luck.
    int miss_of(const Trial& trial) const { return std::abs(trial.excess(rate_)) + 200 / trial.runs; }

    /// About a hundredth for each point, and less each time that it has gone too far. Near either end of the scale a
    /// point is worth more.
    Danger turned(Danger danger, int excess, int reversals) const {
        const int room = excess > 0 ? 100 - rate_.percent : rate_.percent;
        const int step = 40 * std::abs(excess) * 1'000 / (std::min(room, 50) * 100) * 2 / (2 + 2 * reversals) + 5;
        const Danger next = excess > 0 ? danger * (1'000 + step) / 1'000 + 1 : danger * 1'000 / (1'000 + step);
        return std::clamp(next, least_danger, most_danger);
    }

    Trial stocked_at(const Strength& strength) const {
        Trial trial{stock_and_write(commission_, strength)};
        trial.adventure = Generated{.words = trial.draft.words}.adventure();
        return trial;
    }

    /// False if it was dropped.
    bool play(Trial& trial, bool may_drop) {
        const Scenario scenario{.adventure = trial.adventure};
        for (const int total : judgements) {
            if (total <= trial.runs) continue;
            const Batch batch{first_seed_ + static_cast<Seed>(runs), total - trial.runs, {}, work_.threads};
            const Tally tally = simulate(scenario, batch);
            trial.wins += static_cast<int>(tally.wins);
            for (const auto& [room, deaths] : tally.deaths_by_room.entries) trial.deaths.add(room, deaths);
            trial.stalls += static_cast<int>(tally.stalls);
            runs += total - std::exchange(trial.runs, total);
            if (work_.progress) work_.progress({count, trial.runs, trial.wins, judgements.back()});
            if (may_drop && !may_be_right(trial, rate_)) return false;
        }
        return true;
    }

    const Commission& commission_;
    WinRate rate_;
    const GenerationWork& work_;
    Seed first_seed_;
};

}  // namespace

Danger likely_danger(const Commission& commission, WinRate rate) {
    int rooms = 0;
    for (const Floor& floor : commission.floors) rooms += size_of(floor.rooms);
    // Fitted to tuned dungeons.
    const Danger at_two_in_three = commission.party_level < 2 ? 105 * usual_danger / (32 + std::min(rooms, 150))
                                                              : (commission.party_level < 7 ? 200 : 160) *
                                                                    usual_danger / (120 + std::min(rooms, 150));
    return at_two_in_three * (167 - rate.percent) / 100;
}

bool is_sound(const std::shared_ptr<const Adventure>& adventure) {
    const Solution solution = solve(adventure);
    return solution.verdict == Verdict::winnable &&
           all_of(solution.findings, [](const Finding& one) { return one.severity == Severity::note; });
}

Draft tune_and_prove(const Commission& commission, WinRate rate, const GenerationWork& work, Generated& result) {
    Trials trials(commission, rate, work);
    Trial trial = trials.search();
    result.proved = is_sound(trial.adventure);
    result.runs = trial.runs;
    result.wins = trial.wins;
    result.stalls = trial.stalls;
    result.reached = may_be_right(trial, rate);
    result.trials = trials.count;
    result.runs_in_all = trials.runs;
    return std::move(trial.draft);
}

}  // namespace tenfoot::generation

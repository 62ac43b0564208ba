#include <atomic>
#include <cmath>
#include <future>
#include <thread>

#include "sim/runner.hpp"

/// Sharing seeds out among threads.
namespace tenfoot {
namespace {

/// Threads take this many seeds at a time, and always finish them, so what has been played has no gaps.
constexpr std::int64_t seeds_at_a_time = 16;
constexpr std::int64_t first_wave = 400;

/// The runs from `next` to `end` of a batch.
struct Wave {
    const Stage& stage;
    const Batch& batch;
    std::int64_t end;
    std::atomic<std::int64_t> next;
    std::atomic<bool> stopped = false;
    std::atomic<std::uint64_t> digests = 0;

    /// Each thread makes its own runner, so that their memory lies apart.
    Tally work(bool reports) {
        try {
            const std::unique_ptr<Runner> runner = make_runner(stage, Keep::nothing);
            while (!stopped && play_some(*runner)) {
                if (reports && batch.progress && !batch.progress(std::min(next.load(), end), end)) stopped = true;
            }
            return runner->take_tally();
        } catch (...) {
            stopped = true;
            throw;
        }
    }

    bool play_some(Runner& runner) {
        const std::int64_t share = stage.monsters ? 8 * seeds_at_a_time : seeds_at_a_time;
        const std::int64_t first = next.fetch_add(share);
        for (std::int64_t index = first; index < std::min(first + share, end); ++index) {
            const Run& run = runner.run(batch.first_seed + static_cast<Seed>(index));
            if (batch.each_run) (*batch.each_run)[static_cast<std::size_t>(index)] = run;
            if (batch.digests) digests += digest(runner.game());
        }
        return first < end;
    }
};

/// False if it was stopped.
bool play_wave(const Stage& stage, const Batch& batch, std::int64_t end, Tally& tally) {
    if (batch.each_run) batch.each_run->resize(static_cast<std::size_t>(end));
    Wave wave{stage, batch, end, tally.runs};
    const std::int64_t cores = threads_for(batch);
    std::vector<std::future<Tally>> others;
    for (std::int64_t thread = 1; thread < std::min(cores, (end - tally.runs) / seeds_at_a_time); ++thread) {
        others.push_back(std::async(std::launch::async, [&] { return wave.work(false); }));
    }
    tally.merge(wave.work(true));
    for (std::future<Tally>& other : others) tally.merge(other.get());
    if (batch.each_run) batch.each_run->resize(static_cast<std::size_t>(tally.runs));
    if (batch.digests) *batch.digests += wave.digests;
    return !wave.stopped;
}

/// How many runs the win rate seems to need in all. It is as many as there are, once that is enough.
std::int64_t runs_needed(const Tally& tally, double target_error) {
    if (tally.runs == 0) return first_wave;
    const Interval interval = tally.interval(Outcome::won);
    const double excess = (interval.high - interval.low) / 2 / target_error;
    if (excess <= 1) return tally.runs;
    const double guess = static_cast<double>(tally.runs) * std::min(excess * excess, 100.0);
    return std::llround(guess) + seeds_at_a_time;
}

}  // namespace

int threads_for([[maybe_unused]] const Batch& batch) {
#ifdef __wasm__
    return 1;  // A page cannot start one.
#else
    return batch.threads > 0 ? batch.threads : static_cast<int>(std::thread::hardware_concurrency());
#endif
}

Tally simulate(const Scenario& scenario, const Batch& batch) {
    const Stage stage(scenario);
    Tally tally;
    for (;;) {
        const std::int64_t end =
            batch.target_error ? std::min(batch.runs, runs_needed(tally, *batch.target_error)) : batch.runs;
        if (end <= tally.runs || !play_wave(stage, batch, end, tally)) break;
    }
    tally.assumptions = stage.assumptions();
    return tally;
}

}  // namespace tenfoot

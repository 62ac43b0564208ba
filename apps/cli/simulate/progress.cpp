#include "cli/simulate/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <csignal>

namespace tenfoot::cli {
namespace {

std::atomic<bool> interrupted = false;

void draw_bar(std::int64_t done, std::int64_t expected, double seconds) {
    constexpr std::int64_t width = 30;
    const auto filled = static_cast<std::size_t>(width * done / expected);
    const auto left =
        static_cast<std::int64_t>(seconds * static_cast<double>(expected - done) / static_cast<double>(done));
    fmt::print(stderr, "\r[{:<{}}] {} of {} runs, {}:{:02} left\033[K", std::string(filled, '#'), width, done, expected,
               left / 60, left % 60);
}

}  // namespace

double with_progress(Batch batch, const std::function<void(const Batch&)>& play) {
    const auto started = std::chrono::steady_clock::now();
    const auto elapsed = [&] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    };
    const bool on_terminal = isatty(STDERR_FILENO) != 0;
    double next_draw = 0.25;
    bool drawn = false;
    batch.progress = [&](std::int64_t done, std::int64_t expected) {
        if (const double now = on_terminal ? elapsed() : 0; now >= next_draw) {
            draw_bar(done, expected, now);
            next_draw = now + 0.1;
            drawn = true;
        }
        return !interrupted;
    };
    const auto before = std::signal(SIGINT, [](int) { interrupted = true; });
    play(batch);
    std::signal(SIGINT, before);
    if (drawn) fmt::print(stderr, "\r\033[K");
    return elapsed();
}

Timed simulate_with_progress(const Scenario& scenario, Batch batch) {
    Tally tally;
    const double seconds =
        with_progress(std::move(batch), [&](const Batch& watched) { tally = simulate(scenario, watched); });
    return {std::move(tally), seconds, interrupted};
}

}  // namespace tenfoot::cli

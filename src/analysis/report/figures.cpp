#include <fmt/format.h>

#include "analysis/report/sections.hpp"

/// Numbers as a report prints them.
namespace tenfoot::report {

std::string percent(double rate) {
    // A rare thing is not a thing that never happens.
    if (rate > 0 && rate < 0.0005) return "<0.1%";
    return rate < 1 && rate > 0.9995 ? ">99.9%" : fmt::format("{:.1f}%", 100 * rate);
}

std::string range(Interval interval) {
    return fmt::format("{:.1f} to {:.1f}%", 100 * interval.low, 100 * interval.high);
}

std::string average(const Tally& tally, std::int64_t total) {
    const double mean = tally.mean(total);
    return fmt::format("{:.{}f}", mean, mean >= 100 ? 0 : mean >= 10 ? 1 : 2);
}

std::string outcome_name(Outcome outcome, bool battle) {
    const EnumArray<Outcome, const char*> names{{"won", "wiped out", battle ? "fled" : "retired", "stalled", "lost"}};
    return names[outcome];
}

std::string ending_name(const EndingCount& ending, bool battle) {
    return outcome_name(ending.outcome, battle) + (ending.name.empty() ? "" : ": " + ending.name.str());
}

}  // namespace tenfoot::report

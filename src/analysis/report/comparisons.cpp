#include "analysis/report/sections.hpp"

/// Several tallies side by side.
namespace tenfoot {
namespace report {
namespace {

constexpr std::array bots_by_skill{BotKind::reckless, BotKind::careful, BotKind::tactician};

}  // namespace

Section comparison(std::string title, std::string heading, const std::vector<Labelled>& tallies, bool battle) {
    std::vector<Outcome> shown{Outcome::wiped_out, Outcome::retired};
    for (const Outcome rare : {Outcome::lost, Outcome::stalled}) {
        if (any_of(tallies, [&](const Labelled& row) { return row.second->count(rare) > 0; })) shown.push_back(rare);
    }
    Section table{std::move(title), {std::move(heading), "runs", "won", "95% interval"}};
    for (const Outcome outcome : shown) table.headings.push_back(outcome_name(outcome, battle));
    table.headings.insert(table.headings.end(), {"deaths", "rounds", "hp lost", "spells"});
    for (const auto& [label, tally] : tallies) {
        const Interval interval = tally->interval(Outcome::won);
        Row row{{label, std::to_string(tally->runs), percent(tally->rate(Outcome::won)), range(interval)},
                tally->rate(Outcome::won),
                interval,
                true};
        for (const Outcome outcome : shown) row.cells.push_back(percent(tally->rate(outcome)));
        for (const std::int64_t total : {tally->deaths, tally->rounds, tally->hit_points_lost, tally->spells_spent})
            row.cells.push_back(average(*tally, total));
        table.rows.push_back(std::move(row));
    }
    return table;
}

Section endings_compared(const std::vector<Labelled>& tallies) {
    Section table{"By ending", {""}};
    std::vector<EndingCount> named;
    for (const auto& [label, tally] : tallies) {
        table.headings.push_back(label);
        for (const EndingCount& one : tally->endings()) {
            const auto is_it = [&](const EndingCount& known) {
                return known.outcome == one.outcome && known.name == one.name;
            };
            if (!one.name.empty() && !any_of(named, is_it)) named.push_back(one);
        }
    }
    if (named.size() < 2) return table;
    std::ranges::sort(named, {}, [](const EndingCount& one) { return std::pair(one.outcome, one.name.view()); });
    for (const EndingCount& ending : named) {
        Row& row = table.rows.emplace_back(Row{{ending_name(ending, false)}});
        for (const auto& [label, tally] : tallies) {
            const Counts& counts = ending.outcome == Outcome::won ? tally->won_by : tally->lost_because;
            row.cells.push_back(percent(tally->mean(counts.of(ending.name))));
        }
    }
    return table;
}

std::vector<Labelled> by_skill(const Simulation& simulation, const Text& first_bot) {
    std::vector<Labelled> tallies{{first_bot.str(), &simulation.tally}};
    for (const Tally& rival : simulation.rivals)
        tallies.emplace_back(rival.assumptions.value_or(Assumptions{}).bot.str(), &rival);
    std::ranges::sort(tallies, {}, [](const Labelled& row) {
        const BotKind* kind = first_where(bots_by_skill, [&](BotKind one) { return name_of(one) == row.first; });
        return kind ? kind - bots_by_skill.data() : -1;
    });
    return tallies;
}

}  // namespace report

std::vector<Rival> rivals_for(const Simulation& simulation) {
    constexpr std::int64_t most_runs = 10'000, most_slow_runs = 200, slowness = 10;
    const std::int64_t runs = simulation.tally.runs;
    const Text played = assumptions_of(simulation.scenario).bot;
    std::vector<Rival> rivals;
    for (const BotKind kind : report::bots_by_skill) {
        if (name_of(kind) == played.view()) continue;
        const bool slow = kind == BotKind::tactician;
        rivals.push_back({simulation.scenario, slow ? std::min(most_slow_runs, (runs + slowness - 1) / slowness)
                                                    : std::min(most_runs, runs)});
        rivals.back().scenario.play_as(kind);
    }
    return rivals;
}

}  // namespace tenfoot

#include "tenfoot/sim/campaign.hpp"

#include <fmt/format.h>

#include <iostream>

#include "base/suggest.hpp"
#include "cli/simulate/options.hpp"
#include "cli/simulate/progress.hpp"
#include "cli/verbs.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::cli {
namespace {

std::string share(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? "-" : fmt::format("{:.1f}%", 100.0 * static_cast<double>(part) / static_cast<double>(whole));
}

std::string text_of(const CampaignTally& tally, const Text& name, Seed first_seed) {
    const auto ended = [&](Career how) { return share(tally.outcomes[how], tally.parties); };
    std::string text =
        fmt::format("{}: {} parties, from seed {}\n", name.view(), tally.parties, to_decimal(first_seed));
    text += fmt::format("{} won everything, {} retired, {} were wiped out and {} stalled.\n\n", ended(Career::finished),
                        ended(Career::retired), ended(Career::wiped_out), ended(Career::stalled));
    text += tally.levels.empty() ? "No party gained a level.\n" : "Level  Reached by  Median day  Eight in ten\n";
    for (const LevelReached& row : tally.levels) {
        text += fmt::format("{:>5}  {:>10}  {:>10}  days {} to {}\n", row.level, share(row.parties, tally.parties),
                            row.median_day, row.early_day, row.late_day);
    }
    text += "\nTried by  Won by  Wiped out  Deaths each  Adventure\n";
    for (const AdventureTried& row : tally.adventures) {
        const double deaths =
            static_cast<double>(row.deaths) / static_cast<double>(std::max<std::int64_t>(1, row.parties));
        text += fmt::format("{:>8}  {:>6}  {:>9}  {:>11.1f}  {}\n", share(row.parties, tally.parties),
                            share(row.won, row.parties), share(row.wiped_out, row.parties), deaths, row.name.view());
    }
    return printable(text);
}

struct CampaignVerb : Verb {
    std::string path;
    ScenarioOptions options;
    std::int64_t runs = 200;
    bool json = false;

    void declare(Usage& usage) override {
        usage.argument("CAMPAIGN", path, "A campaign document, or the-salt-road");
        options.declare(usage);
        usage.number("--runs", runs, 1, 1'000'000, "How many parties, each on a seed of its own. Default: 200")
            .flag("--json", json, "Print JSON");
    }

    Exit run() override {
        const std::shared_ptr<const Adventure> first = load_adventure_or_campaign(path);
        const Scenario scenario = options.scenario(first);
        const Batch batch{.first_seed = options.game.seed.choose(), .runs = runs, .threads = options.threads};
        CampaignTally tally;
        with_progress(batch, [&](const Batch& watched) { tally = simulate_campaign(scenario, watched); });
        std::cout << (json ? wire::to_pretty_string(wire::parse(wire::write(tally))) + '\n'
                           : text_of(tally, title_of(*first), batch.first_seed));
        return Exit::done;
    }
};

}  // namespace

void add_simulate_campaign(Usage& simulate) {
    simulate.verb("campaign", "How many parties reach each level, and how long does it take?",
                  {"tenfoot simulate campaign the-salt-road --runs 50"}, std::make_shared<CampaignVerb>());
}

}  // namespace tenfoot::cli

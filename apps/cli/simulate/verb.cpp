#include <fmt/format.h>

#include <iostream>

#include "base/suggest.hpp"
#include "cli/files.hpp"
#include "cli/outputs.hpp"
#include "cli/simulate/options.hpp"
#include "cli/simulate/progress.hpp"
#include "cli/stat_lines.hpp"
#include "cli/verbs.hpp"
#include "system/system.hpp"
#include "tenfoot/analysis/report.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::cli {
namespace {

namespace fs = std::filesystem;

wire::Json timed_json(const Timed& result, Seed first_seed) {
    wire::Json json = to_json(result.tally);
    json.set("first_seed", wire::Json::string(to_decimal(first_seed)));
    json.set("seconds", wire::Json::of(wire::JsonKind::number, fmt::format("{:.6f}", result.seconds)));
    if (result.interrupted) json.set("interrupted", wire::Json::boolean(true));
    return json;
}

/// The files that a simulation is to write, all found to be writable before it starts.
struct Outputs {
    explicit Outputs(const SimulateOptions& options) : force(options.force) {
        if (options.output && !options.save_run) throw Error("--output is where --save-run writes, so give that too");
        if (options.report) report.emplace(*options.report, Product::report, force);
        if (options.output) save.emplace(*options.output, Product::save, force);
        if (options.save_run && !save) require_writable("run.json");
        const auto place = [](const Output& file) {
            return fs::weakly_canonical(fs::absolute(os::path_of(file.path())));
        };
        if (report && save && place(*report) == place(*save)) throw Error("--report and --output name the same file");
        if (options.json && takes_standard_output()) throw Error("--json and - would share standard output");
    }

    bool takes_standard_output() const { return (report && report->is_standard()) || (save && save->is_standard()); }
    /// The summary makes way for a file that is sent there.
    std::ostream& summary() const { return takes_standard_output() ? std::cerr : std::cout; }

    void save_run(const Scenario& scenario, Seed seed) const {
        const Output file = save ? *save : Output("run-" + to_decimal(seed) + ".json", Product::original, force);
        const RecordedRun recorded = record_run(scenario, seed);
        file.write(write_save(recorded.session) + "\n");
        std::cerr << "Wrote seed " << to_decimal(seed) << " (" << name_of(recorded.run.outcome) << ") to "
                  << (file.is_standard() ? "standard output" : printable(file.path())) << ".\n";
    }

    bool force;
    std::optional<Output> report;
    std::optional<Output> save;
};

void play_rivals(Simulation& findings, int threads) {
    for (const Rival& rival : rivals_for(findings)) {
        Timed result = simulate_with_progress(rival.scenario, {findings.first_seed, rival.runs, {}, threads});
        findings.rivals.push_back(std::move(result.tally));
        if (result.interrupted) return;
    }
}

Exit run_once(const SimulateOptions& options, const Scenario& scenario) {
    const Batch batch = options.batch();
    const Outputs outputs(options);
    std::optional<Outcome> wanted;
    if (const std::optional<Seed> seed = options.save_run ? parse_seed(*options.save_run) : std::nullopt) {
        outputs.save_run(scenario, *seed);
        if (!options.asks_for_batch()) return Exit::done;
    } else if (options.save_run) {
        wanted = values_of<Outcome>.at(choose_word(*options.save_run, names_of<Outcome>, "outcome"));
    }
    const Timed result = simulate_with_progress(scenario, batch);
    Simulation findings{scenario, batch.first_seed, result.tally};
    if (result.interrupted) std::cerr << "Interrupted after " << result.tally.runs << " runs.\n";
    if (outputs.report && !result.interrupted) play_rivals(findings, batch.threads);
    outputs.summary() << (options.json ? wire::to_pretty_string(timed_json(result, batch.first_seed)) + "\n"
                                       : summary_text(findings));
    if (outputs.report) outputs.report->write(report_html(findings));
    if (!wanted) return Exit::done;

    const std::optional<Seed>& example = result.tally.examples[*wanted];
    if (example) outputs.save_run(scenario, *example);
    if (!example) std::cerr << "No run ended as " << name_of(*wanted) << ", so none was saved.\n";
    return example ? Exit::done : Exit::no;
}

Variation read_variation(const SimulateOptions& options, const Scenario& scenario, const std::string& option,
                         const std::string& text) {
    if (options.save_run) throw Error("--save-run needs one setting, and " + option + " has several");
    Variation variation;
    try {
        variation = parse_variation(text, scenario);
    } catch (const ContentValidationError& error) {
        throw Error(option + ": " + error.what());
    }
    const Dial dial = variation.rows.front().dial;
    const char* rival = dial == Dial::level && options.level > 0                                    ? "--level"
                        : dial == Dial::battle && options.game.battle                               ? "--battle"
                        : dial == Dial::retainers && options.retainers > 0                          ? "--retainers"
                        : (dial == Dial::size || dial == Dial::classes) && !options.classes.empty() ? "--classes"
                                                                                                    : nullptr;
    if (rival) throw Error(fmt::format("give {} or {} {}, not both", rival, option, name_of(dial)));
    return variation;
}

Exit run_varied(const SimulateOptions& options, const Scenario& scenario, const Variation& variation) {
    const Outputs outputs(options);
    const Batch batch = options.batch();
    VariedSimulation findings{scenario, batch.first_seed, variation};
    wire::Json rows = wire::Json::of(wire::JsonKind::array);
    for (const Edit& edit : variation.rows) {
        const Timed result = simulate_with_progress(edited(scenario, {&edit, 1}), batch);
        findings.tallies.push_back(result.tally);
        const wire::Json value = wire::Json::string(edit.value);
        wire::Json& row = rows.items.emplace_back(timed_json(result, batch.first_seed));
        row.set(name_of(edit.dial), value.integer() ? wire::Json::number(*value.integer()) : value);
        row.set("edit", wire::Json::string(describe(edit, scenario)));
        if (result.interrupted) break;
    }
    outputs.summary() << (options.json ? wire::to_pretty_string(rows) + "\n" : summary_text(findings));
    if (outputs.report) outputs.report->write(report_html(findings));
    return Exit::done;
}

struct SimulationVerb : Verb {
    SimulateOptions options;
    std::optional<std::string> vary;
    std::optional<std::string> sweep;

    void declare_options(Usage& usage, const std::string& monsters) {
        usage
            .option("--vary", "WHAT=VALUES", vary,
                    "Print a table over " + monsters + ", or the party's level, size, classes or retainers")
            .option("--sweep", "WHAT=VALUES", sweep, "The same as --vary");
        options.declare(usage);
    }

    Exit simulate(Scenario scenario) const {
        scenario.keep_events = options.events;
        if (vary && sweep) throw Error("--sweep is another name for --vary, so give one of them");
        if (!vary && !sweep) return run_once(options, scenario);
        return run_varied(options, scenario,
                          read_variation(options, scenario, vary ? "--vary" : "--sweep", vary ? *vary : *sweep));
    }
};

struct BattleVerb : SimulationVerb {
    std::vector<std::string> monsters;
    int distance = -1;
    std::optional<std::string> adventure;

    void declare(Usage& usage) override {
        usage
            .list("--monsters", "ID:COUNT", monsters,
                  "Each is a group. The count may be dice, or left out for the book's. Or: 3 x STAT LINE")
            .number("--distance", distance, 0, limits::number, "In feet. Default: rolled")
            .option("--adventure", "FILE", adventure,
                    "Fight at its entrance, and know its monsters. Default: a plain room");
        declare_options(usage, "a group's count or kind (count=1..8, orc=goblin,gnoll)");
    }

    Exit run() override {
        Scenario scenario =
            options.scenario(adopt_stat_lines(monsters, adventure ? load_adventure(*adventure) : nullptr));
        scenario.monsters = parse_monsters(monsters, *scenario.catalog);
        if (distance >= 0) scenario.monsters->distance_feet = distance;
        return simulate(scenario);
    }
};

struct AdventureVerb : SimulationVerb {
    std::string adventure;

    void declare(Usage& usage) override {
        usage.argument("ADVENTURE", adventure, "An adventure document");
        declare_options(usage, "a room's monsters (7=1..4, 7:orc=goblin,gnoll)");
    }

    Exit run() override { return simulate(options.scenario(load_adventure(adventure))); }
};

struct MergeVerb : Verb {
    std::vector<std::string> files;

    void declare(Usage& usage) override { usage.arguments("FILES", files, "What --json printed, for separate seeds"); }

    Exit run() override {
        // Those that do not say what they assumed are added last, so that all the others are held to each other.
        Tally sum;
        Tally unsaid;
        std::vector<std::pair<Seed, Seed>> ranges;
        for (const std::string& file : files) {
            const wire::Json json = read_source(file).json;
            const Tally part = read_tally(json, file);
            try {
                (part.assumptions ? sum : unsaid).merge(part);
            } catch (const ContentValidationError& error) {
                wire::ReadContext{.file = file}.throw_errors(error.faults(), json);
            }
            const std::optional<Seed> first = parse_seed(json["first_seed"].text.view());
            if (!first) continue;
            const auto overlaps = [&](const auto& other) {
                return *first - other.first < other.second || other.first - *first < static_cast<Seed>(part.runs);
            };
            if (any_of(ranges, overlaps))
                throw Error(Faults{{.message = "its seeds overlap those of an earlier file", .file = file}});
            ranges.emplace_back(*first, part.runs);
        }
        sum.merge(unsaid);
        std::cout << wire::to_pretty_string(to_json(sum)) << '\n';
        return Exit::done;
    }
};

struct SimulateVerb : Verb {
    void declare(Usage& usage) override {
        usage.verb("battle", "How does this party fare against these monsters?",
                   {"tenfoot simulate battle --monsters goblin:6",
                    "tenfoot simulate battle --monsters ogre --level 2 --vary count=1..6"},
                   std::make_shared<BattleVerb>());
        usage.verb("adventure", "How often is this adventure won, and where does the party die?",
                   {"tenfoot simulate adventure crypt.json --level 2 --report crypt.html",
                    "tenfoot simulate adventure crypt.json --vary level=1..3 --avoid \"level 2\""},
                   std::make_shared<AdventureVerb>());
        add_simulate_campaign(usage);
        usage.verb("merge", "Add up the results of separate ranges of seeds",
                   {"tenfoot simulate merge first.json second.json"}, std::make_shared<MergeVerb>());
    }
    Exit run() override { return Exit::bad_input; }
};

}  // namespace

void add_simulate(Usage& program) {
    program.verb("simulate", "Have a bot play a battle, an adventure or a campaign many times",
                 {"tenfoot simulate battle --monsters goblin:6", "tenfoot simulate adventure crypt.json"},
                 std::make_shared<SimulateVerb>());
}

}  // namespace tenfoot::cli

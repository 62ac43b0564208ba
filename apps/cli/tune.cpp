#include <fmt/format.h>
#include <unistd.h>

#include <charconv>
#include <iostream>

#include "base/suggest.hpp"
#include "cli/files.hpp"
#include "cli/simulate/options.hpp"
#include "cli/verbs.hpp"
#include "system/system.hpp"
#include "tenfoot/analysis/report.hpp"

namespace tenfoot::cli {
namespace {

/// `0.7` or `70%`.
double parse_share(const std::string& option, std::string_view text) {
    const std::string_view digits = text.substr(0, text.size() - (text.ends_with('%') ? 1 : 0));
    double share = 0;
    const char* const end = std::from_chars(digits.data(), digits.data() + digits.size(), share).ptr;
    if (text.ends_with('%')) share /= 100;
    if (end == digits.data() + digits.size() && share > 0 && share < 1) return share;
    throw Error(option + ": expected a share between 0 and 1, such as 0.7 or 70%, not " + quote(text));
}

wire::Json tuning_json(const Scenario& scenario, const TuningGoal& goal, const Tuning& tuning) {
    wire::Json json = wire::Json::of(wire::JsonKind::object);
    json.set("reached", wire::Json::boolean(tuning.reached));
    json.set("runs_in_all", wire::Json::number(tuning.runs_in_all));
    wire::Json edits = wire::Json::of(wire::JsonKind::array);
    for (const Edit& edit : tuning.edits) edits.items.push_back(wire::Json::string(describe(edit, scenario)));
    json.set("edits", std::move(edits));
    json.set("before", to_json(tuning.before)).set("first_seed", wire::Json::string(to_decimal(goal.first_seed)));
    json.set("confirmed", to_json(tuning.confirmed))
        .set("first_seed", wire::Json::string(to_decimal(tuning.confirmed_from)));
    return json;
}

struct TuneVerb : Verb {
    std::string path;
    std::optional<std::string> win_rate;
    std::optional<std::string> within;
    std::int64_t runs = TuningGoal().runs;
    ScenarioOptions options;
    bool write = false;
    bool json = false;

    void declare(Usage& usage) override {
        usage.argument("ADVENTURE", path, "An adventure document, or a drawing")
            .option("--win-rate", "RATE", win_rate, "How often it should be won, such as 0.7 or 70%")
            .option("--within", "E", within, "How near is near enough. Default: 0.05")
            .number("--runs", runs, 1, 1'000'000'000, "For each trial. Twice as many confirm the result. Default: 1000")
            .flag("--write", write, "Make the edits in the file, if they reach the rate")
            .flag("--json", json, "Print JSON");
        options.declare(usage);
    }

    TuningGoal goal_for(const Scenario& scenario) const {
        TuningGoal goal{.win_rate = parse_share("--win-rate", *win_rate),
                        .first_seed = options.game.seed.choose(),
                        .runs = runs,
                        .threads = options.threads};
        if (within) goal.within = parse_share("--within", *within);
        if (isatty(STDERR_FILENO) == 0) return goal;
        std::cerr << "Searching. This takes some tens of times as long as simulating it.\n";
        goal.progress = [&scenario](std::span<const Edit> edits, const Tally& tally) {
            std::string all;
            for (const Edit& edit : edits) all += (all.empty() ? "" : "; ") + describe(edit, scenario);
            std::cerr << fmt::format("{:.0f}% with {}\n", 100 * tally.rate(Outcome::won), printable(all));
        };
        return goal;
    }

    Exit run() override {
        if (!win_rate) throw Error("--win-rate is needed, such as --win-rate 0.7");
        // A search takes a while, so a file that is changed meanwhile is not written over.
        const std::string text = write ? read_text(path) : "";
        const Scenario scenario = options.scenario(load_adventure(path));
        if (write) require_writable(os::path_of(path));
        const TuningGoal goal = goal_for(scenario);
        const Tuning tuning = tune(scenario, goal);
        std::cout << (json ? wire::to_pretty_string(tuning_json(scenario, goal, tuning)) + "\n"
                           : summary_text(scenario, goal, tuning))
                  << std::flush;
        if (write && (!tuning.reached || tuning.edits.empty())) {
            std::cerr << printable(path) << " is left as it was.\n";
        } else if (write) {
            if (read_text(path) != text)
                throw Error(Faults{{.message = "it has changed since it was read, so it is left alone", .file = path}});
            write_file(os::path_of(path), rewritten(text, path, tuning.edits));
            std::cerr << fmt::format("Made {} edit{} in {}.\n", tuning.edits.size(),
                                     tuning.edits.size() == 1 ? "" : "s", printable(path));
        }
        return tuning.reached ? Exit::done : Exit::no;
    }
};

}  // namespace

void add_tune(Usage& program) {
    program.verb("tune", "Find the smallest edits that bring an adventure to a win rate",
                 {"tenfoot tune crypt.txt --win-rate 0.7", "tenfoot tune crypt.txt --win-rate 40% --level 2 --write"},
                 std::make_shared<TuneVerb>());
}

}  // namespace tenfoot::cli

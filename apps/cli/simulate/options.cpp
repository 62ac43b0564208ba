#include "cli/simulate/options.hpp"

#include <charconv>

#include "base/suggest.hpp"
#include "catalog/lookup.hpp"
#include "cli/outputs.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/party_document.hpp"

namespace tenfoot::cli {
namespace {

constexpr int most_retainers = 100;
constexpr std::int64_t most_runs = 1'000'000'000'000;
constexpr int highest_level = 14;

template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// The list is split at its commas, and so is a name such as `Ape, White`. The longest name that is known wins.
std::vector<std::string> rejoin_names(std::span<const std::string> pieces, const Catalog& catalog) {
    constexpr std::size_t most_pieces = 4;
    std::vector<std::string> words;
    while (!pieces.empty()) {
        std::string joined = words.emplace_back(pieces.front());
        std::size_t taken = 1;
        for (std::size_t i = 1; i < std::min(pieces.size(), most_pieces) && !contains(joined, ':'); ++i) {
            joined += ',' + pieces[i];
            const MonsterTemplate* kind = find_monster(catalog, joined.substr(0, joined.rfind(':')));
            if (!kind || !contains(kind->name.view(), ',')) continue;
            words.back() = joined;
            taken = i + 1;
        }
        pieces = pieces.subspan(taken);
    }
    return words;
}

KeyedMonster parse_line(const std::string& word, const Catalog& catalog) {
    const std::size_t colon = word.rfind(':');
    const MonsterTemplate& kind = monster_called(catalog, word.substr(0, colon));
    KeyedMonster line{kind.id};
    if (colon == std::string::npos) {
        line.count_dice = kind.number_appearing.dungeon.dice;
        if (!line.count_dice) line.count_fixed = std::max(1, kind.number_appearing.dungeon.fixed.value_or(1));
        return line;
    }
    const std::string count = word.substr(colon + 1);
    const std::optional<std::int64_t> fixed = parse_number<std::int64_t>(count);
    if (!fixed) line.count_dice = parse_dice(count);
    const std::int64_t most = fixed ? *fixed : line.count().most();
    if (most < 1 || most > limits::monsters)
        throw Error("--monsters: " + quote(word) + " must come to from 1 to 1,000");
    if (fixed) line.count_fixed = static_cast<int>(most);
    return line;
}

}  // namespace

void ScenarioOptions::declare(Usage& usage) {
    game.declare(usage);
    usage.list("--classes", "A,B", classes, "Without --party: the classes of the party rolled for each run")
        .number("--level", level, 1, highest_level, "Without --party: its level")
        .number("--retainers", retainers, 0, most_retainers,
                "Start with so many fighters of level 1 in the party's pay, as CHA allows")
        .option("--bot", "NAME", bot, "careful (the default), tactician, reckless, stand or random")
        .repeated("--avoid", "NAME", avoid,
                  "Keep the bot off a feature, one of its uses, an area, a level, a door or stairs")
        .option("--dungeon", "ID", dungeon, "The dungeon. Default: the first, or any that a quest needs")
        .number("--threads", threads, 1, 1'024, "It makes no difference to the result. Default: every core");
}

void SimulateOptions::declare(Usage& usage) {
    ScenarioOptions::declare(usage);
    usage.number("--runs", runs, 1, most_runs, "Run i is an ordinary game on the seed plus i. Default: 1000")
        .option("--target-error", "E", target_error, "Go on until the win rate is known to within this, such as 0.01")
        .flag("--json", json, "Print JSON, which `simulate merge` can add up")
        .option("--report", "FILE", report, "Also write one HTML page, with charts, maps and three bots side by side")
        .option("--save-run", "WHICH", save_run,
                "Write one run as a save: a seed, or won, lost, wiped_out, retired or stalled")
        .option("-o,--output", "FILE", output, "Where --save-run writes. Default: run-SEED.json")
        .flag("--events", events, "Make every event, as a live game does; for measuring speed");
    declare_force(usage, force);
}

Scenario ScenarioOptions::scenario(std::shared_ptr<const Adventure> adventure) const {
    Scenario scenario{
        .adventure = adventure ? adventure : plain_room(), .dungeon = dungeon.value_or(""), .avoid = avoid};
    scenario.play_as(bot ? values_of<BotKind>.at(choose_word(*bot, names_of<BotKind>, "bot")) : BotKind::careful);
    scenario.catalog = scenario.adventure->catalog;
    for (const Dungeon& each : scenario.adventure->dungeons) {
        const bool is_named = dungeon && equal_ignoring_case(each.name.view(), *dungeon);
        if (is_named && !find_by_id(scenario.adventure->dungeons, scenario.dungeon)) scenario.dungeon = each.id;
    }
    scenario.retainers = retainers;
    scenario.rules = game.rules_of(*scenario.adventure);
    if (!game.party) {
        scenario.classes = classes_called(*scenario.catalog, classes);
        if (level > 0) scenario.level = level;
        return scenario;
    }
    if (level > 0 || !classes.empty()) throw Error("give --party, or --classes and --level, but not both");
    // Batches of different seeds are added up, so all of them roll the same for what character lines leave out.
    Faults warnings;
    LoadedParty party = open_party(read_source(*game.party), scenario.catalog, 0, warnings);
    print_warnings(warnings);
    scenario.party = std::move(party.members);
    scenario.catalog = std::move(party.catalog);
    return scenario;
}

Batch SimulateOptions::batch() const {
    Batch batch{.first_seed = game.seed.choose(), .threads = threads};
    if (target_error) {
        batch.target_error = parse_number<double>(*target_error);
        if (!batch.target_error || !(*batch.target_error >= 0.00001 && *batch.target_error < 1)) {
            throw Error("--target-error: expected a number from 0.00001 to below 1, not " + quote(*target_error));
        }
        batch.runs = most_runs;
    }
    if (runs > 0) batch.runs = runs;
    return batch;
}

SpawnMonsters parse_monsters(const std::vector<std::string>& pieces, const Catalog& catalog) {
    const std::vector<std::string> words = rejoin_names(pieces, catalog);
    if (words.empty()) throw Error("--monsters is needed, such as --monsters goblin:6");
    const KeyedMonster first = parse_line(words.front(), catalog);
    SpawnMonsters spawn{first.template_id, first.count_dice, first.count_fixed};
    for (std::size_t i = 1; i < words.size(); ++i) spawn.more_groups.push_back(parse_line(words[i], catalog));
    Faults faults;
    spawn.validate(faults);
    if (!faults.empty()) throw Error("--monsters: " + faults.front().message);
    return spawn;
}

}  // namespace tenfoot::cli

#include <fmt/format.h>

#include <chrono>
#include <iostream>

#include "cli/inputs.hpp"
#include "cli/verbs.hpp"
#include "tenfoot/adventure/ready_party.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/sim/simulate.hpp"

namespace tenfoot::cli {
namespace {

/// The best of several tries, which is the one least disturbed by the machine. `work(n)` does something n times.
template <class Work>
double per_second(Work work) {
    const auto seconds_for = [&](std::int64_t times) {
        const auto started = std::chrono::steady_clock::now();
        work(times);
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    };
    std::int64_t times = 16;
    double best = seconds_for(times);
    while (best < 0.1) best = seconds_for(times *= 2);
    for (int again = 0; again < 4; ++again) best = std::min(best, seconds_for(times));
    return static_cast<double>(times) / best;
}

double runs_per_second(const Scenario& scenario, int threads = 1) {
    return per_second([&](std::int64_t runs) { simulate(scenario, {.runs = runs, .threads = threads}); });
}

std::vector<Creature> fighters_in_mail(const Adventure& adventure, int count, const std::string& more = "") {
    const Source line = parse_source("Ada: fighter 1, 13 10 10 10 10 10, hp 6, chainmail, sword" + more, "");
    Faults warnings;
    return std::vector(static_cast<std::size_t>(count),
                       open_party(line, adventure.catalog, 0, warnings).members.front());
}

/// Against half as many goblins again, three quarters of the way across a square room that is lit.
double grid_battles_per_second(int fighters, int room_feet) {
    const std::string cells = std::to_string(room_feet / 10);
    wire::Json level = wire::parse(R"({"number": 1, "entrance": [0, 0], "light": "daylight", "edges": {},
                                      "wandering": {"chance_in_six": 0}, "width": )" +
                                   cells + R"(, "height": )" + cells + "}");
    for (int along = 1; along < room_feet / 10; ++along) {
        for (int across = 0; across < room_feet / 10; ++across) {
            for (const std::string& edge :
                 {fmt::format("{},{}:west", along, across), fmt::format("{},{}:north", across, along)})
                level.find("edges")->set(edge, wire::parse(R"({"kind": "open"})"));
        }
    }
    Faults warnings;
    const auto arena = open_adventure(
        parse_source(R"({"name": "Arena", "town": {"name": "Town"}, "dungeons": [{"id": "d", "levels": [)" +
                         wire::to_string(level) + "]}]}",
                     ""),
        warnings);
    return runs_per_second({.adventure = arena,
                            .party = fighters_in_mail(*arena, fighters),
                            .rules = with_battle({}, BattleStyle::phases),
                            .monsters = SpawnMonsters{.template_id = "goblin",
                                                      .count_fixed = fighters * 3 / 2,
                                                      .distance_feet = room_feet * 3 / 4},
                            .bot = [] { return make_bot(BotKind::stand); }});
}

/// A game in which a bot has been as far as it could go.
double copies_per_second(const std::shared_ptr<const Adventure>& adventure) {
    const Game game = record_run({.adventure = adventure, .level = 5}, 0).session.game();
    std::optional<Game> copy;
    return per_second([&](std::int64_t copies) {
        for (; copies > 0; --copies) copy.emplace(game);
    });
}

/// To and fro by the entrance, by a light that lasts, in a warren where a trigger waits and nothing wanders.
double steps_per_second(int rooms) {
    AdventureSpec quiet = *stocked_warren(rooms, 1);
    quiet.dungeons.front().levels.front().wandering.chance_in_six = 0;
    quiet.triggers.push_back({.id = "bell", .when = pattern::AreaEntered{"warren", 1, "1"}});
    const std::shared_ptr<const Adventure> warren = make_adventure(quiet);
    Game game = new_game(warren, ready_party_for(*warren, 0), 0);
    attach(game, game.party().front().id, {.kind = "light", .marks = {Mark::continual_light}, .feet = 30});
    Session session(std::move(game), Keep::nothing);
    session.execute(EnterDungeon{"warren"});
    return per_second([&](std::int64_t steps) {
        for (; steps > 0; --steps)
            session.execute(MoveParty{steps % 2 == 0 ? Direction::east : Direction::west}, nullptr);
    });
}

/// Mixed and trackless, with a town to set out from.
std::shared_ptr<const Adventure> open_country(int side) {
    Setting wilds{.id = "wilds", .name = "Wilds", .towns = {{"home", {6, 15}, {"Home"}}}};
    wilds.region.legend.entries = {{"C", Terrain::clear}, {"F", Terrain::forest}, {"H", Terrain::hills}};
    for (int row = 0; row < side; ++row) {
        std::string letters;
        for (int column = 0; column < side; ++column) letters += "CCFH"[(column + 2 * row) % 4];
        wilds.region.rows.emplace_back(letters);
    }
    return make_adventure(
        {.name = "March", .town = {"Home"}, .setting = std::move(wilds), .placement = Placement{"home"}});
}

/// The march and then the camp. The referee ends each encounter as it opens.
void travel_for_a_day(Session& session) {
    const auto send = [&](const CommandRef& command) {
        const bool accepted = session.execute(command, nullptr).empty();
        const bool met = session.game().encounter.has_value();
        if (met) session.execute(EndEncounter{EncounterOutcome::departed}, nullptr);
        return std::pair(accepted, met);
    };
    while (send(Travel{HexDirection::northeast}).first) {
    }
    while (send(Rest{RestKind::night}).second) {
    }
}

/// Four fighters in mail set out on a new seed, and march for five days.
double days_per_second(int side) {
    constexpr int days_of_a_journey = 5;
    const std::shared_ptr<const Adventure> wilds = open_country(side);
    const Game start = new_game(wilds, fighters_in_mail(*wilds, 4, ", 7 iron rations, waterskin"), 0);
    Session session(start, Keep::nothing);
    return days_of_a_journey * per_second([&](std::int64_t journeys) {
               for (std::int64_t seed = 0; seed < journeys; ++seed) {
                   session.restart(start, static_cast<Seed>(seed));
                   session.execute(SetOut{}, nullptr);
                   for (int day = 0; day < days_of_a_journey; ++day) travel_for_a_day(session);
               }
           });
}

struct BenchVerb : Verb {
    bool hash_only = false;
    bool json = false;
    int threads = 0;
    std::optional<std::string> adventure;

    void declare(Usage& usage) override {
        usage.flag("--hash", hash_only, "Print only the behaviour hash")
            .flag("--json", json, "Print JSON")
            .number("--threads", threads, 1, 1'024, "For the hash, and the figure for all cores. Default: every core")
            .option("--adventure", "FILE", adventure,
                    "For the copies and the delves. Default: a warren of eight rooms");
    }

    std::vector<std::pair<std::string, double>> measure() const {
        const std::shared_ptr<const Adventure> dungeon = adventure ? load_adventure(*adventure) : stocked_warren(8, 1);
        const std::vector fighters(4, Catalog::standard()->character_class("fighter"));
        Scenario battle{.party = ready_party_for(*plain_room(), 0, fighters),
                        .monsters = SpawnMonsters{.template_id = "goblin", .count_fixed = 6, .distance_feet = 5},
                        .bot = [] { return make_bot(BotKind::stand); }};
        Scenario told = battle;
        told.keep_events = true;
        return {{"battles", runs_per_second(battle)},
                {"battles_with_events", runs_per_second(told)},
                {"battles_on_all_cores", runs_per_second(battle, threads)},
                {"grid_battles_of_10", grid_battles_per_second(4, 40)},
                {"grid_battles_of_200", grid_battles_per_second(80, 160)},
                {"delves", runs_per_second({.adventure = dungeon, .party = ready_party_for(*dungeon, 0, {}, 5)})},
                {"copies", copies_per_second(dungeon)},
                {"steps_among_150_rooms", steps_per_second(150)},
                {"steps_among_1500_rooms", steps_per_second(1'500)},
                {"days_on_a_map_of_21", days_per_second(21)},
                {"days_on_a_map_of_99", days_per_second(widest_map)}};
    }

    Exit run() override {
        if (hash_only && adventure) throw Error("the hash is the same for any --adventure, so give one or the other");
        const std::string hash = fmt::format("{:016x}", behaviour_hash(threads));
        wire::Json figures = wire::Json::of(wire::JsonKind::object);
        figures.set("behaviour_hash", wire::Json::string(hash));
        if (!json) std::cout << (hash_only ? "" : "behaviour hash  ") << hash << '\n' << std::flush;
        for (auto [name, rate] : hash_only ? decltype(measure())() : measure()) {
            figures.set(name + "_per_second", wire::Json::number(std::llround(rate)));
            std::ranges::replace(name, '_', ' ');
            if (!json) std::cout << fmt::format("{:<24}{:>12.0f} a second\n", name, rate);
        }
        if (json) std::cout << wire::to_pretty_string(figures) << '\n';
        return Exit::done;
    }
};

}  // namespace

void add_bench(Usage& program) {
    program.verb("bench", "Print the behaviour hash, and how fast the engine is on this machine", {"tenfoot bench"},
                 std::make_shared<BenchVerb>());
}

}  // namespace tenfoot::cli

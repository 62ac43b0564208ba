#include <nanobind/ndarray.h>

#include <chrono>

#include "objects.hpp"
#include "tenfoot/analysis/report.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/save/save.hpp"
#include "tenfoot/sim/environments.hpp"

namespace tenfoot::python {
namespace {

/// The table as Python holds it, which may be for longer than it is there.
struct LentTable {
    Table* table = nullptr;

    Table& get() const {
        if (!table) throw nb::value_error("a table can be used only while its bot is acting");
        return *table;
    }
};

/// It is called with the GIL released, like the rest of a simulation.
class PythonBot final : public Bot {
public:
    explicit PythonBot(nb::handle driver) : driver_(driver) {}

    bool reads_events() const override { return true; }

    void begin() override {
        const nb::gil_scoped_acquire held;
        driver_.attr("begin")();
    }

    void act(Table& table) override {
        const nb::gil_scoped_acquire held;
        const nb::object lent = nb::cast(LentTable{&table});
        const std::unique_ptr<LentTable, void (*)(LentTable*)> taken_back(
            nb::cast<LentTable*>(lent), [](LentTable* loan) { loan->table = nullptr; });
        driver_.attr("act")(lent);
    }

private:
    nb::handle driver_;
};

struct PythonScenario {
    Scenario scenario;
    nb::object driver;
};

PythonScenario make_scenario(const LoadedAdventure& loaded, PartyDocument* party,
                             const std::vector<std::string>& classes, std::optional<int> level, int retainers,
                             const std::optional<nb::bytes>& rules, const std::optional<nb::bytes>& monsters,
                             std::string_view dungeon, const std::vector<std::string>& avoid, std::string_view bot,
                             const nb::object& driver, const std::optional<Named>& house_rule) {
    if (level && *level < 1) throw ContentValidationError("a level is at least 1");
    Scenario scenario{.adventure = loaded.adventure,
                      .classes = classes_called(*loaded.adventure->catalog, classes),
                      .level = level,
                      .retainers = retainers,
                      .rules = rules_of(rules),
                      .dungeon = dungeon,
                      .bot_name = bot,
                      .avoid = avoid,
                      .house_rule = house_rule_of(house_rule)};
    if (party) {
        const LoadedParty& members = party->with(loaded.adventure->catalog);
        scenario.party = members.members;
        scenario.catalog = members.catalog;
    }
    if (monsters) {
        SpawnMonsters& spawn = scenario.monsters.emplace(*command_of(*monsters).as<SpawnMonsters>());
        const auto resolve_name = [&](Id& typed) {
            typed = monster_called(*loaded.adventure->catalog, typed.view()).id;
        };
        resolve_name(spawn.template_id);
        for (KeyedMonster& line : spawn.more_groups) resolve_name(line.template_id);
    }
    if (!driver.is_none()) {
        scenario.bot = [handle = nb::handle(driver)] { return std::make_unique<PythonBot>(handle); };
    } else if (const auto* kind = first_where(values_of<BotKind>, [&](BotKind one) { return name_of(one) == bot; })) {
        scenario.play_as(*kind);
    } else {
        throw ContentValidationError("the bots are careful, tactician, reckless, stand and random");
    }
    return {std::move(scenario), driver};
}

/// Nine numbers for each run, in the order of `tenfoot.simulation.COLUMNS`.
nb::bytes pack_runs(const std::vector<Run>& runs) {
    std::vector<std::int64_t> numbers;
    numbers.reserve(9 * runs.size());
    for (const Run& run : runs) {
        numbers.insert(numbers.end(), {static_cast<std::int64_t>(run.outcome), run.rounds, run.commands, run.deaths,
                                       run.hit_points_lost, run.spells_spent, run.xp, run.gold, run.turns});
    }
    return nb::bytes(numbers.data(), numbers.size() * sizeof(std::int64_t));
}

std::pair<nb::bytes, nb::bytes> run_batch(const PythonScenario& self, std::string_view seed, std::int64_t runs,
                                          std::optional<double> target_error, int threads, bool rows) {
    std::vector<Run> each_run;
    auto next_look = std::chrono::steady_clock::now();
    const auto heed_signals = [&](std::int64_t, std::int64_t) {
        if (std::chrono::steady_clock::now() < next_look) return true;
        const nb::gil_scoped_acquire held;
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
        next_look = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
        return true;
    };
    // One Python bot cannot play two runs at once, and threads would only queue for a house rule.
    const bool runs_python = !self.driver.is_none() || self.scenario.house_rule;
    const Batch batch{read_seed(seed),           runs,         target_error,
                      runs_python ? 1 : threads, heed_signals, rows ? &each_run : nullptr};
    const Tally tally = [&] {
        const nb::gil_scoped_release released;
        return simulate(self.scenario, batch);
    }();
    return {bytes_of(wire::to_string(to_json(tally))), pack_runs(each_run)};
}

template <class T>
using Array = nb::ndarray<T, nb::c_contig, nb::device::cpu>;
using Arrays = std::tuple<Array<float>, Array<std::int8_t>, Array<float>, Array<bool>, Array<bool>, Array<bool>>;

Observations spans_of(const Arrays& arrays) {
    return std::apply([](const auto&... each) { return Observations{{each.data(), each.size()}...}; }, arrays);
}

/// They keep the GIL, so two threads cannot step the same ones at once.
void bind_environments(nb::module_& module) {
    nb::class_<Environments>(module, "Environments")
        .def("__init__", [](Environments* self, const PythonScenario& played, std::size_t count,
                            int most_steps) { new (self) Environments(played.scenario, count, most_steps); })
        .def("spaces",
             [](const Environments& self) {
                 return std::tuple(self.spaces().features, self.spaces().actions, self.spaces().actors);
             })
        .def("reset", [](Environments& self, std::string_view seed,
                         const Arrays& out) { self.reset(read_seed(seed), spans_of(out)); })
        .def("step", [](Environments& self, const Array<const std::int64_t>& actions,
                        const Arrays& out) { self.step({actions.data(), actions.size()}, spans_of(out)); })
        .def("view", [](const Environments& self, std::size_t index) { return object_of(self.view(index)); })
        .def("rounds", &Environments::rounds);
}

}  // namespace

void bind_simulation(nb::module_& module) {
    bind_environments(module);
    nb::class_<LentTable>(module, "Table")
        .def(
            "view", [](const LentTable& self, nb::handle last) { return object_of(self.get().view(), last); },
            "last"_a.none())
        .def("legal",
             [](const LentTable& self, const std::vector<std::string_view>& types, const nb::tuple& commands,
                const nb::dict& declarations) {
                 const auto list = [&](const CommandSink& sink) {
                     LegalMoves moves = self.get().legal(kinds_named(types));
                     for (const Command& command : moves.commands) sink(command);
                     return std::move(moves.declarations);
                 };
                 return legal_objects(list, commands, declarations);
             })
        .def("sample",
             [](const LentTable& self, std::string_view seed) {
                 return session_object(sample_battle(self.get().view(), read_seed(seed)));
             })
        .def("play",
             [](const LentTable& self, const nb::bytes& json) { return list_of(self.get().play(command_of(json))); })
        .def("news", [](const LentTable& self) { return list_of(self.get().news()); })
        .def("pick",
             [](const LentTable& self, int count) {
                 if (count < 1) throw nb::value_error("there is nothing to pick from");
                 return self.get().dice().pick(static_cast<std::size_t>(count));
             })
        .def("give_up", [](const LentTable& self, std::string_view reason) { self.get().give_up(reason); });

    nb::class_<PythonScenario>(module, "Scenario")
        .def_static("new", make_scenario, "adventure"_a, "party"_a.none(), "classes"_a, "level"_a.none(), "retainers"_a,
                    "rules"_a.none(), "monsters"_a.none(), "dungeon"_a, "avoid"_a, "bot"_a, "driver"_a.none(),
                    "house_rule"_a.none())
        .def("run", run_batch, "seed"_a, "runs"_a, "target_error"_a.none(), "threads"_a, "rows"_a)
        .def("record",
             [](const PythonScenario& self, std::string_view seed) {
                 return bytes_of(write_save(record_run(self.scenario, read_seed(seed)).session));
             })
        .def("report", [](const PythonScenario& self, const nb::bytes& tally, std::string_view seed, bool html) {
            Simulation simulation{self.scenario, read_seed(seed), read_tally(json_of(tally))};
            if (!html) return summary_text(simulation);
            const nb::gil_scoped_release released;
            for (const Rival& rival : rivals_for(simulation))
                simulation.rivals.push_back(simulate(rival.scenario, {simulation.first_seed, rival.runs}));
            return report_html(simulation);
        });

    module.def("plain_room", [] { return LoadedAdventure{plain_room()}; });
    module.def("merge", [](const std::vector<nb::bytes>& tallies) {
        Tally sum;
        for (const nb::bytes& tally : tallies) sum.merge(read_tally(json_of(tally)));
        return bytes_of(wire::to_string(to_json(sum)));
    });
}

}  // namespace tenfoot::python

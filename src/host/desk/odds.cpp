#include "analysis/report/sections.hpp"
#include "catalog/lookup.hpp"
#include "host/desk/questions.hpp"
#include "host/request.hpp"
#include "tenfoot/analysis/tuning.hpp"
#include "tenfoot/host/packs.hpp"
#include "tenfoot/host/setup.hpp"
#include "tenfoot/sim/campaign.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::desk {
namespace {

SpawnMonsters battle_with(std::vector<KeyedMonster> lines, const Catalog& catalog) {
    for (KeyedMonster& line : lines) line.template_id = monster_called(catalog, line.template_id.view()).id;
    const KeyedMonster& first = lines.front();
    return {.template_id = first.template_id,
            .count_dice = first.count_dice,
            .count_fixed = first.count_fixed,
            .more_groups = {lines.begin() + 1, lines.end()},
            .hit_points = first.hit_points};
}

Scenario scenario_of(const Trial& trial, const Asking& asking) {
    if (!asking.subject && trial.monsters.empty()) throw ContentValidationError("give an adventure, or monsters");
    Subject adventure = asking.subject ? asking.subject : plain_room();
    if (trial.content)
        adventure = with_pack(*adventure, open_pack(*trial.content, "content", asking.warnings), asking.warnings);
    Scenario scenario{.adventure = adventure,
                      .catalog = adventure->catalog,
                      .classes = classes_asked_for(*adventure->catalog, trial.classes),
                      .level = trial.level,
                      .retainers = trial.retainers,
                      .rules = trial.rules,
                      .dungeon = trial.dungeon,
                      .avoid = trial.avoid};
    scenario.play_as(trial.bot);
    if (!trial.monsters.empty()) {
        scenario.monsters = battle_with(trial.monsters, *scenario.catalog);
        scenario.monsters->distance_feet = trial.distance_feet;
    }
    if (!trial.party) return scenario;
    if (trial.level || !trial.classes.empty()) throw ContentValidationError("give a party, or classes and a level");
    // Results of different seeds are added up, so all of them roll the same for what character lines leave out.
    LoadedParty party = open_party(parse_source(*trial.party, "party"), scenario.catalog, 0, asking.warnings);
    scenario.party = std::move(party.members);
    scenario.catalog = std::move(party.catalog);
    return scenario;
}

void write_sections(wire::Writer& out, std::span<const report::Section> sections) {
    out.begin_array();
    for (const report::Section& section : sections) {
        out.begin_object().member("title", section.title).member("headings", section.headings);
        out.member("remark", section.remark).key("rows").begin_array();
        for (const report::Row& row : section.rows) {
            out.begin_object().member("cells", row.cells).member("good", row.good);
            if (row.bar >= 0) out.key("percent").integer(std::lround(100 * row.bar));
            out.end_object();
        }
        out.end_array().end_object();
    }
    out.end_array();
}

void write_notes(wire::Writer& out, std::span<const report::Note> notes) {
    out.begin_array();
    for (const report::Note& note : notes)
        out.begin_object().member("heading", note.heading).member("items", note.items).end_object();
    out.end_array();
}

}  // namespace

Scenario read_scenario(const Subject& adventure, std::string_view trial, Faults& warnings) {
    return scenario_of(read_request<Trial>(trial), {adventure, warnings});
}

std::string Simulate::reply(const Asking& asking) const {
    const Batch batch{.first_seed = seed, .runs = runs, .threads = threads};
    return wire::to_string(to_json(simulate(scenario_of(*this, asking), batch)));
}

std::string Vary::reply(const Asking& asking) const {
    const Scenario scenario = scenario_of(*this, asking);
    VariedSimulation varied{scenario, seed, parse_variation(vary, scenario)};
    wire::Writer out;
    out.begin_object().key("rows").begin_array();
    for (const Edit& edit : varied.variation.rows) {
        varied.tallies.push_back(simulate(edited(scenario, {&edit, 1}), {seed, runs, {}, threads}));
        out.begin_object().member("value", edit.value).member("edit", tenfoot::describe(edit, scenario));
        out.key("results").json(to_json(varied.tallies.back())).end_object();
    }
    return out.end_array().member("text", summary_text(varied)).end_object().take();
}

std::string Tune::reply(const Asking& asking) const {
    const Scenario scenario = scenario_of(*this, asking);
    const TuningGoal goal{win_percent / 100.0, within_percent / 100.0, seed, runs, threads};
    const Tuning tuning = tune(scenario, goal);
    wire::Writer out;
    out.begin_object().member("reached", tuning.reached).key("edits").begin_array();
    for (const Edit& edit : tuning.edits) out.string(tenfoot::describe(edit, scenario));
    out.end_array().key("before").json(to_json(tuning.before)).key("confirmed").json(to_json(tuning.confirmed));
    if (text) out.member("rewritten", rewritten(*text, "adventure", tuning.edits));
    return out.member("text", summary_text(scenario, goal, tuning)).end_object().take();
}

std::string Careers::reply(const Asking& asking) const {
    if (!asking.adventure().campaign) throw ContentValidationError("that adventure is not in a campaign");
    Scenario scenario = scenario_of(*this, asking);
    if (wire::write(rules) == wire::write(Ruleset{})) scenario.rules = usual_rules(asking.adventure());
    return wire::write(simulate_campaign(scenario, {seed, runs, {}, threads}));
}

std::string Report::reply(const Asking& asking) const {
    Simulation simulation{scenario_of(*this, asking), seed};
    for (const wire::Json& tally : tallies) simulation.tally.merge(read_tally(tally));
    const report::Contents contents = report::contents_of(simulation);
    wire::Writer out;
    out.begin_object().key("tally").json(to_json(simulation.tally));
    write_sections(out.key("results"), contents.results);
    write_sections(out.key("details"), contents.details);
    write_notes(out.key("advice"), contents.advice);
    write_notes(out.key("assumed"), contents.assumed);
    out.key("maps").begin_array();
    for (const Level* level : simulation.scenario.adventure->levels)
        out.string(report::deaths_svg(*level, simulation.tally, false));
    return out.end_array().end_object().take();
}

}  // namespace tenfoot::desk

#include "analysis/report/sections.hpp"

#include <fmt/format.h>

#include "analysis/tuning/edits.hpp"
#include "sim/places.hpp"
#include "tenfoot/catalog/catalog.hpp"

namespace tenfoot::report {
namespace {

const Adventure& adventure_of(const Scenario& scenario) {
    return *(scenario.adventure ? scenario.adventure : plain_room());
}

std::string title_of(const Scenario& scenario) {
    const Adventure& adventure = adventure_of(scenario);
    if (!scenario.monsters) {
        const Dungeon* dungeon = find_by_id(adventure.dungeons, scenario.dungeon);
        return adventure.name.str() +
               (dungeon ? ": " + (dungeon->name.empty() ? dungeon->id : dungeon->name).str() : "");
    }
    const auto in_words = [&](const KeyedMonster& line) {
        return tuning::count_in_words(line.count()) + " × " + adventure.catalog->monster(line.template_id)->name.str();
    };
    std::string title = "Battle with " + in_words(scenario.monsters->first_group());
    for (const KeyedMonster& line : scenario.monsters->more_groups) title += ", " + in_words(line);
    return title;
}

std::string setting_of(const Assumptions& assumed, Seed first_seed) {
    return fmt::format("Played by the {} bot, from seed {}.", assumed.bot.view(), to_decimal(first_seed));
}

std::vector<Note> notes_of(const Assumptions& assumed) {
    std::vector<Note> notes{{"Bot", {assumed.bot.str()}}, {"Party", {assumed.party.str()}}};
    const auto add = [&](const char* heading, const std::vector<Text>& items, const char* otherwise) {
        Note note{heading};
        for (const Text& item : items) note.items.push_back(item.str());
        if (items.empty() && otherwise) note.items.emplace_back(otherwise);
        if (!note.items.empty()) notes.push_back(std::move(note));
    };
    add("Rules", assumed.rules, "the defaults");
    add("Avoided", assumed.avoided, nullptr);
    add("Riddles taken as solved", assumed.riddles_solved, nullptr);
    add("Not run, for want of a referee", assumed.not_run, nullptr);
    return notes;
}

/// An outcome that came about in several ways has their rows under its own.
Section outcomes(const Tally& tally, bool battle) {
    Section section{fmt::format("Outcomes of {} run{}", tally.runs, tally.runs == 1 ? "" : "s"),
                    {"", "rate", "95% interval", "a seed"}};
    const auto add = [&](std::string name, Outcome outcome, std::int64_t runs, const std::optional<Seed>& seed) {
        const Interval interval = wilson_interval(runs, tally.runs);
        section.rows.push_back(
            {{std::move(name), percent(tally.mean(runs)), range(interval), seed ? to_decimal(*seed) : ""},
             tally.mean(runs),
             interval,
             outcome == Outcome::won});
    };
    for (const Outcome outcome :
         {Outcome::won, Outcome::lost, Outcome::wiped_out, Outcome::retired, Outcome::stalled}) {
        std::vector<EndingCount> ways = tally.endings();
        std::erase_if(ways, [&](const EndingCount& way) { return way.outcome != outcome; });
        if (ways.empty() && (outcome == Outcome::stalled || outcome == Outcome::lost)) continue;
        add(ways.size() == 1 ? ending_name(ways.front(), battle) : outcome_name(outcome, battle), outcome,
            tally.count(outcome), tally.examples[outcome]);
        if (ways.size() == 1) continue;
        for (const EndingCount& way : ways) add("- " + way.name.str(), outcome, way.runs, {});
    }
    return section;
}

Section averages(const Tally& tally, bool battle) {
    Section section{"In an average run"};
    const auto add = [&](const char* name, std::int64_t total) {
        section.rows.push_back({{name, average(tally, total)}});
    };
    add("deaths", tally.deaths);
    add("rounds of battle", tally.rounds);
    add("hit points lost", tally.hit_points_lost);
    add("spells spent", tally.spells_spent);
    if (battle) return section;
    add("XP, all members together", tally.xp);
    add("gold brought home", tally.gold);
    add("turns in the dungeon", tally.turns);
    return section;
}

Section death_tolls(const Tally& tally) {
    Section section{"Runs by number of deaths"};
    for (std::size_t deaths = 0; deaths < tally.runs_by_deaths.size(); ++deaths) {
        const double share = tally.mean(tally.runs_by_deaths[deaths]);
        section.rows.push_back({{std::to_string(deaths), percent(share)}, share});
    }
    return section;
}

template <class Name>
Section shares(std::string title, const Counts& counts, std::int64_t whole, Name name) {
    Section section{std::move(title)};
    for (const Counts::Entry& entry : counts.ranked()) {
        const double share = static_cast<double>(entry.value) / static_cast<double>(whole);
        section.rows.push_back({{name(entry.key), percent(share)}, share});
    }
    return section;
}

std::string as_it_is(const Text& name) { return name.str(); }

Section missed(const Adventure& adventure, const Tally& tally) {
    Section section{"Never or seldom found", {"", "in runs"}};
    for (const Find& find : seldom_found(adventure, tally))
        section.rows.push_back({{find.name, find.runs == 0 ? "never" : percent(tally.mean(find.runs))}});
    return section;
}

Contents without_empty_sections(Contents contents) {
    for (std::vector<Section>* sections : {&contents.results, &contents.details})
        std::erase_if(*sections, [](const Section& section) { return section.rows.empty(); });
    return contents;
}

}  // namespace

Contents contents_of(const Simulation& simulation) {
    const auto& [scenario, first_seed, tally, rivals] = simulation;
    const bool battle = scenario.monsters.has_value();
    const Assumptions assumed = tally.assumptions ? *tally.assumptions : assumptions_of(scenario);
    Contents contents{.title = title_of(scenario),
                      .setting = setting_of(assumed, first_seed),
                      .results = {outcomes(tally, battle)},
                      .details = {averages(tally, battle), death_tolls(tally)},
                      .assumed = notes_of(assumed)};
    if (!rivals.empty()) {
        const std::vector<Labelled> bots = by_skill(simulation, assumed.bot);
        contents.results.push_back(comparison("How much skill matters", "bot", bots, battle));
        contents.results.back().remark = "Each starts from the same seed. A bot with fewer runs has a wider interval.";
        contents.results.push_back(endings_compared(bots));
    }
    std::vector<Section>& details = contents.details;
    if (!battle || tally.deaths_by_cause.entries.size() > 1)
        details.push_back(shares("Deaths by cause", tally.deaths_by_cause, tally.deaths, as_it_is));
    if (!battle) {
        const Adventure& adventure = adventure_of(scenario);
        const auto room = [&](const Text& ref) { return room_title(adventure, ref); };
        contents.advice = advice_on(simulation);
        details.push_back(shares("Deaths by room", tally.deaths_by_room, tally.deaths, room));
        const auto hex = [&](const Text& digits) { return hex_title(adventure, digits); };
        details.push_back(shares("Deaths on the road, by hex", tally.deaths_by_hex, tally.deaths, hex));
        details.push_back(missed(adventure, tally));
        details.push_back(shares("Why the party retired", tally.retired_because, tally.retired, as_it_is));
    }
    details.push_back(shares("Why runs stalled", tally.stalled_because, tally.stalls, as_it_is));
    return without_empty_sections(std::move(contents));
}

Contents contents_of(const VariedSimulation& varied) {
    const auto& [scenario, first_seed, variation, tallies] = varied;
    Assumptions assumed = assumptions_of(scenario);
    const Dial dial = variation.rows.at(0).dial;
    if (dial > Dial::wandering)
        assumed.party = fmt::format("{}; but for the {} of each row", assumed.party.view(), name_of(dial));
    std::vector<Labelled> rows;
    Counts stalled_because;
    std::int64_t stalls = 0;
    for (const Tally& tally : tallies) {
        rows.emplace_back(variation.rows.at(rows.size()).value.str(), &tally);
        stalls += tally.stalls;
        for (const Counts::Entry& entry : tally.stalled_because.entries) stalled_because.add(entry.key, entry.value);
        for (const Text& ruling : tally.assumptions ? tally.assumptions->not_run : std::vector<Text>()) {
            if (!contains(assumed.not_run, ruling)) assumed.not_run.push_back(ruling);
        }
    }
    Section table = comparison(variation.title, std::string(name_of(dial)), rows, scenario.monsters.has_value());
    table.remark = "Each row is played on the same seeds.";
    return without_empty_sections(
        {.title = title_of(scenario),
         .setting = setting_of(assumed, first_seed),
         .results = {table, endings_compared(rows)},
         .details = {shares(fmt::format("Why {} runs stalled", stalls), stalled_because, stalls, as_it_is)},
         .assumed = notes_of(assumed)});
}

Contents contents_of(const Scenario& scenario, const TuningGoal& goal, const Tuning& tuning) {
    const Assumptions assumed = assumptions_of(scenario);
    const std::string aim = fmt::format("{:g}%", 100 * goal.win_rate);
    Section edits{tuning.reached ? "To be won " + aim + " of the time" : "The nearest that was found"};
    for (const Edit& edit : tuning.edits) edits.rows.push_back({{describe(edit, scenario)}});
    if (tuning.edits.empty())
        edits.rows.push_back({{tuning.reached ? "it needs no edit" : "no edit was seen to help"}});
    Section rates =
        comparison("How it plays", "", {{"as written", &tuning.before}, {"on fresh seeds", &tuning.confirmed}}, false);
    if (!tuning.edits.empty()) rates.rows.back().cells.front() = "edited, on fresh seeds";
    Contents contents{.title = title_of(scenario),
                      .setting = setting_of(assumed, goal.first_seed),
                      .results = {edits, rates},
                      .assumed = notes_of(assumed)};
    if (tuning.reached) return contents;
    const bool too_hard = tuning.confirmed.rate(Outcome::won) < goal.win_rate;
    contents.advice = advice_on({scenario, tuning.confirmed_from, tuning.confirmed});
    contents.advice.resize(too_hard ? 1 : 0);
    if (const Tally& last = tuning.confirmed; too_hard && last.retired > 0)
        contents.details.push_back(shares("Why the party retired", last.retired_because, last.retired, as_it_is));
    contents.advice.push_back({"What else would do",
                               {too_hard ? "a stronger party, weaker kinds of monster, or fewer traps"
                                         : "a weaker party, stronger kinds of monster, or more rooms"}});
    contents.results.back().remark =
        fmt::format("It could NOT be brought within {:g} points of {}, by the numbers and hit points of its monsters.",
                    100 * goal.within, aim);
    return contents;
}

}  // namespace tenfoot::report

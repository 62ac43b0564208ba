#include "analysis/report/sections.hpp"

#include <fmt/format.h>

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/catalog/catalog.hpp"

namespace tenfoot::report {
namespace {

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

const Adventure& adventure_of(const Scenario& scenario) {
    return *(scenario.adventure ? scenario.adventure : plain_room());
}

std::string title_of(const Scenario& scenario, bool with_count) {
    const Adventure& adventure = adventure_of(scenario);
    if (!scenario.monsters) {
        const Dungeon* dungeon = find_by_id(adventure.dungeons, scenario.dungeon);
        return adventure.name.str() +
               (dungeon ? ": " + (dungeon->name.empty() ? dungeon->id : dungeon->name).str() : "");
    }
    const auto describe = [&](const KeyedMonster& line, bool counted) {
        const std::string count = line.count_dice ? to_string(*line.count_dice) : std::to_string(line.count().modifier);
        return (counted ? count + " × " : "") + adventure.catalog->monster(line.template_id)->name.str();
    };
    std::string title = "Battle with " + describe(scenario.monsters->first_group(), with_count);
    for (const KeyedMonster& line : scenario.monsters->more_groups) title += ", " + describe(line, true);
    return title;
}

std::string setting_of(const Scenario& scenario, const Text& bot, Seed first_seed, bool with_level) {
    std::string party =
        scenario.party.empty() ? "A party rolled for each run" : fmt::format("A party of {}", scenario.party.size());
    if (scenario.party.empty() && scenario.level && with_level) party += fmt::format(" at level {}", *scenario.level);
    return fmt::format("{}, played by the {} bot, from seed {}.", party, bot.view(), to_decimal(first_seed));
}

Section outcomes(const Tally& tally, bool battle) {
    Section section{fmt::format("Outcomes of {} run{}", tally.runs, tally.runs == 1 ? "" : "s"),
                    {"", "rate", "95% interval", "a seed"}};
    const EnumArray<Outcome, const char*> names{{"won", "wiped out", battle ? "fled" : "retired", "stalled"}};
    for (const Outcome outcome : values_of<Outcome>) {
        const std::optional<Seed>& seed = tally.examples[outcome];
        if (outcome == Outcome::stalled && !seed) continue;
        section.rows.push_back({{names[outcome], percent(tally.rate(outcome)), range(tally.interval(outcome)),
                                 seed ? to_decimal(*seed) : ""},
                                tally.rate(outcome)});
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

/// Names for the references in a tally.
struct Gazetteer {
    const Adventure& adventure;
    bool many_dungeons;

    std::string prefix(const Level& level) const {
        return (many_dungeons ? level.dungeon->id.str() + ", " : "") +
               (level.dungeon->levels.size() > 1 ? fmt::format("level {}, ", level.number) : "");
    }

    std::string operator()(const Text& ref) const {
        const auto is_it = [&](const auto* thing) { return thing->ref == ref; };
        if (const auto* area = first_where(adventure.areas, is_it)) {
            return prefix(*(*area)->level) + (*area)->id.str() +
                   ((*area)->name.empty() ? "" : " " + (*area)->name.str());
        }
        for (const Level* level : adventure.levels) {
            if (ref.view() == fmt::format("{}:{}", level->dungeon->id.view(), level->number))
                return prefix(*level) + "corridors";
        }
        return ref.str();
    }
};

/// What at least half of all runs missed, the least found first.
Section missed(const Tally& tally, const Gazetteer& names) {
    Section section{"Never or seldom found", {"", "in runs"}};
    std::vector<std::pair<std::int64_t, std::string>> things;
    const auto add = [&](const Counts& counts, auto describe) {
        for (const Counts::Entry& entry : counts.entries) {
            if (2 * entry.value < tally.runs) things.emplace_back(entry.value, describe(entry.key));
        }
    };
    const auto find = [](const auto& all, const Text& ref) {
        const auto* found = first_where(all, [&](const auto* one) { return one->ref == ref; });
        return found ? *found : nullptr;
    };
    add(tally.areas_entered, [&](const Text& ref) { return "area " + names(ref); });
    add(tally.caches_taken, [&](const Text& ref) {
        const Feature* cache = find(names.adventure.features, ref);
        return "cache " + (cache ? names.prefix(*cache->level) + cache->id.str() : ref.str());
    });
    add(tally.secret_doors_found, [&](const Text& ref) {
        const Door* door = find(names.adventure.doors, ref);
        return "secret door " + (door ? names.prefix(*door->level) + edge_key(door->cell, door->side) : ref.str());
    });
    std::ranges::sort(things);
    for (auto& [runs, name] : things)
        section.rows.push_back({{std::move(name), runs == 0 ? "never" : percent(tally.mean(runs))}});
    return section;
}

}  // namespace

Contents contents_of(const Simulation& simulation) {
    const auto& [scenario, bot, first_seed, tally] = simulation;
    const bool battle = scenario.monsters.has_value();
    const auto plain = [](const Text& name) { return name.str(); };
    Contents contents{title_of(scenario, true),
                      setting_of(scenario, bot, first_seed, true),
                      {outcomes(tally, battle), averages(tally, battle), death_tolls(tally)}};
    std::vector<Section>& sections = contents.sections;
    if (!battle) {
        const Adventure& adventure = adventure_of(scenario);
        const bool concluded = any_of(adventure.quests, [](const Quest& quest) { return quest.concludes_adventure; });
        const Gazetteer names{adventure, concluded && scenario.dungeon.empty() && adventure.dungeons.size() > 1};
        sections.push_back(shares("Deaths by room", tally.deaths_by_room, tally.deaths, names));
        sections.push_back(missed(tally, names));
        sections.push_back(shares("Why the party retired", tally.retired_because, tally.retired, plain));
    }
    if (!battle || tally.deaths_by_cause.entries.size() > 1) {
        sections.insert(sections.begin() + 3, shares("Deaths by cause", tally.deaths_by_cause, tally.deaths, plain));
    }
    sections.push_back(shares("Why runs stalled", tally.stalled_because, tally.stalls, plain));
    std::erase_if(sections, [](const Section& section) { return section.rows.empty(); });
    return contents;
}

Contents contents_of(const SweptSimulation& sweep) {
    const bool battle = sweep.scenario.monsters.has_value();
    Section table{sweep.by_level ? "By the party's level" : "By the number of monsters",
                  {sweep.by_level ? "level" : "count", "runs", "won", "95% interval", "wiped out",
                   battle ? "fled" : "retired", "deaths", "rounds", "hp lost", "spells"}};
    for (const auto& [value, tally] : sweep.rows) {
        table.rows.push_back(
            {{std::to_string(value), std::to_string(tally.runs), percent(tally.rate(Outcome::won)),
              range(tally.interval(Outcome::won)), percent(tally.rate(Outcome::wiped_out)),
              percent(tally.rate(Outcome::retired)), average(tally, tally.deaths), average(tally, tally.rounds),
              average(tally, tally.hit_points_lost), average(tally, tally.spells_spent)},
             tally.rate(Outcome::won)});
    }
    Contents contents{title_of(sweep.scenario, sweep.by_level),
                      setting_of(sweep.scenario, sweep.bot, sweep.first_seed, !sweep.by_level),
                      {table}};
    Tally all;
    for (const auto& row : sweep.rows) all.merge(row.second);
    if (all.stalls > 0) {
        contents.sections.push_back(shares(fmt::format("Why {} runs stalled", all.stalls), all.stalled_because,
                                           all.stalls, [](const Text& name) { return name.str(); }));
    }
    return contents;
}

}  // namespace tenfoot::report

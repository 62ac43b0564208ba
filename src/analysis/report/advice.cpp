#include <fmt/format.h>

#include "adventure/mentions.hpp"
#include "analysis/report/sections.hpp"
#include "analysis/tuning/edits.hpp"
#include "sim/places.hpp"
#include "sim/runner.hpp"
#include "tenfoot/catalog/catalog.hpp"

/// What an author should look at first.
namespace tenfoot::report {
namespace {

double share(std::int64_t part, std::int64_t whole) { return static_cast<double>(part) / static_cast<double>(whole); }

std::string deciding_room(const Adventure& adventure, const Tally& tally) {
    const std::int64_t defeats = tally.runs - tally.wins;
    if (defeats == 0) return "none, since every run was won";
    const std::vector<Counts::Entry> rooms = tally.defeats_by_room.ranked();
    std::int64_t bloodless = defeats;
    for (const Counts::Entry& room : rooms) bloodless -= room.value;
    if (rooms.empty() || bloodless > rooms.front().value + defeats / 4) {
        return fmt::format("none, since nobody died in {} of the runs that were not won; see how they ended",
                           percent(share(bloodless, defeats)));
    }
    const Counts::Entry& worst = rooms.front();
    return fmt::format("{}{}, where {} of the runs that were not won lost the most lives",
                       4 * worst.value < defeats ? "no one room, but above all " : "", room_title(adventure, worst.key),
                       percent(share(worst.value, defeats)));
}

bool is_final(Affliction affliction) {
    return affliction == Affliction::petrification || affliction == Affliction::poison ||
           affliction == Affliction::choking;
}

/// What it has that ends a character who fails one save; or nothing.
std::string_view deadly_power(const MonsterTemplate& kind) {
    if (kind.mechanics.gaze) return "gaze";
    if (const auto& breath = kind.mechanics.breath;
        breath && (breath->death || (breath->affliction && is_final(*breath->affliction))))
        return "breath";
    for (const AttackRoutine& routine : kind.attacks) {
        for (const MonsterAttack& attack : routine.attacks) {
            if (mechanic_of<mechanic::Poison>(attack)) return "poison";
            for (const mechanic::OnHit& effect : attack.on_hit) {
                const auto* rider = std::get_if<mechanic::Rider>(&effect);
                if (rider && is_final(rider->affliction)) return attack.name.view();
            }
        }
    }
    return {};
}

/// Gathers the places where one roll of a die is the end of a character, however many hit points they have.
class Perils {
public:
    Perils(const Stage& stage, const Tally& tally) : stage_(stage), tally_(tally) {
        const Adventure& adventure = *stage.adventure;
        for (const Area* area : stage.areas) {
            if (area->trap) add(area->ref, area->trap->effect, "its trap");
            if (area->encounter) add(area->ref, area->encounter->monsters);
        }
        for (const Feature* feature : adventure.features) {
            if (!feature->trap || !stage.tries(*feature->level)) continue;
            const Area* area = area_holding(*feature);
            add(area ? area->ref : corridors_ref(*feature->level), feature->trap->effect,
                "the trap on " + feature->id.str());
        }
        for (const Level* level : adventure.levels) {
            if (!stage.tries(*level)) continue;
            for (const MonsterTemplate* kind : wanderers_of(*level, *stage.catalog)) add(corridors_ref(*level), *kind);
        }
        for_each_consequence(adventure, [&](const Consequence& consequence, const Pattern* cue, const Where&) {
            if (const auto* hazard = std::get_if<ThenApplyHazard>(&consequence))
                add(room_of(cue), hazard->effect, "a hazard");
            if (const auto* spawn = std::get_if<ThenSpawnMonsters>(&consequence)) {
                add(room_of(cue), {spawn->first_group()});
                add(room_of(cue), spawn->more_groups);
            }
        });
    }

    /// The deadliest place first.
    std::vector<std::string> in_words() {
        const auto deaths = [&](const auto& place) { return tally_.deaths_by_room.of(place.key); };
        std::ranges::sort(places_.entries, {},
                          [&](const auto& place) { return std::pair(-deaths(place), place.key.view()); });
        std::vector<std::string> lines;
        for (const auto& place : places_.entries) {
            lines.push_back(room_title(*stage_.adventure, place.key) + ": " + place.value);
            if (deaths(place) > 0)
                lines.back() +=
                    fmt::format(" ({} of all deaths are there)", percent(share(deaths(place), tally_.deaths)));
        }
        return lines;
    }

private:
    Text room_of(const Pattern* cue) const {
        const Adventure& adventure = *stage_.adventure;
        const Site* site = nullptr;
        if (const auto* entered = std::get_if<pattern::AreaEntered>(cue))
            site = adventure.find_site(entered->dungeon_id, entered->level_number, entered->area_id);
        if (const auto* used = std::get_if<pattern::FeatureUsed>(cue); used && used->dungeon_id) {
            const Level* level = adventure.find_level(*used->dungeon_id, used->level_number.value_or(1));
            const Feature* feature = level ? level->feature(used->feature_id) : nullptr;
            site = feature ? area_holding(*feature) : nullptr;
        }
        return site ? site->ref : "in the story";
    }

    void add(const Text& room, const std::string& peril) {
        std::string& words = places_[room];
        if (words.find(peril) == std::string::npos) words += (words.empty() ? "" : ", ") + peril;
    }
    void add(const Text& room, const TrapEffect& effect, const std::string& name) {
        if (effect.kills || effect.condition == Condition::dead || effect.condition == Condition::petrified)
            add(room, effect.save ? name : name + ", with no save");
    }
    void add(const Text& room, const MonsterTemplate& kind) {
        if (const std::string_view power = deadly_power(kind); !power.empty())
            add(room, fmt::format("{} {}", tuning::kind_in_words(kind, false), power));
    }
    void add(const Text& room, const std::vector<KeyedMonster>& lines) {
        for (const KeyedMonster& line : lines) add(room, *stage_.catalog->monster(line.template_id));
    }

    const Stage& stage_;
    const Tally& tally_;
    wire::Dictionary<std::string> places_;
};

}  // namespace

std::vector<Find> seldom_found(const Adventure& adventure, const Tally& tally) {
    std::vector<Find> finds;
    const auto add = [&](const Counts& counts, const auto& things, auto name) {
        for (const auto* thing : things) {
            const std::int64_t* runs = counts.find(thing->ref);
            if (runs && 2 * *runs < tally.runs) finds.push_back({*runs, name(*thing)});
        }
    };
    const auto in = [&](const Area* area, const Level& level) {
        return " in " + (area ? area_title(adventure, *area) : room_title(adventure, corridors_ref(level)));
    };
    add(tally.areas_entered, adventure.areas, [&](const Area& area) { return full_area_title(adventure, area); });
    add(tally.caches_taken, adventure.features,
        [&](const Feature& cache) { return "cache " + cache.id.str() + in(area_holding(cache), *cache.level); });
    add(tally.secret_doors_found, adventure.doors, [&](const Door& door) {
        const Area* area = door.level->at(door.cell).area;
        return "secret door " + edge_key(door.cell, door.side) +
               in(area ? area : door.level->at(door.cell.toward(door.side)).area, *door.level);
    });
    std::ranges::sort(finds, {}, [](const Find& find) { return std::tie(find.runs, find.name); });
    return finds;
}

std::vector<Note> advice_on(const Simulation& simulation) {
    const Stage stage(simulation.scenario);
    const Tally& tally = simulation.tally;
    std::vector<std::string> never;
    for (const Find& find : seldom_found(*stage.adventure, tally)) {
        if (find.runs == 0) never.push_back(find.name);
    }
    if (never.empty()) never.emplace_back("nothing, since some run came upon each area, cache and secret door");
    std::vector<std::string> perils = Perils(stage, tally).in_words();
    if (perils.empty()) perils.emplace_back("nowhere");
    return {{"The room that decides it", {deciding_room(*stage.adventure, tally)}},
            {"Never found", std::move(never)},
            {"Where a single save kills", std::move(perils)}};
}

}  // namespace tenfoot::report

#include "analysis/solver/chance.hpp"

#include "analysis/solver/company.hpp"

#include "adventure/mentions.hpp"
#include "tenfoot/core/stocking.hpp"

namespace tenfoot::solver {
namespace {

const EncounterTable& table_of(const Adventure& adventure, const Level& level) {
    return level.wandering.table ? *level.wandering.table : adventure.catalog->encounter_table(level.number);
}

struct SummoningDice final : DiceScript {
    explicit SummoningDice(Summons wanted) : row(faces_for(wanted.dice, wanted.row)), later(wanted.face) {}
    std::optional<int> face(int sides) override {
        if (row.empty()) return std::min(later, sides);
        const int next = row.back();
        row.pop_back();
        return next;
    }

    std::vector<int> row;
    int later;
};

std::span<const Id> monsters_in(const EncounterTableRow& row) {
    const auto* entry = std::get_if<MonsterEncounterEntry>(&row.entry);
    return entry ? std::span(entry->monster_ids) : std::span<const Id>();
}

bool comes_unbidden(const Level* level) { return level->wandering.enabled && level->wandering.chance_in_six > 0; }

bool has_wanderers(const Adventure& adventure) { return any_of(adventure.levels, comes_unbidden); }

bool brings(const EncounterTableRow& row, const Id& monster) {
    return monster.empty() ? !monsters_in(row).empty() : contains(monsters_in(row), monster);
}

/// Chiefs, guards and pets come by the dice.
bool has_retinues(const Adventure& adventure) {
    bool found = any_of(adventure.areas, [](const Area* area) { return area->encounter && area->encounter->retinue; });
    for_each_consequence(adventure, [&](const Consequence& consequence, const Pattern*, const Where&) {
        const auto* spawn = std::get_if<ThenSpawnMonsters>(&consequence);
        found = found || (spawn && spawn->retinue);
    });
    return found;
}

bool is_placed(const Adventure& adventure, const Id& monster) {
    return any_of(adventure.areas, [&](const Area* area) {
        return area->encounter &&
               any_of(area->encounter->monsters, [&](const KeyedMonster& line) { return line.template_id == monster; });
    });
}

std::optional<std::string> source_of_effect(const Plot& plot, const Text& kind) {
    const Adventure& adventure = plot.adventure;
    if (kind == "light") return std::nullopt;
    if (kind == "fatigue" || kind == "exhausted" || kind == "deprivation") return "hardship";
    bool is_laid = false;
    for_each_trap_effect(adventure, [&](const TrapEffect& effect, const Where&) {
        is_laid = is_laid || contains(plot.marks_of(effect), plot.find(Topic::effect, kind));
    });
    if (is_laid) return std::nullopt;
    if (has_rolled_treasure(plot) ||
        any_of(adventure.features, [](const Feature* each) { return !each->magic_kinds().empty(); })) {
        return "a magic item";
    }
    if (any_of(adventure.areas, [](const Area* area) { return area->encounter.has_value(); }))
        return "a monster's attack";
    return std::nullopt;
}

}  // namespace

bool has_rolled_treasure(const Plot& plot) {
    const auto hoards = [&](const KeyedMonster& line) {
        const TreasureRef& treasure = plot.adventure.catalog->monster(line.template_id)->treasure;
        // Types P to T are coins alone.
        const auto may_be_magic = [](const Text& letter) { return letter.view() < "P" || letter.view() > "T"; };
        return any_of(treasure.letters, may_be_magic) || any_of(treasure.parenthetical, may_be_magic);
    };
    const auto is_stocked = [&](const Area* area) {
        return area->treasure || (area->encounter && any_of(area->encounter->monsters, hoards));
    };
    const auto spawns_adventurers = [](const Hook& hook) {
        return any_of(hook.consequences,
                      [](const Consequence& each) { return std::holds_alternative<ThenSpawnNpcParty>(each); });
    };
    return has_wanderers(plot.adventure) || any_of(plot.adventure.areas, is_stocked) ||
           any_of(plot.hooks, spawns_adventurers);
}

std::vector<int> faces_for(const DiceExpr& dice, std::int64_t total) {
    std::int64_t spare = (total - dice.least()) / dice.multiplier;
    std::vector<int> faces;
    for (int i = 0; i < dice.count; ++i) {
        const std::int64_t more = std::clamp<std::int64_t>(spare, 0, dice.sides - 1);
        faces.push_back(1 + static_cast<int>(more));
        spare -= more;
    }
    return faces;
}

std::vector<Summons> summons_for(const Adventure& adventure, const Level& level, const Id& monster) {
    std::vector<Summons> found;
    if (!comes_unbidden(&level)) return found;
    const EncounterTable& table = table_of(adventure, level);
    for (const EncounterTableRow& row : table.rows) {
        for (int face = 1; brings(row, monster) && face <= std::ssize(monsters_in(row)); ++face) {
            const Summons summons{table.dice, row.roll, face, row.requires_.has_value()};
            SummoningDice script(summons);
            Dice dice(script);
            if (!monster.empty() && roll_encounter(table, *adventure.catalog, dice).monsters.front()->id != monster)
                continue;
            found.push_back(summons);
            if (!row.requires_) return found;
            break;
        }
    }
    return found;
}

bool may_wander(const Adventure& adventure, const Level& level, const Id& monster) {
    const auto is_noisy = [](const auto& edge) { return edge.value.door && edge.value.door->stuck; };
    return any_of(table_of(adventure, level).rows,
                  [&](const EncounterTableRow& row) { return brings(row, monster); }) &&
           level.wandering.enabled && (level.wandering.chance_in_six > 0 || any_of(level.edges.entries, is_noisy));
}

std::optional<std::string> untried_source(const Plot& plot, const Term& term) {
    const Adventure& adventure = plot.adventure;
    if (term.topic == Topic::effect) return source_of_effect(plot, term.id);
    if (term.topic == Topic::member || term.topic == Topic::company) return untried_company(plot, term);
    if (term.topic == Topic::defeated || term.topic == Topic::meeting) {
        if (term.id.view().starts_with("npc:")) return "the dice for a party of adventurers";
        if (!term.id.empty() && has_retinues(adventure) && !is_placed(adventure, term.id))
            return "the dice for a retinue";
        const auto is_untried = [&](const Level* level) {
            return may_wander(plot.adventure, *level, term.id) && summons_for(adventure, *level, term.id).empty();
        };
        if (any_of(adventure.levels, is_untried)) return "a rare roll for wandering monsters";
    }
    if ((term.topic == Topic::has || term.topic == Topic::acquired) && adventure.catalog->magic_item(term.id)) {
        const bool is_cached =
            any_of(adventure.features, [&](const Feature* each) { return contains(each->magic_kinds(), term.id); });
        if (!is_cached && has_rolled_treasure(plot)) return "rolled treasure";
    }
    return std::nullopt;
}

}  // namespace tenfoot::solver

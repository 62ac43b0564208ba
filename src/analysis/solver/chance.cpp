#include "analysis/solver/chance.hpp"

#include "tenfoot/core/stocking.hpp"

namespace tenfoot::solver {
namespace {

const EncounterTable& table_of(const Adventure& adventure, const Level& level) {
    return level.wandering.table ? *level.wandering.table : adventure.catalog->encounter_table(level.number);
}

struct SummoningDice final : DiceScript {
    explicit SummoningDice(Summons wanted) : summons(wanted) {}
    std::optional<int> face(int sides) override {
        return summons.row > 0 ? std::exchange(summons.row, 0) : std::min(summons.face, sides);
    }

    Summons summons;
};

std::span<const Id> monsters_in(const EncounterTableRow& row) {
    const auto* entry = std::get_if<MonsterEncounterEntry>(&row.entry);
    return entry ? std::span(entry->monster_ids) : std::span<const Id>();
}

bool has_wanderers(const Adventure& adventure) {
    return any_of(adventure.levels, [](const Level* level) { return level->wandering.chance_in_six > 0; });
}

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

std::optional<std::string> source_of_effect(const Plot& plot, const Text& kind) {
    const Adventure& adventure = plot.adventure;
    if (kind == "light") return std::nullopt;
    if (kind == "fatigue" || kind == "exhausted" || kind == "deprivation") return "hardship";
    const auto inflicts = [&](const Site* site) {
        const auto condition = site->trap ? site->trap->effect.condition : std::nullopt;
        return condition && kind == Text("trap_" + std::string(name_of(*condition)));
    };
    if (any_of(adventure.areas, inflicts) || any_of(adventure.features, inflicts)) return "a trap";
    if (has_rolled_treasure(plot) ||
        any_of(adventure.features, [](const Feature* each) { return !each->magic_item_ids.empty(); })) {
        return "a magic item";
    }
    if (any_of(adventure.areas, [](const Area* area) { return area->encounter.has_value(); }))
        return "a monster's attack";
    return std::nullopt;
}

}  // namespace

std::optional<Summons> summons_for(const Adventure& adventure, const Level& level, const Id& monster) {
    if (level.wandering.chance_in_six == 0) return std::nullopt;
    for (const EncounterTableRow& row : table_of(adventure, level).rows) {
        if (!contains(monsters_in(row), monster)) continue;
        for (int face = 1; face <= std::ssize(monsters_in(row)); ++face) {
            SummoningDice script({row.roll, face});
            Dice dice(script);
            if (roll_encounter(table_of(adventure, level), *adventure.catalog, dice).monsters.front()->id == monster)
                return Summons{row.roll, face};
        }
    }
    return std::nullopt;
}

bool may_wander(const Adventure& adventure, const Level& level, const Id& monster) {
    const auto is_noisy = [](const auto& edge) { return edge.value.door && edge.value.door->stuck; };
    return any_of(table_of(adventure, level).rows,
                  [&](const EncounterTableRow& row) { return contains(monsters_in(row), monster); }) &&
           (level.wandering.chance_in_six > 0 || any_of(level.edges.entries, is_noisy));
}

std::optional<std::string> untried_source(const Plot& plot, const Term& term) {
    const Adventure& adventure = plot.adventure;
    if (term.topic == Topic::effect) return source_of_effect(plot, term.id);
    if (term.topic == Topic::defeated) {
        const auto is_untried = [&](const Level* level) {
            return may_wander(plot.adventure, *level, term.id) && !summons_for(adventure, *level, term.id);
        };
        if (any_of(adventure.levels, is_untried)) return "a rare roll for wandering monsters";
    }
    if ((term.topic == Topic::has || term.topic == Topic::acquired) && adventure.catalog->magic_item(term.id)) {
        const bool is_placed =
            any_of(adventure.features, [&](const Feature* each) { return contains(each->magic_item_ids, term.id); });
        if (!is_placed && has_rolled_treasure(plot)) return "rolled treasure";
    }
    return std::nullopt;
}

}  // namespace tenfoot::solver

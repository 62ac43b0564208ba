#include "analysis/solver/chance.hpp"

#include "tenfoot/core/stocking.hpp"

namespace tenfoot::solver {
namespace {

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

/// The d8, the d12, and then the same face, unless the row is one that is rolled again.
struct CountryDice final : DiceScript {
    explicit CountryDice(Summons summons) : wanted(summons) {}
    std::optional<int> face(int sides) override {
        was_rolled_again = was_rolled_again || (rolled > 1 && sides == 12);
        const int shown = rolled == 0        ? wanted.row
                          : rolled == 1      ? wanted.sub_row
                          : was_rolled_again ? restless_face(rolled, sides)
                                             : wanted.face;
        ++rolled;
        return std::min(shown, sides);
    }

    Summons wanted;
    int rolled = 0;
    bool was_rolled_again = false;
};

std::vector<Summons> summons_in(Terrain terrain, const Catalog& catalog, const Id& monster) {
    constexpr int most_sharing_a_roll = 4;
    for (int each = 0; each < 8 * 12 * most_sharing_a_roll; ++each) {
        CountryDice script({d8, 1 + each % 8, 1 + each / (8 * 12), false, 1 + each / 8 % 12});
        Dice dice(script);
        const RolledEncounter met = roll_wilderness_encounter(terrain, catalog, dice);
        const auto is_it = [&](const MonsterTemplate* kind) { return monster.empty() || kind->true_id() == monster; };
        if (!script.was_rolled_again && any_of(met.monsters, is_it)) return {script.wanted};
    }
    return {};
}

bool is_or_comes_with(const MonsterTemplate& kind, const Id& monster) {
    return kind.id == monster ||
           any_of(kin_of(kind, Met::wandering), [&](const Kin& kin) { return kin.id == monster; });
}

/// The face that brings it. A chief and most pets come only with a large band, so the highest is tried too.
std::optional<int> face_for(const Adventure& adventure, const EncounterTable& table, const EncounterTableRow& row,
                            const Id& monster) {
    constexpr int highest = 100;
    const auto is_it = [&](const Id& id) { return is_or_comes_with(*adventure.catalog->monster(id), monster); };
    if (!any_of(monsters_in(row), is_it)) return std::nullopt;
    for (int face = 1; face <= std::ssize(monsters_in(row)); ++face) {
        SummoningDice script({table.dice, row.roll, face});
        Dice dice(script);
        if (roll_encounter(table, *adventure.catalog, dice).monsters.front()->id == monster) return face;
    }
    return highest;
}

std::vector<Summons> summons_on(const Plot& plot, const EncounterTable& table, int term) {
    std::vector<Summons> found;
    const Id id = term == none ? Id() : plot.terms[term].id;
    const Windfall* windfall = plot.windfall_of(term);
    for (const EncounterTableRow& row : table.rows) {
        std::optional<int> face = id.empty() ? 1 : face_for(plot.adventure, table, row, id);
        if (!face && windfall && may_give(plot.adventure, row, *windfall)) face = 1;
        if (!face) continue;
        found.push_back({table.dice, row.roll, *face, row.requires_.has_value()});
        if (!row.requires_) break;
    }
    return found;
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
    const auto has_some = [](const Level* level) { return has_wanderers(*level); };
    return plot.adventure.land || any_of(plot.adventure.levels, has_some) || any_of(plot.adventure.areas, is_stocked) ||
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

int habitat_of(const Land& land, Hex hex) {
    const Tract& tract = land.at(hex);
    if (tract.zone && tract.zone->chance_in_six == 0) return none;
    return tract.zone && tract.zone->table
               ? static_cast<int>(std::ssize(values_of<Terrain>) + (tract.zone - land.zones.data()))
               : static_cast<int>(tract.terrain);
}

std::vector<Summons> summons_for(const Plot& plot, const Node& node, int term) {
    if (node.level && has_wanderers(*node.level)) return summons_on(plot, table_of(plot.adventure, *node.level), term);
    const int habitat = node.is_outdoors() ? habitat_of(*plot.adventure.land, *node.hex) : none;
    if (habitat == none) return {};
    const auto [known, is_new] = plot.open_summons.try_emplace({term, habitat});
    if (!is_new) return known->second;
    const Tract& tract = plot.adventure.land->at(*node.hex);
    return known->second = tract.zone && tract.zone->table ? summons_on(plot, *tract.zone->table, term)
                                                           : summons_in(tract.terrain, *plot.adventure.catalog,
                                                                        term == none ? Id() : plot.terms[term].id);
}

}  // namespace tenfoot::solver

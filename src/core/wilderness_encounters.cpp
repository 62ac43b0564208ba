#include "core/stocking.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// SRD, Wilderness Encounters.
namespace tenfoot {
namespace {

const SubTable& sub_table(const Id& id) { return *find_by_id(wilderness_tables().sub_tables, id); }

/// The country's own column of that sort, or else the first in the book.
const SubTable& column_of(const TerrainTable& country, WildColumn column) {
    if (column == WildColumn::flyer) return sub_table(wilderness_tables().aerial);
    if (column == WildColumn::animal && !country.quarry.empty()) return sub_table(country.quarry);
    const Id* own = first_where(country.sub_tables, [&](const Id& id) { return sub_table(id).column == column; });
    if (own) return sub_table(*own);
    return *first_where(wilderness_tables().sub_tables, [&](const SubTable& one) { return one.column == column; });
}

bool is_out_of_its_element(const EncounterTableRow& row, Terrain terrain) {
    const WildernessTables& tables = wilderness_tables();
    const auto* entry = std::get_if<MonsterEncounterEntry>(&row.entry);
    return entry && contains(terrain == Terrain::water ? tables.not_at_sea : tables.not_on_land, entry->monster_ids[0]);
}

const EncounterTableRow& roll_row(const SubTable& table, Terrain terrain, Dice& dice) {
    for (;;) {
        const auto rows = std::ranges::equal_range(table.rows, dice.die(12), {}, &EncounterTableRow::roll);
        const EncounterTableRow& row =
            *(rows.begin() + (rows.size() > 1 ? dice.die(static_cast<int>(rows.size())) - 1 : 0));
        if (!is_out_of_its_element(row, terrain)) return row;
    }
}

}  // namespace

const MonsterTemplate* steed_for(const MonsterTemplate& kind, Terrain terrain, const Catalog& catalog) {
    const std::optional<mechanic::Rides>& rides = kind.mechanics.rides;
    if (!rides || terrain == Terrain::water) return nullptr;
    return catalog.monster(terrain == Terrain::desert && !rides->in_desert.empty() ? rides->in_desert : rides->steed);
}

void roll_steeds(RolledEncounter& met, Terrain terrain, const Catalog& catalog, Dice& dice) {
    if (!met.monsters.empty()) {
        met.steed = steed_for(*met.monsters.front(), terrain, catalog);
    } else if (met.npc_party == Tier::expert && terrain != Terrain::water &&
               dice.die(100) <= wilderness_tables().mounted_percent) {
        met.steed = catalog.monster(terrain == Terrain::desert ? "camel" : "riding_horse");
    }
}

RolledEncounter roll_wilderness_encounter(Terrain terrain, const Catalog& catalog, Dice& dice,
                                          std::optional<WildColumn> only) {
    const TerrainTable& country = *first_where(wilderness_tables().by_terrain,
                                               [&](const TerrainTable& one) { return one.terrains.has(terrain); });
    const SubTable& table =
        only ? column_of(country, *only) : sub_table(country.sub_tables[static_cast<std::size_t>(dice.die(8) - 1)]);
    RolledEncounter met = roll_encounter(roll_row(table, terrain, dice), catalog, dice);
    roll_steeds(met, terrain, catalog, dice);
    return met;
}

}  // namespace tenfoot

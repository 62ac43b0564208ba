#include "core/stocking.hpp"

#include "base/suggest.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/wire/reader.hpp"

namespace tenfoot {
namespace {

void require_table_monsters(const EncounterTable& table, const Catalog& catalog) {
    Faults faults;
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        const auto* entry = std::get_if<MonsterEncounterEntry>(&table.rows[i].entry);
        if (!entry) continue;
        for (const Id& id : entry->monster_ids) {
            if (catalog.monster(id)) continue;
            faults.push_back({.path = wire::element_path("rows", i) + ".entry.monster_ids",
                              .message = "unknown monster " + quote(id.view()),
                              .code = "unknown_monster"});
        }
    }
    if (!faults.empty()) throw ContentValidationError(std::move(faults));
}

}  // namespace

KeyedEncounter key_monsters(const std::vector<const MonsterTemplate*>& monsters, bool hoard) {
    KeyedEncounter keyed{.hoard = hoard};
    for (const MonsterTemplate* kind : monsters) {
        KeyedMonster* line =
            first_where(keyed.monsters, [&](const KeyedMonster& one) { return one.template_id == kind->id; });
        if (!line) line = &keyed.monsters.emplace_back(KeyedMonster{.template_id = kind->id});
        line->count_fixed = line->count_fixed.value_or(0) + 1;
    }
    return keyed;
}

RolledEncounter roll_encounter(const EncounterTable& table, const Catalog& catalog, Dice& dice) {
    return roll_encounter(table.rows[place_of_row(table.rows, dice.roll(table.dice))], catalog, dice);
}

RolledEncounter roll_encounter(const EncounterTableRow& row, const Catalog& catalog, Dice& dice) {
    RolledEncounter met{&row, std::max(1, dice.roll(row.count()))};
    if (const auto* adventurers = std::get_if<NpcPartyEncounterEntry>(&row.entry)) {
        met.npc_party = adventurers->party_kind;
        if (!adventurers->leader.empty()) met.led = find_by_id(wilderness_tables().led_parties, adventurers->leader);
        return met;
    }
    const auto& [ids, variant_dice] = std::get<MonsterEncounterEntry>(row.entry);
    const auto variant = static_cast<std::size_t>(variant_dice ? dice.roll(*variant_dice) - variant_dice->least() : 0);
    const bool pool = !variant_dice && ids.size() > 1;
    met.monsters.reserve(static_cast<std::size_t>(met.count));
    for (int i = 0; i < met.count; ++i) {
        const MonsterTemplate* kind = catalog.monster(ids[pool ? dice.pick(ids.size()) : variant]);
        if (kind) met.monsters.push_back(kind);
    }
    return met;
}

StockedRoom stock_room(int dungeon_level, const Catalog& catalog, Dice& dice, const EncounterTable* table) {
    if (dungeon_level < 1) {
        throw ContentValidationError("a dungeon level is at least 1, not " + std::to_string(dungeon_level));
    }
    if (table) require_table_monsters(*table, catalog);

    const RoomContentsRow& row = roll_on(dungeon_tables().room_contents, dice);
    StockedRoom room{row.contents, row.treasure_in_six > 0 && dice.die(6) <= row.treasure_in_six};
    if (row.contents != RoomContents::monster) {
        if (room.treasure_present) room.treasure = AreaTreasureSpec{.unguarded = true};
        return room;
    }
    const RolledEncounter met = roll_encounter(table ? *table : catalog.encounter_table(dungeon_level), catalog, dice);
    if (met.npc_party) {
        room.npc_party = {*met.npc_party, met.count};
    } else {
        room.encounter = key_monsters(met.monsters, room.treasure_present);
    }
    return room;
}

}  // namespace tenfoot

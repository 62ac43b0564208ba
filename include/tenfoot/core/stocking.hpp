#pragma once

#include "tenfoot/detail/catalog/wilderness_tables.hpp"
#include "tenfoot/detail/core/keyed.hpp"

/// Rolling on encounter tables, and filling rooms. Both need only a stream of dice.
namespace tenfoot {

class Catalog;

struct RolledEncounter {
    const EncounterTableRow* row = nullptr;  ///< Its `name` is the group's label.
    int count = 0;
    std::optional<Tier> npc_party;                 ///< The kind of party, for a row of adventurers.
    std::vector<const MonsterTemplate*> monsters;  ///< Otherwise one for each that is met, in order.
    const LedParty* led = nullptr;           ///< Set for a high-level party, whose size is rolled with its members.
    const MonsterTemplate* steed = nullptr;  ///< What they ride.
};

/// A monster that the catalog lacks, which only an imported game's table can name, is left out.
RolledEncounter roll_encounter(const EncounterTable& table, const Catalog& catalog, Dice& dice);
/// The same for a row that has been chosen.
RolledEncounter roll_encounter(const EncounterTableRow& row, const Catalog& catalog, Dice& dice);

/// A d8 for the sub-table, unless `only` names its column, and a d12 on that. What could not be there is rolled again.
RolledEncounter roll_wilderness_encounter(Terrain terrain, const Catalog& catalog, Dice& dice,
                                          std::optional<WildColumn> only = {});
/// Mounts those who ride in the open. The wilderness tables do this themselves.
void roll_steeds(RolledEncounter& met, Terrain terrain, const Catalog& catalog, Dice& dice);
/// What this kind rides there, or null.
const MonsterTemplate* steed_for(const MonsterTemplate& kind, Terrain terrain, const Catalog& catalog);

struct StockedNpcParty {
    TF_RECORD(StockedNpcParty, "Adventurers in a room, whom an author must place some other way.");
    TF_FIELD(Tier, kind, "How seasoned they are.");
    TF_FIELD(int, count, "How many.");
};

struct StockedRoom {
    TF_RECORD(StockedRoom, "What the dice put in a room. It has at most one of the last three.");
    TF_FIELD(RoomContents, contents, "What it holds.");
    TF_FIELD(bool, treasure_present, "Whether it has treasure.") = false;
    TF_SPARSE(std::optional<AreaTreasureSpec>, treasure, "The treasure of an empty or trapped room.");
    TF_SPARSE(std::optional<KeyedEncounter>, encounter, "Its monsters.");
    TF_SPARSE(std::optional<StockedNpcParty>, npc_party, "Its adventurers.");
};

/// Stocks one room, from the level's shipped table unless `table` is given. Throws `ContentValidationError`, before any
/// draw, if the level is below 1 or the table names a monster that the catalog lacks.
StockedRoom stock_room(int dungeon_level, const Catalog& catalog, Dice& dice, const EncounterTable* table = nullptr);

}  // namespace tenfoot

#include "tenfoot/core/stocking.hpp"

#include "support/characters.hpp"
#include "support/chi_square.hpp"
#include "support/script.hpp"
#include "support/vectors.hpp"

namespace tenfoot::test {
namespace {

wire::Json name_and_count(const Text& name, int count) {
    return {.kind = wire::JsonKind::array, .items = {wire::Json::string(name), wire::Json::number(count)}};
}

wire::Json room_json(const StockedRoom& room) {
    wire::Json json = wire::Json::of(wire::JsonKind::object);
    json.set("contents", wire::Json::string(name_of(room.contents)));
    json.set("treasure_present", wire::Json::boolean(room.treasure_present));
    if (room.npc_party) json.set("npc_party", name_and_count(name_of(room.npc_party->kind), room.npc_party->count));
    wire::Json& lines = json.set("monsters", wire::Json::of(wire::JsonKind::array));
    for (const KeyedMonster& line : room.encounter.value_or(KeyedEncounter{}).monsters) {
        lines.items.push_back(name_and_count(line.template_id, line.count_fixed.value()));
    }
    return json;
}

TEST(EncounterTables, EveryRowGivesTheKnownEncounter) {
    for (const wire::Json& known : known_answers("stocking", "encounters")) {
        SCOPED_TRACE(wire::to_string(known));
        Dice dice(seed_of(known), "wandering");
        const RolledEncounter met = roll_encounter(shipped().encounter_table(int_of(known["level"])), shipped(), dice);
        EXPECT_EQ(met.row->roll, known["roll"].integer());
        EXPECT_EQ(met.row->name, known["label"].text);
        EXPECT_EQ(met.count, known["count"].integer());
        EXPECT_EQ(next_in_hex(dice), known["next"].text.view());

        const wire::Json& who = known["who"];
        std::vector<Id> ids(met.npc_party ? static_cast<std::size_t>(met.count) : 0,
                            name_of(met.npc_party.value_or(Tier::basic)));
        for (const MonsterTemplate* kind : met.monsters) ids.push_back(kind->id);
        EXPECT_EQ(ids, who.is_array() ? ids_of(who) : std::vector(static_cast<std::size_t>(met.count), who.text));
    }
}

TEST(EncounterTables, EveryRowIsMetEquallyOften) {
    Dice dice(3, "wandering");
    for (const EncounterTable& table : dungeon_tables().encounter_tables) {
        std::vector<int> counts(20);
        for (int i = 0; i < 4'000; ++i) ++counts.at(roll_encounter(table, shipped(), dice).row->roll - 1);
        EXPECT_TRUE(fits(counts, std::vector(20, 1))) << table.id.view();
    }
}

TEST(EncounterTables, AreRolledOnAD20ByLevel) {
    const std::tuple<int, int, DiceExpr, Id> rows[] = {
        {1, 1, d8, "acolyte"},   {1, 20, 2 * d6, "normal_wolf"}, {2, 20, 2 * d4, "zombie"}, {3, 1, d6, "ape_white"},
        {4, 1, d2, "cave_bear"}, {5, 20, d4, "wraith"},          {7, 1, d6, "basilisk"},    {9, 2, d2, "chimera"}};
    for (const auto& [level, roll, number, monster] : rows) {
        ExactDice script({{d20, roll}, {number, 2}});
        Dice dice(script);
        EXPECT_EQ(roll_encounter(shipped().encounter_table(level), shipped(), dice).monsters,
                  std::vector(2 * number.count, shipped().monster(monster)));
    }
    ExactDice script({{d20, 2}, {d4, 3}});
    Dice dice(script);
    const RolledEncounter adventurers = roll_encounter(shipped().encounter_table(3), shipped(), dice);
    EXPECT_EQ(std::pair(adventurers.npc_party, adventurers.count), std::pair(std::optional(Tier::basic), 3 + 4));
}

TEST(Stocking, RollsAD6ForContentsAndAnotherForTreasure) {
    using enum RoomContents;
    const Script acolytes{{d20, 1}, {d8, 1}};
    const std::tuple<int, RoomContents, int> rows[] = {
        {1, empty, 1}, {2, empty, 1}, {3, monster, 3}, {4, monster, 3}, {6, trap, 2}};
    for (const auto& [roll, contents, in_six] : rows) {
        for (const int treasure : {in_six, in_six + 1}) {
            ExactDice script(Script{{d6, roll}, {d6, treasure}} + (contents == monster ? acolytes : Script{}));
            Dice dice(script);
            const StockedRoom room = stock_room(1, shipped(), dice);
            EXPECT_EQ(room.contents, contents);
            EXPECT_EQ(contents == monster ? room.encounter.value().hoard : room.treasure.has_value(),
                      treasure == in_six);
        }
    }
    ExactDice script({{d6, 5}});
    Dice dice(script);
    EXPECT_EQ(stock_room(1, shipped(), dice).contents, special);
}

TEST(Stocking, FillsTheKnownRooms) {
    for (const wire::Json& known : known_answers("stocking", "rooms")) {
        Dice dice(seed_of(known), "stocking");
        for (const wire::Json& due : known["rooms"].items) {
            const StockedRoom room = stock_room(int_of(known["level"]), shipped(), dice);
            EXPECT_EQ(canonical(room_json(room)), canonical(due));
            EXPECT_EQ(room.treasure.has_value(), room.treasure_present && room.contents != RoomContents::monster);
            EXPECT_TRUE(!room.encounter || room.encounter->hoard == room.treasure_present);
        }
        EXPECT_EQ(next_in_hex(dice), known["next"].text.view());
    }
}

TEST(Stocking, ABadLevelOrAMissingMonsterIsAnErrorBeforeAnyDraw) {
    ScriptedRolls no_dice{};
    Dice dice(no_dice);
    EncounterTable table = Catalog::standard()->encounter_table(1);
    table.rows.back().entry = MonsterEncounterEntry{{"snark"}};
    EXPECT_THROW(stock_room(0, shipped(), dice), ContentValidationError);
    EXPECT_THROW(stock_room(1, shipped(), dice, &table), ContentValidationError);
}

}  // namespace
}  // namespace tenfoot::test

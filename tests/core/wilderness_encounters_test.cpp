#include <gtest/gtest.h>

#include <map>
#include <set>

#include "support/characters.hpp"
#include "support/script.hpp"
#include "tenfoot/core/npc_parties.hpp"
#include "tenfoot/core/stocking.hpp"

namespace tenfoot::test {
namespace {

RolledEncounter meet_on(Terrain terrain, const Script& rolls, std::optional<WildColumn> only = {}) {
    ExactDice script(rolls);
    Dice dice(script);
    return roll_wilderness_encounter(terrain, shipped(), dice, only);
}

std::vector<const MonsterTemplate*> band_of(std::size_t count, const Id& kind) {
    return {count, shipped().monster(kind)};
}

TEST(WildernessEncounters, AreAD8ByTerrainAD12AndTheSecondNumberAppearing) {
    using enum Terrain;
    const std::tuple<Terrain, int, int, DiceExpr, Id> rows[] = {
        {barren, 1, 3, d2, "cave_bear"}, {hills, 4, 3, 2 * d4, "harpy"},       {mountains, 7, 12, d8, "troll"},
        {city, 8, 11, 4 * d6, "zombie"}, {city, 1, 11, 3 * d6, "trader"},      {settled, 4, 10, 2 * d6, "noble"},
        {clear, 1, 3, d20, "elephant"},  {grassland, 6, 4, 3 * d6, "gnoll"},   {desert, 4, 7, d4, "manticore"},
        {forest, 8, 11, d8, "treant"},   {jungle, 7, 4, 4 * d6, "driver_ant"}, {swamp, 6, 8, d4, "leech_giant"},
        {water, 4, 3, d20, "merman"}};
    for (const auto& [terrain, first, second, number, kind] : rows) {
        EXPECT_EQ(meet_on(terrain, {{d8, first}, {d12, second}, {number, 2}}).monsters,
                  band_of(2 * static_cast<std::size_t>(number.count), kind))
            << kind.view();
    }
}

TEST(WildernessEncounters, APageOfSeveralKindsGivesOneWithItsOwnNumber) {
    EXPECT_EQ(meet_on(Terrain::forest, {{d8, 3}, {d12, 12}, {d2, 1}, {2 * d4, 3}}).monsters,
              band_of(6, "flame_salamander"));
    EXPECT_EQ(meet_on(Terrain::forest, {{d8, 3}, {d12, 8}, {d8, 8}}).monsters, band_of(1, "hydra_12"));
}

TEST(WildernessEncounters, WhatCouldNotBeThereIsRolledAgain) {
    EXPECT_EQ(meet_on(Terrain::swamp, {{d8, 6}, {d12, 5}, {d12, 1}, {d6, 1}}).monsters, band_of(1, "crab_giant"));
    EXPECT_EQ(meet_on(Terrain::water, {{d8, 1}, {d12, 11}, {d12, 10}, {d6, 1}}).monsters, band_of(1, "wyvern"));
}

TEST(WildernessEncounters, FlyersAlwaysUseTheFirstSubTableAndHuntersTheirCountrysAnimals) {
    EXPECT_EQ(meet_on(Terrain::desert, {{d12, 1}, {d8, 1}}, WildColumn::flyer).monsters, band_of(1, "cockatrice"));
    EXPECT_EQ(meet_on(Terrain::desert, {{d12, 3}, {d8, 1}}, WildColumn::animal).monsters, band_of(1, "lion"));
    EXPECT_EQ(meet_on(Terrain::swamp, {{d12, 12}, {d4, 1}}, WildColumn::animal).monsters, band_of(1, "toad_giant"));
}

TEST(WildernessEncounters, EveryTerrainAndColumnGivesSomeone) {
    Dice dice(5, "wilderness");
    for (const Terrain terrain : values_of<Terrain>) {
        for (const WildColumn column : values_of<WildColumn>) {
            for (int i = 0; i < 40; ++i) {
                const RolledEncounter met = roll_wilderness_encounter(terrain, shipped(), dice, column);
                EXPECT_TRUE(met.npc_party || std::ssize(met.monsters) == met.count) << met.row->name.view();
            }
        }
    }
}

TEST(WildernessEncounters, SeasonedPartiesRideThreeTimesInFourAndNomadsAlways) {
    const auto steed = [](Terrain terrain, const Script& rolls) { return meet_on(terrain, rolls).steed; };
    EXPECT_EQ(steed(Terrain::forest, {{d8, 5}, {d12, 8}, {d6, 1}, {d100, 75}}), shipped().monster("riding_horse"));
    EXPECT_EQ(steed(Terrain::forest, {{d8, 5}, {d12, 9}, {d100, 76}}), nullptr);
    EXPECT_EQ(steed(Terrain::forest, {{d8, 5}, {d12, 1}, {d4, 1}}), nullptr);
    EXPECT_EQ(steed(Terrain::clear, {{d8, 5}, {d12, 12}, {d4, 1}}), shipped().monster("riding_horse"));
    EXPECT_EQ(steed(Terrain::desert, {{d8, 5}, {d12, 12}, {d4, 1}}), shipped().monster("camel"));
}

TEST(HighLevelParties, HaveTheLeaderAndTheRanksOfTheirPage) {
    using Levels = std::map<std::string, std::set<int>>;
    const std::tuple<int, Levels, std::set<std::size_t>> parties[] = {
        {9,
         {{"led by cleric", {7, 8, 9, 10, 11, 12}}, {"cleric", {2, 3, 4, 5}}, {"fighter", {1, 2, 3, 4, 5, 6}}},
         {3, 4, 5, 6, 7, 8}},
        {11,
         {{"led by magic_user", {7, 8, 9, 10}}, {"magic_user", {1, 2, 3}}, {"fighter", {2, 3, 4, 5}}},
         {3, 4, 5, 6, 7, 8, 9}},
        {10,
         {{"led by fighter", {7, 8, 9, 10}},
          {"cleric", {3, 4, 5, 6}},
          {"dwarf", {3, 4, 5, 6}},
          {"elf", {3, 4, 5, 6}},
          {"fighter", {3, 4, 5, 6}},
          {"halfling", {3, 4, 5, 6}},
          {"magic_user", {3, 4, 5, 6}},
          {"thief", {3, 4, 5, 6}}},
         {3, 4, 5, 6, 7, 8, 9}}};
    for (const auto& [row, due_levels, due_sizes] : parties) {
        const RolledEncounter met = meet_on(Terrain::forest, {{d8, 5}, {d12, row}, {d100, 100}});
        Scene scene(11);
        Levels levels;
        std::set<std::size_t> sizes;
        bool divided = false;
        for (int i = 0; i < 100; ++i) {
            const NpcParty party = roll_npc_party(scene, *met.led);
            sizes.insert(party.members.size());
            for (const Creature& npc : party.members) {
                const bool leads = &npc == party.members.data();
                levels[(leads ? "led by " : "") + npc.character_class->id.str()].insert(npc.level);
                divided = divided || npc.alignment != party.alignment;
            }
        }
        EXPECT_EQ(levels, due_levels);
        EXPECT_EQ(sizes, due_sizes);
        EXPECT_EQ(divided, row == 11);  // Only a magic-user's guards are hired.
    }
}

}  // namespace
}  // namespace tenfoot::test

// What a monster's stat block means.

#include "tenfoot/core/monsters.hpp"

#include <gtest/gtest.h>

#include "catalog/combat_tables.hpp"
#include "support/characters.hpp"
#include "support/script.hpp"

namespace tenfoot::test {
namespace {

TEST(StatBlocks, AreReadAsPrinted) {
    const MonsterTemplate& ghoul = *shipped().monster("ghoul");
    EXPECT_EQ(std::tuple(ghoul.ac, ghoul.ac_ascending, ghoul.thac0, ghoul.attack_bonus), std::tuple(6, 13, 18, 1));
    EXPECT_EQ(std::tuple(ghoul.hit_dice.count, ghoul.hit_dice.asterisks, ghoul.hit_dice.average_hp),
              std::tuple(2, 1, 9));
    EXPECT_EQ(std::tuple(ghoul.speed, ghoul.encounter_rate, ghoul.morale, ghoul.xp), std::tuple(90, 30, 9, 25));
    EXPECT_EQ(ghoul.saves.values, (SavingThrows{{12, 13, 14, 15, 16}}));
    EXPECT_EQ(ghoul.alignment.options, std::vector{Alignment::chaotic});
    EXPECT_EQ(std::pair(ghoul.number_appearing.dungeon.dice, ghoul.number_appearing.lair.dice),
              std::pair(std::optional(d6), std::optional(2 * d8)));
    EXPECT_EQ(ghoul.treasure.letters, std::vector<Text>{"B"});
    EXPECT_EQ(shipped().monster("normal_bat")->thac0, 20);
    EXPECT_EQ(shipped().monster("normal_human")->thac0, 20);
}

TEST(StatBlocks, ElementalsComeInThreeStrengths) {
    for (const std::string element : {"air", "earth", "fire", "water"}) {
        for (const auto& [strength, ac, hit_dice, blow, death] :
             {std::tuple{"lesser", 2, 8, d8, 8}, {"intermediate", 0, 12, 2 * d8, 6}, {"greater", -2, 16, 3 * d8, 2}}) {
            const MonsterTemplate& kind = *shipped().monster(element + "_elemental_" + strength);
            EXPECT_EQ(std::tuple(kind.ac, kind.hit_dice.count, kind.attacks[0].attacks[0].harm,
                                 kind.saves.values[SaveCategory::death]),
                      std::tuple(ac, hit_dice, blow, death));
        }
    }
}

TEST(HitPoints, OfMonstersAreD8sAndAModifierOrAD4OrFixed) {
    const std::tuple<Id, Script, int> rows[] = {{"ghoul", {{2 * d8, 3}}, 6}, {"ogre", {{4 * d8, 3}}, 13},
                                                {"goblin", {{d8, 3}}, 2},    {"goblin", {{d8, 1}}, 1},
                                                {"kobold", {{d4, 3}}, 3},    {"normal_bat", {}, 1}};
    for (const auto& [monster, script, hit_points] : rows) {
        Scene scene;
        ExactDice dice(script);
        scene.dice.follow(&dice);
        EXPECT_EQ(roll_monster_hit_points(scene, *shipped().monster(monster)), hit_points) << monster.view();
    }
}

TEST(MonsterExperience, FollowsTheBooksTable) {
    // Hit Dice, then the base and the bonus for each ability, without and with a plus.
    const std::array<int, 5> rows[] = {{1, 10, 3, 15, 4},
                                       {2, 20, 5, 25, 10},
                                       {3, 35, 15, 50, 25},
                                       {4, 75, 50, 125, 75},
                                       {5, 175, 125, 225, 175},
                                       {6, 275, 225, 350, 300},
                                       {7, 450, 400, 450, 400},
                                       {8, 650, 550, 650, 550},
                                       {9, 900, 700, 900, 700},
                                       {10, 900, 700, 900, 700},
                                       {12, 1'100, 800, 1'100, 800},
                                       {16, 1'350, 950, 1'350, 950},
                                       {20, 2'000, 1'150, 2'000, 1'150},
                                       {21, 2'500, 2'000, 2'500, 2'000},
                                       {23, 3'000, 2'500, 3'000, 2'500}};
    for (const auto& [hit_dice, base, bonus, base_with_plus, bonus_with_plus] : rows) {
        EXPECT_EQ(xp_for_hit_dice(hit_dice), base);
        EXPECT_EQ(xp_for_hit_dice(hit_dice, false, 2), base + 2 * bonus);
        EXPECT_EQ(xp_for_hit_dice(hit_dice, true, 1), base_with_plus + bonus_with_plus);
    }
    EXPECT_EQ(xp_for_hit_dice(0, false, 1), 5 + 1);
}

TEST(Persons, AreThoseOnTheBooksList) {
    std::string persons;
    for (const MonsterTemplate* kind : shipped().monsters()) {
        if (kind->is.has(Category::person)) persons += kind->id.str() + ' ';
    }
    EXPECT_EQ(persons,
              "acolyte bandit berserker brigand buccaneer bugbear dervish dryad dwarf_monster elf_monster gnoll gnome "
              "goblin halfling_monster hobgoblin kobold lizard_man medium merchant merman neanderthal_caveman nixie "
              "noble nomad normal_human ogre orc pirate pixie sprite trader troglodyte veteran_1 veteran_2 veteran_3 ");
    EXPECT_TRUE(average("halfling").is(Category::person));
}

}  // namespace
}  // namespace tenfoot::test

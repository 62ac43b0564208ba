#include "tenfoot/core/encumbrance.hpp"

#include <gtest/gtest.h>

#include "support/characters.hpp"

namespace tenfoot::test {
namespace {

int rate_with_coins(Creature character, std::int64_t coins, Encumbrance rule) {
    receive(character, {.coins = {.cp = coins}}, Stacks::separate);
    return movement_under(rule, character);
}

TEST(Encumbrance, TheDetailedRuleSlowsOneCoinPastEachLimit) {
    const std::pair<int, int> rates[] = {{0, 120},  {400, 120}, {401, 90},   {600, 90}, {601, 60},
                                         {800, 60}, {801, 30},  {1'600, 30}, {1'601, 0}};
    for (const auto& [coins, feet] : rates) {
        EXPECT_EQ(rate_with_coins(average("fighter"), coins, Encumbrance::detailed), feet) << coins;
    }
}

TEST(Encumbrance, TheBasicRuleGoesByArmourAndTreasure) {
    const std::tuple<Id, int, int> rates[] = {{"shield", 120, 90},
                                              {"leather", 90, 60},
                                              {"chainmail", 60, 30},
                                              {"plate_mail", 60, 30},
                                              {"armour_plus_1", 60, 30}};
    for (const auto& [worn, feet, feet_with_treasure] : rates) {
        Scene scene;
        Creature fighter = average("fighter");
        wear(scene, fighter, worn);
        EXPECT_EQ(rate_with_coins(fighter, 400, Encumbrance::basic), feet);
        EXPECT_EQ(rate_with_coins(fighter, 401, Encumbrance::basic), feet_with_treasure);
        fighter.sheet.edit().carrying_treasure = false;
        EXPECT_EQ(rate_with_coins(fighter, 1'600, Encumbrance::basic), feet);
        EXPECT_EQ(rate_with_coins(fighter, 1'601, Encumbrance::basic), 0);
        EXPECT_EQ(rate_with_coins(fighter, 1'601, Encumbrance::none), 120);
        fighter.sheet.edit().carrying_treasure = true;
        EXPECT_EQ(rate_with_coins(fighter, 0, Encumbrance::basic), feet_with_treasure);
    }
}

TEST(Encumbrance, EachKindOfThingWeighsAsTreasureOrAsEquipment) {
    const std::tuple<Id, int, int> weights[] = {{"sword", 0, 60},
                                                {"sword_plus_1", 0, 60},
                                                {"armour_plus_1", 0, 200},
                                                {"shield_plus_1", 0, 50},
                                                {"arrows", 0, 0},
                                                {"rope", 0, 80},
                                                {"spell_scroll_1", 1, 1},
                                                {"potion_of_healing", 10, 10},
                                                {"rod_of_cancellation", 20, 20},
                                                {"wand_of_cold", 10, 10},
                                                {"ring_of_protection", 0, 0},
                                                {"staff_of_striking", 40, 40}};
    for (const auto& [id, basic, detailed] : weights) {
        Creature fighter = average("fighter");
        carry(fighter, id);
        EXPECT_EQ(load_of(fighter, Encumbrance::basic), basic) << id.view();
        EXPECT_EQ(load_of(fighter, Encumbrance::detailed), detailed) << id.view();
    }
}

TEST(Encumbrance, AllGearTogetherWeighsEighty) {
    Creature fighter = average("fighter");
    carry(fighter, "torch", 60);
    carry(fighter, "rope");
    EXPECT_EQ(load_of(fighter, Encumbrance::detailed), 80);
}

TEST(Encumbrance, AnEmptyMagicStackWeighsNothing) {
    Creature fighter = average("fighter");
    carry(fighter, "potion_of_healing", 0);
    EXPECT_EQ(load_of(fighter, Encumbrance::detailed), 0);
}

TEST(Encumbrance, TheWeakenedMoveAtHalfRate) {
    Creature fighter = average("fighter");
    fighter.sheet.edit().conditions.push_back({Condition::weakened});
    EXPECT_EQ(rate_with_coins(fighter, 401, Encumbrance::detailed), 45);
}

TEST(Encumbrance, BagsOfHoldingAreUsedOnlyWhereTheyHelp) {
    Creature fighter = average("fighter");
    carry(fighter, "bag_of_holding");
    carry(fighter, "bag_of_holding");
    const std::pair<int, int> loads[] = {{500, 500},    {601, 600},      {10'000, 600},
                                         {10'100, 700}, {15'000, 1'200}, {20'400, 1'600}};
    for (const auto& [coins, load] : loads) {
        EXPECT_EQ(load_with(fighter, {.coins = {.gp = coins}}, Encumbrance::basic), load) << coins;
    }
    EXPECT_EQ(room_for_coins(fighter, Encumbrance::basic), 20'400);
}

TEST(Encumbrance, WornGauntletsOfOgrePowerRaiseEachDetailedLimit) {
    Scene scene;
    Creature fighter = average("fighter");
    wear(scene, fighter, "gauntlets_of_ogre_power");
    EXPECT_EQ(rate_with_coins(fighter, 1'400, Encumbrance::detailed), 120);
    EXPECT_EQ(rate_with_coins(fighter, 2'600, Encumbrance::detailed), 30);
    EXPECT_EQ(rate_with_coins(fighter, 2'601, Encumbrance::detailed), 0);
    EXPECT_EQ(rate_with_coins(fighter, 1'601, Encumbrance::basic), 0);
}

TEST(Encumbrance, AFloatingDiscBearsFiveThousandCoins) {
    Creature mage = average("magic_user");
    mage.sheet.edit().effect_marks = {Mark::floating_disc};
    refresh(mage);
    EXPECT_EQ(room_for_coins(mage, Encumbrance::basic), 6'600);
}

TEST(Encumbrance, TakingOnMoreNeverSpeedsAnyoneAndTheRoomLeftIsExact) {
    Dice chance(4, "property");
    for (int trial = 0; trial < 100; ++trial) {
        SCOPED_TRACE("trial " + std::to_string(trial));
        const Encumbrance rule = trial % 2 == 0 ? Encumbrance::basic : Encumbrance::detailed;
        Creature porter = average("fighter");
        while (movement_under(rule, porter) > 0) {
            const std::int64_t room = room_for_coins(porter, rule);
            ASSERT_GT(rate_with_coins(porter, room, rule), 0);
            ASSERT_EQ(rate_with_coins(porter, room + 1, rule), 0);

            const Id& id = shipped().equipment()[chance.pick(shipped().equipment().size())]->id;
            const Goods parcel{.items = {item_of(id, chance.die(3))}, .coins = {.sp = chance.die(300)}};
            const std::int64_t foreseen = load_with(porter, parcel, rule);
            const int rate_before = movement_under(rule, porter);
            receive(porter, parcel, Stacks::merged);
            ASSERT_EQ(load_of(porter, rule), foreseen);
            ASSERT_LE(movement_under(rule, porter), rate_before);
            ASSERT_LE(load_of(porter, Encumbrance::basic), load_of(porter, Encumbrance::detailed));
        }
    }
}

}  // namespace
}  // namespace tenfoot::test

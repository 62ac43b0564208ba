#include <gtest/gtest.h>

#include "support/characters.hpp"
#include "tenfoot/core/enchantments.hpp"

namespace tenfoot::test {
namespace {

SwordSentience proud_sword(Alignment alignment) {
    return {.intelligence = 12, .ego = 7, .alignment = alignment, .extraordinary_powers = {"flying"}};
}

TEST(SentientSwords, AWielderKeepsControlOnATie) {
    ScriptedRolls none{};
    Dice dice(none);
    const ContestOfWills wills = contest_wills(proud_sword(Alignment::neutral), average("fighter"), dice);
    EXPECT_EQ(wills.sword, 12 + 7 + 1);
    EXPECT_EQ(wills.wielder, 10 + 10);
    EXPECT_FALSE(wills.sword_wins());
}

TEST(SentientSwords, AnotherAlignmentAddsToTheSwordAndWoundsTakeFromTheWielder) {
    Creature wielder = average("fighter");
    wielder.hp = 4;
    ScriptedRolls rolls{9, 1, 2};
    Dice dice(rolls);
    const ContestOfWills wills = contest_wills(proud_sword(Alignment::chaotic), wielder, dice);
    EXPECT_EQ(wills.sword, 20 + 9);
    EXPECT_EQ(wills.wielder, 20 - 1 - 2);
    EXPECT_TRUE(wills.sword_wins());
    EXPECT_TRUE(rolls.all_used());
}

}  // namespace
}  // namespace tenfoot::test

#include "tenfoot/core/advancement.hpp"

#include <gtest/gtest.h>

#include "support/characters.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/detail/core/advancement_events.hpp"
#include "tenfoot/detail/core/magic_events.hpp"

namespace tenfoot::test {
namespace {

class Advancement : public testing::Test {
protected:
    Creature& enter(const Id& class_id, int level, std::initializer_list<int> faces) {
        rolls = ScriptedRolls(faces);
        scene.dice.follow(&rolls);
        scene.events = &events;
        return scene.add_member(average(class_id, level));
    }
    void TearDown() override { EXPECT_TRUE(rolls.all_used()); }

    Scene scene;
    Events events;
    ScriptedRolls rolls{};
};

TEST_F(Advancement, ConstitutionAppliesToEachHitDie) {
    Creature& fighter = enter("fighter", 1, {5, 2});
    fighter.sheet.edit().scores[Ability::con] = 16;
    award_xp(scene, fighter, 2'000);
    award_xp(scene, fighter, 2'000);
    EXPECT_EQ(fighter.max_hp, 10 + (5 + 2) + (2 + 2));
    EXPECT_EQ(events.back().as<CharacterLeveledUpEvent>()->title, "Swordmaster");
}

TEST_F(Advancement, AHitDieGivesAtLeastOneHitPoint) {
    Creature& fighter = enter("fighter", 1, {2});
    fighter.sheet.edit().scores[Ability::con] = 3;
    award_xp(scene, fighter, 2'000);
    EXPECT_EQ(fighter.max_hp, 11);
}

TEST_F(Advancement, ConstitutionDoesNotApplyToTheFixedGainsOfHighLevels) {
    Creature& fighter = enter("fighter", 9, {});
    fighter.sheet.edit().scores[Ability::con] = 18;
    award_xp(scene, fighter, 120'000);
    EXPECT_EQ(fighter.max_hp, 92);
    EXPECT_FALSE(events.back().as<CharacterLeveledUpEvent>()->con_applied);
}

TEST_F(Advancement, OneAwardGivesAtMostOneLevelAndStopsJustShortOfTheNext) {
    Creature& thief = enter("thief", 1, {1});
    award_xp(scene, thief, 1'000'000);
    EXPECT_EQ(thief.level, 2);
    EXPECT_EQ(thief.sheet->xp, 2'399);
    EXPECT_EQ(events.front().as<XpAwardedEvent>()->modified_award, 1'000'000);
}

TEST_F(Advancement, AtTheHighestLevelXpStillGrows) {
    Creature& halfling = enter("halfling", 8, {});
    award_xp(scene, halfling, 1'000'000);
    EXPECT_EQ(halfling.level, 8);
    EXPECT_EQ(halfling.sheet->xp, 1'120'000);
}

TEST_F(Advancement, ADeadMemberWhoGainsALevelStaysAtNoHitPoints) {
    Creature& fighter = enter("fighter", 1, {6});
    kill(scene, fighter);
    award_xp(scene, fighter, 2'000);
    EXPECT_EQ(fighter.max_hp, 16);
    EXPECT_EQ(fighter.hp, 0);
}

TEST_F(Advancement, ADrainReportsTheRealFallInHitPoints) {
    Creature& fighter = enter("fighter", 2, {8});
    fighter.hp = fighter.max_hp = 3;
    drain_levels(scene, fighter, 1, DrainedXp::halfway);
    EXPECT_EQ(events.front().as<LevelDrainedEvent>()->hp_lost, 2);
    EXPECT_EQ(fighter.hp, 1);
    EXPECT_EQ(fighter.sheet->xp, 1'000);
}

TEST_F(Advancement, ADrainPastTheFirstLevelKills) {
    Creature& fighter = enter("fighter", 2, {4});
    drain_levels(scene, fighter, 3, DrainedXp::level_minimum);
    EXPECT_EQ(events.front().code(), "combat.drain.slain");
    EXPECT_EQ(events.front().as<LevelDrainedEvent>()->levels_lost, 2);
    EXPECT_FALSE(fighter.living());
    EXPECT_EQ(fighter.level, 1);
    EXPECT_EQ(fighter.sheet->xp, 0);
}

TEST_F(Advancement, ADrainedCasterForgetsTheLastSpellsThatNoLongerFit) {
    Creature& mage = enter("magic_user", 3, {1, 1});
    mage.sheet.edit().memorized = {{shipped().spell("web")}, {shipped().spell("sleep")}, {shipped().spell("shield")}};
    drain_levels(scene, mage, 2, DrainedXp::halfway);
    ASSERT_EQ(mage.sheet->memorized.size(), 1U);
    EXPECT_EQ(mage.sheet->memorized[0].spell->id, "sleep");
    EXPECT_EQ(events.back().as<SpellForgottenEvent>()->spell_id, "web");
}

TEST(PrimeRequisites, ModifyXpAsEachClassSays) {
    const auto percent = [](const Id& class_id, int strength, int intelligence, int dexterity) {
        Creature character = average(class_id);
        character.sheet.edit().scores = {{strength, intelligence, 10, dexterity, 10, 10}};
        return xp_bonus_percent(character);
    };
    const int by_strength[] = {-20, -20, -20, -10, -10, -10, 0, 0, 0, 0, 5, 5, 5, 10, 10, 10};
    for (int score = 3; score <= 18; ++score) EXPECT_EQ(percent("fighter", score, 3, 3), by_strength[score - 3]);
    EXPECT_EQ(percent("elf", 13, 16, 3), 10);
    EXPECT_EQ(percent("elf", 18, 15, 3), 5);
    EXPECT_EQ(percent("elf", 3, 18, 3), 0);
    EXPECT_EQ(percent("halfling", 13, 3, 13), 10);
    EXPECT_EQ(percent("halfling", 13, 3, 9), 5);
    EXPECT_EQ(percent("halfling", 3, 3, 13), 5);
    EXPECT_EQ(percent("halfling", 3, 3, 9), 0);
}

}  // namespace
}  // namespace tenfoot::test

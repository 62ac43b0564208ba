// When monsters test their nerve, and against what.

#include "tenfoot/core/morale.hpp"

#include "combat/fight.hpp"

namespace tenfoot::test {
namespace {

/// Too far off to do anything but come on.
Fight far_from(const Id& monster, int count, std::vector<KeyedMonster> more = {}) {
    Fight fight({hero("fighter")}, {.monster_tactics = false});
    fight.luck.others = 8;
    fight.act(SpawnMonsters{monster, {}, count, 1'000, Reaction::attacks, true, true, true, std::move(more)});
    return fight;
}

void fell(Fight& fight, std::size_t place, Condition how = Condition::dead) {
    fight.afflict(Id(fight.foe(place).id), how);
}

Script total_of(int roll) { return {{d6, roll / 2}, {d6, roll - roll / 2}}; }

TEST(Morale, IsTestedAtTheFirstDeathAndHoldsOnATie) {
    for (const int roll : {6, 7}) {
        Fight fight = far_from("orc", 5);
        fight.play_round({}, {});
        fell(fight, 0);
        EXPECT_EQ(mentions(fight.play_round({}, total_of(roll)), "side.fled"), roll == 7);
    }
}

TEST(Morale, IsTestedAgainWhenHalfAreDownAndNeverAfterTwoPasses) {
    Fight fight = far_from("orc", 6);
    fell(fight, 0);
    fight.play_round({}, total_of(2));
    fell(fight, 1);
    fight.play_round({}, {});
    fell(fight, 2, Condition::paralysed);
    fight.play_round({}, total_of(2));
    EXPECT_EQ(fight.group().morale.held, 2);

    Fight bats = far_from("normal_bat", 1);
    for (const Script& test : {total_of(2), total_of(2), Script{}}) bats.play_round({}, test);
}

TEST(Morale, OfTwoOrTwelveIsNeverRolledOrAdjusted) {
    Scene scene;
    ExactDice dice(total_of(9) + total_of(10) + total_of(6));
    scene.dice.follow(&dice);
    const auto holds = [&](int score, int bonus) {
        Morale record;
        return check_morale(scene, "them", score, record, bonus);
    };
    EXPECT_TRUE(holds(12, -2));
    EXPECT_FALSE(holds(2, +2));
    EXPECT_TRUE(holds(7, +2));
    EXPECT_FALSE(holds(7, +3));
    EXPECT_FALSE(holds(7, -2));
}

/// The score that the first group tests on its first death.
int score_of(Fight fight) {
    fell(fight, 0);
    fight.round();
    return fight.first<MoraleCheckedEvent>().score;
}

TEST(Morale, RisesWithALeader) {
    const std::tuple<Id, Id, int, int> bands[] = {
        {"goblin", "goblin_king", 7, 9},  {"kobold", "kobold_chieftain", 6, 8},
        {"orc", "orc_leader", 6, 8},      {"hobgoblin", "hobgoblin_king", 8, 10},
        {"gnome", "gnome_leader", 8, 10}, {"goblin", "goblin_bodyguard", 7, 7}};
    for (const auto& [monster, chief, alone, led] : bands) {
        EXPECT_EQ(score_of(far_from(monster, 3)), alone) << monster.view();
        EXPECT_EQ(score_of(far_from(monster, 3, {{chief, {}, 1}})), led) << chief.view();
    }
}

TEST(Morale, OfWolvesIsEightWhileHalfOfAPackOfFourLives) {
    EXPECT_EQ(score_of(far_from("normal_wolf", 3)), 6);
    Fight pack = far_from("normal_wolf", 4);
    fell(pack, 3);
    EXPECT_EQ(score_of(pack), 8);
    fell(pack, 2);
    EXPECT_EQ(score_of(pack), 6);
}

TEST(Morale, OfAntsIsTwelveInMelee) {
    EXPECT_EQ(score_of(far_from("driver_ant", 3)), 7);
    Fight fight({hero("fighter")});
    fight.engage("driver_ant", 3);
    EXPECT_EQ(score_of(fight), 12);
}

TEST(Morale, OfTrollsIsEightOnceTheyHaveBeenBurned) {
    EXPECT_EQ(score_of(far_from("troll", 3)), 10);
    Fight fight = far_from("troll", 3);
    fight.act(DealDamage{"monster-0002", 1, {}, {}, Element::acid}, {});
    fight.play_round({}, {});
    EXPECT_EQ(score_of(fight), 8);
}

TEST(Morale, WhenItFailsBlinkDogsAndUnicornsAreGoneAtOnce) {
    for (const auto& [monster, vanishes] : {std::pair{"blink_dog", true}, {"unicorn", true}, {"ogre", false}}) {
        Fight fight({hero("fighter")});
        fight.engage(monster, 3);
        fell(fight, 0);
        const std::string told = fight.play_round({}, total_of(12));
        EXPECT_EQ(mentions(told, "side.fled ability.used ended.victory"), vanishes) << monster;
    }
}

TEST(Defeat, EarnsTheExperienceOfTheSlainAndOfThoseScaredAway) {
    Fight fight = far_from("orc", 3);
    fell(fight, 0);
    fight.play_round({}, total_of(12));
    fight.act(TravelToTown{}, {});
    EXPECT_EQ(fight.first<AdventureXpAwardEvent>().monster_xp, 3 * 10);
}

}  // namespace
}  // namespace tenfoot::test

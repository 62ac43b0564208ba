#include "tenfoot/core/skills.hpp"

#include <gtest/gtest.h>

#include "core/abilities.hpp"
#include "support/characters.hpp"
#include "support/vectors.hpp"

namespace tenfoot::test {
namespace {

TEST(AbilityChecks, GiveTheKnownAnswers) {
    for (const wire::Json& known : known_answers("dice", "ability_checks")) {
        Dice dice(seed_of(known), "adjudication");
        for (const wire::Json& result : known["results"].items) {
            const AbilityCheck check = check_ability(dice, int_of(known["score"]), int_of(known["modifier"]));
            EXPECT_EQ(check.roll, result.items[0].integer());
            EXPECT_EQ(check.passed, result.items[1].is_true());
        }
    }
}

TEST(AbilityScores, GiveTheBooksModifiers) {
    // Lowest and highest score, modifier, initiative and reactions, open doors.
    const std::array<int, 5> rows[] = {{3, 3, -3, -2, 1}, {4, 5, -2, -1, 1}, {6, 8, -1, -1, 1}, {9, 12, 0, 0, 2},
                                       {13, 15, 1, 1, 3}, {16, 17, 2, 1, 4}, {18, 18, 3, 2, 5}};
    for (const auto& [lowest, highest, usual, gentle, doors] : rows) {
        for (int score = lowest; score <= highest; ++score) {
            EXPECT_EQ(ability_modifier(score), usual);
            EXPECT_EQ(initiative_modifier(score), gentle);
            EXPECT_EQ(reaction_modifier(score), gentle);
            EXPECT_EQ(open_doors_chance(score), doors);
        }
    }
}

TEST(Skills, DemiHumansAndThievesNoticeMore) {
    // Listening, secret doors, room traps, construction tricks, hiding in a dungeon, hiding outdoors.
    const std::pair<Id, std::array<int, 6>> chances[] = {{"fighter", {1, 1, 1, 0, 0, 0}},
                                                         {"dwarf", {2, 1, 2, 2, 0, 0}},
                                                         {"elf", {2, 2, 1, 0, 0, 0}},
                                                         {"halfling", {2, 1, 1, 0, 2, 90}},
                                                         {"thief", {3, 1, 1, 0, 20, 20}}};
    for (const auto& [class_id, targets] : chances) {
        const Creature who = average(class_id, 3);
        EXPECT_EQ((std::array{listen_chance(who).target, secret_door_chance(who).target, room_trap_chance(who).target,
                              construction_chance(who).target, hide_chance(who, Cover::dungeon).target,
                              hide_chance(who, Cover::outdoors).target}),
                  targets);
    }
    EXPECT_EQ(hide_chance(average("halfling"), Cover::dungeon).sides, 6);
    EXPECT_EQ(hide_chance(average("thief"), Cover::dungeon).sides, 100);
    EXPECT_EQ(listen_chance(average("thief")).sides, 6);
}

TEST(Skills, AThiefReadsAnyLanguageFromTheFourthLevel) {
    EXPECT_EQ(read_languages_chance(average("thief", 3)).target, 0);
    EXPECT_EQ(read_languages_chance(average("thief", 4)).target, 80);
}

TEST(Skills, WithNoChanceNothingIsRolled) {
    ScriptedRolls no_dice{};
    Dice dice(no_dice);
    EXPECT_FALSE(attempt(skill_chance(average("fighter"), ThiefSkill::open_locks), dice).passed);
}

TEST(Skills, APickedPocketIsNoticedAtOverTwiceTheChance) {
    ScriptedRolls rolls{20, 40, 41, 11, 100};
    Dice dice(rolls);
    const Creature thief = average("thief");
    EXPECT_TRUE(pick_pocket(thief, 5, dice).passed);
    EXPECT_FALSE(pick_pocket(thief, 5, dice).noticed);
    EXPECT_TRUE(pick_pocket(thief, 5, dice).noticed);
    EXPECT_FALSE(pick_pocket(thief, 7, dice).passed);                 // 20% less 10%.
    EXPECT_FALSE(pick_pocket(average("thief", 14), 1, dice).passed);  // Even at 125%.
}

TEST(Skills, AClimberRollsForEachHundredFeetAndFallsFromHalfwayUpThatStretch) {
    ScriptedRolls rolls{87, 87, 1, 88};
    Dice dice(rolls);
    EXPECT_EQ(climb(average("thief"), 101, dice), std::nullopt);
    EXPECT_EQ(climb(average("thief"), 160, dice), 130);
    EXPECT_TRUE(rolls.all_used());
}

}  // namespace
}  // namespace tenfoot::test

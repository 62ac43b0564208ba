#include "support/delve.hpp"

namespace tenfoot::test {
namespace {

/// A level with a check at each turn, and a cell behind a door south of the entrance.
Setting haunted(int chance) {
    return {.level = R"("edges": {"0,1:north": {"kind": "door", "door": {}}},
                        "areas": [{"id": "cell", "cells": [[0, 1]]}],
                        "wandering": {"interval_turns": 1, "chance_in_six": )" +
                     std::to_string(chance) + "}"};
}

/// Passes turns at work, by searching cell after cell for what a fighter cannot find.
std::string toil(Delve& delve, int turns) {
    std::string told;
    for (int x = 0; x < turns; ++x) {
        delve.place({x, 2});
        told = delve.play(Search{"elf", SearchKind::construction});
    }
    return told;
}

const AdvanceTime one_day{1, TimeUnit::day};

TEST(Fatigue, ItComesInTheSixthTurnAndGoesWithOneOfRest) {
    Delve delve({.party = {adventurer("elf"), adventurer("thief")}});
    delve.afflict("thief", Condition::petrified);
    EXPECT_EQ(toil(delve, 6), "search.nothing fatigue.gained");
    EXPECT_TRUE(delve.member("elf").has(Mark::fatigue));
    EXPECT_FALSE(delve.member("thief").has(Mark::fatigue));
    EXPECT_EQ(delve.play(Rest{RestKind::turn}), "fatigue.recovered rest.rested");
}

TEST(Fatigue, ItLiftsInThePresentMarchingOrder) {
    Delve delve({.party = {adventurer("elf"), adventurer("thief")}});
    toil(delve, 6);
    delve.play(ReorderParty{{"thief", "elf"}});
    delve.play(Rest{RestKind::turn});
    EXPECT_EQ(delve.first<EffectReleasedEvent>().target_ref, Id("thief"));
}

TEST(Fatigue, TheHungryTireInThreeTurns) {
    Delve delve({.party = {adventurer("elf")}, .rules = {.deprivation_penalties = true}});
    delve.play(one_day);
    EXPECT_EQ(toil(delve, 3), "search.nothing fatigue.gained");
}

TEST(Wandering, IsOneInSixEverySecondTurnUnlessALevelSaysOtherwise) {
    Delve delve({.level = R"("wandering": {})"});
    delve.play(Rest{RestKind::turn});
    delve.play(Rest{RestKind::turn}, {2});
    EXPECT_EQ(delve.first<WanderingCheckEvent>().chance, 1);
    EXPECT_EQ(delve.game().clock, 2 * 60);
}

TEST(Wandering, RestingInTheOpenIsNoSafer) {
    Delve delve(haunted(1));
    delve.play(Rest{RestKind::turn}, {2});
    EXPECT_EQ(delve.first<WanderingCheckEvent>().chance, 1);
}

TEST(Wandering, RestingShutInARoomIsSafer) {
    Delve delve(haunted(2));
    delve.play(OpenDoor{south});
    delve.walk(south);
    delve.play(Rest{RestKind::turn}, {6});
    EXPECT_EQ(delve.first<WanderingCheckEvent>().chance, 2);
    delve.play(CloseDoor{north});
    delve.play(Rest{RestKind::turn}, {6});
    EXPECT_EQ(delve.first<WanderingCheckEvent>().chance, 1);
}

TEST(Wandering, NoiseRaisesTheNextCheckOnly) {
    Delve delve({.level = R"("edges": {"1,0:west": {"kind": "door", "door": {"stuck": true}}},
                             "wandering": {"chance_in_six": 0, "interval_turns": 1})"});
    delve.play(ForceDoor{east, "fighter"}, {6});
    delve.play(Rest{RestKind::turn}, {2});
    EXPECT_EQ(delve.first<WanderingCheckEvent>().chance, 1);
    delve.play(Rest{RestKind::turn});
    EXPECT_EQ(delve.first<WanderingCheckEvent>().chance, 0);
}

TEST(Resting, TheTurnsBeforeAnInterruptionStillEaseFatigue) {
    Delve delve({.level = R"("wandering": {"chance_in_six": 6, "interval_turns": 8})", .party = {adventurer("elf")}});
    toil(delve, 6);
    const std::string told = delve.roll(Rest{RestKind::night});
    EXPECT_TRUE(told.ends_with("fatigue.recovered rest.interrupted")) << told;
    EXPECT_FALSE(delve.member("elf").sheet->slept);
}

TEST(Resting, ADayHealsTheActiveADieOfThree) {
    Delve delve;
    delve.play(DealDamage{"fighter", 5});
    delve.play(DealDamage{"thief", 5});
    delve.afflict("thief", Condition::petrified);
    delve.play(Rest{RestKind::night});
    EXPECT_EQ(delve.member("fighter").hp, 15);
    delve.play(Rest{RestKind::day}, {3});
    EXPECT_EQ(delve.member("fighter").hp, 18);
    EXPECT_EQ(delve.member("thief").hp, 15);
}

TEST(Provisions, EachEatsTheirOwnStandardRationsFirstAndAStatueNothing) {
    Delve delve({.party = {adventurer("fighter", {"rations_iron", "rations_standard", "waterskin"}),
                           adventurer("thief"), adventurer("dwarf", {"rations_iron"})}});
    delve.afflict("dwarf", Condition::petrified);
    EXPECT_EQ(delve.play(one_day), "provisions.consumed provisions.consumed provisions.short provisions.short");
    EXPECT_EQ(delve.count("fighter", "rations_standard"), 0);
    EXPECT_EQ(delve.count("fighter", "rations_iron"), 1);
    EXPECT_EQ(delve.count("dwarf", "rations_iron"), 1);
}

TEST(Provisions, GoingWithoutWeakensThenSlowsThenWounds) {
    Delve delve({.party = {adventurer("fighter")}, .rules = {.deprivation_penalties = true}});
    delve.play(one_day);
    EXPECT_TRUE(delve.member("fighter").has(Mark::deprivation));
    delve.play(one_day);
    delve.walk(east, 6);
    EXPECT_EQ(delve.game().clock, 2 * rounds_per_day + rounds_per_turn);
    delve.play(one_day, {4});
    EXPECT_EQ(delve.member("fighter").hp, 16);
    delve.go_to_town();
    EXPECT_EQ(delve.play(one_day), "provisions.consumed provisions.consumed");
    EXPECT_FALSE(delve.member("fighter").has(Mark::deprivation));
}

TEST(Time, ATurnEndsOnTheNextBoundary) {
    Delve delve;
    delve.play(AdvanceTime{7, TimeUnit::round});
    delve.play(AdvanceTime{0, TimeUnit::turn});
    EXPECT_EQ(delve.game().clock, 7);
    delve.play(AdvanceTime{2, TimeUnit::turn});
    EXPECT_EQ(delve.game().clock, 2 * rounds_per_turn);
}

}  // namespace
}  // namespace tenfoot::test

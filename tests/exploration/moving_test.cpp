#include "support/delve.hpp"

namespace tenfoot::test {
namespace {

const std::string stairs_down = R"("transitions": [{"kind": "stairs_down", "position": [0, 0],
    "to_dungeon_id": "crypt", "to_level_number": 2, "to_position": [1, 1], "to_facing": "south"}])";

TEST(Moving, AWallBlocksAndCostsNothing) {
    Delve delve;
    EXPECT_EQ(delve.walk(south), "refused move.blocked");
    EXPECT_EQ(delve.game().expedition.odometer, 0);
}

TEST(Moving, NewGroundTakesATurnForEachMovementRate) {
    Delve delve({.party = {adventurer("fighter", {"plate_mail"})}});
    delve.play(EquipItem{"fighter", "plate_mail"});  // 60 feet a turn.
    delve.walk(east, 5);
    EXPECT_EQ(delve.game().clock, 0);
    delve.walk(east);
    EXPECT_EQ(delve.game().clock, rounds_per_turn);
}

TEST(Moving, ThePartyGoesAtThePaceOfItsSlowest) {
    Delve delve({.party = {adventurer("thief"), adventurer("fighter", {"leather"})}});
    delve.play(EquipItem{"fighter", "leather"});
    EXPECT_EQ(delve.member("thief").now.movement, 120);
    delve.walk(east, 8);
    EXPECT_EQ(delve.game().clock, 0);
    delve.walk(east);
    EXPECT_EQ(delve.game().clock, rounds_per_turn);
}

TEST(Moving, KnownGroundIsCoveredThreeTimesAsFast) {
    Delve delve;
    delve.walk(east);
    delve.walk(west);
    EXPECT_EQ(delve.game().expedition.odometer, 30 + 10);
}

TEST(Moving, AnAreaIsAnnouncedOnlyOnComingIn) {
    Delve delve({.level = R"("areas": [{"id": "hall", "cells": [[1, 0], [2, 0]]}])"});
    EXPECT_EQ(delve.walk(east), "party.moved location.entered");
    EXPECT_EQ(delve.walk(east), "party.moved");
}

TEST(Moving, StairsLeadToAnotherLevelAndNameTheCellLeft) {
    Delve delve({.level = stairs_down});
    EXPECT_EQ(delve.play(UseStairs{}), "location.entered");
    EXPECT_EQ(delve.first<LocationEnteredEvent>().transition_ref, Id("cell:crypt:1:0,0"));
    EXPECT_EQ(delve.game().position()->level, 1);
    EXPECT_EQ(delve.game().position()->facing, south);
    EXPECT_EQ(delve.play(UseStairs{}), "refused stairs.none");
}

TEST(Moving, StairsWithinALevelAreReported) {
    Delve delve({.level = R"("transitions": [{"kind": "chute", "position": [0, 0], "to_dungeon_id": "crypt",
                              "to_level_number": 1, "to_position": [7, 0], "to_facing": "west"}])"});
    EXPECT_EQ(delve.play(UseStairs{}), "party.relocated");
    EXPECT_EQ(delve.cell(), (Cell{7, 0}));
}

TEST(Moving, AnOverloadedPartyCanNeitherWalkNorTakeStairs) {
    Delve delve({.level = stairs_down});
    delve.play(GrantCoins{"thief", {.cp = 1601}});
    EXPECT_EQ(delve.walk(east), "refused move.cannot_move");
    EXPECT_EQ(delve.play(UseStairs{}), "refused move.cannot_move");
    EXPECT_EQ(delve.refusal("reason"), "overloaded");
}

TEST(Moving, ThePartyWaitsForSomeoneHeldForATime) {
    Delve delve({.level = stairs_down});
    delve.afflict("thief", Condition::entangled, 2);
    EXPECT_EQ(delve.play(UseStairs{}), "refused move.cannot_move");
    EXPECT_EQ(delve.refusal("character"), "thief");
}

TEST(Moving, StatuesAndThoseHeldForGoodAreCarried) {
    for (const Condition condition :
         {Condition::petrified, Condition::paralysed, Condition::asleep, Condition::entangled}) {
        Delve delve({.rules = {.hauling = false}});
        delve.afflict("thief", condition);
        EXPECT_EQ(delve.walk(east), "party.moved") << name_of(condition);
    }
}

TEST(Moving, SomeoneMustBeLeftToDoTheCarrying) {
    Delve delve;
    delve.afflict("fighter", Condition::asleep);
    delve.afflict("thief", Condition::asleep);
    EXPECT_EQ(delve.walk(east), "refused move.cannot_move");
    EXPECT_EQ(delve.refusal("character"), "fighter");
}

TEST(Moving, TheWeakenedGoAtHalfSpeed) {
    Delve delve;
    delve.afflict("thief", Condition::weakened);
    delve.walk(east, 6);
    EXPECT_EQ(delve.game().clock, rounds_per_turn);
}

TEST(MarchingOrder, ItMustNameEveryoneOnce) {
    Delve delve;
    EXPECT_EQ(delve.play(ReorderParty{{"thief", "thief"}}), "refused party.bad_order");
    EXPECT_EQ(delve.play(ReorderParty{{"thief"}}), "refused party.bad_order");
    EXPECT_EQ(delve.play(ReorderParty{{"thief", "fighter"}}), "party.reordered");
    EXPECT_EQ(delve.game().party().front().id, Id("thief"));
}

}  // namespace
}  // namespace tenfoot::test

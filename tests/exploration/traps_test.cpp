#include "support/delve.hpp"

namespace tenfoot::test {
namespace {

/// A trapped room east of the entrance.
Setting room_trap(const std::string& effect, const std::string& affects = "triggerer") {
    return {.level = R"("areas": [{"id": "hall", "cells": [[1, 0], [2, 0]], "trap": {"kind": "room",
                        "trigger": "enter", "affects": ")" +
                     affects + R"(", "effect": {)" + effect + "}}}]"};
}

Setting chest(bool trapped) {
    const std::string trap = R"(, "trap": {"kind": "treasure", "trigger": "open", "effect": {"damage_dice": "1d4"}})";
    return {.level = R"("features": [{"id": "chest", "kind": "treasure_cache", "cell": [0, 0], "coins": {"gp": 10})" +
                     (trapped ? trap : "") + "}]"};
}

const std::string chute = R"("save": {"category": "paralysis"}, "transition": {"kind": "chute", "position": [1, 0],
    "to_dungeon_id": "crypt", "to_level_number": 2, "to_position": [0, 0], "to_facing": "east"})";

TEST(RoomTraps, OneIsTestedAtEachStepAndSpringsOnce) {
    Delve delve(room_trap(R"("damage_dice": "1d6")"));
    EXPECT_EQ(delve.play(MoveParty{east}, {3}), "party.moved location.entered");
    EXPECT_EQ(delve.play(MoveParty{east}, {2, 5}), "party.moved trap.sprung damage.dealt");
    EXPECT_EQ(delve.member("fighter").hp, 15);
    EXPECT_EQ(delve.walk(west), "party.moved");
}

TEST(RoomTraps, OneThatIsFoundNamesItsFinderAndIsAvoided) {
    Delve delve(room_trap(R"("damage_dice": "1d6")"));
    delve.light_torch();
    delve.play(MoveParty{east}, {6});
    EXPECT_EQ(delve.play(Search{"thief", SearchKind::room_traps}, {1}), "trap.found search.found");
    EXPECT_EQ(delve.first<TrapEvent>().character_id, Id("thief"));
    EXPECT_EQ(delve.walk(east), "party.moved");
}

TEST(RoomTraps, TheSaveTakesItsModifier) {
    Delve delve(room_trap(R"("kills": true, "save": {"category": "death", "modifier": 4})"));
    delve.play(MoveParty{east}, {1, 8});  // A fighter needs 12.
    EXPECT_TRUE(delve.member("fighter").living());
}

TEST(RoomTraps, ASaveHalvesAVolleyAndAFallSeparately) {
    Delve delve(room_trap(R"("damage_dice": "1d4", "volley_dice": "1d6", "fall_feet": 25,
                             "save": {"category": "breath", "on_save": "half"})"));
    delve.play(MoveParty{east}, {1, 20, 2, 4, 3, 1, 2});  // Two darts for 7, and two dice of falling for 3.
    EXPECT_EQ(delve.member("fighter").hp, 20 - 3 - 1);
}

TEST(RoomTraps, TheBooksExamplesCanBeWritten) {
    const auto after = [](const std::string& effect, std::initializer_list<int> faces) {
        Delve delve(room_trap(effect));
        delve.play(MoveParty{east}, faces);
        return delve;
    };
    const std::string block = R"("damage_dice": "1d10", "save": {"category": "paralysis", "on_save": "negates"})";
    EXPECT_EQ(after(block, {1, 13, 10}).member("fighter").hp, 10);
    EXPECT_EQ(after(block, {1, 14}).member("fighter").hp, 20);
    const std::string poison = R"("kills": true, "save": {"category": "death"})";
    EXPECT_FALSE(after(poison, {1, 11}).member("fighter").living());
    EXPECT_TRUE(after(poison, {1, 12}).member("fighter").living());
    EXPECT_EQ(after(R"("fall_feet": 30)", {1, 6, 5, 4}).member("fighter").hp, 5);
    EXPECT_EQ(after(R"("damage_dice": "1d8")", {1, 8}).member("fighter").hp, 12);
    EXPECT_EQ(after(R"("damage_dice": "1d4", "volley_dice": "1d6")", {1, 3, 4, 4, 4}).member("fighter").hp, 8);
    const std::string flash =
        R"("condition": "blind", "condition_duration_dice": "1d8", "condition_duration_unit": "turn",
        "save": {"category": "spells"})";
    EXPECT_EQ(after(flash, {1, 15, 7}).first<EffectAttachedEvent>().expires_round, 7 * rounds_per_turn);
}

TEST(RoomTraps, AStatueIsSpared) {
    Setting setting = room_trap(R"("damage_dice": "1d6")", "party");
    setting.rules.hauling = false;
    Delve delve(setting);
    delve.afflict("fighter", Condition::petrified);
    delve.play(MoveParty{east}, {1, 6});
    EXPECT_EQ(delve.member("fighter").hp, 20);
    EXPECT_EQ(delve.member("thief").hp, 14);
}

TEST(RoomTraps, AChuteTakesThePartyUnlessEveryVictimSaves) {
    Delve lucky(room_trap(chute, "party"));
    lucky.play(MoveParty{east}, {1, 20, 20});
    EXPECT_EQ(lucky.game().position()->level, 0);

    Delve unlucky(room_trap(chute, "party"));
    unlucky.play(MoveParty{east}, {1, 20, 1});
    EXPECT_EQ(unlucky.game().position()->level, 1);
}

TEST(RoomTraps, OneThatKillsEveryoneEndsTheGame) {
    Delve delve(room_trap(R"("kills": true)", "party"));
    delve.play(MoveParty{east}, {1});
    EXPECT_EQ(delve.game().mode(), Mode::game_over);
}

TEST(DoorTraps, OneCatchesWhoeverForcesTheDoor) {
    Delve delve({.level = R"("edges": {"1,0:west": {"kind": "door", "door": {"stuck": true}}},
        "areas": [{"id": "hall", "cells": [[1, 0]], "trap": {"kind": "room", "trigger": "open",
            "effect": {"condition": "blind", "condition_duration_amount": 2, "condition_duration_unit": "turn"}}}])"});
    EXPECT_EQ(delve.play(ForceDoor{east, "thief"}, {1, 2}), "door.forced trap.sprung condition.gained");
    EXPECT_TRUE(delve.member("thief").has(Condition::blind));
    EXPECT_EQ(delve.play(AdvanceTime{2, TimeUnit::turn}), "condition.removed");
}

TEST(TreasureTraps, OneNotYetFoundAnswersLikeNone) {
    for (const bool trapped : {true, false}) {
        Delve delve(chest(trapped));
        delve.light_torch();
        EXPECT_EQ(delve.play(RemoveTreasureTrap{"thief", "chest"}), "refused feature.unknown");
        EXPECT_EQ(delve.play(InspectTreasure{"thief", "chest"}, {100}), "search.nothing");
        EXPECT_EQ(delve.play(InspectTreasure{"thief", "chest"}), "refused search.already_tried");
    }
}

TEST(TreasureTraps, AThiefFindsAndRemovesOne) {
    Delve delve(chest(true));
    delve.light_torch();
    EXPECT_EQ(delve.play(InspectTreasure{"fighter", "chest"}), "refused trap.not_a_thief");
    EXPECT_EQ(delve.play(InspectTreasure{"thief", "chest"}, {20}), "trap.found");
    EXPECT_EQ(delve.play(RemoveTreasureTrap{"thief", "chest"}, {20}), "trap.removed");
    EXPECT_EQ(delve.play(TakeTreasure{"chest", "thief"}), "item.acquired");
}

TEST(TreasureTraps, ABungledRemovalSpringsIt) {
    Delve delve(chest(true));
    delve.light_torch();
    delve.play(InspectTreasure{"thief", "chest"}, {1});
    EXPECT_EQ(delve.play(RemoveTreasureTrap{"thief", "chest"}, {21, 4}), "trap.sprung damage.dealt");
    EXPECT_EQ(delve.play(RemoveTreasureTrap{"thief", "chest"}), "refused trap.already_resolved");
}

TEST(TreasureTraps, OneThatIsFoundIsStillRiskedByOpening) {
    Delve delve(chest(true));
    delve.light_torch();
    delve.play(InspectTreasure{"thief", "chest"}, {1});
    EXPECT_EQ(delve.play(TakeTreasure{"chest", "thief"}, {3}), "trap.safe item.acquired");
}

}  // namespace
}  // namespace tenfoot::test

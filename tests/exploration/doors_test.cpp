#include "support/delve.hpp"

namespace tenfoot::test {
namespace {

/// A door east of the entrance, and behind it a den of `monster`.
Setting door_to_den(const std::string& door, const std::string& monster = "goblin") {
    return {.level = R"("edges": {"1,0:west": {"kind": "door", "door": {)" + door + R"(}}},
                        "areas": [{"id": "den", "cells": [[1, 0]], "encounter": {"monsters": [
                            {"template_id": ")" +
                     monster + R"(", "count_fixed": 1}]}}])"};
}

Setting door_in_corridor(const std::string& door = "") {
    return {.level = R"("edges": {"1,0:west": {"kind": "door", "door": {)" + door + "}}}"};
}

TEST(Doors, ADoorSwingsShutOnceThePartyHasLeftItsSide) {
    Delve delve(door_in_corridor());
    EXPECT_EQ(delve.walk(east), "refused move.blocked");
    EXPECT_EQ(delve.play(OpenDoor{east}), "door.opened");
    EXPECT_EQ(delve.walk(east), "party.moved");
    EXPECT_EQ(delve.walk(east), "party.moved door.swung_shut");
}

TEST(Doors, ASpikeHoldsADoorOpen) {
    Delve delve(door_in_corridor());
    delve.play(OpenDoor{east});
    EXPECT_EQ(delve.play(WedgeDoor{east}), "refused door.no_spike");
    delve.play(GrantItem{"thief", "iron_spikes", 2});
    EXPECT_EQ(delve.play(WedgeDoor{east}), "item.consumed door.wedged");
    EXPECT_EQ(delve.count("thief", "iron_spikes"), 1);
    EXPECT_EQ(delve.play(CloseDoor{east}), "refused door.wedged");
    EXPECT_EQ(delve.walk(east, 2), "party.moved");
}

TEST(Doors, ASpikeKeepsWanderersOutUntilTheDoorIsOpened) {
    Delve delve({.level = R"("edges": {"0,1:north": {"kind": "door", "door": {}}},
        "wandering": {"interval_turns": 1, "chance_in_six": 3})",
                 .party = {adventurer("fighter", {"iron_spikes"})}});
    delve.place({0, 1});
    delve.play(Rest{RestKind::turn}, {6});
    delve.play(WedgeDoor{north});
    delve.play(Rest{RestKind::turn});
    EXPECT_EQ(delve.first<WanderingCheckEvent>().chance, 0);

    delve.play(OpenDoor{north});
    EXPECT_EQ(delve.play(CloseDoor{north}), "door.closed");
    delve.play(Rest{RestKind::turn}, {6});
}

TEST(Doors, ADoorThatTheRefereeOpensStaysOpen) {
    Delve delve(door_in_corridor());
    delve.play(OpenDoor{east});
    delve.walk(east, 2);
    SetDoorState ruling = west_door(1);
    ruling.open = true;
    delve.play(ruling);
    EXPECT_EQ(delve.walk(east), "party.moved");
    EXPECT_TRUE(delve.door(1).open);
}

TEST(Doors, TheMapShowsADoorAsItWasLastSeen) {
    Delve delve(door_in_corridor());
    delve.place({2, 0});
    SetDoorState ruling = west_door(1);
    ruling.open = true;
    EXPECT_EQ(delve.play(ruling), "");
    EXPECT_FALSE(delve.door(1).seen_open);
    delve.walk(west);
    EXPECT_TRUE(delve.door(1).seen_open);
}

TEST(Doors, SomeoneMustBeAbleToWorkADoor) {
    Delve delve(door_in_corridor());
    delve.afflict("fighter", Condition::paralysed, 1);
    delve.afflict("thief", Condition::asleep, 1);
    EXPECT_EQ(delve.play(OpenDoor{east}), "refused command.member_incapacitated");
    EXPECT_EQ(delve.refusal("character"), "fighter");
}

TEST(Doors, AFailedForcingMakesNoiseAndAlertsTheRoomBeyond) {
    Delve delve(door_to_den(R"("stuck": true)"));
    EXPECT_EQ(delve.play(OpenDoor{east}), "refused door.stuck");
    EXPECT_EQ(delve.play(ForceDoor{east, "fighter"}, {3}), "door.stuck");
    EXPECT_TRUE(delve.game().expedition.noise);
    EXPECT_TRUE(delve.game().dungeon->holds(delve.game().adventure->area(0), Fact::alerted));
    EXPECT_EQ(delve.play(ForceDoor{east, "fighter"}, {2}), "door.forced");
}

TEST(Doors, ForcingGoesByEffectiveStrength) {
    Setting setting = door_in_corridor(R"("stuck": true)");
    setting.party = {adventurer("fighter", {"gauntlets_of_ogre_power"})};
    Delve delve(setting);
    delve.play(EquipItem{"fighter", "gauntlets_of_ogre_power"});
    EXPECT_EQ(delve.play(ForceDoor{east, "fighter"}, {5}), "door.forced");
}

TEST(Locks, AThiefWhoFailsMustGainALevelToTryAgain) {
    Delve delve(door_in_corridor(R"("locked": true)"));
    EXPECT_EQ(delve.play(PickLock{east, "fighter"}), "refused lock.not_a_thief");
    EXPECT_EQ(delve.play(PickLock{east, "thief"}), "refused action.requires_light");
    delve.light_torch();
    EXPECT_EQ(delve.play(PickLock{east, "thief"}, {26}), "lock.failed");  // 25% at level 3.
    EXPECT_EQ(delve.play(PickLock{east, "thief"}), "refused lock.locked_out");
    delve.play(AwardXP{"thief", 2400}, {1});
    EXPECT_EQ(delve.play(PickLock{east, "thief"}, {30}), "door.unlocked");
    EXPECT_EQ(delve.play(OpenDoor{east}), "door.opened");
}

TEST(Locks, NeedThievesTools) {
    Setting setting = door_in_corridor(R"("locked": true)");
    setting.party = {adventurer("thief")};
    EXPECT_EQ(Delve(setting).play(PickLock{east, "thief"}), "refused lock.no_tools");
}

TEST(Searching, TakesATurnAndItsDieIsTheRefereesSecret) {
    Setting setting = door_in_corridor();
    setting.party = {adventurer("dwarf")};
    Delve delve(setting);
    EXPECT_EQ(delve.play(ListenAtDoor{east, "dwarf"}, {1}), "listen.silent");
    EXPECT_EQ(delve.result.events.front().visibility(), Visibility::referee);
    EXPECT_EQ(delve.play(Search{"dwarf", SearchKind::secret_doors}, {1}), "search.nothing");
    EXPECT_EQ(delve.result.events.front().visibility(), Visibility::referee);
    EXPECT_EQ(delve.game().clock, rounds_per_turn);
    EXPECT_EQ(delve.play(Search{"dwarf", SearchKind::secret_doors}), "refused search.already_tried");
}

TEST(Listening, ItNeedsNoLightAndEachMemberHasOneTry) {
    Delve delve(door_to_den(""));
    EXPECT_EQ(delve.play(ListenAtDoor{east, "fighter"}, {2}), "listen.silent");
    EXPECT_EQ(delve.play(ListenAtDoor{east, "fighter"}), "refused listen.already_tried");
    EXPECT_EQ(delve.play(ListenAtDoor{east, "thief"}, {3}), "listen.heard");
}

TEST(Listening, TheUndeadMakeNoSound) {
    Delve delve(door_to_den("", "skeleton"));
    EXPECT_EQ(delve.play(ListenAtDoor{east, "thief"}, {1}), "listen.silent");
}

TEST(SecretDoors, OneIsAWallUntilItIsFoundEvenIfItStandsOpen) {
    Delve delve(door_in_corridor(R"("kind": "secret", "starts_open": true)"));
    delve.light_torch();
    EXPECT_EQ(delve.walk(east), "refused move.blocked");
    EXPECT_EQ(delve.play(CloseDoor{east}), "refused door.no_door");
    EXPECT_FALSE(delve.game().dungeon->maps.front().shows({1, 0}));
    EXPECT_EQ(delve.play(Search{"fighter", SearchKind::secret_doors}, {2}), "search.nothing");
    EXPECT_EQ(delve.play(Search{"thief", SearchKind::secret_doors}, {1}), "search.found");
    EXPECT_EQ(delve.walk(east), "party.moved");
}

TEST(SecretDoors, FindingOneAllowsAFreshSearchForTraps) {
    Setting setting = door_in_corridor(R"("kind": "secret")");
    setting.party = {adventurer("elf")};  // Infravision serves for searching.
    Delve delve(setting);
    const Search for_traps{"elf", SearchKind::room_traps};
    delve.play(for_traps, {6});
    EXPECT_EQ(delve.play(for_traps), "refused search.already_tried");
    EXPECT_EQ(delve.play(Search{"elf", SearchKind::secret_doors}, {2}), "search.found");
    EXPECT_EQ(delve.play(for_traps, {6}), "search.nothing");
}

TEST(Construction, OnlyAClassWithTheKnackRollsForIt) {
    Delve delve({.level = R"("features": [{"id": "slope", "kind": "construction_trick", "cell": [0, 0]}])",
                 .party = {adventurer("elf"), adventurer("dwarf")}});
    EXPECT_EQ(delve.play(Search{"elf", SearchKind::construction}), "search.nothing");
    EXPECT_EQ(delve.play(Search{"dwarf", SearchKind::construction}, {2}), "search.found");
    EXPECT_EQ(delve.first<SearchCompletedEvent>().found, std::vector<Text>{"construction:slope"});
}

}  // namespace
}  // namespace tenfoot::test

#include "support/delve.hpp"

namespace tenfoot::test {
namespace {

Setting gated_door(const std::string& condition, const std::string& door = "") {
    return {.level = R"("edges": {"1,0:west": {"kind": "door", "door": {)" + door + R"("requires": {"condition": {)" +
                     condition + R"(}, "narrative": {"refusal": "It will not stir.", "success": "It yields."}}}}})",
            .adventure = R"("items": [{"item_type": "gear", "id": "key", "name": "Key", "cost_gp": 0}])"};
}

std::string toll_of(const std::string& item) {
    return R"("condition_type": "has_item", "consumes": true, "item_id": ")" + item + '"';
}

TEST(Gates, AKeyOpensEvenFromADeadMembersPack) {
    Delve delve(gated_door(R"("condition_type": "has_item", "item_id": "key")"));
    EXPECT_EQ(delve.play(OpenDoor{east}), "refused door.gate_refused");
    EXPECT_EQ(delve.refusal("refusal"), "It will not stir.");
    delve.play(GrantItem{"thief", "key"});
    delve.afflict("thief", Condition::dead);
    EXPECT_EQ(delve.play(OpenDoor{east}), "door.opened");
    EXPECT_EQ(delve.first<DoorEvent>().narrative, Text("It yields."));
    EXPECT_EQ(delve.count("thief", "key"), 1);
}

TEST(Gates, AFlagMustHaveTheSameTypeAndValue) {
    Delve delve(gated_door(R"("condition_type": "flag_equals", "key": "lever", "value": 1)"));
    for (const FlagValue& other : {FlagValue(true), FlagValue(Text("1"))}) {
        delve.play(SetFlag{"lever", other});
        EXPECT_EQ(delve.play(OpenDoor{east}), "refused door.gate_refused");
    }
    delve.play(SetFlag{"lever", std::int64_t{1}});
    EXPECT_EQ(delve.play(OpenDoor{east}), "door.opened");
}

TEST(Gates, AnEffectOnAnyMemberCounts) {
    Delve delve(gated_door(R"("condition_type": "effect_active", "kind": "light")"));
    EXPECT_EQ(delve.play(OpenDoor{east}), "refused door.gate_refused");
    delve.light_torch("thief");
    EXPECT_EQ(delve.play(OpenDoor{east}), "door.opened");
}

TEST(Gates, AGateIsTheLastCheckAndAFailedForcingPaysNoToll) {
    Delve delve(gated_door(toll_of("key"), R"("stuck": true, )"));
    EXPECT_EQ(delve.play(OpenDoor{east}), "refused door.stuck");
    delve.play(GrantItem{"thief", "key"});
    EXPECT_EQ(delve.play(ForceDoor{east, "fighter"}, {6}), "door.stuck");
    EXPECT_EQ(delve.play(ForceDoor{east, "fighter"}, {1}), "item.consumed door.forced");
    delve.play(CloseDoor{east});
    EXPECT_EQ(delve.play(ForceDoor{east, "fighter"}), "refused door.gate_refused");
}

TEST(Gates, AWornItemPaidAsATollStopsWorking) {
    Setting setting = gated_door(toll_of("ring_of_regeneration"));
    setting.party = {adventurer("fighter", {"ring_of_regeneration"})};
    Delve delve(setting);
    delve.play(EquipItem{"fighter", "ring_of_regeneration"});
    ASSERT_FALSE(delve.game().effects.empty());
    EXPECT_EQ(delve.play(OpenDoor{east}), "item.consumed door.opened");
    EXPECT_TRUE(delve.game().effects.empty());
}

TEST(Gates, TheSuccessTextOfACrossingWithinALevelIsShown) {
    const std::string rest = R"("position": [0, 0], "to_dungeon_id": "crypt", "to_level_number": 1,
        "to_position": [5, 0], "to_facing": "east", "requires": {"narrative": {"success": "You are across."},
        "condition": {"condition_type": "has_item", "item_id": "thieves_tools"}}})";
    Delve delve({.level = R"("transitions": [{"kind": "stairs_up", )" + rest +
                          R"(, {"kind": "passage", "side": "south", )" + rest + "]"});
    delve.play(UseStairs{});
    EXPECT_EQ(delve.first<PartyRelocatedEvent>().narrative, Text("You are across."));
    delve.place({0, 0});
    delve.walk(south);
    EXPECT_EQ(delve.first<PartyMovedEvent>().narrative, Text("You are across."));
}

TEST(BundledItems, TheShopDoesNotStockThem) {
    Delve delve(gated_door(toll_of("key")));
    delve.go_to_town();
    EXPECT_EQ(delve.play(PurchaseEquipment{"fighter", {"key"}}), "refused purchase.not_stocked");
    EXPECT_EQ(delve.play(PurchaseEquipment{"fighter", {"keys"}}), "refused command.unknown_item");
}

}  // namespace
}  // namespace tenfoot::test

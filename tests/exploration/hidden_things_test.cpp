#include "authored.hpp"

namespace tenfoot::test {
namespace {

using namespace authored;

Setting door(const std::string& fields) {
    return {R"("edges": {"1,0:west": {"kind": "door", "door": {)" + fields + "}}}"};
}
Search searching(const Id& who) { return {who, SearchKind::secret_doors}; }

TEST(Keys, UndoTheirLockForGoodAndAreKept) {
    Delve delve(door(R"("locked": true, "key_item_id": "garlic")"));
    EXPECT_EQ(delve.play(OpenDoor{east}), "refused door.locked");
    delve.play(GrantItem{"thief", "garlic"});
    EXPECT_EQ(delve.play(OpenDoor{east}), "door.unlocked door.opened");
    EXPECT_EQ(delve.count("thief", "garlic"), 1);
}

TEST(WizardLocks, AreFoundByTryingAndYieldToACasterThreeLevelsHigher) {
    Setting setting = door(R"("wizard_lock_level": 1)");
    setting.party = {adventurer("magic_user")};
    Delve delve(setting);
    EXPECT_FALSE(PlayerView(delve.game()).room()->exit(east).bar);
    EXPECT_EQ(delve.play(OpenDoor{east}), "door.spellbound");
    EXPECT_TRUE(PlayerView(delve.game()).room()->exit(east).bar->spellbound);
    EXPECT_EQ(delve.play(ForceDoor{east, "magic_user"}), "refused door.locked");
    delve.roll(AwardXP{"magic_user", 6'000});
    ASSERT_EQ(delve.member("magic_user").level, 4);
    EXPECT_EQ(delve.play(OpenDoor{east}), "door.opened");
}

TEST(Doors, ARulingFreesThemOrHoldsThemForAWhile) {
    Delve delve(door(R"("stuck": true)"));
    SetDoorState ruling = west_door(1);
    ruling.unstuck = true;
    ruling.held_turns = 2;
    delve.play(ruling);
    EXPECT_EQ(delve.play(OpenDoor{east}), "refused door.locked");
    delve.play(AdvanceTime{2, TimeUnit::turn});
    EXPECT_EQ(delve.play(OpenDoor{east}), "door.opened");
}

TEST(Gates, EveryTollIsPaidOrNone) {
    const std::string toll = R"({"condition_type": "has_item", "item_id": "garlic", "consumes": true})";
    Delve delve(door(R"("requires": {"conditions": [)" + toll + ',' + toll +
                     R"(, {"condition_type": "any_of", "negate": true, "conditions": [)" + flag_is_set("a") +
                     R"(, {"condition_type": "party_coin", "value_cp": 100}]}]})"));
    delve.play(GrantItem{"thief", "garlic"});
    EXPECT_EQ(delve.play(OpenDoor{east}), "refused door.gate_refused");
    delve.play(GrantItem{"fighter", "garlic"});
    delve.play(GrantCoins{"fighter", {.gp = 1}});
    EXPECT_EQ(delve.play(OpenDoor{east}), "refused door.gate_refused");
    delve.play(RemoveCoins{"fighter", {}, 1});
    EXPECT_EQ(delve.play(OpenDoor{east}), "item.consumed item.consumed door.opened");
}

TEST(HiddenThings, AreAbsentUntilASearchForSecretDoorsFindsThem) {
    Delve delve({R"("light": "daylight",
        "features": [{"id": "nook", "kind": "treasure_cache", "cell": [0, 0], "hidden": true, "description_emptied": "Bare.",
                      "magic_items": [{"template_id": "spell_scroll_1", "spell_ids": ["sleep"]}]}],
        "transitions": [{"kind": "trapdoor", "hidden": true, "position": [0, 0], "to_dungeon_id": "crypt",
                         "to_level_number": 2, "to_position": [0, 0], "to_facing": "north"}])"});
    const PlayerView view(delve.game());
    delve.play(searching("fighter"), {6});
    EXPECT_EQ(delve.play(UseStairs{}), "refused stairs.none");
    EXPECT_EQ(delve.play(TakeTreasure{"nook"}), "refused feature.unknown");
    delve.play(searching("thief"), {1});
    EXPECT_EQ(delve.first<SearchCompletedEvent>().found, (std::vector<Text>{"transition:trapdoor", "cache:nook"}));
    delve.roll(TakeTreasure{"nook", "thief"});
    EXPECT_EQ(find_item(*delve.member("thief").goods, "magic-item-0001")->enchantment->spells.at(0)->id, "sleep");
    EXPECT_EQ(view.room()->features()[0].description, "Bare.");

    delve.play(SetHiddenState{"crypt", 1, {}, 0, 0, {}, false});
    EXPECT_FALSE(view.room()->stairs());
    delve.play(searching("thief"), {1});  // What is hidden again can be sought again.
    EXPECT_TRUE(view.room()->stairs());
}

Setting trapped_room(const std::string& fields) {
    return {R"("areas": [{"id": "room", "cells": [[1, 0]], "trap": {"kind": "room", )" + fields + "}}]"};
}

TEST(Traps, OneThatResetsSpringsUntilItIsFound) {
    Setting setting = trapped_room(R"("trigger": "enter", "resets": true, "chance_in_six": 6, "sprung_text": "Swish.",
                                      "effect": {"damage_dice": "1d4"})");
    setting.level += R"(, "light": "daylight")";
    Delve delve(setting);
    for (const int left : {18, 16}) {
        delve.play(MoveParty{east}, {6, 2});
        EXPECT_EQ(delve.first<TrapEvent>().narrative, "Swish.");
        EXPECT_EQ(delve.member("fighter").hp, left);
        if (left == 16) delve.play(Search{"thief", SearchKind::room_traps}, {1});
        delve.walk(west);
    }
    EXPECT_EQ(delve.walk(east), "party.moved location.entered");
}

TEST(Traps, OneThatResetsAndSlidesIntoItselfSpringsOnceACommand) {
    Delve delve(trapped_room(
        R"("trigger": "enter", "resets": true, "chance_in_six": 6, "effect": {"transition": {"kind": "chute",
        "position": [1, 0], "to_dungeon_id": "crypt", "to_level_number": 1, "to_position": [1, 0], "to_facing": "east"}})"));
    delve.play(MoveParty{east}, {1});
    EXPECT_EQ(delve.all<TrapEvent>().size(), 1U);
}

TEST(Traps, OneThatStrikesSomeoneDownAsThePartyLeavesStopsTheStep) {
    Delve delve(trapped_room(R"("trigger": "leave", "effect": {"condition": "asleep"})"));
    delve.walk(east);
    delve.play(MoveParty{east}, {2});
    EXPECT_EQ(delve.cell(), (Cell{1, 0}));
}

TEST(Traps, ThePartyGoesOnBelievingWhatItSaw) {
    Setting setting = trapped_room(R"("trigger": "enter", "effect": {"damage_dice": "1d4"})");
    setting.adventure = triggers(whenever(
        R"("pattern_type": "flag_set", "key": "ask")", count("safe"),
        R"(, "conditions": [{"condition_type": "trap_state", "area_id": "room", "state": "removed", )" + here + "}]"));
    Delve delve(setting);
    delve.play(SetTrapState{"crypt", 1, "room", {}, TrapSetting::disarmed});
    delve.play(SetTrapState{"crypt", 1, "room", {}, TrapSetting::armed, false});
    delve.play(SetFlag{"ask", true});
    EXPECT_EQ(counted(delve, "safe"), 1);
    delve.play(MoveParty{east}, {1, 3});
    delve.play(SetFlag{"ask", true});
    EXPECT_EQ(counted(delve, "safe"), 1);
    EXPECT_EQ(delve.member("fighter").hp, 17);
}

TEST(Hazards, AModifierIsLaidOnThoseWhoFailAndLastsUntilItEndsOrIsLifted) {
    Delve delve;
    const LastingModifier hex{"hex", "The hex", {{ModifierKind::attack_bonus, -2}}, TimeUnit::turn, 3, {}, true};
    const ApplyHazard hazard{
        {"fighter", "thief"}, {.save = TrapSave{SaveCategory::spells}, .modifier = hex}, "A chill."};
    EXPECT_EQ(delve.play(hazard, {1, 20}), "hazard.applied save.failed modifier.laid save.passed");
    delve.play(hazard, {1, 1});
    EXPECT_EQ(delve.member("fighter").sheet->modifiers.size(), 1U);  // The second takes the first's place.
    EXPECT_TRUE(delve.member("fighter").has(Mark::curse));
    EXPECT_EQ(PlayerView(delve.game()).effects()[0].label, "The hex");
    EXPECT_EQ(delve.play(LiftModifier{{"thief"}, "hex"}), "modifier.lifted");
    EXPECT_EQ(delve.play(AdvanceTime{3, TimeUnit::turn}), "modifier.lifted");
    EXPECT_TRUE(delve.member("fighter").sheet->modifiers.empty());
}

TEST(Wanderers, ComeByAnyDiceAndNotAtAllIfTheirRowDoesNotHold) {
    Delve delve(
        {R"("wandering": {"chance_in_six": 6, "interval_turns": 1, "table": {"id": "t", "label": "T", "min_level": 1, "dice": "2d4",
        "rows": [{"roll": 2, "roll_max": 5, "name": "Rats", "count_fixed": 1, "entry": {"kind": "monster", "monster_ids": ["giant_rat"]}},
                 {"roll": 6, "roll_max": 8, "name": "Ogre", "count_fixed": 1, "entry": {"kind": "monster", "monster_ids": ["ogre"]},
                  "requires": )" +
         flag_is_set("roused") + "}]}}"});
    EXPECT_EQ(delve.play(Rest{RestKind::turn}, {1, 3, 3}), "rest.rested");
    Delve quiet({R"("wandering": {"chance_in_six": 6, "interval_turns": 1, "enabled": false})"});
    EXPECT_EQ(quiet.play(Rest{RestKind::turn}), "rest.rested");
}

}  // namespace
}  // namespace tenfoot::test

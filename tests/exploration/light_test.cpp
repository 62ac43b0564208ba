#include "support/delve.hpp"

namespace tenfoot::test {
namespace {

Setting lamplighter() { return {.party = {adventurer("fighter", {"lantern", "oil_flask", "torch", "tinder_box"})}}; }

TEST(Light, TinderCatchesTwoTimesInSixAndAFailureUsesNothing) {
    Delve delve(lamplighter());
    EXPECT_EQ(delve.play(LightSource{"fighter", "torch"}, {3}), "light.failed");
    EXPECT_EQ(delve.count("fighter", "torch"), 1);
    EXPECT_EQ(delve.play(LightSource{"fighter", "torch"}, {2}), "light.lit");
    EXPECT_EQ(delve.count("fighter", "torch"), 0);
    EXPECT_EQ(delve.game().clock, 2);
}

TEST(Light, OneFlameLightsAnotherWithoutARoll) {
    Delve delve(lamplighter());
    delve.play(LightSource{"fighter", "torch"}, {1});
    EXPECT_EQ(delve.play(LightSource{"fighter", "lantern"}), "light.lit");
    EXPECT_EQ(delve.play(ExtinguishSource{"fighter"}), "light.extinguished light.extinguished");
}

TEST(Light, AGlowingSwordLightsNothing) {
    Delve delve({.party = {adventurer("fighter", {"torch", "sword_plus_1_light"})}});
    delve.play(EquipItem{"fighter", "sword_plus_1_light"});
    delve.play(UseItem{"fighter", "sword_plus_1_light"});
    ASSERT_TRUE(delve.member("fighter").has(Mark::light));
    EXPECT_EQ(delve.play(LightSource{"fighter", "torch"}), "refused light.no_flame");
}

TEST(Light, ATorchBurnsForSixTurns) {
    Delve delve;
    delve.light_torch();
    EXPECT_EQ(delve.play(AdvanceTime{358, TimeUnit::round}), "");
    EXPECT_EQ(delve.play(AdvanceTime{1, TimeUnit::round}), "light.expired");
}

TEST(Light, ALanternShowsThirtyFeetAndBurnsAFlaskInTwentyFourTurns) {
    Delve delve(lamplighter());
    delve.play(LightSource{"fighter", "lantern"}, {1});
    EXPECT_EQ(delve.count("fighter", "oil_flask"), 0);
    EXPECT_TRUE(delve.game().dungeon->maps.front().shows({3, 0}));
    EXPECT_FALSE(delve.game().dungeon->maps.front().shows({4, 0}));
    EXPECT_EQ(delve.play(AdvanceTime{24 * 60 - 2, TimeUnit::round}), "");
    EXPECT_EQ(delve.play(AdvanceTime{1, TimeUnit::round}), "light.expired");
}

TEST(Light, ATorchShowsThirtyFeetOfCorridorButAllOfARoom) {
    Delve delve({.level = R"("areas": [{"id": "hall", "cells": [[6, 0], [7, 0], [8, 0], [9, 0], [10, 0], [11, 0]]}])"});
    const auto shows = [&](int x) { return delve.game().dungeon->maps.front().shows({x, 0}); };
    EXPECT_FALSE(shows(1));
    delve.light_torch();
    EXPECT_TRUE(shows(3));
    EXPECT_FALSE(shows(4));
    delve.walk(east, 6);
    EXPECT_TRUE(shows(11));
}

TEST(Light, ADroppedLanternGoesOut) {
    Delve delve(lamplighter());
    delve.play(LightSource{"fighter", "lantern"}, {1});
    EXPECT_EQ(delve.play(DropItems{"fighter", {"lantern"}}), "light.extinguished item.dropped");
    EXPECT_FALSE(delve.member("fighter").has(Mark::light));
}

TEST(Light, ALanternThatIsHandedOverBurnsOnForTheRestOfItsTime) {
    Setting setting = lamplighter();
    setting.party.push_back(adventurer("thief"));
    Delve delve(setting);
    delve.play(LightSource{"fighter", "lantern"}, {1});
    const std::optional<Rounds> end = delve.game().effects.at(0).expires;
    EXPECT_EQ(delve.play(GiveItems{"fighter", "thief", {"lantern"}}), "item.given");
    EXPECT_FALSE(delve.member("fighter").has(Mark::light));
    EXPECT_TRUE(delve.member("thief").has(Mark::light));
    EXPECT_EQ(delve.game().effects.at(0).expires, end);
}

TEST(BurningOil, LightingThePilesLastFlaskLeavesTheRestOfThePile) {
    Delve delve({.party = {adventurer("fighter", {"oil_flask", "tinder_box", "potion_of_healing"})}});
    EXPECT_EQ(delve.play(LightSource{"fighter", "oil_flask"}), "refused item.not_carried");
    delve.play(DropItems{"fighter", {"oil_flask", "potion_of_healing"}});
    EXPECT_EQ(delve.play(LightSource{"fighter", "oil_flask"}, {1}), "light.lit");
    ASSERT_EQ(delve.game().dungeon->piles.at(0).goods.items.size(), 1U);
    EXPECT_EQ(delve.game().dungeon->piles[0].goods.items[0].handle(), Id("potion_of_healing"));
}

TEST(BurningOil, ForATurnItBurnsWhoeverWalksIntoIt) {
    Delve delve(lamplighter());
    delve.play(DropItems{"fighter", {"oil_flask"}});
    delve.play(LightSource{"fighter", "oil_flask"}, {1});
    delve.walk(east);
    EXPECT_EQ(delve.play(MoveParty{west}, {7}), "party.moved damage.dealt");
    EXPECT_EQ(delve.member("fighter").hp, 13);
    delve.walk(east);
    delve.play(AdvanceTime{rounds_per_turn, TimeUnit::round});
    EXPECT_EQ(delve.walk(west), "party.moved");
}

}  // namespace
}  // namespace tenfoot::test

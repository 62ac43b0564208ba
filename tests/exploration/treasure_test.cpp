#include "support/delve.hpp"
#include "tenfoot/crawl/view.hpp"

namespace tenfoot::test {
namespace {

Setting coffer(const std::string& contents) {
    return {.level = R"("features": [{"id": "coffer", "kind": "treasure_cache", "cell": [0, 0], )" + contents + "}]"};
}

const TakeTreasure take_coffer{"coffer"};
const TakeTreasure take_pile{"pile"};

/// A friendly ogre, who always has some gold, east of the entrance.
Setting ogre_lair() {
    return {.level =
                R"("areas": [{"id": "ogre_lair", "cells": [[1, 0]], "encounter": {"stance": "friendly", "monsters": [
                            {"template_id": "ogre", "count_fixed": 1}]}}])"};
}

TEST(Taking, CoinsAreSplitEvenlyWithTheOddOnesToTheFront) {
    Delve delve(coffer(R"("coins": {"gp": 7})"));
    EXPECT_EQ(delve.play(take_coffer), "item.acquired item.acquired");
    EXPECT_EQ(delve.member("fighter").goods->coins.gp, 4);
    EXPECT_EQ(delve.member("thief").goods->coins.gp, 3);
    EXPECT_EQ(delve.game().clock, rounds_per_turn);
    EXPECT_EQ(delve.play(take_coffer), "refused feature.emptied");
}

TEST(Taking, TheCheapestCoinsAreLeftWhenNobodyHasRoom) {
    Delve delve(coffer(R"("coins": {"gp": 2000, "cp": 1000})"));
    delve.play(GrantCoins{"fighter", {.sp = 1000}});
    EXPECT_EQ(delve.play(take_coffer), "item.acquired item.acquired item.left_behind");
    EXPECT_EQ(delve.member("fighter").goods->coins, (Coins{.gp = 600, .sp = 1000}));
    EXPECT_EQ(delve.member("thief").goods->coins, (Coins{.gp = 1400, .cp = 200}));
    EXPECT_EQ(delve.game().dungeon->piles.at(0).goods.coins, (Coins{.cp = 800}));
}

TEST(Taking, AnItemGoesToSomeoneWhoCanUseIt) {
    Setting setting = coffer(R"("item_ids": ["plate_mail"])");
    setting.party = {adventurer("thief"), adventurer("fighter")};
    Delve delve(setting);
    delve.play(take_coffer);
    EXPECT_EQ(delve.count("fighter", "plate_mail"), 1);
}

TEST(Taking, EachValuableGoesToWhoeverHasLeast) {
    Delve delve(coffer(R"("valuables": [{"kind": "gem", "value_gp": 10}, {"kind": "gem", "value_gp": 100},
                                        {"kind": "gem", "value_gp": 50}])"));
    delve.play(take_coffer);
    EXPECT_EQ(worth_cp(*delve.member("fighter").goods), 100 * 100);
    EXPECT_EQ(worth_cp(*delve.member("thief").goods), 60 * 100);
}

TEST(Taking, AStatueCarriesNothingAndSomeoneMustBeAble) {
    Delve delve(coffer(R"("coins": {"gp": 8})"));
    delve.afflict("fighter", Condition::petrified);
    delve.afflict("thief", Condition::asleep, 1);
    EXPECT_EQ(delve.play(take_coffer), "refused command.member_incapacitated");
    delve.play(AdvanceTime{1, TimeUnit::turn});
    delve.play(take_coffer);
    EXPECT_EQ(delve.member("thief").goods->coins.gp, 8);
}

TEST(Taking, ANewItemStepsOverAnIdThatThePartyBrought) {
    Setting setting = coffer(R"("magic_item_ids": ["potion_of_healing"])");
    setting.party = {adventurer("fighter", {"potion_of_healing"})};
    setting.party[0].goods.edit().items[0].instance_id = "magic-item-0001";
    Delve delve(setting);
    delve.play(take_coffer);
    EXPECT_EQ(delve.first<ItemAcquiredEvent>().item_ids, std::vector<Id>{"magic-item-0002"});
}

TEST(Hoards, AnAreasTreasureIsRolledOnTheFirstVisitOnly) {
    Delve delve({.level = R"("areas": [{"id": "nook", "cells": [[1, 0]], "treasure": {"letters": ["P"]}}])"});
    delve.play(MoveParty{east}, {1, 2, 3});  // Type P is 3d8 copper pieces.
    EXPECT_EQ(delve.game().dungeon->caches.at(0).goods.coins.cp, 6);
    EXPECT_EQ(delve.play(TakeTreasure{"cache-0001", "thief"}), "item.acquired");
    delve.walk(west);
    delve.walk(east);
    EXPECT_TRUE(delve.game().dungeon->caches.empty());
}

TEST(Hoards, ThePlayersAreShownTheCacheOnTheirCell) {
    Delve delve({.level = R"("areas": [{"id": "nook", "cells": [[1, 0]], "treasure": {"letters": ["P"]}}])"});
    delve.roll(MoveParty{east});
    EXPECT_TRUE(contains(PlayerView(delve.game()).caches(), Id("cache-0001")));
    delve.walk(west);
    EXPECT_TRUE(PlayerView(delve.game()).caches().empty());
}

TEST(Hoards, SurvivorsCarryWhatTheyDidWhenFirstMet) {
    Delve delve({.level = R"("areas": [{"id": "den", "cells": [[1, 0]], "encounter": {"stance": "friendly",
                             "monsters": [{"template_id": "kobold", "count_fixed": 1}]}}])"});
    delve.roll(MoveParty{east});
    const Coins carried = delve.game().foes()[0].goods->coins;
    ASSERT_GT(carried.cp, 0);
    const Dice treasure_dice = delve.game().dice.dice[Stream::treasure];
    delve.roll(Evade{});
    delve.walk(west);
    delve.roll(MoveParty{east});
    EXPECT_EQ(delve.game().foes()[0].goods->coins, carried);
    EXPECT_TRUE(delve.game().dice.dice[Stream::treasure].state() == treasure_dice.state());
}

TEST(Hoards, ALairsHoardIsRolledOnceAndGuardedUntilItsMonstersAreGone) {
    Delve delve(ogre_lair());
    delve.roll(MoveParty{east});
    const Id hoard = delve.first<HoardGeneratedEvent>().cache_ref;
    delve.roll(Evade{});
    EXPECT_EQ(delve.play(TakeTreasure{hoard}), "refused feature.unknown");

    delve.walk(west);
    delve.roll(MoveParty{east});
    EXPECT_TRUE(delve.all<HoardGeneratedEvent>().empty());
    delve.roll(DealDamage{"monster-0001", 100});
    if (delve.game().encounter) delve.roll(EndEncounter{EncounterOutcome::victory});
    EXPECT_TRUE(delve.roll(TakeTreasure{hoard}).starts_with("item.acquired"));
}

TEST(Dropping, NothingMakesNoPile) {
    Delve delve;
    EXPECT_EQ(delve.play(DropItems{"fighter"}), "item.dropped");
    EXPECT_EQ(delve.play(take_pile), "refused feature.unknown");
}

TEST(Dropping, AWorkingMagicItemStopsWorking) {
    Delve delve({.party = {adventurer("fighter", {"ring_of_regeneration"})}});
    delve.play(EquipItem{"fighter", "ring_of_regeneration"});
    ASSERT_EQ(delve.game().effects.size(), 1U);
    delve.play(DropItems{"fighter", {"ring_of_regeneration"}});
    EXPECT_TRUE(delve.game().effects.empty());
}

TEST(ImmediateXp, ThePartysOwnGoodsEarnNothingWhenRetaken) {
    Setting setting = coffer(R"("coins": {"gp": 100})");
    setting.rules.xp_award_timing = XpAwardTiming::immediate;
    Delve delve(setting);
    delve.play(take_coffer);
    EXPECT_EQ(delve.first<XpAwardedEvent>().award, 50);
    delve.play(DropItems{"fighter", {}, {.gp = 50}});
    EXPECT_EQ(delve.play(take_pile), "item.acquired item.acquired");
}

TEST(ImmediateXp, APileRemembersWhatIsOwnAcrossSeveralTakings) {
    Delve delve({.party = {adventurer("fighter")}, .rules = {.xp_award_timing = XpAwardTiming::immediate}});
    delve.play(GrantCoins{"fighter", {.gp = 2000}});
    delve.play(DropItems{"fighter", {}, {.gp = 2000}});
    EXPECT_EQ(delve.play(take_pile), "item.acquired item.left_behind");
    delve.play(RemoveCoins{"fighter", {.gp = 1600}});
    EXPECT_EQ(delve.play(take_pile), "item.acquired");
}

}  // namespace
}  // namespace tenfoot::test

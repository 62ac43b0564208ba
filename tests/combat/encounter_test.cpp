#include "combat/fight.hpp"

namespace tenfoot::test {
namespace {

Setting goblin_den(const std::string& stance) {
    return {.level = R"("areas": [{"id": "den", "cells": [[1, 0], [2, 0]], "encounter": {"stance": ")" + stance +
                     R"(", "hoard": false, "monsters": [{"template_id": "goblin", "count_fixed": 3}]}}])",
            .party = {hero("fighter")}};
}

/// In plate mail, and so slower than an orc.
Creature plodder() { return hero("fighter", {"plate_mail"}); }

/// Orcs, who have been surprised in the dark.
void surprise_orcs(Fight& fight, int feet) {
    fight.act(ExtinguishSource{"fighter"});
    fight.act(SpawnMonsters{"orc", {}, 2, feet, Reaction::hostile, false, true});
    ASSERT_TRUE(fight.game().encounter->monsters_owe_round);
}

TEST(Encounters, ASpawnedGroupGoesByItsName) {
    Fight fight({hero("fighter")});
    fight.meet("giant_rat");
    EXPECT_EQ(fight.first<EncounterStartedEvent>().monster_name, shipped().monster("giant_rat")->name);
}

TEST(Encounters, ALairReopensWithItsSurvivorsAsTheyWere) {
    Fight fight(goblin_den("friendly"));
    fight.luck.others = 6;
    fight.act(MoveParty{east});
    fight.act(DealDamage{"monster-0001", 99});
    fight.act(DealDamage{"monster-0002", 2});
    const Creature wounded = fight.foe(1);
    fight.act(Evade{});
    EXPECT_EQ(fight.act(MoveParty{east}), "party.moved");  // They let the party be, until it has left.
    fight.walk(west, 2);
    fight.act(MoveParty{east});
    ASSERT_EQ(fight.game().foes().size(), 2);
    EXPECT_EQ(fight.foe().id, wounded.id);
    EXPECT_EQ(fight.foe().hp, wounded.hp);
    EXPECT_EQ(fight.foe().goods->coins, wounded.goods->coins);
}

TEST(Encounters, ParleyThatProvokesTheSurprisedKeepsThePartysFreeRound) {
    Fight fight({hero("fighter")});
    surprise_orcs(fight, 5);
    EXPECT_TRUE(mentions(fight.act(Parley{"fighter"}), "battle.started"));
    fight.round();
    EXPECT_TRUE(fight.all<AttackRolledEvent>().empty());
}

TEST(Encounters, AWhollyFrightenedGroupIsRoutedWhenTheRefereeEndsIt) {
    Fight fight({hero("fighter")});
    fight.meet("orc");
    fight.afflict("monster-0001", Condition::afraid);
    EXPECT_TRUE(mentions(fight.act(EndEncounter{EncounterOutcome::evaded}), "encounter.ended"));
    EXPECT_EQ(fight.first<MonsterDefeatedEvent>().outcome, Defeat::routed);
    EXPECT_TRUE(fight.session.history()->commands.back().command.as<EndEncounter>());
}

TEST(Encounters, APartyThatDiesAsTheEncounterClosesHasLost) {
    Fight fight({hero("fighter")});
    fight.engage("black_widow");
    fight.round();
    ASSERT_TRUE(fight.bears("fighter", "poison"));
    EXPECT_TRUE(mentions(fight.act(DealDamage{"monster-0001", 99}), "death.died session.game_over"));
}

TEST(Chases, TheSurprisedStandStillForTheFirstRound) {
    Fight fight({plodder()});
    surprise_orcs(fight, 30);
    fight.act(Evade{});
    EXPECT_EQ(fight.first<PursuitEvent>().gap_feet, 30 + 60);
    fight.act(Wait{});
    EXPECT_EQ(fight.first<PursuitEvent>().gap_feet, 90 + 60 - 120);
}

TEST(Chases, FoodDroppedForNobodyIsNamedAndLiesOnTheFloor) {
    Fight fight({hero("fighter", {"rations_iron"})});
    fight.meet("orc");
    EXPECT_TRUE(mentions(fight.act(Evade{Bait::food}), "evasion.succeeded"));
    EXPECT_EQ(fight.first<ItemsDroppedEvent>().item_ids, std::vector<Id>{"rations_iron"});
    EXPECT_EQ(count_of_kind(fight.game().dungeon->piles.at(0).goods, "rations_iron"), 1);
}

TEST(Chases, AGemIsBait) {
    Creature rich = plodder();
    rich.goods.edit().valuables.push_back({"ruby", ValuableKind::gem, {}, 100});
    Fight fight({rich});
    fight.meet("orc", 1, 500, Reaction::hostile);
    fight.act(Evade{});
    EXPECT_TRUE(mentions(fight.act(DropItems{"fighter", {"ruby"}}), "pursuit.distracted"));
}

TEST(Chases, FoodStillTemptsWhenDroppedWithCoins) {
    Fight fight({hero("fighter", {"plate_mail", "rations_iron"})});
    fight.act(GrantCoins{"fighter", {.gp = 1}});
    fight.meet("normal_wolf", 1, 500, Reaction::hostile);
    fight.act(Evade{});
    EXPECT_TRUE(mentions(fight.act(DropItems{"fighter", {"rations_iron"}, {.gp = 1}}), "pursuit.distracted"));
}

TEST(Chases, AHelplessGroupNeitherSetsThePaceNorCatchesUp) {
    Fight fight({plodder()});
    fight.act(SpawnMonsters{"orc", {}, 1, 30, Reaction::hostile, true, true, true, {{"green_slime", {}, 1}}});
    fight.afflict("monster-0002", Condition::paralysed);
    EXPECT_TRUE(mentions(fight.act(Evade{}), "pursuit.caught"));
    EXPECT_EQ(fight.feet_to(0), 5);
    EXPECT_EQ(fight.feet_to(1), 30);
}

TEST(Chases, AnEntangledPartyCannotRun) {
    Fight fight({plodder()});
    fight.meet("orc", 1, 500, Reaction::hostile);
    fight.afflict("fighter", Condition::entangled);
    EXPECT_EQ(fight.act(Evade{}), "refused move.cannot_move");
    fight.act(SetCondition{"fighter", Condition::entangled, false});
    fight.act(Evade{});
    const int gap = fight.first<PursuitEvent>().gap_feet;
    fight.afflict("fighter", Condition::entangled);
    fight.act(Wait{});
    EXPECT_EQ(fight.first<PursuitEvent>().gap_feet, gap - 120);
}

TEST(Chase, TheFamishedRunAtHalfTheirPace) {
    Fight fight({hero("thief")}, {.deprivation_penalties = true});
    fight.act(AdvanceTime{2, TimeUnit::day});
    fight.meet("orc", 1, 100, Reaction::hostile);
    fight.act(Evade{});
    EXPECT_EQ(fight.game().encounter.value().chase.value().gap, 100 + 60 - 120);
}

TEST(Chase, UsingAnItemTakesOneOfItsRounds) {
    Fight fight({hero("thief", {"potion_of_healing"})});
    fight.meet("orc", 1, 100, Reaction::hostile);
    fight.act(Evade{});
    fight.act(UseItem{"thief", "potion_of_healing"});
    EXPECT_EQ(fight.first<PursuitEvent>().round, 2);
}

}  // namespace
}  // namespace tenfoot::test

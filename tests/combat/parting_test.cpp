#include "combat/fight.hpp"

// Running away, and what is still so afterwards.
namespace tenfoot::test {
namespace {

/// Two cells of the corridor, with a chest.
Fight den_of(const std::string& monster, const std::string& stance, std::vector<Creature> party = {hero("fighter")}) {
    Fight fight(Setting{
        .level =
            R"("areas": [{"id": "den", "cells": [[1, 0], [2, 0]], "features": [{"id": "chest", "kind": "treasure_cache", "coins": {"gp": 9}}],
        "encounter": {"hoard": false, "stance": ")" +
            stance + R"(", "monsters": [{"template_id": ")" + monster + R"(", "count_fixed": 1}]}}])",
        .party = std::move(party)});
    fight.luck.others = 4;
    fight.act(MoveParty{east});
    return fight;
}

TEST(Flight, TakesThePartyBackOutOfTheRoom) {
    Fight fight = den_of("ogre", "hostile");
    EXPECT_EQ(fight.act(Evade{}), "evasion.succeeded encounter.ended party.relocated");
    EXPECT_EQ(fight.cell(), (Cell{0, 0}));
    fight.act(MoveParty{east});
    EXPECT_EQ(fight.game().mode(), Mode::encounter);
}

TEST(Flight, WithNoWayBackLeavesTheRoomGuarded) {
    Fight fight = den_of("ogre", "hostile");
    fight.act(Evade{});
    fight.place({2, 0});
    EXPECT_EQ(fight.act(TakeTreasure{"chest"}), "refused action.guarded");
    fight.act(Rest{RestKind::night});
    EXPECT_EQ(fight.game().mode(), Mode::encounter);
}

TEST(Flight, FromBattleIsOverAtOnceForTheFasterSide) {
    for (const Id foe : {"zombie", "yellow_mould"}) {
        Fight fight({hero("fighter")});
        fight.engage(foe, 1, 20);
        fight.play_round({moves("fighter", BattleMove::retreat)}, {});
        EXPECT_EQ(fight.game().mode(), Mode::exploring);
    }
}

TEST(Bait, GoesByIntelligence) {
    EXPECT_FALSE(is_intelligent(*shipped().monster("basilisk")));
    EXPECT_FALSE(is_intelligent(*shipped().monster("zombie")));
    EXPECT_TRUE(is_intelligent(*shipped().monster("efreeti_lesser")));
    EXPECT_TRUE(is_intelligent(*shipped().monster("red_dragon")));
}

TEST(Survivors, KeepTheirBondsAndTheirTemperAndHeal) {
    Fight fight = den_of("ogre", "uncertain");
    fight.act(Parley{"fighter"}, {{2 * d6, 6}});
    fight.act(DealDamage{"monster-0001", 10});
    fight.afflict("monster-0001", Condition::entangled);
    fight.afflict("monster-0001", Condition::blind, 1);
    const int wounded = fight.foe().hp;
    fight.act(Evade{});
    fight.act(MoveParty{west});
    fight.act(AdvanceTime{2, TimeUnit::day});
    fight.act(MoveParty{east}, {{d3, 3}, {d3, 1}, {2 * d6, 6}, {2 * d6, 1}});
    EXPECT_EQ(fight.game().encounter->stance, Reaction::friendly);
    EXPECT_EQ(fight.foe().now.conditions, Conditions{Condition::entangled});
    EXPECT_EQ(fight.foe().hp, wounded + 3 + 1);
}

TEST(Survivors, KeepASpellThatOutlastsAnEarlierOne) {
    Fight fight = den_of("ogre", "hostile");
    fight.afflict(first_foe, Condition::blind, 1);
    fight.confer(first_foe, Mark::haste);
    fight.act(Evade{});
    fight.act(AdvanceTime{2, TimeUnit::day});
    fight.act(MoveParty{east});
    EXPECT_FALSE(fight.foe().has(Condition::blind));
    EXPECT_TRUE(fight.foe().has(Mark::haste));
}

TEST(Survivors, OfASpawnAreThereOnReturn) {
    Fight fight({hero("fighter")});
    fight.act(MoveParty{east});
    fight.meet("zombie", 2, 30, Reaction::hostile);
    fight.act(Evade{});
    fight.act(MoveParty{east});
    EXPECT_EQ(fight.foe(1).id, Id("monster-0002"));
}

TEST(Stone, EndsTheFightAndStaysStone) {
    Fight fight = den_of("ogre", "attacks");
    fight.act(SetCondition{"monster-0001", Condition::petrified});
    EXPECT_EQ(fight.first<MonsterDefeatedEvent>().outcome, Defeat::petrified);
    EXPECT_EQ(fight.act(MoveParty{east}), "party.moved");
}

TEST(ARuling, OfVictoryDefeatsThemForGood) {
    Fight fight = den_of("ogre", "hostile");
    fight.act(EndEncounter{EncounterOutcome::victory});
    EXPECT_EQ(fight.first<MonsterDefeatedEvent>().outcome, Defeat::outwitted);
    EXPECT_EQ(fight.game().expedition.monster_xp, 125);
    EXPECT_EQ(fight.act(MoveParty{east}), "party.moved");
}

TEST(Prisoners, CanBeTakenOnceAllAreHelpless) {
    Fight fight({hero("fighter")});
    fight.engage("goblin", 2, 60);
    fight.afflict("monster-0001", Condition::asleep);
    EXPECT_EQ(fight.act(TakePrisoners{}), "refused prisoners.still_fighting");
    fight.afflict("monster-0002", Condition::asleep);
    fight.act(TakePrisoners{});
    EXPECT_EQ(fight.first<MonsterDefeatedEvent>().outcome, Defeat::captured);
    EXPECT_EQ(fight.game().expedition.monster_xp, 10);
}

TEST(ATroll, RisesUnlessThePartyHasAFlame) {
    for (const bool flame : {true, false}) {
        Fight fight = den_of("troll", "indifferent");
        if (!flame) {
            fight.act(Evade{});
            fight.act(ExtinguishSource{"fighter"});
            fight.act(MoveParty{west});
            fight.act(MoveParty{east});
        }
        fight.act(DealDamage{"monster-0001", 100});
        EXPECT_EQ(fight.all<MonsterRevivedEvent>().size(), flame ? 0 : 1);
        EXPECT_EQ(fight.game().expedition.monster_xp, flame ? 650 : 0);
    }
}

TEST(ATroll, RegeneratesFromThreeRoundsAfterItsFirstWound) {
    Fight fight({hero("fighter")});
    fight.engage("troll");
    const int whole = fight.foe().hp;
    for (int round = 0; round < 3; ++round) {
        fight.act(DealDamage{"monster-0001", 2});
        fight.play_round({}, {only_one, misses(3)});
    }
    EXPECT_EQ(fight.foe().hp, whole - 6 + 3);
}

TEST(TheSwallowed, AreLostWithAllTheyHadIfThePartyRuns) {
    Fight fight({hero("fighter", {"sword"}), hero("thief")});
    fight.engage("purple_worm");
    fight.play_round({}, {first_of_two, {d20, 20}, {2 * d8, 1}, {3 * d6, 1}});
    ASSERT_TRUE(fight.member("fighter").has(Mark::swallowed));
    fight.act(EndEncounter{EncounterOutcome::escaped});
    EXPECT_TRUE(fight.member("fighter").sheet->death->permanent);
    EXPECT_TRUE(fight.member("fighter").goods->empty());
}

TEST(APocket, IsPickedOn30AndTheThiefIsNoticedAbove60) {
    for (const auto& [roll, code] :
         {std::pair{30, PocketEvent::empty}, {60, PocketEvent::missed}, {61, PocketEvent::noticed}}) {
        Fight fight({hero("thief")});
        fight.meet("orc");
        fight.act(PickPocket{"thief", "monster-0001"}, {{d100, roll}});
        EXPECT_EQ(fight.first<PocketEvent>().code, code);
        EXPECT_FALSE(fight.session.check(PickPocket{"thief", "monster-0001"}).empty());
    }
}

}  // namespace
}  // namespace tenfoot::test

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
    fight.act(SpawnMonsters{"orc", {}, 2, feet, Reaction::hostile, false, true}, {{2 * d8, 1}, {d6, 2}});
    ASSERT_TRUE(fight.game().encounter->monsters_owe_round);
}

/// An elf in the dark meets an orc in reach, who attacks. Each side's die is for its own surprise.
Fight in_the_dark(int monsters_die, int party_die, const Script& then = {}) {
    Fight fight({hero("elf")});
    fight.act(ExtinguishSource{"elf"});
    fight.act(SpawnMonsters{"orc", {}, 1, 5, Reaction::attacks},
              Script{{d8, 8}, {d6, monsters_die}, {d6, party_die}} + then);
    return fight;
}

TEST(Surprise, ComesOnOneOrTwoAndCostsARoundUnlessBothSidesSufferIt) {
    EXPECT_EQ(in_the_dark(3, 2, {only_one, miss}).attacks_by(first_foe).size(), 1);
    in_the_dark(2, 3).play_round({attacks("elf")}, {miss});
    in_the_dark(2, 2).play_round({attacks("elf")}, {miss, only_one, miss});
    in_the_dark(3, 3).play_round({attacks("elf")}, {miss, only_one, miss});
}

TEST(Surprise, IsNotRolledForThoseWhoAreWarnedOrWhoSeeALight) {
    Fight lit({hero("fighter")});
    lit.act(SpawnMonsters{"orc", {}, 1, 5, Reaction::friendly}, {{d8, 1}, {d6, 3}});
    EXPECT_EQ(lit.first<SurpriseRolledEvent>().roll, std::nullopt);

    Fight noisy(Setting{.level = R"("edges": {"1,0:west": {"kind": "door", "door": {"stuck": true}}},
        "areas": [{"id": "den", "cells": [[1, 0]], "encounter": {"stance": "friendly", "hoard": false,
            "monsters": [{"template_id": "orc", "count_fixed": 1}]}}])",
                        .party = {hero("elf")}});
    noisy.act(ExtinguishSource{"elf"});
    noisy.act(ForceDoor{east, "elf"}, {{d6, 3}});
    noisy.act(ForceDoor{east, "elf"}, {{d6, 2}});
    noisy.act(MoveParty{east}, {{d8, 1}, {d6, 3}, {2 * d6, 1}});
    EXPECT_EQ(noisy.first<SurpriseRolledEvent>().roll, std::nullopt);
}

TEST(Encounters, OpenWithSurpriseThenDistanceThenReaction) {
    using enum Reaction;
    for (const auto& [roll, stance] : {std::pair{2, attacks},
                                       {3, hostile},
                                       {5, hostile},
                                       {6, uncertain},
                                       {8, uncertain},
                                       {9, indifferent},
                                       {11, indifferent},
                                       {12, friendly}}) {
        Fight fight({hero("fighter")});
        fight.act(SpawnMonsters{"orc", {}, 1},
                  {{d8, 1}, {d6, 3}, {d6, 3}, {d6, 6}, {d6, roll / 2}, {d6, roll - roll / 2}});
        EXPECT_EQ(fight.feet_to(0), 90);
        EXPECT_EQ(fight.game().encounter->stance, stance);
    }
}

TEST(Encounters, AParleyAddsTheSpeakersCharisma) {
    Creature charming = hero("fighter");
    charming.sheet.edit().scores[Ability::cha] = 18;
    Fight fight({charming});
    fight.meet("orc", 1, 30, Reaction::hostile);
    fight.act(Parley{"fighter"}, {{2 * d6, 5}});
    EXPECT_EQ(fight.game().encounter->stance, Reaction::friendly);
}

TEST(Encounters, TakeAtLeastATurnAndThoseWhoDoNotCareAreLeftAtOnce) {
    Fight fight({plodder()});
    fight.act(AdvanceTime{1, TimeUnit::turn}, {});
    fight.meet("orc");
    EXPECT_EQ(fight.act(Evade{}, {}), "evasion.succeeded encounter.ended");
    EXPECT_EQ(fight.game().clock, 2 * rounds_per_turn);
}

TEST(Chases, AreForAPartyThatIsNoFasterAndHasNotFought) {
    for (const auto& [monster, outcome] : {std::pair{"ogre", "evasion.succeeded"}, {"orc", "evasion.pursuit"}}) {
        Fight fight({hero("fighter")});
        fight.meet(monster, 1, 30, Reaction::hostile);
        EXPECT_TRUE(mentions(fight.act(Evade{}, {}), outcome));
    }
    Fight fighting({hero("fighter")});
    fighting.engage("ogre");
    EXPECT_EQ(fighting.act(Evade{}, {}), "refused command.wrong_mode");
}

TEST(Chases, BaitThatSuitsThePursuersStopsThemThreeTimesInSix) {
    const auto stops = [](const Id& monster, Bait bait, const Script& script) {
        Fight fight({hero("fighter", {"rations_iron"})});
        fight.act(GrantCoins{"fighter", {.gp = 1}});
        fight.meet(monster, 1, 500, Reaction::hostile);
        return mentions(fight.act(Evade{bait}, script), "pursuit.distracted");
    };
    EXPECT_TRUE(stops("orc", Bait::treasure, {{d6, 3}}));
    EXPECT_FALSE(stops("orc", Bait::treasure, {{d6, 4}}));
    EXPECT_FALSE(stops("orc", Bait::food, {}));
    EXPECT_TRUE(stops("normal_wolf", Bait::food, {{d6, 3}}));
    EXPECT_FALSE(stops("normal_wolf", Bait::food, {{d6, 4}}));
    EXPECT_FALSE(stops("normal_wolf", Bait::treasure, {}));
}

TEST(Chases, ThirtyRoundsExhaustThePartyUntilThreeTurnsOfRest) {
    Fight fight({hero("fighter", {"sword"})});
    fight.meet("orc", 1, 30, Reaction::hostile);
    fight.act(Evade{}, {});
    for (int round = 2; round < 30; ++round) EXPECT_EQ(fight.act(Wait{}, {}), "pursuit.round");
    EXPECT_TRUE(mentions(fight.act(Wait{}, {}), "exhaustion.gained pursuit.escaped"));

    fight.engage("ogre");
    BattleDeclaration blow = attacks("fighter");
    blow.target_group_id = fight.group().id;
    fight.play_round({blow}, {hit, {d8, 5}, only_one, {d20, 15 - 9 - 2}, {d10, 1}});
    EXPECT_EQ(fight.attacks_by("fighter").at(0).modifier, -2);
    EXPECT_EQ(fight.damage_to(fight.foe().id), 5 - 2);
    EXPECT_EQ(fight.attacks_by(fight.foe().id).at(0).modifier, 2);

    fight.act(EndEncounter{}, {});
    for (int turn = 1; turn <= 3; ++turn)
        EXPECT_EQ(mentions(fight.act(Rest{RestKind::turn}, {}), "exhaustion.recovered"), turn == 3);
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
    fight.act(Evade{}, {});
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
    EXPECT_TRUE(mentions(fight.act(Parley{"fighter"}, {{2 * d6, 1}}), "battle.started"));
    fight.play_round({}, {});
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
    fight.play_round({}, {only_one, hit, {2 * d6, 1}, {d20, 1}});
    ASSERT_TRUE(fight.bears("fighter", "poison"));
    EXPECT_TRUE(mentions(fight.act(DealDamage{"monster-0001", 99}), "death.died session.game_over"));
}

TEST(Chases, TheSurprisedStandStillForTheFirstRound) {
    Fight fight({plodder()});
    surprise_orcs(fight, 30);
    fight.act(Evade{}, {});
    EXPECT_EQ(fight.first<PursuitEvent>().gap_feet, 30 + 60);
    fight.act(Wait{}, {});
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
    fight.act(Evade{}, {});
    EXPECT_TRUE(mentions(fight.act(DropItems{"fighter", {"ruby"}}, {{d6, 3}}), "pursuit.distracted"));
}

TEST(Chases, FoodStillTemptsWhenDroppedWithCoins) {
    Fight fight({hero("fighter", {"plate_mail", "rations_iron"})});
    fight.act(GrantCoins{"fighter", {.gp = 1}});
    fight.meet("normal_wolf", 1, 500, Reaction::hostile);
    fight.act(Evade{}, {});
    EXPECT_TRUE(
        mentions(fight.act(DropItems{"fighter", {"rations_iron"}, {.gp = 1}}, {{d6, 3}}), "pursuit.distracted"));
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
    fight.act(Evade{}, {});
    const int gap = fight.first<PursuitEvent>().gap_feet;
    fight.afflict("fighter", Condition::entangled);
    fight.act(Wait{}, {});
    EXPECT_EQ(fight.first<PursuitEvent>().gap_feet, gap - 120);
}

TEST(Chase, TheFamishedRunAtHalfTheirPace) {
    Fight fight({hero("thief")}, {.deprivation_penalties = true});
    fight.act(AdvanceTime{2, TimeUnit::day});
    fight.meet("orc", 1, 100, Reaction::hostile);
    fight.act(Evade{}, {});
    EXPECT_EQ(fight.game().encounter.value().chase.value().gap, 100 + 60 - 120);
}

TEST(Chase, UsingAnItemTakesOneOfItsRounds) {
    Fight fight({hero("thief", {"potion_of_healing"})});
    fight.meet("orc", 1, 100, Reaction::hostile);
    fight.act(Evade{}, {});
    fight.act(UseItem{"thief", "potion_of_healing"}, {{d6, 1}});
    EXPECT_EQ(fight.first<PursuitEvent>().round, 2);
}

}  // namespace
}  // namespace tenfoot::test

#include "support/delve.hpp"

namespace tenfoot::test {
namespace {

/// Two goblins of 3 and 5 hit points live in the `den`, and nobody in the `hall`. Both are on the corridor.
Setting den_and_hall() {
    return {.level = R"("areas": [
        {"id": "den", "name": "Den", "cells": [[3, 0], [4, 0]], "encounter": {"stance": "indifferent", "hoard": false,
         "monsters": [{"template_id": "goblin", "count_fixed": 2, "hit_points": [3, 5]}]}},
        {"id": "hall", "cells": [[7, 0]]}])"};
}

SpawnMonsters three_orcs(Reaction stance = Reaction::indifferent) {
    return {.template_id = "orc",
            .count_fixed = 3,
            .distance_feet = 30,
            .stance = stance,
            .monsters_aware = true,
            .party_aware = true,
            .hit_points = std::vector{4, 4, 4}};
}

void step_into(Delve& delve, int x) {
    delve.place({x - 1, 0});
    delve.roll(MoveParty{east});
}

TEST(Improvising, AWoundOutOfSightIsUntoldAndIsThereWhenTheyAreMet) {
    Delve delve(den_and_hall());
    EXPECT_EQ(delve.roll(DealDamage{"den", 4}), "");
    EXPECT_EQ(delve.first<MonsterDefeatedEvent>().monster_id, "monster-0001");
    EXPECT_TRUE(delve.game().foes().empty());
    EXPECT_EQ(delve.roll(Heal{"monster-0002", 2}), "");
    step_into(delve, 3);
    ASSERT_EQ(delve.game().foes().size(), 1U);
    EXPECT_EQ(delve.game().foes().front().hp, 3);
    EXPECT_EQ(delve.game().encounter->stance, Reaction::indifferent);
}

TEST(Improvising, ARoomWhoseMonstersDieOrGoIsEmptyAndOnlyTheSlainEarnXp) {
    for (const bool slain : {true, false}) {
        Delve delve(den_and_hall());
        slain ? delve.roll(DealDamage{"den", 9}) : delve.roll(RemoveCreature{"crypt:1:den"});
        EXPECT_EQ(delve.game().expedition.monster_xp, slain ? 10 : 0);
        step_into(delve, 3);
        EXPECT_EQ(delve.game().mode(), Mode::exploring);
        EXPECT_EQ(delve.play(DealDamage{"den", 1}), "refused command.unknown_target");
    }
}

TEST(Improvising, ARulingOutOfSightLeavesTheOpenEncounterAlone) {
    Delve delve(den_and_hall());
    delve.roll(three_orcs());
    delve.roll(SetCondition{"den", Condition::asleep});
    EXPECT_EQ(delve.game().foes().size(), 3U);
    EXPECT_TRUE(delve.game().effects.empty());
    delve.roll(MoveCreature{"den", 20});
    EXPECT_EQ(delve.first<EncounterGroupJoinedEvent>().distance_feet, 20);
    EXPECT_TRUE(delve.member("monster-0005").has(Condition::asleep));
    EXPECT_TRUE(delve.game().lairs->empty());
}

TEST(Improvising, OneWhoIsSentToAnotherRoomIsMetThere) {
    Delve delve(den_and_hall());
    delve.roll(three_orcs());
    delve.roll(DealDamage{"monster-0002", 1});
    EXPECT_EQ(delve.play(MoveCreature{"monster-0002", {}, "hall"}), "adjudication.sent_away");
    EXPECT_EQ(delve.play(MoveCreature{"monster-0003", 10}), "group.moved");
    EXPECT_EQ(delve.member("monster-0001").feet, 30);
    delve.roll(RemoveCreature{"monster-0001"});
    delve.roll(RemoveCreature{"monster-0003"});
    EXPECT_EQ(delve.game().mode(), Mode::exploring);
    EXPECT_EQ(delve.game().expedition.monster_xp, 0);
    step_into(delve, 7);
    EXPECT_EQ(delve.member("monster-0002").hp, 3);
}

TEST(Improvising, MoraleIsTestedOnDemand) {
    Delve delve;
    delve.roll(three_orcs());
    delve.play(CheckMorale{.modifier = 1}, {3, 4});
    EXPECT_EQ(delve.game().mode(), Mode::encounter);
    delve.play(CheckMorale{.on_failure = Breaking::surrender}, {3, 4});
    EXPECT_EQ(delve.first<MonsterDefeatedEvent>().outcome, Defeat::captured);
}

TEST(Improvising, ThoseWhoAreRunningAreNotTestedAgain) {
    Delve delve;
    delve.roll(three_orcs(Reaction::attacks));
    delve.play(CheckMorale{}, {6, 6});
    EXPECT_TRUE(delve.game().encounter->groups.front().broken);
    EXPECT_EQ(delve.play(CheckMorale{}), "");
}

TEST(Improvising, AStanceThatIsFixedOutlastsTheRoundAndOneOfAttackOpensBattle) {
    Delve delve;
    delve.roll(three_orcs(Reaction::hostile));
    delve.play(SetStance{Reaction::uncertain, true});
    EXPECT_EQ(delve.play(Wait{}), "standoff.waited");
    delve.play(SetStance{Reaction::attacks});
    EXPECT_EQ(delve.game().mode(), Mode::battle);
}

TEST(Improvising, APrisonerCountsOnceAndNeitherStrikesNorIsStruck) {
    Delve delve;
    delve.roll(three_orcs());
    EXPECT_EQ(delve.play(CaptureFoe{"monster-0001"}), "follower.joined");
    delve.roll(MoveCreature{"group-0001", 5});
    delve.roll(EngageBattle{});
    for (int round = 0; round < 3; ++round) {
        delve.roll(ResolveBattleRound{{{"fighter"}, {"thief"}}});
        ASSERT_FALSE(delve.all<AttackRolledEvent>().empty());
        for (const AttackRolledEvent& blow : delve.all<AttackRolledEvent>())
            EXPECT_TRUE(blow.attacker_id != "monster-0001" && blow.defender_id != "monster-0001");
    }
    delve.roll(RemoveCreature{"group-0001"});
    EXPECT_EQ(delve.game().expedition.monster_xp, 10);
    EXPECT_EQ(delve.play(DismissFollower{"monster-0001"}), "follower.dismissed");
}

TEST(Improvising, AFireBurnsThoseInItAndThoseWhoWalkInUntilItIsOut) {
    Delve delve(den_and_hall());
    EXPECT_EQ(delve.play(SetAlight{"hall", 3}), "");
    delve.place({6, 0});
    delve.play(MoveParty{east}, {2, 3});
    EXPECT_EQ(delve.member("thief").hp, 17);
    delve.play(SetAlight{.dice = DiceExpr(d4)}, {4, 1});
    EXPECT_EQ(delve.member("fighter").hp, 14);
    EXPECT_EQ(delve.play(SetAlight{.turns = 0}), "fire.quenched");
    EXPECT_TRUE(delve.game().effects.empty());
}

TEST(Improvising, RaisingOneOfAFallenPartyPlaysOn) {
    Delve delve;
    EXPECT_EQ(delve.play(RaiseDead{"thief"}), "refused ruling.not_dead");
    for (const char* id : {"fighter", "thief"}) delve.play(DealDamage{id, 99});
    EXPECT_EQ(delve.game().mode(), Mode::game_over);
    delve.play(RaiseDead{"thief", 99});
    EXPECT_EQ(delve.member("thief").hp, 20);
    EXPECT_EQ(delve.game().mode(), Mode::exploring);
}

TEST(Improvising, LevelAndExperienceFollowEachOther) {
    Delve delve;
    delve.play(SetCharacter{.character_id = "fighter", .xp = 16'000}, {5, 6});
    EXPECT_EQ(delve.member("fighter").level, 5);
    EXPECT_EQ(delve.member("fighter").hp, 31);
    EXPECT_EQ(delve.play(SetCharacter{.character_id = "fighter", .level = 4}, {8}), "adjudication.character_set");
    EXPECT_EQ(delve.member("fighter").max_hp, 23);
    EXPECT_EQ(delve.member("fighter").sheet->xp, 12'000);
    delve.play(SetCharacter{"fighter", Ability::str, 18});
    EXPECT_EQ(delve.member("fighter").now.melee_bonus, 3);
    EXPECT_EQ(delve.play(SetCharacter{.character_id = "fighter", .level = 15}), "refused ruling.no_such_level");
}

TEST(Improvising, ASkillIsTheMembersOwnAndStealthIsRolledInSecret) {
    Delve delve;
    EXPECT_EQ(delve.play(CallSkillCheck{"fighter"}), "refused skill.lacking");
    EXPECT_EQ(delve.play(CallSkillCheck{"thief", ThiefSkill::move_silently, 5}, {35}), "");
    EXPECT_TRUE(delve.first<SkillCheckedEvent>().passed);
    delve.play(CallSkillCheck{"thief", ThiefSkill::climb_sheer_surfaces, 0, 40}, {90, 2, 3});
    EXPECT_EQ(delve.member("thief").hp, 15);
}

TEST(Improvising, AHoardIsKeptByWhoeverLivesThere) {
    Delve delve(den_and_hall());
    EXPECT_EQ(delve.roll(PlaceHoard{.area_id = "den", .coins = {.gp = 10}, .item_ids = {"rope"}, .gems_gp = {70}}), "");
    delve.place({3, 0});
    EXPECT_EQ(delve.play(TakeTreasure{"cache-0001"}), "refused feature.unknown");
    delve.roll(RemoveCreature{"den"});
    delve.roll(TakeTreasure{"cache-0001"});
    EXPECT_EQ(worth_cp(*delve.member("fighter").goods) + worth_cp(*delve.member("thief").goods), 8'000);
}

}  // namespace
}  // namespace tenfoot::test

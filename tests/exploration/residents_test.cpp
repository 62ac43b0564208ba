#include "authored.hpp"

namespace tenfoot::test {
namespace {

using namespace authored;

const std::string two_orcs = R"("monsters": [{"template_id": "orc", "count_fixed": 2, "hit_points": [3, 7]}])";
const std::string at_ease = R"(, "stance": "indifferent", "stance_fixed": true, "aware": true, "party_aware": true,
                                 "hoard": false, "carried_treasure": false, "distance_feet": 10)";

Setting den(const std::string& encounter, const std::string& more = "", const std::string& other_areas = "") {
    return {R"("areas": [{"id": "den", "cells": [[1, 0]], "encounter": {)" + encounter + "}" + more + "}" +
            other_areas + "]"};
}

TEST(Residents, AreAsTheirKeyHasThem) {
    Delve delve(den(two_orcs + at_ease + R"(, "description": "They are dicing.")"));
    delve.roll(MoveParty{east});
    EXPECT_EQ(delve.first<EncounterStartedEvent>().description, "They are dicing.");
    EXPECT_EQ(delve.first<EncounterStartedEvent>().distance_feet, 10);
    EXPECT_EQ(delve.game().foes()[1].max_hp, 7);
    EXPECT_EQ(delve.play(Parley{"fighter"}), "standoff.parleyed parley.answered");  // No die is thrown.
}

TEST(Residents, AreOutForAVisitIfWhatTheyRequireDoesNotHold) {
    Setting setting = den(two_orcs + at_ease + R"(, "requires": )" + flag_is_set("roused"));
    setting.level.replace(setting.level.find("[[1, 0]]"), 8, "[[1, 0], [2, 0]]");
    Delve delve(setting);
    delve.walk(east);
    delve.play(SetFlag{"roused", true});
    delve.walk(east, 2);
    delve.roll(MoveParty{west});
    EXPECT_EQ(delve.game().mode(), Mode::encounter);
}

TEST(Residents, KeepAGuardedCacheEvenAtPeace) {
    const std::string caches = R"(, "features": [{"id": "chest", "kind": "treasure_cache", "guarded": true},
                                                 {"id": "bowl", "kind": "treasure_cache", "guarded": false}])";
    Delve delve(den(two_orcs + at_ease, caches));
    delve.roll(MoveParty{east});
    EXPECT_EQ(delve.play(ResolveArea{"crypt", 1, "den"}), "refused command.encounter_in_progress");
    delve.play(EndEncounter{EncounterOutcome::parley});
    EXPECT_EQ(delve.play(TakeTreasure{"chest"}), "refused feature.guarded");
    EXPECT_TRUE(delve.session.check(TakeTreasure{"bowl"}).empty());
    delve.play(ResolveArea{"crypt", 1, "den"});
    EXPECT_TRUE(delve.session.check(TakeTreasure{"chest"}).empty());
}

TEST(Residents, TriggersFollowTheCourseOfAMeeting) {
    Setting setting = den(two_orcs + at_ease);
    const auto standing = [](const std::string& state) {
        return R"(, "conditions": [{"condition_type": "keyed_group", "area_id": "den", "state": ")" + state + "\", " +
               here + "}]";
    };
    setting.adventure = triggers(
        whenever(R"("pattern_type": "encounter_started", "template_id": "orc")", count("met"), standing("calm")) + ',' +
        whenever(R"("pattern_type": "encounter_started", "template_id": "ogre")", count("ogres")) + ',' +
        whenever(R"("pattern_type": "stance_changed", "cause": "opened", "stance": "indifferent")", count("mild")) +
        ',' +
        whenever(R"("pattern_type": "parley_answered")",
                 R"({"command_type": "award_xp", "character_id": "@actor", "amount": 10},
                    {"command_type": "end_encounter", "outcome": "departed", "resolve_area": true})") +
        ',' +
        whenever(R"("pattern_type": "encounter_ended", "template_id": "orc", "outcome": "departed")", count("left"),
                 standing("gone")));
    Delve delve(setting);
    delve.roll(MoveParty{east});
    delve.play(Parley{"thief"});
    EXPECT_EQ(delve.first<XpAwardedEvent>().character_id, "thief");
    for (const Text key : {"met", "mild", "left"}) EXPECT_EQ(counted(delve, key), 1) << key.view();
    EXPECT_EQ(counted(delve, "ogres"), 0);
}

/// The score of the first test of morale, once one of the first group has fallen.
int morale_shown(const std::string& encounter) {
    Delve delve(den(encounter + at_ease));
    delve.roll(MoveParty{east});
    delve.roll(EngageBattle{});
    delve.roll(SetCondition{"monster-0001", Condition::dead});
    for (const Id who : {"fighter", "thief"}) delve.roll(Heal{who, 20});
    delve.roll(ResolveBattleRound{{{"fighter"}, {"thief"}}});
    return delve.first<MoraleCheckedEvent>().score;
}

TEST(Residents, HaveTheBooksMoraleWithTheirLeader) {
    const std::string kobolds = R"("monsters": [{"template_id": "kobold", "count_fixed": 3)";
    const std::string ogre = R"(}, {"template_id": "acolyte", "count_fixed": 1}])";
    EXPECT_EQ(morale_shown(kobolds + ogre), 6);
    EXPECT_EQ(morale_shown(kobolds + R"(, "leader_line": 1)" + ogre), 8);
}

TEST(Residents, ThatFleeAreMetAgainInTheirRefugeAndPaidForOnce) {
    Delve delve(den(
        two_orcs + at_ease + R"(, "flees_to": "hall")", "",
        R"(, {"id": "hall", "cells": [[3, 0]], "encounter": {"monsters": [{"template_id": "ogre", "count_fixed": 1}], "hoard": false}})"));
    delve.roll(MoveParty{east});
    delve.roll(EngageBattle{});
    for (const Id orc : {"monster-0001", "monster-0002"}) delve.roll(SetCondition{orc, Condition::afraid});
    for (int round = 0; round < 5 && delve.game().encounter; ++round)
        delve.roll(ResolveBattleRound{{{"fighter"}, {"thief"}}});
    ASSERT_FALSE(delve.game().encounter);
    EXPECT_EQ(delve.game().expedition.monster_xp, 0);
    delve.walk(east);
    delve.roll(MoveParty{east});
    ASSERT_EQ(delve.game().foes().size(), 3U);
    EXPECT_EQ(delve.game().find("monster-0002")->max_hp, 7);
    EXPECT_LE(delve.game().encounter->stance, Reaction::hostile);
    delve.roll(EndEncounter{EncounterOutcome::victory});
    EXPECT_EQ(delve.all<MonsterDefeatedEvent>().size(), 3U);
    EXPECT_TRUE(delve.game().lairs->empty());
}

}  // namespace
}  // namespace tenfoot::test

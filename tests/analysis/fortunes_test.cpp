#include "analysis/proof.hpp"

/// The checker on rare rolls, effects, deaths and other parties, and on what lies beyond its premise.
namespace tenfoot::test {
namespace {

/// Areas 1, 2 and 3 in a row, with door `a` before the last, which wins.
Solution judged(const std::string& key, const std::string& wandering = "none") {
    return proved(
        "name: Trial\ntown: Town\nparty: level 1, 3\nperson Ann: thief 1, hp 3\ndungeon d\nlevel 1\n"
        "+---+---+---+---+\n| 1@  2 a 3 J 4 |\n+---+---+---+---+\nwandering: " +
        wandering + '\n' + key + "\nquest Q\n  goal \"Go\": enter 3\n  wins\n");
}

std::string needing(const std::string& condition) { return "\ndoor a:\n  needs: " + condition; }
std::string once(const std::string& event) { return "\non " + event + ": set done" + needing("done"); }

std::string cause_of(const Solution& solution) {
    EXPECT_EQ(ruling_of(solution), "unwinnable takes_more");
    const std::string& message = solution.findings.at(0).message;
    return message.substr(message.rfind("would take ") + 11);
}

TEST(Solver, AnItemIsRolledWhereATableCouldGiveIt) {
    for (const char* item : {"sword +1", "ring of invisibility", "wand of paralysation", "potion of healing"}) {
        const Solution solution = judged("area 2\n  treasure: type E" + needing(std::string("has ") + item));
        EXPECT_EQ(solution.verdict, Verdict::winnable) << item;
        EXPECT_TRUE(finding_of(solution, "left_to_chance")) << item;
    }
    // Type N is potions alone, and the tables for a first-level party have no staff of wizardry.
    EXPECT_EQ(ruling_of(judged("area 2\n  treasure: type N" + needing("has sword +1"))),
              "unwinnable item_never_placed");
    EXPECT_EQ(ruling_of(judged("area 2\n  treasure: type E" + needing("has staff of wizardry"))),
              "unwinnable item_never_placed");
    EXPECT_EQ(ruling_of(judged("area 4\n  treasure: type E" + needing("has sword +1"))),
              "unwinnable key_behind_its_gate");
}

TEST(Solver, ALairOrAWandererMayHaveTheItem) {
    EXPECT_EQ(ruling_of(judged("area 2\n  monsters: 2 ghouls" + needing("has sword +1"))), "winnable");
    EXPECT_EQ(ruling_of(judged("area 2\n  monsters: 2 ghouls (no hoard)" + needing("has sword +1"))),
              "unwinnable item_never_placed");
    EXPECT_EQ(ruling_of(judged(needing("has sword +1"), "1 in 6, d2\n  1: 1 wolf\n  2: 1 bandit")), "winnable");
}

TEST(Solver, AHoardHoldsOnlyWhatItHasRoomFor) {
    const std::string both = needing("has sword +1 and has dagger +1");
    EXPECT_EQ(ruling_of(judged("area 2\n  treasure: type B" + both)), "unwinnable needs_conflict");
    EXPECT_EQ(ruling_of(judged("area 2\n  treasure: type B\narea 1\n  treasure: type B" + both)), "winnable");
}

TEST(Solver, APetOrAnAdventurerComesByTheDice) {
    const std::string orcs = "area 2\n  monsters: 3 orcs\n    retinue: ";
    EXPECT_EQ(ruling_of(judged(orcs + "yes" + once("defeat troll"))), "winnable");
    EXPECT_EQ(ruling_of(judged(orcs + "no" + once("defeat troll"))), "unwinnable monster_never_met");
    EXPECT_EQ(ruling_of(judged(once("defeat dire wolf"), "1 in 6, d2\n  1-2: 2d4 goblins")), "winnable");
    const std::string rivals =
        R"(on enter 2: {"command_type": "spawn_npc_party", "party_kind": "basic", "count_fixed": 1, "distance_feet": 30})";
    EXPECT_EQ(ruling_of(judged(rivals + once(R"({"pattern_type": "encounter_ended", "template_id": "npc:halfling"})"))),
              "winnable");
}

TEST(Solver, ATrollIsBurntAndAVampireStaked) {
    EXPECT_EQ(ruling_of(judged("area 2\n  monsters: 2 trolls" + once("defeat troll"))), "winnable");
    EXPECT_EQ(ruling_of(judged("area 2\n  monsters: 1 vampire_7" + once("defeat vampire_7 as slain"))), "winnable");
}

TEST(Solver, WhatHasNoBearingOnAnEndingDoesNotMultiplyTheDeadEnds) {
    std::string fonts;
    for (int i = 0; i < 12; ++i) {
        const std::string name = "font" + std::to_string(i);
        fonts += "feature " + name + " in 1\n  use \"Drink\": set " + name + "; damage 1\non set " + name + ": unset " +
                 name + '\n';
    }
    const std::string toll = "item Key\nfeature box in 2\n  holds: key" + needing("has key");
    EXPECT_TRUE(judged("feature well in 1\n  use \"Drink\" again: damage 1\n" + fonts + toll).findings.empty());
    EXPECT_TRUE(finding_of(judged(fonts + toll + "\nfeature pit in 2\n  use \"Reach in\": take key"), "dead_end"));
}

TEST(Solver, ANoiseDrawsWanderersWhereNothingElseWould) {
    const std::string hunt = "door a: stuck\non defeat wolf: win \"Done.\"\non enter 3: lose \"Too far.\"";
    const Solution solution = judged(hunt, "0 in 6, d2\n  1-2: 1 wolf");
    ASSERT_EQ(solution.endings.size(), 3U);
    EXPECT_TRUE(any_of(solution.endings, [](const EndingProof& ending) {
        return !ending.walkthrough.empty() && ending.walkthrough.back().text.starts_with("Beat on a stuck door");
    }));
}

TEST(Solver, AnEffectComesOfAPotionOrOfToil) {
    EXPECT_EQ(ruling_of(judged("area 2\n  treasure: potion of levitation" + needing("under potion_of_levitation"))),
              "winnable");
    EXPECT_EQ(ruling_of(judged("area 2\n  treasure: type N" + needing("under invisibility"))), "winnable");
    EXPECT_EQ(ruling_of(judged(needing("under fatigue"))), "winnable");
}

TEST(Solver, WhatIsBeyondItsPremiseIsNamed) {
    EXPECT_EQ(cause_of(judged(needing("under shield"))), "the spell \"Shield\"");
    EXPECT_EQ(cause_of(judged(needing("under exhausted"))), "a chase that is run to its end");
    EXPECT_EQ(cause_of(judged(needing("not with a thief"))), "a party with no thief");
    EXPECT_EQ(cause_of(judged(once("death of anyone"))),
              "a death, and no monster, trap or hazard here could cause one");
    EXPECT_EQ(cause_of(judged(once(R"({"pattern_type": "member_left", "reason": "removed"})"))), "a referee's command");
}

TEST(Solver, AMemberDiesByAMonsterOrATrap) {
    const std::string orc = "area 2\n  monsters: 1 orc";
    EXPECT_EQ(ruling_of(judged(orc + "\non enter d: join Ann" + once("death of Ann"))), "winnable");
    EXPECT_EQ(ruling_of(judged(orc + "\non enter d: join Ann" + needing("not with Ann"))), "winnable");
    EXPECT_EQ(ruling_of(judged(orc + once(R"({"pattern_type": "member_left", "reason": "left_behind"})"))), "winnable");
    EXPECT_EQ(ruling_of(judged(orc + once(R"({"pattern_type": "member_joined", "kind": "player_character"})"))),
              "winnable");
    EXPECT_EQ(ruling_of(judged("area 2\n  trap: save poison or die" + once("death of anyone"))), "winnable");
    const Solution dart = judged("area 2\n  trap: damage 1d4" + once("death of anyone"));
    EXPECT_EQ(dart.verdict, Verdict::winnable);
    EXPECT_TRUE(dart.makeup.frail);
}

TEST(Solver, ARetainerQuitsOrDeserts) {
    EXPECT_EQ(ruling_of(judged(once(R"({"pattern_type": "member_left", "reason": "quit"})"))), "winnable");
    EXPECT_EQ(ruling_of(judged("on enter 2 again: check loyalty" +
                               once(R"({"pattern_type": "member_left", "reason": "deserted"})"))),
              "winnable");
}

TEST(Solver, AnotherPartyIsTriedIfTheFirstIsObjectedTo) {
    EXPECT_EQ(ruling_of(judged(needing("not with a fighter"))), "winnable");
    const Solution godless = judged("area 1\n  text if with a cleric: Holy." + needing("not with a cleric"));
    EXPECT_EQ(godless.verdict, Verdict::winnable);
    EXPECT_TRUE(finding_of(godless, "particular_party"));
}

TEST(Solver, ASaveIsFailedIfThatIsTheWayOn) {
    const std::string font =
        "feature f in 2\n  use \"Drink\":\n    save poison or:\n      set ill\n    else:\n      set well";
    EXPECT_EQ(ruling_of(judged(font + needing("ill"))), "winnable");
    EXPECT_EQ(ruling_of(judged(font + needing("well"))), "winnable");
    EXPECT_EQ(judged(font + needing("ill and well")).verdict, Verdict::unwinnable);
}

}  // namespace
}  // namespace tenfoot::test

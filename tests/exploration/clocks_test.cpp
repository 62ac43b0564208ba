#include "authored.hpp"
#include "tenfoot/adventure/adventure.hpp"

namespace tenfoot::test {
namespace {

using namespace authored;

AdvanceTime turns(int n) { return {n, TimeUnit::turn}; }

TEST(Clocks, DawnAndDuskComeByTheAdventuresHours) {
    Delve delve({R"("light": "open_sky")",
                 R"("start_hour": 17, "dawn_hour": 5, "dusk_hour": 19, )" +
                     triggers(whenever(R"("pattern_type": "dawn_dusk", "moment": "dusk")", count("dusks")) + ',' +
                              whenever(R"("pattern_type": "dawn_dusk", "moment": "dawn")", count("dawns")))});
    const PlayerView view(delve.game());
    delve.play(turns(11));
    EXPECT_TRUE(view.supplies().lit);
    EXPECT_EQ(counted(delve, "dusks"), 0);
    delve.play(turns(1));
    EXPECT_FALSE(view.supplies().lit);
    EXPECT_EQ(view.period(), Period::night);
    EXPECT_EQ(counted(delve, "dusks"), 1);
    delve.roll(turns(60 + 144));
    EXPECT_EQ(counted(delve, "dawns"), 2);
    EXPECT_EQ(counted(delve, "dusks"), 2);
    EXPECT_TRUE(view.supplies().lit);
}

TEST(Clocks, ASpanRunsFromTheStartOrFromAFlagsLatestSetting) {
    Delve delve({.adventure = triggers(
                     whenever(R"("pattern_type": "time_elapsed", "turns": 3, "repeats": true)", count("bells")) + ',' +
                     whenever(R"("pattern_type": "time_elapsed", "turns": 3)", count("once")) + ',' +
                     whenever(R"("pattern_type": "time_elapsed", "turns": 4, "since_flag": "fuse")", count("bangs")))});
    delve.play(turns(10));
    EXPECT_EQ(counted(delve, "bells"), 3);
    EXPECT_EQ(counted(delve, "once"), 1);
    for (int i = 0; i < 2; ++i) {
        delve.play(SetFlag{"fuse", true});
        delve.play(turns(3));
    }
    EXPECT_EQ(counted(delve, "bangs"), 0);
    delve.play(turns(9));
    EXPECT_EQ(counted(delve, "bangs"), 1);
}

TEST(Chance, AMissDoesNotUseATriggerUp) {
    Delve delve(
        {.adventure = triggers(R"({"id": "bats", "chance_in_six": 2, "when": {"pattern_type": "flag_set", "key": "f"},
        "consequences": [{"command_type": "roll_flag", "key": "n", "expression": "2d4"}]})")});
    delve.play(SetFlag{"f", true}, {3});
    EXPECT_TRUE(delve.game().story->fired.empty());
    delve.play(SetFlag{"f", true}, {2, 4, 1});
    EXPECT_EQ(counted(delve, "n"), 5);
    delve.play(SetFlag{"f", true});  // Spent, it rolls nothing.
    EXPECT_EQ(delve.play(IncrementFlag{"f"}), "refused command.flag_not_a_counter");
}

std::string quest(const std::string& more) {
    return R"("quests": [{"id": "q", "name": "Q", "concludes_adventure": true, )" + more +
           R"( "objectives": [{"id": "o", "when": {"pattern": {"pattern_type": "flag_set", "key": "done"}}}]}])";
}

TEST(Quests, AFailureBeatsAnObjectiveOnTheSameEvent) {
    Delve delve({.adventure = quest(R"("failure": {"pattern": {"pattern_type": "flag_set", "key": "done"}},
                                       "narrative": {"failure": "Too late."},)")});
    EXPECT_EQ(delve.play(SetFlag{"done", true}), "quest.failed");
    EXPECT_EQ(delve.game().story->journal.back().text, "Too late.");
    EXPECT_EQ(PlayerView(delve.game()).failed_quests().size(), 1U);
    EXPECT_EQ(delve.play(CompleteQuest{"q"}), "refused command.quest_state");
}

TEST(Quests, OneThatWinsOnReturnWaitsForTheTripToBeSettled) {
    Delve delve({.adventure = quest(R"("wins_on": "return",)")});
    EXPECT_EQ(delve.play(SetFlag{"done", true}), "quest.objective_completed quest.completed");
    EXPECT_TRUE(PlayerView(delve.game()).homeward());
    delve.play(PlaceParty{});
    EXPECT_EQ(delve.game().mode(), Mode::town);
    EXPECT_EQ(delve.play(PlaceParty{{}, true}), "location.entered adventure.completed");
}

TEST(Quests, WhatIsLeftOutMeansWhatItsSchemaSaysAndKeepsThatMeaningWhenWritten) {
    const std::string payload = R"({"name": "A", "town": {"name": "T"}, "dungeons": [{"id": "d", "levels": [
        {"number": 1, "width": 1, "height": 1, "entrance": [0, 0], "areas": [{"id": "a", "cells": [[0, 0]],
         "encounter": {"monsters": [{"template_id": "orc", "count_fixed": 1}]},
         "features": [{"id": "c", "kind": "treasure_cache"}]}]}]}], )" +
                                quest("") + "}";
    const auto read = [](const std::string& text) {
        wire::ReadContext context;
        return read_adventure(wire::parse(text), context);
    };
    for (const int schema : {0, 4, 5, 6, 7}) {
        const std::string document =
            R"({"kind": "adventure", "schema_version": )" + std::to_string(schema) + R"(, "payload": )" + payload + '}';
        const auto first = read(schema == 0 ? payload : document);
        for (const auto& adventure : {first, read(write_adventure(*first))}) {
            EXPECT_EQ(adventure->quests[0].wins_on, schema >= 6 ? WinsOn::return_ : WinsOn::completion) << schema;
            EXPECT_EQ(adventure->features[0]->guarded, schema >= 6) << schema;
        }
    }
}

TEST(Endings, AnAdventureCanBeLostWithEveryoneStanding) {
    Delve delve({.adventure = triggers(whenever(R"("pattern_type": "encounter_started", "template_id": "orc")",
                                                R"({"command_type": "lose_adventure", "text": "The alarm is raised."},
                                                   {"command_type": "place_party", "location": {"kind": "town"}})"))});
    delve.roll(SpawnMonsters{"orc", {}, 1, 30, Reaction::indifferent, true, true});
    EXPECT_EQ(delve.game().mode(), Mode::game_over);
    EXPECT_EQ(PlayerView(delve.game()).defeat(), "The alarm is raised.");
    EXPECT_TRUE(delve.member("fighter").living());
}

}  // namespace
}  // namespace tenfoot::test

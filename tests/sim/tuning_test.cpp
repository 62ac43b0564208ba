#include "tenfoot/analysis/tuning.hpp"

#include <gtest/gtest.h>

#include "analysis/tuning/knobs.hpp"
#include "support/documents.hpp"

namespace tenfoot::test {
namespace {

constexpr std::string_view kennel = R"(name: The Kennel
town: Ford
dungeon kennel: The kennel
level 1
+---+---+
| 1@  20|
+---+---+
// Nobody has said who wanders.
area 20: {"name": "Pens à deux", "encounter": {"stance": "attacks", "hoard": false, "monsters": [
  {"template_id": "normal_wolf", /* 4 is plenty */ "count_fixed": 4},  // Four pens.
  {"template_id": "ghoul", "count_fixed": 1}, {"template_id": "kobold", "count_dice": "1d4"}]}}
quests: [{"id": "master", "name": "The master", "concludes_adventure": true, "objectives": [
  {"id": "slay", "when": {"pattern": {"pattern_type": "monster_defeated", "template_id": "ghoul"}}}]}]
)";

std::string replaced(std::string_view text, std::string_view old, std::string_view with) {
    return std::string(text).replace(text.find(old), old.size(), with);
}

Scenario scenario_of(std::string_view text) {
    Faults warnings;
    Scenario scenario{.adventure = open_adventure(parse_source(text, "kennel"), warnings)};
    scenario.play_as(BotKind::reckless);
    return scenario;
}

int pens() { return find_by_id(scenario_of(kennel).adventure->levels.front()->areas, Id("20"))->index; }

std::string with_edit(std::string_view text, const Edit& edit) {
    return rewritten(std::string(text), "kennel", {&edit, 1});
}

TEST(Edits, EachSaysWhatItIsInTheAuthorsWords) {
    const Scenario scenario = scenario_of(kennel);
    EXPECT_EQ(describe({Dial::count, "3", pens()}, scenario), "area 20: 3 normal wolves, not 4");
    EXPECT_EQ(describe({Dial::count, "1", pens(), 2}, scenario), "area 20: 1 kobold, not 1d4");
    EXPECT_EQ(describe({Dial::kind, "crab_giant", pens()}, scenario), "area 20: giant crabs, not normal wolves");
    EXPECT_EQ(describe({Dial::hit_points, "5", pens(), 1}, scenario), "area 20: ghoul with 5 hit points, not 2d8");
    EXPECT_EQ(describe({Dial::wandering, "2", 0}, scenario), "level 1: wanderers 2 in 6, not 1");
}

TEST(Varying, ARowIsTheAdventureAsIfItHadBeenWrittenSo) {
    const Scenario scenario = scenario_of(kennel);
    const Variation variation = parse_variation("area 20:kobolds=0..1, 2d4", scenario);
    ASSERT_EQ(variation.rows.size(), 3U);
    const auto played = [](const Scenario& one) { return wire::to_string(to_json(simulate(one, {.runs = 8}))); };
    EXPECT_EQ(played(edited(scenario, {&variation.rows[2], 1})), played(scenario_of(replaced(kennel, "1d4", "2d4"))));
    EXPECT_EQ(edited(scenario, {variation.rows.data(), 1}).adventure->area(pens()).encounter->monsters.size(), 2U);
    EXPECT_EQ(scenario.adventure->area(pens()).encounter->monsters.size(), 3U);
}

TEST(Varying, ThePartyCanBeVaried) {
    const Scenario scenario = scenario_of(kennel);
    const auto party = [&](const char* text) {
        return assumptions_of(edited(scenario, parse_variation(text, scenario).rows)).party;
    };
    EXPECT_EQ(party("classes=elf+thief").view(), "elf 1, thief 1, rolled for each run");
    EXPECT_EQ(party("size=1").view(), "fighter 1, rolled for each run");
    EXPECT_TRUE(mentions(party("level=3").view(), "fighter 3"));
    EXPECT_TRUE(mentions(party("retainers=2").view(), "2 hired"));
}

TEST(Varying, AMistakeIsNamed) {
    const Scenario scenario = scenario_of(kennel);
    for (const auto& [text, words] : {std::pair{"1=1..3", "area 1 has no monsters"},
                                      {"20:orc=1", "normal_wolf, ghoul, kobold"},
                                      {"20=gobiln", "\"goblin\""},
                                      {"count=1..3", "name the area"},
                                      {"level=1..15", "from 1 to 14"},
                                      {"levle=1..2", "did you mean \"level\""},
                                      {"level=", "expected"}}) {
        const std::string typed = text;
        EXPECT_TRUE(mentions(error_of<ContentValidationError>([&] { parse_variation(typed, scenario); }), words));
    }
}

TEST(Tuning, ItGoesBothWaysAndConfirmsOnFreshSeeds) {
    Scenario scenario = scenario_of(kennel);
    scenario.level = 2;
    const double as_written = simulate(scenario, {.runs = 60}).rate(Outcome::won);
    for (const double wanted : {as_written / 3, (as_written + 2) / 3}) {
        const Tuning tuning = tune(scenario, {.win_rate = wanted, .within = 0.15, .runs = 40});
        EXPECT_TRUE(tuning.reached) << wanted;
        EXPECT_GE(tuning.confirmed_from, 40U);
        const Batch fresh{tuning.confirmed_from, tuning.confirmed.runs};
        EXPECT_EQ(simulate(edited(scenario, tuning.edits), fresh).wins, tuning.confirmed.wins);
        EXPECT_NEAR(tuning.confirmed.rate(Outcome::won), wanted, 0.15);
    }
}

TEST(Tuning, ItSaysWhenItCannotGetThere) {
    Scenario scenario = scenario_of(kennel);
    scenario.avoid = {"20"};
    const Tuning tuning = tune(scenario, {.win_rate = 0.7, .runs = 4});
    EXPECT_FALSE(tuning.reached);
    EXPECT_TRUE(tuning.edits.empty());
}

TEST(Tuning, ItKeepsTheMonstersThatTheStoryNeeds) {
    const std::string tallied = std::string(kennel) + R"(triggers: [{"id": "pelts", "repeatable": true,
      "when": {"pattern_type": "monster_defeated", "template_id": "normal_wolf"},
      "consequences": [{"command_type": "increment_flag", "key": "pelts"}]}])";
    std::vector<std::string> easiest;
    for (const tuning::Knob& knob : tuning::knobs_of(scenario_of(tallied)))
        easiest.push_back(std::string(name_of(knob.edit.dial)) + ' ' + knob.notches.front().value.str());
    // Wolves wander on the first level too.
    EXPECT_EQ(easiest, (std::vector<std::string>{"count 4", "hit_points 4", "count 1d2", "wandering 1"}));
}

TEST(Rewriting, OnlyTheValueChangesInADrawing) {
    EXPECT_EQ(with_edit(kennel, {Dial::count, "12", pens()}), replaced(kennel, ": 4}", ": 12}"));
    EXPECT_EQ(with_edit(kennel, {Dial::count, "2d4+1", pens(), 2}), replaced(kennel, "1d4", "2d4+1"));
    EXPECT_EQ(with_edit(kennel, {Dial::hit_points, "5", pens(), 1}),
              replaced(kennel, ": 1}", R"(: 1, "hit_points": [5]})"));
    EXPECT_EQ(with_edit(kennel, {Dial::wandering, "2", 0}),
              replaced(kennel, "// Nobody", "wandering: {\"chance_in_six\": 2}\n// Nobody"));
}

TEST(Rewriting, ADocumentKeepsItsCommentsLayoutAndLineEndings) {
    const std::string document =
        "\xEF\xBB\xBF// Mine.\r\n{\"name\": \"K\", \"town\": {\"name\": \"T\"}, \"dungeons\": [{\"id\": \"k\", "
        "\"levels\": [{\r\n"
        "\t\"number\": 1, \"width\": 1, \"height\": 1, \"entrance\": [0, 0],\r\n"
        "\t\"areas\": [{\"id\": \"é\", \"cells\": [[0, 0]], \"encounter\": {\"monsters\": [\r\n"
        "\t\t{\"template_id\": \"orc\", \"count_fixed\" : 3, \"hit_points\": [1, /* ] */ 2, 3]}]}}] // Last.\r\n"
        "}]}]}\r\n";
    EXPECT_EQ(with_edit(document, {Dial::count, "2", 0}),
              replaced(replaced(document, ": 3", ": 2"), "[1, /* ] */ 2, 3]", "[1, 2]"));
    EXPECT_EQ(with_edit(document, {Dial::wandering, "0", 0}),
              replaced(document, " // Last", ",\r\n\t\"wandering\": {\"chance_in_six\": 0} // Last"));
}

TEST(Rewriting, WordsStayWords) {
    const std::string words = std::string(kennel.substr(0, kennel.find("area 20"))) + R"(area 20: Pens
  text: The “café” has 4 pens.
  monsters: four Goblins, ogre, 2 orcs (hp 3, 5) and 1d4 giant rats (hostile)  // 4 is plenty.
)";
    const auto changes = [&](const Edit& edit, std::string_view old, std::string_view with) {
        EXPECT_EQ(with_edit(words, edit), replaced(words, old, with));
    };
    changes({Dial::count, "3", pens()}, "four", "3");
    changes({Dial::count, "1", pens()}, "four Goblins", "1 Goblin");
    changes({Dial::count, "2", pens(), 1}, "ogre", "2 ogres");
    changes({Dial::hit_points, "12", pens(), 1}, "ogre", "ogre (hp 12)");
    changes({Dial::count, "3", pens(), 2}, "2 orcs (hp 3, 5)", "3 orcs (hp 3, 5, 5)");
    changes({Dial::count, "2d4", pens(), 3}, "1d4", "2d4");
    changes({Dial::wandering, "2", 0}, "// Nobody", "wandering: 2 in 6\n// Nobody");

    const std::string tabled =
        replaced(words, "// Nobody has said who wanders.", "wandering: 1 in 6, d2\n  1-2: 1 orc");
    for (const std::string chance : {"0", "3"})
        EXPECT_EQ(with_edit(tabled, {Dial::wandering, chance, 0}), replaced(tabled, "1 in 6", chance + " in 6"));
}

TEST(Rewriting, WhatDoesNotReadBackIsRefused) {
    EXPECT_TRUE(
        mentions(error_of<ContentValidationError>([] { with_edit(kennel, {Dial::count, "0", pens()}); }), "by hand"));
}

}  // namespace
}  // namespace tenfoot::test

#include <gtest/gtest.h>

#include "support/files.hpp"
#include "tenfoot/adventure/adventure.hpp"

namespace tenfoot {
namespace {

/// A level of 3 by 3 with these further members, in an adventure with those.
std::string adventure_with(const std::string& level, const std::string& adventure = "") {
    return R"({"name": "A", "town": {"name": "T"}, "dungeons": [{"id": "d", "levels": [
        {"number": 1, "width": 3, "height": 3, "entrance": [0, 0], )" +
           level + "}]}], " + adventure + "}";
}

std::string room_with(const std::string& members) {
    return adventure_with(R"("areas": [{"id": "a", "cells": [[1, 1]], )" + members + "}]");
}

std::string trap_with(const std::string& effect) {
    return room_with(R"("trap": {"kind": "room", "trigger": "enter", "effect": {)" + effect + "}}");
}

std::string trigger_with(const std::string& members) {
    return adventure_with("",
                          R"("triggers": [{"id": "t", "when": {"pattern_type": "town_entered"}, )" + members + "}]");
}

Faults errors_in(const std::string& text) {
    wire::ReadContext context{.file = "a.json"};
    try {
        read_adventure(wire::parse(text), context);
    } catch (const ContentValidationError& error) {
        return error.faults();
    }
    return {};
}

TEST(Validation, EachMistakeIsOneFaultAtItsOwnPath) {
    const std::pair<std::string, std::string> cases[] = {
        {adventure_with(R"("edges": {"1,0:west": {"kind": "door"}})"), R"(edges["1,0:west"])"},
        {adventure_with(R"("areas": [{"id": "a", "cells": [[3, 0]]}])"), "areas[0].cells[0]"},
        {adventure_with(R"("features": [{"id": "f", "kind": "custom"}])"), "features[0]"},
        {adventure_with(R"("transitions": [{"kind": "stairs_down", "position": [0, 0], "to_dungeon_id": "d",
                            "to_level_number": 2, "to_position": [0, 0], "to_facing": "north"}])"),
         "to_level_number"},
        {room_with(R"("features": [{"id": "pile", "kind": "custom"}])"), "features[0].id"},
        {room_with(R"("features": [{"id": "a", "kind": "custom"}])"), "features[0].id"},
        {room_with(R"("features": [{"id": "f", "kind": "treasure_cache", "item_ids": ["sword_plus_1"]}])"),
         "item_ids[0]"},
        {room_with(R"("trap": {"kind": "room", "trigger": "open", "effect": {}})"), "trap.trigger"},
        {trap_with(R"("volley_dice": "1d6")"), "volley_dice"},
        {trigger_with(
             R"("consequences": [{"command_type": "award_xp", "character_id": "character-0001", "amount": 1}])"),
         "character_id"},
        {trigger_with(R"("conditions": [{"condition_type": "has_item", "item_id": "torch", "consumes": true}])"),
         "consumes"},
        // Those that osrlib accepts, and then trips over in play.
        {trap_with(R"("condition": "blind", "condition_duration_unit": "turn")"), "condition_duration_unit"},
        {trap_with(R"("transition": {"kind": "chute", "position": [1, 1], "to_dungeon_id": "d", "to_level_number": 1,
                      "to_position": [9, 9], "to_facing": "north"})"),
         "to_position"},
        {room_with(R"("treasure": {"letters": ["Z"]})"), "letters[0]"},
        {room_with(R"("encounter": {"monsters": [{"template_id": "orc", "count_fixed": 0}]})"), "count_fixed"},
        {room_with(R"("encounter": {"monsters": [{"template_id": "orc", "count_dice": "11d100"}]})"), "count_dice"},
        {trigger_with(R"("consequences": [{"command_type": "advance_time", "n": 3651, "unit": "day"}])"), ".n"},
    };
    for (const auto& [text, path] : cases) {
        const Faults faults = errors_in(text);
        ASSERT_EQ(faults.size(), 1U) << text;
        EXPECT_TRUE(faults[0].path.ends_with(path)) << to_string(faults[0]);
        EXPECT_GT(faults[0].line, 0);
    }
}

TEST(Validation, AKeyedEncounterIsLimitedInAllAsWellAsLineByLine) {
    const auto lair = [](int lines) {
        std::string monsters;
        for (int i = 0; i < lines; ++i) monsters += R"({"template_id": "orc", "count_fixed": 1000},)";
        return room_with(R"("encounter": {"monsters": [)" + monsters + "]}");
    };
    EXPECT_TRUE(errors_in(lair(10)).empty());
    EXPECT_EQ(errors_in(lair(11)).at(0).code, "limit");
}

TEST(Validation, EveryFaultIsListedInFileOrderWithASuggestion) {
    const Faults faults = errors_in(room_with(R"(
        "features": [{"id": "f", "kind": "treasure_cache", "item_ids": ["lanturn"]}],
        "encounter": {"monsters": [{"template_id": "gobiln", "count_fixed": 1}]})"));
    ASSERT_EQ(faults.size(), 2U);
    EXPECT_EQ(faults[0].line, 3);
    EXPECT_EQ(faults[0].suggestion, R"(did you mean "lantern"?)");
    EXPECT_EQ(faults[1].line, 4);
    EXPECT_EQ(faults[1].suggestion, R"(did you mean "goblin"?)");
}

TEST(Validation, AMisspeltFieldIsAnErrorSinceIgnoringItWouldLoseWork) {
    const Faults faults =
        errors_in(room_with(R"("encouter": {"monsters": [{"template_id": "orc", "count_fixed": 1}]})"));
    ASSERT_EQ(faults.size(), 1U);
    EXPECT_EQ(faults[0].suggestion, R"(did you mean "encounter"?)");
}

TEST(Validation, AnEdgeKeyedFromTheWrongSideIsIgnoredWithAWarning) {
    wire::ReadContext context;
    const auto adventure =
        read_adventure(wire::parse(adventure_with(R"("edges": {"0,0:east": {"kind": "open"}})")), context);
    EXPECT_FALSE(adventure->level(0).at({0, 0}).borders[Direction::east].open);
    ASSERT_EQ(context.warnings.size(), 1U);
    EXPECT_EQ(context.warnings[0].suggestion, R"(write "1,0:west")");
}

TEST(Validation, AnAbilityThatWouldNeverRunGetsAWarning) {
    wire::ReadContext context;
    AdventureSpec spec = *read_adventure(wire::parse(adventure_with(R"("areas": [])")), context);
    MonsterTemplate& wasp = spec.monsters.emplace_back(*Catalog::standard()->monster("orc"));
    wasp.id = "wasp";
    wasp.abilities.clear();
    for (const char* tag : {"posion", "poison", "sings", "trample", "hums"})
        wasp.abilities.push_back({.tag = tag, .name = tag});
    wasp.abilities.back().manual = true;

    Faults warnings;
    make_adventure(spec, &warnings);
    ASSERT_EQ(warnings.size(), 3U);
    EXPECT_EQ(warnings[0].path, "monsters[0].abilities[0].tag");
    EXPECT_EQ(warnings[0].suggestion, R"(did you mean "poison"?)");
    EXPECT_EQ(warnings[1].suggestion, "add it to an attack's effects");
    EXPECT_EQ(warnings[2].suggestion, R"(say so with "manual": true)");
}

TEST(Adventures, OneThatIsWrittenReadsBackTheSame) {
    wire::ReadContext context;
    const std::string written =
        write_adventure(*read_adventure(wire::parse(test::read_file("tests/fixtures/adventures/vault.json")), context));
    EXPECT_EQ(write_adventure(*read_adventure(wire::parse(written), context)), written);
    EXPECT_TRUE(context.warnings.empty());
}

TEST(Spaces, ACellsSpanIsTheLargestSquareOfItsRoomThatIncludesIt) {
    wire::ReadContext context;
    const auto adventure = read_adventure(wire::parse(adventure_with(R"(
        "edges": {"1,0:west": {"kind": "open"}, "1,1:west": {"kind": "open"}, "0,1:north": {"kind": "open"},
                  "1,1:north": {"kind": "open"}, "2,0:west": {"kind": "open"}},
        "areas": [{"id": "a", "cells": [[0, 0], [1, 0], [0, 1], [1, 1], [2, 0]]}])")),
                                          context);
    EXPECT_EQ(adventure->level(0).at({0, 0}).span, 2);
    EXPECT_EQ(adventure->level(0).at({1, 1}).span, 2);
    EXPECT_EQ(adventure->level(0).at({2, 0}).span, 1);
}

}  // namespace
}  // namespace tenfoot

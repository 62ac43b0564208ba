#include "analysis/proof.hpp"
#include "support/files.hpp"

/// The checker on counters, clocks, chance, prices, traps, meetings and endings.
namespace tenfoot::test {
namespace {

using namespace wiring;

std::string row_ruling(const std::string& row, const std::string& key) { return ruling_of(proved(corridor(row, key))); }
std::string wired(const std::string& triggers) { return "triggers: [" + triggers + "]\n"; }
std::string door(const std::string& condition) { return "door a: " + gate(condition) + '\n'; }

const std::string to_the_end = goal({clause(entering("1"))});
const std::string lever = "feature w: A winch.\n";
const std::string night = R"({"condition_type": "time_of_day", "period": "night"})";

TEST(Solver, ACounterIsRaisedAsOftenAsItCanBe) {
    const std::string key = lever + door(at_least("n", 3)) + to_the_end;
    EXPECT_EQ(row_ruling("| @   w a 1 |", key + wired(trigger("t", using_("w"), add_to("n"), true))), "winnable");
    EXPECT_EQ(row_ruling("| @   w a 1 |", key + wired(trigger("t", using_("w"), add_to("n")))),
              "unwinnable counter_never_reached");
}

TEST(Solver, ACounterIsNotRaisedPastWhatIsWanted) {
    const std::string key = lever + door(flag_is("n", "2")) + to_the_end;
    EXPECT_EQ(row_ruling("| @   w a 1 |", key + wired(trigger("t", using_("w"), add_to("n"), true))), "winnable");
    EXPECT_EQ(row_ruling("| @   w a 1 |", key + wired(trigger("t", using_("w"), add_to("n", 3), true))),
              "unwinnable needs_conflict");
}

TEST(Solver, WhatANegatedConditionForbidsIsLeftAlone) {
    const std::string key = "feature $: {\"item_ids\": [\"key\"]}\n" + door(negated(flag_is("f"))) + to_the_end;
    EXPECT_EQ(row_ruling("| @   $ a 1 |", key + wired(trigger("t", on("item_acquired", "item_id", "key"), set("f")))),
              "winnable");
    EXPECT_EQ(
        row_ruling("| @   $ a 1 |", key + wired(trigger("t", on("dungeon_entered", "dungeon_id", "d"), set("f")))),
        "unwinnable needs_conflict");
}

TEST(Solver, TheDiceFallAsTheyMustForAChanceOrARoll) {
    const std::string roll = R"({"command_type": "roll_flag", "key": "n", "expression": "2d6"})";
    for (const auto& [wanted, ruling] : {std::pair("7", "winnable"), {"13", "unwinnable counter_never_reached"}}) {
        EXPECT_EQ(row_ruling("| @   w a 1 |",
                             lever + door(flag_is("n", wanted)) + to_the_end + wired(trigger("t", using_("w"), roll))),
                  ruling);
    }
    std::string ambush = trigger("t", entering("2"), place(0, 0), true);
    EXPECT_EQ(row_ruling("| @   2   1 |", to_the_end + wired(ambush)), "unwinnable needs_conflict");
    EXPECT_EQ(row_ruling("| @   2   1 |", to_the_end + wired(ambush.insert(1, R"("chance_in_six": 5, )"))), "winnable");
}

TEST(Solver, ItWaitsForNightAndThenForDay) {
    EXPECT_EQ(row_ruling("| @ a . b 1 |", door(night) + "door b: " + gate(negated(night)) + '\n' + to_the_end),
              "winnable");
    const Solution never = proved(corridor(
        "| @ a 1 |", R"(door a: {"requires": {"conditions": [)" + night + ',' + negated(night) + "]}}\n" + to_the_end));
    EXPECT_EQ(never.verdict, Verdict::unwinnable);
    EXPECT_TRUE(finding_of(never, "condition_never_holds"));
}

std::string with_deadline(std::string quest, int turns) {
    return quest.insert(quest.find("\"id\""), R"("failure": )" + clause(after(turns)) + ", ");
}

TEST(Solver, ADeadlineIsMetOnlyIfThereIsTime) {
    // Three locks take three turns. A cache that nothing needs would take a fourth.
    const std::string row = "| $   @ L . L . L 1 |";
    const std::string key =
        "feature $: {\"item_ids\": [\"key\"]}\n" + wired(trigger("t", entering("1"), place(0, 0), false, has("key")));
    EXPECT_EQ(row_ruling(row, key + with_deadline(to_the_end, 4)), "winnable");
    EXPECT_EQ(row_ruling(row, key + with_deadline(to_the_end, 3)), "unwinnable quest_failed");
}

TEST(Solver, AFuseIsLitAndWaitedFor) {
    const std::string fuse = R"({"pattern_type": "time_elapsed", "turns": 20, "since_flag": "lit"})";
    const std::string key = lever + door(flag_is("blown")) + to_the_end;
    EXPECT_EQ(row_ruling("| @   w a 1 |",
                         key + wired(trigger("a", using_("w"), set("lit")) + ',' + trigger("b", fuse, set("blown")))),
              "winnable");
    EXPECT_EQ(row_ruling("| @   w a 1 |", key + wired(trigger("b", fuse, set("blown")))), "unwinnable flag_never_set");
}

TEST(Solver, APriceInThingsNeedsEnoughOfThem) {
    const auto ruling = [](const std::string& cache) {
        return row_ruling(
            "| @   $   w a 1 |",
            R"(feature w: {"use": {"label": "Pay", "price": {"value_cp": 500, "items": [{"item_id": "key", "quantity": 2}]}}})"
            "\nfeature $: {\"item_ids\": [" +
                cache + "]}\n" + door(flag_is("f")) + to_the_end + wired(trigger("t", using_("w"), set("f"))));
    };
    EXPECT_EQ(ruling(R"("key", "key")"), "winnable");
    EXPECT_EQ(ruling(R"("key")"), "unwinnable needs_conflict");
}

TEST(Solver, ItSellsNothingThatATownHasNoShopFor) {
    std::string text = corridor("| @ a 1 |", door(has("garlic")) + to_the_end);
    text.replace(text.find("town: Town"), 10,
                 R"(town: {"name": "T", "offered_services": [{"kind": "temple", "name": "S"}]})");
    EXPECT_EQ(ruling_of(proved(text)), "unwinnable item_never_placed");
}

TEST(Solver, ThePoorAreLetIn) {
    EXPECT_EQ(
        row_ruling("| @ a 1 |", door(negated(R"({"condition_type": "party_coin", "value_cp": 1000})")) + to_the_end),
        "winnable");
}

TEST(Solver, AWizardLockStopsAllButAMightyCasterOrATrigger) {
    const std::string key = "door a: {\"wizard_lock_level\": 3}\n" + to_the_end;
    EXPECT_EQ(row_ruling("| @ a 1 |", key), "unwinnable wizard_lock");
    EXPECT_EQ(row_ruling("| @ a 1 |", key + "party: {\"min_level\": 4, \"max_level\": 6}\n"), "winnable");
}

TEST(Solver, ATrapThatIsSureToKillBarsItsRoom) {
    const auto ruling = [](const std::string& effect) {
        return row_ruling(
            "| @   2   1 |",
            R"(area 2: {"trap": {"kind": "room", "trigger": "enter", "chance_in_six": 6, "affects": "party", "effect": )" +
                effect + "}}\n" + to_the_end);
    };
    EXPECT_EQ(ruling(R"({"kills": true})"), "unwinnable needs_conflict");
    EXPECT_EQ(ruling(R"({"kills": true, "save": {"category": "death"}})"), "winnable");
    EXPECT_EQ(ruling(R"({"damage_dice": "3d20"})"), "winnable");
}

TEST(Solver, MonstersAreCalmedOrRoutedAsTheStoryAsks) {
    const std::string orcs = R"(area 2: {"encounter": {"monsters": [{"template_id": "orc", "count_fixed": 2}]}})"
                             "\n";
    const std::string calm =
        R"({"condition_type": "keyed_group", "dungeon_id": "d", "level_number": 1, "area_id": "2", "state": "calm"})";
    EXPECT_EQ(row_ruling("| @   2 a 1 |", orcs + door(calm) + to_the_end), "winnable");
    for (const std::string pattern :
         {R"({"pattern_type": "parley_answered", "template_id": "orc", "stance": "hostile"})",
          R"({"pattern_type": "stance_changed", "cause": "attacked"})",
          R"({"pattern_type": "encounter_ended", "outcome": "departed"})",
          R"({"pattern_type": "monster_defeated", "template_id": "orc", "outcome": "routed"})"})
        EXPECT_EQ(row_ruling("| @   2 |", orcs + goal({clause(pattern)})), "winnable") << pattern;
}

TEST(Solver, SpawnedMonstersAreLeftAliveUntilTheyCount) {
    const std::string spawn = R"({"command_type": "spawn_monsters", "template_id": "orc", "count_fixed": 1})";
    EXPECT_EQ(row_ruling("| @   2   w |", lever + wired(trigger("t", entering("2"), spawn)) +
                                              goal({clause(defeating("orc"))}, clause(using_("w")))),
              "winnable");
}

TEST(Solver, AThingIsTakenAlongToBeAcquiredAgainWhenThatCounts) {
    const std::string key =
        "feature $: {\"item_ids\": [\"key\"]}\n"
        "way c: {\"kind\": \"chute\", \"to_level_number\": 1, \"to_position\": [3, 0]}\n";
    EXPECT_EQ(row_ruling("| @   $   c | 1 |",
                         key + goal({clause(on("item_acquired", "item_id", "key"))}, clause(entering("1")))),
              "winnable");
}

TEST(Solver, AGoalThatIsWonOnReturnNeedsAWayHome) {
    std::string key = "way c: {\"kind\": \"chute\", \"to_level_number\": 1, \"to_position\": [2, 0]}\n" +
                      goal({clause(entering("1"))});
    EXPECT_EQ(row_ruling("| @   c | 1 |", key), "winnable");
    key.insert(key.find(R"("id": "q")"), R"("wins_on": "return", )");
    EXPECT_EQ(row_ruling("| @   c | 1 |", key), "unwinnable no_way_back");
}

std::string member(const std::string& fields) { return R"({"condition_type": "member", )" + fields + '}'; }

TEST(Solver, ThePartyHasWhomeverIsAskedFor) {
    const std::string priest = member(R"("class_id": "cleric", "min_level": 3, "alignment": "chaotic")");
    const std::string no_law = "door b: " + gate(negated(member(R"("alignment": "lawful")"))) + '\n';
    EXPECT_EQ(row_ruling("| @ a . b 1 |", door(priest) + no_law + to_the_end), "winnable");
    EXPECT_EQ(row_ruling("| @ a 1 |", door(member(R"("class_id": "halfling", "min_level": 9)")) + to_the_end),
              "unwinnable condition_never_holds");
    EXPECT_EQ(row_ruling("| @ a 1 |", door(negated(member(R"("class_id": "thief")"))) + to_the_end),
              "unwinnable takes_more");
}

TEST(Solver, ACompanionIsFetchedAndIsNotLostOnTheWay) {
    const auto change = [](const std::string& type) {
        return R"({"character_ref": "ann", "command_type": ")" + type + "\"}";
    };
    const std::string key = R"(characters: [{"id": "ann", "name": "Ann", "class_id": "thief"}])"
                            "\n" +
                            door(member(R"("character_ref": "ann")")) + to_the_end;
    const std::string joins = trigger("j", entering("2"), change("join_party"));
    const std::string both = wired(joins + ',' + trigger("l", entering("3"), change("leave_party"), true));
    EXPECT_EQ(row_ruling("| 3   2   @ a 1 |", key + both), "winnable");
    EXPECT_EQ(row_ruling("| 2   3   @ a 1 |", key + both), "unwinnable spent_trigger");
    EXPECT_EQ(row_ruling("| 2   3   @ a 1 |", key), "unwinnable companion_never_comes");
}

TEST(Solver, ARetainerIsHiredAndDismissed) {
    const std::string parting = goal({clause(on("member_left", "reason", "dismissed"))});
    EXPECT_EQ(row_ruling("| @   1 |", parting), "winnable");
    EXPECT_EQ(row_ruling("| @   1 |", goal({clause(R"({"pattern_type": "member_died"})")})), "unwinnable takes_more");
}

TEST(Solver, EachEndingIsProvedAlone) {
    const auto quest = [](const std::string& area) {
        return R"({"id": "q)" + area + R"(", "name": "Room )" + area +
               R"(", "concludes_adventure": true, "objectives": [{"id": "o", "when": )" + clause(entering(area)) +
               "}]},";
    };
    const std::string text =
        corridor("| 1   @   2   3   4 |",
                 "quests: [" + quest("1") + quest("2") + quest("3") + "]\n" +
                     wired(trigger("t", after(9), R"({"command_type": "lose_adventure", "text": "Too slow"})")));
    const Solution solution = proved(text);
    std::string verdicts;
    for (const EndingProof& ending : solution.endings) {
        verdicts += ending.name + ": " + std::string(name_of(ending.verdict)) + ". ";
        if (ending.verdict == Verdict::winnable)
            EXPECT_EQ(play_through(adventure_in(text), ending.walkthrough),
                      ending.is_defeat ? Mode::game_over : Mode::victory);
    }
    EXPECT_EQ(verdicts, "Too slow: winnable. Room 1: winnable. Room 2: winnable. Room 3: unwinnable. ");
    EXPECT_EQ(finding_of(solution, "unreachable_ending")->path, "quests[2]");
}

TEST(Lints, WordsThatNobodySeesAndWhatIsLeftToARefereeOrBeyondAPurse) {
    const Solution solution = proved(corridor("| @   w   1 |",
                                              R"(feature w: {"use": {"label": "Buy", "price": {"value_cp": 900000}}}
area 1: {"trap": {"kind": "room", "trigger": "enter", "effect": {"manual": "Their hair falls out."}}, "description_when": [
  {"text": "One", "condition": )" + at_least("n", 1) +
                                                  R"(}, {"text": "Two", "condition": )" + at_least("n", 2) + "}]}\n" +
                                                  wired(trigger("t", using_("w"), add_to("n"), true))));
    std::multiset<std::string> codes;
    for (const Finding& finding : solution.findings) codes.insert(finding.code);
    EXPECT_EQ(codes, (std::multiset<std::string>{"beyond_means", "needs_ruling", "text_never_seen"}));
}

TEST(Check, TheMoonWellIsWonWithoutAWarningAndSurvivesBeingDrawn) {
    const std::string text = read_file("tests/fixtures/adventures/moon-well.txt");
    const Solution solution = proved(text, default_search_bound);
    EXPECT_EQ(solution.verdict, Verdict::winnable);
    for (const Finding& finding : solution.findings) EXPECT_EQ(finding.severity, Severity::note) << finding.message;
    const auto adventure = adventure_in(text);
    const auto redrawn = adventure_in(write_drawing(*adventure, adventure->levels));
    EXPECT_EQ(write_adventure(*redrawn), write_adventure(*adventure));
}

}  // namespace
}  // namespace tenfoot::test

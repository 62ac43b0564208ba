#include "analysis/proof.hpp"

namespace tenfoot::test {
namespace {

using namespace wiring;

const std::string key_in_cache = "feature $: {\"item_ids\": [\"key\"]}\n";
const std::string goblins = R"({"encounter": {"monsters": [{"template_id": "goblin", "count_fixed": 3}]}})";

std::string ruling_on(const std::string& row, const std::string& key) { return ruling_of(proved(corridor(row, key))); }

TEST(Check, EveryCaseGetsItsVerdictAndEveryDefeatItsCause) {
    const std::map<std::string, std::string> causes{{"key-behind-its-own-door.json", "key_behind_its_gate"},
                                                    {"toll-eats-the-only-key.json", "item_spent"},
                                                    {"flag-that-nothing-sets.json", "flag_never_set"},
                                                    {"flag-typo.json", "flag_never_set"},
                                                    {"flag-true-against-one.json", "flag_value_never_set"},
                                                    {"chute-strands-the-party.json", "no_way_back"},
                                                    {"goal-room-walled-off.json", "no_way"},
                                                    {"quest-never-activated.json", "item_never_placed"},
                                                    {"once-only-trigger-fires-too-early.json", "spent_trigger"},
                                                    {"overlapping-areas-hide-the-goal.json", "area_overlapped"},
                                                    {"stairs-into-rock.json", "stairs_into_rock"}};
    const wire::Json expected = wire::parse(case_text("expected.json"));
    ASSERT_EQ(expected.items.size(), 26U);
    for (const wire::Json& each : expected.items) {
        const Solution solution = proved(case_text(each.key.str()));
        EXPECT_EQ(name_of(solution.verdict), each["verdict"].text.view()) << each.key.str();
        if (solution.verdict == Verdict::unwinnable)
            EXPECT_EQ(ruling_of(solution), "unwinnable " + causes.at(each.key.str()));
        for (const Finding& finding : solution.findings) EXPECT_GT(finding.line, 0) << each.key.str();
    }
}

TEST(Check, TheStarterCanBeWonAndDrawsNoWarning) {
    const Solution solution = proved(std::string(starter_drawing()), default_search_bound);
    EXPECT_EQ(solution.verdict, Verdict::winnable);
    EXPECT_TRUE(solution.findings.empty());
    EXPECT_EQ(solution.walkthrough.size(), 4U);
}

TEST(Solver, KnowsWhomARetinueBringsAndWhatADisguiseHides) {
    const auto ruling = [](const std::string& keyed, const std::string& retinue, const std::string& quarry) {
        return ruling_on("| @   1 |", R"(area 1: {"encounter": {"retinue": )" + retinue +
                                          R"(, "monsters": [{"count_fixed": 2, "template_id": ")" + keyed + "\"}]}}\n" +
                                          goal({clause(defeating(quarry))}));
    };
    EXPECT_EQ(ruling("goblin", "true", "goblin_king"), "winnable");
    EXPECT_EQ(ruling("goblin", "false", "goblin_king"), "unwinnable monster_never_met");
    EXPECT_EQ(ruling("disguised_bandit", "false", "bandit"), "winnable");
}

TEST(Solver, LuckPassesLockedStuckAndSecretDoors) {
    EXPECT_EQ(ruling_on("| @ L . J . S 1 |", goal({clause(entering("1"))})), "winnable");
}

TEST(Solver, ALightOpensItsGateAndAnEffectThatNothingGivesDoesNot) {
    EXPECT_EQ(ruling_on("| @ a 1 |", "door a: " + gate(lit) + '\n' + goal({clause(entering("1"), lit)})), "winnable");
    EXPECT_EQ(ruling_on("| @ a 1 |", "door a: " + gate(R"({"condition_type": "effect_active", "kind": "bless"})") +
                                         '\n' + goal({clause(entering("1"))})),
              "unwinnable takes_more");
}

TEST(Solver, TheLightIsPutOutToPassWhatItWouldSetOff) {
    EXPECT_EQ(ruling_on("| @   1   2 |", "triggers: [" + trigger("t", entering("1"), place(0, 0), true, lit) + "]\n" +
                                             goal({clause(entering("2"), lit)})),
              "winnable");
}

TEST(Solver, TheShopSuppliesTollsWithoutEnd) {
    EXPECT_EQ(
        ruling_on("| @ a . a . a 1 |", "door a: " + gate(has("garlic", true)) + '\n' + goal({clause(entering("1"))})),
        "winnable");
}

TEST(Solver, AnItemIsDroppedToPassWhatItWouldSetOff) {
    const std::string ward = "triggers: [" + trigger("t", entering("1"), place(0, 0), true, has("key")) + "]\n";
    const std::string key = key_in_cache + "door a: " + gate(has("key")) + '\n' + ward;
    EXPECT_EQ(ruling_on("| @   $ a .   1   2 |", key + goal({clause(entering("2"))})), "winnable");
    EXPECT_EQ(ruling_on("| @   $ a .   1   2 |", key + goal({clause(entering("2"), has("key"))})),
              "unwinnable needs_conflict");
}

TEST(Solver, ATrapsSlideMayBeTheOnlyWay) {
    for (const std::string trigger : {"enter", "open"}) {
        const std::string trap =
            R"(area 1: {"trap": {"kind": "room", "trigger": ")" + trigger + R"(", "effect": )" + slide(2, 0) + "}}\n";
        EXPECT_EQ(ruling_on("| @ D 1 | 2 |", trap + goal({clause(entering("2"))})), "winnable");
        EXPECT_EQ(
            ruling_on("| @ D 1 | 2 |", trap + goal({clause(entering("2")), clause(homecoming)}, clause(entering("2")))),
            "unwinnable no_way_back");
    }
    EXPECT_EQ(ruling_on("| @   $ | 2 |", R"(feature $: {"trap": {"kind": "treasure", "trigger": "open", "effect": )" +
                                             slide(2, 0) + "}}\n" + goal({clause(entering("2"))})),
              "winnable");
}

TEST(Solver, MonstersAreLeftAloneUntilTheQuestWantsThem) {
    const Solution solution = proved(corridor(
        "| @   1   2 |", "area 1: " + goblins + '\n' + goal({clause(defeating("goblin"))}, clause(entering("2")))));
    EXPECT_EQ(solution.verdict, Verdict::winnable);
    ASSERT_TRUE(finding_of(solution, "dead_end"));
    EXPECT_EQ(finding_of(solution, "dead_end")->way.back().text, "Defeat the monsters");
}

TEST(Solver, OneMonsterMayFallBeforeTheQuestAndTheRestAfter) {
    const std::string key = "area 1: " + goblins + "\ndoor a: " + gate(flag_is("f")) + "\ntriggers: [" +
                            trigger("t", defeating("goblin"), set("f")) + "]\n";
    EXPECT_EQ(ruling_on("| @   1 a 2 |", key + goal({clause(defeating("goblin"))}, clause(entering("2")))), "winnable");
}

TEST(Solver, AWandererCountsOnlyWhereWanderersCome) {
    const std::string hunt = goal({clause(defeating("kobold"))});
    EXPECT_EQ(ruling_of(proved(corridor("| @   1 |", hunt, "", 1))), "winnable");
    EXPECT_EQ(ruling_of(proved(corridor("| @   1 |", hunt, "", 0))), "unwinnable monster_never_met");
}

TEST(Solver, AMagicItemIsFoundOrRolled) {
    const std::string hunt = goal({clause(on("item_acquired", "item_id", "sword_plus_1"))});
    EXPECT_EQ(ruling_on("| @   1 |", "area 1: {\"treasure\": {\"letters\": [\"A\"]}}\n" + hunt), "winnable");
    EXPECT_EQ(ruling_on("| @   1 |", hunt), "unwinnable item_never_placed");
    EXPECT_EQ(ruling_on("| @   $ |", "feature $: {\"magic_item_ids\": [\"sword_plus_1\"]}\n" + hunt), "winnable");
}

TEST(Solver, AKeyInOneDungeonOpensAnother) {
    const std::string other = "dungeon e\nlevel 1\n+---+---+\n| @   $ |\n+---+---+\n" + key_in_cache;
    EXPECT_EQ(ruling_on("| @ a 1 |", "door a: " + gate(has("key")) + '\n' + other + goal({clause(entering("1"))})),
              "winnable");
}

TEST(Solver, PastItsBoundItSaysUnknown) {
    const Solution solution = proved(std::string(starter_drawing()), 500);
    EXPECT_EQ(solution.verdict, Verdict::unknown);
    EXPECT_TRUE(finding_of(solution, "search_bound"));
}

/// A row of thirty keys and thirty levers, a door for each, and then two tolls that share `tokens`.
std::string many_keys(int tokens) {
    std::string row = "| @ ", items = item("token"), features, edges, triggers;
    for (int i = 0; i < 62; ++i) {
        const std::string name = "k" + std::to_string(i);
        const bool is_key = i % 2 == 0;
        row += "  . ";
        edges += '"' + std::to_string(i + 1) + R"(,0:west": {"kind": "door", "door": )" +
                 gate(i >= 60  ? has("token", true)
                      : is_key ? has(name, i % 4 == 0)
                               : flag_is(name)) +
                 "},";
        features +=
            R"({"cell": [0, 0], "id": ")" + name +
            (is_key ? R"(", "kind": "treasure_cache", "item_ids": [")" + name + "\"]}," : R"(", "kind": "custom"},)");
        is_key ? items += item(name) : triggers += trigger(name, using_(name), set(name)) + ',';
    }
    for (int i = 0; i < tokens; ++i)
        features += R"({"cell": [0, 0], "kind": "treasure_cache", "item_ids": ["token"], "id": "t)" +
                    std::to_string(i) + "\"},";
    return corridor(row + "  1 |",
                    "edges: {" + edges + "}\nfeatures: [" + features + "]\ntriggers: [" + triggers + "]\n" +
                        goal({clause(entering("1"))}),
                    items);
}

TEST(Solver, IndependentKeysAndLeversDoNotMultiplyTheWork) {
    EXPECT_EQ(ruling_of(proved(many_keys(2), 300'000)), "winnable");
    EXPECT_EQ(ruling_of(proved(many_keys(1), 300'000)), "unwinnable item_spent");
}

/// A row of doors, each opened by the lever before it.
std::string chain_of_levers(int length) {
    std::string row = "| @ ", features, edges, triggers;
    for (int i = 0; i < length; ++i) {
        const std::string name = "k" + std::to_string(i);
        row += i + 1 < length ? "  . " : "  1 |";
        edges += '"' + std::to_string(i + 1) + R"(,0:west": {"kind": "door", "door": )" + gate(flag_is(name)) + "},";
        features += R"({"kind": "custom", "cell": [)" + std::to_string(i) + R"(, 0], "id": ")" + name + "\"},";
        triggers += trigger(name, using_(name), set(name)) + ',';
    }
    return corridor(row, "edges: {" + edges + "}\nfeatures: [" + features + "]\ntriggers: [" + triggers + "]\n" +
                             goal({clause(entering("1"))}));
}

TEST(Solver, AChainOfLeversCostsWorkInProportionToItsLength) {
    EXPECT_EQ(ruling_of(proved(chain_of_levers(600), 2'000'000)), "winnable");
}

TEST(DeadEnds, TheShortestWayInIsShownAndCanBePlayed) {
    const std::string text = corridor("| $   @   c | d a 1 |", key_in_cache + "door a: " + gate(has("key")) + R"(
way c: {"kind": "chute", "to_level_number": 1, "to_position": "d"}
feature d: A heap of straw.
)" + goal({clause(entering("1"))}));
    const Solution solution = proved(text);
    const Finding* dead_end = finding_of(solution, "dead_end");
    ASSERT_TRUE(dead_end);
    EXPECT_EQ(dead_end->path, "dungeons[0].levels[0].transitions[0]");
    ASSERT_EQ(dead_end->way.size(), 1U);
    EXPECT_EQ(dead_end->way[0].commands.size(), 3U);  // Travel, a step and the chute.
    EXPECT_EQ(play_through(adventure_in(text), dead_end->way), Mode::exploring);
    EXPECT_TRUE(finding_of(solution, "one_way_trip"));
}

TEST(DeadEnds, ATollPaidTooSoonOrLeftUnspikedIsOne) {
    for (const char* name : {"toll-paid-last.json", "toll-door-spiked-open.json"})
        EXPECT_TRUE(finding_of(proved(case_text(name)), "dead_end")) << name;
    EXPECT_FALSE(finding_of(proved(case_text("repeatable-trigger-fires-again.json")), "dead_end"));
}

TEST(Lints, EachIsReportedWithoutAGoal) {
    const Solution solution = proved(corridor(
        "| @   1 | 2 |", R"(area 1: {"encounter": {"monsters": [{"template_id": "gargoyle", "count_fixed": 1}]}})"
                         "\ntriggers: [" +
                             trigger("s", entering("1"), set("a")) + ',' +
                             trigger("a", on("flag_set", "key", "a"), set("b"), true) + ',' +
                             trigger("b", on("flag_set", "key", "b"), set("a"), true) + ',' +
                             trigger("c", entering("1"), "", false, flag_is("never")) + "]\n"));
    EXPECT_EQ(solution.verdict, Verdict::no_goal);
    std::multiset<std::string> codes;
    for (const Finding& finding : solution.findings) codes.insert(finding.code);
    EXPECT_EQ(codes, (std::multiset<std::string>{"unreachable_area", "monster_cannot_be_hurt", "trigger_cycle",
                                                 "flag_never_set", "dead_trigger"}));
}

}  // namespace
}  // namespace tenfoot::test

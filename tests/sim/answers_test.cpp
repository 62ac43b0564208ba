#include <gtest/gtest.h>

#include "support/documents.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/analysis/report.hpp"

namespace tenfoot::test {
namespace {

/// A hall with an altar that wins or loses the game, a den beyond a door, and stairs to a crypt.
constexpr std::string_view shrine = R"(name: The Shrine
town: Ford
dungeon shrine: The shrine
level 1
+---+---+---+---+
| 1@  1a  1 D 2>|
+---+---+---+---+
wandering: {"chance_in_six": 0}
area 1: Hall
area 2: {"name": "Den", "encounter": {"stance": "attacks", "monsters": [{"template_id": "crab_spider", "count_fixed": 1}]}}
feature a: {"description": "An altar.", "uses": [{"id": "smash", "label": "Smash it, and run"},
  {"id": "pray", "label": "Pray", "riddle": {"question": "Who sleeps here?", "answers": ["nobody"]}}]}
level 2
+---+---+
| 3<  3 |
+---+---+
wandering: {"chance_in_six": 0}
area 3: {"name": "Crypt", "trap": {"kind": "room", "trigger": "enter", "effect": {"manual": "The ceiling weeps."}}}
triggers: [{"id": "wrath",
  "when": {"pattern_type": "feature_used", "dungeon_id": "shrine", "level_number": 1, "feature_id": "a", "use_id": "smash"},
  "consequences": [{"command_type": "lose_adventure", "text": "The <roof> falls."}]}]
quests: [
  {"id": "peace", "name": "Peace", "concludes_adventure": true, "objectives": [{"id": "pray", "when": {"pattern":
    {"pattern_type": "feature_used", "dungeon_id": "shrine", "level_number": 1, "feature_id": "a", "use_id": "pray"}}}]},
  {"id": "depths", "name": "The depths", "concludes_adventure": true, "objectives": [{"id": "down", "when": {"pattern":
    {"pattern_type": "level_entered", "dungeon_id": "shrine", "level_number": 2}}}]}]
)";

Scenario shrine_avoiding(std::vector<std::string> names, BotKind bot = BotKind::reckless) {
    wire::ReadContext context;
    Scenario scenario{
        .adventure = read_adventure(read_drawing(shrine, {}), context), .level = 5, .avoid = std::move(names)};
    scenario.play_as(bot);
    return scenario;
}

Tally four_runs(const Scenario& scenario) { return simulate(scenario, {.runs = 4}); }

TEST(Endings, AnAdventureThatItsStoryEndsIsLostAndNotRetired) {
    const Tally tally = four_runs(shrine_avoiding({"Pray", "Den"}));
    EXPECT_EQ(tally.losses, 4);
    EXPECT_EQ(tally.retired, 0);
    ASSERT_EQ(tally.endings().size(), 1U);
    EXPECT_EQ(tally.endings().front().name.view(), "The <roof> falls.");
}

TEST(Endings, WinsAreCountedByTheirQuest) {
    EXPECT_EQ(four_runs(shrine_avoiding({"a:smash", "area 2"})).won_by.of("Peace"), 4);
    EXPECT_EQ(four_runs(shrine_avoiding({"a"})).won_by.of("The depths"), 4);
}

TEST(Avoiding, EachKindOfNameKeepsABotOut) {
    for (const char* name : {"2", "den", "area 1.2", "door 3,0:west", "door 2,0:east"}) {
        const Tally tally = four_runs(shrine_avoiding({"feature a", name}));
        EXPECT_EQ(tally.wins + tally.rounds + tally.stalls, 0) << name;
    }
    for (const char* name : {"level 2", "stairs 3,0", "Crypt"}) {
        const Tally tally = four_runs(shrine_avoiding({"feature a", name}));
        EXPECT_EQ(tally.areas_entered.of("shrine:1:2"), 4) << name;
        EXPECT_EQ(tally.wins + tally.stalls, 0) << name;
    }
}

TEST(Avoiding, ItHoldsForABotThatKnowsNothingOfIt) {
    struct Vandal : Bot {
        void act(Table& table) override {
            table.play(EnterDungeon{"shrine"});
            table.play(MoveParty{Direction::east});
            const Rejections refusal = table.play(UseFeature{.feature_id = "a", .use_id = "smash"});
            table.give_up(refusal.empty() ? "" : refusal.front().code());
        }
    };
    Scenario scenario = shrine_avoiding({"smash it and run"});
    scenario.bot = [] { return std::make_unique<Vandal>(); };
    EXPECT_EQ(four_runs(scenario).stalled_because.of("exploration.feature.gate_refused"), 4);
}

TEST(Avoiding, AnUnknownNameGetsASuggestion) {
    EXPECT_TRUE(
        mentions(error_of<ContentValidationError>([] { four_runs(shrine_avoiding({"Crypte"})); }), "\"Crypt\""));
}

TEST(Assumptions, TheyNameTheBotTheRulesTheRiddlesAndWhatIsNotRun) {
    Scenario scenario = shrine_avoiding({"smash"});
    scenario.rules.individual_initiative = true;
    const Assumptions assumed = *four_runs(scenario).assumptions;
    EXPECT_EQ(assumed.bot.view(), "reckless");
    EXPECT_EQ(assumed.rules, std::vector<Text>{"individual_initiative: true"});
    EXPECT_EQ(assumed.avoided, std::vector<Text>{"feature a: Smash it, and run"});
    EXPECT_EQ(assumed.riddles_solved, std::vector<Text>{"Who sleeps here?"});
    EXPECT_TRUE(contains(assumed.not_run, Text("the trap of area 3: The ceiling weeps.")));
    EXPECT_TRUE(any_of(assumed.not_run, [](const Text& one) { return one.view().ends_with("Cling"); }));
    EXPECT_TRUE(assumptions_of(shrine_avoiding({"a"})).riddles_solved.empty());
}

TEST(Assumptions, ResultsThatAssumedDifferentThingsDoNotAddUp) {
    Tally sum = four_runs(shrine_avoiding({"a"}));
    sum.merge(four_runs(shrine_avoiding({"feature 1.a"})));
    const Tally other = four_runs(shrine_avoiding({"a"}, BotKind::careful));
    EXPECT_TRUE(mentions(error_of<ContentValidationError>([&] { sum.merge(other); }), "assumptions.bot"));
    EXPECT_EQ(sum.runs, 8);
}

TEST(Assumptions, AResultOfTheFirstReleaseHasNoneAndStillAddsUp) {
    Tally sum = four_runs(shrine_avoiding({"a"}));
    wire::Json old = to_json(sum);
    for (const char* added : {"losses", "won_by", "lost_because", "defeats_by_room", "assumptions", "endings"})
        old.erase(added);
    old.find("examples")->erase("lost");
    sum.merge(read_tally(old));
    EXPECT_FALSE(sum.assumptions);
    ASSERT_EQ(sum.endings().size(), 2U);
    EXPECT_EQ(sum.endings().front().runs + sum.endings().back().runs, 8);
}

TEST(Advice, ItNamesTheDecidingRoomWhatIsNeverFoundAndWhereASaveKills) {
    Scenario scenario = shrine_avoiding({"a", "stairs 3,0"});
    scenario.level = 1;
    scenario = edited(scenario, std::array{Edit{Dial::count, "12", 1}});
    const std::string text = summary_text(Simulation{scenario, 0, four_runs(scenario)});
    EXPECT_TRUE(mentions(text, "The room that decides it: area 2 (Den), where"));
    EXPECT_TRUE(mentions(text, "Never found: area 3 (Crypt)"));
    EXPECT_TRUE(mentions(text, "Where a single save kills: area 2 (Den): crab spider poison"));
}

TEST(Reports, ThePageHasThreeBotsAndOneScaleForAllLevels) {
    Simulation simulation{shrine_avoiding({"Pray", "Den"}, BotKind::careful)};
    simulation.tally = simulate(simulation.scenario, {.runs = 11});
    for (const Rival& rival : rivals_for(simulation))
        simulation.rivals.push_back(simulate(rival.scenario, {.runs = rival.runs}));
    simulation.tally.deaths_by_cell.add("cell:shrine:1:0,0", 50);
    simulation.tally.deaths_by_cell.add("cell:shrine:2:0,0", 1);
    const std::string page = report_html(simulation);
    for (const char* row : {"<td>reckless<td>11<", "<td>careful<td>11<", "<td>tactician<td>2<"})
        EXPECT_TRUE(mentions(page, row));
    EXPECT_NE(page.find(">41-50<"), page.rfind(">41-50<"));
    EXPECT_TRUE(mentions(page, "lost: The &#60;roof&#62; falls."));
}

}  // namespace
}  // namespace tenfoot::test

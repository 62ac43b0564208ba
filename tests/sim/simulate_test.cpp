#include <functional>

#include "tenfoot/sim/simulate.hpp"

#include <gtest/gtest.h>

#include "support/documents.hpp"
#include "support/files.hpp"
#include "tenfoot/adventure/ready_party.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/analysis/report.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/save/replay.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::test {
namespace {

BotFactory the(BotKind kind) {
    return [kind] { return make_bot(kind); };
}

Scenario battle_with(const Id& monster, int count, BotKind bot = BotKind::careful) {
    return {.monsters = SpawnMonsters{.template_id = monster, .count_fixed = count}, .bot = the(bot)};
}

std::shared_ptr<const Adventure> adventure_of(const wire::Json& document) {
    wire::ReadContext context;
    return read_adventure(document, context);
}

std::string text_of(const Tally& tally) { return wire::to_string(to_json(tally)); }

/// A bot that does whatever it is given to do.
BotFactory bot_that(std::function<void(Table&)> deed, bool reads_events = false) {
    struct Puppet : Bot {
        std::function<void(Table&)> deed;
        bool reads = false;
        void act(Table& table) override { deed(table); }
        bool reads_events() const override { return reads; }
    };
    return [deed = std::move(deed), reads_events] {
        auto puppet = std::make_unique<Puppet>();
        puppet->deed = deed;
        puppet->reads = reads_events;
        return puppet;
    };
}

TEST(Behaviour, TheHashIsPinned) {
    // A commit that changes this says why: it means that some seed now gives another game.
    EXPECT_EQ(behaviour_hash(1), 0x631ed52418949640U);
}

TEST(Simulate, ThreadsMakeNoDifference) {
    const Scenario delve{.adventure = stocked_warren(4, 2), .level = 2};
    std::uint64_t alone = 0;
    std::uint64_t together = 0;
    EXPECT_EQ(text_of(simulate(delve, {.runs = 48, .threads = 1, .digests = &alone})),
              text_of(simulate(delve, {.runs = 48, .threads = 3, .digests = &together})));
    EXPECT_EQ(alone, together);
}

TEST(Simulate, SeparateSeedsAddUpExactly) {
    const Scenario delve{.adventure = stocked_warren(4, 2)};
    Tally sum = simulate(delve, {.first_seed = 112, .runs = 18});
    sum.merge(read_tally(to_json(simulate(delve, {.first_seed = 100, .runs = 12}))));
    EXPECT_EQ(text_of(sum), text_of(simulate(delve, {.first_seed = 100, .runs = 30})));
    EXPECT_GT(sum.deaths, 0);
}

TEST(Simulate, EachRunIsAnOrdinaryGameThatReplays) {
    Scenario fixed_party = battle_with("orc", 5);
    fixed_party.party = ready_party_for(*plain_room(), 3);
    for (const Scenario& scenario : {fixed_party, Scenario{.adventure = adventure_of(vault()), .level = 3}}) {
        std::vector<tenfoot::Run> runs;
        simulate(scenario, {.first_seed = 7, .runs = 3, .each_run = &runs});
        const RecordedRun again = record_run(scenario, 9);
        EXPECT_EQ(again.run.outcome, runs.at(2).outcome);
        EXPECT_EQ(again.run.commands, runs.at(2).commands);
        EXPECT_EQ(again.run.hit_points_lost, runs.at(2).hit_points_lost);
        wire::ReadContext context;
        EXPECT_FALSE(replay_save(wire::parse(write_save(again.session)), context).divergence);
    }
}

TEST(Simulate, BotsBuyAKeyTurnAWinchAnswerARiddleAndComeHomeToWin) {
    const Scenario scenario{
        .adventure = adventure_of(read_drawing(read_file("tests/fixtures/adventures/moon-well.txt"), {})), .level = 3};
    EXPECT_GT(simulate(scenario, {.runs = 20}).interval(Outcome::won).low, 0.7);
    wire::ReadContext context;
    EXPECT_FALSE(replay_save(wire::parse(write_save(record_run(scenario, 1).session)), context).divergence);
}

TEST(Simulate, MakingEventsChangesNothing) {
    Scenario told = battle_with("ghoul", 4, BotKind::reckless);
    told.keep_events = true;
    EXPECT_EQ(text_of(simulate(told, {.runs = 40})),
              text_of(simulate(battle_with("ghoul", 4, BotKind::reckless), {.runs = 40})));
}

TEST(Simulate, ItGoesOnUntilTheTargetErrorIsMet) {
    const Tally tally = simulate(battle_with("ogre", 2, BotKind::stand), {.runs = 100'000, .target_error = 0.04});
    const Interval interval = tally.interval(Outcome::won);
    EXPECT_LE(interval.high - interval.low, 0.08);
    EXPECT_LT(tally.runs, 800);
}

TEST(Simulate, StoppingEarlyKeepsAnUnbrokenRangeOfSeeds) {
    const Scenario fight = battle_with("kobold", 3);
    const Tally some = simulate(fight, {.runs = 1'000'000, .threads = 2, .progress = [](auto, auto) { return false; }});
    ASSERT_LT(some.runs, 100'000);
    EXPECT_EQ(text_of(some), text_of(simulate(fight, {.runs = some.runs})));
}

TEST(Simulate, AStallIsCountedAndExplained) {
    Scenario standoff = battle_with("yellow_mould", 1, BotKind::stand);
    standoff.monsters->distance_feet = 50;
    standoff.classes = {Catalog::standard()->character_class("fighter")};
    const Tally tally = simulate(standoff, {.runs = 1});
    EXPECT_EQ(tally.commands, stall_commands);
    EXPECT_EQ(tally.stalled_because.of("an endless battle with Yellow Mould"), 1);

    standoff.bot = bot_that([](Table&) {});
    EXPECT_EQ(simulate(standoff, {.runs = 2}).stalled_because.of("the bot did nothing"), 2);
}

TEST(Simulate, WilsonsInterval) {
    const Interval interval = wilson_interval(1'696, 2'000);
    EXPECT_NEAR(interval.low, 0.83160, 0.00001);
    EXPECT_NEAR(interval.high, 0.86306, 0.00001);
    EXPECT_EQ(wilson_interval(0, 10).low, 0);
    EXPECT_NEAR(wilson_interval(0, 10).high, 0.27753, 0.00001);
}

TEST(Simulate, AnUnknownNameGetsASuggestion) {
    EXPECT_TRUE(
        mentions(error_of<ContentValidationError>([] { simulate(battle_with("gobblin", 1), {}); }), "\"goblin\""));
}

TEST(Bots, HaveOnlyThePlayersSeat) {
    Scenario cheat{.adventure = stocked_warren(1, 1),
                   .bot = bot_that([](Table& table) { table.play(AwardXP{"character-0001", 1}); })};
    EXPECT_THROW(simulate(cheat, {.runs = 64, .threads = 2}), std::invalid_argument);

    int heard = 0;
    Scenario fight = battle_with("orc", 4);
    fight.bot = bot_that(
        [&](Table& table) {
            table.play(table.legal().commands.front());
            for (const Event& event : table.news()) heard += event.visibility() == Visibility::player ? 1 : -1'000'000;
        },
        true);
    simulate(fight, {.runs = 3, .threads = 1});
    EXPECT_GT(heard, 0);
}

TEST(Bots, WinAnAdventureWithAKeyALeverAndAQuest) {
    for (const BotKind kind : {BotKind::careful, BotKind::reckless}) {
        const Tally tally = simulate({.adventure = adventure_of(vault()), .level = 5, .bot = the(kind)}, {.runs = 20});
        EXPECT_GE(tally.wins, 18) << name_of(kind) << text_of(tally);
    }
}

TEST(Bots, CarefulDiesLessThanRecklessAndBringsMoreHome) {
    const std::shared_ptr<const Adventure> warren = stocked_warren(24, 5);
    const Tally careful = simulate({.adventure = warren}, {.runs = 40});
    const Tally reckless = simulate({.adventure = warren, .bot = the(BotKind::reckless)}, {.runs = 40});
    EXPECT_LT(2 * careful.wipes, reckless.wipes);
    EXPECT_GT(careful.gold, reckless.gold);
    EXPECT_EQ(careful.stalls + reckless.stalls, 0);
}

TEST(Bots, RandomPlaysOnlyWhatIsLegal) {
    const RecordedRun recorded = record_run(battle_with("hobgoblin", 6, BotKind::random), 1);
    EXPECT_EQ(std::ssize(recorded.session.history()->commands), recorded.run.commands);
    EXPECT_NE(recorded.run.outcome, Outcome::stalled);
}

TEST(Reports, DeathsAreCountedByRoomAndByCause) {
    const Tally tally = simulate({.adventure = stocked_warren(24, 5), .bot = the(BotKind::reckless)}, {.runs = 10});
    for (const Counts* counts : {&tally.deaths_by_room, &tally.deaths_by_cause}) {
        std::int64_t sum = 0;
        for (const Counts::Entry& entry : counts->entries) sum += entry.value;
        EXPECT_EQ(sum, tally.deaths);
    }
    EXPECT_GT(tally.deaths, 0);
    EXPECT_EQ(tally.areas_entered.entries.size(), 24U);
}

TEST(Reports, AnAuthorsTextStaysText) {
    const Scenario scenario{.adventure =
                                adventure_of(with(vault(), "payload/name", R"("<script>x</script>\u001b[2J")"))};
    const Simulation simulation{scenario, 0, simulate(scenario, {.runs = 2})};
    EXPECT_EQ(report_html(simulation).find("<script"), std::string::npos);
    EXPECT_EQ(summary_text(simulation).find('\x1b'), std::string::npos);
    EXPECT_TRUE(mentions(summary_text(simulation), "<script>x</script>"));
}

}  // namespace
}  // namespace tenfoot::test

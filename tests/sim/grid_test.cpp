#include "host/bundled.hpp"
#include "support/documents.hpp"
#include "tenfoot/core/battle_style.hpp"
#include "tenfoot/save/replay.hpp"
#include "tenfoot/sim/simulate.hpp"

namespace tenfoot::test {
namespace {

TEST(BotsOnAGrid, EachFightsABattleToItsEndAndTheGameReplays) {
    for (const BotKind kind : values_of<BotKind>) {
        for (const BattleStyle style : {BattleStyle::grid, BattleStyle::phases}) {
            SCOPED_TRACE(std::string(name_of(kind)) + ' ' + std::string(name_of(style)));
            Scenario scenario{
                .rules = with_battle({}, style),
                .monsters = SpawnMonsters{.template_id = "kobold", .count_fixed = 3, .distance_feet = 20}};
            scenario.play_as(kind);
            const RecordedRun played = record_run(scenario, 1);
            EXPECT_NE(played.run.outcome, Outcome::stalled);
            EXPECT_GT(played.run.rounds, 0);
            EXPECT_FALSE(replay(played.session).divergence);
        }
    }
}

TEST(BotsOnAGrid, TheCarefulOneWinsTheBundledAdventureAtSecondLevel) {
    Faults warnings;
    const Scenario scenario{.adventure = open_adventure(parse_source(bundled_adventure(), ""), warnings),
                            .level = 2,
                            .rules = with_battle({}, BattleStyle::grid)};
    EXPECT_GE(simulate(scenario, {.runs = 10}).wins, 7);
}

}  // namespace
}  // namespace tenfoot::test

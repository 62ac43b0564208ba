#include "support/delve.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/text/narrator.hpp"

namespace tenfoot::test {
namespace {

using Lines = std::vector<std::string>;

Lines told_of(Delve& delve, const CommandRef& command) {
    Narrator narrator(delve.game());
    delve.roll(command);
    return narrator.narrate(delve.game(), delve.result.events);
}

Setting with_lever(const std::string& effect) {
    return {.level = R"("features": [{"id": "lever", "kind": "custom", "cell": [0, 0],
                                      "trap": {"kind": "treasure", "trigger": "open", "effect": )" +
                     effect + "}}]"};
}

TEST(Telling, XpIsToldAsItWasKept) {
    Delve delve;
    // A third-level fighter has 4,000 XP, and stops one short of the 16,000 of the fifth.
    ASSERT_EQ(delve.member("fighter").sheet->xp, 4'000);
    EXPECT_EQ(told_of(delve, AwardXP{"fighter", 50'000}).front(),
              "Ada gains 11,999 XP of 50,000: one award brings one level at most.");
}

TEST(Telling, ADeathIsToldOnceAndTheDeadDoNotWake) {
    Delve delve;
    delve.afflict("thief", Condition::asleep, 1);
    EXPECT_EQ(told_of(delve, SetCondition{"thief", Condition::dead}), Lines{"Ada dies."});
    EXPECT_EQ(told_of(delve, AdvanceTime{2, TimeUnit::turn}), Lines{});
}

TEST(Telling, NobodyWakesWhileSomethingElseKeepsThemAsleep) {
    Delve delve;
    delve.afflict("thief", Condition::asleep, 1);
    delve.afflict("thief", Condition::asleep, 3);
    EXPECT_EQ(told_of(delve, AdvanceTime{2, TimeUnit::turn}), Lines{});
    EXPECT_EQ(told_of(delve, AdvanceTime{2, TimeUnit::turn}), Lines{"Ada is no longer asleep."});
}

TEST(Telling, ATriggersTextComesBeforeWhatItCauses) {
    Setting setting = with_lever("{}");
    setting.adventure = R"("triggers": [{"id": "t", "narrative": {"journal": "Coins rain down."},
        "when": {"pattern_type": "feature_used", "dungeon_id": "crypt", "level_number": 1, "feature_id": "lever"},
        "consequences": [{"command_type": "grant_coins", "character_id": "@first", "coins": {"gp": 1}}]}])";
    EXPECT_EQ(Delve(setting).play(UseFeature{"lever"}, {3}), "feature.used journal.entry_added item.acquired");
}

TEST(Telling, TheMapHasAnAreasFeaturesAndPiles) {
    Delve delve({.level = R"("areas": [{"id": "hall", "cells": [[1, 0], [2, 0]], "features": [
                     {"id": "chest", "kind": "treasure_cache", "cell": [2, 0]}, {"id": "mural", "kind": "custom"}]}])"});
    const auto marks = [&] {
        std::string all;
        for (const Landmark& mark : PlayerView(delve.game()).map()->features())
            all += mark.id.str() + '@' + std::to_string(mark.cell.x) + ' ';
        return all;
    };
    EXPECT_EQ(marks(), "");
    delve.walk(east, 3);
    delve.play(GrantCoins{"thief", {.gp = 1}});
    delve.play(DropItems{"thief", {}, {.gp = 1}});
    EXPECT_EQ(marks(), "chest@2 mural@1 pile@3 ");
}

TEST(Telling, APartyThatWasWipedOutCompletesNothing) {
    Delve delve({.adventure = R"("quests": [{"id": "q", "name": "Q", "objectives": [
                     {"id": "o", "when": {"pattern": {"pattern_type": "town_entered"}}}]}])"});
    for (const char* member : {"fighter", "thief"}) delve.play(SetCondition{member, Condition::dead});
    EXPECT_EQ(delve.play(CompleteObjective{"q", "o"}), "refused command.wrong_mode");
    EXPECT_EQ(delve.play(CompleteQuest{"q"}), "refused command.wrong_mode");
}

TEST(TrappedLevers, SpringOnWhoeverPullsThemTwoTimesInSix) {
    Delve delve(with_lever(R"({"damage_dice": "1d4"})"));
    EXPECT_EQ(delve.play(UseFeature{"lever", "thief"}, {3}), "feature.used");
    EXPECT_EQ(delve.play(UseFeature{"lever", "thief"}, {2, 4}), "feature.used trap.sprung damage.dealt");
    EXPECT_EQ(delve.member("thief").hp, 16);
}

TEST(TrappedLevers, CanBeFoundAndDisarmedByAThief) {
    Delve delve(with_lever(R"({"kills": true})"));
    delve.light_torch();
    EXPECT_EQ(delve.play(InspectTreasure{"thief", "lever"}, {1}), "trap.found");
    EXPECT_EQ(delve.play(RemoveTreasureTrap{"thief", "lever"}, {1}), "trap.removed");
    EXPECT_EQ(delve.play(UseFeature{"lever"}), "feature.used");
}

}  // namespace
}  // namespace tenfoot::test

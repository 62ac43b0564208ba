#include "support/delve.hpp"

namespace tenfoot::test {
namespace {

std::string on_flag(const std::string& key) { return R"({"pattern_type": "flag_set", "key": ")" + key + R"("})"; }
std::string set_flag(const std::string& key) {
    return R"({"command_type": "set_flag", "value": true, "key": ")" + key + R"("})";
}

std::string trigger(const std::string& id, const std::string& when, const std::string& consequences,
                    const std::string& more = "") {
    return R"({"id": ")" + id + R"(", "when": )" + when + R"(, "consequences": [)" + consequences + "]" + more + "}";
}

Setting wired(const std::string& triggers) { return {.adventure = R"("triggers": [)" + triggers + "]"}; }

std::string objective(const std::string& id, const std::string& more = "") {
    return R"({"id": ")" + id + R"(", "when": {"pattern": )" + on_flag(id) + "}" + more + "}";
}

Setting questing(const std::string& objectives, const std::string& more) {
    return {.adventure =
                R"("quests": [{"id": "q", "name": "The errand", "objectives": [)" + objectives + "], " + more + "}]"};
}

SetFlag hoist(const Text& key) { return {key, true}; }

TEST(Triggers, ALeverOpensADoorAndTheLogSaysWhy) {
    Setting setting = wired(trigger(
        "portcullis",
        R"({"pattern_type": "feature_used", "dungeon_id": "crypt", "level_number": 1, "feature_id": "lever"})",
        R"({"command_type": "set_door_state", "dungeon_id": "crypt", "level_number": 1, "x": 1, "y": 0, "direction": "west", "open": true})",
        R"(, "narrative": {"journal": "Chains rattle."})"));
    setting.level = R"("edges": {"1,0:west": {"kind": "door", "door": {"locked": true}}},
                       "features": [{"id": "lever", "kind": "custom", "cell": [0, 0]}])";
    Delve delve(setting);
    EXPECT_EQ(delve.play(UseFeature{"wheel"}), "refused feature.unknown");
    EXPECT_EQ(delve.play(UseFeature{"lever"}), "feature.used journal.entry_added");
    EXPECT_EQ(delve.session.history()->commands.back().command.source(), Text("trigger:portcullis"));
    EXPECT_EQ(delve.play(UseFeature{"lever", "thief"}), "feature.used");  // It fires only once.
    EXPECT_EQ(delve.walk(east), "party.moved");
    EXPECT_EQ(delve.play(UseFeature{"lever"}), "refused feature.unknown");
}

TEST(Triggers, OneWhoseConditionsFailStaysArmed) {
    Delve delve(wired(
        trigger("t", on_flag("a"), "", R"(, "conditions": [{"condition_type": "has_item", "item_id": "torch"}])")));
    delve.play(hoist("a"));
    EXPECT_TRUE(delve.game().story->fired.empty());
    delve.play(GrantItem{"fighter", "torch"});
    delve.play(hoist("a"));
    EXPECT_EQ(delve.game().story->fired.values(), std::vector<Id>{"t"});
}

TEST(Triggers, ConsequencesRunDepthFirst) {
    Delve delve(wired(trigger("first", on_flag("a"), set_flag("b")) + ',' + trigger("last", on_flag("a"), "") + ',' +
                      trigger("nested", on_flag("b"), "")));
    delve.play(hoist("a"));
    EXPECT_EQ(delve.game().story->fired.values(), (std::vector<Id>{"first", "nested", "last"}));
}

TEST(Triggers, FiveLinksOfAChainFireAndTheSixthLeavesANote) {
    Delve delve(wired(trigger("echo", on_flag("a"), set_flag("a"), R"(, "repeatable": true)")));
    delve.play(hoist("a"));
    EXPECT_EQ(delve.all<TriggerFiredEvent>().size(), 5U);
    EXPECT_EQ(delve.all<NoteRecordedEvent>().size(), 1U);
}

TEST(Triggers, ACascadeIsCutAfterTenThousandCommands) {
    std::string many = set_flag("a");
    for (int i = 0; i < 30; ++i) many += ',' + set_flag("a");
    Delve delve(wired(trigger("echo", on_flag("a"), many, R"(, "repeatable": true)")));
    const std::size_t before = delve.session.history()->commands.size();
    delve.play(hoist("a"));
    EXPECT_EQ(delve.session.history()->commands.size() - before, 1U + limits::cascade_commands + 1U);
    EXPECT_NE(delve.result.events.back().as<NoteRecordedEvent>(), nullptr);
    EXPECT_EQ(delve.walk(east), "party.moved");
}

TEST(Triggers, ACascadeOfCommandsWithManyEventsIsCutSooner) {
    const std::string years = R"({"command_type": "advance_time", "n": 3650, "unit": "day"},)";
    std::string many;
    for (int i = 0; i < 10; ++i) many += years + set_flag("a") + ',';
    Delve delve(wired(trigger("echo", on_flag("a"), many, R"(, "repeatable": true)")));
    delve.session.history().reset();
    const Events events = delve.session.execute(hoist("a")).events;
    EXPECT_LT(events.size(), 1'100'000U);
    EXPECT_NE(events.back().as<NoteRecordedEvent>(), nullptr);
}

TEST(Triggers, SelectorsMeanTheLiving) {
    Setting setting = wired(trigger("t", on_flag("a"),
                                    R"({"command_type": "grant_coins", "character_id": "@party", "coins": {"gp": 1}},
           {"command_type": "grant_coins", "character_id": "@first", "coins": {"gp": 10}})"));
    setting.party = {adventurer("fighter"), adventurer("thief"), adventurer("elf")};
    Delve delve(setting);
    delve.afflict("fighter", Condition::dead);
    delve.play(hoist("a"));
    EXPECT_EQ(delve.member("fighter").goods->coins.gp, 0);
    EXPECT_EQ(delve.member("thief").goods->coins.gp, 11);
    EXPECT_EQ(delve.member("elf").goods->coins.gp, 1);
}

TEST(Triggers, ARefusedConsequenceLeavesANoteAndTheRestGoOn) {
    Delve delve(wired(
        trigger("ambush", R"({"pattern_type": "town_entered"})",
                R"({"command_type": "spawn_monsters", "template_id": "orc", "count_fixed": 1}, )" + set_flag("b"))));
    delve.play(TravelToTown{});
    EXPECT_EQ(delve.first<NoteRecordedEvent>().text,
              Text("trigger:ambush: consequence 1 (spawn_monsters) was dropped: session.command.not_in_dungeon"));
    EXPECT_NE(delve.game().story->flags.find("b"), nullptr);
}

TEST(Triggers, OneCannotPlaceAPartyThatHasJustBeenWipedOut) {
    Setting setting = wired(trigger(
        "gate", R"({"pattern_type": "area_entered", "dungeon_id": "crypt", "level_number": 1, "area_id": "pit"})",
        R"({"command_type": "place_party", "location": {"kind": "town"}})"));
    setting.level = R"("areas": [{"id": "pit", "cells": [[1, 0]],
        "trap": {"kind": "room", "trigger": "enter", "affects": "party", "effect": {"kills": true}}}])";
    Delve delve(setting);
    delve.play(MoveParty{east}, {1});
    EXPECT_EQ(delve.game().mode(), Mode::game_over);
    EXPECT_EQ(delve.all<NoteRecordedEvent>().size(), 1U);
}

TEST(Triggers, AMagicItemIsMatchedByItsKind) {
    Setting setting = wired(trigger("t", R"({"pattern_type": "item_acquired", "item_id": "potion_of_healing"})", ""));
    setting.level =
        R"("features": [{"id": "niche", "kind": "treasure_cache", "cell": [0, 0], "magic_item_ids": ["potion_of_healing"]}])";
    Delve delve(setting);
    delve.play(TakeTreasure{"niche"});
    EXPECT_EQ(delve.game().story->fired.values(), std::vector<Id>{"t"});
}

TEST(Quests, TheLastObjectiveWinsTheGameAndThenTheRewardsArePaid) {
    Delve delve(questing(objective("a") + ',' + objective("b", R"(, "hidden": true)"),
                         R"("concludes_adventure": true, "narrative": {"completion": "It is done."},
                            "rewards": [{"command_type": "award_xp", "character_id": "@first", "amount": 5}])"));
    EXPECT_EQ(delve.play(hoist("a")), "quest.objective_completed");
    EXPECT_EQ(delve.play(hoist("b")), "quest.objective_completed quest.completed adventure.completed xp.awarded");
    EXPECT_EQ(delve.game().mode(), Mode::victory);
    EXPECT_EQ(delve.game().story->journal.size(), 1U);
}

TEST(Quests, OnlyWhatHappensOnceItIsActiveCounts) {
    Delve delve(questing(objective("a") + ',' + objective("b"), R"("activation": {"pattern": )" + on_flag("b") + "}"));
    EXPECT_EQ(delve.play(hoist("a")), "");
    EXPECT_EQ(delve.play(hoist("b")), "quest.activated quest.objective_completed");
    EXPECT_EQ(delve.play(hoist("a")), "quest.objective_completed quest.completed");
    EXPECT_EQ(delve.game().mode(), Mode::exploring);
}

TEST(Quests, AHiddenObjectiveIsRevealedOnceAndAnyMayBeEnough) {
    Delve delve(questing(objective("a") + ',' +
                             objective("b", R"(, "hidden": true, "reveal_when": {"pattern": )" + on_flag("hint") + "}"),
                         R"("completion": "any")"));
    EXPECT_EQ(delve.play(hoist("hint")), "quest.objective_revealed");
    EXPECT_EQ(delve.play(RevealObjective{"q", "b"}), "refused command.quest_state");
    EXPECT_EQ(delve.refusal("state"), "revealed");
    EXPECT_EQ(delve.play(hoist("b")), "quest.objective_completed quest.completed");
    EXPECT_EQ(delve.play(hoist("a")), "");
}

TEST(Quests, WinningDiscardsAnOpenEncounter) {
    Delve delve(questing(objective("a"), R"("concludes_adventure": true)"));
    delve.roll(SpawnMonsters{.template_id = "orc", .count_fixed = 2, .stance = Reaction::friendly});
    EXPECT_EQ(delve.play(CompleteQuest{"q"}), "quest.completed adventure.completed");
    EXPECT_FALSE(delve.game().encounter);
}

/// Counts its calls, and answers the first with a command of its own.
struct Tally final : Listener {
    Text key() const override { return "tally"; }
    Events hear(Session& session, std::span<const Event>, wire::Json& state) override {
        if (session.depth() == 0) session.execute(RecordNote{"heard"});
        state.set("calls", wire::Json::number(state["calls"].integer().value_or(0) + 1));
        return {};
    }
};

TEST(Listeners, StateWrittenInANestedCallIsKept) {
    Delve delve;
    delve.session.add_listener(std::make_shared<Tally>());
    delve.walk(east);
    EXPECT_EQ(delve.session.listener_state().at("tally")["calls"].integer(), 2);
}

TEST(Listeners, AKeyIsRegisteredOnce) {
    Delve delve;
    delve.session.add_listener(std::make_shared<Tally>());
    EXPECT_THROW(delve.session.add_listener(std::make_shared<Tally>()), std::invalid_argument);
}

}  // namespace
}  // namespace tenfoot::test

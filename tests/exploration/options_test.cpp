/// The optional rules and the fields of commands that change how long, how often or by whom a thing is done.
#include "support/characters.hpp"
#include "support/delve.hpp"
#include "support/documents.hpp"
#include "support/script.hpp"
#include "tenfoot/core/creation.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/protocol/messages.hpp"

namespace tenfoot::test {
namespace {

TEST(Creation, MayDropTheLowestOfFourDiceAndGiveTheHighestFaceOfTheHitDie) {
    ScriptedRolls faces{1, 6, 5, 4, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, /* Hit Die */ 3};
    Dice dice(faces);
    const AbilityScores scores = roll_scores(dice, ScoreMethod::best_three_of_four);
    EXPECT_EQ(scores[Ability::str], 15);
    EXPECT_EQ(scores[Ability::int_], 6);
    EXPECT_EQ(roll_novice(*shipped().character_class("fighter"), scores, {.max_hp_at_first_level = true}, dice).max_hp,
              8);
    EXPECT_TRUE(faces.all_used());
}

TEST(Rules, TakeOsrlibsDefaultsInSilence) {
    wire::ReadContext context;
    const Ruleset rules = read_ruleset(wire::parse(R"({"combat_mode": "abstract", "winning_town": "home",
        "back_stab_engaged_foe": true, "ability_score_method": "4d6_drop_lowest"})"),
                                       context);
    EXPECT_EQ(rules.ability_score_method, ScoreMethod::best_three_of_four);
    EXPECT_EQ(context.warnings.size(), 0);
}

TEST(Light, CanBeStruckUntilItCatches) {
    Delve delve({.party = {adventurer("fighter", {"torch", "tinder_box"})}});
    const Rounds before = delve.game().clock;
    EXPECT_EQ(delve.play(LightSource{"fighter", "torch", true}, {6, 3, 2}), "light.failed light.failed light.lit");
    EXPECT_EQ(delve.game().clock - before, 3);
}

TEST(Resting, LastsSoManyDaysUnlessSomeoneGoesWithout) {
    Delve fed({.party = {adventurer("fighter", {"waterskin"})}});
    fed.roll(GrantItem{.character_id = "fighter", .item_id = "rations_iron", .quantity = 3});
    fed.roll(Rest{RestKind::day, 2});
    EXPECT_EQ(fed.all<RestedEvent>().size(), 2);
    fed.roll(Rest{RestKind::day, 28});
    EXPECT_EQ(fed.member("fighter").sheet->food_days, 1);
    EXPECT_THROW(fed.roll(Rest{RestKind::night, 2}), ContentValidationError);
}

TEST(Resting, HiddenNeedsARoomThatIsShut) {
    Delve delve({.level = R"("areas": [{"id": "cell", "cells": [[5, 2]]}])"});
    EXPECT_EQ(delve.roll(Rest{.kind = RestKind::turn, .hidden = true}), "refused rest.nowhere_to_hide");
    delve.place({5, 2});
    EXPECT_EQ(delve.roll(Rest{.kind = RestKind::turn, .hidden = true}), "rest.rested");
}

TEST(Traps, NeedNotSpringWhenTheirRemovalFails) {
    Delve delve({.level = R"("features": [{"id": "box", "kind": "treasure_cache", "cell": [0, 0], "coins": {"gp": 1},
        "trap": {"kind": "treasure", "trigger": "open", "effect": {"damage_dice": "1d6"}}}])",
                 .rules = {.failed_trap_removal_springs = false}});
    delve.light_torch();
    delve.play(InspectTreasure{"thief", "box"}, {1});
    EXPECT_EQ(delve.play(RemoveTreasureTrap{"thief", "box"}, {100}), "trap.removal_failed");
}

TEST(Doors, ThatHaveBeenForcedStickAgainUnlessTheRulesSayNot) {
    for (const bool stay_free : {false, true}) {
        Delve delve({.level = R"("edges": {"1,0:west": {"kind": "door", "door": {"stuck": true}}})",
                     .rules = {.forced_doors_stay_unstuck = stay_free}});
        delve.play(ForceDoor{east, "fighter"}, {1});
        delve.play(CloseDoor{east});
        EXPECT_EQ(delve.play(OpenDoor{east}), stay_free ? "door.opened" : "refused door.stuck");
    }
}

TEST(CalmMonsters, CanBeApproachedAgainWithNoSurprise) {
    Delve delve({.level = R"("areas": [{"id": "camp", "cells": [[1, 0]],
        "encounter": {"monsters": [{"template_id": "gnome", "count_fixed": 2}], "stance": "friendly"}}])"});
    EXPECT_EQ(delve.roll(ApproachGroup{}), "refused approach.no_calm_group");
    delve.roll(MoveParty{east});
    delve.roll(PartWays{});
    delve.roll(ApproachGroup{});
    EXPECT_EQ(delve.game().encounter.value().stance, Reaction::friendly);
    for (const SurpriseRolledEvent& side : delve.all<SurpriseRolledEvent>()) EXPECT_EQ(side.roll, std::nullopt);
}

TEST(AQuest, ThatTheRefereeFinishesPaysOnlyIfAsked) {
    for (const bool asked : {false, true}) {
        Delve delve({.adventure = R"("quests": [{"id": "job", "name": "Job", "objectives": [{"id": "never",
            "when": {"pattern": {"pattern_type": "flag_set", "key": "never"}}}],
            "rewards": [{"command_type": "grant_coins", "character_id": "@first", "coins": {"pp": 7}}]}])"});
        delve.roll(CompleteQuest{"job", asked});
        EXPECT_EQ(delve.member("fighter").goods->coins.pp, asked ? 7 : 0);
    }
}

TEST(TheJournal, SaysWhoSpeaksATriggersLine) {
    Delve delve({.adventure = R"("triggers": [{"id": "greet", "when": {"pattern_type": "dungeon_entered",
        "dungeon_id": "crypt"}, "narrative": {"journal": "Turn back.", "speaker": "The door"}}])"});
    EXPECT_EQ(delve.game().story->journal.at(0).speaker, Text("The door"));
}

TEST(TheTemple, HasAHighPriestForThoseWhoHaveBeenDeadTooLong) {
    Delve delve;
    delve.go_to_town();
    delve.roll(GrantCoins{.character_id = "fighter", .coins = {.pp = 400}});
    delve.roll(SetCondition{"thief", Condition::dead});
    delve.roll(Rest{RestKind::day});
    delve.roll(Rest{RestKind::day});
    EXPECT_EQ(delve.roll(PurchaseHealing{"thief", TempleService::raise_dead}), "refused healing.no_effect");
    const PurchaseHealing best = healing_for(delve.game(), "thief", TempleService::raise_dead);
    EXPECT_EQ(best.caster_level, 14);
    delve.roll(best);
    EXPECT_TRUE(delve.member("thief").living());
}

TEST(ATrip, ThatWasCutShortCanBeEndedInTownOnce) {
    Delve delve;
    delve.roll(GrantCoins{.character_id = "fighter", .coins = {.gp = 100}});
    delve.roll(PlaceParty{});
    delve.roll(EndExpedition{});
    EXPECT_EQ(delve.first<AdventureXpAwardEvent>().treasure_xp, 100);
    EXPECT_EQ(delve.roll(EndExpedition{}), "refused expedition.not_open");
}

TEST(OsrlibsNames, AreReadAsOursInTheSameSeatOrRefusedByWhatTheyNeed) {
    LineProtocol protocol(open_game(vault()));
    const std::string sleep =
        R"({"command_type": "set_member_condition", "character_id": "character-0001", "condition": "asleep", "rounds": 3})";
    EXPECT_TRUE(mentions(protocol.answer(sleep, Seat::player), "forbidden"));
    EXPECT_TRUE(mentions(protocol.answer(sleep, Seat::referee), "condition_gained"));
    EXPECT_TRUE(mentions(protocol.answer(R"({"command_type": "clear_member_condition", "character_id": "character-0001",
        "condition": "asleep"})",
                                         Seat::referee),
                         "condition_removed"));
}

TEST(OsrlibsNames, ForHarmHealingAndHoldingAreOurOwnCommands) {
    const auto ours = [](const std::string& json) { return to_json(*parse_command(wire::parse(json))); };
    EXPECT_EQ(
        ours(R"({"command_type": "damage_member", "character_id": "a", "amount_dice": "1d6", "destructive": true})"),
        to_json(DealDamage{.target_id = "a", .dice = d6, .destructive = true}));
    EXPECT_EQ(ours(R"({"command_type": "heal_member", "character_id": "a", "amount": 2, "healing_source": "natural"})"),
              to_json(Heal{"a", 2, {}, false}));
    const std::string hold = R"({"command_type": "hold_until_encounter_ends", "command": {"command_type": )";
    EXPECT_EQ(ours(hold + R"("join_party", "character_ref": "ann"}})"), to_json(JoinParty{"ann"}));
    EXPECT_THROW(ours(hold + R"("place_party", "location": {"kind": "town"}}})"), ContentValidationError);
}

TEST(Homecomings, WaitForAnEncounterToClose) {
    Delve delve;
    delve.roll(SpawnMonsters{.template_id = "kobold", .count_fixed = 1, .stance = Reaction::friendly});
    EXPECT_TRUE(delve.roll(PlaceParty{}).starts_with("refused"));
    EXPECT_EQ(delve.roll(PlaceParty{.ends_expedition = true}), "");
    EXPECT_EQ(delve.game().mode(), Mode::encounter);
    delve.roll(EndEncounter{EncounterOutcome::escaped});
    EXPECT_EQ(delve.game().mode(), Mode::town);
    EXPECT_TRUE(delve.game().comings->held.empty());
}

TEST(LongRests, SayHowLongTheyLastedAndWhy) {
    Delve delve;
    delve.roll(Rest{RestKind::day, 5});
    EXPECT_EQ(delve.first<RestEndedEvent>().reason, RestEnd::food);
    EXPECT_EQ(delve.first<RestEndedEvent>().days, 1);
    delve.go_to_town();
    delve.roll(Rest{RestKind::day, 3});
    EXPECT_EQ(delve.first<RestEndedEvent>().reason, RestEnd::completed);
    EXPECT_EQ(delve.first<RestEndedEvent>().days, 3);
    EXPECT_EQ(delve.play(ConcludeRest{RestEnd::death, 1, 2, 0}), "rest.ended");
}

}  // namespace
}  // namespace tenfoot::test

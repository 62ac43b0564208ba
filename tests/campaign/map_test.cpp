#include "guide/guided.hpp"
#include "saga.hpp"
#include "tenfoot/analysis/check.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/save/campaign.hpp"
#include "tenfoot/sim/campaign.hpp"

namespace tenfoot::test {
namespace {

/// Along the row, whose hexes zigzag.
void march_east(Saga& saga, int hexes) {
    for (int i = 0; i < hexes; ++i)
        saga.play(Travel{saga.view.travel()->at().column % 2 == 1 ? HexDirection::southeast : HexDirection::northeast});
}

TEST(OnAMap, AnAdventureIsTakenUpAtItsDungeonOrItsTownAndTheTripGoesOn) {
    Saga saga(mapped_campaign());
    EXPECT_EQ(saga.attempt(BeginAdventure{"two"}), "campaign.adventure.not_here");
    saga.play(SetOut{}, GrantCoins{"thief", {.gp = 90}});
    march_east(saga, 2);
    ASSERT_EQ(saga.view.leads().size(), 1);
    EXPECT_EQ(saga.view.leads()[0].dungeon_name, "Crypt of two");
    saga.play(BeginAdventure{"two"}, EnterDungeon{"crypt"}, LeaveDungeon{});
    EXPECT_EQ(saga.member("thief").sheet->xp, 0);
    march_east(saga, 2);
    saga.play(EnterTown{});
    EXPECT_EQ(saga.member("thief").sheet->xp, 30);
}

TEST(OnAMap, NothingTellsOfAnAdventureThatHasNotBeenFound) {
    wire::Json alone = mapped_campaign();
    at(alone, "adventures").items.pop_back();
    Saga with_secret(mapped_campaign()), without(alone);
    for (Saga* saga : {&with_secret, &without}) {
        saga->play(SetOut{});
        march_east(*saga, 1);
        EXPECT_EQ(saga->attempt(BeginAdventure{"two"}), "campaign.adventure.not_here");
    }
    EXPECT_EQ(player_view_json(with_secret.game()), player_view_json(without.game()));
    EXPECT_EQ(legal_json(with_secret.game()), legal_json(without.game()));
    march_east(with_secret, 1);
    EXPECT_TRUE(mentions(player_view_json(with_secret.game()), "Crypt of two"));
}

TEST(OnAMap, AFlagPassesThroughTheSettingAndAMemberWaitsInOneTown) {
    Saga saga(mapped_campaign());
    saga.play(LeaveBehind{"cleric"}, SetOut{}, SetFlag{"done", true});
    march_east(saga, 4);
    saga.play(EnterTown{});
    EXPECT_EQ(saga.attempt(Rejoin{"cleric"}), "town.away.elsewhere");
    saga.go_to("two");
    EXPECT_TRUE(std::get<bool>(*saga.game().story->flags.find("news")));
    EXPECT_EQ(saga.view.campaign()->adventures.at(0).standing, Standing::homeward);

    saga.play(SetOut{});
    saga.kill("fighter");
    saga.kill("thief");
    saga.play(CarryOn{{"cleric"}});
    EXPECT_EQ(saga.view.town_name(), "West");
    saga.go_to("one");
    EXPECT_EQ(saga.game().mode(), Mode::victory);
    EXPECT_EQ(saga.game().comings->bodies.size(), 2);
}

TEST(OnAMap, AnAdventureThatIsResumedInTownHearsThatThePartyCameThere) {
    Saga saga(with(mapped_campaign(), "adventures/0/adventure/triggers",
                   R"([{"id": "home", "when": {"pattern_type": "town_entered"}}])"));
    saga.play(SetOut{});
    march_east(saga, 2);
    saga.play(BeginAdventure{"two"}, Travel{HexDirection::southwest}, Travel{HexDirection::northwest}, EnterTown{});
    saga.go_to("one");
    EXPECT_TRUE(saga.game().story->fired.has("home"));
}

TEST(OnAMap, ADungeonOfAnotherAdventureIsThereOnlyWhileItsConditionHolds) {
    Saga saga(with(mapped_campaign(), "adventures/1/placement/dungeons/crypt", R"({"at": "0101",
        "shown_when": {"condition_type": "flag_equals", "key": "news", "value": true}})"));
    saga.play(SetOut{});
    EXPECT_TRUE(saga.view.leads().empty());
    EXPECT_FALSE(mentions(player_view_json(saga.game()), "Crypt of two"));
    saga.play(SetFlag{"done", true});
    EXPECT_EQ(saga.view.leads().at(0).key, "two");
}

TEST(OnAMap, OnlyAnAdventureThatHasNotBeenOpenedCanBeMoved) {
    Saga saga(mapped_campaign());
    wire::ReadContext context;
    const wire::Json beside = wire::parse(R"({"town": "west", "dungeons": {"crypt": {"at": "0401"}}})");
    place_adventure(saga.session, "two", beside, context);
    saga.go_to("two");
    EXPECT_TRUE(
        mentions(error_of<ContentValidationError>([&] { place_adventure(saga.session, "one", beside, context); }),
                 "fixed its place"));
}

TEST(OnAMap, TheGuideWalksStraightIn) {
    Guided game(mapped_campaign());
    game.guide.send(SetOut{});
    game.guide.send(Travel{HexDirection::southeast});
    game.guide.send(Travel{HexDirection::northeast});
    game.session.notebook().gates_passed = {"of the first"};
    game.choose({"Go down into Crypt of two"});
    EXPECT_EQ(game.view.mode(), Mode::exploring);
    EXPECT_EQ(game.view.adventure_name(), "two");
    EXPECT_TRUE(game.session.notebook().gates_passed.empty());
    EXPECT_EQ(game.session.notebook().elsewhere.find("one")->gates_passed.size(), 1);
}

TEST(Guide, AnEndingOffersTheWaysOn) {
    Guided game(small_campaign());
    game.choose({"Who stays in town", cleric.str()});
    game.guide.send(SetFlag{"done", true});
    EXPECT_TRUE(mentions(game.choose({"Take up two"}), "The end"));
    for (const Id& who : {fighter, thief, mage}) game.guide.send(SetCondition{who, Condition::dead});
    game.choose({"Carry on with"});
    EXPECT_TRUE(mentions(game.choose({"Adventures", "Go back to one"}), "goes back to one"));
    EXPECT_EQ(game.view.mode(), Mode::town);
}

TEST(Osrlib, ItsCampaignOpensBetweenRunsAndGoesOn) {
    Faults warnings;
    Saga saga(resume_session({read_json(fixture_path("osrlib-4/campaign.json")), "campaign"}, warnings, 1));
    EXPECT_TRUE(warnings.empty()) << to_string(warnings.front());
    EXPECT_EQ(saga.game().clock, 1'440);
    EXPECT_EQ(saga.game().party().front().sheet->xp, 16'000);
    EXPECT_EQ(saga.view.campaign()->adventures.at(0).standing, Standing::won);
    EXPECT_TRUE(saga.game().wilds->flags.find("peace"));
    saga.play(OpenRun{"works"});
    EXPECT_EQ(saga.runs().size(), 2);
    EXPECT_EQ(saga.game().mode(), Mode::town);
}

TEST(Osrlib, ItsCampaignKeepsForeignThingsParkedMagicAndThoseAway) {
    Faults warnings;
    Saga saga(resume_session({read_json(fixture_path("osrlib-4/campaign-no-map.json")), "campaign"}, warnings, 1));
    EXPECT_EQ(count_of_kind(*saga.member("character-0001").goods, "@locks/horn_key"), 1);
    saga.go_to("locks");
    EXPECT_EQ(saga.told<AdventureResumedEvent>().at(0).rounds_away, rounds_per_day);
    EXPECT_EQ(count_of_kind(*saga.member("character-0001").goods, "horn_key"), 1);
    EXPECT_EQ(saga.game().effects.at(0).kind, "hold_portal");
    saga.play(Rejoin{"character-0002"});
}

TEST(Checking, AnAdventureThatWaitsForAnotherIsNotCalledUnwinnable) {
    const auto verdict_with = [](const std::string& shared) {
        wire::Json campaign = with(mapped_campaign(), "adventures/1/placement/flags", R"({"done": ")" + shared + "\"}");
        campaign = with(std::move(campaign), "adventures/0/adventure/triggers",
                        R"([{"id": "a", "when": {"pattern_type": "dungeon_entered", "dungeon_id": "crypt"},
                             "consequences": [{"command_type": "set_flag", "key": "done", "value": true}]}])");
        campaign = with(std::move(campaign), "adventures/1/adventure/quests/0/objectives/0/when",
                        R"({"pattern": {"pattern_type": "dungeon_entered", "dungeon_id": "crypt"},
                            "conditions": [{"condition_type": "flag_equals", "key": "done", "value": true}]})");
        return check_document(wire::to_string(campaign), "year.json").verdict;
    };
    EXPECT_EQ(verdict_with("peace"), Verdict::unknown);
    EXPECT_EQ(verdict_with("war"), Verdict::unwinnable);
}

TEST(Simulation, AnAdventuresClockStartsWhenThePartyReachesItsTown) {
    const std::string enters = R"({"pattern": {"pattern_type": "dungeon_entered", "dungeon_id": "crypt"}})";
    wire::Json campaign = mapped_campaign();
    for (const std::string number : {"0", "1"})
        campaign = with(std::move(campaign), "adventures/" + number + "/adventure/quests/0/objectives/0/when", enters);
    campaign = with(std::move(campaign), "adventures/1/placement/dungeons/crypt", R"({"at": "0501"})");
    // It is more than a day's march from one town to the other.
    campaign = with(std::move(campaign), "adventures/1/adventure/triggers",
                    R"([{"id": "late", "when": {"pattern_type": "time_elapsed", "turns": 144},
                         "consequences": [{"command_type": "lose_adventure", "text": "Too late."}]}])");
    Faults warnings;
    const Scenario scenario{open_adventure({campaign, "campaign"}, warnings)};
    EXPECT_EQ(simulate_campaign(scenario, {.runs = 3, .threads = 1}).adventures.at(1).won, 3);
}

TEST(Simulation, PartiesGoFromAdventureToAdventureWhateverTheThreads) {
    Faults warnings;
    Scenario scenario{open_adventure(parse_source(R"({"name": "Both", "adventures": [
        {"adventure": "the-long-shift"}, {"adventure": "the-wedding-breakfast"}]})",
                                                  ""),
                                     warnings)};
    const CampaignTally tally = simulate_campaign(scenario, {.runs = 6, .threads = 1});
    EXPECT_EQ(tally.outcomes[Career::stalled], 0);
    EXPECT_GT(tally.adventures.at(1).parties, 0);
    EXPECT_EQ(tally.levels.at(0).level, 2);
    const CampaignTally shared = simulate_campaign(scenario, {.runs = 6, .threads = 2});
    EXPECT_EQ(shared.levels.at(0).median_day, tally.levels[0].median_day);
    EXPECT_EQ(shared.adventures[1].deaths, tally.adventures[1].deaths);
}

}  // namespace
}  // namespace tenfoot::test

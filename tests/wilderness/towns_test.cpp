#include "support/characters.hpp"
#include "support/delve.hpp"
#include "support/documents.hpp"
#include "tenfoot/guide/guide.hpp"
#include "tenfoot/save/save.hpp"
#include "tenfoot/sim/simulate.hpp"
#include "wilderness/trek.hpp"

namespace tenfoot::test {
namespace {

/// Home, the pit and then Far lie along a road. The adventure is won by going into the pit, and coming back.
Country two_towns(const Ruleset& rules = {}) {
    return {.rows = all_of_one('C', 2, 3),
            .region = R"("routes": [{"kind": "road", "path": ["0101", "0102", "0103"]}], "charted": "all")",
            .setting = R"("towns": [{"id": "home", "at": "0101", "town": {"name": "Home"}},
                {"id": "far", "at": "0103", "town": {"name": "Far", "offered_services": [{"kind": "temple", "name": "Shrine"}],
                 "features": [{"id": "bell", "kind": "custom", "use": {"label": "Ring"}}]}}])",
            .placement = R"("dungeons": {"pit": {"at": "0102"}})",
            .adventure =
                R"("town": {"name": "Unused", "features": [{"id": "bell", "kind": "custom", "use": {"label": "Ring"}}]},
                "triggers": [{"id": "far_bell", "when": {"pattern_type": "feature_used", "feature_id": "bell", "town_id": "far"}},
                             {"id": "back", "when": {"pattern_type": "town_entered"}}],
                "quests": [{"id": "peek", "name": "Peek", "concludes_adventure": true, "wins_on": "return",
                            "objectives": [{"id": "in", "when": {"pattern": {"pattern_type": "dungeon_entered", "dungeon_id": "pit"}}}]}])",
            .rules = rules};
}

TEST(Towns, OnAMapThePartyGoesOverland) {
    Trek trek(two_towns());
    EXPECT_EQ(trek.send(EnterDungeon{"pit"}), "travel.site.none_here");
    trek.time(EnterTown{});
    EXPECT_EQ(trek.send(EnterDungeon{"pit"}), "travel.map.use_road");
    trek.time(SetOut{});
    trek.march(Way::south);
    EXPECT_EQ(trek.send(EnterTown{}), "travel.town.none_here");
    EXPECT_EQ(trek.time(EnterDungeon{"pit"}), 0);
    EXPECT_EQ(trek.send(TravelToTown{}), "travel.map.use_road");
    trek.time(MoveParty{east});
    EXPECT_EQ(trek.send(LeaveDungeon{}), "exploration.travel.not_at_entrance");
}

TEST(Towns, AnyPaysTheXpOfATripButOnlyHomeWins) {
    for (const WinningTown rule : values_of<WinningTown>) {
        Trek trek(two_towns({.winning_town = rule}));
        trek.march(Way::south);
        trek.time(EnterDungeon{"pit"});
        trek.time(GrantCoins{"ada", {.gp = 100}});
        trek.time(LeaveDungeon{});
        EXPECT_FALSE(trek.told<AdventureXpAwardEvent>());
        trek.march(Way::south);
        trek.time(EnterTown{});
        EXPECT_EQ(trek.told<AdventureXpAwardEvent>()->treasure_xp, 100);
        EXPECT_EQ(trek.game().mode(), rule == WinningTown::any ? Mode::victory : Mode::town);
    }
}

TEST(Towns, EachHasItsOwnBankServicesAndTriggers) {
    Trek trek(two_towns());
    trek.time(GrantCoins{"ada", {.gp = 50}});
    trek.time(PlaceParty{.location = {.town_id = Id("far")}, .ends_expedition = true});
    EXPECT_EQ(trek.view().town_name(), Text("Far"));
    EXPECT_EQ(trek.send(PurchaseEquipment{"ada", {"torch"}}), "town.service.not_offered");
    trek.time(Deposit{"ada", {.gp = 50}});
    EXPECT_EQ(trek.game().story->fired.size(), 0U);
    trek.time(UseFeature{"bell"});
    EXPECT_EQ(trek.told<TriggerFiredEvent>()->trigger_id, Id("far_bell"));

    trek.time(PlaceParty{});
    EXPECT_EQ(trek.told<TriggerFiredEvent>()->trigger_id, Id("back"));
    EXPECT_EQ(trek.send(Withdraw{"ada", {.gp = 50}}), "town.bank.not_held");
    wire::ReadContext context;
    trek.session = read_save(wire::parse(write_save(trek.session)), context);
    trek.time(PlaceParty{{.town_id = Id("far")}});
    EXPECT_EQ(trek.send(Withdraw{"ada", {.gp = 50}}), "");
}

TEST(Settings, EachMistakeIsNamed) {
    const auto error_in = [](const Country& country) {
        return error_of<ContentValidationError>([&] {
            wire::ReadContext context;
            read_adventure(adventure_in(country), context);
        });
    };
    const std::vector<std::string> rows{"CC", "CW"};
    const auto with_region = [&](const std::string& region) { return error_in({.rows = rows, .region = region}); };
    EXPECT_TRUE(mentions(error_in({{"CC", "C"}}), "this row has 1 hexes"));
    EXPECT_TRUE(mentions(error_in({{"C?"}}), "not in the legend"));
    EXPECT_TRUE(mentions(error_in({.rows = all_of_one('C', 100, 1), .wild = true}), "99 hexes by 99"));
    EXPECT_TRUE(mentions(error_in({{"CW"}}), "nobody could leave"));
    EXPECT_TRUE(mentions(error_in({rows, "0202"}), "0202 is water"));
    EXPECT_TRUE(mentions(error_in({rows, "11"}), "expected a hex"));
    EXPECT_TRUE(mentions(with_region(R"("routes": [{"kind": "road", "path": ["0101", "0101"]}])"), "not beside"));
    EXPECT_TRUE(mentions(with_region(R"("places": [{"at": "0303", "name": "Oak"}])"), "off the map"));
    EXPECT_TRUE(mentions(with_region(R"("places": [{"at": "0101", "name": "Oak"}, {"at": "0101", "name": "Ash"}])"),
                         "already has"));
    EXPECT_TRUE(mentions(with_region(R"("zones": [{"id": "a", "hexes": ["0101"]}])"), "a zone needs"));
    EXPECT_TRUE(mentions(with_region(R"("charted": "some")"), "or \"all\""));
    EXPECT_TRUE(mentions(error_in({.rows = rows, .placement = R"("town": "hom")"}), "did you mean \"home\""));
    EXPECT_TRUE(
        mentions(error_in({.rows = rows, .placement = R"("dungeons": {"pot": {"at": "0101"}})"}), "no dungeon"));
    EXPECT_TRUE(mentions(
        error_in(
            {.rows = rows,
             .adventure = R"("triggers": [{"id": "a", "when": {"pattern_type": "town_entered", "town_id": "far"}}])"}),
        "no town"));
}

TEST(Settings, WithoutOneNothingCanWaitForAHex) {
    const std::string triggers = R"("triggers": [{"id": "a", "when": {"pattern_type": "hex_entered", "at": "0101"}}])";
    const std::string error = error_of<ContentValidationError>([&] { Delve({.adventure = triggers}); });
    EXPECT_TRUE(mentions(error, "map")) << error;
}

TEST(Settings, ALegendMayUseAnyCharacter) {
    Trek trek({.rows = {"♣·", "··"}, .region = R"("legend": {"♣": "forest", "·": "clear"})", .wild = true});
    EXPECT_EQ(trek.view().travel()->chart().width(), 2);
    EXPECT_EQ(trek.view().travel()->terrain(), Terrain::forest);
}

TEST(Journeys, TheErrandCampsRestsIfThereIsFoodToSpareAndGoesIn) {
    for (const bool rests : {true, false}) {
        Country country{.rows = all_of_one('S', 1, 40), .placement = R"("dungeons": {"pit": {"at": "0130"}})"};
        country.party = {traveller("ada")};
        if (rests) carry(country.party.front(), "rations_iron", 7);
        Trek trek(country);
        Narrator narrator(trek.game());
        guide::Guide guide(trek.session, narrator);
        const guide::Report report = guide.run({.errand = guide::Task::set_out, .dungeon_id = Id("pit")});
        EXPECT_EQ(report.stopped, guide::Stop::done);
        EXPECT_EQ(trek.game().mode(), Mode::exploring);
        // Four hexes a day, and the seventh is a day of rest.
        EXPECT_EQ(trek.game().clock, 22 * rounds_per_hour + (rests ? 7 : 6) * rounds_per_day + 720);
        EXPECT_EQ(trek.game().find("ada")->has(Mark::road_weary), !rests);
    }
}

TEST(Journeys, TheErrandStopsOnceForAPlaceAndGoesRoundWater) {
    Trek trek({.rows = {"SSS", "WWS", "SSS", "SSS"},
               .region = R"("places": [{"at": "0302", "name": "Ford", "description": "It is shallow."}])"});
    Narrator narrator(trek.game());
    guide::Guide guide(trek.session, narrator);
    const auto travel = [&](const Text& to) {
        return guide.run({.errand = guide::Task::travel, .hex = hex(to)}).stopped;
    };
    EXPECT_EQ(travel("0103"), guide::Stop::news);
    EXPECT_EQ(trek.truly(), Text("0302"));
    EXPECT_EQ(travel("0103"), guide::Stop::done);
    EXPECT_EQ(travel("0101"), guide::Stop::done);
    EXPECT_EQ(trek.truly(), Text("0101"));
    EXPECT_EQ(travel("0102"), guide::Stop::refused);
}

TEST(Bots, TheyFindADungeonThatIsNotOnTheChartAndCountTheDeadByHex) {
    Country country = two_towns();
    country.rows = all_of_one('F', 4, 4);
    country.region = {};
    country.placement = R"("dungeons": {"pit": {"at": "0403", "charted": false}})";
    wire::ReadContext context;
    const Tally quiet = simulate({.adventure = read_adventure(adventure_in(country), context)}, {.runs = 10});
    EXPECT_EQ(quiet.wins, 10);

    country.wild = true;
    const Tally wild = simulate({.adventure = read_adventure(adventure_in(country), context)}, {.runs = 20});
    EXPECT_EQ(wild.stalls, 0);
    EXPECT_GT(wild.deaths, 0);
    std::int64_t on_the_road = 0;
    for (const auto& [at, deaths] : wild.deaths_by_hex.entries) on_the_road += deaths;
    EXPECT_EQ(on_the_road + wild.deaths_by_room.of("town"), wild.deaths);
}

TEST(Bots, TheCarefulPayAPatrol) {
    Country country{.rows = all_of_one('S', 1, 3),
                    .region = R"("places": [{"at": "0102", "name": "Keep", "ruler": "fighter"}])",
                    .placement = R"("dungeons": {"pit": {"at": "0103"}})",
                    .adventure = R"("triggers": [{"id": "a", "when": {"pattern_type": "hex_entered", "at": "0102"},
                        "consequences": [{"command_type": "grant_coins", "character_id": "@party", "coins": {"gp": 20}}]}])"};
    wire::ReadContext context;
    const Scenario scenario{.adventure = read_adventure(adventure_in(country), context)};
    std::map<CastleEvent::Code, int> seen;
    for (Seed seed = 0; seed < 6; ++seed) {
        const RecordedRun recorded = record_run(scenario, seed);
        for (const Event& event : recorded.session.history()->events) {
            if (const auto* castle = event.as<CastleEvent>()) ++seen[castle->code];
        }
    }
    EXPECT_GT(seen[CastleEvent::challenged], 0);
    EXPECT_EQ(seen[CastleEvent::paid], seen[CastleEvent::challenged]);
}

}  // namespace
}  // namespace tenfoot::test

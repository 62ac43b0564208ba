#include "support/documents.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/save/save.hpp"
#include "wilderness/trek.hpp"

namespace tenfoot::test {
namespace {

Country sands(const std::string& region = {}) {
    return {.rows = all_of_one('D', 11, 20), .home = "0514", .region = region};
}

void stray_right(Trek& trek) { trek.load(6, {3}).load(2, {2}); }

TEST(Course, AVeerTurnsEveryRiskyCrossingOfTheDayAndTheErrorStays) {
    Trek trek(sands());
    stray_right(trek);
    trek.march(Way::north);
    trek.march(Way::north);
    EXPECT_EQ(trek.truly(), Text("0713"));
    EXPECT_EQ(trek.reckoned(), Text("0512"));
    trek.camp();
    trek.march(Way::north);
    trek.march(Way::north);
    EXPECT_EQ(trek.truly(), Text("0711"));
    EXPECT_EQ(trek.reckoned(), Text("0510"));
    EXPECT_EQ(trek.charted(), "0510 0511 0512 0513 0514");
}

TEST(Course, ThereIsNoRiskOnARouteTowardsALandmarkOrWithAGuide) {
    Country guided = sands();
    guided.placement =
        R"("guided_when": [{"condition_type": "flag_equals", "key": "guide", "value": true, "negate": true}])";
    for (const Country& country :
         {sands(R"("routes": [{"kind": "river", "path": ["0514", "0513"]}])"),
          sands(R"("places": [{"at": "0511", "name": "Spire", "landmark_range": 3}])"), guided}) {
        Trek trek(country);
        trek.march(Way::north);
        EXPECT_FALSE(trek.told<CourseRolledEvent>());
    }
    Trek trek(sands(R"("places": [{"at": "0511", "name": "Spire", "landmark_range": 3}])"));
    trek.march(Way::south);
    EXPECT_EQ(trek.told<CourseRolledEvent>()->chance, 3);
}

TEST(Course, AVeerIntoWaterGoesOnToTheNextOpenSide) {
    Trek trek({.rows = {"DDDDD", "DDDWD", "DDDDD", "DDDDD", "DDDDD"}, .home = "0303"});
    stray_right(trek);
    trek.march(Way::north);
    EXPECT_EQ(trek.truly(), Text("0403"));
}

/// Why a party that means to go to 0513, and comes to 0613, finds that out; or nothing if it does not.
std::optional<Bearings> found_by(const Country& country) {
    Trek trek(country);
    stray_right(trek);
    trek.march(Way::north);
    const std::optional<BearingsFoundEvent> found = trek.told<BearingsFoundEvent>();
    EXPECT_EQ(trek.reckoned(), Text(found ? "0613" : "0513"));
    return found ? std::optional(found->reason) : std::nullopt;
}

TEST(Bearings, TheyComeFromWhatCannotBeMistaken) {
    EXPECT_EQ(found_by(sands()), std::nullopt);
    EXPECT_EQ(found_by(sands(R"("charted": "all")")), std::nullopt);
    EXPECT_EQ(found_by(sands(R"("places": [{"at": "0713", "name": "Spire", "landmark_range": 1}])")),
              Bearings::landmark);
    EXPECT_EQ(
        found_by(sands(
            R"("places": [{"at": "0713", "name": "Dune", "landmark_range": 1}, {"at": "0101", "name": "Dune"}])")),
        std::nullopt);
    EXPECT_EQ(found_by(sands(R"("places": [{"at": "0613", "name": "Well"}])")), std::nullopt);
    EXPECT_EQ(found_by(sands(R"("places": [{"at": "0613", "name": "Well"}], "charted": ["0613"])")), Bearings::place);
    EXPECT_EQ(found_by(sands(R"("places": [{"at": "0513", "name": "Well"}], "charted": ["0513"])")), Bearings::chart);

    Country town = sands(), pit = sands(), awaited = sands();
    town.setting =
        R"("towns": [{"id": "home", "at": "0514", "town": {"name": "Home"}}, {"id": "far", "at": "0613", "town": {"name": "Far"}}])";
    pit.placement = R"("dungeons": {"pit": {"at": "0513"}})";
    awaited.adventure = R"("triggers": [{"id": "bones", "when": {"pattern_type": "hex_entered", "at": "0613"}}])";
    EXPECT_EQ(found_by(town), Bearings::town);
    EXPECT_EQ(found_by(pit), Bearings::chart);
    EXPECT_EQ(found_by(awaited), Bearings::place);
}

TEST(Bearings, WhatWasDrawnWhileLostMovesToWhereItBelongs) {
    Country country = sands(R"("places": [{"at": "0812", "name": "Spire", "landmark_range": 0}])");
    country.placement = R"("dungeons": {"pit": {"at": "0613", "charted": false}})";
    Trek trek(country);
    stray_right(trek);
    trek.march(Way::north);
    EXPECT_EQ(trek.view().travel()->chart().marks().at(0).at, hex("0513"));
    trek.time(EnterDungeon{"pit"});
    trek.time(LeaveDungeon{});
    trek.march(Way::north);
    EXPECT_EQ(trek.charted(), "0512 0513 0514");
    trek.camp();
    trek.march(Way::northeast);
    EXPECT_EQ(trek.told<BearingsFoundEvent>()->reckoned, hex("0611"));
    EXPECT_EQ(trek.charted(), "0514 0613 0713 0812");
    EXPECT_EQ(trek.view().travel()->chart().marks().at(0).at, hex("0613"));
}

TEST(Bearings, ASaveKeepsThePartyLost) {
    Trek trek(sands());
    stray_right(trek);
    trek.march(Way::north);
    trek.time(DropItems{"ada", {"waterskin"}});
    wire::ReadContext context;
    Session loaded = read_save(wire::parse(write_save(trek.session)), context);
    EXPECT_EQ(write_state(loaded.game()), write_state(trek.game()));
    EXPECT_EQ(player_view_json(loaded.game()), player_view_json(trek.game()));
    loaded.execute(Travel{Way::north});
    EXPECT_EQ(loaded.game().journey->at, hex("0713"));
}

/// All that the players' seat can get.
std::string all_told(LineProtocol& game, const CommandRef& command) {
    std::string bytes = game.answer(to_json(command));
    for (const char* query : {R"({"query":"view"})", R"({"query":"choices","depth":3})", R"({"query":"legal"})"})
        bytes += game.answer(query);
    for (const Command& question :
         std::vector<Command>{EnterTown{}, EnterDungeon{"pit"}, TakeTreasure{"pile"}, RecoverBody{"bo"}})
        bytes += game.answer(R"({"query":"check","command":)" + to_json(question) + '}');
    return bytes;
}

TEST(Secrets, APartyThatIsLostIsToldTheSameAsOneThatIsNot) {
    for (const std::string chart : {"", R"("charted": "all")"}) {
        Country country = sands(chart);
        country.party = {traveller("ada"), traveller("bo"), adventurer("magic_user")};
        country.party.back().sheet.edit().memorized = {{Catalog::standard()->spell("light_mu")}};
        Trek lost(country), sure(country);
        stray_right(lost);
        std::array games{LineProtocol(lost.session, &Phrasebook::english()),
                         LineProtocol(sure.session, &Phrasebook::english())};
        const auto alike = [&](const CommandRef& command) {
            const std::string told = all_told(games[0], command);
            EXPECT_TRUE(mentions(told.substr(0, 20), R"("accepted":true)")) << told.substr(0, 300);
            EXPECT_EQ(told, all_told(games[1], command)) << to_json(command);
        };
        const auto rule = [&](const CommandRef& command) {
            for (LineProtocol& game : games) EXPECT_TRUE(game.session().execute(command).accepted());
        };
        alike(Travel{Way::north});
        alike(DropItems{"ada", {"waterskin"}});
        alike(CastSpell{"magic_user", "light_mu", "illuminate", false, {"wilderness:here"}});
        alike(Travel{Way::north});
        rule(DealDamage{.target_id = "bo", .amount = 99});
        alike(AbandonBody{"bo"});
        alike(Rest{RestKind::night});
        rule(SpawnMonsters{
            .template_id = "orc", .count_fixed = 1, .distance_feet = 300, .stance = Reaction::indifferent});
        alike(PartWays{});
        alike(Travel{Way::north});
        EXPECT_NE(games[0].session().game().journey->at, games[1].session().game().journey->at);
        for (LineProtocol& game : games)
            game.session().execute(SpawnMonsters{
                .template_id = "bandit", .count_fixed = 1, .stance = Reaction::friendly, .stance_fixed = true});
        const Parley asking{"ada", Ask::way};
        EXPECT_NE(all_told(games[0], asking), all_told(games[1], asking));
    }
}

TEST(Secrets, NorAreZonesTheHourOfTheCheckOrWhatIsUncharted) {
    Country plain = sands(), rich = sands(R"("places": [{"at": "0512", "name": "Well", "referee_notes": "Dry."}],
        "zones": [{"id": "fell", "chance_in_six": 0, "hexes": ["0514", "0513"]}])");
    rich.rows[11][4] = 'F';
    rich.placement =
        R"("dungeons": {"pit": {"at": "0513", "shown_when": {"condition_type": "flag_equals", "key": "told", "value": true}}})";
    Trek one(plain), other(rich);
    other.load(24, {9}).time(Rest{RestKind::day});
    one.time(Rest{RestKind::day});
    std::array games{LineProtocol(one.session), LineProtocol(other.session)};
    EXPECT_EQ(all_told(games[0], Travel{Way::north}), all_told(games[1], Travel{Way::north}));
    EXPECT_NE(all_told(games[0], Travel{Way::north}), all_told(games[1], Travel{Way::north}));
}

}  // namespace
}  // namespace tenfoot::test

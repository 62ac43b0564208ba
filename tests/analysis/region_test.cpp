#include "analysis/drawing/words.hpp"
#include "analysis/proof.hpp"
#include "host/desk/desk.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"
#include "support/round_trip.hpp"
#include "tenfoot/analysis/print.hpp"
#include "tenfoot/analysis/region_map.hpp"

/// Hex maps: drawing them in words, proving adventures on them, and printing them.
namespace tenfoot::test {
namespace {

/// Column 5 is water, so 0601 to 0603 are an island. Its own entries begin on line 7.
std::string on_the_map(const std::string& entries) {
    return "name: Trial\nregion: Fen\n  S . F H ~ .\n  . . F H ~ .\n  . ~ X M ~ .\ntown at 0101: Stile\n" + entries +
           '\n';
}

std::string barrow(const std::string& heading) {
    return "dungeon " + heading + "\nlevel 1\n+---+---+\n| 1@D 2 |\n+---+---+\nwandering: none\n";
}

std::string quest_to(const std::string& event, const std::string& wins = "wins") {
    return "quest Errand\n  goal \"Do it\": " + event + "\n  " + wins + '\n';
}

std::string part_of(const std::string& words, std::string_view path) {
    wire::Json payload = wire::parse(write_adventure_payload(*adventure_in(words)));
    std::string text = wire::to_string(at(payload, path));
    std::erase(text, '"');
    return text;
}

std::string first_mistake(const std::string& words) {
    const Solution solution = check_document(words, "");
    if (solution.verdict != Verdict::invalid) return "it loads";
    const Finding& fault = solution.findings.front();
    return std::to_string(fault.line) + ':' + std::to_string(fault.column) + ' ' + fault.message + " (" +
           fault.suggestion + ')' + (solution.findings.size() > 1 ? " and " + solution.findings[1].message : "");
}

std::string steps_of(const Solution& solution) {
    std::string text;
    for (const Step& step : solution.walkthrough) text += step.text + '\n';
    return text;
}

std::string oak_barrow() { return read_file("tests/fixtures/adventures/oak-barrow.txt"); }

TEST(RegionInWords, OutlinesStaggeredLettersAndPlainRowsAreOneMap) {
    for (const char* map : {"  S F H\n  . T ~\n", "  SFH\n  PFW\n", "  S   H\n    F\n  .   ~\n    F\n",
                            "       01  02  03\n       ___     ___\n  01  / S@\\___/ H \\\n      \\___/ F \\___/\n"
                            "  02  / . \\___/ ~ \\\n      \\___/ F \\___/\n          \\___/\n"}) {
        const std::string words =
            "name: Trial\nregion: Fen\n" + std::string(map) + "  legend: T forest\ntown at 0101: Stile\n";
        EXPECT_EQ(part_of(words, "setting/region/rows"), "[SFH,PFW]") << map;
    }
}

TEST(RegionInWords, AWayIsFilledInByTheStraightestDryLine) {
    const auto path = [](const char* way) { return part_of(on_the_map(way), "setting/region/routes/0/path"); };
    EXPECT_EQ(path("road: Stile to 0103"), "[0101,0102,0103]");
    EXPECT_EQ(path("trail: 0101, 0402, 0403"), "[0101,0201,0302,0402,0403]");
    EXPECT_EQ(path("river: 0103, 0303"), "[0103,0202,0303]");
}

TEST(RegionInWords, AShapeGoesRoundEarlierZones) {
    const std::string words = on_the_map(
        "road Fen Way: 0101, 0103\nzone safe: along Fen Way\n  wandering: none\n"
        "zone woods: forest within 2 of Stile, 0401 to 0402\n  wandering: 3 in 6\nzone rest: within 1 of 0101\n  "
        "wandering: 1 in 6");
    EXPECT_EQ(
        part_of(words, "setting/region/zones"),
        "[{id:safe,hexes:[0101,0102,0103],chance_in_six:0},{id:woods,hexes:[0301,0302,0401,0402],chance_in_six:3},"
        "{id:rest,hexes:[0201],chance_in_six:1}]");
}

TEST(RegionInWords, WhatTheRegionReadsIsSharedAndWhatItsZonesNameIsItsOwn) {
    const std::string words = on_the_map(
        "  text if quiet: Quiet.\n  text if rich: Loud.\nmonster Hound: like wolf\nmonster Boss: like ogre\n"
        "zone moor: hills\n  wandering: d4\n    1-4: 2 hounds\non dusk: set quiet; set rich; set late; set own\nshare: "
        "late as dark, not rich");
    EXPECT_EQ(part_of(words, "placement/flags"), "{late:dark,quiet:quiet}");
    EXPECT_EQ(part_of(words, "setting/monsters/0/id") + ' ' + part_of(words, "monsters/0/id"), "hound boss");
    expect_round_trip(*adventure_in(words));
}

TEST(RegionInWords, AMistakeIsToldOnceWithItsPlaceAndItsCure) {
    const auto told = [](const std::string& entries) { return first_mistake(on_the_map(entries)); };
    EXPECT_EQ(told("hex 0704: Oak"),
              "7:5 hex 0704 is off the map, which ends at 0603 (the column comes first, and both count from 01)");
    EXPECT_EQ(told("road: Stile, 0601"), "7:14 water lies between 0101 and 0601 (name a hex to go round by)");
    EXPECT_EQ(told("road: Stille, 0301"),
              "7:7 no town, place or dungeon on the map is called \"Stille\" (did you mean \"Stile\"?)");
    EXPECT_EQ(told("home: Style"), "7:7 there is no town \"Style\" (did you mean \"Stile\"?)");
    EXPECT_EQ(told("zone a: 0101\n  wandering: none\nzone b: 0101\n  wandering: none"),
              "9:9 hex 0101 is in the zone on line 7 already (write the smaller zone first)");
    EXPECT_TRUE(mentions(told("hex 0201: Gibbet Oak\non enter Gibet Oak: xp 1"), "did you mean \"Gibbet Oak\"?"));
    EXPECT_TRUE(mentions(told("on dusk: move to 0909"), "hex 0909 is off the map"));
    EXPECT_TRUE(
        mentions(first_mistake("name: T\nregion: R\nS . F\n. . F\n"), "this row of a map is at the left margin"));
    EXPECT_TRUE(mentions(told("town at 0501: Wet"), "7:9 0501 is water"));
    EXPECT_TRUE(mentions(first_mistake("name: T\nregion: R\n  S F\n  S Q\ntown at 0101: A\n"),
                         "4:5 no terrain has the letter \"Q\""));
    EXPECT_TRUE(mentions(first_mistake("name: T\nregion: R\n  S F\n  S\ntown at 0101: A\n"),
                         "4:3 this line has 1 hex, and the first has 2"));
    EXPECT_TRUE(
        mentions(first_mistake("name: T\nregion: R\n  S F@\ntown at 0101: A\n"), "hex 0201 is marked @, but no entry"));
    EXPECT_TRUE(mentions(first_mistake("name: T\nregion: R\n  S F\n"), "the region has no town"));
    EXPECT_TRUE(mentions(first_mistake("name: T\ntown: A\n" + barrow("b at 0101")), "there is no hex map"));
}

TEST(RegionInWords, AFileWithNoNameIsASettingAlone) {
    const std::string words =
        on_the_map("monster Hound: like wolf\ntalk ferryman in Stile: A man\n  \"Hello\" again: say \"Is it?\"")
            .substr(12);
    EXPECT_EQ(check_document(words, "").verdict, Verdict::valid);
    const auto tour = adventure_in(words);
    EXPECT_TRUE(is_setting_alone(*tour));
    EXPECT_EQ(tour->setting->monsters.size(), 1U);
    EXPECT_EQ(canonical_payload(*adventure_in(write_drawing(*tour->setting))), canonical_payload(*tour));
    EXPECT_TRUE(mentions(first_mistake(words + "on dusk: xp 5\n"), "a file with no name is a setting alone"));
    EXPECT_TRUE(mentions(first_mistake(words + "  \"Pay\": give 1 gp\n"), "this takes a trigger"));
}

TEST(RegionInWords, OsrlibsMapsAndOursSurviveBeingDrawn) {
    for (const char* name : {"adventure-courier", "adventure-overland", "setting-larkmoor", "setting-the-saltings"})
        expect_round_trip(*adventure_in(read_file("tests/fixtures/osrlib-4/" + std::string(name) + ".json")));
    EXPECT_TRUE(mentions(expect_round_trip(*adventure_in(oak_barrow())), "  02  / S \\___/ G \\___/>F \\___/ M \\\n"));
}

TEST(SolverOnAMap, TheManualsRegionIsWonWithNoWarning) {
    EXPECT_TRUE(mentions(read_file("docs/regions.md"), oak_barrow()));
    const Solution solution = proved(oak_barrow());
    EXPECT_EQ(solution.verdict, Verdict::winnable);
    EXPECT_TRUE(solution.findings.empty());
    EXPECT_TRUE(mentions(steps_of(solution), "in Fordwich (marching south, south"));
    EXPECT_TRUE(mentions(steps_of(solution), "Return to Stile"));
}

TEST(SolverOnAMap, OsrlibsAdventuresAreWon) {
    for (const char* name : {"courier", "overland"})
        EXPECT_EQ(ruling_of(proved(read_file("tests/fixtures/osrlib-4/adventure-" + std::string(name) + ".json"))),
                  "winnable");
}

TEST(SolverOnAMap, ADungeonMustBePlacedReachedAndFound) {
    const auto ruling = [](const std::string& heading, const std::string& more = {}) {
        return ruling_of(proved(on_the_map(more + barrow(heading) + quest_to("enter 2", "wins on return"))));
    };
    EXPECT_EQ(ruling("b at 0403: B\n  hidden"), "winnable");
    EXPECT_EQ(ruling("b"), "unwinnable not_on_the_map");
    EXPECT_EQ(ruling("b at 0602"), "unwinnable cut_off");
    EXPECT_EQ(ruling("b at 0403 if told"), "unwinnable flag_never_set");
    EXPECT_EQ(ruling("b at 0403 if told", "on enter 0103: set told\n"), "winnable");
    EXPECT_EQ(ruling("b at 0403 if told", "share: told\n"), "unwinnable takes_more");
    const std::string ferry = "on enter 0401 again: move to hex 0601\n";
    EXPECT_EQ(ruling("b at 0602", ferry), "unwinnable no_way_back");
    EXPECT_EQ(ruling("b at 0602", ferry + "on enter 0603 again: move to Stile\n"), "winnable");
}

TEST(SolverOnAMap, WhatIsOutOfReachIsNamedOnceThoughTheGameCanBeWon) {
    const Solution solution =
        proved(on_the_map("town at 0601: Eyot\n" + barrow("b at 0403 if told") + quest_to("enter hex 0301")));
    EXPECT_EQ(solution.verdict, Verdict::winnable);
    EXPECT_TRUE(mentions(finding_of(solution, "unreachable_dungeon")->message, "cannot be found"));
    EXPECT_TRUE(mentions(finding_of(solution, "unreachable_town")->message, "water cuts hex 0601 off"));
    EXPECT_FALSE(finding_of(solution, "unreachable_area"));
}

TEST(SolverOnAMap, EachTownIsItselfWithItsOwnFeaturesAndShops) {
    const std::string towns =
        "  offered services: [{\"kind\": \"temple\", \"name\": \"Shrine\"}]\nfeature box in Stile: A box\n  use "
        "\"Post\" again\n";
    const std::string far = "town at 0402: Hythe\nfeature box in Hythe: A box\n  use \"Post\" again\n";
    EXPECT_TRUE(mentions(steps_of(proved(on_the_map(towns + far + quest_to("use hythe.box")))), "in Hythe"));
    EXPECT_TRUE(mentions(steps_of(proved(on_the_map(towns + far + quest_to("get rope")))), "in Hythe"));
    EXPECT_EQ(ruling_of(proved(on_the_map(towns + quest_to("get rope")))), "unwinnable item_never_placed");
}

TEST(SolverOnAMap, ItCampsForAMonsterOfAZoneOrOfTheBook) {
    const std::string hound = "monster Hound: like wolf\n";
    const std::string moor = "zone moor: hills\n  wandering: d6\n    1-3: 1 wolf\n    4: 2 hounds\n    5-6: 1 orc\n";
    EXPECT_TRUE(mentions(steps_of(proved(on_the_map(hound + moor + quest_to("defeat hound")))), "Camp in hex 040"));
    EXPECT_EQ(ruling_of(proved(on_the_map(hound + quest_to("defeat hound")))), "unwinnable monster_never_met");
    EXPECT_EQ(ruling_of(proved(on_the_map(quest_to("defeat troll")))), "winnable");
}

TEST(SolverOnAMap, ItGetsThroughCountryWhereSomethingAlwaysComes) {
    const std::string words =
        "name: T\nregion: R\n  S X X X X X X S\ntown at 0101: A\nzone bad: swamp\n  wandering: 6 in 6\nhex 0401: "
        "Keep\n  castle: fighter\n";
    EXPECT_TRUE(mentions(steps_of(proved(words + quest_to("enter 0801"))), "nights in camp"));
}

TEST(SolverOnAMap, ADeadlineIsMetByTheRoadThoughThatIsLonger) {
    const auto ruling = [](const std::string& road) {
        return ruling_of(proved("name: T\nregion: R\n  S X X X\n  . . . .\ntown at 0101: A\n" + road +
                                quest_to("enter 0401", "fails: after 8 hours\n  wins")));
    };
    EXPECT_EQ(ruling("road: 0101, 0102, 0202, 0302, 0402, 0401\n"), "winnable");
    EXPECT_EQ(ruling("").substr(0, 10), "unwinnable");
}

TEST(SolverOnAMap, ItComesToAHexByNightAndSeesAOneWayFerry) {
    EXPECT_EQ(ruling_of(proved(on_the_map(quest_to("enter 0403 if night")))), "winnable");
    const Solution solution =
        proved(on_the_map("on enter 0303: move to hex 0601\n" + quest_to("enter 0401", "wins on return")));
    EXPECT_EQ(solution.verdict, Verdict::winnable);
    EXPECT_TRUE(finding_of(solution, "dead_end"));
}

TEST(RegionOnPaper, TextShowsEachRouteOnTheSideThatItCrosses) {
    const auto adventure = adventure_in(
        "name: T\nregion: R\n  S F H\n  . F ~\ntown at 0101: A\nroad Way: 0101, 0201, 0301\ntrail: 0101, 0102, 0202\n");
    EXPECT_EQ(region_text(referee_region(*adventure)), R"(R
       01  02  03
       ___     ___
  01  / S@\___/ H \
      \_:_= F =___/
  02  / . \___/ ~ \
      \___: F \___/
          \___/
. clear  S settled  F forest  H hills  ~ water  @ town
On a side:  = road  : trail
0101  A (home town)
0101  Way (road), to 0301
)");
}

TEST(RegionOnPaper, TwinsThatDifferInASecretGiveThePlayersTheSameBytes) {
    const auto handout = [](const std::string& entries) { return players_html(*adventure_in(on_the_map(entries))); };
    const std::string plain = handout("");
    for (const std::string& secret : {std::string("hex 0302: Oak"), std::string("zone bad: 0101\n  wandering: 5 in 6"),
                                      std::string("river: 0301, 0303"), std::string("town at 0402: Hythe"),
                                      barrow("b at 0302: B\n  hidden"), barrow("b at 0302 if told")})
        EXPECT_EQ(handout(secret), plain) << secret;
    EXPECT_NE(handout(barrow("b at 0302")), plain);
}

TEST(RegionOnPaper, TheRefereeHasTheKeyAndAnAuthorsWordsStayText) {
    const std::string page = module_html(*adventure_in(oak_barrow()));
    for (const char* words :
         {"<span>0301</span>Gibbet Oak", "It is seen from 2 hexes away.", "There is a purse in the hollow.",
          "Zone B: old wood", "On a d6, strangers are: 1–3 chased", "Fordwich (0103)",
          "A road of 12 miles, from 0101 to 0103.", "It can be found only if “told” is ticked."})
        EXPECT_TRUE(mentions(page, words));
    const auto marked =
        adventure_in(on_the_map("hex 0301: <blink>\nroad \"<blink>\": 0102, 0402\ntown at 0403: <blink>\nzone "
                                "\"<blink>\": 0101\n  wandering: none"));
    EXPECT_EQ(module_html(*marked).find("<blink"), std::string::npos);
}

TEST(RegionOnPaper, TheStudioHasItsHexesLinesOrWhileThereIsAMistakeItsTerrain) {
    const auto outline = [](const std::string& words) {
        Faults warnings;
        const std::string question =
            R"({"query": "outline", "text": )" + wire::to_string(wire::Json::string(words)) + '}';
        return wire::parse(desk::answer({}, question, warnings))["region"];
    };
    EXPECT_EQ(wire::to_string(outline(on_the_map("hex 0301: Oak"))["areas"]),
              R"([{"label":"0301","name":"Oak","line":7},{"label":"0101","name":"Stile","line":6}])");
    EXPECT_EQ(outline(on_the_map("").substr(12))["areas"].items.at(0)["line"].text, "5");
    EXPECT_TRUE(mentions(outline(on_the_map("hex 9999: Oak"))["map"].text.view(), "#hex-swamp"));
}

TEST(RegionOnPaper, AWideMapIsCutIntoPlates) {
    const std::string page =
        module_html(*adventure_in("name: T\nregion: R\n  " + std::string(21, 'F') + "\ntown at 0101: A\n"));
    EXPECT_TRUE(mentions(page, "R, 0101 to 2001"));
    EXPECT_TRUE(mentions(page, "R, 2101 to 2101"));
}

}  // namespace
}  // namespace tenfoot::test

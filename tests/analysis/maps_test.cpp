#include "tenfoot/analysis/maps.hpp"

#include "analysis/proof.hpp"
#include "support/round_trip.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/sim/simulate.hpp"

namespace tenfoot::test {
namespace {

std::string faults_in(const std::string& drawing) {
    std::string told;
    for (const Finding& fault : check_document(drawing, "").findings) {
        told += std::to_string(fault.line) + ':' + std::to_string(fault.column) + ' ' + fault.message + '\n';
    }
    return told;
}

TEST(Drawing, AMapsTextReadsBackToTheSameAdventure) {
    std::vector adventures{adventure_in(starter_drawing()), stocked_warren(120, 1)};
    const wire::Json expected = wire::parse(case_text("expected.json"));
    for (const wire::Json& each : expected.items) {
        if (each["verdict"].text != "invalid") adventures.push_back(adventure_in(case_text(each.key.str())));
    }
    for (const auto& adventure : adventures) expect_round_trip(*adventure);
}

TEST(Drawing, StairsArriveOnTheMarkThatLeadsBack) {
    const auto adventure = adventure_in(starter_drawing());
    EXPECT_EQ(adventure->level(0).at({4, 0}).stairs->to_position, (Cell{0, 0}));
    EXPECT_EQ(adventure->level(1).at({0, 0}).stairs->to_position, (Cell{4, 0}));
    EXPECT_EQ(adventure->level(0).at({3, 1}).borders[Direction::south].door->kind, DoorKind::secret);
}

TEST(Drawing, ABomCarriageReturnsAndTrailingSpacesMakeNoDifference) {
    std::string saved = "\xEF\xBB\xBF";
    for (const char letter : starter_drawing()) saved += letter == '\n' ? " \r\n" : std::string(1, letter);
    EXPECT_EQ(write_adventure(*adventure_in(saved)), write_adventure(*adventure_in(starter_drawing())));
}

TEST(Drawing, AFaultIsPlacedWhereItWasDrawnOrWritten) {
    using wiring::corridor;
    EXPECT_EQ(faults_in(corridor("| @     |", "")), "7:5 the floor is open to solid rock here\n");
    EXPECT_EQ(faults_in(corridor("| @ q 1 |", "")), "7:5 the key has no door \"q\"\n");
    EXPECT_EQ(faults_in(corridor("| @   $ |", "")), "7:6 the key has nothing for the mark \"$\"\n");
    EXPECT_EQ(faults_in(corridor("| @\t1 |", "")), "7:4 a tab has no fixed width, so a map cannot have one\n");
    EXPECT_EQ(faults_in(corridor("| @   1 |", "area 2: Lost")), "10:1 no cell of the map is labelled \"2\"\n");
    EXPECT_EQ(faults_in(corridor("| @   $ |", "feature $: {\n  \"item_ids\": [\"kye\"]}")),
              "11:16 there is no item \"kye\"\n");
}

TEST(Maps, ThePlayersSeeOnlyWhatTheyHaveMapped) {
    Session session(lucky_game(adventure_in(wiring::corridor("| 1@S 2 |", "area 1: Porch\narea 2: Hoard"))));
    session.execute(EnterDungeon{"d"});
    const Sheet sheet = player_sheet(session.game(), PlayerView(session.game()).explored()[0]);
    EXPECT_EQ(sheet_text(sheet), "d, level 1\n+---+\n| 1&|\n+---+\n& the party\n 1  Porch\n");
}

TEST(Maps, AnAuthorsWordsStayText) {
    const auto adventure = adventure_in(wiring::corridor("| @   1 |", R"(area 1: "<script>\u001b[2J")"));
    const Sheet sheet = referee_sheet(adventure->level(0));
    EXPECT_EQ(sheets_svg({&sheet, 1}).find("<script"), std::string::npos);
    EXPECT_EQ(sheet_text(sheet).find('\x1b'), std::string::npos);
}

TEST(Maps, ShadingHasALegendThatCoversTheGreatestCount) {
    const Sheet sheet = referee_sheet(adventure_in(starter_drawing())->level(0));
    const Shading deaths{"Deaths", [](Cell cell) { return cell == Cell{1, 2} ? 14 : 0; }};
    const std::string svg = sheets_svg({&sheet, 1}, &deaths);
    EXPECT_NE(svg.find("[1, 2] Deaths: 14"), std::string::npos);
    EXPECT_NE(svg.find(">13-14<"), std::string::npos);
}

}  // namespace
}  // namespace tenfoot::test

#include <gtest/gtest.h>

#include "analysis/generation/plan.hpp"
#include "analysis/generation/stocker.hpp"
#include "analysis/generation/treasure.hpp"
#include "tenfoot/analysis/check.hpp"
#include "tenfoot/catalog/catalog.hpp"

namespace tenfoot::test {
namespace {

using namespace generation;

Contents rolled(int face, std::initializer_list<int> more) {
    ScriptedRolls rolls(more);
    Dice dice(rolls);
    const Contents contents = contents_for(face, dice);
    EXPECT_TRUE(rolls.all_used());
    return contents;
}

std::string error_of(const std::string& json) {
    try {
        generate(read_generation_options(wire::parse(json)));
    } catch (const ContentValidationError& error) {
        return error.what();
    }
    return "none";
}

TEST(Plan, LoopsAndHiddenRoomsGoByTheRooms) {
    EXPECT_EQ(loops_for(13), 4);
    EXPECT_EQ(hidden_rooms_for(13), 1);
    EXPECT_EQ(loops_for(25), 8);
    EXPECT_EQ(hidden_rooms_for(25), 2);
    EXPECT_EQ(loops_for(5), 2);
}

TEST(Stocking, ARoomIsRolledByTheBook) {
    EXPECT_EQ(rolled(2, {1}).holds, RoomContents::empty);
    EXPECT_TRUE(rolled(2, {1}).has_treasure);
    EXPECT_FALSE(rolled(2, {2}).has_treasure);
    EXPECT_EQ(rolled(4, {3}).holds, RoomContents::monster);
    EXPECT_TRUE(rolled(4, {3}).has_treasure);
    EXPECT_EQ(rolled(6, {3}).holds, RoomContents::trap);
    EXPECT_FALSE(rolled(6, {3}).has_treasure);
    EXPECT_EQ(rolled(5, {}).holds, RoomContents::special);
}

TEST(Stocking, ASmallLairKeepsItsShareOfTheCoins) {
    const MonsterTemplate& goblin = *Catalog::standard()->monster("goblin");
    EXPECT_EQ(lair_share(1'000, 11, goblin), 333);
    EXPECT_EQ(lair_share(1'000, 50, goblin), 1'000);
}

TEST(Stocking, NoRoomHasMoreHitDiceThanTheCap) {
    EXPECT_EQ(most_hit_dice(1, false), 12);
    EXPECT_EQ(most_hit_dice(1, true), 18);
    const People orcs{.rank = {.weight = 10, .hit_dice = 1}, .heavy = {.weight = 26, .hit_dice = 2}};
    EXPECT_EQ(muster(orcs, {.strength = 3'000, .most_hit_dice = 12}).rank, 3);
    const Company horde = muster(orcs, {.strength = 300'000, .most_hit_dice = 12});
    EXPECT_EQ(horde.rank + 2 * horde.heavy, 12);
}

TEST(Stocking, SixNewFightersNeedTwelveThousand) {
    EXPECT_EQ(xp_for_a_level(1), 12'000);
    EXPECT_GE(treasure_for(1, 5), 3'000);
    EXPECT_LE(treasure_for(1, 99), 9'000);
}

TEST(Stocking, AMapFromElsewhereKeepsItsTextAndIsStocked) {
    Floor floor(21, 2);
    floor.rooms.resize(7);
    floor.rooms[0].purpose = Purpose::way_in;
    floor.rooms[3].text = "Feathers.";
    for (int room = 0; room < 7; ++room) {
        for (const Cell cell : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}})
            floor.dig({3 * room + cell.x, cell.y}, room);
        if (room == 0) continue;
        floor.dig({3 * room - 1, 0});
        floor.join({3 * room - 2, 0}, {3 * room - 1, 0}, symbol::door);
        floor.join({3 * room - 1, 0}, {3 * room, 0});
    }
    floor.mark({0, 0}, symbol::entrance);
    floor.find_exits();
    const Draft draft = stock_and_write({.floors = {floor}, .seed = 1, .name = "Borrowed", .description = "A row."});
    const Solution solution = check_document(draft.words, "");
    EXPECT_EQ(solution.verdict, Verdict::no_goal) << check_text(solution, draft.words);
    EXPECT_TRUE(solution.findings.empty());
    const auto adventure = Generated{.words = draft.words}.adventure();
    EXPECT_EQ(adventure->name, "Borrowed");
    EXPECT_NE(adventure->area(3).description.view().find("Feathers."), std::string::npos);
    EXPECT_TRUE(all_of(adventure->areas, [](const Area* area) { return !area->name.empty(); }));
    EXPECT_TRUE(any_of(adventure->areas, [](const Area* area) { return area->encounter.has_value(); }));
}

TEST(Options, ARateIsAShareOrAPercentage) {
    for (const char* rate : {"0.6", ".60", "60%", "0.5951"}) EXPECT_EQ(WinRate::parse(rate).percent, 60) << rate;
    for (const char* rate : {"", "1", "60", "0", "0.", "0.999", "100%", "-0.5", "0.6x", "%"})
        EXPECT_THROW(WinRate::parse(rate), ContentValidationError) << rate;
}

TEST(Options, EachMistakeIsNamed) {
    for (const auto& [json, words] : {std::pair(R"({"rooms": 4})", "rooms"),
                                      {R"({"level": 15})", "level"},
                                      {R"({"theme": "cave"})", "caves"},
                                      {R"({"win_rate": 60})", "win_rate"},
                                      {R"({"colour": 1})", "colour"},
                                      {R"({"rooms": 12, "depth": 3})", "ask for 15 rooms, or a depth of 2"},
                                      {R"({"rooms": 200, "depth": 2})", "a depth of 3 or more"}})
        EXPECT_NE(error_of(json).find(words), std::string::npos) << error_of(json);
    EXPECT_THROW(generate({.rooms = 0}), ContentValidationError);
}

TEST(Options, ADateGivesTheDungeonOfThatDay) {
    EXPECT_TRUE(dungeon_of_the_day("2028-02-29").seed == 20'280'229);
    for (const char* date : {"2027-02-29", "2027-13-01", "2027-1-1", "today", "2027-04-31", ""})
        EXPECT_THROW(dungeon_of_the_day(date), ContentValidationError) << date;
}

}  // namespace
}  // namespace tenfoot::test

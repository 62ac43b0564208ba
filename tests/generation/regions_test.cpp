#include <gtest/gtest.h>

#include <set>

#include "base/sha256.hpp"
#include "tenfoot/analysis/generate.hpp"

namespace tenfoot::test {
namespace {

GenerationOptions region_numbered(int number) {
    constexpr std::array sizes{14, 8, 21, 11, 40};
    return {.rooms = 5 + 3 * (number % 3),
            .level = 1 + number % 4,
            .theme = number % 7 == 0 ? std::optional(Theme::mine) : std::nullopt,
            .seed = static_cast<Seed>(number),
            .tune = false,
            .region = true,
            .size = sizes[static_cast<std::size_t>(number) % sizes.size()],
            .dungeons = 8 - number % 8};
}

std::set<Hex> reached_by_road(const Land& land) {
    std::set<Hex> reached;
    for (std::vector<Hex> open{land.home->at}; !open.empty();) {
        const Hex hex = open.back();
        open.pop_back();
        if (!reached.insert(hex).second) continue;
        for (const HexDirection side : values_of<HexDirection>) {
            if (land.at(hex).routes[RouteKind::road].has(side)) open.push_back(hex.toward(side));
        }
    }
    return reached;
}

/// The hash is the same on every platform. A commit that changes it says so.
TEST(Regions, HaveTownsOnRoadsRiversThatReachWaterAndDungeonsForRisingLevels) {
    std::string all;
    for (int number = 0; number < 8; ++number) {
        const GenerationOptions options = region_numbered(number);
        const Generated made = generate(options);
        SCOPED_TRACE(made.words.substr(0, made.words.find('\n')));
        const auto adventure = made.adventure();
        const Land& land = *adventure->land;
        const std::set<Hex> by_road = reached_by_road(land);
        EXPECT_EQ(land.width, options.size);
        EXPECT_GE(land.towns.size(), 2U);
        for (const SettingTown& town : land.towns) EXPECT_TRUE(by_road.contains(town.at));
        for (const Route& route : adventure->setting->region.routes) {
            const Tract& end = land.at(route.path.back());
            const int streams = count_where(values_of<HexDirection>,
                                            [&](HexDirection side) { return end.routes[RouteKind::river].has(side); });
            EXPECT_TRUE(route.kind != RouteKind::river || !end.shore.empty() || streams > 1);
        }
        ASSERT_EQ(std::ssize(land.entrances), options.dungeons);
        for (std::size_t i = 0; i < made.dungeons.size(); ++i) {
            EXPECT_EQ(made.dungeons[i].level, options.level + static_cast<int>(i));
            EXPECT_EQ(made.dungeons[i].at, land.entrances[i].site->at);
        }
        EXPECT_LE(hexes_between(land.home->at, made.dungeons[0].at), 4);
        all += made.words;
    }
    EXPECT_EQ(sha256(all).front(), 3116464670U);
}

TEST(Regions, AreProvedWholeAndTunedADungeonAtATime) {
    const Generated made = generate({.rooms = 5, .seed = 1, .region = true, .size = 9, .dungeons = 2});
    EXPECT_TRUE(made.proved);
    EXPECT_EQ(made.runs, made.dungeons.at(0).runs + made.dungeons.at(1).runs);
    EXPECT_GT(made.dungeons[1].wins, 0);
}

TEST(Regions, MayUseUpTheirCastles) {
    EXPECT_NO_THROW(
        generate({.rooms = 5, .seed = 32, .tune = false, .region = true, .size = 39, .dungeons = 1}).adventure());
}

TEST(Regions, OnlyTheyHaveASizeAndTheirDungeonsAreNotVast) {
    EXPECT_THROW(generate({.size = 10}), ContentValidationError);
    EXPECT_THROW(generate({.rooms = 76, .region = true}), ContentValidationError);
    EXPECT_THROW(generate({.rooms = 40, .depth = 5, .region = true}), ContentValidationError);
}

}  // namespace
}  // namespace tenfoot::test

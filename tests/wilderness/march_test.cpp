#include "support/characters.hpp"
#include "tenfoot/core/effects.hpp"
#include "wilderness/trek.hpp"

namespace tenfoot::test {
namespace {

const std::vector<Creature> in_plate{traveller("ada", true)};

TEST(Hexes, EvenColumnsLieHalfAHexSouth) {
    EXPECT_EQ(hex("0201").toward(Way::northeast), hex("0301"));
    EXPECT_EQ(hex("0201").toward(Way::southeast), hex("0302"));
    EXPECT_EQ(hex("0514").toward(Way::northeast), hex("0613"));
    EXPECT_EQ(hexes_between(hex("0101"), hex("0505")), 6);
    for (const Hex from : {hex("0505"), hex("0605")}) {
        for (const Way way : values_of<Way>) {
            EXPECT_EQ(from.toward(way).toward(opposite(way)), from);
            EXPECT_EQ(bearing_of(from, from.toward(way).toward(way).toward(way)), way);
        }
    }
}

TEST(March, AHexTakesAsLongAsTheGroundThatIsLeft) {
    for (const auto& [ground, rounds] : {std::pair{'C', 720}, {'F', 1'080}, {'X', 1'440}}) {
        EXPECT_EQ(Trek({{{ground}, "M"}}).march(Way::south), rounds) << ground;
    }
    EXPECT_EQ(Trek({.rows = {"M", "M"}, .region = R"("routes": [{"kind": "road", "path": ["0102", "0101"]}])"})
                  .march(Way::south),
              480);
    EXPECT_EQ(Trek({.rows = {"M", "M"}, .region = R"("routes": [{"kind": "trail", "path": ["0102", "0101"]}])"})
                  .march(Way::south),
              1'440);
    EXPECT_EQ(Trek({.rows = {"F", "F"}, .party = in_plate}).march(Way::south), 2'160);
}

TEST(March, ADayIsEightHoursOrTwelveIfForced) {
    Trek trek({.rows = all_of_one('S', 1, 9), .party = in_plate});
    trek.march(Way::south);
    trek.march(Way::south);
    EXPECT_EQ(trek.game().clock, 2'880);
    EXPECT_EQ(trek.send(Travel{Way::south}), "travel.day.spent");
    trek.march(Way::south, true);
    EXPECT_EQ(trek.game().clock, 4'320);
    EXPECT_EQ(trek.send(Travel{Way::south, true}), "travel.day.spent");
    trek.camp();
    EXPECT_EQ(trek.send(Travel{Way::south}), "travel.day.rest_owed");
    trek.time(Rest{RestKind::day});
    EXPECT_EQ(trek.march(Way::south), 1'440);
}

TEST(March, WhatIsLeftOfADayCountsTowardsAnySide) {
    Trek trek({.rows = all_of_one('F', 2, 4), .party = in_plate});
    trek.march(Way::south);
    EXPECT_EQ(trek.march(Way::south), 720);
    EXPECT_EQ(trek.told<MarchEndedEvent>()->code, MarchEndedEvent::spent);
    EXPECT_EQ(trek.game().journey->crossed, 172'800);
    trek.camp();
    EXPECT_EQ(trek.march(Way::southeast), 1'440);
    EXPECT_EQ(trek.truly(), Text("0202"));
}

TEST(March, TheNextDayNeedsBothADawnAndANightsRest) {
    Trek trek({.rows = all_of_one('S', 1, 9), .party = in_plate});
    trek.march(Way::south);
    trek.march(Way::south);
    trek.time(AdvanceTime{1, TimeUnit::day});
    EXPECT_EQ(trek.send(Travel{Way::south}), "travel.day.spent");
    EXPECT_EQ(trek.camp(), 14 * rounds_per_hour);
    EXPECT_EQ(trek.send(Travel{Way::south}), "");
}

TEST(March, WaterAndTheEdgeRefuse) {
    Trek trek({{"CW", "CC"}});
    EXPECT_EQ(trek.send(Travel{Way::southeast}), "travel.direction.water");
    EXPECT_EQ(trek.send(Travel{Way::north}), "travel.direction.off_map");
    EXPECT_EQ(trek.charted(), "0101 0201");
}

TEST(March, TheRateChangesAsAnEffectEndsAndADeathStopsIt) {
    Trek trek({all_of_one('C', 1, 3)});
    trek.time(SetCondition{"ada", Condition::paralysed, true, 10, TimeUnit::round});
    EXPECT_EQ(trek.send(Travel{Way::south}), "exploration.move.cannot_move");
    trek.time(Rest{RestKind::turn});

    Game poisoned = trek.game();
    attach(poisoned, "bo", {.kind = "venom", .expiry = Expiry::death}, {.duration = lasting(100, TimeUnit::round)});
    trek.session = Session(poisoned);
    EXPECT_EQ(trek.march(Way::south), 100);
    EXPECT_EQ(trek.told<MarchEndedEvent>()->code, MarchEndedEvent::stopped);
    EXPECT_EQ(trek.game().journey->crossed, 72'000);
}

TEST(March, SixDaysOfItTellUntilAWholeDaysRest) {
    Trek trek({all_of_one('S', 1, 9)});
    for (int day = 1; day <= 6; ++day) {
        EXPECT_FALSE(trek.game().find("ada")->has(Mark::road_weary)) << day;
        trek.march(Way::south);
        trek.camp();
    }
    EXPECT_EQ(trek.told<RestOwedEvent>()->code, RestOwedEvent::owed);
    EXPECT_EQ(trek.game().find("ada")->sheet->modifiers.size(), 2U);
    for (const Modifier& penalty : trek.game().find("ada")->sheet->modifiers) EXPECT_EQ(penalty.value, -1);
    trek.camp();
    EXPECT_TRUE(trek.game().find("ada")->has(Mark::road_weary));
    trek.time(Rest{RestKind::day});
    EXPECT_FALSE(trek.game().find("ada")->has(Mark::road_weary));
}

TEST(Food, ForagingFeedsSomeAtTheNextMeal) {
    std::vector<Creature> six;
    for (const Id id : {"a", "b", "c", "d", "e", "f"}) six.push_back(traveller(id));
    Trek trek({.rows = all_of_one('S', 1, 3), .party = six});
    trek.march(Way::south);
    trek.load(6, {1, 4}).time(Rest{RestKind::day});
    EXPECT_EQ(trek.told<ForagingEvent>()->people, 4);
    EXPECT_EQ(trek.view().supplies().rations, 6 * 7 - 2);
}

TEST(Food, InTheDesertASkinHoldsADay) {
    Trek trek({{"S", "D", "C"}});
    trek.march(Way::south);
    trek.time(Rest{RestKind::day});
    EXPECT_EQ(trek.game().find("ada")->sheet->water_days, 0);
    trek.time(Rest{RestKind::day});
    EXPECT_EQ(trek.game().find("ada")->sheet->water_days, 1);
    trek.march(Way::south);
    trek.time(Rest{RestKind::day});
    EXPECT_EQ(trek.game().find("ada")->sheet->water_days, 0);
}

TEST(Sight, FromAHeightByDayTheSixAroundAreCharted) {
    Trek trek({{"SCC", "CHC", "CCC"}});
    trek.march(Way::south);
    EXPECT_EQ(trek.charted(), "0101 0102");
    trek.time(AdvanceTime{10 * 6, TimeUnit::turn});
    trek.march(Way::southeast);
    EXPECT_EQ(trek.charted(), "0101 0102 0202");
    trek.camp();
    EXPECT_EQ(trek.charted(), "0101 0102 0103 0201 0202 0203 0302 0303");
}

}  // namespace
}  // namespace tenfoot::test

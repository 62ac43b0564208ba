#include "support/characters.hpp"
#include "support/delve.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/detail/crawl/invariants.hpp"

namespace tenfoot::test {
namespace {

const std::string ledge =
    R"("features": [{"id": "ledge", "kind": "treasure_cache", "cell": [0, 0], "climb_feet": 40, "coins": {"gp": 9},
                                            "inscription": {"language": "elvish", "text": "Mind the drop."}}])";

TEST(Climbing, AThirdLevelThiefNeeds89AndFallsFromHalfWay) {
    Delve delve({.level = ledge});
    EXPECT_EQ(delve.play(TakeTreasure{"ledge"}), "refused feature.out_of_reach");
    EXPECT_EQ(delve.play(Climb{"fighter", "ledge"}), "refused skill.lacking");
    EXPECT_EQ(delve.play(Climb{"thief", "ledge"}, {90, 3, 4}), "climb.fell damage.dealt");
    EXPECT_EQ(delve.member("thief").hp, 13);
    EXPECT_EQ(delve.play(Climb{"thief", "ledge"}, {89}), "climb.reached");
    EXPECT_EQ(delve.play(TakeTreasure{"ledge", "thief"}), "item.acquired");
}

TEST(Inscriptions, AreReadByThoseWhoKnowTheTongueOrByAThiefOfFourthLevelOnce) {
    Delve delve({.level = ledge, .party = {adventurer("elf"), average("thief", 4), adventurer("fighter")}});
    delve.light_torch("fighter");
    EXPECT_EQ(delve.play(Decipher{"fighter", "ledge"}), "refused skill.lacking");
    EXPECT_EQ(delve.play(Decipher{"thief", "ledge"}, {81}), "inscription.baffled");
    EXPECT_EQ(delve.play(Decipher{"thief", "ledge"}), "refused search.already_tried");
    delve.play(Decipher{"elf", "ledge"});
    EXPECT_EQ(delve.first<InscriptionEvent>().text, Text("Mind the drop."));
}

TEST(Inscriptions, AFailureToReadAnyOfThemLeavesTheGameFitToSave) {
    Delve delve(
        {.level =
             R"("features": [{"id": "a", "kind": "custom", "cell": [0, 0]}, {"id": "b", "kind": "custom", "cell": [0, 0]},
        {"id": "c", "kind": "custom", "cell": [0, 0], "inscription": {"language": "lost", "text": "Go back."}}])",
         .party = {average("thief", 4)}});
    delve.light_torch("thief");
    EXPECT_EQ(delve.play(Decipher{"thief", "c"}, {81}), "inscription.baffled");
    EXPECT_TRUE(check_game(delve.game()).empty());
    const std::string seen = referee_view_json(delve.game());
    EXPECT_NE(seen.find(R"("what":"decipher")"), std::string::npos);
    EXPECT_NE(seen.find(":c\"", seen.find(R"("attempts")")), std::string::npos);
}

TEST(Inscriptions, NeedLightAndLetters) {
    Creature dull = adventurer("dwarf");
    dull.sheet.edit().scores[Ability::int_] = 5;
    dull.sheet.edit().extra_languages = {"elvish"};
    Delve delve({.level = ledge, .party = {adventurer("elf"), dull}});
    EXPECT_EQ(delve.play(Decipher{"elf", "ledge"}), "refused action.requires_light");
    delve.light_torch("elf");
    EXPECT_EQ(delve.play(Decipher{"dwarf", "ledge"}), "refused skill.lacking");
}

TEST(Scrolls, AThiefOfTenthLevelReadsThemAndErrsOneTimeInTen) {
    const UseItem reading{"thief", "magic-item-0001"};
    for (const auto& [level, roll] : {std::pair{9, 0}, {10, 10}, {10, 11}}) {
        Delve delve({.party = {average("thief", level)}});
        delve.light_torch("thief");
        delve.roll(GrantItem{"thief", "spell_scroll_1", 1, {"shield"}});
        EXPECT_EQ(delve.session.check(reading).empty(), level == 10);
        if (level < 10) continue;
        delve.play(reading, {roll});
        EXPECT_EQ(delve.member("thief").sheet->modifiers.empty(), roll <= 10);
    }
}

TEST(Scouting, ShowsWhoIsInTheNextRoomAndANoiseWarnsThem) {
    for (const int roll : {30, 31}) {
        Delve delve(
            {.level =
                 R"("areas": [{"id": "den", "cells": [[1, 0]], "encounter": {"monsters": [{"template_id": "orc", "count_fixed": 2}]}}])"});
        delve.light_torch();
        EXPECT_EQ(delve.play(ScoutAhead{east, "thief"}, {roll}), "sense.reported");
        EXPECT_EQ(delve.first<SensedEvent>().findings.size(), 1);
        EXPECT_EQ(delve.game().dungeon->holds(delve.game().adventure->area(0), Fact::alerted), roll > 30);
    }
}

TEST(Study, IsSharedOnceADayAndANewSpellTakesAWeekInTown) {
    Delve delve({.party = {adventurer("cleric"), adventurer("magic_user")}});
    const PrepareSpells prayer{"cleric", {{"cure_light_wounds"}}};
    delve.roll(Rest{RestKind::night});
    const Rounds woke = delve.game().clock;
    delve.roll(prayer);
    EXPECT_EQ(delve.roll(PrepareSpells{"magic_user"}), "memorize.prepared");
    EXPECT_EQ(delve.game().clock, woke + 6 * rounds_per_turn);
    EXPECT_FALSE(delve.member("cleric").has(Mark::fatigue));
    delve.roll(Rest{RestKind::night});
    EXPECT_EQ(delve.roll(prayer), "refused memorize.once_a_day");

    EXPECT_EQ(delve.roll(LearnSpell{"magic_user", "sleep"}), "refused book.needs_mentor");
    delve.roll(TravelToTown{});
    const Rounds came = delve.game().clock;
    delve.roll(LearnSpell{"magic_user", "sleep"});
    delve.roll(LearnSpell{"magic_user", "web"});
    EXPECT_EQ(delve.game().clock, came + 7 * rounds_per_day);
}

}  // namespace
}  // namespace tenfoot::test

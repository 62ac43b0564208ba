#include "combat/fight.hpp"

// Moving, shooting, hiding and lending a hand, in a fight.
namespace tenfoot::test {
namespace {

BattleDeclaration does(const Id& who, Action action, std::optional<Id> item = {}, std::vector<Id> targets = {}) {
    return {.character_id = who, .action = action, .targets = std::move(targets), .item_id = std::move(item)};
}

TEST(Closing, AFighterCrossesFortyFeetAndStrikesAndLeavesTheRestBehind) {
    Fight fight({hero("fighter", {"sword"}), hero("thief")});
    fight.engage("shrieker", 1, 50);
    EXPECT_EQ(fight.play_round({attacks("fighter")}, {}), "refused attack.out_of_reach");
    fight.play_round({}, {});  // It crawls three feet.
    fight.play_round({}, {});
    fight.play_round({attacks("fighter")}, {miss});
    EXPECT_EQ(fight.attacks_by("fighter").size(), 1);
    EXPECT_EQ(fight.member("thief").feet, 39);
}

TEST(Closing, BringsAMemberBackToTheLineHoweverNearTheFoeIs) {
    Fight fight({hero("fighter"), hero("thief")});
    fight.engage("yellow_mould", 1, 0);
    fight.play_round({moves("thief", BattleMove::fighting_withdrawal)}, {});
    fight.play_round({moves("thief", BattleMove::close)}, {});
    EXPECT_EQ(fight.member("thief").feet, 0);
}

TEST(Closing, MonstersStrikeInTheRoundThatTheyArrive) {
    for (const bool by_the_book : {true, false}) {
        Fight fight({hero("fighter")}, {.move_and_attack = by_the_book});
        fight.engage("orc", 1, 45);
        fight.play_round({}, by_the_book ? Script{only_one, miss} : Script{});
        EXPECT_EQ(fight.attacks_by("monster-0001").size(), by_the_book ? 1 : 0);
    }
}

TEST(FallingBack, AloneLetsTheNextStepUpAndARetreatIsStruckAtPlusTwo) {
    Fight fight({hero("fighter"), hero("cleric"), hero("thief")});
    fight.engage("orc");
    fight.play_round({moves("fighter", BattleMove::fighting_withdrawal)}, {first_of_two, miss});
    EXPECT_EQ(fight.member("fighter").feet, 20);
    fight.play_round({moves("thief", BattleMove::retreat)}, {picks(2, 2), miss}, Side::monsters);
    EXPECT_EQ(fight.attacks_by("monster-0001").at(0).defender_id, Id("thief"));
    EXPECT_EQ(fight.attacks_by("monster-0001").at(0).modifier, 2);
}

TEST(Bracing, DoublesASpearAgainstThoseWhoClose) {
    Fight fight({hero("fighter", {"spear"})});
    fight.engage("ogre", 1, 30);
    BattleDeclaration set = attacks("fighter");
    set.brace = true;
    fight.play_round({set}, {only_one, hit, {d6, 4}, miss}, Side::monsters);
    EXPECT_EQ(fight.damage_to("monster-0001"), 8);
    EXPECT_EQ(fight.play_round({set}, {}), "refused declaration.cannot_brace");
}

TEST(Ranks, TheUnseenShieldNobody) {
    Fight fight({hero("fighter"), hero("cleric"), hero("thief")});
    fight.afflict("fighter", Condition::invisible);
    fight.afflict("cleric", Condition::invisible);
    fight.engage("ogre");
    fight.play_round({}, {only_one, miss});
    EXPECT_EQ(fight.attacks_by("monster-0001").at(0).defender_id, Id("thief"));
}

TEST(Ranks, ThoseWhoCannotFightLetOthersBy) {
    Fight fight({hero("fighter"), hero("cleric"), hero("thief")});
    fight.engage("shrieker");
    fight.afflict("fighter", Condition::blind);
    fight.play_round({attacks("thief")}, {miss});
    EXPECT_EQ(fight.attacks_by("thief").size(), 1);
}

TEST(Ranks, MonstersStepOverTheirSleepers) {
    Fight fight({hero("fighter")});
    fight.engage("skeleton", 3);
    fight.afflict("monster-0001", Condition::paralysed);
    fight.afflict("monster-0002", Condition::paralysed);
    fight.play_round({}, {only_one, miss});
    EXPECT_EQ(fight.attacks_by("monster-0003").size(), 1);
}

TEST(Shooting, IsNotForThoseInMeleeButIsForTheRankBehind) {
    Fight fight({hero("fighter", {"short_bow"}), hero("cleric"), hero("thief", {"short_bow"})});
    fight.engage("zombie");
    EXPECT_EQ(fight.play_round({attacks("fighter", "short_bow")}, {}), "refused attack.too_close");
    fight.play_round({attacks("fighter"), attacks("thief")}, {misses(2), first_of_two, miss});
    EXPECT_EQ(fight.attacks_by("fighter").at(0).attack_name, Text("unarmed"));
    EXPECT_EQ(fight.attacks_by("thief").at(0).attack_name, Text("Short bow"));
}

TEST(Missiles, AreCountedAndHalfAreFoundWithAnyWeaponThatWasThrown) {
    Fight fight({hero("fighter", {"spear"}), hero("thief", {"short_bow"})});
    fight.engage("yellow_mould", 1, 20);
    fight.play_round({attacks("fighter", "spear")}, {});
    EXPECT_EQ(fight.count("fighter", "spear"), 0);
    for (int shot = 0; shot < 20; ++shot) fight.play_round({attacks("thief", "short_bow")}, {});
    EXPECT_EQ(fight.play_round({attacks("thief", "short_bow")}, {}), "refused attack.no_ammunition");
    fight.act(EndEncounter{EncounterOutcome::victory});
    EXPECT_EQ(fight.count("thief", "arrows"), 10);
    EXPECT_EQ(handles_in(*fight.member("fighter").goods, Slot::wielded), "spear");
}

TEST(Oil, NeedsAFlameAndAPoolBurnsMonstersWhoComeToIt) {
    Fight dark({hero("fighter", {"oil_flask"})});
    dark.act(ExtinguishSource{"fighter"});
    dark.act(DropItems{"fighter", {"tinder_box"}});
    dark.engage("zombie");
    EXPECT_EQ(dark.play_round({uses("fighter", "oil_flask")}, {}), "refused light.no_flame");

    Fight fight({hero("fighter", {"oil_flask"})});
    fight.act(DropItems{"fighter", {"oil_flask"}});
    fight.act(LightSource{"fighter", "oil_flask"});
    fight.engage("ogre", 1, 20);
    fight.play_round({}, {only_one, {d8, 5}, miss});
    EXPECT_EQ(fight.damage_to("monster-0001"), 5);
}

TEST(Hiding, TakesTwentyPercentAndABackStabFromItThirtyMore) {
    for (const auto& [hide, sneak, bonus] : {std::tuple{20, 30, 4}, {21, 1, 0}, {20, 31, 0}}) {
        Fight fight({hero("fighter"), hero("cleric"), hero("thief", {"sword"})});
        fight.engage("ogre");
        EXPECT_EQ(fight.play_round({does("cleric", Action::hide)}, {}), "refused declaration.cannot_hide");
        fight.play_round({does("thief", Action::hide)}, {{d100, hide}, first_of_two, miss});
        BattleDeclaration stab = attacks("thief");
        stab.back_stab = true;
        const Script approach = hide <= 20 ? Script{{d100, sneak}} : Script{};
        fight.play_round({stab}, approach + Script{miss, first_of_two, miss});
        EXPECT_EQ(fight.attacks_by("thief").at(0).modifier, bonus);
    }
}

TEST(Hiding, AHalflingIsUnseenTwoTimesInSixUntilItStirs) {
    for (const int roll : {2, 3}) {
        Fight fight({hero("fighter"), hero("halfling")});
        fight.engage("ogre", 1, 50);
        fight.play_round({does("halfling", Action::hide)}, {{d6, roll}});
        fight.play_round({}, {roll == 2 ? only_one : first_of_two, miss});
        fight.play_round({attacks("halfling")}, {miss, first_of_two, miss});
    }
}

TEST(Handiwork, ARoundChangesWeaponsPassesAThingOrWakesASleeper) {
    Fight fight({hero("fighter", {"shield", "long_bow"}), hero("cleric", {"rope"}), hero("dwarf"), hero("thief")});
    fight.engage("yellow_mould", 1, 20);
    fight.afflict("thief", Condition::asleep);
    fight.play_round({does("fighter", Action::ready_item, "long_bow"),
                      does("cleric", Action::give_item, "rope", {"dwarf"}), does("dwarf", Action::wake, {}, {"thief"})},
                     {});
    EXPECT_EQ(handles_in(*fight.member("fighter").goods, Slot::wielded), "long_bow");
    EXPECT_EQ(handles_in(*fight.member("fighter").goods, Slot::shield), "");
    EXPECT_EQ(fight.count("dwarf", "rope"), 1);
    EXPECT_TRUE(fight.member("thief").able());
}

}  // namespace
}  // namespace tenfoot::test

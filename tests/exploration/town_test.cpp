#include "support/delve.hpp"
#include "tenfoot/protocol/messages.hpp"

namespace tenfoot::test {
namespace {

Creature with_gem(Creature character, const Id& id, std::int64_t value_gp) {
    character.goods.edit().valuables.push_back({id, ValuableKind::gem, "Gem", value_gp, 1});
    return character;
}

TEST(Homecoming, TreasureGainedIsSharedAsXpAmongTheLiving) {
    Delve delve({.party = {adventurer("fighter"), adventurer("thief"), adventurer("dwarf")}});
    delve.play(GrantCoins{"dwarf", {.gp = 101}});
    delve.afflict("dwarf", Condition::dead);
    EXPECT_EQ(delve.play(TravelToTown{}), "location.entered xp.adventure_award xp.awarded xp.awarded");
    EXPECT_EQ(delve.first<AdventureXpAwardEvent>().share, 50);
    delve.play(EnterDungeon{"crypt"});
    EXPECT_EQ(delve.play(TravelToTown{}), "location.entered");
}

TEST(Homecoming, ItStartsFromTheEntranceAndTakesTheJourneysTurns) {
    Delve delve({.adventure = R"("town": {"name": "Home", "travel_turns": {"crypt": 5}})"});
    delve.walk(east);
    EXPECT_EQ(delve.play(TravelToTown{}), "refused travel.not_at_entrance");
    delve.walk(west);
    delve.play(TravelToTown{});
    EXPECT_EQ(delve.game().clock, 10 * rounds_per_turn);
}

TEST(SettingOut, TheDeadCannot) {
    Delve delve({.party = {adventurer("fighter")}});
    delve.afflict("fighter", Condition::dead);
    delve.go_to_town();
    EXPECT_EQ(delve.play(EnterDungeon{"crypt"}), "refused command.no_living_members");
}

TEST(Shop, EachIdBuysALotAndTheBasketMustBeAffordable) {
    Delve delve;
    delve.go_to_town();
    delve.play(GrantCoins{"fighter", {.sp = 25}});
    EXPECT_EQ(delve.play(PurchaseEquipment{"fighter", {"torch", "torch", "torch"}}),
              "refused purchase.insufficient_funds");
    EXPECT_EQ(delve.play(PurchaseEquipment{"fighter", {"torch", "torch"}}), "item.acquired");
    EXPECT_EQ(delve.count("fighter", "torch"), 12);
    EXPECT_EQ(delve.member("fighter").goods->coins, Coins{.sp = 5});
}

TEST(Shop, AValuableSellsForItsValueAndOnlyOnce) {
    Delve delve({.party = {with_gem(adventurer("fighter", {"potion_of_healing"}), "ruby", 500)}});
    EXPECT_EQ(delve.play(DropItems{"fighter", {"ruby", "ruby"}}), "refused item.not_carried");
    delve.go_to_town();
    EXPECT_EQ(delve.play(SellTreasure{{"ruby", "ruby"}}), "refused item.not_carried");
    EXPECT_EQ(delve.play(SellTreasure{{"ruby", "potion_of_healing"}}), "refused sell.no_fixed_value");
    EXPECT_EQ(delve.play(SellTreasure{{"ruby"}}), "treasure.sold");
    EXPECT_EQ(delve.member("fighter").goods->coins.gp, 500);
    EXPECT_TRUE(delve.member("fighter").goods->valuables.empty());
}

TEST(Giving, TheLivingMayStripABodyButNotASleeper) {
    Delve delve;
    const GiveItems tools{"thief", "fighter", {"thieves_tools"}};
    delve.afflict("thief", Condition::asleep);
    EXPECT_EQ(delve.play(tools), "refused command.member_incapacitated");
    delve.afflict("thief", Condition::dead);
    EXPECT_EQ(delve.play(tools), "item.given");
    EXPECT_EQ(delve.count("fighter", "thieves_tools"), 1);
}

TEST(Equipping, AMagicUserMayWieldASilverDagger) {
    Delve delve({.party = {adventurer("magic_user", {"silver_dagger", "sword"})}});
    EXPECT_EQ(delve.play(EquipItem{"magic_user", "sword"}), "refused equip.weapon_not_allowed");
    delve.play(EquipItem{"magic_user", "silver_dagger"});
    EXPECT_NE(in_slot(*delve.member("magic_user").goods, Slot::wielded), nullptr);
}

TEST(Equipping, ARevealedCurseYieldsOnlyToTheReferee) {
    const auto is_cursed_shield = [](const MagicItem* item) { return item->cursed && item->form == MagicForm::shield; };
    const auto kinds = Catalog::standard()->magic_items();
    const Id cursed = (*first_where(kinds, is_cursed_shield))->id;
    Delve delve({.party = {adventurer("fighter", {"shield", cursed})}});
    delve.play(EquipItem{"fighter", cursed});
    delve.play(IdentifyItem{"fighter", cursed});
    EXPECT_EQ(delve.play(UnequipItem{"fighter", cursed}), "refused curse.stuck");
    EXPECT_EQ(delve.play(EquipItem{"fighter", "shield"}), "refused curse.stuck");
    EXPECT_EQ(delve.play(RemoveItem{"fighter", cursed}), "item.removed");
    EXPECT_EQ(delve.count("fighter", cursed), 0);
}

TEST(Grants, MoreThanTenThousandUnitsIsPastTheLimit) {
    const auto grant = [](const std::string& quantity) {
        return parse_command(
            wire::parse(R"({"command_type": "grant_item", "character_id": "a", "item_id": "torch", "quantity": )" +
                        quantity + "}"));
    };
    EXPECT_TRUE(grant("10000"));
    EXPECT_THROW(grant("10001"), LimitError);
}

TEST(Removals, TheyTakeOnlyWhatIsThere) {
    Delve delve;
    delve.play(GrantItem{"fighter", "torch", 3});
    EXPECT_EQ(delve.play(RemoveItem{"fighter", "torch", 4}), "refused item.not_carried");
    EXPECT_EQ(delve.play(RemoveItem{"fighter", "torch", 2}), "item.removed");
    EXPECT_EQ(delve.count("fighter", "torch"), 1);
    EXPECT_EQ(delve.play(RemoveCoins{"fighter", {.ep = 1}}), "refused item.not_carried");
    EXPECT_EQ(delve.refusal("item"), "ep");
}

TEST(Experience, ACorpseThatGainsALevelGainsNoHitPointsNow) {
    Delve delve;
    delve.afflict("thief", Condition::dead);
    EXPECT_EQ(delve.play(AwardXP{"thief", 2400}, {4}), "xp.awarded level.gained");
    EXPECT_EQ(delve.member("thief").max_hp, 24);
    EXPECT_EQ(delve.member("thief").hp, 0);
}

TEST(Recruiting, ARecruitOnlyReplacesTheDead) {
    Delve delve;
    delve.go_to_town();
    EXPECT_EQ(delve.play(Recruit{"Wat"}), "refused recruit.party_full");
    delve.afflict("thief", Condition::dead);
    EXPECT_EQ(delve.play(Recruit{"Wat", "bard"}), "refused command.unknown_class");
    EXPECT_EQ(delve.roll(Recruit{"Wat", "cleric"}), "member.added");
    const Creature& recruit = delve.member("character-0001");
    EXPECT_EQ(recruit.sheet->name, Text("Wat"));
    EXPECT_EQ(recruit.level, 1);
    EXPECT_NE(in_slot(*recruit.goods, Slot::wielded), nullptr);
    EXPECT_EQ(delve.play(Recruit{"Tam"}), "refused recruit.party_full");
}

TEST(AddingAMember, WhatTheyBringEarnsNoXp) {
    Delve delve;
    EXPECT_EQ(delve.play(AddMember{sheet_of(with_gem(adventurer("elf"), "opal", 1000))}), "member.added");
    EXPECT_EQ(delve.play(TravelToTown{}), "location.entered");
}

TEST(Founders, AreNumberedAroundTheIdsThatOthersBrought) {
    std::vector party{adventurer("fighter"), adventurer("thief")};
    party[0].id = {};
    party[1].id = "character-0001";
    EXPECT_EQ(Delve({.party = party}).game().party()[0].id.view(), "character-0002");
}

TEST(AddingAMember, NoIdIsUsedTwice) {
    Delve delve({.party = {with_gem(adventurer("fighter"), "opal", 10)}});
    EXPECT_EQ(delve.play(AddMember{sheet_of(adventurer("fighter"))}), "refused command.duplicate_id");
    EXPECT_EQ(delve.play(AddMember{sheet_of(with_gem(adventurer("elf"), "opal", 10))}), "refused command.duplicate_id");
    EXPECT_EQ(delve.refusal("id"), "opal");

    CharacterSheet sheet = sheet_of(adventurer("elf"));
    sheet.id = "character-0001";
    delve.play(AddMember{sheet});
    sheet.id.reset();
    delve.play(AddMember{sheet});
    EXPECT_EQ(delve.first<MemberAddedEvent>().character_id, Id("character-0002"));
}

TEST(AddingAMember, ASheetThatMakesNoSenseIsAnErrorAndChangesNothing) {
    Delve delve;
    CharacterSheet sheet = sheet_of(adventurer("elf"));
    sheet.class_id = "bard";
    EXPECT_THROW(delve.session.execute(AddMember{sheet}), ContentValidationError);
    EXPECT_EQ(delve.game().party().size(), 2U);
    EXPECT_EQ(delve.walk(east), "party.moved");
}

}  // namespace
}  // namespace tenfoot::test

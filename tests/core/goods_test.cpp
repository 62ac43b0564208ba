#include "tenfoot/core/goods.hpp"

#include <gtest/gtest.h>

#include "support/characters.hpp"

namespace tenfoot::test {
namespace {

std::string_view equip_refusal(Creature character, const Id& id) {
    return first_code(check_equip(character, stow(character.goods.edit(), item_of(id))).rejections());
}

TEST(Paying, SpendsTheSmallestCoinsFirstAndTakesChangeInTheFewest) {
    Coins purse{.gp = 1, .sp = 7, .cp = 45};
    pay(purse, 100);
    EXPECT_EQ(purse, (Coins{.gp = 1, .sp = 1, .cp = 5}));
    purse = {.pp = 1};
    pay(purse, 137);
    EXPECT_EQ(purse, (Coins{.gp = 3, .ep = 1, .sp = 1, .cp = 3}));
}

TEST(Paying, CostsExactlyThePrice) {
    Dice chance(6, "property");
    for (int trial = 0; trial < 1'000; ++trial) {
        Coins purse;
        for (const Denomination& coin : denominations) purse.*coin.count = chance.die(12) - 1;
        const std::int64_t worth = purse.worth_cp();
        const auto price = static_cast<std::int64_t>(chance.below(static_cast<std::uint64_t>(worth) + 1));
        pay(purse, price);
        ASSERT_EQ(purse.worth_cp(), worth - price) << "trial " << trial;
        for (const Denomination& coin : denominations) ASSERT_GE(purse.*coin.count, 0) << "trial " << trial;
    }
}

TEST(Goods, MundaneUnitsLeaveTheFirstStackAndMagicItemsGoWhole) {
    Scene scene;
    Creature elf = average("elf");
    wear(scene, elf, "dagger");
    carry(elf, "dagger");
    carry(elf, "arrows_plus_1", 7);
    carry(elf, "torch", 3);
    elf.goods.edit().valuables = {{"ruby", ValuableKind::gem, "Ruby", 100, 1}};
    elf.goods.edit().coins.gp = 9;

    const std::vector<Id> named{"dagger", "arrows_plus_1", "ruby", "torch", "dagger"};
    ASSERT_EQ(first_code(check_goods(elf, named, {.gp = 4})), "");
    const Goods taken = take_goods(scene, elf, named, {.gp = 4});
    EXPECT_EQ(handles_in(taken, Slot::pack), "dagger arrows_plus_1 torch");
    EXPECT_EQ(count_of_kind(taken, "dagger"), 2);
    EXPECT_EQ(count_of_kind(taken, "arrows_plus_1"), 7);
    EXPECT_EQ(worth_cp(taken), 10'400);
    ASSERT_EQ(elf.goods->items.size(), 1U);
    EXPECT_EQ(count_of_kind(*elf.goods, "torch"), 2);
    EXPECT_EQ(worth_cp(*elf.goods), 500);
}

TEST(Goods, NothingCanBePartedWithThatIsNotCarried) {
    Creature thief = average("thief");
    carry(thief, "rope");
    carry(thief, "potion_of_healing");
    thief.goods.edit().valuables = {{"ruby", ValuableKind::gem, "Ruby", 100, 1}};
    thief.goods.edit().coins.pp = 1;
    for (const Id id : {"rope", "potion_of_healing", "ruby"}) {
        EXPECT_EQ(first_code(check_goods(thief, std::vector{id}, {})), "");
        EXPECT_EQ(first_code(check_goods(thief, std::vector{id, id}, {})), "exploration.item.not_carried");
    }
    EXPECT_EQ(first_code(check_goods(thief, {}, {.gp = 1})), "exploration.item.not_carried");
}

TEST(Equipping, EachClassHasItsLimits) {
    const std::tuple<Id, Id, std::string_view> cases[] = {
        {"magic_user", "shield", "items.equip.shield_forbidden"},
        {"magic_user", "leather", "items.equip.armour_forbidden"},
        {"magic_user", "staff", "items.equip.weapon_not_allowed"},
        {"magic_user", "silver_dagger", ""},
        {"magic_user", "torch", ""},
        {"magic_user", "staff_of_wizardry", ""},
        {"magic_user", "staff_of_healing", "items.equip.not_usable"},
        {"thief", "armour_plus_1", "items.equip.armour_not_allowed"},
        {"cleric", "sword_plus_1", "items.equip.weapon_not_allowed"},
        {"cleric", "wand_of_cold", "items.equip.not_usable"},
        {"dwarf", "long_bow", "items.equip.weapon_forbidden"},
        {"fighter", "crystal_ball", ""},
        {"fighter", "rope", "items.equip.not_equippable"},
        {"fighter", "arrows_plus_1", "items.equip.not_equippable"},
        {"fighter", "potion_of_healing", "items.equip.not_equippable"}};
    for (const auto& [class_id, item, code] : cases)
        EXPECT_EQ(equip_refusal(average(class_id), item), code) << item.view();
}

TEST(Goods, AmmunitionSuitsEveryoneAndASpellScrollAnyCaster) {
    for (const CharacterClass* calling : shipped().classes()) {
        EXPECT_TRUE(suits(*calling, item_of("arrows_plus_1")));
        EXPECT_TRUE(suits(*calling, item_of("scroll_of_protection_from_undead")));
        EXPECT_EQ(suits(*calling, item_of("spell_scroll_1")), calling->spell_list.has_value());
    }
}

TEST(Equipping, AShieldAndATwoHandedWeaponExcludeEachOther) {
    for (const auto& [first, second] : {std::pair("shield", "pole_arm"), std::pair("axe_plus_1", "shield")}) {
        Scene scene;
        Creature fighter = average("fighter");
        wear(scene, fighter, first);
        EXPECT_EQ(equip_refusal(fighter, second), "items.equip.two_handed_with_shield");
    }
}

TEST(Equipping, NobodyWearsAThirdRing) {
    Scene scene;
    Creature fighter = average("fighter");
    wear(scene, fighter, "ring_of_protection");
    wear(scene, fighter, "ring_of_fire_resistance");
    EXPECT_EQ(equip_refusal(fighter, "ring_of_wishes"), "items.ring.hands_full");
}

TEST(Equipping, NewArmourSendsTheOldToThePackUnlessItsCurseIsKnown) {
    Scene scene;
    Creature fighter = average("fighter");
    carry(fighter, "rope");
    wear(scene, fighter, "leather");
    wear(scene, fighter, "cursed_armour_minus_1");
    EXPECT_EQ(handles_in(*fighter.goods, Slot::pack), "rope leather");
    EXPECT_EQ(fighter.now.armour_class, 6);
    EXPECT_EQ(equip_refusal(fighter, "plate_mail"), "");

    fighter.goods.edit().items.back().cursed_revealed = true;
    EXPECT_EQ(equip_refusal(fighter, "plate_mail"), "items.curse.stuck");
    EXPECT_EQ(first_code(check_goods(fighter, std::vector<Id>{"cursed_armour_minus_1"}, {})), "items.curse.stuck");
}

}  // namespace
}  // namespace tenfoot::test

#include "support/delve.hpp"

namespace tenfoot::test {
namespace {

/// A fighter in town with 200 gp, who has this condition from no effect, as a party document can have it.
Delve patient(std::optional<Condition> condition) {
    Creature fighter = adventurer("fighter");
    fighter.goods.edit().coins.gp = 200;
    if (condition) fighter.sheet.edit().conditions.push_back({*condition});
    refresh(fighter);
    Delve delve({.party = {fighter}});
    delve.go_to_town();
    return delve;
}

TEST(Temple, AServiceThatCannotHelpIsRefusedForNothing) {
    Delve delve = patient(std::nullopt);
    EXPECT_EQ(delve.play(PurchaseHealing{"fighter", TempleService::cure_light_wounds}), "refused healing.no_effect");
    EXPECT_EQ(delve.member("fighter").goods->coins.gp, 200);
}

TEST(Temple, CureLightWoundsEndsParalysisInPlaceOfHealing) {
    Delve delve = patient(std::nullopt);
    delve.play(DealDamage{"fighter", 5});
    delve.afflict("fighter", Condition::paralysed, 9);
    delve.play(PurchaseHealing{"fighter", TempleService::cure_light_wounds});
    EXPECT_TRUE(delve.member("fighter").able());
    EXPECT_EQ(delve.member("fighter").hp, 15);
}

TEST(Temple, ACureLiftsAConditionThatNoEffectHolds) {
    Delve delve = patient(Condition::diseased);
    delve.play(PurchaseHealing{"fighter", TempleService::cure_disease});
    EXPECT_FALSE(delve.member("fighter").has(Condition::diseased));
    EXPECT_EQ(delve.member("fighter").goods->coins.worth_gp(), 50);
}

}  // namespace
}  // namespace tenfoot::test

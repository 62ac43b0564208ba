#include <gtest/gtest.h>

#include "support/characters.hpp"
#include "tenfoot/core/attacks.hpp"
#include "tenfoot/core/saves.hpp"

// Rules of combat that are easy to program wrongly.
namespace tenfoot::test {
namespace {

AttackOutcome swing_at(int armour_class, const Ruleset& rules, int bonus, int die) {
    Scene scene(0, rules);
    add_members(scene, {average("fighter"), average("thief")});
    ScriptedRolls rolls{die};
    scene.dice.follow(&rolls);
    return roll_to_hit(scene, scene.party()[0], scene.party()[1], {.bonus = bonus, .against_ac = armour_class});
}

/// With STR 16 and DEX 18, when the spear's die shows 3.
int spear_damage(bool thrown) {
    Scene scene;
    add_members(scene, {average("fighter"), average("thief")});
    Creature& fighter = scene.party()[0];
    fighter.sheet.edit().scores[Ability::str] = 16;
    fighter.sheet.edit().scores[Ability::dex] = 18;
    wear(scene, fighter, "spear");
    ScriptedRolls rolls{19, 3};
    scene.dice.follow(&rolls);
    const Attack attack{.weapon = fighter.goods->items.data(), .missile = thrown, .distance = thrown ? 30 : melee_feet};
    return resolve_attack(scene, fighter, scene.party()[1], attack).damage;
}

TEST(AttackRolls, Thac0NineteenNeedsATenToHitArmourClassNine) {
    for (const Ruleset rules : {Ruleset{}, Ruleset{.thac0_arithmetic = true}}) {
        EXPECT_FALSE(swing_at(9, rules, 0, 9).hit);
        EXPECT_TRUE(swing_at(9, rules, 0, 10).hit);
    }
}

TEST(AttackRolls, OnlyTheUnmodifiedDieHitsOrMissesAutomatically) {
    for (const Ruleset rules : {Ruleset{}, Ruleset{.thac0_arithmetic = true}}) {
        EXPECT_TRUE(swing_at(-9, rules, -5, 20).hit);
        EXPECT_FALSE(swing_at(9, rules, +15, 1).hit);
    }
    EXPECT_FALSE(swing_at(-9, {.thac0_arithmetic = true}, +3, 17).hit);  // A total of 20.
    EXPECT_TRUE(swing_at(18, {.thac0_arithmetic = true}, -3, 4).hit);    // A total of 1.
}

TEST(AttackRolls, StrengthAddsToMeleeDamageAndDexterityToNone) {
    EXPECT_EQ(spear_damage(false), 3 + 2);
    EXPECT_EQ(spear_damage(true), 3);
}

TEST(SavingThrows, WisdomModifiesEverySaveAgainstMagicButBreath) {
    for (const SaveCategory category : values_of<SaveCategory>) {
        Scene scene;
        Creature& sage = scene.add_member(average("fighter"));
        sage.sheet.edit().scores[Ability::wis] = 13;
        const int one_short = (*sage.now.saves)[category] - 1;
        ScriptedRolls rolls{one_short, one_short};
        scene.dice.follow(&rolls);
        EXPECT_EQ(save(scene, sage, {.category = category, .magical = true}, Stream::magic),
                  category != SaveCategory::breath);
        EXPECT_FALSE(save(scene, sage, {.category = category}, Stream::magic));
    }
}

}  // namespace
}  // namespace tenfoot::test

// Rolling to hit and for damage, and what each weapon does.

#include "combat/fight.hpp"

namespace tenfoot::test {
namespace {

/// A shrieker has armour class 7 and 24 hit points, never strikes back and never runs.
Fight at_a_shrieker(const Creature& member, int feet = 5, const Ruleset& rules = {}) {
    Fight fight({member}, rules);
    fight.engage("shrieker", 1, feet);
    return fight;
}

Creature with_score(Creature member, Ability ability, int score) {
    member.sheet.edit().scores[ability] = score;
    refresh(member);
    return member;
}

TEST(Attacks, TheBooksExampleHitsArmourClassTwo) {
    Fight fight({with_score(caster("fighter", 5, {}), Ability::str, 13)});
    fight.engage("fire_beetle");
    fight.play_round({attacks("fighter")}, {{d20, 14}, {d2, 2}, only_one, miss});
    const AttackRolledEvent attack = fight.attacks_by("fighter").at(0);
    EXPECT_EQ(std::tuple(attack.total, attack.defender_ac, attack.required), std::tuple(15, 4, 13));
    EXPECT_EQ(fight.foe().hp, 10 - 3);
    EXPECT_EQ(needed_to_hit({}, fight.member("fighter").now.thac0, 2), 15);
}

TEST(Attacks, ArithmeticGoesBeyondTheMatrixAndAscendingArmourClassAgreesWithIt) {
    EXPECT_EQ(needed_to_hit({.thac0_arithmetic = true}, 19, 5), 14);
    EXPECT_EQ(needed_to_hit({.thac0_arithmetic = true}, 19, -3), 22);
    EXPECT_EQ(needed_to_hit({}, 19, -3), 20);
    EXPECT_EQ(ascending_ac(5), 14);
    EXPECT_EQ(ascending_ac(9), 10);
    EXPECT_EQ(attack_bonus_for(15), 4);
    EXPECT_EQ(ascending_ac(5) - attack_bonus_for(15), needed_to_hit({.thac0_arithmetic = true}, 15, 5));
}

TEST(Attacks, StrengthCountsInMeleeButAHitAlwaysDealsOne) {
    for (const auto& [strength, modifier, damage] : {std::tuple{18, +3, 5}, {3, -3, 1}}) {
        Fight fight = at_a_shrieker(with_score(hero("fighter", {"sword"}), Ability::str, strength));
        fight.play_round({attacks("fighter")}, {{d20, 12 - modifier - 1}});
        fight.play_round({attacks("fighter")}, {{d20, 12 - modifier}, {d8, 2}});
        EXPECT_EQ(fight.damage_to(first_foe), damage);
    }
}

TEST(Attacks, DexterityAndAHalflingsAimCountWithMissiles) {
    for (const auto& [archer, modifier] : {std::pair{with_score(hero("fighter", {"short_bow"}), Ability::dex, 16), 2},
                                           {hero("halfling", {"short_bow"}), 1}}) {
        Fight fight = at_a_shrieker(archer, 100);
        fight.play_round({attacks(archer.id)}, {hit, {d6, 3}});
        EXPECT_EQ(fight.first<AttackRolledEvent>().modifier, modifier);
        EXPECT_EQ(fight.damage_to(first_foe), 3);
    }
}

TEST(Attacks, WithoutVariableDamageEveryWeaponDeals1d6AndAFist1d2) {
    Fight fight = at_a_shrieker(hero("fighter", {"sword"}), 5, {.variable_weapon_damage = false});
    fight.play_round({attacks("fighter")}, {hit, {d6, 6}});
    EXPECT_EQ(fight.damage_to(first_foe), 6);

    Fight brawl = at_a_shrieker(with_score(hero("fighter"), Ability::str, 13));
    brawl.play_round({attacks("fighter")}, {{d20, 11}, {d2, 2}});
    EXPECT_EQ(brawl.damage_to(first_foe), 3);
}

TEST(Attacks, KillAtNoHitPoints) {
    Fight fight = at_a_shrieker(hero("fighter"));
    fight.act(DealDamage{first_foe, 22}, {});
    fight.play_round({attacks("fighter")}, {hit, {d2, 1}});
    EXPECT_TRUE(fight.foe().living());
    EXPECT_TRUE(mentions(fight.play_round({attacks("fighter")}, {hit, {d2, 1}}), "death.died"));
}

TEST(Attacks, OnTheInvulnerableRollNoDamage) {
    Fight fight({hero("fighter", {"sword"})});
    fight.engage("wight");
    EXPECT_TRUE(
        mentions(fight.play_round({attacks("fighter")}, {{d20, 20}, only_one, miss}), "attack.hit damage.absorbed"));
}

TEST(Attacks, OnTheHelplessHitInMeleeWithNoRollAndTheBlindMakeNone) {
    Fight fight = at_a_shrieker(hero("fighter", {"mace"}));
    fight.afflict(first_foe, Condition::paralysed);
    EXPECT_TRUE(mentions(fight.play_round({attacks("fighter")}, {{d6, 4}}), "attack.auto_hit damage.dealt"));
    fight.afflict("fighter", Condition::blind);
    EXPECT_EQ(fight.play_round({attacks("fighter")}, {}), "refused attack.attacker_blind");
}

TEST(Attacks, AreAtMinusOneAndDealOneLessForTheWeary) {
    Fight fight({hero("elf", {"sword"})});
    for (int x = 0; x < 6; ++x) {
        fight.place({x, 0});
        fight.act(Search{"elf", SearchKind::construction}, {});
    }
    fight.engage("shrieker");
    fight.play_round({attacks("elf")}, {hit, {d8, 5}});
    EXPECT_EQ(fight.first<AttackRolledEvent>().modifier, -1);
    EXPECT_EQ(fight.damage_to(first_foe), 4);
}

TEST(Weapons, DealTheirOwnDiceInMelee) {
    const std::pair<std::vector<Id>, DiceExpr> rows[] = {
        {{"club", "dagger", "silver_dagger", "staff", "torch"}, d4},
        {{"hand_axe", "lance", "mace", "short_sword", "spear", "war_hammer"}, d6},
        {{"battle_axe", "sword"}, d8},
        {{"pole_arm", "two_handed_sword"}, d10}};
    for (const auto& [weapons, die] : rows) {
        for (const Id& weapon : weapons) {
            Fight fight = at_a_shrieker(hero("fighter", {weapon}));
            fight.play_round({attacks("fighter", weapon)}, {hit, {die, die.sides}});
            EXPECT_EQ(fight.damage_to(first_foe), die.sides) << weapon.view();
        }
    }
}

TEST(Weapons, AreAtPlusOneNothingAndMinusOneInTheirThreeRanges) {
    const std::tuple<Id, DiceExpr, std::array<int, 3>> rows[] = {
        {"crossbow", d6, {80, 160, 240}}, {"dagger", d4, {10, 20, 30}},     {"hand_axe", d6, {10, 20, 30}},
        {"javelin", d4, {30, 60, 90}},    {"long_bow", d6, {70, 140, 210}}, {"short_bow", d6, {50, 100, 150}},
        {"sling", d4, {40, 80, 160}},     {"spear", d6, {20, 40, 60}}};
    for (const auto& [weapon, die, ranges] : rows) {
        SCOPED_TRACE(weapon.view());
        const auto [near, medium, far] = ranges;
        for (const auto& [feet, modifier] :
             {std::pair{near, 1}, {near + 1, 0}, {medium, 0}, {medium + 1, -1}, {far, -1}}) {
            Fight fight({hero("fighter", {weapon})});
            fight.engage("ogre", 1, feet);
            fight.afflict(first_foe, Condition::paralysed);
            fight.play_round({attacks("fighter", weapon)}, {hit, {die, 1}});
            EXPECT_EQ(fight.first<AttackRolledEvent>().modifier, modifier) << feet;
        }
        EXPECT_EQ(at_a_shrieker(hero("fighter", {weapon}), far + 1).play_round({attacks("fighter", weapon)}, {}),
                  "refused attack.out_of_range");
    }
}

TEST(Weapons, MeleeIsAtFiveFeet) {
    for (const int feet : {5, 6}) {
        Fight fight = at_a_shrieker(hero("fighter", {"sword"}), feet, {.move_and_attack = false});
        EXPECT_EQ(fight.session.check(fight.round_of({attacks("fighter")})).empty(), feet == 5);
    }
}

TEST(Weapons, TheSlowStrikeLast) {
    for (const Id weapon : {"battle_axe", "pole_arm", "staff", "two_handed_sword", "axe_plus_1"}) {
        Fight fight({hero("fighter", {weapon}), hero("thief")});
        fight.engage("ogre");
        fight.play_round({attacks("fighter")}, {first_of_two, misses(2)});
        EXPECT_EQ(fight.all<AttackRolledEvent>().back().attacker_id, Id("fighter")) << weapon.view();
    }
}

TEST(Weapons, UnderTheOptionalRuleACrossbowShootsEveryOtherRound) {
    Fight fight = at_a_shrieker(hero("fighter", {"crossbow"}), 100, {.weapon_reload = true});
    fight.play_round({attacks("fighter", "crossbow")}, {miss});
    EXPECT_EQ(fight.play_round({attacks("fighter", "crossbow")}, {}), "refused attack.reload");
    fight.play_round({}, {});
    fight.play_round({attacks("fighter", "crossbow")}, {miss});
}

TEST(Weapons, AFlaskDeals1d8ForTwoRoundsAndHolyWaterOnlyToTheUndead) {
    const std::tuple<Id, Id, int> rows[] = {
        {"oil_flask", "ogre", 7 + 3}, {"holy_water", "zombie", 7 + 3}, {"holy_water", "ogre", 0}};
    for (const auto& [flask, monster, damage] : rows) {
        Fight fight({hero("fighter", {flask})});
        fight.engage(monster, 1, 50);
        fight.play_round({uses("fighter", flask)}, damage > 0 ? Script{hit, {d8, 7}, {d8, 3}} : Script{hit});
        EXPECT_EQ(fight.first<AttackRolledEvent>().modifier, -1);
        EXPECT_EQ(fight.damage_to(first_foe), damage);
        EXPECT_EQ(fight.count("fighter", flask), 0);
    }
}

TEST(Weapons, UnderUniformDamageOilBurnsForAD6BothTimes) {
    Fight fight = at_a_shrieker(hero("fighter", {"oil_flask"}), 5, {.variable_weapon_damage = false});
    fight.play_round({uses("fighter", "oil_flask")}, {hit, {2 * d6, 6}});
    EXPECT_EQ(fight.damage_to(first_foe), 6 + 6);
}

TEST(Weapons, ABracedSpearAndAChargingLanceDealDoubleAndASwordDoesNot) {
    const auto damage = [](const Id& weapon, DiceExpr die, Attack attack) {
        Scene scene;
        ExactDice dice({hit, {die, 3}});
        scene.dice.follow(&dice);
        add_members(scene, {hero("fighter", {weapon}), hero("thief")});
        attack.weapon = find_item(*scene.party()[0].goods, weapon);
        return resolve_attack(scene, scene.party()[0], scene.party()[1], attack).damage;
    };
    EXPECT_EQ(damage("spear", d6, {}), 3);
    EXPECT_EQ(damage("spear", d6, {.braced = true}), 6);
    EXPECT_EQ(damage("lance", d6, {.charging = true}), 6);
    EXPECT_EQ(damage("sword", d8, {.braced = true, .charging = true}), 3);
}

BattleDeclaration subdues(const Id& who, std::optional<Id> weapon = {}) {
    BattleDeclaration order = attacks(who, std::move(weapon));
    order.subdue = true;
    return order;
}

TEST(Subduing, IsCountedApartAndEndsInSurrender) {
    Fight fight({hero("fighter", {"sword"})});
    fight.engage("orc", 2);
    fight.play_round({subdues("fighter")}, {hit, {d8, 7}, only_one, only_one, misses(2)});
    EXPECT_TRUE(fight.first<DamageDealtEvent>().subdual);
    EXPECT_EQ(fight.foe().hp, 8);
    EXPECT_TRUE(
        mentions(fight.play_round({subdues("fighter")}, {hit, {d8, 1}, only_one, miss}), "monster.surrendered"));

    fight.act(DealDamage{"monster-0002", 3}, {});
    fight.play_round({subdues("fighter")}, {hit, {d8, 5}});
    for (const MonsterDefeatedEvent& defeat : fight.all<MonsterDefeatedEvent>())
        EXPECT_EQ(defeat.outcome, Defeat::captured);
    EXPECT_EQ(fight.game().expedition.monster_xp, 2 * 10);
}

TEST(Subduing, TakesABlowInMeleeOnTheIntelligent) {
    Fight archer({hero("fighter", {"short_bow"})});
    archer.engage("orc", 1, 100);
    EXPECT_EQ(archer.play_round({subdues("fighter", "short_bow")}, {}), "refused declaration.cannot_subdue");
    Fight hunter({hero("fighter")});
    hunter.engage("normal_wolf");
    EXPECT_EQ(hunter.play_round({subdues("fighter")}, {}), "refused declaration.cannot_subdue");
}

TEST(Subduing, DoesNotWeakenADragonsBreath) {
    Fight fight({hero("fighter", {"sword"})}, {.monster_tactics = false});
    fight.engage("white_dragon");
    fight.play_round({subdues("fighter")}, {hit, {d8, 8}, {d20, 1}});
    EXPECT_EQ(fight.damage_to("fighter"), 48);
    fight.act(DealDamage{first_foe, 39}, {});
    fight.play_round({subdues("fighter")}, {hit, {d8, 1}});
    EXPECT_EQ(fight.first<MonsterDefeatedEvent>().outcome, Defeat::captured);
}

}  // namespace
}  // namespace tenfoot::test

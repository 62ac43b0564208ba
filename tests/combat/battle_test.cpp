#include "combat/fight.hpp"

namespace tenfoot::test {
namespace {

TEST(Battle, OnlyTheMonstersFrontRankMelees) {
    Fight fight({hero("fighter")});
    fight.engage("orc", 5);
    fight.round();
    EXPECT_EQ(fight.all<AttackRolledEvent>().size(), 2);
}

TEST(Battle, AnAttackThatNamesNoWeaponUsesTheOneInHand) {
    Fight fight({hero("fighter", {"torch", "mace"})});
    fight.engage("ogre");
    fight.round({attacks("fighter")});
    EXPECT_EQ(fight.attacks_by("fighter").at(0).attack_name, Text("Mace"));
}

TEST(Battle, ThePetrifiedAreStruckLastAndAPartyOfStatuesHasLost) {
    Fight fight({hero("fighter"), hero("thief"), hero("cleric")});
    fight.engage("ogre");
    fight.afflict("fighter", Condition::petrified);
    fight.round();
    EXPECT_EQ(fight.first<AttackRolledEvent>().defender_id, Id("thief"));
    fight.afflict("thief", Condition::petrified);
    fight.round();
    EXPECT_EQ(fight.first<AttackRolledEvent>().defender_id, Id("cleric"));
    EXPECT_TRUE(mentions(fight.act(SetCondition{"cleric", Condition::petrified}), "ended.defeat session.game_over"));
}

TEST(Battle, ARetreatCostsTwoAndTheShieldEvenIfTheMonstersGoFirst) {
    Fight fight({hero("fighter", {"shield"})});
    fight.engage("ogre");
    fight.round({moves("fighter", BattleMove::retreat)}, Side::monsters);
    EXPECT_EQ(fight.first<AttackRolledEvent>().modifier, 2);
    EXPECT_EQ(fight.first<AttackRolledEvent>().defender_ac, 9);
}

TEST(Battle, NobodyClosesOnAGroupThatHasLeft) {
    Fight fight({hero("fighter")});
    fight.act(SpawnMonsters{"orc", {}, 1, 100, Reaction::attacks, true, true, true, {{"ogre", {}, 1}}});
    fight.afflict("monster-0001", Condition::afraid);
    fight.round();
    EXPECT_EQ(fight.round({moves("fighter", BattleMove::close)}), "refused declaration.unknown_group");
}

TEST(Battle, NoShotIsLoosedAtATargetThatHasRunOutOfRange) {
    Fight fight({hero("fighter", {"spear"})});
    fight.engage("goblin", 1, 30);
    fight.afflict("monster-0001", Condition::afraid);
    EXPECT_EQ(fight.round({attacks("fighter", "spear")}, Side::monsters),
              "round.started initiative.rolled group.moved");
}

TEST(Battle, AThrowFromABackRankStaysAThrow) {
    Fight fight({hero("fighter"), hero("cleric"), hero("thief", {"dagger"})});
    fight.engage("ogre", 1, 10);
    fight.round({attacks("thief", "dagger")}, Side::monsters);
    EXPECT_EQ(fight.attacks_by("thief").at(0).modifier, 1);  // Short range.
}

TEST(Battle, ATorchBurnsWhenSwungAndIsNotAFlask) {
    Fight fight({hero("fighter"), hero("thief", {"torch", "oil_flask"})});
    fight.engage("ogre");
    EXPECT_EQ(fight.round({uses("thief", "torch")}), "refused declaration.item_unusable");
    EXPECT_EQ(fight.round({attacks("thief", "oil_flask")}), "refused declaration.item_unusable");
    fight.luck.d20s = {20};
    fight.round({attacks("thief", "torch")});
    EXPECT_EQ(fight.first<DamageDealtEvent>().keys, DamageWords{DamageWord::fire});
}

TEST(Battle, UnderUniformDamageOilBurnsForAD6BothTimes) {
    Fight fight({hero("fighter", {"oil_flask"})}, {.variable_weapon_damage = false});
    fight.engage("ogre");
    fight.luck.d20s = {20};
    fight.luck.others = 8;
    fight.round({uses("fighter", "oil_flask")});
    EXPECT_EQ(fight.damage_to("monster-0001"), 6 + 6);
}

TEST(Battle, AnUnseenThiefBackStabsAtFourBetterForDoubleDamage) {
    Fight fight({hero("thief", {"dagger"})});
    fight.engage("ogre");
    BattleDeclaration stab = attacks("thief");
    stab.back_stab = true;
    EXPECT_EQ(fight.round({stab}), "refused declaration.cannot_back_stab");
    fight.afflict("thief", Condition::invisible);
    fight.luck.others = 3;
    fight.round({stab});
    EXPECT_EQ(fight.first<AttackRolledEvent>().modifier, 4);
    EXPECT_EQ(fight.damage_to("monster-0001"), 6);
}

TEST(Battle, AHalflingIsHarderForTheLargeToHit) {
    for (const auto& [monster, armour_class] : {std::pair{"ogre", 7}, {"orc", 9}}) {
        Fight fight({hero("halfling")});
        fight.engage(monster);
        fight.round();
        EXPECT_EQ(fight.first<AttackRolledEvent>().defender_ac, armour_class);
    }
}

TEST(Battle, TheBlindAndTheCharmedDoNotAttackAndACharmedGroupIsRouted) {
    Fight fight({hero("fighter")});
    fight.engage("orc", 2);
    fight.afflict("monster-0001", Condition::blind);
    fight.afflict("monster-0002", Condition::charmed);
    EXPECT_EQ(fight.round(), "round.started initiative.rolled");
    EXPECT_TRUE(mentions(fight.act(SetCondition{"monster-0001", Condition::charmed}), "ended.victory"));
    EXPECT_EQ(fight.first<MonsterDefeatedEvent>().outcome, Defeat::routed);
}

TEST(Battle, TheFrightenedSplitOffAndRun) {
    Fight fight({hero("fighter")});
    fight.engage("goblin", 2);
    fight.afflict("monster-0001", Condition::afraid);
    fight.round();
    EXPECT_EQ(fight.feet_to(1), 65);
    EXPECT_TRUE(fight.attacks_by("monster-0001").empty());
    EXPECT_EQ(fight.attacks_by("monster-0002").size(), 1);
}

TEST(Battle, AnEnchantedSlowWeaponStrikesLast) {
    Fight fight({hero("fighter", {"axe_plus_1"}), hero("thief")});
    fight.engage("ogre");
    fight.round({attacks("fighter")});
    EXPECT_EQ(fight.all<AttackRolledEvent>().back().attacker_id, Id("fighter"));
    EXPECT_EQ(fight.first<AttackRolledEvent>().attacker_id, Id("monster-0001"));
}

TEST(Battle, AmongMoreThanSixContestantsTiesStand) {
    std::vector<Creature> party;
    for (const char* name : {"a", "b", "c", "d", "e", "f"}) party.push_back(named(name, hero("fighter")));
    Fight fight(party, {.individual_initiative = true});
    fight.engage("orc");
    fight.round();
    const InitiativeRolledEvent initiative = fight.first<InitiativeRolledEvent>();
    ASSERT_EQ(initiative.entries.size(), 7);
    EXPECT_TRUE(all_of(initiative.entries, [](const InitiativeRoll& entry) { return entry.rolls.size() == 1; }));
}

TEST(Battle, AnAdventurerWhoIsCharmedOrSentAwayAfterChoosingDoesNothing) {
    for (const auto& [spell, mode] : {std::pair{"charm_person", "charm"}, {"teleport", "banish"}}) {
        Fight fight({caster("magic_user", 9, {spell})});
        fight.engage_adventurers(4);
        fight.luck.d20s = {1};
        fight.round({casts("magic_user", spell, mode)});
        EXPECT_TRUE(fight.attacks_by("npc-0001").empty()) << spell;
        EXPECT_EQ(fight.attacks_by("npc-0002").size(), 1) << spell;
    }
}

TEST(Conditions, AFrightenedMemberCannotAttack) {
    Fight fight({hero("fighter")});
    fight.engage("orc");
    fight.afflict("fighter", Condition::afraid);
    EXPECT_EQ(fight.round({attacks("fighter")}), "refused attack.attacker_incapacitated");
}

TEST(Conditions, AnEnchantedBladeKillsASleeper) {
    Fight fight({hero("fighter", {"sword_plus_1"})});
    fight.engage("ogre");
    fight.afflict("monster-0001", Condition::asleep);
    EXPECT_TRUE(mentions(fight.round({attacks("fighter")}), "attack.auto_hit condition.gained death.died"));
}

TEST(Weapons, ABracedSpearAndAChargingLanceDealDoubleAndASwordDoesNot) {
    const auto damage = [](const Id& weapon, Attack attack) {
        Luck luck;
        luck.d20s = {20};
        luck.others = 3;
        Scene scene;
        scene.dice.follow(&luck);
        add_members(scene, {hero("fighter", {weapon}), hero("thief")});
        attack.weapon = find_item(*scene.party()[0].goods, weapon);
        return resolve_attack(scene, scene.party()[0], scene.party()[1], attack).damage;
    };
    EXPECT_EQ(damage("spear", {}), 3);
    EXPECT_EQ(damage("spear", {.braced = true}), 6);
    EXPECT_EQ(damage("lance", {.charging = true}), 6);
    EXPECT_EQ(damage("sword", {.braced = true, .charging = true}), 3);
}

}  // namespace
}  // namespace tenfoot::test

#include "combat/fight.hpp"

namespace tenfoot::test {
namespace {

const Id beast = "monster-0001";

/// A fighter and a cleric, after the monster's first round against them.
Fight mauled_by(const Id& monster, std::vector<int> d20s = {11}, std::initializer_list<Id> gear = {}) {
    Fight fight({hero("fighter", gear), hero("cleric")});
    fight.engage(monster);
    fight.luck.d20s = std::move(d20s);
    fight.round();
    return fight;
}

TEST(Trolls, RegenerateFromTheThirdRoundButNotWhatFireDid) {
    Fight fight({hero("fighter")});
    fight.engage("troll");
    const int whole = fight.foe().hp;
    fight.act(DealDamage{beast, 5});
    fight.act(DealDamage{beast, 10, {}, {}, Element::fire});
    EXPECT_TRUE(fight.first<DamageDealtEvent>().non_regenerable);
    for (const int lost : {15, 15, 12, 10, 10}) {
        fight.round();
        EXPECT_EQ(fight.foe().hp, whole - lost);
    }
}

TEST(Trolls, RiseAgainUnlessBurnt) {
    Fight fight({hero("fighter")});
    fight.engage("troll", 3);
    fight.act(DealDamage{beast, 99});
    EXPECT_TRUE(mentions(fight.act(DealDamage{"monster-0002", 99, {}, {}, Element::fire}), "death.permanent"));
    fight.round();
    EXPECT_TRUE(mentions(fight.round(), "regeneration.revived"));  // After 2d6 rounds.
    EXPECT_EQ(fight.foe(0).hp, 1);
    EXPECT_FALSE(fight.foe(1).living());
}

TEST(Wights, DrainALevelWithEachHitUntilTheVictimDies) {
    Fight fight = mauled_by("wight");
    const CharacterClass& fighter = *shipped().character_class("fighter");
    EXPECT_EQ(fight.member("fighter").level, 2);
    EXPECT_EQ(fight.member("fighter").sheet->xp, (fighter.at(2).xp + fighter.at(3).xp) / 2);
    fight.round();
    EXPECT_TRUE(mentions(fight.round(), "drain.slain"));
    EXPECT_TRUE(fight.first<LevelDrainedEvent>().spawn_consequence);
}

TEST(Riders, FollowAHitUnlessTheVictimSaves) {
    for (const auto& [monster, affliction] : {std::pair{"ghoul", "paralysis"},
                                              {"cockatrice", "petrification"},
                                              {"black_widow", "poison"},
                                              {"centipede_giant", "sickness"}}) {
        EXPECT_TRUE(mauled_by(monster).bears("fighter", affliction)) << monster;
        EXPECT_FALSE(mauled_by(monster, {19}).bears("fighter", affliction)) << monster;
        EXPECT_FALSE(mauled_by(monster, {1}).bears("fighter", affliction)) << monster;
    }
}

TEST(Riders, AGhoulCannotParalyseAnElf) {
    Fight fight({hero("elf")});
    fight.engage("ghoul");
    EXPECT_FALSE(mentions(fight.round(), "save."));
    EXPECT_LT(fight.member("elf").hp, 100);
}

TEST(Riders, RustEatsArmourAndThenAPlus) {
    EXPECT_EQ(mauled_by("rust_monster", {19}, {"chainmail"}).count("fighter", "chainmail"), 0);
    Fight fight({hero("fighter", {"armour_plus_2"})});
    fight.engage("rust_monster");
    fight.luck.d20s = {19};
    fight.luck.others = 100;
    fight.round();
    EXPECT_EQ(fight.member("fighter").now.armour_class, 5 - 1);
}

TEST(Riders, AHolderHitsWithoutARollUntilItDies) {
    Fight fight({hero("fighter")});
    fight.engage("stirge", 2);
    fight.luck.d20s = {19, 1};
    fight.round();
    fight.luck.d20s = {1};
    EXPECT_TRUE(mentions(fight.round(), "attack.auto_hit damage.dealt attack.missed"));
    fight.act(DealDamage{beast, 99});
    EXPECT_FALSE(fight.member("fighter").has(Condition::entangled));
}

TEST(Riders, TheSwallowedDieIfTheFightEndsFirst) {
    Fight fight = mauled_by("caecilia", {19});
    EXPECT_EQ(fight.round({attacks("fighter")}), "refused attack.attacker_incapacitated");
    fight.act(EndEncounter{EncounterOutcome::escaped});
    EXPECT_FALSE(fight.member("fighter").living());
}

TEST(Riders, AnOrderThatAnAfflictionBarsIsSkippedAndCostsNothing) {
    Fight fight({caster("magic_user", 1, {"magic_missile"})});
    fight.engage("normal_bat", 10);
    fight.round({casts("magic_user", "magic_missile", "missiles")}, Side::monsters);
    EXPECT_TRUE(fight.bears("magic_user", "swarmed"));
    EXPECT_EQ(fight.member("magic_user").sheet->memorized.size(), 1);
}

TEST(Presences, AGazePetrifiesAllButThoseWhoLookAway) {
    Fight fight({hero("fighter"), hero("cleric")});
    fight.engage("medusa");
    fight.luck.d20s = {2};
    BattleDeclaration warily = attacks("fighter");
    warily.avert_eyes = true;
    fight.round({warily});
    EXPECT_TRUE(fight.member("cleric").has(Condition::petrified));
    EXPECT_TRUE(fight.member("fighter").able());
    EXPECT_EQ(fight.attacks_by("fighter").at(0).modifier, -4);
    EXPECT_EQ(fight.attacks_by(beast).at(0).modifier, 2);
}

TEST(Presences, APartyThatIsWhollyUnderASongHasLost) {
    Fight fight({hero("fighter")});
    EXPECT_TRUE(mentions(fight.engage("harpy", 1, 60), "ability.used save.failed condition.gained ended.defeat"));
}

TEST(Presences, AnAuraBurnsWithNoRoll) {
    Fight fight({hero("fighter")});
    fight.engage("flame_salamander", 1, 20);
    EXPECT_TRUE(mentions(fight.round(), "ability.used damage.dealt group.moved"));
}

TEST(Breaths, AGorgonsPetrifies) {
    Fight fight({hero("fighter"), hero("cleric")});
    fight.engage("gorgon", 1, 30);
    fight.luck.d20s = {1, 20};
    fight.round();
    EXPECT_TRUE(fight.member("fighter").has(Condition::petrified));
    EXPECT_TRUE(fight.member("cleric").able());
}

TEST(Breaths, ASeaDragonsSpittleCoversTwoRanks) {
    Fight fight({hero("fighter"), hero("cleric"), hero("thief"), hero("elf"), hero("dwarf")});
    fight.engage("sea_dragon", 1, 90);
    fight.luck.d20s = {1};
    fight.round();
    EXPECT_EQ(fight.all<DeathEvent>().size(), 4);
    EXPECT_TRUE(fight.member("dwarf").living());
}

TEST(Quirks, ARoutineIsDrawnFromThoseThatTheMonsterHas) {
    Fight fight({hero("fighter")});
    fight.engage("spitting_cobra");
    fight.luck.d20s = {1};
    fight.round();
    const Text first = fight.first<AttackRolledEvent>().attack_name;
    fight.luck.others = 2;
    fight.round();
    EXPECT_NE(fight.first<AttackRolledEvent>().attack_name, first);
}

TEST(Quirks, AHydraLosesAHeadForEachEightHitPoints) {
    Fight fight({hero("fighter")});
    fight.engage("hydra_5");
    fight.act(DealDamage{beast, 17});
    fight.round();
    EXPECT_EQ(fight.attacks_by(beast).size(), 3);
}

TEST(Quirks, ZombiesAlwaysActLastAndBugbearsSurpriseMoreOften) {
    Fight fight({hero("fighter")});
    fight.engage("zombie");
    fight.round({}, Side::monsters);
    EXPECT_EQ(fight.first<InitiativeRolledEvent>().order.front(), Id("fighter"));
    fight.act(EndEncounter{});
    fight.meet("bugbear");
    EXPECT_EQ(fight.all<SurpriseRolledEvent>().back().threshold, 3);
}

TEST(Quirks, APuddingBudsTenTimesAtMost) {
    Fight fight({hero("fighter", {"sword"})});
    fight.engage("black_pudding");
    fight.luck.d20s = {20, 1, 1};
    for (int round = 0; round < 15; ++round) fight.round({attacks("fighter")});
    EXPECT_EQ(fight.game().foes().size(), 11);
}

TEST(Quirks, AWeaponStuckInAnIronStatueFallsWithIt) {
    Fight fight({hero("fighter", {"sword"})});
    fight.engage("iron_living_statue");
    fight.luck.d20s = {20, 1};
    fight.round({attacks("fighter")});
    EXPECT_EQ(fight.count("fighter", "sword"), 0);
    fight.act(DealDamage{beast, 99});
    EXPECT_EQ(count_of_kind(fight.game().dungeon->piles.at(0).goods, "sword"), 1);
}

TEST(Routines, SpellsAndSporesAreNeverRolledAsBlows) {
    for (const Id monster : {"sprite", "yellow_mould"}) {
        Fight fight({hero("fighter")});
        fight.engage(monster);
        fight.round();
        EXPECT_TRUE(fight.result.accepted() && fight.attacks_by("monster-0001").empty()) << monster.view();
    }
}

}  // namespace
}  // namespace tenfoot::test

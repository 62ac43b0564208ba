#include "combat/fight.hpp"

namespace tenfoot::test {
namespace {

const Id mage = "magic_user";
const Id here = "cell:crypt:1:0,0";

int count_with(const Fight& fight, Condition condition) {
    return count_where(fight.game().foes(), [&](const Creature& foe) { return foe.has(condition); });
}

TEST(Casting, AHitBeforeTheCastersTurnSpoilsTheSpell) {
    for (const Side first : {Side::monsters, Side::party}) {
        Fight fight({caster(mage, 3, {"magic_missile"})});
        fight.engage("ogre");
        const std::string told = fight.round({casts(mage, "magic_missile", "missiles")}, first);
        EXPECT_TRUE(mentions(told, first == Side::monsters ? "cast.disrupted" : "cast.cast"));
        EXPECT_EQ(fight.damage_to("monster-0001") > 0, first == Side::party);
        EXPECT_TRUE(fight.member(mage).sheet->memorized.empty());
    }
}

TEST(Casting, ACasterWhoIsHitAndParalysedLosesTheSpell) {
    Fight fight({caster(mage, 3, {"magic_missile"}), hero("elf")});
    fight.engage("ghoul");
    EXPECT_TRUE(mentions(fight.round({casts(mage, "magic_missile", "missiles")}, Side::monsters), "cast.disrupted"));
    EXPECT_TRUE(fight.member(mage).has(Condition::paralysed));
}

TEST(Casting, SleepTakesTheFewestHitDiceFirstWhileTheyFit) {
    Fight fight({caster(mage, 1, {"sleep"})});
    fight.act(
        SpawnMonsters{"gnoll", {}, 2, 60, Reaction::attacks, true, true, true, {{"orc", {}, 3}, {"skeleton", {}, 1}}});
    fight.luck.others = 3;
    fight.round({casts(mage, "sleep", "hd_budget", {first_group, "group-0002", "group-0003"})});
    EXPECT_EQ(fight.first<TargetsSelectedEvent>().target_ids,
              (std::vector<Id>{"monster-0003", "monster-0004", "monster-0005", "monster-0001"}));
    EXPECT_EQ(count_with(fight, Condition::asleep), 4);
}

TEST(Casting, AFireBallOverAMeleeCatchesTheFrontRank) {
    for (const bool friendly_fire : {true, false}) {
        Fight fight({hero("fighter"), hero("cleric"), caster(mage, 5, {"fire_ball"})},
                    {.aoe_friendly_fire = friendly_fire});
        fight.engage("ogre");
        fight.luck.d20s = {1};
        fight.round({casts(mage, "fire_ball", "damage")});
        EXPECT_EQ(fight.damage_to("monster-0001"), 5);
        EXPECT_EQ(fight.damage_to("fighter"), friendly_fire ? 5 : 0);
        EXPECT_EQ(fight.damage_to(mage), 0);
    }
}

TEST(Casting, MissilesWhoseOtherTargetsHaveDiedStillFly) {
    Fight fight({hero("fighter", {"long_bow"}), caster(mage, 6, {"magic_missile"})});
    fight.engage("ogre", 2, 60);
    fight.act(DealDamage{"monster-0001", fight.foe().hp - 1});
    fight.luck.d20s = {20};
    fight.round({attacks("fighter"),
                 casts(mage, "magic_missile", "missiles", {"monster-0001", "monster-0002", "monster-0002"})});
    EXPECT_EQ(fight.damage_to("monster-0002"), 2 * 2);
}

TEST(Aiming, BlessingHelpsThePartyAndDispellingCanBeAimedAtIt) {
    Fight fight({caster("cleric", 4, {"bless"}), caster(mage, 5, {"dispel_magic"})});
    fight.engage("orc", 1, 100);
    fight.round({casts("cleric", "bless", "battle")});
    EXPECT_TRUE(fight.bears(mage, "bless"));
    EXPECT_FALSE(fight.bears("monster-0001", "bless"));
    fight.round({casts(mage, "dispel_magic", "dispel", {mage})});
    EXPECT_FALSE(fight.bears(mage, "bless"));
}

TEST(Aiming, TheDeadAndCellsThatWillNotDoAreNoTargets) {
    Fight fight({caster(mage, 5, {"magic_missile", "light_mu", "fire_ball"})});
    EXPECT_EQ(fight.act(CastSpell{mage, "light_mu", "illuminate", false, {"cell:crypt:1:99,0"}}),
              "refused cast.unknown_target");
    EXPECT_EQ(fight.act(CastSpell{mage, "fire_ball", "damage", false, {here}}), "refused cast.unknown_target");
    fight.engage("orc", 2);
    fight.act(DealDamage{"monster-0001", 99});
    EXPECT_EQ(fight.round({casts(mage, "magic_missile", "missiles", {"monster-0001"})}), "refused cast.unknown_target");
}

TEST(Aiming, ATargetNamedTwiceIsStruckOnce) {
    Fight fight({caster(mage, 5, {"fire_ball"}), hero("fighter")});
    fight.act(CastSpell{mage, "fire_ball", "damage", false, {"fighter", "fighter"}});
    EXPECT_EQ(fight.all<DamageDealtEvent>().size(), 1);
}

TEST(Aiming, ATouchNeedsReachAndTheFrontRank) {
    for (const int feet : {5, 20}) {
        Fight fight({hero("fighter"), hero("thief"), caster("cleric", 2, {"cure_light_wounds"})});
        fight.engage("orc", 1, feet);
        EXPECT_EQ(fight.round({reversed(casts("cleric", "cure_light_wounds", "harm"))}),
                  feet == 5 ? "refused declaration.not_in_front_rank" : "refused cast.out_of_range");
    }
}

TEST(Aiming, AnAntiMagicShellStopsEvenACure) {
    Fight fight({caster("cleric", 2, {"cure_light_wounds"}), caster(mage, 11, {"anti_magic_shell"})});
    fight.act(CastSpell{mage, "anti_magic_shell", "shell"});
    fight.act(DealDamage{mage, 5});
    EXPECT_EQ(fight.act(CastSpell{"cleric", "cure_light_wounds", "heal", false, {mage}}), "cast.no_effect");
    fight.go_to_town();
    fight.act(GrantCoins{mage, {.gp = 25}});
    EXPECT_EQ(fight.act(PurchaseHealing{mage, TempleService::cure_light_wounds}), "refused healing.no_effect");
}

TEST(Silence, StaysOnThePartysCellOnlyIfItWasResistedNearby) {
    for (const int feet : {10, 60}) {
        Fight fight({caster("cleric", 4, {"silence_15_radius"})});
        fight.engage("orc", 1, feet);
        fight.luck.d20s = {20};
        fight.round({casts("cleric", "silence_15_radius", "creature")});
        EXPECT_EQ(fight.bears(here, "silence"), feet == 10);
    }
}

TEST(Silence, OnOneMemberHushesTheOthersAndTheirScrolls) {
    Fight fight({caster("cleric", 4, {"silence_15_radius"}), with_scroll(caster(mage, 1, {"shield"}), "shield")});
    fight.luck.d20s = {1};
    fight.act(CastSpell{"cleric", "silence_15_radius", "creature", false, {"cleric"}});
    EXPECT_EQ(fight.act(CastSpell{mage, "shield", "shield"}), "refused cast.silenced_area");
    EXPECT_EQ(fight.act(UseItem{mage, "scroll"}), "refused cast.silenced_area");
}

TEST(Darkness, DoesNotPutOutATorch) {
    Fight fight({caster("cleric", 2, {"light_c"})});
    EXPECT_EQ(fight.act(CastSpell{"cleric", "light_c", "cancel", true, {"cleric"}}), "cast.no_effect");
    EXPECT_TRUE(fight.member("cleric").has(Mark::flame));
}

TEST(Reviving, WorksInBattle) {
    Fight fight({hero("fighter"), caster("cleric", 9, {"neutralize_poison", "raise_dead"})});
    fight.engage("pit_viper");
    fight.round();
    ASSERT_FALSE(fight.member("fighter").living());
    fight.luck.d20s = {1};
    fight.round({casts("cleric", "neutralize_poison", "neutralize", {"fighter"})});
    EXPECT_EQ(fight.member("fighter").hp, 1);
    fight.act(DealDamage{"fighter", 1});
    fight.round({casts("cleric", "raise_dead", "restore_life", {"fighter"})});
    EXPECT_TRUE(fight.member("fighter").has(Condition::weakened));
}

TEST(Reviving, AFingerOfDeathIsNoPoisonAndNothingUndoesDisintegration) {
    Fight fight({caster("cleric", 9, {"raise_dead", "raise_dead", "neutralize_poison"}),
                 caster(mage, 11, {"disintegrate"}), hero("fighter"), hero("thief")});
    fight.act(CastSpell{"cleric", "raise_dead", "kill", true, {"fighter"}});
    EXPECT_EQ(fight.act(CastSpell{"cleric", "neutralize_poison", "neutralize", false, {"fighter"}}), "cast.no_effect");
    fight.act(CastSpell{mage, "disintegrate", "kill", false, {"thief"}});
    EXPECT_EQ(fight.act(CastSpell{"cleric", "raise_dead", "restore_life", false, {"thief"}}), "cast.no_effect");
    EXPECT_FALSE(fight.member("fighter").living() || fight.member("thief").living());
}

TEST(Confusion, ASaveFreesOnlyThatRoundAndTheHelplessRollNothing) {
    Fight fight({hero("fighter")});
    fight.engage("ogre", 2);
    fight.afflict("monster-0001", Condition::confused);
    fight.afflict("monster-0002", Condition::confused);
    fight.afflict("monster-0002", Condition::asleep);
    fight.luck.d20s = {20};
    fight.round();
    EXPECT_EQ(fight.all<SavingThrowRolledEvent>().size(), 1);
    EXPECT_EQ(fight.attacks_by("monster-0001").size(), 1);
    EXPECT_TRUE(fight.foe().has(Condition::confused));
}

TEST(Confusion, AMemberLashesOutWithTheWeaponInHand) {
    Fight fight({hero("fighter", {"mace"}), hero("thief")});
    fight.engage("orc");
    fight.afflict("fighter", Condition::confused);
    fight.luck.others = 6;
    fight.round();
    EXPECT_EQ(fight.attacks_by("fighter").at(0).attack_name, Text("Mace"));
    EXPECT_EQ(fight.attacks_by("fighter").at(0).defender_id, Id("thief"));
}

TEST(Casting, ADrainedMonsterCountsByTheHitDiceThatItHasLeft) {
    Fight fight({hero("fighter", {"sword_plus_1_energy_drain"}), caster(mage, 1, {"sleep"})});
    fight.engage("bugbear");
    fight.luck.d20s = {20};
    fight.round({attacks("fighter")});
    fight.round({casts(mage, "sleep", "hd_budget")});  // For 2 Hit Dice, and a bugbear has 3.
    EXPECT_TRUE(fight.foe().has(Condition::asleep));
}

TEST(Turning, LeavesOutTheDeadAndTheTurnedAndEndsInvisibility) {
    Fight fight({caster("cleric", 2, {}), caster(mage, 3, {"invisibility"})});
    fight.act(CastSpell{mage, "invisibility", "invisibility", false, {"cleric"}});
    fight.act(SpawnMonsters{"skeleton", {}, 4, 30, Reaction::indifferent, true, true, true, {{"zombie", {}, 1}}});
    fight.act(SetCondition{"monster-0005", Condition::dead});
    fight.afflict("monster-0001", Condition::turned);
    fight.act(TurnUndead{"cleric"});
    EXPECT_EQ(fight.first<UndeadTurnedEvent>().types.size(), 1);
    EXPECT_EQ(fight.first<UndeadTurnedEvent>().affected_ids, (std::vector<Id>{"monster-0002", "monster-0003"}));
    EXPECT_FALSE(fight.member("cleric").has(Condition::invisible));
}

TEST(Invisibility, ReadInBattleStaysAndItsBearerCanNameThemselves) {
    Fight fight({with_scroll(caster(mage, 5, {"fly"}), "invisibility")});
    fight.engage("orc");
    fight.round({uses(mage, "scroll", {mage})});
    EXPECT_TRUE(fight.member(mage).has(Condition::invisible));
    fight.round({casts(mage, "fly", "grant", {mage})});
    EXPECT_TRUE(fight.bears(mage, "fly"));
    EXPECT_FALSE(fight.member(mage).has(Condition::invisible));
}

TEST(Modifiers, ABlightMakesAGroupBreakSooner) {
    Fight fight({caster("cleric", 4, {"bless"})});
    fight.engage("orc", 3, 30);
    fight.luck.d20s = {1};
    fight.round({reversed(casts("cleric", "bless", "battle"))});
    fight.act(DealDamage{"monster-0003", 99});
    fight.luck.others = 3;
    EXPECT_TRUE(mentions(fight.round(), "side.fled"));  // A 6, which would have held.
}

TEST(Modifiers, ProtectionFromEvilCountsAgainstBreath) {
    Fight fight({caster("cleric", 2, {"protection_from_evil_c"})});
    fight.act(CastSpell{"cleric", "protection_from_evil_c", "ward"});
    fight.engage("red_dragon", 1, 30);
    fight.round();
    EXPECT_EQ(fight.first<SavingThrowRolledEvent>().modifier, 1);
}

TEST(Cloudkill, EndsWithTheBattle) {
    Fight fight({caster(mage, 9, {"cloudkill"})});
    fight.engage("troll", 1, 30);
    fight.luck.d20s = {1};
    fight.round({casts(mage, "cloudkill", "fog")});
    EXPECT_EQ(fight.damage_to("monster-0001"), 1);
    fight.round({moves(mage, BattleMove::retreat)});
    ASSERT_TRUE(fight.game().encounter->chase);
    EXPECT_FALSE(fight.bears("monster-0001", "cloudkill"));
}

TEST(Senses, ALastingOneReportsWhatAnEncounterBrings) {
    Fight fight({caster("cleric", 2, {"detect_evil_c"})});
    fight.act(CastSpell{"cleric", "detect_evil_c", "sense"});
    EXPECT_TRUE(fight.first<SensedEvent>().findings.empty());
    fight.meet("skeleton");
    EXPECT_EQ(fight.first<SensedEvent>().findings.at(0).ref, Id("monster-0001"));
}

TEST(RefereesSpells, SpendTheCopyAndSayWhatIsToBeRuledOn) {
    Fight fight({caster(mage, 9, {"telekinesis"})});
    EXPECT_EQ(fight.act(CastSpell{mage, "telekinesis", "cast"}), "cast.cast");
    EXPECT_TRUE(fight.first<SpellCastEvent>().manual);
    EXPECT_EQ(fight.first<SpellCastEvent>().summary, shipped().spell("telekinesis")->summary);
    EXPECT_TRUE(fight.member(mage).sheet->memorized.empty());
}

TEST(Curing, LiftsAConditionThatNoEffectHolds) {
    Creature patient = hero("fighter");
    patient.sheet.edit().conditions.push_back({Condition::diseased});
    Fight fight({caster("cleric", 6, {"cure_disease"}), patient});
    EXPECT_EQ(fight.act(CastSpell{"cleric", "cure_disease", "cure", false, {"fighter"}}),
              "cast.cast condition.removed");
}

TEST(Temple, RaisesAFallenPartyThatTheRefereeHasBroughtHome) {
    Fight fight({hero("fighter")});
    fight.act(GrantCoins{"fighter", {.gp = 1'500}});
    EXPECT_TRUE(mentions(fight.act(DealDamage{"fighter", 100}), "session.game_over"));
    fight.go_to_town();
    fight.act(PurchaseHealing{"fighter", TempleService::raise_dead});
    EXPECT_EQ(fight.member("fighter").hp, 1);
    EXPECT_EQ(fight.game().mode(), Mode::town);
}

TEST(Walls, AGroupThatIsBarredStaysOutOfTheChaseAndOfTheBattleAfterIt) {
    Fight fight({caster(mage, 9, {"wall_of_stone"})}, Ruleset::simplified());
    fight.act(SpawnMonsters{"orc", {}, 1, 5, Reaction::attacks, true, true, true, {{"goblin", {}, 1}}});
    fight.afflict("monster-0002", Condition::entangled);
    fight.luck.d20s = {1};
    fight.round({moves(mage, BattleMove::fighting_withdrawal)});
    fight.round({casts(mage, "wall_of_stone", "wall")});
    fight.act(SetCondition{"monster-0002", Condition::entangled, false});
    fight.round({moves(mage, BattleMove::retreat)});
    ASSERT_TRUE(fight.game().encounter->chase);
    const int behind_the_wall = fight.feet_to(1);
    fight.act(EngageBattle{});
    fight.round();
    EXPECT_EQ(fight.feet_to(1), behind_the_wall);
    fight.act(SetCondition{"monster-0001", Condition::dead});
    EXPECT_EQ(fight.first<EncounterEndedEvent>().outcome, EncounterOutcome::evaded);
}

}  // namespace
}  // namespace tenfoot::test

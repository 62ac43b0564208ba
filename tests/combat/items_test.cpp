#include "combat/fight.hpp"

namespace tenfoot::test {
namespace {

const Id wizard = "magic_user";

std::optional<int> charges_of(const Fight& fight, const Id& who, const Id& item) {
    return find_item(*fight.member(who).goods, item)->enchantment->charges;
}

TEST(Wands, AimedAtMonstersBeforeBattleStartOneOrEndTheEncounter) {
    for (const auto& [monster, outcome] : {std::pair{"ogre", "battle.started"}, {"kobold", "encounter.ended"}}) {
        Fight fight({hero(wizard, {"wand_of_fire_balls"})});
        fight.meet(monster, 1, 60);
        EXPECT_TRUE(mentions(fight.act(UseItem{wizard, "wand_of_fire_balls", first_group}), outcome));
    }
}

TEST(Wands, AreRefusedBeyondTheirRange) {
    Fight fight({hero(wizard, {"wand_of_cold"})});
    fight.meet("ogre", 1, 60);
    EXPECT_EQ(fight.act(UseItem{wizard, "wand_of_cold", first_group}), "refused use.out_of_range");
}

TEST(Wands, ReachPursuersByThePartysLead) {
    Fight fight({hero(wizard, {"wand_of_cold"})});
    fight.engage("orc", 1, 100);
    fight.round({moves(wizard, BattleMove::retreat)});
    fight.act(Wait{});
    fight.act(UseItem{wizard, "wand_of_cold", first_group});
    EXPECT_EQ(std::get<std::int64_t>(*fight.result.rejections.front().find("distance_feet")),
              fight.game().encounter->chase->gap);
}

TEST(Rods, CancelAnItemAndItsCurse) {
    Fight fight({hero("fighter", {"ring_of_weakness"}), hero("thief", {"rod_of_cancellation"})});
    fight.act(EquipItem{"fighter", "ring_of_weakness"});
    fight.act(AdvanceTime{1, TimeUnit::turn});
    ASSERT_EQ(fight.member("fighter").now.strength, 3);
    fight.act(UseItem{"thief", "rod_of_cancellation", "ring_of_weakness"});
    EXPECT_EQ(fight.member("fighter").now.strength, 10);
    EXPECT_EQ(fight.count("fighter", "ring_of_weakness"), 0);
}

TEST(Wands, SpendNothingIfTheTargetHasRunOutOfRange) {
    Fight fight({hero(wizard, {"wand_of_cold"})});
    fight.engage("goblin", 1, 30);
    fight.afflict("monster-0001", Condition::afraid);
    EXPECT_EQ(fight.round({uses(wizard, "wand_of_cold")}, Side::monsters),
              "round.started initiative.rolled group.moved");
    EXPECT_EQ(charges_of(fight, wizard, "wand_of_cold"), 5);
}

TEST(Wands, DoNotHarmTheImmune) {
    Fight fight({hero(wizard, {"wand_of_fire_balls"})});
    fight.engage("fire_giant", 1, 60);
    EXPECT_TRUE(mentions(fight.round({uses(wizard, "wand_of_fire_balls")}), "damage.absorbed"));
    EXPECT_EQ(charges_of(fight, wizard, "wand_of_fire_balls"), 4);
}

TEST(Scrolls, CannotBeReversedUnlessTheSpellCan) {
    Fight fight({with_scroll(hero("cleric"), "find_traps")});
    fight.engage("orc");
    EXPECT_EQ(fight.round({reversed(uses("cleric", "scroll"))}), "refused cast.not_reversible");
}

TEST(Scrolls, LeaveAResistedSilenceBehindAsMemoryDoes) {
    Fight fight({with_scroll(hero("cleric"), "silence_15_radius")});
    fight.engage("orc");
    fight.luck.d20s = {20};
    fight.round({uses("cleric", "scroll")});
    EXPECT_TRUE(fight.bears("cell:crypt:1:0,0", "silence"));
}

TEST(Potions, CanBeGivenToACompanion) {
    Fight fight({hero("fighter", {"potion_of_healing"}), hero("thief")});
    fight.act(DealDamage{"thief", 10});
    fight.act(UseItem{"fighter", "potion_of_healing", "thief"});
    EXPECT_EQ(fight.member("thief").hp, 92);
    EXPECT_EQ(fight.count("fighter", "potion_of_healing"), 0);
}

TEST(Potions, ControlTheUndeadThoughNoCharmCan) {
    Fight fight({hero("fighter", {"potion_of_control_undead"})});
    fight.act(UseItem{"fighter", "potion_of_control_undead"});
    fight.engage("skeleton", 4, 60);
    fight.round({uses("fighter", "potion_of_control_undead")});
    EXPECT_EQ(fight.all<ConditionGainedEvent>().size(), 3);
}

TEST(Staves, HealOnlyTheLivingAndEachOnceADay) {
    Fight fight({hero("cleric", {"staff_of_healing"}), hero("fighter"), hero("thief")});
    fight.afflict("thief", Condition::petrified);
    EXPECT_EQ(fight.act(UseItem{"cleric", "staff_of_healing", "thief"}), "refused use.unknown_target");
    EXPECT_TRUE(mentions(fight.act(UseItem{"cleric", "staff_of_healing", "fighter"}), "healing.applied"));
    EXPECT_EQ(fight.act(UseItem{"cleric", "staff_of_healing", "fighter"}), "refused device.already_used");
    fight.meet("orc");
    EXPECT_EQ(fight.act(UseItem{"cleric", "staff_of_healing", "monster-0001"}), "refused use.unknown_target");
}

TEST(Staves, StrikeOnlyAsAMeleeAttackCould) {
    Fight fight({hero("fighter"), hero("thief"), hero("cleric", {"staff_of_striking"})});
    fight.engage("ogre");
    EXPECT_EQ(fight.round({uses("cleric", "staff_of_striking")}), "refused declaration.not_in_front_rank");
    fight.act(SetCondition{"thief", Condition::dead});
    fight.afflict("cleric", Condition::blind);
    EXPECT_EQ(fight.round({uses("cleric", "staff_of_striking")}), "refused attack.attacker_blind");
}

TEST(Staves, CanAllBeSwungForNoCharge) {
    Fight fight({hero(wizard, {"staff_of_power"})});
    fight.engage("gargoyle");
    fight.luck.d20s = {20};
    fight.round({attacks(wizard, "staff_of_power")});
    EXPECT_EQ(fight.damage_to("monster-0001"), 1);
    EXPECT_EQ(charges_of(fight, wizard, "staff_of_power"), 5);
}

TEST(DrainingSword, ReportsWhatWasLostAndSparesACorpse) {
    Fight fight({hero("fighter", {"sword_plus_1_energy_drain"})});
    fight.act(SpawnMonsters{"ogre", {}, 2, 5, Reaction::attacks, true, true});  // With 5 hit points each.
    fight.luck.d20s = {20};
    fight.luck.others = 2;
    fight.round({attacks("fighter")});
    EXPECT_EQ(fight.first<LevelDrainedEvent>().hp_lost, 2);
    EXPECT_EQ(fight.foe().hp, 1);
    EXPECT_FALSE(mentions(fight.round({attacks("fighter")}), "drain."));
    EXPECT_FALSE(fight.foe().living());
}

TEST(Rings, RegenerationPassesOverBurnsAndEndsWhenTheRingIsDropped) {
    Fight fight({hero("fighter", {"ring_of_regeneration"})});
    fight.act(EquipItem{"fighter", "ring_of_regeneration"});
    fight.act(DealDamage{"fighter", 4});
    fight.act(DealDamage{"fighter", 6, {}, {}, Element::acid});
    fight.act(AdvanceTime{1, TimeUnit::turn});
    EXPECT_EQ(fight.member("fighter").hp, 94);
    fight.act(DropItems{"fighter", {"ring_of_regeneration"}});
    EXPECT_FALSE(fight.bears("fighter", "regeneration"));
}

TEST(Rings, RegenerationWaitsForWeaknessToPass) {
    Fight fight({hero("fighter", {"ring_of_regeneration"})});
    fight.act(EquipItem{"fighter", "ring_of_regeneration"});
    fight.act(DealDamage{"fighter", 4});
    fight.afflict("fighter", Condition::weakened, 1);
    fight.act(AdvanceTime{61, TimeUnit::round});
    EXPECT_EQ(fight.member("fighter").hp, 98);
}

TEST(Rings, ControlSixHitDiceOfPersonsAtOneTime) {
    Fight fight({hero("fighter", {"ring_of_controlling_humans"})});
    fight.engage("gnoll", 5);
    fight.luck.d20s = {1};
    const auto controls = [&](const Id& gnoll) {
        fight.round({uses("fighter", "ring_of_controlling_humans", {gnoll})});
        return fight.bears(gnoll, "controlled");
    };
    EXPECT_TRUE(controls("monster-0001") && controls("monster-0002") && controls("monster-0003"));
    EXPECT_FALSE(controls("monster-0004"));
    fight.act(DealDamage{"monster-0001", 99});
    EXPECT_TRUE(controls("monster-0004"));
}

TEST(Swords, GoDarkWhenGivenAway) {
    Fight fight({hero("thief"), hero("fighter", {"sword_plus_1_light"})});
    EXPECT_EQ(fight.act(UseItem{"fighter", "sword_plus_1_light"}), "item.identified light.lit");
    fight.act(GiveItems{"fighter", "thief", {"sword_plus_1_light"}});
    EXPECT_FALSE(fight.bears("fighter", "light"));
}

BattleDeclaration shoots(const Id& ammunition) {
    BattleDeclaration order = attacks("fighter");
    order.ammunition_id = ammunition;
    return order;
}

TEST(Ammunition, AnEnchantedArrowAddsItsPlusHarmsWhatOnlyMagicCanAndIsUsedUp) {
    Fight fight({hero("fighter", {"arrows_plus_2", "short_bow"})});
    fight.engage("gargoyle", 1, 40);
    fight.afflict("monster-0001", Condition::paralysed);
    fight.luck.d20s = {19};
    fight.round({attacks("fighter")});
    const int plain = fight.attacks_by("fighter").at(0).modifier;
    EXPECT_EQ(fight.damage_to("monster-0001"), 0);
    fight.round({shoots("arrows_plus_2")});
    EXPECT_EQ(fight.attacks_by("fighter").at(0).modifier, plain + 2);
    EXPECT_EQ(fight.damage_to("monster-0001"), 3);
    EXPECT_EQ(fight.count("fighter", "arrows_plus_2"), 0);
    EXPECT_EQ(fight.round({shoots("arrows_plus_2")}), "refused declaration.item_unusable");
}

TEST(Ammunition, ASilverArrowHarmsAWereCreatureButABoltNeedsACrossbow) {
    Fight fight({hero("fighter", {"silver_tipped_arrow", "crossbow_bolts_plus_1", "long_bow"})});
    fight.engage("werewolf", 1, 40);
    fight.luck.d20s = {19};
    EXPECT_EQ(fight.round({shoots("crossbow_bolts_plus_1")}), "refused declaration.item_unusable");
    fight.round({shoots("silver_tipped_arrow")});
    EXPECT_EQ(fight.damage_to("monster-0001"), 1);
}

TEST(GiantStrength, AddsNothingToABurningFlask) {
    Fight fight({hero("fighter", {"girdle_of_giant_strength", "oil_flask"})});
    fight.engage("ogre");
    fight.luck.d20s = {19};
    fight.round({uses("fighter", "oil_flask")});
    EXPECT_EQ(fight.first<DamageDealtEvent>().amount, 1);
}

}  // namespace
}  // namespace tenfoot::test

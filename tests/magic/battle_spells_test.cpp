/// Spells that wound, kill, or take foes out of the fight.
#include "magic/stage.hpp"

namespace tenfoot::test {
namespace {

TEST(MagicMissile, NeverMissesAndGainsTwoDartsEveryFiveLevels) {
    for (const auto& [level, darts] : {std::pair{1, 1}, {5, 1}, {6, 3}, {10, 3}, {11, 5}}) {
        Stage stage({caster(level, {"magic_missile"})});
        stage.fight("ogre");
        stage.cast("magic_missile", "missiles", {}, std::to_string(darts) + "d6=3");
        EXPECT_EQ(stage.damage_to(foe), 4 * darts);
    }
}

/// The script for so many victims of a blast, who all fail but the last.
std::string blast(int victims, const std::string& damage) {
    std::string dice;
    for (int i = 1; i <= victims; ++i) dice += (i < victims ? "d20=1 " : "d20=20 ") + damage + ' ';
    return dice;
}

TEST(Blasts, DealADieALevelOrHalfOverTheirLength) {
    // The corridor is two abreast, so forty feet holds eight and sixty holds twelve.
    for (const auto& [spell, caught] : {std::pair{"fire_ball", 8}, {"lightning_bolt", 12}}) {
        Stage stage({caster(7, {spell})});
        stage.fight("ogre", 13, 60);
        stage.cast(spell, "damage", {}, blast(caught, "7d6=3"));
        EXPECT_EQ(stage.saving_throw().category, SaveCategory::spells);
        EXPECT_EQ(stage.damage_to(foe), 21);
        EXPECT_EQ(stage.all<DamageDealtEvent>().back().amount, 10);
    }
}

TEST(Blasts, DestroyTheGearOfThoseWhomTheyKill) {
    Stage stage({caster(5, {"fire_ball"}), companion("fighter", {"mace", "sword_plus_1", "ring_of_protection"})});
    stage.run(DealDamage{"fighter", 99});
    stage.cast("fire_ball", "damage", {"fighter"}, "d20=1 5d6=1 d20=15 d20=14");  // With its plus, an item needs 16.
    EXPECT_EQ(stage.first<EquipmentDestroyedEvent>().saved_items, std::vector<Id>{"sword_plus_1"});
    EXPECT_EQ(stage["fighter"].goods->items.size(), 1);
}

TEST(DeathSpell, TakesFourDEightHitDiceButNoUndeadAndNoneAboveSeven) {
    Stage stage({caster(11, {"death_spell"})});
    stage.fight("hill_giant", 1, 60, {{"zombie", {}, 1}, {"cave_bear", {}, 3}});
    stage.cast("death_spell", "kill", {"group-0001", "group-0002", "group-0003"}, "4d8=5 d20=1 d20=20");
    EXPECT_EQ(stage.first<TargetsSelectedEvent>().target_ids, (std::vector<Id>{"monster-0003", "monster-0004"}));
    EXPECT_EQ(stage.saving_throw().category, SaveCategory::death);
    EXPECT_EQ(stage.others_that_are(Condition::dead), 1);
}

TEST(Disintegrate, LeavesNothingOfOneWhoFailsToSave) {
    Stage stage({caster(11, {"disintegrate"}), companion("fighter", {"sword_plus_3"})});
    stage.run(GrantCoins{"fighter", {.gp = 100}});
    EXPECT_TRUE(mentions(stage.cast("disintegrate", "kill", {"fighter"}, "d20=11"), "death.permanent"));
    EXPECT_EQ(stage.saving_throw().category, SaveCategory::death);
    EXPECT_TRUE(stage["fighter"].goods->empty());
}

TEST(Disintegrate, DoesNothingToAMagicalCreature) {
    Stage stage({caster(11, {"disintegrate"})});
    stage.fight("gargoyle");
    EXPECT_TRUE(mentions(stage.cast("disintegrate", "kill"), "cast.no_effect"));
}

TEST(Cloudkill, DealsOneARoundAndThoseUnderFiveHitDiceSaveOrDie) {
    for (const auto& [monster, weak] : {std::pair{"ogre", true}, {"lion", false}}) {
        Stage stage({caster(9, {"cloudkill"})});
        stage.fight(monster, 1, 30);
        stage.cast("cloudkill", "fog", {}, weak ? "d20=10" : "");
        EXPECT_EQ(stage.damage_to(foe), 1);
        EXPECT_EQ(static_cast<bool>(mentions(stage.round({}, weak ? "d20=9" : ""), "death.died")), weak);
        EXPECT_EQ(stage.damage_to(foe), 1);
    }
}

TEST(DispelEvil, DestroysOneThatFailsAtMinusTwoAndPutsToFlightOneThatSaves) {
    Stage stage({caster(9, {"dispel_evil", "dispel_evil", "dispel_evil"})});
    stage.fight("ogre", 1, 30, {{"gargoyle", {}, 1}, {"zombie", {}, 1}});
    EXPECT_TRUE(mentions(stage.cast("dispel_evil", "banish", {foe}), "cast.no_effect"));
    EXPECT_TRUE(mentions(stage.cast("dispel_evil", "banish", {"monster-0002"}, "d20=1"), "death.permanent"));
    EXPECT_EQ(stage.saving_throw().modifier, -2);
    stage.cast("dispel_evil", "banish", {"monster-0003"}, "d20=20");
    EXPECT_TRUE(stage["monster-0003"].has(Condition::turned));
}

TEST(DispelEvil, AWardMeetsThoseWhoComeWithinThirtyFeetWhileTheCasterConcentrates) {
    Stage stage({caster(9, {"dispel_evil"})});
    stage.fight("zombie", 1, 60);
    stage.cast("dispel_evil", "ward");
    EXPECT_EQ(stage.span_of("dispel_evil"), turn);
    stage.foe_will(Tactic::close);
    stage.round();
    EXPECT_EQ(stage.feet_to_foe(), 40);
    stage.foe_will(Tactic::close);
    EXPECT_TRUE(mentions(stage.round({}, "d20=1"), "death.permanent"));
    EXPECT_EQ(stage.saving_throw().modifier, 0);
}

TEST(DispelEvil, LoosensTheHoldOfACursedItem) {
    Stage stage({caster(9, {"dispel_evil"}, {"cursed_shield_minus_2"})});
    stage.run(IdentifyItem{ada, "cursed_shield_minus_2"});
    stage.cast("dispel_evil", "uncurse", {ada});
    EXPECT_EQ(stage.run(DropItems{ada, {"cursed_shield_minus_2"}}), "item.dropped");
}

TEST(Sleep, TakesTwoDEightHitDiceWeakestFirstCountingNoPluses) {
    Stage stage({caster(1, {"sleep"})});
    stage.fight("bugbear", 2, 60, {{"kobold", {}, 2}, {"skeleton", {}, 1}, {"ogre", {}, 1}});
    stage.cast("sleep", "hd_budget", {"group-0001", "group-0002", "group-0003", "group-0004"}, "d8=2 d8=3 12d4=2");
    EXPECT_EQ(stage.first<TargetsSelectedEvent>().target_ids, (std::vector<Id>{"monster-0003", "monster-0004", foe}));
    EXPECT_EQ(stage.span_of("sleep", foe), 8 * turn);
}

TEST(Sleep, TakesOneOfFourPlusOneHitDiceAndNoMore) {
    for (const auto& [monster, sleeps] : {std::pair{"ogre", true}, {"draco", false}, {"ape_white", false}}) {
        Stage stage({caster(1, {"sleep"})});
        stage.fight(monster, 1, 60);
        stage.cast("sleep", "single_4_plus", {}, sleeps ? "4d4=1" : "");
        EXPECT_EQ(stage[foe].has(Condition::asleep), sleeps) << monster;
    }
}

TEST(Sleep, OneBlowOfABladeKillsASleeper) {
    Stage stage({caster(1, {"sleep"}, {"dagger"})});
    stage.fight("ogre");
    stage.cast("sleep", "single_4_plus", {}, "4d4=1");
    EXPECT_TRUE(mentions(stage.attack(""), "death.died"));
}

TEST(Sleep, ASlapWakesASleeper) {
    Stage stage({caster(1, {"sleep"}), companion("fighter")});
    stage.cast("sleep", "hd_budget", {"fighter"}, "2d8=2 4d4=1");
    EXPECT_FALSE(stage["fighter"].able());
    stage.run(WakeMember{ada, "fighter"});
    EXPECT_TRUE(stage["fighter"].able());
}

TEST(Hold, TakesOneAtMinusTwoOrOneDFour) {
    for (const Id spell : {"hold_person_c", "hold_person_mu", "hold_monster"}) {
        Stage stage({caster(9, {spell, spell})});
        stage.fight("ogre", 8, 60);
        stage.cast(spell, "individual", {"monster-0008"}, "d20=15");  // An ogre needs 14.
        EXPECT_EQ(stage.others_that_are(Condition::paralysed), 1);
        stage.cast(spell, "group", {}, "d4=3 d20=13 d20=14 d20=13");
        EXPECT_EQ(stage.others_that_are(Condition::paralysed), 3);
    }
}

TEST(Minds, EachSpellPassesOverThoseWhomItCannotAffect) {
    struct Limit {
        Id spell;
        std::string mode;
        std::vector<Id> spared;
    };
    const std::vector<Id> no_persons{"ghoul", "minotaur", "normal_wolf"};
    for (const auto& [spell, mode, spared] : {Limit{"hold_person_c", "individual", no_persons},
                                              {"hold_person_mu", "individual", no_persons},
                                              {"charm_person", "charm", no_persons},
                                              {"hold_monster", "individual", {"ghoul"}},
                                              {"charm_monster", "individual", {"wraith", "bugbear"}},
                                              {"feeblemind", "feeblemind", {"ogre", "acolyte"}},
                                              {"polymorph_others", "harmless", {"ghoul"}}}) {
        for (const Id& monster : spared) {
            Stage stage({caster(9, {spell})});
            stage.fight(monster, 1, 60);
            EXPECT_TRUE(mentions(stage.cast(spell, mode), "cast.no_effect")) << spell.view() << ' ' << monster.view();
        }
    }
}

TEST(Minds, TheUndeadAreNeitherConfusedNorAfraid) {
    Stage stage({caster(9, {"confusion"}, {"wand_of_fear"})});
    stage.fight("ghoul", 1, 30);
    stage.cast("confusion", "confuse", {}, "3d6=1");
    stage.use("wand_of_fear", "", {}, "d20=1");
    EXPECT_TRUE(stage[foe].now.conditions.empty());
}

TEST(Charm, StopsOneWhoFailsToSaveFromFighting) {
    for (const auto& [spell, mode] : {std::pair{"charm_person", "charm"}, {"charm_monster", "individual"}}) {
        Stage stage({caster(7, {spell})});
        stage.fight("ogre", 2);
        stage.cast(spell, mode, {}, "d20=13");
        EXPECT_EQ(stage.span_of(spell, foe), Stage::endless);
        stage.unleash_foes();
        stage.round({}, "d2=2 d20=1");
        EXPECT_EQ(stage.blow().attacker_id, Id("monster-0002"));
    }
}

TEST(Charm, TakesThreeDSixMonstersOfThreeHitDiceOrLess) {
    Stage stage({caster(7, {"charm_monster"})});
    stage.fight("ogre", 1, 60, {{"bugbear", {}, 5}});
    stage.cast("charm_monster", "group", {"group-0001", "group-0002"}, "2d6=1 d6=2 4d20=1");
    EXPECT_EQ(stage.others_that_are(Condition::charmed), 4);
    EXPECT_FALSE(stage[foe].has(Condition::charmed));
}

TEST(Charm, AllowsANewSaveEachDayWeekOrMonthByIntelligence) {
    for (const auto& [spell, mode] : {std::pair{"charm_person", "charm"}, {"charm_monster", "individual"}}) {
        for (const auto& [intelligence, days] : {std::pair{8, 30}, {9, 7}, {12, 7}, {13, 1}}) {
            Creature victim = companion("fighter", {}, 4);
            victim.sheet.edit().scores[Ability::int_] = intelligence;
            Stage stage({caster(7, {spell}), victim}, "", Stage::dark);
            stage.cast(spell, mode, {"fighter"}, "d20=1");
            stage.pass(days * day - 2);
            EXPECT_TRUE(stage["fighter"].has(Condition::charmed));
            stage.pass(1, "d20=20");
            EXPECT_FALSE(stage["fighter"].has(Condition::charmed));
        }
    }
}

TEST(SnakeCharm, StillsAHitDieALevelForRoundsInBattleAndOtherwiseTurns) {
    Stage stage({with_scroll(caster(5, {"snake_charm"}), {"snake_charm"})});
    stage.meet("pit_viper", 3);
    stage.use("scroll", "charm", {"group-0001"}, "2d4=2");  // A scroll is of the fourth level.
    EXPECT_EQ(stage.span_of("snake_charm", foe), 3 * turn);
    EXPECT_EQ(stage.others_that_are(Condition::charmed), 2);

    Stage battle({caster(6, {"snake_charm"})});
    battle.fight("spitting_cobra", 7, 30);
    battle.cast("snake_charm", "charm", {}, "6d4=2");
    EXPECT_EQ(battle.span_of("snake_charm", foe), 3);
    EXPECT_EQ(battle.others_that_are(Condition::charmed), 6);
}

TEST(Confusion, GoesByTheTableAndOnlyThoseOverTwoHitDiceSave) {
    for (const auto& [dice, victim] : {std::pair{"d6=2 d6=3 d1=1 d20=1", "ada"},
                                       {"2d6=3", ""},
                                       {"2d6=4", ""},
                                       {"d6=4 d6=5 d1=1 d20=1", "monster-0002"}}) {
        Stage stage({caster(7, {"confusion"})});
        stage.fight("gnoll", 2);
        stage.cast("confusion", "confuse", {foe}, "3d6=1");
        stage.round({}, dice);
        EXPECT_EQ(stage.all<AttackRolledEvent>().empty() ? Id{} : stage.blow().defender_id, Id(victim));
    }
    Stage stage({caster(7, {"confusion"})});
    stage.fight("lizard_man", 1, 100);  // 2+1.
    stage.cast("confusion", "confuse", {}, "3d6=1");
    stage.round({}, "d20=1 2d6=3");
    EXPECT_EQ(stage.saving_throw().category, SaveCategory::spells);
    EXPECT_TRUE(mentions(stage.round({}, "d20=20"), "group.moved"));
}

TEST(Feeblemind, StopsAnArcaneCasterWhoFailsAtMinusFour) {
    Stage stage({caster(9, {"feeblemind", "feeblemind", "shield"})});
    stage.fight("medium", 1, 30);
    stage.cast("feeblemind", "feeblemind", {}, "d20=18");
    EXPECT_EQ(stage.saving_throw().modifier, -4);
    EXPECT_EQ(stage.span_of("feeblemind", foe), Stage::endless);
    stage.cast("feeblemind", "feeblemind", {ada}, "d20=1");
    EXPECT_EQ(stage.cast("shield", "shield"), "refused cast.caster_incapacitated");
}

TEST(PhantasmalForce, FellsThoseWhoFailToSaveForOneDFourTurnsAndDoesNoHarm) {
    Stage stage({caster(3, {"phantasmal_force"})});
    stage.fight("ogre", 5, 60);
    stage.cast("phantasmal_force", "attack", {}, "d20=13 d4=3 3d20=14");
    EXPECT_EQ(stage.span_of("phantasmal_force", foe), 3 * turn);
    EXPECT_EQ(stage.others_that_are(Condition::asleep), 1);
    EXPECT_EQ(stage[foe].hp, stage[foe].max_hp);
}

TEST(SendingAway, TheUnwillingSaveAgainstSpells) {
    for (const auto& [spell, mode] :
         {std::pair{"dimension_door", "banish"}, {"teleport", "banish"}, {"polymorph_others", "harmless"}}) {
        Stage stage({caster(9, {spell, spell})});
        stage.fight("ogre");
        EXPECT_TRUE(mentions(stage.cast(spell, mode, {}, "d20=14"), "cast.no_effect"));
        EXPECT_EQ(stage.saving_throw().category, SaveCategory::spells);
        EXPECT_TRUE(mentions(stage.cast(spell, mode, {}, "d20=13"), "ended.victory"));
    }
}

TEST(Walls, KeepOutThoseUnderFourHitDiceAndStoneKeepsOutAll) {
    for (const auto& [spell, monster] :
         {std::pair{"wall_of_fire", "bugbear"}, {"wall_of_ice", "bugbear"}, {"wall_of_stone", "hill_giant"}}) {
        Stage stage({caster(9, {spell})});
        stage.fight(monster, 1, 30);
        stage.cast(spell, "wall");
        EXPECT_EQ(stage.first<EncounterEndedEvent>().outcome, EncounterOutcome::evaded);
    }
}

TEST(Walls, DealADieToThoseWhoCrossAndTwiceThatToTheirOpposites) {
    for (const auto& [spell, monster, damage] : {std::tuple{"wall_of_fire", "ogre", 3},
                                                 {"wall_of_fire", "wraith", 6},
                                                 {"wall_of_fire", "frost_giant", 6},
                                                 {"wall_of_ice", "ogre", 3},
                                                 {"wall_of_ice", "fire_giant", 6}}) {
        Stage stage({caster(9, {spell})});
        stage.fight(monster, 1, 60);
        stage.cast(spell, "wall");
        stage.foe_will(Tactic::close);
        stage.round({}, "d6=3");
        EXPECT_EQ(stage.damage_to(foe), damage) << spell << ' ' << monster;
    }
}

TEST(Walls, FireFallsWhenItsCasterDoesAnythingElse) {
    Stage stage({caster(7, {"wall_of_fire", "shield"})});
    stage.fight("ogre", 1, 60);
    stage.cast("wall_of_fire", "wall");
    stage.round();
    EXPECT_EQ(stage.span_of("wall_of_fire"), Stage::endless);
    stage.cast("shield", "shield");
    EXPECT_EQ(stage.span_of("wall_of_fire"), 0);
}

TEST(RockToMud, SlowsThoseOnFootToATenth) {
    Stage stage({caster(9, {"transmute_rock_to_mud"})});
    stage.fight("ogre", 1, 60);
    stage.cast("transmute_rock_to_mud", "mire");
    stage.foe_will(Tactic::close);
    stage.round();
    EXPECT_EQ(stage.feet_to_foe(), 60 - 3);
}

}  // namespace
}  // namespace tenfoot::test

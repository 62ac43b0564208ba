/// Rings, and miscellaneous items.
#include "magic/stage.hpp"
#include "tenfoot/core/spells.hpp"

namespace tenfoot::test {
namespace {

TEST(Rings, AnyoneWearsTwoAndEachWorksOnlyWhileWorn) {
    Stage stage({bearer("fighter", {"ring_of_protection", "ring_of_weakness", "ring_of_invisibility"})});
    stage.run(UnequipItem{ada, "ring_of_invisibility"});
    EXPECT_EQ(stage.use("ring_of_invisibility"), "refused use.not_usable");
    stage.run(EquipItem{ada, "ring_of_weakness"});
    EXPECT_EQ(stage.run(EquipItem{ada, "ring_of_invisibility"}), "refused ring.hands_full");
    EXPECT_EQ(stage.save_bonus(ada), 1);
    stage.run(UnequipItem{ada, "ring_of_protection"});
    EXPECT_EQ(stage.save_bonus(ada), 0);
}

TEST(Rings, ProtectionIsWorthOneAndTheWiderKindCoversTheTwoAlongside) {
    for (const Id ring : {"ring_of_protection", "ring_of_protection_5_radius"}) {
        Stage stage({companion("dwarf"), bearer("fighter", {ring}), companion("elf"), companion("thief")});
        const int beside = ring == Id("ring_of_protection") ? 0 : 1;
        stage.fight("ogre");
        for (const auto& [who, worth] :
             {std::pair<Id, int>{"dwarf", beside}, {ada, 1}, {"elf", beside}, {"thief", 0}}) {
            EXPECT_EQ(stage.save_bonus(who), worth);
            stage.foe_attacks(who, "d20=1");
            EXPECT_EQ(stage.blow().defender_ac, 9 - worth);
        }
    }
}

TEST(Rings, InvisibilityServesOnceATurnUntilAnAttack) {
    Stage stage({bearer("fighter", {"ring_of_invisibility"})});
    stage.fight("ogre");
    stage.use("ring_of_invisibility");
    EXPECT_TRUE(stage[ada].has(Condition::invisible));
    stage.attack("d20=1");
    EXPECT_FALSE(stage[ada].has(Condition::invisible));
    stage.pass(turn - 3);
    EXPECT_EQ(stage.use("ring_of_invisibility"), "refused device.inert");
    stage.round();
    EXPECT_TRUE(mentions(stage.use("ring_of_invisibility"), "condition.gained"));
}

TEST(Rings, RegenerationHealsOneARoundButNotBurnsOrTheDead) {
    Stage stage({bearer("fighter", {"ring_of_regeneration"}), companion("thief")});
    stage.run(EquipItem{ada, "ring_of_regeneration"});
    stage.run(DealDamage{ada, 10});
    stage.pass(4);
    EXPECT_EQ(stage[ada].hp, 94);
    for (const Element element : {Element::fire, Element::acid}) stage.run(DealDamage{ada, 5, {}, {}, element});
    stage.pass(turn);
    EXPECT_EQ(stage[ada].hp, 90);
    stage.run(DealDamage{ada, 90});
    stage.pass(turn);
    EXPECT_EQ(stage[ada].hp, 0);
}

TEST(Rings, MoreRingsDoNotStopACursedOne) {
    Stage stage({bearer("fighter", {"ring_of_protection", "ring_of_weakness", "ring_of_invisibility"})});
    stage.run(UnequipItem{ada, "ring_of_invisibility"});
    stage.run(EquipItem{ada, "ring_of_weakness"});
    EXPECT_EQ(stage.run(EquipItem{ada, "ring_of_invisibility"}), "refused ring.hands_full");
    stage.pass(6);
    EXPECT_EQ(stage[ada].now.strength, 3);
}

TEST(Curios, AnyClassWorksOneAsOftenAsItLikes) {
    for (const Id calling : {"cleric", "dwarf", "elf", "fighter", "halfling", "magic_user", "thief"}) {
        Stage stage({bearer(calling, {"medallion_of_esp_90"})}, ogre_at(1));
        for (int use = 0; use < 10; ++use) {
            stage.use("medallion_of_esp_90");
            EXPECT_TRUE(mentions(stage.sensed(), "minds")) << calling.view();
        }
    }
}

TEST(Rings, WeaknessLeavesStrengthThreeInSixRoundsUntilItsCurseIsRemoved) {
    Stage stage({caster(6, {"remove_curse_c"}, {"ring_of_weakness"})});
    stage.run(EquipItem{ada, "ring_of_weakness"});
    EXPECT_EQ(stage.run(UnequipItem{ada, "ring_of_weakness"}), "refused curse.stuck");
    stage.pass(5);
    EXPECT_EQ(stage[ada].now.strength, 10);
    stage.pass(1);
    EXPECT_EQ(stage[ada].now.strength, 3);
    stage.cast("remove_curse_c", "cast", {ada});
    EXPECT_EQ(stage[ada].now.strength, 10);
}

TEST(Rings, StoringHoldsOneDSixKnownSpellsThatAreDivineOneTimeInFive) {
    for (const auto& [dice, list] : {std::pair{"d100=20 d6=2 d6=1 d8=1 d6=1 d8=2", SpellList::cleric},
                                     {"d100=21 d6=2 d6=1 d12=1 d6=1 d12=2", SpellList::magic_user}}) {
        Stage stage({bearer("fighter", {"ring_of_spell_storing"})});
        stage.run(EquipItem{ada, "ring_of_spell_storing"}, dice);
        EXPECT_TRUE(stage.item("ring_of_spell_storing").identified);
        const auto first = shipped().spells(list, 1);
        EXPECT_EQ(stage.item("ring_of_spell_storing").enchantment->spells, (std::vector{first[0], first[1]}));
    }
}

TEST(Rings, AStoredSpellIsCastByAnyoneAtTheLowestLevelAndOnlyItCanBePutBack) {
    Creature mage = caster(9, {"fire_ball", "shield"});
    mage.id = "mage";
    Stage stage({bearer("fighter", {}), mage});
    stage.run(GrantItem{ada, "ring_of_spell_storing", 1, {"fire_ball"}});
    const Id ring = "magic-item-0001";
    stage.run(EquipItem{ada, ring});
    stage.use(ring, "", {"mage"}, "d20=1 5d6=1");
    EXPECT_EQ(stage.use(ring, "", {"mage"}), "refused scroll.spent");
    EXPECT_EQ(stage.run(CastSpell{"mage", "shield", "shield", false, {ring}}), "refused cast.unknown_target");
    const CastSpell recharge{"mage", "fire_ball", "damage", false, {ring}};
    EXPECT_TRUE(stage.lists(recharge));
    stage.run(recharge);
    stage.use(ring, "", {"mage"}, "d20=1 5d6=1");
    EXPECT_EQ(stage["mage"].hp, 90);
}

TEST(Rings, TurningSendsBackTwoDSixSpells) {
    Scene scene;
    Creature& wearer = scene.add_member(bearer("fighter", {"ring_of_spell_turning"}));
    Creature& enemy = scene.add_foe(companion("magic_user"));
    const Spell& missile = *shipped().spell("magic_missile");
    ScriptedRolls dice{1, 1, 1, 2, 3};
    scene.dice.follow(&dice);
    for (int i = 0; i < 3; ++i)
        cast(scene, {.power = missile.modes.data(), .user = &enemy, .spell = &missile, .targets = {&wearer}});
    EXPECT_TRUE(dice.all_used());
    EXPECT_EQ(enemy.hp, 100 - 2 - 3);
    EXPECT_EQ(wearer.hp, 100 - 4);
}

struct Commander {
    Id item;
    std::string mode;
};

TEST(Control, OfAnimalsTakesOneDSixSmallOrOneLargeWithNoSaveOnceATurn) {
    for (const auto& [item, mode] : {Commander{"ring_of_controlling_animals"}, {"staff_of_commanding", "animals"}}) {
        for (const auto& [monster, taken] :
             {std::pair{"normal_wolf", 4}, {"toad_giant", 4}, {"scorpion_giant", 1}, {"owl_bear", 0}}) {
            Stage stage({bearer("cleric", {item})});
            stage.fight(monster, 5, 30);
            stage.use(item, mode, {}, "d6=4");
            EXPECT_EQ(stage.others_that_are(Condition::charmed), taken) << monster;
            EXPECT_EQ(stage.use(item, mode), "refused device.inert");
            stage.round({{.character_id = ada, .action = Action::move, .move = BattleMove::fighting_withdrawal}});
            EXPECT_EQ(stage.others_that_are(Condition::charmed), 0);
        }
    }
}

TEST(Control, PassesOverThoseWhoCannotBeSeen) {
    for (const auto& [item, mode] :
         {Commander{"ring_of_controlling_animals"}, {"staff_of_commanding", "animals"}, {"potion_of_control_animal"}}) {
        Stage stage({bearer("cleric", {item})});
        const bool is_potion = stage.item(item).magic->form == MagicForm::potion;
        if (is_potion) stage.use(item, "", {}, "d6=1");
        stage.fight("normal_wolf", 2, 30);
        stage.afflict(foe, Condition::invisible);
        stage.use(item, mode, {}, is_potion ? "3d6=6" : "d6=6");
        EXPECT_FALSE(stage[foe].has(Condition::charmed));
        EXPECT_EQ(stage.others_that_are(Condition::charmed), 1);
    }
}

TEST(Control, OfHumansTakesOneARoundWithinSixtyFeetUpToSixHitDice) {
    for (const auto& [item, mode] :
         {Commander{"ring_of_controlling_humans"}, {"staff_of_commanding", "humans"}, {"potion_of_control_human"}}) {
        Creature user = bearer("cleric", {item});
        if (user.goods->items.back().enchantment->charges)
            user.goods.edit().items.back().enchantment.edit().charges = 9;
        Stage stage({user});
        const bool is_potion = stage.item(item).magic->form == MagicForm::potion;
        if (is_potion) stage.use(item, "", {}, "d6=1");
        stage.fight("veteran_3", 1, 60, {{"veteran_2", {}, 1}, {"normal_human", {}, 4}});
        for (int nth = 1; nth <= 5; ++nth) {
            stage.use(item, mode, {"monster-000" + std::to_string(nth)}, nth < 5 ? "d20=1" : "");
            if (nth < 5) EXPECT_EQ(stage.saving_throw().modifier, is_potion ? 0 : -2);
        }
        EXPECT_EQ(stage.others_that_are(Condition::charmed), 4);  // 3 + 2 + ½ + ½.
        stage.round({{.character_id = ada, .action = Action::move, .move = BattleMove::fighting_withdrawal}});
        EXPECT_EQ(stage.use(item, mode, {"monster-0006"}), "refused use.out_of_range");
    }
}

TEST(Control, OfPlantsCoversTenFeetWithinSixtyWhileTheUserConcentrates) {
    for (const auto& [item, mode] : {Commander{"ring_of_controlling_plants"}, {"staff_of_commanding", "plants"}}) {
        Stage stage({bearer("cleric", {item})});
        stage.fight("treant", 3, 60);
        stage.use(item, mode);
        EXPECT_EQ(stage.others_that_are(Condition::charmed), 2);
        stage.round({{.character_id = ada, .action = Action::move, .move = BattleMove::fighting_withdrawal}});
        EXPECT_EQ(stage.others_that_are(Condition::charmed), 0);
        EXPECT_EQ(stage.use(item, mode), "refused use.out_of_range");
    }
}

TEST(Wishes, AreCountedAndLeftToTheReferee) {
    for (const Id id : {"ring_of_wishes", "sword_plus_1_wishes"}) {
        Creature wisher = bearer("fighter", {id});
        wisher.goods.edit().items.back().enchantment.edit().uses = 2;
        Stage stage({wisher});
        for (int wish = 0; wish < 2; ++wish) {
            stage.use(id, "wish");
            EXPECT_FALSE(stage.first<ItemUsedEvent>().manual.empty());
        }
        EXPECT_EQ(stage.use(id, "wish"), "refused device.inert");
    }
    EXPECT_EQ(shipped().magic_item("sword_plus_1_wishes")->uses, Amount{d4});
}

TEST(Curios, TheDisplacerCloakIsWorthTwoInMeleeAndOnThreeSaves) {
    Stage stage({bearer("fighter", {"displacer_cloak"})});
    for (const SaveCategory category : values_of<SaveCategory>)
        EXPECT_EQ(stage.save_bonus(ada, category),
                  category == SaveCategory::death || category == SaveCategory::breath ? 0 : 2);
    stage.fight("stone_giant");
    stage.foe_attacks(ada, "d20=1");
    EXPECT_EQ(stage.blow().modifier, -2);
    stage.foe_will(Tactic::shoot, ada, 1);
    stage.round({}, "d20=1");
    EXPECT_EQ(stage.blow().modifier, 0);
}

TEST(Curios, TheGauntletsGiveStrengthEighteen) {
    Stage stage({bearer("fighter", {"gauntlets_of_ogre_power"})}, "", Stage::dark);
    stage.fight("ogre");
    stage.attack("d20=20 d2=2");
    EXPECT_EQ(stage.blow().modifier, 3);
    EXPECT_EQ(stage.damage_to(foe), 2 + 3);
}

TEST(Curios, TheGirdleGivesAHillGiantsBlows) {
    for (const bool variable : {true, false}) {
        Stage stage(Setting{.party = {bearer("fighter", {"girdle_of_giant_strength", "sword"})},
                            .rules = {.variable_weapon_damage = variable}});
        stage.fight("ogre");
        stage.attack(variable ? "d20=7 d8=3" : "d20=7 2d8=3");  // THAC0 12, at armour class 5.
        EXPECT_EQ(stage.damage_to(foe), 6);
    }
    EXPECT_EQ(bearer("fighter", {"girdle_of_giant_strength"}, 13).now.thac0, 10);
}

TEST(Curios, BootsGiveSpeedOrTirelessness) {
    Stage stage({bearer("fighter", {"boots_of_speed"}), companion("thief", {"boots_of_travelling_and_leaping"})});
    EXPECT_EQ(stage[ada].now.movement, 240);
    for (int x = 0; x < 6; ++x) {
        stage.run(DropItems{ada, {"tinder_box"}});
        stage.run(TakeTreasure{"pile", ada});
    }
    EXPECT_TRUE(stage[ada].has(Mark::fatigue));
    EXPECT_FALSE(stage["thief"].has(Mark::fatigue));
}

TEST(Curios, TheElvenCloakHidesFiveTimesInSixButNotForATurnAfterAnAttack) {
    Stage stage({bearer("fighter", {"elven_cloak_and_boots", "sling"})}, "", Stage::dark);
    stage.fight("ogre", 1, 30);
    stage.round({{ada, Action::hide}}, "d6=5");
    EXPECT_TRUE(stage[ada].memory.has(Memory::hidden));
    stage.attack("d20=1");
    stage.pass(turn - 2);
    EXPECT_EQ(stage.round({{ada, Action::hide}}), "refused declaration.cannot_hide");
    stage.round();
    stage.round({{ada, Action::hide}}, "d6=6");
    EXPECT_FALSE(stage[ada].memory.has(Memory::hidden));
}

TEST(Curios, TheElvenBootsAreNeverHeard) {
    Stage stage({bearer("fighter", {"elven_cloak_and_boots"})}, den_at({1, 0}));
    stage.run(ScoutAhead{east, ada}, "d100=100");
    EXPECT_EQ(stage.sensed(), "Ogre@1");
    EXPECT_FALSE(stage.game().dungeon->holds(stage.game().adventure->level(0).areas.front(), Fact::alerted));
}

TEST(Curios, TheDrumsRoutForThirtyRoundsFromTenToTwoHundredAndFortyFeet) {
    for (const auto& [feet, heard] : {std::pair{10, false}, {20, true}, {240, true}, {250, false}}) {
        Stage stage({bearer("fighter", {"drums_of_panic"})});
        stage.fight("ogre", 2, feet);
        stage.use("drums_of_panic", "", {}, heard ? "d20=13 d20=14" : "");
        EXPECT_EQ(stage.span_of("fear", foe), heard ? 30 : 0);
        EXPECT_EQ(stage.others_that_are(Condition::afraid), heard ? 1 : 0);
    }
}

TEST(Curios, TheHornDealsTwoDSixAndDeafensForATurnOnceATurn) {
    Stage stage({bearer("fighter", {"horn_of_blasting", "drums_of_panic"})});
    stage.fight("ogre", 3, 90);
    stage.use("horn_of_blasting", "", {}, "2d6=3 d20=13 2d6=3 d20=14");  // Ten feet of its hundred are left.
    EXPECT_EQ(stage.damage_to("monster-0002"), 6);
    EXPECT_EQ(stage.span_of("deafness", foe), turn);
    EXPECT_EQ(stage.span_of("deafness", "monster-0002"), 0);
    EXPECT_EQ(stage.use("horn_of_blasting"), "refused device.inert");
    stage.use("drums_of_panic", "", {}, "2d20=1");
    EXPECT_FALSE(stage[foe].has(Condition::afraid));
}

TEST(Curios, TheCursedHelmChangesAlignmentUntilItsCurseIsRemoved) {
    Stage stage({caster(6, {"remove_curse_c"}, {"helm_of_alignment_changing"})});
    stage.run(EquipItem{ada, "helm_of_alignment_changing"}, "d2=2");
    EXPECT_EQ(stage[ada].alignment, Alignment::chaotic);
    EXPECT_EQ(stage.run(UnequipItem{ada, "helm_of_alignment_changing"}), "refused curse.stuck");
    stage.cast("remove_curse_c", "cast", {ada});
    EXPECT_EQ(stage[ada].alignment, Alignment::neutral);
}

TEST(Curios, TheHelmOfReadingTellsAScrollAndBreaksOnOneInTenOrAtDeath) {
    const Id helm = "helm_of_reading_languages_and_magic";
    for (const bool dies : {true, false}) {
        Stage stage({with_scroll(bearer("fighter", {helm}), {"shield"}), companion("thief")});
        stage.use(helm);
        EXPECT_EQ(stage.sensed(), "Shield:scroll");
        EXPECT_EQ(stage.use("scroll"), "refused scroll.wrong_caster");
        stage.fight("ogre");
        stage.foe_attacks(ada, "d20=20 d10=1 d10=2");
        EXPECT_EQ(stage.count(ada, helm), 1);
        dies ? stage.run(DealDamage{ada, 99}) : stage.foe_attacks(ada, "d20=20 d10=1 d10=1");
        EXPECT_EQ(stage.count(ada, helm), 0);
    }
}

TEST(Curios, TheHelmOfTeleportationServesOnceUntilTheSpellIsCastOnIt) {
    const Id helm = "helm_of_teleportation";
    Stage stage({caster(9, {"teleport"}, {helm})});
    stage.run(EquipItem{ada, helm});
    for (const bool recharged : {false, true}) {
        stage.fight("ogre");
        stage.use(helm, "", {}, "d20=14");
        EXPECT_EQ(stage.saving_throw().category, SaveCategory::spells);
        EXPECT_EQ(stage.use(helm), "refused scroll.spent");
        stage.run(EndEncounter{});
        if (!recharged) stage.cast("teleport", "cast", {helm});
    }
    Stage priest({bearer("cleric", {helm})});
    priest.run(EquipItem{ada, helm});
    EXPECT_EQ(priest.use(helm), "refused use.not_usable");
}

TEST(Curios, TheMirrorTrapsTwentyOfHumanSizeOrLess) {
    Stage stage({bearer("fighter", {"mirror_of_life_trapping"})});
    stage.fight("normal_wolf", 1, 30, {{"minotaur", {}, 1}});
    stage.use("mirror_of_life_trapping", "", {"monster-0002"});
    EXPECT_TRUE(mentions(stage.use("mirror_of_life_trapping", "", {foe}, "d20=1"), "side.fled"));
    EXPECT_EQ(stage.saving_throw().category, SaveCategory::spells);
    EXPECT_EQ(stage.item("mirror_of_life_trapping").enchantment->uses, 19);
}

TEST(Curios, TheScarabCancelsTwoDSixCursesAndFingersOfDeath) {
    Stage stage({caster(9, {"raise_dead", "remove_curse_c", "remove_curse_c"},
                        {"scarab_of_protection", "cursed_scroll", "ring_of_weakness"})});
    stage.cast("raise_dead", "~kill", {ada}, "2d6=2");
    stage.use("cursed_scroll");
    stage.run(EquipItem{ada, "ring_of_weakness"});
    stage.cast("remove_curse_c", "~curse", {ada});
    EXPECT_FALSE(stage[ada].has(Mark::curse));
    stage.cast("remove_curse_c", "~curse", {ada}, "d20=1");
    EXPECT_TRUE(stage[ada].has(Mark::curse));
}

}  // namespace
}  // namespace tenfoot::test

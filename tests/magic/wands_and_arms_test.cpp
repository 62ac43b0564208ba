/// Rods, staves and wands; swords, weapons and armour.
#include "magic/stage.hpp"
#include "tenfoot/catalog/treasure_tables.hpp"
#include "tenfoot/core/encumbrance.hpp"

namespace tenfoot::test {
namespace {

TEST(Devices, EachHasItsUsersAndItsDiceOfCharges) {
    const std::vector<Id> divine{"staff_of_healing", "staff_of_snakes", "staff_of_withering"};
    const std::vector<Id> arcane{"staff_of_power", "staff_of_wizardry"};
    for (const MagicItem* item : shipped().magic_items()) {
        if (item->category != MagicCategory::rod_staff_wand) continue;
        SCOPED_TRACE(item->id.view());
        const bool is_rod = item->form == MagicForm::rod;
        const bool is_wand = item->form == MagicForm::wand;
        EXPECT_EQ(may_use(*shipped().character_class("fighter"), *item), is_rod);
        EXPECT_EQ(may_use(*shipped().character_class("cleric"), *item), !is_wand && !contains(arcane, item->id));
        EXPECT_EQ(may_use(*shipped().character_class("elf"), *item), !contains(divine, item->id));
        if (item->id != Id("staff_of_healing"))
            EXPECT_EQ(item->charges_rolled, Amount{is_rod ? d10 : is_wand ? 2 * d10 : 3 * d10});
    }
}

TEST(Devices, EachUseTakesARoundAndAHiddenChargeAndTheLastLeavesAPlainStick) {
    Stage stage({bearer("magic_user", {"staff_of_striking"})}, "", Stage::dark);
    stage.fight("gargoyle");
    for (int charge = 0; charge < 5; ++charge) {
        stage.use("staff_of_striking", "", {}, "d20=20 d6=1 d6=2");
        EXPECT_EQ(stage.damage_to(foe), 3);
    }
    EXPECT_EQ(stage.game().clock, 5);
    EXPECT_FALSE(mentions(player_view_json(stage.game()), "charges"));
    EXPECT_EQ(stage.use("staff_of_striking"), "refused device.inert");
    EXPECT_TRUE(mentions(stage.attack("d20=20"), "damage.absorbed"));
}

struct Blast {
    Id item;
    std::string mode;
    int feet;    ///< The furthest that it can be aimed.
    int caught;  ///< There, two abreast.
    std::string dice;
    SaveCategory save;
};

/// The first fails to save, and the rest pass. It is refused from ten feet further off.
Stage loose(const Blast& blast, bool dice_follow_a_save) {
    Stage far({bearer("magic_user", {blast.item})});
    far.fight("ogre", 1, blast.feet + 10);
    EXPECT_EQ(far.use(blast.item, blast.mode), "refused use.out_of_range");

    std::string dice = "d20=1 " + blast.dice;
    for (int i = 1; i < blast.caught; ++i) dice += " d20=20 " + (dice_follow_a_save ? blast.dice : "");
    Stage stage({bearer("magic_user", {blast.item})});
    stage.fight("ogre", 13, blast.feet);
    stage.use(blast.item, blast.mode, {}, dice);
    EXPECT_EQ(stage.saving_throw().category, blast.save);
    EXPECT_EQ(stage.item(blast.item).enchantment->charges, 4);
    return stage;
}

TEST(Devices, EachBlastHasItsReachAreaDiceAndSave) {
    using enum SaveCategory;
    std::vector<Blast> blasts{{"wand_of_cold", "", 50, 2, "6d6=2", wands},
                              {"wand_of_fire_balls", "", 240, 8, "6d6=2", wands},
                              {"wand_of_lightning_bolts", "", 180, 12, "6d6=2", wands}};
    for (const Id staff : {"staff_of_power", "staff_of_wizardry"}) {
        blasts.insert(blasts.end(), {{staff, "cold", 50, 2, "8d6=2", spells},
                                     {staff, "fire_ball", 240, 8, "8d6=2", spells},
                                     {staff, "lightning_bolt", 180, 12, "8d6=2", spells}});
    }
    for (const Blast& blast : blasts) {
        SCOPED_TRACE(blast.item.str() + ' ' + blast.mode);
        const Stage stage = loose(blast, true);
        EXPECT_EQ(stage.damage_to(foe), blast.save == wands ? 12 : 16);
        EXPECT_EQ(stage.damage_to("monster-0002"), blast.save == wands ? 6 : 8);
    }
}

TEST(Devices, EachThatBindsHasItsReachSaveAndDuration) {
    using enum SaveCategory;
    EXPECT_EQ(loose({"wand_of_fear", "", 50, 2, "", wands}, false).span_of("fear", foe), 30);
    EXPECT_EQ(loose({"wand_of_paralysation", "", 50, 2, "", wands}, false).span_of("wand_paralysation", foe), 6 * turn);
    EXPECT_EQ(loose({"staff_of_wizardry", "paralyse", 50, 2, "", spells}, false).span_of("wand_paralysation", foe),
              6 * turn);
    EXPECT_EQ(loose({"wand_of_illusion", "", 240, 4, "d4=2", wands}, false).span_of("phantasmal_force", foe), 2 * turn);
    EXPECT_EQ(loose({"wand_of_polymorph", "", 60, 1, "", wands}, false).all<MonsterFledEvent>().size(), 1);
}

TEST(Staves, OfPowerAndWizardryStrikeForTwoDSixAndWizardryIsPlusOne) {
    for (const auto& [staff, plus] : {std::pair{"staff_of_power", 0}, {"staff_of_wizardry", 1}}) {
        Stage stage({bearer("magic_user", {staff})});
        stage.fight("ogre");
        stage.use(staff, "strike", {}, "d20=20 2d6=4");
        EXPECT_EQ(stage.damage_to(foe), 8);
        stage.attack("d20=20 d4=2");
        EXPECT_EQ(stage.blow().modifier, plus);
        EXPECT_EQ(stage.damage_to(foe), 2 + plus);
        EXPECT_EQ(stage.item(staff).enchantment->charges, 4);
    }
}

TEST(Staves, CastSpellsThatCanBeDispelled) {
    const Id staff = "staff_of_wizardry";
    Stage stage({caster(5, {"dispel_magic"}, {staff})});
    stage.use(staff, "light", {ada});
    EXPECT_EQ(stage.span_of("continual_light"), Stage::endless);
    stage.use(staff, "web", {"cell:crypt:1:1,0"});
    EXPECT_EQ(stage.span_of("web", "cell:crypt:1:1,0"), 48 * turn);
    stage.cast("dispel_magic", "dispel", {ada});
    EXPECT_EQ(stage.span_of("continual_light"), 0);
    stage.use(staff, "invisibility", {ada});
    EXPECT_TRUE(stage[ada].has(Condition::invisible));
}

TEST(Staves, AWhirlwindDealsTwoDSixForThreeRoundsAndSweepsAwayTheSmall) {
    Stage stage({bearer("magic_user", {"staff_of_wizardry"})});
    stage.fight("ogre", 1, 60, {{"hobgoblin", {}, 1}});
    stage.use("staff_of_wizardry", "whirlwind", {}, "2d6=2");
    stage.round({}, "2d6=2");
    stage.round({}, "2d6=2");
    stage.round();
    EXPECT_EQ(stage[foe].max_hp - stage[foe].hp, 12);
    stage.use("staff_of_wizardry", "whirlwind", {"group-0002"}, "2d6=1 d20=1");
    EXPECT_EQ(stage.saving_throw().category, SaveCategory::death);
    EXPECT_FALSE(stage["monster-0002"].living());
}

TEST(Staves, BreakingOneDealsEightAChargeToAllWithinThirtyFeet) {
    for (const int feet : {30, 40}) {
        Stage stage({bearer("magic_user", {"staff_of_wizardry"})});
        stage.fight("hill_giant", 1, feet);
        stage.use("staff_of_wizardry", "sacrifice");
        EXPECT_EQ(stage.damage_to(foe), feet == 30 ? 40 : 0);
        EXPECT_EQ(stage.damage_to(ada), 40);
        EXPECT_EQ(stage.count(ada, "staff_of_wizardry"), 0);
    }
}

TEST(Staves, HealingServesEachOnceADayForNoCharge) {
    Stage stage({bearer("cleric", {"staff_of_healing"})}, "", Stage::dark);
    stage.run(DealDamage{ada, 50});
    for (int days = 1; days <= 7; ++days) {
        stage.use("staff_of_healing", "", {}, "d6=3");
        EXPECT_EQ(stage[ada].hp, 50 + 4 * days);
        EXPECT_EQ(stage.use("staff_of_healing"), "refused device.already_used");
        stage.pass(day);
    }
}

TEST(Staves, OfSnakesIsPlusOneAndHoldsWhatIsNotLargeForOneDFourTurns) {
    for (const auto& [monster, small] : {std::pair{"normal_wolf", true}, {"minotaur", false}}) {
        Stage stage({bearer("cleric", {"staff_of_snakes"})});
        stage.fight(monster);
        stage.use("staff_of_snakes", "coil", {}, small ? "d20=20 d4=1 d20=1 d4=3" : "d20=20 d4=1");
        EXPECT_EQ(stage.blow().modifier, 1);
        EXPECT_EQ(stage.damage_to(foe), 2);
        EXPECT_EQ(stage.span_of("coiled", foe), small ? 3 * turn : 0);
        EXPECT_EQ(stage[foe].helpless(), small);
        stage.pass(3 * turn);
        EXPECT_TRUE(mentions(stage.use("staff_of_snakes", "coil", {}, "d20=1"), "attack.missed"));
    }
}

TEST(Rods, CancellationLeavesAPlainItemOnce) {
    Stage stage({bearer("fighter", {"rod_of_cancellation", "sword_plus_3", "shield_plus_1"})});
    stage.use("rod_of_cancellation", "", {"sword_plus_3"});
    EXPECT_EQ(stage.item("sword").magic, nullptr);
    EXPECT_EQ(stage.use("rod_of_cancellation", "", {"shield_plus_1"}), "refused device.inert");
}

TEST(Rods, CancellationMustHitArmourClassNineToTouchWhatAFoeHolds) {
    for (const int die : {9, 10}) {
        Stage stage({bearer("fighter", {"rod_of_cancellation"})});
        stage.fight_adventurers(4);
        Game armed = stage.game();
        Creature& enemy = armed.foes().front();
        wear(armed, enemy, "ring_of_protection");
        stage.resume(armed);
        stage.use("rod_of_cancellation", "", {enemy.id}, "d20=" + std::to_string(die));
        EXPECT_EQ(stage.count(enemy.id, "ring_of_protection"), die == 10 ? 0 : 1);
    }
}

TEST(Arms, APlusOrAMinusCountsToHitAndToDamageAndMoreAgainstItsKind) {
    struct Case {
        Id weapon;
        Id monster;
        int plus;
    };
    for (const auto& [weapon, monster, plus] : {Case{"sword_plus_3", "ogre", 3},
                                                {"sword_minus_2_cursed", "ogre", -2},
                                                {"mace_plus_2", "ogre", 2},
                                                {"sword_plus_1_plus_3_vs_undead", "ogre", 1},
                                                {"sword_plus_1_plus_3_vs_undead", "zombie", 3},
                                                {"sword_plus_1_plus_2_vs_lycanthropes", "werewolf", 2},
                                                {"sword_plus_1_plus_2_vs_spell_users", "white_dragon", 2},
                                                {"sword_plus_1_plus_3_vs_dragons", "white_dragon", 3},
                                                {"sword_plus_1_plus_3_vs_enchanted_creatures", "gargoyle", 3},
                                                {"sword_plus_1_plus_3_vs_regenerating_creatures", "troll", 3},
                                                {"dagger_plus_2_plus_3_vs_orcs_goblins_and_kobolds", "ogre", 2},
                                                {"dagger_plus_2_plus_3_vs_orcs_goblins_and_kobolds", "orc", 3}}) {
        SCOPED_TRACE(weapon.str() + ' ' + monster.str());
        Stage stage({bearer("fighter", {weapon})});
        stage.fight(monster);
        stage.attack("d20=20 " + to_string(stage.item(weapon).base->fights->damage) + "=4");
        EXPECT_EQ(stage.blow().modifier, plus);
        EXPECT_EQ(stage.damage_to(foe), 4 + plus);
        EXPECT_TRUE(stage.item(weapon).identified);
    }
}

TEST(Arms, FollowTheLimitsOfEachClass) {
    const Creature cleric = bearer("cleric", {});
    const Creature mage = bearer("magic_user", {});
    EXPECT_EQ(first_code(check_equip(cleric, item_of("sword_plus_1")).rejections()), "items.equip.weapon_not_allowed");
    EXPECT_EQ(first_code(check_equip(mage, item_of("mace_plus_1")).rejections()), "items.equip.weapon_not_allowed");
    EXPECT_EQ(first_code(check_equip(mage, item_of("armour_plus_1")).rejections()), "items.equip.armour_forbidden");
    EXPECT_TRUE(check_equip(cleric, item_of("mace_plus_1")));
}

TEST(CursedSword, OnceUsedCannotBePutDownAndIsAlwaysChosen) {
    const Id sword = "sword_minus_1_cursed";
    Stage stage({bearer("fighter", {sword, "mace"})});
    EXPECT_TRUE(stage.lists(DropItems{ada, {sword}}));
    stage.fight("ogre");
    EXPECT_TRUE(mentions(stage.attack("d20=1"), "curse.revealed"));
    stage.round({{ada, Action::attack, "group-0001", "mace"}}, "d20=1");
    EXPECT_EQ(stage.blow().attack_name, Text("Sword -1, Cursed"));
    stage.run(EndEncounter{});
    EXPECT_EQ(stage.run(DropItems{ada, {sword}}), "refused curse.stuck");
    EXPECT_EQ(stage.run(UnequipItem{ada, sword}), "refused curse.stuck");
}

TEST(DrainingSword, TakesAHitDieWithEachOfItsFirstHits) {
    const Id sword = "sword_plus_1_energy_drain";
    EXPECT_EQ(shipped().magic_item(sword)->uses, Amount{d4 + 4});
    Creature wielder = bearer("fighter", {sword});
    wielder.goods.edit().items.back().enchantment.edit().uses = 1;
    Stage stage({wielder});
    stage.fight("ogre");
    stage.attack("d20=20 d8=1 d8=5");
    EXPECT_EQ(stage[foe].now.hit_dice, 3);
    EXPECT_EQ(stage[foe].max_hp, 33 - 5);
    EXPECT_EQ(stage[foe].now.thac0, 16);
    stage.attack("d20=20 d8=1");
    EXPECT_EQ(stage[foe].now.hit_dice, 3);
}

TEST(FlamingSword, AlightItBurnsAndHasItsBonuses) {
    for (const auto& [monster, plus] : {std::pair{"ogre", 1},
                                        {"troll", 2},
                                        {"pegasus", 2},
                                        {"hippogriff", 2},
                                        {"small_roc", 2},
                                        {"treant", 3},
                                        {"zombie", 3}}) {
        Stage stage({bearer("fighter", {"sword_plus_1_flaming"})});
        stage.fight(monster);
        stage.attack("d20=1");
        EXPECT_EQ(stage.blow().modifier, 1);
        stage.use("sword_plus_1_flaming");
        stage.attack("d20=20 d8=1");
        EXPECT_EQ(stage.blow().modifier, plus) << monster;
        EXPECT_TRUE(contains(stage.first<DamageDealtEvent>().keys, DamageWord::fire));
    }
}

TEST(ShiningSwords, LightThirtyFeetInTheHandUntilToldToStop) {
    for (const Id sword : {"sword_plus_1_flaming", "sword_plus_1_light"}) {
        Stage stage({bearer("fighter", {sword})}, "", Stage::dark);
        stage.use(sword);
        EXPECT_EQ(stage.span_of("light"), Stage::endless);
        EXPECT_TRUE(stage.game().dungeon->find_map(0)->shows({3, 0}));
        EXPECT_FALSE(stage.game().dungeon->find_map(0)->shows({4, 0}));
        EXPECT_EQ(stage.use(sword), "light.extinguished");
        stage.run(UnequipItem{ada, sword});
        EXPECT_EQ(stage.use(sword), "refused use.not_usable");
    }
}

TEST(SwordsWithSpells, CharmThreeTimesAWeek) {
    const Id sword = "sword_plus_2_charm_person";
    Stage stage({bearer("fighter", {sword}), companion("thief")}, "", Stage::dark);
    for (int use = 0; use < 3; ++use) stage.use(sword, "", {"thief"}, "d20=20");
    stage.pass(7 * day - 4);
    EXPECT_EQ(stage.use(sword, "", {"thief"}), "refused device.inert");
    stage.pass(1);
    stage.use(sword, "", {"thief"}, "d20=1");
    EXPECT_TRUE(stage["thief"].has(Condition::charmed));
}

TEST(SwordsWithSpells, LocateWithinAHundredAndTwentyFeetOnceADay) {
    const Id sword = "sword_plus_1_locate_objects";
    for (const int x : {12, 13}) {
        Stage stage({bearer("fighter", {sword})}, R"("width": 14,)" + cache_at(x, R"("item_ids": ["rope"])"));
        stage.use(sword, "", {"rope"});
        EXPECT_EQ(stage.sensed(), x == 12 ? "east:rope" : "");
        stage.pass(day - 2);
        EXPECT_EQ(stage.use(sword, "", {"rope"}), "refused device.inert");
    }
}

TEST(DwarvenThrower, FliesSixtyFeetForADwarfAndComesBack) {
    const Id hammer = "war_hammer_plus_3_dwarven_thrower";
    for (const auto& [class_id, feet, flies] :
         {std::tuple{"dwarf", 60, true}, {"dwarf", 70, false}, {"fighter", 60, false}}) {
        Stage stage({bearer(class_id, {hammer})});
        stage.fight("ogre", 1, feet);
        stage.round({{ada, Action::attack, "group-0001", hammer}}, flies ? "d20=20 d6=2" : "");
        EXPECT_EQ(stage.damage_to(foe), flies ? 5 : 0);
        EXPECT_TRUE(stage.item(hammer).equipped());
    }
}

TEST(Armour, APlusOrACurseChangesArmourClassAndOnlyABlowShowsWhich) {
    for (const auto& [armour, armour_class] : {std::pair{"armour_plus_1", 4},
                                               {"cursed_armour_minus_1", 6},
                                               {"cursed_armour_ac_9", 9},
                                               {"shield_plus_2", 6},
                                               {"cursed_shield_minus_2", 10}}) {
        Stage stage({bearer("fighter", {armour})});  // Its armour is chain mail.
        EXPECT_TRUE(stage.lists(UnequipItem{ada, armour}));
        stage.fight("ogre");
        stage.foe_attacks(ada, "d20=1");
        EXPECT_EQ(stage.blow().defender_ac, armour_class);
        stage.run(EndEncounter{});
        EXPECT_EQ(stage.lists(UnequipItem{ada, armour}), !stage.item(armour).magic->cursed);
    }
    EXPECT_EQ(weight_of(item_of("armour_plus_1"), Encumbrance::detailed), 200);
}

TEST(Armour, IsLeatherChainOrPlateByADEight) {
    const std::array<Id, 8> kinds{"leather",   "leather",   "chainmail",  "chainmail",
                                  "chainmail", "chainmail", "plate_mail", "plate_mail"};
    for (std::size_t face = 0; face < kinds.size(); ++face) {
        Stage stage({bearer("fighter", {})});
        stage.run(GrantItem{ada, "armour_plus_1"}, "d8=" + std::to_string(face + 1));
        EXPECT_EQ(stage.item("magic-item-0001").base->id, kinds[face]);
    }
}

TEST(MagicItemTypes, FallAsTheTableSays) {
    using enum MagicCategory;
    // The highest roll of each, for basic and for expert characters.
    const std::vector<std::tuple<MagicCategory, int, int>> rows{
        {armour, 10, 10},         {misc, 15, 15},   {potion, 40, 35}, {ring, 45, 40},
        {rod_staff_wand, 50, 45}, {scroll, 70, 75}, {sword, 90, 95},  {weapon, 100, 100}};
    for (const Tier tier : values_of<Tier>) {
        int roll = 1;
        for (const auto& [category, basic, expert] : rows) {
            for (; roll <= (tier == Tier::basic ? basic : expert); ++roll)
                EXPECT_EQ(row_for(treasure_tables().magic[tier].categories, roll).category, category) << roll;
        }
    }
}

TEST(SpellScrolls, AreDivineOneTimeInFourAndHaveSpellsByTheTable) {
    for (const auto& [level, dice, spell] : {std::tuple{3, "d4=1 d6=3 d8=1", "cure_light_wounds"},
                                             {3, "d4=2 d6=4 d12=1", "continual_light_mu"},
                                             {3, "d4=4 d6=6 d12=1", "clairvoyance"},
                                             {4, "d4=2 d100=25 d12=1", "charm_person"},
                                             {4, "d4=2 d100=71 d12=1", "charm_monster"},
                                             {4, "d4=2 d100=95 d12=1", "animate_dead"},
                                             {4, "d4=2 d100=96 d12=1", "anti_magic_shell"},
                                             {4, "d4=1 d100=96 d6=1", "commune"}}) {
        Stage stage({bearer("fighter", {}, level)});
        stage.run(GrantItem{ada, "spell_scroll_1"}, dice);
        EXPECT_EQ(stage.item("magic-item-0001").enchantment->spells.at(0)->id, Id(spell));
    }
}

}  // namespace
}  // namespace tenfoot::test

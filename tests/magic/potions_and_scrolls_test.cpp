/// Potions and scrolls.
#include "magic/stage.hpp"
#include "tenfoot/catalog/treasure_tables.hpp"

namespace tenfoot::test {
namespace {

/// Ada has just drunk it, for seven turns.
Stage after_drinking(const Id& potion, std::initializer_list<Id> gear = {}, const std::string& more_dice = "") {
    Creature drinker = bearer("fighter", gear);
    carry(drinker, potion);
    Stage stage({drinker, companion("thief")}, "", Stage::dark);
    stage.use(potion, "", {}, "d6=1 " + more_dice);
    return stage;
}

TEST(Potions, TakeAnyoneARoundAndLastOneDSixPlusSixTurnsWhichIsNotShown) {
    int lasting = 0;
    for (const MagicItem* potion : shipped().magic_items()) {
        if (potion->form != MagicForm::potion || potion->powers.empty() || !potion->powers.front().effect) continue;
        if (!potion->mistaken_for.empty()) continue;
        SCOPED_TRACE(potion->id.view());
        const Stage stage = after_drinking(potion->id, {}, potion->powers.front().deed == Deed::heroism ? "3d8=1" : "");
        EXPECT_EQ(stage.span_of(potion->powers.front().effect->kind), 7 * turn);
        EXPECT_EQ(stage.game().clock % turn, 1);
        EXPECT_EQ(PlayerView(stage.game()).effects().back().remaining_rounds, std::nullopt);
        ++lasting;
    }
    EXPECT_EQ(lasting, 22);
}

TEST(Delusion, PassesForWhatItIsNotUntilTheRefereeSaysOtherwise) {
    const Stage drunk = after_drinking("potion_of_delusion");
    EXPECT_NE(drunk.first<ItemIdentifiedEvent>().template_id, "potion_of_delusion");
    EXPECT_TRUE(drunk[ada].sheet->modifiers.empty());
    EXPECT_EQ(player_view_json(drunk.game()).find("of Delusion"), std::string::npos);

    const Id ring = "ring_of_delusion";
    Stage stage({bearer("fighter", {ring})});
    EXPECT_NE(stage.item(ring).seeming()->id, ring);
    stage.run(IdentifyItem{ada, ring});
    stage.reload();
    EXPECT_EQ(stage.item(ring).known_name(), "Ring of Delusion");
}

TEST(Potions, ASipTellsWhatOneIs) {
    Stage stage({bearer("fighter", {"potion_of_speed"})});
    EXPECT_TRUE(stage.lists(UseItem{ada, "potion_of_speed", {}, {}, "sip"}));
    EXPECT_EQ(stage.use("potion_of_speed", "sip"), "item.identified potion.sipped");
    EXPECT_EQ(stage.count(ada, "potion_of_speed"), 1);
    EXPECT_FALSE(stage[ada].has(Mark::haste));
}

TEST(Potions, PoisonKillsOnAFailedSaveEvenAtASip) {
    for (const char* mode : {"", "sip"}) {
        Stage stage({bearer("fighter", {"potion_of_poison"}), companion("thief")});
        EXPECT_EQ(stage.item("potion_of_poison").known_name(), Text("Potion"));
        stage.use("potion_of_poison", mode, {}, "d20=11");
        EXPECT_EQ(stage.saving_throw().category, SaveCategory::death);
        EXPECT_FALSE(stage[ada].living());
    }
}

TEST(Potions, ASecondLastingOneCancelsTheFirstAndSickensForThreeTurns) {
    Stage stage = after_drinking("potion_of_speed", {"potion_of_growth", "potion_of_healing"});
    EXPECT_TRUE(mentions(stage.use("potion_of_healing", "", {}, "d6=1"), "potion.drunk"));
    EXPECT_TRUE(mentions(stage.use("potion_of_growth"), "potion.mixed"));
    EXPECT_FALSE(stage[ada].has(Mark::potion));
    EXPECT_FALSE(stage[ada].able());
    EXPECT_EQ(stage.span_of("potion_sickness"), 3 * turn);
}

TEST(Potions, HealingRestoresOneDSixPlusOneOrEndsParalysis) {
    for (const bool paralysed : {false, true}) {
        Stage stage({bearer("fighter", {"potion_of_healing"}), companion("thief")});
        stage.run(DealDamage{"thief", 10});
        if (paralysed) stage.afflict("thief", Condition::paralysed);
        stage.use("potion_of_healing", "", {"thief"}, paralysed ? "" : "d6=4");
        EXPECT_EQ(stage["thief"].hp, paralysed ? 90 : 95);
        EXPECT_TRUE(stage["thief"].able());
    }
}

TEST(Potions, GiantStrengthDoublesDamageAndAddsToNoOtherItemsStrength) {
    for (const Id other : {"rope", "girdle_of_giant_strength", "gauntlets_of_ogre_power"}) {
        Stage stage = after_drinking("potion_of_giant_strength", {"sword", other});
        stage.fight("ogre");
        stage.attack("d20=20 d8=5");
        EXPECT_EQ(stage.damage_to(foe), 10) << other.view();
    }
}

TEST(Potions, GiantStrengthHurlsBouldersTwoHundredFeet) {
    for (const int feet : {200, 210}) {
        Stage stage = after_drinking("potion_of_giant_strength");
        stage.reload();
        stage.fight("ogre", 1, feet);
        const std::string told = stage.use("potion_of_giant_strength", "", {}, feet == 200 ? "d20=14 3d6=4" : "");
        EXPECT_EQ(stage.damage_to(foe), feet == 200 ? 12 : 0) << told;
    }
}

TEST(Potions, GrowthDoublesDamageInMelee) {
    Stage stage = after_drinking("potion_of_growth", {"sword"});
    stage.fight("ogre");
    stage.attack("d20=20 d8=5");
    EXPECT_EQ(stage.damage_to(foe), 10);
}

TEST(Potions, SpeedDoublesMovesAndBlows) {
    Stage stage = after_drinking("potion_of_speed");
    EXPECT_EQ(stage[ada].now.movement, 240);
    stage.fight("ogre");
    stage.attack("2d20=1");
    EXPECT_EQ(stage.all<AttackRolledEvent>().size(), 2);
}

TEST(Potions, InvisibilityEndsWithAnAttack) {
    Stage stage = after_drinking("potion_of_invisibility");
    stage.fight("ogre");
    EXPECT_TRUE(stage[ada].has(Condition::invisible));
    stage.attack("d20=1");
    EXPECT_FALSE(stage[ada].has(Condition::invisible));
}

TEST(Potions, InvulnerabilityIsWorthTwoOrMinusTwoWithinAWeekOfTheLast) {
    Stage stage = after_drinking("potion_of_invulnerability");
    for (const auto& [wait, worth] : {std::pair{Rounds{0}, 2}, {6 * day, -2}, {7 * day, 2}}) {
        if (wait > 0) {
            stage.pass(wait);
            stage.run(GrantItem{ada, "potion_of_invulnerability"});
            stage.use(stage.first<ItemAcquiredEvent>().item_ids.front(), "", {}, "d6=1");
        }
        EXPECT_EQ(stage.save_bonus(ada), worth);
        stage.fight("ogre");
        stage.foe_attacks(ada, "d20=1");
        EXPECT_EQ(stage.blow().defender_ac, 9 - worth);
        stage.run(EndEncounter{});
    }
}

TEST(Potions, HeroismLendsAWarriorLevelsAndTheirHitPoints) {
    struct Case {
        Id class_id;
        int level;
        std::string dice;
        int fights_as;
        int pool;
    };
    for (const auto& [class_id, level, dice, fights_as, pool] : {Case{"fighter", 3, "d6=1 3d8=2", 6, 6},
                                                                 {"dwarf", 4, "d6=1 2d8=2", 6, 4},
                                                                 {"fighter", 7, "d6=1 2d8=2", 9, 4},
                                                                 {"fighter", 8, "d6=1 d8=5", 9, 5},
                                                                 {"fighter", 9, "d6=1", 10, 2},
                                                                 {"fighter", 10, "d6=1", 11, 2},
                                                                 {"fighter", 12, "", 12, 0},
                                                                 {"cleric", 3, "", 3, 0}}) {
        Stage stage({bearer(class_id, {"potion_of_heroism"}, level)});
        stage.use("potion_of_heroism", "", {}, dice);
        const ClassLevel& row = stage[ada].character_class->at(fights_as);
        EXPECT_EQ(stage[ada].now.thac0, row.thac0);
        EXPECT_EQ(stage[ada].now.saves, &row.saves);
        stage.run(DealDamage{ada, 10});
        EXPECT_EQ(stage[ada].hp, 90 + pool);
    }
}

TEST(Potions, GaseousFormDropsEverythingAndOnlyMagicHarmsIt) {
    Stage stage = after_drinking("potion_of_gaseous_form", {"sword", "plate_mail"});
    EXPECT_TRUE(stage[ada].goods->empty());
    EXPECT_EQ(stage.game().dungeon->piles.at(0).goods.items.size(), 2);
    stage.fight("ogre");
    EXPECT_EQ(stage.attack(""), "refused attack.attacker_incapacitated");
    EXPECT_TRUE(mentions(stage.foe_attacks(ada, "d20=20"), "damage.absorbed"));
    EXPECT_EQ(stage.blow().defender_ac, -2);
}

TEST(Potions, DiminutionStopsAttacksAndHidesNineTimesInTen) {
    for (const int roll : {90, 91}) {
        Stage stage = after_drinking("potion_of_diminution");
        stage.fight("ogre", 1, 10);
        EXPECT_EQ(stage.attack(""), "refused attack.attacker_incapacitated");
        stage.round({{ada, Action::hide}}, "d100=" + std::to_string(roll));
        EXPECT_EQ(stage[ada].memory.has(Memory::hidden), roll == 90);
    }
}

TEST(Potions, EachOfControlTakesItsKindAndNumberWhileTheDrinkerConcentrates) {
    struct Case {
        Id potion;
        Id monster;
        std::string dice;
        int taken;
    };
    for (const auto& [potion, monster, dice, taken] : {Case{"potion_of_control_animal", "normal_wolf", "3d6=2", 3},
                                                       {"potion_of_control_animal", "owl_bear", "3d6=6", 0},
                                                       {"potion_of_control_undead", "zombie", "3d6=3", 4},
                                                       {"potion_of_control_dragon", "white_dragon", "d3=2", 2},
                                                       {"potion_of_control_giant", "hill_giant", "d4=3", 3},
                                                       {"potion_of_control_plant", "treant", "", 6}}) {
        Stage stage = after_drinking(potion);
        stage.fight(monster, 7, 60);
        stage.use(potion, "", {}, dice);
        EXPECT_EQ(stage.others_that_are(Condition::charmed), taken) << potion.view();
        stage.round({{.character_id = ada, .action = Action::move, .move = BattleMove::fighting_withdrawal}});
        EXPECT_EQ(stage.others_that_are(Condition::charmed), 0);
    }
}

TEST(Scrolls, NeedLightAndACasterOfTheirList) {
    EXPECT_EQ(Stage({with_scroll(bearer("cleric", {}), {"light_c"})}, "", Stage::dark).use("scroll", "", {ada}),
              "refused action.requires_light");
    EXPECT_EQ(Stage({with_scroll(bearer("magic_user", {}), {"light_c"})}).use("scroll", "", {ada}),
              "refused scroll.wrong_caster");
    EXPECT_EQ(Stage({with_scroll(bearer("cleric", {}), {"shield"})}).use("scroll"), "refused scroll.wrong_caster");
}

TEST(Scrolls, LoseOnlyTheSpellThatIsRead) {
    Stage stage({with_scroll(bearer("cleric", {}), {"find_traps", "create_water"})});
    EXPECT_EQ(stage.use("scroll"), "item.identified scroll.read cast.cast sense.reported");
    EXPECT_EQ(stage.item("scroll").enchantment->spells, std::vector{shipped().spell("create_water")});
    stage.use("scroll");
    EXPECT_EQ(stage.count(ada, "spell_scroll_2"), 0);
}

TEST(Scrolls, AnArcaneOneMustBeDecipheredOnceUnderThatRule) {
    Stage stage({with_scroll(caster(1, {"read_magic"}), {"shield", "shield"})});
    EXPECT_EQ(stage.use("scroll"), "refused scroll.not_deciphered");
    stage.cast("read_magic", "read");
    EXPECT_EQ(stage.sensed(), "Shield:scroll Shield:scroll");
    stage.pass(2 * turn);
    EXPECT_EQ(stage.use("scroll"), "scroll.read cast.cast");

    Stage lax(
        Setting{.party = {with_scroll(bearer("magic_user", {}), {"shield"})}, .rules = {.caster_requirements = false}});
    EXPECT_TRUE(mentions(lax.use("scroll"), "cast.cast"));
}

TEST(ProtectionScrolls, BarSoManyByHitDiceForSoLongUntilSomeoneStrikes) {
    struct Case {
        Id scroll;
        std::string dice;
        std::vector<int> barred;
        Id monster;
        int turns;
    };
    for (const auto& [scroll, dice, barred, monster, turns] :
         {Case{"scroll_of_protection_from_undead", "2d12=5 2d6=3 d6=2", {10, 6, 2}, "skeleton", 6},
          {"scroll_of_protection_from_lycanthropes", "d10=7 d8=5 d4=3", {7, 5, 3}, "werewolf", 6},
          {"scroll_of_protection_from_elementals", "", {}, "water_elemental_lesser", 2}}) {
        Stage stage({bearer("fighter", {scroll}), companion("thief")});
        stage.use(scroll, "", {}, dice);
        EXPECT_EQ(stage.span_of("protection_ward"), turns * turn);
        const auto* ward = find_effect(stage.game(), ada, Mark::monster_ward)->keeps<kept::Ward>();
        EXPECT_EQ(ward ? ward->barred : std::vector<int>{}, barred);
        stage.walk(east);
        stage.fight(monster);
        stage.unleash_foes();
        EXPECT_FALSE(mentions(stage.round(), "attack."));
        stage.attack("d20=1", "thief");
        stage.round({}, "d2=1 d20=1");
        EXPECT_EQ(stage.blow().attacker_id, foe);
    }
}

TEST(ProtectionScrolls, DoNotStopMagicFromAfar) {
    Stage stage({bearer("fighter", {"scroll_of_protection_from_lycanthropes"}), companion("thief")});
    stage.use("scroll_of_protection_from_lycanthropes", "", {}, "d10=1 d8=1 d4=1");
    stage.fight("devil_swine");
    stage.foe_will(Tactic::melee, ada, 2);
    stage.round({}, "d20=1");
    EXPECT_TRUE(stage[ada].has(Condition::charmed));
}

TEST(ProtectionScrolls, OneAgainstMagicStopsItForTheWholePartyAndCannotBeDismissed) {
    Stage stage({caster(5, {"dispel_magic"}, {"scroll_of_protection_from_magic"}), companion("elf", {"wand_of_cold"})});
    stage.use("scroll_of_protection_from_magic", "", {}, "d4=3");
    EXPECT_EQ(stage.span_of("anti_magic_shell", "elf"), 3 * turn);
    EXPECT_EQ(stage.cast("dispel_magic", "dispel", {ada}), "refused cast.anti_magic_shell");
    EXPECT_EQ(stage.run(UseItem{"elf", "wand_of_cold"}), "refused cast.anti_magic_shell");
    EXPECT_EQ(stage.run(DismissSpell{ada, "anti_magic_shell"}), "refused dismiss.no_effect");
}

Stage cursed(const std::string& dice, std::initializer_list<Id> gear = {}) {
    Creature reader = bearer("fighter", gear);
    carry(reader, "cursed_scroll");
    Creature priest = caster(6, {"remove_curse_c", "cure_light_wounds"});
    priest.id = "priest";
    Stage stage({reader, priest});
    stage.use("cursed_scroll", "", {}, dice);
    return stage;
}

TEST(CursedScroll, MakesItsReaderHarmlessUntilTheCurseIsRemoved) {
    Stage stage = cursed("d6=1", {"potion_of_speed"});
    EXPECT_FALSE(can_attack(stage[ada]));
    EXPECT_EQ(stage.use("potion_of_speed"), "refused cast.caster_incapacitated");
    stage.run(CastSpell{"priest", "remove_curse_c", "cast", false, {ada}});
    EXPECT_TRUE(can_attack(stage[ada]));
}

TEST(CursedScroll, SummonsOneMonsterOfTheReadersLevelWithSurprise) {
    Stage stage = cursed("d6=2 d20=1 d6=6 4d8=1");
    EXPECT_EQ(stage[foe].kind->id,
              std::get<MonsterEncounterEntry>(shipped().encounter_table(3).rows.front().entry).monster_ids.front());
    const EncounterStartedEvent met = stage.first<EncounterStartedEvent>();
    EXPECT_EQ(met.count, 1);
    EXPECT_EQ(met.distance_feet, 5);
    EXPECT_TRUE(met.party_surprised);
    EXPECT_EQ(stage.game().mode(), Mode::battle);
}

TEST(CursedScroll, TakesAMagicItemAtRandom) {
    const Stage stage = cursed("d6=3 d2=2", {"rope", "potion_of_speed", "sword_plus_1"});
    EXPECT_EQ(stage.count(ada, "sword_plus_1"), 0);
    EXPECT_EQ(stage.count(ada, "potion_of_speed"), 1);
}

TEST(CursedScroll, DrainsALevelToHalfway) {
    const Stage stage = cursed("d6=4 d8=5");
    EXPECT_EQ(stage[ada].level, 2);
    EXPECT_EQ(stage[ada].max_hp, 95);
    EXPECT_EQ(stage[ada].sheet->xp, 3'000);
}

TEST(CursedScroll, RollsThePrimeRequisiteAgain) { EXPECT_EQ(cursed("d6=5 3d6=2")[ada].now.strength, 6); }

TEST(CursedScroll, HalvesHealing) {
    Stage stage = cursed("d6=6");
    stage.run(DealDamage{ada, 20});
    stage.run(CastSpell{"priest", "cure_light_wounds", "heal", false, {ada}}, "d6=5");
    EXPECT_EQ(stage[ada].hp, 83);
    stage.run(Rest{RestKind::day}, "d3=3");
    EXPECT_EQ(stage[ada].hp, 83);
    stage.run(Rest{RestKind::day}, "2d3=3");
    EXPECT_EQ(stage[ada].hp, 86);
}

TEST(TreasureMaps, EachLeadsToTheBooksHoard) {
    std::vector<std::string> hoards;
    for (const TreasureType& map : treasure_tables().map_hoards) {
        std::string& text = hoards.emplace_back();
        for (const TreasureClause& clause : map.entries.front().goods) {
            text += (clause.amount.count > 0 ? to_string(clause.amount) : std::to_string(clause.amount.least())) + ' ';
            text += clause.among.empty() ? name_of(clause.kind) : name_of(clause.among.front());
            text += clause.except ? " but no " + std::string(name_of(*clause.except)) + ';' : ";";
        }
    }
    EXPECT_EQ(hoards, (std::vector<std::string>{
                          "1 magic;", "1d6x10 gems;2d10 jewellery;", "2 magic;", "3 magic but no sword;",
                          "3 magic;1 potion;", "3 magic;1 scroll;1 potion;", "5d6 gems;2 magic;", "1d4x1000 gp;",
                          "5d6x1000 gp;", "5d6x1000 gp;1 magic;", "5d6x1000 gp;5d6 gems;", "6d6x1000 gp;"}));
}

TEST(Scrolls, CanBeReadInReverse) {
    Stage stage({with_scroll(bearer("cleric", {}), {"cure_light_wounds"}), companion("fighter")});
    stage.run(IdentifyItem{ada, "scroll"});
    EXPECT_TRUE(stage.lists(UseItem{ada, "scroll", {}, "cure_light_wounds", "heal", {"fighter"}}));
    stage.run(UseItem{.character_id = ada, .item_id = "scroll", .targets = {"fighter"}, .reversed = true}, "d6=3");
    EXPECT_EQ(stage.damage_to("fighter"), 4);
}

}  // namespace
}  // namespace tenfoot::test

// How monsters attack: breaths, gazes, songs and the quirks of their routines.

#include "combat/fight.hpp"

namespace tenfoot::test {
namespace {

/// A fighter and a cleric. No dragon casts, so the dice come in the usual order.
Fight facing(const Id& monster, int feet = 5, int count = 1) {
    Fight fight({hero("fighter"), hero("cleric")}, {.monster_tactics = false});
    fight.luck.d20s = {20};
    fight.engage(monster, count, feet);
    return fight;
}

void wound_to(Fight& fight, int hit_points) { fight.act(DealDamage{first_foe, fight.foe().hp - hit_points}, {}); }

/// The fighter fails against breath by one, and the cleric just passes.
const Script one_saves{{d20, 14}, {d20, 16}};

TEST(Breaths, DealPresentHitPointsWithinTheirLengthAndASaveHalves) {
    using enum DamageWord;
    const std::tuple<Id, int, DamageWord> breaths[] = {{"black_dragon", 60, acid},  {"blue_dragon", 100, lightning},
                                                       {"gold_dragon", 90, fire},   {"green_dragon", 50, gas},
                                                       {"red_dragon", 90, fire},    {"white_dragon", 80, cold},
                                                       {"dragon_turtle", 90, steam}};
    for (const auto& [monster, feet, element] : breaths) {
        SCOPED_TRACE(monster.view());
        EXPECT_EQ(facing(monster, feet).play_round({}, {}), "round.started initiative.rolled group.moved");

        Fight fight = facing(monster, feet - 5);
        wound_to(fight, 31);
        fight.play_round({}, one_saves);
        EXPECT_EQ(fight.damage_to("fighter"), 31);
        EXPECT_EQ(fight.damage_to("cleric"), 15);
        EXPECT_EQ(fight.first<DamageDealtEvent>().keys, DamageWords{element});
    }
}

TEST(Breaths, ComeFirstThenHalfTheTimeAndThriceADay) {
    Fight fight = facing("white_dragon");
    wound_to(fight, 2);
    fight.play_round({}, one_saves);
    fight.play_round({}, {picks(2, 2), first_of_two, misses(3)});
    fight.play_round({}, Script{picks(1, 2)} + one_saves);
    fight.play_round({}, Script{picks(1, 2)} + one_saves);
    fight.play_round({}, {first_of_two, misses(3)});
    EXPECT_EQ(fight.member("fighter").hp, 100 - 3 * 2);
}

TEST(Breaths, CoverOnlyTheRanksWithinTheirLength) {
    for (const auto& [feet, victims] : {std::pair{55, 2}, {45, 3}}) {
        Fight fight({hero("fighter"), hero("cleric"), hero("thief")}, {.monster_tactics = false});
        fight.engage("black_dragon", 1, feet);
        fight.play_round({}, {{victims * d20, 20}});
        EXPECT_EQ(fight.all<DamageDealtEvent>().size(), victims);
    }
}

TEST(Breaths, AGoldDragonsIsGasHalfTheTimeWithinFiftyFeet) {
    Fight fight = facing("gold_dragon", 45);
    fight.play_round({}, Script{picks(2, 2)} + one_saves);
    EXPECT_EQ(fight.first<DamageDealtEvent>().keys, DamageWords{DamageWord::gas});
}

TEST(Breaths, ASeaDragonsSpittleKillsInTwoRanksAtAHundredFeet) {
    Fight fight({hero("fighter"), hero("cleric"), hero("thief"), hero("elf"), hero("dwarf")},
                {.monster_tactics = false});
    fight.engage("sea_dragon", 1, 95);
    fight.play_round({}, {{d20, 15}, {3 * d20, 1}});
    EXPECT_EQ(fight.all<DeathEvent>().size(), 3);
    EXPECT_TRUE(fight.member("fighter").living() && fight.member("dwarf").living());
}

TEST(Breaths, AChimerasTakesThePlaceOfOneBiteHalfTheTime) {
    Fight fight = facing("chimera");
    fight.play_round({}, {{d6, 4}, first_of_two, misses(5)});
    for (int use = 0; use < 3; ++use) {
        fight.play_round({}, {{d6, 3}, {d20, 14}, {3 * d6, 4}, {d20, 16}, {3 * d6, 4}, first_of_two, misses(4)});
        EXPECT_EQ(fight.damage_to("fighter"), 12);
        EXPECT_EQ(fight.damage_to("cleric"), 6);
        EXPECT_EQ(fight.attacks_by(first_foe).back().attack_name, Text("lion: bite"));
    }
    fight.play_round({}, {first_of_two, misses(5)});
    facing("chimera", 50).play_round({}, {});
}

TEST(Breaths, AHellhoundsBurnsOneVictimTwoRoundsInSix) {
    for (int hit_dice = 3; hit_dice <= 7; ++hit_dice) {
        Fight fight = facing("hellhound_" + std::to_string(hit_dice));
        fight.play_round({}, {{d6, 3}, first_of_two, miss});
        fight.play_round({}, {{d6, 2}, first_of_two, {d20, 15}, {hit_dice * d6, 4}});
        EXPECT_EQ(fight.damage_to("fighter"), hit_dice * 4 / 2);
        EXPECT_EQ(fight.damage_to("cleric"), 0);
    }
}

TEST(Breaths, AGorgonsPetrifiesWithinSixtyFeet) {
    facing("gorgon", 60).play_round({}, {});
    Fight fight = facing("gorgon", 55);
    fight.play_round({}, {{d6, 3}, {d20, 13}, {d20, 14}});
    EXPECT_TRUE(fight.member("fighter").has(Condition::petrified));
    EXPECT_TRUE(fight.member("cleric").able());
}

TEST(Breaths, DestroyTheGearOfThoseTheyKillButMagicMaySaveAndJewelleryIsHalved) {
    Creature victim = hero("fighter", {"rope", "sword_plus_2", "potion_of_healing"});
    victim.hp = 1;
    victim.goods.edit().valuables = {{"torc", ValuableKind::jewellery, "Torc", 700},
                                     {"ruby", ValuableKind::gem, {}, 100}};
    Fight fight({victim, hero("cleric")}, {.monster_tactics = false});
    fight.engage("white_dragon");
    fight.play_round({}, {{d20, 1}, {d20, 14}, {d20, 13}, {d20, 20}});
    EXPECT_EQ(fight.first<EquipmentDestroyedEvent>().saved_items, std::vector<Id>{"sword_plus_2"});
    EXPECT_EQ(fight.member("fighter").goods->items.size(), 1);
    EXPECT_EQ(worth_cp(*fight.member("fighter").goods), 100 * (350 + 100));
}

TEST(Breaths, SpareWhatNoShopSells) {
    Fight fight(Setting{
        .adventure = R"("items": [{"item_type": "gear", "id": "key", "name": "Key", "cost_gp": 0, "weight_coins": 0}])",
        .party = {hero("fighter", {"rope"}), hero("cleric")},
        .rules = {.monster_tactics = false}});
    fight.act(GrantItem{"fighter", "key"});
    fight.act(DealDamage{"fighter", 99});
    fight.engage("white_dragon");
    fight.play_round({}, {{d20, 1}, {d20, 20}});
    EXPECT_EQ(fight.count("fighter", "rope"), 0);
    EXPECT_EQ(fight.count("fighter", "key"), 1);
}

TEST(Casters, AreAsCommonAndHoldAsManySpellsAsTheBookSays) {
    const std::tuple<Id, int, std::vector<int>> casters[] = {
        {"black_dragon", 20, {4}},    {"blue_dragon", 40, {4, 4}},   {"gold_dragon", 100, {4, 4, 4}},
        {"green_dragon", 30, {3, 3}}, {"red_dragon", 50, {3, 3, 3}}, {"sea_dragon", 20, {3, 3}},
        {"white_dragon", 10, {3}},    {"medium", 100, {1}},          {"elf_monster", 100, {1}}};
    const auto spells_on = [](const Id& monster, int percentile) {
        Fight fight({hero("fighter")});
        fight.luck.others = percentile;
        fight.act(SpawnMonsters{monster, {}, 1, 30, Reaction::indifferent, true, true});
        std::vector<int> by_level;
        for (const MemorizedSpell& held : fight.foe().sheet->memorized) {
            by_level.resize(static_cast<std::size_t>(held.spell->level));
            ++by_level.back();
        }
        return by_level;
    };
    for (const auto& [monster, percent, slots] : casters) {
        EXPECT_EQ(spells_on(monster, percent), slots) << monster.view();
        EXPECT_EQ(spells_on(monster, percent + 1).empty(), percent < 100) << monster.view();
    }
}

TEST(Missiles, OfMonstersCarryAsFarAsTheBookSays) {
    const std::tuple<Id, int, Script, int> missiles[] = {
        {"cyclops", 200, {hit, {3 * d6, 2}}, 6},     {"cloud_giant", 200, {hit, {3 * d6, 2}}, 6},
        {"fire_giant", 200, {hit, {3 * d6, 2}}, 6},  {"frost_giant", 200, {hit, {3 * d6, 2}}, 6},
        {"stone_giant", 300, {hit, {3 * d6, 2}}, 6}, {"manticore", 180, {hit, {d6, 5}, misses(5)}, 5}};
    for (const auto& [monster, range, volley, damage] : missiles) {
        for (const int feet : {range, range + 1}) {
            Fight fight({hero("fighter")});
            fight.engage(monster, 1, feet);
            fight.play_round({}, feet == range ? Script{only_one} + volley : Script{});
            EXPECT_EQ(fight.damage_to("fighter"), feet == range ? damage : 0) << monster.view();
        }
    }
}

TEST(Missiles, AManticoreHasFourVolleysAndRegrowsOneInThreeDays) {
    Fight fight({hero("fighter")});
    fight.walk(east);
    fight.engage("manticore", 1, 180);
    for (int volley = 0; volley < 4; ++volley) fight.play_round({}, {only_one, misses(6)});
    fight.play_round({}, {});
    fight.act(EndEncounter{EncounterOutcome::escaped}, {});
    fight.walk(west);
    fight.act(AdvanceTime{5, TimeUnit::day}, {});
    fight.act(MoveParty{east});
    EXPECT_EQ(fight.foe().sheet->uses_today, 3);
}

BattleDeclaration guarded(BattleDeclaration order, GazeDefense defense) {
    order.gaze_defense = defense;
    return order;
}

TEST(Gazes, ABasilisksPetrifiesInMeleeAndAMedusasFromAnywhere) {
    facing("basilisk", 100).play_round({}, {});
    for (const auto& [monster, feet, then] :
         {std::tuple{"basilisk", 5, Script{only_one, miss}}, {"medusa", 100, Script{}}}) {
        Fight fight = facing(monster, feet);
        fight.play_round({}, Script{{d20, 13}, {d20, 14}} + then);
        EXPECT_TRUE(fight.member("fighter").has(Condition::petrified)) << monster;
        EXPECT_TRUE(fight.member("cleric").able()) << monster;
    }
}

TEST(Gazes, ABasilisksMeetsAllWhoAreSurprised) {
    Fight fight({hero("fighter"), hero("cleric"), hero("thief")});
    fight.act(SpawnMonsters{"basilisk", {}, 1, 100, Reaction::indifferent},
              {{6 * d8, 1}, {d6, 2}, {2 * d20, 14}, {d20, 12}});
    EXPECT_TRUE(fight.member("thief").has(Condition::petrified));
}

TEST(Gazes, LookingAwayCostsFourAndGivesTheMonsterTwo) {
    for (const Id monster : {"basilisk", "medusa"}) {
        BattleDeclaration older_spelling = attacks("cleric");
        older_spelling.avert_eyes = true;
        Fight fight = facing(monster);
        fight.play_round({guarded(attacks("fighter"), GazeDefense::avert_eyes), older_spelling},
                         {misses(2), first_of_two, miss});
        EXPECT_EQ(fight.attacks_by("fighter").at(0).modifier, -4);
        EXPECT_EQ(fight.attacks_by("cleric").at(0).modifier, -4);
        EXPECT_EQ(fight.attacks_by(first_foe).at(0).modifier, 2);
    }
}

TEST(Gazes, AMirrorCostsOneAndTwoTimesInSixTurnsThemBack) {
    for (const Id monster : {"basilisk", "medusa"}) {
        const BattleDeclaration by_mirror = guarded(attacks("fighter"), GazeDefense::mirror);
        EXPECT_EQ(facing(monster).play_round({by_mirror}, {}), "refused item.not_carried");

        Fight fight({hero("fighter", {"mirror"})});
        fight.engage(monster);
        fight.play_round({by_mirror}, {miss, {d6, 3}, only_one, miss});
        EXPECT_EQ(fight.attacks_by("fighter").at(0).modifier, -1);
        EXPECT_EQ(fight.attacks_by(first_foe).at(0).modifier, 0);
        fight.play_round({by_mirror}, {miss, {d6, 2}, {d20, 11}});  // Both save on 12.
        EXPECT_EQ(fight.first<MonsterDefeatedEvent>().outcome, Defeat::petrified);
    }
}

/// The cleric saves against what the monster does by being there, and the fighter falls one short.
Fight in_the_presence_of(const Id& monster, DiceExpr hit_dice, int saves_on) {
    Fight fight({hero("fighter"), hero("cleric")});
    fight.act(SpawnMonsters{monster, {}, 1, 5, Reaction::attacks, true, true},
              {{hit_dice, 8}, {d20, saves_on - 1}, {d20, saves_on}});
    return fight;
}

TEST(Presences, AHarpysSongCharmsOnceAFightUntilTheHarpiesAreDead) {
    Fight fight = in_the_presence_of("harpy", 3 * d8, 16);
    EXPECT_TRUE(fight.member("fighter").has(Mark::captivated));
    fight.play_round({}, {only_one, misses(3)});
    EXPECT_EQ(fight.first<AttackRolledEvent>().defender_id, Id("cleric"));
    fight.act(DealDamage{first_foe, 99}, {});
    EXPECT_FALSE(fight.member("fighter").has(Condition::charmed));
}

TEST(Presences, APartyThatIsWhollyUnderASongHasLost) {
    Fight fight({hero("fighter")});
    EXPECT_TRUE(mentions(fight.engage("harpy", 1, 60), "ability.used save.failed condition.gained ended.defeat"));
}

TEST(Presences, AMummysTerrorLastsUntilItAttacks) {
    Fight fight = in_the_presence_of("mummy", 5 * d8, 14);
    EXPECT_TRUE(fight.member("fighter").has(Condition::paralysed));
    fight.play_round({}, {picks(2, 2), miss});
    EXPECT_TRUE(fight.member("fighter").able());
}

TEST(Presences, ATroglodytesStenchCostsTwoInMelee) {
    Fight fight = in_the_presence_of("troglodyte", 2 * d8, 12);
    fight.play_round({attacks("fighter"), attacks("cleric")}, {misses(2), first_of_two, misses(3)});
    EXPECT_EQ(fight.attacks_by("fighter").at(0).modifier, -2);
    EXPECT_EQ(fight.attacks_by("cleric").at(0).modifier, 0);
}

TEST(Charms, AllowASaveAgainstSpellsAndEndWithTheCharmer) {
    const std::tuple<Id, Script, int> charmers[] = {{"vampire_7", {first_of_two, picks(2, 2)}, 16 + 2},
                                                    {"devil_swine", {first_of_two, picks(3, 3)}, 16 + 2},
                                                    {"dryad", {first_of_two}, 16 + 2}};
    for (const auto& [monster, choice, saves_on] : charmers) {
        SCOPED_TRACE(monster.view());
        Fight fight = facing(monster);
        fight.play_round({}, choice + Script{{d20, saves_on}});
        EXPECT_FALSE(fight.member("fighter").has(Mark::captivated));
        fight.play_round({}, choice + Script{{d20, saves_on - 1}});
        EXPECT_TRUE(fight.member("fighter").has(Mark::captivated));
        fight.act(SetCondition{first_foe, Condition::dead}, {});
        EXPECT_FALSE(fight.member("fighter").has(Mark::captivated));
    }
}

TEST(Charms, ADevilSwineHasThreeADayAndNixiesNeedTen) {
    Fight swine = facing("devil_swine");
    for (int use = 0; use < 3; ++use) swine.play_round({}, {first_of_two, picks(3, 3), {d20, 20}});
    swine.play_round({}, {first_of_two, picks(2, 2), miss});

    facing("nixie", 5, 9).play_round({}, {first_of_two, first_of_two, misses(2)});
    Fight ten = facing("nixie", 5, 10);
    ten.play_round({}, {first_of_two, picks(2, 2), first_of_two, {d20, 15}, miss});
    EXPECT_TRUE(ten.member("fighter").has(Mark::captivated));
}

TEST(Auras, OfSalamandersDeal1d8WithinTwentyFeet) {
    for (const auto& [monster, element] :
         {std::pair{"flame_salamander", DamageWord::fire}, {"frost_salamander", DamageWord::cold}}) {
        for (const int feet : {20, 21}) {
            Fight fight({hero("fighter")}, {.move_and_attack = false});
            fight.engage(monster, 1, feet);
            fight.play_round({}, feet == 20 ? Script{{d8, 7}} : Script{});
            EXPECT_EQ(fight.damage_to("fighter"), feet == 20 ? 7 : 0);
            EXPECT_TRUE(feet > 20 || fight.first<DamageDealtEvent>().keys == DamageWords{element});
        }
    }
}

TEST(Auras, ASwarmDealsTwoInArmourAndFourOutOfItAndHalfToThoseWhoFlail) {
    Fight fight({hero("fighter", {"leather"}), hero("cleric")});
    fight.engage("insect_swarm_2");
    fight.play_round({}, {});
    EXPECT_EQ(std::pair(fight.damage_to("fighter"), fight.damage_to("cleric")), std::pair(2, 4));
    fight.play_round({attacks("fighter"), attacks("cleric")}, {misses(2)});
    EXPECT_EQ(std::pair(fight.damage_to("fighter"), fight.damage_to("cleric")), std::pair(1, 2));
}

TEST(Charges, DealDoubleAfterARunOfSixtyFeet) {
    const std::tuple<Id, DiceExpr, Script, Script> chargers[] = {
        {"elephant", 2 * d4, {}, {miss}},      {"mastodon", 2 * d6, {}, {miss}}, {"normal_rhinoceros", 2 * d4, {}, {}},
        {"woolly_rhinoceros", 2 * d6, {}, {}}, {"triceratops", 3 * d6, {}, {}},  {"gorgon", 2 * d6, {{d6, 6}}, {}}};
    for (const auto& [monster, dice, no_breath, rest] : chargers) {
        SCOPED_TRACE(monster.view());
        Fight fight = facing(monster, 60);
        fight.play_round({}, {});
        fight.play_round({}, no_breath + Script{first_of_two, hit, {dice, 2}} + rest);
        EXPECT_EQ(fight.damage_to("fighter"), 2 * 2 * dice.count);
    }
    Fight near = facing("triceratops", 59);
    near.play_round({}, {});
    near.play_round({}, {first_of_two, {d4, 4}, hit, {3 * d6, 2}});
    EXPECT_EQ(near.damage_to("fighter"), 6);
}

TEST(Trampling, ComesThreeRoundsInFourAtPlusFour) {
    const std::tuple<Id, DiceExpr, int> tramplers[] = {
        {"elephant", 4 * d8, 2},           {"mastodon", 4 * d8, 2},    {"normal_rhinoceros", 2 * d8, 1},
        {"woolly_rhinoceros", 2 * d12, 1}, {"stegosaurus", 2 * d8, 1}, {"titanothere", 3 * d8, 1},
        {"triceratops", 3 * d6, 1}};
    for (const auto& [monster, dice, other_attacks] : tramplers) {
        SCOPED_TRACE(monster.view());
        Fight fight = facing(monster);
        fight.play_round({}, {first_of_two, {d4, 3}, hit, {dice, 1}});
        EXPECT_EQ(fight.first<AttackRolledEvent>().attack_name, Text("trample"));
        EXPECT_EQ(fight.first<AttackRolledEvent>().modifier, 4);
        fight.play_round({}, {first_of_two, {d4, 4}, misses(other_attacks)});
        EXPECT_EQ(fight.first<AttackRolledEvent>().modifier, 0);
    }
}

int last_modifier(const Fight& fight) { return fight.attacks_by(first_foe).back().modifier; }

TEST(Quirks, ModifyTheAttackRoll) {
    const std::tuple<Id, Script, int> quirks[] = {{"berserker", {miss}, +2},
                                                  {"cyclops", {miss}, -2},
                                                  {"stirge", {miss}, +2},
                                                  {"scorpion_giant", {misses(3)}, 0},
                                                  {"scorpion_giant", {miss, hit, {d10, 1}, miss}, +2}};
    for (const auto& [monster, routine, modifier] : quirks) {
        Fight fight = facing(monster);
        fight.play_round({}, Script{first_of_two} + routine);
        EXPECT_EQ(last_modifier(fight), modifier) << monster.view();
        fight.play_round({}, Script{first_of_two} + routine);
        EXPECT_EQ(last_modifier(fight), monster == Id("stirge") ? 0 : modifier) << monster.view();
    }
}

TEST(Quirks, BrightLightDazzlesSome) {
    const std::tuple<Id, Script, int> dazzled[] = {{"goblin", {}, -1},
                                                   {"orc", {}, -1},
                                                   {"goblin_king", {}, 0},
                                                   {"goblin_bodyguard", {}, 0},
                                                   {"vampire_7", {picks(1, 2)}, -4}};
    for (const auto& [monster, routine, modifier] : dazzled) {
        Fight fight({caster("cleric", 6, {"continual_light_c"})});
        fight.act(CastSpell{"cleric", "continual_light_c", "illuminate", false, {"cleric"}});
        fight.engage(monster);
        fight.play_round({}, Script{only_one} + routine + Script{miss});
        EXPECT_EQ(last_modifier(fight), modifier) << monster.view();
    }
}

TEST(Quirks, SomeAlwaysActFirstOrLast) {
    const auto modifier_in = [](Fight& fight, const Script& routine, Side rolls_higher, const Id& first) {
        fight.play_round({}, Script{first_of_two} + routine, rolls_higher);
        EXPECT_EQ(fight.first<InitiativeRolledEvent>().order.front(), first);
        return fight.first<InitiativeRolledEvent>().entries.back().modifier;
    };
    Fight zombie = facing("zombie");
    modifier_in(zombie, {miss}, Side::monsters, "fighter");
    Fight viper = facing("pit_viper");
    modifier_in(viper, {miss}, Side::party, first_group);
    Fight golem = facing("wood_golem");
    EXPECT_EQ(modifier_in(golem, {miss}, Side::party, "fighter"), -1);

    Fight shrew = facing("shrew_giant");
    modifier_in(shrew, {misses(2)}, Side::party, first_group);
    EXPECT_EQ(modifier_in(shrew, {misses(2)}, Side::party, "fighter"), 1);
    EXPECT_EQ(modifier_in(shrew, {misses(2)}, Side::party, "fighter"), 0);
}

TEST(Quirks, ARattlersSecondBiteEndsTheRound) {
    Fight fight = facing("giant_rattler");
    fight.play_round({attacks("fighter")}, {first_of_two, misses(3)}, Side::monsters);
    EXPECT_EQ(fight.all<AttackRolledEvent>().at(1).attacker_id, Id("fighter"));
    EXPECT_EQ(fight.attacks_by(first_foe).size(), 2);
}

TEST(Quirks, AHydraHasAHeadForEachHitDieAndLosesOneForEachEightHitPoints) {
    for (int heads = 5; heads <= 12; ++heads) {
        Fight fight = facing("hydra_" + std::to_string(heads));
        EXPECT_EQ(fight.foe().hp, 8 * heads);
        fight.act(DealDamage{first_foe, 7}, {});
        fight.play_round({}, {first_of_two, misses(heads)});
        fight.act(DealDamage{first_foe, 9}, {});
        fight.play_round({}, {first_of_two, misses(heads - 2)});
    }
}

TEST(Quirks, EachTenRatsMakeOneAttack) {
    facing("normal_rat", 5, 10).play_round({}, {first_of_two, miss});
    Fight fight = facing("normal_rat", 5, 15);
    fight.play_round({}, {first_of_two, first_of_two, misses(2)});
    EXPECT_EQ(fight.all<AttackRolledEvent>().size(), 2);
}

TEST(Quirks, TenBatsCostTheirVictimTwoOnAttacksAndSavesAndTestTheirNerveEachRound) {
    facing("normal_bat", 5, 9).play_round({}, {{2 * d6, 3}});
    Fight fight = facing("normal_bat", 5, 10);
    fight.play_round({attacks("fighter")}, {{2 * d6, 3}, first_of_two, miss}, Side::monsters);
    EXPECT_EQ(fight.attacks_by("fighter").at(0).modifier, -2);
    fight.act(CallSave{"fighter", SaveCategory::death}, {{d20, 13}});
    EXPECT_EQ(fight.first<SavingThrowRolledEvent>().code, SavingThrowRolledEvent::failed);
    EXPECT_TRUE(mentions(fight.play_round({}, {{d6, 3}, {d6, 4}}), "side.fled"));
}

TEST(Quirks, ABlinkDogStrikesFromAnywhereAndIsGoneAgainIfItActedFirst) {
    Fight fight = facing("blink_dog", 200);

    fight.play_round({}, {first_of_two, miss});
    EXPECT_EQ(fight.feet_to(0), 5);
    fight.play_round({}, {first_of_two, miss, {d4, 3}}, Side::monsters);
    EXPECT_EQ(fight.feet_to(0), 30);
}

TEST(Quirks, ACrawlerDevoursTheParalysedOnceLeftInPeace) {
    Fight fight = facing("carcass_crawler");
    fight.afflict("fighter", Condition::paralysed, 2);
    fight.afflict("cleric", Condition::paralysed, 2);
    fight.act(ResolveBattleRound{}, {{d6, 1}});
    EXPECT_FALSE(fight.member("fighter").living());
}

TEST(Quirks, SomeChooseTheirPrey) {
    Fight tyrannosaur({hero("halfling"), hero("fighter")});
    tyrannosaur.engage("tyrannosaurus_rex");
    tyrannosaur.play_round({}, {only_one, miss});
    EXPECT_EQ(tyrannosaur.first<AttackRolledEvent>().defender_id, Id("fighter"));

    Fight weasel = facing("weasel_giant");
    weasel.act(DealDamage{"cleric", 1}, {});
    weasel.play_round({}, {only_one, miss});
    EXPECT_EQ(weasel.first<AttackRolledEvent>().defender_id, Id("cleric"));
}

TEST(Quirks, AWoundedLocustJumpsAtSomeoneOrAway) {
    Fight fight({hero("fighter")});
    fight.engage("cave_locust");
    fight.act(DealDamage{first_foe, 1}, {});
    fight.play_round({}, {picks(1, 2), only_one, hit, {d4, 3}});
    EXPECT_EQ(fight.first<AttackRolledEvent>().attack_name, Text("jump"));
    EXPECT_TRUE(mentions(fight.play_round({}, {picks(2, 2)}), "ended.victory"));
}

TEST(Routines, AreDrawnEvenlyAndDealTheirOwnDice) {
    Fight fight = facing("bone_golem");
    fight.play_round({}, {first_of_two, picks(1, 2), misses(2)});
    fight.play_round({}, {first_of_two, picks(2, 2), misses(3), hit, {d6, 4}});
    EXPECT_EQ(fight.damage_to("fighter"), 4);
}

TEST(Routines, SpellsAndSporesAreNeverRolledAsBlows) {
    for (const Id monster : {"sprite", "yellow_mould"})
        EXPECT_EQ(facing(monster).play_round({}, {}), "round.started initiative.rolled");
}

TEST(Movement, IsByWingForAllButTheLarge) {
    for (const auto& [monster, feet] : {std::pair{"giant_bat", 60}, {"robber_fly", 60}, {"orc", 40}, {"griffon", 40}}) {
        Fight fight = facing(monster, 200);
        fight.play_round({}, {});
        EXPECT_EQ(fight.feet_to(0), 200 - feet) << monster;
    }
}

}  // namespace
}  // namespace tenfoot::test

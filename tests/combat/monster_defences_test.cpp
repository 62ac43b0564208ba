// What does not harm a monster, and what does.

#include "combat/fight.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/core/saves.hpp"

namespace tenfoot::test {
namespace {

Fight against(const Id& monster, std::initializer_list<Id> gear = {}, int count = 1) {
    Fight fight({hero("fighter", gear)}, {.monster_tactics = false});
    fight.luck.d20s = {20};
    fight.engage(monster, count);
    return fight;
}

/// What 8 points of this kind come to.
int harm_to(const Id& monster, DamageKeys keys, std::optional<Element> element = {}) {
    Fight fight = against(monster);
    fight.act(DealDamage{first_foe, 8, {}, keys, element}, {});
    return fight.damage_to(first_foe);
}

TEST(Immunities, ToWeaponsYieldToSilverMagicFireOrCold) {
    // Steel, silver, magic, fire and cold.
    const std::pair<std::vector<Id>, std::array<int, 5>> rows[] = {
        {{"air_elemental_lesser", "earth_elemental_intermediate", "fire_elemental_greater", "water_elemental_lesser",
          "djinni_lesser", "efreeti_lesser", "amber_golem", "bone_golem", "bronze_golem", "wood_golem",
          "flame_salamander", "frost_salamander", "gargoyle", "shadow", "spectre", "vampire_8"},
         {0, 0, 8, 0, 0}},
        {{"devil_swine", "werebear", "wereboar", "wererat", "weretiger", "werewolf", "wight"}, {0, 8, 8, 0, 0}},
        {{"wraith"}, {0, 4, 8, 0, 0}},
        {{"mummy"}, {0, 0, 4, 4, 0}},
        {{"black_pudding", "yellow_mould"}, {0, 0, 0, 8, 0}},
        {{"green_slime", "insect_swarm_3", "ochre_jelly"}, {0, 0, 0, 8, 8}}};
    for (const auto& [monsters, harm] : rows) {
        for (const Id& monster : monsters) {
            EXPECT_EQ((std::array{harm_to(monster, {}), harm_to(monster, {DamageKey::silver}),
                                  harm_to(monster, {DamageKey::magic}), harm_to(monster, {}, Element::fire),
                                  harm_to(monster, {}, Element::cold)}),
                      harm)
                << monster.view();
        }
    }
}

TEST(Immunities, ToAnElementHoldEvenAgainstMagic) {
    using enum Element;
    const std::pair<Id, EnumSet<Element>> rows[] = {{"bone_golem", {fire, cold, lightning, gas}},
                                                    {"bronze_golem", {fire, gas}},
                                                    {"amber_golem", {gas}},
                                                    {"wood_golem", {gas}},
                                                    {"fire_giant", {fire}},
                                                    {"frost_giant", {cold}},
                                                    {"storm_giant", {lightning}},
                                                    {"flame_salamander", {fire}},
                                                    {"frost_salamander", {cold}},
                                                    {"gelatinous_cube", {cold, lightning}},
                                                    {"grey_ooze", {fire, cold}}};
    for (const auto& [monster, harmless] : rows) {
        for (const Element element : {fire, cold, lightning, gas})
            EXPECT_EQ(harm_to(monster, {DamageKey::magic}, element), harmless.has(element) ? 0 : 8) << monster.view();
    }
    EXPECT_EQ(harm_to("hellhound_3", {}, fire), 0);
    EXPECT_EQ(harm_to("hellhound_3", {DamageKey::magic}, fire), 8);
}

TEST(Immunities, ADragonIgnoresItsOwnElementAndAlwaysSavesAgainstTheMagicalKind) {
    using enum Element;
    for (const auto& [dragon, element] : {std::pair{"black_dragon", acid},
                                          {"blue_dragon", lightning},
                                          {"gold_dragon", fire},
                                          {"gold_dragon", gas},
                                          {"green_dragon", gas},
                                          {"red_dragon", fire},
                                          {"sea_dragon", poison},
                                          {"white_dragon", cold}}) {
        EXPECT_EQ(harm_to(dragon, {}, element), 0) << dragon;
        Scene scene;
        Creature& monster = spawn_monster(scene, *shipped().monster(dragon));
        ExactDice none({});
        scene.dice.follow(&none);
        EXPECT_TRUE(save(scene, monster, {SaveCategory::spells, 0, true, element}, Stream::magic)) << dragon;
    }
}

TEST(Immunities, ToConditions) {
    using enum Condition;
    const std::pair<std::vector<Id>, Conditions> rows[] = {
        {{"ghoul", "mummy", "skeleton", "spectre", "vampire_9", "wight", "wraith", "zombie"},
         {poisoned, charmed, asleep, confused}},
        {{"amber_golem", "bone_golem", "bronze_golem", "wood_golem"}, {charmed, asleep, paralysed}},
        {{"doppelganger", "gargoyle", "shadow"}, {charmed, asleep}},
        {{"crystal_living_statue", "iron_living_statue", "rock_living_statue"}, {asleep}},
        {{"cave_locust"}, {poisoned}},
        {{"giant_bat", "giant_vampire_bat", "normal_bat"}, {blind}},
        {{"insect_swarm_4"}, {}}};
    for (const auto& [monsters, immunities] : rows) {
        for (const Id& monster : monsters) {
            for (const Condition condition : {poisoned, charmed, asleep, confused, paralysed, blind})
                EXPECT_EQ(immune_to(against(monster).foe(), condition), immunities.has(condition)) << monster.view();
        }
    }
}

TEST(Immunities, NeitherTheUndeadNorGolemsCanBeHeld) {
    for (const Id monster : {"zombie", "wood_golem", "ogre"}) {
        Fight fight({caster("magic_user", 9, {"hold_monster"})});
        fight.engage(monster, 1, 100);
        fight.luck.d20s = {1};
        fight.round(
            {casts("magic_user", "hold_monster", shipped().spell("hold_monster")->modes.front().mode, {first_foe})});
        EXPECT_TRUE(fight.result.accepted());
        EXPECT_EQ(fight.foe().helpless(), monster == Id("ogre")) << monster.view();
    }
}

TEST(Immunities, BurningOilDoesNothingToThoseThatUseFire) {
    Fight fight = against("chimera", {"oil_flask"});
    fight.play_round({uses("fighter", "oil_flask")}, {{d20, 20}, {d6, 6}, only_one, misses(5)});
    EXPECT_EQ(fight.all<DamageAbsorbedEvent>().size(), 1);
}

TEST(Immunities, UnderTheOptionalRuleYieldToFiveHitDiceOrTheLikeImmunity) {
    for (const bool optional_rule : {true, false}) {
        Scene scene(0, {.hd5_counts_as_magical = optional_rule});
        const Creature& gargoyle = spawn_monster(scene, *shipped().monster("gargoyle"));
        for (const auto& [attacker, counts] : {std::pair{"ogre", false}, {"owl_bear", true}, {"wight", true}}) {
            const Blow blow{.attacker = &spawn_monster(scene, *shipped().monster(attacker))};
            EXPECT_EQ(harms(scene, gargoyle, blow), optional_rule && counts) << attacker;
        }
    }
}

TEST(WoodGolems, SaveAgainstFireAtMinusTwoAndTakeOneMoreADie) {
    Scene scene;
    Creature& golem = spawn_monster(scene, *shipped().monster("wood_golem"));
    const int needed = (*golem.now.saves)[SaveCategory::spells];
    ExactDice dice({{d20, needed + 1}, {d20, needed + 2}, {3 * d6, 1}});
    scene.dice.follow(&dice);
    EXPECT_FALSE(save(scene, golem, {SaveCategory::spells, 0, true, Element::fire}, Stream::magic));
    EXPECT_TRUE(save(scene, golem, {SaveCategory::spells, 0, true, Element::fire}, Stream::magic));
    EXPECT_EQ(roll_damage(scene, golem, 3 * d6, Stream::magic, {{DamageKey::magic}, Element::fire}), 3 + 3);
}

TEST(Elusiveness, ModifiesSavesAndAttacks) {
    for (const auto& [monster, against_death, against_spells] :
         {std::tuple{"harpy", 2, 2}, {"warp_beast", 2, 2}, {"medusa", 0, 2}}) {
        Fight fight = against(monster);
        for (const auto& [category, bonus] :
             {std::pair{SaveCategory::death, against_death}, {SaveCategory::spells, against_spells}}) {
            fight.act(CallSave{first_foe, category}, {{d20, 10}});
            EXPECT_EQ(fight.first<SavingThrowRolledEvent>().modifier, bonus) << monster;
        }
    }
    Fight beast = against("warp_beast");
    beast.play_round({attacks("fighter")}, {miss, only_one, misses(2)});
    EXPECT_EQ(beast.attacks_by("fighter").at(0).modifier, -2);
}

TEST(Elusiveness, APixieCannotBeAttackedInTheFirstRoundAndThenAtMinusTwo) {
    Fight fight = against("pixie");
    EXPECT_EQ(fight.play_round({attacks("fighter")}, {}), "refused declaration.no_target");
    fight.play_round({}, {only_one, miss});
    fight.play_round({attacks("fighter")}, {miss, only_one, miss});
    EXPECT_EQ(fight.attacks_by("fighter").at(0).modifier, -2);
}

TEST(Regeneration, HealsEachRound) {
    for (const auto& [monster, routine, rate] : {std::tuple{"thoul", picks(2, 2), 1}, {"vampire_7", picks(1, 2), 3}}) {
        Fight fight = against(monster);
        fight.act(DealDamage{first_foe, 10, {}, {DamageKey::magic}}, {});
        fight.play_round({}, {only_one, routine, miss});
        EXPECT_EQ(fight.foe().max_hp - fight.foe().hp, 10 - rate) << monster;
    }
}

TEST(Trolls, RegenerateFromTheThirdRoundButNotWhatFireOrAcidDid) {
    Fight fight = against("troll");
    fight.act(DealDamage{first_foe, 5}, {});
    fight.act(DealDamage{first_foe, 6, {}, {}, Element::fire}, {});
    fight.act(DealDamage{first_foe, 4, {}, {}, Element::acid}, {});
    for (const int lost : {15, 15, 12, 10, 10}) {
        fight.play_round({}, {only_one, misses(3)});
        EXPECT_EQ(fight.foe().max_hp - fight.foe().hp, lost);
    }
}

TEST(Trolls, RiseIn2d6RoundsUnlessBurnt) {
    Fight fight = against("troll", {}, 3);
    fight.act(DealDamage{first_foe, 99}, {});
    EXPECT_TRUE(mentions(fight.act(DealDamage{"monster-0002", 99, {}, {}, Element::fire}, {}), "death.permanent"));
    fight.play_round({}, {{4 * d6, 1}, only_one, misses(3), {d6, 1}, {d6, 2}});
    fight.play_round({}, {only_one, misses(3)});
    EXPECT_TRUE(mentions(fight.play_round({}, {only_one, misses(3)}), "regeneration.revived"));
    EXPECT_EQ(fight.foe(0).hp, 1);
    EXPECT_FALSE(fight.foe(1).living());
}

TEST(Splitting, APuddingBudsOneOfTwoHitDiceForEachBlow) {
    Fight fight = against("black_pudding", {"sword"});
    fight.play_round({attacks("fighter")}, {{d20, 20}, {2 * d8, 3}, only_one, only_one, miss, hit, {d8, 5}});
    EXPECT_EQ(fight.foe(1).hp, 6);
    EXPECT_EQ(fight.damage_to("fighter"), 5);

    fight.luck.d20s = {20, 1, 1};
    for (int round = 0; round < 15; ++round) fight.round({attacks("fighter")});
    EXPECT_EQ(fight.game().foes().size(), 1 + 10);
}

TEST(Splitting, AJellyDividesInto1d4Plus1ThatDoHalfDamage) {
    Fight fight = against("ochre_jelly", {"sword"});
    fight.play_round({attacks("fighter")}, {{d20, 20}, {d4, 2}, {6 * d8, 3}, only_one, only_one, miss, hit, {d6, 5}});
    EXPECT_EQ(fight.game().foes().size(), 3);
    EXPECT_TRUE(all_of(fight.game().foes(), [](const Creature& jelly) { return jelly.hp == 6; }));
    EXPECT_EQ(fight.damage_to("fighter"), 5);
}

TEST(Retaliation, ABronzeGolemsBloodBurnsWhoeverCutsItAndItsFistBurnsToo) {
    Fight fight = against("bronze_golem", {"sword_plus_1", "mace_plus_1"});
    fight.play_round({attacks("fighter", "sword_plus_1")},
                     {{d20, 20}, {d8, 1}, {d20, 11}, {2 * d6, 4}, only_one, miss});
    EXPECT_EQ(fight.damage_to("fighter"), 8);
    fight.play_round({attacks("fighter", "sword_plus_1")}, {{d20, 20}, {d8, 1}, {d20, 12}, only_one, miss});
    fight.play_round({attacks("fighter", "mace_plus_1")}, {{d20, 20}, {d6, 1}, only_one, hit, {3 * d10, 1}, {d10, 7}});
    EXPECT_EQ(fight.damage_to("fighter"), 3 + 7);
}

TEST(Retaliation, AWeaponStuckInAnIronStatueFallsWithIt) {
    Fight fight = against("iron_living_statue", {"sword"});
    fight.play_round({attacks("fighter")}, {{d20, 20}, {d8, 1}, {d20, 16}, only_one, misses(2)});
    EXPECT_EQ(fight.count("fighter", "sword"), 1);
    fight.play_round({attacks("fighter")}, {{d20, 20}, {d8, 1}, {d20, 15}, only_one, misses(2)});
    EXPECT_EQ(fight.count("fighter", "sword"), 0);
    fight.act(DealDamage{first_foe, 99}, {});
    EXPECT_EQ(count_of_kind(fight.game().dungeon->piles.at(0).goods, "sword"), 1);
}

TEST(Retaliation, HalfOfAllBlowsRaiseSporesThatChokeInSixRounds) {
    Fight fight = against("yellow_mould", {"torch"});
    fight.play_round({attacks("fighter")}, {{d4, 3}, {d2, 2}});
    EXPECT_EQ(fight.damage_to(first_foe), 3);
    fight.play_round({attacks("fighter")}, {{d4, 1}, {d2, 1}, {d6, 5}, {d20, 11}});
    EXPECT_EQ(fight.damage_to("fighter"), 5);
    EXPECT_EQ(fight.lasts("choking"), 6);
}

TEST(Senses, FindTheInvisibleWithinSixtyFeet) {
    const std::tuple<Id, Script, bool> hunters[] = {
        {"amber_golem", {only_one, misses(3)}, true},  {"giant_bat", {only_one, miss}, true},
        {"shrew_giant", {only_one, misses(2)}, true},  {"hellhound_3", {{d100, 75}, {d6, 6}, only_one, miss}, true},
        {"hellhound_3", {{d100, 76}, {d6, 6}}, false}, {"ogre", {}, false}};
    for (const auto& [monster, script, finds] : hunters) {
        Fight fight = against(monster);
        fight.afflict("fighter", Condition::invisible);
        fight.play_round({}, script);
        EXPECT_EQ(!fight.attacks_by(first_foe).empty(), finds) << monster.view();
    }
    Fight far({hero("fighter")});
    far.afflict("fighter", Condition::invisible);
    far.engage("amber_golem", 1, 61);
    EXPECT_EQ(far.play_round({}, {}), "round.started initiative.rolled group.moved");
}

TEST(Senses, SilenceBlindsABatAndHampersAShrew) {
    const auto in_silence = [](const Id& monster) {
        Fight fight({hero("fighter"), hero("cleric")});
        fight.engage(monster);
        fight.confer("fighter", Mark::silence);
        return fight;
    };
    Fight bat = in_silence("giant_bat");
    bat.play_round({}, {first_of_two});
    EXPECT_TRUE(bat.attacks_by(first_foe).empty());

    Fight shrew = in_silence("shrew_giant");
    shrew.play_round({attacks("fighter")}, {first_of_two, misses(3)});
    EXPECT_EQ(shrew.attacks_by(first_foe).at(0).modifier, -4);
    EXPECT_EQ(shrew.attacks_by("fighter").at(0).defender_ac, 8);
}

TEST(Banes, WolfsbaneRoutsALycanthropeThatItHitsAndThatFailsToSave) {
    for (const Id monster : {"devil_swine", "werebear", "wereboar", "wererat", "weretiger", "werewolf"})
        EXPECT_TRUE(shuns(against(monster).foe(), Bane::wolfsbane)) << monster.view();

    Fight fight = against("werewolf", {"wolfsbane"});
    const BattleDeclaration herb = uses("fighter", "wolfsbane");
    fight.play_round({herb}, {miss, only_one, miss});
    fight.play_round({herb}, {hit, {d20, 10}, only_one, miss});
    fight.play_round({herb}, {hit, {d20, 9}});
    EXPECT_EQ(fight.first<MonsterDefeatedEvent>().outcome, Defeat::routed);
    against("ogre", {"wolfsbane"}).play_round({herb}, {hit, only_one, miss});
}

TEST(Banes, GarlicStopsAVampireForARoundUnlessItSaves) {
    Fight fight = against("vampire_7", {"garlic"});
    fight.play_round({}, {only_one, picks(1, 2), {d20, 8}, miss});
    fight.play_round({}, {only_one, picks(1, 2), {d20, 7}});
    EXPECT_EQ(fight.first<MonsterAbilityEvent>().ability, Text("shuns"));
}

TEST(Banes, AHolySymbolKeepsAVampireFromWhoeverShowsIt) {
    Fight fight({hero("cleric"), hero("fighter")});
    fight.engage("vampire_7");
    fight.play_round({uses("cleric", "holy_symbol")}, {only_one, picks(1, 2), miss}, Side::monsters);
    EXPECT_EQ(fight.first<AttackRolledEvent>().defender_id, Id("fighter"));
    fight.play_round({}, {first_of_two, picks(1, 2), miss});
}

TEST(Banes, RatsRunOnceOneIsBurned) {
    for (const Id rats : {"giant_rat", "normal_rat"}) {
        Fight fight = against(rats, {}, 5);
        fight.act(DealDamage{first_foe, 1, {}, {}, Element::fire}, {});
        EXPECT_TRUE(mentions(fight.play_round({}, {}), "side.fled")) << rats.view();
    }
}

}  // namespace
}  // namespace tenfoot::test

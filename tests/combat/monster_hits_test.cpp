// What follows a monster's hit. A hero saves on 12 against death, 14 against paralysis and 16 against spells.

#include "combat/fight.hpp"
#include "tenfoot/core/attacks.hpp"
#include "tenfoot/core/monsters.hpp"

namespace tenfoot::test {
namespace {

constexpr Rounds turns = rounds_per_turn;
constexpr Rounds days = rounds_per_day;
constexpr Rounds for_good = -1;
constexpr Roll both_save{2 * d20, 20};

/// The victim and a cleric, after the monster's first round against them.
Fight mauled_by(const Id& monster, const Script& script, const Creature& victim = hero("fighter")) {
    Fight fight({victim, hero("cleric")});
    fight.engage(monster);
    fight.play_round({}, script);
    return fight;
}

Creature at_level(int level, const Id& class_id = "fighter") { return caster(class_id, level, {}); }

struct Venom {
    Id monster;
    Script bite;
    int saves_on;
    Script onset;
    Rounds lasts;  ///< 0 for death at once.
    Script rest;   ///< Of the routine, if the victim is still alive.
};

TEST(Poisons, KillAfterTheirOnsetUnlessTheVictimSaves) {
    const Venom venoms[] = {{"pit_viper", {first_of_two, hit, {d4, 2}}, 12, {}, 0},
                            {"wyvern", {first_of_two, miss, hit, {d6, 2}}, 12, {}, 0},
                            {"scorpion_giant", {first_of_two, misses(2), hit, {d4, 2}}, 12, {}, 0},
                            {"killer_bee", {first_of_two, hit, {d3, 2}}, 12, {}, 0},
                            {"purple_worm", {first_of_two, miss, hit, {d8, 2}}, 12, {}, 0},
                            {"giant_rockfish", {first_of_two, misses(3), hit, {d4, 2}}, 12, {}, 0},
                            {"black_widow", {first_of_two, hit, {2 * d6, 1}}, 12, {}, 1 * turns},
                            {"medusa", {both_save, first_of_two, hit, {d6, 2}}, 12, {}, 1 * turns},
                            {"crab_spider", {first_of_two, hit, {d8, 2}}, 10, {{d4, 3}}, 3 * turns},
                            {"giant_rattler", {first_of_two, hit, {d4, 2}}, 12, {{d6, 4}}, 4 * turns, {miss}},
                            {"spitting_cobra", {first_of_two, picks(2, 2), hit, {d3, 2}}, 12, {{d10, 7}}, 7 * turns},
                            {"sea_snake", {first_of_two, hit}, 12, {{d4, 2}}, (2 + 2 + 1) * turns}};
    for (const auto& [monster, bite, saves_on, onset, lasts, rest] : venoms) {
        SCOPED_TRACE(monster.view());
        const Fight saved = mauled_by(monster, bite + Script{{d20, saves_on}} + rest);
        EXPECT_EQ(saved.member("fighter").now.conditions, Conditions{});
        EXPECT_EQ(saved.damage_to("fighter"), monster == Id("sea_snake") ? 1 : 2);

        const Fight failed = mauled_by(monster, bite + Script{{d20, saves_on - 1}} + onset + rest);
        EXPECT_EQ(failed.damage_to("fighter"), saved.damage_to("fighter"));
        EXPECT_EQ(failed.lasts("poison"), lasts);
        EXPECT_EQ(failed.member("fighter").living(), lasts > 0);
    }
}

TEST(Poisons, AreFatalWhenTheOnsetIsOver) {
    Fight fight = mauled_by("crab_spider", {first_of_two, hit, {d8, 1}, {d20, 1}, {d4, 3}});
    fight.act(EndEncounter{}, {});
    fight.act(AdvanceTime{2 * turns - 1, TimeUnit::round}, {});
    EXPECT_TRUE(fight.member("fighter").living());
    fight.act(AdvanceTime{1, TimeUnit::round}, {});
    EXPECT_TRUE(fight.member("fighter").sheet->death.value().by_poison);
}

struct Rider {
    Id monster;
    Script blow;
    int saves_on;
    Text affliction;
    Script duration;
    Rounds lasts;
};

TEST(Riders, FollowAHitUnlessTheVictimSaves) {
    const Rider riders[] = {
        {"ghoul", {first_of_two, misses(2), hit, {d3, 1}}, 14, "paralysis", {{2 * d4, 3}}, 6 * turns},
        {"thoul", {first_of_two, picks(1, 2), miss, hit, {d3, 1}}, 14, "paralysis", {{2 * d4, 3}}, 6 * turns},
        {"carcass_crawler", {first_of_two, misses(7), hit}, 14, "paralysis", {{2 * d4, 4}}, 8 * turns},
        {"gelatinous_cube", {first_of_two, hit, {2 * d4, 1}}, 14, "paralysis", {{2 * d4, 1}}, 2 * turns},
        {"giant_vampire_bat", {first_of_two, hit, {d4, 1}}, 14, "unconscious", {{d10, 7}}, 7},
        {"cockatrice", {first_of_two, hit, {d6, 1}}, 14, "petrification", {}, for_good},
        {"basilisk", {both_save, first_of_two, hit, {d10, 1}}, 14, "petrification", {}, for_good},
        {"centipede_giant", {first_of_two, hit}, 12, "sickness", {}, 10 * days},
        {"spitting_cobra", {first_of_two, picks(1, 2), hit}, 12, "blindness", {}, for_good},
        {"bull_shark", {first_of_two, picks(2, 2), hit}, 14, "stunned", {}, 3},
        {"swamp_termite", {first_of_two, picks(2, 2), hit}, 12, "stunned", {}, 1 * turns},
        {"cave_locust", {first_of_two, picks(2, 2), hit}, 12, "stunned", {}, 1 * turns},
        {"shrew_giant", {first_of_two, miss, hit, {d6, 1}}, 12, "fear", {}, for_good},
        {"normal_rat", {first_of_two, hit, {d6, 1}, {d20, 2}}, 12, "prone", {}, 1}};
    for (const auto& [monster, blow, saves_on, affliction, duration, lasts] : riders) {
        SCOPED_TRACE(monster.view());
        EXPECT_EQ(mauled_by(monster, blow + Script{{d20, saves_on}}).lasts(affliction), 0);
        EXPECT_EQ(mauled_by(monster, blow + Script{{d20, saves_on - 1}} + duration).lasts(affliction), lasts);
    }
}

TEST(Riders, SomeAllowNoSave) {
    Fight blistered = mauled_by("oil_beetle", {first_of_two, miss, hit});
    EXPECT_EQ(blistered.lasts("blisters"), 1 * days);
    blistered.play_round({attacks("fighter")}, {miss, first_of_two, misses(2)});
    EXPECT_EQ(blistered.attacks_by("fighter").at(0).modifier, -2);

    Fight tripped({hero("fighter")});
    tripped.engage("horned_chameleon");
    tripped.play_round({attacks("fighter")}, {only_one, misses(2), hit}, Side::monsters);
    EXPECT_EQ(tripped.damage_to("fighter"), 0);
    EXPECT_TRUE(tripped.attacks_by("fighter").empty());
}

TEST(Riders, SpareThoseWhomTheBookSpares) {
    EXPECT_TRUE(mauled_by("ghoul", {first_of_two, misses(2), hit, {d3, 1}}, hero("elf")).member("elf").able());
    EXPECT_EQ(mauled_by("shrew_giant", {first_of_two, miss, hit, {d6, 1}}, at_level(4)).lasts("fear"), 0);

    const Script blow{first_of_two, hit, {d8, 1}};
    EXPECT_EQ(mauled_by("air_elemental_lesser", blow, at_level(2)).lasts("prone"), 0);
    EXPECT_EQ(mauled_by("air_elemental_lesser", blow + Script{{d20, 11}}, at_level(1)).lasts("prone"), 1);
}

TEST(Riders, ALocustSpitsAgainstArmourClassNine) {
    const Fight fight = mauled_by("cave_locust", {first_of_two, picks(2, 2), miss}, hero("fighter", {"plate_mail"}));
    EXPECT_EQ(fight.first<AttackRolledEvent>().defender_ac, 9);
}

TEST(Riders, TheSickCannotFightAndGoAtHalfSpeed) {
    Fight fight = mauled_by("centipede_giant", {first_of_two, hit, {d20, 1}});
    EXPECT_EQ(fight.member("fighter").now.movement, 60);
    EXPECT_EQ(fight.play_round({attacks("fighter")}, {}), "refused attack.attacker_incapacitated");
}

TEST(Riders, AnOrderThatAnAfflictionBarsIsSkippedAndCostsNothing) {
    Fight fight({caster("magic_user", 1, {"magic_missile"})});
    fight.engage("normal_bat", 10);
    fight.play_round({casts("magic_user", "magic_missile", "missiles")}, {{2 * d6, 1}, only_one}, Side::monsters);
    EXPECT_TRUE(fight.bears("magic_user", "swarmed"));
    EXPECT_EQ(fight.member("magic_user").sheet->memorized.size(), 1);
}

TEST(Ghouls, TurnFromTheParalysedToOthers) {
    Fight fight = mauled_by("ghoul", {first_of_two, misses(2), hit, {d3, 1}, {d20, 1}, {2 * d4, 1}});
    fight.play_round({}, {only_one, misses(3)});
    EXPECT_EQ(fight.first<AttackRolledEvent>().defender_id, Id("cleric"));
}

TEST(VampireBats, DrainTheUnconsciousWithNoRoll) {
    Fight fight = mauled_by("giant_vampire_bat", {first_of_two, hit, {d4, 1}, {d20, 1}, {d10, 5}});
    EXPECT_TRUE(mentions(fight.play_round({}, {first_of_two, {d4, 3}}), "attack.auto_hit"));
    EXPECT_EQ(fight.damage_to("fighter"), 3);
    EXPECT_TRUE(fight.member("fighter").has(Condition::asleep));
}

TEST(RatFever, ComesOfOneBiteInTwentyAndKillsOneVictimInFour) {
    const Script bite{first_of_two, hit, {d3, 1}};
    EXPECT_EQ(mauled_by("giant_rat", bite + Script{{d20, 2}}).lasts("rat_fever"), 0);
    EXPECT_EQ(mauled_by("giant_rat", bite + Script{{d20, 1}, {d20, 12}}).lasts("rat_fever"), 0);

    const Script caught = bite + Script{{d20, 1}, {d20, 11}};
    for (const auto& [course, length, survives] :
         {std::tuple{Script{{d4, 1}, {d6, 5}}, 5, false}, {Script{{d4, 2}}, 30, true}}) {
        Fight fight = mauled_by("giant_rat", caught + course);
        EXPECT_EQ(fight.lasts("rat_fever"), length * days);
        EXPECT_EQ(fight.play_round({attacks("fighter")}, {}), "refused attack.attacker_incapacitated");
        fight.act(EndEncounter{}, {});
        fight.act(AdvanceTime{length, TimeUnit::day}, {});
        EXPECT_EQ(fight.member("fighter").now.conditions, survives ? Conditions{} : Conditions{Condition::dead});
    }
}

Creature frail(const Id& class_id, int hit_points) {
    Creature victim = hero(class_id);
    victim.hp = victim.max_hp = hit_points;
    return victim;
}

TEST(Lycanthropy, ComesOfLosingOverHalfOnesHitPointsToTeethAndClaws) {
    // Each deals 4.
    const std::pair<Id, Script> maulings[] = {{"werewolf", {first_of_two, hit, {2 * d4, 2}}},
                                              {"wereboar", {first_of_two, hit, {2 * d6, 2}}},
                                              {"wererat", {first_of_two, picks(1, 2), hit, {d4, 4}}},
                                              {"werebear", {first_of_two, misses(2), hit, {2 * d8, 2}}},
                                              {"weretiger", {first_of_two, miss, hit, {d6, 2}, hit, {2 * d6, 1}}},
                                              {"devil_swine", {first_of_two, picks(1, 3), hit, {2 * d6, 2}}}};
    for (const auto& [monster, mauling] : maulings) {
        SCOPED_TRACE(monster.view());
        EXPECT_EQ(mauled_by(monster, mauling, frail("fighter", 8)).lasts("lycanthropy"), 0);
        EXPECT_EQ(mauled_by(monster, mauling + Script{{2 * d12, 5}}, frail("fighter", 7)).lasts("lycanthropy"),
                  10 * days);
    }
    const Script by_weapon{first_of_two, picks(2, 2), hit, {d6, 6}};
    EXPECT_EQ(mauled_by("wererat", by_weapon, frail("fighter", 7)).lasts("lycanthropy"), 0);
}

TEST(Lycanthropy, TakesAHumanForGoodAndKillsAnyoneElse) {
    for (const Id victim : {"fighter", "dwarf"}) {
        Fight fight = mauled_by("werewolf", {first_of_two, hit, {2 * d4, 2}, {2 * d12, 1}}, frail(victim, 7));
        fight.act(EndEncounter{}, {});
        fight.act(AdvanceTime{1, TimeUnit::day}, {});
        EXPECT_TRUE(fight.member(victim).living());
        fight.act(AdvanceTime{1, TimeUnit::day}, {});
        EXPECT_EQ(fight.member(victim).sheet->death.value().permanent, victim == Id("fighter"));
    }
}

TEST(EnergyDrain, TakesLevelsHitDiceAndExperience) {
    // A fighter's levels begin at 0, 2,000 and 4,000. Each Hit Die that is lost shows 5.
    const std::tuple<Id, Script, int, Xp> drains[] = {
        {"wight", {first_of_two, hit, {d8, 5}}, 2, 3'000},
        {"wraith", {first_of_two, hit, {d6, 1}, {d8, 5}}, 2, 2'000},
        {"spectre", {first_of_two, hit, {d8, 1}, {2 * d8, 5}}, 1, 0},
        {"vampire_7", {first_of_two, picks(1, 2), hit, {d10, 1}, {2 * d8, 5}}, 1, 0}};
    for (const auto& [monster, touch, level, xp] : drains) {
        SCOPED_TRACE(monster.view());
        const Fight fight = mauled_by(monster, touch);
        EXPECT_EQ(fight.member("fighter").level, level);
        EXPECT_EQ(fight.member("fighter").sheet->xp, xp);
        EXPECT_EQ(fight.member("fighter").max_hp, 100 - 5 * (3 - level));
    }
    const Fight last = mauled_by("wight", {first_of_two, hit}, at_level(1));
    EXPECT_FALSE(last.member("fighter").living());
    EXPECT_TRUE(last.first<LevelDrainedEvent>().spawn_consequence);
}

TEST(Shadows, SapAPointOfStrengthForEightTurnsAndKillAtNone) {
    const Script touch{first_of_two, hit, {d4, 1}};
    Fight fight = mauled_by("shadow", touch);
    EXPECT_EQ(fight.lasts("strength_drain"), 8 * turns);
    for (int strength = 9; strength > 0; --strength) {
        EXPECT_EQ(fight.member("fighter").now.strength, strength);
        fight.play_round({}, touch);
    }
    EXPECT_FALSE(fight.member("fighter").living());
}

TEST(MummyRot, StopsMagicalHealingAndMakesRestTenTimesSlower) {
    Fight fight({hero("fighter")});
    fight.luck.d20s = {20};
    fight.engage("mummy");
    fight.play_round({}, {only_one, hit, {d12, 9}});
    fight.act(EndEncounter{}, {});
    EXPECT_EQ(fight.act(Heal{"fighter", 5}, {}), "healing.blocked");
    for (int day = 1; day < 10; ++day) fight.act(Rest{RestKind::day}, {});
    fight.act(Rest{RestKind::day}, {{d3, 2}});
    EXPECT_EQ(fight.member("fighter").hp, 100 - 9 + 2);
}

TEST(Tarantellas, StartADanceThatOnlookersCatchAndThatEndsInCollapse) {
    Fight fight = mauled_by("tarantella", {first_of_two, hit, {d8, 1}, {d20, 11}, {2 * d6, 4}, {d20, 14}});
    EXPECT_EQ(fight.lasts("dancing"), 8 * turns);
    EXPECT_EQ(fight.all<EffectAttachedEvent>().at(1).expires_round, fight.first<EffectAttachedEvent>().expires_round);

    fight.play_round({attacks("cleric")}, {miss, first_of_two, miss});
    EXPECT_EQ(fight.attacks_by("cleric").at(0).modifier, -4);
    EXPECT_EQ(fight.attacks_by(first_foe).at(0).defender_ac, 9 + 4);
    fight.act(EndEncounter{}, {});
    fight.act(AdvanceTime{4 * turns - 1, TimeUnit::round}, {});
    EXPECT_TRUE(fight.member("fighter").able());
    fight.act(AdvanceTime{1, TimeUnit::round}, {});
    EXPECT_TRUE(fight.member("fighter").helpless());
}

TEST(Holds, DealDamageEachRoundWithNoRollUntilTheHolderDies) {
    const std::tuple<Id, Script, Script, int> holds[] = {
        {"stirge", {hit, {d3, 1}}, {{d3, 2}}, 2},
        {"weasel_giant", {hit, {2 * d4, 1}}, {{2 * d4, 3}}, 6},
        {"leech_giant", {hit, {d6, 1}}, {{d6, 5}}, 5},
        {"rock_python", {hit, {d4, 1}, {2 * d4, 1}}, {{2 * d4, 4}}, 8},
        {"rhagodessa", {hit}, {{2 * d8, 5}}, 10},
        {"grey_ooze", {hit, {2 * d8, 1}}, {{2 * d8, 6}}, 12},
        {"ochre_jelly", {hit, {2 * d6, 1}}, {{2 * d6, 2}}, 4},
        {"octopus_giant", {hit, {d3, 1}, misses(8)}, {{d3, 3}, misses(8)}, 3},
        {"squid_giant", {hit, {d4, 1}, misses(10)}, {{d4, 4}, misses(10)}, 4}};
    for (const auto& [monster, grab, squeeze, damage] : holds) {
        SCOPED_TRACE(monster.view());
        Fight fight = mauled_by(monster, Script{first_of_two} + grab);
        fight.play_round({}, squeeze);
        EXPECT_EQ(fight.damage_to("fighter"), damage);
        EXPECT_TRUE(fight.member("fighter").has(Condition::entangled));
        fight.act(SetCondition{first_foe, Condition::dead}, {});
        EXPECT_FALSE(fight.member("fighter").has(Condition::entangled));
    }
}

TEST(Holds, EachTentacleCostsOneToHit) {
    Fight fight = mauled_by("octopus_giant", {first_of_two, hit, {d3, 1}, hit, {d3, 1}, misses(7)});
    fight.play_round({attacks("fighter")}, {miss, {2 * d3, 1}, misses(7)});
    EXPECT_EQ(fight.attacks_by("fighter").at(0).modifier, -2);
}

TEST(Holds, AStirgeMovesOnFromTheDeadAndALeechMakesOff) {
    Fight stirge = mauled_by("stirge", {first_of_two, hit, {d3, 1}}, frail("fighter", 2));
    stirge.play_round({}, {{d3, 1}});
    stirge.play_round({}, {only_one, miss});
    EXPECT_EQ(stirge.first<AttackRolledEvent>().defender_id, Id("cleric"));

    Fight leech = mauled_by("leech_giant", {first_of_two, hit, {d6, 1}}, frail("fighter", 2));
    leech.play_round({}, {{d6, 1}});
    leech.play_round({}, {});
    EXPECT_EQ(leech.feet_to(0), 5 + 90);
}

TEST(Hugs, Add2d8WhenBothClawsHit) {
    for (const auto& [monster, claw] : {std::pair{"black_bear", d3},
                                        {"grizzly_bear", d4},
                                        {"polar_bear", d6},
                                        {"cave_bear", d8},
                                        {"owl_bear", d8},
                                        {"werebear", 2 * d4}}) {
        SCOPED_TRACE(monster);
        const Fight hugged = mauled_by(monster, {first_of_two, hit, {claw, 1}, hit, {claw, 1}, miss, {2 * d8, 5}});
        EXPECT_EQ(hugged.damage_to("fighter"), 2 * claw.count + 10);
        EXPECT_EQ(mauled_by(monster, {first_of_two, hit, {claw, 1}, misses(2)}).damage_to("fighter"), claw.count);
    }
}

struct Gullet {
    Id monster;
    int swallows_on;
    Script bite;
    Script inside;  ///< Any save, and the first round's damage.
    int damage;
    Script rest;  ///< Of the routine, if it does not swallow.
};

TEST(Swallowing, ComesOfAHighRollAndHurtsEachRound) {
    // The worm and the sperm whale hit on a 2.
    const Gullet gullets[] = {{"caecilia", 19, {{d8, 1}}, {{d8, 7}}, 7},
                              {"giant_sturgeon", 18, {{2 * d10, 1}}, {{d20, 20}, {2 * d6, 4}}, 8},
                              {"toad_giant", 20, {{d4, 1}}, {{d6, 5}}, 5},
                              {"killer_whale", 20, {{d20, 1}}, {{d6, 6}}, 6},
                              {"purple_worm", 2 + 4, {{2 * d8, 1}}, {{3 * d6, 3}}, 9, {miss}},
                              {"sperm_whale", 2 + 4, {{3 * d20, 1}}, {{3 * d6, 4}}, 12}};
    for (const auto& [monster, swallows_on, bite, inside, damage, rest] : gullets) {
        SCOPED_TRACE(monster.view());
        const Fight bitten =
            mauled_by(monster, Script{first_of_two, {d20, swallows_on - 1}} + bite + rest, hero("halfling"));
        EXPECT_FALSE(bitten.member("halfling").has(Mark::swallowed));
        const Fight gulped =
            mauled_by(monster, Script{first_of_two, {d20, swallows_on}} + bite + inside, hero("halfling"));
        EXPECT_TRUE(gulped.member("halfling").has(Mark::swallowed));
        EXPECT_EQ(gulped.damage_to("halfling") - bitten.damage_to("halfling"), damage);
    }
    EXPECT_FALSE(mauled_by("toad_giant", {first_of_two, {d20, 20}, {d4, 1}}).member("fighter").has(Mark::swallowed));
    EXPECT_EQ(
        mauled_by("killer_whale", {first_of_two, {d20, 20}, {d20, 1}, {d6, 1}}, hero("halfling")).lasts("swallowed"),
        10);
}

TEST(Swallowing, LeavesRoomToCutAtMinusFour) {
    const Creature armed = hero("fighter", {"sword", "dagger", "mace"});
    Fight caecilia = mauled_by("caecilia", {first_of_two, {d20, 19}, {2 * d8, 1}}, armed);
    EXPECT_EQ(caecilia.play_round({attacks("fighter", "sword")}, {}), "refused attack.attacker_incapacitated");
    caecilia.play_round({attacks("fighter")}, {miss, only_one, miss, {d8, 1}});
    EXPECT_EQ(caecilia.attacks_by("fighter").at(0).attack_name, Text("Dagger"));
    EXPECT_EQ(caecilia.attacks_by("fighter").at(0).modifier, -4);

    const Script gulp{first_of_two, {d20, 18}, {2 * d10, 1}};
    Fight sturgeon = mauled_by("giant_sturgeon", gulp + Script{{d20, 12}, {2 * d6, 1}}, armed);
    EXPECT_EQ(sturgeon.play_round({attacks("fighter", "mace")}, {}), "refused attack.attacker_incapacitated");
    sturgeon.play_round({attacks("fighter", "sword")}, {miss, only_one, miss, {2 * d6, 1}});
    EXPECT_EQ(sturgeon.attacks_by("fighter").at(0).defender_ac, 7);
    EXPECT_TRUE(
        mauled_by("giant_sturgeon", gulp + Script{{d20, 11}, {2 * d4, 1}, {2 * d6, 1}}).member("fighter").helpless());
}

TEST(Rust, EatsMetalAtOnceAndMagicAPlusAtATime) {
    const Script touch{only_one, {d20, 20}};
    EXPECT_EQ(mauled_by("rust_monster", touch, hero("fighter", {"chainmail"})).count("fighter", "chainmail"), 0);
    for (const auto& [roll, plus] : {std::pair{20, 2}, {21, 1}}) {
        const Fight fight = mauled_by("rust_monster", touch + Script{{d100, roll}}, hero("fighter", {"armour_plus_2"}));
        EXPECT_EQ(fight.member("fighter").now.armour_class, 5 - plus);
    }

    Fight fight({hero("fighter", {"sword"})});
    fight.engage("rust_monster");
    fight.play_round({attacks("fighter")}, {{d20, 20}, {d8, 1}, only_one, miss});
    EXPECT_EQ(fight.count("fighter", "sword"), 0);
}

TEST(Acid, OfAnOozeEatsAnyPlainArmourAndOfAJellyOnlyLeather) {
    const auto is_eaten = [](const Id& monster, DiceExpr damage, const Id& armour) {
        return mauled_by(monster, {first_of_two, {d20, 20}, {damage, 1}}, hero("fighter", {armour}))
                   .count("fighter", armour) == 0;
    };
    EXPECT_TRUE(is_eaten("grey_ooze", 2 * d8, "plate_mail"));
    EXPECT_FALSE(is_eaten("grey_ooze", 2 * d8, "armour_plus_1"));
    EXPECT_TRUE(is_eaten("ochre_jelly", 2 * d6, "leather"));
    EXPECT_FALSE(is_eaten("ochre_jelly", 2 * d6, "chainmail"));
}

TEST(GreenSlime, EatsArmourInSixRoundsAndFleshInSixAnd1d4More) {
    EXPECT_EQ(mauled_by("green_slime", {first_of_two, hit, {d4, 3}}).lasts("slime"), 6 + 3);

    Fight fight = mauled_by("green_slime", {first_of_two, hit, {d4, 1}}, hero("fighter", {"chainmail"}));
    for (int round = 2; round <= 6 + 6 + 1; ++round) {
        EXPECT_EQ(fight.count("fighter", "chainmail"), round <= 6 ? 1 : 0);
        EXPECT_TRUE(fight.member("fighter").living());
        fight.play_round({}, {first_of_two, miss});
    }
    EXPECT_FALSE(fight.member("fighter").living());
}

TEST(GreenSlime, IsBurntOffWithHalfTheDamageToEach) {
    Fight fight = mauled_by("green_slime", {first_of_two, hit, {d4, 3}});
    fight.act(DealDamage{first_foe, 8, {}, {}, Element::fire}, {});
    EXPECT_EQ(fight.damage_to(first_foe), 4);
    EXPECT_EQ(fight.damage_to("fighter"), 4);
    EXPECT_FALSE(fight.bears("fighter", "slime"));
}

TEST(KillerBees, DieStingingAndTheBarbHurtsUntilARoundIsSpentOnIt) {
    Fight fight({hero("fighter")});
    fight.engage("killer_bee", 2);
    fight.play_round({}, {only_one, only_one, hit, {d3, 2}, {d20, 20}, miss});
    EXPECT_FALSE(fight.foe().living());
    EXPECT_EQ(fight.damage_to("fighter"), 2 + 1);
    fight.play_round({attacks("fighter")}, {miss, {4 * d6, 1}, only_one, miss});
    EXPECT_EQ(fight.damage_to("fighter"), 1);
    fight.play_round({}, {only_one, miss});
    EXPECT_EQ(fight.damage_to("fighter"), 0);
}

TEST(Elementals, Deal1d8MoreToThoseWhomTheirElementThreatens) {
    const auto damage = [](const Id& elemental, bool flying, const Script& more) {
        Fight fight({hero("fighter")});
        if (flying) fight.confer("fighter", Mark::airborne);
        fight.engage(elemental);
        fight.play_round({}, Script{only_one, hit, {d8, 2}} + more);
        return fight.damage_to("fighter");
    };
    EXPECT_EQ(damage("earth_elemental_lesser", false, {{d8, 7}}), 2 + 7);
    EXPECT_EQ(damage("earth_elemental_lesser", true, {}), 2);
    EXPECT_EQ(damage("air_elemental_lesser", false, {}), 2);
    EXPECT_EQ(damage("air_elemental_lesser", true, {{d8, 7}}), 2 + 7);
    EXPECT_EQ(damage("fire_elemental_lesser", false, {}), 2);

    Scene scene;
    Creature& fire = spawn_monster(scene, *shipped().monster("fire_elemental_lesser"));
    Creature& giant = spawn_monster(scene, *shipped().monster("frost_giant"));
    ExactDice dice({hit, {d8, 2}, {d8, 7}});
    scene.dice.follow(&dice);
    resolve_attack(scene, fire, giant, {.natural = fire.kind->attacks[0].attacks.data()});
    EXPECT_EQ(giant.max_hp - giant.hp, 2 + 7);
}

}  // namespace
}  // namespace tenfoot::test

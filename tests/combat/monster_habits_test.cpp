// How monsters are met: surprise, tempers, sleep, leaders and what they own.

#include "combat/fight.hpp"

#include "tenfoot/core/npc_parties.hpp"
#include "tenfoot/core/treasure.hpp"

namespace tenfoot::test {
namespace {

/// A monster of the book, whose Hit Dice all show 1.
Script hit_dice_of(const Id& monster, int count = 1) {
    const MonsterHitDice& size = shipped().monster(monster)->hit_dice;
    return size.fixed_hp ? Script{} : Script{{{count * size.count, size.die}, 1}};
}

/// Whatever the monsters' habits leave to the dice comes after their hit points.
Fight stumble_on(const Id& monster, const Script& script, std::vector<Creature> party = {hero("fighter")},
                 const Ruleset& rules = {}) {
    Fight fight(std::move(party), rules);
    fight.luck.d20s = {20};
    fight.act(SpawnMonsters{monster, {}, 1, 200}, hit_dice_of(monster) + script);
    return fight;
}

constexpr Roll unsurprised{d6, 6};

TEST(Stealth, SurprisesThePartyAsOftenAsTheBookSays) {
    const std::pair<std::vector<Id>, int> chances[] = {
        {{"orc"}, 2},
        {{"bugbear", "toad_giant"}, 3},
        {{"crab_spider", "gelatinous_cube", "robber_fly", "troglodyte", "wererat", "weretiger"}, 4},
        {{"horned_chameleon", "invisible_stalker_monster", "shadow"}, 5},
        {{"pixie"}, 6}};
    for (const auto& [monsters, in_six] : chances) {
        for (const Id& monster : monsters) {
            for (int roll = in_six; roll <= std::min(6, in_six + 1); ++roll) {
                Fight fight({hero("fighter")});
                fight.act(SpawnMonsters{monster, {}, 1, 200, Reaction::friendly},
                          hit_dice_of(monster) + Script{{d6, roll}});
                EXPECT_EQ(fight.first<EncounterStartedEvent>().party_surprised, roll == in_six) << monster.view();
            }
        }
    }
}

TEST(Stealth, OfTheInvisibleFailsAgainstThoseWhoSeeThem) {
    for (const Id monster : {"invisible_stalker_monster", "pixie"}) {
        Fight fight({hero("fighter")});
        fight.confer("fighter", Mark::sees_invisible);
        fight.meet(monster);
        EXPECT_EQ(fight.all<SurpriseRolledEvent>().back().threshold, 2) << monster.view();
    }
}

TEST(Stealth, ACloudGiantIsSurprisedOnlyOnAOne) {
    for (const int roll : {1, 2}) {
        Fight fight({hero("elf")});
        fight.act(ExtinguishSource{"elf"});
        fight.act(SpawnMonsters{"cloud_giant", {}, 1, 30, Reaction::friendly}, {{12 * d8, 1}, {d6, roll}, unsurprised});
        EXPECT_EQ(fight.first<EncounterStartedEvent>().monsters_surprised, roll == 1);
    }
}

TEST(Stealth, SomeDropOnAPartyThatTheySurprise) {
    for (const Id monster : {"crab_spider", "gecko", "green_slime", "black_pudding", "carcass_crawler", "rhagodessa"}) {
        for (const auto& [dice, feet] : {std::pair{Script{{d6, 1}}, 5}, {Script{unsurprised, {2 * d6, 3}}, 60}}) {
            Fight fight({hero("fighter")});
            fight.act(SpawnMonsters{monster, {}, 1, {}, Reaction::friendly}, hit_dice_of(monster) + dice);
            EXPECT_EQ(fight.feet_to(0), feet) << monster.view();
        }
    }
}

TEST(Tempers, SomeAttackOnSightAndSomeStartNoFight) {
    for (const Id monster : {"crab_giant", "gargoyle", "killer_bee", "minotaur", "scorpion_giant", "shrew_giant",
                             "triceratops", "troglodyte", "zombie"})
        EXPECT_EQ(stumble_on(monster, {unsurprised}).game().mode(), Mode::battle) << monster.view();
    for (const Id monster : {"black_bear", "titanothere"})
        EXPECT_EQ(stumble_on(monster, {unsurprised}).game().encounter->stance, Reaction::indifferent) << monster.view();

    const Script friendly{unsurprised, {2 * d6, 6}};
    EXPECT_EQ(stumble_on("goblin", friendly).game().mode(), Mode::encounter);
    EXPECT_EQ(stumble_on("goblin", {unsurprised}, {hero("fighter"), hero("dwarf")}).game().mode(), Mode::battle);
    EXPECT_EQ(stumble_on("zombie", friendly, {hero("fighter")}, Ruleset::simplified()).game().mode(), Mode::encounter);
}

TEST(Tempers, RocsFavourTheLawful) {
    for (const Id roc : {"small_roc", "large_roc", "giant_roc"}) {
        for (const auto& [alignment, modifier] :
             {std::pair{Alignment::lawful, 0}, {Alignment::neutral, -1}, {Alignment::chaotic, -2}}) {
            Creature leader = hero("fighter");
            leader.alignment = alignment;
            Fight fight = stumble_on(roc, {unsurprised, {2 * d6, 6}}, {leader});
            EXPECT_EQ(fight.first<ReactionRolledEvent>().modifier, modifier);
            fight.act(Parley{"fighter"}, {{2 * d6, 6}});
            EXPECT_EQ(fight.first<ReactionRolledEvent>().modifier, modifier);
        }
    }
}

TEST(Tempers, CatsChaseWhatRuns) {
    const Script uncertain{unsurprised, {2 * d6, 4}};
    for (const Id cat : {"lion", "mountain_lion", "panther", "sabre_toothed_tiger", "tiger"})
        EXPECT_TRUE(mentions(stumble_on(cat, uncertain).act(Evade{}, {}), "evasion.pursuit")) << cat.view();
    EXPECT_TRUE(mentions(stumble_on("normal_wolf", uncertain).act(Evade{}, {}), "evasion.succeeded"));
}

TEST(Dragons, AreAsleepAsOftenAsTheBookSays) {
    for (const auto& [dragon, percent] : {std::pair{"black_dragon", 40},
                                          {"blue_dragon", 20},
                                          {"gold_dragon", 5},
                                          {"green_dragon", 30},
                                          {"red_dragon", 10},
                                          {"sea_dragon", 30},
                                          {"white_dragon", 50}}) {
        for (const int roll : {percent, percent + 1}) {
            Fight fight({hero("fighter")});
            fight.luck.others = roll;
            fight.act(SpawnMonsters{dragon, {}, 1, 30, Reaction::friendly});
            EXPECT_EQ(fight.first<EncounterStartedEvent>().monsters_surprised, roll == percent) << dragon;
        }
    }
}

TEST(Dragons, AsleepAreAttackedForOneRoundAtPlusTwo) {
    Fight fight({hero("fighter")});
    fight.act(SpawnMonsters{"white_dragon", {}, 1, 5, Reaction::attacks}, {{6 * d8, 1}, {d100, 100}, {d100, 50}});
    fight.play_round({attacks("fighter")}, {miss});
    EXPECT_EQ(fight.attacks_by("fighter").at(0).modifier, 2);
    fight.play_round({attacks("fighter")}, {miss, {d20, 20}});
    EXPECT_EQ(fight.attacks_by("fighter").at(0).modifier, 0);
}

TEST(Shrieks, MayMakeTheNextCheckForWanderersCertain) {
    const auto is_heard = [](int feet, bool lit, const Script& script) {
        Fight fight({hero("elf")});
        if (!lit) fight.act(ExtinguishSource{"elf"});
        fight.act(SpawnMonsters{"shrieker", {}, 1, feet, Reaction::friendly, true, true},
                  hit_dice_of("shrieker") + script);
        return fight.game().expedition.shrieked;
    };
    EXPECT_TRUE(is_heard(60, true, {{d3, 2}, {d100, 51}, {d100, 50}}));
    EXPECT_FALSE(is_heard(30, false, {{d3, 3}, {3 * d100, 51}}));
    EXPECT_FALSE(is_heard(61, true, {}));
    EXPECT_FALSE(is_heard(31, false, {}));

    for (const int roll : {20, 21}) {
        Fight fight({hero("fighter")});
        fight.meet("cave_locust");
        fight.act(EngageBattle{}, {{d100, roll}});
        EXPECT_EQ(fight.game().expedition.shrieked, roll == 20);
    }
}

struct Chief {
    Id id;
    Script hit_points_rolled;
    int hit_points;
    int thac0;
    int damage_bonus;
    Xp xp;
};

TEST(Chiefs, HaveTheBooksFigures) {
    const Chief chiefs[] = {{"orc_leader", {}, 8, 19, 1, 10},
                            {"orc_chieftain", {}, 15, 16, 2, 75},
                            {"gnoll_leader", {}, 16, 17, 0, 35},
                            {"gnome_leader", {}, 11, 18, 0, 20},
                            {"gnome_chieftain", {}, 18, 16, 1, 75},
                            {"gnome_bodyguard", {{d4, 3}}, 12, 17, 0, 35},
                            {"goblin_king", {}, 15, 17, 1, 35},
                            {"goblin_bodyguard", {{2 * d6, 5}}, 10, 18, 0, 20},
                            {"hobgoblin_king", {}, 22, 15, 2, 175},
                            {"hobgoblin_bodyguard", {{3 * d6, 5}}, 15, 16, 0, 75},
                            {"kobold_chieftain", {}, 9, 18, 0, 20},
                            {"kobold_bodyguard", {}, 6, 18, 0, 15},
                            {"werewolf_leader", {}, 30, 15, 2, 300},
                            {"neanderthal_leader", {{6 * d8, 5}}, 30, 14, 0, 275},
                            {"merman_leader", {{2 * d8, 5}}, 10, 18, 0, 20},
                            {"merman_chieftain", {{4 * d8, 5}}, 20, 16, 0, 75},
                            {"killer_bee_guard", {{d8, 5}}, 5, 19, 0, 13},
                            {"killer_bee_queen", {{2 * d8, 5}}, 10, 18, 0, 25}};
    for (const auto& [id, rolled, hit_points, thac0, damage_bonus, xp] : chiefs) {
        SCOPED_TRACE(id.view());
        Fight fight({hero("fighter")});
        fight.act(SpawnMonsters{id, {}, 1, 5, Reaction::friendly, true, true}, rolled);
        EXPECT_EQ(fight.foe().hp, hit_points);
        EXPECT_EQ(fight.foe().now.thac0, thac0);
        EXPECT_EQ(fight.foe().kind->attacks[0].attacks[0].harm->modifier, damage_bonus);
        EXPECT_EQ(fight.foe().kind->xp, xp);
    }
}

TEST(Chiefs, AQueenSurvivesHerOwnSting) {
    Fight fight({hero("fighter")});
    fight.engage("killer_bee_queen");
    fight.play_round({}, {only_one, hit, {d3, 1}, {d20, 20}});
    EXPECT_TRUE(fight.foe().living());
}

TEST(Chiefs, YieldTheirIdToAnAdventuresOwnMonster) {
    MonsterTemplate own = *shipped().monster("ogre");
    own.id = "goblin_king";
    Faults faults;
    EXPECT_EQ(Catalog::extend(Catalog::standard(), {.monsters = {own}}, faults)->monster("goblin_king")->xp, 125);
    EXPECT_TRUE(faults.empty());
}

Creature last_of(const Id& monster, int count, const Ruleset& rules = {}) {
    Fight fight = haunted_by(monster, count, rules);
    fight.roll(Rest{RestKind::turn});
    return fight.game().foes().back();
}

TEST(Wanderers, AreLedByAChiefWhenTheyAreEnough) {
    for (const auto& [monster, band] :
         {std::pair<Id, int>{"orc", 2}, {"werewolf", 5}, {"merman", 10}, {"gnoll", 20}, {"gnome", 20}}) {
        EXPECT_EQ(last_of(monster, band).kind->id.str(), monster.str() + "_leader");
        EXPECT_EQ(last_of(monster, band - 1).kind->id, monster);
        EXPECT_EQ(last_of(monster, band, Ruleset::simplified()).kind->id, monster);
    }
}

/// Only the first die is loaded. The rest outfit the adventurer.
std::optional<Creature> escort_of(const Id& monster, int first_die) {
    struct FirstDie : DiceScript {
        std::optional<int> first;
        std::optional<int> face(int /*sides*/) override { return std::exchange(first, std::nullopt); }
    } dice;
    dice.first = first_die;
    Scene scene;
    scene.dice.follow(&dice);
    return roll_escort(scene, shipped().monster(monster)->mechanics.has_escort.front(), 20);
}

TEST(Wanderers, AreLedByAnAdventurerWhenTheyAreEnough) {
    const std::tuple<Id, int, Id, std::vector<int>> escorts[] = {
        {"acolyte", 4, "cleric", {2, 2, 2, 2, 3, 3, 3, 4, 4, 5}},
        {"dwarf_monster", 20, "dwarf", {3, 4, 5, 6, 7, 8}},
        {"elf_monster", 15, "elf", {2, 3, 4, 5, 6, 7}}};
    for (const auto& [monster, band, class_id, levels] : escorts) {
        EXPECT_TRUE(last_of(monster, band - 1).is_monster()) << monster.view();
        EXPECT_EQ(last_of(monster, band).character_class->id, class_id);
        for (int roll = 1; roll <= std::ssize(levels); ++roll)
            EXPECT_EQ(escort_of(monster, roll).value().level, levels[static_cast<std::size_t>(roll - 1)]);
    }
    EXPECT_FALSE(escort_of("medium", 51));
    const Creature master = escort_of("medium", 50).value();
    EXPECT_EQ(master.level, 3);
    EXPECT_EQ(master.sheet->memorized.size(), 2 + 1);
}

TEST(Wanderers, ComeFrom2d6TensOfFeetAndAnOgreBringsItsSack) {
    Fight fight = haunted_by("ogre", 1);
    fight.act(Rest{RestKind::turn},
              {{d6, 1}, {d20, 1}, {4 * d8, 1}, {d6, 4}, unsurprised, {d6, 2}, {d6, 5}, {2 * d6, 6}});
    EXPECT_EQ(fight.feet_to(0), 70);
    EXPECT_EQ(fight.foe().goods->coins, Coins{.gp = 400});
}

TEST(Hoards, AnAntsNestHasGoldThreeTimesInTen) {
    for (const auto& [script, gp] : {std::pair{Script{{d100, 30}, {d10, 7}}, 7'000}, {Script{{d100, 31}}, 0}}) {
        Scene scene;
        ExactDice dice(script);
        scene.dice.follow(&dice);
        Goods hoard;
        std::vector<Text> letters;
        roll_lair_treasure(scene, *shipped().monster("driver_ant"), Tier::basic, hoard, letters);
        EXPECT_EQ(hoard.coins.gp, gp);
    }
}

TEST(Hoards, LieInADungeonLairUnlessTheyAreForTheWilderness) {
    for (const auto& [monster, types] :
         {std::pair{"goblin", "C"}, {"kobold", "J"}, {"bandit", ""}, {"berserker", ""}, {"halfling_monster", ""}}) {
        Scene scene;
        Goods hoard;
        std::vector<Text> letters;
        roll_lair_treasure(scene, *shipped().monster(monster), Tier::basic, hoard, letters);
        EXPECT_EQ(letters.empty() ? Text() : letters.front(), Text(types));
    }
}

TEST(Hoards, WhatACubeOrAWeaselHasIsFoundWhenItIsSlain) {
    for (const Id monster : {"gelatinous_cube", "weasel_giant"}) {
        Fight fight(Setting{
            .level =
                R"("areas": [{"id": "den", "cells": [[1, 0]], "encounter": {"stance": "friendly", "monsters": [{"count_fixed": 1, "template_id": ")" +
                monster.str() + R"("}]}}])",
            .party = {hero("fighter")}});
        // Of type V's seven chances only the first comes up, which is 1d100 silver.
        fight.act(MoveParty{east},
                  hit_dice_of(monster) + Script{{d100, 10}, {d100, 42}, {6 * d100, 100}, unsurprised, {2 * d6, 1}});
        fight.act(DealDamage{first_foe, 99}, {});
        EXPECT_EQ(fight.game().dungeon->piles.at(0).goods.coins, Coins{.sp = 42}) << monster.view();
    }
}

}  // namespace
}  // namespace tenfoot::test

// Who else is there: retinues, variants, disguises, and those who come late.

#include "combat/fight.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/save/save.hpp"
#include "tenfoot/text/narrator.hpp"

namespace tenfoot::test {
namespace {

/// `goblin 8, goblin_king 1`, or `fighter:5 1` for an adventurer of that level.
std::string roll_call(const Fight& fight) {
    std::string all;
    for (const Group& group : fight.game().encounter.value().groups) {
        const Creature& first = fight.game()[group.members.front()];
        all += all.empty() ? "" : ", ";
        all += first.kind ? first.kind->id.str() : first.character_class->id.str() + ':' + std::to_string(first.level);
        all += ' ' + std::to_string(group.members.size());
    }
    return all;
}

/// Every die shows this face, or its highest.
std::string lair_of(const Id& monster, int count, int face, const char* key = R"("retinue": true)") {
    Fight fight(Setting{.level = den_of(monster, count, key + std::string(R"(, "stance": "friendly")")),
                        .party = {hero("fighter")}});
    fight.luck.others = face;
    fight.act(MoveParty{south});
    return roll_call(fight);
}

/// The party acts before any that attack on sight.
Fight come_upon(const Id& monster, int count, int face, const Ruleset& rules = {}) {
    Fight fight = haunted_by(monster, count, rules);
    fight.luck.others = face;
    fight.luck.d20s = {1};
    fight.act(Rest{RestKind::turn});
    return fight;
}

TEST(Retinues, HaveTheChiefsAndBodyguardsOfTheirPage) {
    EXPECT_EQ(lair_of("kobold", 6, 3), "kobold 6, kobold_chieftain 1, kobold_bodyguard 3");
    EXPECT_EQ(lair_of("goblin", 8, 21), "goblin 8, goblin_king 1, goblin_bodyguard 12");
    EXPECT_EQ(lair_of("hobgoblin", 4, 2), "hobgoblin 4, hobgoblin_king 1, hobgoblin_bodyguard 2");
    EXPECT_EQ(lair_of("gnome", 20, 1), "gnome 20, gnome_leader 1, gnome_chieftain 1, gnome_bodyguard 1");
    EXPECT_EQ(lair_of("killer_bee", 6, 1), "killer_bee 6, killer_bee_queen 1, killer_bee_guard 4");
    EXPECT_EQ(lair_of("halfling_monster", 9, 2), "halfling_monster 9, halfling_guard 10, halfling:3 1");
    EXPECT_EQ(lair_of("brigand", 20, 3), "brigand 20, fighter:2 1, fighter:9 1");
    EXPECT_EQ(lair_of("nomad", 25, 3), "nomad 25, fighter:2 1, fighter:8 1");
    EXPECT_EQ(lair_of("dervish", 5, 3), "dervish 5, cleric:10 1");
    EXPECT_EQ(lair_of("kobold", 6, 3, R"("retinue": false)"), "kobold 6");
}

TEST(Retinues, HaveTheGuardiansAndPetsOfTheirPage) {
    EXPECT_EQ(lair_of("cloud_giant", 1, 2), "cloud_giant 1, giant_hawk 6");
    EXPECT_EQ(lair_of("fire_giant", 1, 20), "fire_giant 1, hydra_5 3");
    EXPECT_EQ(lair_of("fire_giant", 1, 21), "fire_giant 1, hellhound_3 18");
    EXPECT_EQ(lair_of("frost_giant", 1, 20), "frost_giant 1, polar_bear 18");
    EXPECT_EQ(lair_of("frost_giant", 1, 21), "frost_giant 1, normal_wolf 36");
    EXPECT_EQ(lair_of("stone_giant", 1, 50), "stone_giant 1, cave_bear 4");
    EXPECT_EQ(lair_of("stone_giant", 1, 51), "stone_giant 1");
    EXPECT_EQ(lair_of("storm_giant", 1, 3), "storm_giant 1, griffon 6");
    EXPECT_EQ(lair_of("neanderthal_caveman", 4, 2), "neanderthal_caveman 4, neanderthal_leader 2, ape_white 2");
    EXPECT_EQ(lair_of("orc", 40, 1), "orc 40, orc_leader 1, orc_chieftain 1, ogre 2, troll 1");
    EXPECT_EQ(lair_of("orc", 40, 11), "orc 40, orc_leader 1, orc_chieftain 1");
}

TEST(Retinues, AreStillGroupsOfTheirOwnWhenThePartyComesBack) {
    Fight fight(
        Setting{.level = den_of("kobold", 6, R"("retinue": true, "stance": "friendly")"), .party = {hero("fighter")}});
    fight.act(MoveParty{south});
    const std::string before = roll_call(fight);
    fight.act(PartWays{});
    fight.act(MoveParty{north});
    fight.act(MoveParty{south});
    EXPECT_EQ(roll_call(fight), before);
}

TEST(Wanderers, BringTheCompanyOfTheirPage) {
    EXPECT_EQ(roll_call(come_upon("goblin", 9, 20)), "goblin 9, dire_wolf 2");
    EXPECT_EQ(roll_call(come_upon("goblin", 9, 21)), "goblin 9");
    EXPECT_EQ(roll_call(come_upon("goblin", 9, 20, Ruleset::simplified())), "goblin 9");
    EXPECT_EQ(roll_call(come_upon("devil_swine", 1, 4)), "devil_swine 1, normal_human 3");
    EXPECT_EQ(roll_call(come_upon("noble", 1, 7)), "noble 1, veteran_2 1, veteran_1 7");
    EXPECT_EQ(roll_call(come_upon("merchant", 5, 4)), "merchant 5, fighter:5 1, veteran_1 20, veteran_2 2");
    EXPECT_EQ(roll_call(come_upon("bandit", 4, 3)), "bandit 4, thief:4 1");
    EXPECT_EQ(roll_call(come_upon("pirate", 30, 4)), "pirate 30, fighter:4 1");
    EXPECT_EQ(roll_call(come_upon("buccaneer", 30, 4)), "buccaneer 30, fighter:4 1");
    EXPECT_EQ(roll_call(come_upon("storm_giant", 1, 4)), "storm_giant 1");
}

TEST(Wanderers, OneInFourOfAHerdIsAMaleWith1d4MoreHitPoints) {
    const Fight herd = come_upon("small_herd_animal_1", 5, 4);
    std::vector<int> hit_points;
    for (const Creature& beast : herd.game().foes()) hit_points.push_back(beast.max_hp);
    EXPECT_EQ(hit_points, (std::vector{8, 4, 4, 4, 8}));
    EXPECT_EQ(come_upon("small_herd_animal_1", 2, 4).foe().max_hp, 4);
}

TEST(Variants, HaveTheirOwnFigures) {
    const auto figures = [](const Id& id) {
        const MonsterTemplate& kind = *shipped().monster(id);
        return std::tuple(kind.hit_dice.count, kind.thac0, kind.xp);
    };
    EXPECT_EQ(figures("red_dragon"), std::tuple(10, 11, 2'300));
    EXPECT_EQ(figures("young_red_dragon"), std::tuple(7, 13, 1'250));
    EXPECT_EQ(figures("old_red_dragon"), std::tuple(13, 10, 3'250));
    EXPECT_EQ(std::get<0>(figures("huge_sea_snake")), 6);
    EXPECT_EQ(std::get<0>(figures("huge_squid_giant")), 12);
    EXPECT_EQ(figures("venomous_hydra_5"), std::tuple(5, 15, 300));

    Fight bitten({hero("fighter")});
    bitten.engage("venomous_hydra_5");
    bitten.play_round({}, {only_one, hit, {d10, 1}, {d20, 1}});
    EXPECT_FALSE(bitten.member("fighter").living());
    Fight burnt({hero("fighter")});
    burnt.engage("fiery_hydra_5");
    burnt.play_round({}, {{d20, 1}, {3 * d6, 4}});
    EXPECT_EQ(burnt.damage_to("fighter"), 12);
}

TEST(Variants, AYoungDragonHasHalfTheHoardAndAnOldOneTwice) {
    const auto gold_of = [](const Id& dragon) {
        Luck ones;
        Scene scene;
        scene.dice.follow(&ones);
        Goods hoard;
        std::vector<Text> letters;
        roll_lair_treasure(scene, *shipped().monster(dragon), Tier::basic, hoard, letters);
        return hoard.coins.gp;
    };
    EXPECT_EQ(gold_of("red_dragon"), 10'000);
    EXPECT_EQ(gold_of("young_red_dragon"), 5'000);
    EXPECT_EQ(gold_of("old_red_dragon"), 20'000);
}

TEST(Variants, AreSometimesWhatWanders) {
    EXPECT_EQ(roll_call(come_upon("blue_dragon", 1, 1)), "young_blue_dragon 1");
    EXPECT_EQ(roll_call(come_upon("blue_dragon", 1, 2)), "old_blue_dragon 1");
    EXPECT_EQ(roll_call(come_upon("blue_dragon", 1, 3)), "blue_dragon 1");
    EXPECT_EQ(roll_call(come_upon("blue_dragon", 1, 2, Ruleset::simplified())), "blue_dragon 1");
}

TEST(Disguises, LookAlikeUntilBattle) {
    std::string first_view;
    for (const Id monster : {"werewolf", "wererat", "devil_swine", "gold_dragon", "medusa", "bandit", "doppelganger"}) {
        Fight fight({hero("fighter")});
        fight.meet(disguise_id(monster), 2, 60);
        const std::string view = player_view_json(fight.game());
        if (first_view.empty()) first_view = view;
        EXPECT_EQ(view, first_view) << monster.view();

        fight.luck.others = 4;
        fight.act(EngageBattle{});
        EXPECT_EQ(fight.foe().kind->id, monster);
        EXPECT_EQ(fight.first<DisguiseDroppedEvent>().label, shipped().monster(monster)->name);
    }
}

TEST(Disguises, AreWornByTwoBandsInSixAndSurpriseThreeTimesInSix) {
    EXPECT_EQ(roll_call(come_upon("werebear", 2, 2)), "disguised_werebear 2");
    EXPECT_EQ(roll_call(come_upon("werebear", 2, 3)), "werebear 2");
    for (const int roll : {3, 4}) {
        Fight fight({hero("fighter")});
        fight.meet("disguised_werewolf");
        Narrator narrator(fight.game());
        fight.act(EngageBattle{}, roll == 3 ? Script{{d6, roll}, only_one, miss} : Script{{d6, roll}});
        narrator.observe(fight.game(), fight.result.events);
        EXPECT_EQ(narrator.tell(fight.first<DisguiseDroppedEvent>()), "It was a disguise! The party faces 1 Werewolf.");
        EXPECT_EQ(fight.attacks_by(first_foe).size(), roll == 3 ? 1 : 0);
    }
}

DealDamage scratch(const Id& foe) { return {foe, 1, {}, {DamageKey::magic}}; }

TEST(Summons, AHurtLycanthropeCallsOneOrTwoBeastsThatComeIn1d4Rounds) {
    for (const auto& [monster, beast] : {std::pair<Id, Id>{"werewolf", "normal_wolf"},
                                         {"wererat", "giant_rat"},
                                         {"werebear", "grizzly_bear"},
                                         {"wereboar", "boar"},
                                         {"weretiger", "tiger"},
                                         {"devil_swine", "boar"}}) {
        Fight fight({hero("fighter")});
        fight.engage(monster, 2);
        fight.luck.others = 2;
        fight.luck.d20s = {2};
        EXPECT_FALSE(mentions(fight.round(), "ability.used"));
        fight.act(scratch(first_foe));
        EXPECT_FALSE(mentions(fight.round(), "group.joined"));

        wire::ReadContext context;
        fight.session = read_save(wire::parse(write_save(fight.session)), context);
        EXPECT_TRUE(mentions(fight.round(), "group.joined"));
        for (int round = 0; round < 3; ++round) fight.round();
        EXPECT_EQ(roll_call(fight), monster.str() + " 2, " + beast.str() + " 4");
    }
}

TEST(Summons, AVampireCallsOneOfSixKindsAndEachNixieABass) {
    const std::array<std::string, 6> beasts{"normal_rat 10", "giant_rat 10",   "normal_bat 30",
                                            "giant_bat 12",  "normal_wolf 15", "dire_wolf 8"};
    for (int face = 1; face <= 6; ++face) {
        Fight fight({hero("fighter")});
        fight.engage("vampire_7", 1, 1'000);
        fight.act(scratch(first_foe));
        fight.luck.others = face;
        for (int round = 0; round < std::min(face, 4); ++round) fight.round();
        EXPECT_EQ(roll_call(fight), "vampire_7 1, " + beasts[static_cast<std::size_t>(face - 1)]);
    }
    Fight pool({hero("fighter")});
    pool.engage("nixie", 3, 500);
    pool.act(scratch(first_foe));
    pool.round();
    EXPECT_EQ(roll_call(pool), "nixie 3, giant_bass 3");
}

TEST(Reinforcements, TheRefereesJoinAStandoffOrABattle) {
    Fight fight({hero("fighter")});
    fight.meet("goblin", 2);
    EXPECT_EQ(fight.act(SpawnMonsters{"orc", {}, 2, 20}, {{2 * d8, 8}}), "group.joined");
    EXPECT_EQ(fight.first<EncounterGroupJoinedEvent>().monster_ids, (std::vector<Id>{"monster-0003", "monster-0004"}));
    fight.act(EngageBattle{});
    EXPECT_EQ(fight.act(SpawnMonsters{"troll", {}, 1, 5}, {{6 * d8, 8}}), "group.joined");
    EXPECT_EQ(fight.feet_to(1), 20);
    fight.round();
    EXPECT_EQ(fight.attacks_by("monster-0005").size(), 3);

    Fight plain({hero("fighter")}, Ruleset::simplified());
    plain.meet("goblin");
    EXPECT_EQ(plain.meet("orc"), "refused command.encounter_in_progress");
}

TEST(Reinforcements, AnUnknownKindIsRefusedWhenTheMonsterIsLoaded) {
    MonsterTemplate own = *shipped().monster("ogre");
    own.id = "ogre_mage";
    own.abilities.push_back({"has_company", "Pets", "It keeps cats."});
    own.abilities.back().params["kind"] = Text("cat");
    Faults faults;
    Catalog::extend(Catalog::standard(), {.monsters = {own}}, faults);
    EXPECT_TRUE(mentions(faults.at(0).message, "unknown monster \"cat\""));
}

}  // namespace
}  // namespace tenfoot::test

// What monsters do by nature: ambushes, moods, hunts, herds, and what is left of them afterwards.

#include "combat/fight.hpp"
#include "tenfoot/crawl/view.hpp"

namespace tenfoot::test {
namespace {

/// They are left to their reaction, and every die shows this face.
Fight met_by(const Id& monster, int face, Alignment alignment = Alignment::neutral, int wounds = 0) {
    Creature leader = hero("fighter");
    leader.alignment = alignment;
    leader.hp -= wounds;
    Fight fight({leader});
    fight.luck.others = face;
    fight.act(SpawnMonsters{monster, {}, 1, 200, {}, true, true});
    return fight;
}

Reaction stance_of(const Fight& fight) { return fight.first<StanceChangedEvent>().stance; }
int bias_of(const Fight& fight) { return fight.first<ReactionRolledEvent>().modifier; }

TEST(Stealth, AmbushersSurpriseOnThreeByHabit) {
    for (const auto& [monster, in_six] : {std::pair<Id, int>{"kobold", 3},
                                          {"devil_swine", 3},
                                          {"doppelganger", 3},
                                          {"cave_locust", 3},
                                          {"gargoyle", 3},
                                          {"grey_ooze", 3},
                                          {"giant_rockfish", 4}}) {
        for (const Ruleset& rules : {Ruleset{}, Ruleset::simplified()}) {
            Fight fight({hero("fighter")}, rules);
            fight.meet(monster);
            EXPECT_EQ(fight.all<SurpriseRolledEvent>().back().threshold, rules.monster_tactics ? in_six : 2);
        }
    }
}

TEST(Tempers, DragonsGoByTheirAlignmentAndAlwaysListen) {
    EXPECT_EQ(bias_of(met_by("red_dragon", 4)), -2);
    EXPECT_EQ(stance_of(met_by("white_dragon", 6)), Reaction::indifferent);
    EXPECT_EQ(bias_of(met_by("gold_dragon", 4, Alignment::lawful)), 2);
    EXPECT_EQ(bias_of(met_by("gold_dragon", 4)), 0);

    Fight fight = met_by("red_dragon", 1);
    EXPECT_EQ(stance_of(fight), Reaction::hostile);
    fight.act(Parley{"fighter"}, {{2 * d6, 5}});
    EXPECT_EQ(bias_of(fight), -2 + 2);
}

TEST(Tempers, SomeAreBiasedAndSomeNeedNoRoll) {
    EXPECT_EQ(bias_of(met_by("werebear", 4)), 2);
    EXPECT_EQ(bias_of(met_by("treant", 4)), -2);  // The fighter has a torch.
    EXPECT_EQ(bias_of(met_by("dervish", 4)), -2);
    EXPECT_EQ(bias_of(met_by("dervish", 4, Alignment::chaotic)), -4);
    EXPECT_EQ(stance_of(met_by("giant_rattler", 1)), Reaction::hostile);
    EXPECT_EQ(stance_of(met_by("dryad", 6)), Reaction::hostile);
    EXPECT_EQ(stance_of(met_by("driver_ant", 6)), Reaction::attacks);
}

TEST(Tempers, SomeDefendOnlyTheirHomes) {
    for (const auto& [monster, stance] : {std::pair<Id, Reaction>{"ape_white", Reaction::hostile},
                                          {"cloud_giant", Reaction::hostile},
                                          {"griffon", Reaction::attacks}}) {
        Fight fight(Setting{.level = den_of(monster, 1, R"("aware": true)"), .party = {hero("fighter")}});
        fight.luck.others = 6;
        fight.act(MoveParty{south});
        EXPECT_EQ(stance_of(fight), stance);
        EXPECT_EQ(stance_of(met_by(monster, 6)), Reaction::friendly);
    }
}

TEST(Blood, MaddensSharksCrocodilesAndPiranhas) {
    for (const Id monster : {"bull_shark", "giant_crocodile"}) {
        EXPECT_EQ(stance_of(met_by(monster, 6)), Reaction::friendly);
        EXPECT_EQ(stance_of(met_by(monster, 6, Alignment::neutral, 1)), Reaction::attacks);
    }
    for (const Id monster : {"mako_shark", "giant_piranha"}) {
        Fight fight({hero("fighter")});
        fight.engage(monster, 3, 500);
        fight.act(DealDamage{"fighter", 1});
        fight.act(SetCondition{first_foe, Condition::dead});
        fight.play_round({}, {});
        EXPECT_EQ(fight.first<MoraleCheckedEvent>().score, 12);
    }
}

TEST(Blood, DrawsSharksAndCaveBearsAsMetalDrawsARustMonster) {
    for (const Id monster : {"great_white_shark", "cave_bear", "rust_monster"}) {
        Fight fight({hero("thief", {"leather"}), hero("fighter", {"chainmail"})});
        fight.act(DealDamage{"fighter", 1});
        fight.engage(monster);
        fight.round();
        EXPECT_EQ(fight.attacks_by(first_foe).at(0).defender_id, Id("fighter")) << monster.view();
    }
}

TEST(Hunters, SomeAreNotTurnedByBait) {
    const auto is_distracted = [](const Id& monster, Bait bait, int wounds) {
        Creature runner = hero("fighter", {"plate_mail", "rations_iron"});
        runner.goods.edit().coins.gp = 1;
        Fight fight({runner});
        fight.meet(monster, 1, 500, Reaction::hostile);
        if (wounds > 0) fight.act(DealDamage{first_foe, wounds, {}, {}, Element::fire});
        return static_cast<bool>(mentions(fight.act(Evade{bait}), "pursuit.distracted"));
    };
    EXPECT_FALSE(is_distracted("amber_golem", Bait::food, 0));
    EXPECT_FALSE(is_distracted("invisible_stalker_monster", Bait::treasure, 0));
    EXPECT_TRUE(is_distracted("insect_swarm_2", Bait::food, 0));
    EXPECT_FALSE(is_distracted("insect_swarm_2", Bait::food, 1));
}

TEST(Hunters, AVampireChasesAsABatAndAnOctopusJetsAway) {
    Fight chased({hero("fighter")});
    chased.meet("vampire_7", 1, 100, Reaction::hostile);
    chased.act(Evade{}, {});
    EXPECT_EQ(chased.first<PursuitEvent>().gap_feet, 100 + 120 - 180);

    for (const auto& [monster, feet] : {std::pair<Id, int>{"octopus_giant", 270}, {"squid_giant", 360}}) {
        Fight fight({hero("fighter")});
        fight.engage(monster, 2);
        fight.act(SetCondition{first_foe, Condition::dead});
        fight.play_round({}, {{2 * d6, 6}});
        EXPECT_EQ(fight.first<GroupMovedEvent>().distance_feet, 5 + feet);
    }
}

TEST(Herds, OfTwentyStampedeThreeRoundsInFourAtPlusFourFor1d20) {
    for (const Id monster : {"large_herd_animal", "wild_horse"}) {
        Fight fight({hero("fighter")});
        fight.engage(monster, 20, 60);
        fight.play_round({}, {{d4, 3}, hit, {d20, 13}});
        EXPECT_EQ(fight.attacks_by(first_foe).at(0).modifier, 4);
        EXPECT_EQ(fight.damage_to("fighter"), 13);
    }
}

TEST(Herds, LeaveTheirMalesToFightAndADraftHorseBolts) {
    Fight fight({hero("fighter")});
    fight.engage("medium_herd_animal", 8);
    fight.play_round({}, {only_one, only_one, misses(2)});
    EXPECT_EQ(fight.group().members.size(), 2);
    EXPECT_TRUE(fight.group(1).left);

    Fight horse({hero("fighter")});
    horse.engage("draft_horse");
    horse.play_round({}, {});
    EXPECT_EQ(horse.feet_to(0), 5 + 90);
}

TEST(Trophies, AreTheTusksAndHornsOfTheSlain) {
    const std::tuple<Id, Script, std::vector<std::int64_t>> beasts[] = {
        {"elephant", {{d6, 2}, {d6, 5}}, {200, 500}},
        {"mastodon", {{2 * d4, 1}, {2 * d4, 4}}, {200, 800}},
        {"narwhal", {{d6, 3}}, {3'000}}};
    for (const auto& [monster, dice, worth] : beasts) {
        Fight fight({hero("fighter")});
        fight.meet(monster);
        fight.act(DealDamage{first_foe, 999}, dice);
        std::vector<std::int64_t> found;
        for (const Valuable& trophy : fight.game().dungeon->piles.at(0).goods.valuables)
            found.push_back(trophy.value_gp);
        EXPECT_EQ(found, worth);
    }
}

MonsterDefeatedEvent strike_down(Fight& fight) {
    fight.act(DealDamage{first_foe, 999, {}, {DamageKey::magic}});
    return fight.first<MonsterDefeatedEvent>();
}

Fight in_a_crypt(std::initializer_list<Id> gear) {
    Fight fight(Setting{.level = den_of("vampire_7", 1), .party = {hero("fighter", gear)}});
    fight.luck.others = 6;
    fight.act(MoveParty{south});
    return fight;
}

bool is_back_after(Fight& fight, int turns) {
    fight.act(MoveParty{north});
    fight.act(AdvanceTime{turns, TimeUnit::turn});
    fight.act(MoveParty{south});
    return fight.game().encounter.has_value();
}

TEST(Vampires, TurnToMistAndAreBackInADayButArePaidForOnce) {
    Fight fight = in_a_crypt({});
    const MonsterDefeatedEvent first = strike_down(fight);
    EXPECT_EQ(first.outcome, Defeat::routed);
    EXPECT_EQ(first.xp, 1'250);
    EXPECT_FALSE(mentions(player_view_json(fight.game()), "Vampire"));
    EXPECT_FALSE(is_back_after(fight, 140));
    ASSERT_TRUE(is_back_after(fight, 4));
    EXPECT_EQ(fight.foe().hp, 7 * 6);
    EXPECT_EQ(strike_down(fight).xp, 0);
}

TEST(Vampires, AreStakedAtHomeByVictorsWhoHaveStakes) {
    Fight fight = in_a_crypt({"stakes_and_mallet"});
    EXPECT_EQ(strike_down(fight).outcome, Defeat::slain);
    EXPECT_FALSE(is_back_after(fight, 200));

    Fight abroad = haunted_by("vampire_7", 1);
    abroad.act(GrantItem{"fighter", "stakes_and_mallet"});
    abroad.luck.others = 6;
    abroad.act(Rest{RestKind::turn});
    EXPECT_EQ(strike_down(abroad).outcome, Defeat::routed);
    EXPECT_TRUE(abroad.game().lairs->empty());
}

}  // namespace
}  // namespace tenfoot::test

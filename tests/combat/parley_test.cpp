// Gifts, questions and demands, and how monsters give themselves up.

#include "combat/fight.hpp"
#include "tenfoot/crawl/view.hpp"

namespace tenfoot::test {
namespace {

Creature envoy(const Id& class_id = "fighter", Alignment alignment = Alignment::neutral) {
    Creature speaker = hero(class_id);
    speaker.alignment = alignment;
    speaker.goods.edit().coins.gp = 300;
    stow(speaker.goods.edit(), item_of("rations_iron")).quantity = 5;
    refresh(speaker);
    return speaker;
}

constexpr Roll friendly{2 * d6, 6};

/// What is added to the reaction of three of them.
int modifier_for(const Id& monster, Parley words, const Creature& speaker = envoy()) {
    Fight fight({speaker});
    fight.meet(monster, 3, 30);
    words.character_id = speaker.id;
    fight.act(words, {friendly});
    return fight.first<ReactionRolledEvent>().modifier;
}

TEST(Parley, TheirOwnLanguageOrTheirAlignmentsAddsOne) {
    EXPECT_EQ(modifier_for("hobgoblin", {}), 0);
    EXPECT_EQ(modifier_for("hobgoblin", {}, envoy("elf")), 1);
    EXPECT_EQ(modifier_for("hobgoblin", {}, envoy("fighter", Alignment::chaotic)), 1);
    EXPECT_EQ(modifier_for("cyclops", {}), 2);
    EXPECT_EQ(modifier_for("normal_wolf", {}), 0);
}

TEST(Parley, GoldAddsOneForEachTenfoldOfAPieceAHitDie) {
    for (const auto& [gp, modifier] : {std::pair{2, 0}, {3, 1}, {29, 1}, {30, 2}, {300, 3}})
        EXPECT_EQ(modifier_for("kobold", {.offer_gp = gp}), modifier) << gp;
    EXPECT_EQ(modifier_for("gnome", {.offer_gp = 3}, envoy("fighter", Alignment::chaotic)), 1 + 2);
}

TEST(Parley, FoodAddsOneIfItGoesRoundAndOneMoreForBeasts) {
    EXPECT_EQ(modifier_for("normal_wolf", {.offer_rations = 1}), 1);
    EXPECT_EQ(modifier_for("normal_wolf", {.offer_rations = 3}), 2);
    EXPECT_EQ(modifier_for("kobold", {.offer_rations = 2}), 0);
    EXPECT_EQ(modifier_for("kobold", {.offer_rations = 3}), 1);
}

TEST(Parley, AGiftComesFromEachInTurnAndNeverMakesThingsWorse) {
    Fight fight({envoy(), envoy("thief")});
    fight.meet("kobold");
    EXPECT_EQ(fight.act(Parley{"thief", Ask::peace, 601}, {}), "refused parley.cannot_give");
    EXPECT_EQ(fight.act(Parley{"thief", Ask::peace, 310, 6}, {{2 * d6, 1}}),
              "standoff.parleyed gift.taken parley.answered");
    EXPECT_EQ(fight.game().encounter->stance, Reaction::indifferent);
    EXPECT_EQ(fight.member("fighter").goods->coins.gp, 290);
    EXPECT_EQ(fight.count("fighter", "rations_iron"), 4);
    EXPECT_EQ(fight.count("thief", "rations_iron"), 0);
}

TEST(Parley, WhatTheyHaveNoUseForIsKept) {
    Fight fight({envoy()});
    fight.meet("skeleton");
    EXPECT_TRUE(mentions(fight.act(Parley{"fighter", Ask::peace, 100, 2}, {friendly}), "gift.spurned"));
    EXPECT_EQ(fight.member("fighter").goods->coins.gp, 300);
    EXPECT_EQ(fight.count("fighter", "rations_iron"), 5);
}

TEST(Parley, AFixedStanceIsNeitherBoughtNorCowed) {
    Fight fight(
        Setting{.level = den_of("trader", 1, R"("stance": "uncertain", "stance_fixed": true)"), .party = {envoy()}});
    fight.luck.others = 6;
    fight.act(MoveParty{south});
    EXPECT_EQ(fight.act(Parley{"fighter", Ask::peace, 100}, {}), "standoff.parleyed gift.spurned parley.answered");
    EXPECT_EQ(fight.act(Parley{"fighter", Ask::surrender}, {}), "standoff.parleyed parley.answered");
    EXPECT_EQ(fight.game().encounter->stance, Reaction::uncertain);
}

TEST(Parley, AGiftThatIsTakenBackEarnsNothing) {
    for (const XpAwardTiming timing : values_of<XpAwardTiming>) {
        Fight fight({envoy()}, {.xp_award_timing = timing});
        fight.meet("kobold");
        fight.act(Parley{"fighter", Ask::peace, 300}, {friendly});
        fight.act(DealDamage{first_foe, 99});
        fight.act(TakeTreasure{"pile"});
        fight.act(TravelToTown{});
        EXPECT_EQ(fight.member("fighter").goods->coins.gp, 300);
        EXPECT_EQ(fight.member("fighter").sheet->xp - envoy().sheet->xp, 5);
    }
}

std::string asked_the_way(const Id& monster, Reaction stance, const Creature& speaker) {
    Fight fight(Setting{.level = R"("transitions": [{"kind": "stairs_down", "position": [11, 0], "to_facing": "east",
                                    "to_dungeon_id": "crypt", "to_level_number": 2, "to_position": [0, 0]}])",
                        .party = {speaker}});
    fight.meet(monster, 1, 30, stance);
    const std::string told = fight.act(Parley{speaker.id, Ask::way}, {});
    const bool given = mentions(told, "directions.given");
    EXPECT_EQ(fight.game().dungeon->find_map(0)->shows({11, 0}), given);
    if (given) {
        EXPECT_EQ(fight.first<DirectionsEvent>().feet, 110);
        EXPECT_TRUE(mentions(fight.act(Parley{speaker.id, Ask::way}, {}), "directions.unknown"));
    }
    return told.substr(told.find(' ') + 1);
}

TEST(Parley, TheWayIsToldByTheCalmWhoUnderstand) {
    EXPECT_EQ(asked_the_way("trader", Reaction::indifferent, envoy()), "directions.given");
    EXPECT_EQ(asked_the_way("orc", Reaction::friendly, envoy()), "parley.unanswered");
    EXPECT_EQ(asked_the_way("orc", Reaction::indifferent, envoy("elf")), "directions.given");
    EXPECT_EQ(asked_the_way("orc", Reaction::indifferent, envoy("elf", Alignment::lawful)), "directions.refused");
    EXPECT_EQ(asked_the_way("orc", Reaction::friendly, envoy("elf", Alignment::lawful)), "directions.given");
}

TEST(Parley, ALycanthropeTalksOnlyInHumanFormUnlessItIsARat) {
    EXPECT_EQ(asked_the_way("werewolf", Reaction::friendly, envoy()), "parley.unanswered");
    EXPECT_EQ(asked_the_way("disguised_werewolf", Reaction::friendly, envoy()), "directions.given");
    EXPECT_EQ(asked_the_way("wererat", Reaction::friendly, envoy()), "directions.given");
}

TEST(Surrender, IsDemandedOfThoseWhoAreOutmatchedTwoToOne) {
    const auto demand = [](const Id& monster, int count, const Script& dice, Alignment alignment = Alignment::neutral) {
        Fight fight({envoy("elf", alignment), envoy()});
        fight.meet(monster, count, 30);
        fight.act(Parley{"elf", Ask::surrender}, dice);
        if (fight.game().encounter) EXPECT_EQ(fight.game().mode(), Mode::battle);
        return !fight.game().encounter && fight.first<MonsterDefeatedEvent>().outcome == Defeat::captured;
    };
    const Script nine{{d6, 4}, {d6, 5}};
    EXPECT_TRUE(demand("hobgoblin", 3, nine));
    EXPECT_FALSE(demand("hobgoblin", 3, {{2 * d6, 4}}));
    EXPECT_FALSE(demand("hobgoblin", 3, nine, Alignment::lawful));
    EXPECT_FALSE(demand("hobgoblin", 4, {}));
    // Orcs have a morale of 6, and are craven.
    EXPECT_TRUE(demand("orc", 3, {{d6, 2}, {d6, 3}}));
    EXPECT_FALSE(demand("orc", 3, {{2 * d6, 2}}));
}

TEST(Surrender, IsNotWonOfASleepingDragonByTheWeak) {
    for (const Id dragon : {"white_dragon", "young_white_dragon"}) {
        Fight fight({envoy()});
        fight.act(SpawnMonsters{dragon, {}, 1, 30, Reaction::indifferent});
        ASSERT_TRUE(fight.first<EncounterStartedEvent>().monsters_surprised);
        const bool is_matched = fight.foe().now.hit_dice == 3;
        fight.act(Parley{"fighter", Ask::surrender}, is_matched ? Script{{2 * d6, 6}} : Script{});
        EXPECT_EQ(fight.game().mode(), is_matched ? Mode::exploring : Mode::battle);
    }
}

TEST(Surrender, ComesOfBreakingWithNoWayOut) {
    const auto fate = [](const std::string& level, const Ruleset& rules) {
        Fight fight(Setting{.level = level, .party = {hero("fighter")}, .rules = rules});
        fight.luck.others = 6;
        fight.act(MoveParty{south});
        fight.act(EngageBattle{});
        fight.act(SetCondition{first_foe, Condition::dead});
        while (fight.game().encounter) fight.round();
        return fight.all<MonsterDefeatedEvent>().back().outcome;
    };
    const std::string den = den_of("kobold", 3);
    std::string hall = den;
    hall.insert(hall.find(R"("0,1:north")"), R"("1,1:west": {"kind": "door", "door": {}}, )");
    EXPECT_EQ(fate(den, {}), Defeat::captured);
    EXPECT_EQ(fate(hall, {}), Defeat::routed);
    EXPECT_EQ(fate(den, Ruleset::simplified()), Defeat::routed);
}

TEST(PartingWays, NeedsThemCalmAndLeavesThePartyWhereItIs) {
    Fight fight(Setting{.level = den_of("kobold", 3), .party = {hero("fighter")}});
    fight.luck.others = 6;
    fight.act(MoveParty{south});
    EXPECT_EQ(fight.act(PartWays{}, {}), "encounter.ended");
    EXPECT_EQ(fight.first<EncounterEndedEvent>().outcome, EncounterOutcome::departed);
    EXPECT_EQ(fight.cell(), (Cell{0, 1}));
    fight.meet("orc", 1, 30, Reaction::uncertain);
    EXPECT_EQ(fight.act(PartWays{}, {}), "refused part_ways.not_calm");
}

}  // namespace
}  // namespace tenfoot::test

#include "combat/grid.hpp"
#include "crawl/board/blast.hpp"
#include "tenfoot/crawl/policy.hpp"
#include "tenfoot/save/save.hpp"

// Moving, facing, doors and the ends of a battle on the grid.
namespace tenfoot::test {
namespace {

const Id second_foe = "monster-0002";

TEST(GridMoves, AStepBesideAFoeEndsTheMoveAndOnlyADeclarationLeavesMelee) {
    Grid fight = Grid::in_the_open({soldier("ada")}, "orc");
    fight.put(first_foe, {22, 21});
    fight.declare();
    fight.go("ada", {23, 20});
    EXPECT_EQ(fight.refusal("problem"), "ends_move");
    fight.go("ada", {21, 20});
    fight.act(EndTacticalTurn{});
    Grid staying = fight;
    staying.declare();
    staying.go("ada", {19, 20});
    EXPECT_EQ(staying.why(), "tactical.move.in_melee");
    fight.declare({{"ada", Disengagement::fighting_withdrawal}});
    EXPECT_EQ(fight.turn_of("ada").points, 4);
    fight.go("ada", {19, 20});
    EXPECT_EQ(fight.at("ada"), (Tile{19, 20}));
}

TEST(GridMoves, AWithdrawalCannotBackThroughAFriend) {
    Grid fight = Grid::in_the_open({soldier("ada"), soldier("bo")}, "orc", 1, {9, 1});
    fight.put("bo", {3, 0});
    fight.put("ada", {4, 0});
    fight.put(first_foe, {5, 0});
    fight.declare({{"ada", Disengagement::fighting_withdrawal}});
    fight.go("ada", {2, 0});
    EXPECT_EQ(fight.refusal("problem"), "no_room");
}

TEST(GridMoves, AMoveCanBeTakenBackUntilDiceAreRolled) {
    Grid fight = Grid::in_the_open({soldier("ada"), soldier("bo")}, "ogre");
    fight.put(first_foe, {23, 20});
    fight.declare();
    fight.go("ada", {22, 20});
    fight.act(TakeBackMove{});
    EXPECT_EQ(fight.at("ada"), (Tile{20, 20}));
    EXPECT_EQ(fight.grid().to_act().size(), 2);
    fight.go("ada", {22, 20});
    fight.strike("ada", first_foe);
    fight.act(TakeBackMove{});
    EXPECT_EQ(fight.why(), "tactical.move.none_to_take_back");
}

TEST(GridMoves, ACasterStandsStillAndMustHaveDeclared) {
    Grid fight = Grid::in_the_open({caster("magic_user", 6, {"fire_ball"})}, "orc");
    Grid silent = fight;
    silent.declare();
    silent.act(TakeTacticalAction{spell_at("fire_ball", "damage", {38, 38})});
    EXPECT_EQ(silent.why(), "tactical.cast.undeclared");
    fight.declare({{.character_id = "magic_user", .spell_id = "fire_ball"}});
    fight.go("magic_user", {21, 20});
    EXPECT_EQ(fight.why(), "tactical.move.must_stand");
    fight.act(TakeTacticalAction{spell_at("fire_ball", "damage", {38, 38})});
    EXPECT_GT(fight.damage_to(first_foe), 0);
}

TEST(GridMoves, ASlowWeaponStrikesAfterTheMonsters) {
    Grid fight = Grid::in_the_open({named("ada", hero("fighter", {"two_handed_sword"}))}, "ogre");
    fight.put(first_foe, {21, 20});
    fight.declare();
    fight.strike("ada", first_foe);
    EXPECT_EQ(fight.why(), "tactical.action.slow_weapon");
    fight.act(EndTacticalTurn{});
    EXPECT_EQ(fight.attacks_by(first_foe).size(), 1);
    fight.strike("ada", first_foe);
    EXPECT_EQ(fight.attacks_by("ada").size(), 1);
}

TEST(GridMoves, UnderIndividualInitiativeATurnCanBePutOffOnce) {
    Ruleset rules = by_phases;
    rules.individual_initiative = true;
    Grid fight = Grid::in_the_open({soldier("ada")}, "orc", 1, {41, 41}, rules);
    fight.declare();
    fight.act(EndTacticalTurn{"ada", true});
    EXPECT_EQ(fight.all<CombatantMovedEvent>().size(), 1);
    fight.act(EndTacticalTurn{"ada", true});
    EXPECT_EQ(fight.why(), "tactical.turn.cannot_delay");
}

TEST(GridFacing, AThiefStabsAFoeFromBehindOnceAnotherHasItsAttention) {
    Ruleset rules = member_by_member;
    rules.back_stab_engaged_foe = true;
    Grid fight = Grid::in_the_open({soldier("ada"), hero("thief", {"dagger"})}, "gnoll", 1, {41, 41}, rules);
    fight.put("ada", {20, 20});
    fight.put(first_foe, {21, 20}, Facing::west);
    fight.put("thief", {22, 20});
    fight.declare();
    const TakeTacticalAction stab{
        {.character_id = "thief", .action = TacticalDeed::attack, .targets = {first_foe}, .back_stab = true}};
    EXPECT_EQ(fight.act(stab), "refused declaration.cannot_back_stab");
    fight.strike("ada", first_foe);
    fight.act(stab);
    EXPECT_EQ(fight.attacks_by("thief").at(0).modifier, 4);
}

TEST(GridSight, ASuppliedSquareGivesCover) {
    Grid fight = Grid::in_the_open({named("bo", hero("fighter", {"short_bow"}))}, "orc", 1,
                                   {.width = 41, .height = 41, .cover = {{{34, 20}, 3}}});
    fight.put(first_foe, {34, 20});
    fight.declare();
    fight.strike("bo", first_foe);
    EXPECT_EQ(fight.attacks_by("bo").at(0).modifier, -3);
}

TEST(GridSight, BeyondThirtyFeetOfATorchOnlyInfravisionSeesAFoe) {
    for (const auto& [calling, feet, seen] :
         {std::tuple{"fighter", 30, true}, {"fighter", 50, false}, {"dwarf", 50, true}}) {
        Grid fight({hero(calling, {"short_bow"})}, by_phases);
        fight.act(TurnParty{east});
        fight.engage("orc", 1, feet);
        fight.declare();
        EXPECT_EQ(fight.shows(first_foe), seen) << calling << feet;
        fight.strike(calling, first_foe);
        EXPECT_EQ(fight.why(), seen ? "" : "tactical.target.unknown") << calling << feet;
    }
}

TEST(GridSight, APathIntoTheDarkStopsAtWhatIsThere) {
    Grid fight({hero("fighter")}, by_phases);
    fight.meet("orc", 1, 60);
    fight.act(SetBattlefield{{.width = 30, .height = 1, .blocked = {{8, 0}}}, {0, 0}, {29, 0}});
    fight.act(EngageBattle{});
    fight.declare();
    fight.go("fighter", {8, 0});
    EXPECT_EQ(fight.first<CombatantBlockedEvent>().square, (Tile{8, 0}));
    EXPECT_EQ(fight.at("fighter"), (Tile{7, 0}));
}

TEST(GridAreas, LightningReboundsFromAWallAndHitsEachOnce) {
    Grid fight = Grid::in_the_open({caster("magic_user", 6, {"lightning_bolt"})}, "hill_giant", 1, {12, 3});
    fight.put("magic_user", {6, 1});
    fight.put(first_foe, {9, 1});
    const TacticalAction bolt = spell_at("lightning_bolt", "damage", {9, 1}, Tile{10, 1});
    // Three squares to the wall leave nine, which come back as far as the fourth.
    EXPECT_EQ(preview_tactical_area(fight.game(), bolt)->squares.front(), (Tile{3, 1}));
    fight.declare({{.character_id = "magic_user", .spell_id = "lightning_bolt"}});
    fight.luck.d20s = {1};
    fight.act(TakeTacticalAction{bolt});
    EXPECT_EQ(fight.damage_to(first_foe), 6);
    EXPECT_EQ(fight.all<DamageDealtEvent>().at(1).target_id, "magic_user");
}

TEST(GridAreas, ADragonBreathesAConeALineOrACloud) {
    // One stands ahead of it, one beside the first, and one further off along the same line.
    for (const auto& [dragon, caught] :
         {std::pair{"red_dragon", "ada bo cy "}, {"black_dragon", "ada cy "}, {"green_dragon", "ada bo "}}) {
        Grid fight = Grid::in_the_open({soldier("ada"), soldier("bo"), soldier("cy")}, dragon);
        fight.put(first_foe, {0, 10});
        fight.put("ada", {10, 10});
        fight.put("bo", {10, 9});
        fight.put("cy", {13, 10});
        const BlastSize breath = blast_of(*fight.foe().kind->mechanics.breath);
        std::string names;
        for (const Creature* one : Blast(fight.game(), fight.foe(), breath, {10, 10}).caught())
            names += one->id.str() + ' ';
        EXPECT_EQ(names, caught) << dragon;
    }
}

TEST(GridMonsters, ALargeOneCannotComeDownAPassageOfFiveFeet) {
    Battlefield field{12, 3};
    for (int x = 0; x < 8; ++x) field.blocked.insert(field.blocked.end(), {{x, 0}, {x, 2}});
    for (const auto& [kind, attacks] : {std::pair{"hill_giant", 0U}, {"orc", 1U}}) {
        Grid fight = Grid::in_the_open({soldier("ada")}, kind, 1, field,
                                       {.combat_mode = CombatMode::tactical, .monster_tactics = false});
        fight.put("ada", {4, 1});
        fight.let_them_come();
        fight.let_them_come();
        EXPECT_EQ(fight.attacks_by(first_foe).size(), attacks) << kind;
    }
}

TEST(GridMonsters, TheCleverGoForTheBackOfACaster) {
    Grid fight = Grid::in_the_open({soldier("ada"), caster("magic_user", 3, {"sleep"})}, "bandit");
    fight.put("ada", {10, 10});
    fight.put("magic_user", {10, 14});
    fight.put(first_foe, {12, 11});
    fight.declare({{.character_id = "magic_user", .spell_id = "sleep"}}, Side::monsters);
    EXPECT_EQ(fight.attacks_by(first_foe).at(0).defender_id, "magic_user");
    EXPECT_EQ(fight.at(first_foe).x, 9);
}

TEST(GridMonsters, OneWithAVolleyKeepsItsDistance) {
    Grid fight = Grid::in_the_open({soldier("ada")}, "manticore");
    fight.put(first_foe, {23, 20});
    fight.let_them_come();
    EXPECT_GE(range_between(fight.game(), fight.foe(), fight.member("ada")), 30);
    EXPECT_EQ(fight.attacks_by(first_foe).size(), 6);
}

TEST(GridMonsters, TheBrokenRunForAnExitOrElseSurrender) {
    for (const bool has_an_exit : {true, false}) {
        Battlefield field{9, 9};
        if (has_an_exit) field.exits = {"9,8:west"};
        Grid fight = Grid::in_the_open({soldier("ada")}, "orc", 2, field);
        fight.act(DealDamage{second_foe, 100});
        fight.luck.others = 6;
        fight.let_them_come();
        EXPECT_EQ(fight.first<MonsterDefeatedEvent>().outcome, has_an_exit ? Defeat::routed : Defeat::captured);
        EXPECT_EQ(fight.game().mode(), Mode::exploring);
    }
}

TEST(GridMonsters, APolicyMovesThemWhereItLikes) {
    struct ToTheCorner : ActionPolicy {
        Text name() const override { return "corner"; }
        void choose(const Game& /*game*/, const Group& group, Dice& /*dice*/, Orders& orders) override {
            orders.push_back({.actor = group.members.front(), .to = Tile{40, 35}});
        }
    };
    Grid fight = Grid::in_the_open({soldier("ada")}, "orc");
    fight.session.policies().set(first_group, std::make_shared<ToTheCorner>());
    fight.let_them_come();
    EXPECT_EQ(fight.at(first_foe), (Tile{40, 35}));
}

TEST(GridMonsters, TheyLeaveAfterSixtyRoundsWithNoAttack) {
    Grid fight = Grid::in_the_open({soldier("ada")}, "orc", 1, {.width = 9, .height = 1, .walls = {"7,0:west"}});
    int rounds = 0;
    for (; fight.game().encounter && rounds < 99; ++rounds) fight.let_them_come();
    EXPECT_EQ(rounds, 60);
}

TEST(GridDoors, WhoeverIsBehindOneThatIsOpenedJoinsInTheNextRound) {
    Grid fight(Setting{
        .level = R"("edges": {"0,1:north": {"kind": "door", "door": {}}}, "areas": [{"id": "den", "cells": [[0, 1]],
                           "encounter": {"monsters": [{"template_id": "kobold", "count_fixed": 1}]}}])",
        .party = {soldier("ada")},
        .rules = by_phases});
    fight.engage("zombie", 1, 60);
    fight.put("ada", {0, 1});
    fight.declare();
    fight.act(TakeTacticalAction{{.character_id = "ada", .action = TacticalDeed::open_door, .door_side = south}});
    EXPECT_TRUE(fight.grid().doors().at(0).open);
    EXPECT_EQ(fight.grid().rows().size(), 4);
    EXPECT_EQ(fight.game().foes().size(), 1);
    fight.declare();
    EXPECT_EQ(fight.first<EncounterGroupJoinedEvent>().label, "Kobold");
    EXPECT_TRUE(fight.shows(second_foe));
}

TEST(GridEndings, TheWinnersStandOnTheirLeadersCell) {
    Grid fight({soldier("ada")}, by_phases);
    fight.act(TurnParty{east});
    fight.engage("orc", 1, 20);
    fight.declare();
    fight.go("ada", {4, 0});
    fight.act(DealDamage{first_foe, 100});
    EXPECT_EQ(fight.game().mode(), Mode::exploring);
    EXPECT_EQ(fight.cell(), (Cell{2, 0}));
}

TEST(GridEndings, OneInMeleeFindsTheWayToAnExitThatIsRoundsAway) {
    Grid fight = Grid::in_the_open({soldier("ada")}, "orc", 1, {.width = 41, .height = 41, .exits = {"0,20:west"}});
    fight.put(first_foe, {21, 20});
    EXPECT_EQ(fight.grid().way_to("ada", Goal::a_way_out).value().move.path.back(), (Tile{16, 20}));
}

TEST(GridEndings, ThePartyHasFledWhenItsOnlySurvivorIsADeserterWhoHasLeft) {
    Grid fight = Grid::in_the_open({soldier("ada"), soldier("bo")}, "orc", 1,
                                   {.width = 41, .height = 41, .exits = {"0,20:west"}});
    fight.put("bo", {0, 20});
    Game game = fight.game();
    game.find("bo")->sheet.edit().service = Service{.deserting = true};
    game.assign_controllers();
    fight.session = Session(game);
    fight.let_them_come();
    ASSERT_FALSE(fight.shows("bo"));
    EXPECT_FALSE(fight.grid().fleeing());
    fight.act(DealDamage{"ada", 100});
    EXPECT_NE(fight.game().mode(), Mode::tactical);
}

TEST(GridMonsters, OneThatOnlyParalysesGoesOnToTheNext) {
    Grid fight = Grid::in_the_open({soldier("ada"), soldier("bo")}, "carcass_crawler");
    fight.put("ada", {10, 10});
    fight.put("bo", {16, 10});
    fight.put(first_foe, {11, 10});
    fight.afflict("ada", Condition::paralysed);
    fight.let_them_come();
    EXPECT_EQ(fight.attacks_by(first_foe).at(0).defender_id, "bo");
}

TEST(GridEndings, AnAllyFightsOnTheGridUnbidden) {
    Grid fight({soldier("ada")}, by_phases);
    fight.act(AddFollower{"ada", "bugbear"});
    fight.act(TurnParty{east});
    fight.engage("ogre", 1, 20);
    fight.declare();
    fight.act(EndTacticalTurn{});
    EXPECT_EQ(fight.attacks_by(first_foe).size(), 1);
}

TEST(GridSaves, OneMadeInMidRoundKeepsTheMoveTheSpellAndTheDark) {
    Grid fight({soldier("ada"), caster("magic_user", 3, {"sleep"})}, by_phases);
    fight.act(TurnParty{east});
    fight.engage("orc", 3, 30);
    fight.declare({{.character_id = "magic_user", .spell_id = "sleep"}});
    fight.go("ada", {3, 0});
    wire::ReadContext context;
    Session loaded = read_save(wire::parse(write_save(fight.session)), context);
    EXPECT_EQ(player_view_json(loaded.game()), player_view_json(fight.game()));
    for (const Command& command :
         {Command(TakeBackMove{}), Command(TakeTacticalAction{*action_for(casts("magic_user", "sleep", "hd_budget"))}),
          Command(EndTacticalTurn{})}) {
        EXPECT_TRUE(loaded.execute(command).accepted());
        fight.roll(command);
        EXPECT_EQ(write_state(loaded.game()), write_state(fight.game()));
    }
}

}  // namespace
}  // namespace tenfoot::test

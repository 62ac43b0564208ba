#include "guided.hpp"
#include "tenfoot/protocol/events.hpp"

// The menus and errands of a battle on a grid.
namespace tenfoot::test {
namespace {

/// On open ground, with the party's turn come and the foes still where they began.
void open_the_round(Guided& game, const std::vector<TacticalDeclaration>& declarations = {}) {
    game.guide.run({Task::light_up});
    game.guide.send(EnterDungeon{"pit"});
    game.guide.send(SpawnMonsters{"zombie", {}, 3, 20, Reaction::attacks, true, true});
    game.guide.send(SetBattlefield{{.width = 20, .height = 9, .exits = {"0,4:west"}}, {3, 4}, {7, 4}});
    ScriptedRolls initiative({6, 1});
    game.session.follow(&initiative);
    game.guide.send(DeclareTacticalRound{declarations});
    game.session.follow(nullptr);
}

Choice spot_at(const Menu& menu, Tile square) {
    const Choice* spot = first_where(menu.spots, [&](const Choice& one) { return one.square == square; });
    return spot ? *spot : Choice{.label = "nothing"};
}

TEST(GridMenus, PointingAtAFoeClosesWithItAndThenStrikes) {
    Guided game(BattleStyle::grid);
    open_the_round(game);
    const Choice closing = spot_at(game.guide.choices(), {7, 4});
    EXPECT_EQ(closing.label, "Close with Zombie 1");
    game.guide.choose(closing);
    game.choose({"z"});
    EXPECT_EQ(spot_at(game.guide.choices(), {7, 4}).squares, closing.squares);
    game.guide.choose(closing);
    EXPECT_TRUE(mentions(spot_at(game.guide.choices(), {7, 4}).label, "> Zombie 1, needs "));
}

TEST(GridMenus, AnAreaIsShownFirstAndAsksBeforeItCatchesAFriend) {
    Guided game(BattleStyle::grid, 1, "fire_ball");
    open_the_round(game, {{.character_id = mage, .spell_id = "fire_ball"}});
    const Menu casting = game.find({"c"}).open();
    EXPECT_TRUE(mentions(casting.choices.front().label, ": catches "));
    EXPECT_EQ(casting.choices.front().ask, "");
    const Choice too_near = game.guide.aimed(casting, {6, 4}).value();
    EXPECT_TRUE(mentions(too_near.ask, "It would catch "));
    EXPECT_TRUE(contains(too_near.squares, Tile{3, 4}));
    EXPECT_NE(game.guide.aimed(casting, {19, 0})->refused, "");
}

TEST(GridMenus, ByPhasesAShotAsksBeforeItEndsTheOthersMoves) {
    Guided game(BattleStyle::phases);
    open_the_round(game);
    const Menu archers = game.find({thief.str(), "a"}).open();
    EXPECT_TRUE(mentions(archers.choices.front().ask, "too late for"));
}

TEST(GridErrands, AutoPlaysOneMemberOrTheRoundAndCastsWhatWasDeclared) {
    Guided game(BattleStyle::grid, 1, "magic_missile");
    open_the_round(game, {{.character_id = mage, .spell_id = "magic_missile"}});
    const auto grid = [&] { return *game.view.encounter()->tactical(); };
    EXPECT_TRUE(mentions(game.choose({"\n"}), "Magic Missile"));
    EXPECT_EQ(grid().to_act().size(), 3);
    game.choose({"R"});
    EXPECT_FALSE(grid().round_open());
    EXPECT_EQ(game.view.encounter()->battle_round(), 1);
}

TEST(GridErrands, RunningAwayLeavesByTheExit) {
    Guided game(BattleStyle::grid);
    open_the_round(game);
    const guide::Report report = game.guide.run({Task::run_away});
    EXPECT_EQ(count_where(report.events, [](const Event& one) { return one.as<CombatantLeftEvent>(); }), 4);
    EXPECT_NE(game.view.mode(), Mode::tactical);
}

}  // namespace
}  // namespace tenfoot::test

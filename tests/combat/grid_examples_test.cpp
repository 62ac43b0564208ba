#include "combat/grid.hpp"
#include "crawl/battle/grid.hpp"
#include "crawl/board/blast.hpp"

// The worked values of the grid's rules.
namespace tenfoot::test {
namespace {

TEST(GridExamples, RatesGivePointsAndEightPointsReach49Squares) {
    EXPECT_EQ((std::array{points_at_rate(40), points_at_rate(30), points_at_rate(20), points_at_rate(3)}),
              (std::array{16, 12, 8, 2}));
    Grid fight = Grid::in_the_open({soldier("ada")}, "goblin");
    fight.declare();
    EXPECT_EQ(fight.turn_of("ada").points, 8);
    EXPECT_EQ(fight.turn_of("ada").moves.size() + 1, 49);
}

TEST(GridExamples, RangeAndTheCheapestPath) {
    EXPECT_EQ(feet_for(open_cost({7, 3})), 42);
    Grid fight = Grid::in_the_open({soldier("ada")}, "goblin");
    fight.put("ada", {0, 0});
    fight.declare();
    const TurnPreview turn = fight.turn_of("ada");
    const MovePreview& move = *first_where(turn.moves, [](const MovePreview& one) { return one.square == Tile{3, 1}; });
    EXPECT_EQ(move.path, (std::vector<Tile>{{0, 0}, {1, 0}, {2, 0}, {3, 1}}));
    EXPECT_EQ(move.cost, 7);
}

TEST(GridExamples, Facings) {
    EXPECT_EQ(facing_towards({5, 2}), Facing::east);
    EXPECT_EQ(facing_towards({2, 1}), Facing::southeast);
}

TEST(GridExamples, APillarStopsSightAndReachPastItsCorner) {
    const Grid fight = Grid::in_the_open({soldier("ada")}, "goblin", 1, {.width = 9, .height = 9, .blocked = {{1, 0}}});
    const Ground& ground = ground_of(fight.game());
    EXPECT_TRUE(has_line(ground, Tile{0, 0}, Tile{1, 2}));
    EXPECT_FALSE(has_line(ground, Tile{0, 0}, Tile{2, 2}));
    EXPECT_FALSE(are_adjacent(ground, {{0, 0}}, {{1, 1}}));
}

TEST(GridExamples, AFireBallAndASquare) {
    Grid fight = Grid::in_the_open({caster("magic_user", 6, {"fire_ball"})}, "goblin");
    fight.put("magic_user", {5, 20});
    EXPECT_EQ(preview_tactical_area(fight.game(), spell_at("fire_ball", "damage", {20, 20}))->squares.size(), 49);
    const std::vector<Tile> square =
        Blast(fight.game(), fight.member("magic_user"), {BlastShape::cube, 20}, {20, 20}).squares();
    EXPECT_EQ(square.size(), 16);
    EXPECT_EQ(square.front(), (Tile{18, 18}));
    EXPECT_EQ(square.back(), (Tile{21, 21}));
}

TEST(GridExamples, ABoltAndACone) {
    Grid fight = Grid::in_the_open({caster("magic_user", 6, {"lightning_bolt"})}, "goblin");
    fight.put("magic_user", {5, 20});
    const auto squares_of_a_bolt = [&](Tile toward) {
        return preview_tactical_area(fight.game(), spell_at("lightning_bolt", "damage", {10, 20}, toward))
            ->squares.size();
    };
    EXPECT_EQ(squares_of_a_bolt({11, 20}), 12);
    EXPECT_EQ(squares_of_a_bolt({11, 21}), 9);
    EXPECT_EQ(Blast(fight.game(), fight.member("magic_user"), {BlastShape::cone, 60, 30}, {30, 20}).squares().size(),
              34);
}

/// Four of the party on cell (8, 0) of a long corridor, facing six goblins 30 feet to the east.
Grid in_the_corridor(Creature second = soldier("bo")) {
    std::string edges;
    for (int x = 12; x < 20; ++x)
        edges += (x > 12 ? ",\"" : "\"") + std::to_string(x) + R"(,0:west": {"kind": "open"})";
    Grid fight(Setting{.level = R"("width": 20, "light": "daylight", "edges": {)" + edges + "}",
                       .party = {soldier("ada"), std::move(second), soldier("cy"), soldier("di")},
                       .rules = by_phases});
    fight.act(PlaceParty{{Whereabouts::dungeon, "crypt", 1, Cell{8, 0}, east}});
    fight.engage("goblin", 6, 30);
    return fight;
}

TEST(GridExamples, TheFieldOfACorridor) {
    const Grid fight = in_the_corridor();
    EXPECT_EQ(fight.grid().origin(), (Tile{4, 0}));
    EXPECT_EQ(fight.grid().rows(), std::vector<Text>(2, std::string(26, '.')));
    EXPECT_EQ(fight.grid().exits(), (std::vector<Text>{"4,0:west", "30,0:west", "4,1:west", "30,1:west"}));
    EXPECT_EQ(board_of(fight.game()).party_anchor, (Tile{17, 0}));
    EXPECT_EQ(board_of(fight.game()).monster_anchor, (Tile{23, 0}));
}

TEST(GridExamples, FourStandInTwoRanksAndTwoOfSixGoblinsReachThem) {
    Grid fight = in_the_corridor();
    EXPECT_EQ((std::vector{fight.at("ada"), fight.at("bo"), fight.at("cy"), fight.at("di")}),
              (std::vector<Tile>{{17, 0}, {17, 1}, {16, 0}, {16, 1}}));
    fight.let_them_come();
    EXPECT_EQ(fight.all<AttackRolledEvent>().size(), 2);
}

TEST(GridExamples, ThePartyFleesIntoAChase) {
    Grid fight = in_the_corridor();
    for (const auto& [who, square] : {std::pair{"ada", Tile{4, 0}}, {"bo", {5, 0}}, {"cy", {6, 0}}, {"di", {7, 0}}})
        fight.put(who, square);
    fight.declare();
    for (const Id who : {"ada", "bo", "cy", "di"}) fight.go(who, {4, 0}, "4,0:west");
    EXPECT_EQ(fight.why(), "");
    EXPECT_EQ(fight.game().position()->facing, west);
    EXPECT_EQ(fight.cell(), (Cell{2, 0}));
    EXPECT_TRUE(fight.game().encounter.value().chase);
}

TEST(GridExamples, AShotClosesThePhaseOfMovement) {
    Grid fight = in_the_corridor(named("bo", hero("fighter", {"short_bow"})));
    fight.declare();
    fight.strike("bo", first_group);
    EXPECT_EQ(fight.why(), "");
    fight.go("ada", {18, 0});
    EXPECT_EQ(fight.why(), "tactical.phase.passed");
}

TEST(GridExamples, ARetreatLosesTheShieldAndGivesTwoToHit) {
    const auto needed = [](std::vector<TacticalDeclaration> declarations) {
        Grid fight({named("ada", hero("fighter", {"chainmail", "shield"}))}, by_phases);
        fight.engage("goblin");
        fight.declare(std::move(declarations), Side::monsters);
        const AttackRolledEvent blow = fight.first<AttackRolledEvent>();
        return *blow.required - blow.modifier;
    };
    EXPECT_EQ(needed({}), 15);
    EXPECT_EQ(needed({{"ada", Disengagement::retreat}}), 12);
}

TEST(GridExamples, EachCreatureInTheWayTakesTwoOffAShotUpToFour) {
    Grid fight = Grid::in_the_open(
        {named("bo", hero("fighter", {"short_bow"})), soldier("ada"), soldier("cy"), soldier("di")}, "goblin");
    fight.put("bo", {2, 2});
    fight.put(first_foe, {16, 2});
    const auto modifier = [&] {
        Grid tried = fight;
        tried.declare();
        const ActionPreview shot = tried.turn_of("bo").attacks.at(0);
        tried.strike("bo", first_foe);
        const AttackRolledEvent rolled = tried.first<AttackRolledEvent>();
        EXPECT_EQ(shot.needs, *rolled.required - rolled.modifier);
        return rolled.modifier;
    };
    EXPECT_EQ(modifier(), 0);
    fight.put("ada", {4, 2});
    EXPECT_EQ(modifier(), -2);
    fight.put("cy", {6, 2});
    fight.put("di", {8, 2});
    EXPECT_EQ(modifier(), -4);
}

}  // namespace
}  // namespace tenfoot::test

#include "combat/grid.hpp"

namespace tenfoot::test {
namespace {

TEST(GridRulings, TheRefereePutsAnyoneOnAFreeSquare) {
    Grid fight = Grid::in_the_open({soldier("ada")}, "orc", 2);
    fight.act(MoveCreature{.target_id = first_foe, .square = Tile{3, 4}});
    fight.act(MoveCreature{.target_id = "ada", .square = Tile{4, 4}});
    EXPECT_EQ(fight.at(first_foe), (Tile{3, 4}));
    EXPECT_EQ(fight.at("ada"), (Tile{4, 4}));
    for (const MoveCreature& refused : {MoveCreature{.target_id = "ada", .square = Tile{3, 4}},
                                        MoveCreature{.target_id = "ada", .square = Tile{90, 4}},
                                        MoveCreature{.target_id = "group-0001", .square = Tile{9, 9}}}) {
        EXPECT_EQ(first_code(fight.session.execute(refused).rejections), "session.ruling.no_room");
    }
}

TEST(GridRulings, APrisonerLeavesTheFightAndOneWhoIsRemovedLeavesTheField) {
    Grid fight = Grid::in_the_open({soldier("ada")}, "orc", 3);
    fight.declare();
    const Id second = fight.game().foes()[1].id;
    const Tile vacated = fight.at(second);
    fight.act(CaptureFoe{first_foe});
    fight.act(RemoveCreature{second});
    EXPECT_EQ(fight.game().followers().size(), 1);
    EXPECT_FALSE(fight.shows(second));
    fight.act(MoveCreature{.target_id = "ada", .square = vacated});
    EXPECT_EQ(fight.at("ada"), vacated);
    fight.act(CaptureFoe{"group-0001"});
    EXPECT_EQ(fight.game().mode(), Mode::exploring);
}

TEST(GridRulings, MoraleCanBeCheckedInMidRound) {
    Grid fight = Grid::in_the_open({soldier("ada")}, "orc", 2);
    fight.declare();
    fight.luck.d6s = {6, 6};
    fight.act(CheckMorale{.on_failure = Breaking::surrender});
    EXPECT_EQ(fight.game().mode(), Mode::exploring);
}

}  // namespace
}  // namespace tenfoot::test

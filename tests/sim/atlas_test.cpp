#include "tenfoot/crawl/atlas.hpp"

#include <gtest/gtest.h>

#include "support/delve.hpp"

namespace tenfoot::test {
namespace {

/// Walks to a cell, on the seed's dice. False if there is no way.
bool walk_to(Delve& delve, Atlas& atlas, Cell goal) {
    const PlayerView view(delve.game());
    const auto is_goal = [&](int place) { return atlas.place(place).spot.cell == goal; };
    for (atlas.update(view); const auto heading = atlas.head_for(view, is_goal); atlas.update(view)) {
        if (heading->command && !delve.session.execute(*heading->command).accepted()) return false;
    }
    return delve.cell() == goal;
}

TEST(Atlas, FindsTheWayHomeThroughADoorThatHasSwungShutAndStuck) {
    Delve delve({.level = R"("edges": {"3,0:west": {"kind": "door", "door": {"stuck": true}}})"});
    delve.walk(east, 2);
    delve.play(ForceDoor{east, "fighter"}, {1});
    delve.walk(east, 3);

    Atlas atlas;
    atlas.update(PlayerView(delve.game()));
    EXPECT_EQ(atlas.route_home().value().size(), 5U);
    EXPECT_TRUE(walk_to(delve, atlas, {0, 0}));
}

TEST(Atlas, KnowsNothingBehindASecretDoorAndStopsAtALockUntilItOpens) {
    Delve delve({.level = R"("edges": {"0,1:north": {"kind": "door", "door": {"kind": "secret"}},
                                       "1,0:west": {"kind": "door", "door": {"locked": true}}})"});
    Atlas atlas;
    atlas.update(PlayerView(delve.game()));
    EXPECT_FALSE(atlas.route_to({0, {0, 1}}));
    EXPECT_TRUE(atlas.route_to({0, {1, 0}}));
    EXPECT_FALSE(walk_to(delve, atlas, {1, 0}));
    EXPECT_FALSE(atlas.route_to({0, {1, 0}}));

    delve.light_torch();
    delve.play(PickLock{east, "thief"}, {1});
    EXPECT_TRUE(walk_to(delve, atlas, {1, 0}));
}

TEST(Atlas, RemembersAFailedSearchOnlyUntilAWayOpens) {
    Delve delve({.level = R"("edges": {"1,0:west": {"kind": "door", "door": {"locked": true}}})"});
    Atlas atlas;
    const auto is_beyond = [&](int place) { return atlas.place(place).spot.cell == Cell{1, 0}; };
    EXPECT_FALSE(walk_to(delve, atlas, {1, 0}));
    EXPECT_FALSE(atlas.may_reach(is_beyond));

    atlas.lift_bars();
    EXPECT_TRUE(atlas.may_reach(is_beyond));
}

}  // namespace
}  // namespace tenfoot::test

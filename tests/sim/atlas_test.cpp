#include "tenfoot/crawl/atlas.hpp"

#include <gtest/gtest.h>

#include "support/delve.hpp"

namespace tenfoot::test {
namespace {

/// Follows a route to its end, on the seed's dice. False if something barred the way.
bool follow(Delve& delve, Atlas& atlas, const Atlas::Route& route) {
    const PlayerView view(delve.game());
    for (const Atlas::Step& step : route) {
        while (atlas.here() == step.from) {
            const std::optional<Command> command = Atlas::next_command(view, step);
            if (!command || !delve.session.execute(*command).accepted()) return false;
            atlas.update(view);
        }
    }
    return true;
}

TEST(Atlas, FindsTheWayHomeThroughADoorThatHasSwungShutAndStuck) {
    Delve delve({.level = R"("edges": {"3,0:west": {"kind": "door", "door": {"stuck": true}}})"});
    delve.walk(east, 2);
    delve.play(ForceDoor{east, "fighter"}, {1});
    delve.walk(east, 3);

    Atlas atlas;
    atlas.update(PlayerView(delve.game()));
    const Atlas::Route route = atlas.route_home().value();
    EXPECT_EQ(route.size(), 5U);
    EXPECT_TRUE(follow(delve, atlas, route));
    EXPECT_EQ(delve.cell(), (Cell{0, 0}));
}

TEST(Atlas, KnowsNothingBehindASecretDoorAndStopsAtALock) {
    Delve delve({.level = R"("edges": {"0,1:north": {"kind": "door", "door": {"kind": "secret"}},
                                       "1,0:west": {"kind": "door", "door": {"locked": true}}})"});
    Atlas atlas;
    atlas.update(PlayerView(delve.game()));
    EXPECT_FALSE(atlas.route_to({0, {0, 1}}));
    const Atlas::Route route = atlas.route_to({0, {1, 0}}).value();
    EXPECT_FALSE(follow(delve, atlas, route));
    atlas.bar(route.front());
    EXPECT_FALSE(atlas.route_to({0, {1, 0}}));
}

}  // namespace
}  // namespace tenfoot::test

#include "guide/guided.hpp"

namespace tenfoot::test {
namespace {

void meet(Guided& game, const Id& monster, int count) {
    game.guide.run({Task::set_out});
    game.guide.send(SpawnMonsters{monster, {}, count, 30, Reaction::friendly, true, true});
}

TEST(Bargaining, OffersTenGoldPiecesAHeadAndTellsWhatIsTaken) {
    Guided game;
    meet(game, "trader", 2);
    game.guide.send(GrantCoins{fighter, {.gp = 50}});
    EXPECT_TRUE(mentions(game.choose({"Bargain", fighter.str(), "Offer gold", "Offer it"}), "They take 20 gp."));
    EXPECT_TRUE(mentions(game.choose({"Leave them be"}), "The two sides part in peace."));
}

TEST(Bargaining, TellsWhatIsSpurnedAndWhatIsNotUnderstood) {
    Guided game;
    meet(game, "skeleton", 1);
    EXPECT_TRUE(mentions(game.choose({"Bargain", fighter.str(), "Ask the way"}), "None of them understands"));
    EXPECT_NE(game.find({"Bargain", fighter.str(), "Demand"}).ask, "");
    EXPECT_TRUE(mentions(game.choose({"Bargain", fighter.str(), "Offer 1 ration"}), "They have no use for food."));
}

}  // namespace
}  // namespace tenfoot::test

#include "guided.hpp"
#include "support/files.hpp"

namespace tenfoot::test {
namespace {

wire::Json moon_well() { return parse_source(read_file("tests/fixtures/adventures/moon-well.txt"), "").json; }

std::string answer(Guided& game, const Text& words) {
    const Menu form = game.find({"e", "Answer the face"}).open();
    EXPECT_TRUE(mentions(text_of(form.body), "What is full"));
    Choice choice = form.choices.front();
    guide::fill(choice, form.blanks.front(), wire::Json::string(words));
    return text_of(game.guide.choose(choice).news);
}

TEST(Authored, AnAdventureOfUsesRiddlesAndRumoursIsWonFromTheMenus) {
    Guided game(moon_well());
    game.session.execute(GrantCoins{fighter, {.gp = 3}});
    EXPECT_TRUE(mentions(text_of(game.guide.opening()), "By The Tenfoot tests"));
    EXPECT_TRUE(mentions(game.guide.choices().status->text(), "Day 1, 16:00"));
    EXPECT_TRUE(mentions(game.choose({"Look about town", "rumours"}), "They say: The "));
    EXPECT_EQ(game.find({"Look about town", "Buy his key"}).label, "Buy his key, for 2 gp, 5 sp");
    EXPECT_TRUE(mentions(game.choose({"Look about town", "Buy his key"}), "He fishes it out of a boot."));

    EXPECT_TRUE(mentions(game.choose({"Set out at once", "well"}), "Nettles crowd a roofless tower. The yard. Rooks"));
    for (int turn = 0; turn < 3; ++turn) EXPECT_TRUE(mentions(game.choose({"e", "Turn the winch"}), "One notch."));
    EXPECT_TRUE(mentions(text_of(game.guide.choices().body), "The gate is up."));
    game.choose({"Go east"});
    EXPECT_TRUE(mentions(game.choose({"Go east"}), "A spell holds it shut."));
    EXPECT_TRUE(mentions(answer(game, "a purse"), "It spits."));
    EXPECT_TRUE(mentions(answer(game, "Moon"), "It smiles."));

    game.choose({"Go east"});
    game.choose({"e", "Stairs lead down"});
    game.choose({"Go west"});
    EXPECT_TRUE(mentions(game.choose({"Go west"}), "They are playing at knucklebones."));
    game.choose({"Leave them be"});
    EXPECT_TRUE(mentions(game.choose({"e", "A niche"}), "All that is left is to get home."));
    for (int tries = 0; tries < 5 && game.view.mode() == Mode::exploring; ++tries) game.guide.run({Task::home});
    EXPECT_EQ(game.guide.choices().title, "The adventure is won");
}

TEST(Authored, AnEndingThatIsADefeatIsToldInItsAuthorsWords) {
    Guided game(moon_well());
    game.session.execute(AdvanceTime{3, TimeUnit::day});
    const Menu end = game.guide.choices();
    EXPECT_EQ(end.title, "The adventure is lost");
    EXPECT_TRUE(mentions(text_of(end.body), "The abbey bell tolls"));
}

}  // namespace
}  // namespace tenfoot::test

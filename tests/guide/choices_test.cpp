#include "guided.hpp"
#include "tenfoot/guide/muster.hpp"

namespace tenfoot::test {
namespace {

const Choice& option_called(const guide::Blank& blank, const std::string& words) {
    const Choice* option = first_where(blank.options, [&](const Choice& one) { return mentions(one.label, words); });
    if (!option) throw std::logic_error("there is no option " + words);
    return *option;
}

void give_order(Guided& game, std::size_t place, const std::string& words) {
    Menu menu = game.guide.choices();
    fill(menu.choices.front(), menu.blanks[place], option_called(menu.blanks[place], words).value);
    ASSERT_TRUE(game.guide.choose(menu.choices.front()).accepted());
}

TEST(Orders, SleepIsOfferedOnlyInTheWayThatWorks) {
    Guided game;
    game.fight("kobold", 4, 30);
    const Choice sleep = option_called(game.guide.choices().blanks[3], "Cast Sleep");
    EXPECT_EQ(sleep.value["spell_mode"].text, "hd_budget");
    EXPECT_EQ(sleep.ask, "");
}

TEST(Town, ARecruitIsAtFirstOfAClassThatThePartyHasLost) {
    Guided game;
    game.guide.send(DealDamage{cleric, 99});
    game.guide.send(DealDamage{thief, 99});
    for (const char* calling : {"Cleric", "Thief"}) {
        EXPECT_EQ(game.find({"n"}).open().blanks.front().shown, calling);
        game.choose({"n", "t"});
    }
}

TEST(Orders, ThatWouldDoNothingSaySo) {
    Guided game;
    game.fight("wight", 1, 5);
    const Menu menu = game.guide.choices();
    EXPECT_TRUE(mentions(option_called(menu.blanks[3], "Cast Sleep").ask, "do nothing"));
    EXPECT_TRUE(mentions(menu.blanks[0].shown, "(no effect)"));
    EXPECT_NO_THROW(option_called(menu.blanks[1], "Turn the undead"));
}

TEST(Orders, TurningIsNotOfferedAgainstTheLiving) {
    Guided game;
    game.fight("ogre", 1, 5);
    EXPECT_THROW(option_called(game.guide.choices().blanks[1], "Turn the undead"), std::logic_error);
}

TEST(Orders, ThrowNothingAndUseTheMagicSword) {
    Guided game;
    game.rule(R"({"command_type":"grant_item","character_id":"character-0002","item_id":"mace_plus_1"})");
    game.choose({"i", cleric.str(), "magic-item-0001", "e"});
    game.fight("zombie", 1, 5);
    const Choice fight = game.find({"fight"});
    EXPECT_EQ(std::get<Command>(fight.deed).as<ResolveBattleRound>()->declarations[1].weapon_id, "magic-item-0001");

    Guided afar;
    afar.fight("zombie", 1, 20);
    for (const guide::Blank& order : afar.guide.choices().blanks) EXPECT_FALSE(mentions(order.shown, "Throw"));
}

TEST(Orders, StandUntilTheFightEndsButASpellIsForOneRound) {
    Guided game;
    game.fight("giant_sturgeon", 1, 5);
    game.rule(R"({"command_type":"set_condition","target_id":"monster-0001","condition":"entangled"})");
    give_order(game, 0, "Stand by");
    EXPECT_EQ(game.guide.choices().blanks[0].shown, "Stand by");
    give_order(game, 3, "Cast ");
    EXPECT_EQ(game.guide.choices().blanks[0].shown, "Stand by");
    EXPECT_FALSE(mentions(game.guide.choices().blanks[3].shown, "Cast"));
    game.guide.send(EndEncounter{});
    EXPECT_TRUE(game.session.notebook().orders.empty());
}

TEST(Choices, WhatIsCostlyShowsItsPriceAndAsks) {
    Guided game;
    game.rule(R"({"command_type":"grant_coins","character_id":"character-0001","coins":{"pp":400}})");
    game.rule(R"({"command_type":"deal_damage","target_id":"character-0003","amount":99})");
    const Choice raising = game.find({"t", thief.str(), "Raise dead"});
    EXPECT_EQ(raising.price_gp, 1'500);
    EXPECT_TRUE(mentions(raising.label, "1500 gp"));
    EXPECT_NE(raising.ask, "");
    EXPECT_NE(game.find({"t", fighter.str(), "Raise dead"}).refused, "");
    EXPECT_NE(game.find({"y", thief.str()}).ask, "");

    game.guide.run({Task::set_out});
    game.guide.send(SpawnMonsters{"ogre", {}, 1, 60, Reaction::hostile, true, true});
    EXPECT_GE(game.find({"T"}).price_gp, 2'000);
    EXPECT_NE(game.find({"T"}).ask, "");
}

TEST(Choices, TheShopGreysWhatIsNoUseOrTooDearAndLendsForTheRest) {
    Guided game;
    EXPECT_TRUE(mentions(game.find({"s", mage.str(), "plate_mail"}).refused, "no use"));
    const Menu shop = game.find({"s", cleric.str()}).open();
    EXPECT_TRUE(shop.stays);
    for (const char* figure : {" gp", "AC ", "Damage 1d"}) EXPECT_TRUE(mentions(text_of(shop.body), figure));

    for (const MemberView& member : game.view.party())
        game.session.execute(RemoveCoins{member.id(), member.inventory().purse()});
    EXPECT_EQ(game.find({"s", cleric.str(), "mace"}).refused, "The party has only 0 gp.");
    game.session.execute(GrantCoins{mage, {.gp = 2, .sp = 30}});
    EXPECT_TRUE(mentions(game.choose({"s", cleric.str(), "mace"}), "for 5 gp, with a loan"));
}

TEST(Choices, AHealingSpellIsOfferedOnlyForTheHurt) {
    Guided game;
    EXPECT_EQ(game.find({"c", "Cure Light"}).refused, "Nobody needs it now.");
    game.session.execute(DealDamage{thief, 2});
    EXPECT_EQ(game.find({"c", "Cure Light"}).open().choices.size(), 1U);
}

TEST(Choices, SpellsCanBeChosenBeforeTheSleep) {
    Guided game;
    Menu form = game.find({"p", cleric.str()}).open();
    fill(form.choices.front(), form.blanks[0], option_called(form.blanks[0], "Detect Magic").value);
    EXPECT_TRUE(mentions(text_of(game.guide.choose(form.choices.front()).news), "memorises Detect Magic"));
    EXPECT_EQ(game.find({"p", cleric.str()}).open().blanks[0].shown, "Detect Magic");
}

TEST(Choices, AnyAmountOfCoinCanBeGivenAndLikeThingsStack) {
    Guided game;
    game.session.execute(GrantCoins{fighter, {.pp = 9}});
    Menu form = game.find({"i", fighter.str(), "$", "g", mage.str()}).open();
    for (const guide::Blank& blank : form.blanks)
        fill(form.choices.front(), blank, wire::Json::number(blank.label == "pp" ? 4 : 0));
    game.guide.choose(form.choices.front());
    EXPECT_EQ(game.view.party()[3].inventory().purse().pp, 4);

    for (int twice = 0; twice < 2; ++twice) game.session.execute(GrantItem{fighter, "mirror", 2});
    EXPECT_TRUE(mentions(game.find({"i", fighter.str(), "mirror"}).label, "x4"));
}

TEST(Muster, RollsFirstAndKeepsATypedName) {
    const Guided game;
    const Adventure& adventure = *game.session.game().adventure;
    std::vector<guide::Answer> answers{{"roll"}, {"fighter"}};
    const auto now = [&] { return guide::muster(adventure, {}, 3, answers); };
    while (now().menu.blanks.empty()) answers.push_back({now().menu.choices.front().id});
    answers.insert(answers.end(), {{"name", "Zoë"}, {"begin"}});
    ASSERT_EQ(now().party.size(), 1U);
    EXPECT_EQ(now().party.front().sheet->name, "Zoë");
    answers.back() = {"lich"};
    EXPECT_THROW(now(), ContentValidationError);
}

}  // namespace
}  // namespace tenfoot::test

#include "saga.hpp"
#include "tenfoot/core/effects.hpp"

namespace tenfoot::test {
namespace {

TEST(Away, AMemberHealsADieADayAndIsShownAsTheyWere) {
    Game game = Saga::start(small_campaign());
    game.party()[0].max_hp = 6;
    game.party()[0].hp = 1;
    Saga saga{Session(game)};
    saga.replays = false;
    saga.play(LeaveBehind{"fighter"});
    saga.go_to("two");
    saga.pass_days(58);
    EXPECT_EQ(saga.view.away().at(0).current_hp, 1);
    {
        ExactDice dice({{d3, 3}, {d3, 2}});
        saga.session.follow(&dice);
        saga.result = saga.session.execute(Rejoin{"fighter"});
        saga.session.follow(nullptr);
    }
    const auto healing = saga.told<HealingAppliedEvent>();
    ASSERT_EQ(healing.size(), 2);
    EXPECT_EQ(std::pair(healing[0].amount, healing[1].amount), std::pair(3, 2));
    EXPECT_EQ(saga.told<AbsenceEvent>().at(0).days_away, 58);
    EXPECT_EQ(saga.game().party().back().hp, 6);
}

TEST(Away, APoisonKillsWhenItFellDueButIsToldOnRejoining) {
    Game game = Saga::start(small_adventure("alone"));
    attach(game, "thief", {.kind = "venom", .expiry = Expiry::death_by_poison},
           {.duration = lasting(2, TimeUnit::day)});
    Saga saga{Session(game)};
    saga.play(LeaveBehind{"thief"});
    saga.pass_days(9);
    EXPECT_TRUE(saga.view.away().at(0).active);
    saga.play(Rejoin{"thief"});
    EXPECT_EQ(saga.member("thief").sheet->death->round, 2 * rounds_per_day);
}

TEST(Away, NeitherAnEmployerNorTheLastCanStay) {
    Saga saga;
    saga.play(SetRetainer{"thief", "fighter"});
    EXPECT_EQ(saga.attempt(LeaveBehind{"fighter"}), "town.away.employer");
    EXPECT_EQ(saga.attempt(LeaveBehind{"thief"}), "town.hiring.employer_not_player_character");
    saga.play(GrantCoins{"cleric", {.gp = 40}}, Deposit{"cleric", {.gp = 40}}, LeaveBehind{"cleric"},
              RemoveMember{"thief"});
    EXPECT_EQ(saga.attempt(LeaveBehind{"fighter"}), "town.away.last_active");
    EXPECT_EQ(saga.game().bank->at(0).id, "cleric");
    EXPECT_EQ(saga.attempt(Recruit{"Fourth"}), "");
    EXPECT_EQ(saga.attempt(Recruit{"Fifth"}), "town.recruit.party_full");
}

/// The fighter set out with 100 gp and found 300 more, and has 2,500 at the bank. The thief is in town.
void fall(Saga& saga) {
    saga.play(GrantCoins{"fighter", {.gp = 2'600}}, Deposit{"fighter", {.gp = 2'500}}, LeaveBehind{"thief"},
              EnterDungeon{"crypt"}, MoveParty{Direction::east}, GrantCoins{"fighter", {.gp = 300}});
    saga.kill("fighter");
    saga.kill("cleric");
    ASSERT_EQ(saga.game().mode(), Mode::game_over);
}

TEST(Fall, ThoseInTownMustCarryOnBeforeTheRunCanClose) {
    Saga saga;
    fall(saga);
    EXPECT_EQ(saga.attempt(CloseRun{}), "campaign.party.can_carry_on");
    EXPECT_EQ(saga.attempt(CarryOn{{"fighter"}}), "town.away.unknown");
    saga.play(CarryOn{{"thief"}});
    EXPECT_EQ(saga.runs().at(0).outcome, RunOutcome::fallen);
    EXPECT_FALSE(saga.view.campaign()->over);
    EXPECT_EQ(saga.game().mode(), Mode::town);
    EXPECT_EQ(saga.attempt(CarryOn{{"thief"}}), "session.command.wrong_mode");
}

TEST(Fall, WithNobodyWaitingTheCampaignIsOver) {
    Saga saga;
    for (const char* who : {"fighter", "cleric", "thief"}) saga.kill(who);
    EXPECT_TRUE(saga.view.campaign()->over);
    saga.play(CloseRun{});
    EXPECT_EQ(saga.attempt(OpenRun{"two"}), "campaign.over");
}

TEST(Fall, TheFallenCanBeFetchedAndOnlyTheirFindsEarnXp) {
    for (const wire::Json& document : {small_campaign(), small_adventure("alone")}) {
        Saga saga(document);
        fall(saga);
        saga.play(CarryOn{{"thief"}});
        if (saga.view.campaign()) {
            saga.go_to("two");
            EXPECT_TRUE(saga.view.bodies().empty());
            saga.go_to("one");
        }
        saga.play(EnterDungeon{"crypt"}, MoveParty{Direction::east}, TakeTreasure{"pile"}, RecoverBody{"cleric"});
        saga.play(PlaceParty{.ends_expedition = true});
        EXPECT_EQ(saga.gold("thief"), 400);
        EXPECT_EQ(saga.told<AdventureXpAwardEvent>().at(0).treasure_xp, 300);
        EXPECT_FALSE(saga.member("cleric").living());
    }
}

TEST(Heirs, AnHeirPaysATenthAndCanHaveNone) {
    Saga saga;
    fall(saga);
    saga.play(CarryOn{{"thief"}}, RollRecruit{});
    EnrolRecruit enrolling{.name = "Junior", .class_id = "fighter", .heir_of = "thief"};
    EXPECT_EQ(saga.attempt(enrolling), "town.heir.no_estate");
    enrolling.heir_of = "fighter";
    saga.play(enrolling);
    const Id heir = saga.game().party().back().id;
    EXPECT_EQ(find_by_id(*saga.game().bank, heir)->goods.coins.worth_gp(), 2'250);
    EXPECT_TRUE(saga.view.estates().empty());

    saga.kill(heir);
    saga.play(RollRecruit{});
    enrolling.heir_of = heir;
    EXPECT_EQ(saga.attempt(enrolling), "town.heir.of_an_heir");
}

}  // namespace
}  // namespace tenfoot::test

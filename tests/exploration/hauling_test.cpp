#include "crawl/world/world.hpp"
#include "support/characters.hpp"
#include "support/delve.hpp"
#include "tenfoot/crawl/view.hpp"

namespace tenfoot::test {
namespace {

const Id beast = "monster-0001";

/// A party that has bought an animal and gone back to the crypt.
class Drovers : public Delve {
public:
    explicit Drovers(const Id& animal = "mule") {
        roll(TravelToTown{});
        play(GrantCoins{"fighter", {.gp = 300}});
        roll(PurchaseAnimal{"fighter", animal});
        roll(EnterDungeon{"crypt"});
    }

    std::string load(std::int64_t coins) {
        play(GrantCoins{"thief", {.gp = coins}});
        return play(GiveItems{"thief", beast, {}, {.gp = coins}});
    }
    int pace() const { return marching_rate(game(), member(beast), share_out_bodies(game())); }
};

TEST(Animals, AMuleCostsThirtyAndSlowsUnderItsLoad) {
    Drovers party;
    EXPECT_EQ(party.member("fighter").goods->coins.worth_gp(), 270);
    party.load(2'000);
    EXPECT_EQ(party.pace(), 120);
    party.load(1);
    EXPECT_EQ(party.pace(), 60);
    party.load(2'000);
    EXPECT_EQ(party.pace(), 0);
    EXPECT_TRUE(party.play(MoveParty{east}).starts_with("refused"));
}

TEST(Animals, EachBearsWhatTheBookSays) {
    for (const auto& [animal, most] :
         {std::pair{"camel", 6'000}, {"horse_draft", 9'000}, {"horse_riding", 6'000}, {"horse_war", 8'000}})
        EXPECT_EQ(PlayerView(Drovers(animal).game()).allies().front().most_coins(), most) << animal;
}

TEST(Animals, ItsLoadEarnsExperience) {
    Drovers party;
    party.load(3'000);
    party.roll(TravelToTown{});
    EXPECT_EQ(party.first<XpAwardedEvent>().award, 1'500);
}

TEST(Animals, OneThatIsHurtMayBoltWithItsLoad) {
    Drovers steady, shy;
    steady.play(DealDamage{beast, 1}, {4, 4});
    EXPECT_EQ(steady.game().followers().size(), 1);

    shy.load(500);
    shy.play(DealDamage{beast, 1}, {4, 5});
    EXPECT_EQ(shy.first<FollowerEvent>().code, FollowerEvent::bolted);
    shy.roll(TravelToTown{});
    EXPECT_TRUE(shy.all<XpAwardedEvent>().empty());
}

TEST(Animals, ItsLoadPaysWagesAndFeedsTheParty) {
    Drovers party;
    party.play(DropItems{"fighter", {}, party.member("fighter").goods->coins});
    party.load(10);
    party.play(GrantItem{"thief", "rations_standard", 3});
    party.play(GiveItems{"thief", beast, {"rations_standard", "rations_standard", "rations_standard"}});
    party.play(SetRetainer{"thief", "fighter", 7, 100, 50});
    party.roll(AdvanceTime{1, TimeUnit::day});
    EXPECT_EQ(party.member(beast).goods->coins.worth_gp(), 9);
    EXPECT_EQ(party.member("fighter").sheet->food_days, 0);
}

TEST(Animals, OneThatIsLadenOrAsleepHoldsThePartyBack) {
    const auto flight_with = [](std::int64_t coins) {
        Drovers party;
        party.load(coins);
        party.roll(SpawnMonsters{"kobold", {}, 1, 60, Reaction::hostile, true, true});
        party.roll(Evade{});
        return party.game().encounter.has_value();
    };
    EXPECT_FALSE(flight_with(2'000));
    EXPECT_TRUE(flight_with(2'001));

    Drovers party;
    party.afflict(beast, Condition::asleep, 1);
    EXPECT_EQ(party.pace(), 0);
}

TEST(Hauling, AStatueThatIsLeftKeepsItsAccount) {
    Delve delve;
    delve.roll(TravelToTown{});
    delve.play(GrantCoins{"thief", {.gp = 600}});
    delve.play(Deposit{.character_id = "thief", .coins = {.gp = 600}});
    delve.afflict("thief", Condition::petrified);
    delve.play(AbandonBody{"thief"});
    delve.play(RecoverBody{"thief"});
    EXPECT_EQ(delve.game().bank->front().id, "thief");
}

TEST(Animals, AHorseWaitsAtTheEntrance) {
    Drovers party("horse_draft");
    party.walk(east);
    EXPECT_EQ(party.load(10), "refused follower.outside");
}

TEST(Hauling, ABodyIsSharedAmongThoseWhoWalk) {
    Delve delve({.party = {average("fighter", 1), average("thief", 1), average("cleric", 1)}});
    delve.play(GrantCoins{"cleric", {.gp = 700}});
    delve.roll(DealDamage{"cleric", 100});
    EXPECT_EQ(share_out_bodies(delve.game()).on_each_walker, 1'100);
    EXPECT_EQ(delve.walk(east), "party.moved");
    delve.afflict("thief", Condition::paralysed);
    EXPECT_TRUE(delve.play(MoveParty{east}).starts_with("refused"));
}

TEST(Hauling, AHalflingIsLightAndAStatueHeavy) {
    Delve delve({.party = {average("fighter", 1), average("halfling", 1)}});
    delve.afflict("halfling", Condition::petrified);
    EXPECT_EQ(share_out_bodies(delve.game()).on_each_walker, 3 * 600);
}

TEST(Hauling, AMuleTakesABodyFirst) {
    Drovers party;
    party.roll(DealDamage{"thief", 100});
    EXPECT_EQ(share_out_bodies(party.game()).on_each_walker, 0);
}

TEST(Hauling, ABodyCanBeLeftAndComeBackFor) {
    Delve delve;
    delve.play(GrantCoins{"thief", {.gp = 700}});
    delve.roll(DealDamage{"thief", 100});
    EXPECT_EQ(delve.play(AbandonBody{"thief"}), "item.left_behind member.removed");
    delve.walk(east);
    EXPECT_EQ(delve.play(RecoverBody{"thief"}), "refused body.not_here");
    delve.walk(west);
    EXPECT_EQ(delve.play(RecoverBody{"thief"}), "member.added");
    delve.roll(TakeTreasure{"pile"});
    EXPECT_EQ(delve.member("fighter").goods->coins.gp, 700);
}

TEST(Hauling, WithoutTheRuleABodyWeighsNothing) {
    Delve delve({.rules = {.hauling = false}});
    delve.roll(DealDamage{"thief", 100});
    EXPECT_EQ(share_out_bodies(delve.game()).on_each_walker, 0);
}

TEST(Hauling, TheFallenCanBeRelievedOfTheirGoods) {
    Delve delve;
    const TakeItems tools{"fighter", "thief", {"thieves_tools"}};
    EXPECT_EQ(delve.play(tools), "refused take.source_able");
    delve.afflict("thief", Condition::asleep);
    EXPECT_EQ(delve.play(tools), "item.taken");
}

}  // namespace
}  // namespace tenfoot::test

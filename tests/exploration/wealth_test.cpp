#include "support/delve.hpp"
#include "tenfoot/crawl/view.hpp"

// Nothing for nothing: experience, loads and the bank.
namespace tenfoot::test {
namespace {

const std::string strongbox =
    R"("features": [{"id": "chest", "kind": "treasure_cache", "cell": [0, 0], "coins": {"gp": 300}}])";

Creature with_gold(const Id& class_id, std::int64_t gp) {
    Creature character = adventurer(class_id);
    receive(character, {.coins = {.gp = gp}}, Stacks::merged);
    return character;
}

Xp earned(const Delve& delve) { return delve.member("fighter").sheet->xp - adventurer("fighter").sheet->xp; }

TEST(Experience, IsNotEarnedByFetchingThePartysOwnGold) {
    Delve delve({.level = strongbox, .party = {with_gold("fighter", 1'000)}});
    delve.roll(DropItems{"fighter", {}, {.gp = 1'000}});
    delve.roll(TravelToTown{});
    delve.roll(EnterDungeon{"crypt"});
    delve.roll(TakeTreasure{"pile"});
    delve.roll(TakeTreasure{"chest"});
    delve.roll(TravelToTown{});
    EXPECT_EQ(earned(delve), 300);
}

TEST(Experience, IsOneForEachGoldPieceAndNoneForMagicAndPackingTakesATurn) {
    Delve delve(
        {.level = R"("features": [{"id": "chest", "kind": "treasure_cache", "cell": [0, 0], "coins": {"sp": 100},
        "valuables": [{"kind": "jewellery", "name": "Rug", "value_gp": 250, "weight_coins": 500}],
        "magic_item_ids": ["ring_of_protection"]}])",
         .party = {adventurer("fighter")}});
    delve.roll(TakeTreasure{"chest"});
    EXPECT_EQ(delve.game().clock, rounds_per_turn);
    EXPECT_EQ(delve.member("fighter").now.movement, 90);
    delve.roll(TravelToTown{});
    EXPECT_EQ(earned(delve), 10 + 250);
}

TEST(Experience, WaitsForAFindThatWasLeftBehind) {
    Delve delve({.level = strongbox, .party = {with_gold("fighter", 100)}});
    delve.roll(TakeTreasure{"chest"});
    delve.roll(DropItems{"fighter", {}, {.gp = 350}});
    delve.roll(TravelToTown{});
    EXPECT_EQ(earned(delve), 0);
    delve.roll(EnterDungeon{"crypt"});
    delve.roll(TakeTreasure{"pile"});
    delve.roll(TravelToTown{});
    EXPECT_EQ(earned(delve), 300);
}

TEST(Experience, IsPaidByWinningUnderground) {
    Delve delve({.level = strongbox,
                 .adventure = R"("quests": [{"id": "q", "name": "Q", "concludes_adventure": true, "objectives": [
                                  {"id": "o", "when": {"pattern": {"pattern_type": "flag_set", "key": "done"}}}]}])",
                 .party = {adventurer("fighter")}});
    delve.roll(TakeTreasure{"chest"});
    delve.roll(SetFlag{"done", true});
    EXPECT_EQ(delve.game().mode(), Mode::victory);
    EXPECT_EQ(earned(delve), 300);
}

TEST(TheRoad, IsNotForTheOverloaded) {
    Delve delve({.party = {with_gold("fighter", 1'600)}});
    delve.roll(GrantCoins{"fighter", {.cp = 1}});
    EXPECT_EQ(delve.roll(TravelToTown{}), "refused move.cannot_move");
    delve.roll(DropItems{"fighter", {}, {.cp = 1}});
    EXPECT_EQ(delve.roll(TravelToTown{}), "location.entered");
    delve.roll(GrantCoins{"fighter", {.cp = 1}});
    EXPECT_EQ(delve.roll(EnterDungeon{"crypt"}), "refused move.cannot_move");
}

TEST(TheReferee, MayRuleThatTreasureSlowsNobody) {
    Delve delve({.party = {with_gold("fighter", 401)}});
    EXPECT_EQ(delve.member("fighter").now.movement, 90);
    delve.roll(SetCarryingTreasure{"fighter", false});
    EXPECT_EQ(delve.member("fighter").now.movement, 120);
}

TEST(TheReferee, GrantsMagicAndJewels) {
    Delve delve;
    delve.roll(GrantItem{"thief", "spell_scroll_1", 1, {"sleep"}});
    EXPECT_EQ(find_item(*delve.member("thief").goods, "magic-item-0001")->enchantment->spells.at(0)->id, Id("sleep"));
    delve.roll(GrantValuable{"thief", ValuableKind::jewellery, "Torc", 700});
    EXPECT_EQ(worth_cp(*delve.member("thief").goods), 70'000);
    EXPECT_EQ(delve.member("thief").goods->valuables.at(0).weight_coins, 10);
}

TEST(TheBank, KeepsGoodsOutOfThePartysWorthAndPaysWhatAPurseCannot) {
    Delve delve({.party = {with_gold("fighter", 100)}});
    delve.roll(TravelToTown{});
    EXPECT_EQ(delve.roll(Deposit{"fighter", {.gp = 95}}), "bank.deposited");
    delve.roll(PurchaseEquipment{"fighter", {"plate_mail"}});
    EXPECT_EQ(delve.member("fighter").goods->coins.count(), 0);
    EXPECT_EQ(PlayerView(delve.game()).party().front().banked()->purse().gp, 40);
    EXPECT_EQ(delve.roll(Withdraw{"fighter", {.gp = 41}}), "refused bank.not_held");
    delve.roll(Withdraw{"fighter", {.gp = 40}});
    EXPECT_TRUE(delve.game().bank->empty());

    delve.roll(EnterDungeon{"crypt"});
    delve.go_to_town();
    EXPECT_EQ(delve.roll(Deposit{"fighter", {.gp = 1}}), "refused bank.trip_open");
}

TEST(TheMoneyChanger, GivesTheSameWorth) {
    Delve delve({.party = {adventurer("fighter")}});
    delve.roll(TravelToTown{});
    delve.roll(GrantCoins{"fighter", {.sp = 116, .cp = 3}});
    delve.roll(ExchangeCoins{"fighter", {.sp = 116, .cp = 3}, Change::gp});
    EXPECT_EQ(delve.member("fighter").goods->coins, (Coins{.gp = 11, .ep = 1, .sp = 1, .cp = 3}));
    delve.roll(ExchangeCoins{"fighter", {.gp = 11}, Change::fewest});
    EXPECT_EQ(delve.member("fighter").goods->coins, (Coins{.pp = 2, .gp = 1, .ep = 1, .sp = 1, .cp = 3}));
}

}  // namespace

TEST(Burial, TakesTheDeadOutOfThePartyAndBanksAllTheyHadForAnHeir) {
    Delve delve({.party = {with_gold("fighter", 70), with_gold("thief", 5)}});
    delve.roll(TravelToTown{});
    const Id dead = delve.game().party()[0].id, heir = delve.game().party()[1].id;
    const std::size_t things = delve.game().party()[0].goods->items.size();
    delve.roll(Deposit{dead, {.gp = 30}});
    EXPECT_EQ(delve.session.check(Bury{dead}).front().why, Why::burial_not_dead);
    delve.roll(DealDamage{dead, 999});
    delve.roll(Bury{dead});
    ASSERT_EQ(delve.game().party().size(), 1U);
    ASSERT_EQ(delve.game().bank->size(), 1U);
    const Account& account = delve.game().bank->front();
    EXPECT_EQ(account.id, heir);
    EXPECT_EQ(account.goods.coins.gp, 70);
    EXPECT_EQ(account.goods.items.size(), things);
    EXPECT_TRUE(delve.session.check(Recruit{"Hob"}).empty());
}

}  // namespace tenfoot::test

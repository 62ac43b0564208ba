#include "authored.hpp"

namespace tenfoot::test {
namespace {

using namespace authored;

UseFeature choosing(const Id& use) { return {"thing", {}, use}; }
UseFeature answering(const Text& answer) { return {"thing", {}, {}, answer}; }

TEST(Uses, APriceIsPaidInMarchingOrderWhollyOrNotAtAll) {
    Delve delve(
        {thing(R"("use": {"label": "Pay", "price": {"value_cp": 350, "items": [{"item_id": "garlic", "quantity": 2}]},
                                  "narrative": {"success": "Stamped.", "refusal": "No credit."}})")});
    delve.play(GrantCoins{"fighter", {.gp = 1}});
    delve.play(GrantCoins{"thief", {.pp = 1}});
    delve.play(GrantItem{"thief", "garlic"});
    EXPECT_EQ(delve.play(UseFeature{"thing"}), "refused feature.price_unmet");
    EXPECT_EQ(delve.refusal("refusal"), "No credit.");
    delve.play(GrantItem{"fighter", "garlic", 2});
    delve.play(UseFeature{"thing"});
    EXPECT_EQ(delve.first<FeatureUsedEvent>().narrative, "Stamped.");
    EXPECT_EQ(purse_cp(delve, "fighter"), 0);
    EXPECT_EQ(purse_cp(delve, "thief"), 250);
    EXPECT_EQ(delve.count("fighter", "garlic"), 0);
    EXPECT_EQ(delve.count("thief", "garlic"), 1);
}

TEST(Uses, OneThatIsNotShownAnswersLikeNone) {
    Delve delve({thing(R"("uses": [{"id": "a", "label": "A", "turns": 3},
                                   {"id": "b", "label": "B", "shown_when": [)" +
                       flag_is_set("f") + "]}]")});
    EXPECT_EQ(delve.play(choosing("b")), "refused feature.unknown_use");
    EXPECT_EQ(delve.play(choosing("z")), "refused feature.unknown_use");
    EXPECT_EQ(PlayerView(delve.game()).room()->features()[0].uses.size(), 1U);
    EXPECT_EQ(delve.play(UseFeature{"thing"}), "feature.used");  // The only one needs no id.
    EXPECT_EQ(delve.game().clock, 3 * rounds_per_turn);
    delve.play(SetFlag{"f", true});
    EXPECT_EQ(delve.play(UseFeature{"thing"}), "refused feature.unknown_use");
    EXPECT_EQ(delve.play(choosing("b")), "feature.used");
}

TEST(Uses, AFeatureIsThereOnlyWhileItIsShownAndItsWordsFollowTheStory) {
    Delve delve({thing(R"("description": "Cold.", "shown_when": [)" + flag_is_set("gone", true) +
                       R"(], "description_when": [{"text": "Warm.", "condition": )" + flag_is_set("lit") + "}]")});
    const PlayerView view(delve.game());
    EXPECT_EQ(view.room()->features()[0].description, "Cold.");
    delve.play(SetFlag{"lit", true});
    EXPECT_EQ(view.room()->features()[0].description, "Warm.");
    delve.play(SetFlag{"gone", true});
    EXPECT_TRUE(view.room()->features().empty());
    EXPECT_EQ(delve.play(UseFeature{"thing"}), "refused feature.unknown");
}

TEST(Uses, TheActorIsWhoeverDidIt) {
    Delve delve(
        {thing(R"("use": {"label": "Touch"})"),
         triggers(whenever(using_it, R"({"command_type": "damage_member", "character_id": "@actor", "amount": 3})"))});
    delve.play(UseFeature{"thing", "thief"});
    EXPECT_EQ(delve.member("thief").hp, 17);
    delve.play(UseFeature{"thing"});
    EXPECT_EQ(delve.member("fighter").hp, 17);
}

TEST(Uses, OneCanBeMadeBeforeMonstersAndTakesTheRound) {
    Delve delve({thing(R"("use": {"label": "Offer terms", "turns": 5})"),
                 triggers(whenever(using_it, R"({"command_type": "end_encounter", "outcome": "departed"})"))});
    delve.roll(SpawnMonsters{"orc", {}, 2, 30, Reaction::indifferent, true, true});
    EXPECT_EQ(delve.play(UseFeature{"thing"}), "feature.used encounter.ended");
    EXPECT_EQ(delve.game().clock, rounds_per_turn);
    EXPECT_TRUE(delve.game().lairs->empty());
}

TEST(Riddles, AWrongAnswerIsNotRefusedAndOnlyTheRightOneCounts) {
    Delve delve(
        {thing(
             R"("use": {"label": "Answer", "riddle": {"question": "What?", "answers": ["A man's shadow", "night"]}})"),
         triggers(whenever(using_it, count("right")) + ',' +
                  whenever(using_it + R"(, "answered_wrongly": true)", count("wrong")))});
    EXPECT_EQ(delve.play(UseFeature{"thing"}), "refused feature.needs_answer");
    for (const Text wrong : {"day", "", "shadow", "the"}) EXPECT_EQ(delve.play(answering(wrong)), "riddle.failed");
    for (const Text right : {"NIGHT", " the night! ", "mans  shadow", "the man’s shadow"})
        EXPECT_EQ(delve.play(answering(right)), "feature.used");
    EXPECT_EQ(counted(delve, "right"), 4);
    EXPECT_EQ(counted(delve, "wrong"), 4);
}

Setting town_with(const std::string& fields) { return {.adventure = R"("town": {"name": "Home", )" + fields + "}"}; }

TEST(Towns, OnlyTheServicesListedAreThere) {
    Delve delve(town_with(
        R"("offered_services": [{"kind": "temple", "name": "Shrine"}], "healing_prices": {"cure_light_wounds": 0})"));
    delve.go_to_town();
    delve.play(GrantValuable{"fighter", ValuableKind::gem, {}, 10, 1}, {1});
    delve.play(DealDamage{"fighter", 5});
    EXPECT_EQ(delve.play(PurchaseEquipment{"fighter", {"torch"}}), "refused service.not_offered");
    EXPECT_EQ(delve.play(SellTreasure{{"valuable-0001"}}), "refused service.not_offered");
    EXPECT_EQ(delve.play(ExchangeCoins{"fighter", {}, Change::gp}), "refused service.not_offered");
    EXPECT_TRUE(PlayerView(delve.game()).town()->shop().entries.empty());
    delve.roll(PurchaseHealing{"fighter", TempleService::cure_light_wounds});
    EXPECT_EQ(delve.first<HealingPurchasedEvent>().cost_gp, 0);
}

TEST(Towns, APatronsPriceDrawsOnTheBank) {
    Delve delve(town_with(
        R"("features": [{"id": "thing", "kind": "custom", "use": {"label": "Bribe", "price": {"value_cp": 1000}}}])"));
    delve.play(GrantCoins{"thief", {.gp = 12}});
    EXPECT_EQ(delve.play(UseFeature{"thing"}), "refused feature.unknown");
    delve.roll(TravelToTown{});
    delve.play(Deposit{"thief", {.gp = 9}});
    delve.play(UseFeature{"thing"});
    EXPECT_EQ(purse_cp(delve, "thief"), 0);
    EXPECT_EQ(delve.game().bank->front().goods.coins.worth_cp(), 200);
}

TEST(Towns, OneNewRumourIsHeardAtEachStay) {
    Delve delve(town_with(R"("rumours": {"dice": "1d4", "rows": [{"roll": 1, "roll_max": 2, "text": "One"},
        {"roll": 3, "text": "Never", "requires": )" +
                          flag_is_set("f") + R"(}, {"roll": 4, "text": "Two"}]})"));
    const auto heard_next_stay = [&](int face) {
        delve.place({0, 0});
        delve.go_to_town();
        delve.play(HearRumour{}, {face});
        return delve.first<RumourEvent>().text;
    };
    EXPECT_EQ(heard_next_stay(2), "One");
    EXPECT_EQ(delve.play(HearRumour{}), "refused rumour.none");
    EXPECT_EQ(heard_next_stay(1), "Two");
    EXPECT_EQ(heard_next_stay(3), "");
    EXPECT_EQ(delve.game().story->journal.size(), 2U);
}

TEST(Valuables, OneThatThePlotNeedsIsKeptUntilItDoesNot) {
    Delve delve({R"("features": [{"id": "box", "kind": "treasure_cache", "cell": [0, 0],
                                  "valuables": [{"kind": "gem", "id": "eye", "value_gp": 50}]}])",
                 triggers(R"({"id": "show", "when": {"pattern_type": "flag_set", "key": "audience"},
                              "conditions": [{"condition_type": "has_item", "item_id": "eye"}]},)" +
                          whenever(R"("pattern_type": "item_acquired", "item_id": "eye")", count("found")))});
    delve.roll(TakeTreasure{"box"});
    EXPECT_EQ(counted(delve, "found"), 1);
    delve.go_to_town();
    EXPECT_EQ(delve.play(SellTreasure{{"valuable-0001"}}), "refused sell.still_needed");
    delve.play(SetFlag{"audience", true});
    EXPECT_EQ(delve.play(SellTreasure{{"valuable-0001"}}), "treasure.sold");
}

TEST(Consequences, TheCarrierLosesAnItemAndAGiftToNobodyLiesOnTheFloor) {
    Delve delve({.adventure = triggers(whenever(R"("pattern_type": "flag_set", "key": "f")", R"(
        {"command_type": "remove_item", "character_id": "@carrier", "item_id": "potion_of_healing"},
        {"command_type": "remove_coins", "character_id": "@first", "value_cp": 155},
        {"command_type": "grant_coins", "coins": null, "coins_dice": "2d6", "denomination": "sp"})")),
                 .party = {adventurer("fighter"), adventurer("thief", {"potion_of_healing"})}});
    delve.play(GrantCoins{"fighter", {.gp = 2}});
    EXPECT_EQ(delve.play(SetFlag{"f", true}, {3, 4}), "item.removed item.removed item.placed");
    EXPECT_EQ(delve.count("thief", "potion_of_healing"), 0);
    EXPECT_EQ(purse_cp(delve, "fighter"), 45);
    EXPECT_EQ(PlayerView(delve.game()).room()->pile()->purse().sp, 7);
    delve.go_to_town();
    EXPECT_EQ(delve.play(GrantItem{{}, "torch"}), "refused command.not_in_dungeon");
}

}  // namespace
}  // namespace tenfoot::test

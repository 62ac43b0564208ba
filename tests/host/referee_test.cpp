#include "support/documents.hpp"
#include "tenfoot/save/replay.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::test {
namespace {

class BehindTheScreen : public testing::Test {
protected:
    wire::Json rule(std::string_view request) { return wire::parse(game.answer(request, Seat::referee)); }
    void must(std::string_view request) { ASSERT_TRUE(rule(request)["accepted"].is_true()) << request; }
    std::string saved() { return write_save(game.session()); }
    void reload() {
        wire::ReadContext context;
        game = LineProtocol(read_save(wire::parse(saved()), context), &Phrasebook::english());
    }

    LineProtocol game{open_game(vault()), &Phrasebook::english()};
};

TEST_F(BehindTheScreen, UndoLeavesTheSaveThatThereWasEvenAfterALoad) {
    must(R"({"command_type":"enter_dungeon","dungeon_id":"vault"})");
    const std::string before = saved();
    must(R"({"command_type":"spawn_monsters","template_id":"orc","count_fixed":2,"stance":"attacks"})");
    must(R"({"command_type":"deal_damage","target_id":"group-0001","amount":50})");
    reload();
    EXPECT_EQ(rule(R"({"undo":2})")["undone"].items.at(0)["template_id"].text, "orc");
    EXPECT_EQ(saved(), before);
    // The ids are given out again, to others.
    must(R"({"command_type":"spawn_monsters","template_id":"kobold","count_fixed":2,"stance":"friendly"})");
    const wire::Json blow = rule(R"({"command_type":"deal_damage","target_id":"monster-0001","amount":1})");
    EXPECT_TRUE(mentions(blow["events"].items.at(0)["line"].text.view(), "Kobold 1"));
}

TEST_F(BehindTheScreen, UndoTakesBackWhatACommandSetOffAndAnErrandSaysHowManyItSent) {
    must(R"({"command_type":"enter_dungeon","dungeon_id":"vault"})");
    must(R"({"command_type":"place_party","location":{"kind":"dungeon","dungeon_id":"vault","level_number":1,)"
         R"("position":[4,0],"facing":"east"}})");
    const wire::Json sent = rule(R"({"errand":"light_up"})")["sent"];
    const std::string lit = write_state(game.session().game());
    const std::size_t logged = game.session().history()->commands.size();
    must(R"({"command_type":"use_feature","feature_id":"lever","source":"a client's own"})");
    ASSERT_GT(game.session().history()->commands.size(), logged + 1);
    must(R"({"undo":1})");
    EXPECT_EQ(write_state(game.session().game()), lit);
    must(R"({"undo":)" + sent.text.str() + '}');
    EXPECT_TRUE(game.session().game().effects.empty());
    EXPECT_EQ(rule(R"({"undo":1})")["undone"].items.at(0)["command_type"].text, "place_party");
}

TEST_F(BehindTheScreen, AnUndoThatCannotBeDoneChangesNothing) {
    must(R"({"command_type":"roll_dice","expression":"1d6"})");
    const std::string before = saved();
    EXPECT_TRUE(mentions(game.answer(R"({"undo":1})"), "forbidden"));
    for (const char* request : {R"({"undo":2})", R"({"undo":0})", R"({"undo":"all"})"})
        EXPECT_EQ(rule(request)["error"]["kind"].text, "content_validation") << request;
    EXPECT_EQ(saved(), before);
    game.session().listener_state()["tally"] = wire::parse(R"({"rolls":1})");
    EXPECT_TRUE(mentions(rule(R"({"undo":1})")["error"]["message"].text.view(), "listener"));
    game.session().history().reset();
    EXPECT_TRUE(mentions(rule(R"({"undo":1})")["error"]["message"].text.view(), "no logs"));
}

TEST_F(BehindTheScreen, CharactersAndItemsInWordsAreLoggedAsRecordsAndReplay) {
    for (int twice = 0; twice < 2; ++twice) {
        must(R"({"command_type":"add_member","character":"Wat: thief 2, dagger +1, gem worth 50 gp"})");
        must(R"({"command_type":"invent_item","character_id":"character-0001","item":"Thorn: sword +2"})");
    }
    must(R"({"command_type":"invent_item","character_id":"character-0001","item":"Bee jar","description":"It hums."})");
    must(R"({"command_type":"grant_item","character_id":"character-0002","item_id":"thorn_2"})");
    reload();
    EXPECT_FALSE(replay(game.session()).divergence);
    EXPECT_EQ(game.session().game().catalog->magic_item("thorn")->bonus, 2);
    EXPECT_EQ(game.session().game().catalog->equipment("bee_jar")->description, "It hums.");
    EXPECT_TRUE(mentions(game.answer(R"({"command_type":"add_member","character":"Wat: wizzard"})", Seat::referee),
                         "unknown class"));
}

TEST_F(BehindTheScreen, AnItemWhoseDiceComeToLessThanNothingStillSaves) {
    must(R"({"command_type":"invent_item","character_id":"character-0001","magic_item":{"id":"dud","name":"Dud",)"
         R"("category":"ring","form":"ring","uses":"1d2-3","quantity":"1d2-3","charges_rolled":"1d2-3"}})");
    reload();
    const auto is_dud = [](const Item& item) { return item.magic && item.magic->id == "dud"; };
    const Item& dud = *first_where(game.session().game().party().front().goods->items, is_dud);
    EXPECT_EQ(std::tuple(dud.quantity, dud.enchantment->uses, dud.enchantment->charges), std::tuple(1, 0, 0));
}

TEST_F(BehindTheScreen, ARecapNamesOnlyTheRoomsWhereSomethingHappened) {
    must(R"({"command_type":"remove_creature","target_id":"strongroom"})");
    must(R"({"command_type":"enter_dungeon","dungeon_id":"vault"})");
    must(R"({"command_type":"place_party","location":{"kind":"dungeon","dungeon_id":"vault","level_number":2,)"
         R"("position":[0,0],"facing":"east"}})");
    must(R"({"command_type":"set_door_state","dungeon_id":"vault","level_number":2,"x":0,"y":0,"direction":"east",)"
         R"("open":true})");
    must(R"({"command_type":"move_party","direction":"east"})");
    EXPECT_TRUE(mentions(game.answer(R"({"query":"recap"})"), "Strongroom"));
    must(R"({"command_type":"place_party","location":{"kind":"town"}})");
    EXPECT_FALSE(mentions(game.answer(R"({"query":"recap"})"), "Strongroom"));
}

TEST_F(BehindTheScreen, NotesAndTheKeyAreTheRefereesAlone) {
    must(R"({"command_type":"enter_dungeon","dungeon_id":"vault"})");
    must(R"({"command_type":"record_note","text":"The sexton lied."})");
    reload();
    EXPECT_EQ(wire::to_string(rule(R"({"query":"recap"})")["notes"]), R"(["The sexton lied."])");
    EXPECT_TRUE(mentions(game.answer(R"({"query":"recap"})"), "enters The Tithe Vault"));
    EXPECT_FALSE(mentions(game.answer(R"({"query":"recap"})"), "sexton"));
    EXPECT_TRUE(mentions(rule(R"({"query":"room","area":"strongroom"})")["key"].text.view(), "2 Kobolds"));
    for (const char* request : {R"({"query":"rooms"})", R"({"query":"room","area":"stores"})"})
        EXPECT_TRUE(mentions(game.answer(request), "forbidden"));
}

}  // namespace
}  // namespace tenfoot::test

#include "support/documents.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::test {
namespace {

class OnTheLine : public testing::Test {
protected:
    wire::Json ask(std::string_view request, Seat seat = Seat::player) {
        return wire::parse(game.answer(request, seat));
    }

    /// `kind: message`, having checked that the request changed nothing.
    std::string error_for(std::string_view request, Seat seat = Seat::player) {
        const std::string before = write_save(game.session());
        const wire::Json error = ask(request, seat)["error"];
        EXPECT_EQ(write_save(game.session()), before);
        return error["kind"].text.str() + ": " + error["message"].text.str();
    }

    LineProtocol game{open_game(vault())};
};

TEST_F(OnTheLine, ABlankLineGetsNoReply) {
    for (const char* blank : {"", " \t\r", "\xEF\xBB\xBF", "// a note"}) EXPECT_EQ(game.answer(blank), "");
}

TEST_F(OnTheLine, ABomAndLetterCaseMakeNoDifference) {
    EXPECT_TRUE(ask("\xEF\xBB\xBF{\"command_type\":\"REST\",\"kind\":\"Turn\",}\r")["accepted"].is_true());
}

TEST_F(OnTheLine, EachKindOfErrorNamesItsCause) {
    EXPECT_TRUE(mentions(error_for(R"({"command_type":)"), "malformed: column"));
    EXPECT_TRUE(mentions(error_for("[1]"), "malformed: expected an object"));
    EXPECT_TRUE(mentions(error_for(R"({"command_type":"move_prty"})"), "unknown_command: command_type"));
    EXPECT_TRUE(mentions(error_for(R"({"command_type":"move_prty"})"), "did you mean \"move_party\""));
    EXPECT_TRUE(mentions(error_for(R"({"query":"veiw"})"), "unknown_command: query"));
    EXPECT_TRUE(
        mentions(error_for(R"({"command_type":"move_party","direction":"up"})"), "content_validation: direction"));
    EXPECT_TRUE(mentions(error_for(R"({"query":"check"})"), "content_validation: command"));
    EXPECT_TRUE(
        mentions(error_for(R"({"command_type":"advance_time","n":3651,"unit":"day"})", Seat::referee), "limit: n"));
    EXPECT_TRUE(mentions(error_for(std::string(100, '[')), "limit: "));
    EXPECT_TRUE(mentions(error_for(std::string(limits::request_bytes + 1, ' ')), "limit: "));
}

TEST_F(OnTheLine, ThePlayersSeatIsForbiddenWhatIsTheReferees) {
    for (const char* request : {R"({"command_type":"set_flag","key":"grate","value":"up"})", R"({"query":"save"})",
                                R"({"query":"view","visibility":"referee"})",
                                R"({"query":"check","command":{"command_type":"activate_quest","quest_id":"x"}})"}) {
        EXPECT_TRUE(mentions(error_for(request), "forbidden: "));
        EXPECT_FALSE(ask(request, Seat::referee).find("error")) << request;
    }
}

TEST_F(OnTheLine, ThePlayerHearsOnlyPlayersEvents) {
    game.answer(R"({"command_type":"enter_dungeon","dungeon_id":"vault"})");
    walk(game.session(), "e");
    LineProtocol twin = game;
    const char* listen = R"({"command_type":"listen_at_door","direction":"south","character_id":"character-0001"})";
    EXPECT_FALSE(mentions(game.answer(listen), "detection"));
    EXPECT_TRUE(mentions(twin.answer(listen, Seat::referee), "detection"));
}

TEST_F(OnTheLine, ACheckAnswersAsTheCommandWouldAndChangesNothing) {
    const std::string before = write_save(game.session());
    EXPECT_EQ(game.answer(R"({"query":"check","command":{"command_type":"rest","kind":"day"}})"),
              R"({"accepted":true,"rejections":[]})");
    EXPECT_EQ(ask(R"({"query":"check","command":{"command_type":"wait"}})")["rejections"],
              ask(R"({"command_type":"wait"})")["rejections"]);
    EXPECT_EQ(write_save(game.session()), before);
}

TEST_F(OnTheLine, TheWaresDescribeEachPriceOfTheView) {
    const wire::Json prices = ask(R"({"query":"view"})")["town"]["shop"];
    const wire::Json wares = ask(R"({"query":"wares"})")["wares"];
    EXPECT_EQ(wares.items.size(), prices.items.size());
    for (const wire::Json& ware : wares.items) EXPECT_EQ(ware["cost_gp"].text, prices[ware["id"].text].text);
    EXPECT_TRUE(mentions(wire::to_string(wares), "Two-handed sword"));
}

TEST_F(OnTheLine, AnUnknownFieldIsIgnoredWithAWarning) {
    const wire::Json reply = ask(R"({"command_type":"rest","kind":"turn","colour":"red"})");
    EXPECT_TRUE(reply["accepted"].is_true());
    EXPECT_TRUE(mentions(reply["warnings"].items.at(0).text.view(), "colour"));
}

}  // namespace
}  // namespace tenfoot::test

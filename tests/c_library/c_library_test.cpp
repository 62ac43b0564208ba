#include <gtest/gtest.h>
#include <tenfoot.h>

#include "support/files.hpp"

namespace {

/// Takes over a string that the library has handed out.
std::string taken(char* string) {
    std::string text = string ? string : "NULL";
    tenfoot_string_free(string);
    return text;
}

struct CLibrary : testing::Test {
    const std::string vault = tenfoot::test::read_file("tests/fixtures/adventures/vault.json");
    tenfoot_adventure* adventure = nullptr;
    tenfoot_game* game = nullptr;

    void SetUp() override {
        ASSERT_EQ(tenfoot_adventure_load(vault.c_str(), &adventure), TENFOOT_OK);
        ASSERT_EQ(tenfoot_game_new(adventure, nullptr, R"({"encumbrance": "none"})", "5", &game), TENFOOT_OK);
    }
    void TearDown() override {
        tenfoot_game_free(game);
        tenfoot_adventure_free(adventure);
    }

    static std::string ask(tenfoot_game* asked, const char* request, unsigned flags = 0) {
        char* reply = nullptr;
        EXPECT_EQ(tenfoot_game_request(asked, request, flags, &reply), TENFOOT_OK);
        return taken(reply);
    }
};

constexpr const char* view = R"({"query": "view"})";
constexpr const char* sleep_a_night = R"({"command_type": "rest", "kind": "night"})";

TEST_F(CLibrary, ACopyAndASaveAreGamesOfTheirOwn) {
    tenfoot_game* copy = nullptr;
    tenfoot_game* loaded = nullptr;
    char* save = nullptr;
    ASSERT_EQ(tenfoot_game_copy(game, &copy), TENFOOT_OK);
    ask(game, sleep_a_night);
    EXPECT_NE(ask(copy, view), ask(game, view));
    ASSERT_EQ(tenfoot_game_save(game, 1, &save), TENFOOT_OK);
    ASSERT_EQ(tenfoot_game_load(taken(save).c_str(), &loaded), TENFOOT_OK);
    EXPECT_EQ(ask(loaded, view), ask(game, view));
    tenfoot_game_free(copy);
    tenfoot_game_free(loaded);
}

TEST_F(CLibrary, TheDeskAnswersAboutAnAdventureOrNone) {
    char* reply = nullptr;
    ASSERT_EQ(tenfoot_ask(adventure, R"({"query": "simulate", "runs": 3})", &reply), TENFOOT_OK);
    EXPECT_NE(taken(reply).find(R"("runs":3,)"), std::string::npos);
    ASSERT_EQ(tenfoot_ask(nullptr, R"({"query": "party", "classes": ["elf"]})", &reply), TENFOOT_OK);
    EXPECT_NE(taken(reply).find(R"("class_id":"elf")"), std::string::npos);
    for (const char* wrong : {R"({"query": "print"})", R"({"query": "hash", "runs": 3})", R"({"query": "odds"})", "{}"})
        EXPECT_EQ(tenfoot_ask(nullptr, wrong, &reply), TENFOOT_INVALID) << wrong;
}

TEST_F(CLibrary, TheDefaultSeatIsThePlayers) {
    for (const char* secret : {R"({"query": "instalment"})", R"({"query": "veterans"})"})
        EXPECT_NE(ask(game, secret).find("forbidden"), std::string::npos);
    EXPECT_NE(ask(game, R"({"query": "save"})").find("forbidden"), std::string::npos);
    EXPECT_NE(ask(game, R"({"query": "save"})", TENFOOT_REFEREE).find(R"("kind":"save")"), std::string::npos);
}

TEST_F(CLibrary, ACopyKeepsItsTranslationAfterTheOriginalHasGone) {
    ASSERT_EQ(tenfoot_game_translate(game, R"({"exploration.rest.rested": "Repos."})"), TENFOOT_OK);
    tenfoot_game* copy = nullptr;
    ASSERT_EQ(tenfoot_game_copy(game, &copy), TENFOOT_OK);
    tenfoot_game_free(std::exchange(game, copy));
    EXPECT_NE(ask(game, sleep_a_night).find("Repos."), std::string::npos);
}

TEST_F(CLibrary, GivesSchemasAndChecksAdventures) {
    char* text = nullptr;
    ASSERT_EQ(tenfoot_schema("commands", &text), TENFOOT_OK);
    EXPECT_NE(taken(text).find("move_party"), std::string::npos);
    ASSERT_EQ(tenfoot_check(vault.c_str(), &text), TENFOOT_OK);
    EXPECT_NE(taken(text).find(R"("verdict":"winnable")"), std::string::npos);
    EXPECT_EQ(tenfoot_schema("comands", &text), TENFOOT_INVALID);
    EXPECT_NE(std::string(tenfoot_last_error()).find("commands"), std::string::npos);
    EXPECT_STRNE(tenfoot_version(), "");
}

TEST_F(CLibrary, NullIsAnErrorAndNeverACrash) {
    char* text = nullptr;
    tenfoot_game* other = game;
    tenfoot_adventure* none = adventure;
    for (const tenfoot_status status :
         {tenfoot_schema(nullptr, &text), tenfoot_schema("view", nullptr), tenfoot_check(nullptr, &text),
          tenfoot_adventure_load(nullptr, &none), tenfoot_adventure_load(vault.c_str(), nullptr),
          tenfoot_game_new(nullptr, nullptr, nullptr, "1", &other),
          tenfoot_game_new(adventure, nullptr, nullptr, nullptr, &other), tenfoot_game_load(nullptr, &other),
          tenfoot_game_copy(nullptr, &other), tenfoot_game_copy(game, nullptr),
          tenfoot_game_request(nullptr, view, 0, &text), tenfoot_game_request(game, nullptr, 0, &text),
          tenfoot_game_request(game, view, 0, nullptr), tenfoot_game_save(nullptr, 1, &text),
          tenfoot_game_translate(nullptr, "{}"), tenfoot_game_translate(game, nullptr)}) {
        EXPECT_EQ(status, TENFOOT_BAD_ARGUMENT);
    }
    EXPECT_EQ(other, nullptr);
    EXPECT_EQ(none, nullptr);
    tenfoot_game_free(nullptr);
    tenfoot_adventure_free(nullptr);
    tenfoot_string_free(nullptr);
}

TEST_F(CLibrary, BadTextIsAnErrorThatChangesNothing) {
    const std::string before = ask(game, view);
    tenfoot_game* other = nullptr;
    tenfoot_adventure* another = nullptr;
    for (const char* text : {"{\"name\": \"\xff\xfe\"}", "{\"name\": ", "[[", "{\"a\": \"\xed\xa0\x80\"}"}) {
        EXPECT_EQ(tenfoot_adventure_load(text, &another), TENFOOT_MALFORMED) << text;
        EXPECT_EQ(tenfoot_game_load(text, &other), TENFOOT_MALFORMED);
        EXPECT_EQ(tenfoot_game_new(adventure, text, nullptr, "1", &other), TENFOOT_MALFORMED);
        EXPECT_EQ(tenfoot_game_new(adventure, nullptr, nullptr, text, &other), TENFOOT_INVALID);
        EXPECT_EQ(tenfoot_game_translate(game, text), TENFOOT_MALFORMED);
        EXPECT_NE(ask(game, text).find("malformed"), std::string::npos);
    }
    EXPECT_EQ(tenfoot_adventure_load(std::string(100, '[').c_str(), &another), TENFOOT_LIMIT);
    EXPECT_EQ(tenfoot_game_load(R"({"kind": "save", "schema_version": 99, "payload": {}})", &other),
              TENFOOT_NEWER_VERSION);
    EXPECT_EQ(ask(game, view), before);
}

}  // namespace

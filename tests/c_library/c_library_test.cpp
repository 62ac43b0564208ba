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

constexpr const char* meet_orcs =
    R"({"command_type": "spawn_monsters", "template_id": "orc", "count_fixed": 9, "distance_feet": 5,
        "party_aware": true, "stance": "friendly"})";
constexpr const char* ambush = R"({"command_type": "start_battle", "monsters_free_round": true})";

struct CEncounter : CLibrary {
    void SetUp() override {
        CLibrary::SetUp();
        ask(game, R"({"command_type": "enter_dungeon", "dungeon_id": "vault"})");
        ask(game, meet_orcs, TENFOOT_REFEREE);
    }

    std::string ambush_in_fork(const char* seed) const {
        tenfoot_game* fork = nullptr;
        EXPECT_EQ(tenfoot_game_fork(game, seed, &fork), TENFOOT_OK);
        EXPECT_EQ(ask(fork, view), ask(game, view));
        const std::string reply = ask(fork, ambush, TENFOOT_REFEREE);
        tenfoot_game_free(fork);
        return reply;
    }
};

/// Every attack hits, for 1. `context` counts the steps.
const char* pinpricks(const char* step, void* context) {
    ++*static_cast<int*>(context);
    return std::string_view(step).starts_with(R"({"step":"attack")") ? R"({"hit": true})" : R"({"damage": 1})";
}

TEST_F(CEncounter, AForkHasItsOwnDiceAndASampleItsOwnMonsters) {
    EXPECT_EQ(ambush_in_fork("1"), ambush_in_fork("1"));
    EXPECT_NE(ambush_in_fork("1"), ambush_in_fork("2"));
    tenfoot_game* sample = nullptr;
    ASSERT_EQ(tenfoot_game_sample(game, "1", &sample), TENFOOT_OK);
    EXPECT_NE(ask(sample, R"({"query": "legal"})").find(R"("commands":[{)"), std::string::npos);
    tenfoot_game_free(sample);
}

TEST_F(CEncounter, AHouseRuleHasItsSayAndIsNamedInTheSave) {
    int steps = 0;
    ASSERT_EQ(tenfoot_game_set_house_rule(game, "pinpricks", pinpricks, &steps), TENFOOT_OK);
    EXPECT_EQ(ask(game, ambush, TENFOOT_REFEREE).find("combat.attack.missed"), std::string::npos);
    EXPECT_GE(steps, 4);
    char* save = nullptr;
    ASSERT_EQ(tenfoot_game_save(game, 0, &save), TENFOOT_OK);
    EXPECT_NE(taken(save).find("house_rule=pinpricks"), std::string::npos);
    EXPECT_EQ(tenfoot_game_set_house_rule(game, "none", nullptr, nullptr), TENFOOT_BAD_ARGUMENT);
}

std::string apply(tenfoot_scene* scene, const char* request) {
    char* reply = nullptr;
    return tenfoot_scene_request(scene, request, &reply) == TENFOOT_OK ? taken(reply) : tenfoot_last_error();
}

TEST(CScene, AppliesRulesInEnglishAndIsSavedAndCopied) {
    tenfoot_scene* scene = nullptr;
    tenfoot_scene* copy = nullptr;
    tenfoot_scene* loaded = nullptr;
    char* save = nullptr;
    ASSERT_EQ(tenfoot_scene_new(nullptr, nullptr, "7", &scene), TENFOOT_OK);
    apply(scene, R"({"rule": "add_character", "character": "Brunhild: fighter 2, sword"})");
    apply(scene, R"({"rule": "add_monster", "monster": "ogre"})");
    ASSERT_EQ(tenfoot_scene_copy(scene, &copy), TENFOOT_OK);
    ASSERT_EQ(tenfoot_scene_save(scene, &save), TENFOOT_OK);
    ASSERT_EQ(tenfoot_scene_load(taken(save).c_str(), &loaded), TENFOOT_OK);

    const char* attack = R"({"rule": "attack", "attacker_id": "character-0001", "defender_id": "monster-0001"})";
    const std::string reply = apply(scene, attack);
    EXPECT_NE(reply.find(R"("line":"Brunhild)"), std::string::npos) << reply;
    EXPECT_EQ(apply(copy, attack), reply);
    EXPECT_EQ(apply(loaded, attack), reply);
    EXPECT_NE(apply(scene, R"({"rule": "add_monster", "monster": "oger"})").find("ogre"), std::string::npos);

    int steps = 0;
    ASSERT_EQ(tenfoot_scene_set_house_rule(scene, "pinpricks", pinpricks, &steps), TENFOOT_OK);
    EXPECT_NE(apply(scene, attack).find(R"("amount":1,)"), std::string::npos);
    for (tenfoot_scene* each : {scene, copy, loaded}) tenfoot_scene_free(each);
}

TEST(CEnvironments, PlayABattleToItsEnd) {
    tenfoot_environments* games = nullptr;
    const char* trial = R"({"classes": ["fighter"], "level": 9, "distance_feet": 5,
                            "monsters": [{"template_id": "kobold", "count_fixed": 1}]})";
    ASSERT_EQ(tenfoot_environments_new(nullptr, trial, 1, 50, &games), TENFOOT_OK);
    char* spaces = nullptr;
    ASSERT_EQ(tenfoot_environments_spaces(games, &spaces), TENFOOT_OK);
    EXPECT_NE(taken(spaces).find(R"("use_item","strike 0",)"), std::string::npos);
    const tenfoot_observations* seen = nullptr;
    ASSERT_EQ(tenfoot_environments_reset(games, "1", &seen), TENFOOT_OK);
    constexpr std::int64_t strike = 5, nothing = -1;
    EXPECT_EQ(seen->masks[strike], 1);
    while (!*seen->terminated && !*seen->truncated)
        ASSERT_EQ(tenfoot_environments_step(games, &strike, 1, &seen), TENFOOT_OK);
    EXPECT_EQ(std::pair(*seen->won, *seen->rewards), std::pair(true, 1.0F));
    EXPECT_EQ(tenfoot_environments_step(games, &nothing, 1, &seen), TENFOOT_BAD_ARGUMENT);
    tenfoot_environments_free(games);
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

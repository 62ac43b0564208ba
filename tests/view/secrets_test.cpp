#include "support/documents.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/protocol/messages.hpp"

namespace tenfoot::test {
namespace {

/// The first dice all show 1, which finds whatever is sought. The rest are rolled, so that a reroll can end.
struct LuckyDice : DiceScript {
    std::optional<int> face(int /*sides*/) override { return ++rolled < 20 ? std::optional(1) : std::nullopt; }
    int rolled = 0;
};

/// Whatever a player might try here, to learn something from the refusal.
std::vector<Command> free_questions() {
    const Id thief = "character-0003";
    std::vector<Command> questions{UseStairs{}, TravelToTown{}};
    for (const Direction side : values_of<Direction>) {
        questions.insert(questions.end(), {MoveParty{side}, OpenDoor{side}, CloseDoor{side}, WedgeDoor{side},
                                           ForceDoor{side, thief}, PickLock{side, thief}, ListenAtDoor{side, thief}});
    }
    for (const Id feature : {"crate", "lever", "slope", "pile"}) {
        questions.insert(questions.end(), {TakeTreasure{feature}, UseFeature{feature}, InspectTreasure{thief, feature},
                                           RemoveTreasureTrap{thief, feature}});
    }
    for (const Text answer : {"salt", "sand"}) questions.emplace_back(UseFeature{"idol", {}, {}, answer});
    for (const Id use : {"pray", "rob"}) questions.emplace_back(UseFeature{"idol", {}, use});
    questions.emplace_back(UnequipItem{"character-0001", "magic-item-0001"});
    return questions;
}

/// Two games that differ in a secret, played alike from the player's seat.
class Twins {
public:
    Twins(const wire::Json& one, const wire::Json& other) : games_{seated(one), seated(other)} {
        for (const std::size_t i : {0U, 1U}) games_[i].session().follow(&dice_[i]);
        alike({R"({"command_type":"light_source","character_id":"character-0002","item_id":"torch"})",
               R"({"command_type":"enter_dungeon","dungeon_id":"vault"})"});
    }

    void alike(std::initializer_list<std::string> commands) {
        for (const std::string& command : commands) {
            const std::string first = all_told(games_[0], command);
            EXPECT_TRUE(mentions(first.substr(0, 20), R"("accepted":true)")) << command << first.substr(0, 200);
            EXPECT_EQ(first, all_told(games_[1], command)) << command;
        }
    }
    void parted_by(const std::string& command) {
        EXPECT_NE(all_told(games_[0], command), all_told(games_[1], command));
    }
    void walk_alike(std::string_view steps) {
        for (LineProtocol& game : games_) walk(game.session(), steps);
        alike({R"({"command_type":"turn_party","facing":"north"})"});
    }
    /// The referee acts, and the players see only what follows.
    void rule(const std::string& command) {
        for (LineProtocol& game : games_) play(game.session(), command);
    }
    Session& second() { return games_[1].session(); }

private:
    static LineProtocol seated(const wire::Json& adventure) {
        Session session = open_game(adventure);
        for (const Id item : {"torch", "tinder_box"}) session.execute(GrantItem{"character-0002", item});
        return LineProtocol(std::move(session), &Phrasebook::english());
    }

    static std::string all_told(LineProtocol& game, const std::string& command) {
        std::string bytes = game.answer(command);
        bytes += game.answer(R"({"query":"view"})");
        bytes += game.answer(R"({"query":"choices"})");
        for (const Command& question : free_questions()) {
            bytes += game.answer(R"({"query":"check","command":)" + to_json(question) + '}');
        }
        return bytes;
    }

    std::array<LuckyDice, 2> dice_;
    std::array<LineProtocol, 2> games_;
};

wire::Json vault_with(const std::string& path, std::string_view value) {
    return with(vault(), "payload/dungeons/0/levels/0/" + path, value);
}

std::string search_for(const std::string& kind) {
    return R"({"command_type":"search","character_id":"character-0001","kind":")" + kind + "\"}";
}

const std::string turn_about = R"({"command_type":"turn_party","facing":"south"})";
const std::string take_the_crate =
    R"({"command_type":"take_treasure","feature_id":"crate","recipient_id":"character-0001"})";

TEST(Secrets, ASecretDoorIsAWallUntilItIsFound) {
    Twins twins(vault(),
                vault_with("edges/0,1:north", R"({"kind":"door","door":{"kind":"secret","starts_open":true}})"));
    twins.alike({search_for("room_traps")});
    twins.parted_by(search_for("secret_doors"));
}

TEST(Secrets, ARoomTrapIsUnknownUntilItIsFound) {
    Twins twins(vault(), vault_with("areas/0/trap", R"({"kind":"room","trigger":"open","effect":{"kills":true}})"));
    twins.walk_alike("e");
    twins.parted_by(search_for("room_traps"));
}

TEST(Secrets, ATreasureTrapIsUnknownUntilItIsFound) {
    Twins twins(vault(), vault_with("areas/0/features/0/trap",
                                    R"({"kind":"treasure","trigger":"open","effect":{"kills":true}})"));
    twins.walk_alike("eSs");
    twins.parted_by(R"({"command_type":"inspect_treasure","character_id":"character-0003","feature_id":"crate"})");
}

TEST(Secrets, ATrickOfConstructionIsUnknownUntilItIsNoticed) {
    Twins twins(vault(), vault_with("features/-", R"({"id":"slope","kind":"construction_trick","cell":[1,0]})"));
    twins.walk_alike("e");
    twins.alike({search_for("secret_doors")});
}

TEST(Secrets, WhatACacheHoldsIsUnknownUntilItIsTaken) {
    Twins twins(vault(), vault_with("areas/0/features/0/coins", R"({"gp":500})"));
    twins.walk_alike("eSs");
    twins.parted_by(take_the_crate);
}

TEST(Secrets, ARoomBehindADoorIsUnknownUntilItIsOpened) {
    Twins twins(vault(), with(vault_with("areas/0", R"({"id":"den","name":"Den","cells":[[1,1]],
                                  "encounter":{"monsters":[{"template_id":"ogre","count_fixed":1}]}})"),
                              "payload/dungeons/0/levels/0/edges/1,2:north", R"({"kind":"wall"})"));
    twins.walk_alike("e");
    twins.parted_by(R"({"command_type":"open_door","direction":"south"})");
}

TEST(Secrets, ALockIsUnknownUntilThePartyStandsAtTheDoor) {
    Twins twins(vault(), vault_with("edges/1,1:north/door/locked", "true"));
    twins.parted_by(R"({"command_type":"move_party","direction":"east"})");
}

TEST(Secrets, AFlagIsUnknownUntilItsGateIsReached) {
    Twins twins(vault(), vault());
    play(twins.second(), R"({"command_type":"set_flag","key":"grate","value":"up"})");
    twins.walk_alike("eSs");
    twins.alike({take_the_crate});
    twins.walk_alike("nNeE");
    twins.parted_by(R"({"command_type":"move_party","direction":"south"})");
}

TEST(Secrets, AHiddenObjectiveIsUnknownUntilItIsRevealed) {
    Twins twins(vault(), with(vault(), "payload/quests/0/objectives/-", R"({"id":"more","hidden":true,
        "when":{"pattern":{"pattern_type":"monster_defeated","template_id":"kobold"}},
        "reveal_when":{"pattern":{"pattern_type":"item_acquired","item_id":"brass_key"}}})"));
    twins.walk_alike("eSs");
    twins.parted_by(take_the_crate);
}

TEST(Secrets, AHiddenCacheOrWayIsUnknownUntilItIsFound) {
    const std::string way = R"("hidden":true,"position":[0,0],"to_dungeon_id":"vault","to_level_number":1,
                               "to_position":[1,0],"to_facing":"north"})";
    for (const auto& [path, thing] :
         {std::pair<std::string, std::string>{"features/-",
                                              R"({"id":"slope","kind":"treasure_cache","hidden":true,"cell":[0,0]})"},
          {"transitions/-", R"({"kind":"trapdoor",)" + way},
          {"transitions/-", R"({"kind":"passage","side":"south",)" + way}}) {
        SCOPED_TRACE(thing);
        Twins twins(vault(), vault_with(path, thing));
        twins.alike({search_for("room_traps")});
        twins.parted_by(search_for("secret_doors"));
    }
}

wire::Json vault_with_idol(const std::string& fields) {
    return vault_with("features/-",
                      R"({"id":"idol","kind":"custom","cell":[0,0],"description":"An idol.",)" + fields + '}');
}

TEST(Secrets, ARiddlesAnswerIsUnknownUntilItIsGiven) {
    const auto asking = [](const std::string& answer) {
        return vault_with_idol(R"("use":{"label":"Answer","riddle":{"question":"What?","answers":[")" + answer +
                               "\"]}}");
    };
    Twins twins(asking("salt"), asking("sand"));
    twins.alike({R"({"command_type":"use_feature","feature_id":"idol","answer":"snow"})"});
    twins.parted_by(R"({"command_type":"use_feature","feature_id":"idol","answer":"salt"})");
}

TEST(Secrets, AUseAWordOrAFeatureThatIsNotShownIsUnknownUntilItIs) {
    const std::string known = R"({"condition_type":"flag_equals","key":"known","value":true})";
    const std::string pray = R"("uses":[{"id":"pray","label":"Pray"})";
    for (const auto& [one, other] :
         {std::pair{vault_with_idol(pray + "]"),
                    vault_with_idol(pray + R"(,{"id":"rob","label":"Rob","shown_when":[)" + known + "]}]")},
          {vault_with_idol(pray + "]"),
           vault_with_idol(pray + R"(],"description_when":[{"text":"It grins.","condition":)" + known + "}]")},
          {vault(), vault_with_idol(R"("shown_when":[)" + known + "]")}}) {
        Twins twins(one, other);
        twins.rule(R"({"command_type":"set_flag","key":"known","value":true})");
        twins.parted_by(turn_about);
    }
}

TEST(Secrets, AWizardLockIsUnknownUntilTheDoorIsTried) {
    Twins twins(vault(), vault_with("edges/1,1:north/door/wizard_lock_level", "12"));
    twins.walk_alike("e");
    twins.parted_by(R"({"command_type":"open_door","direction":"south"})");
}

TEST(Secrets, ATrapThatIsDisarmedUnseenAndARefereesNotesAreUnknown) {
    const wire::Json trapped =
        vault_with("areas/0/features/0/trap", R"({"kind":"treasure","trigger":"open","effect":{"kills":true}})");
    Twins twins(trapped, with(trapped, "payload/dungeons/0/levels/0/areas/0/referee_notes", R"("The crate bites.")"));
    twins.walk_alike("eSs");
    twins.alike({R"({"command_type":"inspect_treasure","character_id":"character-0003","feature_id":"crate"})"});
    play(twins.second(), R"({"command_type":"set_trap_state","dungeon_id":"vault","level_number":1,"feature_id":"crate",
                             "state":"disarmed","witnessed":false})");
    twins.alike({turn_about});
    twins.parted_by(take_the_crate);
}

TEST(Secrets, AMonstersHitPointsAreUnknownUntilItFalls) {
    Twins twins(vault(), vault());
    twins.rule(R"({"command_type":"spawn_monsters","template_id":"ogre","count_fixed":1,"distance_feet":60,
                   "stance":"friendly","party_aware":true,"monsters_aware":true})");
    // Both look badly hurt.
    twins.rule(R"({"command_type":"deal_damage","target_id":"monster-0001","amount":3})");
    play(twins.second(), R"({"command_type":"deal_damage","target_id":"monster-0001","amount":1})");
    twins.alike({R"({"command_type":"wait"})"});
    twins.rule(R"({"command_type":"deal_damage","target_id":"monster-0001","amount":1})");
    twins.parted_by(R"({"command_type":"wait"})");
}

TEST(Secrets, ACurseIsUnknownUntilTheItemIsIdentified) {
    for (const auto& [fair, foul] : {std::pair{"sword_plus_1", "sword_minus_1_cursed"},
                                     {"armour_plus_1", "cursed_armour_minus_1"},
                                     {"ring_of_protection", "ring_of_regeneration"}}) {
        SCOPED_TRACE(foul);
        const auto holding = [](const std::string& item) {
            return vault_with("areas/0/features/0/magic_item_ids", "[\"" + item + "\"]");
        };
        Twins twins(holding(fair), holding(foul));
        twins.walk_alike("eSs");
        twins.alike({take_the_crate,
                     R"({"command_type":"equip_item","character_id":"character-0001","item_id":"magic-item-0001"})"});
        twins.rule(R"({"command_type":"identify_item","character_id":"character-0001","item_id":"magic-item-0001"})");
        twins.parted_by(turn_about);
    }
}

}  // namespace
}  // namespace tenfoot::test

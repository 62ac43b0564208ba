#include "tenfoot/save/save.hpp"

#include "protocol/own_event.hpp"
#include "support/documents.hpp"
#include "tenfoot/base/version.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/save/replay.hpp"

namespace tenfoot::test {
namespace {

Session mid_delve(Seed seed = 1) {
    Session session = open_game(vault(), seed);
    session.execute(EnterDungeon{"vault"});
    walk(session, "eSs");
    session.execute(TakeTreasure{"crate"});
    session.execute(RollDice{"3d6"});
    return session;
}

wire::Json saved(const Session& session, const SaveOptions& options = {}) {
    return wire::parse(write_save(session, options));
}

Replay replayed(const wire::Json& save, const ReplayOptions& options = {}) {
    wire::ReadContext context;
    return replay_save(save, context, options);
}

TEST(Saves, ALoadedGameSavesToTheSameBytes) {
    const Session session = mid_delve();
    EXPECT_EQ(write_save(open_game(saved(session))), write_save(session));
}

TEST(Saves, AllOfA128BitSeedIsKept) {
    const Seed seed = ~Seed{0} - 1;
    EXPECT_TRUE(open_game(saved(mid_delve(seed))).game().dice.seed == seed);
}

TEST(Saves, AGameWithoutItsLogsPlaysOnAlike) {
    Session whole = mid_delve();
    Session bare = open_game(saved(whole, {.history = false}));
    for (Session* session : {&whole, &bare}) session->execute(RollDice{"10d20"});
    EXPECT_EQ(write_state(bare.game()), write_state(whole.game()));
    EXPECT_TRUE(mentions(error_of<Error>([&] { replayed(saved(whole, {.history = false})); }), "no history"));
}

TEST(Saves, TheLatestEventsAloneMayBeKept) {
    const Session loaded = open_game(saved(mid_delve(), {.events = 1}));
    ASSERT_EQ(loaded.history()->events.size(), 1U);
    EXPECT_EQ(loaded.history()->events[0].code(), "adjudication.dice_rolled");
    EXPECT_FALSE(replay(loaded).divergence);
}

TEST(Saves, ACompactedGameReplaysFromThereOn) {
    Session session = mid_delve();
    session.compact();
    walk(session, "n");
    const Replay again = replayed(saved(session));
    EXPECT_EQ(again.commands, 1U);
    EXPECT_FALSE(again.divergence);
}

TEST(Saves, TheStateOfAnAbsentListenerIsKept) {
    Session session = mid_delve();
    session.listener_state()["deeds"] = wire::parse(R"({"doors":1})");
    EXPECT_EQ(wire::to_string(saved(open_game(saved(session)))["payload"]["listener_state"]),
              R"({"deeds":{"doors":1}})");
}

TEST(Saves, ASaveFromANewerVersionIsRefused) {
    const wire::Json newer = with(saved(mid_delve()), "schema_version", std::to_string(schema_version + 1));
    EXPECT_TRUE(mentions(error_of<SaveVersionError>([&] { open_game(newer); }), "newer"));
}

TEST(Saves, AKeptSaveOfEveryModeOpensAndPlaysOn) {
    for (const Mode mode : values_of<Mode>) {
        const std::string name = "saves/" + std::string(name_of(mode)) + ".0.1.0.json";
        Session session = open_game(read_json(fixture_path(name)));
        EXPECT_EQ(session.game().mode(), mode);
        if (mode == Mode::returning) session.execute(ResumeAdventure{});
        EXPECT_TRUE(session.execute(AdvanceTime{1, TimeUnit::round}).accepted()) << name;
        EXPECT_EQ(write_state(open_game(saved(session)).game()), write_state(session.game())) << name;
    }
}

TEST(Saves, AListenersOwnEventIsKeptWithItsFields) {
    struct Bell : Listener {
        Text key() const override { return "bell"; }
        Events hear(Session&, std::span<const Event>, wire::Json&) override {
            return {{OwnEvent{"bell", "bell.rung", wire::parse(R"({"times":3})")}, Visibility::player}};
        }
    };
    Session session = mid_delve();
    session.add_listener(std::make_shared<Bell>());
    EXPECT_EQ(session.execute(RollDice{"1d6"}).events.back().code(), "bell.rung");
    const Session loaded = open_game(saved(session));
    EXPECT_EQ(to_json(loaded.history()->events.back()),
              R"({"code":"bell.rung","visibility":"player","event_type":"bell","times":3})");
}

TEST(Saves, AStateThatDoesNotFitItsAdventureIsRefusedByPath) {
    const wire::Json save = saved(mid_delve());
    const struct {
        const char* path;
        const char* value;
        const char* named;
    } faults[] = {
        {"position/level", "2", "state.position"},
        {"position/cell", "[4,2]", "state.position"},
        {"party/0/hp", "999", "state.party[0].hp"},
        {"party/1/id", R"("character-0001")", "state.party[1].id"},
        {"party/0/goods/items/0", "{}", "state.party[0].goods.items[0].base"},
        {"dungeon/maps/0/explored/-", "[5,0]", "state.dungeon.maps[0].explored"},
        {"dungeon/doors/-", R"({"index":9})", "state.dungeon.doors[1].index"},
        {"dungeon/loose_doors/-", "1", "state.dungeon.loose_doors"},
        {"dungeon/sites", R"([{"index":99,"facts":[]}])", "state.dungeon.sites[0].index"},
        {"dungeon/emptied/-", "0", "state.dungeon.emptied"},
        {"dungeon/attempts/-", R"({"what":"listen","index":9,"member":"x"})", "state.dungeon.attempts[0].index"},
        {"dungeon/piles/-", R"({"level":0,"cell":[0,0],"goods":{}})", "state.dungeon.piles[0].goods"},
        {"dungeon/caches/-", R"({"level":0,"cell":[0,0],"id":"c","goods":{},"guarded_by":0})", "caches[0].guarded_by"},
        {"dungeon/openings/-", R"({"level":0,"cell":[0,0],"side":"west","ref":"x"})", "openings[0].cell"},
        {"expedition/truce", "3", "state.expedition.truce"},
        {"story/achieved/-", "2", "state.story.achieved"},
        {"effects/-", R"({"id":"e","target":"nobody","attached":0})", "state.effects[0].target"},
        {"encounter", R"({"kind":"spawned","stance":"hostile","opened":0,
                          "groups":[{"id":"g","label":"G","members":[0],"distance":5}]})",
         "groups[0].members"},
    };
    for (const auto& [path, value, named] : faults) {
        const wire::Json broken = with(save, std::string("payload/state/") + path, value);
        EXPECT_TRUE(mentions(error_of<ContentValidationError>([&] { open_game(broken); }), named)) << path;
    }
}

TEST(Replays, NameTheFirstCommandThatDiverges) {
    const wire::Json save = saved(mid_delve());
    const Replay again = replayed(with(save, "payload/history/command_log/1/command/direction", R"("north")"));
    ASSERT_TRUE(again.divergence);
    EXPECT_EQ(again.divergence->index, 1U);
    EXPECT_TRUE(mentions(again.divergence->cause, "exploration.move.blocked"));
    EXPECT_EQ(replayed(with(save, "payload/history/command_log/6/command/expression", R"("2d6")")).divergence->index,
              6U);
}

TEST(Replays, NoticeAStateThatWasEdited) {
    const Replay again = replayed(with(saved(mid_delve()), "payload/state/party/0/name", R"("Cheat")"));
    ASSERT_TRUE(again.divergence);
    EXPECT_TRUE(mentions(again.divergence->cause, "state.party[0].name"));
}

TEST(Replays, AnotherVersionsLogIsAnErrorButItsGameLoads) {
    const wire::Json older = with(saved(mid_delve()), "engine_version", R"("0.0.1")");
    EXPECT_TRUE(mentions(error_of<ReplayVersionError>([&] { replayed(older); }), "0.0.1"));
    const wire::Json again = saved(open_game(older));
    EXPECT_EQ(again["payload"]["state"], older["payload"]["state"]);
    EXPECT_EQ(again["payload"]["history"]["imported"]["command_log"].items.size(), 7U);
}

struct Statues : ActionPolicy {
    Text name() const override { return "stand still"; }
    void choose(const Game& /*game*/, const Group& /*group*/, Dice& /*dice*/, Orders& /*actions*/) override {}
};

TEST(Replays, AskForThePoliciesThatWereInForce) {
    Session session = mid_delve();
    session.policies().set({}, std::make_shared<Statues>());
    play(session, R"({"command_type":"spawn_monsters","template_id":"ogre","count_fixed":1,"distance_feet":5,
                      "stance":"attacks","party_aware":true,"monsters_aware":true})");
    ResolveBattleRound all_hold;
    for (const Creature& member : session.game().party()) all_hold.declarations.push_back({member.id});
    ASSERT_TRUE(session.execute(all_hold).accepted());
    EXPECT_TRUE(mentions(error_of<Error>([&] { replayed(saved(session)); }), "stand still"));
    EXPECT_FALSE(replayed(saved(session), {.policies = {std::make_shared<Statues>()}}).divergence);
}

}  // namespace
}  // namespace tenfoot::test

#include <set>

#include "support/documents.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tenfoot/save/replay.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::test {
namespace {

wire::Json osrlib_save(const std::string& name) {
    return read_json(fixture_path("conformance/saves/" + name + ".json"));
}

std::string refusal_of(const wire::Json& save) {
    return error_of<ContentValidationError>([&] { open_game(save); });
}

TEST(OsrlibSaves, OfEverySchemaAndModeOpenWithoutAWarningAndSaveNatively) {
    std::set<std::int64_t> schemas;
    std::set<Mode> modes;
    for (const auto& path : files_under(fixture_path("conformance/saves"))) {
        SCOPED_TRACE(path);
        const wire::Json save = read_json(path);
        wire::ReadContext context;
        const Session imported = read_save(save, context);
        for (const Fault& warning : context.warnings) ADD_FAILURE() << to_string(warning);
        EXPECT_EQ(name_of(imported.game().mode()), save["payload"]["mode"].text.view());
        EXPECT_EQ(write_save(open_game(wire::parse(write_save(imported)))), write_save(imported));
        schemas.insert(*save["schema_version"].integer());
        modes.insert(imported.game().mode());
    }
    EXPECT_EQ(schemas, (std::set<std::int64_t>{1, 2, 3, 4}));
    EXPECT_EQ(modes,
              (std::set{Mode::town, Mode::exploring, Mode::encounter, Mode::battle, Mode::game_over, Mode::victory}));
}

TEST(OsrlibSaves, AreTheSameGameAsOnePlayedHere) {
    const wire::Json save = osrlib_save("twin.2.0.0");
    Game imported = open_game(save).game();
    wire::ReadContext context;
    const wire::Json party = read_json(fixture_path("conformance/parties/exploration_band.json"));
    Session native(new_game(imported.adventure, read_party(party, imported.catalog, context).members,
                            imported.dice.seed, imported.rules));
    for (const wire::Json& command : save["payload"]["command_log"].items) play(native, wire::to_string(command));
    Game played = native.game();
    // osrlib keeps no note of the way back, or of when spells were prepared.
    played.expedition.came_from = imported.expedition.came_from;
    played.expedition.studied_until.reset();
    for (Creature& member : played.party()) member.sheet.edit().prepared_at.reset();
    // osrlib starts some streams before it draws from them.
    for (const Stream stream : values_of<Stream>) EXPECT_EQ(played.dice[stream].next(), imported.dice[stream].next());
    EXPECT_EQ(write_state(imported), write_state(played));
}

/// What an effect of this definition, on the first member, is imported as.
Effect imported_effect(const std::string& definition, wire::Json save = osrlib_save("town.2.0.0")) {
    const std::string bearer = wire::to_string(at(save, "payload/party/members/0/id"));
    const std::string entry = R"({"effect_id":"effect-0099","attached_round":0,"target_ref":)" + bearer +
                              R"(,"definition":)" + definition + '}';
    return open_game(with(std::move(save), "payload/ledger/effects/-", entry)).game().effects.back();
}

TEST(OsrlibSaves, AnEffectIsKnownByItsParameters) {
    EXPECT_EQ(imported_effect(R"({"kind":"protection_ward","params":{"targets":"lycanthropes"}})").against,
              Categories{Category::lycanthrope});
    EXPECT_TRUE(
        imported_effect(R"({"kind":"continual_light","params":{"brightness":"daylight"}})").marks.has(Mark::daylight));
    EXPECT_EQ(imported_effect(R"({"kind":"continual_light"})").marks, Marks{Mark::continual_light});
    for (const std::string curse : {"cursed_slow_healing", "ring_of_weakness", "ring_of_weakness_onset"}) {
        EXPECT_TRUE(imported_effect("{\"kind\":\"" + curse + "\"}").marks.has(Mark::curse)) << curse;
    }
}

TEST(OsrlibSaves, AGlowingSwordCanStillBePutOut) {
    const wire::Json armed = with(osrlib_save("town.2.0.0"), "payload/party/members/0/inventory/items/-", R"({
        "instance_type":"magic_item","instance_id":"glow","template_id":"sword_plus_1_light","base_item_id":"sword"})");
    EXPECT_EQ(imported_effect(R"({"kind":"light","params":{"source":"sword"}})", armed).source, "glow");
}

TEST(OsrlibSaves, MonstersInBattleTakeUpTheirNamesAndTheirRegeneration) {
    wire::Json save = with(osrlib_save("battle.2.0.0"), "payload/encounter/groups/0/label", R"("troll")");
    for (wire::Json& monster : at(save, "payload/monsters").items) at(monster, "template/id").text = "troll";
    const Game game = open_game(save).game();
    EXPECT_EQ(game.encounter->groups[0].label, "Troll");
    for (const Creature& troll : game.foes()) {
        EXPECT_EQ(find_effect(game, troll.id, "regeneration") != nullptr, troll.living());
    }
}

TEST(OsrlibSaves, CannotBeReplayedButPlayOnIntoALogThatCan) {
    wire::ReadContext context;
    const wire::Json save = osrlib_save("town.2.0.0");
    EXPECT_TRUE(mentions(error_of<ReplayVersionError>([&] { replay_save(save, context); }), "osrlib"));
    Session session = open_game(save);
    play(session, R"({"command_type":"rest","kind":"day"})");
    EXPECT_FALSE(replay(session).divergence);
}

TEST(OsrlibSaves, OfASchemaAboveSevenAreRefused) {
    EXPECT_THROW(open_game(with(osrlib_save("town.2.0.0"), "schema_version", "8")), SaveVersionError);
}

TEST(OsrlibSaves, AnEvenIncrementOrAMissingMonsterFailsTheLoad) {
    const wire::Json save = osrlib_save("battle.2.0.0");
    EXPECT_TRUE(mentions(refusal_of(with(save, "payload/rng_streams/combat/inc", "2")), "rng_streams.combat"));
    EXPECT_TRUE(mentions(refusal_of(with(save, "payload/monsters", "[]")), "monster_ids"));
}

TEST(WhereOsrlibDiffers, ModeBattleWithNoBattleFailsTheLoad) {
    EXPECT_TRUE(mentions(refusal_of(with(osrlib_save("battle.2.0.0"), "payload/battle", "null")), "payload.mode"));
}

TEST(WhereOsrlibDiffers, APartyOnAMissingLevelFailsTheLoad) {
    const wire::Json lost = with(osrlib_save("exploring.2.0.0"), "payload/dungeon_state/location/level_number", "9");
    EXPECT_TRUE(mentions(refusal_of(lost), "no such cell"));
}

TEST(WhereOsrlibDiffers, UnknownCommandsAndEventsInTheLogsAreKept) {
    wire::Json save = with(osrlib_save("town.2.0.0"), "payload/command_log/-", R"({"command_type":"go_fishing"})");
    save = with(save, "payload/event_log/-", R"({"event_type":"door","code":"exploration.door.painted"})");
    const std::string kept = write_save(open_game(wire::parse(write_save(open_game(save)))));
    EXPECT_TRUE(mentions(kept, "go_fishing"));
    EXPECT_TRUE(mentions(kept, "exploration.door.painted"));
}

wire::Json pair_of_members() { return read_json(fixture_path("conformance/parties/hild_and_osric.json")); }

LoadedParty party_in(const wire::Json& document) {
    wire::ReadContext context;
    return read_party(document, Catalog::standard(), context);
}

TEST(WhereOsrlibDiffers, APartyOfSchemaZeroIsRefused) {
    EXPECT_THROW(party_in(with(pair_of_members(), "schema_version", "0")), ContentValidationError);
}

TEST(WhereOsrlibDiffers, AMemberWithNoIdGetsTheNextFreeOne) {
    const wire::Json party = with(with(pair_of_members(), "payload/characters/0/id", "null"), "payload/characters/1/id",
                                  R"("character-0001")");
    const Game game = new_game(open_game(vault()).game().adventure, party_in(party).members, 1);
    EXPECT_EQ(game.party()[0].id, "character-0002");
    EXPECT_EQ(game.party()[1].id, "character-0001");
}

TEST(WhereOsrlibDiffers, AnEnterTrapOnACacheIsMigratedInAnAdventureOfSchemaTwo) {
    const wire::Json trapped = with(vault(), "payload/dungeons/0/levels/0/areas/0/features/0/trap",
                                    R"({"kind":"treasure","trigger":"enter","effect":{"kills":true}})");
    const Session old = open_game(with(trapped, "schema_version", "2"));
    EXPECT_EQ(old.game().adventure->level(0).feature("crate")->trap->trigger, TrapTrigger::open);
    EXPECT_TRUE(mentions(refusal_of(trapped), "trigger"));
}

}  // namespace
}  // namespace tenfoot::test

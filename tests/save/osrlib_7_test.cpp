#include <set>

#include "core/modifiers.hpp"
#include "support/documents.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/protocol/events.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::test {
namespace {

wire::Json sample(const std::string& name) { return read_json(fixture_path("osrlib-4/" + name + ".json")); }

std::string why_not(const wire::Json& save) {
    return error_of<ContentValidationError>([&] { open_game(save); });
}

Game carried_into_the_vault(const wire::Json& state) {
    const std::shared_ptr<const Adventure> adventure = open_game(vault()).game().adventure;
    wire::ReadContext context;
    LoadedParty party = read_party(state, adventure->catalog, context);
    Game game = new_game(adventure, std::move(party.members), 1, {}, party.catalog);
    carry_over(game, state, context);
    EXPECT_TRUE(context.warnings.empty());
    return game;
}

TEST(OsrlibsLaterSaves, OpenWithoutAWarningAndSaveNatively) {
    std::set<Mode> modes;
    for (const auto& path : files_under(fixture_path("osrlib-4"))) {
        const wire::Json save = read_json(path);
        if (save["kind"].text != "save") continue;
        SCOPED_TRACE(path);
        wire::ReadContext context;
        const Session imported = read_save(save, context);
        for (const Fault& warning : context.warnings) ADD_FAILURE() << to_string(warning);
        EXPECT_EQ(write_save(open_game(wire::parse(write_save(imported)))), write_save(imported));
        modes.insert(imported.game().mode());
    }
    EXPECT_EQ(modes, (std::set{Mode::town, Mode::exploring, Mode::encounter, Mode::battle, Mode::tactical,
                               Mode::victory, Mode::traveling}));
}

TEST(OsrlibsLaterSaves, ABattleKeepsItsRoundItsMeleesAndItsNerve) {
    const Game game = open_game(sample("save-battle-abstract")).game();
    EXPECT_EQ(game.clock, 122);
    EXPECT_EQ(game.encounter->battle->round, 2);
    EXPECT_EQ(game.encounter->battle->engagements.size(), 2U);
    EXPECT_EQ(game.encounter->groups[0].morale.held, 2);
    EXPECT_EQ(game.encounter->groups[1].morale.held, 1);
}

TEST(OsrlibsLaterSaves, APartyStaysLostAndWearyAndItsGoodsStayWhereTheyLie) {
    const Game game = open_game(sample("save-lost")).game();
    EXPECT_EQ(game.journey->at, (Hex{6, 7}));
    EXPECT_EQ(game.journey->reckoned, (Hex{6, 8}));
    EXPECT_EQ(game.wilds->notes.size(), 5U);
    EXPECT_EQ(hex_at(game.wilds->piles.at(0)), (Hex{6, 7}));
    EXPECT_TRUE(game.party().front().has(Mark::road_weary));
    EXPECT_EQ(game.encounter->field.scale, 3);
}

TEST(OsrlibsLaterSaves, RetainersKeepTheirTerms) {
    wire::Json save = with(sample("save-town-retainers"), "payload/party_state/party/retainers/1/owed_cp", "800");
    save = with(std::move(save), "payload/party_state/reputation", R"({"character-0001":-1})");
    const Game game = open_game(save).game();
    const Creature& blade = *game.find("character-0008");
    EXPECT_EQ(blade.role, Role::retainer);
    const Service& terms = *blade.sheet->service;
    EXPECT_EQ(terms.employer_id, "character-0001");
    EXPECT_EQ(terms.wage_cp_per_day, 400);
    EXPECT_EQ(terms.treasure_share_pct, 50);
    EXPECT_EQ(terms.xp_share_pct, 75);
    EXPECT_EQ(terms.owed_cp, 800);
    EXPECT_EQ(game.party().front().sheet->reputation, -1);
    EXPECT_EQ(game.hiring->departed, (std::vector<Id>{"porter", "blade"}));
    EXPECT_EQ(game.founders, 6);
    EXPECT_EQ(game.columns, 2);
}

TEST(OsrlibsLaterSaves, AnApplicantCanStillBeHired) {
    Session session = open_game(sample("s5-save-town-applicants"));
    const Applicant applicant = session.game().hiring->applicants.at(0);
    EXPECT_EQ(applicant.candidate_id, "blade");
    EXPECT_EQ(applicant.wage_cp_per_day, 200);
    play(session, R"({"command_type":"offer_retainer","character_id":"character-0002","applicant_id":"applicant-0002",
                      "wage_cp_per_day":200,"treasure_share_pct":50})");
}

TEST(OsrlibsLaterSaves, ACompanionIsStillTheAdventuresToTakeAway) {
    Session session = open_game(sample("save-exploring-companion"));
    const Creature& guide = *session.game().find("character-0007");
    EXPECT_EQ(guide.role, Role::companion);
    EXPECT_EQ(guide.sheet->service->appears_as, "fighter");
    play(session, R"({"command_type":"leave_party","character_ref":"guide"})");
    EXPECT_EQ(session.game().party().size(), 6U);
}

TEST(OsrlibsLaterSaves, AHeldReturnToTownComesWhenTheEncounterCloses) {
    const char* held = R"([{"command_type": "place_party", "location": {"kind": "town"}, "ends_expedition": true}])";
    const Session imported = open_game(with(sample("save-encounter"), "payload/run/held_commands", held));
    Session session = open_game(wire::parse(write_save(imported)));
    play(session, R"({"command_type":"end_encounter","outcome":"escaped"})");
    EXPECT_EQ(session.game().mode(), Mode::town);
}

TEST(OsrlibsLaterSaves, AGoalThatIsMetIsWonOnComingHome) {
    EXPECT_TRUE(open_game(sample("save-exploring-goal-met")).game().story->homeward);
}

TEST(OsrlibsLaterSaves, ARoundOnItsGridGoesOnWhereItStopped) {
    Session session = open_game(sample("save-grid-mid-round"));
    const auto grid = [&] { return *PlayerView(session.game()).encounter()->tactical(); };
    EXPECT_EQ(grid().figures().size(), 5);
    EXPECT_EQ(grid().figures()[0].square(), (Tile{4, 0}));
    EXPECT_EQ(grid().figures()[0].spent(), 8);
    EXPECT_EQ(grid().to_act().size(), 3);
    const CommandResult rest = session.execute(EndTacticalTurn{});
    EXPECT_EQ(count_where(rest.events, [](const Event& event) { return event.as<AttackRolledEvent>(); }), 2);
    EXPECT_FALSE(grid().round_open());
}

TEST(OsrlibsLaterSaves, AGridThatDisagreesWithItsSaveIsRefused) {
    const wire::Json save = sample("save-grid-mid-round");
    EXPECT_TRUE(mentions(why_not(with(save, "payload/run/battle/grid/positions/character-0001/square", "[40, 0]")),
                         "not on the field"));
    EXPECT_TRUE(mentions(why_not(with(save, "payload/run/ruleset/combat_mode", R"("abstract")")), "with the rules"));
    EXPECT_TRUE(mentions(why_not(with(sample("save-encounter"), "payload/run/mode", R"("tactical")")), "disagrees"));
}

TEST(OsrlibsLaterSaves, TheTermsOfNobodyAreRefused) {
    const wire::Json save = sample("save-town-retainers");
    const std::string path = "payload/party_state/party/retainers/1/member_id";
    EXPECT_TRUE(mentions(why_not(with(save, path, R"("nobody")")), "retainers[1].member_id"));
    EXPECT_TRUE(mentions(why_not(with(save, path, R"("character-0007")")), "has two records"));
}

TEST(PartyStates, BringACurseIntoAnotherAdventure) {
    const Game game = carried_into_the_vault(sample("party-state-cursed"));
    EXPECT_EQ(game.clock, 0);
    EXPECT_EQ(modifier(game.party()[0], ModifierKind::attack_bonus), -2);
    EXPECT_EQ(modifier(game.party()[1], ModifierKind::attack_bonus), 0);
}

TEST(PartyStates, BringRetainersAsRetainers) {
    const Game game = carried_into_the_vault(sample("party-state-retainers"));
    EXPECT_EQ(game.founders, 6);
    EXPECT_EQ(game.absences->away.size(), 1);
    EXPECT_EQ(game.find("character-0007")->role, Role::retainer);
    EXPECT_EQ(game.find("character-0007")->sheet->service->wage_cp_per_day, 40);
}

}  // namespace
}  // namespace tenfoot::test

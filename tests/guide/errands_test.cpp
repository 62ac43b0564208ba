#include "guided.hpp"
#include "tenfoot/save/replay.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::test {
namespace {

wire::Json three_rooms(const std::string& door, const std::string& more = "") {
    return parse_source(R"(name: Three rooms
town: {"name": "Home"}
dungeon den: The Den
level 1
+---+---+---+---+
| 1@  . )" + door + R"( 2   3k|
+---+---+---+---+
area 1: {"name": "Porch"}
area 2: {"name": "Hall"}
area 3: {"name": "Nook"}
feature k: {"id": "box", "description": "A box.", "coins": {"gp": 40}}
wandering: {"chance_in_six": 0}
)" + more,
                        "den.txt")
        .json;
}

TEST(Exploring, PausesAtANewDoorStopsAtANewRoomAndSaysWhenAllIsSeen) {
    Guided game(three_rooms("D"));
    game.guide.run({Task::set_out});
    EXPECT_TRUE(game.view.supplies().lit);
    EXPECT_EQ(game.guide.run({Task::explore}).stopped, Stop::door);
    const guide::Report hall = game.guide.run({Task::explore});
    EXPECT_EQ(hall.stopped, Stop::news);
    EXPECT_TRUE(mentions(text_of(hall.news), "Hall"));
    EXPECT_TRUE(mentions(text_of(game.guide.run({Task::explore}).news), "A box."));
    EXPECT_TRUE(mentions(game.find({"x"}).refused, "has been everywhere"));
    EXPECT_FALSE(game.guide.run({Task::explore}).accepted());

    EXPECT_TRUE(mentions(game.choose({"e", "take:box"}), "coins worth about"));
    EXPECT_EQ(game.guide.run({Task::home}).stopped, Stop::done);
    EXPECT_EQ(game.view.mode(), Mode::town);
}

TEST(Exploring, RemembersALockedDoor) {
    Guided game(three_rooms("L"));
    game.guide.run({Task::set_out});
    EXPECT_EQ(game.guide.run({Task::explore}).stopped, Stop::barred);
    EXPECT_TRUE(mentions(game.find({"x"}).refused, "locked or barred"));
    EXPECT_EQ(game.find({"o", "p"}).refused, "");
}

TEST(Errands, AreRefusedOutOfTheirPlaceAndTakeNoRefereesCommand) {
    LineProtocol game(open_game(three_rooms("D")));
    EXPECT_TRUE(mentions(game.answer(R"({"errand":"explore"})"), "session.command.wrong_mode"));
    EXPECT_TRUE(mentions(game.answer(R"({"errand":"explor"})"), R"("kind":"unknown_command")"));
    EXPECT_TRUE(mentions(game.answer(R"({"errand":{"errand":"set_out"}})"), R"("stopped":"done")"));
    EXPECT_TRUE(mentions(game.answer(R"({"errand":"go_to"})"), R"("kind":"content_validation")"));
    const std::string cheat =
        R"({"errand":"go_to","then":{"command_type":"award_xp","character_id":"character-0001","amount":9},
        "to":{"kind":"dungeon","dungeon_id":"den","level_number":1,"position":[0,0],"facing":"north"}})";
    EXPECT_TRUE(mentions(game.answer(cheat), "expected a player's command"));
    EXPECT_FALSE(mentions(game.answer(R"({"errand":"explore"})"), R"("visibility":"referee")"));
}

TEST(Errands, AWholeChaseIsOnePressAndAFewLines) {
    Guided game(three_rooms("D"));
    game.guide.run({Task::set_out});
    game.guide.send(SpawnMonsters{"kobold", {}, 3, 60, Reaction::hostile, true, true});
    game.choose({"r"});
    ASSERT_EQ(game.guide.choices().title, "A chase");
    const guide::Report run = game.guide.choose(game.find({"Keep running"}));
    EXPECT_EQ(game.view.mode(), Mode::exploring);
    EXPECT_GT(run.events.size(), 29U);
    EXPECT_LE(run.news.size(), 2U);
}

TEST(Errands, RestingUntilHealedIsOneLine) {
    Guided game;
    game.session.execute(DealDamage{fighter, 7});
    const guide::Report rest = game.guide.run({Task::rest_until_healed});
    EXPECT_EQ(game.view.party()[0].current_hp(), game.view.party()[0].max_hp());
    ASSERT_EQ(rest.news.size(), 1U);
    EXPECT_TRUE(mentions(text_of(rest.news), "days, and is well again."));
}

TEST(Errands, SharingTheLoadLosesNoCoin) {
    Guided game;
    game.session.execute(GrantCoins{mage, {.gp = 901, .sp = 300}});
    const auto counts = [&] {
        std::vector<std::int64_t> all;
        for (const MemberView& member : game.view.party()) all.push_back(member.inventory().purse().count());
        return all;
    };
    const std::vector<std::int64_t> before = counts();
    game.guide.run({Task::share_load});
    const std::vector<std::int64_t> after = counts();
    EXPECT_EQ(std::reduce(after.begin(), after.end()), std::reduce(before.begin(), before.end()));
    EXPECT_LT(std::ranges::max(after) - std::ranges::min(after), 4);
}

TEST(Errands, StopWhenTheWatcherSaysSo) {
    Guided game(three_rooms(" "));
    game.guide.run({Task::set_out});
    const std::size_t logged = game.session.history()->commands.size();
    EXPECT_EQ(game.guide.run({Task::explore}, [](const guide::Page&) { return false; }).stopped, Stop::interrupted);
    EXPECT_EQ(game.session.history()->commands.size(), logged + 1);
}

TEST(News, AFightEndsWithASummaryAndAMonsterIsDescribed) {
    Guided game;
    game.guide.run({Task::set_out});
    const guide::Report met = game.guide.send(SpawnMonsters{"kobold", {}, 1, 5, Reaction::indifferent, true, true});
    EXPECT_TRUE(mentions(text_of(met.news), Catalog::standard()->monster("kobold")->player_intro.view()));
    game.choose({"f"});
    const guide::Page news = game.guide.run({Task::fight_on}).news;
    EXPECT_EQ(news.front().kind, guide::PassageKind::round);
    const guide::Passage* summary =
        first_where(news, [](const auto& one) { return one.kind == guide::PassageKind::summary; });
    ASSERT_TRUE(summary);
    EXPECT_TRUE(mentions(summary->text(), "1 Kobold slain. That is 5 XP"));
}

TEST(News, TalkIsOnlyWhatWasSaidAndALairIsOnTheMap) {
    Guided game;
    game.guide.run({Task::set_out});
    game.rule(
        R"({"command_type":"place_party","location":{"kind":"dungeon","dungeon_id":"pit","level_number":1,"position":[3,1],"facing":"north"}})");
    EXPECT_TRUE(game.choose({"e", "Who is in charge"}).starts_with("Gristle: "));
    EXPECT_THROW(game.find({"e", "Who is in charge"}), std::logic_error);
    EXPECT_TRUE(any_of(game.view.map()->features(), [](const Landmark& one) { return one.figure == Figure::person; }));
    game.guide.send(SpawnMonsters{"ogre", {}, 1, 20, Reaction::indifferent, true, true});
    game.choose({"r"});
    EXPECT_EQ(game.view.map()->areas().back().monsters, "Ogre");
}

TEST(News, AThingWithNoUsesOfItsOwnCanBeWorkedAgain) {
    Guided game(parse_source("name: N\ntown: T\ndungeon d\nlevel 1\n+---+\n| 1@|\n+---+\nwandering: none\n"
                             "feature bell in 1: Ring the bell.\non use bell: say \"Dong.\"",
                             "")
                    .json);
    game.guide.run({Task::set_out});
    EXPECT_TRUE(game.choose({"e", "Ring the bell"}).starts_with("Dong."));
    EXPECT_TRUE(mentions(game.find({"e", "Ring the bell"}).label, "Again: "));
}

TEST(Instalments, DoNotGrowWithTheGameAndSurviveATornLog) {
    Guided game(three_rooms("D"));
    game.guide.run({Task::set_out});
    EXPECT_EQ(write_instalment(game.session, std::nullopt).save, write_save(game.session));
    for (int turn = 0; turn < 200; ++turn) game.session.execute(TurnParty{Direction::east});
    Instalment latest = write_instalment(game.session, std::nullopt);
    std::string log = latest.log;
    std::vector<std::size_t> sizes;
    for (int turn = 0; turn < 200; ++turn) {
        game.session.execute(TurnParty{Direction::east});
        if (turn == 50) log += write_instalment(game.session, latest.logged).log.substr(0, 30);
        if (turn == 60) log += write_instalment(game.session, latest.logged).log;
        latest = write_instalment(game.session, latest.logged);
        log += latest.log;
        sizes.push_back(latest.save.size() + latest.log.size());
    }
    EXPECT_LT(sizes.back(), sizes.front() + 20);

    wire::Json save = wire::parse(latest.save);
    wire::ReadContext context;
    EXPECT_EQ(digest(read_save(save, context).game()), digest(game.session.game()));
    attach_log(save, log.substr(0, log.size() - 500));
    EXPECT_FALSE(save["payload"].find("history"));
    attach_log(save, log);
    EXPECT_EQ(write_save(read_save(save, context)), write_save(game.session));
    EXPECT_TRUE(context.warnings.empty());
}

}  // namespace
}  // namespace tenfoot::test

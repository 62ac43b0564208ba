#include "saga.hpp"
#include "support/files.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/save/campaign.hpp"

namespace tenfoot::test {
namespace {

TEST(Runs, TheNextOpensWhereTheClockStoppedAndOnlyOneIsOpen) {
    Saga saga;
    saga.play(Rest{RestKind::day}, Rest{RestKind::day}, LeaveAdventure{});
    EXPECT_EQ(saga.game().mode(), Mode::left);
    saga.play(CloseRun{}, OpenRun{"two", 7});
    EXPECT_EQ(saga.runs()[0].outcome, RunOutcome::left);
    EXPECT_EQ(saga.runs()[1].opened_round, 17'280);
    EXPECT_TRUE(saga.game().dice.seed == 7);
    EXPECT_EQ(saga.view.town_name(), "Town of two");

    EXPECT_EQ(saga.attempt(OpenRun{"one"}), "campaign.run.open");
    EXPECT_EQ(std::get<std::int64_t>(*saga.result.rejections.front().find("run")), 2);
    EXPECT_EQ(saga.attempt(CloseRun{}), "session.command.wrong_mode");
}

TEST(Runs, AnAbandonedOneLeavesNoTrace) {
    Saga saga;
    saga.play(GrantCoins{"fighter", {.gp = 300}});
    saga.pass_days(2);
    saga.play(BeginAdventure{"two"}, GrantCoins{"fighter", {.gp = 999}}, SetFlag{"lever", true});
    saga.pass_days(5);
    saga.play(AbandonRun{}, OpenRun{"two"});
    EXPECT_EQ(saga.runs()[1].outcome, RunOutcome::abandoned);
    EXPECT_EQ(saga.runs()[2].opened_round, 17'280);
    EXPECT_EQ(saga.gold("fighter"), 300);
    EXPECT_EQ(saga.game().mode(), Mode::town);
    EXPECT_FALSE(saga.game().story->flags.find("lever"));
    saga.play(LeaveAdventure{});
    EXPECT_EQ(saga.attempt(CloseRun{2}), "campaign.run.mismatch");
    saga.play(CloseRun{3});
}

TEST(Runs, AnAbandonedReturnPutsTheAdventureBackAsItWasParked) {
    Saga saga;
    saga.play(SetFlag{"lever", 1});
    saga.go_to("two");
    saga.go_to("one");
    saga.play(SetFlag{"lever", 2}, AbandonRun{});
    EXPECT_EQ(saga.view.campaign()->key, "two");
    saga.go_to("one");
    EXPECT_EQ(std::get<std::int64_t>(*saga.game().story->flags.find("lever")), 1);
}

TEST(Runs, AReturnMustBeResumed) {
    Saga saga;
    saga.go_to("two");
    saga.pass_days(56);
    saga.play(BeginAdventure{"one"});
    EXPECT_EQ(saga.attempt(Rest{RestKind::day}), "session.command.wrong_mode");
    ASSERT_EQ(legal_moves(saga.game()).commands.size(), 1);
    saga.play(ResumeAdventure{});
    EXPECT_EQ(saga.told<AdventureResumedEvent>().at(0).rounds_away, 56 * rounds_per_day);
    EXPECT_EQ(saga.game().mode(), Mode::town);
}

std::string counter(const std::string& key, const std::string& pattern) {
    return R"({"repeatable": true, "id": ")" + key + R"(", "when": {)" + pattern +
           R"(}, "consequences": [{"command_type": "increment_flag", "key": ")" + key + R"("}]})";
}

TEST(Runs, TimeCountsFromTheOpeningAndOnlyTheLatestOfWhatRecursIsCaughtUp) {
    wire::Json campaign = small_campaign();
    at(campaign, "adventures/1")
        .set("adventure",
             small_adventure(
                 "two", R"("triggers": [)" + counter("once", R"("pattern_type": "time_elapsed", "turns": 288)") + ',' +
                            counter("daily", R"("pattern_type": "time_elapsed", "turns": 144, "repeats": true)") + ',' +
                            counter("dawns", R"("pattern_type": "dawn_dusk", "moment": "dawn")") + ']'));
    Saga saga(campaign);
    const auto count = [&](const char* key) {
        const std::int64_t* value = std::get_if<std::int64_t>(saga.game().story->flags.find(key));
        return value ? *value : 0;
    };
    saga.pass_days(10);
    saga.go_to("two");
    saga.pass_days(1);
    EXPECT_EQ(std::tuple(count("once"), count("daily"), count("dawns")), std::tuple(0, 1, 1));
    saga.go_to("one");
    saga.pass_days(30);
    saga.go_to("two");
    EXPECT_EQ(std::tuple(count("once"), count("daily"), count("dawns")), std::tuple(1, 2, 2));
    EXPECT_EQ(saga.told<TimeElapsedEvent>().back().occurrence, 31);
}

TEST(Runs, AWonAdventureCanBeVisitedButPaysOnce) {
    Saga saga;
    saga.play(SetFlag{"done", true});
    ASSERT_EQ(saga.game().mode(), Mode::victory);
    saga.go_to("two");
    saga.go_to("one");
    saga.play(SetFlag{"done", true});
    EXPECT_EQ(saga.game().mode(), Mode::town);
    EXPECT_EQ(saga.member("fighter").sheet->xp, 100);
    EXPECT_EQ(saga.runs()[0].outcome, RunOutcome::won);
    EXPECT_EQ(saga.view.campaign()->adventures.at(0).standing, Standing::won);
}

TEST(Runs, ADungeonKeepsWhatWasDoneInItAndItsMagicRunsOut) {
    Saga saga;
    SetDoorState held{.dungeon_id = "crypt", .level_number = 1, .x = 2, .y = 0, .direction = Direction::west};
    held.held_turns = 200;
    saga.play(GrantCoins{"fighter", {.gp = 5}}, EnterDungeon{"crypt"}, DropItems{"fighter", {}, {.gp = 5}}, held,
              TravelToTown{});
    saga.go_to("two");
    EXPECT_TRUE(saga.game().dungeon->piles.empty() && saga.game().effects.empty());
    saga.go_to("one");
    EXPECT_EQ(saga.game().dungeon->piles.at(0).goods.coins.gp, 5);
    EXPECT_EQ(saga.game().effects.size(), 1);
    saga.go_to("two");
    saga.pass_days(2);
    saga.go_to("one");
    EXPECT_TRUE(saga.game().effects.empty());
    EXPECT_TRUE(saga.told<EffectExpiredEvent>().empty());
}

TEST(Runs, TwoRulesAreFixed) {
    Saga saga;
    saga.play(LeaveAdventure{}, CloseRun{});
    EXPECT_EQ(saga.attempt(OpenRun{"two", {}, Ruleset{.deprivation_penalties = !Ruleset().deprivation_penalties}}),
              "campaign.ruleset.fixed");
    saga.play(OpenRun{"two", {}, Ruleset{.encumbrance = Encumbrance::none}});
    EXPECT_EQ(saga.member("thief").encumbrance, Encumbrance::none);
}

TEST(Foreign, ThingsAreRenamedAbroadAndComeHomeToTheirOwnIds) {
    Saga saga;
    saga.play(GrantItem{"fighter", "key"}, GrantItem{"fighter", "wand"});
    saga.go_to("two");
    saga.play(GrantItem{"fighter", "key"});
    const Shared<Goods>& goods = saga.member("fighter").goods;
    EXPECT_EQ(find_item(*goods, "@one/key")->name(), "Key of one");
    EXPECT_EQ(find_item(*goods, "key")->name(), "Key of two");
    EXPECT_EQ(count_of_kind(*goods, "@one/wand"), 1);

    saga.play(EnterDungeon{"crypt"}, DropItems{"fighter", {"@one/key"}}, TravelToTown{});
    saga.go_to("one");
    EXPECT_EQ(count_of_kind(*goods, "wand"), 1);
    EXPECT_EQ(count_of_kind(*goods, "@two/key"), 1);
    EXPECT_EQ(count_of_kind(*goods, "key"), 0);
    saga.go_to("two");
    EXPECT_EQ(saga.game().dungeon->piles.at(0).goods.items.at(0).name(), "Key of one");
}

TEST(Foreign, AllOfAnAdventuresOwnContentGoesAlongAndComesBackTheSame) {
    wire::Json campaign = small_campaign();
    for (const char* file :
         {"tests/fixtures/osrlib-4/adventure-spells.json", "tests/fixtures/osrlib-4/adventure-bestiary.json",
          "tests/fixtures/adventures/own-calling.txt", "tests/fixtures/adventures/wax-abbot.txt",
          "adventures/the-wedding-breakfast.txt"}) {
        SCOPED_TRACE(file);
        at(campaign, "adventures/0").set("adventure", included_file(file, parse_source(read_file(file), file).json));
        Game game = Saga::start(campaign);
        const Pack& own = game.adventure->catalog->pack();
        for (const Spell& spell : own.spells) game.party()[1].sheet.edit().memorized.push_back({&spell});
        for (const CharacterClass& calling : own.classes) game.party()[2].character_class = &calling;
        refresh(game.party()[2]);
        Saga saga{Session(game)};
        for (const Equipment& item : own.items) saga.session.execute(GrantItem{"fighter", item.id});
        for (const MagicItem& item : own.magic_items) saga.play(GrantItem{"fighter", item.id});
        for (const MonsterTemplate& kind : own.monsters) saga.play(AddFollower{"fighter", kind.id});
        const auto everyone = [&] {
            const wire::Json state = wire::parse(write_state(saga.game()));
            return wire::to_string(state["party"]) + wire::to_string(state["company"]["followers"]);
        };
        const std::string before = everyone();
        saga.go_to("two");
        for (const Item& item : saga.member("fighter").goods->items)
            EXPECT_TRUE(item.kind_id().view().starts_with("@one/"));
        for (const Spell& spell : own.spells)
            EXPECT_EQ(saga.game().catalog->spell("@one/" + spell.id.str())->name, spell.name);
        for (const Creature& follower : saga.game().followers())
            EXPECT_TRUE(follower.kind->id.view().starts_with("@one/"));
        EXPECT_GT(own.spells.size() + own.items.size() + saga.game().followers().size(), 0);
        saga.go_to("one");
        EXPECT_EQ(saga.game().catalog, saga.game().adventure->catalog);
        EXPECT_EQ(everyone(), before);
    }
}

TEST(Foreign, AWandWorksAbroad) {
    Saga saga;
    saga.play(GrantItem{"cleric", "wand"});
    saga.go_to("two");
    saga.play(EnterDungeon{"crypt"}, UseItem{.character_id = "cleric",
                                             .item_id = saga.member("cleric").goods->items.at(0).handle(),
                                             .targets = {"cleric"}});
    EXPECT_TRUE(saga.view.supplies().lit);
}

TEST(Foreign, WhatAnUnfinishedAdventureNeedsIsNeitherSoldNorLeftInTown) {
    Saga saga(small_campaign(R"("triggers": [{"id": "altar", "when": {"pattern_type": "flag_set", "key": "at_altar"},
        "conditions": [{"condition_type": "has_item", "item_id": "idol"}]},
        {"id": "gift", "when": {"pattern_type": "flag_set", "key": "go"}, "consequences": [
            {"command_type": "grant_valuable", "character_id": "@first", "id": "idol", "kind": "gem", "value_gp": 50}]}])"));
    saga.play(SetFlag{"go", true});
    const Id idol = saga.member("fighter").goods->valuables.at(0).instance_id;
    saga.go_to("two");
    EXPECT_EQ(saga.attempt(SellTreasure{{idol}}), "town.sell.still_needed");
    saga.play(LeaveBehind{"fighter"});
    EXPECT_EQ(saga.member("cleric").goods->valuables.at(0).authored_id, "@one/idol");
    saga.go_to("one");
    saga.play(SetFlag{"done", true});
    saga.go_to("two");
    saga.play(SellTreasure{{idol}});
}

TEST(Library, AGameOfOneAdventureBecomesACampaign) {
    Saga saga(small_adventure("Old Crypt"));
    EXPECT_EQ(saga.attempt(BeginAdventure{"new-crypt"}), "campaign.none");
    saga.play(GrantItem{"thief", "key"});
    wire::ReadContext context;
    add_adventure(saga.session, small_adventure("New Crypt"), "", {}, context);
    EXPECT_TRUE(mentions(error_of<ContentValidationError>(
                             [&] { add_adventure(saga.session, small_adventure("New Crypt"), "", {}, context); }),
                         "two adventures have the key"));
    saga.go_to("new-crypt");
    EXPECT_EQ(count_of_kind(*saga.member("thief").goods, "@old-crypt/key"), 1);
}

/// An autosave appends to its log, and then replaces the save. A crash may come at any byte of the one, or between.
TEST(Saving, ACrashInAHandOffLosesNothingAndPaysNothingTwice) {
    Saga saga;
    saga.play(GrantItem{"fighter", "key"}, EnterDungeon{"crypt"}, GrantCoins{"fighter", {.gp = 600}});
    while (saga.session.history()->commands.size() < 300) saga.session.execute(TurnParty{Direction::east});
    const std::vector<Command> steps{TravelToTown{},        SetFlag{"done", true}, BeginAdventure{"two"},
                                     BeginAdventure{"one"}, ResumeAdventure{},     SetFlag{"done", true}};
    Session whole = saga.session;
    for (const Command& step : steps) whole.execute(step);
    ASSERT_EQ(whole.game().find("fighter")->sheet->xp, 300);

    const auto recover = [&](const std::string& save, std::string_view log, std::size_t next) {
        wire::Json document = wire::parse(save);
        attach_log(document, log);
        wire::ReadContext context;
        Session session = read_save(document, context);
        for (const Command& step : std::span(steps).subspan(next)) EXPECT_TRUE(session.execute(step).accepted());
        EXPECT_EQ(write_state(session.game()), write_state(whole.game()));
        EXPECT_EQ(session.history()->commands.size(), whole.history()->commands.size());
        EXPECT_FALSE(replay(session).divergence);
    };
    Instalment kept = write_instalment(saga.session, {});
    std::string log = kept.log;
    for (std::size_t done = 0; done < steps.size(); ++done) {
        saga.play(steps[done]);
        const Instalment next = write_instalment(saga.session, kept.logged);
        for (std::size_t cut = 0; cut < next.log.size(); cut += next.log.size() / 4)
            recover(kept.save, log + next.log.substr(0, cut), done);
        recover(kept.save, log + next.log.substr(0, next.log.size() - 1), done);
        log += next.log;
        recover(kept.save, log, done);
        recover(next.save, log, done + 1);
        EXPECT_THROW(wire::parse(next.save.substr(0, next.save.size() - 1)), MalformedError);
        kept = next;
    }
}

TEST(Saving, AStateThatDisagreesWithItsRunsIsRefused) {
    Saga saga;
    saga.go_to("two");
    const wire::Json save = wire::parse(write_save(saga.session));
    const auto error_with = [&](const char* path, const char* value) {
        wire::ReadContext context;
        return error_of<ContentValidationError>(
            [&] { read_save(with(save, std::string("payload/state/campaign/") + path, value), context); });
    };
    EXPECT_TRUE(mentions(error_with("runs/1/key", R"("one")"), "must be of the open run"));
    EXPECT_TRUE(mentions(error_with("runs/0/key", R"("three")"), "no such adventure"));
    EXPECT_TRUE(mentions(error_with("parked/0/campaign/key", R"("two")"), "another state"));
    EXPECT_TRUE(mentions(error_with("before", "null"), "exactly when a run is open"));
}

TEST(Documents, AMistakeIsNamed) {
    const auto error_with = [&](const char* path, const char* value) {
        return error_of<ContentValidationError>([&] { Saga::start(with(small_campaign(), path, value)); });
    };
    EXPECT_TRUE(mentions(error_with("adventures/1/key", R"("Two")"), "adventures[1].key"));
    EXPECT_TRUE(mentions(error_with("adventures/1/adventure", R"("crypt.txt")"), "cannot be read from here"));
    EXPECT_TRUE(mentions(error_with("adventures/1/placement", R"({"town": "x"})"), "has no setting"));
    EXPECT_TRUE(mentions(error_with("adventures/1/adventure/town", "3"), "adventures[1].adventure.town"));
}

}  // namespace
}  // namespace tenfoot::test

#include "analysis/drawing/source_map.hpp"
#include "analysis/drawing/speech.hpp"
#include "analysis/proof.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"
#include "support/round_trip.hpp"
#include "tenfoot/adventure/campaign.hpp"
#include "tenfoot/protocol/events.hpp"

namespace tenfoot::test {
namespace {

/// Its own entries begin on line 8.
std::string with_key(const std::string& key) {
    return "name: Trial\ntown: Town\ndungeon d\nlevel 1\n+---+---+\n| 1@D 2 |\n+---+---+\n" + key +
           "\nwandering: none\n";
}

std::string compiled(const std::string& key, std::string_view path) {
    const wire::Json payload = wire::parse(write_adventure_payload(*adventure_in(with_key(key))));
    const wire::Json& level = payload["dungeons"].items[0]["levels"].items[0];
    const wire::Json& area = level["areas"].items[0];
    const wire::Json& owner = path.starts_with('/')   ? payload
                              : path.starts_with('*') ? area["features"].items.at(0)
                                                      : area;
    return wire::to_string(drawing::value_at(owner, path.substr(path.find_first_not_of("/*"))));
}

std::string mistakes_in(const std::string& key) {
    std::string told;
    for (const Finding& fault : check_document(with_key(key), "").findings) {
        EXPECT_EQ(fault.path, "");
        told += std::to_string(fault.line) + ':' + std::to_string(fault.column) + ' ' + fault.message + " (" +
                fault.suggestion + ")\n";
    }
    return told;
}

/// A game in area 1, which has the feature `f`.
struct Trial {
    explicit Trial(const std::string& key) : session(lucky_game(adventure_in(with_key("feature f in 1: F\n" + key)))) {
        session.execute(EnterDungeon{"d"});
    }
    /// What is then written in the journal.
    std::string use(const std::optional<Id>& who = {}) {
        const CommandResult result = session.execute(UseFeature{.feature_id = "f", .character_id = who});
        std::string said = result.accepted() ? "" : "refused";
        for (const Event& event : result.events) {
            if (const auto* entry = event.as<JournalEntryAddedEvent>()) said += entry->text.str();
        }
        return said;
    }

    Session session;
};

TEST(Language, TheWaxAbbotCanBeWonAndLost) {
    const Solution solution = proved(read_file("tests/fixtures/adventures/wax-abbot.txt"), default_search_bound);
    EXPECT_EQ(solution.verdict, Verdict::winnable);
    EXPECT_TRUE(solution.findings.empty());
    EXPECT_TRUE(any_of(solution.endings,
                       [](const EndingProof& one) { return one.is_defeat && one.verdict == Verdict::winnable; }));
    EXPECT_EQ(solution.walkthrough.back().line, 79);
}

TEST(Language, EveryDocumentGoesToWordsAndBack) {
    int loaded = 0;
    for (const auto& folder :
         {fixture_path("osrlib-4"), fixture_path("adventures"), fixture_path("../../adventures")}) {
        for (const std::filesystem::path& file : files_under(folder)) {
            if (folder.filename() == "osrlib-4" && !file.filename().string().starts_with("adventure")) continue;
            SCOPED_TRACE(file);
            const std::string text = read_file(file.lexically_relative(TENFOOT_ROOT));
            if (!is_drawing(text) && is_campaign(wire::parse(text))) continue;
            expect_round_trip(*adventure_in(text));
            ++loaded;
        }
    }
    EXPECT_GE(loaded, 10);
}

TEST(Language, WhatWordsCanSayIsWrittenWithoutJson) {
    EXPECT_EQ(expect_round_trip(*adventure_in(starter_drawing())).find('{'), std::string::npos);
}

TEST(Language, NamesAreAsTheBookPrintsThem) {
    EXPECT_EQ(
        compiled("area 1\n  monsters: two Giant Centipedes, 1–4 wolves and an owlbear (hostile)", "encounter.monsters"),
        R"([{"template_id":"centipede_giant","count_dice":null,"count_fixed":2},{"template_id":"normal_wolf","count_dice":"1d4","count_fixed":null},)"
        R"({"template_id":"owl_bear","count_dice":null,"count_fixed":1}])");
    const std::string cache =
        "feature f in 1\n  holds: 1,200 gp, 2d6×10 sp, 2 flasks of oil, Sword +1, +3 vs undead, chain mail,\n"
        "    scroll of light, bless and cure light wounds, ruby worth 50 gp";
    EXPECT_EQ(compiled(cache, "*coins.gp") + ' ' + compiled(cache, "*rolled_coins"),
              R"(1200 [{"dice":"2d6x10","denomination":"sp"}])");
    EXPECT_EQ(compiled(cache, "*item_ids"), R"(["oil_flask","oil_flask","chainmail"])");
    EXPECT_EQ(compiled(cache, "*magic_item_ids"), R"(["sword_plus_1_plus_3_vs_undead"])");
    EXPECT_EQ(compiled(cache, "*magic_items"),
              R"([{"template_id":"spell_scroll_3","spell_ids":["light_c","bless","cure_light_wounds"]}])");
    EXPECT_NE(compiled(cache + "\non get ruby: xp 5", "*valuables").find(R"("id":"ruby")"), std::string::npos);
}

TEST(Language, AConditionWithAndFitsWhereTheDocumentHasRoomForOne) {
    EXPECT_EQ(
        compiled("area 1\n  monsters if night and not day: 1 orc", "encounter.requires"),
        R"({"condition_type":"any_of","conditions":[{"condition_type":"time_of_day","period":"night","negate":true},)"
        R"({"condition_type":"time_of_day","period":"day"}],"negate":true})");
}

TEST(Language, ContentIsLikeTheBooksWithChanges) {
    const auto adventure = adventure_in(with_key(
        "class Scout: like thief, HD d6, max level 3, infravision, no back stab, xp +10%\n"
        "item Tickler: dagger +1, +2 vs dragons\nitem Twig: wand of web, 3 charges\nitem Nip: potion of invisibility\n"
        "spell Nap: like sleep, cleric 2\nmonster Goblin: AC 3, HD 2\nmonster Chief: like goblin, hp 15\nperson Pim: "
        "scout 2"));
    EXPECT_EQ(adventure->classes.at(0).hit_die, 6);
    EXPECT_EQ(adventure->classes.at(0).progression.back().xp, 2'640);
    EXPECT_EQ(adventure->magic_items.at(0).versus.at(0).bonus, 2);
    EXPECT_EQ(adventure->catalog->spell("nap")->list, SpellList::cleric);
    EXPECT_EQ(adventure->monsters.at(1).ac, 3);
    EXPECT_EQ(adventure->characters.at(0).class_id, "scout");
    expect_round_trip(*adventure);
}

TEST(Language, AUseIsOfferedOnceUnlessAgain) {
    Trial once("  use \"Go\": say \"a\"; say \"b\"");
    EXPECT_EQ(once.use(), "ab");
    EXPECT_EQ(once.use(), "refused");
}

TEST(Language, ABranchIsChosenOnceWhateverItThenChanges) {
    Trial lever(
        "  use \"Go\" again:\n    if up:\n      unset up\n      xp 1\n      say \"down\"\n    else: set up; say "
        "\"up\"\n    say \".\"");
    EXPECT_EQ(lever.use(), "up.");
    EXPECT_EQ(lever.use(), "down.");
    EXPECT_EQ(lever.use(), "up.");
}

TEST(Language, AnEventThatHappensOnceLeavesNoActionWaiting) {
    Trial trial("  use \"Go\" again: count n\non use f:\n  say \"first\"\n  say \"late\" if n at least 2");
    EXPECT_EQ(trial.use(), "first");
    EXPECT_EQ(trial.use(), "");
}

TEST(Language, OneRowOfARollFallsOnWhoeverActed) {
    Trial font("  use \"Drink\" again:\n    roll d4:\n      1-2: say \"low\"; xp 100\n      3-4: say \"high\"; xp 100");
    const Id second = font.session.game().party()[1].id;
    std::set<std::string> seen;
    for (int i = 0; i < 12; ++i) seen.insert(font.use(second));
    EXPECT_EQ(seen, (std::set<std::string>{"high", "low"}));
    EXPECT_EQ(font.session.game().party()[0].sheet->xp, 0);
    EXPECT_GT(font.session.game().find(second)->sheet->xp, 0);
}

TEST(Language, ASaveAvertsAnyAction) {
    Trial font(
        "  use \"Drink\" again:\n    save poison or:\n      say \"ill\"\n      xp 1\n    else:\n      say \"well\"\n"
        "    save wands +20 or say \", struck\"\n    save wands -20 or say \", dazed\"");
    std::set<std::string> seen;
    for (int i = 0; i < 30; ++i) seen.insert(font.use());
    EXPECT_EQ(seen, (std::set<std::string>{"ill, dazed", "well, dazed"}));
    EXPECT_EQ(mistakes_in("on dawn: save poison or meet 2 gobblins"),
              "8:32 there is no monster \"gobblins\" (did you mean \"Goblin\"?)\n");
}

TEST(Language, ADoorThatIsAnsweredSaysSo) {
    const std::string text =
        "name: T\ntown: T\ndungeon d\nlevel 1\n+---+---+\n| 1@r 2 |\n+---+---+\ndoor r:\n  asks: What?\n  answer: "
        "that\n";
    const auto told = [](const std::string& words) {
        return *text_of(adventure_in(words)->features.at(0)->use->narrative, &Narrative::success);
    };
    EXPECT_EQ(told(text), "That is the answer, and the door opens.");
    EXPECT_EQ(told(text + "  success: It swings."), "It swings.");
}

TEST(Language, ALoneMonsterWithARefugeLosesHeartAtHalfItsHitPoints) {
    const auto breaks = [](const std::string& refuge, int wound) {
        Session session(lucky_game(adventure_in(
            with_key("monster Boss: AC 9, HD 2, hp 10, Att 1d2, ML 3\narea 1\n  monsters: boss (attacks)" + refuge))));
        session.execute(EnterDungeon{"d"});
        session.execute(EngageBattle{});
        EXPECT_TRUE(session.execute(DealDamage{"monster-0001", wound}).accepted());
        ResolveBattleRound round;
        for (const Creature& member : session.game().party()) round.declarations.push_back({member.id});
        const auto flees = [&] {
            const CommandResult result = session.execute(round);
            return any_of(result.events, [](const Event& event) { return event.as<MonsterFledEvent>() != nullptr; });
        };
        const bool at_once = flees();  // If surprised, it has no turn in the first round.
        return at_once || flees();
    };
    EXPECT_TRUE(breaks("\n    flees to: 2", 5));
    EXPECT_FALSE(breaks("\n    flees to: 2", 4));
    EXPECT_FALSE(breaks("", 5));
}

TEST(Language, DiceInACacheAreRolledForEachGame) {
    const auto adventure = adventure_in(with_key("feature f in 1\n  holds: 5 sp, 1d4×10 sp"));
    std::set<std::int64_t> seen;
    for (Seed seed = 0; seed < 30; ++seed) {
        Game game = lucky_game(adventure);
        game.dice.seed = seed;
        Session session(std::move(game));
        session.execute(EnterDungeon{"d"});
        session.execute(TakeTreasure{"f", session.game().party()[0].id});
        seen.insert(session.game().party()[0].goods->coins.sp);
    }
    EXPECT_EQ(seen, (std::set<std::int64_t>{15, 25, 35, 45}));
}

TEST(Language, APersonComesWithSpellsCoinsAndExperience) {
    Trial cell(
        "  use \"Free\": join Odo\nperson Odo: magic-user 2, spells sleep and light, book shield, 12 gp, xp 3,000");
    cell.use();
    const Creature& odo = cell.session.game().party().back();
    ASSERT_EQ(odo.sheet->memorized.size(), 2U);
    EXPECT_EQ(odo.sheet->memorized[0].spell->id, "sleep");
    EXPECT_EQ(odo.sheet->spell_book.size(), 3U);
    EXPECT_EQ(odo.goods->coins.gp, 12);
    EXPECT_EQ(odo.sheet->xp, 3'000);
    const auto codes = [](const std::string& line) {
        return ruling_of(check_document(with_key("person Odo: " + line), ""));
    };
    EXPECT_EQ(codes("magic-user 1, spells sleep and light"), "invalid out_of_range");
    EXPECT_EQ(codes("magic-user 1, xp 2,500"), "invalid out_of_range");
}

TEST(Language, AnAsideMayDenyAHoardAndADefeatHaveAName) {
    EXPECT_EQ(compiled("area 1\n  monsters: 2 orcs (always hostile, no hoard)", "encounter"),
              compiled("area 1\n  monsters: 2 orcs (always hostile)\n    hoard: no", "encounter"));
    EXPECT_EQ(compiled("background: Long ago.", "/referee_sections"), R"([{"kind":"background","text":"Long ago."}])");
    EXPECT_EQ(
        proved(with_key("on enter 2: win \"Yes.\"\nafter 1 day: lose \"No.\" as \"Too late\"")).endings.at(0).name,
        "Too late");
}

TEST(Language, AlliesFollowAndWinningEndsTheGame) {
    Trial pack("  use \"Whistle\": ally 2 wolves");
    pack.use();
    EXPECT_EQ(pack.session.game().followers().size(), 2U);
    Trial bell("  use \"Ring\": win \"Done.\"");
    bell.use();
    EXPECT_EQ(bell.session.game().mode(), Mode::victory);
}

TEST(Language, AllMistakesAreToldAtOnceInTheAuthorsWords) {
    EXPECT_EQ(mistakes_in("area 1: Hall\n  monsters: 4 gobblins\n  txet: Dark.\non enter 3: say \"x\"\non enter 2:\n  "
                          "heal\n  give 3 torchs, a ponny\n"
                          "on enter 1: clear 2"),
              "9:15 there is no monster \"gobblins\" (did you mean \"Goblin\"?)\n"
              "10:3 \"area 1\" has no clause \"txet\" (did you mean \"text\"?)\n"
              "11:10 no level has the area \"3\" (there are 1, 2)\n"
              "13:3 \"heal\" is not an action (write heal AMOUNT)\n"
              "14:20 there is no item \"ponny\" (define it in an entry that begins item ponny)\n"
              "15:19 \"2\" has no monsters ()\n");
}

TEST(Language, NothingIsSwallowed) {
    for (const char* line : {"monsters 4 goblins", "holds: 5 gp", "smell: damp", "say \"boo\"", "on enter 2: xp 1",
                             "hidden", "use \"It\": xp 1"})
        EXPECT_TRUE(mistakes_in(std::string("area 1: Hall\n  text: Dark.\n  ") + line).starts_with("10:3 ")) << line;
    EXPECT_EQ(compiled("area 1: Hall\n  text: The sign\n    reads: “No // entry”, and\n  monsters obey it. // Mostly.",
                       "description"),
              "\"The sign reads: “No // entry”, and monsters obey it.\"");
}

TEST(Language, TabsAndCurlyQuotesMeanTheSame) {
    EXPECT_EQ(compiled("on enter 2:\n\troll d6:\n\t\t1–3: say “Boo: hiss; boo”", "/triggers"),
              compiled("on enter 2:\n  roll d6:\n    1-3: say \"Boo: hiss; boo\"", "/triggers"));
}

TEST(Language, ATrapIsASaveAndItsEffects) {
    EXPECT_EQ(compiled("area 1\n  trap: save vs poison -2 or fall 10’ and asleep 1d4 turns", "trap.effect"),
              R"({"save":{"category":"death","modifier":-2},"condition":"asleep","condition_duration_dice":"1d4",)"
              R"("condition_duration_unit":"turn","fall_feet":10})");
}

TEST(Language, WordsHaveLimits) {
    std::string key = "feature f in 1\n";
    for (int i = 0; i < 101; ++i) key += "  holds: 10000 torches\n";
    EXPECT_NE(mistakes_in(key).find("at most 1,000,000"), std::string::npos);
    EXPECT_NE(mistakes_in("on dawn if " + std::string(40, '(') + "a" + std::string(40, ')') + ": xp 1").find("16 deep"),
              std::string::npos);
}

TEST(Language, TheSourceMapFindsACount) {
    const std::string text = with_key("area 1: Café\n  monsters if day: 1d4 orcs, ogre");
    const SourceMap map(text);
    const auto words_at = [&](const char* field) {
        const SourceSpan span = map.find(std::string("dungeons[0].levels[0].areas[0].encounter.") + field).value();
        return text.substr(span.offset, span.length) + '|' + text.substr(span.offset + span.length, 4);
    };
    EXPECT_EQ(words_at("monsters[0].count_dice"), "1d4| orc");
    EXPECT_EQ(words_at("monsters[1].count_fixed"), "|ogre");
}

TEST(Language, TheManualHasEveryForm) {
    using namespace drawing;
    const std::string manual = read_file("docs/language.md");
    for (const Forms& forms : {event_forms(), condition_forms(), action_forms(), effect_forms()}) {
        for (const Form& form : forms.all)
            EXPECT_NE(manual.find('`' + shown(form) + '`'), std::string::npos) << shown(form);
    }
    for (const Alias& alias : aliases())
        EXPECT_NE(manual.find('`' + std::string(alias.word)), std::string::npos) << alias.word;
}

}  // namespace
}  // namespace tenfoot::test

#include <set>

#include "guide/pictures.hpp"
#include "guided.hpp"
#include "support/campaigns.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/protocol/events.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/save/replay.hpp"
#include "tenfoot/save/save.hpp"

/// What holds of every menu, whatever a player presses.
namespace tenfoot::test {
namespace {

bool has_raw_id(const std::string& text) {
    return contains(text, '_') || contains(text, '{') || mentions(text, "character-0") || mentions(text, "group-0");
}

struct Survey {
    const Session& session;
    std::vector<std::pair<Choice, std::vector<guide::Blank>>> deeds;

    void visit(const std::vector<Choice>& choices, const std::vector<guide::Blank>& blanks) {
        std::set<std::string> ids, keys;
        for (const guide::Blank& blank : blanks) EXPECT_FALSE(has_raw_id(blank.shown)) << blank.shown;
        for (const Choice& choice : choices) {
            EXPECT_TRUE(ids.insert(choice.id).second) << choice.id;
            EXPECT_TRUE(choice.key.empty() || keys.insert(choice.key).second) << choice.label;
            EXPECT_FALSE(has_raw_id(choice.label + choice.refused + choice.ask))
                << choice.label << ": " << choice.refused;
            if (choice.choices) visit(*choice.choices, choice.blanks);
            if (choice.choices || !choice.refused.empty()) continue;
            if (const auto* command = std::get_if<Command>(&choice.deed)) {
                EXPECT_TRUE(session.check(*command).empty()) << choice.label;
            }
            deeds.emplace_back(choice, &choice == choices.data() ? blanks : std::vector<guide::Blank>());
        }
    }
};

void fill_at_random(Choice& choice, const guide::Blank& blank, Dice& dice) {
    if (blank.kind == guide::BlankKind::number) return fill(choice, blank, wire::Json::number(blank.most));
    if (blank.kind != guide::BlankKind::pick || dice.die(3) > 1) return;
    const Choice* option = &blank.options[dice.pick(blank.options.size())];
    while (option->choices) option = &(*option->choices)[dice.pick(option->choices->size())];
    EXPECT_FALSE(has_raw_id(option->label)) << option->label;
    fill(choice, blank, option->value);
}

/// Presses at random, half the time among what is hinted.
void press(Guided& game, Dice& dice) {
    Menu menu = game.guide.choices();
    unfold(menu, dice.die(8) == 1 ? 9 : 2, 5'000);
    Survey survey{game.session};
    survey.visit(menu.choices, menu.blanks);
    for (const Choice& spot : menu.spots)
        EXPECT_TRUE(game.session.check(std::get<Command>(spot.deed)).empty()) << spot.label;
    ASSERT_FALSE(survey.deeds.empty());
    const auto is_unhinted = [](const auto& deed) { return deed.first.hint.empty(); };
    if (dice.die(2) == 1 && !all_of(survey.deeds, is_unhinted)) std::erase_if(survey.deeds, is_unhinted);
    auto& [choice, blanks] = survey.deeds[dice.pick(survey.deeds.size())];
    for (const guide::Blank& blank : blanks) fill_at_random(choice, blank, dice);

    const std::uint64_t before = digest(game.session.game());
    const guide::Report report = game.guide.choose(choice);
    EXPECT_TRUE(report.accepted() || std::holds_alternative<Errand>(choice.deed)) << choice.label;
    EXPECT_TRUE(report.accepted() || (digest(game.session.game()) == before && !report.news.empty())) << choice.label;
    for (const guide::Passage& passage : report.news) EXPECT_FALSE(has_raw_id(passage.text())) << passage.text();
}

TEST(AnyChoice, IsInWordsIsAcceptedAndReplays) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        SCOPED_TRACE(seed);
        Guided game(seed % 2 == 0 ? vault() : parse_source(bundled_adventure(), "").json, seed);
        Dice dice(seed, "presses");
        for (int presses = 0; presses < 250 && modes::in_play.has(game.view.mode()); ++presses) press(game, dice);
        wire::ReadContext context;
        EXPECT_FALSE(replay_save(wire::parse(write_save(game.session)), context).divergence);
    }
}

TEST(AnyChoice, GoesBetweenTheAdventuresOfACampaign) {
    for (const wire::Json& campaign : {small_campaign(), mapped_campaign()}) {
        Guided game(campaign);
        Dice dice(1, "presses");
        for (int presses = 0; presses < 250 && !game.guide.choices().choices.empty(); ++presses) press(game, dice);
        EXPECT_GT(game.session.game().campaign->runs.size(), 1);
        EXPECT_FALSE(replay(game.session).divergence);
    }
}

TEST(AnyChoice, OnAHexMapToo) {
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        SCOPED_TRACE(seed);
        Guided game(read_json(fixture_path("adventures/moor.json")), seed);
        Dice dice(seed, "presses");
        for (int presses = 0; presses < 200 && modes::in_play.has(game.view.mode()); ++presses) press(game, dice);
        EXPECT_TRUE(any_of(game.session.history()->events, [](const Event& one) { return one.as<HexEnteredEvent>(); }));
    }
}

TEST(AnyChoice, OnAGridToo) {
    const std::array<Id, 4> foes{"goblin", "troll", "medusa", "skeleton"};
    for (std::uint64_t seed = 0; seed < foes.size(); ++seed) {
        SCOPED_TRACE(seed);
        Guided game(seed % 2 == 0 ? BattleStyle::grid : BattleStyle::phases, seed);
        game.fight(foes[seed], 5, 20);
        Dice dice(seed, "presses");
        for (int presses = 0; presses < 60 && game.view.mode() == Mode::tactical; ++presses) press(game, dice);
        EXPECT_GT(
            count_where(game.session.history()->events, [](const Event& one) { return one.as<TacticalTurnEvent>(); }),
            3);
        EXPECT_FALSE(replay(game.session).divergence);
    }
}

TEST(AnyChoice, AGuideThatIsMadeAfreshFromASnapshotOffersTheSame) {
    Guided game;
    Dice dice(9, "presses");
    for (int presses = 0; presses < 80 && modes::in_play.has(game.view.mode()); ++presses) {
        press(game, dice);
        wire::ReadContext context;
        LineProtocol restored(
            read_snapshot(wire::parse(write_snapshot(game.session)), game.session.game().adventure, context));
        const std::string query = R"({"query":"choices","depth":2})";
        ASSERT_EQ(restored.answer(query), LineProtocol(game.session).answer(query));
    }
}

TEST(Pictures, EveryFamilyFigureAndClassHasOneThatIsEightPixelsWide) {
    std::vector<std::string_view> names(names_of<Family>.begin(), names_of<Family>.end());
    names.insert(names.end(), names_of<Figure>.begin(), names_of<Figure>.end());
    for (const CharacterClass* calling : Catalog::standard()->classes()) names.push_back(calling->id.view());
    std::set<std::string> seen;
    for (const std::string_view name : names) {
        const std::string* picture = guide::pictures().find(Text(name));
        ASSERT_TRUE(picture) << name;
        EXPECT_EQ(picture->size() + 1, 9 * (1 + static_cast<std::size_t>(std::ranges::count(*picture, ' ')))) << name;
        EXPECT_TRUE(seen.insert(*picture).second) << name;
    }
}

}  // namespace
}  // namespace tenfoot::test

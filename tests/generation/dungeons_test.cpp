#include <gtest/gtest.h>

#include <map>
#include <set>

#include "analysis/generation/lexicon.hpp"
#include "base/sha256.hpp"
#include "tenfoot/analysis/check.hpp"
#include "tenfoot/analysis/generate.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/sim/simulate.hpp"

namespace tenfoot::test {
namespace {

/// Every theme, at sizes and levels that do not keep step with it.
GenerationOptions options_numbered(int number) {
    constexpr std::array sizes{13, 5, 34, 20, 8, 27, 75};
    constexpr std::array levels{1, 3, 7, 5, 12};
    const auto place = static_cast<std::size_t>(number);
    return {.rooms = sizes[place % sizes.size()],
            .level = levels[place % levels.size()],
            .theme = values_of<Theme>[place % count_of<Theme>],
            .seed = static_cast<Seed>(number),
            .tune = false};
}

std::string heading_of(const Generated& made) { return made.words.substr(0, made.words.find('\n')); }

void add_sentences(const wire::Json& json, std::vector<std::string>& sentences) {
    for (const wire::Json& item : json.items) {
        // The book's own descriptions come along with a monster that is like one of its.
        // So that they can be traced, triggers and flags are named after their words.
        if (!contains(std::array<Text, 4>{"abilities", "intro", "id", "key"}, item.key)) add_sentences(item, sentences);
    }
    std::string sentence;
    for (const char letter : json.is_string() ? json.text.view() : "") {
        if (letter != '"' && (letter != ' ' || !sentence.empty())) sentence += letter;
        if (contains(std::string_view(".!?"), letter) && contains(sentence, ' '))
            sentences.push_back(std::exchange(sentence, {}));
    }
}

std::vector<std::string> sentences_of(const Adventure& adventure) {
    std::vector<std::string> sentences;
    add_sentences(wire::parse(write_adventure_payload(adventure)), sentences);
    return sentences;
}

/// In steps, from where the party arrives on the level, by doors that need no thief, no search and no key.
std::map<const Area*, int> plain_walks(const Level& level, Cell start) {
    std::map<const Area*, int> walks;
    std::vector<std::pair<const Square*, int>> frontier{{&level.at(start), 0}};
    std::set<const Square*> seen{frontier[0].first};
    for (std::size_t next = 0; next < frontier.size(); ++next) {
        const auto [square, steps] = frontier[next];
        walks.emplace(square->area, steps);
        for (const Border& border : square->borders.values) {
            const Door* door = border.door;
            const bool is_plain = !door || (door->kind == DoorKind::normal && !door->locked && !door->requires_);
            if (border.beyond && is_plain && seen.insert(border.beyond).second)
                frontier.emplace_back(border.beyond, steps + 1);
        }
    }
    return walks;
}

class Dungeons : public testing::TestWithParam<int> {
protected:
    const Generated made = generate(options_numbered(GetParam()));
    const int level = made.options.level;
};

void expect_fair_rooms(const Adventure& adventure, int level) {
    int over_the_cap = 0;
    for (const Area* area : adventure.areas) {
        EXPECT_FALSE(area->name.empty() || area->description.empty());
        EXPECT_FALSE(area->trap && area->trap->effect.kills);
        int hit_dice = 0;
        for (const KeyedMonster& line : area->encounter ? area->encounter->monsters : std::vector<KeyedMonster>()) {
            const MonsterTemplate& kind = *adventure.catalog->monster(line.template_id);
            hit_dice += static_cast<int>(line.count().most()) * kind.hit_dice.count;
            EXPECT_TRUE(kind.defenses.harmed_only_by.empty()) << kind.id.view();
        }
        EXPECT_LE(hit_dice, 18 * level);
        over_the_cap += hit_dice > 12 * level ? 1 : 0;
    }
    EXPECT_LE(over_the_cap, 1);
}

void expect_treasure_for_a_level(const Adventure& adventure, int level) {
    const std::vector<ClassLevel>& table = adventure.catalog->character_class("fighter")->levels;
    const auto row = static_cast<std::size_t>(level);
    const std::int64_t xp = 6 * (table[row].xp - table[row - 1].xp);
    std::map<const Level*, std::int64_t> worth;
    for (const Feature* feature : adventure.features) {
        worth[feature->level] += feature->coins.worth_gp();
        for (const auto& valuable : feature->valuables) worth[feature->level] += valuable.value_gp;
    }
    for (const Level* floor : adventure.levels) {
        EXPECT_GE(4 * worth[floor], xp);
        EXPECT_LE(4 * worth[floor], 3 * xp);
    }
}

TEST_P(Dungeons, AreSoundFairAndAsLargeAsAsked) {
    SCOPED_TRACE(heading_of(made));
    const Solution solution = check_document(made.words, "");
    ASSERT_EQ(solution.verdict, Verdict::winnable) << check_text(solution, made.words);
    for (const Finding& finding : solution.findings) EXPECT_EQ(finding.severity, Severity::note) << finding.message;

    const auto adventure = made.adventure();
    EXPECT_EQ(std::ssize(adventure->areas), made.options.rooms);
    EXPECT_EQ(std::ssize(adventure->levels), made.options.depth.value());
    EXPECT_GE(made.loops, 2 * made.options.depth.value());
    EXPECT_GE(made.gates, 1);
    expect_fair_rooms(*adventure, level);
    expect_treasure_for_a_level(*adventure, level);
}

INSTANTIATE_TEST_SUITE_P(Seeded, Dungeons, testing::Range(0, 21));

TEST(Gates, TheFirstIsNearerThanItsKeyWhichNeedsNoThiefOrSearch) {
    for (int number = 0; number < 30; ++number) {
        GenerationOptions options = options_numbered(number);
        options.rooms = 9 + number % 8;
        options.depth = 1;
        const Generated made = generate(options);
        const auto adventure = made.adventure();
        const Level& level = adventure->level(0);
        const std::map<const Area*, int> walks = plain_walks(level, level.entrance.value());
        // Its room has a note, which ends with the key's room.
        const Area& gate = *first_where(level.areas, [](const Area& area) { return !area.referee_notes.empty(); });
        const std::string note = gate.referee_notes.str();
        const Area& key = adventure->area(std::stoi(note.substr(note.find_first_of("123456789"))) - 1);
        EXPECT_TRUE(walks.contains(&gate) && walks.contains(&key) && &gate != &key) << heading_of(made);
        EXPECT_LT(walks.size(), level.areas.size()) << heading_of(made);
    }
}

TEST(Prose, NoSentenceComesTwiceEvenInTheLargest) {
    std::vector<GenerationOptions> all{{.rooms = GenerationOptions::most_rooms, .depth = 20, .seed = 1, .tune = false}};
    for (int number = 0; number < 14; ++number) all.push_back(options_numbered(number));
    for (const GenerationOptions& options : all) {
        const Generated made = generate(options);
        std::set<std::string> seen;
        for (const std::string& sentence : sentences_of(*made.adventure()))
            EXPECT_TRUE(seen.insert(sentence).second) << sentence << '\n' << heading_of(made);
    }
}

TEST(Prose, TwoOfOneThemeShareFewSentences) {
    for (const Theme theme : values_of<Theme>) {
        const auto sentences = [&](Seed seed) {
            return sentences_of(*generate({.theme = theme, .seed = seed, .tune = false}).adventure());
        };
        const std::vector<std::string> one = sentences(1), other = sentences(2);
        const int shared = count_where(one, [&](const std::string& sentence) { return contains(other, sentence); });
        EXPECT_LT(4 * shared, std::ssize(one)) << name_of(theme);
    }
}

TEST(Prose, EveryRowHasTheColumnsOfItsHeading) {
    for (const generation::WordList& list : generation::word_lists()) {
        EXPECT_FALSE(list.rows.empty()) << list.name;
        for (const generation::Columns& row : list.rows)
            EXPECT_TRUE(list.headings.empty() || row.size() == list.headings.size()) << row.front();
    }
}

TEST(Seeds, WhatIsInTheRoomsMovesNoWall) {
    const auto walls = [](int level, int percent) {
        const auto adventure = generate({.level = level, .win_rate = {percent}, .seed = 7, .tune = false}).adventure();
        std::string edges;
        for (const auto& [key, edge] : adventure->level(0).edges.entries) edges += key.str() + name_of(edge.kind)[0];
        return edges;
    };
    EXPECT_EQ(walls(1, 90), walls(9, 10));
}

/// It is the same on every platform. It changes with the generator and its words, and a commit that changes it says so.
TEST(Seeds, GiveTheSameDungeonsAsEver) {
    std::string all;
    for (int number = 0; number < 42; ++number) all += generate(options_numbered(number)).words;
    EXPECT_EQ(sha256(all).front(), 4112391118U);
}

TEST(Tuning, ReachesTheRateOnFreshSeedsWhateverTheThreads) {
    const GenerationOptions options{.rooms = 5, .win_rate = {40}, .seed = 3};
    int reports = 0;
    const Generated made = generate(options, {1, [&](const GenerationProgress&) { ++reports; }});
    EXPECT_TRUE(made.proved && made.reached);
    EXPECT_GE(reports, made.trials);
    EXPECT_EQ(generate(options, {.threads = 3}).words, made.words);
    const Tally fresh = simulate({.adventure = made.adventure()}, {.runs = 300});
    EXPECT_NEAR(fresh.rate(Outcome::won), 0.4, 0.1);
}

}  // namespace
}  // namespace tenfoot::test

#pragma once

#include <gtest/gtest.h>

#include <fstream>
#include <set>
#include <sstream>

#include "tenfoot/analysis/check.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/crawl/session.hpp"
#include "tenfoot/protocol/commands.hpp"

namespace tenfoot::test {

inline std::string case_text(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(TENFOOT_ROOT "/tests/fixtures/cases/" + name).rdbuf();
    return text.str();
}

inline std::shared_ptr<const Adventure> adventure_in(std::string_view text) {
    wire::ReadContext context;
    return read_adventure(is_drawing(text) ? read_drawing(text, {}) : wire::parse(text), context);
}

struct ListedFaces final : DiceScript {
    std::optional<int> face(int /*sides*/) override {
        return faces.empty() && may_have_none ? std::nullopt : std::optional(faces.at(used++));
    }
    bool may_have_none = false;

    std::vector<int> faces;
    std::size_t used = 0;
};

/// Plays the steps through a new session, on exactly the dice that they list, and gives the mode that it ends in.
inline Mode play_through(const std::shared_ptr<const Adventure>& adventure, const Walkthrough& steps,
                         const Makeup& makeup = {}) {
    ListedFaces script, rare;
    rare.may_have_none = true;
    Game game = lucky_game(adventure, makeup);
    for (const Stream stream : fortune_streams) game.dice[stream].follow(&rare);
    for (const Stream stream : lucky_streams) game.dice[stream].follow(&script);
    Session session(std::move(game), Keep::nothing);
    for (const Step& step : steps) {
        for (const auto& [command, faces, fortune] : step.commands) {
            const auto* ruling = command.as<SetCondition>();
            const auto* blow = command.as<DealDamage>();
            const bool settles_fight =
                command.as<EndEncounter>() || (blow && find_by_id(session.game().foes(), blow->target_id)) ||
                (ruling &&
                 (find_by_id(session.game().foes(), ruling->target_id) || session.game().mode() == Mode::battle));
            EXPECT_TRUE(command.kind().seat == Seat::player || settles_fight) << step.text;
            script.faces = faces;
            rare.faces = fortune;
            script.used = rare.used = 0;
            EXPECT_TRUE(session.execute(command).accepted()) << step.text;
            EXPECT_EQ(script.used + rare.used, faces.size() + fortune.size()) << step.text;
        }
    }
    return session.game().mode();
}

/// Checks a text, and proves a `winnable` verdict by playing it.
inline Solution proved(const std::string& text, std::int64_t bound = 5'000'000) {
    Solution solution = check_document(text, "test", bound);
    if (solution.verdict == Verdict::winnable)
        EXPECT_EQ(play_through(adventure_in(text), solution.walkthrough, solution.makeup), Mode::victory) << text;
    return solution;
}

/// The verdict, and the code of each error.
inline std::string ruling_of(const Solution& solution) {
    std::string text(name_of(solution.verdict));
    for (const Finding& finding : solution.findings) {
        if (finding.severity == Severity::error) text += ' ' + finding.code;
    }
    return text;
}

inline const Finding* finding_of(const Solution& solution, std::string_view code) {
    return first_where(solution.findings, [&](const Finding& finding) { return finding.code == code; });
}

/// Pieces of JSON, for the dungeon `d`.
namespace wiring {

inline std::string has(const std::string& item, bool toll = false) {
    return R"({"condition_type": "has_item", "item_id": ")" + item + (toll ? R"(", "consumes": true})" : "\"}");
}
inline std::string flag_is(const std::string& key, const std::string& value = "true") {
    return R"({"condition_type": "flag_equals", "key": ")" + key + R"(", "value": )" + value + '}';
}
inline std::string at_least(const std::string& key, int value) {
    return R"({"condition_type": "flag_at_least", "key": ")" + key + R"(", "value": )" + std::to_string(value) + '}';
}
inline std::string negated(std::string condition) { return condition.insert(1, R"("negate": true, )"); }
inline const std::string lit = R"({"condition_type": "effect_active", "kind": "light"})";
inline std::string gate(const std::string& condition) { return R"({"requires": {"condition": )" + condition + "}}"; }

inline std::string on(const std::string& type, const std::string& field, const std::string& id) {
    return R"({"pattern_type": ")" + type + "\", \"" + field + "\": \"" + id + "\"}";
}
inline std::string on_level(const std::string& type, const std::string& field, const std::string& id, int level) {
    return on(type, field, id).insert(1, R"("dungeon_id": "d", "level_number": )" + std::to_string(level) + ", ");
}
inline std::string entering(const std::string& area, int level = 1) {
    return on_level("area_entered", "area_id", area, level);
}
inline std::string using_(const std::string& feature) { return on_level("feature_used", "feature_id", feature, 1); }
inline std::string defeating(const std::string& monster) { return on("monster_defeated", "template_id", monster); }
inline const std::string homecoming = R"({"pattern_type": "town_entered"})";

inline std::string after(int turns) {
    return R"({"pattern_type": "time_elapsed", "turns": )" + std::to_string(turns) + '}';
}

inline std::string add_to(const std::string& key, int by = 1) {
    return R"({"command_type": "increment_flag", "key": ")" + key + R"(", "by": )" + std::to_string(by) + '}';
}
inline std::string set(const std::string& key, const std::string& value = "true") {
    return R"({"command_type": "set_flag", "key": ")" + key + R"(", "value": )" + value + '}';
}
inline std::string place(int x, int y) {
    return R"({"command_type": "place_party", "location": {"kind": "dungeon", "dungeon_id": "d", "level_number": 1, "facing": "east", "position": [)" +
           std::to_string(x) + ", " + std::to_string(y) + "]}}";
}
inline std::string slide(int x, int y) {
    return R"({"transition": {"kind": "chute", "position": [0, 0], "to_dungeon_id": "d", "to_level_number": 1, "to_facing": "east", "to_position": [)" +
           std::to_string(x) + ", " + std::to_string(y) + "]}}";
}

inline std::string trigger(const std::string& id, const std::string& when, const std::string& then,
                           bool repeatable = false, const std::string& conditions = {}) {
    return R"({"id": ")" + id + R"(", "when": )" + when + R"(, "consequences": [)" + then + R"(], "conditions": [)" +
           conditions + R"(], "repeatable": )" + (repeatable ? "true}" : "false}");
}
inline std::string clause(const std::string& pattern, const std::string& conditions = {}) {
    return R"({"pattern": )" + pattern + R"(, "conditions": [)" + conditions + "]}";
}
/// The entry for one concluding quest, with an objective for each clause.
inline std::string goal(const std::vector<std::string>& clauses, const std::string& activation = "null") {
    std::string text = R"(quests: [{"id": "q", "name": "Q", "concludes_adventure": true, "activation": )" + activation +
                       R"(, "objectives": [)";
    for (std::size_t i = 0; i < clauses.size(); ++i)
        text += R"({"id": "o)" + std::to_string(i) + R"(", "when": )" + clauses[i] + "},";
    return text + "]}]\n";
}
inline std::string item(const std::string& id) {
    return R"({"item_type": "gear", "cost_gp": 0, "name": "Thing", "id": ")" + id + "\"},";
}

/// A drawing whose level is one row of cells, with walls above and below.
inline std::string corridor(const std::string& row, const std::string& key,
                            const std::string& items = item("key") + item("idol"), int wandering = 0) {
    std::string wall = "+";
    while (wall.size() < row.size()) wall += "---+";
    return "name: Trial\ntown: Town\nitems: [" + items + "]\ndungeon d\nlevel 1\n" + wall + '\n' + row + '\n' + wall +
           "\nwandering: {\"chance_in_six\": " + std::to_string(wandering) + "}\n" + key;
}

}  // namespace wiring
}  // namespace tenfoot::test

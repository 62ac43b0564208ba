#include <cstdlib>

#include "conformance/trace.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/save/replay.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::test {
namespace {

/// `TENFOOT_TRACES` names another folder of traces to play.
std::filesystem::path traces_folder() {
    const char* other = std::getenv("TENFOOT_TRACES");
    return other ? other : fixture_path("conformance/traces");
}

std::vector<std::string> trace_names() {
    std::vector<std::string> names;
    for (const auto& path : files_under(traces_folder())) names.push_back(path.lexically_relative(traces_folder()));
    return names;
}

/// The line at which Tenfoot rightly departs from a trace, if it does.
std::optional<std::int64_t> known_departure(const std::string& name) {
    static const wire::Json known = read_json(fixture_path("conformance/known-differences.json"));
    return known[name]["line"].integer();
}

Session restored_from_state(const Session& session) {
    wire::ReadContext context;
    Session restored(read_state(wire::parse(write_state(session.game())), session.game(), context), Keep::nothing);
    return restored;
}

void expect_replay_to_match(const Session& session) {
    wire::ReadContext context;
    const Replay again = replay_save(wire::parse(write_save(session)), context);
    EXPECT_EQ(again.divergence.value_or(Divergence{}).cause, "");
    EXPECT_EQ(write_state(again.session.game()), write_state(session.game()));
    EXPECT_EQ(again.commands, session.history()->commands.size());
}

/// What authors and referees wrote is passed on as it is, so only the engine's own words are judged.
void expect_english(const wire::Json& reply, const Game& game) {
    std::vector<Text> names;
    for (const Creature& member : game.party()) names.push_back(member.sheet->name);
    for (const MonsterTemplate& monster : game.adventure->monsters) names.push_back(monster.name);
    for (const char* list : {"rejections", "events"}) {
        for (const wire::Json& message : reply[list].items) {
            const auto quoted = [&](const char* field) { return message.find(field) != nullptr; };
            if (any_of(std::array{"text", "key", "trigger_id", "quest_id", "expression", "moot"}, quoted)) continue;
            std::string line = message["line"].text.str();
            for (const Text& name : names) {
                if (const auto place = line.find(name.view()); place != std::string::npos) {
                    line.replace(place, name.view().size(), "Someone");
                }
            }
            EXPECT_TRUE(reads_as_english(line)) << wire::to_string(message);
        }
    }
}

class RecordedGame : public testing::TestWithParam<std::string> {
protected:
    const Trace trace{traces_folder() / GetParam()};
};

TEST_P(RecordedGame, PlaysAsRecordedAndIsToldInEnglish) {
    LineProtocol game(trace.start(), &Phrasebook::english());
    std::int64_t line = 1;
    for (const wire::Json& step : trace.steps()) {
        const std::string request = wire::to_string(step["send"]);
        const wire::Json reply = wire::parse(game.answer(request, Seat::referee));
        const std::string found = departure(step["expect"], reply);
        if (++line == known_departure(GetParam())) {
            EXPECT_NE(found, "") << "line " << line << " is listed as a known difference";
            return;
        }
        ASSERT_EQ(found, "") << "line " << line << ": " << request;
        expect_english(reply, game.session().game());
    }
}

TEST_P(RecordedGame, IsUnchangedBySavingAtEveryStepAndReplays) {
    const Session start = trace.start();
    LineProtocol steady(start);
    LineProtocol interrupted(start);
    for (const wire::Json& step : trace.steps()) {
        const std::string request = wire::to_string(step["send"]);
        if (step["send"].find("command_type")) interrupted.session() = restored_from_state(interrupted.session());
        ASSERT_EQ(interrupted.answer(request, Seat::referee), steady.answer(request, Seat::referee)) << request;
    }
    EXPECT_EQ(write_state(interrupted.session().game()), write_state(steady.session().game()));
    expect_replay_to_match(steady.session());
}

INSTANTIATE_TEST_SUITE_P(Traces, RecordedGame, testing::ValuesIn(trace_names()), [](const auto& named) {
    std::string name = named.param.substr(0, named.param.rfind('.'));
    std::replace_if(name.begin(), name.end(), [](char letter) { return std::isalnum(letter) == 0; }, '_');
    return name;
});

}  // namespace
}  // namespace tenfoot::test

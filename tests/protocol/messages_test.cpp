#include "tenfoot/protocol/messages.hpp"

#include <set>

#include "support/documents.hpp"

namespace tenfoot::test {
namespace {

// The command line's tests hold these same examples against the schemas.

TEST(Messages, EveryCommandHasAnExampleThatRoundTrips) {
    std::set<std::string> missing;
    for (const CommandEntry& entry : command_registry()) missing.emplace(entry.kind->command_type);
    for (const wire::Json& example : read_json_lines(fixture_path("messages/commands.jsonl"))) {
        EXPECT_EQ(to_json(parse_command(example).value()), wire::to_string(example));
        missing.erase(example["command_type"].text.str());
    }
    EXPECT_EQ(missing, std::set<std::string>{});
}

TEST(Messages, EveryEventCodeHasAnExampleThatRoundTrips) {
    std::set<std::string> missing;
    for (const EventEntry& entry : event_registry()) {
        for (std::size_t i = 0; i < entry.kind->codes.count(); ++i) missing.insert(entry.kind->code(i));
    }
    for (const wire::Json& example : read_json_lines(fixture_path("messages/events.jsonl"))) {
        EXPECT_EQ(to_json(parse_any_event(example).value()), wire::to_string(example));
        missing.erase(example["code"].text.str());
    }
    EXPECT_EQ(missing, std::set<std::string>{});
}

TEST(Messages, AnUnknownTypeGivesNothingAndAMalformedOneThrows) {
    EXPECT_FALSE(parse_command(wire::parse(R"({"command_type":"go_fishing"})")));
    EXPECT_FALSE(parse_any_event(wire::parse(R"({"event_type":"fish_caught","code":"fishing.caught"})")));
    EXPECT_FALSE(parse_any_event(wire::parse(R"({"event_type":"door","code":"exploration.door.painted"})")));
    EXPECT_THROW(parse_command(wire::parse(R"({"command_type":"move_party"})")), ContentValidationError);
    EXPECT_THROW(parse_any_event(wire::parse(R"({"event_type":"death","code":"combat.death.died"})")),
                 ContentValidationError);
}

}  // namespace
}  // namespace tenfoot::test

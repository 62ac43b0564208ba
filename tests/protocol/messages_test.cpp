#include "tenfoot/protocol/messages.hpp"

#include "support/documents.hpp"

namespace tenfoot::test {
namespace {

// These examples pin the wire format, and the command line's tests hold them against the schemas. A new message needs
// none: random play writes and reads the first of each that it meets.

TEST(Messages, EachExampleOfACommandRoundTrips) {
    for (const wire::Json& example : read_json_lines(fixture_path("messages/commands.jsonl"))) {
        EXPECT_EQ(to_json(parse_command(example).value()), wire::to_string(example));
    }
}

TEST(Messages, EachExampleOfAnEventRoundTrips) {
    for (const wire::Json& example : read_json_lines(fixture_path("messages/events.jsonl"))) {
        EXPECT_EQ(to_json(parse_any_event(example).value()), wire::to_string(example));
    }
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

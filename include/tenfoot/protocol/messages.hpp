#pragma once

#include <optional>
#include <span>
#include <string>

#include "tenfoot/detail/core/event.hpp"
#include "tenfoot/detail/core/rejection.hpp"
#include "tenfoot/detail/protocol/command.hpp"
#include "tenfoot/detail/wire/reader.hpp"
#include "tenfoot/detail/wire/writer.hpp"

/// Commands, events and rejections as JSON. Including this compiles none of their tables.
namespace tenfoot {

struct BattleDeclaration;

struct CommandEntry {
    const CommandKind* kind;
    wire::TypeRef type;
    std::shared_ptr<void> (*make)();
};

struct EventEntry {
    const EventKind* kind;
    wire::TypeRef type;
    Visibility seen_by;
    /// Makes an event with that code, whose fields `fill` sets.
    Event (*make)(std::size_t code, Visibility visibility, wire::Borrower fill);
};

/// Every type of command, in the order of `CommandTag`.
std::span<const CommandEntry> command_registry();
std::span<const EventEntry> event_registry();
/// Null for an unknown `command_type`.
const CommandEntry* find_command(std::string_view command_type);
/// Null for an event that a game has defined for itself.
const EventEntry* find_event(const EventKind& kind);

/// Nothing if the `command_type` is unknown. Throws `ContentValidationError` if a known one is malformed.
std::optional<Command> parse_command(const wire::Json& json, wire::ReadContext& context);
std::optional<Command> parse_command(const wire::Json& json);
/// Throws what `parse_command` would, if a command that was built in C++ breaks a bound of its fields.
void require_bounds(const CommandRef& command);
/// Nothing if the `event_type` or its code is unknown. Throws `ContentValidationError` if a known one is malformed.
std::optional<Event> parse_any_event(const wire::Json& json);
/// The same, but one that is unknown becomes an `OwnEvent`. Only the referee sees that, unless it says otherwise.
Event parse_event(const wire::Json& json);

void write(wire::Writer& out, const CommandRef& command);
/// Of a record that a program has declared as an event, only the type, code and visibility are written. To have its
/// fields saved too, make it an `OwnEvent`.
void write(wire::Writer& out, const Event& event);
void write(wire::Writer& out, const Rejection& rejection);
void write(wire::Writer& out, const BattleDeclaration& declared);

std::string to_json(const CommandRef& command);
std::string to_json(const Event& event);
std::string to_json(const Rejection& rejection);

std::string commands_schema();
std::string events_schema();

}  // namespace tenfoot

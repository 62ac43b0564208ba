#include "tenfoot/protocol/messages.hpp"

#include "protocol/other_names.hpp"
#include "protocol/own_event.hpp"

#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"
#include "wire/bounds.hpp"

namespace tenfoot {
namespace {

// What every command and every event has besides its record.

struct CommandStamp {
    TF_RECORD(CommandStamp, "What every command has.");
    TF_FIELD(Text, command_type, "Which command it is.");
    TF_FIELD(std::optional<Text>, source, "On whose behalf it is issued.", .min_size = 1);
};

struct EventStamp {
    TF_RECORD(EventStamp, "What every event has.");
    TF_FIELD(Text, event_type, "Which event it is.");
    TF_FIELD(std::optional<Text>, code, "Which message it is.");
    TF_FIELD(std::optional<Visibility>, visibility, "Who may see it.");
};

template <class Stamp>
Stamp read_stamp(const wire::Json& json, const wire::ReadContext& context) {
    wire::ReadContext quiet{.file = context.file, .path = context.path};
    return wire::read<Stamp>(json, quiet);
}

std::optional<std::size_t> code_index(const EventKind& kind, const std::optional<Text>& code) {
    if (!code && kind.codes.count() == 1) return 0;
    if (!code) throw ContentValidationError(Faults{{.path = "code", .message = "missing", .code = "missing_field"}});
    for (std::size_t i = 0; i < kind.codes.count(); ++i) {
        if (kind.code(i) == code->view()) return i;
    }
    return std::nullopt;
}

template <class Message>
std::string one_line(const Message& message) {
    wire::Writer out;
    write(out, message);
    return out.take();
}

template <class Entry>
wire::Json union_schema(std::span<const Entry> registry) {
    std::vector<wire::TypeRef> types;
    for (const Entry& entry : registry) types.push_back(entry.type);
    return wire::parse(wire::schema({.shape = wire::Shape::variant, .alternatives = types}));
}

wire::Json& definition_in(wire::Json& schema, const wire::Type& type) { return *schema.find("$defs")->find(type.name); }

template <class Enum>
wire::Json names_in(EnumSet<Enum> set) {
    return wire::parse(wire::write(set));
}

}  // namespace

std::optional<Command> parse_command(const wire::Json& json, wire::ReadContext& context) {
    const auto stamp = read_stamp<CommandStamp>(json, context);
    if (std::optional<Command> ours = read_by_other_name(stamp.command_type, json, stamp.source, context)) return ours;
    const CommandEntry* entry = find_command(stamp.command_type.view());
    if (!entry) return std::nullopt;
    std::shared_ptr<void> record = entry->make();
    wire::read_value(entry->type(), record.get(), json, context);
    const std::string source_path = wire::member_path(context.path, "source");
    std::erase_if(context.warnings, [&](const Fault& warning) { return warning.path == source_path; });
    context.throw_errors();
    return Command(*entry->kind, std::move(record), stamp.source.value_or(Text()));
}

std::optional<Command> parse_command(const wire::Json& json) {
    wire::ReadContext context;
    return parse_command(json, context);
}

namespace {

[[gnu::cold, gnu::noinline]] std::vector<wire::BoundsCheck> bounds_of_commands() {
    std::vector<wire::BoundsCheck> checks;
    for (const CommandEntry& entry : command_registry()) checks.emplace_back(entry.type());
    return checks;
}

/// The reader has the words for each fault.
[[gnu::cold, gnu::noinline]] void throw_faults_of(const CommandRef& command) {
    parse_command(wire::parse(to_json(command)));
}

}  // namespace

void require_bounds(const CommandRef& command) {
    static const std::vector<wire::BoundsCheck> checks = bounds_of_commands();
    if (!checks[static_cast<std::size_t>(command.kind().tag)].passes(command.record())) throw_faults_of(command);
}

std::optional<Event> parse_any_event(const wire::Json& json) {
    wire::ReadContext context;
    const auto stamp = read_stamp<EventStamp>(json, context);
    const std::span<const EventEntry> registry = event_registry();
    const EventEntry* entry = first_where(registry, [&](const EventEntry& each) {
        return equal_ignoring_case(each.kind->event_type, stamp.event_type.view());
    });
    const std::optional<std::size_t> code = entry ? code_index(*entry->kind, stamp.code) : std::nullopt;
    if (!code) return std::nullopt;
    auto fill = [&](void* record) { return wire::read_value(entry->type(), record, json, context); };
    Event event = entry->make(*code, stamp.visibility.value_or(entry->seen_by), wire::Borrower::of(fill));
    context.throw_errors();
    return event;
}

Event parse_event(const wire::Json& json) {
    if (std::optional<Event> known = parse_any_event(json)) return std::move(*known);
    const auto stamp = read_stamp<EventStamp>(json, {});
    OwnEvent own{stamp.event_type, stamp.code.value_or(stamp.event_type), json};
    for (const char* key : {"event_type", "code", "visibility"}) own.fields.erase(key);
    return {std::move(own), stamp.visibility.value_or(OwnEvent::seen_by)};
}

void write(wire::Writer& out, const CommandRef& command) {
    out.begin_object().fields(command_registry()[static_cast<std::size_t>(command.kind().tag)].type(),
                              command.record());
    if (!command.source().empty()) out.member("source", command.source());
    out.end_object();
}

void write(wire::Writer& out, const Event& event) {
    out.begin_object().key("code").string(event.code()).member("visibility", event.visibility());
    if (const EventEntry* entry = find_event(event.kind())) {
        out.fields(entry->type(), event.record());
    } else if (const auto* own = event.as<OwnEvent>()) {
        out.member("event_type", own->event_type);
        for (const wire::Json& field : own->fields.items) out.key(field.key.view()).json(field);
    } else {
        out.key("event_type").string(event.kind().event_type);
    }
    out.end_object();
}

void write(wire::Writer& out, const Rejection& rejection) {
    out.begin_object().key("code").string(rejection.code()).key("params").begin_object();
    for (const Param& param : rejection.params) out.member(param.key, param.value);
    out.end_object().end_object();
}

std::string to_json(const CommandRef& command) { return one_line(command); }
std::string to_json(const Event& event) { return one_line(event); }
std::string to_json(const Rejection& rejection) { return one_line(rejection); }

std::string commands_schema() {
    wire::Json schema = union_schema(command_registry());
    const wire::Json stamp = wire::parse(wire::schema<CommandStamp>())["$defs"]["CommandStamp"]["properties"];
    for (const CommandEntry& entry : command_registry()) {
        wire::Json& definition = definition_in(schema, entry.type());
        definition.find("properties")->set("source", stamp["source"]);
        definition.set("x-seat", wire::Json::string(name_of(entry.kind->seat)));
        definition.set("x-modes", names_in(entry.kind->allowed_modes));
    }
    return wire::to_string(schema);
}

std::string events_schema() {
    wire::Json schema = union_schema(event_registry());
    const wire::Json stamp = wire::parse(wire::schema<EventStamp>())["$defs"]["EventStamp"]["properties"];
    for (const EventEntry& entry : event_registry()) {
        wire::Json& definition = definition_in(schema, entry.type());
        wire::Json& code = definition.find("properties")->set("code", stamp["code"]);
        code.erase("anyOf");
        wire::Json& codes = code.set("enum", wire::Json::of(wire::JsonKind::array));
        for (std::size_t i = 0; i < entry.kind->codes.count(); ++i) {
            codes.items.push_back(wire::Json::string(entry.kind->code(i)));
        }
        wire::Json& visibility = definition.find("properties")->set("visibility", stamp["visibility"]);
        visibility.set("default", wire::Json::string(name_of(entry.seen_by)));
        definition.find("required")->items.push_back(wire::Json::string("code"));
    }
    return wire::to_string(schema);
}

}  // namespace tenfoot

#include "save/stored.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/save/save.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot {
namespace {

/// Nothing if any command is of an unknown type.
std::optional<std::vector<LoggedCommand>> read_commands(const Part& log) {
    std::vector<LoggedCommand> commands;
    for (const Part& entry : log.elements()) {
        entry.expect_only({{"command", "digest", "policies"}});
        const Part written = entry.need("command");
        std::optional<Command> command = parse_command(written.json, written.here());
        if (!command) return std::nullopt;
        commands.push_back(
            {std::move(*command), entry.need("digest").read<std::uint64_t>(), entry["policies"].read<Text>()});
    }
    return commands;
}

/// Nothing if any event is malformed.
std::optional<Events> read_events(const Part& log) {
    const std::vector<Part> entries = log.elements();
    Events events;
    try {
        for (const Part& entry : entries) events.push_back(parse_event(entry.json));
    } catch (const ContentValidationError&) {
        return std::nullopt;
    }
    return events;
}

std::shared_ptr<const wire::Json> joined_logs(const wire::Json& earlier, const wire::Json& commands,
                                              const wire::Json& events) {
    wire::Json logs = wire::Json::of(wire::JsonKind::object);
    bool any = false;
    for (const auto& [key, later] : {std::pair{"command_log", &commands}, {"event_log", &events}}) {
        std::vector<wire::Json>& log = logs.set(key, wire::Json::of(wire::JsonKind::array)).items;
        log = earlier[key].items;
        log.insert(log.end(), later->items.begin(), later->items.end());
        any = any || !log.empty();
    }
    return any ? std::make_shared<const wire::Json>(std::move(logs)) : nullptr;
}

}  // namespace

void write_history(wire::Writer& out, const History& history, std::size_t events_kept) {
    out.begin_object().key("start").raw(write_state(*history.start)).key("command_log").begin_array();
    for (const LoggedCommand& logged : history.commands) {
        write(out.begin_object().key("command"), logged.command);
        out.member("digest", logged.digest);
        if (!logged.policies.empty()) out.member("policies", logged.policies);
        out.end_object();
    }
    out.end_array().key("event_log").begin_array();
    const std::size_t kept = std::min(events_kept, history.events.size());
    for (const Event& event : std::span(history.events).last(kept)) write(out, event);
    out.end_array();
    if (history.imported && events_kept > kept) out.key("imported").json(*history.imported);
    out.end_object();
}

std::shared_ptr<const wire::Json> logs_as_written(const Part& holder, const wire::Json& earlier) {
    return joined_logs(earlier, holder.json["command_log"], holder.json["event_log"]);
}

History read_history(const Part& history, const Game& now, bool same_version) {
    history.expect_only({{"start", "command_log", "event_log", "imported"}});
    const wire::Json& imported = history.json["imported"];
    std::optional<std::vector<LoggedCommand>> commands;
    if (same_version) commands = read_commands(history["command_log"]);
    if (!commands) return {.start = std::make_shared<const Game>(now), .imported = logs_as_written(history, imported)};

    const Part start = history.need("start");
    std::optional<Events> events = read_events(history["event_log"]);
    const wire::Json none;
    History read{.start = std::make_shared<const Game>(read_state(start.json, now, start.here())),
                 .commands = std::move(*commands),
                 .imported = joined_logs(imported, none, events ? none : history.json["event_log"])};
    if (events) read.events = std::move(*events);
    return read;
}

void read_listener_state(const Part& part, Session& session) {
    for (auto& [key, state] : part.read<wire::Dictionary<wire::Json>>().entries) {
        if (!state.is_object()) part[key.view()].require({{.message = "expected an object", .code = "wrong_type"}});
        if (key != "osrlib.interpreter") session.listener_state()[key] = std::move(state);
    }
}

}  // namespace tenfoot

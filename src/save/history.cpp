#include <ranges>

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

constexpr std::pair<const char*, const char*> logs[] = {{"command_log", "commands"}, {"event_log", "events"}};

void write_logs(wire::Writer& out, const History& history, const Logged& skipped) {
    out.key("command_log").begin_array();
    for (const LoggedCommand& logged : std::span(history.commands).subspan(skipped.commands)) {
        write(out.begin_object().key("command"), logged.command);
        out.member("digest", logged.digest);
        if (!logged.policies.empty()) out.member("policies", logged.policies);
        out.end_object();
    }
    out.end_array().key("event_log").begin_array();
    for (const Event& event : std::span(history.events).subspan(skipped.events)) write(out, event);
    out.end_array();
}

/// Shortens both logs to the lengths that `logged` gives. False if either is too short.
bool cut_logs(wire::Json& history, const wire::Json& logged) {
    const auto length = [&](const char* count) {
        return static_cast<std::size_t>(logged[count].integer().value_or(-1));
    };
    const auto is_enough = [&](const auto& log) {
        return history.find(log.first) && history[log.first].items.size() >= length(log.second);
    };
    if (!all_of(logs, is_enough)) return false;
    for (const auto& [name, count] : logs) history.find(name)->items.resize(length(count));
    return true;
}

}  // namespace

void write_history(wire::Writer& out, const History& history, std::size_t events_kept) {
    const std::size_t kept = std::min(events_kept, history.events.size());
    write_logs(out.begin_object().key("start").raw(write_state(*history.start)), history,
               {0, history.events.size() - kept});
    if (history.imported && events_kept > kept) out.key("imported").json(*history.imported);
    out.end_object();
}

std::string log_entry(const History& history, const std::optional<Logged>& before) {
    wire::Writer out;
    if (before) {
        write_logs(out.begin_object().member("after", *before), history, *before);
        out.end_object();
    } else {
        write_history(out, history, std::numeric_limits<std::size_t>::max());
    }
    // The line feed comes first, so that an entry that a crash cut short does not spoil the next.
    return '\n' + out.take();
}

void attach_log(wire::Json& save, std::string_view log) {
    wire::Json* payload = save.find("payload");
    if (!payload || !payload->find("logged")) return;
    wire::Json history;
    for (const auto line : std::views::split(log, '\n')) {
        try {
            wire::Json entry = wire::parse(std::string_view(line.begin(), line.end()));
            if (entry.find("start")) {
                history = std::move(entry);
            } else if (cut_logs(history, entry["after"])) {
                for (const auto& [name, count] : logs) {
                    const std::vector<wire::Json>& more = entry[name].items;
                    history.find(name)->items.insert(history.find(name)->items.end(), more.begin(), more.end());
                }
            }
        } catch (const Error&) {
            continue;
        }
    }
    if (cut_logs(history, (*payload)["logged"])) payload->set("history", std::move(history));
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

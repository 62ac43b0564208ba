#include "tenfoot/save/replay.hpp"

#include "base/suggest.hpp"
#include "save/stored.hpp"
#include "tenfoot/base/version.hpp"
#include "tenfoot/core/house_rule.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot {
namespace {

template <class Code>
const std::shared_ptr<Code>& at_hand(const std::vector<std::shared_ptr<Code>>& all, std::string_view name,
                                     const std::string& what) {
    const auto* found = first_where(all, [&](const auto& each) { return each->name() == name; });
    if (!found) throw Error("the log was played with the " + what + ' ' + quote(name) + ", which is not at hand");
    return *found;
}

/// The policies that `Policies::describe` gave as `described`.
Policies policies_named(std::string_view described, const ReplayOptions& options) {
    Policies policies;
    while (!described.empty()) {
        const std::string_view group = described.substr(0, described.find('='));
        const std::string_view rest = described.substr(std::min(group.size() + 1, described.size()));
        // The name runs up to the space before the next group, if there is one.
        const std::size_t next = rest.find('=');
        const std::string_view name = rest.substr(0, next == std::string_view::npos ? next : rest.rfind(' ', next));
        if (group == Policies::house_rule_key) {
            policies.house_rule = at_hand(options.house_rules, name, "house rule");
        } else {
            policies.set(group == "*" ? Id() : Id(group), at_hand(options.policies, name, "action policy"));
        }
        described = rest.substr(std::min(name.size() + 1, rest.size()));
    }
    return policies;
}

/// The path of the first value in which two states differ.
std::string first_difference(const wire::Json& a, const wire::Json& b, const std::string& path) {
    for (std::size_t i = 0; a.kind == b.kind && i < std::min(a.items.size(), b.items.size()); ++i) {
        if (a.items[i].key != b.items[i].key) break;
        if (a.items[i] == b.items[i]) continue;
        return first_difference(
            a.items[i], b.items[i],
            a.is_object() ? wire::member_path(path, a.items[i].key.view()) : wire::element_path(path, i));
    }
    return path;
}

void require_this_engine(const OpenedSave& save) {
    if (save.native && save.engine_version.view() == engine_version) return;
    const std::string recorder = save.native ? "Tenfoot" : "osrlib";
    const std::string version =
        save.engine_version.empty() ? "of an unknown version" : quote(save.engine_version.view());
    throw ReplayVersionError(Faults{{.path = "engine_version",
                                     .message = "the log was recorded by " + recorder + ' ' + version +
                                                ", so Tenfoot " + std::string(engine_version) + " cannot replay it",
                                     .suggestion = "the game can still be loaded and played on",
                                     .code = "other_engine",
                                     .file = save.payload.context.file}});
}

}  // namespace

Replay replay(const Session& played, const ReplayOptions& options) {
    if (!played.history()) throw Error("the game has kept no history to replay");
    const std::vector<LoggedCommand>& log = played.history()->commands;
    Replay result{Session(*played.history()->start, Keep::history, Triggers::off), log.size()};
    Session& again = result.session;
    for (const std::shared_ptr<Listener>& observer : options.observers) again.add_listener(observer);

    for (std::size_t i = 0; i < log.size() && !result.divergence; ++i) {
        again.policies() = policies_named(log[i].policies.view(), options);
        const Rejections refusal = again.execute(log[i].command, nullptr);
        if (!refusal.empty()) {
            result.divergence = {i, to_json(log[i].command), "it is refused with " + std::string(refusal[0].code())};
        } else if (digest(again.game()) != log[i].digest) {
            result.divergence = {i, to_json(log[i].command), "it leaves the game in another state than was recorded"};
        }
    }
    if (result.divergence) return result;
    const std::string reached = write_state(again.game());
    if (const std::string stored = write_state(played.game()); reached != stored) {
        const std::string path = first_difference(wire::parse(reached), wire::parse(stored), "state");
        result.divergence = {log.size(), "", "the log leads to another " + path + " than was saved"};
    }
    return result;
}

Replay replay_save(const wire::Json& document, wire::ReadContext& context, const ReplayOptions& options) {
    wire::ReadContext first_look{.file = context.file, .path = context.path};
    const OpenedSave save = open_save(document, first_look);
    require_this_engine(save);
    const Part history = save.payload["history"];
    if (history.absent()) history.require({{.message = "the save has no history to replay", .code = "missing_field"}});
    // Loading would set such a log aside, and leave nothing to replay.
    for (const Part& entry : history["command_log"].elements()) {
        const Part type = entry.need("command").need("command_type");
        if (!find_command(type.json.text.view()))
            type.require({{.message = "unknown command", .code = "unknown_value"}});
    }
    return replay(read_save(document, context), options);
}

}  // namespace tenfoot

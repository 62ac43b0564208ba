#include "host/referee/referee.hpp"
#include "tenfoot/guide/guide.hpp"
#include "tenfoot/protocol/events.hpp"

/// Undoing is replaying, so that it costs nothing until it is wanted and works as well on a game that has been loaded.
namespace tenfoot {
namespace {

[[noreturn]] void cannot_undo(std::string why) {
    throw ContentValidationError(Faults{{.path = "undo", .message = std::move(why)}});
}

/// Plays the log again with `send` until it is `length` long, and gives the place of each command from outside. The
/// triggers issue the rest afresh.
template <class Send>
std::vector<std::size_t> play_again(const Session& played, Session& again, std::size_t length, Send send) {
    const std::vector<LoggedCommand>&log = played.history()->commands, &fresh = again.history()->commands;
    std::vector<std::size_t> starts;
    while (fresh.size() < length) {
        const std::size_t start = starts.emplace_back(fresh.size());
        // A policy bears on the commands that it is logged with.
        again.policies() = log[start].policies.empty() ? Policies() : played.policies();
        send(log[start].command);
        if (fresh.size() == start || fresh.size() > length || fresh.back().digest != log[fresh.size() - 1].digest)
            cannot_undo("the log does not replay from command " + std::to_string(start + 1));
    }
    return starts;
}

}  // namespace

std::vector<Command> undo(Session& session, int commands, Narrator& narrator) {
    if (!session.history()) cannot_undo("this game keeps no logs");
    if (!session.listener_state().empty()) cannot_undo("what a listener has done and kept cannot be taken back");
    const History& history = *session.history();

    Session whole(*history.start);
    std::vector<std::size_t> starts = play_again(session, whole, history.commands.size(),
                                                 [&](const Command& command) { whole.execute(command, nullptr); });
    if (commands > std::ssize(starts))
        cannot_undo("the log has only " + std::to_string(starts.size()) + " to take back");
    starts.erase(starts.begin(), starts.end() - commands);
    std::vector<Command> undone;
    undone.reserve(starts.size());
    for (const std::size_t start : starts) undone.push_back(history.commands[start].command);

    // The guide writes its notebook afresh, but for the counts, which may be older than the log.
    Session kept(*history.start);
    narrator.observe(kept.game());
    guide::Guide guide(kept, narrator);
    play_again(session, kept, starts.front(), [&](const Command& command) { guide.send(command); });
    Notebook& notes = kept.notebook();
    std::tie(notes.battles, notes.monsters_defeated, notes.treasure_gp) =
        std::tie(session.notebook().battles, session.notebook().monsters_defeated, session.notebook().treasure_gp);
    const auto take_off = [](std::int64_t& count, std::int64_t less) {
        count -= std::clamp<std::int64_t>(less, 0, count);
    };
    for (const Event& event : std::span(whole.history()->events).subspan(kept.history()->events.size())) {
        if (event.visibility() != Visibility::player) continue;
        if (event.as<BattleStartedEvent>()) take_off(notes.battles, 1);
        if (event.as<MonsterDefeatedEvent>()) take_off(notes.monsters_defeated, 1);
        if (const auto* award = event.as<AdventureXpAwardEvent>()) take_off(notes.treasure_gp, award->treasure_xp);
    }

    kept.history()->imported = history.imported;
    session.rewind(kept.checkpoint());
    session.history() = std::move(kept.history());
    return undone;
}

}  // namespace tenfoot

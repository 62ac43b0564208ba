#include "guide/news/chronicle.hpp"
#include "host/referee/referee.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot {
namespace {

constexpr std::size_t most_moments = 25;

/// Whether a player would still speak of it next week.
bool is_memorable(const Event& event, const Game& game) {
    if (event.visibility() != Visibility::player) return false;
    if (const auto* death = event.as<DeathEvent>()) return !death->target_id.view().starts_with("monster-");
    if (const auto* found = event.as<ItemAcquiredEvent>()) {
        const auto is_plain = [&](const Id& id) { return game.catalog->ware(id) != nullptr; };
        return found->origin != Origin::purchase && !all_of(found->item_ids, is_plain);
    }
    return guide::is_any<LocationEnteredEvent, EncounterStartedEvent, EncounterEndedEvent, TrapEvent, FollowerEvent,
                         MemberAddedEvent, MemberRemovedEvent, CharacterLeveledUpEvent, AdventureXpAwardEvent,
                         JournalEntryAddedEvent, QuestActivatedEvent, ObjectiveCompletedEvent, QuestCompletedEvent,
                         QuestFailedEvent, AdventureCompletedEvent, GameOverEvent, FireEvent>(event);
}

std::vector<std::string> latest_moments(const Session& session, Narrator& narrator) {
    const Events& events = session.history()->events;
    narrator.observe(session.game(), events);
    std::vector<std::string> lines;
    bool wants_a_place = true;
    for (auto event = events.rbegin(); event != events.rend() && lines.size() < most_moments; ++event) {
        if (!is_memorable(*event, session.game())) continue;
        // A room is named only if something then happened there, or a walk home would crowd out the rest.
        const auto* entered = event->as<LocationEnteredEvent>();
        const bool is_a_step = entered && EnumSet{LocationKind::area, LocationKind::level}.has(entered->location_kind);
        if (is_a_step && !wants_a_place) continue;
        wants_a_place = !entered;
        if (std::string line = narrator.tell(*event); !line.empty()) lines.push_back(std::move(line));
    }
    std::ranges::reverse(lines);
    return lines;
}

/// A trigger's notes have a source, and the referee's have none. Those of another version's log are kept as written.
std::vector<Text> notes_of(const History& history) {
    std::vector<Text> notes;
    const wire::Json nothing;
    for (const wire::Json& entry : (history.imported ? (*history.imported)["command_log"] : nothing).items) {
        const wire::Json& command = entry.find("command") ? entry["command"] : entry;
        if (command["command_type"].text == RecordNote::command_kind.command_type && command["source"].text.empty())
            notes.push_back(command["text"].text);
    }
    for (const LoggedCommand& logged : history.commands) {
        if (const auto* note = logged.command.as<RecordNote>(); note && logged.command.source().empty())
            notes.push_back(note->text);
    }
    return notes;
}

}  // namespace

std::string recap_json(const Session& session, Narrator narrator, Seat seat) {
    const Notebook& counts = session.notebook();
    wire::Writer out;
    out.begin_object().member("day", session.game().clock / rounds_per_day + 1).member("battles", counts.battles);
    out.member("monsters_defeated", counts.monsters_defeated).member("treasure_gp", counts.treasure_gp);
    if (session.history()) out.member("lately", latest_moments(session, narrator));
    if (session.history() && seat == Seat::referee) out.member("notes", notes_of(*session.history()));
    return out.end_object().take();
}

}  // namespace tenfoot

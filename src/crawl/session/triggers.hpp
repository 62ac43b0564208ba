#pragma once

#include "tenfoot/crawl/session.hpp"

/// Runs an adventure's triggers and quests. They keep no state of their own, and act only by issuing commands stamped
/// `trigger:ID` or `quest:ID`, so a replay needs none of this.
namespace tenfoot {

/// Events nested deeper than this set off nothing but a note.
inline constexpr int deepest_trigger = 4;
/// Whether the event is that note, for the trigger or quest with this stamp.
bool tells_of_cut_chain(const Event& event, const Text& stamp);

/// The types of event that a pattern can match.
extern const EventTypes watched_events;
void run_triggers(Session& session, std::span<const Event> events);

}  // namespace tenfoot

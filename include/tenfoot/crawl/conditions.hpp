#pragma once

#include <span>

#include "tenfoot/detail/adventure/wiring.hpp"
#include "tenfoot/detail/crawl/game.hpp"

/// The questions that gates, triggers and quests ask. They change nothing, so a solver or an editor may ask them too.
namespace tenfoot {

/// Whether a condition is true of the game as it stands.
bool holds(const Game& game, const Requirement& condition);
bool all_hold(const Game& game, std::span<const Requirement> conditions);

/// The text of the first variant that holds, or else the plain one.
const Text& description_now(const Game& game, const Text& plain, const DescriptionVariants& variants);

/// Who did what the event tells of, for `@actor`; or null.
const Creature* actor_in(const Game& game, const Event& event);

/// The places among the adventure's `watchers` of all whose patterns the event might match, in order.
SmallVector<std::size_t, 8> watchers_of(const Game& game, const Event& event);
/// Whether the event is one that the pattern describes.
bool matches(const Game& game, const Pattern& pattern, const Event& event);
/// Whether the event matches the clause's pattern, and its conditions hold.
bool is_met(const Game& game, const Clause& clause, const Event& event);
/// Whether the event sets off the trigger: it is armed, its pattern matches and its conditions hold.
bool sets_off(const Game& game, const Trigger& trigger, const Event& event);

/// Whether something still asks for a valuable with this authored id, and nothing waits for its sale.
bool is_still_needed(const Game& game, const Id& authored_id);
/// The member who is that one of the adventure's characters, while they are with the party.
const Creature* find_companion(const Game& game, const Id& character_ref);
/// Whether a member, present or past, is that one of the adventure's characters. Anyone fits no reference.
bool is_written_as(const Game& game, const Id& member_id, const std::optional<Id>& character_ref);

/// Whether enough of the quest's objectives have been met to finish it.
bool is_fulfilled(const Story& story, const Quest& quest);

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/catalog/requirements.hpp"
#include "tenfoot/detail/core/event.hpp"

/// What the crawl reports of the referee's work and of the story.
namespace tenfoot {

TF_ENUM(Twilight, dawn, dusk);

/// It is made only if the adventure waits for one, as is the next.
struct DawnDuskEvent {
    TF_EVENT(DawnDuskEvent, "dawn_dusk", referee, "The clock passed dawn or dusk.");
    TF_CODE("session.time", twilight);
    TF_FIELD(Twilight, moment, "Which.");
    TF_FIELD(Rounds, rounds_total, "The clock at that moment.");
};

struct TimeElapsedEvent {
    TF_EVENT(TimeElapsedEvent, "time_elapsed", referee, "A span of time that something waits for has passed.");
    TF_CODE("session.time", elapsed);
    TF_FIELD(int, turns, "The span.");
    TF_SPARSE(Text, since_flag, "The flag that it runs from.");
    TF_FIELD(std::int64_t, occurrence, "How many times it has now passed.");
    TF_FIELD(Rounds, rounds_total, "The clock at that moment.");
};

struct SiteChangedEvent {
    TF_EVENT(SiteChangedEvent, "site_changed", referee, "The referee changed a trap, an area or something hidden.");
    TF_CODES("session.site", armed, disarmed, sprung, shown, hidden, resolved);
    TF_FIELD(Id, ref, "The area, the feature or the transition's cell.");
};

struct TimeAdvancedEvent {
    TF_EVENT(TimeAdvancedEvent, "time_advanced", referee, "The referee moved the clock on.");
    TF_CODE("session.time", advanced);
    TF_FIELD(std::int64_t, n, "How many units.");
    TF_FIELD(TimeUnit, unit, "The unit.");
    TF_FIELD(Rounds, rounds_total, "The clock now.");
};

struct GameOverEvent {
    TF_EVENT(GameOverEvent, "game_over", player, "Nobody is left standing, or the adventure is lost.");
    TF_CODE("session", game_over);
    TF_DEFAULTED(Text, reason, "Why.");
    TF_SPARSE(Text, narrative, "The author's text for an adventure that is lost.");
};

struct DiceRolledEvent {
    TF_EVENT(DiceRolledEvent, "dice_rolled", referee, "The referee rolled dice.");
    TF_CODE("adjudication", dice_rolled);
    TF_FIELD(Text, expression, "As it was sent.");
    TF_FIELD(std::int64_t, total, "The result.");
    TF_FIELD(Faces, rolls, "Each die.");
};

struct AbilityCheckedEvent {
    TF_EVENT(AbilityCheckedEvent, "ability_checked", player, "An ability check.");
    TF_CODE("adjudication", ability_checked);
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(Ability, ability, "The ability.");
    TF_FIELD(int, score, "Its effective score.");
    TF_FIELD(int, roll, "The d20.");
    TF_DEFAULTED(int, modifier, "Added to it.") = 0;
    TF_FIELD(bool, passed, "The result.");
};

struct FlagSetEvent {
    TF_EVENT(FlagSetEvent, "flag_set", referee, "A flag was set.");
    TF_CODE("session.flag", set);
    TF_FIELD(Text, key, "Its name.");
    TF_FIELD(FlagValue, value, "Its value.");
};

struct TriggerFiredEvent {
    TF_EVENT(TriggerFiredEvent, "trigger_fired", referee, "A trigger fired.");
    TF_CODE("session.trigger", fired);
    TF_FIELD(Id, trigger_id, "The trigger.");
    TF_FIELD(std::optional<Text>, narrative, "The author's text.");
    TF_SPARSE(std::optional<Text>, speaker, "Whose words those are.");
    TF_SPARSE(std::optional<Text>, name, "What the referee calls it.");
};

struct JournalEntryAddedEvent {
    TF_EVENT(JournalEntryAddedEvent, "journal_entry_added", player, "The journal gained an entry.");
    TF_CODE("session.journal", entry_added);
    TF_FIELD(Text, text, "The entry.");
    TF_FIELD(Rounds, rounds, "The clock.");
    TF_SPARSE(std::optional<Text>, speaker, "Whose words they are.");
};

struct NoteRecordedEvent {
    TF_EVENT(NoteRecordedEvent, "note_recorded", referee, "A note for the referee.");
    TF_CODE("session.note", recorded);
    TF_FIELD(Text, text, "The note.");
};

struct QuestActivatedEvent {
    TF_EVENT(QuestActivatedEvent, "quest_activated", player, "A quest began.");
    TF_CODE("session.quest", activated);
    TF_FIELD(Id, quest_id, "The quest.");
    TF_FIELD(Text, name, "Its name.");
    TF_FIELD(std::optional<Text>, narrative, "The author's text.");
};

struct ObjectiveRevealedEvent {
    TF_EVENT(ObjectiveRevealedEvent, "objective_revealed", player, "A hidden objective came to light.");
    TF_CODE("session.quest", objective_revealed);
    TF_FIELD(Id, quest_id, "The quest.");
    TF_DEFAULTED(Text, quest_name, "Its name.");
    TF_FIELD(Id, objective_id, "The objective.");
    TF_DEFAULTED(Text, name, "Its name.");
    TF_FIELD(std::optional<Text>, narrative, "The author's text.");
};

struct ObjectiveCompletedEvent {
    TF_EVENT(ObjectiveCompletedEvent, "objective_completed", player, "An objective was met.");
    TF_CODE("session.quest", objective_completed);
    TF_FIELD(Id, quest_id, "The quest.");
    TF_DEFAULTED(Text, quest_name, "Its name.");
    TF_FIELD(Id, objective_id, "The objective.");
    TF_DEFAULTED(Text, name, "Its name.");
    TF_FIELD(std::optional<Text>, narrative, "The author's text.");
};

struct QuestCompletedEvent {
    TF_EVENT(QuestCompletedEvent, "quest_completed", player, "A quest was finished.");
    TF_CODE("session.quest", completed);
    TF_FIELD(Id, quest_id, "The quest.");
    TF_FIELD(Text, name, "Its name.");
    TF_FIELD(std::optional<Text>, narrative, "The author's text.");
    TF_SPARSE(bool, grant_rewards, "The referee finished it, and asked for its rewards to be paid.") = false;
};

struct QuestFailedEvent {
    TF_EVENT(QuestFailedEvent, "quest_failed", player, "A quest can no longer be finished.");
    TF_CODE("session.quest", failed);
    TF_FIELD(Id, quest_id, "The quest.");
    TF_FIELD(Text, name, "Its name.");
    TF_FIELD(std::optional<Text>, narrative, "The author's text.");
};

struct AdventureCompletedEvent {
    TF_EVENT(AdventureCompletedEvent, "adventure_completed", player, "The adventure is won.");
    TF_CODE("session.adventure", completed);
    TF_FIELD(Id, quest_id, "The quest that concluded it.");
    TF_DEFAULTED(Text, name, "Its name.");
    TF_FIELD(std::optional<Text>, narrative, "The author's text.");
};

}  // namespace tenfoot

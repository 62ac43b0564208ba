#pragma once

#include <variant>

#include "tenfoot/detail/catalog/vocabulary.hpp"
#include "tenfoot/detail/core/event.hpp"

/// What the crawl reports of the referee's work and of the story.
namespace tenfoot {

using FlagValue = std::variant<bool, std::int64_t, Text>;

struct TimeAdvancedEvent {
    TF_EVENT(TimeAdvancedEvent, "time_advanced", referee, "The referee moved the clock on.");
    TF_CODE("session.time", advanced);
    TF_FIELD(std::int64_t, n, "How many units.");
    TF_FIELD(TimeUnit, unit, "The unit.");
    TF_FIELD(Rounds, rounds_total, "The clock now.");
};

struct GameOverEvent {
    TF_EVENT(GameOverEvent, "game_over", player, "Nobody is left standing.");
    TF_CODE("session", game_over);
    TF_FIELD(Text, reason, "Why.");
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
};

struct JournalEntryAddedEvent {
    TF_EVENT(JournalEntryAddedEvent, "journal_entry_added", player, "The journal gained an entry.");
    TF_CODE("session.journal", entry_added);
    TF_FIELD(Text, text, "The entry.");
    TF_FIELD(Rounds, rounds, "The clock.");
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
};

struct AdventureCompletedEvent {
    TF_EVENT(AdventureCompletedEvent, "adventure_completed", player, "The adventure is won.");
    TF_CODE("session.adventure", completed);
    TF_FIELD(Id, quest_id, "The quest that concluded it.");
    TF_DEFAULTED(Text, name, "Its name.");
    TF_FIELD(std::optional<Text>, narrative, "The author's text.");
};

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/protocol/command.hpp"
#include "tenfoot/detail/protocol/session_events.hpp"

/// Commands that keep the books of triggers, quests and the journal.
namespace tenfoot {

struct SetFlag {
    TF_COMMAND(SetFlag, "set_flag", referee, modes::all, "Records a fact that gates, triggers and listeners can test.");
    TF_FIELD(Text, key, "Its name.", .min_size = 1);
    TF_FIELD(FlagValue, value, "Its value.");
};

struct IncrementFlag {
    TF_COMMAND(IncrementFlag, "increment_flag", referee, modes::all, "Adds to a flag that is unset or an integer.");
    TF_FIELD(Text, key, "Its name.", .min_size = 1);
    TF_SPARSE(std::int64_t, by, "How much.", .min = 1, .limit = limits::wealth) = 1;
};

struct RollFlag {
    TF_COMMAND(RollFlag, "roll_flag", referee, modes::all, "Sets a flag to the total of some dice.");
    TF_FIELD(Text, key, "Its name.", .min_size = 1);
    TF_FIELD(DiceExpr, expression, "The dice.");
};

struct MarkTriggerFired {
    TF_COMMAND(MarkTriggerFired, "mark_trigger_fired", referee, modes::all, "Records that a trigger has fired.");
    TF_FIELD(Id, trigger_id, "Any name.", .min_size = 1);
    TF_FIELD(std::optional<Text>, narrative, "Its text for the referee.", .min_size = 1);
    TF_SPARSE(std::optional<Text>, speaker, "Whose words those are.", .min_size = 1);
    TF_SPARSE(std::optional<Text>, name, "What the referee calls it.", .min_size = 1);
};

struct AddJournalEntry {
    TF_COMMAND(AddJournalEntry, "add_journal_entry", referee, modes::all, "Writes in the players' journal.");
    TF_FIELD(Text, text, "The entry.", .min_size = 1);
    TF_SPARSE(std::optional<Text>, speaker, "Whose words they are.", .min_size = 1);
};

struct RecordNote {
    TF_COMMAND(RecordNote, "record_note", referee, modes::all, "Leaves a note in the referee's log.");
    TF_FIELD(Text, text, "The note.", .min_size = 1);
};

struct ActivateQuest {
    TF_COMMAND(ActivateQuest, "activate_quest", referee, modes::all, "Puts a quest in play.");
    TF_FIELD(Id, quest_id, "The quest.", .min_size = 1);
};

struct RevealObjective {
    TF_COMMAND(RevealObjective, "reveal_objective", referee, modes::all, "Shows a hidden objective.");
    TF_FIELD(Id, quest_id, "The quest.", .min_size = 1);
    TF_FIELD(Id, objective_id, "Its objective.", .min_size = 1);
};

struct CompleteObjective {
    TF_COMMAND(CompleteObjective, "complete_objective", referee, modes::not_lost, "Marks an objective done.");
    TF_FIELD(Id, quest_id, "The quest.", .min_size = 1);
    TF_FIELD(Id, objective_id, "Its objective.", .min_size = 1);
};

struct CompleteQuest {
    TF_COMMAND(CompleteQuest, "complete_quest", referee, modes::not_lost, "Finishes an active quest.");
    TF_FIELD(Id, quest_id, "The quest.", .min_size = 1);
    TF_SPARSE(bool, grant_rewards, "Its rewards are paid too.") = false;
};

struct FailQuest {
    TF_COMMAND(FailQuest, "fail_quest", referee, modes::all, "Fails an active quest for good.");
    TF_FIELD(Id, quest_id, "The quest.", .min_size = 1);
};

struct LoseAdventure {
    TF_COMMAND(LoseAdventure, "lose_adventure", referee, modes::in_play,
               "Ends the game in defeat, whoever is left standing.");
    TF_FIELD(Text, text, "What the players are told.", .min_size = 1);
    TF_SPARSE(Text, name, "What the checker, the simulator and the printed module call this ending.");

    const Text& label() const { return name.empty() ? text : name; }
};

}  // namespace tenfoot

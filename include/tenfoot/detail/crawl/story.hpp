#pragma once

#include "tenfoot/detail/base/register.hpp"
#include "tenfoot/detail/protocol/session_events.hpp"

namespace tenfoot {

struct Objective;
struct Quest;

struct JournalEntry {
    TF_RECORD(JournalEntry, "Something that the players were told.");
    TF_FIELD(Text, text, "The entry.", .min_size = 1);
    TF_FIELD(Rounds, rounds, "The clock when it was written.", .min = 0) = 0;
    TF_SPARSE(std::optional<Text>, speaker, "Whose words they are.");
};

TF_ENUM(QuestStatus, inactive, active, completed, failed);

/// In the order first set.
class Flags {
public:
    /// Null if it has never been set.
    const FlagValue* find(const Text& key) const;
    void set(const Text& key, const FlagValue& value);
    std::size_t size() const { return values_.size(); }

    using Wire = wire::Dictionary<FlagValue>;
    Wire to_wire() const;
    static Flags from_wire(const Wire& written);

private:
    Register<Text> keys_;
    std::vector<FlagValue> values_;
};

/// On a map, the rows of each town's table of rumours are numbered from the next multiple of this.
inline constexpr int rumours_a_town = 100;

/// Flags, triggers, quests and the journal. Quests and objectives are named by their `index` in the adventure.
struct Story {
    Flags flags;                        ///< In the order first set.
    Register<Id> fired;                 ///< The triggers that have fired, in the order that they first did.
    std::vector<JournalEntry> journal;  ///< Oldest first.
    Register<int> activated;            ///< The quests that have been started by a command.
    Register<int> completed;            ///< The quests that have been finished.
    Register<int> revealed;             ///< The hidden objectives that have been revealed.
    Register<int> achieved;             ///< The objectives that have been met.
    Register<int> failed;               ///< The quests that can no longer be finished.
    /// The clock when each flag that an alarm runs from was last set.
    wire::Dictionary<Rounds> flag_rounds;
    std::optional<int> homeward;  ///< The quest that will win the game once the party is home.
    Text defeat;                  ///< How the adventure was lost, if not by the party's fall.
    Register<int> rumours;        ///< The rows of the town's table that have been heard.
    bool asked_around = false;    ///< In this stay in town.

    // A campaign goes on after an adventure's end, and comes back to it.
    Rounds opened = 0;  ///< The clock when the party first came, from which its alarms run.
    Rounds left = 0;    ///< The clock when it last went away.
    bool won = false;
    bool lost = false;

    QuestStatus status(const Quest& quest) const;
    bool is_revealed(const Objective& objective) const;
    bool is_achieved(const Objective& objective) const;
};

}  // namespace tenfoot

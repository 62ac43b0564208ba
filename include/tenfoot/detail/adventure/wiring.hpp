#pragma once

#include <variant>

#include "tenfoot/detail/adventure/patterns.hpp"
#include "tenfoot/detail/protocol/ally_commands.hpp"
#include "tenfoot/detail/protocol/encounter_commands.hpp"
#include "tenfoot/detail/protocol/hazards.hpp"
#include "tenfoot/detail/protocol/referee_commands.hpp"
#include "tenfoot/detail/protocol/story_commands.hpp"

/// What an author wires an adventure with: triggers and quests.
namespace tenfoot {

/// In place of a member's id: each living member in turn, the first of them, the first who has the item that is to be
/// removed, whoever did what set the trigger off, or each retainer. The id of one of the adventure's characters will do
/// as well.
inline constexpr std::string_view whole_party = "@party", first_member = "@first", item_carrier = "@carrier",
                                  acting_member = "@actor", all_retainers = "@retainers";

/// A referee's command as an author writes it. Editors write a null `source`; the interpreter stamps its own.
#define TF_DETAIL_AUTHORED(Name, Base)                                           \
    struct Name : Base {                                                         \
        TF_RECORD(Name, Base::record_spec.description);                          \
        TF_EXTENDS(Base);                                                        \
        using Issued = Base;                                                     \
        TF_SPARSE(std::optional<Text>, source, "Must be null, or be left out."); \
    }
TF_DETAIL_AUTHORED(ThenGrantItem, GrantItem);
TF_DETAIL_AUTHORED(ThenGrantCoins, GrantCoins);
TF_DETAIL_AUTHORED(ThenAwardXP, AwardXP);
TF_DETAIL_AUTHORED(ThenSetFlag, SetFlag);
TF_DETAIL_AUTHORED(ThenSpawnMonsters, SpawnMonsters);
TF_DETAIL_AUTHORED(ThenSpawnNpcParty, SpawnNpcParty);
TF_DETAIL_AUTHORED(ThenSetDoorState, SetDoorState);
TF_DETAIL_AUTHORED(ThenPlaceParty, PlaceParty);
TF_DETAIL_AUTHORED(ThenAdvanceTime, AdvanceTime);
TF_DETAIL_AUTHORED(ThenGrantValuable, GrantValuable);
TF_DETAIL_AUTHORED(ThenRemoveItem, RemoveItem);
TF_DETAIL_AUTHORED(ThenRemoveCoins, RemoveCoins);
TF_DETAIL_AUTHORED(ThenIncrementFlag, IncrementFlag);
TF_DETAIL_AUTHORED(ThenRollFlag, RollFlag);
TF_DETAIL_AUTHORED(ThenEndEncounter, EndEncounter);
TF_DETAIL_AUTHORED(ThenResolveArea, ResolveArea);
TF_DETAIL_AUTHORED(ThenSetTrapState, SetTrapState);
TF_DETAIL_AUTHORED(ThenSetHiddenState, SetHiddenState);
TF_DETAIL_AUTHORED(ThenDamageMember, DamageMember);
TF_DETAIL_AUTHORED(ThenHealMember, HealMember);
TF_DETAIL_AUTHORED(ThenApplyHazard, ApplyHazard);
TF_DETAIL_AUTHORED(ThenLiftModifier, LiftModifier);
TF_DETAIL_AUTHORED(ThenLoseAdventure, LoseAdventure);
TF_DETAIL_AUTHORED(ThenJoinParty, JoinParty);
TF_DETAIL_AUTHORED(ThenLeaveParty, LeaveParty);
TF_DETAIL_AUTHORED(ThenCheckLoyalty, CheckLoyalty);
TF_DETAIL_AUTHORED(ThenAddFollower, AddFollower);
#undef TF_DETAIL_AUTHORED

/// What a trigger does, or a quest pays.
using Consequence =
    std::variant<ThenGrantItem, ThenGrantCoins, ThenAwardXP, ThenSetFlag, ThenSpawnMonsters, ThenSpawnNpcParty,
                 ThenSetDoorState, ThenPlaceParty, ThenAdvanceTime, ThenGrantValuable, ThenRemoveItem, ThenRemoveCoins,
                 ThenIncrementFlag, ThenRollFlag, ThenEndEncounter, ThenResolveArea, ThenSetTrapState,
                 ThenSetHiddenState, ThenDamageMember, ThenHealMember, ThenApplyHazard, ThenLiftModifier,
                 ThenLoseAdventure, ThenJoinParty, ThenLeaveParty, ThenCheckLoyalty, ThenAddFollower>;

struct Trigger {
    TF_RECORD(Trigger, "When something happens, and the conditions hold, the consequences follow.");
    TF_FIELD(Id, id, "Unique among triggers.", .min_size = 1);
    TF_FIELD(Pattern, when, "What sets it off.");
    TF_SPARSE(std::vector<Requirement>, conditions, "All must hold.");
    TF_SPARSE(bool, repeatable, "It fires every time, not only the first.") = false;
    TF_DEFAULTED(std::vector<Consequence>, consequences, "Referee's commands, in order.");
    TF_SPARSE(std::optional<Narrative>, narrative, "Its fired, journal and guidance.");
    TF_SPARSE(std::optional<int>, chance_in_six, "It fires only so often. A miss does not use it up.", .min = 1,
              .max = 5);
    TF_SPARSE(Text, name, "What the referee calls it.");

    Text stamp;  ///< `trigger:ID`, the source of the commands that it issues.
};

struct Clause {
    TF_RECORD(Clause, "Something that happens while the conditions hold.");
    TF_FIELD(Pattern, pattern, "What happens.");
    TF_SPARSE(std::vector<Requirement>, conditions, "All must hold.");
};

struct Objective {
    TF_RECORD(Objective, "One step of a quest.");
    TF_FIELD(Id, id, "Unique in its quest.", .min_size = 1);
    TF_SPARSE(Text, name, "What players call it; its id if empty.");
    TF_FIELD(Clause, when, "What completes it.");
    TF_SPARSE(bool, hidden, "Players do not see it until it is revealed or completed.") = false;
    TF_SPARSE(std::optional<Clause>, reveal_when, "What reveals a hidden one.");
    TF_SPARSE(std::optional<Narrative>, narrative, "Its offer, progress and guidance.");

    int index = 0;  ///< Among all the adventure's objectives.

    const Text& label() const { return name.empty() ? id : name; }
};

TF_ENUM(Completion, all, any);
TF_ENUM(WinsOn, return_, completion);

struct Quest {
    TF_RECORD(Quest, "Something to achieve, and what it pays.");
    TF_FIELD(Id, id, "Unique among quests.", .min_size = 1);
    TF_FIELD(Text, name, "Its name.", .min_size = 1);
    TF_SPARSE(std::optional<Clause>, activation, "What starts it. Without one it is active from the outset.");
    TF_FIELD(std::vector<Objective>, objectives, "Its steps, which may be met in any order.", .min_size = 1);
    TF_SPARSE(std::vector<Consequence>, rewards, "Referee's commands, issued when it is finished.");
    TF_SPARSE(Completion, completion, "How many objectives finish it.") = Completion::all;
    TF_SPARSE(bool, concludes_adventure, "Finishing it wins the game.") = false;
    TF_SPARSE(std::optional<Narrative>, narrative, "Its offer, speaker, completion, failure and guidance.");
    TF_SPARSE(std::optional<Clause>, failure, "What makes it fail for good, while it is active.");
    TF_SPARSE(std::optional<WinsOn>, wins_on,
              "Whether the game is won only once the party is home, or at once. If absent, return from schema 6.");

    int index = 0;
    Text stamp;  ///< `quest:ID`.
};

/// Something that waits for an event: a trigger, an objective with its quest, or a quest alone, to start or fail.
struct Watcher {
    const Trigger* trigger = nullptr;
    const Quest* quest = nullptr;
    const Objective* objective = nullptr;
};

/// Whether it waits for a turn in the course of an encounter.
bool is_of_a_meeting(const Pattern& pattern);
/// Appends the items that it would help the party to have, for the condition to hold.
void list_items_wanted(const Requirement& condition, std::vector<Id>& items);

/// A span of time that some pattern waits for.
struct Alarm {
    int turns = 1;
    Text since_flag;  ///< Empty for the start of the game.
    bool repeats = false;
};

}  // namespace tenfoot

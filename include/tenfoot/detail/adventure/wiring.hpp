#pragma once

#include <variant>

#include "tenfoot/detail/protocol/encounter_commands.hpp"
#include "tenfoot/detail/protocol/referee_commands.hpp"
#include "tenfoot/detail/protocol/story_commands.hpp"

/// What an author wires an adventure with: conditions, gates, triggers and quests.
namespace tenfoot {

struct Narrative {
    TF_RECORD(Narrative, "An author's texts for a gate, a trigger, a quest or an objective. Each uses its own few.");
    TF_SPARSE(Text, refusal, "Shown when a gate will not yield.");
    TF_SPARSE(Text, success, "Shown when a gate is passed.");
    TF_SPARSE(Text, fired, "Told to the referee when a trigger fires.");
    TF_SPARSE(Text, offer, "Shown when a quest begins, or a hidden objective comes to light.");
    TF_SPARSE(Text, progress, "Shown when an objective is met.");
    TF_SPARSE(Text, completion, "Shown when a quest is finished.");
    TF_SPARSE(Text, journal, "Written in the journal when a trigger fires.");
    TF_SPARSE(Text, guidance, "Advice for whoever narrates. Players never see it.");
    TF_SPARSE(Text, speaker, "Who makes a quest's offer.");
};

/// One text of a narrative block, or nothing if it is empty.
inline std::optional<Text> text_of(const std::optional<Narrative>& narrative, Text Narrative::* which) {
    if (!narrative || (*narrative.*which).empty()) return std::nullopt;
    return *narrative.*which;
}

struct HasItem {
    TF_RECORD(HasItem, "Some member, living or dead, carries this kind of item.");
    TF_TAG("condition_type", "has_item");
    TF_FIELD(Id, item_id, "Equipment, a bundled item or a magic item.", .min_size = 1);
    TF_DEFAULTED(bool, consumes, "A toll: each passing of the gate takes one.") = false;
};

struct FlagEquals {
    TF_RECORD(FlagEquals, "A flag has been set to this value, of this type.");
    TF_TAG("condition_type", "flag_equals");
    TF_FIELD(Text, key, "The flag.", .min_size = 1);
    TF_FIELD(FlagValue, value, "A string, an integer or a boolean.");
};

struct EffectActive {
    TF_RECORD(EffectActive, "Some member bears an effect of this kind.");
    TF_TAG("condition_type", "effect_active");
    TF_FIELD(Text, kind, "Such as light.", .min_size = 1);
};

/// What the wire calls a condition: something that is true or false of the game as it stands.
using Requirement = std::variant<HasItem, FlagEquals, EffectActive>;

struct Gate {
    TF_RECORD(Gate, "What a door or a transition demands before it can be used.");
    TF_FIELD(Requirement, condition, "What must hold.");
    TF_SPARSE(std::optional<Narrative>, narrative, "Its refusal, success and guidance.");

    /// The item that each passing takes, or null.
    const Id* toll() const {
        const HasItem* item = std::get_if<HasItem>(&condition);
        return item && item->consumes ? &item->item_id : nullptr;
    }
};

namespace pattern {

struct AreaEntered {
    TF_RECORD(AreaEntered, "The party comes into an area from outside it.");
    TF_TAG("pattern_type", "area_entered");
    TF_FIELD(Id, dungeon_id, "The dungeon.", .min_size = 1);
    TF_FIELD(int, level_number, "Its level.", .min = 1);
    TF_FIELD(Id, area_id, "The area.", .min_size = 1);
};

struct LevelEntered {
    TF_RECORD(LevelEntered, "The party arrives on a level.");
    TF_TAG("pattern_type", "level_entered");
    TF_FIELD(Id, dungeon_id, "The dungeon.", .min_size = 1);
    TF_FIELD(int, level_number, "Its level.", .min = 1);
};

struct DungeonEntered {
    TF_RECORD(DungeonEntered, "The party arrives in a dungeon.");
    TF_TAG("pattern_type", "dungeon_entered");
    TF_FIELD(Id, dungeon_id, "The dungeon.", .min_size = 1);
};

struct TownEntered {
    TF_RECORD(TownEntered, "The party comes back to town.");
    TF_TAG("pattern_type", "town_entered");
};

struct ItemAcquired {
    TF_RECORD(ItemAcquired, "A member buys, finds or is granted this kind of item.");
    TF_TAG("pattern_type", "item_acquired");
    TF_FIELD(Id, item_id, "Equipment, a bundled item or a magic item.", .min_size = 1);
};

struct MonsterDefeated {
    TF_RECORD(MonsterDefeated, "An encounter ends with a monster of this kind slain or routed.");
    TF_TAG("pattern_type", "monster_defeated");
    TF_FIELD(Id, template_id, "A catalog or bundled monster.", .min_size = 1);
};

struct FlagSet {
    TF_RECORD(FlagSet, "A flag is set.");
    TF_TAG("pattern_type", "flag_set");
    TF_FIELD(Text, key, "The flag.", .min_size = 1);
    TF_SPARSE(std::optional<FlagValue>, value, "The value that it is set to; any, if absent.");
};

struct FeatureUsed {
    TF_RECORD(FeatureUsed, "The party works a custom feature, such as a lever.");
    TF_TAG("pattern_type", "feature_used");
    TF_FIELD(Id, dungeon_id, "The dungeon.", .min_size = 1);
    TF_FIELD(int, level_number, "Its level.", .min = 1);
    TF_FIELD(Id, feature_id, "The feature.", .min_size = 1);
};

}  // namespace pattern

using Pattern = std::variant<pattern::AreaEntered, pattern::LevelEntered, pattern::DungeonEntered, pattern::TownEntered,
                             pattern::ItemAcquired, pattern::MonsterDefeated, pattern::FlagSet, pattern::FeatureUsed>;

/// In place of a member's id: each living member in turn, or the first of them.
inline constexpr std::string_view whole_party = "@party", first_member = "@first";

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
#undef TF_DETAIL_AUTHORED

/// What a trigger does, or a quest pays.
using Consequence = std::variant<ThenGrantItem, ThenGrantCoins, ThenAwardXP, ThenSetFlag, ThenSpawnMonsters,
                                 ThenSpawnNpcParty, ThenSetDoorState, ThenPlaceParty, ThenAdvanceTime>;

struct Trigger {
    TF_RECORD(Trigger, "When something happens, and the conditions hold, the consequences follow.");
    TF_FIELD(Id, id, "Unique among triggers.", .min_size = 1);
    TF_FIELD(Pattern, when, "What sets it off.");
    TF_SPARSE(std::vector<Requirement>, conditions, "All must hold.");
    TF_SPARSE(bool, repeatable, "It fires every time, not only the first.") = false;
    TF_DEFAULTED(std::vector<Consequence>, consequences, "Referee's commands, in order.");
    TF_SPARSE(std::optional<Narrative>, narrative, "Its fired, journal and guidance.");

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

struct Quest {
    TF_RECORD(Quest, "Something to achieve, and what it pays.");
    TF_FIELD(Id, id, "Unique among quests.", .min_size = 1);
    TF_FIELD(Text, name, "Its name.", .min_size = 1);
    TF_SPARSE(std::optional<Clause>, activation, "What starts it. Without one it is active from the outset.");
    TF_FIELD(std::vector<Objective>, objectives, "Its steps, which may be met in any order.", .min_size = 1);
    TF_SPARSE(std::vector<Consequence>, rewards, "Referee's commands, issued when it is finished.");
    TF_SPARSE(Completion, completion, "How many objectives finish it.") = Completion::all;
    TF_SPARSE(bool, concludes_adventure, "Finishing it wins the game.") = false;
    TF_SPARSE(std::optional<Narrative>, narrative, "Its offer, speaker, completion and guidance.");

    int index = 0;
    Text stamp;  ///< `quest:ID`.
};

/// Something that waits for an event: a trigger, an objective with its quest, or a quest alone for its activation.
struct Watcher {
    const Trigger* trigger = nullptr;
    const Quest* quest = nullptr;
    const Objective* objective = nullptr;
};

}  // namespace tenfoot

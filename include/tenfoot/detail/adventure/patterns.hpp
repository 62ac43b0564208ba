#pragma once

#include "tenfoot/detail/core/allies.hpp"
#include "tenfoot/detail/protocol/encounter_events.hpp"
#include "tenfoot/detail/protocol/hexes.hpp"
#include "tenfoot/detail/protocol/session_events.hpp"

/// The happenings that triggers and quests wait for.
namespace tenfoot {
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
    TF_SPARSE(std::optional<Id>, town_id, "Which town of a map; the home town, if absent.");
};

struct ItemAcquired {
    TF_RECORD(ItemAcquired, "A member buys, finds or is granted this kind of item.");
    TF_TAG("pattern_type", "item_acquired");
    TF_FIELD(Id, item_id, "Equipment, a bundled item, a magic item or a valuable with an id.", .min_size = 1);
};

struct MonsterDefeated {
    TF_RECORD(MonsterDefeated, "An encounter ends with a monster of this kind slain or routed.");
    TF_TAG("pattern_type", "monster_defeated");
    TF_FIELD(Id, template_id, "A catalog or bundled monster.", .min_size = 1);
    TF_SPARSE(std::optional<Defeat>, outcome, "In this way; in any, if absent.");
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
    TF_SPARSE(std::optional<Id>, dungeon_id, "The dungeon; absent for a feature of the town.", .min_size = 1);
    TF_SPARSE(std::optional<int>, level_number, "Its level.", .min = 1);
    TF_FIELD(Id, feature_id, "The feature.", .min_size = 1);
    TF_SPARSE(std::optional<Id>, use_id, "Which of its uses; any, if absent.", .min_size = 1);
    TF_SPARSE(bool, answered_wrongly, "It waits for a wrong answer to the use's riddle instead.") = false;
    TF_SPARSE(std::optional<Id>, town_id, "Which town of a map; the home town, if absent.");
};

struct TreasureSold {
    TF_RECORD(TreasureSold, "A valuable is sold. While something waits for that, it can be, whatever else needs it.");
    TF_TAG("pattern_type", "treasure_sold");
    TF_FIELD(Id, item_id, "The id that its author gave it.", .min_size = 1);
};

struct DawnDusk {
    TF_RECORD(DawnDusk, "The clock passes dawn or dusk, wherever the party is.");
    TF_TAG("pattern_type", "dawn_dusk");
    TF_FIELD(Twilight, moment, "Which.") = Twilight::dawn;
};

struct TimeElapsed {
    TF_RECORD(TimeElapsed, "So many turns have passed.");
    TF_TAG("pattern_type", "time_elapsed");
    TF_FIELD(int, turns, "How many.", .min = 1, .max = 4'032) = 1;
    TF_SPARSE(std::optional<Text>, since_flag, "Since this flag was last set; or else since the game began.",
              .min_size = 1);
    TF_SPARSE(bool, repeats, "And again at every multiple.") = false;
};

struct EncounterStarted {
    TF_RECORD(EncounterStarted, "An encounter opens.");
    TF_TAG("pattern_type", "encounter_started");
    TF_SPARSE(std::optional<Id>, template_id, "With this monster, or npc:CLASS; with anyone, if absent.");
};

struct ParleyAnswered {
    TF_RECORD(ParleyAnswered, "A parley is answered, whether or not that changes anything.");
    TF_TAG("pattern_type", "parley_answered");
    TF_SPARSE(std::optional<Id>, template_id, "By this monster, or npc:CLASS; by anyone, if absent.");
    TF_SPARSE(std::optional<Reaction>, stance, "With this attitude; with any, if absent.");
};

struct StanceChanged {
    TF_RECORD(StanceChanged, "The monsters take a new attitude, or their first.");
    TF_TAG("pattern_type", "stance_changed");
    TF_SPARSE(std::optional<Id>, template_id, "This monster, or npc:CLASS; anyone, if absent.");
    TF_SPARSE(std::optional<Reaction>, stance, "This attitude; any, if absent.");
    TF_SPARSE(std::optional<StanceCause>, cause, "For this reason; for any, if absent.");
};

struct EncounterEnded {
    TF_RECORD(EncounterEnded, "An encounter closes.");
    TF_TAG("pattern_type", "encounter_ended");
    TF_SPARSE(std::optional<Id>, template_id, "With this monster, or npc:CLASS; with anyone, if absent.");
    TF_SPARSE(std::optional<EncounterOutcome>, outcome, "In this way; in any, if absent.");
};

struct MemberJoined {
    TF_RECORD(MemberJoined, "Someone joins the party.");
    TF_TAG("pattern_type", "member_joined");
    TF_SPARSE(std::optional<Id>, character_ref, "One of the adventure's characters; anyone, if absent.", .min_size = 1);
    TF_SPARSE(std::optional<Role>, kind, "As a player_character, a retainer or a companion; as any, if absent.");
};

struct MemberLeft {
    TF_RECORD(MemberLeft, "Someone leaves the party. To die is not to leave.");
    TF_TAG("pattern_type", "member_left");
    TF_SPARSE(std::optional<Id>, character_ref, "One of the adventure's characters; anyone, if absent.", .min_size = 1);
    TF_SPARSE(std::optional<LeaveReason>, reason, "For this reason; for any, if absent.");
};

struct MemberDied {
    TF_RECORD(MemberDied, "A member of the party dies.");
    TF_TAG("pattern_type", "member_died");
    TF_SPARSE(std::optional<Id>, character_ref, "One of the adventure's characters; anyone, if absent.", .min_size = 1);
};

struct HexEntered {
    TF_RECORD(HexEntered, "The party comes to a hex, and so learns where it is.");
    TF_TAG("pattern_type", "hex_entered");
    TF_FIELD(Hex, at, "The true hex.");
};

}  // namespace pattern

using Pattern = std::variant<pattern::AreaEntered, pattern::LevelEntered, pattern::DungeonEntered, pattern::TownEntered,
                             pattern::ItemAcquired, pattern::MonsterDefeated, pattern::FlagSet, pattern::FeatureUsed,
                             pattern::TreasureSold, pattern::DawnDusk, pattern::TimeElapsed, pattern::EncounterStarted,
                             pattern::ParleyAnswered, pattern::StanceChanged, pattern::EncounterEnded,
                             pattern::MemberJoined, pattern::MemberLeft, pattern::MemberDied, pattern::HexEntered>;

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/catalog/vocabulary.hpp"
#include "tenfoot/detail/core/creature.hpp"
#include "tenfoot/detail/core/event.hpp"

/// What the crawl reports of encounters and chases.
namespace tenfoot {

TF_ENUM(EncounterOutcome, victory, evaded, escaped, turned, parley, departed);
TF_ENUM(Defeat, slain, routed, petrified, captured, outwitted);

struct MonstersSpawnedEvent {
    TF_EVENT(MonstersSpawnedEvent, "monsters_spawned", referee, "Monsters came into being.");
    TF_CODE("session.monsters", spawned);
    TF_FIELD(Id, template_id, "Their kind.");
    TF_FIELD(std::vector<Id>, monster_ids, "Their ids.");
};

struct NpcPartySpawnedEvent {
    TF_EVENT(NpcPartySpawnedEvent, "npc_party_spawned", referee, "A party of adventurers came into being.");
    TF_CODE("encounter.npc_party", spawned);
    TF_FIELD(Tier, party_kind, "Basic or expert.");
    TF_FIELD(std::vector<Id>, npc_ids, "Their ids.");
    TF_FIELD(std::vector<Id>, class_ids, "Their classes.");
    TF_FIELD(std::vector<int>, levels, "Their levels.");
    TF_FIELD(Alignment, alignment, "The alignment of all.");
};

struct SurpriseRolledEvent {
    TF_EVENT(SurpriseRolledEvent, "surprise_rolled", referee, "One side's surprise.");
    TF_CODE("encounter.surprise", rolled);
    TF_FIELD(Side, side, "Which side.");
    TF_FIELD(int, threshold, "Surprised at or under this.");
    TF_FIELD(std::optional<int>, roll, "The d6, if one was rolled.");
    TF_FIELD(bool, surprised, "The result.");
};

struct EncounterStartedEvent {
    TF_EVENT(EncounterStartedEvent, "encounter_started", player, "The party met someone.");
    TF_CODE("encounter", started);
    TF_FIELD(Text, monster_name, "The first group's label.");
    TF_FIELD(int, count, "How many in all.");
    TF_FIELD(int, distance_feet, "How far off.");
    TF_DEFAULTED(bool, party_surprised, "The party was surprised.") = false;
    TF_DEFAULTED(bool, monsters_surprised, "They were surprised.") = false;
    TF_SPARSE(Text, description, "What the author says that they are doing.");
};

struct EncounterGroupJoinedEvent {
    TF_EVENT(EncounterGroupJoinedEvent, "encounter_group_joined", player, "More came to an open encounter.");
    TF_CODE("encounter.group", joined);
    TF_FIELD(Id, group_id, "Their group.");
    TF_FIELD(Text, label, "What the players call it.");
    TF_FIELD(int, count, "How many.");
    TF_FIELD(int, distance_feet, "How far off.");
    TF_FIELD(std::vector<Id>, monster_ids, "Their ids.");
};

struct DisguiseDroppedEvent {
    TF_EVENT(DisguiseDroppedEvent, "disguise_dropped", player, "Strangers showed what they are.");
    TF_CODE("encounter.disguise", dropped);
    TF_FIELD(Id, group_id, "Their group.");
    TF_FIELD(Text, label, "What the players now call it.");
    TF_FIELD(int, count, "How many.");
};

struct StanceChangedEvent {
    TF_EVENT(StanceChangedEvent, "stance_changed", player, "The monsters' attitude.");
    TF_CODE("encounter.stance", changed);
    TF_FIELD(Reaction, stance, "What it is now.");
};

struct StandoffEvent {
    TF_EVENT(StandoffEvent, "standoff", player, "The party spent a round without fighting or running.");
    TF_CODES("encounter.standoff", waited, parleyed);
    TF_SPARSE(std::optional<Id>, character_id, "Who spoke.");
};

struct ParleyAnsweredEvent {
    TF_EVENT(ParleyAnsweredEvent, "parley_answered", player, "How the monsters took a parley.");
    TF_CODE("encounter.parley", answered);
    TF_FIELD(Id, character_id, "The speaker.");
    TF_FIELD(Reaction, stance, "Their attitude now.");
    TF_FIELD(bool, changed, "It is not what it was.");
    TF_FIELD(std::vector<Id>, monster_ids, "Those who are there.");
    TF_FIELD(std::optional<Id>, area_ref, "The area whose monsters they are.");
};

struct ParleyUnansweredEvent {
    TF_EVENT(ParleyUnansweredEvent, "parley_unanswered", player, "Nobody there understood a question or a demand.");
    TF_CODE("encounter.parley", unanswered);
    TF_FIELD(Id, character_id, "The speaker.");
};

struct GiftEvent {
    TF_EVENT(GiftEvent, "gift", player, "The party offered gold or food. It keeps what is spurned.");
    TF_CODES("encounter.gift", taken, spurned);
    TF_SPARSE(int, gp, "The gold.") = 0;
    TF_SPARSE(int, rations, "The food.") = 0;
};

struct DirectionsEvent {
    TF_EVENT(DirectionsEvent, "directions", player, "The party asked the way. One that is given is put on its map.");
    TF_CODES("encounter.directions", given, refused, unknown);
    TF_SPARSE(std::optional<int>, feet, "How far the stairs are.");
};

struct GroupSurrenderedEvent {
    TF_EVENT(GroupSurrenderedEvent, "group_surrendered", player, "A whole group gave itself up.");
    TF_CODES("encounter.surrender", cornered, cowed);
    TF_FIELD(Id, group_id, "The group.");
};

struct EvasionEvent {
    TF_EVENT(EvasionEvent, "evasion", player, "The party tried to get away.");
    TF_CODES("encounter.evasion", pursuit, succeeded);
};

struct PursuitEvent {
    TF_EVENT(PursuitEvent, "pursuit", player, "A round of a chase.");
    TF_CODES("encounter.pursuit", caught, distracted, escaped, round_);
    TF_FIELD(int, round, "The chase's round.");
    TF_FIELD(int, gap_feet, "The party's lead.");
};

struct ExhaustionEvent {
    TF_EVENT(ExhaustionEvent, "exhaustion", player, "The party ran itself ragged, or recovered.");
    TF_CODES("encounter.exhaustion", gained, recovered);
};

struct MonsterDefeatedEvent {
    TF_EVENT(MonsterDefeatedEvent, "monster_defeated", player, "A monster counts as defeated.");
    TF_CODE("battle.monster", defeated);
    TF_FIELD(Id, monster_id, "The monster.");
    TF_FIELD(Id, template_id, "Its kind, or npc:CLASS.");
    TF_FIELD(Defeat, outcome, "How.");
    TF_FIELD(Xp, xp, "What it is worth.");
};

struct EncounterEndedEvent {
    TF_EVENT(EncounterEndedEvent, "encounter_ended", player, "The encounter closed.");
    TF_CODE("encounter", ended);
    TF_FIELD(EncounterOutcome, outcome, "How.");
};

TF_ENUM(StanceCause, opened, parley, reroll, turn_failed, attacked);

/// It names the true kinds, which the players' events may not, and is made only if the adventure waits for one.
struct MeetingEvent {
    TF_EVENT(MeetingEvent, "meeting", referee, "An encounter took a turn that triggers can wait for.");
    TF_CODES("session.meeting", started, answered, swayed, ended);
    TF_FIELD(std::vector<Id>, template_ids, "Each kind that is in it, or npc:CLASS.");
    TF_FIELD(Reaction, stance, "Their attitude now.");
    TF_SPARSE(std::optional<StanceCause>, cause, "What swayed them.");
    TF_SPARSE(std::optional<EncounterOutcome>, outcome, "How it ended.");
    TF_SPARSE(std::optional<Id>, character_id, "Whom they answered.");
};

struct PocketEvent {
    TF_EVENT(PocketEvent, "pocket", player, "A thief tried to pick a pocket.");
    TF_CODES("encounter.pocket", picked, empty, missed, noticed);
    TF_FIELD(Id, character_id, "The thief.");
    TF_FIELD(Id, target_id, "The victim.");
};

struct MissilesGatheredEvent {
    TF_EVENT(MissilesGatheredEvent, "missiles_gathered", player,
             "A member found some of what they had shot or thrown.");
    TF_CODE("encounter.missiles", gathered);
    TF_FIELD(Id, character_id, "The member.");
    TF_FIELD(std::vector<Id>, item_ids, "One for each unit.");
};

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/catalog/vocabulary.hpp"
#include "tenfoot/detail/core/creature.hpp"
#include "tenfoot/detail/core/event.hpp"

/// What the crawl reports of encounters and chases.
namespace tenfoot {

TF_ENUM(EncounterOutcome, victory, evaded, escaped, turned);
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

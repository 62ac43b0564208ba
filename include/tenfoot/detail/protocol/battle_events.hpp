#pragma once

#include "tenfoot/detail/catalog/vocabulary.hpp"
#include "tenfoot/detail/core/event.hpp"

/// What the crawl reports of battles and of magic in the dungeon.
namespace tenfoot {

struct BattleStartedEvent {
    TF_EVENT(BattleStartedEvent, "battle_started", player, "Battle was joined.");
    TF_CODE("battle", started);
};

struct BattleRoundEvent {
    TF_EVENT(BattleRoundEvent, "battle_round", player, "A round of battle began.");
    TF_CODE("battle.round", started);
    TF_FIELD(int, round, "Counted from 1.");
};

struct SpellDeclaredEvent {
    TF_EVENT(SpellDeclaredEvent, "spell_declared", player, "Someone began to cast.");
    TF_CODE("battle.spell", declared);
    TF_FIELD(Id, caster_id, "The caster.");
    TF_FIELD(Id, spell_id, "The spell.");
    TF_DEFAULTED(bool, reversed, "In its reversed form.") = false;
};

struct GroupMovedEvent {
    TF_EVENT(GroupMovedEvent, "group_moved", player, "The gap to a group changed.");
    TF_CODE("battle.group", moved);
    TF_FIELD(Id, group_id, "The group.");
    TF_FIELD(int, distance_feet, "The gap now.");
};

struct GroupMoraleSetEvent {
    TF_EVENT(GroupMoraleSetEvent, "group_morale_set", referee, "The referee ruled on a group's morale.");
    TF_CODE("battle.morale", set);
    TF_FIELD(Id, group_id, "The group.");
    TF_FIELD(std::optional<int>, score, "Null if it has its own again.");
};

struct MonsterFledEvent {
    TF_EVENT(MonsterFledEvent, "monster_fled", player, "A group broke and ran.");
    TF_CODE("battle.side", fled);
    TF_FIELD(Id, group_id, "The group.");
};

struct MonsterSurrenderedEvent {
    TF_EVENT(MonsterSurrenderedEvent, "monster_surrendered", player, "A foe was subdued, and left its group.");
    TF_CODE("battle.monster", surrendered);
    TF_FIELD(Id, monster_id, "The monster.");
};

struct MonstersLeftBehindEvent {
    TF_EVENT(MonstersLeftBehindEvent, "monsters_left_behind", player, "A fleeing group abandoned its helpless.");
    TF_CODE("battle.group", left_behind);
    TF_FIELD(Id, group_id, "The new group.");
    TF_FIELD(Id, source_group_id, "The one that ran.");
    TF_FIELD(int, count, "How many were left.");
};

struct BattleEndedEvent {
    TF_EVENT(BattleEndedEvent, "battle_ended", player, "The battle is over.");
    TF_CODES("battle.ended", defeat, fled, victory);
};

struct Sensation {
    TF_RECORD(Sensation, "One thing that a sense found.");
    TF_FIELD(Text, what, "What it is.");
    TF_FIELD(std::optional<int>, x, "Its column.");
    TF_FIELD(std::optional<int>, y, "Its row.");
    TF_FIELD(std::optional<Id>, ref, "Its id.");
};

struct SensedEvent {
    TF_EVENT(SensedEvent, "sensed", player, "What a magical sense reveals.");
    TF_CODE("magic.sense", reported);
    TF_FIELD(Id, character_id, "Who sensed it.");
    TF_FIELD(Text, kind, "The sense.");
    TF_FIELD(std::vector<Sensation>, findings, "What was found, row by row.");
};

struct MemberMovedEvent {
    TF_EVENT(MemberMovedEvent, "member_moved", player, "A member moved apart from the others.");
    TF_CODES("battle.member", advanced, fell_back);
    TF_FIELD(Id, character_id, "The member.");
    TF_FIELD(int, feet, "How far.");
};

struct HideAttemptedEvent {
    TF_EVENT(HideAttemptedEvent, "hide_attempted", player, "A member tried to hide. Only the referee knows how well.");
    TF_CODE("battle.hide", attempted);
    TF_FIELD(Id, character_id, "The member.");
};

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/catalog/classes.hpp"
#include "tenfoot/detail/core/event.hpp"

/// What comes of a referee's improvising.
namespace tenfoot {

struct MonstersElsewhereEvent {
    TF_EVENT(MonstersElsewhereEvent, "monsters_elsewhere", referee, "A ruling fell on monsters who are out of sight.");
    TF_CODE("adjudication", elsewhere);
    TF_FIELD(std::vector<Id>, monster_ids, "All who are there.");
    TF_FIELD(std::vector<Text>, names, "What each is called.");
    TF_FIELD(Id, ref, "Their area, or else their cell.");
};

struct CreaturesSentEvent {
    TF_EVENT(CreaturesSentEvent, "creatures_sent", player,
             "The referee sent monsters away. The players hear of it only if they were in the encounter.");
    TF_CODE("adjudication", sent_away);
    TF_FIELD(std::vector<Id>, monster_ids, "Which.");
};

struct CharacterSetEvent {
    TF_EVENT(CharacterSetEvent, "character_set", player, "The referee changed a member's sheet.");
    TF_CODE("adjudication", character_set);
    TF_FIELD(Id, character_id, "Whose.");
    TF_FIELD(int, level, "Their level now.");
    TF_FIELD(Xp, xp, "Their experience.");
    TF_FIELD(int, max_hp, "Their hit points when unhurt.");
    TF_SPARSE(std::optional<Ability>, ability, "The score that was changed.");
    TF_SPARSE(std::optional<int>, score, "What it is now.");
};

struct SkillCheckedEvent {
    TF_EVENT(SkillCheckedEvent, "skill_checked", player,
             "A skill was tried. Stealth, listening and the search for traps are rolled in secret.");
    TF_CODE("adjudication", skill_checked);
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(ThiefSkill, skill, "The skill.");
    TF_FIELD(int, chance, "It passes at or under this.");
    TF_FIELD(int, roll, "The die.");
    TF_FIELD(bool, passed, "The result.");
};

struct FireEvent {
    TF_EVENT(FireEvent, "fire", player,
             "The referee lit or quenched a fire. The players hear of it only if they are there.");
    TF_CODES("adjudication.fire", lit, quenched);
    TF_SPARSE(Text, name, "The area's.");
};

}  // namespace tenfoot

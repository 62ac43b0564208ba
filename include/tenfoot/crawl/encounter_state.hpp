#pragma once

#include "tenfoot/core/attacks.hpp"
#include "tenfoot/core/creature.hpp"
#include "tenfoot/core/morale.hpp"
#include "tenfoot/protocol/encounter_events.hpp"

namespace tenfoot {

/// What a group has done or suffered in this fight. It is `shut_out` once the party has run on from the wall that
/// barred it.
TF_ENUM(GroupMemory, presence_felt, shrieked, mired, may_charge, walled, shut_out);

struct Group {
    TF_RECORD(Group, "Monsters that move, break and are attacked together.");
    using Members = SmallVector<int, 12>;
    TF_FIELD(Id, id, "Its id.");
    TF_FIELD(Text, label, "What the players call it.");
    TF_FIELD(Members, members, "Places among the foes, the dead included.", .min = 0);
    TF_FIELD(int, distance, "Feet from the party.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(bool, broken, "Its morale has failed, and it is running.") = false;
    TF_SPARSE(bool, left, "It is out of the fight.") = false;
    TF_SPARSE(int, line, "Its line of a keyed encounter.", .min = 0) = 0;
    TF_SPARSE(Morale, morale, "Its tests of nerve.");
    TF_SPARSE(EnumSet<GroupMemory>, memory, "What it has done or suffered in this fight.");
    TF_SPARSE(Goods, treasure, "What it shares.");

    bool in_reach() const { return distance <= melee_feet; }
};

struct Engagement {
    TF_RECORD(Engagement, "A member has struck at a monster in melee, so a ward no longer parts them.");
    TF_FIELD(Id, member, "The member.");
    TF_FIELD(Id, monster, "The monster.");
};

struct Wall {
    TF_RECORD(Wall, "A conjured wall between the party and the groups that were out of reach.");
    TF_FIELD(Id, effect_id, "The effect that keeps it up.");
    TF_SPARSE(std::optional<Element>, element, "Fire or cold; absent for stone, which nothing crosses.");
};

struct Battle {
    TF_RECORD(Battle, "What a battle adds to its encounter.");
    TF_DEFAULTED(int, round, "Rounds fought.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(bool, party_free_round, "The monsters sit out the next round.") = false;
    TF_SPARSE(std::vector<Engagement>, engagements, "Warded members who have struck at enchanted monsters.");
    TF_SPARSE(std::optional<Wall>, wall, "A conjured wall.");
};

struct Chase {
    TF_RECORD(Chase, "The party is running, and they are following.");
    TF_DEFAULTED(int, round, "Rounds run.", .min = 0, .max = 30) = 0;
    TF_FIELD(int, gap, "The party's lead, in feet.", .min = 0, .limit = 1'000'000'000) = 0;
};

TF_ENUM(EncounterKind, keyed, wandering, spawned);

struct Encounter {
    TF_RECORD(Encounter, "The party and some monsters, aware of each other.");
    using Groups = SmallVector<Group, 2>;
    TF_FIELD(EncounterKind, kind, "How it came about.") = EncounterKind::spawned;
    TF_SPARSE(std::optional<int>, area, "The index of a keyed encounter's area.", .min = 0);
    TF_FIELD(Groups, groups, "In the order that they came.", .min_size = 1);
    TF_FIELD(Reaction, stance, "The monsters' attitude.") = Reaction::uncertain;
    TF_FIELD(Rounds, opened, "The clock when it opened.", .min = 0) = 0;
    TF_SPARSE(int, round, "Rounds of stand-off.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(int, deadline, "The round in which hostile monsters attack.", .min = 0) = 0;
    TF_SPARSE(bool, monsters_owe_round, "They were surprised, and have not yet paid for it.") = false;
    TF_SPARSE(std::optional<Chase>, chase, "Set while the party runs.");
    TF_SPARSE(std::optional<Battle>, battle, "Set while they fight.");
};

struct SurvivingLine {
    TF_RECORD(SurvivingLine, "What is left of one line of a keyed encounter.");
    TF_FIELD(int, line, "Which line.", .min = 0) = 0;
    TF_FIELD(std::vector<Creature>, monsters, "As they were when the party left.", .min_size = 1);
    TF_SPARSE(Goods, treasure, "What they share.");
};

struct Lair {
    TF_RECORD(Lair, "A keyed encounter that closed with survivors.");
    TF_FIELD(int, area, "The index of its area.", .min = 0) = 0;
    TF_FIELD(std::vector<SurvivingLine>, lines, "The survivors.", .min_size = 1);
    TF_SPARSE(Rounds, parted, "The clock when the party left them.", .min = 0) = 0;
};

}  // namespace tenfoot

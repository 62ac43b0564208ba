#pragma once

#include "tenfoot/core/attacks.hpp"
#include "tenfoot/core/morale.hpp"
#include "tenfoot/detail/core/creature.hpp"
#include "tenfoot/detail/protocol/encounter_events.hpp"

#include "tenfoot/detail/core/effect.hpp"
#include "tenfoot/detail/crawl/board.hpp"
#include "tenfoot/detail/crawl/dungeon_state.hpp"

namespace tenfoot {

/// What a group has done or suffered in this fight. It is `shut_out` once the party has run on from the wall that
/// barred it. A `retinue` takes its cue from the groups that it serves. Hunters have found their `quarry`, a hoard has
/// `guardians`, and a castle's `patrol` wants a toll.
TF_ENUM(GroupMemory, presence_felt, shrieked, mired, may_charge, walled, shut_out, found_asleep, surrendered, retinue,
        summoned, called_help, scattered, quarry, patrol, guardians);

/// Monsters that move, break and are attacked together.
struct Group {
    Id id;                                   ///< Its id.
    Text label;                              ///< What the players call it.
    Handles members;                         ///< The dead included. Never empty.
    bool broken = false;                     ///< Its morale has failed, and it is running.
    bool left = false;                       ///< It is out of the fight.
    int line = 0;                            ///< Its line of a keyed encounter.
    Morale morale;                           ///< Its tests of nerve.
    EnumSet<GroupMemory> memory;             ///< What it has done or suffered in this fight.
    Shared<Goods> treasure;                  ///< What it shares.
    const MonsterTemplate* steed = nullptr;  ///< What they ride, in the open.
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

struct Summons {
    TF_RECORD(Summons, "Monsters that have been called, and are on their way.");
    TF_FIELD(const MonsterTemplate*, kind, "Their stat block.") = nullptr;
    TF_FIELD(int, count, "How many.", .min = 1, .limit = limits::monsters) = 1;
    TF_FIELD(Rounds, due, "The clock at which they come.", .min = 0) = 0;
};

/// What a battle adds to its encounter.
struct Battle {
    int round = 0;                        ///< Rounds fought.
    bool party_free_round = false;        ///< The monsters sit out the next round.
    std::vector<Engagement> engagements;  ///< Warded members who have struck at enchanted monsters.
    std::optional<Wall> wall;             ///< A conjured wall.
    std::vector<Summons> summons;         ///< Those who are on their way.
    int mustered = 0;                     ///< How many members were able when it began, if any was a retainer.
};

struct Chase {
    TF_RECORD(Chase, "The party is running, and they are following.");
    TF_DEFAULTED(int, round, "Rounds run; in the wilderness, days.", .min = 0, .max = 30) = 0;
    TF_FIELD(int, gap, "The party's lead, in feet.", .min = 0, .limit = 1'000'000'000) = 0;
};

/// The battlefield on which each side stands in ranks, and only distances are kept. A combatant's is its `feet`.
struct RangeTrack {
    int abreast = 2;  ///< How many make a rank.
    int columns = 2;  ///< The same for the party, which may choose fewer.
    int scale = 1;    ///< Rates and ranges are so many times as long: 3 in the open.
};

struct Loosed {
    TF_RECORD(Loosed, "Something that a member has shot or thrown in this encounter.");
    TF_FIELD(Id, owner, "The member.");
    TF_FIELD(Item, item, "What it is.");
};

/// What only happens in the open. The party is `ambushed` if it alone was surprised, and `ringed` if by enough to come
/// at it from every side.
TF_ENUM(Plight, campfire, ambushed, ringed);

TF_ENUM(EncounterKind, keyed, wandering, spawned);

/// The party and some monsters, aware of each other.
struct Encounter {
    using Groups = SmallVector<Group, 2>;
    EncounterKind kind = EncounterKind::spawned;  ///< How it came about.
    std::optional<int> area;                      ///< The index of a keyed encounter's area.
    Groups groups;                                ///< In the order that they came.
    Reaction stance = Reaction::uncertain;        ///< The monsters' attitude.
    Rounds opened = 0;                            ///< The clock when it opened.
    int round = 0;                                ///< Rounds of stand-off.
    int deadline = 0;                             ///< The round in which hostile monsters attack.
    bool monsters_owe_round = false;              ///< They were surprised, and have not yet paid for it.
    std::optional<Chase> chase;                   ///< Set while the party runs.
    std::optional<Battle> battle;                 ///< Set while they fight.
    bool fought = false;                          ///< It has come to blows.
    std::vector<Loosed> loosed;
    std::int64_t gifts_gp = 0;  ///< What the party has given them.
    bool stance_fixed = false;  ///< No parley or second thought changes the monsters' attitude.
    EnumSet<Plight> plight;
    bool on_grid = false;  ///< Its battle is on `board`, and not on the range track.
    RangeTrack field;      ///< Taken from the place where it opened.
    Shared<Board> board;   ///< Until then, it has only a field that the referee has supplied.
};

/// What is left of one line of a keyed encounter.
struct SurvivingLine {
    int line = 0;                    ///< Which line.
    std::vector<Creature> monsters;  ///< As they were when the party left.
    Goods treasure;                  ///< What they share.
    Text label;
};

/// The survivors of a keyed or a spawned encounter, where the party left them.
struct Lair {
    std::optional<int> area;   ///< The index of a keyed encounter's area.
    std::optional<Spot> spot;  ///< For any other, its cell.
    std::vector<SurvivingLine> lines;
    Rounds parted = 0;               ///< The clock when the party left them.
    std::optional<Reaction> stance;  ///< What they remember of it.
    std::vector<Effect> effects;     ///< What lasts on them, which waits here and not in the ledger.
    Rounds absent_until = 0;         ///< Nobody is met before then.
    bool stance_fixed = false;
    bool unseen = false;  ///< They ran here, and the party has not been after them.
};

}  // namespace tenfoot

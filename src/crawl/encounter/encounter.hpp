#pragma once

#include "tenfoot/detail/protocol/encounter_commands.hpp"

#include "crawl/battle/battle.hpp"
#include "tenfoot/core/stocking.hpp"

#include "crawl/field/groups.hpp"
#include "tenfoot/detail/protocol/encounter_events.hpp"

/// The course of an encounter, from its opening to its close.
namespace tenfoot {

/// What is settled before the dice open an encounter.
struct Meeting {
    std::optional<int> distance;
    std::optional<Reaction> stance;
    bool monsters_ready = false;  ///< They cannot be surprised.
    bool party_ready = false;
    bool party_surprised = false;  ///< With no roll.
    bool stance_fixed = false;
    bool campfire = false;
    EnumSet<GroupMemory> known_as;  ///< What the first group is there for.
};

/// 2d6 tens of feet, or as far as can be seen; in the open 4d6 tens of yards, or 1d4 after surprise (opening.cpp).
int roll_distance(Game& game, bool surprise = false);
/// Opens `game.encounter`, whose groups have been filled but not numbered (opening.cpp).
void open_encounter(Game& game, const Meeting& meeting);

// Monsters' habits (habits.cpp).

bool roll_whether_asleep(Game& game);
bool drop_on_prey(const Game& game);
/// The party's animals know some monsters by their scent, in whatever shape.
void frighten_beasts(Game& game);
/// The attitude that needs no roll, if every group has the same.
std::optional<Reaction> stance_by_nature(const Game& game);
/// `member` speaks, or leads the party.
Reaction roll_reaction_to(Game& game, const Creature* member, int modifier = 0);
bool would_give_chase(const Game& game);
/// What this kind of parley gains with the group.
int sway_of(const Game& game, const Group& group, Persuasion means);

// Who else is with them (retinues.cpp).

/// What a band of wanderers of this kind turns out to be: itself, a variant, or itself in disguise.
const MonsterTemplate& roll_form(Game& game, const MonsterTemplate& kind);
void toughen_males(Game& game, const Group& group);
/// Adds the chiefs, escorts and company of the group at this place, as groups of their own.
void add_retinue(Game& game, int place, Met met);

// Talk (directions.cpp).
/// Maps the way to the nearest stairs that the party has not seen, and gives its length in feet.
std::optional<int> map_way_to_stairs(Game& game);
/// In the open they give the party its bearings, and the six hexes around.
void learn_the_land(Game& game);

// Where the monsters come from (spawning.cpp).

/// Makes a monster, with any spells, last in the group.
void add_monster(Game& game, Group& group, const MonsterTemplate& kind, std::optional<Alignment> alignment = {});
/// Fills `game.encounter` with the area's own monsters, and rolls their hoard.
void stock_lair(Game& game, const Area& area);
/// Opens an encounter with whoever is here and has no truce with the party: survivors, or the area's own, made afresh.
/// Nobody is surprised by a party that is `in_sight` already.
void meet_residents(Game& game, bool in_sight = false);
/// Whoever lives there, and is not at peace with the party, joins the encounter that is open.
[[gnu::cold]] void bring_in_residents(Game& game, const Area& area);
/// Spawns what a wandering table gave, with what they carry, and opens the encounter.
void open_wandering_encounter(Game& game, const RolledEncounter& roll,
                              const Meeting& meeting = {.monsters_ready = true});

/// A round passes. False if that was the end of the party (standoff.cpp).
bool survive_round(Game& game);

void take_stance(Game& game, Reaction stance, StanceCause cause);

/// The end of a round of stand-off. A battle that it opens may give the monsters a free round.
void end_round(Game& game, bool monsters_free_round = false);

/// After the party has turned or blasted the monsters outside battle: they are gone, or they attack.
void provoke(Game& game, EncounterOutcome if_all_gone);

// The chase (chase.cpp).

struct Lures {
    bool treasure = false;
    bool food = false;
};
/// Those who stop to bar a door do not run, and get away unless they are caught.
void run_chase_round(Game& game, Lures dropped = {}, bool barring_a_door = false);
/// All of the command but its door.
Rejections check_evading(const Game& game, const Evade& command);
void evade(Game& game, const Evade& command);

// In the wilderness (evasion.cpp).

/// In a hundred, by what anyone can see: surprise, numbers and cover.
int plain_chance_of_evading(const Game& game);
/// The party gets away, or else runs for a day.
void evade_overland(Game& game);

/// Goods have been dropped in an encounter: they join the pile or bait a chase, and a round goes by.
void drop_in_encounter(Game& game, Goods dropped);

}  // namespace tenfoot

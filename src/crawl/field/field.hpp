#pragma once

#include "crawl/field/battlefield.hpp"
#include "crawl/world/world.hpp"

/// What can befall an open encounter, whether or not it has come to blows.
namespace tenfoot {

// Attacking (reach.cpp, blows.cpp).

/// `closing` is for a blow at the end of a move, and `stealing` for one that comes from hiding, past any rank.
enum class Approach : std::uint8_t { standing, closing, stealing };

/// On a grid, the foe that a name stands for: itself, or the nearest of its group that the member can see.
[[gnu::cold]] Checked<const Creature*> find_mark(const Game& game, const Creature& member, const Id* name);
Rejections check_someone_to_hit(const Game& game, const Creature& member, const Group& group,
                                Handle named = Handle::nobody);
/// The foe whose place counts for an attack on a group: the one named on a grid, and otherwise any.
inline const Creature& mark_in(const Game& game, const Group& group, Handle named) {
    return named == Handle::nobody ? first_of(game, group) : game[named];
}
/// The faults of an attack with this weapon or flask, or with bare hands.
Rejections check_blow(const Game& game, const Creature& member, const Creature& mark, const Item* weapon,
                      Approach approach = Approach::standing);
/// The terms on which the member has been swallowed, or null.
const mechanic::Swallow* swallower_of(const Game& game, const Creature& member);
/// Whether the member could close on the group, and strike, in one round.
bool can_close_on(const Game& game, const Creature& member, const Group& group);
/// `check_someone_to_hit` and `check_blow`, for a melee attack with no weapon.
Rejections check_melee(const Game& game, const Creature& member, const Group& group, Handle named = Handle::nobody);
/// On a grid, whoever is handed something or helped must be beside the helper.
Rejections check_within_touch(const Game& game, const Creature& member, const Creature& other);
/// One attack, with all that it sets off but the end of invisibility. True if it landed.
bool deal_blow(Game& game, Creature& attacker, Creature& victim, Attack& attack);

// What follows an action (aftermath.cpp).

[[gnu::noinline]] void split_and_end_lapsed_effects(Game& game);
/// Monsters that were cut split, and holds, charms and walls end with whatever kept them up.
inline void settle_aftermath(Game& game) {
    const std::optional<Battle>& battle = game.encounter->battle;
    if (game.loose_ends.splits || !game.effects.empty() || (battle && battle->wall)) split_and_end_lapsed_effects(game);
}

// Running away (pursuit.cpp).

/// The party's speed at a run: 0 while nobody is able or anyone is entangled.
int party_speed(const Game& game);
bool pursues(const Game& game, const Group& group);
/// The distance of the nearest group that would pursue, if there is one.
std::optional<int> nearest_pursuer(const Game& game);
/// That of the fastest group that pursues, if any does.
std::optional<int> pursuit_speed(const Game& game);
/// SRD, Evasion and Pursuit: the faster side gets away at once.
bool outruns_pursuit(const Game& game);

// Missiles (missiles.cpp).

bool needs_ammunition(const Game& game, const Item& weapon);
/// The member's first stack that the weapon shoots, and that is neither silver nor enchanted; or null.
const Item* plain_ammunition(const Creature& member, const Item& weapon);
bool leaves_the_hand(const Game& game, const Item& weapon);
/// Takes one of a stack from the member, and leaves it on the field.
void loose(Game& game, Creature& member, const Item& stack);
/// A party that holds the field finds its weapons, and half its arrows. One that runs leaves the weapons lying.
void gather_missiles(Game& game, bool holds_the_field);

// Talk (tongues.cpp).

/// The best that a speaker has for a foe. Its `own` is its kind's language or its alignment's, and a `spell` is for
/// beasts or plants.
enum class Tongue : std::uint8_t { none, common, own, spell };
Tongue tongue_between(const Game& game, const Creature& speaker, const Creature& foe);

// Those who come late, or in disguise (newcomers.cpp).

/// A new group, last in the list. References to groups are not good afterwards.
Group& add_group(Game& game, const Text& label);
/// Brings a group that has just been filled into the open encounter.
void join_encounter(Game& game, Group& group, int feet);
/// Shows a group in disguise for what it is. False if it had none.
bool drop_disguise(Game& game, Group& group);

// Giving up (surrender.cpp).

/// Monsters open any door that is not locked, spiked or under a spell. One that the party has not found counts as a
/// wall, or their flight would tell of it.
bool monsters_can_open(const Game& game, const Door& door);
/// Whether the party holds the only way out of the room that the monsters were met in.
bool are_cornered(const Game& game);
void surrender(Game& game, Group& group, GroupSurrenderedEvent::Code why);
/// SRD, Other Combat Issues: a foe gives in once it sees that it could have been killed.
void yield_to_blows(Game& game, Creature& foe, const Creature& victor);

// What becomes of the slain (remains.cpp).

/// Whether a foe at 0 hit points is not dead for all that.
bool is_mist(const Game& game, const Creature& foe);
/// Tells who has turned to mist. Victors who can stake those that are at home do so.
void stake_or_lose_the_mist(Game& game, bool can_stake);
/// Those who got away will be back where they fell.
void send_to_coffins(Game& game);
/// Adds tusks and the like to the goods of the slain.
void take_trophies(Game& game);

// Survivors (lairs.cpp).

/// Takes what lasts on a monster out of the ledger, and into its lair.
void keep_effects(Game& game, const Creature& monster, Lair& lair);
void settle_in(Lair& lair, Group& group, Creature monster);
/// Fills the open encounter from a lair, as time has left it.
void rouse(Game& game, Lair lair);
/// The survivors who are where the party is, and have no truce with it; or null.
const Lair* lair_here(const Game& game);
/// Those who have fled to the party's area, and have not been met there; or null.
const Lair* runaways_here(const Game& game);
/// Whether the party is in a room whose owners are at home, awake and against it.
bool is_guarded(const Game& game);
Rejections check_unguarded(const Game& game);
/// A `guarded` cache is kept from the party even by owners who are at peace with it.
Rejections check_unguarded(const Game& game, const Feature& cache);

// What an author has said of it (meetings.cpp).

/// Null unless the open encounter is a keyed one.
const KeyedEncounter* key_of_encounter(const Game& game);
Text describe_encounter(const Game& game);
/// The score that the group has for being in its lair, or with its leader.
std::optional<int> keyed_morale(const Game& game, const Group& group);
/// Where those who are routed run to, or null.
const Area* refuge_of(const Game& game);
[[gnu::cold]] void tell_of_meeting(Game& game, MeetingEvent report);
/// Tells triggers and quests of a turn in the open encounter, if any waits for one.
inline void report_meeting(Game& game, MeetingEvent::Code turn, std::optional<StanceCause> cause = {},
                           const Creature* speaker = nullptr) {
    if (!game.adventure->provides.has(Provides::meetings)) return;
    tell_of_meeting(game,
                    {turn, {}, game.encounter->stance, cause, {}, speaker ? std::optional(speaker->id) : std::nullopt});
}

// The end (closing.cpp).

/// Counts the defeated, drops their goods, and moves the clock on to the end of the turn.
void close_encounter(Game& game, EncounterOutcome outcome);
/// The same, by a ruling or a surrender. In a victory all who are left are defeated, and otherwise they keep a truce.
void settle_encounter(Game& game, EncounterOutcome outcome);
/// Quarry is cut up, and a hoard whose guardians are beaten is left unguarded (sought.cpp).
void take_what_was_sought(Game& game, bool won);
/// In gp, if a patrol would still take one; otherwise 0.
int toll_asked(const Game& game);
/// The party runs to another hex, and what has fallen so far stays on this one.
void leave_the_field(Game& game);
/// Forgets any encounter with no event, as when a quest ends the adventure.
void discard_encounter(Game& game);
/// Ends the game, as when nobody is left standing.
void end_in_defeat(Game& game);

}  // namespace tenfoot

#pragma once

#include "crawl/world/surroundings.hpp"
#include "tenfoot/core/skills.hpp"
#include "tenfoot/detail/core/rejection.hpp"

/// The party among its surroundings: the rules that can never open an encounter, and so serve in one too.
#include "tenfoot/core/skills.hpp"
#include "tenfoot/detail/protocol/exploration_commands.hpp"
#include "tenfoot/detail/protocol/exploration_events.hpp"

namespace tenfoot {

// The party (party.cpp).

bool anyone_living(const Game& game);
/// Whether anyone is left whose fall would end the game: one who is not dead, stone or in a monster's thrall.
inline bool anyone_standing(const Game& game) {
    return any_of(game.party(),
                  [](const Creature& member) { return member.active() && !member.has(Mark::captivated); });
}
/// Whether the players must give the creature an order this round.
inline bool takes_orders(const Creature& creature) {
    return creature.controller == Controller::players && creature.able() && !creature.has(Mark::captivated);
}
/// Whether the players hold the member's sheet, and so can count on their purse and pack.
inline bool is_open_book(const Creature& member) { return member.controller != Controller::referee; }
/// The first active member, or null.
const Creature* leader_of(const Game& game);
/// Someone must be able to lend a hand.
Rejections check_hands(const Game& game);
/// A member's movement rate in feet, with hunger and thirst.
int exploring_rate(const Game& game, const Creature& member);
/// The dead, statues, and those held with no end in sight are carried. For anyone else the party must wait.
bool is_carried(const Game& game, const Creature& member);
/// That of the slowest member who walks, and is not carried; 0 if none does.
int party_rate(const Game& game);
/// Refuses with `move_cannot_move` if the party is overloaded, or someone who would walk is held. Gives the
/// party's rate.
Checked<int> check_mobility(const Game& game);
/// The same if anyone could not bear their load for a journey of so many rounds.
Rejections check_loads(const Game& game, Rounds lasting);
/// Two members swap their places in the marching order (formation.cpp).
void change_places(Game& game, const Creature& one, const Creature& other);
/// Whether a caster may prepare spells yet.
Rejections check_rested(const Game& game, const Creature& caster);
/// Rolls on the `exploration` stream, and tells the referee alone. `who` is null for a trap's own roll (members.cpp).
bool detect(Game& game, const Creature* who, Sought kind, Chance chance);

// Followers and animals (retinue.cpp).

inline constexpr std::size_t most_followers = 200;
/// Followers wait outside towns, and most animals at the entrance of a dungeon.
bool is_at_hand(const Game& game, const Creature& follower);
/// Whether it is an animal whose rate the party must keep to.
bool marches_along(const Game& game, const Creature& animal);
/// The member whom it serves, or null if they are dead or gone.
const Creature* master_of(const Game& game, const Creature& follower);
/// Whether the magic that binds it, if any does, still lasts.
bool is_bound(const Game& game, const Creature& follower);
/// Whether an ally whom the players need not command may be given an order this round.
bool obeys(const Game& game, const Creature& ally);
/// The animals that are with the party, and can bear a load.
Creatures pack_animals(Game& game);
/// The member or the animal with this id, if it is with the party.
Checked<const Creature*> known_carrier(const Game& game, const Id& id);

// Bodies (hauling.cpp).

/// Who bears those who are carried: the animals that have room, and then all able walkers evenly.
struct Haul {
    SmallVector<std::pair<Handle, std::int64_t>, 2> on_animals;
    std::int64_t on_each_walker = 0;

    /// In coins.
    std::int64_t on(const Creature& bearer) const;
};
Haul share_out_bodies(const Game& game);
/// The rate in feet of a member or an animal, with its part of the haul.
int marching_rate(const Game& game, const Creature& walker, const Haul& haul);

// A round's work (helping.cpp). `ready` and `shake_awake` do nothing if their check no longer passes.

/// The stack with this handle that is, or is not, equipped; or null.
const Item* find_gear(const Creature& owner, const Id& handle, bool equipped);
void change_slot(Game& game, Creature& owner, const Item& item, Slot slot);
Checked<Slot> check_readying(const Creature& member, const Id& handle);
void ready(Game& game, Creature& member, const Id& handle);
/// Moves goods between two who are with the party, with any light that they give.
void hand_over(Game& game, Creature& giver, Creature& recipient, std::span<const Id> ids, const Coins& coins);
Rejections check_giving(const Game& game, const GiveItems& gift);
void give(Game& game, const GiveItems& gift);
Checked<const Creature*> check_waking(const Game& game, const Id& id);
void shake_awake(Game& game, const Creature& member, const Id& id);

// Rounds (rounds.cpp, provisions.cpp).

/// Effects run, and then the party eats for each day that has ended. It counts towards no fatigue or wandering check.
/// Time in town, or in a day's rest, is bed rest.
enum class Abed : std::uint8_t { if_in_town, yes, no };
void pass_rounds(Game& game, Rounds rounds, Abed abed = Abed::if_in_town);
/// Reports each dawn, dusk and span of time since then that the adventure waits for (alarms.cpp).
/// Of what recurs, a party that was away hears only the `latest`.
enum class Chiming : bool { each, latest };
[[gnu::cold]] void ring_alarms(Game& game, Rounds before, Chiming chiming = Chiming::each);
/// Those who have lost what bore part of their load leave on the floor what they cannot carry.
void shed_unbearable_loads(Game& game);
/// What the member would eat next, or null.
const Item* ration_of(const Creature& member);
/// Everyone eats and drinks for one day.
void take_provisions(Game& game);
/// Counts a member as fed or watered today, and lifts what going without had brought.
void nourish(Game& game, Creature& member, Provision provision);

// Light and sight (sight.cpp, looking.cpp, lights.cpp).

/// The marks of every light and darkness that reaches the party, wherever it lies.
Marks light_around(const Game& game);
bool is_lit(const Game& game);
/// Whether the party is on a level that has the light of day.
bool is_daylit(const Game& game);
/// Whether the member has infravision, and no continual darkness defeats it.
bool sees_in_dark(const Game& game, const Creature& member);
/// Refuses with `action_requires_light` unless the party is lit.
Rejections check_light(const Game& game, const Creature& member);
inline constexpr int unlit = -1;
/// How many cells the party's best light carries, or `unlit`.
int light_reach(const Game& game);
/// No less than that, and quicker to find.
int utmost_light_reach(const Game& game);
/// The cells that the party's light reaches, by column and then row. None in the dark or in town.
SmallVector<Cell, 96> lit_cells(const Game& game);
/// Adds what the party now sees to its map. It follows every accepted command, and is free if nothing has changed.
void look_around(Game& game);
/// Puts a cell of this level on the map, with its doors as they now stand.
void map_cell(Game& game, Cell cell);
/// Puts out the lantern light of a member who no longer has a lantern.
void douse_lost_lantern(Game& game, const Creature& member);
/// The same, but it burns on in other hands.
void hand_over_lantern(Game& game, Creature& giver, Creature& recipient);

/// Has each lasting magical sense report, if it finds something new (findings.cpp).
void report_senses(Game& game);

// What lies on a cell (hazards.cpp).

/// Whether there is burning oil or a web anywhere.
bool is_hazardous(const Game& game);
/// Whatever of that lies on the party's cell acts on these.
void suffer_cell(Game& game, const Creatures& victims);
/// The same for any cell, by its reference.
void suffer_place(Game& game, const Id& here, const Creatures& victims);
std::optional<Mark> hazard_on(const Game& game, const Id& place);

// Changing place (relocation.cpp).

struct Arrival {
    const Level* level = nullptr;
    Cell cell;
    Direction facing = Direction::north;
    std::optional<Via> via;         ///< Absent for a plain step.
    std::optional<Text> narrative;  ///< The success text of the gate that was passed.
};
/// Changes the party's place and reports it. The doors that it leaves behind swing shut. Nothing there is met.
void change_place(Game& game, const Arrival& arrival);

// Doors and gates (doorways.cpp, gates.cpp, openings.cpp).

/// One side of a cell on the party's level.
struct Threshold {
    Cell cell;
    Direction side = Direction::north;
};
inline Threshold threshold_here(const Game& game, Direction side) { return {game.position()->cell, side}; }
/// The door there, if the party knows of one.
Checked<const Door*> door_toward(const Game& game, Threshold threshold);
inline Checked<const Door*> door_toward(const Game& game, Direction side) {
    return door_toward(game, threshold_here(game, side));
}
/// The same, if it is shut.
Checked<const Door*> shut_door(const Game& game, Threshold threshold);
/// Whether it has a lock that has not been undone.
bool is_locked(const Game& game, const Door& door);
/// Whether it must be forced.
bool is_stuck(const Game& game, const Door& door);
/// That of the caster of a wizard lock that an author or the referee has put on it, or 0.
int wizard_lock_level(const Game& game, const Door& door);
/// Whether it has such a lock, and the party has no arcane caster who is three levels higher.
bool is_sealed_of_old(const Game& game, const Door& door);
/// Whether a spell holds it shut against strangers.
bool is_spellbound(const Game& game, const Door& door);
/// The loose doors of a level swing shut, but for those that are wedged or border the cell `beside`.
void swing_doors(Game& game, const Level& level, std::optional<Cell> beside = {});
/// Refuses with `why` if there is a gate and its condition does not hold.
Rejections check_gate(const Game& game, const std::optional<Gate>& gate, Why why, std::optional<Direction> side = {});
/// With the narrative's `refusal`, if it has one.
Rejections refuse_in_words(Why why, const std::optional<Narrative>& narrative, std::optional<Direction> side = {});
/// Whether the members, living or dead, have these between them: one unit for each id of a kind.
bool carries_all(const Game& game, std::span<const Id> units);
/// In town, with no trip still open. Only then can the bank be drawn on.
bool is_home(const Game& game);
/// The worth of the party's own coins and, at home, of those at the bank.
std::int64_t spendable_cp(const Game& game);
enum class Receipts : bool { none, given };
/// Takes so much from those, beginning with the purse of `first_payer`. Returns how much there was.
std::int64_t collect(Game& game, const Id& first_payer, std::int64_t sum_cp, Receipts receipts = Receipts::none);
void close_empty_accounts(Game& game);
/// The party must have both.
void pay_price(Game& game, std::span<const Id> units, std::int64_t value_cp);
/// Pays any toll, and gives any success text.
std::optional<Text> pass_gate(Game& game, const std::optional<Gate>& gate);
/// Closes the holes whose magic has ended.
void close_openings(Game& game);
void swing_shut(Game& game, const Door& door);
void discover_door(Game& game, const Door& door);
/// Whether a spell could open this door of the party's cell: it is shut, and its gate does not refuse.
Rejections check_knock(const Game& game, Direction side);
/// Whether this side of the party's cell is a wall with somewhere to stand behind it.
bool can_breach(const Game& game, Direction side);
/// Makes it an open edge, and returns the target for an effect marked `opening`. The hole closes once that has ended,
/// unless it is the party's only way out.
Id breach(Game& game, Direction side);

// Treasure (hoards.cpp, dealing.cpp, piles.cpp).

/// Whether the party is putting down its own goods, which earn no XP when they are taken up again.
enum class Owner : std::uint8_t { party, nobody };
/// Adds goods to the pile on the party's cell or hex.
void add_to_pile(Game& game, Goods goods, Owner owner);
/// A scroll or a ring has these spells, or rolled ones if there are none.
Item make_with_spells(Game& game, const MagicItem& kind, const std::vector<Id>& spell_ids);
/// Numbers the cache and reports it, unless it is empty.
void lay_cache(Game& game, Cache cache, std::vector<Text> types);
/// Rolls the hoard of the area's keyed encounter as a guarded cache, if it has one and that has not been done.
void roll_lair_hoard(Game& game, const Area& area);
/// Rolls the area's own treasure as a cache on this cell, the first time.
void roll_area_treasure(Game& game, const Area& area);
/// Shares `goods` among the carriers, reports what each got, and returns what nobody could carry.
Goods deal_goods(Game& game, const Goods& goods, const Creatures& carriers);
/// Reports goods as too much to carry, and adds them to the pile.
void leave_behind(Game& game, Goods goods, Owner owner);
/// Leaves behind as much of a member's treasure, cheapest first, as they cannot move with.
void shed_excess(Game& game, Creature& member);
/// Appends what events call a stack: a magic item's own id, or the catalog id once for each unit.
void list_units(std::vector<Id>& ids, const Item& item);

// Experience (awards.cpp).

/// Divides a pool among the living.
void share_xp(Game& game, Xp pool);
/// For monsters defeated: shared now, or kept for the return to town, as the rules have it.
void earn_monster_xp(Game& game, Xp xp);
/// Everyone's coins and valuables, the dead's and the animals' included, in copper pieces.
std::int64_t party_worth_cp(const Game& game);
/// A sum and one member's worth. It stops short of overflowing.
std::int64_t add_worth(std::int64_t sum_cp, const Creature& member);

/// Notes that the party has just parted with so much. Returns how much of that it had not found on this trip, which is
/// what can never earn XP. Finds go first.
std::int64_t write_off(Game& game, std::int64_t gone_cp);
/// Notes that it has taken so much of that up again.
void reclaim(Game& game, std::int64_t own_cp);
/// Starts the count of what a trip gains.
void begin_trip(Game& game);
/// Owes each retainer their share. Pays for the monsters defeated and the treasure gained, if that is still owed, and
/// starts both counts afresh.
void award_homecoming(Game& game);

}  // namespace tenfoot

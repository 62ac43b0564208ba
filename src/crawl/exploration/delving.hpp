#pragma once

#include "crawl/exploration/exploration.hpp"
#include "tenfoot/core/skills.hpp"

/// What the rules of exploring offer only to each other, to the town and to the referee's commands.
namespace tenfoot {

// Arriving (arrival.cpp).

struct Arrival {
    const Level* level = nullptr;
    Cell cell;
    Direction facing = Direction::north;
    std::optional<Via> via;         ///< Absent for a plain step.
    std::optional<Text> narrative;  ///< The success text of the gate that was passed.
};
/// Moves the party, with all that follows: doors swing shut, traps are tested and monsters are met. It costs no time.
void arrive(Game& game, const Arrival& arrival);
/// The arrival at the far end of a transition.
Arrival arrival_by(const Transition& transition, Via via);

// Doors and gates (doors.cpp, gates.cpp, openings.cpp).

/// The door on this side of the party's cell, if the party knows of one.
Checked<const Door*> door_toward(const Game& game, Direction side);
/// Whether it has a lock that has not been undone.
bool is_locked(const Game& game, const Door& door);
/// Whether a spell holds it shut against strangers.
bool is_spellbound(const Game& game, const Door& door);
/// The loose doors of a level swing shut, but for those that are wedged or border the cell `beside`.
void swing_doors(Game& game, const Level& level, std::optional<Cell> beside = {});
/// Refuses with `why` if there is a gate and its condition does not hold.
Rejections check_gate(const Game& game, const std::optional<Gate>& gate, Why why, std::optional<Direction> side = {});
/// Pays any toll, and gives any success text.
std::optional<Text> pass_gate(Game& game, const std::optional<Gate>& gate);
/// Closes the holes whose magic has ended.
void close_openings(Game& game);

// Secret rolls and traps (searching.cpp, traps.cpp).

/// Rolls on the `exploration` stream, and tells the referee alone. `who` is null for a trap's own roll.
bool detect(Game& game, const Creature* who, Sought kind, Chance chance);
/// A live trap springs two times in six; a room trap that has been found, never. True if it moved the party.
bool test_trap(Game& game, const Site& site, Creature& victim);
/// True if it moved the party.
bool spring_trap(Game& game, const Site& site, Creature& victim);

// Time (wandering.cpp, provisions.cpp).

/// Makes the level's check. True if an encounter opened.
bool check_for_wanderers(Game& game, Pace pace);
/// Everyone eats and drinks for one day.
void take_provisions(Game& game);

// Light (lights.cpp).

/// Puts out the lantern light of a member who no longer has a lantern.
void douse_lost_lantern(Game& game, const Creature& member);
/// The same, but it burns on in other hands.
void hand_over_lantern(Game& game, Creature& giver, Creature& recipient);

// Treasure (hoards.cpp, dealing.cpp, piles.cpp).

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

}  // namespace tenfoot

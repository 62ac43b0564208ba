#pragma once

#include "tui/play.hpp"

/// The game's menus. Each is built from the view and from what is legal, and holds no rule.
namespace tenfoot::tui {

// The commands of each mode.
Menu town_commands(Play& play);
Menu exploring_commands(Play& play);
Menu encounter_commands(Play& play);
Menu battle_commands(Play& play);

/// Offers the commands of whatever mode the game is in, until it ends or the player leaves.
void play_on(Play& play);

// walking.cpp
/// One step, through a door if one is there.
void step(Play& play, Direction side);
/// Each stops when there is news. True if the party got there.
bool walk_to(Play& play, const Spot& spot);
void walk_home(Play& play);
void explore(Play& play);
void offer_journeys(Play& play);
/// Lights something if it is dark or soon will be, unless the player has chosen the dark.
void tend_light(Play& play);

// tasks.cpp
/// Something that one member does, such as listening at a door.
struct Task {
    std::string deed;
    char key = 0;
    std::function<Command(const Id& member)> command;
    std::function<int(const MemberView&)> skill;
    std::string hint;
};
/// Those who may try, with the best first.
std::vector<MemberView> fit_for(const Play& play, const Task& task);
/// Adds a choice that gives each task to whoever is best at it, and one that lets the player say who.
void add_tasks(Play& play, Menu& menu, const std::vector<Task>& tasks);

// handling.cpp
/// Adds what can be done with the things in this room, and tells of any that are new.
void add_things(Play& play, Menu& menu);
Menu door_menu(Play& play);
void offer_search(Play& play);

// members.cpp
/// Adds the sheets and packs, and the marching order.
void add_party(Play& play, Menu& menu);
void put_armour_in_front(Play& play);
/// Offers each member who is `wanted`, until the player backs out.
void browse_members(Play& play, const std::string& title, const std::function<bool(const MemberView&)>& wanted,
                    const std::function<void(const Id&)>& act);

// magic.cpp
/// One way of doing something, among others under the same heading.
struct Option {
    std::string heading;
    std::string detail;
    std::string note;
    bool needs_referee = false;
    bool usual = false;  ///< It is listed first.
    char key = 0;        ///< For its heading, unless an earlier one has it.
};
/// Asks for a heading, and then for a detail if there are several.
std::optional<std::size_t> pick_option(Front& front, const std::string& title, const std::vector<Option>& options);
struct MagicUse {
    Id user;
    std::optional<Id> item;
    std::optional<Id> spell;
    std::optional<Text> mode;
    bool reversed = false;
    std::vector<Id> targets;
};
Option describe_use(const Play& play, const MagicUse& use);
/// Adds casting and using items, if anyone can.
void add_magic(Play& play, Menu& menu);
/// Adds the use of one item, if it has any now.
void add_item_magic(Play& play, Menu& menu, const Id& item);

// resting.cpp
void add_rest(Play& play, Menu& menu);
/// Sleeps in town and prepares the usual spells, as a party does before it first sets out.
void ready_spells(Play& play);

// shop.cpp
void offer_shop(Play& play);
/// Adds buying food and torches for the whole party, if it is short of either.
void add_restocking(Play& play, Menu& menu);
/// Evens out the party's coins, if anyone cannot move for the weight.
void spread_loads(Play& play);
void buy_kit(Play& play, const Id& buyer);

// records.cpp
Choice& add_dice_toggle(Play& play, Menu& menu, char key);
/// Adds the journal, and saving and leaving.
void add_records(Play& play, Menu& menu);
void read_opening(Play& play);
void read_ending(Play& play);
void offer_export(Play& play);

}  // namespace tenfoot::tui

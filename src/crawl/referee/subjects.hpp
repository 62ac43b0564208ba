#pragma once

#include <functional>

#include "crawl/world/world.hpp"

/// Whom a ruling falls on, in the party's sight or out of it.
namespace tenfoot {

/// By its reference; or by its id, on the party's level or on the only one that has it.
Checked<const Area*> named_area(const Game& game, const Id& name);

struct Subjects {
    Handles present;             ///< Those who are in the roster.
    const Area* area = nullptr;  ///< With every monster that is out of sight there, rolled or not.
    Id absentee;                 ///< Or with this one of a lair.
};
/// A living creature, a group of the encounter, or an area that has monsters.
Checked<Subjects> living_subjects(const Game& game, const Id& name);
/// The monsters of an area, of whom there may be none.
Subjects monsters_in(const Game& game, const Area& area);

/// Tells the referee who is in a lair, and where it is.
void name_the_absent(const Game& game, const Lair& lair);

/// Whether the area's own monsters are at home, and have yet to be rolled.
bool is_unstocked(const Game& game, const Area& area);
/// Rolls them as a lair, and tells the referee who they are.
void stock_unseen(Game& game, const Area& area);

/// Works a ruling on each. Only the referee hears what befalls those who are out of sight, and any that it kills are
/// defeated, and leave their goods where they fell.
void rule_on(Game& game, const Subjects& subjects, const std::function<void(Creature&)>& ruling);

/// Takes monsters out of the encounter and their lairs, with their goods and what lasts on them. The result is nowhere.
Lair send_off(Game& game, const Subjects& monsters);

}  // namespace tenfoot

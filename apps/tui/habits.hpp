#pragma once

#include <map>
#include <set>

#include "tenfoot/crawl/session.hpp"
#include "tenfoot/protocol/commands.hpp"

namespace tenfoot::tui {

/// How the player likes every game to be, kept in the data folder.
struct Settings {
    bool shows_dice = false;
    bool lights_torches = true;

    /// The defaults, if there are none that can be read.
    static Settings load();
    /// Throws `Error`.
    void store() const;
};

/// What the menus remember of one game. No rule reads it.
struct Habits {
    /// The party has put its light out, and has not lit another.
    bool chose_the_dark = false;
    std::map<Id, BattleDeclaration> orders;
    std::map<Id, std::vector<PreparedSpell>> spells;
    /// By level and id.
    std::set<std::pair<int, Id>> things_noticed;
    std::set<std::pair<int, Id>> things_tried;
    /// A spot in each room where the party has left monsters.
    std::vector<Spot> lairs;

    /// Those that the player had, as far as the game's log tells.
    static Habits recall(const Session& session);
};

}  // namespace tenfoot::tui

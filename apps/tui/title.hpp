#pragma once

#include <functional>

#include "tenfoot/host/setup.hpp"
#include "tui/front.hpp"

/// The ways into the terminal game. Each returns when the player quits or has gone, with the game saved.
namespace tenfoot::tui {

/// `setup` has the options for each new game; without a party in it, the player makes one.
using SetupMaker = std::function<Setup()>;

/// From the title screen, or straight into `game` if there is one.
void play_adventure(Front& front, const std::shared_ptr<const Adventure>& adventure, const SetupMaker& setup,
                    std::optional<Session> game, const Faults& warnings);

/// Steps through a game's log, as its players saw it.
void watch_game(Front& front, const History& history);

}  // namespace tenfoot::tui

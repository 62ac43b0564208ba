#pragma once

#include "tenfoot/host/setup.hpp"
#include "tui/front.hpp"
#include "tui/shelf.hpp"

/// Generated dungeons, which are kept on a shelf so that a game in one can be gone back to.
namespace tenfoot::tui {

struct ShelvedDungeon {
    std::string name;  ///< On the shelf, where no other has it.
    std::shared_ptr<const Adventure> adventure;
    std::optional<Source> party;  ///< The one that it was made for, if any.
};

/// Asks whom it is for, and makes it. Nothing if the player backs out.
std::optional<ShelvedDungeon> offer_new_dungeon(Front& front, const Setup& setup);
/// By the local date. It is made once.
ShelvedDungeon todays_dungeon(Front& front);
ShelvedDungeon bundled_campaign();
ShelvedDungeon take_down(const Shelf::Entry& entry);

}  // namespace tenfoot::tui

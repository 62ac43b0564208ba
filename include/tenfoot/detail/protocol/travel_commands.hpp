#pragma once

#include "tenfoot/detail/protocol/command.hpp"
#include "tenfoot/detail/protocol/travel_events.hpp"

/// Commands for a hex map.
namespace tenfoot {

struct SetOut {
    TF_COMMAND(SetOut, "set_out", player, modes::town, "Leaves a town for its hex, and begins a trip.");
};

struct Travel {
    TF_COMMAND(Travel, "travel", player, modes::traveling, "Marches until the next hex, or the end of the day.");
    TF_FIELD(HexDirection, direction, "Which way the party means to go.") = HexDirection::north;
    TF_DEFAULTED(bool, forced, "It may march twelve hours for eight, and must then rest for a day.") = false;
};

struct EnterTown {
    TF_COMMAND(EnterTown, "enter_town", player, modes::traveling, "Goes into the town on this hex, and earns the XP.");
};

struct LeaveDungeon {
    TF_COMMAND(LeaveDungeon, "leave_dungeon", player, modes::exploring,
               "Comes out from the entrance on to its hex. The trip goes on.");
};

}  // namespace tenfoot

#pragma once

#include "tui/screen/pictures.hpp"

/// Where everything goes on a screen of any size.
namespace tenfoot::tui {

/// All that is on the screen.
struct Stage {
    const PlayerView* view = nullptr;
    Page log;
    std::size_t seen = 0;  ///< How many passages of the log were there at the last choice.
    int rows_paged = 0;    ///< How many rows of the rest have been paged past.

    const Menu* menu = nullptr;
    bool listed = false;  ///< The menu's choices are shown.
    std::size_t cursor = 0;
    Passage keys;  ///< The foot of the screen.

    std::optional<Tile> pointer;    ///< On a battle's grid.
    std::optional<Choice> pointed;  ///< What it would do there.
};

/// Returns how many rows of the log had room, and whether new ones are still to come.
struct LogFit {
    int rows = 0;
    bool more = false;
    MapWindow map;  ///< Empty unless there is a grid.
};
LogFit draw_stage(Canvas& canvas, const Stage& stage);

/// Whether the room's description has a place of its own.
bool has_room_pane(const Canvas& canvas);

/// A title above and keys below. Returns what is left between them.
Box draw_frame(Canvas& canvas, const std::string& title, const Passage& keys);

/// The key of each choice: its own, or else the next free digit or letter, or 0 when those run out.
std::string keys_of(const Menu& menu);
/// `key` and what it does, as the foot of the screen lists them.
void add_key(Passage& keys, const std::string& key, const std::string& does);
std::string key_name(char key);

}  // namespace tenfoot::tui

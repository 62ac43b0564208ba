#pragma once

#include "tui/screen/canvas.hpp"

/// All that the game uses of ncurses.
namespace tenfoot::tui {

struct Key {
    enum Kind : std::uint8_t { letter, up, down, left, right, page_up, page_down, escape, erase, click, resize };

    Kind kind = resize;
    wchar_t typed = 0;  ///< Of a letter. Enter is `enter_key`.
    int x = 0;          ///< Of a click.
    int y = 0;

    bool is(char wanted) const { return kind == letter && typed == wanted; }
};

/// Holds the terminal from `open` until it is destroyed.
class Terminal {
public:
    /// Null if the terminal is of an unknown kind, or cannot move its cursor.
    static std::unique_ptr<Terminal> open();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    /// A blank canvas of the terminal's size.
    Canvas canvas() const;
    void paint(const Canvas& canvas) const;
    /// While it does, the player cannot select text with the mouse.
    void hear_clicks(bool wanted);
    /// Throws `Farewell` if the player has gone.
    Key next_key() const;
    /// Waits that long for a key, and leaves it to be read.
    bool key_within(int milliseconds) const;

private:
    Terminal();

    bool coloured_ = false;
    bool hears_clicks_ = false;
};

}  // namespace tenfoot::tui

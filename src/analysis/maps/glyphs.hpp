#pragma once

#include <array>
#include <string_view>

#include "analysis/maps/symbols.hpp"

namespace tenfoot::symbol {

/// How a symbol is drawn, about the middle of a cell that is 32 wide, or of a wall that runs east and west.
struct Glyph {
    char letter;
    std::string_view meaning;
    std::string_view svg;
    bool turns = false;  ///< It lies along its wall. A letter stays upright.
};

// clang-format off
inline constexpr std::array<Glyph, 14> glyphs{{
    {door, "Door", "<rect x='-8' y='-4' width='16' height='8'/>", true},
    {ajar, "Open door", "<path d='M-8 0h16' stroke='#fff' stroke-width='5'/><path d='M-8-4v8M8-4v8M-8 0l12-9' fill='none'/>", true},
    {locked, "Locked", "<rect x='-8' y='-4' width='16' height='8'/><circle r='1.8' fill='#000'/>", true},
    {stuck, "Stuck", "<rect x='-8' y='-4' width='16' height='8'/><path d='M-8-4l16 8M-8 4l16-8' stroke-width='.9'/>", true},
    {gated, "Barred: see the key", "<rect x='-8' y='-4' width='16' height='8' fill='#000'/>", true},
    {secret, "Secret door", "<path d='M4-5C1-9-6-7-4-2C-3 1 3-1 4 3C5 8-3 9-5 4' fill='none' stroke='#fff' stroke-width='5'/><path d='M4-5C1-9-6-7-4-2C-3 1 3-1 4 3C5 8-3 9-5 4' fill='none' stroke-width='1.8'/>"},
    {passage, "Way to elsewhere", "<path d='M-10 0h20' stroke='#fff' stroke-width='5'/><path d='M-4-3l4-5l4 5zM-4 3l4 5l4-5z' fill='#000'/>", true},
    {entrance, "Entrance", "<path d='M-8 9v-10a8 8 0 0 1 16 0v10z'/><path d='M-4 9v-9a4 4 0 0 1 8 0v9z' fill='#000'/>"},
    {up, "Up", "<path d='M-2-10h4M-4-5h8M-6 0h12M-8 5h16M-10 10h20' stroke-width='1.6'/>"},
    {down, "Down", "<path d='M-10-10h20M-8-5h16M-6 0h12M-4 5h8M-2 10h4' stroke-width='1.6'/>"},
    {trap, "Trap", "<rect x='-7' y='-7' width='14' height='14'/><path d='M-4-3.5h8M0-3.5v8' stroke-width='2'/>"},
    {cache, "Treasure", "<path d='M-7 5v-6q0-4 4-4h6q4 0 4 4v6zM-7-1h14'/><rect x='-1' y='-2' width='2' height='3' fill='#000'/>"},
    {feature, "Feature", "<path d='M0-6l6 6l-6 6l-6-6z' fill='#000'/>"},
    {party, "The party", "<circle r='8'/><circle r='4' fill='#000'/>"},
}};
// clang-format on

}  // namespace tenfoot::symbol

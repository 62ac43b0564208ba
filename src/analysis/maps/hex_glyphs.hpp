#pragma once

#include "tenfoot/analysis/region_map.hpp"

/// How a hex map is inked. Each is drawn about the middle of a hex that is 64 wide and 56 high. The tints are pale and
/// the symbols differ, so that it can be read from a printer with only black.
namespace tenfoot::symbol {

struct TerrainGlyph {
    std::string_view tint;
    std::string_view ink;
    std::string_view svg;
};

/// In the order of `Terrain`.
inline constexpr TerrainGlyph terrain_glyphs[] = {
    {"#f4f2dc", "#b4b08a", "<path d='M-10 2h3M5-4h3M2 11h3'/>"},
    {"#e4edc0", "#7f9848", "<path d='M-11 3l-3-5m3 5v-7m0 7l3-5M10 0l-3-5m3 5v-7m0 7l3-5M1 15l-3-5m3 5v-7m0 7l3-5'/>"},
    {"#f5e9b8", "#b09a50",
     "<path d='M-16-3l13-3m-12 7l13-3m-12 7l13-3M4-7l3 11M8-8l3 11M12-9l3 11M-7 10l14 1m-14 3l14 1'/>"},
    {"#e6d8cc", "#76604f", "<path fill='#f8f2ec' d='M-16 10v-9l5-5l5 5v9zM-4 10v-15l4-6l4 6v15zM6 10v-8l5-4l5 4v8z'/>"},
    {"#bfdcaa", "#3d6a35",
     "<path fill='#8fbf7c' d='M-10-9l6 14h-12zM10-10l6 14h-12zM0-1l6.5 15h-13z'/><path d='M-10 5v4M10 4v4M0 14v4'/>"},
    {"#e6d5a8", "#86692f",
     "<path fill='#d9c088' d='M-19 4q10-20 20 0M2 0q8-15 17 0'/><path fill='#d9c088' d='M-9 15q11-21 23 0'/>"},
    {"#dedad2", "#7b7468",
     "<path fill='#c4beb2' d='M-16 3l2-7l6-2l4 9zM4 13l2-6h6l3 6z'/><path d='M3-6l5 2l3-3l5 3M-12 13l4-3l4 4'/>"},
    {"#fbeec6", "#c09a48",
     "<path d='M-17 1q8-9 14-4t18-2M-12 12q7-7 12-3t14-1'/><path stroke-width='1.6' d='M-8 4h.1M4 2h.1M12 1h.1M2 "
     "15h.1'/>"},
    {"#a9d3b4", "#256444",
     "<path d='M-8 14q-2-9 0-17q-6-4-11 2q5-9 11-2q-2-7-7-7q7 0 7 7q4-8 10-5q-6 0-10 5q7-1 9 6M10 16q2-6 0-11q-4-2-7 2"
     "q3-6 7-2q2-6 7-4q-5 1-7 4q6 0 7 5'/>"},
    {"#c9dacb", "#47705f",
     "<path d='M-18 2h16M-10 2v-9m0 9l-5-6m5 6l5-6M1 13h16M9 13v-9m0 9l-5-6m5 6l5-6M5-4h10M-14 11h9M-7 16h8'/>"},
    {"#d2c8bd", "#54463a",
     "<path fill='#efe9e2' d='M-2 11l11-17l11 17M-20 13l14-25l15 25'/><path fill='#8d7c6c' stroke='none' "
     "d='M-6-12l15 25h-8l-5-9l1-7zM9-6l11 17h-6l-4-8z'/>"},
    {"#c6e0f0", "#6fa3c7", "<path d='M-15-1q3-4 6 0t6 0t6 0M-3 10q3-4 6 0t6 0t6 0'/>"}};
static_assert(std::size(terrain_glyphs) == values_of<Terrain>.size());

/// In the order of `Emblem`.
inline constexpr std::string_view emblem_glyphs[] = {
    "<circle r='7.5' fill='#fff'/><circle r='3.6'/>",
    ("<circle r='9.5' fill='#fff'/><path stroke='none' d='M0-8l2 5.4l5.7.2l-4.5 3.5l1.6 5.5l-4.8-3.2l-4.8 "
     "3.2l1.6-5.5l-4.5-3.5l5.7-.2z'/>"),
    "<path fill='#fff' d='M0-7l7 7l-7 7l-7-7z'/><circle r='1.3'/>",
    "<path fill='#fff' d='M0-8l8 15h-16z'/><circle cy='2' r='1.3'/><path d='M-6-8l-3-2M6-8l3-2M0-11v-2'/>",
    "<path fill='#fff' d='M-8 8v-16h3.5v3.5h2.7v-3.5h3.6v3.5h2.7v-3.5h3.5v16z'/><path d='M-2 8v-4a2 2 0 0 1 4 0v4z'/>",
    "<path fill='#fff' d='M-9 8v-7a9 9 0 0 1 18 0v7z'/><path d='M-4.5 8v-6.5a4.5 4.5 0 0 1 9 0v6.5z'/>",
    ("<path fill='#fff' stroke-dasharray='2.6 2.4' d='M-9 8v-7a9 9 0 0 1 18 0v7z'/><path fill='#aaa' stroke='none' "
     "d='M-4.5 8v-6.5a4.5 4.5 0 0 1 9 0v6.5z'/>"),
    "<path fill='#c0302a' d='M-4 9v-18l13 5l-13 5'/>"};
static_assert(std::size(emblem_glyphs) == values_of<Emblem>.size());

}  // namespace tenfoot::symbol

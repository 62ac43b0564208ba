#pragma once

#include "tenfoot/analysis/maps.hpp"

/// The symbols that maps are drawn with, and that drawings are read by.
namespace tenfoot::symbol {

inline constexpr int cell_columns = 4, cell_rows = 2;

inline constexpr char open = ' ', wall = '|', passage = '~';
inline constexpr char door = 'D', locked = 'L', secret = 'S', stuck = 'J', ajar = 'O', gated = 'G';
inline constexpr char corridor = '.', entrance = '@', up = '<', down = '>', cache = '$', feature = '*', trap = '^';
inline constexpr char party = '&';

/// A door that needs no entry in the key, and the field that makes it so.
struct PlainDoor {
    char letter;
    std::string_view json;
};
inline constexpr std::array<PlainDoor, 5> plain_doors{{{door, "{}"},
                                                       {locked, R"({"locked":true})"},
                                                       {secret, R"({"kind":"secret"})"},
                                                       {stuck, R"({"stuck":true})"},
                                                       {ajar, R"({"starts_open":true})"}}};

inline bool is_label(char letter) { return (letter >= '0' && letter <= '9') || (letter >= 'A' && letter <= 'Z'); }
inline bool is_keyed(char letter) { return letter >= 'a' && letter <= 'z'; }

/// A label has two characters, so after 99 come A0 to Z9.
inline constexpr int most_labels = 359;
inline std::string label_of(int number) {
    if (number < 100) return std::to_string(number);
    return {static_cast<char>('A' + number / 10 - 10), static_cast<char>('0' + number % 10)};
}

/// One for each area: its id where that fits a cell, and otherwise a spare number. Empty once those run out.
std::vector<std::string> area_labels(const Level& level);

/// The grid alone.
std::string grid_text(const Sheet& sheet);
/// The symbols that the sheet uses, each with its meaning.
std::vector<KeyLine> legend(const Sheet& sheet);

}  // namespace tenfoot::symbol

#pragma once

#include "analysis/drawing/parts.hpp"

/// What can be told of a line by looking at it alone.
namespace tenfoot::drawing {

bool is_blank(const Line& line);
bool is_comment(const Line& line);
bool is_map_row(std::string_view text);
/// Under a region, it is whatever has no colon and no word in it.
bool is_hex_row(std::string_view text);
/// A tab goes on to the next multiple of eight.
int indent_of(const Line& line);
/// With no indentation and no comment. `in_quotes` says that the line above left a quotation open.
std::string_view content_of(const Line& line, bool in_quotes = false);
/// Whether a quotation is open at the end of `text`.
bool leaves_quote_open(std::string_view text, bool in_quotes);

/// How a line opens.
struct Opening {
    explicit Opening(std::string_view content);

    std::string word;        ///< The first, in plain form.
    std::string field;       ///< All before the colon or a condition, as a field's name would have it.
    std::string_view name;   ///< From the first word to the colon.
    std::string_view value;  ///< After the colon.
    bool has_colon = false;
    bool is_small = false;  ///< It begins with a small letter, as few sentences do.
};

/// Whether the first of `lines` begins an entry. `margin` is the indentation of the file's first.
bool begins_entry(std::span<const Line> lines, int margin);

}  // namespace tenfoot::drawing

#pragma once

#include "guide/words.hpp"
#include "tui/front.hpp"

/// Fitting text to columns.
namespace tenfoot::tui {

using guide::capitalised;
using guide::counted;
using guide::words;

/// With spaces after it, up to that many characters, and always at least one.
inline std::string padded(std::string text, std::size_t width) {
    const auto letters = static_cast<std::size_t>(count_where(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
    return text.append(letters < width ? width - letters : 1, ' ');
}

inline std::string trimmed(const std::string& text) {
    const std::size_t first = text.find_first_not_of(" \t\r");
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r") + 1 - first);
}

}  // namespace tenfoot::tui

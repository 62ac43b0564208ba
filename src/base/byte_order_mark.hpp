#pragma once

#include <string_view>

namespace tenfoot {

/// Some editors begin a UTF-8 file with one.
constexpr std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

}  // namespace tenfoot

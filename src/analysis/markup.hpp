#pragma once

#include <string>
#include <string_view>

#include "base/suggest.hpp"

namespace tenfoot {

/// Anyone's text, made safe between the tags or within the quotes of HTML and SVG.
inline std::string escape_markup(std::string_view text) {
    std::string safe;
    for (const char letter : printable(text)) {
        const bool special = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
        safe += special ? "&#" + std::to_string(letter) + ";" : std::string(1, letter);
    }
    return safe;
}

}  // namespace tenfoot

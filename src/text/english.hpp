#pragma once

#include <span>
#include <string_view>

namespace tenfoot {

struct Phrase {
    std::string_view key;
    std::string_view text;
};

std::span<const Phrase> english_allies();
std::span<const Phrase> english_campaigns();
std::span<const Phrase> english_events();
std::span<const Phrase> english_news();
std::span<const Phrase> english_outdoors();
std::span<const Phrase> english_rejections();
std::span<const Phrase> english_rulings();
std::span<const Phrase> english_tactics();
std::span<const Phrase> english_travel();
std::span<const Phrase> english_words();

}  // namespace tenfoot

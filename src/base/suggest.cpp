#include "base/suggest.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace tenfoot {
namespace {

constexpr std::size_t longest_name = 64;

char lower_case(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

/// Case costs nothing, and nor does a space or a hyphen for an underscore.
bool alike(char a, char b) {
    const auto plain = [](char letter) { return letter == ' ' || letter == '-' ? '_' : lower_case(letter); };
    return plain(a) == plain(b);
}

/// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edits_between(std::string_view a, std::string_view b) {
    std::array<std::size_t, longest_name + 1> row{}, above{}, two_above{};
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_above = above;
        above = row;
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (alike(a[i - 1], b[j - 1]) ? 0 : 1)});
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1])) {
                row[j] = std::min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return row[b.size()];
}

std::size_t edits_allowed(std::size_t length) { return length < 3 ? 0 : length < 8 ? 1 : 2; }

bool continues_a_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

}  // namespace

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return lower_case(x) == lower_case(y); });
}

std::string printable(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string safe;
    for (std::size_t i = 0; i < text.size(); ++i) {
        auto byte = static_cast<unsigned char>(text[i]);
        // U+0080 to U+009F are control characters too.
        const bool wide =
            byte == 0xC2 && i + 1 < text.size() && (static_cast<unsigned char>(text[i + 1]) & 0xE0) == 0x80;
        if (wide) byte = static_cast<unsigned char>(text[++i]);
        if (wide || byte == 0x7F || (byte < 0x20 && byte != '\n' && byte != '\t')) {
            safe += {'\\', 'u', '0', '0', hex[byte >> 4], hex[byte & 15]};
        } else {
            safe += text[i];
        }
    }
    return safe;
}

std::string quote(std::string_view text) {
    std::size_t shown = std::min(text.size(), longest_name);
    while (shown > 0 && shown < text.size() && continues_a_character(text[shown])) --shown;
    std::string quoted = "\"";
    for (const char byte : printable(text.substr(0, shown))) quoted += byte == '\n' ? "\\n" : std::string(1, byte);
    return quoted + (shown < text.size() ? "...\"" : "\"");
}

NearestName::NearestName(std::string_view misspelt)
    : misspelt_(misspelt.substr(0, longest_name)),
      edits_to_beat_(misspelt.size() > longest_name ? 0 : edits_allowed(misspelt.size()) + 1) {}

void NearestName::offer(std::string_view candidate) {
    const std::size_t gap = std::max(candidate.size(), misspelt_.size()) - std::min(candidate.size(), misspelt_.size());
    if (gap >= edits_to_beat_ || candidate.size() > longest_name) return;
    const std::size_t edits = edits_between(misspelt_, candidate);
    if (edits >= edits_to_beat_) return;
    edits_to_beat_ = edits;
    name_ = candidate;
}

std::string NearestName::suggestion() const { return name_.empty() ? "" : "did you mean " + quote(name_) + '?'; }

}  // namespace tenfoot

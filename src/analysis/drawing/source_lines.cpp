#include "analysis/drawing/source_lines.hpp"

#include "base/byte_order_mark.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace drawing {
namespace {

/// Just past the end of a quotation that an earlier line opened, or `npos`.
std::size_t end_of_open_quote(std::string_view text) {
    int curly = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '"') return i + 1;
        if (text.substr(i).starts_with(curly_open)) ++curly;
        if (text.substr(i).starts_with(curly_close) && curly-- == 0) return i + curly_close.size();
        if (text[i] == '\\') ++i;
    }
    return std::string_view::npos;
}

/// The two slashes of a web address begin no comment.
bool begins_comment(std::string_view text, std::size_t at) {
    return text.substr(at).starts_with("//") && (at == 0 || text[at - 1] != ':' || text.substr(at + 2, 1) == " ");
}

}  // namespace

std::vector<std::string_view> each_of(std::string_view choices) {
    std::vector<std::string_view> words;
    for (; !choices.empty(); choices.remove_prefix(std::min(choices.size(), words.back().size() + 1)))
        words.push_back(choices.substr(0, choices.find('|')));
    return words;
}

bool is_entry_word(std::string_view word) {
    return any_of(std::array{key_words, content_words, story_words, region_words, level_words, adventure_words},
                  [&](std::string_view words) { return is_among(word, words); });
}

bool is_blank(const Line& line) { return trimmed(line.text).empty(); }
bool is_comment(const Line& line) { return trimmed(line.text).starts_with("//"); }
bool is_map_row(std::string_view text) {
    return text.starts_with("+-") || text.starts_with("+ ") || text.starts_with('|');
}

bool is_hex_row(std::string_view text) {
    const auto are_small = [](char one, char next) { return one >= 'a' && one <= 'z' && next >= 'a' && next <= 'z'; };
    return !contains(text, ':') && std::ranges::adjacent_find(text, are_small) == text.end();
}

int indent_of(const Line& line) {
    int width = 0;
    for (const char byte : std::string_view(line.text.data(), trimmed(line.text).data()))
        width += byte == '\t' ? 8 - width % 8 : byte == '\xC2' ? 0 : 1;
    return width;
}

std::string_view content_of(const Line& line, bool in_quotes) {
    const std::string_view text = trimmed(line.text);
    if (text.find("//") == std::string_view::npos) return text;
    // A quotation mark that nothing on the line closes, as in 6", hides no comment.
    std::size_t i = in_quotes ? end_of_open_quote(text) : 0;
    bool may_quote = i != std::string_view::npos;
    for (i = may_quote ? i : 0; i < text.size(); ++i) {
        if (begins_comment(text, i)) return trimmed(text.substr(0, i));
        if (text.substr(i).starts_with("//")) {
            i += 2;
        } else if (may_quote && opens_quote(text.substr(i))) {
            const std::size_t end = end_of_quote(text.substr(i));
            may_quote = end != std::string_view::npos;
            i += may_quote ? end - 1 : 0;
        }
    }
    return text;
}

bool leaves_quote_open(std::string_view text, bool in_quotes) {
    std::size_t i = in_quotes ? end_of_open_quote(text) : 0;
    while (i < text.size()) {
        const std::size_t length = opens_quote(text.substr(i)) ? end_of_quote(text.substr(i)) : 1;
        i = length == std::string_view::npos ? length : i + length;
    }
    return i == std::string_view::npos;
}

std::vector<Line> split_lines(std::string_view text) {
    text = without_byte_order_mark(text);
    std::vector<Line> all;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view line = text.substr(0, end);
        all.push_back({line.substr(0, line.find_last_not_of(" \t") + 1), static_cast<int>(all.size()) + 1});
        text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    }
    return all;
}

Opening::Opening(std::string_view content) {
    const std::size_t colon = content.find(':');
    const std::string_view before = trimmed(content.substr(0, colon));
    const std::size_t space = std::min(before.find_first_of(" \t"), before.size());
    word = plain(before.substr(0, space));
    name = trimmed(before.substr(space));
    has_colon = colon != std::string_view::npos && !content.substr(colon).starts_with("://");
    if (has_colon) value = trimmed(content.substr(colon + 1));
    is_small = !content.empty() && content.front() >= 'a' && content.front() <= 'z';
    field = plain(before.substr(0, 60));
    field.erase(std::min({field.find(" if "), field.find(" unless "), field.size()}));
    std::ranges::replace(field, ' ', '_');
}

/// An indented line is an entry too, if it could hardly be a sentence that has run on.
bool begins_entry(std::span<const Line> lines, int margin) {
    const std::string_view text = trimmed(lines.front().text);
    if (text.empty() || !is_letter(text.front())) return false;
    if (indent_of(lines.front()) <= margin) return true;
    const Opening head(content_of(lines.front()));
    if (head.has_colon && head.name.empty() &&
        (is_among(head.word, adventure_words) || is_among(head.word, level_words)))
        return head.value.starts_with('{') || head.value.starts_with('[');
    if (head.name.empty() || contains(head.name, ' ')) return false;
    if (is_among(head.word, "level|dungeon")) {
        const Line* next =
            first_where(lines.subspan(1), [](const Line& line) { return !is_blank(line) && !is_comment(line); });
        if (head.word == "dungeon") return next && Opening(content_of(*next)).word == "level";
        return all_of(head.name, symbol::is_label) && next && is_map_row(trimmed(next->text));
    }
    if (head.word == "area") return head.has_colon && all_of(head.name, symbol::is_label);
    return head.has_colon && is_among(head.word, key_words) && head.name.size() == 1;
}

}  // namespace drawing

bool is_drawing(std::string_view text) {
    text = without_byte_order_mark(text);
    for (text = drawing::trimmed(text); text.starts_with("//"); text = drawing::trimmed(text)) {
        text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    }
    return !text.empty() && drawing::is_letter(text.front()) && text.find(':') != std::string_view::npos;
}

}  // namespace tenfoot

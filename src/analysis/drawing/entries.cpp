#include "analysis/drawing/parts.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace drawing {
namespace {

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
    return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

bool is_blank(const Line& line) { return trimmed(line.text).empty(); }
bool is_comment(const Line& line) { return trimmed(line.text).starts_with("//"); }

bool is_letter(char letter) { return std::isalpha(static_cast<unsigned char>(letter)) != 0; }
bool starts_at_margin(const Line& line) { return !line.text.empty() && is_letter(line.text.front()); }
bool is_map_row(std::string_view text) {
    return text.starts_with("+-") || text.starts_with("+ ") || text.starts_with('|');
}

/// Word processors indent with no-break spaces.
std::string_view unindented(std::string_view text) {
    for (text = trimmed(text); text.starts_with("\xC2\xA0");) text = trimmed(text.substr(2));
    return text;
}

/// The two slashes of a web address begin no comment.
std::string_view without_comment(std::string_view text) {
    std::size_t slashes = text.find("//");
    while (slashes != std::string_view::npos && slashes > 0 && text[slashes - 1] == ':' &&
           text.substr(slashes + 2, 1) != " ") {
        slashes = text.find("//", slashes + 3);
    }
    return trimmed(text.substr(0, slashes));
}

std::string lower_case(std::string_view word) {
    std::string lower(word);
    for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return lower;
}

/// What stands before a line's colon.
struct Head {
    explicit Head(std::string_view line) {
        const std::string_view text = without_comment(unindented(line));
        const std::size_t colon = text.find(':');
        const std::string_view before = trimmed(text.substr(0, colon));
        const std::size_t space = std::min(before.find_first_of(" \t"), before.size());
        word = lower_case(before.substr(0, space));
        name = trimmed(before.substr(space));
        if (colon != std::string_view::npos) value = trimmed(text.substr(colon + 1));
    }

    bool names_a_field() const {
        return value && name.empty() && (contains(adventure_words, word) || contains(level_words, word));
    }

    std::string word;
    std::string_view name;
    std::optional<std::string_view> value;
};

/// An indented line is an entry too, if it could hardly be a sentence that has run on.
bool begins_entry(std::span<const Line> lines) {
    if (starts_at_margin(lines.front())) return true;
    const std::string_view text = unindented(lines.front().text);
    if (text.empty() || !is_letter(text.front())) return false;
    const Head head(text);
    if (head.names_a_field()) return head.value->starts_with('{') || head.value->starts_with('[');
    const auto is_label = [](char letter) {
        return (letter >= '0' && letter <= '9') || (letter >= 'A' && letter <= 'Z');
    };
    if (head.name.empty() || contains(head.name, ' ')) return false;
    const Line* next =
        first_where(lines = lines.subspan(1), [](const Line& line) { return !is_blank(line) && !is_comment(line); });
    if (head.word == "level") return all_of(head.name, is_label) && next && is_map_row(unindented(next->text));
    if (head.word == "dungeon") return next && Head(next->text).word == "level";
    if (head.word == "area") return head.value && all_of(head.name, is_label);
    return head.value && contains(key_words, head.word) && head.name.size() == 1;
}

/// Words run on over indented lines, so they would swallow whatever else was put there by mistake.
void require_words(std::string_view text, int line, bool runs_on) {
    constexpr std::array<std::string_view, 6> area_words{"encounter", "trap", "treasure", "id", "cells", "requires"};
    const auto refuse = [&](std::string message, std::string suggestion) {
        throw ContentValidationError(Faults{{.message = std::move(message),
                                             .suggestion = std::move(suggestion),
                                             .code = "invalid_drawing",
                                             .line = line,
                                             .column = 1}});
    };
    const std::size_t brace = text.find('{');
    if (brace != std::string_view::npos && (trimmed(text.substr(brace + 1)).starts_with('"') || text.ends_with('{'))) {
        refuse("this JSON would be read as part of the words before it",
               R"(give the words as a field, as in area 1: {"name": "Nave", "encounter": ...})");
    }
    if (!runs_on) return;
    if (is_map_row(text))
        refuse("this row of a map would be read as part of the words above it", "put the map right under its level");
    if (text.starts_with('#')) refuse("this would be read as part of the words above it", "begin a comment with //");
    if (const Head head(text);
        head.names_a_field() || (head.value && head.name.empty() && contains(area_words, head.word))) {
        refuse("this looks like a field, but would be read as part of the words above it",
               "move an entry to the margin, write an area's fields as JSON, or break the line elsewhere");
    }
}

std::vector<Line> split_lines(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    std::vector<Line> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view line = text.substr(0, end);
        lines.push_back({line.substr(0, line.find_last_not_of(" \t") + 1), static_cast<int>(lines.size()) + 1});
        text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    }
    return lines;
}

void move_down(Json& json, int lines) {
    json.line += lines;
    for (Json& item : json.items) move_down(item, lines);
}

/// The first colon that is not within a quoted name.
std::size_t find_colon(std::string_view head) {
    bool quoted = false;
    for (std::size_t i = 0; i < head.size(); ++i) {
        if (head[i] == ':' && !quoted) return i;
        if (head[i] == '"') quoted = !quoted;
        if (head[i] == '\\') ++i;
    }
    return head.size();
}

/// JSON if it looks like JSON, and otherwise words, whose lines are joined.
Json read_value(std::span<const Line> lines, std::size_t start) {
    std::string json(start, ' ');
    std::string words;
    bool is_json = false;
    for (const Line& line : lines) {
        const Line rest{line.text.substr(std::exchange(start, 0))};
        json.append(rest.text) += '\n';
        const std::string_view said = without_comment(rest.text);
        if (said.empty()) continue;
        if (words.empty()) is_json = contains(std::string_view("{[\""), said.front());
        if (!is_json) require_words(unindented(said), line.number - lines.front().number + 1, !words.empty());
        words.append(words.empty() ? "" : " ").append(said);
    }
    if (words.empty()) return {};
    if (!is_json) {
        // Through the parser, which is what checks the encoding.
        json = wire::to_string(Json::string(words));
    }
    Json value = wire::parse(json);
    move_down(value, lines.front().number - 1);
    return value;
}

Entry read_entry(std::span<const Line> lines) {
    const std::string_view text = lines.front().text;
    const std::size_t colon = find_colon(text);
    const std::string_view head = unindented(text.substr(0, std::min(colon, text.find(" //"))));
    const std::size_t space = std::min(head.find_first_of(" \t"), head.size());
    const std::string_view name = trimmed(head.substr(space));
    Entry entry{.word = lower_case(head.substr(0, space)),
                .name = name.starts_with('"') ? wire::parse(name).text : Text(name),
                .place = {lines.front().number}};
    if (entry.word != "level") {
        entry.value = read_value(lines, text.find(" //") < colon ? text.size() : std::min(colon + 1, text.size()));
        return entry;
    }
    entry.value = read_value(lines.first(1), text.find(" //") < colon ? text.size() : std::min(colon + 1, text.size()));
    for (const Line& line : lines.subspan(1)) {
        if (!is_comment(line) && !(is_blank(line) && entry.map.empty())) entry.map.push_back(line);
    }
    while (!entry.map.empty() && is_blank(entry.map.back())) entry.map.pop_back();
    return entry;
}

}  // namespace

Json placed(Json value, Place place) {
    value.line = place.line;
    value.column = place.column;
    for (Json& item : value.items) item = placed(std::move(item), place);
    return value;
}

std::vector<Entry> split_entries(std::string_view text, Faults& faults) {
    const std::vector<Line> lines = split_lines(text);
    const auto next_entry = [&](auto from) {
        while (from != lines.end() && !begins_entry({from, lines.end()})) ++from;
        return from;
    };
    auto first = next_entry(lines.begin());
    const auto stray =
        std::find_if(lines.begin(), first, [](const Line& line) { return !is_blank(line) && !is_comment(line); });
    if (stray != first) {
        complain(faults, {stray->number}, "this line belongs to no entry",
                 "begin each entry at the left margin, as in name: The Crypt");
    }
    std::vector<Entry> entries;
    while (first != lines.end()) {
        const auto next = next_entry(first + 1);
        try {
            entries.push_back(read_entry({first, next}));
        } catch (const ContentValidationError& error) {
            for (Fault fault : error.faults()) {
                fault.line = std::min(first->number + std::max(fault.line, 1) - 1, (next - 1)->number);
                faults.push_back(std::move(fault));
            }
        }
        first = next;
    }
    return entries;
}

}  // namespace drawing

bool is_drawing(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    for (text = drawing::trimmed(text); text.starts_with("//"); text = drawing::trimmed(text)) {
        text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    }
    return drawing::starts_at_margin({text}) && text.find(':') != std::string_view::npos;
}

}  // namespace tenfoot

#include "analysis/drawing/parts.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/base/ranges.hpp"

namespace tenfoot {
namespace drawing {
namespace {

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
    return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

bool is_blank(const Line& line) { return trimmed(line.text).empty(); }
bool is_comment(const Line& line) { return trimmed(line.text).starts_with("//"); }

bool begins_entry(const Line& line) {
    return !line.text.empty() && std::isalpha(static_cast<unsigned char>(line.text.front())) != 0;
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
    for (const Line& line : lines) {
        const Line rest{line.text.substr(std::exchange(start, 0))};
        json.append(rest.text) += '\n';
        if (!is_blank(rest) && !is_comment(rest)) words.append(words.empty() ? "" : " ").append(trimmed(rest.text));
    }
    if (words.empty()) return {};
    if (!contains(std::string_view("{[\""), words.front())) {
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
    const std::string_view head = trimmed(text.substr(0, std::min(colon, text.find(" //"))));
    const std::size_t space = std::min(head.find_first_of(" \t"), head.size());
    const std::string_view name = trimmed(head.substr(space));
    Entry entry{.word = std::string(head.substr(0, space)),
                .name = name.starts_with('"') ? wire::parse(name).text : Text(name),
                .place = {lines.front().number}};
    for (char& letter : entry.word) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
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
    auto first = std::ranges::find_if(lines, begins_entry);
    const auto stray =
        std::find_if(lines.begin(), first, [](const Line& line) { return !is_blank(line) && !is_comment(line); });
    if (stray != first) {
        complain(faults, {stray->number}, "this line belongs to no entry",
                 "begin each entry at the left margin, as in name: The Crypt");
    }
    std::vector<Entry> entries;
    while (first != lines.end()) {
        const auto next = std::find_if(first + 1, lines.end(), begins_entry);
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
    return drawing::begins_entry({text}) && text.find(':') != std::string_view::npos;
}

}  // namespace tenfoot

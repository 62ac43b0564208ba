#include "text/sentence.hpp"

#include <algorithm>

#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

using wire::Json;

bool is_blank(const Json& value) {
    if (value.is_array() || value.is_object()) return value.items.empty();
    return value.is_null() || value.text.empty();
}

bool holds_true(const Json& value) {
    return !is_blank(value) && (value.is_string() || (value.text != "false" && value.text != "0"));
}

}  // namespace

std::string spaced(std::string_view word) {
    std::string words(word);
    std::replace(words.begin(), words.end(), '_', ' ');
    return words;
}

std::string grouped(std::int64_t number, std::string_view separator) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > (number < 0 ? 4U : 3U);) digits.insert(end -= 3, separator);
    return digits;
}

Sentence::Words Sentence::say(std::string_view key, const Json& value) {
    const std::string* phrase = phrases_.find(key);
    if (!phrase || depth_ == 16 || --phrases_left_ < 0) return std::nullopt;
    std::string_view rest = *phrase;
    ++depth_;
    Words words = alternatives(rest, value);
    --depth_;
    return words;
}

/// Reads up to the closing bracket or the end, and gives the first alternative that has all its slots.
Sentence::Words Sentence::alternatives(std::string_view& rest, const Json& value) {
    Words chosen;
    Words current = "";
    while (!rest.empty()) {
        const char letter = rest.front();
        rest.remove_prefix(1);
        Words piece = std::string(1, letter);
        if (letter == ']') break;
        if (letter == '|') {
            if (!chosen) chosen = std::move(current);
            current = "";
            continue;
        }
        if (letter == '[') {
            piece = alternatives(rest, value).value_or("");
        } else if (letter == '{') {
            const std::size_t end = rest.find('}');
            piece = current && !chosen ? slot(rest.substr(0, end), value) : std::nullopt;
            rest.remove_prefix(end + 1);
        } else if (letter == '\\') {
            piece = std::string(1, rest.front());
            rest.remove_prefix(1);
        }
        if (!piece) current.reset();
        if (current && current->size() < limits::request_bytes) *current += *piece;
    }
    return chosen ? chosen : current;
}

Sentence::Words Sentence::slot(std::string_view slot, const Json& value) {
    if (slot.starts_with('@')) return say(slot.substr(1), value);
    const bool test = slot.starts_with('?');
    if (test) slot.remove_prefix(1);
    const std::size_t colon = std::min(slot.find(':'), slot.size());
    const std::string_view name = slot.substr(0, colon);
    const Json* field = name.empty() ? &value : value.find(name);
    if (!field && entry_) field = entry_->find(name);
    if (!field) field = fields_.find(name);

    if (test) return field && holds_true(*field) ? Words("") : std::nullopt;
    if (!field || is_blank(*field)) return say("absent." + std::string(name));
    return styled(*field, slot.substr(std::min(colon + 1, slot.size())));
}

Sentence::Words Sentence::styled(const Json& value, std::string_view style) {
    if (value.is_array()) {
        if (style == "items" || style == "lots") return tally(value, style);
        if (Words alike = style == "who" ? roll_call(value) : std::nullopt) return alike;
        if (style.starts_with('#')) {
            return from_table(style.substr(1), Json::number(static_cast<std::int64_t>(value.items.size())));
        }
        std::vector<Words> entries;
        const Json* const outer = entry_;
        for (const Json& entry : value.items) {
            entry_ = &entry;
            entries.push_back(styled(entry, style));
        }
        entry_ = outer;
        return listed(entries);
    }
    if (value.is_object()) return style == "spell" ? spell(value["spell_id"].text, value) : say(style, value);
    if (style.empty()) return plain(value);
    if (style == "money") {
        const std::int64_t cp = value.integer().value_or(0);
        // Nobody counts the coppers of a large sum.
        if (cp > 1'000 && cp % 100 != 0) return say("money.over_gp", Json::number(cp / 100));
        const int each = cp % 100 == 0 ? 100 : cp % 10 == 0 ? 10 : 1;
        return say(each == 100 ? "money.gp" : each == 10 ? "money.sp" : "money.cp", Json::number(cp / each));
    }
    if (style == "signed") return (value.integer() >= 0 ? "+" : "") + plain(value);
    if (Words name = named(value.text, style)) return name;
    return from_table(style, value);
}

/// The value's own row, else that of its last two digits, of its last digit, of its first part, or of any value.
Sentence::Words Sentence::from_table(std::string_view table, const Json& value, const Json* record) {
    const std::string text = value.text.str();
    std::vector<std::string> rows{text};
    if (value.kind == wire::JsonKind::number) {
        if (text.size() >= 2) rows.push_back('*' + text.substr(text.size() - 2));
        rows.push_back('*' + text.substr(text.size() - 1));
    } else if (const std::size_t colon = text.find(':'); colon != std::string::npos) {
        const std::string key = std::string(table) + '.' + text.substr(0, colon) + ":*";
        if (phrases_.find(key)) return say(key, Json::string(text.substr(colon + 1)));
    }
    rows.emplace_back("*");
    for (const std::string& row : rows) {
        if (const std::string key = std::string(table) + '.' + row; phrases_.find(key)) {
            return say(key, record ? *record : value);
        }
    }
    return spaced(plain(value));
}

Sentence::Words Sentence::listed(const std::vector<Words>& entries) {
    if (!all_of(entries, [](const Words& entry) { return entry.has_value(); })) return std::nullopt;
    const std::string between = say("list.between").value_or(" ");
    std::string list;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (i > 0) list += i + 1 < entries.size() ? between : say("list.before_last").value_or(between);
        list += entries[i].value_or("");
    }
    return list;
}

std::string Sentence::plain(const Json& value) {
    const std::optional<std::int64_t> number = value.is_string() ? std::nullopt : value.integer();
    return number ? grouped(*number, say("number.thousands").value_or("")) : value.text.str();
}

}  // namespace tenfoot

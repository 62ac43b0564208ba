#include "analysis/drawing/words.hpp"

#include <algorithm>
#include <array>

#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::drawing {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) != 0x80; }

/// The first place outside quotes and brackets that is `wanted`.
template <class Wanted>
std::size_t find_outside(std::string_view text, Wanted wanted) {
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (depth == 0 && wanted(i)) return i;
        if (opens_quote(text.substr(i))) {
            const std::size_t end = end_of_quote(text.substr(i));
            if (end == nowhere) break;
            i += end - 1;
        } else if (text[i] == '(' || text[i] == '[' || text[i] == '{') {
            ++depth;
        } else if (depth > 0 && (text[i] == ')' || text[i] == ']' || text[i] == '}')) {
            --depth;
        }
    }
    return nowhere;
}

bool groups_thousands(std::string_view text, std::size_t comma) {
    const std::string_view after = text.substr(comma + 1, 4);
    return text[comma] == ',' && comma > 0 && is_digit(text[comma - 1]) && after.size() >= 3 &&
           all_of(after.substr(0, 3), is_digit) && (after.size() == 3 || !is_digit(after[3]));
}

}  // namespace

void Sentence::append(std::string_view text, Place place) {
    if (!text_.empty()) text_ += ' ';
    for (std::size_t i = 0; i < text.size(); i += 64) {
        milestones_.emplace_back(text_.size() + i, place);
        place.column += characters_in(text.substr(i, 64));
    }
    text_ += text;
}

Place Sentence::place_of(std::size_t offset) const {
    const auto after = std::ranges::upper_bound(milestones_, offset, {}, &std::pair<std::size_t, Place>::first);
    if (after == milestones_.begin()) return {};
    const auto& [start, place] = *(after - 1);
    return {place.line, place.column + characters_in(std::string_view(text_).substr(start, offset - start))};
}

Words::Words(const Sentence* sentence, std::string_view text) : sentence_(sentence), text_(trimmed(text)) {}

Place Words::place() const {
    return sentence_ ? sentence_->place_of(static_cast<std::size_t>(text_.data() - sentence_->text().data())) : Place{};
}

std::string Words::plain() const { return naming::plain(text_); }
bool Words::is(std::string_view choices) const { return text_.size() <= 40 && is_among(plain(), choices); }

Words Words::part(std::size_t from, std::size_t length) const {
    return {sentence_, text_.substr(std::min(from, text_.size()), length)};
}

Words Words::through(Words last) const { return {sentence_, {text_.data(), last.text_.data() + last.text_.size()}}; }

Words Words::first() const {
    return part(0, find_outside(text_, [&](std::size_t i) {
                    return text_[i] == ' ' || text_[i] == '\t' || text_.substr(i).starts_with(no_break_space);
                }));
}

std::vector<Words> Words::each() const {
    std::vector<Words> words;
    for (Words left = *this; !left.empty(); left = left.part(words.back().text_.size())) words.push_back(left.first());
    return words;
}

std::size_t Words::find(std::string_view marks) const {
    return find_outside(text_, [&](std::size_t i) { return contains(marks, text_[i]) && !groups_thousands(text_, i); });
}

std::vector<Words> Words::split(char mark) const {
    std::vector<Words> parts;
    for (Words left = *this; !left.empty();) {
        const std::size_t end = std::min(left.find({&mark, 1}), left.text_.size());
        if (end > 0) parts.push_back(left.part(0, end));
        left = left.part(end + 1);
    }
    return parts;
}

std::vector<Words> Words::split_at(std::string_view word) const {
    std::vector<Words> parts{part(0, 0)};
    for (const Words one : each()) {
        if (one.is(word)) {
            parts.push_back(one.part(one.text_.size()));
        } else {
            parts.back() = parts.back().empty() ? one : parts.back().through(one);
        }
    }
    return parts;
}

std::pair<Words, Words> Words::with_aside() const {
    std::size_t open = nowhere;
    find_outside(text_, [&](std::size_t i) {
        if (text_[i] == '(') open = i;
        return false;
    });
    if (open == nowhere || !text_.ends_with(')')) return {*this, part(nowhere)};
    return {part(0, open), part(open + 1, text_.size() - open - 2)};
}

bool Words::is_quoted() const { return opens_quote(text_) && end_of_quote(text_) == text_.size(); }

std::string Words::said() const {
    if (!is_quoted()) return std::string(text_);
    const std::size_t mark = text_.starts_with('"') ? 1 : curly_open.size();
    const std::string_view inside = text_.substr(mark, text_.size() - 2 * mark);
    if (!contains(inside, '\\')) return std::string(inside);
    std::string json = "\"";
    for (std::size_t i = 0; i < inside.size(); ++i) {
        if (inside[i] == '\\' && i + 1 < inside.size()) {
            if (inside[++i] != curly_open.front()) json += '\\';
        } else if (inside[i] == '"') {
            json += '\\';
        }
        json += inside[i];
    }
    try {
        return wire::parse(json + '"').text.str();
    } catch (const Error&) {
        fail("in quotes, a backslash begins an escape, such as \\\" or \\n", "write \\\\ for a backslash");
    }
}

std::optional<std::int64_t> Words::integer() const {
    if (text_.size() > 30) return std::nullopt;
    std::string digits = plain();
    std::erase(digits, ',');
    return Json::string(digits.starts_with('+') ? digits.substr(1) : digits).integer();
}

Json Words::mean(Json value) const { return placed(std::move(value), place()); }

void Words::fail(std::string message, std::string suggestion) const {
    throw Mistake{place(), std::move(message), std::move(suggestion)};
}

bool opens_quote(std::string_view text) { return text.starts_with('"') || text.starts_with(curly_open); }

std::size_t end_of_quote(std::string_view text) {
    const bool is_straight = text.starts_with('"');
    int depth = 1;
    for (std::size_t i = 1; i < text.size(); ++i) {
        if (text[i] == '\\') {
            ++i;
        } else if (is_straight) {
            if (text[i] == '"') return i + 1;
        } else if (text.substr(i).starts_with(curly_open)) {
            ++depth;
        } else if (text.substr(i).starts_with(curly_close) && --depth == 0) {
            return i + curly_close.size();
        }
    }
    return nowhere;
}

int characters_in(std::string_view text) { return count_where(text, starts_character); }

std::string_view trimmed(std::string_view text) {
    const auto is_space = [](char letter) {
        return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
    };
    while (!text.empty() && (is_space(text.front()) || text.starts_with(no_break_space)))
        text.remove_prefix(is_space(text.front()) ? 1 : 2);
    while (!text.empty() && (is_space(text.back()) || text.ends_with(no_break_space)))
        text.remove_suffix(is_space(text.back()) ? 1 : 2);
    return text;
}

Json placed(Json value, Place place) {
    value.line = place.line;
    value.column = place.column;
    for (Json& item : value.items) item = placed(std::move(item), place);
    return value;
}

Json& member_or(Json& object, const Text& name, Json otherwise) {
    if (Json* written = object.find(name)) return *written;
    return object.set(name, placed(std::move(otherwise), {object.line, object.column}));
}

Json& put(Json& object, std::string_view path, Json value) {
    if (value.line == 0) value = placed(std::move(value), {object.line, object.column});
    const std::size_t dot = path.find('.');
    if (dot == nowhere) return object.set(path, std::move(value));
    Json* inner = object.find(path.substr(0, dot));
    if (!inner || !inner->is_object())
        inner = &object.set(path.substr(0, dot), placed(Json::of(JsonKind::object), {value.line, value.column}));
    return put(*inner, path.substr(dot + 1), std::move(value));
}

std::vector<Json>& list_in(Json& object, std::string_view path) {
    const std::size_t dot = path.find('.');
    if (dot == nowhere) return member_or(object, path, Json::of(JsonKind::array)).items;
    return list_in(member_or(object, path.substr(0, dot), Json::of(JsonKind::object)), path.substr(dot + 1));
}

const Json& value_at(const Json& object, std::string_view path) {
    const std::size_t dot = path.find('.');
    return dot == nowhere ? object[path] : value_at(object[path.substr(0, dot)], path.substr(dot + 1));
}

void erase_at(Json& object, std::string_view path) {
    const std::size_t dot = path.find('.');
    Json* inner = object.find(path.substr(0, dot));
    if (inner && dot != nowhere) erase_at(*inner, path.substr(dot + 1));
    if (inner && (dot == nowhere || inner->items.empty())) object.erase(path.substr(0, dot));
}

bool means_the_same(const Json& a, const Json& b) {
    if (a.kind != b.kind || a.text != b.text) return false;
    if (a.is_array()) return std::ranges::equal(a.items, b.items, means_the_same);
    return all_of(a.items, [&](const Json& one) { return means_the_same(one, b[one.key]); }) &&
           all_of(b.items, [&](const Json& one) { return one.is_null() || a.find(one.key); });
}

}  // namespace tenfoot::drawing

#include "analysis/lines/scanner.hpp"

#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::lines {
namespace {

constexpr std::pair<std::string_view, std::string_view> plain_forms[] = {
    {"‘", "'"},  {"’", "'"}, {"′", "'"},      {"´", "'"},      {"“", "\""}, {"”", "\""},
    {"″", "\""}, {"–", "-"}, {"—", "-"},      {"−", "-"},      {"‐", "-"},  {"‑", "-"},
    {"×", "x"},  {"½", "½"}, {"\u00A0", " "}, {"\u2009", " "}, {"\t", " "}, {"\n", " "},
    {"\r", " "}, {" ", " "}, {"\u202F", " "}, {"\uFEFF", " "}};

const auto* plain_form_at(std::string_view text) {
    return first_where(plain_forms, [&](const auto& form) { return text.starts_with(form.first); });
}

bool digit_at(std::string_view text, std::size_t i) { return i < text.size() && text[i] >= '0' && text[i] <= '9'; }

bool letter_at(std::string_view text, std::size_t i) {
    if (i >= text.size()) return false;
    const auto code = static_cast<unsigned char>(text[i]);
    return code >= 0x80 ? !plain_form_at(text.substr(i)) : std::isalpha(code) != 0;
}

bool thousands_at(std::string_view text, std::size_t i) {
    return digit_at(text, i + 3) && text[i] == ',' && digit_at(text, i + 1) && digit_at(text, i + 2) &&
           !digit_at(text, i + 4);
}

}  // namespace

std::vector<Token> tokens_of(std::string_view text) {
    std::vector<Token> tokens;
    for (std::size_t i = 0; i < text.size();) {
        Token token{.kind = Token::mark, .offset = i};
        if (digit_at(text, i)) {
            token.kind = Token::number;
            for (; digit_at(text, i) || thousands_at(text, i); ++i) {
                if (text[i] != ',') token.value = std::min(token.value * 10 + (text[i] - '0'), 10 * limits::wealth);
            }
            token.text = std::to_string(token.value);
        } else if (letter_at(text, i)) {
            token.kind = Token::word;
            for (; letter_at(text, i); ++i)
                token.text += text[i] >= 'A' && text[i] <= 'Z' ? static_cast<char>(text[i] - 'A' + 'a') : text[i];
        } else if (const auto* form = plain_form_at(text.substr(i))) {
            token.text = form->second;
            i += form->first.size();
        } else {
            token.text = text[i++];
        }
        token.length = i - token.offset;
        if (token.text != " " && token.text != "_") tokens.push_back(std::move(token));
    }
    return tokens;
}

Scanner::Scanner(std::string_view line, Problems& problems) : line_(line) {
    if (line.size() > longest_line) {
        problems.push_back({0, line.size(), "this is longer than the limit of 4,000 bytes", {}});
    } else {
        tokens_ = tokens_of(line);
    }
    tokens_.push_back({.offset = line.size()});
}

bool Scanner::at_pause() const { return done() || sees(",") || sees(";"); }

void Scanner::skip_to_pause() {
    for (int depth = 0; !done() && (depth > 0 || !at_pause()); ++at) depth += sees("(") ? 1 : sees(")") ? -1 : 0;
}

bool Scanner::next_field() {
    while (take_any({",", ";", "."})) {
    }
    return !done();
}

std::size_t Scanner::length_of(std::string_view phrase) const {
    for (std::size_t count = 0;; ++count) {
        const std::size_t gap = phrase.find_first_of(" _");
        if (peek(count).kind == Token::end || peek(count).text != phrase.substr(0, gap)) return 0;
        if (gap == std::string_view::npos) return count + 1;
        phrase.remove_prefix(gap + 1);
    }
}

bool Scanner::take(std::string_view phrase) {
    const std::size_t count = length_of(phrase);
    at += count;
    return count > 0;
}

bool Scanner::take_any(std::initializer_list<std::string_view> phrases) {
    return any_of(phrases, [&](std::string_view phrase) { return take(phrase); });
}

std::optional<std::int64_t> Scanner::number() {
    return peek().kind == Token::number ? std::optional(tokens_[at++].value) : std::nullopt;
}

std::optional<std::int64_t> Scanner::signed_number() {
    if (peek(1).kind != Token::number || !(sees("+") || sees("-"))) return number();
    const bool negative = sees("-");
    at += 2;
    return negative ? -tokens_[at - 1].value : tokens_[at - 1].value;
}

/// The fewest dice that span it, but none with a modifier if some need none: `2-8` is 2d4, and `2-7` is 1d6+1.
std::optional<DiceExpr> Scanner::range() {
    if (peek().kind != Token::number || peek(1).text != "-" || peek(2).kind != Token::number) return std::nullopt;
    const std::int64_t least = peek().value, most = peek(2).value;
    at += 3;
    for (std::int64_t tried = 0; tried <= 20 && most <= 1'000; ++tried) {
        const std::int64_t count = tried == 0 ? least : tried;
        if (count == 0 || most <= least || (most - least) % count != 0) continue;
        const DiceExpr dice{static_cast<int>(count), static_cast<int>((most - least) / count + 1),
                            static_cast<int>(least - count)};
        if (has_notation(dice)) return dice;
    }
    stumble(at - 3, "no dice give " + quote(since(at - 3)), "write the dice, as in 1d6+1");
}

std::optional<DiceExpr> Scanner::dice() {
    const std::size_t first = at, count = peek().kind == Token::number ? 1 : 0;
    if (peek(count).text != "d" || (peek(count + 1).kind != Token::number && peek(count + 1).text != "%"))
        return range();
    // In `1 D 1-6`, the D is a field of its own.
    if (peek(count).offset + 1 != peek(count + 1).offset) return std::nullopt;
    at += count + 2;
    // In `1d6 + 1d10 heat`, what follows the sign is not a modifier.
    const bool tight = peek().offset + 1 == peek(1).offset;
    if ((sees("+") || sees("-")) && peek(1).kind == Token::number && peek(2).text != "d" &&
        (tight || peek(2).kind != Token::word || peek(2).text == "or" || peek(2).text == "x"))
        at += 2;
    if (sees("x") && peek(1).kind == Token::number) at += 2;
    std::string plain;
    for (std::size_t i = first; i < at; ++i) plain += tokens_[i].text;
    try {
        return parse_dice(plain);
    } catch (const Error& error) {
        stumble(first, error.faults().front().message);
    }
}

void Scanner::need(std::string_view mark, std::string_view form) {
    if (!take(mark)) expected(quote(mark), "write it like " + std::string(form));
}

std::int64_t Scanner::need_number(std::string_view form) {
    if (const std::optional<std::int64_t> found = signed_number()) return *found;
    expected("a number", "write it like " + std::string(form));
}

std::string Scanner::since(std::size_t first) const {
    std::string text;
    for (std::size_t i = first; i < at; ++i) {
        if (i > first && tokens_[i - 1].offset + tokens_[i - 1].length < tokens_[i].offset)
            text += line_[tokens_[i].offset - 1] == '_' ? '_' : ' ';
        text += line_.substr(tokens_[i].offset, tokens_[i].length);
    }
    return text;
}

Problem Scanner::problem(std::size_t first, std::string message, std::string suggestion) const {
    const Token& last = tokens_[at > first ? at - 1 : first];
    const std::size_t offset = tokens_[first].offset;
    return {offset, last.offset + last.length - offset, std::move(message), std::move(suggestion)};
}

void Scanner::stumble(std::size_t first, std::string message, std::string suggestion) const {
    throw Stumble(problem(first, std::move(message), std::move(suggestion)));
}

void Scanner::expected(std::string_view what, std::string suggestion) {
    const std::size_t first = at;
    skip_to_pause();
    stumble(first, "expected " + std::string(what) + (at > first ? ", not " + quote(since(first)) : ""),
            std::move(suggestion));
}

wire::Json object_of(std::initializer_list<std::pair<Text, wire::Json>> members) {
    wire::Json object = wire::Json::of(wire::JsonKind::object);
    for (const auto& [key, value] : members) object.set(key, value);
    return object;
}

wire::Json array_of(std::vector<wire::Json> items) {
    for (wire::Json& item : items) item.key = {};
    return {.kind = wire::JsonKind::array, .items = std::move(items)};
}

wire::Json& object_in(wire::Json& object, const Text& name) {
    return object[name].is_object() ? *object.find(name) : object.set(name, object_of());
}

std::vector<wire::Json>& list_in(wire::Json& object, const Text& name) {
    wire::Json* list = object.find(name);
    return (list && list->is_array() ? *list : object.set(name, array_of())).items;
}

}  // namespace tenfoot::lines

#pragma once

#include <optional>

#include "analysis/lines/lines.hpp"

namespace tenfoot::lines {

struct Token {
    enum Kind : std::uint8_t { end, word, number, mark } kind = end;
    std::string text;  ///< In lower case, with each mark in its plain form.
    std::int64_t value = 0;
    std::size_t offset = 0;
    std::size_t length = 0;
};

/// Letters and digits part company, so `2d6` is three tokens. `1,250` is one.
std::vector<Token> tokens_of(std::string_view text);

/// What abandons one field of a line. Reading goes on at the next.
struct Stumble : std::exception {
    explicit Stumble(Problem found) : problem(std::move(found)) {}
    Problem problem;
};

/// Reads a line from left to right. What does not match takes nothing.
class Scanner {
public:
    /// A line that is too long is a problem, and has no tokens.
    Scanner(std::string_view line, Problems& problems);

    const Token& peek(std::size_t ahead = 0) const { return tokens_[std::min(at + ahead, tokens_.size() - 1)]; }
    bool done() const { return peek().kind == Token::end; }
    /// At a comma, a semicolon or the end.
    bool at_pause() const;
    void skip_to_pause();
    /// Skips commas, semicolons and full stops, and says whether anything follows.
    bool next_field();

    /// A phrase is tokens with a space or an underscore between them: `save as`.
    bool sees(std::string_view phrase) const { return length_of(phrase) > 0; }
    bool take(std::string_view phrase);
    bool take_any(std::initializer_list<std::string_view> phrases);
    std::optional<std::int64_t> number();
    std::optional<std::int64_t> signed_number();
    /// `2d6`, `d4 + 1`, `2d6 × 10`, or the range `2-12`.
    std::optional<DiceExpr> dice();
    template <SpeltEnum E>
    std::optional<E> one_of() {
        for (const E value : values_of<E>) {
            if (take(name_of(value))) return value;
        }
        return std::nullopt;
    }

    /// Each stumbles unless it is there. `form` is an example of the whole field.
    void need(std::string_view mark, std::string_view form);
    std::int64_t need_number(std::string_view form);

    /// The tokens from `first` up to here as they were typed, but for runs of spaces.
    std::string since(std::size_t first) const;
    /// A problem with the tokens from `first` up to here, or with that one token.
    Problem problem(std::size_t first, std::string message, std::string suggestion = {}) const;
    [[noreturn]] void stumble(std::size_t first, std::string message, std::string suggestion = {}) const;
    /// `expected WHAT, not "…"`, about what lies between here and the next pause.
    [[noreturn]] void expected(std::string_view what, std::string suggestion = {});

    std::size_t at = 0;  ///< The next token. Set it back to read again.

private:
    std::size_t length_of(std::string_view phrase) const;
    std::optional<DiceExpr> range();

    std::string_view line_;
    std::vector<Token> tokens_;
};

/// Ways to build a document.
wire::Json object_of(std::initializer_list<std::pair<Text, wire::Json>> members = {});
wire::Json array_of(std::vector<wire::Json> items = {});
/// The object or the array of that name, which is added if it is absent.
wire::Json& object_in(wire::Json& object, const Text& name);
std::vector<wire::Json>& list_in(wire::Json& object, const Text& name);

}  // namespace tenfoot::lines

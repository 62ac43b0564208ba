#pragma once

#include <span>

#include "analysis/naming/letters.hpp"
#include "tenfoot/detail/base/errors.hpp"
#include "tenfoot/detail/wire/json.hpp"

/// An author's words, each of which knows where it stands in the file.
namespace tenfoot::drawing {

using naming::curly_close, naming::curly_open, naming::no_break_space;
using naming::is_among, naming::is_digit, naming::is_letter, naming::plain, naming::slug;
using wire::Json;
using wire::JsonKind;

/// From 1. A column is a character, not a byte.
struct Place {
    int line = 0;
    int column = 1;

    friend auto operator<=>(const Place&, const Place&) = default;
};

/// Thrown by whatever cannot read its words, and caught at the end of the clause, so that reading goes on.
struct Mistake {
    Place place;
    std::string message;
    std::string suggestion;
};

/// A line, joined with those that run on from it.
class Sentence {
public:
    Sentence() = default;
    explicit Sentence(std::string_view text) { append(text, {1}); }

    void append(std::string_view text, Place place);
    const std::string& text() const { return text_; }
    Place place_of(std::size_t offset) const;

private:
    std::string text_;
    std::vector<std::pair<std::size_t, Place>> milestones_;  ///< Close enough that no place takes long to find.
};

/// Part of a sentence, with no space at either end. What is in quotes or brackets is never searched or split.
class Words {
public:
    Words() = default;
    explicit Words(const Sentence& sentence) : Words(&sentence, sentence.text()) {}

    std::string_view text() const { return text_; }
    bool empty() const { return text_.empty(); }
    Place place() const;
    /// In small letters, with curly quotes, dashes and the sign of multiplication in their plain forms.
    std::string plain() const;
    /// `choices` are plain, with `|` between them.
    bool is(std::string_view choices) const;

    Words part(std::size_t from, std::size_t length = std::string_view::npos) const;
    /// From the start of these to the end of `last`.
    Words through(Words last) const;
    /// The first word, and all after it.
    Words first() const;
    Words rest() const { return part(first().text_.size()); }
    std::vector<Words> each() const;
    /// Where the first of `marks` is, or `npos`.
    std::size_t find(std::string_view marks) const;
    /// The comma of `1,000` splits nothing.
    std::vector<Words> split(char mark) const;
    std::vector<Words> split_at(std::string_view word) const;
    /// What stands before a closing `(...)`, and what is in it.
    std::pair<Words, Words> with_aside() const;

    bool is_quoted() const;
    /// What is in the quotes, if it is quoted, and otherwise the words as they are.
    std::string said() const;
    std::optional<std::int64_t> integer() const;

    /// `value`, placed here.
    Json mean(Json value) const;
    Json string() const { return mean(Json::string(said())); }
    Json object() const { return mean(Json::of(JsonKind::object)); }
    [[noreturn]] void fail(std::string message, std::string suggestion = {}) const;

private:
    Words(const Sentence* sentence, std::string_view text);

    const Sentence* sentence_ = nullptr;
    std::string_view text_;
};

bool opens_quote(std::string_view text);
/// Just past the quotation that `text` opens, or `npos` if it is never closed.
std::size_t end_of_quote(std::string_view text);
int characters_in(std::string_view text);
/// Without spaces at either end, no-break spaces among them.
std::string_view trimmed(std::string_view text);

/// Gives a value that was not written, and all within it, a place in the file.
Json placed(Json value, Place place);
/// The member of that name, which is `otherwise` if it was not written.
Json& member_or(Json& object, const Text& name, Json otherwise);
/// These take a path such as `narrative.offer`, and make the objects along it.
Json& put(Json& object, std::string_view path, Json value);
std::vector<Json>& list_in(Json& object, std::string_view path);
const Json& value_at(const Json& object, std::string_view path);
/// Also removes each object that this leaves empty.
void erase_at(Json& object, std::string_view path);
/// Equal but for the order of keys, and members that are null.
bool means_the_same(const Json& a, const Json& b);

}  // namespace tenfoot::drawing

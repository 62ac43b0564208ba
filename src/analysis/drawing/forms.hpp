#pragma once

#include "analysis/drawing/scope.hpp"

/// The fixed verbs. One table of forms for each part of speech reads words, writes them, and says what would have
/// fitted.
namespace tenfoot::drawing {

struct Form {
    /// Small words stand for themselves, with `|` between choices and `?` after one that may be left out. A word in
    /// capitals is a slot, and fills the field after its colon.
    std::string_view pattern;
    std::string_view json;  ///< The fields that the words themselves give.
};

struct Forms {
    std::string_view called;  ///< `an event`
    std::span<const Form> all;
    std::string_view record = {};  ///< What they make, if it has no tag.
};
const Forms& event_forms();
const Forms& condition_forms();
const Forms& action_forms();
const Forms& effect_forms();

/// The pattern as an author is shown it.
std::string shown(const Form& form);
/// The first form that fits, or JSON in braces. Throws a `Mistake` that lists the nearest forms.
Json read_form(Scope& scope, const Forms& forms, Words words);

/// Words, and the fields that they leave unsaid.
struct Phrase {
    std::string words;
    Json rest;
};
using ReadBack = std::function<Json(Words)>;
/// Of the forms that `read_back` gives part of `wanted` for, the one that leaves least.
std::optional<Phrase> write_form(Scope& scope, const Forms& forms, const Json& wanted, const ReadBack& read_back);
/// What `read` makes of `text`, or null if it is a mistake.
Json try_reading(Scope& scope, const std::string& text, const ReadBack& read);

/// A blank in a form. One that has no row is a number, dice or a choice, as its field is.
struct Slot {
    std::string_view name;
    bool is_one_word = true;
    /// Whether the words have its shape. Null if any have.
    bool (*fits)(Words) = nullptr;
    void (*read)(Scope&, Words, Json& made, const std::string& field) = nullptr;
    /// Empty if it cannot.
    std::string (*write)(Scope&, const Json& wanted, const std::string& field) = nullptr;
};
using FieldName = const std::string&;

const Slot* slot_named(std::string_view name);
std::span<const Slot> place_slots();

/// Where a slot stands for several actions, it lists the fields of each under this name.
inline constexpr std::string_view each_field = "each";

}  // namespace tenfoot::drawing

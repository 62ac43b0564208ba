#pragma once

#include "analysis/drawing/speech.hpp"

/// The clauses under an entry: those with a word of their own, and `field: value` for any field of its record.
namespace tenfoot::drawing {

struct Rule {
    enum Allows : std::uint8_t { once = 0, repeats = 1, guard = 2, clauses = 4, subject = 8 };

    /// As an author is shown it, beginning with its word: `holds: GOODS`. If it has a colon, the clause needs one.
    std::string_view form;
    int allows = once;
    std::function<void(const Block&)> read;
};

struct Clauses {
    std::string_view record;
    std::vector<Rule> rules = {};
    /// Records within it, whose fields may be named as if they were its own.
    std::vector<std::string_view> within = {};
    /// Is offered each block that is no clause, and says whether it took it.
    std::function<bool(const Block&)> other = {};
    std::string_view other_form = {};
};

/// Fields first, and then the rules in the order written. Each mistake is a fault.
void read_clauses(Scope& scope, const Block& owner, Json& record, const Clauses& clauses);
/// The value of a clause, as a field of that type.
Json read_field(Scope& scope, const wire::Type& type, const Block& clause);
/// The block's JSON; or else its words as the field `words`, if that is not empty.
Json fields_of(const Block& block, const Text& words);
/// What its `id` is given as, in JSON or in a clause.
std::optional<Text> written_id(const Block& block);

/// `text`, and `text if CONDITION`.
Rule text_rule(Scope& scope, Json& record);
/// `needs: CONDITION`.
Rule needs_rule(Scope& scope, Json& record);
/// `1-3 if night`, as the fields of a table's row.
Json read_row(Scope& scope, const Block& row);
bool is_row(const Block& block);

}  // namespace tenfoot::drawing

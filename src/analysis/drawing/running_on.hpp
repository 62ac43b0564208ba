#pragma once

#include "analysis/drawing/source_lines.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Whether a line is a clause, or only runs on from the one above.
namespace tenfoot::drawing {

/// What follows a block's colon, which decides how readily the next line is taken to run on from it.
enum class Sort : std::uint8_t { prose, name, parsed, actions };

/// A block that more lines may yet be added to.
struct Draft {
    std::shared_ptr<Sentence> sentence = std::make_shared<Sentence>();
    Block block;
    Sort sort = Sort::prose;
    int indent = -1;
    bool in_quotes = false;

    bool wants_more() const { return sentence->text().ends_with(',') || sentence->text().ends_with(';'); }
    bool has_full_stop() const {
        const std::string_view text = sentence->text();
        return contains(std::string_view(".!?\""), text.back()) || text.ends_with(curly_close);
    }
    bool lacks_value() const { return sentence->text().ends_with(':') || !block.has_colon; }
};

/// `[Faded] letters` are prose.
bool begins_json(std::string_view text);
/// `parent` is null for an entry.
Sort sort_of(const Opening& opening, std::string_view text, bool has_colon, const Draft* parent);
/// `parent` is what it would be a clause of, and `above` what it would run on from. They may be the same.
bool begins_clause(std::string_view text, const Draft& parent, const Draft& above);
/// Words run on over indented lines, so they would swallow whatever else was put there by mistake.
void require_words(std::string_view text, Place place, const Draft& draft, bool runs_on);

}  // namespace tenfoot::drawing

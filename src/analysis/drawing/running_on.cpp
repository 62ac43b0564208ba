#include "analysis/drawing/running_on.hpp"

#include "analysis/drawing/records.hpp"
#include "analysis/lines/lines.hpp"
#include "base/suggest.hpp"

namespace tenfoot::drawing {
namespace {

bool begins_row(const Opening& opening) {
    const auto in_range = [](char letter) { return is_digit(letter) || contains(std::string_view("-_to"), letter); };
    return opening.has_colon && !opening.field.empty() && is_digit(opening.field[0]) && all_of(opening.field, in_range);
}

bool is_nearly_clause(const Opening& opening) {
    static const std::vector<std::string_view> words = each_of(clause_words);
    return opening.field == opening.word && !did_you_mean(opening.word, words).empty();
}

/// A wrapped stat line may have colons of its own.
bool begins_monsters_clause(const Opening& opening) {
    return lines::is_ability_tag(opening.field) || is_among(opening.field, "text|note|plural") ||
           (opening.is_small && (opening.has_colon || is_field_name(opening.field)));
}

}  // namespace

bool begins_json(std::string_view text) {
    const std::string_view inside = trimmed(text.substr(std::min<std::size_t>(1, text.size())));
    return text.starts_with('{') || (text.starts_with('[') && (inside.empty() || !is_letter(inside.front())));
}

Sort sort_of(const Opening& opening, std::string_view text, bool has_colon, const Draft* parent) {
    const std::string& word = opening.word;
    if (!parent) {
        if (is_among(word, "on|after|every")) return Sort::actions;
        if (is_among(word, "area|town|dungeon|talk|level|region|hex")) return Sort::name;
        const bool is_parsed = is_among(word, content_words) || is_among(word, region_words) ||
                               is_among(word, "door|way|party|quest|wandering|rumours|rumors");
        return is_parsed ? Sort::parsed : Sort::prose;
    }
    if (opens_quote(text) || is_among(word, "use|reward|wrong|roll|if|unless|else|otherwise")) return Sort::actions;
    if (parent->sort == Sort::actions && opening.has_colon && opening.field.ends_with("_or")) return Sort::actions;
    if (begins_row(opening))
        return parent->sort == Sort::actions       ? Sort::actions
               : parent->block.word == "wandering" ? Sort::parsed
                                                   : Sort::prose;
    const bool is_parsed = is_among(word,
                                    "monsters|trap|treasure|holds|needs|answer|price|goal|travel|begins|fails|reveal|"
                                    "id|charted|legend|natives|wandering");
    return is_parsed || !has_colon ? Sort::parsed : Sort::prose;
}

bool begins_clause(std::string_view text, const Draft& parent, const Draft& above) {
    const Opening opening(text);
    const bool is_beside = &parent != &above, is_under_entry = parent.indent < 0;
    const bool is_known = is_among(opening.field, clause_words) || is_field_name(opening.field);
    if (above.in_quotes) return is_beside && opening.is_small && is_among(opening.word, action_words);
    if (!above.block.json.is_null()) return true;
    if (above.sort != Sort::prose && above.wants_more()) return is_beside && opening.has_colon && is_known;
    if (parent.sort == Sort::actions) return true;
    if (is_beside && opening.word == "wins" && opening.is_small) return true;
    if (is_under_entry && parent.block.word == "monster") return begins_monsters_clause(opening);
    if (begins_row(opening) && is_among(parent.block.word, "rumours|rumors|wandering")) return true;
    if (opens_quote(text)) return parent.block.word == "talk" || (text.ends_with(':') && above.has_full_stop());
    if (opening.has_colon && (is_among(opening.field, clause_words) || is_entry_word(opening.field))) return true;
    if (is_among(opening.word, "use|goal") && opens_quote(opening.name) && opening.is_small) return true;

    // Prose that has been broken off, or is indented under its own clause, may go on with any words at all.
    const bool takes_clauses = is_beside || above.sort != Sort::prose || above.lacks_value() ||
                               (is_under_entry && parent.block.word == "feature");
    const bool is_finished =
        above.sort != Sort::prose || above.has_full_stop() || above.sentence->text().ends_with(':');
    if (!takes_clauses && !(is_under_entry && is_finished)) return false;
    if (opening.has_colon && takes_clauses && (is_known || is_nearly_clause(opening))) return true;
    if (opening.has_colon && opening.is_small && opening.field == opening.word) return is_beside || is_finished;
    if (!opening.has_colon && is_known && takes_clauses && (opening.is_small || opening.field == "hidden"))
        return opening.field == "hidden" || is_beside || above.sort != Sort::prose || above.has_full_stop();
    if (!opening.is_small || !takes_clauses || above.sentence->text().ends_with(':')) return false;
    if (is_among(opening.word, clause_words))
        return is_finished || (!opening.name.empty() && is_digit(opening.name.front()));
    const bool is_misplaced = is_entry_word(opening.word) || is_among(opening.word, action_words);
    return is_finished &&
           (is_misplaced ? is_beside || above.sort != Sort::name || opening.has_colon || opens_quote(opening.name)
                         : is_beside && above.sort == Sort::parsed);
}

void require_words(std::string_view text, Place place, const Draft& draft, bool runs_on) {
    if (any_of(text, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; })) {
        try {
            wire::parse(wire::to_string(Json::string(text)));
        } catch (const ContentValidationError& error) {
            throw Mistake{place, error.faults().front().message, error.faults().front().suggestion};
        }
    }
    if (static_cast<unsigned char>(text.front()) < ' ')
        throw Mistake{place, "this line begins with a control character", "save the file as plain text"};
    if (draft.in_quotes || draft.sort == Sort::actions || draft.sort == Sort::parsed) return;
    const std::string_view value = runs_on ? text : Opening(text).value;
    const std::size_t brace = opens_quote(value) ? std::string_view::npos : value.find('{');
    if (brace != std::string_view::npos &&
        (trimmed(value.substr(brace + 1)).starts_with('"') || value.ends_with('{'))) {
        throw Mistake{place, "this JSON would be read as part of the words before it",
                      "give it a clause of its own, as in encounter: {...}"};
    }
    if (runs_on && is_map_row(text)) {
        throw Mistake{place, "this row of a map would be read as part of the words above it",
                      "put the map right under its level"};
    }
    if (runs_on && text.starts_with('#'))
        throw Mistake{place, "this would be read as part of the words above it", "begin a comment with //"};
}

bool may_begin_clause(std::string_view text) {
    const Opening opening(text);
    return opening.has_colon || !is_letter(text.front()) || is_among(opening.word, "use|goal|level|dungeon");
}

}  // namespace tenfoot::drawing

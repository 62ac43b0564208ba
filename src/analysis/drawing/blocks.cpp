#include "analysis/drawing/records.hpp"
#include "analysis/drawing/source_lines.hpp"
#include "analysis/lines/lines.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Which lines are clauses, which they are under, and which only run on.
namespace tenfoot::drawing {
namespace {

/// What follows a block's colon, which decides how readily the next line is taken to run on from it.
enum class Sort : std::uint8_t { prose, name, parsed, actions };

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

Place place_in(const Line& line, std::string_view part) {
    return {line.number, characters_in({line.text.data(), part.data()}) + 1};
}

bool begins_row(const Opening& opening) {
    const auto in_range = [](char letter) { return is_digit(letter) || contains(std::string_view("-_to"), letter); };
    return opening.has_colon && !opening.field.empty() && is_digit(opening.field[0]) && all_of(opening.field, in_range);
}

/// `[Faded] letters` are prose.
bool begins_json(std::string_view text) {
    const std::string_view inside = trimmed(text.substr(std::min<std::size_t>(1, text.size())));
    return text.starts_with('{') || (text.starts_with('[') && (inside.empty() || !is_letter(inside.front())));
}

Sort sort_of(const Opening& opening, std::string_view text, bool has_colon, const Draft* parent) {
    const std::string& word = opening.word;
    if (!parent) {
        if (is_among(word, "on|after|every")) return Sort::actions;
        if (is_among(word, "area|town|dungeon|talk|level")) return Sort::name;
        const bool is_parsed =
            is_among(word, content_words) || is_among(word, "door|way|party|quest|wandering|rumours|rumors");
        return is_parsed ? Sort::parsed : Sort::prose;
    }
    if (opens_quote(text) || is_among(word, "use|reward|wrong|roll|if|unless|else|otherwise")) return Sort::actions;
    if (begins_row(opening))
        return parent->sort == Sort::actions       ? Sort::actions
               : parent->block.word == "wandering" ? Sort::parsed
                                                   : Sort::prose;
    const bool is_parsed =
        is_among(word, "monsters|trap|treasure|holds|needs|answer|price|goal|travel|begins|fails|reveal|id");
    return is_parsed || !has_colon ? Sort::parsed : Sort::prose;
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

/// `parent` is what it would be a clause of, and `above` what it would run on from. They may be the same.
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

/// Words run on over indented lines, so they would swallow whatever else was put there by mistake.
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

void move_down(Json& json, int lines) {
    json.line += lines;
    for (Json& item : json.items) move_down(item, lines);
}

/// Follows brackets from line to line, to find where a value ends.
struct JsonScanner {
    int depth = 0;
    bool in_comment = false;

    void scan(std::string_view text) {
        for (std::size_t i = 0; i < text.size(); ++i) {
            const std::string_view rest = text.substr(i);
            if (rest.starts_with(in_comment ? "*/" : "/*")) {
                in_comment = !in_comment;
                ++i;
            } else if (in_comment) {
                continue;
            } else if (rest.starts_with("//")) {
                return;
            } else if (text[i] == '"') {
                i += std::min(end_of_quote(rest), rest.size()) - 1;
            } else {
                depth += (text[i] == '{' || text[i] == '[' ? 1 : 0) - (text[i] == '}' || text[i] == ']' ? 1 : 0);
            }
        }
    }
    bool goes_on_to(const Line& line) const {
        return depth > 0 || in_comment || trimmed(line.text).find_first_of("/,]}") == 0;
    }
};

void divide(Block& block, Words all) {
    const std::size_t colon = all.find(":");
    block.place = all.place();
    block.has_colon = colon != std::string_view::npos;
    block.head = all.part(0, colon);
    block.value = all.part(block.has_colon ? colon + 1 : colon);
    block.word = block.head.first().plain();
    if (block.value.is_quoted()) block.json = block.value.string();
}

class EntrySplitter {
public:
    explicit EntrySplitter(std::span<const Line> lines) : lines_(lines) {}

    Block split() {
        begin(nullptr);
        if (open_.front().block.word == "level") take_map();
        while (!lines_.empty()) {
            if (is_blank(lines_.front()) || is_comment(lines_.front())) {
                lines_ = lines_.subspan(1);
            } else if (open_.front().block.word == "level" && is_map_row(trimmed(lines_.front().text))) {
                take_map();
            } else {
                take_line();
            }
        }
        close_to(1);
        return finish(open_.front());
    }

private:
    void take_map() {
        std::vector<Line>& map = open_.front().block.map;
        for (; !lines_.empty(); lines_ = lines_.subspan(1)) {
            const Line& line = lines_.front();
            if (const Opening opening(content_of(line)); opening.has_colon && is_letter(opening.word[0])) break;
            if (!is_comment(line) && !(is_blank(line) && map.empty())) map.push_back(line);
        }
        while (!map.empty() && is_blank(map.back())) map.pop_back();
    }

    void take_line() {
        const Line& line = lines_.front();
        Draft& above = open_.back();
        const std::string_view text = content_of(line, above.in_quotes);
        const int indent = indent_of(line);
        std::size_t depth = open_.size();
        while (open_[depth - 1].indent >= indent) --depth;
        const bool may_be_value = depth == open_.size() && above.block.json.is_null() && above.lacks_value() &&
                                  above.sort != Sort::actions && (above.block.has_colon || above.indent < 0);
        if (may_be_value && begins_json(text)) {
            take_json(above, text);
        } else if ((depth + 1 < open_.size() && !above.in_quotes) || begins_clause(text, open_[depth - 1], above)) {
            close_to(depth);
            if (depth > deepest_clause) throw Mistake{place_in(line, text), "clauses go at most 16 deep"};
            begin(&open_.back());
        } else {
            require_words(text, place_in(line, text), above, true);
            // The words under a bare `dungeon crypt` are its name.
            if (may_be_value && !std::exchange(above.block.has_colon, true))
                above.sentence->append(":", above.block.place);
            add(above, text);
        }
    }

    void begin(const Draft* parent) {
        const Line& line = lines_.front();
        const std::string_view text = content_of(line);
        const Opening opening(text);
        const Sentence whole(text);
        const std::size_t colon = Words(whole).find(":");
        Draft draft{.sort = sort_of(opening, text, colon != std::string_view::npos, parent),
                    .indent = parent ? indent_of(line) : -1};
        draft.block.word = opening.word;
        draft.block.place = place_in(line, text);
        draft.block.has_colon = colon != std::string_view::npos;
        const std::string_view value = draft.block.has_colon ? trimmed(text.substr(colon + 1)) : text;
        if ((draft.block.has_colon || parent) && begins_json(value)) {
            draft.sentence->append(trimmed({text.data(), value.data()}), draft.block.place);
            take_json(draft, value);
        } else {
            require_words(text, draft.block.place, draft, false);
            add(draft, text);
        }
        open_.push_back(std::move(draft));
    }

    void add(Draft& draft, std::string_view text) {
        draft.sentence->append(text, place_in(lines_.front(), text));
        const bool has_speech = draft.sort == Sort::actions || (draft.sort == Sort::parsed && draft.indent >= 0);
        if (has_speech) draft.in_quotes = leaves_quote_open(text, draft.in_quotes);
        lines_ = lines_.subspan(1);
    }

    /// `start` is where it begins, on the next line to be read.
    void take_json(Draft& draft, std::string_view start) {
        const Line first = lines_.front();
        std::string json(static_cast<std::size_t>(place_in(first, start).column - 1), ' ');
        std::string_view text(start.data(), first.text.data() + first.text.size());
        int last = first.number;
        for (JsonScanner scanner;; text = lines_.front().text, last = lines_.front().number) {
            scanner.scan(text);
            json.append(text) += '\n';
            lines_ = lines_.subspan(1);
            if (lines_.empty() || !scanner.goes_on_to(lines_.front())) break;
        }
        try {
            draft.block.json = wire::parse(json);
        } catch (const ContentValidationError& error) {
            const Fault& fault = error.faults().front();
            throw Mistake{{std::min(first.number + std::max(fault.line, 1) - 1, last), fault.column},
                          fault.message,
                          fault.suggestion};
        }
        move_down(draft.block.json, first.number - 1);
    }

    static Block finish(Draft& draft) {
        const Place place = draft.block.place;
        draft.block.sentence = draft.sentence;
        divide(draft.block, Words(*draft.sentence));
        draft.block.place = place;
        if (draft.in_quotes) throw Mistake{place, "a quotation that begins here is never closed", "end it with \""};
        return std::move(draft.block);
    }

    void close_to(std::size_t depth) {
        for (; open_.size() > depth; open_.pop_back())
            open_[open_.size() - 2].block.under.push_back(finish(open_.back()));
    }

    std::span<const Line> lines_;
    std::vector<Draft> open_;  ///< The entry, and the last clause at each depth.
};

}  // namespace

Block block_of(Words words) {
    Block block;
    divide(block, words);
    return block;
}

bool may_begin_clause(std::string_view text) {
    const Opening opening(text);
    return opening.has_colon || !is_letter(text.front()) || is_among(opening.word, "use|goal|level|dungeon");
}

std::vector<Block> split_entries(std::string_view text, Faults& faults) {
    const std::vector<Line> all = split_lines(text);
    const Line* top = first_where(all, [](const Line& line) { return !is_blank(line) && !is_comment(line); });
    const int margin = top && Opening(content_of(*top)).word == "name" ? indent_of(*top) : 0;
    const auto next_entry = [&](auto from) {
        while (from != all.end() && !begins_entry({from, all.end()}, margin)) ++from;
        return from;
    };
    auto first = next_entry(all.begin());
    if (top && (first == all.end() || top != &*first)) {
        complain(faults, {top->number}, "this line belongs to no entry",
                 "begin each entry at the left margin, as in name: The Crypt");
    }
    std::vector<Block> entries;
    while (first != all.end() && faults.size() <= most_mistakes) {
        const auto next = next_entry(first + 1);
        try {
            entries.push_back(EntrySplitter({first, next}).split());
            entries.back().last_line = (next - 1)->number;
        } catch (const Mistake& mistake) {
            complain(faults, mistake.place, mistake.message, mistake.suggestion);
        }
        first = next;
    }
    return entries;
}

}  // namespace tenfoot::drawing

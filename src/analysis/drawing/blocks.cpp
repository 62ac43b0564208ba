#include "analysis/drawing/running_on.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Gathers the lines of each entry into its clauses.
namespace tenfoot::drawing {
namespace {

Place place_in(const Line& line, std::string_view part) {
    return {line.number, characters_in({line.text.data(), part.data()}) + 1};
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
            } else if (open_.front().block.word == "region" && !open_.back().wants_more() &&
                       is_hex_row(content_of(lines_.front()))) {
                open_.front().block.map.push_back(lines_.front());
                lines_ = lines_.subspan(1);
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

#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/src.hpp>

#include "base/byte_order_mark.hpp"
#include "tenfoot/detail/base/errors.hpp"
#include "tenfoot/detail/base/limits.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/wire/json.hpp"
#include "tenfoot/detail/wire/reader.hpp"
#include "wire/entries.hpp"

namespace tenfoot::wire {
namespace {

/// Boost's parser does not say where a token was, so this follows it through the text, a token at a time.
class Cursor {
public:
    explicit Cursor(std::string_view text) : text_(text) {}

    /// Moves to the next key, value or closing bracket.
    void skip_to_token() {
        for (; at_ < text_.size(); step()) {
            const char letter = text_[at_];
            if (letter == '/') {
                skip_comment();
            } else if (letter > ' ' && letter != ',' && letter != ':') {
                return;
            }
        }
    }

    /// Passes the token here, and returns it.
    std::string_view take_token() {
        const std::size_t start = at_;
        if (text_[at_] == '"') {
            skip_string();
        } else if (!is_in_a_literal(text_[at_])) {
            step();
        } else {
            while (at_ < text_.size() && is_in_a_literal(text_[at_])) step();
        }
        return text_.substr(start, at_ - start);
    }

    void move_to(std::size_t offset) {
        while (at_ < std::min(offset, text_.size())) step();
    }

    int line = 1;
    int column = 1;

private:
    static bool is_in_a_literal(char letter) {
        return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') || letter == '-' || letter == '+' ||
               letter == '.' || letter == 'E';
    }
    static bool starts_a_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) != 0x80; }

    void step() {
        const char byte = text_[at_++];
        if (byte == '\n') {
            ++line;
            column = 1;
        } else if (starts_a_character(byte)) {
            ++column;
        }
    }

    /// The parser has found its end, and no new line in it.
    void skip_string() {
        std::size_t at = at_ + 1;
        int characters = 2;
        for (; text_[at] != '"'; ++at) {
            characters += starts_a_character(text_[at]) ? 1 : 0;
            if (text_[at] != '\\') continue;
            ++at;
            ++characters;
        }
        at_ = at + 1;
        column += characters;
    }

    /// Stops on the comment's last byte.
    void skip_comment() {
        const bool block = text_.substr(at_).starts_with("/*");
        const std::size_t end = block ? text_.find("*/", at_ + 2) + 1 : text_.find('\n', at_);
        move_to(std::min(end, text_.size() - 1));
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

/// The handler for Boost's parser.
class TreeBuilder {
public:
    using Code = boost::json::error_code;
    using Part = boost::json::string_view;
    static constexpr std::size_t max_object_size = limits::document_bytes;
    static constexpr std::size_t max_array_size = limits::document_bytes;
    static constexpr std::size_t max_key_size = limits::document_bytes;
    static constexpr std::size_t max_string_size = limits::document_bytes;

    using Taker = std::function<void(const Json&)>;

    /// `take_entry` may be empty.
    TreeBuilder(std::string_view text, Taker take_entry) : cursor_(text), take_entry_(std::move(take_entry)) {}

    static bool on_document_begin(Code&) { return true; }
    static bool on_document_end(Code&) { return true; }
    static bool on_comment_part(Part, Code&) { return true; }
    static bool on_comment(Part, Code&) { return true; }
    static bool on_number_part(Part, Code&) { return true; }

    bool on_object_begin(Code& code) { return open(JsonKind::object, code); }
    bool on_array_begin(Code& code) { return open(JsonKind::array, code); }
    bool on_object_end(std::size_t, Code&) { return close(); }
    bool on_array_end(std::size_t, Code&) { return close(); }
    bool on_key_part(Part part, std::size_t, Code&) { return gather(part); }
    bool on_string_part(Part part, std::size_t, Code&) { return gather(part); }
    bool on_key(Part last, std::size_t, Code& code) {
        if (!start_value(code)) return false;
        cursor_.take_token();
        current_->key = whole_string(last);
        after_key_ = true;
        return true;
    }
    bool on_string(Part last, std::size_t, Code& code) {
        if (!value(JsonKind::string, code)) return false;
        current_->text = whole_string(last);
        return true;
    }
    bool on_int64(std::int64_t, Part, Code& code) { return literal(JsonKind::number, code); }
    bool on_uint64(std::uint64_t, Part, Code& code) { return literal(JsonKind::number, code); }
    bool on_double(double, Part, Code& code) { return literal(JsonKind::number, code); }
    bool on_bool(bool, Code& code) { return literal(JsonKind::boolean, code); }
    bool on_null(Code& code) { return value(JsonKind::null, code); }

    Json take_root() { return std::move(unplaced_.front()); }

private:
    bool start_value(Code& code) {
        cursor_.skip_to_token();
        if (std::exchange(after_key_, false)) return true;
        if (++values_ > limits::document_values) {
            code = boost::json::error::array_too_large;
            return false;
        }
        current_ = &unplaced_.emplace_back();
        current_->line = cursor_.line;
        current_->column = cursor_.column;
        return true;
    }
    bool value(JsonKind kind, Code& code) {
        if (!start_value(code)) return false;
        current_->kind = kind;
        token_ = cursor_.take_token();
        return true;
    }
    bool literal(JsonKind kind, Code& code) {
        if (!value(kind, code)) return false;
        current_->text = token_;
        return true;
    }
    bool open(JsonKind kind, Code& code) {
        if (!value(kind, code)) return false;
        open_.push_back(std::ssize(unplaced_));
        return true;
    }
    bool close() {
        cursor_.skip_to_token();
        cursor_.take_token();
        const auto first = unplaced_.begin() + open_.back();
        first[-1].items.assign(std::make_move_iterator(first), std::make_move_iterator(unplaced_.end()));
        unplaced_.erase(first, unplaced_.end());
        open_.pop_back();
        if (take_entry_ && open_.size() == 2) {
            take_entry_(unplaced_.back());
            unplaced_.pop_back();
        }
        return true;
    }
    bool gather(Part part) {
        parts_.append(part.data(), part.size());
        return true;
    }
    Text whole_string(Part last) {
        if (parts_.empty()) return std::string_view(last.data(), last.size());
        gather(last);
        return std::exchange(parts_, {});
    }

    Cursor cursor_;
    Taker take_entry_;
    // Values wait here until their array or object is closed, so that it is allocated once, at its full size.
    std::vector<Json> unplaced_;
    std::vector<std::ptrdiff_t> open_;  // Where the items of each begin.
    Json* current_ = nullptr;
    bool after_key_ = false;
    std::size_t values_ = 0;
    std::string_view token_;
    std::string parts_;
};

[[noreturn]] void refuse_size(Fault fault, const std::string& limit) {
    fault.message = "past the limit of " + limit;
    fault.code = limit_code;
    throw LimitError(Faults{std::move(fault)});
}

/// What word processors, chat windows and other languages leave where JSON cannot have it.
struct Stray {
    std::string_view bytes, name, remedy;
};
constexpr std::array strays{Stray{"\u201C", "a curly quote", "use \""},
                            Stray{"\u201D", "a curly quote", "use \""},
                            Stray{"'", "a single quote", "use \""},
                            Stray{"\u00A0", "a no-break space", "use a plain one"},
                            Stray{"```", "a Markdown fence", "remove that line"},
                            Stray{"#", "a #", "a comment starts with //"},
                            Stray{"\x1B", "a terminal's colour code", "remove it"}};

/// Whether it begins with a byte that is neither ASCII nor the first of a character's.
bool starts_outside_utf8(std::string_view rest) {
    const auto byte = [&](std::size_t i) { return i < rest.size() ? static_cast<unsigned char>(rest[i]) : 0; };
    return byte(0) >= 0x80 && (byte(0) < 0xC2 || (byte(1) & 0xC0) != 0x80);
}

[[noreturn]] void refuse_text(std::string_view text, std::size_t offset, boost::json::error_code code, Fault fault) {
    using boost::json::error;
    Cursor cursor(text);
    cursor.move_to(offset);
    fault.line = cursor.line;
    fault.column = cursor.column;
    if (code == error::too_deep) refuse_size(fault, std::to_string(limits::nesting) + " levels of nesting");
    if (code == error::array_too_large) refuse_size(fault, std::to_string(limits::document_values) + " JSON values");

    // Boost gives no true offset for a text that ends within a comment.
    const std::string_view rest = text.substr(std::min(offset, text.size()));
    fault.code = "malformed";
    fault.message = "not valid JSON: " + code.message();
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        fault.message = "the text is UTF-16";
        fault.suggestion = "save it as UTF-8";
    } else if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        fault.message = "the text is empty";
    } else if (starts_outside_utf8(rest)) {
        fault.message = "the text is not UTF-8";
        fault.suggestion = "save it as UTF-8";
    } else if (const Stray* stray =
                   first_where(strays, [&](const Stray& one) { return rest.starts_with(one.bytes); })) {
        fault.message = "not valid JSON: " + std::string(stray->name) + " is out of place";
        fault.suggestion = stray->remedy;
    } else if (code == error::incomplete) {
        fault.message = "not valid JSON: the text ends too soon";
    } else if (code == error::syntax) {
        fault.suggestion = "look for a missing comma, quote or bracket, or text that is not UTF-8";
    }
    throw MalformedError(Faults{std::move(fault)});
}

Json parse_tree(std::string_view text, std::string_view file, TreeBuilder::Taker take_entry) {
    const Fault where{.file = std::string(file)};
    if (text.size() > limits::document_bytes) {
        refuse_size(where, std::to_string(limits::document_bytes >> 20) + " MB for a document");
    }
    text = without_byte_order_mark(text);

    boost::json::parse_options options;
    options.max_depth = limits::nesting;
    options.allow_comments = true;
    options.allow_trailing_commas = true;
    boost::json::basic_parser<TreeBuilder> parser(options, text, std::move(take_entry));
    boost::json::error_code code;
    const std::size_t used = parser.write_some(false, text.data(), text.size(), code);
    if (!code && used < text.size()) code = boost::json::error::extra_data;
    if (code) refuse_text(text, used, code, where);
    return parser.handler().take_root();
}

}  // namespace

Json parse(std::string_view text, std::string_view file) { return parse_tree(text, file, {}); }

void parse_entries(std::string_view text, std::string_view file, const std::function<void(const Json&)>& take) {
    parse_tree(text, file, take);
}

}  // namespace tenfoot::wire

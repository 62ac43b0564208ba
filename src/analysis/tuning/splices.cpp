#include "analysis/tuning/splices.hpp"
#include "base/byte_order_mark.hpp"

#include <algorithm>

namespace tenfoot::tuning {
namespace {

/// Past spaces, comments and the colon after a key.
std::size_t next_token(std::string_view text, std::size_t at) {
    for (;;) {
        at = std::min(text.size(), text.find_first_not_of(" \t\r\n:", at));
        if (text.substr(at).starts_with("//")) {
            at = text.find('\n', at);
        } else if (text.substr(at).starts_with("/*")) {
            at = std::min(text.size(), text.find("*/", at + 2)) + 2;
        } else {
            return at;
        }
    }
}

/// Just past the value that begins here.
std::size_t end_of_value(std::string_view text, std::size_t at) {
    for (int depth = 0; at < text.size(); at = next_token(text, at)) {
        const char first = text[at++];
        if (first == '"') {
            while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2U : 1U;
            ++at;
        } else if (first == '{' || first == '[') {
            ++depth;
        } else if (first == '}' || first == ']') {
            --depth;
        } else if (first != ',') {
            at = text.find_first_of(" \t\r\n,]}/", at);
        }
        if (depth == 0) break;
    }
    return std::min(at, text.size());
}

/// The value of a member, if its key is written in the text as JSON has it.
std::optional<Splice> span_of(std::string_view text, const wire::Json& member) {
    const std::size_t key = offset_of(text, member);
    if (member.line == 0 || !text.substr(key).starts_with('"' + member.key.str() + '"')) return std::nullopt;
    const std::size_t start = next_token(text, end_of_value(text, key));
    return Splice{start, end_of_value(text, start) - start};
}

}  // namespace

std::string spliced(std::string text, Draft splices) {
    std::ranges::sort(splices, std::greater(), &Splice::at);
    for (const Splice& splice : splices) text.replace(splice.at, splice.size, splice.with);
    return text;
}

std::size_t start_of_line(std::string_view text, int line) {
    std::size_t at = text.size() - without_byte_order_mark(text).size();
    for (; line > 1 && at < text.size(); --line) at = std::min(text.size() - 1, text.find('\n', at)) + 1;
    return at;
}

std::size_t offset_of(std::string_view text, const wire::Json& value) {
    std::size_t at = start_of_line(text, value.line);
    // Columns count characters, not bytes.
    for (int column = 1; column < value.column && at < text.size(); ++column) {
        ++at;
        while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0) == 0x80) ++at;
    }
    return at;
}

std::string_view line_ending(std::string_view text) {
    return text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
}

std::optional<Splice> set_member(std::string_view text, const wire::Json& object, const std::string& key,
                                 const std::string& json) {
    if (const wire::Json* member = object.find(key)) {
        std::optional<Splice> splice = span_of(text, *member);
        if (splice) splice->with = json;
        return splice;
    }
    const std::string entry = '"' + key + "\": " + json;
    if (object.is_object() && object.items.empty()) {
        const std::size_t brace = text.find('{', offset_of(text, object));
        return brace == std::string_view::npos ? std::nullopt : std::optional(Splice{brace + 1, 0, entry});
    }
    const std::optional<Splice> last = object.items.empty() ? std::nullopt : span_of(text, object.items.back());
    if (!last) return std::nullopt;
    const std::size_t margin = start_of_line(text, object.items.back().line);
    const std::string_view indent = text.substr(margin, offset_of(text, object.items.back()) - margin);
    const bool own_line = indent.find_first_not_of(" \t") == std::string_view::npos;
    const std::string gap = own_line ? std::string(line_ending(text)).append(indent) : " ";
    return Splice{last->at + last->size, 0, ',' + gap + entry};
}

}  // namespace tenfoot::tuning

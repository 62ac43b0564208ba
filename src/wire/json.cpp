#include "tenfoot/detail/wire/json.hpp"

#include <charconv>

#include "tenfoot/detail/wire/writer.hpp"

namespace tenfoot::wire {
namespace {

constexpr std::size_t pretty_width = 100;

/// Whether it is worth finding out if `json` fits on a line.
bool few_values(const Json& json, std::size_t& room) {
    if (room-- == 0) return false;
    for (const Json& item : json.items) {
        if (!few_values(item, room)) return false;
    }
    return true;
}

/// With no `indent`, on one line.
void write_pretty(std::string& out, const Json& json, std::optional<std::size_t> indent) {
    if (json.items.empty()) {
        out += to_string(json);
        return;
    }
    if (std::size_t room = pretty_width / 3; indent && few_values(json, room)) {
        std::string line;
        write_pretty(line, json, std::nullopt);
        if (*indent + line.size() <= pretty_width) {
            out += line;
            return;
        }
    }
    const std::optional<std::size_t> inner = indent ? std::optional(*indent + 2) : std::nullopt;
    out += json.is_object() ? '{' : '[';
    for (const Json& item : json.items) {
        if (&item != json.items.data()) out += inner ? "," : ", ";
        if (inner) out.append("\n").append(*inner, ' ');
        if (json.is_object()) out += Writer().string(item.key.view()).take() + ": ";
        write_pretty(out, item, inner);
    }
    if (indent) out.append("\n").append(*indent, ' ');
    out += json.is_object() ? '}' : ']';
}

}  // namespace

std::optional<std::int64_t> Json::integer() const {
    if (kind != JsonKind::number && kind != JsonKind::string) return std::nullopt;
    const std::string_view digits = text.view();
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return error == std::errc{} && end == digits.data() + digits.size() ? std::optional(value) : std::nullopt;
}

const Json* Json::find(const Text& name) const {
    if (!is_object()) return nullptr;
    for (std::size_t i = items.size(); i-- > 0;) {
        if (items[i].key == name) return &items[i];
    }
    return nullptr;
}

Json* Json::find(const Text& name) { return const_cast<Json*>(std::as_const(*this).find(name)); }

const Json& Json::operator[](const Text& name) const {
    static const Json absent;
    const Json* member = find(name);
    return member ? *member : absent;
}

Json& Json::set(const Text& name, Json value) {
    value.key = name;
    if (Json* member = find(name)) return *member = std::move(value);
    return items.emplace_back(std::move(value));
}

void Json::erase(const Text& name) {
    std::erase_if(items, [&](const Json& member) { return member.key == name; });
}

bool operator==(const Json& a, const Json& b) {
    return a.kind == b.kind && a.text == b.text &&
           std::equal(a.items.begin(), a.items.end(), b.items.begin(), b.items.end(),
                      [&](const Json& x, const Json& y) { return (a.is_array() || x.key == y.key) && x == y; });
}

std::string to_string(const Json& json) { return Writer().json(json).take(); }

std::string to_pretty_string(const Json& json) {
    std::string out;
    write_pretty(out, json, 0);
    return out;
}

}  // namespace tenfoot::wire

#include "save/part.hpp"

#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {

Part Part::need(std::string_view key) const {
    if (json[key].is_null()) require({{.path = std::string(key), .message = "missing", .code = "missing_field"}});
    return (*this)[key];
}

std::int64_t Part::count(std::int64_t most) const {
    const std::int64_t number = read<std::int64_t>();
    if (number < 0 || number > most)
        require({{.message = "expected a whole number from 0 to " + std::to_string(most), .code = "out_of_range"}});
    return number;
}

std::vector<Part> Part::elements() const {
    if (!absent() && !json.is_array()) require({{.message = "expected a list", .code = "wrong_type"}});
    std::vector<Part> parts;
    parts.reserve(json.items.size());
    for (const wire::Json& item : json.items) parts.push_back({item, wire::element_path(path, parts.size()), context});
    return parts;
}

void Part::warn(std::string_view key, std::string message, std::string code) const {
    Faults faults{{.path = wire::member_path("", key), .message = std::move(message), .code = std::move(code)}};
    wire::locate(faults, json, here());
    if (wire::is_ignored_field(faults.front())) return context.warnings.push_back(std::move(faults.front()));
    wire::add_under(context.warnings, "", std::move(faults));
}

void Part::expect_only(std::span<const std::string_view> keys) const {
    if (!json.is_object()) require({{.message = "expected an object", .code = "wrong_type"}});
    int unknown = 0;
    for (const wire::Json& member : json.items) {
        if (!contains(keys, member.key.view()) && ++unknown < 100)
            warn(member.key.view(), "unknown field, ignored", "unknown_field");
    }
}

}  // namespace tenfoot

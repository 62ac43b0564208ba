#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tenfoot/detail/base/enums.hpp"
#include "tenfoot/detail/base/text.hpp"

namespace tenfoot::wire {

TF_ENUM(JsonKind, null, boolean, number, string, array, object);

/// A JSON value that remembers where it was written, the order of its keys and every digit of its numbers.
struct Json {
    JsonKind kind = JsonKind::null;
    int line = 0;  ///< From 1, or 0 if it did not come from text. An object's member is placed at its key.
    int column = 0;
    Text key;                 ///< Its name, if it is a member of an object.
    Text text;                ///< A string's contents, a number as written, or `true` or `false`.
    std::vector<Json> items;  ///< An array's elements or an object's members.

    static Json of(JsonKind kind, Text text = {}) { return {.kind = kind, .text = std::move(text)}; }
    static Json string(Text text) { return of(JsonKind::string, std::move(text)); }
    static Json number(std::int64_t value) { return of(JsonKind::number, std::to_string(value)); }
    static Json boolean(bool value) { return of(JsonKind::boolean, value ? "true" : "false"); }

    bool is_null() const { return kind == JsonKind::null; }
    bool is_string() const { return kind == JsonKind::string; }
    bool is_array() const { return kind == JsonKind::array; }
    bool is_object() const { return kind == JsonKind::object; }
    bool is_true() const { return kind == JsonKind::boolean && text.view() == "true"; }
    /// Nothing unless it is a whole number of 64 bits, bare or in a string.
    std::optional<std::int64_t> integer() const;

    /// The last member of that name, or null.
    const Json* find(const Text& name) const;
    Json* find(const Text& name);
    /// The same, but an absent member is JSON's null, so that lookups can be chained.
    const Json& operator[](const Text& name) const;
    /// Replaces or appends a member, and returns it.
    Json& set(const Text& name, Json value);
    void erase(const Text& name);

    /// Compares values, and the order of keys, but not positions.
    friend bool operator==(const Json& a, const Json& b);
};

/// Parses UTF-8 text, in which a BOM, comments and trailing commas make no difference.
/// Throws `MalformedError` or `LimitError`, with `file` and the position.
Json parse(std::string_view text, std::string_view file = {});

/// On one line.
std::string to_string(const Json& json);
/// Indented for people, with short arrays and objects kept on one line.
std::string to_pretty_string(const Json& json);

}  // namespace tenfoot::wire

#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tenfoot/detail/base/enums.hpp"
#include "tenfoot/detail/base/errors.hpp"
#include "tenfoot/detail/base/limits.hpp"
#include "tenfoot/detail/base/text.hpp"

/// A record declares each field once, and gets both the member and a row of its field table:
///
///     struct GrantItem {
///         TF_RECORD(GrantItem, "Puts equipment in a member's pack.");
///         TF_FIELD(Id, item_id, "A catalog id.");
///         TF_DEFAULTED(int, quantity, "Single units.", .min = 1, .limit = limits::items_granted) = 1;
///     };
///
/// The JSON reader, the writer and the schema all walk that table (`wire/codec.hpp`). A member declared in the ordinary
/// way stays off the wire. Fields are ordered by their line, so each needs its own. A trailing `_` dodges a keyword.
///
/// A record may define `void validate(Faults&) const` for what the bounds cannot say; paths are relative to it.
#define TF_RECORD(Name, description) TF_RECORD_AS(Name, #Name, description)
/// The same for a record that schemas call by another name.
#define TF_RECORD_AS(Name, name, description)                                    \
    static constexpr int first_line = __LINE__;                                  \
    static constexpr ::tenfoot::wire::RecordSpec record_spec{name, description}; \
    static void describe(Name*)

/// The record's wire form also has the fields of `Base`, first.
#define TF_EXTENDS(Base) using WireBase = Base

/// A constant field that tells this record from the others of a union.
#define TF_TAG(key, value) \
    static constexpr ::tenfoot::wire::Tag wire_tag { key, value }

/// Must be present, unless its type is `std::optional`.
#define TF_FIELD(Type, name, ...) TF_DETAIL_FIELD(required, Type, name, __VA_ARGS__)
/// Keeps its default if absent.
#define TF_DEFAULTED(Type, name, ...) TF_DETAIL_FIELD(defaulted, Type, name, __VA_ARGS__)
/// Keeps its default if absent, and is not written while it has it.
#define TF_SPARSE(Type, name, ...) TF_DETAIL_FIELD(sparse, Type, name, __VA_ARGS__)

/// Keys that the record knows, but has no member for and never writes. Each is made by a function beside `OtherField`.
#define TF_OTHER_FIELDS(...) \
    static constexpr std::array other_fields { __VA_ARGS__ }

/// A field that is worked out when it is written: declares `Type name() const`. Such a record cannot be read back.
#define TF_SHOWN(Type, name, description) TF_DETAIL_SHOWN(required, Type, name, description)
/// The same, but it is not written while it is null, false or empty.
#define TF_SHOWN_IF_ANY(Type, name, description) TF_DETAIL_SHOWN(if_any, Type, name, description)

#define TF_DETAIL_SHOWN(presence_, Type, name_, description_)                                                      \
    template <class Self, class Visitor>                                                                           \
    static constexpr auto describe(::tenfoot::wire::Line<__LINE__ - first_line>, Visitor visitor) {                \
        return visitor.template shown<&Self::name_>({#name_, description_, ::tenfoot::wire::Presence::presence_}); \
    }                                                                                                              \
    Type name_() const

#define TF_DETAIL_FIELD(presence_, Type, name_, description_, ...)                                  \
    template <class Self, class Visitor>                                                            \
    static constexpr auto describe(::tenfoot::wire::Line<__LINE__ - first_line>, Visitor visitor) { \
        return visitor.template field<&Self::name_>(                                                \
            {#name_, description_, ::tenfoot::wire::Presence::presence_, {__VA_ARGS__}});           \
    }                                                                                               \
    Type name_

namespace tenfoot::wire {

/// How far a record's last field may be from its `TF_RECORD`.
inline constexpr int max_record_lines = 80;

template <int N>
    requires(N < max_record_lines)
struct Line {};

struct RecordSpec {
    std::string_view name;
    std::string_view description;
};

struct Tag {
    std::string_view key;
    std::string_view value;
};

enum class Presence : std::uint8_t { required, defaulted, sparse, if_any };

/// The numeric bounds reach through optionals, lists and maps to the integers inside.
struct Bounds {
    std::int64_t min = std::numeric_limits<std::int64_t>::min();
    std::int64_t max = std::numeric_limits<std::int64_t>::max();
    /// Like `max`, but going past it is a `LimitError`. Dice are judged by their greatest total.
    std::int64_t limit = std::numeric_limits<std::int64_t>::max();
    /// The least length of a text or a list.
    std::size_t min_size = 0;
    /// A null counts as leaving the field out.
    bool nullable = false;

    friend bool operator==(const Bounds&, const Bounds&) = default;
};

struct FieldSpec {
    std::string_view name;
    std::string_view description;
    Presence presence;
    Bounds bounds;
};

struct OtherField {
    std::string_view name;
    std::string_view same_as;
};
/// Another name for one of the record's fields.
constexpr OtherField also_called(std::string_view name, std::string_view field) { return {name, field}; }
/// Whatever it holds, the game is the same.
constexpr OtherField unread(std::string_view name) { return {name}; }

template <class T>
concept Record = requires { T::record_spec; };

/// An object with free keys, which keeps the order they were written in.
template <class T>
struct Dictionary {
    struct Entry {
        Text key;
        T value;
    };
    std::vector<Entry> entries;

    T* find(const Text& key) {
        for (Entry& entry : entries) {
            if (entry.key == key) return &entry.value;
        }
        return nullptr;
    }
    const T* find(const Text& key) const { return const_cast<Dictionary*>(this)->find(key); }
    T& operator[](const Text& key) {
        T* found = find(key);
        return found ? *found : entries.emplace_back(Entry{key, T{}}).value;
    }
};

}  // namespace tenfoot::wire

#pragma once

#include <optional>
#include <span>

#include "tenfoot/detail/wire/reader.hpp"
#include "wire/integers.hpp"

namespace tenfoot::wire {

/// Past this, a list of faults helps nobody, and only costs time.
inline constexpr std::size_t most_faults = 100;

/// A JSON value, and how it was reached. Its path is spelt out only if it has a fault.
struct Place {
    const Json& json;
    const Place* parent = nullptr;

    Place child(const Json& item) const { return {item, this}; }
    std::string path(std::string_view root) const;
};

/// The one reader. It goes on after a fault, so as to list them all.
class ValueReader {
public:
    explicit ValueReader(ReadContext& context) : context_(context) {}

    /// True if this value had no error.
    bool read(const Type& type, void* value, const Place& at, const Bounds& bounds);

private:
    // Scalars.
    void read_boolean(void* value, const Place& at);
    void read_integer(const Type& type, void* value, const Place& at, const Bounds& bounds);
    void read_seed(void* value, const Place& at);
    void read_text(const Type& type, void* value, const Place& at, const Bounds& bounds);
    void read_dice(const Type& type, void* value, const Place& at, const Bounds& bounds);
    void read_enum(const Type& type, void* value, const Place& at);
    void read_reference(const Type& type, void* value, const Place& at);
    std::optional<std::size_t> choose(std::span<const std::string_view> names, std::string_view word, const Place& at);
    bool within(WideInt value, WideInt least, WideInt greatest, const Place& at, const Bounds& bounds);

    // Containers.
    void read_enum_set(const Type& type, void* value, const Place& at, const Bounds& bounds);
    void read_enum_array(const Type& type, void* value, const Place& at, const Bounds& bounds);
    void read_optional(const Type& type, void* value, const Place& at, const Bounds& bounds);
    void read_list(const Type& type, void* value, const Place& at, const Bounds& bounds);
    void read_array(const Type& type, void* value, const Place& at, const Bounds& bounds);
    void read_dictionary(const Type& type, void* value, const Place& at, const Bounds& bounds);
    void read_converted(const Type& type, void* value, const Place& at, const Bounds& bounds);
    bool is_list(const Place& at, const Bounds& bounds);

    // Records and their unions.
    void read_record(const Type& type, void* value, const Place& at);
    void read_variant(const Type& type, void* value, const Place& at, const Bounds& bounds);
    void check_tag(const Tag& tag, const Place& at);
    std::string_view unknown_field(const Type& type, const Place& at);
    void ignore_field(const Type& type, const Place& at, std::string suggestion);
    std::optional<std::size_t> alternative_by_tag(const Type& type, std::string_view key, const Place& at);

    // Faults.
    Fault fault_at(const Place& at, std::string_view code, std::string message, std::string suggestion = {}) const;
    void fail(const Place& at, std::string_view code, std::string message, std::string suggestion = {});
    void fail(const Place& at, Faults relative);
    void warn(const Place& at, std::string_view code, std::string message, std::string suggestion = {});
    void repeated(const Place& at);
    void expected(const Place& at, const std::string& what);
    bool is_a(JsonKind kind, const Place& at, const std::string& what);
    void missing(const Place& at, std::string_view name, const Type& type);

    /// An unknown field gets one warning, however many records of a type have it.
    struct Ignored {
        const Type* record;
        Text key;
        std::size_t warning;
        std::size_t repeats = 0;
    };

    ReadContext& context_;
    std::size_t errors_ = 0;
    std::vector<Ignored> ignored_;
};

/// `a list`, `a whole number`: what a message says was expected.
std::string describe(const Type& type);
/// `a, b or c`.
std::string either_of(std::span<const std::string_view> words);

}  // namespace tenfoot::wire

#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "tenfoot/detail/wire/json.hpp"
#include "tenfoot/detail/wire/type.hpp"

namespace tenfoot::wire {

template <class T>
const Type& type_of();

/// Builds one line of JSON, and puts the commas in:
///
///     Writer out;
///     out.begin_object().member("name", name).key("cells").begin_array().value(cell).end_array().end_object();
class Writer {
public:
    Writer& begin_object() { return raw("{"); }
    Writer& end_object() { return close('}'); }
    Writer& begin_array() { return raw("["); }
    Writer& end_array() { return close(']'); }
    Writer& key(std::string_view name);

    Writer& null() { return raw("null"); }
    Writer& boolean(bool value) { return raw(value ? "true" : "false"); }
    /// Beyond 2^53 it is written as a string, which JavaScript cannot round.
    Writer& integer(std::int64_t value);
    Writer& string(std::string_view text);
    Writer& json(const Json& json);
    /// Text that is already JSON.
    Writer& raw(std::string_view json);

    Writer& value(const Type& type, const void* value);
    /// A record's tag and fields, into the object that is open.
    Writer& fields(const Type& type, const void* record);

    /// These two need `codec.hpp`.
    template <class T>
    Writer& value(const T& item) {
        return value(type_of<T>(), &item);
    }
    template <class T>
    Writer& member(std::string_view name, const T& item) {
        return key(name).value(item);
    }

    std::string take() { return std::move(out_); }

private:
    Writer& close(char bracket);
    void enum_array(const Type& type, const void* array);
    void variant(const Type& type, const void* variant);

    std::string out_;
};

}  // namespace tenfoot::wire

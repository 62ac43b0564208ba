#pragma once

#include <string>

#include "tenfoot/detail/wire/reader.hpp"
#include "tenfoot/detail/wire/tables.hpp"
#include "tenfoot/detail/wire/writer.hpp"

/// JSON for every type declared with `fields.hpp`. Using a type here compiles its tables and those of all that it
/// holds, so do that in one source file, behind an ordinary function.
///
/// Any other type names a type to stand for it on the wire:
///
///     struct Cell {
///         using Wire = std::array<int, 2>;
///         Wire to_wire() const;
///         static Cell from_wire(const Wire&);  // May take a `ReadContext&` too, and may throw `Error`.
///     };
///
/// A type that cannot have those members specialises `Conversion` instead.
namespace tenfoot::wire {

/// Reads over `value`, and adds each fault to `context`. True if there were no errors.
template <class T>
bool read_into(T& value, const Json& json, ReadContext& context) {
    return read_value(type_of<T>(), &value, json, context);
}

/// Throws `ContentValidationError`, listing every fault. Warnings are left in `context`.
template <class T>
T read(const Json& json, ReadContext& context) {
    T value{};
    read_into(value, json, context);
    context.throw_errors();
    return value;
}

template <class T>
T read(const Json& json) {
    ReadContext context;
    return read<T>(json, context);
}

/// One line of JSON.
template <class T>
std::string write(const T& value) {
    return Writer().value(value).take();
}

/// JSON Schema 2020-12.
std::string schema(const Type& type);

template <class T>
std::string schema() {
    return schema(type_of<T>());
}

}  // namespace tenfoot::wire

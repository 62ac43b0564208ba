#pragma once

#include <cstring>

#include "tenfoot/detail/wire/type.hpp"

/// Integers of any width, for code that knows them only by their `Type`. Little-endian, as `Text` requires.
namespace tenfoot::wire {

using WideInt = __int128_t;

/// The greatest integer that every JSON reader holds exactly.
inline constexpr std::int64_t max_exact = std::int64_t{1} << 53;

inline WideInt greatest_of(const Type& type) { return (WideInt{1} << (8 * type.size - (type.is_signed ? 1 : 0))) - 1; }
inline WideInt least_of(const Type& type) { return type.is_signed ? -greatest_of(type) - 1 : 0; }

inline WideInt load_integer(const Type& type, const void* from) {
    WideInt value = 0;
    std::memcpy(&value, from, type.size);
    return value > greatest_of(type) ? value - (WideInt{1} << (8 * type.size)) : value;
}

inline void store_integer(const Type& type, void* to, WideInt value) { std::memcpy(to, &value, type.size); }

inline std::string decimal(WideInt value) {
    return value < 0 ? std::to_string(static_cast<std::int64_t>(value))
                     : std::to_string(static_cast<std::uint64_t>(value));
}

/// An `EnumArray` of integers must list every key if its bounds rule out the 0 that an absent key stands for.
inline bool needs_every_key(const Type& array, const Bounds& bounds) {
    return array.element().shape == Shape::integer && bounds.min > 0;
}

inline bool is_required(const Field& field) {
    return field.spec.presence == Presence::required && field.type().shape != Shape::optional;
}

}  // namespace tenfoot::wire

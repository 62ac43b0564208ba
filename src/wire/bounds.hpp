#pragma once

#include "tenfoot/detail/wire/type.hpp"

/// For values that are built in C++, and so have not been through the reader.
namespace tenfoot::wire {

/// Whether any value of the type could fail `keeps_bounds`. The type must not hold itself.
bool has_bounds(const Type& type);

/// Whether the value is within the bounds that its fields declare, and its records' `validate` finds no fault.
bool keeps_bounds(const Type& type, const void* value, const Bounds& bounds = {});

}  // namespace tenfoot::wire

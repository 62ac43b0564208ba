#pragma once

#include <vector>

#include "tenfoot/detail/wire/type.hpp"

/// For values that are built in C++, and so have not been through the reader.
namespace tenfoot::wire {

/// Tells whether records of one type are within the bounds that their fields declare, and `validate` finds no fault in
/// them. The type must not hold itself.
class BoundsCheck {
public:
    explicit BoundsCheck(const Type& type);

    bool passes(const void* record) const { return passes_all_ || keeps_bounds(record); }

private:
    bool keeps_bounds(const void* record) const;

    const Type* type_;
    std::vector<const Field*> bounded_;
    bool passes_all_;
};

}  // namespace tenfoot::wire

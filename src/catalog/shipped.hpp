#pragma once

#include "catalog/data.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot {

/// Reads one of the embedded files. Even an unknown field is an error here, since it would be data that nothing reads.
template <class T>
T read_shipped(std::string_view text) {
    wire::ReadContext context{.file = "the shipped catalog"};
    T value = wire::read<T>(wire::parse(text, context.file), context);
    if (!context.warnings.empty()) throw ContentValidationError(std::move(context.warnings));
    return value;
}

}  // namespace tenfoot

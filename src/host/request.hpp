#pragma once

#include "tenfoot/wire/codec.hpp"

namespace tenfoot {

/// Reads what a program asks. An unknown field is an error, since to ignore it would give a wrong answer.
template <class Request>
Request read_request(std::string_view text, const std::string& file = {}) {
    wire::ReadContext context{.file = file};
    auto request = wire::read<Request>(wire::parse(text, file), context);
    if (!context.warnings.empty()) throw ContentValidationError(std::move(context.warnings));
    return request;
}

}  // namespace tenfoot

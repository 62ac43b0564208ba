#pragma once

#include <string>

#include "tenfoot/detail/wire/fields.hpp"

namespace tenfoot::guide {

/// Small pictures, by name, in the notation of docs/protocol.md.
const wire::Dictionary<std::string>& pictures();

}  // namespace tenfoot::guide

#pragma once

#include "tenfoot/detail/base/errors.hpp"
#include "tenfoot/detail/wire/json.hpp"

namespace tenfoot {

/// What a written adventure has that osrlib would refuse or pass over: one note for each kind, at its first place.
Faults additions_in(const wire::Json& payload, const Text& kind = "Adventure");

}  // namespace tenfoot

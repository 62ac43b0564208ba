#pragma once

#include "tenfoot/analysis/generate.hpp"

namespace tenfoot::generation {

/// With a theme and a depth. Throws `ContentValidationError` if they are out of bounds.
GenerationOptions settled(GenerationOptions options);

}  // namespace tenfoot::generation

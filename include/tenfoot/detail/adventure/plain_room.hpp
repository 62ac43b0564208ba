#pragma once

#include "tenfoot/adventure/adventure.hpp"

namespace tenfoot {

/// A room of thirty feet by thirty, in which nothing wanders.
const std::shared_ptr<const Adventure>& plain_room();

}  // namespace tenfoot

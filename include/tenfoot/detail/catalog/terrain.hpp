#pragma once

#include "tenfoot/detail/base/enums.hpp"

namespace tenfoot {

/// What fills a hex.
TF_ENUM(Terrain, clear, grassland, settled, city, forest, hills, barren, desert, jungle, swamp, mountains, water);

}  // namespace tenfoot

#pragma once

#include <string_view>

namespace tenfoot {

/// The drawing of The Long Shift, the adventure that comes with Tenfoot. `parse_source` reads it.
std::string_view bundled_adventure();
/// The text of `osrlib_shapes.json`, which `tools/osrlib_shapes.py` makes and explains.
std::string_view osrlib_shapes();

}  // namespace tenfoot

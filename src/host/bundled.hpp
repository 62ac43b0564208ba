#pragma once

#include <array>
#include <string_view>

#include "tenfoot/detail/wire/json.hpp"

namespace tenfoot {

inline constexpr std::array<std::string_view, 2> bundled_names{"the-long-shift", "the-wedding-breakfast"};

inline constexpr std::string_view bundled_campaign_name = "the-salt-road";

/// The drawing of The Long Shift, the adventure that comes with Tenfoot. `parse_source` reads it.
std::string_view bundled_adventure();
/// The drawing of one that comes with it, by the name of its file without `.txt`; or nothing.
std::string_view bundled_adventure(std::string_view name);
/// The same, or the bundled campaign, or a file that it names.
std::string_view bundled_file(std::string_view name);
/// That, as a campaign's `Fetch`.
wire::Json fetch_bundled(const std::string& name);
/// The text of `osrlib_shapes.json`, which `tools/osrlib_shapes.py` makes and explains.
std::string_view osrlib_shapes();

}  // namespace tenfoot

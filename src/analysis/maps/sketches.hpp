#pragma once

#include <map>

#include "tenfoot/analysis/maps.hpp"
#include "tenfoot/analysis/region_map.hpp"

namespace tenfoot {

/// A level as its map alone has it, for an editor to show while the rest of the words have mistakes.
struct SketchedLevel {
    Sheet sheet;
    int line = 0;
    std::map<std::string, int> area_lines;  ///< By label: that of its entry, or else of its first cell.
};

/// As much of each map as can be made out.
std::vector<SketchedLevel> sketched_levels(std::string_view drawing);

struct SketchedRegion {
    RegionSheet sheet;  ///< Its terrain alone.
    int line = 0;
};

std::optional<SketchedRegion> sketched_region(std::string_view drawing);

}  // namespace tenfoot

#pragma once

#include "analysis/drawing/known_region.hpp"
#include "analysis/drawing/parts.hpp"

namespace tenfoot::drawing {

/// A mark beside a hex's letter, which stands for an entry.
struct Reminder {
    Hex hex;
    char mark = ' ';
    Place place;
};

/// Fills in the region's size and terrain from the map under its entry, with any `legend`. Throws a `Mistake`.
std::vector<Reminder> read_hex_sketch(const Block& entry, KnownRegion& region);

}  // namespace tenfoot::drawing

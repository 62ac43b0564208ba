#pragma once

#include "tenfoot/detail/crawl/view/map.hpp"

namespace tenfoot {

struct MapEdge {
    Cell cell;
    Direction side;
    EdgeView seen;

    friend bool operator==(const MapEdge& a, const MapEdge& b) {
        return a.cell == b.cell && a.side == b.side && a.seen.kind == b.seen.kind &&
               a.seen.door_open == b.seen.door_open && a.seen.door_wedged == b.seen.door_wedged;
    }
};

/// `MapView::edges`, before their keys are spelt out.
std::vector<MapEdge> edges_of(const MapView& map);

}  // namespace tenfoot

#pragma once

#include <gtest/gtest.h>

#include "tenfoot/analysis/drawing.hpp"

namespace tenfoot::test {

/// The payload, but for the order of edges and of all but the first of an area's cells, which mean nothing.
inline std::string canonical_payload(const Adventure& adventure) {
    AdventureSpec spec = adventure;
    for (Dungeon& dungeon : spec.dungeons) {
        for (Level& level : dungeon.levels) {
            std::erase_if(level.edges.entries, [](const auto& edge) { return edge.value.kind == EdgeKind::wall; });
            std::ranges::sort(level.edges.entries, {}, [](const auto& edge) { return edge.key; });
            for (Area& area : level.areas)
                std::ranges::sort(area.cells.begin() + 1, area.cells.end(), {}, &Cell::to_wire);
        }
    }
    if (spec.setting) {
        // Nor do the letters of a hex map, or the order of a placement.
        Region& region = spec.setting->region;
        region.legend = {};
        region.rows.clear();
        for (const Tract& tract : adventure.land->tracts) region.rows.emplace_back(name_of(tract.terrain));
        region.rows.emplace_back(std::to_string(adventure.land->width));
        std::ranges::sort(spec.placement->dungeons.entries, {}, [](const auto& site) { return site.key; });
        std::ranges::sort(spec.placement->flags.entries, {}, [](const auto& flag) { return flag.key; });
    }
    return wire::to_pretty_string(wire::parse(write_adventure_payload(spec)));
}

/// Gives the words.
inline std::string expect_round_trip(const Adventure& adventure) {
    const std::string words = write_drawing(adventure, adventure.levels);
    wire::ReadContext context;
    EXPECT_EQ(canonical_payload(*read_adventure(read_drawing(words, {}), context)), canonical_payload(adventure));
    return words;
}

}  // namespace tenfoot::test

#include "analysis/maps/sketches.hpp"

#include "analysis/drawing/hex_sketch.hpp"

namespace tenfoot {
namespace {

std::vector<MapTile> tiles_of(const drawing::Sketch& sketch) {
    std::map<std::pair<int, int>, MapTile> tiles;
    const auto at = [&](Cell cell) -> MapTile& {
        const auto [place, is_new] = tiles.try_emplace({cell.y, cell.x}, MapTile{cell});
        if (is_new) place->second.sides.values.fill(symbol::wall);
        return place->second;
    };
    const auto glyph_of = [](const drawing::Stroke& stroke, char keyed) {
        return symbol::is_keyed(stroke.letters.front()) ? keyed : stroke.letters.front();
    };
    for (const drawing::Stroke& label : sketch.labels) at(label.cell).label = label.letters;
    for (const drawing::Stroke& mark : sketch.marks) at(mark.cell).mark = glyph_of(mark, symbol::feature);
    for (const drawing::Stroke& edge : sketch.edges) {
        at(edge.cell).sides[edge.side] = glyph_of(edge, symbol::gated);
        at(edge.cell.toward(edge.side)).sides[opposite(edge.side)] = glyph_of(edge, symbol::gated);
    }
    std::vector<MapTile> all;
    all.reserve(tiles.size());
    for (auto& [cell, tile] : tiles) all.push_back(std::move(tile));
    return all;
}

}  // namespace

std::vector<SketchedLevel> sketched_levels(std::string_view drawing) {
    std::vector<SketchedLevel> levels;
    if (drawing.size() > limits::document_bytes) return levels;
    Faults ignored;
    for (const drawing::Block& entry : drawing::split_entries(drawing, ignored)) {
        const std::string name(entry.head.rest().said());
        if (entry.word == "area" && !levels.empty()) levels.back().area_lines[name] = entry.place.line;
        if (entry.word != "level") continue;
        ignored.clear();
        const drawing::Sketch sketch = read_sketch(entry, ignored);
        levels.push_back({{.title = "Level " + name, .tiles = tiles_of(sketch)}, entry.place.line});
        for (const drawing::Stroke& label : sketch.labels)
            levels.back().area_lines.emplace(label.letters, label.place.line);
    }
    return levels;
}

std::optional<SketchedRegion> sketched_region(std::string_view drawing) {
    if (drawing.size() > limits::document_bytes) return std::nullopt;
    Faults ignored;
    for (const drawing::Block& entry : drawing::split_entries(drawing, ignored)) {
        if (entry.word != "region") continue;
        drawing::KnownRegion region;
        try {
            read_hex_sketch(entry, region);
        } catch (const drawing::Mistake&) {
            break;
        }
        return SketchedRegion{{std::string(entry.value.text()),
                               region.width,
                               region.height,
                               {region.terrain.begin(), region.terrain.end()}},
                              entry.place.line};
    }
    return std::nullopt;
}

}  // namespace tenfoot

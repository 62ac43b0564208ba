#include <fmt/format.h>

#include <map>
#include <set>

#include "analysis/maps/symbols.hpp"
#include "tenfoot/crawl/view.hpp"

namespace tenfoot {
namespace {

std::string level_title(const Level& level) {
    const Dungeon& dungeon = *level.dungeon;
    return fmt::format("{}, level {}", (dungeon.name.empty() ? dungeon.id : dungeon.name).view(), level.number);
}

char door_symbol(const Door& door) {
    if (door.kind == DoorKind::secret) return symbol::secret;
    if (door.requires_) return symbol::gated;
    if (door.starts_open) return symbol::ajar;
    return door.locked ? symbol::locked : door.stuck ? symbol::stuck : symbol::door;
}

char border_symbol(const Border& border) {
    if (border.door) return door_symbol(*border.door);
    return border.passage ? symbol::passage : border.open ? symbol::open : symbol::wall;
}

char stairs_symbol(TransitionKind kind) { return kind == TransitionKind::stairs_up ? symbol::up : symbol::down; }
char feature_symbol(FeatureKind kind) { return kind == FeatureKind::treasure_cache ? symbol::cache : symbol::feature; }

char square_symbol(const Level& level, const Square& square) {
    if (level.entrance == square.cell) return symbol::entrance;
    if (square.stairs) return stairs_symbol(square.stairs->kind);
    if (!square.features.empty()) return feature_symbol(square.features.front()->kind);
    if (!square.area) return ' ';
    const Area& area = *square.area;
    // Treasure comes first. What is nowhere in particular, and cannot be used, is only scenery.
    char mark = ' ';
    for (const Feature& feature : area.features) {
        const bool is_scenery = feature.kind == FeatureKind::custom && !feature.cell && feature.all_uses().empty();
        if (feature.cell.value_or(area.cells.front()) == square.cell && !is_scenery && mark != symbol::cache)
            mark = feature_symbol(feature.kind);
    }
    return mark;
}

/// On the last cell of the area that has no other mark, or else on its last.
Cell place_for_trap(const Level& level, const Area& area) {
    for (auto cell = area.cells.rbegin(); cell != area.cells.rend(); ++cell) {
        const Square& square = level.at(*cell);
        if (square.area == &area && square_symbol(level, square) == ' ') return *cell;
    }
    return area.cells.back();
}

std::string area_summary(const Area& area) {
    std::string text = (area.name.empty() ? area.id : area.name).str();
    const char* joint = ": ";
    const auto add = [&](std::string_view part) { text.append(std::exchange(joint, ", ")).append(part); };
    if (area.encounter) {
        for (const KeyedMonster& line : area.encounter->monsters) {
            const std::string count =
                line.count_dice ? to_string(*line.count_dice) : std::to_string(line.count_fixed.value_or(1));
            add(count + ' ' + line.template_id.str());
        }
    }
    if (area.trap) add("trap");
    for (const Feature& feature : area.features) add(feature.id.str() + (feature.trap ? " (trapped)" : ""));
    return text;
}

KeyLine way_line(TransitionKind kind, Cell from, const Id& dungeon_id, int level_number, Cell to) {
    return {std::string(1, kind == TransitionKind::passage ? symbol::passage : stairs_symbol(kind)),
            fmt::format("From [{}, {}] to [{}, {}] of {}, level {}{}", from.x, from.y, to.x, to.y, dungeon_id.view(),
                        level_number, kind == TransitionKind::chute ? ", by a chute" : "")};
}

MapTile player_tile(const MapView& map, Cell cell) {
    MapTile tile{cell};
    for (const Direction side : values_of<Direction>) {
        const EdgeView edge = map.edge(cell, side);
        const char leaf = edge.door_open == true ? symbol::ajar : symbol::door;
        tile.sides[side] = edge.kind == EdgeKind::door   ? leaf
                           : edge.kind == EdgeKind::open ? symbol::open
                                                         : symbol::wall;
    }
    if (const auto stairs = map.stairs_at(cell)) tile.mark = stairs_symbol(*stairs);
    if (map.is_entrance(cell)) tile.mark = symbol::entrance;
    return tile;
}

void crop(Sheet& sheet) {
    if (sheet.tiles.empty()) return;
    const auto [west, east] = std::ranges::minmax(sheet.tiles, {}, [](const MapTile& tile) { return tile.cell.x; });
    const auto [north, south] = std::ranges::minmax(sheet.tiles, {}, [](const MapTile& tile) { return tile.cell.y; });
    sheet.origin = {west.cell.x, north.cell.y};
    sheet.width = east.cell.x - west.cell.x + 1;
    sheet.height = south.cell.y - north.cell.y + 1;
}

}  // namespace

Sheet player_sheet(const Game& game, const MapView& map) {
    Sheet sheet{level_title(game.adventure->level(map.level_index()))};
    std::map<Id, std::string> labels;
    for (const AreaView& area : map.areas()) {
        const std::string label = labels.size() < 99 ? std::to_string(labels.size() + 1) : "";
        labels[area.id] = label;
        sheet.key.push_back(
            {label, (area.name.empty() ? area.id : area.name).str() + (area.trap_found ? ": trap" : "")});
    }
    const std::vector<Landmark> landmarks = map.features();
    for (const Cell cell : map.cells()) {
        MapTile& tile = sheet.tiles.emplace_back(player_tile(map, cell));
        if (const Id* area = map.area_at(cell)) tile.label = labels[*area];
        const Landmark* landmark = first_where(landmarks, [&](const Landmark& each) { return each.cell == cell; });
        if (landmark && tile.mark == ' ') tile.mark = feature_symbol(landmark->kind);
        if (game.position() && game.position()->level == map.level_index() && game.position()->cell == cell) {
            tile.mark = symbol::party;
        }
    }
    for (const WayView& way : map.ways()) {
        if (const auto& to = way.leads_to) {
            sheet.key.push_back(way_line(way.kind, way.cell, *to->dungeon_id, *to->level_number, *to->position));
        }
    }
    crop(sheet);
    return sheet;
}

std::vector<std::string> symbol::area_labels(const Level& level) {
    std::vector<std::string> labels;
    std::set<std::string> taken;
    for (const Area& area : level.areas) {
        const bool fits = area.id.view().size() <= 2 && all_of(area.id.view(), is_label);
        labels.push_back(fits ? area.id.str() : "");
        taken.insert(labels.back());
    }
    int spare = 1;
    for (std::string& label : labels) {
        while (spare <= most_labels && taken.contains(label_of(spare))) ++spare;
        if (label.empty() && spare <= most_labels) label = label_of(spare++);
    }
    return labels;
}

Sheet referee_sheet(const Level& level) {
    Sheet sheet{.title = level_title(level), .width = level.width, .height = level.height};
    const std::vector<std::string> labels = symbol::area_labels(level);
    const auto label_of = [&](const Area& area) {
        return labels[static_cast<std::size_t>(&area - level.areas.data())];
    };
    std::map<const Area*, Cell> traps;
    for (const Area& area : level.areas) {
        if (area.trap) traps[&area] = place_for_trap(level, area);
    }
    for (const Square& square : level.grid.squares()) {
        MapTile tile{square.cell, square.area ? label_of(*square.area) : "", square_symbol(level, square)};
        const bool is_a_way = level.entrance == square.cell || square.stairs || !square.features.empty();
        if (square.area && square.area->trap && traps[square.area] == square.cell && !is_a_way)
            tile.mark = symbol::trap;
        for (const Direction side : values_of<Direction>) tile.sides[side] = border_symbol(square.borders[side]);
        const bool is_rock = !square.area && tile.mark == ' ' &&
                             all_of(tile.sides.values, [](char side) { return side == symbol::wall; });
        if (!is_rock) sheet.tiles.push_back(std::move(tile));
    }
    for (const Area& area : level.areas) sheet.key.push_back({label_of(area), area_summary(area)});
    for (const Transition& way : level.transitions) {
        sheet.key.push_back(way_line(way.kind, way.position, way.to_dungeon_id, way.to_level_number, way.to_position));
    }
    return sheet;
}

}  // namespace tenfoot

#include "adventure/link.hpp"

#include <charconv>

#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

std::string level_prefix(const Level& level) {
    return level.dungeon->id.str() + ':' + std::to_string(level.number) + ':';
}

void link_transition(Transition& transition, const Directory& directory) {
    const Level* level = directory.level(transition.to_dungeon_id, transition.to_level_number);
    transition.to_level = level && level->contains(transition.to_position) ? level : nullptr;
}

void link_site(Site& site, std::size_t index, const Level& level, const Directory& directory) {
    site.index = static_cast<int>(index);
    site.level = &level;
    site.ref = level_prefix(level) + site.id.str();
    if (site.trap && site.trap->effect.transition) link_transition(*site.trap->effect.transition, directory);
}

void set_border(Grid& grid, const EdgeKey& key, const Border& border) {
    grid.carve(key.cell).borders[key.side] = border;
    grid.carve(key.cell.toward(key.side)).borders[opposite(key.side)] = border;
}

/// A few bytes of runs stand for a great many squares, so they are counted before any is made.
void require_few_runs(const Adventure& adventure) {
    std::size_t edges = 0;
    for (const Dungeon& dungeon : adventure.dungeons) {
        for (const Level& level : dungeon.levels) {
            for (const auto& run : level.open_runs.entries) edges += static_cast<std::size_t>(run.value);
        }
    }
    if (edges > limits::edges_in_runs)
        throw LimitError("past the limit of " + std::to_string(limits::edges_in_runs) + " edges in open_runs");
}

void draw_runs(Level& level) {
    for (const auto& [text, length] : level.open_runs.entries) {
        std::optional<EdgeKey> key = parse_edge_key(text.view());
        for (int i = 0; key && i < length && is_inner_edge(level, *key); ++i, ++key->cell.x)
            set_border(level.grid, *key, {.open = true});
    }
}

void draw_edges(Level& level, Adventure& adventure) {
    for (auto& [text, edge] : level.edges.entries) {
        const std::optional<EdgeKey> key = parse_edge_key(text.view());
        if (!key || !is_inner_edge(level, *key)) continue;
        Door* door = edge.kind == EdgeKind::door && edge.door ? &*edge.door : nullptr;
        if (door) {
            door->index = static_cast<int>(adventure.doors.size());
            door->level = &level;
            door->cell = key->cell;
            door->side = key->side;
            door->ref = level_prefix(level) + edge_key(key->cell, key->side);
            adventure.doors.push_back(door);
        }
        set_border(level.grid, *key, {.open = edge.kind == EdgeKind::open, .door = door});
    }
}

void draw_areas(Level& level, Adventure& adventure, const Directory& directory) {
    for (Area& area : level.areas) {
        link_site(area, adventure.areas.size(), level, directory);
        adventure.areas.push_back(&area);
        for (const Cell cell : area.cells) {
            if (level.contains(cell) && !level.at(cell).area) level.grid.carve(cell).area = &area;
        }
    }
    for (const Feature& feature : level.features) {
        if (feature.cell && level.contains(*feature.cell)) level.grid.carve(*feature.cell).features.push_back(&feature);
    }
}

void draw_transitions(Level& level, const Directory& directory) {
    for (Transition& transition : level.transitions) {
        link_transition(transition, directory);
        if (!level.contains(transition.position)) continue;
        Square& square = level.grid.carve(transition.position);
        if (transition.kind != TransitionKind::passage) {
            if (!square.stairs) square.stairs = &transition;
        } else if (transition.side && !square.borders[*transition.side].passage) {
            square.borders[*transition.side].passage = &transition;
        }
    }
}

void join_squares(Grid& grid) {
    for (Square& square : grid.squares()) {
        for (const Direction side : values_of<Direction>) {
            Border& border = square.borders[side];
            if (border.open || border.door) border.beyond = &grid.at(square.cell.toward(side));
        }
    }
}

void link_dungeon(Dungeon& dungeon, Adventure& adventure, const Directory& directory) {
    const std::int64_t* turns = directory.travel_turns(dungeon.id);
    dungeon.travel_turns = turns ? std::max<std::int64_t>(*turns, 0) : 0;
    dungeon.first_level = first_where(dungeon.levels, [](const Level& level) { return level.entrance.has_value(); });
    for (Level& level : dungeon.levels) {
        level.index = static_cast<int>(adventure.levels.size());
        level.dungeon = &dungeon;
        adventure.levels.push_back(&level);
        draw_runs(level);
        draw_edges(level, adventure);
        draw_areas(level, adventure, directory);
        draw_transitions(level, directory);
        if (level.entrance && level.contains(*level.entrance)) level.grid.carve(*level.entrance);
        join_squares(level.grid);
        measure_spaces(level.grid);
    }
}

void link_features(std::vector<Feature>& features, const Level& level, Adventure& adventure,
                   const Directory& directory) {
    for (Feature& feature : features) {
        link_site(feature, adventure.areas.size() + adventure.features.size(), level, directory);
        adventure.features.push_back(&feature);
    }
}

/// Takes a number in its plainest spelling, and the mark after it, off the front of `text`.
std::optional<int> take_coordinate(std::string_view& text, char mark) {
    const std::size_t length = text.find(mark);
    if (length == std::string_view::npos || (length > 1 && text.front() == '0')) return std::nullopt;
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + length, number);
    if (error != std::errc{} || end != text.data() + length) return std::nullopt;
    text.remove_prefix(length + 1);
    return number;
}

}  // namespace

std::optional<EdgeKey> parse_edge_key(std::string_view key) {
    const std::optional<int> x = take_coordinate(key, ',');
    const std::optional<int> y = take_coordinate(key, ':');
    for (const Direction side : values_of<Direction>) {
        if (x && y && equal_ignoring_case(key, name_of(side))) return EdgeKey{{*x, *y}, side};
    }
    return std::nullopt;
}

bool is_inner_edge(const Level& level, const EdgeKey& key) {
    return (key.side == Direction::north || key.side == Direction::west) && level.contains(key.cell) &&
           level.contains(key.cell.toward(key.side));
}

void link(Adventure& adventure, const Directory& directory) {
    require_few_runs(adventure);
    for (Dungeon& dungeon : adventure.dungeons) link_dungeon(dungeon, adventure, directory);
    for (Dungeon& dungeon : adventure.dungeons) {
        for (Level& level : dungeon.levels) {
            for (Area& area : level.areas) link_features(area.features, level, adventure, directory);
            link_features(level.features, level, adventure, directory);
        }
    }
    link_land(adventure, directory);
    link_wiring(adventure);
}

}  // namespace tenfoot

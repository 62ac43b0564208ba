#include "analysis/importing/ground.hpp"

#include <fmt/format.h>

#include <set>

#include "tenfoot/detail/base/limits.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::importing {
namespace {

using generation::Floor;
using generation::Purpose;

Cell cell_at(std::pair<int, int> place) { return {place.second, place.first}; }

/// A way out, or else stairs up, or else the floor that is furthest north.
Cell choose_entrance(Survey& survey) {
    if (survey.ways_in.empty()) {
        const auto up = std::ranges::find(survey.stairs, false, &Survey::Stairs::go_down);
        if (up == survey.stairs.end()) {
            survey.lose("ways in that had to be made up, since the map has none");
            return cell_at(std::ranges::find_if(survey.floor, [](const auto& one) { return one.second >= 0; })->first);
        }
        survey.ways_in.push_back(up->cell);
        survey.stairs.erase(up);
    }
    for (const Cell other : std::span(survey.ways_in).subspan(1))
        survey.remarks.push_back({other, "Another way in from outside."});
    survey.lose("other ways in, which are dead ends with a note, since a dungeon has one entrance",
                size_of(survey.ways_in) - 1);
    return survey.ways_in.front();
}

/// The floor that adjoins the entrance, nearest first; and then any that adjoins some other room.
std::vector<Cell> floor_in_order(Survey& survey, Cell entrance) {
    std::vector<Cell> cells;
    std::set<std::pair<int, int>> seen;
    const auto flood = [&](Cell start) {
        const auto visit = [&](Cell cell) {
            if (survey.has_floor(cell) && seen.emplace(cell.y, cell.x).second) cells.push_back(cell);
        };
        std::size_t next = cells.size();
        for (visit(start); next < cells.size(); ++next) {
            for (const Direction side : values_of<Direction>) visit(cells[next].toward(side));
        }
    };
    flood(entrance);
    for (const auto& [place, room] : survey.floor) {
        if (room >= 0) flood(cell_at(place));
    }
    survey.lose("cells of corridor that join nothing, which are rock",
                static_cast<int>(survey.floor.size() - cells.size()));
    return cells;
}

/// Each of the survey's rooms' place in the key, or -1 if it has no floor.
std::vector<int> number_rooms(Survey& survey, std::span<const Cell> cells, Floor& floor) {
    std::vector<int> places(survey.rooms.size(), -1), order;
    for (const Cell cell : cells) {
        const int room = survey.at(cell);
        if (room >= 0 && std::exchange(nth(places, room), 0) < 0) order.push_back(room);
    }
    if (size_of(order) > symbol::most_labels)
        refuse({}, fmt::format("it has {} rooms, and a level has at most {}", order.size(), symbol::most_labels));
    nth(survey.rooms, order.front()).purpose = Purpose::way_in;
    if (survey.keeps_its_numbers) std::ranges::sort(order);
    for (const int room : order) {
        nth(places, room) = size_of(floor.rooms);
        floor.rooms.push_back(std::move(nth(survey.rooms, room)));
    }
    survey.lose("rooms with no floor, which are left out", size_of(places) - size_of(order));
    return places;
}

/// The goal is as far as can be gone without finding a secret door.
void find_purposes(Floor& floor) {
    std::vector<int> reached{floor.room_for(Purpose::way_in)};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const generation::Exit& exit : nth(floor.rooms, reached[next]).exits) {
            if (!exit.is_secret && !contains(reached, exit.to)) reached.push_back(exit.to);
        }
    }
    if (reached.size() > 1) nth(floor.rooms, reached.back()).purpose = Purpose::goal;
    for (Chamber& room : floor.rooms) {
        if (room.purpose == Purpose::ordinary && room.exits.size() == 1 && room.exits.front().is_secret)
            room.purpose = Purpose::hidden;
    }
}

}  // namespace

Floor floor_of(Survey& survey) {
    if (!any_of(survey.floor, [](const auto& one) { return one.second >= 0; })) refuse({}, "it has no rooms");
    const Cell entrance = choose_entrance(survey);
    const std::vector<Cell> cells = floor_in_order(survey, entrance);
    const auto [west, east] = std::ranges::minmax(cells, {}, &Cell::x);
    const auto [north, south] = std::ranges::minmax(cells, {}, &Cell::y);
    if (std::max(east.x - west.x, south.y - north.y) >= limits::level_side) refuse({}, too_large);
    const auto moved = [origin = Cell{west.x, north.y}](Cell cell) {
        return Cell{cell.x - origin.x, cell.y - origin.y};
    };

    Floor floor(east.x - west.x + 1, south.y - north.y + 1);
    const auto is_floor = [&](Cell cell) { return floor.at(cell).room != Patch::rock; };
    const auto join = [&](Cell cell, Direction side, char letter) {
        if (is_floor(cell) && is_floor(cell.toward(side))) floor.join(cell, cell.toward(side), letter);
    };
    const std::vector<int> places = number_rooms(survey, cells, floor);
    for (const Cell cell : cells) {
        floor.dig(moved(cell), survey.at(cell) < 0 ? Patch::corridor : nth(places, survey.at(cell)));
        for (const Direction side : values_of<Direction>) join(moved(cell), side, symbol::open);
    }
    for (const Survey::Edge& edge : survey.edges) join(moved(edge.cell), edge.side, edge.letter);
    floor.way_in = moved(entrance);
    floor.mark(floor.way_in, symbol::entrance);
    for (Survey::Stairs& stairs : survey.stairs) stairs.cell = moved(stairs.cell);
    std::erase_if(survey.stairs,
                  [&](const Survey::Stairs& one) { return !is_floor(one.cell) || one.cell == floor.way_in; });
    for (Survey::Remark& remark : survey.remarks) remark.cell = moved(remark.cell);
    floor.find_exits();
    find_purposes(floor);
    return floor;
}

}  // namespace tenfoot::importing

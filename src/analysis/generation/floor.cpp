#include "analysis/generation/floor.hpp"

#include "tenfoot/detail/base/assert.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::generation {

Direction side_between(Cell one, Cell other) {
    const Direction* side = first_where(values_of<Direction>, [&](Direction way) { return one.toward(way) == other; });
    TF_ASSERT(side);
    return *side;
}

const Patch& Floor::at(Cell cell) const {
    static constexpr Patch beyond;
    const bool is_on_map = cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
    return is_on_map ? nth(patches_, cell.y * width_ + cell.x) : beyond;
}

void Floor::dig(Cell cell, int room) {
    patch(cell).room = room;
    if (room == Patch::corridor) return;
    nth(rooms, room).cells.push_back(cell);
    for (const Direction side : values_of<Direction>) {
        if (at(cell.toward(side)).room == room) join(cell, cell.toward(side));
    }
}

void Floor::join(Cell one, Cell other, char side) {
    const Direction way = side_between(one, other);
    patch(one).sides[way] = patch(other).sides[opposite(way)] = side;
}

std::optional<Cell> Floor::nook_of(int room) const {
    std::optional<Cell> best;
    int most = 0;
    for (const Cell cell : nth(rooms, room).cells) {
        int seclusion = 20;
        for (const Direction side : values_of<Direction>) {
            const Patch& next = at(cell.toward(side));
            const bool is_wall = at(cell).sides[side] == symbol::wall;
            seclusion += is_wall ? 1 : next.room != room ? -4 : next.mark != ' ' ? -2 : 0;
        }
        if (at(cell).mark == ' ' && seclusion > most) best = cell, most = seclusion;
    }
    return best;
}

int Floor::room_for(Purpose purpose) const {
    const Chamber* room = first_where(rooms, [&](const Chamber& one) { return one.purpose == purpose; });
    return room ? static_cast<int>(room - rooms.data()) : -1;
}

/// `visitor` has the last room from which each cell was reached.
void Floor::follow_corridors(int room, Cell from, Direction side, std::vector<int>& visitor) {
    std::vector<Exit>& exits = nth(rooms, room).exits;
    std::vector<std::pair<Cell, bool>> frontier{{from.toward(side), at(from).sides[side] == symbol::secret}};
    for (std::size_t next = 0; next < frontier.size(); ++next) {
        const auto [cell, is_secret] = frontier[next];
        const Patch& here = at(cell);
        if (here.room >= 0 && here.room != room) exits.push_back({side, here.room, is_secret});
        if (here.room != Patch::corridor || std::exchange(nth(visitor, cell.y * width_ + cell.x), room) == room)
            continue;
        for (const Direction way : values_of<Direction>) {
            if (here.sides[way] != symbol::wall)
                frontier.emplace_back(cell.toward(way), is_secret || here.sides[way] == symbol::secret);
        }
    }
}

void Floor::find_exits() {
    std::vector<int> visitor(patches_.size(), -1);
    for (int room = 0; room < size_of(rooms); ++room) {
        nth(rooms, room).exits.clear();
        for (const Cell cell : nth(rooms, room).cells) {
            for (const Direction side : values_of<Direction>) {
                if (at(cell).sides[side] != symbol::wall && at(cell.toward(side)).room != room)
                    follow_corridors(room, cell, side, visitor);
            }
        }
    }
}

std::vector<int> Floor::distances_from(int room) const {
    std::vector<int> distances(rooms.size(), size_of(rooms)), frontier{room};
    nth(distances, room) = 0;
    for (std::size_t next = 0; next < frontier.size(); ++next) {
        const int here = frontier[next];
        for (const Exit& exit : nth(rooms, here).exits) {
            if (nth(distances, exit.to) < size_of(rooms)) continue;
            nth(distances, exit.to) = nth(distances, here) + 1;
            frontier.push_back(exit.to);
        }
    }
    return distances;
}

Sheet Floor::sheet(int first_label) const {
    Sheet sheet{.origin = {width_, height_}};
    Cell last;
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            const Patch& here = at({x, y});
            if (here.room == Patch::rock) continue;
            const std::string label = here.room < 0 ? "" : symbol::label_of(first_label + here.room);
            sheet.tiles.push_back({{x, y}, label, here.mark, here.sides});
            sheet.origin = {std::min(sheet.origin.x, x), std::min(sheet.origin.y, y)};
            last = {std::max(last.x, x), y};
        }
    }
    sheet.width = last.x - sheet.origin.x + 1;
    sheet.height = last.y - sheet.origin.y + 1;
    return sheet;
}

}  // namespace tenfoot::generation

#include <charconv>

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {

Square& Grid::carve(Cell cell) {
    if (2 * (squares_.size() + 1) > slots_.size()) {
        slots_.assign(4 * slots_.size(), -1);
        for (std::size_t i = 0; i < squares_.size(); ++i) slots_[slot_for(squares_[i].cell)] = static_cast<int>(i);
    }
    int& place = slots_[slot_for(cell)];
    if (place < 0) {
        place = static_cast<int>(squares_.size());
        squares_.push_back({.cell = cell, .number = static_cast<std::uint32_t>(place) + 1});
    }
    return squares_[static_cast<std::size_t>(place)];
}

const Feature* Level::feature(const Id& id) const {
    for (const Area& area : areas) {
        if (const Feature* found = find_by_id(area.features, id)) return found;
    }
    return find_by_id(features, id);
}

const Transition* Level::hidden_way(Cell cell, std::optional<Direction> side) const {
    const Transition* way = side ? at(cell).borders[*side].passage : at(cell).stairs;
    return way && way->hidden ? way : nullptr;
}

Id Level::cell_ref(Cell cell) const {
    std::string ref;
    ref.reserve(64);
    ref.append("cell:").append(dungeon->id.view());
    for (const auto& [mark, place] : {std::pair(':', number), {':', cell.x}, {',', cell.y}})
        (ref += mark) += std::to_string(place);
    return ref;
}

const Level* Dungeon::level(int number) const {
    return first_where(levels, [&](const Level& level) { return level.number == number; });
}

const Level* Adventure::find_level(const Id& dungeon_id, int number) const {
    const Dungeon* dungeon = find_by_id(dungeons, dungeon_id);
    return dungeon ? dungeon->level(number) : nullptr;
}

const Site* Adventure::find_site(const Id& dungeon_id, int number, const std::optional<Id>& area_id,
                                 const std::optional<Id>& feature_id) const {
    const Level* found = find_level(dungeon_id, number);
    if (found && area_id) return find_by_id(found->areas, *area_id);
    return found && feature_id ? found->feature(*feature_id) : nullptr;
}

std::string edge_key(Cell cell, Direction side) {
    if (side == Direction::south || side == Direction::east) return edge_key(cell.toward(side), opposite(side));
    // A view has two for each cell of the map, so it is put together in place.
    std::array<char, 32> key{};
    char* end = std::to_chars(key.data(), key.data() + 11, cell.x).ptr;
    *end++ = ',';
    end = std::to_chars(end, end + 11, cell.y).ptr;
    *end++ = ':';
    return {key.data(), std::ranges::copy(name_of(side), end).out};
}

}  // namespace tenfoot

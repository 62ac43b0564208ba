#include "tenfoot/detail/protocol/tactical_commands.hpp"

#include <charconv>

#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/wire/reader.hpp"

namespace tenfoot {
namespace {

void fault_in_field(Faults& faults, std::string path, const char* message) {
    faults.push_back({.path = std::move(path), .message = message, .code = "invalid_value"});
}

/// How many of the squares beside each edge must be on the field.
void validate_edges(const Battlefield& field, std::string_view list, const std::vector<Text>& names, int most_inside,
                    Faults& faults) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        const std::optional<TileEdge> edge = TileEdge::named(names[i].view());
        const int inside = edge ? int{field.contains(edge->tile)} + int{field.contains(edge->reversed().tile)} : 0;
        if (inside > 0 && inside <= most_inside) continue;
        return fault_in_field(faults, wire::element_path(list, i),
                              !edge         ? "expected X,Y:north or X,Y:west"
                              : inside == 0 ? "is not on the field"
                                            : "is not on the field's rim");
    }
}

}  // namespace

Text TileEdge::name() const {
    const TileEdge edge = side == Direction::north || side == Direction::west ? *this : reversed();
    return std::to_string(edge.tile.x) + ',' + std::to_string(edge.tile.y) + ':' + std::string(name_of(edge.side));
}

std::optional<TileEdge> TileEdge::named(std::string_view name) {
    const auto take = [&](int& number, char then) {
        const auto [rest, error] = std::from_chars(name.data(), name.data() + name.size(), number);
        name.remove_prefix(static_cast<std::size_t>(rest - name.data()));
        if (error != std::errc() || !name.starts_with(then)) return false;
        name.remove_prefix(1);
        return number >= -Tile::farthest && number <= Tile::farthest;
    };
    Tile tile;
    if (!take(tile.x, ',') || !take(tile.y, ':')) return std::nullopt;
    const Direction* side = first_where(values_of<Direction>, [&](Direction one) { return name_of(one) == name; });
    return side ? std::optional(TileEdge{tile, *side}) : std::nullopt;
}

void Battlefield::validate(Faults& faults) const {
    if (!all_of(blocked, [&](Tile tile) { return contains(tile); }))
        fault_in_field(faults, "blocked", "has a square that is not on the field");
    if (!all_of(cover, [&](const CoveredSquare& one) { return contains(one.square); }))
        fault_in_field(faults, "cover", "has a square that is not on the field");
    validate_edges(*this, "walls", walls, 2, faults);
    validate_edges(*this, "exits", exits, 1, faults);
}

void SetBattlefield::validate(Faults& faults) const {
    const auto is_floor = [&](Tile tile) { return battlefield.contains(tile) && !contains(battlefield.blocked, tile); };
    if (!is_floor(party_anchor)) fault_in_field(faults, "party_anchor", "must be an open square of the field");
    if (!is_floor(monster_anchor)) fault_in_field(faults, "monster_anchor", "must be an open square of the field");
    if (party_anchor == monster_anchor) fault_in_field(faults, "monster_anchor", "must not be the party's too");
}

}  // namespace tenfoot

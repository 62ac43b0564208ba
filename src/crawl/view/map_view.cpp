#include "base/suggest.hpp"
#include "crawl/field/field.hpp"
#include "crawl/view/known.hpp"
#include "crawl/view/map_edges.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

Figure figure_of(const Feature& feature) {
    if (feature.kind == FeatureKind::treasure_cache) return Figure::chest;
    constexpr std::pair<std::string_view, Figure> verbs[] = {
        {"ask", Figure::person},   {"talk", Figure::person},   {"speak", Figure::person}, {"tell", Figure::person},
        {"greet", Figure::person}, {"answer", Figure::person}, {"read", Figure::writing}, {"pull", Figure::lever},
        {"push", Figure::lever},   {"turn", Figure::lever},    {"press", Figure::lever}};
    const std::string_view text = (feature.use ? feature.use->label : feature.description).view();
    const std::string_view verb = text.substr(0, text.find(' '));
    const auto* known = first_where(verbs, [&](const auto& pair) { return equal_ignoring_case(pair.first, verb); });
    if (known) return known->second;
    // Only someone can be asked a question.
    if (any_of(feature.all_uses(), [](const FeatureUse& use) { return use.label.view().ends_with('?'); }))
        return Figure::person;
    if (feature.inscription) return Figure::writing;
    return text.find("lever") == std::string_view::npos ? Figure::oddity : Figure::lever;
}

EdgeKind kind_of_side(const Game& game, const Level& level, const Square& square, Direction side) {
    const Border& border = square.borders[side];
    if (border.open || known_way(game, border.passage)) return EdgeKind::open;
    if (border.door && is_known(game, *border.door)) return EdgeKind::door;
    return clear_way(game, level, square, side) ? EdgeKind::open : EdgeKind::wall;
}

EdgeView edge_of(const Game& game, const Level& level, const Square& square, Direction side) {
    const EdgeKind kind = kind_of_side(game, level, square, side);
    if (kind != EdgeKind::door) return {kind};
    const DoorState state = game.dungeon->state_of(*square.borders[side].door);
    return {kind, state.seen_open, state.seen_wedged};
}

/// Calls `visit(area, cell)` for each area that has been entered, in order, with where the party first stood in it.
template <class Visit>
void for_each_entered(const Level& level, const LevelMap& map, Visit visit) {
    std::vector<bool> listed(level.areas.size());
    const Area* last = nullptr;
    for (const Cell cell : map.explored) {
        const Area* area = level.at(cell).area;
        if (!area || std::exchange(last, area) == area) continue;
        const auto place = static_cast<std::size_t>(area - level.areas.data());
        if (!listed[place]) visit(*area, cell);
        listed[place] = true;
    }
}

Text monsters_left_in(const Game& game, const Area& area) {
    const Lair* lair = first_where(*game.lairs, [&](const Lair& one) {
        if (one.unseen || one.absent_until > 0) return false;
        return one.spot ? game.adventure->level(one.spot->level).at(one.spot->cell).area == &area
                        : one.area == area.index;
    });
    return lair ? lair->lines.front().monsters.front().apparent_name() : Text();
}

/// Sees through the window, to the game behind it.
struct Surveyor : MapView {
    explicit Surveyor(const MapView& map) : MapView(map) {}

    std::vector<MapEdge> list() const {
        const std::vector<Cell> mapped = cells();
        const Level& level = game().adventure->level(level_index());
        const bool has_passages =
            any_of(level.transitions, [](const Transition& way) { return way.kind == TransitionKind::passage; });
        const auto is_mapped = [&](Cell cell) {
            return subject().shows(cell) || (!game().dungeon->last_look && shows(cell));
        };
        std::vector<MapEdge> edges;
        edges.reserve(3 * mapped.size());
        for (const Cell cell : mapped) {
            const Square& square = level.at(cell);
#pragma GCC unroll 4
            for (const Direction side : values_of<Direction>) {
                // An edge between two mapped cells is listed by the one that keys it, and either may have a passage
                // there.
                const Cell next = cell.toward(side);
                if ((side == Direction::east || side == Direction::south) && is_mapped(next)) continue;
                const bool passage_beyond = has_passages && is_mapped(next) &&
                                            known_way(game(), level.at(next).borders[opposite(side)].passage);
                edges.push_back(
                    {cell, side, passage_beyond ? EdgeView{EdgeKind::open} : edge_of(game(), level, square, side)});
            }
        }
        return edges;
    }
};

}  // namespace

PartyLocation location_of(const Level& level, Cell cell, Direction facing) {
    return {Whereabouts::dungeon, level.dungeon->id, level.number, cell, facing};
}

WayView way_view(const Game& game, const Level& level, const Transition& way) {
    WayView view{way.kind, way.position, way.kind == TransitionKind::passage ? way.side : std::nullopt};
    if (way.to_level && contains(game.dungeon->ways_taken, Departure{{level.index, view.cell}, view.side})) {
        view.leads_to = location_of(*way.to_level, way.to_position, way.to_facing);
    }
    return view;
}

const Level& MapView::level() const { return game().adventure->level(subject().level); }

/// The party looks around after each command, so there are such cells only in a game that has just been imported.
[[gnu::noinline]] SmallVector<Cell, 96> MapView::lit_but_unmapped() const {
    if (game().dungeon->last_look || !game().position() || game().position()->level != subject().level) return {};
    SmallVector<Cell, 96> cells = lit_cells(game());
    cells.erase_if([&](Cell cell) { return subject().shows(cell); });
    return cells;
}

bool MapView::shows(Cell cell) const {
    return subject().shows(cell) || (!game().dungeon->last_look && contains(lit_but_unmapped(), cell));
}

std::vector<Cell> MapView::cells() const {
    std::vector<Cell> cells;
    cells.reserve(subject().explored.size() + subject().seen.size());
    cells.assign(subject().explored.begin(), subject().explored.end());
    for (const Cell cell : subject().seen) {
        if (!stood_on(cell)) cells.push_back(cell);
    }
    for (const Cell cell : lit_but_unmapped()) cells.push_back(cell);
    return cells;
}

EdgeView MapView::edge(Cell cell, Direction side) const {
    return shows(cell) ? edge_of(game(), level(), level().at(cell), side) : EdgeView{};
}

EnumArray<Direction, EdgeKind> MapView::sides(Cell cell) const {
    EnumArray<Direction, EdgeKind> kinds;
    kinds.values.fill(EdgeKind::wall);
    if (!shows(cell)) return kinds;
    const Level& floor = level();
    const Square& square = floor.at(cell);
    for (const Direction side : values_of<Direction>) kinds[side] = kind_of_side(game(), floor, square, side);
    return kinds;
}

std::vector<MapEdge> edges_of(const MapView& map) { return Surveyor(map).list(); }

wire::Dictionary<EdgeView> MapView::edges() const {
    wire::Dictionary<EdgeView> edges;
    const std::vector<MapEdge> listed = edges_of(*this);
    edges.entries.reserve(listed.size());
    for (const MapEdge& edge : listed) edges.entries.push_back({edge_key(edge.cell, edge.side), edge.seen});
    return edges;
}

std::optional<Cell> MapView::entrance() const {
    return level().entrance && shows(*level().entrance) ? level().entrance : std::nullopt;
}

std::vector<WayView> MapView::ways() const {
    std::vector<WayView> ways;
    for (const Transition& way : level().transitions) {
        if (!shows(way.position) || !known_way(game(), &way)) continue;
        const WayView view = way_view(game(), level(), way);
        const Square& square = level().at(way.position);
        // A passage looks like any corridor until the party has been through it.
        const bool known =
            view.side ? square.borders[*view.side].passage == &way && view.leads_to : square.stairs == &way;
        if (known) ways.push_back(view);
    }
    return ways;
}

std::vector<Landmark> MapView::features() const {
    std::vector<Landmark> marks;
    const auto mark = [&](const Feature& feature, Cell cell) {
        if (is_apparent(game(), feature) && !game().dungeon->emptied.has(feature.index)) {
            marks.push_back({feature.id, feature.kind, cell, figure_of(feature)});
        }
    };
    const Level& floor = level();
    // Few cells have any, so the rest are not searched.
    for (const Cell cell : cells()) {
        const Square& square = floor.at(cell);
        if (square.features.empty() && (!square.area || square.area->features.empty())) continue;
        for (const Feature* feature : features_on(square)) {
            if (feature->cell) mark(*feature, cell);
        }
    }
    // What has no cell of its own is shown where the party first stood in its area.
    for_each_entered(floor, subject(), [&](const Area& area, Cell cell) {
        for (const Feature& feature : area.features) {
            if (!feature.cell) mark(feature, cell);
        }
    });
    for (const Pile& pile : game().dungeon->piles) {
        if (pile.level == subject().level && shows(pile.cell))
            marks.push_back({pile_id, FeatureKind::treasure_cache, pile.cell, Figure::pile});
    }
    for (const Cache& cache : game().dungeon->caches) {
        if (cache.level != subject().level || !shows(cache.cell) || !is_unguarded(game(), cache)) continue;
        marks.push_back({cache.id, FeatureKind::treasure_cache, cache.cell, Figure::chest});
    }
    return marks;
}

std::vector<AreaView> MapView::areas() const {
    std::vector<AreaView> areas;
    areas.reserve(std::min(level().areas.size(), subject().explored.size()));
    for_each_entered(level(), subject(), [&](const Area& area, Cell cell) {
        areas.push_back({area.id, area.name, cell, has_known_trap(game(), &area), monsters_left_in(game(), area)});
    });
    return areas;
}

bool MapView::shares_area(Cell cell, Cell stood) const {
    const Area* area = level().at(stood).area;
    return area && level().at(cell).area == area && stood_on(stood) && shows(cell);
}

SmallVector<Cell, 96> MapView::area_around(Cell stood) const {
    SmallVector<Cell, 96> cells;
    const Area* area = level().at(stood).area;
    if (!area || !stood_on(stood)) return cells;
    for (const Cell cell : area->cells) {
        if (level().at(cell).area == area && shows(cell)) cells.push_back(cell);
    }
    return cells;
}

std::optional<TransitionKind> MapView::stairs_at(Cell cell) const {
    const Transition* stairs = known_way(game(), level().at(cell).stairs);
    return stairs && shows(cell) ? std::optional(stairs->kind) : std::nullopt;
}

const Id* MapView::area_at(Cell cell) const {
    const Area* area = stood_on(cell) ? level().at(cell).area : nullptr;
    return area ? &area->id : nullptr;
}

}  // namespace tenfoot

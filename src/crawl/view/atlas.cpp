#include "tenfoot/crawl/atlas.hpp"

#include "tenfoot/detail/protocol/exploration_commands.hpp"

namespace tenfoot {

void Atlas::clear() {
    places_.clear();
    progress_.clear();
    bars_.clear();
    shunned_.clear();
    all_in_reach_.clear();
    std::ranges::fill(slots_, -1);
    here_ = -1;
}

std::size_t Atlas::slot_for(const Spot& spot) const {
    const auto key = static_cast<std::uint64_t>((std::int64_t{spot.level} * 1'021 + spot.cell.y) * 1'021 + spot.cell.x);
    for (std::size_t slot = (key * 0x9E3779B97F4A7C15) >> 32;; ++slot) {
        slot &= slots_.size() - 1;
        if (slots_[slot] < 0 || place(slots_[slot]).spot == spot) return slot;
    }
}

int Atlas::find(const Spot& spot) const { return slots_[slot_for(spot)]; }

int Atlas::find_or_add(const Spot& spot) {
    const int known = find(spot);
    return known >= 0 ? known : add(spot);
}

[[gnu::noinline]] int Atlas::add(const Spot& spot) {
    const int added = slots_[slot_for(spot)] = static_cast<int>(places_.size());
    places_.push_back({spot});
    if (2 * places_.size() > slots_.size()) {
        slots_.assign(2 * slots_.size(), -1);
        for (int index = 0; index <= added; ++index) slots_[slot_for(place(index).spot)] = index;
    }
    return added;
}

int Atlas::survey(const MapView& map, Cell cell) {
    const int index = find_or_add({map.level_index(), cell});
    const EnumArray<Direction, EdgeKind> sides = map.sides(cell);
    for (const Direction side : values_of<Direction>) {
        const auto way = static_cast<std::size_t>(side);
        const EdgeKind kind = sides[side];
        if (kind == EdgeKind::wall || place(index).ways[way].exists) continue;
        const int beyond = find_or_add({map.level_index(), cell.toward(side)});
        edit(index).ways[way] = {beyond, true, kind == EdgeKind::door};
        all_in_reach_.clear();
    }
    if (!std::exchange(edit(index).seen, true) || map.ways_found() > 0) {
        edit(index).ways[stairs].exists = map.stairs_at(cell).has_value();
        edit(index).entrance = map.is_entrance(cell);
    }
    return index;
}

inline void Atlas::read_map(const MapView& map) {
    Progress* read = first_where(progress_, [&](const Progress& one) { return one.level == map.level_index(); });
    if (!read) read = &progress_.emplace_back(map.level_index());
    if (read->seen < map.trail_seen().size() || read->stood_on < map.trail_stood_on().size() ||
        read->ways_found != map.ways_found())
        read_on(map, *read);
}

[[gnu::noinline]] void Atlas::read_on(const MapView& map, Progress& read) {
    if (std::exchange(read.ways_found, map.ways_found()) != map.ways_found()) {
        // A lever may have shown a way anywhere on the map.
        for (const Cell cell : map.cells()) survey(map, cell);
    }
    for (const CellTrail& seen = map.trail_seen(); read.seen < seen.size(); ++read.seen) {
        survey(map, seen.begin()[read.seen]);
    }
    for (const CellTrail& trodden = map.trail_stood_on(); read.stood_on < trodden.size(); ++read.stood_on) {
        edit(survey(map, trodden.begin()[read.stood_on])).stood_on = true;
    }
}

[[gnu::noinline]] void Atlas::link_ways_taken(const PlayerView& view) {
    const auto is_flight = [](const WayView& way) {
        return way.kind == TransitionKind::stairs_up || way.kind == TransitionKind::stairs_down;
    };
    all_in_reach_.clear();
    const MapViews maps = view.explored();
    for (const MapView& map : maps) {
        read_map(map);
        for (const WayView& way : map.ways()) {
            const MapView* there = first_where(maps, [&](const MapView& other) {
                return way.leads_to && way.leads_to->dungeon_id == other.dungeon_id() &&
                       way.leads_to->level_number == other.level_number();
            });
            if (!there) continue;
            const Cell landing = way.leads_to->position.value_or(Cell{});
            const int to = find_or_add({there->level_index(), landing});
            const int from = survey(map, way.cell);
            edit(from).ways[way.side ? static_cast<std::size_t>(*way.side) : stairs].to = to;
            // Until they prove otherwise, the stairs at the foot of a flight are the same flight.
            const auto leads_back = [&](const WayView& back) {
                return back.cell == landing && !back.leads_to && is_flight(way) && is_flight(back) &&
                       back.kind != way.kind;
            };
            if (any_of(there->ways(), leads_back)) edit(survey(*there, landing)).ways[stairs].to = from;
        }
    }
}

void Atlas::update(const PlayerView& view) {
    const std::optional<MapView> map = view.map();
    if (!map) {
        here_ = -1;
        return;
    }
    read_map(*map);
    const Position position = *view.position();
    if (here_ >= 0 && place(here_).spot == position) {
        // A search or a spell may have shown a new way.
        survey(*map, position.cell);
        return;
    }
    const int known = find_ahead(position);
    const int before = std::exchange(here_, known >= 0 ? known : add(position));
    const auto leads = [&](int from, Direction likeliest, int to) {
        const auto& ways = place(from).ways;
        return ways[static_cast<std::size_t>(likeliest)].to == to ||
               any_of(ways, [&](const Way& way) { return way.to == to; });
    };
    if (before < 0 || !leads(before, position.facing, here_)) link_ways_taken(view);
    if (before >= 0 && !leads(here_, opposite(position.facing), before)) survey(*map, position.cell);
}

void Atlas::bar(const Step& step, bool barred) {
    if (std::exchange(edit(step.from).ways[step.way].barred, barred) == barred) return;
    if (barred) return bars_.push_back(step);
    all_in_reach_.clear();
    bars_.erase_if([&](const Step& other) { return other == step; });
}

void Atlas::shun(int place, bool shunned) {
    if (!shunned) all_in_reach_.clear();
    if (std::exchange(edit(place).shunned, shunned) == shunned) return;
    if (shunned) return shunned_.push_back(place);
    shunned_.erase_if([&](int other) { return other == place; });
}

bool Atlas::lift_bars() {
    all_in_reach_.clear();
    for (const Step& step : bars_) edit(step.from).ways[step.way].barred = false;
    return !std::exchange(bars_, {}).empty();
}

void Atlas::lift_bars_that_have_opened(const PlayerView& view) {
    for (std::size_t way = 0; here_ >= 0 && way < ways_out; ++way) {
        if (place(here_).ways[way].barred && next_command(view, {here_, way})) bar({here_, way}, false);
    }
}

void Atlas::begin_search() {
    if (frontier_.size() <= places_.size()) {
        frontier_.resize(2 * places_.size());
        last_searches_.resize(2 * places_.size());
    }
    frontier_.front() = {here_, nullptr};
    // What a route must not enter counts as visited.
    std::uint32_t* const last_search = last_searches_.data() + 1;
    last_search[-1] = last_search[here_] = ++search_;
    for (const int place : shunned_) last_search[place] = search_;
}

Atlas::Visit* Atlas::search_beyond(const Visit* from, Visit* end) {
    std::uint32_t* const last_search = last_searches_.data() + 1;
    const std::uint32_t search = search_;
#pragma GCC unroll 5
    for (const Way& way : place(from->place).ways) {
        if (way.barred) continue;
        // Each is written, but only the new are kept, since a branch here could not be predicted.
        *end = {way.to, from};
        end += std::exchange(last_search[way.to], search) != search ? 1 : 0;
    }
    return end;
}

Atlas::Route Atlas::route_back_from(const Visit* goal) const {
    Route route;
    for (const Visit* visit = goal; visit->from; visit = visit->from) {
        const auto& ways = place(visit->from->place).ways;
        const Way* taken = first_where(ways, [&](const Way& way) { return way.to == visit->place && !way.barred; });
        route.push_back({visit->from->place, static_cast<std::size_t>(taken - ways.data())});
    }
    std::ranges::reverse(route);
    return route;
}

void Atlas::remember_reach(const Visit* end) {
    all_in_reach_.clear();
    for (const Visit* visit = frontier_.data(); visit != end; ++visit) all_in_reach_.push_back(visit->place);
}

std::optional<Atlas::Route> Atlas::route_to(const Spot& spot) {
    const int goal = find(spot);
    return goal < 0 ? std::nullopt : route_where([&](int place) { return place == goal; });
}

std::optional<Atlas::Route> Atlas::route_home() {
    return route_where([&](int index) { return place(index).entrance; });
}

std::optional<Command> Atlas::next_command(const PlayerView& view, const Step& step) {
    const std::optional<RoomView> room = view.room();
    if (!room) return std::nullopt;
    if (step.way == stairs) {
        const std::optional<StairsView> way = room->stairs();
        return way && !way->bar ? std::optional<Command>(UseStairs{}) : std::nullopt;
    }
    const auto side = static_cast<Direction>(step.way);
    const ExitView exit = room->exit(side);
    if (exit.kind == EdgeKind::wall) return std::nullopt;
    if (!exit.bar) return exit.door_open == false ? Command(OpenDoor{side}) : Command(MoveParty{side});
    if (exit.bar->kind != BarKind::stuck) return std::nullopt;
    const MemberViews party = view.party();
    const auto strength = [](const MemberView& member) { return member.able() ? member.scores()[Ability::str] : 0; };
    return ForceDoor{side, highest_by(party, strength)->id()};
}

}  // namespace tenfoot

#include "crawl/world/chart.hpp"

#include "crawl/world/open_air.hpp"
#include "crawl/world/surroundings.hpp"
#include "tenfoot/crawl/conditions.hpp"

/// The party's chart. While it is lost it draws what it sees at the wrong address, until the land gives it the lie.
namespace tenfoot {
namespace {

bool is_truly_charted(const Game& game, Hex hex) {
    return land_of(game).at(hex).charted || game.wilds->charted.has(land_of(game).number_of(hex));
}

bool look_alike(const Tract& one, const Tract& other) {
    const auto name = [](const Tract& tract) { return tract.place ? tract.place->name : Text(); };
    return one.terrain == other.terrain && one.routes == other.routes && one.town == other.town &&
           name(one) == name(other);
}

/// The party's own hex, any shore or country that would stop its cart, and from a height by day all that lies around.
SmallVector<ChartNote, 7> in_sight(const Game& game) {
    const Journey& journey = *game.journey;
    const Tract& here = tract_here(game);
    const bool vantage = (here.terrain == Terrain::hills || here.terrain == Terrain::mountains) &&
                         game.adventure->period(game.clock) == Period::day;
    SmallVector<ChartNote, 7> seen{{journey.reckoned, journey.at}};
    for (const HexDirection side : values_of<HexDirection>) {
        if (here.edge.has(side)) continue;
        if (here.shore.has(side) || vantage ||
            (game.allied && vehicle_stopped_by(game, land_of(game).at(journey.at.toward(side)).terrain)))
            seen.push_back({journey.reckoned.toward(side), journey.at.toward(side)});
    }
    return seen;
}

/// Whether the chart has an edge or a shore that is not there, or lacks an edge that is.
bool has_false_bounds(const Game& game) {
    const Land& land = land_of(game);
    const Hex reckoned = game.journey->reckoned;
    if (!land.contains(reckoned) || land.at(reckoned).edge != tract_here(game).edge) return true;
    return any_of(values_of<HexDirection>, [&](HexDirection side) {
        const std::optional<Hex> drawn = drawn_at(game, reckoned.toward(side));
        return drawn && land.at(*drawn).terrain == Terrain::water && !tract_here(game).shore.has(side);
    });
}

bool is_drawn_elsewhere(const Game& game, const ChartNote& seen) {
    return (seen.at != seen.reckoned && is_truly_charted(game, seen.at)) ||
           any_of(game.wilds->notes,
                  [&](const ChartNote& note) { return note.at == seen.at && note.reckoned != seen.reckoned; });
}

[[gnu::cold]] std::optional<Bearings> what_gives_bearings(const Game& game, std::span<const ChartNote> seen) {
    const Land& land = land_of(game);
    const Journey& journey = *game.journey;
    if (any_of(seen, [&](const ChartNote& one) { return land.at(one.at).town; })) return Bearings::town;
    if (tract_here(game).sees_unique_landmark) return Bearings::landmark;
    if (is_guided(game)) return Bearings::guide;
    for (const ChartNote& one : seen) {
        if (land.at(one.at).has_unique_name && is_drawn_elsewhere(game, one)) return Bearings::place;
    }
    for (const ChartMark& mark : marks_on_chart(game)) {
        if ((mark.at == journey.at) != (mark.reckoned == journey.reckoned))
            return mark.at == journey.at ? Bearings::place : Bearings::chart;
    }
    const auto has_charted_dungeon = [&](Hex hex) {
        return any_of(other_entrances_on(game, hex), [](const OtherEntrance& other) { return other.site->charted; });
    };
    if (is_lost(game) && has_charted_dungeon(journey.at)) return Bearings::place;
    if (is_lost(game) && has_charted_dungeon(journey.reckoned)) return Bearings::chart;
    const auto is_belied = [&](const ChartNote& one) {
        const std::optional<Hex> drawn = drawn_at(game, one.reckoned);
        return drawn && !look_alike(land.at(*drawn), land.at(one.at));
    };
    return has_false_bounds(game) || any_of(seen, is_belied) ? std::optional(Bearings::chart) : std::nullopt;
}

bool is_misplaced(const ChartNote& note) { return note.at != note.reckoned; }

/// A party can blunder back on to its course, and still have a wrong chart.
bool is_mistaken(const Game& game) {
    return is_lost(game) || !game.wilds->notes.empty() || any_of(game.wilds->marks, is_misplaced);
}

void keep_mark(Game& game, ChartMarkKind kind, bool wanted, const Id& id = {}, const Text& name = {},
               const Id& adventure = {}) {
    const Journey& journey = *game.journey;
    const auto is_it = [&](const ChartMark& mark) {
        return mark.at == journey.at && mark.kind == kind && mark.id == id && mark.adventure == adventure;
    };
    if (any_of(game.wilds->marks, is_it) == wanted) return;
    std::vector<ChartMark>& marks = game.wilds.edit().marks;
    if (wanted) return marks.push_back({{journey.reckoned, journey.at}, kind, adventure, id, name});
    std::erase_if(marks, is_it);
}

}  // namespace

bool is_guided(const Game& game) {
    const Requirements& conditions = game.adventure->placement->guided_when;
    return !conditions.empty() && all_hold(game, conditions);
}

bool is_shown(const Game& game, const Entrance& entrance) {
    return !entrance.site->shown_when || holds(game, *entrance.site->shown_when);
}

std::optional<Hex> drawn_at(const Game& game, Hex address) {
    if (!land_of(game).contains(address)) return std::nullopt;
    if (is_truly_charted(game, address)) return address;
    const ChartNote* note =
        first_where(game.wilds->notes, [&](const ChartNote& one) { return one.reckoned == address; });
    return note ? std::optional(note->at) : std::nullopt;
}

void mark_entrance(std::vector<ChartMark>& marks, const Id& key, const Entrance& entrance, bool shown) {
    const auto is_it = [&](const ChartMark& mark) {
        return mark.kind == ChartMarkKind::dungeon && mark.adventure == key && mark.id == entrance.dungeon->id;
    };
    const Hex at = entrance.site->at;
    if (!shown) {
        std::erase_if(marks, is_it);
    } else if (entrance.site->charted && !any_of(marks, is_it)) {
        marks.push_back({{at, at}, ChartMarkKind::dungeon, key, entrance.dungeon->id, entrance.dungeon->label()});
    }
}

std::vector<ChartMark> marks_on_chart(const Game& game) {
    std::vector<ChartMark> marks = game.wilds->marks;
    for (const BuriedHoard& hoard : game.wilds->hoards) marks.push_back({{hoard.at, hoard.at}, ChartMarkKind::hoard});
    for (const Entrance& entrance : land_of(game).entrances)
        mark_entrance(marks, game.key, entrance, is_shown(game, entrance));
    return marks;
}

void mark_what_is_here(Game& game) {
    const Spot here = spot_of(game.journey->at);
    for (const Entrance& entrance : land_of(game).entrances) {
        if (entrance.site->at == game.journey->at && is_shown(game, entrance))
            keep_mark(game, ChartMarkKind::dungeon, true, entrance.dungeon->id, entrance.dungeon->label(), game.key);
    }
    for (const OtherEntrance& other : other_entrances_on(game, game.journey->at))
        keep_mark(game, ChartMarkKind::dungeon, true, other.dungeon->id, other.dungeon->label(), other.adventure->key);
    keep_mark(game, ChartMarkKind::pile, pile_here(game) != nullptr);
    for (const Body& body : game.comings->bodies) {
        if (body.spot == here) keep_mark(game, ChartMarkKind::body, true, body.member.id, body.member.sheet->name);
    }
    for (const Creature& member : game.party()) {
        if (!member.active()) keep_mark(game, ChartMarkKind::body, false, member.id);
    }
}

void chart_hex(Game& game, Hex hex) {
    if (is_truly_charted(game, hex)) return;
    Bits<8>& charted = game.wilds.edit().charted;
    charted.allow(land_of(game).tracts.size());
    charted.add(land_of(game).number_of(hex));
}

void survey(Game& game) {
    if (is_mistaken(game)) {
        if (const std::optional<Bearings> reason = what_gives_bearings(game, in_sight(game)))
            find_bearings(game, *reason);
    }
    for (const ChartNote& seen : in_sight(game)) {
        if (!is_misplaced(seen)) {
            chart_hex(game, seen.at);
        } else if (!drawn_at(game, seen.reckoned)) {
            game.wilds.edit().notes.push_back(seen);
        }
    }
}

void find_bearings(Game& game, Bearings reason) {
    if (!is_mistaken(game)) return;
    Journey& journey = *game.journey;
    // A reckoning that has left the sheet has no address, so the nearest one stands for it.
    const Hex thought{std::clamp(journey.reckoned.column, 1, widest_map),
                      std::clamp(journey.reckoned.row, 1, widest_map)};
    game.emit(BearingsFoundEvent{journey.at, thought, reason});
    journey.reckoned = journey.at;
    for (const ChartNote& note : std::exchange(game.wilds.edit().notes, {})) chart_hex(game, note.at);
    for (ChartMark& mark : game.wilds.edit().marks) mark.reckoned = mark.at;
}

}  // namespace tenfoot

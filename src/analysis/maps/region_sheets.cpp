#include <map>

#include "tenfoot/adventure/ready_party.hpp"
#include "tenfoot/analysis/region_map.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// What the referee and the players are each shown of a region.
namespace tenfoot {
namespace {

Emblem emblem_of(const NamedPlace& place) {
    return place.ruler ? Emblem::castle : place.landmark_range ? Emblem::landmark : Emblem::place;
}

/// A chart knows only the sides by which a route leaves each hex. They are strung together, from loose ends first.
void trace_routes(RegionSheet& sheet, std::span<const HexView> hexes, RouteKind kind) {
    std::map<Hex, HexSides> untraced;
    for (const HexView& hex : hexes) {
        for (const HexDirection side : values_of<HexDirection>) {
            const Hex next = hex.at().toward(side);
            if (hex.sides_of(kind).value_or(HexSides()).has(side) && sheet.has(next))
                untraced[hex.at()].add(side), untraced[next].add(opposite(side));
        }
    }
    const auto way_on = [&](Hex hex) {
        return first_where(values_of<HexDirection>, [&](HexDirection side) { return untraced[hex].has(side); });
    };
    for (const bool from_ends : {true, false}) {
        for (const auto& [first, sides] : untraced) {
            const HexSides left = sides;
            if (from_ends &&
                count_where(values_of<HexDirection>, [&](HexDirection side) { return left.has(side); }) % 2 == 0)
                continue;
            Route route{kind, {}, {first}};
            while (const HexDirection* side = way_on(route.path.back())) {
                const Hex last = route.path.back();
                untraced[last].remove(*side);
                untraced[route.path.emplace_back(last.toward(*side))].remove(opposite(*side));
            }
            if (route.path.size() > 1) sheet.routes.push_back(std::move(route));
        }
    }
}

}  // namespace

bool is_setting_alone(const Adventure& adventure) {
    return adventure.setting && adventure.dungeons.empty() && !adventure.is_wired() &&
           write_adventure_payload(adventure) == write_adventure_payload(tour_of(*adventure.setting));
}

AdventureSpec tour_of(const Setting& setting) {
    const SettingTown& home = setting.towns.at(0);
    return {.name = setting.name,
            .town = {home.town.name},
            .setting = setting,
            .placement = Placement{home.id},
            .dawn_hour = setting.dawn_hour,
            .dusk_hour = setting.dusk_hour};
}

RegionSheet player_region(const Game& game) {
    const TravelView travel(game, game.journey.value());
    const ChartView chart = travel.chart();
    RegionSheet sheet{chart.name().str(), chart.width(), chart.height()};
    sheet.terrain.resize(static_cast<std::size_t>(sheet.width) * static_cast<std::size_t>(sheet.height));
    const std::vector<HexView> hexes = chart.hexes();
    for (const HexView& hex : hexes) {
        sheet.terrain[sheet.index_of(hex.at())] = hex.terrain();
        if (!hex.name().empty()) sheet.markers.push_back({hex.at(), Emblem::place, hex.name().str()});
        if (!hex.town_id().empty())
            sheet.markers.push_back({hex.at(), hex.town_id() == travel.home_town_id() ? Emblem::home : Emblem::town,
                                     hex.town_name().str()});
    }
    for (const RouteKind kind : values_of<RouteKind>) trace_routes(sheet, hexes, kind);
    for (const ChartMarkView& mark : chart.marks()) {
        const std::string name = mark.name.empty() ? std::string(name_of(mark.kind)) : mark.name.str();
        sheet.markers.push_back({mark.at, mark.kind == ChartMarkKind::dungeon ? Emblem::dungeon : Emblem::place, name});
    }
    sheet.markers.push_back({travel.at(), Emblem::party});
    std::erase_if(sheet.markers, [&](const Marker& marker) { return !sheet.has(marker.at); });
    return sheet;
}

RegionSheet player_region(const Adventure& adventure) {
    // The game does not outlive the call, so it need not own its adventure.
    const std::shared_ptr<const Adventure> borrowed(std::shared_ptr<void>(), &adventure);
    RegionSheet sheet = player_region(new_game(borrowed, ready_party_for(adventure, 0), 0));
    std::erase_if(sheet.markers, [](const Marker& marker) { return marker.emblem == Emblem::party; });
    return sheet;
}

RegionSheet referee_region(const Adventure& adventure) {
    const Land& land = *adventure.land;
    const Setting& setting = adventure.setting.value();
    RegionSheet sheet{setting.name.str(), land.width, land.height, {}, setting.region.routes, {}, setting.region.zones};
    for (int row = 1; row <= land.height; ++row) {
        for (int column = 1; column <= land.width; ++column) sheet.terrain.emplace_back(land.at({column, row}).terrain);
    }
    for (const NamedPlace& place : setting.region.places)
        sheet.markers.push_back({place.at, emblem_of(place), place.name.str()});
    for (const SettingTown& town : land.towns) {
        const bool is_home = &town == land.home && !is_setting_alone(adventure);
        sheet.markers.push_back({town.at, is_home ? Emblem::home : Emblem::town, town.town.name.str()});
    }
    for (const auto& [dungeon, site] : land.entrances) {
        sheet.markers.push_back({site->at,
                                 site->charted && !site->shown_when ? Emblem::dungeon : Emblem::hidden_dungeon,
                                 dungeon->label().str()});
    }
    return sheet;
}

}  // namespace tenfoot

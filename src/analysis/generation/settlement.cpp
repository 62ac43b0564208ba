#include <set>

#include "analysis/generation/country.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Where people live, and how they get about.
namespace tenfoot::generation {
namespace {

bool is_open_land(Terrain terrain) { return terrain == Terrain::clear || terrain == Terrain::grassland; }

/// To the nearest thing that is marked.
int elbow_room(const Country& country, Hex hex) {
    int room = widest_map;
    for (const Marker& marker : country.sheet.markers) room = std::min(room, hexes_between(hex, marker.at));
    return room;
}

/// The easiest way from a hex to any of the `goals`.
std::vector<Hex> easiest_way(const Country& country, Hex from, const std::set<Hex>& goals) {
    std::vector<Hex> came_from(country.hexes.size(), Hex{0, 0});
    std::set<std::tuple<int, Hex, Hex>> open{{0, from, from}};
    for (;;) {
        const auto [cost, hex, before] = open.extract(open.begin()).value();
        Hex& last = came_from[country.sheet.index_of(hex)];
        if (last.column != 0) continue;
        last = before;
        if (goals.contains(hex)) {
            std::vector<Hex> way{hex};
            while (way.back() != from) way.push_back(came_from[country.sheet.index_of(way.back())]);
            return way;
        }
        for (const Hex next : country.around(hex)) {
            const int pace = going_in(country.at(next)).pace;
            if (pace > 0) open.emplace(cost + 144 / (pace * pace), next, hex);
        }
    }
}

std::set<Hex> beaten_hexes(const Country& country) {
    std::set<Hex> beaten{country.towns.front()};
    for (const Route& route : country.sheet.routes) {
        if (route.kind != RouteKind::river) beaten.insert(route.path.begin(), route.path.end());
    }
    return beaten;
}

void found_town(Country& country, Dice& dice) {
    const int spacing = std::min(country.sheet.width / 3 + 1, 7);
    const Hex site = *highest_by(country.mainland, [&](Hex hex) {
        const int water =
            (country.is_on(RouteKind::river, hex) ? 6 : 0) + (country.is_beside(Terrain::water, hex) ? 4 : 0);
        const int fields = count_where(country.around(hex), [&](Hex next) { return is_open_land(country.at(next)); });
        const int room = elbow_room(country, hex);
        const int crowding =
            10 * std::max(0, spacing - room) + (country.towns.empty() ? 0 : 2 * std::max(0, room - spacing - 1));
        return water + fields + going_in(country.at(hex)).pace - crowding - (country.is_on_the_rim(hex) ? 8 : 0) +
               dice.die(4);
    });
    country.sheet.markers.push_back({site, country.towns.empty() ? Emblem::home : Emblem::town});
    country.at(site) = country.towns.size() == 1 ? Terrain::city : Terrain::settled;
    for (const Hex next : country.around(site)) {
        const int chance = is_open_land(country.at(next)) ? 70 : country.at(next) == Terrain::forest ? 25 : 0;
        if (in_a_hundred(dice, chance)) country.at(next) = Terrain::settled;
    }
    country.towns.push_back(site);
}

}  // namespace

void settle(Country& country, Dice& dice) {
    for (int towns = 2 + size_of(country.mainland) / 90; towns > 0; --towns) found_town(country, dice);
    for (const Hex town : country.towns) {
        const std::vector<Hex> way = easiest_way(country, town, beaten_hexes(country));
        if (way.size() > 1) country.sheet.routes.push_back({RouteKind::road, {}, way});
    }
}

Hex find_site(const Country& country, int hexes_from_home, std::span<const Terrain> liked, Dice& dice) {
    return *highest_by(country.mainland, [&](Hex hex) {
        const int room = elbow_room(country, hex);
        const bool is_tame = going_in(country.at(hex)).lost_in_six == 0 || country.is_on(RouteKind::road, hex);
        return (room == 0 ? -1'000 : 5 * std::min(room, 3)) + (contains(liked, country.at(hex)) ? 6 : 0) -
               (is_tame ? 12 : 0) - 7 * std::abs(hexes_between(hex, country.towns.front()) - hexes_from_home) -
               (country.is_on_the_rim(hex) ? 3 : 0) + dice.die(4);
    });
}

std::optional<Hex> find_lonely_hex(const Country& country, Dice& dice) {
    const Hex best = *highest_by(country.mainland, [&](Hex hex) {
        return 4 * std::min(elbow_room(country, hex), 3) - (country.is_on_the_rim(hex) ? 3 : 0) + dice.die(4);
    });
    return elbow_room(country, best) >= 2 ? std::optional(best) : std::nullopt;
}

void blaze_trail(Country& country, Hex to) {
    const std::vector<Hex> way = easiest_way(country, to, beaten_hexes(country));
    if (way.size() > 1) country.sheet.routes.push_back({RouteKind::trail, {}, way});
}

}  // namespace tenfoot::generation

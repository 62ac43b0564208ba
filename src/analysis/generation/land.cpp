#include <numeric>
#include <set>

#include "analysis/generation/country.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::generation {
namespace {

/// A number for each hex, in the sheet's order.
using Field = std::vector<int>;

/// In hundredths of the map, from the lowest ground up.
constexpr int sea_share = 14, lake_share = 4, foot_of_hills = 74, foot_of_mountains = 90;

/// Each becomes its place among them all, from 0 to 99, so that a share of the map is a threshold.
Field in_hundredths(const Field& field) {
    Field order(field.size()), places(field.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int hex) { return std::pair(nth(field, hex), hex); });
    for (int place = 0; place < size_of(order); ++place) nth(places, nth(order, place)) = 100 * place / size_of(order);
    return places;
}

/// Patches, which grow with each blurring.
Field patches(const Country& country, int blurrings, Dice& dice) {
    Field field(country.hexes.size());
    for (int& value : field) value = dice.die(10'000);
    for (; blurrings > 0; --blurrings) {
        const Field before = field;
        for (const Hex hex : country.hexes) {
            const std::vector<Hex> around = country.around(hex);
            int& value = field[country.sheet.index_of(hex)];
            for (const Hex next : around) value += before[country.sheet.index_of(next)];
            value /= size_of(around) + 1;
        }
    }
    return in_hundredths(field);
}

/// 0 along one edge of the map, and 100 along the other.
int inland(const RegionSheet& sheet, Hex hex, Direction shore) {
    const int east = 100 * (hex.column - 1) / (sheet.width - 1), south = 100 * (hex.row - 1) / (sheet.height - 1);
    return shore == Direction::west    ? east
           : shore == Direction::east  ? 100 - east
           : shore == Direction::north ? south
                                       : 100 - south;
}

/// It wanders across the high side of the map.
std::vector<Hex> ridge_of(const Country& country, Direction shore, Dice& dice) {
    std::vector<Hex> upland;
    std::ranges::copy_if(country.hexes, std::back_inserter(upland),
                         [&](Hex hex) { return inland(country.sheet, hex, shore) > 55; });
    const Hex start = one_of(dice, upland);
    const HexDirection grain = one_of(dice, values_of<HexDirection>);
    std::vector<Hex> ridge{start};
    for (const HexDirection way : {grain, opposite(grain)}) {
        Hex hex = start;
        for (int step = 0; step < country.sheet.width / 3; ++step) {
            hex = hex.toward(turned_by(way, dice.die(3) - 2));
            ridge.push_back(hex);
        }
    }
    return ridge;
}

Field heights_of(const Country& country, bool has_sea, Dice& dice) {
    const Direction shore = one_of(dice, values_of<Direction>);
    const std::vector<Hex> ridge = ridge_of(country, shore, dice);
    Field heights = patches(country, 2, dice);
    for (const Hex hex : country.hexes) {
        int from_ridge = 3;
        for (const Hex peak : ridge) from_ridge = std::min(from_ridge, hexes_between(hex, peak));
        const int rise = inland(country.sheet, hex, shore);
        heights[country.sheet.index_of(hex)] +=
            (has_sea ? 4 * std::min(rise, 40) : 0) + rise / 3 + 9 * (3 - from_ridge) * (3 - from_ridge);
    }
    return in_hundredths(heights);
}

/// Where each hex drains to: by the way to the water that is shortest and lowest, and keeps off the map's rim.
std::vector<Hex> drainage_of(const Country& country, const Field& heights) {
    std::vector<Hex> downhill(heights.size(), Hex{0, 0});
    std::set<std::pair<int, Hex>> flood;
    const auto reach = [&](Hex hex, Hex from, int toil) {
        const int height = heights[country.sheet.index_of(hex)] + (country.is_on_the_rim(hex) ? 30 : 0);
        Hex& drain = downhill[country.sheet.index_of(hex)];
        if (drain.column == 0) drain = from, flood.emplace(hex == from ? 0 : toil + height * height, hex);
    };
    for (const Hex hex : country.hexes) {
        if (country.at(hex) == Terrain::water) reach(hex, hex, 0);
    }
    while (!flood.empty()) {
        const auto [toil, hex] = flood.extract(flood.begin()).value();
        for (const Hex next : country.around(hex)) reach(next, hex, toil);
    }
    return downhill;
}

/// The longest that can be had, and then the longest of what is left, which may be a tributary.
void run_rivers(Country& country, const Field& heights) {
    constexpr std::size_t shortest_river = 4;
    const std::vector<Hex> downhill = drainage_of(country, heights);
    std::set<Hex> wet, valleys;
    const auto course_from = [&](Hex hex) {
        std::vector<Hex> course;
        for (; country.at(hex) != Terrain::water; hex = downhill[country.sheet.index_of(hex)]) {
            course.push_back(hex);
            if (wet.contains(hex)) break;
        }
        return course;
    };
    for (int rivers = 1 + country.sheet.width / 8; rivers > 0; --rivers) {
        const Hex source = *highest_by(country.hexes, [&](Hex hex) {
            if (heights[country.sheet.index_of(hex)] < foot_of_hills || country.is_on_the_rim(hex)) return 0;
            return count_where(course_from(hex), [&](Hex one) {
                return !valleys.contains(one) && country.at(one) != Terrain::mountains;
            });
        });
        std::vector<Hex> course = course_from(source);
        while (course.size() > 1 && country.at(course[1]) == Terrain::mountains) course.erase(course.begin());
        if (course.size() < shortest_river) return;
        for (const Hex hex : course) {
            wet.insert(hex);
            for (const Hex bank : country.around(hex)) valleys.insert(bank);
        }
        country.sheet.routes.push_back({RouteKind::river, {}, course});
    }
}

Terrain growth_at(Climate climate, int height, int rain) {
    constexpr int lowland = 38;
    if (rain >= 84 && height < lowland) return Terrain::swamp;
    if (rain >= (climate == Climate::southern ? 66 : 54))
        return climate == Climate::southern ? Terrain::jungle : Terrain::forest;
    if (climate == Climate::southern && rain < 26) return Terrain::desert;
    if (rain < (climate == Climate::temperate ? 7 : climate == Climate::northern ? 26 : 34)) return Terrain::barren;
    return rain % 28 < 14 ? Terrain::clear : Terrain::grassland;
}

std::vector<Hex> mainland_of(const Country& country) {
    std::vector<Hex> greatest;
    std::set<Hex> seen;
    for (const Hex first : country.hexes) {
        const auto is_new_land = [&](Hex hex) { return country.at(hex) != Terrain::water && seen.insert(hex).second; };
        if (!is_new_land(first)) continue;
        std::vector<Hex> land{first};
        for (std::size_t i = 0; i < land.size(); ++i)
            std::ranges::copy_if(country.around(land[i]), std::back_inserter(land), is_new_land);
        if (land.size() > greatest.size()) greatest = std::move(land);
    }
    return greatest;
}

}  // namespace

std::vector<Hex> Country::around(Hex hex) const {
    std::vector<Hex> all;
    for (const HexDirection side : values_of<HexDirection>) {
        if (sheet.has(hex.toward(side))) all.push_back(hex.toward(side));
    }
    return all;
}

bool Country::is_on(RouteKind kind, Hex hex) const {
    return any_of(sheet.routes, [&](const Route& route) { return route.kind == kind && contains(route.path, hex); });
}

bool Country::is_beside(Terrain terrain, Hex hex) const {
    return any_of(around(hex), [&](Hex next) { return at(next) == terrain; });
}

Country raise_land(int columns, Dice& dice) {
    Country country{{.width = columns, .height = (4 * columns + 2) / 5}};
    for (int row = 1; row <= country.sheet.height; ++row) {
        for (int column = 1; column <= columns; ++column) country.hexes.push_back({column, row});
    }
    country.climate = dice.die(2) == 1 ? Climate::temperate : one_of(dice, values_of<Climate>);
    const bool has_sea = dice.die(4) > 1;
    const Field heights = heights_of(country, has_sea, dice);
    for (const int height : heights) {
        country.sheet.terrain.emplace_back(height < (has_sea ? sea_share : lake_share) ? Terrain::water
                                           : height >= foot_of_mountains               ? Terrain::mountains
                                           : height >= foot_of_hills                   ? Terrain::hills
                                                                                       : Terrain::clear);
    }
    run_rivers(country, heights);
    const Field rain = patches(country, 2, dice);
    for (const Hex hex : country.hexes) {
        const std::size_t index = country.sheet.index_of(hex);
        const int wetness = country.is_on(RouteKind::river, hex) ? std::max(rain[index] + 8, 36) : rain[index];
        if (country.at(hex) == Terrain::clear) country.at(hex) = growth_at(country.climate, heights[index], wetness);
    }
    country.mainland = mainland_of(country);
    return country;
}

}  // namespace tenfoot::generation

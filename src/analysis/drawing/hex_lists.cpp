#include "analysis/drawing/hex_lists.hpp"

#include <fmt/format.h>

#include "analysis/maps/hex_grid.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::drawing {
namespace {

void require_region(const Scope& scope, Words words) {
    if (!scope.region.exists)
        words.fail(scope.is_unsure ? "" : "there is no hex map for " + quote(words.text()) + " to be on",
                   "write region: NAME, and draw one under that");
    if (scope.region.width == 0) words.fail("");
}

/// In half hexes, so that a line can be drawn with whole numbers.
int depth_of(Hex hex) { return 2 * hex.row + (hex.column % 2 == 0 ? 1 : 0); }

std::optional<Terrain> terrain_called(Words word) {
    const Terrain* found =
        first_where(values_of<Terrain>, [&](Terrain one) { return name_key(name_of(one)) == name_key(word.text()); });
    return found ? std::optional(*found) : std::nullopt;
}

std::vector<Hex> hexes_where(const KnownRegion& region, const std::function<bool(Hex)>& wanted) {
    std::vector<Hex> found;
    for (int column = 1; column <= region.width; ++column) {
        for (int row = 1; row <= region.height; ++row) {
            if (wanted({column, row})) found.push_back({column, row});
        }
    }
    return found;
}

std::vector<Hex> hexes_along(const Scope& scope, Words name) {
    const auto found = scope.region.routes.find(name_key(name.said()));
    if (found != scope.region.routes.end()) return found->second;
    name.fail("there is no road, trail or river " + quote(name.said()), "name one, or write along the roads");
}

std::vector<Hex> hexes_of_shape(Scope& scope, Words words) {
    const KnownRegion& region = scope.region;
    if (words.first().is("along")) return hexes_along(scope, words.rest());
    if (words.first().is("within")) {
        const std::optional<std::int64_t> reach = words.rest().first().integer();
        Words centre = words.rest().rest();
        if (centre.first().is("hex|hexes")) centre = centre.rest();
        if (!reach || !centre.first().is("of"))
            words.fail("this does not say how far, or from where", "write within 2 of 0304");
        const Hex middle = read_hex(scope, centre.rest());
        scope.spend(region.terrain.size() / 100, words.place());
        return hexes_where(region, [&](Hex hex) { return hexes_between(hex, middle) <= *reach; });
    }
    const std::vector<Words> corners = words.split_at("to");
    if (corners.size() != 2) return {read_hex(scope, words)};
    const Hex one = read_hex(scope, corners[0]), other = read_hex(scope, corners[1]);
    std::vector<Hex> block;
    for (int column = std::min(one.column, other.column); column <= std::max(one.column, other.column); ++column) {
        for (int row = std::min(one.row, other.row); row <= std::max(one.row, other.row); ++row)
            block.push_back({column, row});
    }
    return block;
}

std::vector<Hex> hexes_of_part(Scope& scope, Words part) {
    const KnownRegion& region = scope.region;
    if (!region.hexes.find(part.said()).empty()) return {read_hex(scope, part)};
    const std::optional<Terrain> terrain = terrain_called(part.first());
    if (!terrain) return hexes_of_shape(scope, part);
    std::vector<Hex> found =
        part.rest().empty() ? hexes_where(region, [](Hex) { return true; }) : hexes_of_shape(scope, part.rest());
    scope.spend(found.size() / 100, part.place());
    std::erase_if(found, [&](Hex hex) { return region.terrain_at(hex) != *terrain; });
    if (found.empty()) part.fail(fmt::format("none of those hexes is {}", name_of(*terrain)));
    return found;
}

}  // namespace

void KnownRegion::name_hex(std::string_view name, Hex hex) {
    if (name_key(name).empty()) return;
    hexes.add(name, hex_number(hex), 0);
    hex_names.emplace_back(name);
}

std::optional<Hex> hex_numbered(std::string_view digits) {
    if (digits.size() != 4 || !all_of(digits, is_digit)) return std::nullopt;
    return Hex{10 * (digits[0] - '0') + digits[1] - '0', 10 * (digits[2] - '0') + digits[3] - '0'};
}

Json hex_json(Hex hex, Words where) { return where.mean(Json::string(hex_number(hex))); }

Hex read_hex(const Scope& scope, Words words) {
    require_region(scope, words);
    const KnownRegion& region = scope.region;
    if (const std::optional<Hex> hex = hex_numbered(words.text())) {
        if (region.has(*hex)) return *hex;
        words.fail(fmt::format("hex {} is off the map, which ends at {}", words.text(),
                               hex_number({region.width, region.height})),
                   "the column comes first, and both count from 01");
    }
    if (words.empty() || is_digit(words.text().front()))
        words.fail(words.empty() ? "a hex is missing here" : quote(words.text()) + " is no hex",
                   "write 0304 for column 3, row 4, with commas between hexes");
    const std::span<const Id> found = region.hexes.find(words.said());
    if (found.size() == 1) return hex_numbered(found.front().view()).value();
    if (!found.empty())
        words.fail("more than one hex is called " + quote(words.said()),
                   fmt::format("write {} or {}", found[0].view(), found[1].view()));
    const std::string guess = did_you_mean(words.said(), region.hex_names);
    words.fail(scope.is_unsure ? "" : "no town, place or dungeon on the map is called " + quote(words.said()),
               guess.empty() ? "write its number, such as 0304" : guess);
}

Id town_named(const Scope& scope, Words words) {
    if (scope.region.towns.has(words.said())) return words.said();
    const std::span<const Id> found = scope.region.towns.find(words.said());
    return found.size() == 1 ? found.front() : Id();
}

Id read_town_name(const Scope& scope, Words words) {
    if (Id id = town_named(scope, words); !id.empty()) return id;
    require_region(scope, words);
    NearestName nearest(words.said());
    for (const auto& [id, name] : scope.region.towns.names()) nearest.offer(name), nearest.offer(id.view());
    if (!scope.region.towns.find(words.said()).empty())
        words.fail("more than one town is called " + quote(words.said()), "write its id");
    words.fail(scope.is_unsure ? "" : "there is no town " + quote(words.said()),
               nearest.name().empty() ? "put it on the map: town at 0304: NAME" : nearest.suggestion());
}

std::vector<Hex> straight_way(const KnownRegion& region, Hex from, Hex to) {
    const auto swerve = [&](Hex hex) {
        return std::abs((hex.column - from.column) * (depth_of(to) - depth_of(from)) -
                        (depth_of(hex) - depth_of(from)) * (to.column - from.column));
    };
    std::vector<Hex> way;
    for (Hex here = from; here != to; here = way.back()) {
        std::optional<Hex> best;
        for (const HexDirection side : values_of<HexDirection>) {
            const Hex next = here.toward(side);
            const bool leads_on = region.has(next) && region.terrain_at(next) != Terrain::water &&
                                  hexes_between(next, to) < hexes_between(here, to);
            if (leads_on && (!best || swerve(next) < swerve(*best))) best = next;
        }
        if (!best) break;
        way.push_back(*best);
    }
    return way;
}

std::vector<Hex> read_way(Scope& scope, Words words) {
    std::vector<Hex> path;
    for (const Words part : words.split(',')) {
        const bool is_one_name = !scope.region.hexes.find(part.said()).empty();
        for (const Words point : is_one_name ? std::vector{part} : part.split_at("to")) {
            const Hex hex = read_hex(scope, point);
            if (scope.region.terrain_at(hex) == Terrain::water)
                point.fail(fmt::format("hex {} is water, where no route goes", hex_number(hex)), "stop on the shore");
            const std::vector<Hex> leg = path.empty() ? std::vector{hex} : straight_way(scope.region, path.back(), hex);
            if (!path.empty() && path.back() != hex && (leg.empty() || leg.back() != hex))
                point.fail(fmt::format("water lies between {} and {}", hex_number(path.back()), hex_number(hex)),
                           "name a hex to go round by");
            scope.spend(leg.size(), point.place());
            path.insert(path.end(), leg.begin(), leg.end());
        }
    }
    if (path.size() < 2)
        words.fail("a route joins two hexes or more", "write 0101, 0304, and those between are filled in");
    return path;
}

std::string write_way(const KnownRegion& region, std::span<const Hex> path) {
    std::string words = hex_number(path.front());
    while (path.size() > 1) {
        std::size_t reach = 1;
        for (std::size_t steps = 2;
             steps < path.size() && hexes_between(path[0], path[steps]) == static_cast<int>(steps); ++steps) {
            if (std::ranges::equal(straight_way(region, path[0], path[steps]), path.subspan(1, steps))) reach = steps;
        }
        path = path.subspan(reach);
        words += ", " + hex_number(path.front());
    }
    return words;
}

std::vector<NamedHex> read_hexes(Scope& scope, Words words) {
    require_region(scope, words);
    std::vector<NamedHex> all;
    std::set<std::pair<int, int>> seen;
    for (const Words part : words.split(',')) {
        const std::vector<Hex> hexes = hexes_of_part(scope, part);
        scope.spend(hexes.size(), part.place());
        for (const Hex hex : hexes) {
            if (seen.emplace(hex.column, hex.row).second) all.push_back({hex, part, hexes.size() == 1});
        }
    }
    if (all.empty()) words.fail("the hexes are missing here", "write 0101, 0203 to 0405, or forest within 2 of 0304");
    return all;
}

std::string write_hexes(std::span<const Hex> hexes) {
    std::string words;
    while (!hexes.empty()) {
        std::size_t run = 1;
        while (run < hexes.size() && hexes[run] == hexes[run - 1].toward(HexDirection::south)) ++run;
        if (run == 2) run = 1;
        words += (words.empty() ? "" : ", ") + hex_number(hexes.front());
        if (run > 1) words += " to " + hex_number(hexes[run - 1]);
        hexes = hexes.subspan(run);
    }
    return words;
}

}  // namespace tenfoot::drawing

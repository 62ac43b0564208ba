#include "play/land.hpp"

namespace tenfoot::test {
namespace {

constexpr int map_side = 7;

Region random_region(Chance& chance, const std::vector<Hex>& dry) {
    Region region;
    for (const Terrain terrain : values_of<Terrain>)
        region.legend[std::string(1, static_cast<char>('a' + static_cast<int>(terrain)))] = terrain;
    // One terrain is much the commonest, or the land would tell the lost at once.
    const Terrain usual = chance.among({Terrain::desert, Terrain::forest, Terrain::swamp, Terrain::hills});
    for (int row = 1; row <= map_side; ++row) {
        std::string letters;
        for (int column = 1; column <= map_side; ++column) {
            const Terrain terrain =
                contains(dry, Hex{column, row}) || !chance.one_in(3) ? usual : chance.any<Terrain>();
            letters += static_cast<char>('a' + static_cast<int>(terrain));
        }
        region.rows.emplace_back(letters);
    }
    region.routes = {{chance.any<RouteKind>(), "The way", dry}};
    region.places = {{.at = dry[2], .name = "The stone", .landmark_range = chance.between(0, 2)},
                     {.at = {6, 6}, .name = "The keep", .ruler = Id("fighter")}};
    region.zones = {{"fell", {dry[1], dry[2], {4, 4}}, chance.among({0, 6})}};
    region.charted.all = chance.one_in(3);
    return region;
}

}  // namespace

Hex random_hex(Chance& chance) { return {chance.between(1, map_side), chance.between(1, map_side)}; }

void add_random_land(Chance& chance, AdventureSpec& adventure) {
    const std::vector<Hex> dry{{2, 2}, {2, 3}, {3, 4}, {3, 5}};
    adventure.setting = tenfoot::Setting{"wilds",
                                         "The Wilds",
                                         random_region(chance, dry),
                                         {{"home", dry.front(), {"Home"}}, {"far", dry.back(), {"Far"}}}};
    adventure.placement = {.town = "home"};
    adventure.placement->dungeons["maze"] = {chance.among(dry), chance.one_in(2)};
    adventure.placement->flags["alarm"] = "war";
    adventure.triggers.push_back({.id = "cairn", .when = pattern::HexEntered{dry[1]}});
}

PlaceParty random_placing_on_the_map(Chance& chance) {
    if (chance.one_in(4)) return {{.town_id = Id(chance.among({"home", "far"}))}};
    return {.location = {Whereabouts::wilderness}, .hex = random_hex(chance)};
}

}  // namespace tenfoot::test

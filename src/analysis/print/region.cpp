#include <fmt/format.h>

#include <set>

#include "analysis/lines/names.hpp"
#include "analysis/maps/hex_grid.hpp"
#include "analysis/print/page.hpp"
#include "tenfoot/detail/catalog/wilderness_tables.hpp"
#include "text/layout.hpp"

/// A hex map on paper, with its key.
namespace tenfoot::print {
namespace {

/// More would make the numbers too small to read. Each is even, so that every plate begins on an odd column.
constexpr int plate_columns = 20, plate_rows = 18;

/// To the quarter, so that the table need do no sums.
std::string hours_at(int pace, int rate) {
    const int quarters = (4 * parts_of_a_hex / (pace * rate) + rounds_per_hour / 2) / rounds_per_hour;
    constexpr std::array<std::string_view, 4> parts{"", "¼", "½", "¾"};
    return fmt::format("{}{}", quarters / 4, parts[static_cast<std::size_t>(quarters % 4)]);
}

void print_going(Page& page, const RegionSheet& sheet) {
    page.raw(
        "<section class=whole><h3>Crossing a hex</h3><table class=sums><tr><th>Hours "
        "at<th>120′<th>90′<th>60′<th>Lost<th>Meeting");
    const auto row = [&](std::string_view name, int pace, int lost, const std::string& meeting) {
        page.raw("<tr>").element("td", lines::capitalised(name));
        for (const int rate : {120, 90, 60}) page.element("td", hours_at(pace, rate));
        page.element("td", lost == 0 ? "–" : fmt::format("{} in 6", lost)).element("td", meeting);
    };
    for (const Terrain terrain : values_of<Terrain>) {
        const Going going = going_in(terrain);
        if (going.pace > 0 && contains(sheet.terrain, terrain))
            row(name_of(terrain), going.pace, going.lost_in_six, fmt::format("{} in 6", going.encounter_in_six));
    }
    if (any_of(sheet.routes, [](const Route& one) { return one.kind == RouteKind::road; }))
        row("any road", road_pace, 0, "the same");
    page.raw("</table>")
        .element("small",
                 "A day's march is 8 hours. Roll once a day for each. Nobody is lost on a road, a trail or a river.")
        .raw("</section>\n");
}

void print_routes(Page& page, const Region& region) {
    if (all_of(region.routes, [](const Route& one) { return one.name.empty(); })) return;
    page.raw("<section class=whole><h3>Roads and rivers</h3>");
    for (const Route& route : region.routes) {
        if (route.name.empty()) continue;
        page.entry(route.name.str() + '.',
                   fmt::format("A {} of {} miles, from {} to {}.", name_of(route.kind), 6 * (route.path.size() - 1),
                               hex_number(route.path.front()), hex_number(route.path.back())));
    }
    page.raw("</section>\n");
}

void print_terms(Module& module) {
    const Placement& placement = module.adventure.placement.value();
    module.page.raw("<section>");
    if (!placement.guided_when.empty())
        module.page.entry("Guided.",
                          "The party cannot get lost while " + module.tell.conditions(placement.guided_when) + '.');
    for (const auto& [own, regions] : placement.flags.entries) {
        if (own != regions)
            module.page.entry("One box.",
                              fmt::format("“{}” and “{}” are ticked together.", flag_words(own), flag_words(regions)));
    }
    module.page.raw("</section>\n");
}

/// With the book's patrol and its table of welcomes, if it has them for that class.
std::string castle_words(const Module& module, const CharacterClass& ruler) {
    const std::string holder = "Ruled by one " + lines::lower_case(ruler.name.view());
    const Stronghold* hold = find_by_id(wilderness_tables().strongholds, ruler.id);
    if (!hold) return holder + '.';
    std::vector<std::string> welcomes;
    for (std::size_t first = 0, end = 0; first < hold->welcomes.size(); first = end) {
        while (end < hold->welcomes.size() && hold->welcomes[end] == hold->welcomes[first]) ++end;
        const Welcome welcome = hold->welcomes[first];
        welcomes.push_back(fmt::format("{}{} {}", first + 1, end > first + 1 ? fmt::format("–{}", end) : "",
                                       welcome == Welcome::chase    ? "chased off or made to pay"
                                       : welcome == Welcome::invite ? "invited in"
                                                                    : "ignored"));
    }
    return fmt::format("{} of level {}, whose patrols are {}. On a d6, strangers are: {}.", holder,
                       amount_words(hold->level), module.tell.monsters(hold->patrol, hold->patrol_size),
                       fmt::join(welcomes, "; "));
}

void print_place(Module& module, const NamedPlace& place) {
    Page& page = module.page.boxed(place.description).element("p", place.referee_notes.view(), " class=note");
    if (const std::optional<int> reach = place.landmark_range)
        page.entry("Landmark.", *reach == 0
                                    ? "It is seen only from here."
                                    : fmt::format("It is seen from {} hex{} away.", *reach, *reach == 1 ? "" : "es"));
    if (const CharacterClass* ruler = place.ruler ? module.adventure.catalog->character_class(*place.ruler) : nullptr)
        page.entry("Castle.", castle_words(module, *ruler));
}

void print_entrance(Module& module, const Entrance& entrance) {
    const SitePlacement& site = *entrance.site;
    std::string words = dungeon_name(*entrance.dungeon) + " is entered from here.";
    if (site.shown_when) words += " It can be found only if " + module.tell.condition(*site.shown_when) + '.';
    if (!site.charted) words += " It is not on the party's chart.";
    module.page.entry("Dungeon.", words);
}

void print_hex(Module& module, Hex hex) {
    const Land& land = *module.adventure.land;
    const Tract& tract = land.at(hex);
    const auto is_here = [&](const Entrance& one) { return one.site->at == hex; };
    const Entrance* entrance = first_where(land.entrances, is_here);
    const std::string name = tract.place  ? tract.place->name.str()
                             : tract.town ? tract.town->town.name.str()
                             : entrance   ? dungeon_name(*entrance->dungeon)
                                          : lines::capitalised(name_of(tract.terrain));
    Page& page =
        module.page.raw("<section class=whole><h3><span>").text(hex_number(hex)).raw("</span>").text(name).raw("</h3>");
    if (tract.place) print_place(module, *tract.place);
    const bool is_home = tract.town == land.home && !is_setting_alone(module.adventure);
    if (tract.town)
        page.entry(is_home ? "The party's home." : "Town.", "See " + tract.town->town.name.str() + ", under Towns.");
    for (const Entrance& one : land.entrances) {
        if (is_here(one)) print_entrance(module, one);
    }
    const auto is_arrival = [](const Pattern& when) { return std::holds_alternative<pattern::HexEntered>(when); };
    for (const Trigger* trigger : module.take_triggers(hex_number(hex), is_arrival))
        module.print_outcome(*trigger, "On coming here");
    page.raw("</section>\n");
}

void print_zones(Module& module) {
    const std::vector<Zone>& zones = module.adventure.setting->region.zones;
    for (std::size_t i = 0; i < zones.size(); ++i) {
        const Zone& zone = zones[i];
        const std::string title = fmt::format("Zone {}: {}", zone_letter(i), spaced(zone.id.view()));
        const std::string chance = zone.chance_in_six ? fmt::format("{} in 6, each day", *zone.chance_in_six)
                                                      : "As often as the terrain has it";
        if (zone.table && zone.chance_in_six != 0) {
            print_table(module, *zone.table, title, chance, true);
        } else {
            module.page.raw("<section class=whole>").element("h3", title);
            module.page.entry("Encounters.", zone.chance_in_six == 0 ? "None." : chance + ", on the book's tables.")
                .raw("</section>\n");
        }
    }
}

}  // namespace

void print_plates(Page& page, RegionSheet sheet) {
    const std::string title = std::exchange(sheet.title, {});
    const bool is_one_plate = sheet.width <= plate_columns && sheet.height <= plate_rows;
    for (Hex first; first.row <= sheet.height; first.row += plate_rows) {
        for (first.column = 1; first.column <= sheet.width; first.column += plate_columns) {
            const Hex last{std::min(first.column + plate_columns - 1, sheet.width),
                           std::min(first.row + plate_rows - 1, sheet.height)};
            page.raw("<div class=plate>")
                .element("h2", is_one_plate ? title
                                            : fmt::format("{}, {} to {}", title, hex_number(first), hex_number(last)));
            page.raw("<figure>").raw(region_svg(sheet, first, last)).raw("</figure></div>\n");
        }
    }
}

void print_region(Module& module) {
    const Adventure& adventure = module.adventure;
    const RegionSheet sheet = referee_region(adventure);
    print_plates(module.page, sheet);
    module.page.raw("<div class=columns>");
    print_going(module.page, sheet);
    print_routes(module.page, adventure.setting->region);
    print_terms(module);
    std::set<Hex> keyed;
    for (const Marker& marker : sheet.markers) keyed.insert(marker.at);
    for (const Trigger& trigger : adventure.triggers) {
        if (const auto* arrival = std::get_if<pattern::HexEntered>(&trigger.when)) keyed.insert(arrival->at);
    }
    for (const Hex hex : keyed) print_hex(module, hex);
    print_zones(module);
    module.page.raw("</div>\n");
}

}  // namespace tenfoot::print

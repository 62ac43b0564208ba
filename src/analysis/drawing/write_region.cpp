#include <fmt/format.h>

#include "analysis/drawing/hex_lists.hpp"
#include "analysis/drawing/page.hpp"
#include "analysis/drawing/region.hpp"
#include "analysis/maps/hex_grid.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// A setting and a placement, in words.
namespace tenfoot::drawing {
namespace {

std::vector<Hex> hexes_listed(const Json& list) {
    std::vector<Hex> hexes;
    for (const Json& one : list.items) hexes.push_back(hex_numbered(one.text.view()).value());
    return hexes;
}

void write_place(Page& page, Json place) {
    const std::string head = "hex " + take_field(place, "at").text.str();
    page.name(0, head, take_field(place, "name"));
    if (const Json reach = take_field(place, "landmark_range"); !reach.is_null())
        page.line(1, fmt::format("landmark: {} hex{}", reach.text.view(), reach.text == "1" ? "" : "es"));
    if (const Json ruler = take_field(place, "ruler"); ruler.is_string())
        page.line(1, "castle: " + page.scope.names.write(Kind::calling, ruler.text));
    page.fields(1, "NamedPlace", place);
}

void write_zone(Page& page, const Json& zone) {
    page.list(0, "zone " + name_in_head(zone["id"].text), write_hexes(hexes_listed(zone["hexes"])));
    const Json& chance = zone["chance_in_six"];
    std::vector<std::string> words;
    if (!chance.is_null()) words.push_back(chance.text == "0" ? "none" : chance.text.str() + " in 6");
    const Json& table = zone["table"];
    const bool has_rows = table.is_object() && can_be_rows(table);
    if (has_rows) words.push_back(dice_of_table(table));
    if (!words.empty()) page.line(1, fmt::format("wandering: {}", fmt::join(words, ", ")));
    if (has_rows) write_table(page, 2, table, zone["id"].text, 1);
    if (table.is_object() && !has_rows) page.json(1, "table", table);
}

void write_shares(Page& page, const Json& placement, const std::set<Text>& in_common) {
    const std::vector<Json>& shares = placement["flags"].items;
    const auto naming = [&](const Text& flag) {
        return count_where(shares, [&](const Json& one) { return one.key == flag || one.text == flag; });
    };
    std::vector<std::string> words;
    for (const Json& share : shares) {
        const std::string flag = word_for(share.key.view());
        if (share.key != share.text) words.push_back(flag + " as " + word_for(share.text.view()));
        if (share.key == share.text && (!in_common.contains(share.key) || naming(share.key) > 1)) words.push_back(flag);
    }
    for (const Text& flag : in_common) {
        if (naming(flag) == 0) words.push_back("not " + word_for(flag.view()));
    }
    if (!words.empty()) page.list(0, "share", fmt::format("{}", fmt::join(words, ", ")));
}

}  // namespace

void learn_region(Scope& scope, const Json& setting, const RegionSheet& sheet) {
    KnownRegion& region = scope.region;
    region.exists = true;
    region.width = sheet.width;
    region.height = sheet.height;
    for (const std::optional<Terrain>& terrain : sheet.terrain) region.terrain.push_back(terrain.value());
    scope.add_content(setting);
    for (const Json& town : setting["towns"].items) {
        region.towns.add_entry(town["town"]["name"].text.view(), town["id"].text);
        scope.add_written(scope.add_town(town["id"].text), town["town"]);
    }
}

void write_region(Page& page, const Json& setting, const RegionSheet& sheet, bool is_alone) {
    const Json& region = setting["region"];
    const bool is_named_for_it = setting["id"].text.view() == slug(setting["name"].text.view());
    page.name(0, is_named_for_it ? "region" : "region " + word_for(setting["id"].text.view()), setting["name"]);
    page.text += symbol::hex_grid_text(sheet) + "//  " + symbol::hex_legend_text(sheet, "\n//  ") + '\n';
    if (region["charted"].is_string()) page.line(1, "charted: all");
    if (!region["charted"].items.empty()) page.list(1, "charted", write_hexes(hexes_listed(region["charted"])));
    const std::set<Id> wanderers = wanderers_of(setting);
    for (const Json& monster : setting["monsters"].items) {
        if (!is_alone && !wanderers.contains(monster["id"].text))
            page.line(1, "natives: " + page.scope.names.write(Kind::monster, monster["id"].text));
    }
    Json rest = setting;
    for (const char* said : {"id", "name", "region", "towns", "monsters"}) rest.erase(said);
    page.fields(1, "Setting", rest);
    for (const Json& route : region["routes"].items) {
        const std::string name = route["name"].text.empty() ? "" : ' ' + name_in_head(route["name"].text);
        page.list(0, route["kind"].text.str() + name, write_way(page.scope.region, hexes_listed(route["path"])));
    }
    for (const Json& town : setting["towns"].items) {
        const std::string id = word_for(town["id"].text.view());
        const bool needs_id = town["id"].text.view() != slug(town["town"]["name"].text.view());
        page.line(0, "");
        write_town(page, town["town"], fmt::format("town {}at {}", needs_id ? id + ' ' : "", town["at"].text.view()),
                   id);
    }
    if (!region["places"].items.empty()) page.line(0, "");
    for (const Json& place : region["places"].items) write_place(page, place);
    if (!region["zones"].items.empty()) page.line(0, "");
    for (const Json& zone : region["zones"].items) write_zone(page, zone);
}

void write_placement(Page& page, const Json& payload) {
    const Json &placement = payload["placement"], &setting = payload["setting"];
    page.line(0, "home: " + word_for(placement["town"].text.view()));
    write_shares(page, placement, flags_in_common(payload, setting));
    if (placement["guided_when"].items.empty()) return;
    const std::string guard = write_guard(page.scope, placement["guided_when"]);
    guard.empty() ? page.json(0, "guided", placement["guided_when"]) : page.line(0, "guided" + guard);
}

}  // namespace tenfoot::drawing

#include <map>

#include "adventure/link.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Works out, once, what a march will ask of each hex. Whatever does not fit is left out, for validation to report.
namespace tenfoot {
namespace {

void lay_terrain(Land& land, const Region& region) {
    land.height = std::min<int>(static_cast<int>(region.rows.size()), widest_map);
    land.width =
        region.rows.empty() ? 0 : std::min<int>(static_cast<int>(letters_of(region.rows.front()).size()), widest_map);
    land.tracts.resize(static_cast<std::size_t>(land.width) * static_cast<std::size_t>(land.height));
    std::map<std::string_view, Terrain> legend;
    for (const auto& [letter, terrain] : region.legend.entries) legend.emplace(letter.view(), terrain);
    for (int row = 1; row <= land.height; ++row) {
        int column = 0;
        for (const std::string_view letter : letters_of(region.rows[static_cast<std::size_t>(row - 1)])) {
            if (++column > land.width) break;
            const auto meant = legend.find(letter);
            land.tracts[land.number_of({column, row})].terrain = meant == legend.end() ? Terrain::clear : meant->second;
        }
    }
}

void find_shores(Land& land) {
    for (std::size_t number = 0; number < land.tracts.size(); ++number) {
        for (const HexDirection side : values_of<HexDirection>) {
            const Hex beyond = land.hex_of(number).toward(side);
            if (!land.contains(beyond)) {
                land.tracts[number].edge.add(side);
            } else if (land.at(beyond).terrain == Terrain::water) {
                land.tracts[number].shore.add(side);
            }
        }
    }
}

void lay_route(Land& land, const Route& route) {
    for (std::size_t step = 1; step < route.path.size(); ++step) {
        const Hex from = route.path[step - 1], to = route.path[step];
        if (!land.contains(from) || !land.contains(to) || hexes_between(from, to) != 1) continue;
        const HexDirection side = bearing_of(from, to);
        land.tracts[land.number_of(from)].routes[route.kind].add(side);
        land.tracts[land.number_of(to)].routes[route.kind].add(opposite(side));
    }
}

void raise_landmark(Land& land, const NamedPlace& place) {
    land.landmarks.push_back(&place);
    const int range = *place.landmark_range;
    const bool unique = land.at(place.at).has_unique_name;
    for (int column = std::max(1, place.at.column - range); column <= std::min(land.width, place.at.column + range);
         ++column) {
        for (int row = std::max(1, place.at.row - range); row <= std::min(land.height, place.at.row + range); ++row) {
            const Hex from{column, row};
            const int distance = hexes_between(from, place.at);
            if (distance > range) continue;
            Tract& tract = land.tracts[land.number_of(from)];
            tract.sees_unique_landmark = tract.sees_unique_landmark || unique;
            for (const HexDirection side : values_of<HexDirection>) {
                if (!tract.toward_landmark.has(side) && hexes_between(from.toward(side), place.at) < distance)
                    tract.toward_landmark.add(side);
            }
        }
    }
}

void name_places(Land& land, const std::vector<NamedPlace>& places) {
    std::map<Text, int> namesakes;
    for (const NamedPlace& place : places) ++namesakes[place.name];
    for (const NamedPlace& place : places) {
        if (!land.contains(place.at) || land.at(place.at).place) continue;
        Tract& tract = land.tracts[land.number_of(place.at)];
        tract.place = &place;
        tract.has_unique_name = namesakes[place.name] == 1;
        if (place.landmark_range) raise_landmark(land, place);
    }
}

void give_to_setting(Requirement& condition) {
    const auto give = [](auto& plain) {
        if constexpr (requires { plain.of_setting; }) plain.of_setting = true;
    };
    std::visit(give, condition);
    if (auto* options = std::get_if<AnyOf>(&condition)) {
        for (PlainRequirement& option : options->conditions) std::visit(give, option);
    }
}

void give_to_setting(Requirements& conditions) {
    for (Requirement& condition : conditions) give_to_setting(condition);
}

void give_to_setting(DescriptionVariants& variants) {
    for (DescriptionVariant& variant : variants) give_to_setting(variant.condition);
}

template <class Row>
void give_rows_to_setting(std::vector<Row>& rows) {
    for (Row& row : rows) {
        if (row.requires_) give_to_setting(*row.requires_);
    }
}

void give_to_setting(FeatureUse& use) {
    give_to_setting(use.shown_when);
    if (!use.requires_) return;
    if (use.requires_->condition) give_to_setting(*use.requires_->condition);
    give_to_setting(use.requires_->conditions);
}

void give_to_setting(Town& town) {
    give_to_setting(town.description_when);
    if (town.rumours) give_rows_to_setting(town.rumours->rows);
    for (Feature& feature : town.features) {
        give_to_setting(feature.description_when);
        give_to_setting(feature.shown_when);
        if (feature.use) give_to_setting(*feature.use);
        for (FeatureUse& use : feature.uses) give_to_setting(use);
    }
}

/// The adventure's win where the ids are the same.
template <class Entry>
void add_or_replace(std::vector<Entry>& entries, const std::vector<Entry>& own) {
    std::erase_if(entries, [&](const Entry& entry) { return find_by_id(own, entry.id); });
    entries.insert(entries.end(), own.begin(), own.end());
}

void move_in(Town& home, const Town& own) {
    add_or_replace(home.features, own.features);
    if (own.rumours) home.rumours = own.rumours;
    if (!own.retainers) return;
    if (!home.retainers) home.retainers.emplace();
    add_or_replace(home.retainers->candidates, own.retainers->candidates);
}

void found_towns(Land& land, const Adventure& adventure) {
    land.towns = adventure.setting->towns;
    for (SettingTown& town : land.towns) {
        give_to_setting(town.town);
        if (!land.home && town.id == adventure.placement->town) {
            land.home = &town;
            move_in(town.town, adventure.town);
        }
        for (Feature& feature : town.town.features) feature.ref = "town:" + feature.id.str();
        if (land.contains(town.at) && !land.at(town.at).town) land.tracts[land.number_of(town.at)].town = &town;
    }
}

void draw_zones(Land& land, const Region& region) {
    land.zones = region.zones;
    for (Zone& zone : land.zones) {
        if (zone.table) give_rows_to_setting(zone.table->rows);
        for (const Hex hex : zone.hexes) {
            if (land.contains(hex) && !land.at(hex).zone) land.tracts[land.number_of(hex)].zone = &zone;
        }
    }
}

}  // namespace

std::vector<std::string_view> letters_of(const Text& row) {
    std::vector<std::string_view> letters;
    for (std::string_view rest = row.view(); !rest.empty(); rest.remove_prefix(letters.back().size())) {
        const auto goes_on = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; };
        letters.emplace_back(rest.begin(), std::find_if_not(rest.begin() + 1, rest.end(), goes_on));
    }
    return letters;
}

void link_land(Adventure& adventure, const Directory& directory) {
    if (!adventure.setting || !adventure.placement) return;
    const Region& region = adventure.setting->region;
    adventure.dawn_hour = adventure.setting->dawn_hour;
    adventure.dusk_hour = adventure.setting->dusk_hour;

    auto land = std::make_unique<Land>();
    lay_terrain(*land, region);
    find_shores(*land);
    for (const Route& route : region.routes) lay_route(*land, route);
    name_places(*land, region.places);
    draw_zones(*land, region);
    found_towns(*land, adventure);
    for (Tract& tract : land->tracts) tract.charted = region.charted.all;
    for (const Hex hex : region.charted.hexes) {
        if (land->contains(hex)) land->tracts[land->number_of(hex)].charted = true;
    }
    for (const auto& [id, site] : adventure.placement->dungeons.entries) {
        if (const Dungeon* dungeon = directory.dungeon(id)) land->entrances.push_back({dungeon, &site});
    }
    adventure.land = std::move(land);
}

const Entrance* Land::entrance_of(const Id& dungeon_id) const {
    return first_where(entrances, [&](const Entrance& entrance) { return entrance.dungeon->id == dungeon_id; });
}

Charted Charted::from_wire(Wire written) {
    if (auto* hexes = std::get_if<std::vector<Hex>>(&written)) return {.hexes = std::move(*hexes)};
    if (!equal_ignoring_case(std::get<Text>(written).view(), "all"))
        throw Error("expected a list of hexes, or \"all\"");
    return {.all = true};
}

bool is_key(std::string_view text) {
    return !text.empty() && text.size() <= 40 &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos;
}

}  // namespace tenfoot

#include "adventure/link.hpp"
#include "adventure/review.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Validation of a hex map, and of where an adventure lies on it.
namespace tenfoot {
namespace {

std::string spell_hex(Hex hex) { return hex.to_wire().str(); }

void review_rows(Review& review, const Region& region, const Where& at) {
    for (const auto& [letter, terrain] : region.legend.entries) {
        if (letters_of(letter).size() != 1)
            review.fail(at / "legend" / letter.view(), "invalid_map", "each key of the legend is one character");
    }
    if (region.rows.empty()) return;
    const std::size_t width = letters_of(region.rows.front()).size();
    if (width == 0 || width > widest_map || region.rows.size() > widest_map) {
        return review.fail(at / "rows", width == 0 ? "invalid_map" : "limit",
                           width == 0 ? "a row needs at least one hex" : "past the limit of 99 hexes by 99");
    }
    for_each_at(region.rows, at / "rows", [&](const Text& row, const Where& here) {
        const std::vector<std::string_view> letters = letters_of(row);
        const auto is_strange = [&](std::string_view letter) { return !region.legend.find(letter); };
        if (letters.size() != width) {
            review.fail(here, "invalid_map",
                        "this row has " + std::to_string(letters.size()) + " hexes, and the first has " +
                            std::to_string(width));
        } else if (const std::string_view* strange = first_where(letters, is_strange)) {
            review.fail(here, "invalid_map", quote(*strange) + " is not in the legend", "add it, with its terrain");
        }
    });
}

void review_route(AdventureReview& review, const Route& route, const Where& at) {
    const Hex* last = nullptr;
    for_each_at(route.path, at / "path", [&](const Hex& hex, const Where& here) {
        if (review.dry_hex(hex, here) && last && hexes_between(*last, hex) != 1) {
            review.fail(
                here, "invalid_route", spell_hex(hex) + " is not beside " + spell_hex(*last),
                *last == hex ? "leave one out" : "try " + spell_hex(last->toward(bearing_of(*last, hex))) + " next");
        }
        last = &hex;
    });
}

void review_place(AdventureReview& review, const NamedPlace& place, const Where& at) {
    if (place.ruler) review.character_class(*place.ruler, at / "ruler");
    if (!review.hex(place.at, at / "at")) return;
    if (const NamedPlace* first = review.adventure.land->at(place.at).place; first != &place)
        review.fail(at / "at", "invalid_map", spell_hex(place.at) + " already has " + quote(first->name.view()));
}

void review_zone(AdventureReview& review, const Zone& zone, const Where& at) {
    if (!zone.chance_in_six && !zone.table)
        review.fail(at, "invalid_zone", "a zone needs a chance_in_six, a table or both");
    if (zone.table) review.table(*zone.table, at / "table" / "rows");
    for_each_at(zone.hexes, at / "hexes", [&](Hex hex, const Where& here) {
        if (!review.hex(hex, here)) return;
        if (const Zone* first = review.adventure.land->at(hex).zone; first->id != zone.id)
            review.fail(here, "invalid_zone", spell_hex(hex) + " is already in the zone " + quote(first->id.view()));
    });
}

void review_site_of_town(AdventureReview& review, const SettingTown& town, const Where& at) {
    if (!town.town.travel_turns.entries.empty())
        review.fail(at / "town" / "travel_turns", "invalid_map", "on a map the party walks", "leave it out");
    if (!review.dry_hex(town.at, at / "at")) return;
    const Tract& tract = review.adventure.land->at(town.at);
    if (tract.town->id != town.id) {
        review.fail(at / "at", "invalid_map",
                    spell_hex(town.at) + " already has the town " + quote(tract.town->id.view()));
    } else if (all_of(values_of<HexDirection>, [&](HexDirection side) { return tract.bars(side); })) {
        review.fail(at / "at", "invalid_map",
                    "no dry hex lies beside " + spell_hex(town.at) + ", so nobody could leave");
    }
}

void review_placement(AdventureReview& review, const Placement& placement, const Where& at) {
    review.town(placement.town, at / "town");
    for (const auto& [id, site] : placement.dungeons.entries) {
        review.dungeon(id, at / "dungeons", id.view());
        review.dry_hex(site.at, at / "dungeons" / id.view() / "at");
    }
    SeenIds shared;
    for (const auto& [own, name] : placement.flags.entries) {
        if (own.empty() || name.empty() || !shared.insert(name).second)
            review.fail(at / "flags" / own.view(), "invalid_flag", "each flag needs a name of its own in the setting");
    }
}

}  // namespace

bool AdventureReview::on_a_map(const Where& at) {
    if (!adventure.setting && !adventure.placement)
        fail(at, "no_map", "this needs a hex map, and the adventure has none", "add a setting and a placement");
    return adventure.land && !adventure.land->tracts.empty();
}

bool AdventureReview::hex(Hex hex, const Where& at) {
    if (!on_a_map(at)) return false;
    const Land& land = *adventure.land;
    if (land.contains(hex)) return true;
    fail(at, "off_map", spell_hex(hex) + " is off the map",
         "its hexes run from 0101 to " + spell_hex({land.width, land.height}));
    return false;
}

bool AdventureReview::dry_hex(Hex dry, const Where& at) {
    if (!hex(dry, at)) return false;
    if (adventure.land->at(dry).terrain != Terrain::water) return true;
    fail(at, "in_water", spell_hex(dry) + " is water");
    return false;
}

const Town* AdventureReview::town(const std::optional<Id>& id, const Where& at) {
    if (!id) return adventure.land && adventure.land->home ? &adventure.land->home->town : &adventure.town;
    if (!on_a_map(at)) return nullptr;
    if (const SettingTown* found = find_by_id(adventure.land->towns, *id)) return &found->town;
    fail(at, "unknown_town", "the setting has no town " + quote(id->view()),
         did_you_mean(id->view(), adventure.land->towns));
    return nullptr;
}

void review_setting(AdventureReview& review) {
    const Adventure& adventure = review.adventure;
    const Where root, at = root / "setting", map = at / "region";
    if (adventure.setting.has_value() != adventure.placement.has_value()) {
        return review.fail(root / (adventure.setting ? "placement" : "setting"), "no_map",
                           "missing; an adventure on a map needs both a setting and a placement");
    }
    if (!adventure.setting) {
        if (adventure.dungeons.empty())
            review.fail(root / "dungeons", "missing_field", "an adventure needs a dungeon, or a hex map");
        return;
    }
    const Setting& setting = *adventure.setting;
    const Region& region = setting.region;
    if (!is_key(setting.id.view())) review.fail(at / "id", "invalid_id", "expected 1 to 40 of a-z, 0-9, - and _");
    if (setting.dusk_hour <= setting.dawn_hour)
        review.fail(at / "dusk_hour", "invalid_range", "dusk must come after dawn_hour");
    const std::size_t faults = review.errors.size();
    review_rows(review, region, map);
    if (review.errors.size() > faults) return;

    for_each_at(region.routes, map / "routes",
                [&](const Route& one, const Where& here) { review_route(review, one, here); });
    for_each_at(region.places, map / "places",
                [&](const NamedPlace& one, const Where& here) { review_place(review, one, here); });
    for_each_at(region.charted.hexes, map / "charted", [&](Hex hex, const Where& here) { review.hex(hex, here); });
    SeenIds zones, towns;
    for_each_at(region.zones, map / "zones", [&](const Zone& zone, const Where& here) {
        review.unique(zones, zone.id, here, "a zone");
        review_zone(review, zone, here);
    });
    for_each_at(setting.towns, at / "towns", [&](const SettingTown& town, const Where& here) {
        review.unique(towns, town.id, here, "a town");
        review_site_of_town(review, town, here);
    });
    review_placement(review, *adventure.placement, root / "placement");
}

}  // namespace tenfoot

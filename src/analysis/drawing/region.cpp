#include "analysis/drawing/region.hpp"

#include <fmt/format.h>

#include "analysis/drawing/hex_lists.hpp"
#include "analysis/maps/hex_grid.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::drawing {
namespace {

constexpr std::size_t longest_setting_id = 40;

Id id_of_town(const Block& entry, const Siting& siting) {
    return siting.name.empty() ? slug(entry.prose().text.view()) : siting.name.said();
}

void refuse_any_clause(const Block& entry) {
    if (!entry.under.empty())
        entry.under.front().head.fail("this is indented under " + quote(entry.word) + ", which has no clauses");
}

/// `tag` is the field that tells a condition or a command.
void gather_flags(const Json& json, const Text& tag, std::set<Text>& flags) {
    for (const char* field : {"key", "failed_flag"}) {
        if (json.find(tag) && json[field].is_string()) flags.insert(json[field].text);
    }
    for (const Json& item : json.items) gather_flags(item, tag, flags);
}

}  // namespace

Siting::Siting(const Block& entry, const Scope& scope) : name(entry.head.rest()) {
    const Qualified head(name);
    const std::vector<Words> halves = head.words.split_at("at");
    const bool is_sited = halves.size() == 2 && (scope.region.exists || hex_numbered(halves[1].text()));
    if (is_sited && halves[1].empty()) halves[1].fail("a hex is missing here", "write at 0304");
    if (is_sited) name = halves[0], hex = halves[1], guard = head.guard;
}

std::set<Text> flags_in_common(const Json& payload, const Json& setting) {
    std::set<Text> read, written;
    gather_flags(setting, "condition_type", read);
    for (const char* list : {"triggers", "quests"}) gather_flags(payload[list], "command_type", written);
    std::erase_if(read, [&](const Text& flag) { return !written.contains(flag); });
    return read;
}

std::set<Id> wanderers_of(const Json& setting) {
    std::set<Id> ids;
    for (const Json& zone : value_at(setting, "region.zones").items) {
        for (const Json& row : value_at(zone, "table.rows").items) {
            for (const Json& id : value_at(row, "entry.monster_ids").items) ids.insert(id.text);
        }
    }
    return ids;
}

bool RegionReader::is_its_entry(const Block& entry) const {
    return is_among(entry.word, region_words) ||
           (entry.word == "town" && !entry.head.rest().empty() && scope_.region.exists);
}

void RegionReader::draw(const Block& entry) {
    if (std::exchange(scope_.region.exists, true)) entry.head.fail("a file has one region", "draw them as one map");
    setting_ = placement_ = entry.head.object();
    reminders_ = read_hex_sketch(entry, scope_.region);
    for (int row = 1; row <= scope_.region.height; ++row) {
        std::string letters;
        for (int column = 1; column <= scope_.region.width; ++column)
            letters += symbol::stored_letter_of(scope_.region.terrain_at({column, row}));
        list_in(setting_, "region.rows").push_back(entry.head.mean(Json::string(letters)));
    }
    for (const Terrain terrain : values_of<Terrain>)
        put(setting_, std::string("region.legend.") + symbol::stored_letter_of(terrain),
            Json::string(name_of(terrain)));
}

void RegionReader::declare(const Block& entry) {
    KnownRegion& region = scope_.region;
    if (is_among(entry.word, region_words) && !region.exists)
        entry.head.fail(scope_.is_unsure ? "" : quote(entry.word) + " belongs to a hex map, and this file has none",
                        "write region: NAME, and draw one under that");
    const std::string name = entry.prose().text.str();
    if (entry.word == "hex") {
        if (const std::optional<Hex> hex = hex_numbered(entry.head.rest().text())) region.name_hex(name, *hex);
    }
    if (!is_among(entry.word, "town|dungeon")) return;
    const Siting siting(entry, scope_);
    if (const std::optional<Hex> hex = hex_numbered(siting.hex.text()))
        region.name_hex(name, *hex), region.name_hex(siting.name.said(), *hex);
    if (entry.word != "town" || entry.head.rest().empty() || (!region.exists && siting.hex.empty())) return;
    if (!region.exists) read_hex(scope_, siting.hex);
    if (siting.hex.empty() || !siting.guard.empty() || name.empty())
        entry.head.fail("this is not how a town on the map is written", "write town at 0304: NAME");
    const Id id = id_of_town(entry, siting);
    if (region.towns.has(id))
        entry.head.fail("there is already a town " + quote(id.view()), "give this one an id: town ID at HEX: NAME");
    region.towns.add_entry(name, id);
    scope_.add_town(id);
}

void RegionReader::read_route(const Block& entry) {
    refuse_any_clause(entry);
    if (!entry.has_colon)
        entry.head.fail("this does not say where it goes", "write " + entry.word + " NAME: 0101, 0304");
    const std::vector<Hex> path = read_way(scope_, entry.value);
    const Words name = entry.head.rest();
    Json route = entry.head.object();
    put(route, "kind", Json::string(entry.word));
    if (!name.empty()) put(route, "name", name.string());
    for (const Hex hex : path) list_in(route, "path").push_back(hex_json(hex, entry.value));
    list_in(setting_, "region.routes").push_back(std::move(route));
    for (const std::string& key : {name_key(entry.word), name_key(name.said())}) {
        if (!key.empty()) std::ranges::copy(path, std::back_inserter(scope_.region.routes[key]));
    }
}

void RegionReader::read(const Block& entry) {
    if (entry.word == "region") return read_heading(entry);
    if (entry.word == "hex") return read_place(entry);
    if (entry.word == "zone") return read_zone(entry);
    if (entry.word == "town") return read_settlement(entry);
    refuse_any_clause(entry);
    if (entry.word == "share") return read_shares(entry);
    if (entry.word == "home") {
        if (placement_.find("town")) entry.head.fail("the party has its home already");
        if (entry.value.empty()) entry.head.fail("this does not name a town", "write home: NAME");
        put(placement_, "town", entry.value.mean(Json::string(read_town_name(scope_, entry.value))));
    } else if (entry.word == "guided") {
        if (!entry.json.is_array() && (!entry.head.rest().first().is("if|unless") || entry.has_colon))
            entry.head.fail("this is not how \"guided\" is written", "write guided if CONDITION");
        if (placement_.find("guided_when"))
            entry.head.fail("\"guided\" has been given already", "join the conditions with or");
        put(placement_, "guided_when", entry.json.is_array() ? entry.json : read_conditions(scope_, entry.head.rest()));
    }
}

void RegionReader::read_heading(const Block& entry) {
    if (entry.value.empty()) entry.head.fail("a region needs a name", "write region: The Fens");
    const Words id = entry.head.rest();
    const std::string made = slug(entry.value.said()).substr(0, longest_setting_id);
    put(setting_, "id", id.empty() ? Json::string(made.empty() ? "region" : made) : id.string());
    put(setting_, "name", entry.prose());
    const auto chart = [&](const Block& clause) {
        if (clause.value.is("all"))
            return void(put(setting_, "region.charted", clause.value.mean(Json::string("all"))));
        for (const NamedHex& one : read_hexes(scope_, clause.value))
            list_in(setting_, "region.charted").push_back(hex_json(one.hex, one.words));
    };
    const auto adopt = [&](const Block& clause) {
        for (const Words name : clause.value.split(',')) natives_.insert(scope_.names.read(Kind::monster, name));
    };
    read_clauses(scope_, entry, setting_,
                 {"Setting",
                  {{"charted: HEXES", Rule::once, chart},
                   {"natives: MONSTER, MONSTER", Rule::repeats, adopt},
                   {"legend: T forest, ^ mountains", Rule::once, [](const Block&) {}}}});
}

void RegionReader::read_place(const Block& entry) {
    const Words number = entry.head.rest();
    if (!hex_numbered(number.text()) || entry.value.empty())
        entry.head.fail("a place has the number of its hex, and a name", "write hex 0304: Gibbet Oak");
    const Hex hex = read_hex(scope_, number);
    Json place = fields_of(entry, "name");
    put(place, "at", hex_json(hex, number));
    marked_.emplace(symbol::place_hex, hex_number(hex));
    const auto landmark = [&](const Block& clause) {
        const Words reach = clause.value.rest().is("hex|hexes") ? clause.value.first() : clause.value;
        if (!reach.integer()) reach.fail("this does not say from how far it is seen", "write landmark: 2 hexes");
        put(place, "landmark_range", read_amount(reach));
    };
    const auto castle = [&](const Block& clause) {
        marked_.emplace(symbol::castle_hex, hex_number(hex));
        put(place, "ruler", clause.value.mean(Json::string(scope_.names.read(Kind::calling, clause.value))));
    };
    read_clauses(scope_, entry, place,
                 {"NamedPlace", {{"landmark: 2 hexes", Rule::once, landmark}, {"castle: CLASS", Rule::once, castle}}});
    if (place.find("ruler")) marked_.emplace(symbol::castle_hex, hex_number(hex));
    list_in(setting_, "region.places").push_back(std::move(place));
}

void RegionReader::read_zone(const Block& entry) {
    const Words name = entry.head.rest();
    if (name.empty()) entry.head.fail("a zone needs a name", "write zone marches: 0101 to 0304");
    Json zone = entry.head.object();
    put(zone, "id", name.string());
    for (const NamedHex& one : read_hexes(scope_, entry.value)) {
        // A shape goes round the zones before it.
        const auto [earlier, is_free] = zoned_.emplace(hex_number(one.hex), entry.place);
        if (is_free) list_in(zone, "hexes").push_back(hex_json(one.hex, one.words));
        if (!is_free && one.is_alone)
            one.words.fail(
                fmt::format("hex {} is in the zone on line {} already", earlier->first, earlier->second.line),
                "write the smaller zone first");
    }
    if (!zone.find("hexes"))
        entry.value.fail("all of these hexes are in earlier zones", "write the smaller zone first");
    const auto wanderers = [&](const Block& clause) {
        const Json wandering = read_wandering(name.said(), 1, clause, scope_);
        if (wandering.find("interval_turns"))
            clause.value.fail("outdoors there is one check a day", "write wandering: 2 in 6, d6");
        for (const char* field : {"chance_in_six", "table"}) {
            if (wandering.find(field)) zone.set(field, wandering[field]);
        }
        if (wandering["enabled"].text == "false") put(zone, "chance_in_six", Json::number(0));
    };
    if (entry.under.empty())
        entry.head.fail("this zone changes nothing",
                        "under it, write wandering: 2 in 6, or none, or dice and their rows");
    read_clauses(scope_, entry, zone, {"Zone", {{"wandering: 2 in 6, d6", Rule::clauses, wanderers}}});
    list_in(setting_, "region.zones").push_back(std::move(zone));
}

void RegionReader::read_settlement(const Block& entry) {
    const Siting siting(entry, scope_);
    const Hex hex = read_hex(scope_, siting.hex);
    marked_.emplace(symbol::town_hex, hex_number(hex));
    if (const Block* road = first_where(entry.under, [](const Block& one) { return one.word == "travel"; }))
        road->head.fail("on a map the party marches to its dungeons", "give each its hex: dungeon crypt at 0304: NAME");
    Json made = entry.head.object();
    put(made, "id", Json::string(id_of_town(entry, siting)));
    put(made, "at", hex_json(hex, siting.hex));
    put(made, "town", read_town(entry, scope_));
    list_in(setting_, "towns").push_back(std::move(made));
}

void RegionReader::read_shares(const Block& entry) {
    if (entry.value.empty()) entry.head.fail("this names no flag", "write share: FLAG, or FLAG as THE REGION'S");
    for (const Words part : entry.value.split(',')) {
        const std::vector<Words> each = part.each();
        if (each.size() == 2 && each[0].is("not")) {
            unshared_.insert(each[1].said());
        } else if (each.size() == 1 || (each.size() == 3 && each[1].is("as"))) {
            member_or(placement_, "flags", part.object()).set(each[0].said(), each.back().string());
        } else {
            part.fail("this is not how a flag is shared", "write FLAG, FLAG as THE REGION'S, or not FLAG");
        }
    }
}

void RegionReader::place_dungeon(const Block& entry, Json& dungeon) {
    const Siting siting(entry, scope_);
    if (siting.hex.empty()) return read_clauses(scope_, entry, dungeon, {"Dungeon"});
    const Hex hex = read_hex(scope_, siting.hex);
    marked_.emplace(symbol::dungeon_hex, hex_number(hex));
    Json site = siting.hex.object();
    put(site, "at", hex_json(hex, siting.hex));
    if (!siting.guard.empty())
        scope_.attempt([&] { put(site, "shown_when", read_one_condition(scope_, siting.guard)); });
    const auto hide = [&](const Block& clause) {
        put(site, "charted", clause.head.mean(Json::boolean(clause.value.is("no|false"))));
    };
    const auto is_written_out = [&](const Block& clause) {
        const bool is_so = slug(clause.head.text()) == "shown_when" && clause.json.is_object();
        if (is_so) site.set("shown_when", clause.json);
        return is_so;
    };
    read_clauses(scope_, entry, dungeon, {"Dungeon", {{"hidden", Rule::once, hide}}, {}, is_written_out});
    member_or(placement_, "dungeons", entry.head.object()).set(dungeon["id"].text, std::move(site));
}

KnownLevel* RegionReader::town_of(const Placing& placing) const {
    return placing.area.empty() || placing.in_town ? nullptr : scope_.find_town(town_named(scope_, placing.area));
}

Json& RegionReader::town(const Id& id) {
    const Id wanted = id.empty() ? placement_["town"].text : id;
    Json* found = first_where(list_in(setting_, "towns"),
                              [&](const Json& one) { return wanted.empty() || one["id"].text == wanted; });
    // Its own entry has a mistake, or is missing, and that is told.
    if (!found) throw Mistake{};
    return *found->find("town");
}

void RegionReader::move_natives(bool is_alone) {
    natives_.merge(wanderers_of(setting_));
    const auto is_native = [&](const Json& monster) { return is_alone || natives_.contains(monster["id"].text); };
    for (const Json& monster : scope_.payload["monsters"].items) {
        if (is_native(monster)) list_in(setting_, "monsters").push_back(monster);
    }
    std::erase_if(list_in(scope_.payload, "monsters"), is_native);
}

void RegionReader::check_reminders() {
    for (const auto& [hex, mark, place] : reminders_) {
        const std::string number = hex_number(hex);
        if (marked_.contains({mark, number})) continue;
        const char* meant = mark == symbol::town_hex      ? "town at {}: NAME"
                            : mark == symbol::dungeon_hex ? "dungeon ID at {}: NAME"
                            : mark == symbol::castle_hex  ? "hex {}: NAME, with castle: CLASS under it"
                                                          : "hex {}: NAME";
        complain(scope_.faults, place, fmt::format("hex {} is marked {}, but no entry puts that there", number, mark),
                 "take the mark away, or write " + fmt::format(fmt::runtime(meant), number));
    }
}

void RegionReader::finish(bool is_alone) {
    if (!scope_.region.exists) return;
    const Place heading{setting_.line, setting_.column};
    if (scope_.region.towns.names().empty() && scope_.faults.empty())
        complain(scope_.faults, heading, "the region has no town to set out from", "write town at 0101: NAME");
    // The loader would only find the same faults again, in other words.
    scope_.is_unsure = scope_.is_unsure || !setting_.find("id") ||
                       setting_["towns"].items.size() != std::max<std::size_t>(1, scope_.region.towns.names().size());
    if (scope_.is_unsure) return;
    if (scope_.faults.empty()) check_reminders();
    move_natives(is_alone);
    if (is_alone) {
        for (const Json& trigger : scope_.payload["triggers"].items)
            complain(scope_.faults, {trigger.line, trigger.column},
                     "this takes a trigger, and a file with no name is a setting alone, which has none",
                     "offer it again and have it only say something, or write name: WORDS to make an adventure");
        scope_.payload = std::move(setting_);
        return;
    }
    member_or(placement_, "town", setting_["towns"].items.front()["id"]);
    for (const Text& flag : flags_in_common(scope_.payload, setting_)) {
        const auto is_about_it = [&](const Json& share) { return share.key == flag || share.text == flag; };
        if (!unshared_.contains(flag) && !any_of(placement_["flags"].items, is_about_it))
            member_or(placement_, "flags", Json::of(JsonKind::object)).set(flag, placed(Json::string(flag), heading));
    }
    member_or(member_or(scope_.payload, "town", Json::of(JsonKind::object)), "name", town()["name"]);
    scope_.payload.set("setting", std::move(setting_));
    scope_.payload.set("placement", std::move(placement_));
}

}  // namespace tenfoot::drawing

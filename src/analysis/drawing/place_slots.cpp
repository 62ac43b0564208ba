#include <fmt/format.h>

#include "analysis/drawing/hex_lists.hpp"
#include "analysis/drawing/speech.hpp"

/// The blanks of a form that name a level, an area, a feature, a door, a cell, a hex or a town.
namespace tenfoot::drawing {
namespace {

std::string level_prefix(const Scope& scope, const Json& object) {
    return scope.prefix_of(object[object["town_id"].is_string() ? "town_id" : "dungeon_id"].text,
                           object["level_number"].integer().value_or(0));
}

void put_site(Json& made, Part part, const Reference& found, Words words) {
    const KnownSite& site = (part == Part::area ? found.level->areas : found.level->features).at(found.name);
    put_level(made, *found.level, words);
    put(made, part == Part::area ? "area_id" : "feature_id", words.mean(Json::string(site.id)));
}

template <Part part>
void read_site(Scope& scope, Words words, Json& made, FieldName /*field*/) {
    put_site(made, part, scope.read(part, words), words);
}

void read_any_site(Scope& scope, Words words, Json& made, FieldName /*field*/) {
    const Part part = !scope.find(Part::area, words) && scope.find(Part::feature, words) ? Part::feature : Part::area;
    put_site(made, part, scope.read(part, words), words);
}

std::string write_site(Scope& scope, const Json& wanted, FieldName /*field*/) {
    const Json& id = wanted["area_id"].is_string() ? wanted["area_id"] : wanted["feature_id"];
    return id.is_string() ? level_prefix(scope, wanted) + word_for(id.text.view()) : "";
}

/// `w "Snuff it"`: a use, by its label or its id.
void read_use(Scope& scope, Words words, Json& made, FieldName /*field*/) {
    const Reference found = scope.read(Part::feature, words.first());
    put_site(made, Part::feature, found, words);
    if (words.rest().empty()) return;
    const auto& uses = found.level->features.at(found.name).uses;
    const auto use = uses.find(words.rest().said());
    const Text id = use == uses.end() ? words.rest().said() : use->second;
    if (!id.empty()) put(made, "use_id", words.rest().mean(Json::string(id)));
}

std::string write_use(Scope& scope, const Json& wanted, FieldName field) {
    return write_site(scope, wanted, field) +
           (wanted["use_id"].is_string() ? ' ' + quoted_text(wanted["use_id"].text) : "");
}

Json door_at(const KnownLevel& level, Cell cell, const Text& side, Words words) {
    Json door = words.object();
    put_level(door, level, words);
    put(door, "x", Json::number(cell.x));
    put(door, "y", Json::number(cell.y));
    put(door, "direction", Json::string(side));
    return door;
}

std::pair<const KnownLevel*, std::optional<Cell>> read_placed_cell(Scope& scope, Words words) {
    const auto [level, last] = scope.read_prefix(words);
    const std::optional<Cell> cell = read_cell(last);
    if (cell && !level && !scope.here)
        words.fail("this does not say which level the cell is on", "write 2.[3, 4] for one of level 2");
    return {level ? level : scope.here, cell};
}

/// A letter, or `north of [3, 4]`.
void read_door(Scope& scope, Words words, Json& made, FieldName /*field*/) {
    std::vector<Json>& each = list_in(made, each_field);
    if (const std::vector<Words> parts = words.each();
        parts.size() == 3 && parts[0].is("north|east|south|west") && parts[1].is("of")) {
        const auto [level, cell] = read_placed_cell(scope, parts[2]);
        if (cell) return each.push_back(door_at(*level, *cell, parts[0].plain(), words));
    }
    const Reference found = scope.read(Part::door, words.first().is("door") ? words.rest() : words);
    for (const Stroke& edge : found.level->doors.at(found.name))
        each.push_back(door_at(*found.level, edge.cell, name_of(edge.side), words));
    if (made["unlocked"].text == "false") scope.doors_to_lock.emplace(found.level, found.name);
    if (!made["open"].is_true() || !found.level->riddles.contains(found.name)) return;
    Json& answered = each.emplace_back(flag_is(riddle_flag(*found.level, found.name), Json::boolean(true)));
    answered.erase("condition_type");
    answered.set("command_type", Json::string("set_flag"));
    answered = words.mean(answered);
}

std::string write_door(Scope& scope, const Json& wanted, FieldName /*field*/) {
    return fmt::format("{} of {}[{}, {}]", wanted["direction"].text.view(), level_prefix(scope, wanted),
                       wanted["x"].text.view(), wanted["y"].text.view());
}

/// A cache, or the mark of a way.
void read_hidden(Scope& scope, Words words, Json& made, FieldName field) {
    if (scope.find(Part::feature, words) || !scope.find(Part::mark, words))
        return read_site<Part::feature>(scope, words, made, field);
    Json place = words.object();
    read_destination(scope, words, place, {});
    for (const char* name : {"dungeon_id", "level_number"}) made.set(name, place[name]);
    made.set("x", place["position"].items[0]);
    made.set("y", place["position"].items[1]);
}

constexpr Slot places[] = {
    {"LEVEL", true, nullptr,
     [](Scope& scope, Words words, Json& made, FieldName) { put_level(made, scope.read_level(words), words); },
     [](Scope& scope, const Json& wanted, FieldName) {
         const std::string prefix = level_prefix(scope, wanted);
         return prefix.empty() ? wanted["level_number"].text.str() : prefix.substr(0, prefix.size() - 1);
     }},
    {"AREA", true, nullptr, read_site<Part::area>, write_site},
    {"SITE", true, nullptr, read_any_site, write_site},
    {"FEATURE", false, [](Words words) { return words.rest().empty() || words.rest().is_quoted(); }, read_use,
     write_use},
    {"MARK", true, nullptr, read_hidden, write_site},
    {"HEX", false, nullptr,
     [](Scope& scope, Words words, Json& made, FieldName field) {
         put(made, field, hex_json(read_hex(scope, words), words));
     },
     [](Scope&, const Json& wanted, FieldName field) { return wanted[field].text.str(); }},
    {"TOWN", false, nullptr,
     [](Scope& scope, Words words, Json& made, FieldName field) {
         put(made, field, words.mean(Json::string(read_town_name(scope, words))));
     },
     [](Scope&, const Json& wanted, FieldName field) {
         return value_at(wanted, field).is_string() ? word_for(value_at(wanted, field).text.view()) : "";
     }},
    {"DOOR", false, nullptr, read_door, write_door},
    {"PLACE", true, nullptr, read_destination, [](Scope& scope, const Json& wanted, FieldName field) {
         return write_cell(scope, value_at(wanted, field + "dungeon_id"), value_at(wanted, field + "level_number"),
                           value_at(wanted, field + "position"));
     }}};

}  // namespace

std::span<const Slot> place_slots() { return places; }

void read_destination(Scope& scope, Words words, Json& made, const std::string& prefix) {
    auto [level, cell] = read_placed_cell(scope, words);
    if (!cell) {
        const Part part = !scope.find(Part::area, words) && scope.find(Part::mark, words) ? Part::mark : Part::area;
        const Reference found = scope.read(part, words);
        level = found.level;
        if (part == Part::mark && level->marks.at(found.name).size() > 1)
            words.fail("that mark is on more than one cell", "name an area");
        cell = part == Part::mark ? level->marks.at(found.name).front().cell : level->areas.at(found.name).cell;
        if (!cell) words.fail("");
    }
    put_level(made, *level, words, prefix);
    put(made, prefix + "position", words.mean(cell_json(*cell)));
}

std::string write_cell(const Scope& scope, const Json& dungeon_id, const Json& level_number, const Json& cell) {
    if (cell.items.size() != 2) return {};
    return fmt::format("{}[{}, {}]", scope.prefix_of(dungeon_id.text, level_number.integer().value_or(0)),
                       cell.items[0].text.view(), cell.items[1].text.view());
}

Text riddle_flag(const KnownLevel& level, const std::string& letter) {
    return fmt::format("(door {}.{}.{} answered)", level.dungeon_id.view(), level.number, letter);
}

}  // namespace tenfoot::drawing

#include <map>

#include <fmt/format.h>

#include "analysis/drawing/page.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace drawing {
namespace {

/// Gives a letter to each kind of door that is not plain, and writes their entries. Past `z`, edges are written out.
void key_doors(Page& key, const Level& level, const Json& edges, Sheet& sheet) {
    std::map<std::string, char> letters;
    for (const auto& [letter, json] : symbol::plain_doors) letters.emplace(json, letter);
    Json written = Json::of(JsonKind::object);
    std::map<const Door*, char> drawn;
    char next = 'a';
    for (std::size_t i = 0; i < edges.items.size(); ++i) {
        const std::optional<Door>& door = level.edges.entries[i].value.door;
        if (!door || !door->level) continue;
        const Json& fields = edges.items[i]["door"];
        const std::string json = wire::to_string(fields);
        if (!letters.contains(json) && symbol::is_keyed(next)) {
            write_door(key, next, fields);
            letters[json] = next++;
        }
        if (letters.contains(json)) {
            drawn[&*door] = letters[json];
        } else {
            written.items.push_back(edges.items[i]);
        }
    }
    for (MapTile& tile : sheet.tiles) {
        for (const Direction side : values_of<Direction>) {
            const auto letter = drawn.find(level.at(tile.cell).borders[side].door);
            if (letter != drawn.end()) tile.sides[side] = letter->second;
        }
    }
    if (!written.items.empty()) key.json(0, "edges", written);
}

/// Leaves only the cells that the map cannot tell: those of an earlier area, and a first cell, where a lair's hoard
/// lies, that is not the first to be read.
void drop_drawn_cells(Json& fields, const Area& area) {
    const Cell first_read = std::ranges::min(area.cells, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
    const auto is_drawn = [&](Cell cell) { return area.level->at(cell).area == &area; };
    if (area.cells.front() == first_read && all_of(area.cells, is_drawn)) return fields.erase("cells");
    std::vector<Json>& cells = fields.find("cells")->items;
    for (std::size_t i = cells.size(); i-- > 1;) {
        if (is_drawn(area.cells[i])) cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

/// Gives small letters to the features that have a cell to themselves.
class FeatureKey {
public:
    FeatureKey(Page& key, const Level& level, Sheet& sheet) : key_(key), level_(level) {
        for (MapTile& tile : sheet.tiles) {
            if (tile.mark == symbol::cache || tile.mark == symbol::feature) free_[{tile.cell.x, tile.cell.y}] = &tile;
        }
        known_ = key.scope.find_level(level.dungeon->id, level.number);
    }

    /// `area` is null for the level's own.
    void write(const std::vector<Feature>& features, const Json& written, const Area* area, const std::string& label) {
        for (std::size_t i = 0; i < features.size(); ++i) {
            const Feature& feature = features[i];
            Json fields = written.items[i];
            const std::string cell = wire::to_pretty_string(take_field(fields, "cell"));
            const std::string mark = feature.cell && level_.at(*feature.cell).area == area ? take_mark(feature) : "";
            std::string head = "feature " + (mark.empty() ? word_for(feature.id.view()) : mark);
            if (mark.empty() && area) head += " in " + (label.empty() ? word_for(area->id.view()) : label);
            if (mark.empty() && feature.cell) head += " at " + cell;
            write_feature(key_, head, mark.empty() ? feature.id : mark, fields, area && area->encounter);
        }
    }

private:
    std::string take_mark(const Feature& feature) {
        const auto tile = free_.find({feature.cell->x, feature.cell->y});
        while (known_->features.contains(std::string(1, next_))) ++next_;
        const bool is_letter = feature.id.view().size() == 1 && symbol::is_keyed(feature.id.view()[0]);
        if (tile == free_.end() || (!is_letter && !symbol::is_keyed(next_))) return {};
        const char mark = tile->second->mark = is_letter ? feature.id.view()[0] : next_++;
        free_.erase(tile);
        return {mark};
    }

    Page& key_;
    const Level& level_;
    const KnownLevel* known_ = nullptr;
    std::map<std::pair<int, int>, MapTile*> free_;
    char next_ = 'a';
};

/// A level's or a dungeon's.
void write_heading(Page& page, const std::string& head, std::string_view record, Json& fields) {
    page.line(0, "");
    page.name(0, head, take_field(fields, "name"));
    Json own = Json::of(JsonKind::object);
    for (const char* name : {"description", "referee_notes"}) own.set(name, take_field(fields, name));
    page.fields(1, record, own);
}

/// `site` is null unless it is on a map.
void write_dungeon(Page& page, Json& fields, const Json& site) {
    const Json& condition = site["shown_when"];
    const std::string guard = condition.is_null() ? "" : write_guard(page.scope, condition);
    const std::string where = site.is_null() ? "" : " at " + site["at"].text.str() + guard;
    write_heading(page, "dungeon " + word_for(fields["id"].text.view()) + where, "Dungeon", fields);
    if (site["charted"].text == "false") page.line(1, "hidden");
    if (!condition.is_null() && guard.empty()) page.json(1, "shown when", condition);
}

void write_setting(Page& page, const Adventure& adventure, Json setting, bool is_alone) {
    write_region(page, setting, referee_region(adventure), is_alone);
    if (setting.find("monsters")) page.line(0, "");
    write_content(page, adventure.setting->monsters, setting);
}

void write_entries(Page& page, std::string_view record, const Json& rest) {
    for (const Json& field : rest.items) {
        if (field.is_string() && type_at(*record_named(record), field.key.view())->shape != wire::Shape::integer) {
            page.prose(0, field.key.view(), field.text);
        } else if (!field.is_null()) {
            page.json(0, field.key.view(), field);
        }
    }
}

void write_level(Page& page, const Level& level, Json fields) {
    write_heading(page, fmt::format("level {}", level.number), "Level", fields);
    Sheet sheet = referee_sheet(level);
    // A mark stands for what the key says of its area, so a cell without a label can have none.
    for (MapTile& tile : sheet.tiles) {
        const bool of_area = tile.mark == symbol::trap || tile.mark == symbol::cache || tile.mark == symbol::feature;
        if (of_area && tile.label.empty() && level.at(tile.cell).area) tile.mark = ' ';
    }
    Page key(page.scope);
    FeatureKey features(key, level, sheet);
    if (fields.find("wandering"))
        write_wandering(key, take_field(fields, "wandering"),
                        fmt::format("{}_{}", level.dungeon->id.view(), level.number), level.number);
    const std::vector<std::string> labels = symbol::area_labels(level);
    for (std::size_t i = 0; i < labels.size(); ++i) {
        Json& area = fields.find("areas")->items[i];
        if (!labels[i].empty()) drop_drawn_cells(area, level.areas[i]);
        const Json within = take_field(area, "features");
        write_area(key, labels[i], area);
        features.write(level.areas[i].features, within, &level.areas[i], labels[i]);
    }
    // A feature that is keyed on an area's cell belongs to the area.
    if (all_of(level.features, [&](const Feature& one) { return one.cell && !level.at(*one.cell).area; }))
        features.write(level.features, take_field(fields, "features"), nullptr, {});
    key_doors(key, level, fields["edges"], sheet);
    for (const Json& way : take_field(fields, "transitions").items) write_way(key, way);
    for (const char* drawn : {"number", "width", "height", "edges", "open_runs", "areas", "entrance"})
        fields.erase(drawn);
    write_entries(key, "Level", fields);

    std::string legend = "//";
    for (const KeyLine& line : symbol::legend(sheet)) legend += "  " + line.label + ' ' + line.text;
    page.text += symbol::grid_text(sheet) + legend + '\n' + key.text;
}

void write_front(Page& page, const Adventure& adventure, Json& payload) {
    if (payload.find("description")) page.prose(0, "description", take_field(payload, "description").text);
    for (const Json& hook : take_field(payload, "hooks").items) page.prose(0, "hook", hook.text);
    const auto is_background = [](const RefereeSection& one) {
        return one.kind == SectionKind::background && one.title.empty();
    };
    if (all_of(adventure.referee_sections, is_background)) {
        for (const Json& section : take_field(payload, "referee_sections").items)
            page.prose(0, "background", section["text"].text);
    }
    if (const auto& party = adventure.party; party && party->min_size.has_value() == party->max_size.has_value()) {
        const auto range = [](int least, int most) {
            return least == most ? std::to_string(least) : fmt::format("{} to {}", least, most);
        };
        const std::string size = party->min_size ? ", " + range(*party->min_size, *party->max_size) : "";
        page.line(0, "party: level " + range(party->min_level, party->max_level) + size);
        payload.erase("party");
    }
    const Json town = take_field(payload, "town");
    bool is_implied = false;
    if (adventure.setting) {
        page.line(0, "");
        write_setting(page, adventure, payload["setting"], false);
        page.line(0, "");
        write_placement(page, payload);
        for (const char* overridden : {"dawn_hour", "dusk_hour"}) payload.erase(overridden);
        is_implied = adventure.town.name == adventure.home_town().name &&
                     all_of(town.items, [](const Json& one) { return one.key == "name" || one.key == "features"; });
    }
    write_town(page, town, is_implied ? "" : "town", "town");
    page.line(0, "");
    write_content(page, adventure.monsters, payload);
    if (page.text.ends_with("\n\n")) page.text.pop_back();
}

void learn_names(Scope& scope, const Adventure& adventure, const Json& payload) {
    scope.payload = payload;
    scope.catalog = adventure.catalog;
    scope.add_content(payload);
    scope.add_written(scope.town(), payload["town"]);
    if (adventure.setting) learn_region(scope, payload["setting"], referee_region(adventure));
    auto level = adventure.levels.begin();
    for (const Json& dungeon : payload["dungeons"].items) {
        for (const Json& written : dungeon["levels"].items) {
            KnownLevel& known = scope.add_level(dungeon["id"].text, (*level)->number);
            const std::vector<std::string> labels = symbol::area_labels(**level);
            for (std::size_t i = 0; i < labels.size(); ++i)
                known.areas.emplace(labels[i], KnownSite{(*level)->areas[i].id});
            scope.add_written(known, written);
            ++level;
        }
    }
    scope.index();
}

}  // namespace
}  // namespace drawing

std::string write_drawing(const Adventure& adventure, std::span<const Level* const> levels) {
    using namespace drawing;
    Json payload = payload_of(adventure);
    Faults unheard;
    Scope scope(unheard);
    learn_names(scope, adventure, payload);
    Page page(scope);
    const bool is_whole = levels.size() == adventure.levels.size();
    page.name(0, "name", take_field(payload, "name"));
    if (is_whole) write_front(page, adventure, payload);
    Json dungeons = take_field(payload, "dungeons");
    const Json sites = is_whole ? take_field(payload, "placement")["dungeons"] : Json();
    payload.erase("setting");
    const Dungeon* last = nullptr;
    for (const Level* level : levels) {
        const Dungeon& dungeon = *level->dungeon;
        Json& written = dungeons.items[static_cast<std::size_t>(&dungeon - adventure.dungeons.data())];
        if (std::exchange(last, &dungeon) != &dungeon) write_dungeon(page, written, sites[dungeon.id]);
        write_level(page, *level, written["levels"].items[static_cast<std::size_t>(level - dungeon.levels.data())]);
    }
    if (!is_whole) return std::move(page.text);
    page.line(0, "");
    for (const Json& trigger : take_field(payload, "triggers").items) write_trigger(page, trigger);
    for (const Json& quest : take_field(payload, "quests").items) write_quest(page, quest);
    write_entries(page, "AdventureSpec", payload);
    return std::move(page.text);
}

std::string write_drawing(const Setting& setting) {
    using namespace drawing;
    const std::shared_ptr<const Adventure> tour = make_adventure(tour_of(setting));
    const Json payload = payload_of(*tour);
    Faults unheard;
    Scope scope(unheard);
    learn_names(scope, *tour, payload);
    Page page(scope);
    write_setting(page, *tour, payload["setting"], true);
    return std::move(page.text);
}

}  // namespace tenfoot

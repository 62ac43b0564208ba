#include <map>

#include <fmt/format.h>

#include "analysis/drawing/parts.hpp"
#include "base/suggest.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace drawing {
namespace {

std::string entry_text(std::string_view head, const Json& value) {
    std::string json = wire::to_pretty_string(value);
    json.erase(json.find_last_not_of('\n') + 1);
    return fmt::format("{}: {}\n", head, json);
}

std::string other_fields(const Json& record, std::initializer_list<std::string_view> drawn) {
    std::string text;
    for (const Json& field : record.items) {
        if (!contains(drawn, field.key.view())) text += entry_text(field.key.view(), field);
    }
    return text;
}

/// Gives a letter to each kind of door that is not plain, and returns their entries. Past `z`, edges are written out.
std::string key_doors(const Level& level, const Json& edges, Sheet& sheet) {
    std::map<std::string, char> letters;
    for (const auto& [letter, json] : symbol::plain_doors) letters.emplace(json, letter);
    std::string text;
    Json written = Json::of(JsonKind::object);
    std::map<const Door*, char> drawn;
    char next = 'a';
    for (std::size_t i = 0; i < edges.items.size(); ++i) {
        const std::optional<Door>& door = level.edges.entries[i].value.door;
        if (!door || !door->level) continue;
        const Json& fields = edges.items[i]["door"];
        const std::string json = wire::to_string(fields);
        if (!letters.contains(json) && symbol::is_keyed(next)) {
            text += entry_text(fmt::format("door {}", next), fields);
            letters[json] = next++;
        }
        if (letters.contains(json)) {
            drawn[&*door] = letters[json];
        } else {
            written.items.push_back(edges.items[i]);
        }
    }
    for (Tile& tile : sheet.tiles) {
        for (const Direction side : values_of<Direction>) {
            const auto letter = drawn.find(level.at(tile.cell).borders[side].door);
            if (letter != drawn.end()) tile.sides[side] = letter->second;
        }
    }
    return written.items.empty() ? text : text + entry_text("edges", written);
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

/// Those of a level or a dungeon whose names, as entries, would be the adventure's.
Json take_own_words(Json& fields) {
    Json own = Json::of(JsonKind::object);
    for (const char* name : {"name", "description", "referee_notes"}) {
        if (const Json* text = fields.find(name)) own.set(name, *text);
        fields.erase(name);
    }
    return own;
}

std::string level_text(const Level& level, Json fields) {
    const Json own = take_own_words(fields);
    Sheet sheet = referee_sheet(level);
    std::string key = key_doors(level, fields["edges"], sheet);
    const std::vector<std::string> labels = symbol::area_labels(level);
    for (std::size_t i = 0; i < labels.size(); ++i) {
        Json& area = fields.find("areas")->items[i];
        if (!labels[i].empty()) drop_drawn_cells(area, level.areas[i]);
        if (!labels[i].empty() && level.areas[i].id.view() == labels[i]) area.erase("id");
        key += entry_text("area " + labels[i], area);
    }
    // A mark stands for what the key says of its area, so a cell without a label can have none.
    for (Tile& tile : sheet.tiles) {
        const bool of_area = tile.mark == symbol::trap || tile.mark == symbol::cache || tile.mark == symbol::feature;
        if (of_area && tile.label.empty() && level.at(tile.cell).area) tile.mark = ' ';
    }
    std::string legend = "//";
    for (const KeyLine& line : symbol::legend(sheet)) legend += "  " + line.label + ' ' + line.text;
    return fmt::format("\nlevel {}{}\n{}{}\n{}{}", level.number, own.items.empty() ? "" : ": " + wire::to_string(own),
                       symbol::grid_text(sheet), legend, key,
                       other_fields(fields, {"number", "width", "height", "edges", "areas", "entrance"}));
}

std::string dungeon_heading(const Dungeon& dungeon, Json fields) {
    const bool is_word = !dungeon.id.empty() && all_of(dungeon.id.view(), [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-' || letter == '_';
    });
    const std::string head = "\ndungeon " + (is_word ? dungeon.id.str() : wire::to_string(Json::string(dungeon.id)));
    if (!dungeon.description.empty() || !dungeon.referee_notes.empty()) return entry_text(head, take_own_words(fields));
    return dungeon.name.empty() ? head + '\n' : entry_text(head, Json::string(dungeon.name));
}

}  // namespace
}  // namespace drawing

std::string write_drawing(const Adventure& adventure, std::span<const Level* const> levels) {
    const wire::Json payload = wire::parse(write_adventure_payload(adventure));
    std::string text = drawing::entry_text("name", payload["name"]);
    const Dungeon* last = nullptr;
    for (const Level* level : levels) {
        const Dungeon& dungeon = *level->dungeon;
        const wire::Json& written =
            payload["dungeons"].items[static_cast<std::size_t>(&dungeon - adventure.dungeons.data())];
        if (std::exchange(last, &dungeon) != &dungeon) text += drawing::dungeon_heading(dungeon, written);
        text += drawing::level_text(*level,
                                    written["levels"].items[static_cast<std::size_t>(level - dungeon.levels.data())]);
    }
    if (levels.size() == adventure.levels.size()) text += '\n' + drawing::other_fields(payload, {"name", "dungeons"});
    return text;
}

}  // namespace tenfoot

#include "analysis/drawing/levels.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::drawing {
namespace {

Json cell_json(Cell cell) { return {.kind = JsonKind::array, .items = {Json::number(cell.x), Json::number(cell.y)}}; }

std::vector<Json>& list_in(Json& object, const Text& name) {
    return member_or(object, name, Json::of(JsonKind::array)).items;
}

std::vector<const Stroke*> marked(const Sketch& sketch, std::string_view mark) {
    std::vector<const Stroke*> found;
    for (const Stroke& stroke : sketch.marks) {
        if (stroke.letters == mark) found.push_back(&stroke);
    }
    return found;
}

class LevelAssembly {
public:
    LevelAssembly(const DrawnLevel& drawn, std::span<const DrawnLevel> all, Faults& faults)
        : drawn_(drawn), sketch_(drawn.sketch), all_(all), faults_(faults), level_(drawn.fields) {}

    Json run() {
        level_.line = drawn_.place.line;
        level_.column = drawn_.place.column;
        member_or(level_, "number", Json::number(drawn_.number));
        member_or(level_, "width", Json::number(sketch_.width));
        member_or(level_, "height", Json::number(sketch_.height));
        for (const Entry* entry : drawn_.key) {
            if (entry->word == "area") add_area(*entry);
            if (entry->word == "door") define_door(*entry);
        }
        add_cells();
        add_edges();
        for (const Entry* entry : drawn_.key) {
            if (entry->word == "feature" || entry->word == "way") add_marked(*entry);
        }
        for (const Stroke& mark : sketch_.marks) {
            if (!keyed_marks_.contains(mark.letters)) add_unkeyed(mark);
        }
        return std::move(level_);
    }

private:
    void add_area(const Entry& entry) {
        Json area = fields_of(entry, "name", faults_);
        member_or(area, "id", Json::string(entry.name));
        const auto is_drawn = [&](const Stroke& label) { return label.letters == entry.name.view(); };
        if (!area.find("cells") && !any_of(sketch_.labels, is_drawn)) {
            complain(faults_, entry.place, "no cell of the map is labelled " + quote(entry.name.view()),
                     "a label is up to three digits or capitals, written in each of the area's cells");
        }
        if (!entry.name.empty() && !areas_.emplace(entry.name.str(), list_in(level_, "areas").size()).second) {
            complain(faults_, entry.place, "this level's key already has that area", "relabel one");
        }
        list_in(level_, "areas").push_back(std::move(area));
    }

    void add_cells() {
        for (const Stroke& label : sketch_.labels) {
            if (!areas_.contains(label.letters)) add_area({"area", label.letters, {}, label.place});
            std::vector<Json>& cells = list_in(area_labelled(label.letters), "cells");
            Json cell = placed(cell_json(label.cell), label.place);
            if (cells.empty() || cells.front() != cell) cells.push_back(std::move(cell));
        }
    }

    Json& area_labelled(const std::string& label) { return list_in(level_, "areas")[areas_.at(label)]; }
    Json* area_at(Cell cell) {
        const auto reading_order = [](Cell each) { return std::pair(each.y, each.x); };
        const auto label = std::ranges::lower_bound(sketch_.labels, reading_order(cell), {},
                                                    [&](const Stroke& each) { return reading_order(each.cell); });
        return label != sketch_.labels.end() && label->cell == cell ? &area_labelled(label->letters) : nullptr;
    }

    void define_door(const Entry& entry) {
        if (!any_of(sketch_.edges, [&](const Stroke& edge) { return edge.letters == entry.name.view(); })) {
            complain(faults_, entry.place, "no wall of the map has the letter " + quote(entry.name.view()));
        } else if (!doors_.emplace(entry.name.str(), fields_of(entry, {}, faults_)).second) {
            complain(faults_, entry.place, "this level's key already has that door", "use another letter");
        }
    }

    void add_edges() {
        for (const auto& [letter, json] : symbol::plain_doors)
            doors_.emplace(std::string(1, letter), placed(wire::parse(json), drawn_.place));
        Json& edges = member_or(level_, "edges", Json::of(JsonKind::object));
        std::set<Text> written;
        for (const Json& edge : edges.items) written.insert(edge.key);
        for (const Stroke& stroke : sketch_.edges) {
            Json edge = placed(Json::of(JsonKind::object), stroke.place);
            edge.key = edge_key(stroke.cell, stroke.side);
            if (written.contains(edge.key)) continue;
            const bool is_open = stroke.letters.front() == symbol::open;
            member_or(edge, "kind", Json::string(is_open ? "open" : "door"));
            if (const auto door = doors_.find(stroke.letters); door != doors_.end()) {
                edge.set("door", door->second);
            } else if (!is_open) {
                complain(faults_, stroke.place, "the key has no door " + quote(stroke.letters),
                         "use | for a wall, or D, L, S, J or O, or add the line door " + stroke.letters + ": {...}");
            }
            edges.items.push_back(std::move(edge));
        }
    }

    void add_marked(const Entry& entry) {
        keyed_marks_.insert(entry.name.str());
        const std::vector<const Stroke*> marks = marked(sketch_, entry.name.view());
        if (marks.empty()) {
            complain(faults_, entry.place, "no cell of the map has the mark " + quote(entry.name.view()));
        } else if (entry.word == "way") {
            for (const Stroke* mark : marks) add_way(fields_of(entry, {}, faults_), *mark);
        } else if (marks.size() > 1) {
            complain(faults_, marks[1]->place, "a feature is on one cell, but this mark is on several",
                     "give each its own small letter");
        } else {
            add_feature(fields_of(entry, "description", faults_), *marks.front());
        }
    }

    void add_feature(Json feature, const Stroke& mark) {
        const bool has_goods = mark.letters.front() == symbol::cache || feature.find("item_ids") ||
                               feature.find("coins") || feature.find("magic_item_ids") || feature.find("magic_items") ||
                               feature.find("valuables");
        member_or(feature, "id", Json::string(mark.letters));
        member_or(feature, "kind", Json::string(has_goods ? "treasure_cache" : "custom"));
        member_or(feature, "cell", cell_json(mark.cell));
        Json* area = area_at(mark.cell);
        list_in(area ? *area : level_, "features").push_back(std::move(feature));
    }

    /// Stairs lead by default to the next level, and arrive on the mark that leads back.
    void add_way(Json way, const Stroke& mark) {
        const char letter = mark.letters.front();
        const Text kind = member_or(way, "kind", Json::string(letter == symbol::up ? "stairs_up" : "stairs_down")).text;
        const int descent = equal_ignoring_case(kind.view(), "stairs_up") ? -1
                            : equal_ignoring_case(kind.view(), "passage") ? 0
                                                                          : 1;
        const char landing = letter == symbol::up ? symbol::down : letter == symbol::down ? symbol::up : letter;
        member_or(way, "position", cell_json(mark.cell));
        member_or(way, "to_facing", Json::string("north"));
        member_or(way, "to_dungeon_id", Json::string(drawn_.dungeon_id));
        member_or(way, "to_level_number", Json::number(drawn_.number + descent));
        member_or(way, "to_position", Json::string(std::string(1, landing)));
        if (way["to_position"].is_string()) find_landing(way);
        list_in(level_, "transitions").push_back(std::move(way));
    }

    void find_landing(Json& way) {
        const Json mark = way["to_position"];
        const DrawnLevel* level = first_where(all_, [&](const DrawnLevel& each) {
            return each.dungeon_id == way["to_dungeon_id"].text && each.number == way["to_level_number"].integer();
        });
        const auto landings = level ? marked(level->sketch, mark.text.view()) : std::vector<const Stroke*>();
        const Place place{mark.line, mark.column};
        if (landings.size() == 1) {
            way.set("to_position", placed(cell_json(landings.front()->cell), place));
            return;
        }
        complain(faults_, place,
                 fmt::format("this way arrives on the mark {} of level {}, but {} cells there have it",
                             quote(mark.text.view()), printable(way["to_level_number"].text.view()), landings.size()),
                 "draw one, or key the way with a \"to_level_number\" and a \"to_position\"");
    }

    /// A mark without an entry is the entrance, plain stairs, or a reminder of something that is written out.
    void add_unkeyed(const Stroke& mark) {
        const Json cell = cell_json(mark.cell);
        const auto lists = [&](const Json& owner, const Text& list, const Text& field) {
            return any_of(owner[list].items, [&](const Json& each) { return each[field].items == cell.items; });
        };
        const Json* area = area_at(mark.cell);
        const char letter = mark.letters.front();
        if (letter == symbol::entrance) {
            if (level_.find("entrance")) return complain(faults_, mark.place, "a level has only one entrance");
            level_.set("entrance", placed(cell, mark.place));
        } else if (letter == symbol::up || letter == symbol::down) {
            if (!lists(level_, "transitions", "position"))
                add_way(placed(Json::of(JsonKind::object), mark.place), mark);
        } else if (letter == symbol::trap) {
            if (!area || !area->find("trap"))
                complain(faults_, mark.place, "this cell is in no area that has a \"trap\"");
        } else if ((letter != symbol::cache && letter != symbol::feature) ||
                   !(lists(level_, "features", "cell") || (area && area->find("features")))) {
            complain(faults_, mark.place, "the key has nothing for the mark " + quote(mark.letters),
                     "add the line feature " + mark.letters + ": {...}");
        }
    }

    const DrawnLevel& drawn_;
    const Sketch& sketch_;
    std::span<const DrawnLevel> all_;
    Faults& faults_;
    Json level_;
    std::map<std::string, std::size_t> areas_;
    std::map<std::string, Json> doors_;
    std::set<std::string> keyed_marks_;
};

}  // namespace

Json& member_or(Json& object, const Text& name, Json otherwise) {
    if (Json* written = object.find(name)) return *written;
    return object.set(name, placed(std::move(otherwise), {object.line, object.column}));
}

Json fields_of(const Entry& entry, const Text& words, Faults& faults) {
    if (entry.value.is_object()) return entry.value;
    Json fields = placed(Json::of(JsonKind::object), entry.place);
    if (entry.value.is_string() && !words.empty()) {
        fields.set(words, entry.value);
    } else if (!entry.value.is_null()) {
        complain(faults, entry.place, "expected fields in braces after the colon");
    }
    return fields;
}

Json assemble_level(const DrawnLevel& level, std::span<const DrawnLevel> all, Faults& faults) {
    return LevelAssembly(level, all, faults).run();
}

}  // namespace tenfoot::drawing

#include "analysis/drawing/levels.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::drawing {
namespace {

std::span<const Stroke> marked(const KnownLevel& level, std::string_view mark) {
    const auto found = level.marks.find(std::string(mark));
    return found == level.marks.end() ? std::span<const Stroke>() : found->second;
}

std::size_t values_in(const Json& json) {
    std::size_t count = 1;
    for (const Json& item : json.items) count += values_in(item);
    return count;
}

class LevelAssembly {
public:
    LevelAssembly(const DrawnLevel& drawn, Scope& scope)
        : drawn_(drawn),
          known_(*drawn.known),
          sketch_(drawn.sketch),
          scope_(scope),
          faults_(scope.faults),
          level_(drawn.fields) {
        for (const Stroke& label : sketch_.labels) labels_.insert(label.letters);
    }

    Json run() {
        level_.line = drawn_.place.line;
        level_.column = drawn_.place.column;
        member_or(level_, "number", Json::number(known_.number));
        member_or(level_, "width", Json::number(sketch_.width));
        member_or(level_, "height", Json::number(sketch_.height));
        for (const Entry& entry : drawn_.key) {
            if (entry.word == "area") add_area(entry);
            if (entry.word == "door") define_door(entry);
            if (entry.word == "unread door") doors_.emplace(entry.name.str(), Json::of(JsonKind::object));
            if (entry.word.starts_with("unread ") && entry.word != "unread door") keyed_marks_.insert(entry.name.str());
        }
        add_cells();
        add_edges();
        for (std::size_t i = 0; i < level_["areas"].items.size(); ++i)
            area_ids_.emplace(level_["areas"].items[i]["id"].text, i);
        for (const Entry& entry : drawn_.key) {
            if (entry.word == "feature" || entry.word == "way")
                entry.is_marked ? add_marked(entry) : add_unmarked(entry);
        }
        for (const Json& way : level_["transitions"].items) listed_ways_.insert(wire::to_string(way["position"]));
        for (const Json& feature : level_["features"].items) listed_features_.insert(wire::to_string(feature["cell"]));
        for (const Stroke& mark : sketch_.marks) {
            if (!keyed_marks_.contains(mark.letters)) add_unkeyed(mark);
        }
        return std::move(level_);
    }

private:
    void add_area(const Entry& entry) {
        Json area = entry.fields;
        member_or(area, "id", Json::string(entry.name));
        if (!area.find("cells") && !labels_.contains(entry.name.str())) {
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
            if (!areas_.contains(label.letters))
                add_area({"area", label.letters, placed(Json::of(JsonKind::object), label.place), label.place});
            std::vector<Json>& cells = list_in(area_labelled(label.letters), "cells");
            Json cell = placed(cell_json(label.cell), label.place);
            if (cells.empty() || cells.front() != cell) cells.push_back(std::move(cell));
        }
    }

    Json& area_labelled(const std::string& label) { return list_in(level_, "areas")[areas_.at(label)]; }
    Json* area_at(Cell cell) {
        const Stroke* label = sketch_.label_at(cell);
        return label ? &area_labelled(label->letters) : nullptr;
    }

    void define_door(const Entry& entry) {
        if (!known_.doors.contains(entry.name.str())) {
            complain(faults_, entry.place, "no wall of the map has the letter " + quote(entry.name.view()));
        } else if (!doors_.emplace(entry.name.str(), entry.fields).second) {
            complain(faults_, entry.place, "this level's key already has that door", "use another letter");
        }
    }

    static bool is_open(const Stroke& edge) { return edge.letters.front() == symbol::open; }

    void add_open_runs() {
        Json& runs = member_or(level_, "open_runs", Json::of(JsonKind::object));
        for (const Direction side : {Direction::north, Direction::west}) {
            std::optional<Cell> next;
            int length = 0;
            for (const Stroke& edge : sketch_.edges) {
                if (edge.side != side || !is_open(edge)) continue;
                if (std::exchange(next, edge.cell.toward(Direction::east)) != edge.cell) {
                    runs.items.push_back(placed(Json::number(length = 0), edge.place));
                    runs.items.back().key = edge_key(edge.cell, side);
                }
                runs.items.back().text = std::to_string(++length);
            }
        }
    }

    void add_edges() {
        // Other programs read only `edges`, so runs are kept for a level that would otherwise make a vast document.
        constexpr std::size_t most_listed = 50'000;
        const bool in_runs = sketch_.edges.size() > most_listed;
        if (in_runs) add_open_runs();
        for (const auto& [letter, json] : symbol::plain_doors)
            doors_.emplace(std::string(1, letter), placed(wire::parse(json), drawn_.place));
        Json& edges = member_or(level_, "edges", Json::of(JsonKind::object));
        std::set<Text> written;
        for (const Json& edge : edges.items) written.insert(edge.key);
        for (const Stroke& stroke : sketch_.edges) {
            if (in_runs && is_open(stroke)) continue;
            Json edge = placed(Json::of(JsonKind::object), stroke.place);
            edge.key = edge_key(stroke.cell, stroke.side);
            if (written.contains(edge.key)) continue;
            member_or(edge, "kind", Json::string(is_open(stroke) ? "open" : "door"));
            if (const auto door = doors_.find(stroke.letters); door != doors_.end()) {
                if (symbol::is_keyed(stroke.letters.front())) scope_.spend(values_in(door->second), stroke.place);
                edge.set("door", door->second);
            } else if (!is_open(stroke)) {
                complain(faults_, stroke.place, "the key has no door " + quote(stroke.letters),
                         "use | for a wall, or D, L, S, J or O, or add the line door " + stroke.letters + ": locked");
            }
            edges.items.push_back(std::move(edge));
        }
    }

    void add_marked(const Entry& entry) {
        keyed_marks_.insert(entry.name.str());
        const std::span<const Stroke> marks = marked(known_, entry.name.view());
        if (marks.empty()) {
            complain(faults_, entry.place, "no cell of the map has the mark " + quote(entry.name.view()),
                     "draw it in a cell, or say where it is, as in " + entry.word +
                         (entry.word == "way" ? "" : " NAME") + " at [3, 4]");
        } else if (entry.word == "way") {
            scope_.spend(marks.size() * values_in(entry.fields), entry.place);
            for (const Stroke& mark : marks) add_way(entry.fields, mark);
        } else if (marks.size() > 1) {
            complain(faults_, marks[1].place, "a feature is on one cell, but this mark is on several",
                     "give each its own small letter");
        } else {
            Json* area = area_at(marks.front().cell);
            Json feature = entry.fields;
            if (!entry.fills_area || !area) member_or(feature, "cell", cell_json(marks.front().cell));
            add_feature(std::move(feature), entry, area);
        }
    }

    void add_unmarked(const Entry& entry) {
        const std::vector<Json>& cell = entry.fields[entry.word == "way" ? "position" : "cell"].items;
        const auto along = [&](std::size_t axis) {
            return cell.size() == 2 ? static_cast<int>(cell[axis].integer().value_or(0)) : 0;
        };
        if (entry.word == "way")
            return add_way(entry.fields, {{along(0), along(1)}, entry.fields["kind"].text == "stairs_up" ? "<" : ">"});
        if (!entry.area_id) return add_feature(entry.fields, entry, area_at({along(0), along(1)}));
        if (const auto area = area_ids_.find(*entry.area_id); area != area_ids_.end())
            add_feature(entry.fields, entry, &list_in(level_, "areas")[area->second]);
    }

    void add_feature(Json feature, const Entry& entry, Json* area) {
        const bool has_goods = entry.name.view().starts_with(symbol::cache) || feature.find("item_ids") ||
                               feature.find("coins") || feature.find("rolled_coins") ||
                               feature.find("magic_item_ids") || feature.find("magic_items") ||
                               feature.find("valuables");
        member_or(feature, "kind", Json::string(has_goods ? "treasure_cache" : "custom"));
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
        member_or(way, "to_dungeon_id", Json::string(known_.dungeon_id));
        member_or(way, "to_level_number", Json::number(known_.number + descent));
        member_or(way, "to_position", Json::string(std::string(1, landing)));
        if (way["to_position"].is_string()) find_landing(way);
        list_in(level_, "transitions").push_back(std::move(way));
    }

    void find_landing(Json& way) {
        const Json mark = way["to_position"];
        const KnownLevel* level =
            scope_.find_level(way["to_dungeon_id"].text, way["to_level_number"].integer().value_or(0));
        const auto landings = level ? marked(*level, mark.text.view()) : std::span<const Stroke>();
        const Place place{mark.line, mark.column};
        if (landings.size() == 1) {
            way.set("to_position", placed(cell_json(landings.front().cell), place));
            return;
        }
        complain(faults_, place,
                 fmt::format("this way arrives on the mark {} of level {}, but {} cells there have it",
                             quote(mark.text.view()), printable(way["to_level_number"].text.view()), landings.size()),
                 "draw one, or say where it leads, as in way >: stairs down to 2.7");
    }

    /// A mark without an entry is the entrance, plain stairs, or a reminder of something that is written out.
    void add_unkeyed(const Stroke& mark) {
        const Json cell = cell_json(mark.cell);
        const Json* area = area_at(mark.cell);
        const char letter = mark.letters.front();
        if (letter == symbol::entrance) {
            if (level_.find("entrance")) return complain(faults_, mark.place, "a level has only one entrance");
            level_.set("entrance", placed(cell, mark.place));
        } else if (letter == symbol::up || letter == symbol::down) {
            if (!listed_ways_.contains(wire::to_string(cell)))
                add_way(placed(Json::of(JsonKind::object), mark.place), mark);
        } else if (letter == symbol::trap) {
            if (!area || !area->find("trap")) complain(faults_, mark.place, "this cell is in no area that has a trap");
        } else if ((letter != symbol::cache && letter != symbol::feature) ||
                   !(listed_features_.contains(wire::to_string(cell)) || (area && area->find("features")))) {
            complain(faults_, mark.place, "the key has nothing for the mark " + quote(mark.letters),
                     "add the line feature " + mark.letters + ": TEXT");
        }
    }

    const DrawnLevel& drawn_;
    const KnownLevel& known_;
    const Sketch& sketch_;
    Scope& scope_;
    Faults& faults_;
    Json level_;
    std::map<std::string, std::size_t> areas_;
    std::map<std::string, Json> doors_;
    std::map<Text, std::size_t> area_ids_;
    std::set<std::string> labels_;
    std::set<std::string> keyed_marks_;
    std::set<std::string> listed_ways_;  ///< Their cells, as JSON.
    std::set<std::string> listed_features_;
};

}  // namespace

Json assemble_level(const DrawnLevel& level, Scope& scope) { return LevelAssembly(level, scope).run(); }

}  // namespace tenfoot::drawing

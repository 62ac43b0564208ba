#include <fmt/format.h>

#include "analysis/generation/manuscript.hpp"
#include "analysis/importing/survey.hpp"
#include "tenfoot/detail/base/limits.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// One Page Dungeon's JSON. Its floor is rectangles, and each door is a cell with a rectangle of its own.
namespace tenfoot::importing {
namespace {

using generation::add_sentence;
using wire::Json;

constexpr const char* not_its_own = "One Page Dungeon never writes that, so another program made or changed this file";

/// By its `type`.
enum class Doorway : std::uint8_t { open, door, arch, way_in, portcullis, special, secret, barred, stairs, steps };

Cell cell_of(const Json& point) { return {whole_number(point, "x"), whole_number(point, "y")}; }

/// The cell that a point lies in, which may be given in fractions.
Cell cell_under(const Json& point) {
    const auto floor_of = [&](const char* axis) {
        const std::string_view digits = point[axis].text.view(), whole = digits.substr(0, digits.find('.'));
        Json part{.kind = wire::JsonKind::object, .line = point.line, .column = point.column};
        part.set(axis, {.kind = point[axis].kind, .line = point.line, .column = point.column, .text = whole});
        const bool has_fraction = digits.find_first_of("123456789", whole.size()) != std::string_view::npos;
        return whole_number(part, axis) - (digits.starts_with('-') && has_fraction ? 1 : 0);
    };
    return {floor_of("x"), floor_of("y")};
}

struct Rect {
    const Json* json;
    Cell corner;
    int width;
    int height;

    explicit Rect(const Json& rect)
        : json(&rect), corner(cell_of(rect)), width(whole_number(rect, "w")), height(whole_number(rect, "h")) {
        if (width < 1 || height < 1) refuse(rect, "this rectangle is empty", not_its_own);
    }

    /// The corners of a round room are rock.
    bool covers(int x, int y) const {
        const int across = 2 * x + 1 - width, down = 2 * y + 1 - height;
        return !(*json)["rotunda"].is_true() || across * across + down * down <= width * height;
    }
};

class OnePageReader {
public:
    explicit OnePageReader(const Json& document) : document_(document) {}

    Survey read() {
        survey_.name = sentence_of(document_["title"].text.view());
        if (survey_.name.ends_with('.')) survey_.name.pop_back();
        survey_.description = sentence_of(document_["story"].text.view());
        for (const Json& rect : list(document_, "rects")) add_rect(Rect(rect));
        for (const Json& note : document_["notes"].items) add_note(note);
        for (const Json& door : list(document_, "doors")) add_door(door);
        if (survey_.ways_in.empty()) refuse(document_, "it has no door of type 3, which is the way in", not_its_own);
        // The main one is where the cells are counted from.
        std::ranges::rotate(survey_.ways_in, std::ranges::find(survey_.ways_in, Cell{}));
        describe("columns", "Columns hold up the roof.", "columns, which a room's text tells of but the map lacks");
        describe("water", "Water covers part of the floor.",
                 "cells of water, which a room's text tells of but the map lacks");
        return std::move(survey_);
    }

private:
    void add_rect(const Rect& rect) {
        const bool is_room = rect.width > 1 && rect.height > 1;
        const int room = is_room ? size_of(survey_.rooms) : Patch::corridor;
        if (is_room) survey_.rooms.push_back({.text = (*rect.json)["rotunda"].is_true() ? "The room is round." : ""});
        if (std::ssize(owners_) + std::int64_t{rect.width} * rect.height >
            std::int64_t{limits::level_side} * limits::level_side)
            refuse(*rect.json, too_large);
        rects_.push_back(rect);
        for (int y = 0; y < rect.height; ++y) {
            for (int x = 0; x < rect.width; ++x) {
                const Cell cell{rect.corner.x + x, rect.corner.y + y};
                const auto [owner, is_new] = owners_.emplace(std::pair(cell.y, cell.x), size_of(rects_) - 1);
                // Now and then two doors share a cell.
                if (!is_new && !(is_doorway(cell) && rect.width * rect.height == 1)) {
                    const int line = nth(rects_, owner->second).json->line;
                    refuse(*rect.json,
                           fmt::format("this rectangle overlaps the one on line {}, at ({}, {})", line, cell.x, cell.y),
                           not_its_own);
                }
                if (rect.covers(x, y)) survey_.dig(cell, room);
            }
        }
    }

    const Rect* rect_at(Cell cell) const {
        const auto owner = owners_.find({cell.y, cell.x});
        return owner == owners_.end() ? nullptr : &nth(rects_, owner->second);
    }
    bool is_doorway(Cell cell) const { return rect_at(cell) && rect_at(cell)->width * rect_at(cell)->height == 1; }

    void add_note(const Json& note) {
        const Cell cell = cell_under(note["pos"]);
        if (!survey_.has_floor(cell)) refuse(note, "this note is in solid rock", not_its_own);
        if (survey_.at(cell) == Patch::corridor) {
            const Rect& rect = *rect_at(cell);
            for (int i = 0; i < rect.width * rect.height; ++i)
                survey_.dig({rect.corner.x + i % rect.width, rect.corner.y + i / rect.width}, size_of(survey_.rooms));
            survey_.rooms.emplace_back();
        }
        add_sentence(nth(survey_.rooms, survey_.at(cell)).note, sentence_of(note["text"].text.view()));
        survey_.lose("notes, which are there for the referee, but whose keys, treasures and monsters are not in play");
    }

    bool has_keyhole(Cell door) const {
        return any_of(values_of<Direction>, [&](Direction side) {
            const int room = survey_.at(door.toward(side));
            return room >= 0 && nth(survey_.rooms, room).note.find("keyhole") != std::string::npos;
        });
    }

    void add_door(const Json& door) {
        const Cell cell = cell_of(door), step = cell_of(door["dir"]);
        const Direction* ahead =
            first_where(values_of<Direction>, [&](Direction side) { return Cell{}.toward(side) == step; });
        if (!ahead) refuse(door, "this door's \"dir\" is not one step north, south, east or west", not_its_own);
        if (!is_doorway(cell)) refuse(door, "this door has no rectangle of its own, one cell in size", not_its_own);
        // A door may open on the corner that a round room lacks.
        for (const Cell next : {cell.toward(*ahead), cell.toward(opposite(*ahead))}) {
            if (const Rect* rect = rect_at(next); rect && !survey_.has_floor(next))
                survey_.dig(next, survey_.at({rect->corner.x + rect->width / 2, rect->corner.y + rect->height / 2}));
        }
        const int type = whole_number(door, "type");
        if (type < 0 || type > static_cast<int>(Doorway::steps)) {
            survey_.lose(fmt::format("doors of the unknown type {}, which are plain doors", type));
            return survey_.add_doorway(cell, *ahead, symbol::door);
        }
        const auto kind = static_cast<Doorway>(type);
        if (kind == Doorway::way_in) survey_.ways_in.push_back(cell);
        if (kind == Doorway::stairs) survey_.stairs.push_back({cell});
        if (kind == Doorway::portcullis) survey_.lose(portcullises);
        if (kind == Doorway::steps) survey_.lose("short flights of steps, which are level floor");
        // A secret door faces away from the entrance. On its near side, it leaves no niche to give it away.
        survey_.add_doorway(cell, kind == Doorway::secret ? opposite(*ahead) : *ahead, letter_of(kind, cell));
    }

    char letter_of(Doorway kind, Cell cell) const {
        switch (kind) {
            case Doorway::door: return symbol::door;
            case Doorway::portcullis: return symbol::stuck;
            case Doorway::special: return has_keyhole(cell) ? symbol::locked : symbol::door;
            case Doorway::secret: return symbol::secret;
            case Doorway::barred: return symbol::locked;
            default: return symbol::open;
        }
    }

    /// Many of them are off the floor.
    void describe(const Text& name, std::string_view sentence, const char* loss) {
        for (const Json& point : document_[name].items) {
            const int room = survey_.at(cell_under(point));
            if (room != Patch::rock) survey_.lose(loss);
            if (room >= 0 && !nth(survey_.rooms, room).text.ends_with(sentence))
                add_sentence(nth(survey_.rooms, room).text, sentence);
        }
    }

    const Json& document_;
    Survey survey_;
    std::vector<Rect> rects_;
    std::map<std::pair<int, int>, int> owners_;  ///< Each cell's rectangle, by row and column.
};

}  // namespace

Survey read_watabou(const Json& document) { return OnePageReader(document).read(); }

}  // namespace tenfoot::importing

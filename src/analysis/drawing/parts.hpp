#pragma once

#include "analysis/maps/symbols.hpp"
#include "tenfoot/detail/wire/json.hpp"

/// What a drawing is split into before it is put together as a payload.
namespace tenfoot::drawing {

using wire::Json;
using wire::JsonKind;

/// Where something stands in the file, from 1.
struct Place {
    int line = 0;
    int column = 1;
};

struct Line {
    std::string_view text;
    int number = 0;
};

/// `word name: value`, and the lines under it.
struct Entry {
    std::string word;
    Text name;
    Json value;  ///< Null if there is none.
    Place place;
    std::vector<Line> map;  ///< A level's.
};

/// Something drawn on a cell, or on its north or west side.
struct Stroke {
    Cell cell;
    std::string letters;
    Place place;
    Direction side = Direction::north;
};

/// A text map. Each list is in reading order.
struct Sketch {
    int width = 0;
    int height = 0;
    std::vector<Stroke> labels;
    std::vector<Stroke> marks;
    std::vector<Stroke> edges;  ///< All but walls.
};

/// The words that begin entries.
inline constexpr std::array<std::string_view, 4> key_words{"area", "door", "feature", "way"};
inline constexpr auto level_words = std::to_array<std::string_view>(
    {"wandering", "guidance", "entrance", "edges", "areas", "features", "transitions", "light"});
inline constexpr auto adventure_words =
    std::to_array<std::string_view>({"name",        "description",      "hooks",          "party",
                                     "town",        "monsters",         "items",          "triggers",
                                     "quests",      "start_hour",       "dawn_hour",      "dusk_hour",
                                     "author",      "based_on",         "license_notice", "document_version",
                                     "cover",       "referee_sections", "roster",         "spells",
                                     "magic_items", "classes",          "characters"});

inline void complain(Faults& faults, Place place, std::string message, std::string suggestion = {}) {
    faults.push_back({.message = std::move(message),
                      .suggestion = std::move(suggestion),
                      .code = "invalid_drawing",
                      .line = place.line,
                      .column = place.column});
}

/// Gives a value that was not written, and all within it, a place in the file.
Json placed(Json value, Place place);

std::vector<Entry> split_entries(std::string_view text, Faults& faults);
Sketch read_sketch(const Entry& level, Faults& faults);

}  // namespace tenfoot::drawing

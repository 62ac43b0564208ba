#pragma once

#include <memory>

#include "analysis/drawing/words.hpp"
#include "analysis/maps/symbols.hpp"

/// What a drawing is split into before it is put together as a payload.
namespace tenfoot::drawing {

/// The limits that docs/language.md states. With them, reading takes time in proportion to the file.
inline constexpr std::size_t deepest_clause = 16;
inline constexpr std::size_t longest_phrase = 20'000;  ///< Bytes that are parsed as one. Prose has no limit.
inline constexpr std::size_t most_conditions = 32;
inline constexpr std::size_t most_things_made = 1'000'000;
inline constexpr std::size_t most_mistakes = 100;

struct Line {
    std::string_view text;
    int number = 0;
};

/// An entry or a clause: `head: value`, and the clauses under it.
struct Block {
    std::shared_ptr<const Sentence> sentence;
    Place place;
    Words head;
    Words value;       ///< Empty if it is JSON in braces or brackets.
    std::string word;  ///< The first of its head, in plain form.
    bool has_colon = false;
    Json json;  ///< Null unless its value is JSON, or one quotation.
    std::vector<Block> under;
    std::vector<Line> map;  ///< A level's, or a region's.
    int last_line = 0;

    /// Its value, as JSON or as prose; null if it has none.
    Json prose() const { return !json.is_null() || value.empty() ? json : value.string(); }
    /// Whether its value is JSON other than a string.
    bool has_structure() const { return json.is_object() || json.is_array(); }
};

/// A line of a level's key, with its clauses compiled to fields.
struct Entry {
    std::string word;
    Text name;
    Json fields;
    Place place;
    /// For what has no mark: the id of the area that it is in. Its cell is then among its fields.
    std::optional<Text> area_id;
    bool is_marked = true;
    bool fills_area = false;  ///< Its mark shows which area it is in, and it is anywhere there.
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

    /// Null for a cell of no area.
    const Stroke* label_at(Cell cell) const;
};

/// The words that begin entries.
inline constexpr std::string_view key_words = "area|door|feature|talk|way";
inline constexpr std::string_view content_words = "monster|item|spell|class|person";
inline constexpr std::string_view story_words = "quest|on|after|every|rumours|rumors|hook|background|dungeon|level";
inline constexpr std::string_view region_words = "region|road|trail|river|hex|zone|home|guided|share";
inline constexpr std::string_view level_words = "wandering|guidance|entrance|edges|areas|features|transitions|light";
inline constexpr std::string_view adventure_words =
    "name|description|hooks|party|town|monsters|items|triggers|quests|start_hour|dawn_hour|dusk_hour|author|based_on|"
    "license_notice|document_version|cover|referee_sections|roster|spells|magic_items|classes|characters";

/// The words that begin clauses, besides the names of fields; and those that begin actions.
inline constexpr std::string_view clause_words =
    "text|note|monsters|trap|treasure|holds|hidden|use|needs|asks|answer|refusal|success|wrong|price|goal|reward|wins|"
    "travel|begins|fails|reveal|done|failed|found|emptied|plural|encounter|id|cells|requires|fields|landmark|castle|"
    "natives";
inline constexpr std::string_view action_words =
    "say|set|count|give|take|xp|heal|damage|die|asleep|save|open|lock|disarm|meet|clear|ally|join|leave|move|wait|roll|"
    "win|lose";

bool is_entry_word(std::string_view word);
std::vector<std::string_view> each_of(std::string_view choices);

inline void complain(Faults& faults, Place place, std::string message, std::string suggestion = {}) {
    if (faults.size() > most_mistakes) return;
    if (faults.size() == most_mistakes) message = "and more, not listed", suggestion = {};
    faults.push_back({.message = std::move(message),
                      .suggestion = std::move(suggestion),
                      .code = "invalid_drawing",
                      .line = place.line,
                      .column = place.column});
}

std::vector<Line> split_lines(std::string_view text);
/// An entry that cannot be split is left out, with a fault.
std::vector<Block> split_entries(std::string_view text, Faults& faults);
/// One of the actions that follow a colon.
Block block_of(Words words);
/// Whether a line of prose that began with these words might be taken for something else.
bool may_begin_clause(std::string_view text);
Sketch read_sketch(const Block& level, Faults& faults);

}  // namespace tenfoot::drawing

#pragma once

#include "analysis/drawing/clauses.hpp"
#include "analysis/drawing/levels.hpp"

/// What each entry compiles to. A `declare_` makes its names known, and is run for all entries before any `read_`.
namespace tenfoot::drawing {

/// `feature f`, `feature altar in 3`, `feature rope at [2, 1]` or `talk ostler in town`, with any condition.
/// On a hex map, `area` may name a town.
struct Placing {
    explicit Placing(const Block& entry);

    Words name;
    Words area;
    Words cell;
    Words guard;
    bool in_town = false;
};

void declare_area(DrawnLevel& level, const Block& entry, Scope& scope);
void read_area(DrawnLevel& level, const Block& entry, Scope& scope);
void read_door(DrawnLevel& level, const Block& entry, Scope& scope);
void read_way(DrawnLevel& level, const Block& entry, Scope& scope);
Json read_wandering(const Text& table_id, std::int64_t level_number, const Block& entry, Scope& scope);
Rule trap_rule(Scope& scope, Json& site, bool is_room);
/// Gives a lock to each door that an action locks, and undoes it before play.
void fit_locks(DrawnLevel& level, Scope& scope);

void declare_feature(KnownLevel& level, const Block& entry, Scope& scope);
/// `neighbours` is the entry of the area that it is in, if that has been read.
Entry read_feature(const KnownLevel& level, const Block& entry, Scope& scope, const Json& neighbours);

void read_trigger(const Block& entry, Scope& scope);
void read_quest(const Block& entry, Scope& scope);
Json read_town(const Block& entry, Scope& scope);
Json read_rumours(const Block& entry, Scope& scope);
Json read_party(const Block& entry);

/// A monster, an item, a spell, a class or a person. Gives its id.
Id declare_content(const Block& entry, Scope& scope);
/// Gives the list of the payload that it belongs in, and what it is.
std::pair<Text, Json> read_content(const Block& entry, const Id& id, Scope& scope);
/// The book's and the adventure's content, as far as that has been read.
const Catalog& catalog_so_far(Scope& scope, Words needed_by);
/// `mace +1, +3 vs undead` or `wand of web, 2d10 charges`.
Json read_magic_item(Scope& scope, Words words);
bool is_magic_item(const Scope& scope, const Block& entry);
Json read_item_like(Scope& scope, Words words);
Json read_spell_like(Scope& scope, Words words);
Json read_class_like(Scope& scope, Words words);

/// The payload, and what is needed to point into the text that it came from.
struct Compiled {
    Json payload;
    std::map<Place, std::size_t> counts;
};
/// Throws `ContentValidationError`.
Compiled compile(std::string_view text, const std::string& file);

}  // namespace tenfoot::drawing

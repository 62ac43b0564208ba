#pragma once

#include "analysis/drawing/parts.hpp"

namespace tenfoot::drawing {

struct DrawnLevel {
    Text dungeon_id;
    std::int64_t number = 0;
    Place place;
    Sketch sketch;
    Json fields = Json::of(JsonKind::object);  ///< Those written out, such as `wandering`.
    std::vector<const Entry*> key;             ///< Its areas, doors, features and ways.
};

/// A level of the payload. `all` has the levels that its stairs may lead to.
Json assemble_level(const DrawnLevel& level, std::span<const DrawnLevel> all, Faults& faults);

/// An entry's value as an object. Plain words become its field `words`.
Json fields_of(const Entry& entry, const Text& words, Faults& faults);
/// The member of that name, which is `otherwise` if it was not written.
Json& member_or(Json& object, const Text& name, Json otherwise);

}  // namespace tenfoot::drawing

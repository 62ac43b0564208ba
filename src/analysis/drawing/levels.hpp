#pragma once

#include "analysis/drawing/scope.hpp"

namespace tenfoot::drawing {

struct DrawnLevel {
    KnownLevel* known = nullptr;
    Place place;
    Sketch sketch;
    Json fields = Json::of(JsonKind::object);  ///< Those written out, such as `wandering`.
    std::vector<Entry> key;                    ///< Its areas, doors, features and ways.
};

/// A level of the payload.
Json assemble_level(const DrawnLevel& level, Scope& scope);

}  // namespace tenfoot::drawing

#pragma once

#include <string>

#include "tenfoot/detail/base/enums.hpp"

namespace tenfoot {

TF_ENUM(SchemaOf, commands, events, view, referee_view, choices, adventure, campaign, party, rules, save, desk, pack,
        scene, previews);

/// Throws `ContentValidationError`, with a suggestion, if there is no such schema.
SchemaOf schema_named(std::string_view name);

/// JSON Schema 2020-12, on one line.
std::string json_schema(SchemaOf subject);

}  // namespace tenfoot

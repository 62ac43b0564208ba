#pragma once

#include <string>

#include "tenfoot/base/enums.hpp"

namespace tenfoot {

TF_ENUM(SchemaOf, commands, events, view, referee_view, adventure, party, rules, save);

/// JSON Schema 2020-12, on one line.
std::string json_schema(SchemaOf subject);

}  // namespace tenfoot

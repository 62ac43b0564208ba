#pragma once

#include <functional>

#include "tenfoot/detail/wire/json.hpp"

namespace tenfoot::wire {

/// Parses an object whose members are lists of records, and hands over each record as it ends. So a long list is never
/// in memory as a whole. It throws what `parse` does.
void parse_entries(std::string_view text, std::string_view file, const std::function<void(const Json&)>& take);

}  // namespace tenfoot::wire

#pragma once

#include "tenfoot/detail/catalog/monsters.hpp"

namespace tenfoot {

struct StatField {
    std::string_view label;
    std::string_view abbreviation;
    std::string value;
};

/// A monster's numbers, in the book's order and notation.
std::vector<StatField> stat_fields(const MonsterTemplate& monster);

}  // namespace tenfoot

#pragma once

#include <string_view>

/// The text of each file in `data/`. The build defines them.
namespace tenfoot::data {

extern const std::string_view characters;
extern const std::string_view classes;
extern const std::string_view combat;
extern const std::string_view dungeon;
extern const std::string_view equipment;
extern const std::string_view magic_items;
extern const std::string_view monsters;
extern const std::string_view spells;
extern const std::string_view transport;
extern const std::string_view treasure;
extern const std::string_view wilderness;

}  // namespace tenfoot::data

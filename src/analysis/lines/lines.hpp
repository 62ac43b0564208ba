#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/detail/wire/json.hpp"

/// Monsters and people on one line, as modules print them. Each is read into the ordinary document, and it is the
/// ordinary loader that judges the numbers.
namespace tenfoot::lines {

/// In bytes. A longer line is refused unread.
inline constexpr std::size_t longest_line = 4'000;

struct Problem {
    std::size_t offset = 0;  ///< In bytes, within the line or the clause that was given.
    std::size_t length = 0;
    std::string message;
    std::string suggestion;
};
using Problems = std::vector<Problem>;

/// A stat line, or `like MONSTER, CHANGES`. What it leaves out follows from Hit Dice. Its id is `as_id(name)`.
wire::Json read_monster(std::string_view name, std::string_view line, const Catalog& catalog, Problems& problems);
/// `paralysis: 1d4 rounds`. It replaces the monster's ability of that tag, unless a monster may have several.
void add_ability(wire::Json& monster, std::string_view clause, Problems& problems);
/// In any case, and with spaces for underscores.
bool is_ability_tag(std::string_view word);
/// What `read_monster` reads back to the same numbers.
std::string stat_line(const MonsterTemplate& monster);

/// A character line, as an entry of an adventure's `characters`. A class or an item that the catalog lacks is taken
/// for one of the adventure's own, whose id is `as_id` of its name.
wire::Json read_person(std::string_view name, std::string_view line, const Catalog& catalog, Problems& problems);

}  // namespace tenfoot::lines

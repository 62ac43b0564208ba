#pragma once

#include "analysis/naming/index.hpp"

/// Entries by what a module would call them: in any case and order of words, singular or plural. Each is null if there
/// is none, and an adventure's own comes before the book's.
namespace tenfoot::lines {

const MonsterTemplate* monster_named(const Catalog& catalog, std::string_view typed);
const CharacterClass* class_named(const Catalog& catalog, std::string_view typed);
const Equipment* equipment_named(const Catalog& catalog, std::string_view typed);
const MagicItem* magic_item_named(const Catalog& catalog, std::string_view typed);
using naming::same_name;

/// What it is called in a list: `iron rations`, `6 torches`, `Sword +1`. Each is found again by that name.
std::string item_words(const Equipment& item, std::int64_t count, const Catalog& catalog);
std::string lower_case(std::string_view text);
std::string capitalised(std::string_view text);

}  // namespace tenfoot::lines

#pragma once

#include "tenfoot/catalog/catalog.hpp"

/// Finding an entry by what a person typed: its id or its printed name, whatever the letter case and punctuation.
namespace tenfoot {

/// Null if there is none.
const MonsterTemplate* find_monster(const Catalog& catalog, std::string_view typed);

/// Each throws `ContentValidationError`, with a suggestion, if there is none.
const MonsterTemplate& monster_called(const Catalog& catalog, std::string_view typed);
const CharacterClass& class_called(const Catalog& catalog, std::string_view typed);

template <class Names>
std::vector<const CharacterClass*> classes_called(const Catalog& catalog, const Names& names) {
    std::vector<const CharacterClass*> classes;
    classes.reserve(names.size());
    for (const std::string_view name : names) classes.push_back(&class_called(catalog, name));
    return classes;
}

/// `Ape, White` as `ape_white`.
std::string as_id(std::string_view typed);

}  // namespace tenfoot

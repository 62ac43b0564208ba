#pragma once

#include "analysis/tuning/edits.hpp"
#include "analysis/tuning/splices.hpp"

/// Where an edit may go in a drawing that says `monsters: 6 goblins, 1 ogre (hp 19)`. The likeliest comes first.
namespace tenfoot::tuning {

/// `written` is the line as it was read from the text, `was` what that came to, and `is` what it is to be.
std::vector<Draft> monsters_in_words(std::string_view text, const wire::Json& written, const KeyedMonster& was,
                                     const KeyedMonster& is, const Catalog& catalog);

/// For a level that has a `wandering` entry.
std::vector<Draft> chance_in_words(std::string_view text, const wire::Json& wandering, const std::string& chance);

}  // namespace tenfoot::tuning

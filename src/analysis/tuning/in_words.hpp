#pragma once

#include "analysis/tuning/edits.hpp"
#include "analysis/tuning/splices.hpp"

/// Where an edit may go in a drawing that says `monsters: 6 goblins, 1 ogre (hp 19)`. The likeliest comes first.
namespace tenfoot::tuning {

/// `path` leads to the line of monsters. `was` is what that comes to, and `is` what it is to be.
std::vector<Draft> monsters_in_words(std::string_view text, const std::string& path, const KeyedMonster& was,
                                     const KeyedMonster& is, const Catalog& catalog);

/// `path` leads to a level's `wandering`, which has an entry.
std::vector<Draft> chance_in_words(std::string_view text, const std::string& path, const std::string& chance);

}  // namespace tenfoot::tuning

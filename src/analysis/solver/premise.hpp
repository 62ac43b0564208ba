#pragma once

#include "analysis/solver/plot.hpp"

/// The edge of what a verdict takes for granted: lucky dice, won fights, a thief and shop gear, and no spells.
namespace tenfoot::solver {

/// The magic items that anyone can use to come under this effect: all that are placed, or else one that can be rolled.
std::vector<Id> items_that_give(const Adventure& adventure, const Text& effect);
/// What it would take to bring the term about, if a table could and the checker's party cannot.
std::optional<std::string> beyond_premise(const Plot& plot, const Term& term);

}  // namespace tenfoot::solver

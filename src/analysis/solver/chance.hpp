#pragma once

#include "analysis/solver/plot.hpp"

/// What the dice may bring.
namespace tenfoot::solver {

/// A row of a wandering table, and the face that every later die shows.
struct Summons {
    int row = 0;
    int face = 0;
};
/// The dice that bring this monster, if the level's wanderers come unbidden and the search can find any.
std::optional<Summons> summons_for(const Adventure& adventure, const Level& level, const Id& monster);
/// Whether the monster can wander in on this level, if only when a noise draws it.
bool may_wander(const Adventure& adventure, const Level& level, const Id& monster);

/// How the term might come about by some means that the search does not try; or nothing.
std::optional<std::string> untried_source(const Plot& plot, const Term& term);

}  // namespace tenfoot::solver

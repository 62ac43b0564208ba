#pragma once

#include "analysis/solver/plot.hpp"

/// What the dice may bring.
namespace tenfoot::solver {

/// A row of a wandering table, and the face that every later die shows.
struct Summons {
    DiceExpr dice = d20;
    int row = 0;
    int face = 0;
    bool is_conditional = false;
};

/// The faces of a roll that comes to this total, last first.
std::vector<int> faces_for(const DiceExpr& dice, std::int64_t total);
/// The dice that bring this monster, or any if the id is empty, where the level's wanderers come unbidden: those of
/// the first row that always does, and of each before it that sometimes does.
std::vector<Summons> summons_for(const Adventure& adventure, const Level& level, const Id& monster);
/// Whether the monster can wander in on this level, if only when a noise draws it.
bool may_wander(const Adventure& adventure, const Level& level, const Id& monster);

/// Whether dice may bring a magic item.
bool has_rolled_treasure(const Plot& plot);
/// How the term might come about by some means that the search does not try; or nothing.
std::optional<std::string> untried_source(const Plot& plot, const Term& term);

}  // namespace tenfoot::solver

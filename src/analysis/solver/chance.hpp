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

/// The dice on which wanderers bring that monster or that item, or anyone if the term is `none`: those of the first
/// row that always does, and of each before it that sometimes does.
std::vector<Summons> summons_for(const Plot& plot, const Level& level, int term);
/// Whether dice may bring a magic item.
bool has_rolled_treasure(const Plot& plot);

}  // namespace tenfoot::solver

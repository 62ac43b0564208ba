#pragma once

#include "analysis/solver/plot.hpp"

/// What the dice may bring.
namespace tenfoot::solver {

/// The faces of a roll that comes to this total, last first.
std::vector<int> faces_for(const DiceExpr& dice, std::int64_t total);

/// The dice on which wanderers bring that monster or that item to a node, or anyone if the term is `none`: those of the
/// first row that always does, and of each before it that sometimes does.
std::vector<Summons> summons_for(const Plot& plot, const Node& node, int term);
/// It is the same for all the hexes where the same wanderers come, and `none` where none do.
int habitat_of(const Land& land, Hex hex);
/// The face of a die that nothing depends on, when a table is being rolled on again and again.
constexpr int restless_face(int rolled, int sides) { return 1 + rolled % sides; }
/// Whether dice may bring a magic item.
bool has_rolled_treasure(const Plot& plot);

}  // namespace tenfoot::solver

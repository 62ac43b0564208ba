#pragma once

#include "analysis/solver/plot.hpp"

namespace tenfoot::solver {

/// The stamps of the triggers and quests that can neither help nor hinder the way to this ending. If it can be reached
/// from everywhere while they are overlooked, then it can whatever they have done.
std::set<Text> without_bearing_on(const Plot& plot, const Hook& ending);

}  // namespace tenfoot::solver

#pragma once

#include "tenfoot/analysis/tuning.hpp"

namespace tenfoot::tuning {

/// The lines of monsters at an edit's `place`. There may be none.
std::vector<KeyedMonster> lines_at(const Scenario& scenario, int place);

/// `3`, or `2d4`.
std::string count_in_words(const DiceExpr& count);
/// `hound`, or `hounds`.
std::string kind_in_words(const MonsterTemplate& kind, bool several);
/// What one of this line has: a number, or dice.
DiceExpr hit_points_of(const KeyedMonster& line, const MonsterTemplate& kind);

}  // namespace tenfoot::tuning

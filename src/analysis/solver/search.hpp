#pragma once

#include <unordered_set>

#include "analysis/solver/prospects.hpp"
#include "analysis/solver/survey.hpp"

namespace tenfoot::solver {

struct Result {
    bool won = false;
    Moves moves;  ///< To victory, or to a state that is known to lead there.
    Fault cause;  ///< Of defeat.
};

/// Each method throws `OutOfWork` when the workshop's runs out.
class Seeker {
public:
    explicit Seeker(const Prospects& prospects) : prospects_(prospects) {}

    /// Tries every order of the risky moves, the most promising first, and makes all the safe ones after each.
    Result from(const Venture& start);

private:
    const Prospects& prospects_;
    std::unordered_set<std::string> winning_;
};

/// Leaves out moves that victory does not need, for as long as the workshop has work left.
void prune(const Venture& start, Moves& moves);

/// Appends each way found to make the adventure unwinnable. False if the work ran out before all had been tried.
bool find_dead_ends(Seeker& search, const Venture& start, const Moves& route, std::vector<Finding>& findings);

/// Whether it is proved, within so much work, that some one ending can be reached whatever the party has done.
bool has_a_sure_ending(const Plot& plot, const Game& game, std::int64_t work);

/// Plays the moves again, and puts them in words.
Walkthrough narrate(Venture venture, const Moves& moves);
/// What follows "if the party were to".
std::string called(const Plot& plot, const Move& move);
std::string path_of(const Plot& plot, const Move& move);

}  // namespace tenfoot::solver

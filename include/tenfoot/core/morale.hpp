#pragma once

#include "tenfoot/detail/core/combat_events.hpp"
#include "tenfoot/detail/core/scene.hpp"

/// How monsters take to the party, and whether they stand.
namespace tenfoot {

struct Morale {
    TF_RECORD(Morale, "The tests that a group's nerve has had in this battle.");
    TF_SPARSE(int, held, "Rolls passed; after two there are no more.", .min = 0, .max = 2) = 0;
    TF_SPARSE(bool, first_death, "Tested for its first death.") = false;
    TF_SPARSE(bool, half_down, "Tested for losing half.") = false;
    TF_SPARSE(std::optional<int>, ruling, "The referee's score, in place of its own.", .min = 2, .max = 12);
};

/// Those of this score never fight, and those of the other never check.
inline constexpr int craven_morale = 2;
inline constexpr int fearless_morale = 12;

/// Tests the nerve of `subject` on the `combat` stream. A positive `bonus` steadies it, by 2 at most. True if it holds.
bool check_morale(Scene& scene, const Id& subject, int score, Morale& record, int bonus = 0);

/// 2d6 on the `encounter` stream, plus the speaker's modifier.
Reaction roll_reaction(Scene& scene, int modifier = 0);

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/core/scene.hpp"

/// What monsters inflict besides damage.
namespace tenfoot {

struct Infliction {
    std::optional<Duration> duration;  ///< In place of the affliction's own.
    std::optional<SaveCategory> save;
    int save_modifier = 0;
    const Creature* source = nullptr;
};

/// Rolls any save, and attaches the affliction. The result is good until the ledger next changes. It is null if the
/// victim saved; and if it is immune or has the affliction already, when no save is rolled.
Effect* afflict(Scene& scene, Creature& victim, Affliction affliction, const Infliction& how = {});

/// The save that a breath of this affliction allows.
SaveCategory save_against(Affliction affliction);

/// Leaves someone winded by a chase, until three turns of rest. False if that changed nothing.
bool exhaust(Scene& scene, Creature& runner);

}  // namespace tenfoot

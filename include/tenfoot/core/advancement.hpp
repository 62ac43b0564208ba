#pragma once

#include "tenfoot/core/scene.hpp"

namespace tenfoot {

/// Gives a character XP, modified by its prime requisites, and at most one level.
void award_xp(Scene& scene, Creature& character, Xp award);

/// Takes levels from a character, which kills at level 1. `spawn_consequence` goes on the event of such a death.
void drain_levels(Scene& scene, Creature& character, int levels, DrainedXp xp,
                  const std::optional<Text>& spawn_consequence = {});

/// What defeating a monster or an NPC adventurer is worth.
Xp xp_value(const Creature& foe);

}  // namespace tenfoot

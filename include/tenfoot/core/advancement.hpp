#pragma once

#include "tenfoot/detail/core/scene.hpp"

namespace tenfoot {

/// The percentage that a character's prime requisites add to each award.
int xp_bonus_percent(const Creature& character);

struct HitPointGain {
    int amount = 0;
    std::optional<int> roll;  ///< The Hit Die, unless the gain is a fixed one.
};
/// What the step from `level - 1` to `level` is worth: a Hit Die and CON, or the fixed gain of a high level.
HitPointGain roll_hit_point_gain(const Creature& character, int level, Dice& dice);

/// Makes a new character one of `level`, or of its class's highest, with the least XP for it and rolled hit points.
void start_at_level(Creature& novice, int level, Dice& dice);

/// Gives a character XP, modified by its prime requisites, and at most one level.
void award_xp(Scene& scene, Creature& character, Xp award);

/// Takes levels from a character, which kills at level 1. `spawn_consequence` goes on the event of such a death.
void drain_levels(Scene& scene, Creature& character, int levels, DrainedXp xp,
                  const std::optional<Text>& spawn_consequence = {});

/// What defeating a monster or an NPC adventurer is worth.
Xp xp_value(const Creature& foe);

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/core/rejection.hpp"
#include "tenfoot/detail/core/scene.hpp"

/// Turning the undead.
namespace tenfoot {

Rejections check_turner(const Creature& character);
/// Under `caster_requirements` a cleric needs one to cast, and to turn.
Rejections check_holy_symbol(const Scene& scene, const Creature& cleric);

/// One attempt on `candidates`, of whom the living are unaffected. Its dice come from the `magic` stream.
void turn_undead(Scene& scene, const Creature& cleric, const Creatures& candidates);

/// Leaves a monster turned. False if it was already, or cannot be.
bool put_to_flight(Scene& scene, const Creature& monster);

}  // namespace tenfoot

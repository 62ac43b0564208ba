#pragma once

#include "tenfoot/detail/core/scene.hpp"

/// SRD, Web: breaking free, and burning.
namespace tenfoot {

inline constexpr int rounds_for_a_web_to_burn = 2;

/// How long a web holds this creature.
Duration time_to_break_free(const Creature& creature);

/// Sets one web alight, unless it is so already. Whoever it holds is burnt as it goes.
void ignite_web(Scene& scene, const Effect& web);
/// Fire has touched someone who is in a web, and runs through all that holds their side.
void ignite_webs_around(Scene& scene, const Creature& victim);

}  // namespace tenfoot

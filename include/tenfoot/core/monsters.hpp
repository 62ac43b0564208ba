#pragma once

#include "tenfoot/detail/core/scene.hpp"

/// Making monsters, and what their abilities do to one victim.
namespace tenfoot {

/// Rolls hit points on the `monster_spawn` stream.
int roll_monster_hit_points(Scene& scene, const MonsterTemplate& kind);

/// Adds a monster to the scene's foes, with the next id.
Creature& spawn_monster(Scene& scene, const MonsterTemplate& kind, std::optional<Alignment> alignment = {});

/// Starts a monster's regeneration, if it has any.
void start_regenerating(Scene& scene, const Creature& monster);

/// Tells the players that a monster uses the mechanic of this name.
void announce(const Scene& scene, const Creature& monster, const Text& ability, const Creature* victim = nullptr);

/// Breathes on each of `victims` in turn, and spends a use.
void breathe(Scene& scene, Creature& monster, const mechanic::Breath& breath, const Creatures& victims);

/// How it swallows, or null.
const mechanic::Swallow* gullet_of(const Creature& monster);

inline bool shuns(const Creature& creature, Bane bane) {
    return creature.kind && creature.kind->mechanics.shuns && creature.kind->mechanics.shuns->banes.has(bane);
}

inline bool hates(const Creature& monster, const Creature& other) {
    return monster.kind && other.kind && monster.kind->mechanics.hates &&
           contains(monster.kind->mechanics.hates->kinds, other.kind->id);
}

/// Rust eats an item: a mundane one at once, and a magic one a plus at a time.
void rust(Scene& scene, Creature& owner, const Item& item);

}  // namespace tenfoot

#pragma once

#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/working.hpp"

/// The steps of a working, after its targets are known.
namespace tenfoot {

/// Those whom the power takes, of all at whom it was aimed.
Creatures select_targets(Scene& scene, const Working& working);

/// Whether the target makes the save that the power allows.
bool resists(Scene& scene, const Working& working, Creature& target);
/// The terms on which the power's effect is attached, to a creature or to something else.
Terms terms_of(const Working& working, bool on_creature);

/// Each does one deed to one target, and is true if anything came of it.
bool harm(Scene& scene, const Working& working, Creature& target);
bool slay(Scene& scene, const Working& working, Creature& target);
bool banish(Scene& scene, const Working& working, Creature& target);
bool enchant(Scene& scene, const Working& working, Creature& target);
bool mend(Scene& scene, const Working& working, Creature& target);
bool restore(Scene& scene, const Working& working, Creature& target);
bool calm(Scene& scene, const Working& working, Creature& target);
bool embolden(Scene& scene, const Working& working, Creature& drinker);
bool harden(Scene& scene, const Working& working, Creature& drinker);
bool reincarnate(Scene& scene, const Working& working, Creature& corpse);

bool polymorph(Scene& scene, const Working& working, Creature& target);
bool delude(Scene& scene, const Working& working, Creature& drinker);
Worked curse_reader(Scene& scene, const Working& working);

/// These go through the creatures, and then the places.
bool cancel(Scene& scene, const Working& working, const Creatures& affected);
bool dispel(Scene& scene, const Working& working, const Creatures& affected);

/// These go through the places alone.
bool enchant_places(Scene& scene, const Working& working);
bool purify(Scene& scene, const Working& working);
bool uncurse_items(Scene& scene, const Working& working);

}  // namespace tenfoot

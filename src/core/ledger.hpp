#pragma once

#include "tenfoot/detail/core/scene.hpp"

/// What releasing an effect and the passing of rounds share.
namespace tenfoot {

/// Takes an effect out of the ledger, and what it conferred off its bearer, who is about to die of it if it is `fatal`.
Effect strike_out(Scene& scene, std::size_t index, bool fatal = false);

/// The first round after the present in which the effect's tick could do something, if there is one.
std::optional<Rounds> next_tick(const Scene& scene, const Effect& effect, const Creature& bearer);

/// Runs the effect's tick for the present round, if it has one then. The ledger may change.
void tick(Scene& scene, Effect& effect, Creature& bearer);

/// SRD, Rules of Magic: it is only spells that do not add up. So the modifiers of weariness, hunger and afflictions do.
void mark_hardships(CreatureSheet& sheet, const Effect& effect);

}  // namespace tenfoot

#pragma once

#include "crawl/world/surroundings.hpp"
#include "tenfoot/crawl/view.hpp"

/// What the parts of the views share.
namespace tenfoot {

/// A trick of construction has to be noticed. Any other feature is in plain sight.
inline bool is_apparent(const Game& game, const Feature& feature) {
    return feature.kind != FeatureKind::construction_trick || game.dungeon->holds(feature, Fact::noticed);
}

/// Whether the party has found a trap here, and it is still set.
inline bool has_known_trap(const Game& game, const Site* site) {
    return site && game.dungeon->holds(*site, Fact::trap_found) && has_live_trap(game, *site);
}

PartyLocation location_of(const Level& level, Cell cell, Direction facing);
WayView way_view(const Game& game, const Level& level, const Transition& way);

}  // namespace tenfoot

#pragma once

#include "crawl/world/surroundings.hpp"
#include "tenfoot/crawl/view.hpp"

/// What the parts of the views share.
namespace tenfoot {

/// Whether the party has found a trap here, and takes it to be still set.
inline bool has_known_trap(const Game& game, const Site* site) {
    return site && site->trap && belief_about(game, *site) == TrapBelief::found;
}

/// The member who bears an effect that the party knows of, or null.
const Creature* known_bearer(const Game& game, const Effect& effect);

FeatureView feature_view(const Game& game, const Feature& feature, std::optional<Cell> elsewhere = {});
PartyLocation location_of(const Level& level, Cell cell, Direction facing);
WayView way_view(const Game& game, const Level& level, const Transition& way);

/// Every adventure of the game's campaign, with those that the players have not heard of.
std::vector<ChapterView> chapters_of(const Game& game);

}  // namespace tenfoot

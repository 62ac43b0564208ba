#pragma once

#include "tenfoot/core/scene.hpp"

namespace tenfoot {

struct NpcParty {
    Alignment alignment;
    std::vector<Creature> members;
    Goods treasure;  ///< What they share.
};

/// Rolls and outfits a party of adventurers, on the `npc_party` and `treasure` streams.
NpcParty roll_npc_party(Scene& scene, Tier kind, int count);

}  // namespace tenfoot

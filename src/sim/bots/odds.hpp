#pragma once

#include "habits/lore.hpp"
#include "tenfoot/detail/protocol/encounter_commands.hpp"

/// What a player who has read the book can guess about a fight.
namespace tenfoot {

struct Odds {
    /// The share of its hit points, in percent, that the party can expect to lose.
    int danger = 0;
    bool hopeless = false;  ///< Nothing that the party has can hurt them.
    bool can_outrun = false;
    Bait bait = Bait::food;  ///< What would distract them.
};

/// `arms` is in the order of the party.
Odds weigh_odds(const EncounterView& encounter, const MemberViews& party, std::span<const Arms> arms);

}  // namespace tenfoot

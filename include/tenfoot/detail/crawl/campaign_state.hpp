#pragma once

#include <memory>

#include "tenfoot/detail/core/creature.hpp"
#include "tenfoot/detail/core/effect.hpp"
#include "tenfoot/detail/protocol/campaign_events.hpp"

/// Whoever and whatever is not where the party is: members in town, and the other adventures of a campaign.
namespace tenfoot {

struct Game;

/// A member who stayed in town, as they were then. Time catches up with them when they rejoin.
struct Absentee {
    Creature member;
    std::vector<Effect> effects;
    Rounds left = 0;
    Id town;  ///< Empty without a map, where any town will do.
};

struct Fallen {
    TF_RECORD(Fallen, "A player's character whom the party went on without.");
    TF_FIELD(Id, id, "Their id.");
    TF_FIELD(Text, name, "Their name.");
};

struct Absences {
    std::vector<Absentee> away;
    /// Their deposits wait for them, or for an heir.
    std::vector<Fallen> fallen;
    std::vector<Id> heirs;  ///< Those who have inherited, and so can have no heir.

    const Absentee* find(const Id& id) const {
        return first_where(away, [&](const Absentee& one) { return one.member.id == id; });
    }
};

struct CampaignRun {
    TF_RECORD(CampaignRun, "One stay in one adventure.");
    TF_FIELD(int, number, "From 1.", .min = 1) = 1;
    TF_FIELD(Id, key, "The adventure.");
    TF_FIELD(Rounds, opened_round, "The clock when it opened.", .min = 0) = 0;
    TF_SPARSE(std::optional<Rounds>, closed_round, "The clock when it closed.", .min = 0);
    TF_SPARSE(std::optional<RunOutcome>, outcome, "Absent while it is open.");
    TF_OTHER_FIELDS(wire::unread("opening_digest"));
};

struct CampaignState {
    std::vector<CampaignRun> runs;
    /// By the adventure's number: each that has been opened, but for the game's own. It is a game with nobody in it,
    /// whose clock stopped when the party left.
    std::vector<std::shared_ptr<const Game>> parked;
    /// While a run is open, the game as it was before. Of the campaign it has only what the opening unparked.
    std::shared_ptr<const Game> before;

    /// Null if there is none.
    const CampaignRun* open_run() const { return runs.empty() || runs.back().outcome ? nullptr : &runs.back(); }
    const Game* parked_at(std::size_t number) const { return number < parked.size() ? parked[number].get() : nullptr; }
};

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/core/creature.hpp"
#include "tenfoot/detail/core/effect.hpp"
#include "tenfoot/detail/crawl/dungeon_state.hpp"

/// Those who may yet join the party, or have parted from it.
namespace tenfoot {

struct Applicant {
    Id id;
    Creature character;  ///< It has no id until it is hired.
    std::int64_t wage_cp_per_day = 0;
    int treasure_share_pct = 0;
    Id candidate_id;          ///< Empty for a stranger.
    std::vector<Id> refused;  ///< The members whom they will never work for.
};

/// What a town remembers of the party as an employer.
struct Hiring {
    std::vector<Applicant> applicants;
    std::vector<Id> departed;  ///< The candidates who have been hired or offended.
    bool ill_will = false;
    std::optional<AbilityScores> recruit;  ///< Rolled, and yet to be given a class.
};

struct Joined {
    TF_RECORD(Joined, "One of the adventure's people, who has joined the party and may since have left it.");
    TF_FIELD(Id, id, "What the adventure calls them.");
    TF_FIELD(Id, member_id, "What the game does.");
};

struct Held {
    TF_RECORD(Held,
              "A companion's coming or going, or the party's going home, which waits for the encounter to close.");
    TF_SPARSE(Id, id, "What the adventure calls the companion.");
    TF_SPARSE(bool, leaves, "They are going.") = false;
    TF_SPARSE(bool, goes_home, "It is the party that goes, to town, and its trip is settled.") = false;
    TF_SPARSE(std::optional<Id>, town_id, "Which town of a map, if not its home.");
};

/// A corpse or a statue that the party has put down, and may come back for.
struct Body {
    std::optional<Spot> spot;  ///< Absent in town.
    Creature member;
    std::vector<Effect> effects;  ///< What lasts on it, which waits here and not in the ledger.
};

struct Comings {
    std::vector<Joined> joined;
    std::vector<Held> held;
    std::vector<Body> bodies;
};

struct Remains : Spot {
    TF_RECORD(Remains, "The slain of the party's last fight, who can be animated where they lie.");
    TF_EXTENDS(Spot);
    using HitDice = SmallVector<int, 8>;
    TF_SPARSE(HitDice, hit_dice, "What each had in life.", .min = 1, .max = 999);
};

}  // namespace tenfoot

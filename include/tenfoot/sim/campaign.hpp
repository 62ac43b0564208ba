#pragma once

#include "tenfoot/sim/simulate.hpp"

/// Playing a whole campaign many times over.
namespace tenfoot {

/// How a party's campaign ended. It has `finished` if it won every adventure that it tried, and left none untried.
TF_ENUM(Career, finished, retired, wiped_out, stalled);

struct LevelReached {
    TF_RECORD(LevelReached, "A party has reached a level once half of its living characters have.");
    TF_FIELD(int, level, "The level.") = 1;
    TF_FIELD(std::int64_t, parties, "How many reached it.") = 0;
    TF_FIELD(std::int64_t, early_day, "The day by which a tenth of those had.") = 0;
    TF_FIELD(std::int64_t, median_day, "The day by which half had.") = 0;
    TF_FIELD(std::int64_t, late_day, "The day by which nine in ten had.") = 0;
};

struct AdventureTried {
    TF_RECORD(AdventureTried, "How parties fared in one adventure, and on the way to it.");
    TF_FIELD(Id, key, "Its key.");
    TF_FIELD(Text, name, "Its name.");
    TF_FIELD(std::int64_t, parties, "How many tried it.") = 0;
    TF_FIELD(std::int64_t, won, "How many won it, at the first try or a later one.") = 0;
    TF_FIELD(std::int64_t, wiped_out, "How many fell there.") = 0;
    TF_FIELD(std::int64_t, deaths, "In all.") = 0;
};

struct CampaignTally {
    TF_RECORD(CampaignTally, "What came of many parties' campaigns.");
    using Careers = EnumArray<Career, std::int64_t>;
    TF_FIELD(std::int64_t, parties, "How many were played.") = 0;
    TF_FIELD(Careers, outcomes, "How they ended.");
    TF_FIELD(std::vector<LevelReached>, levels, "Each above the one that they began at.");
    TF_FIELD(std::vector<AdventureTried>, adventures, "In the campaign's order.");
};

/// The scenario's adventure must be in a campaign. Each party takes the adventures in order, but puts off any that is
/// meant for a higher level while another is left, and comes back to one that beat it once it has gained a level.
/// Of the batch it reads the seeds, the threads and the progress. It throws as `simulate` does.
CampaignTally simulate_campaign(const Scenario& scenario, const Batch& batch);

}  // namespace tenfoot

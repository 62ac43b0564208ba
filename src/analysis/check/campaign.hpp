#pragma once

#include "tenfoot/adventure/campaign.hpp"
#include "tenfoot/analysis/solver.hpp"

namespace tenfoot {

/// Solves each adventure alone, where it is placed. The verdict is the worst, and each has one step of the walkthrough.
Solution solve_campaign(const Campaign& campaign, std::int64_t bound);

}  // namespace tenfoot

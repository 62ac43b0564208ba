#include "analysis/check/campaign.hpp"

#include <fmt/format.h>

#include "wire/document.hpp"

namespace tenfoot {

Solution solve_campaign(const Campaign& campaign, std::int64_t bound) {
    constexpr Verdict worst_last[] = {Verdict::no_goal, Verdict::winnable, Verdict::unknown, Verdict::unwinnable};
    Solution whole{Verdict::no_goal};
    for (const std::shared_ptr<const Adventure>& adventure : campaign.adventures) {
        wire::ReadContext told_already;
        const Solution part =
            solve(read_adventure_payload(wire::parse(write_adventure_payload(*adventure)), wire::bare_schema_version,
                                         told_already, Strictness::imported),
                  bound);
        if (std::ranges::find(worst_last, part.verdict) > std::ranges::find(worst_last, whole.verdict))
            whole.verdict = part.verdict;
        for (Finding finding : part.findings) {
            finding.message = fmt::format("in {}, {}", adventure->key.view(), finding.message);
            finding.path = wire::element_path("adventures", adventure->number);
            whole.findings.push_back(std::move(finding));
        }
        const std::string how = part.verdict == Verdict::winnable
                                    ? fmt::format("is won in {} steps", part.walkthrough.size())
                                : part.verdict == Verdict::no_goal ? "has no goal"
                                : part.verdict == Verdict::unknown ? "is beyond the bound"
                                                                   : "cannot be won";
        whole.walkthrough.push_back({fmt::format("{} {}.", adventure->name.view(), how)});
    }
    return whole;
}

}  // namespace tenfoot

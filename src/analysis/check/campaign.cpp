#include "analysis/check/campaign.hpp"

#include <fmt/format.h>

#include "base/suggest.hpp"
#include "wire/document.hpp"

namespace tenfoot {
namespace {

/// Whether what blocks it is a flag that it shares with another adventure, which may set it.
bool waits_for_another(const Campaign& campaign, const Adventure& adventure, const Finding& finding) {
    if (finding.code != "takes_more" || !adventure.placement) return false;
    return any_of(adventure.placement->flags.entries, [&](const auto& own) {
        const auto shares_it = [&](const std::shared_ptr<const Adventure>& other) {
            return other.get() != &adventure && other->placement &&
                   any_of(other->placement->flags.entries,
                          [&](const auto& theirs) { return theirs.value == own.value; });
        };
        return finding.message.find("the flag " + quote(own.key.view())) != std::string::npos &&
               any_of(campaign.adventures, shares_it);
    });
}

}  // namespace

Solution solve_campaign(const Campaign& campaign, std::int64_t bound) {
    constexpr Verdict worst_last[] = {Verdict::no_goal, Verdict::winnable, Verdict::unknown, Verdict::unwinnable};
    Solution whole{Verdict::no_goal};
    for (const std::shared_ptr<const Adventure>& adventure : campaign.adventures) {
        wire::ReadContext told_already;
        Solution part = solve(read_adventure_payload(wire::parse(write_adventure_payload(*adventure)),
                                                     wire::bare_schema_version, told_already, Strictness::imported),
                              bound);
        const bool waits = part.verdict == Verdict::unwinnable && any_of(part.findings, [&](const Finding& finding) {
                               return waits_for_another(campaign, *adventure, finding);
                           });
        if (waits) part.verdict = Verdict::unknown;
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
                                : waits                            ? "waits for what another may do"
                                : part.verdict == Verdict::unknown ? "is beyond the bound"
                                                                   : "cannot be won";
        whole.walkthrough.push_back({fmt::format("{} {}.", adventure->name.view(), how)});
    }
    return whole;
}

}  // namespace tenfoot

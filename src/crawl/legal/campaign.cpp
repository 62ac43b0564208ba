#include "crawl/legal/candidates.hpp"
#include "tenfoot/protocol/commands.hpp"

/// The legal commands for going between adventures, and for those who stay in town.
namespace tenfoot {

std::vector<CarryOn> ways_to_carry_on(const PlayerView& view) {
    wire::Dictionary<CarryOn> by_town;
    for (const AwayView& one : view.away()) by_town[one.town_id].character_ids.push_back(one.id);
    std::vector<CarryOn> ways;
    for (const auto& [town, way] : by_town.entries) {
        if (view.check(way).empty()) ways.push_back(way);
    }
    return ways;
}

void list_campaign(const Sieve& sieve, const PlayerView& view) {
    sieve.offer(ResumeAdventure{});
    for (const CarryOn& way : ways_to_carry_on(view)) sieve.offer(way);
    const std::vector<AwayView> away = view.away();
    for (const AwayView& one : listed(away)) sieve.offer(Rejoin{one.id});
    for (const Creature& member : listed(sieve.game.party())) sieve.offer(LeaveBehind{member.id});
    // Alone, an adventure has nothing to be left for.
    if (!sieve.game.adventure->campaign) return;
    sieve.offer(LeaveAdventure{});
    Id last;
    for (const LeadView& lead : view.leads()) {
        if (std::exchange(last, lead.key) != lead.key) sieve.keep(BeginAdventure{lead.key});
    }
}

}  // namespace tenfoot

#include "crawl/campaign/campaign.hpp"
#include "crawl/world/chart.hpp"
#include "crawl/world/world.hpp"

/// The adventures that the party can take up from where it stands.
namespace tenfoot {

namespace {

/// One that is only some dungeons, with no word of them in town, is taken up by finding them.
bool is_talked_of(const Adventure& adventure) {
    return !adventure.hooks.empty() || !adventure.quests.empty() || !adventure.town.features.empty() ||
           adventure.town.rumours;
}

}  // namespace

std::vector<Lead> leads_of(const Game& game) {
    std::vector<Lead> leads;
    const Campaign* campaign = game.adventure->campaign;
    const bool has_ended = modes::ended.has(game.mode());
    if (!campaign || !anyone_standing(game) || !(has_ended || (modes::town | modes::traveling).has(game.mode())))
        return leads;
    if (has_ended) leads.push_back({game.adventure.get()});
    if (!game.journey) {
        for (const auto& other : campaign->adventures) {
            if (other.get() != game.adventure.get()) leads.push_back({other.get()});
        }
        return leads;
    }
    const Hex here = game.journey->at;
    for (const Adventure* other : game.in_town() ? adventures_on(game, here) : std::span<const Adventure* const>()) {
        if (other != game.adventure.get() && other->land->home->at == here && is_talked_of(*other))
            leads.push_back({other});
    }
    for (const OtherEntrance& other : game.outdoors() ? other_entrances_on(game, here) : std::vector<OtherEntrance>())
        leads.push_back({other.adventure, other.dungeon});
    return leads;
}

}  // namespace tenfoot

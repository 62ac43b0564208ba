#include "crawl/campaign/campaign.hpp"
#include "crawl/town/bank.hpp"
#include "crawl/view/known.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/crawl/view.hpp"

namespace tenfoot {
namespace {

Standing standing_of(const Game* state) {
    if (!state) return Standing::unopened;
    const Story& story = *state->story;
    if (story.won || state->ending == Ending::victory) return Standing::won;
    if (story.lost || !story.defeat.empty()) return Standing::lost;
    return story.homeward ? Standing::homeward : Standing::unfinished;
}

ChapterView chapter_of(const Game& game, const Adventure& adventure) {
    ChapterView chapter{adventure.key, adventure.name, standing_of(state_of(game, adventure))};
    if (adventure.land) chapter.home_town = adventure.land->home->town.name;
    if (adventure.party) {
        chapter.min_level = adventure.party->min_level;
        chapter.max_level = adventure.party->max_level;
    }
    return chapter;
}

}  // namespace

std::vector<ChapterView> chapters_of(const Game& game) {
    std::vector<ChapterView> all;
    if (!game.adventure->campaign) return all;
    for (const auto& each : game.adventure->campaign->adventures) all.push_back(chapter_of(game, *each));
    return all;
}

std::vector<LeadView> PlayerView::leads() const {
    std::vector<LeadView> leads;
    for (const auto& [other, dungeon] : leads_of(game())) {
        LeadView& lead = leads.emplace_back(LeadView{chapter_of(game(), *other)});
        if (!dungeon) continue;
        lead.dungeon_id = dungeon->id;
        lead.dungeon_name = DungeonView(game(), *dungeon).name();
    }
    return leads;
}

std::optional<CampaignView> PlayerView::campaign() const {
    const Campaign* campaign = adventure().campaign;
    if (!campaign) return std::nullopt;
    CampaignView shown{campaign->name, campaign->description, adventure().key};
    if (const CampaignRun* run = game().campaign->open_run()) shown.run = run->number;
    for (const auto& each : campaign->adventures) {
        if (state_of(game(), *each)) shown.adventures.push_back(chapter_of(game(), *each));
    }
    shown.over = modes::ended.has(mode()) && !anyone_standing(game()) && !can_carry_on(game());
    return shown;
}

std::vector<AwayView> PlayerView::away() const {
    std::vector<AwayView> all;
    for (const auto& [member, effects, left, town_id] : game().absences->away) {
        const SettingTown* town = adventure().land ? find_by_id(adventure().land->towns, town_id) : nullptr;
        all.push_back({member.id, member.sheet->name, member.character_class->id, member.level, member.hp,
                       member.max_hp, member.active(), left, town_id, town ? town->town.name : Text()});
    }
    return all;
}

std::vector<EstateView> PlayerView::estates() const { return estates_of(game()); }

}  // namespace tenfoot

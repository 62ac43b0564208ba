#include "crawl/world/chart.hpp"
#include "tenfoot/adventure/campaign.hpp"

/// The other adventures of a campaign, as they lie on its map.
namespace tenfoot {
namespace {

/// The condition is read as it would be if the party took that adventure up now.
bool is_shown_in(const Game& game, const Adventure& other, const Entrance& entrance) {
    if (!entrance.site->shown_when) return true;
    Game trial = game;
    const Game* parked = game.campaign->parked_at(other.number);
    static_cast<AdventureState&>(trial) =
        parked ? AdventureState(*parked) : AdventureState{.adventure = sibling(game.adventure, other)};
    copy_shared_flags(trial);
    return is_shown(trial, entrance);
}

}  // namespace

std::span<const Adventure* const> adventures_on(const Game& game, Hex hex) {
    const Campaign* campaign = game.adventure->campaign;
    if (!campaign || !land_of(game).contains(hex)) return {};
    const auto found = campaign->by_hex.find(land_of(game).number_of(hex));
    return found == campaign->by_hex.end() ? std::span<const Adventure* const>() : found->second;
}

std::vector<OtherEntrance> other_entrances_on(const Game& game, Hex hex) {
    std::vector<OtherEntrance> found;
    for (const Adventure* other : adventures_on(game, hex)) {
        if (other == game.adventure.get()) continue;
        for (const Entrance& entrance : other->land->entrances) {
            if (entrance.site->at == hex && is_shown_in(game, *other, entrance)) found.push_back({entrance, other});
        }
    }
    return found;
}

void add_other_marks(const Game& game, std::vector<ChartMark>& marks) {
    if (!game.adventure->campaign) return;
    for (const auto& other : game.adventure->campaign->adventures) {
        if (other.get() == game.adventure.get() || !other->land) continue;
        for (const Entrance& entrance : other->land->entrances)
            mark_entrance(marks, other->key, entrance, is_shown_in(game, *other, entrance));
    }
}

void copy_shared_flags(Game& game) {
    for (const auto& [own, shared] : game.adventure->placement->flags.entries) {
        const FlagValue* value = game.wilds->flags.find(shared);
        const FlagValue* known = game.story->flags.find(own);
        if (!value || (known && *known == *value)) continue;
        game.story.edit().flags.set(own, *value);
        if (any_of(game.adventure->alarms, [&key = own](const Alarm& alarm) { return alarm.since_flag == key; }))
            game.story.edit().flag_rounds[own] = game.clock;
    }
}

}  // namespace tenfoot

#include <stdexcept>

#include "crawl/allies/allies.hpp"
#include "crawl/town/prices.hpp"
#include "crawl/view/known.hpp"
#include "tenfoot/catalog/transport.hpp"
#include "tenfoot/crawl/conditions.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/session.hpp"

namespace tenfoot {

PartyLocation PlayerView::location() const {
    if (position()) return location_of(level_here(game()), position()->cell, position()->facing);
    if (outdoors()) return {Whereabouts::wilderness};
    return {.town_id = game().journey ? std::optional(game().town_id) : std::nullopt};
}

const Spell* PlayerView::spell(const Id& id) const { return game().catalog->spell(id); }

std::optional<TownView> PlayerView::town() const {
    if (!in_town()) return std::nullopt;
    const Town& written = town_here(game());
    TownView town{.wares = written.offers(ServiceKind::outfitter) ? wares() : std::span<const Equipment* const>()};
    for (const Dungeon& dungeon : adventure().dungeons) {
        if (dungeon.first_level && !game().journey) town.dungeons.emplace_back(game(), dungeon);
    }
    for (const TempleService service : values_of<TempleService>)
        town.temple[service] = temple_price_gp(written, service);
    town.services = written.offered_services;
    for (const Feature& feature : written.features) {
        if (is_apparent(game(), feature)) town.features.push_back(feature_view(game(), feature));
    }
    town.has_rumours = written.rumours.has_value();
    for (const Mount& mount : transport().mounts) town.stable.entries.push_back({mount.id, mount.cost_gp});
    for (const Vehicle& vehicle : transport().vehicles) {
        if (game().journey) town.vehicles.entries.push_back({vehicle.id, vehicle.cost_gp});
    }
    town.search_fee_gp = hiring_hall(game()).search_fee_gp;
    town.applicants = terms_of_applicants(game());
    town.ill_will = game().hiring->ill_will;
    town.recruit = game().hiring->recruit;
    return town;
}

const Text& PlayerView::town_description() const {
    return description_now(game(), town_here(game()).description, town_here(game()).description_when);
}

std::vector<Text> PlayerView::credits() const {
    std::vector<Text> lines;
    const auto credit = [&](const char* lead, const Text& text) {
        if (!text.empty()) lines.emplace_back(lead + text.str());
    };
    credit("By ", adventure().author);
    credit("Based on ", adventure().based_on);
    credit("Version ", adventure().document_version);
    credit("", adventure().license_notice);
    return lines;
}

wire::Dictionary<std::int64_t> TownView::shop() const {
    wire::Dictionary<std::int64_t> prices;
    for (const Equipment* ware : wares) prices.entries.push_back({ware->id, ware->cost_gp});
    return prices;
}

std::optional<RoomView> PlayerView::room() const {
    return position() ? std::optional(RoomView(game(), square_here(game()))) : std::nullopt;
}

std::optional<MapView> PlayerView::map() const {
    return position() ? std::optional(MapView(game(), *game().dungeon->find_map(position()->level))) : std::nullopt;
}

wire::Dictionary<PileView> PlayerView::piles() const {
    wire::Dictionary<PileView> piles;
    for (const Pile& pile : game().dungeon->piles) {
        const LevelMap* map = game().dungeon->find_map(pile.level);
        if (!map || !map->explored.has(pile.cell)) continue;
        piles.entries.push_back({adventure().level(pile.level).cell_ref(pile.cell), {game(), pile.goods}});
    }
    return piles;
}

PlayerView::CacheIds PlayerView::caches() const {
    CacheIds ids;
    for (const Cache& cache : game().dungeon->caches) {
        const bool here = position() && Spot(cache) == Spot(*position());
        if (here && is_unguarded(game(), cache)) ids.push_back(cache.id);
    }
    return ids;
}

std::vector<Id> PlayerView::emptied_caches() const {
    std::vector<Id> refs;
    for (const int index : game().dungeon->emptied) refs.push_back(adventure().feature(index).ref);
    return refs;
}

std::vector<QuestView> PlayerView::quests_that_are(QuestStatus status) const {
    std::vector<QuestView> quests;
    for (const Quest& quest : adventure().quests) {
        if (game().story->status(quest) == status) quests.emplace_back(game(), quest);
    }
    return quests;
}

std::vector<ObjectiveView> QuestView::objectives() const {
    std::vector<ObjectiveView> shown;
    for (const Objective& objective : subject().objectives) {
        if (game().story->is_revealed(objective)) shown.emplace_back(game(), objective);
    }
    return shown;
}

Rejections PlayerView::check(const CommandRef& command) const {
    if (command.kind().seat != Seat::player) throw std::invalid_argument("a player cannot check a referee's command");
    return dry_run(game(), command);
}

std::span<const Equipment* const> PlayerView::wares() const { return game().catalog->wares(); }

std::vector<PreparedSpell> PlayerView::suggested_spells(const Id& member) const {
    return tenfoot::suggested_spells(game(), member);
}

bool PlayerView::allows(const BattleDeclaration& order) const { return check_declaration(game(), order).empty(); }

}  // namespace tenfoot

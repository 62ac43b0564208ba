#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/detail/protocol/exploration_commands.hpp"

namespace tenfoot {
namespace {

/// Exactly one of the three sources is set.
struct TakePlan {
    const Creature* recipient = nullptr;
    const Pile* pile = nullptr;
    const Cache* rolled = nullptr;
    const Feature* authored = nullptr;
};

Checked<TakePlan> check(const Game& game, const TakeTreasure& command) {
    TF_REQUIRE(check_hands(game));
    TF_REQUIRE(check_unguarded(game));
    TakePlan plan;
    if (command.recipient_id) {
        TF_TRY(recipient, able_member(game, *command.recipient_id));
        plan.recipient = recipient;
    }
    const Id& id = command.feature_id;
    plan.pile = id.view() == pile_id ? pile_here(game) : nullptr;
    if (game.outdoors() && !plan.pile) return refuse(Why::feature_unknown, {{"feature", id}});
    plan.rolled = plan.pile ? nullptr : cache_here(game, id);
    if (plan.pile || plan.rolled) return plan;
    plan.authored = feature_here(game, id, FeatureKind::treasure_cache);
    if (!plan.authored) return refuse(Why::feature_unknown, {{"feature", id}});
    if (game.dungeon->emptied.has(plan.authored->index)) return refuse(Why::feature_emptied, {{"feature", id}});
    TF_REQUIRE(check_unguarded(game, *plan.authored));
    TF_REQUIRE(check_reach(game, *plan.authored));
    return plan;
}

Creatures active_carriers(Game& game) {
    Creatures carriers;
    for (Creature& member : game.party()) {
        if (member.active() && member.controller == Controller::players) carriers.push_back(&member);
    }
    if (game.allied && !carriers.empty()) carriers.append(pack_animals(game));
    return carriers;
}

/// Makes real what an author placed in a cache.
Goods unpack_cache(Game& game, const Feature& cache) {
    Goods goods{.coins = cache.coins_on(game.dice.seed)};
    for (const PlacedValuable& placed : cache.valuables) {
        goods.valuables.push_back({game.ids.next(IdPrefix::valuable), placed.kind, placed.name, placed.value_gp,
                                   placed.weight_coins, placed.id, placed.phrase});
    }
    for (const Id& id : cache.magic_item_ids) {
        goods.items.push_back(make_magic_item(game, *game.catalog->magic_item(id), tier_of(game)));
    }
    for (const PlacedMagicItem& placed : cache.magic_items)
        goods.items.push_back(make_with_spells(game, *game.catalog->magic_item(placed.template_id), placed.spell_ids));
    for (const Id& id : cache.item_ids) goods.items.push_back({.base = game.catalog->equipment(id)});
    return goods;
}

/// `own_cp` is how much of the goods' worth the party itself put there.
void haul(Game& game, const Goods& goods, const Creatures& carriers, std::int64_t own_cp = 0) {
    Goods left = deal_goods(game, goods, carriers);
    const std::int64_t taken_cp = worth_cp(goods) - worth_cp(left);
    leave_behind(game, std::move(left), Owner::nobody);
    reclaim(game, std::min(own_cp, taken_cp));
    if (own_cp > taken_cp && pile_here(game)) pile_at(edit_piles(game), *game.spot()).own_cp += own_cp - taken_cp;
    if (game.rules.xp_award_timing == XpAwardTiming::immediate && taken_cp > own_cp) {
        share_xp(game, (taken_cp - own_cp) / 100);
    }
}

void open_cache(Game& game, const Feature& cache, Creatures carriers) {
    test_trap(game, cache, *carriers.front());
    carriers.erase_if([](const Creature* carrier) { return !carrier->able(); });
    if (carriers.empty()) carriers = active_carriers(game);
    if (carriers.empty()) return;
    game.dungeon.edit().emptied.add(cache.index);
    haul(game, unpack_cache(game, cache), carriers);
}

template <class Entry>
Entry lift_out(std::vector<Entry>& list, const Entry& entry) {
    const auto place = list.begin() + (&entry - list.data());
    Entry lifted = std::move(*place);
    list.erase(place);
    return lifted;
}

void apply(Game& game, const TakePlan& plan) {
    const Creatures carriers = plan.recipient ? Creatures{&game[plan.recipient->handle]} : active_carriers(game);
    if (plan.pile) {
        std::vector<Pile>& piles = edit_piles(game);
        const Pile pile = lift_out(piles, *pile_here(game));
        haul(game, pile.goods, carriers, pile.own_cp);
    } else if (plan.rolled) {
        const Id id = plan.rolled->id;
        std::vector<Cache>& caches = game.dungeon.edit().caches;
        haul(game, lift_out(caches, *find_by_id(caches, id)).goods, carriers);
    } else {
        open_cache(game, *plan.authored, carriers);
    }
    spend_turn(game);
}

}  // namespace

TF_HANDLE(TakeTreasure)

}  // namespace tenfoot

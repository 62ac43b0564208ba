#include "crawl/town/town.hpp"
#include "crawl/world/handler.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/crawl/conditions.hpp"
#include "tenfoot/detail/protocol/town_commands.hpp"

#include "crawl/town/bank.hpp"

namespace tenfoot {
namespace {

Rejections check(const Game& game, const PurchaseEquipment& command) {
    TF_REQUIRE(check_service(game, ServiceKind::outfitter));
    TF_TRY(buyer, able_member(game, command.character_id));
    std::int64_t cost_gp = 0;
    for (const Id& id : command.item_ids) {
        const Equipment* kind = game.catalog->ware(id);
        if (!kind) {
            return refuse(find_by_id(game.adventure->items, id) ? Why::purchase_not_stocked : Why::unknown_item,
                          {{"item", id}});
        }
        cost_gp += kind->cost_gp;
    }
    if (cost_gp > means_gp(game, *buyer)) return refuse(Why::purchase_insufficient_funds, {{"cost_gp", cost_gp}});
    return {};
}

void apply(Game& game, const PurchaseEquipment& command) {
    Creature& buyer = *game.find(command.character_id);
    for (const Id& id : command.item_ids) {
        const Equipment* kind = game.catalog->ware(id);
        spend(game, buyer, kind->cost_gp);
        stow(buyer.goods.edit(), {.base = kind, .quantity = kind->lot_size});
    }
    refresh(buyer);
    game.emit(ItemAcquiredEvent{buyer.id, command.item_ids, 0, Origin::purchase});
}

/// What each seller parts with, in order of first mention.
using Sales = std::vector<TreasureSoldEvent>;

Rejections add_sale(const Game& game, const Id& id, Sales& sales) {
    for (const Creature& member : game.party()) {
        if (!is_open_book(member)) continue;
        if (const Item* item = find_item(*member.goods, id); item && item->magic) {
            return refuse(Why::sell_no_fixed_value, {{"item", id}});
        }
        const Valuable* valuable = find_valuable(*member.goods, id);
        if (!valuable) continue;
        const Id& authored = valuable->authored_id;
        if (!authored.empty() && is_still_needed(game, authored)) return refuse(Why::sell_still_needed, {{"item", id}});
        TreasureSoldEvent* sale = first_where(sales, [&](const auto& each) { return each.character_id == member.id; });
        if (!sale) sale = &sales.emplace_back(TreasureSoldEvent{member.id, {}, 0});
        if (contains(sale->instance_ids, id)) break;
        sale->instance_ids.push_back(id);
        if (!authored.empty()) sale->authored_ids.push_back(authored);
        sale->gp_value += valuable->value_gp;
        return {};
    }
    return refuse(Why::item_not_carried, {{"item", id}});
}

struct SalePlan {
    Sales sales;
};

Checked<SalePlan> check(const Game& game, const SellTreasure& command) {
    TF_REQUIRE(check_service(game, ServiceKind::treasure_buyer));
    SalePlan plan;
    for (const Id& id : command.item_ids) {
        TF_REQUIRE(add_sale(game, id, plan.sales));
    }
    return plan;
}

void apply(Game& game, const SalePlan& plan) {
    for (const TreasureSoldEvent& sale : plan.sales) {
        Creature& seller = *game.find(sale.character_id);
        take_goods(game, seller, sale.instance_ids, {});
        receive(seller, {.coins = {.gp = sale.gp_value}}, Stacks::separate);
        game.emit(sale);
    }
}

}  // namespace

TF_HANDLE(PurchaseEquipment)
TF_HANDLE(SellTreasure)

Rejections check_service(const Game& game, ServiceKind kind) {
    return town_here(game).offers(kind) ? Rejections{} : refuse(Why::service_not_offered, {{"service", kind}});
}

}  // namespace tenfoot

#include "crawl/world/world.hpp"
#include "tenfoot/core/goods.hpp"

namespace tenfoot {

const Pile* pile_here(const Game& game) {
    if (game.in_town()) return nullptr;
    return find_pile(game.outdoors() ? game.wilds->piles : game.dungeon->piles, *game.spot());
}

void add_to_pile(Game& game, Goods goods, Owner owner) {
    if (goods.empty()) return;
    TF_ASSERT(!game.in_town());
    Pile& pile = pile_at(edit_piles(game), *game.spot());
    if (owner == Owner::party) pile.own_cp += write_off(game, worth_cp(goods));
    pour(pile.goods, std::move(goods), Stacks::merged);
}

void leave_behind(Game& game, Goods goods, Owner owner) {
    if (goods.empty()) return;
    ItemsLeftBehindEvent report{.coins_gp_value = goods.coins.worth_gp()};
    for (const Item& item : goods.items) {
        if (item.magic) list_units(report.item_ids, item);
    }
    for (const Valuable& valuable : goods.valuables) report.item_ids.push_back(valuable.instance_id);
    for (const Item& item : goods.items) {
        if (!item.magic) list_units(report.item_ids, item);
    }
    game.emit(std::move(report));
    add_to_pile(game, std::move(goods), owner);
}

void list_units(std::vector<Id>& ids, const Item& item) {
    ids.insert(ids.end(), item.magic ? 1 : static_cast<std::size_t>(item.quantity), item.handle());
}

}  // namespace tenfoot

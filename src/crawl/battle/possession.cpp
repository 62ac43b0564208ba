/// A sentient sword that has control seeks glory.
#include "crawl/battle/round.hpp"
#include "tenfoot/core/enchantments.hpp"

namespace tenfoot {
namespace {

const Group* nearest_group(const Game& game) {
    const Group* nearest = nullptr;
    for (const Group& group : game.encounter->groups) {
        if (is_present(game, group) && (!nearest || feet_to(game, group) < feet_to(game, *nearest))) nearest = &group;
    }
    return nearest;
}

/// It strikes at the nearest foe, or closes, or else stands its ground.
Order dictate(const Game& game, const Creature& wielder, const Item& sword, BattleDeclaration& words) {
    const Id group = nearest_group(game)->id;
    for (const BattleDeclaration& wish :
         {BattleDeclaration{wielder.id, Action::attack, group, sword.handle()},
          {.character_id = wielder.id, .action = Action::move, .target_group_id = group, .move = BattleMove::close}}) {
        words = wish;
        Order order = order_for(game, wielder, words);
        if (check_order(game, order).empty()) return order;
    }
    words = {wielder.id};
    return order_for(game, wielder, words);
}

}  // namespace

std::vector<BattleDeclaration> obey_swords(const Game& game, Orders& orders) {
    std::vector<BattleDeclaration> dictated;
    for (Order& order : orders) {
        const Creature& member = game[order.actor];
        const Item* sword = master_of(member);
        // Companions who all run drag the wielder with them, or a fight that could not be won would never end.
        if (!sword || (dictated.empty() && all_move(orders, Tactic::retreat))) continue;
        dictated.reserve(orders.size());
        order = dictate(game, member, *sword, dictated.emplace_back());
    }
    return dictated;
}

}  // namespace tenfoot

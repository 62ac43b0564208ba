#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/protocol/referee_commands.hpp"

/// What the referee gives and takes away.
namespace tenfoot {
namespace {

Rejections check(const Game& game, const GrantItem& command) {
    TF_REQUIRE(known_member(game, command.character_id).rejections());
    if (game.adventure->catalog->equipment(command.item_id)) return {};
    return refuse(Why::unknown_item, {{"item", command.item_id}});
}

void apply(Game& game, const GrantItem& command) {
    const Item stack{.base = game.catalog->equipment(command.item_id), .quantity = command.quantity};
    receive(*game.find(command.character_id), {.items = {stack}}, Stacks::separate);
    ItemAcquiredEvent report{.character_id = command.character_id, .origin = Origin::grant};
    list_units(report.item_ids, stack);
    game.emit(std::move(report));
}

Rejections check(const Game& game, const GrantCoins& command) {
    return known_member(game, command.character_id).rejections();
}

void apply(Game& game, const GrantCoins& command) {
    receive(*game.find(command.character_id), {.coins = command.coins}, Stacks::separate);
    game.emit(ItemAcquiredEvent{command.character_id, {}, command.coins.worth_gp(), Origin::grant});
}

Rejections check(const Game& game, const AwardXP& command) {
    return known_member(game, command.character_id).rejections();
}

void apply(Game& game, const AwardXP& command) { award_xp(game, *game.find(command.character_id), command.amount); }

struct RemovalPlan {
    const Creature* owner = nullptr;
    std::vector<Id> ids;
    Coins coins;
};

Checked<RemovalPlan> check(const Game& game, const RemoveItem& command) {
    TF_TRY(owner, known_member(game, command.character_id));
    const Id& id = command.item_id;
    const Item* item = find_item(*owner->goods, id);
    // A magic item goes whole, and no curse holds it.
    if (item && item->magic) return RemovalPlan{owner, {id}};
    RemovalPlan plan{owner, std::vector<Id>(item ? static_cast<std::size_t>(command.quantity) : 1, id)};
    TF_REQUIRE(check_goods(*owner, plan.ids, {}));
    return plan;
}

Checked<RemovalPlan> check(const Game& game, const RemoveCoins& command) {
    TF_TRY(owner, known_member(game, command.character_id));
    TF_REQUIRE(check_goods(*owner, {}, command.coins));
    return RemovalPlan{owner, {}, command.coins};
}

void apply(Game& game, const RemovalPlan& plan) {
    const Goods gone = take_goods(game, game[plan.owner->handle], plan.ids, plan.coins);
    if (find_item(gone, ItemTrait::lantern)) douse_lost_lantern(game, *plan.owner);
    game.emit(ItemsRemovedEvent{plan.owner->id, plan.ids, plan.coins.worth_gp()});
}

}  // namespace

TF_HANDLE(GrantItem)
TF_HANDLE(GrantCoins)
TF_HANDLE(AwardXP)
TF_HANDLE(RemoveItem)
TF_HANDLE(RemoveCoins)

}  // namespace tenfoot

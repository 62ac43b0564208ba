#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/detail/protocol/referee_commands.hpp"

/// What the referee gives and takes away.
namespace tenfoot {
namespace {

/// What is given to nobody is left on the floor, and the town has none.
Rejections check_recipient(const Game& game, const std::optional<Id>& id) {
    if (id) return known_member(game, *id).rejections();
    return game.in_town() ? refuse(Why::not_in_dungeon) : Rejections{};
}

void bestow(Game& game, const std::optional<Id>& recipient, Goods gift) {
    std::vector<Id> ids;
    for (const Item& item : gift.items) list_units(ids, item);
    for (const Valuable& valuable : gift.valuables) ids.push_back(valuable.instance_id);
    const std::int64_t coins_gp = gift.coins.worth_gp();
    if (recipient) {
        receive(*game.find(*recipient), std::move(gift), Stacks::separate);
        game.emit(ItemAcquiredEvent{*recipient, std::move(ids), coins_gp, Origin::grant});
    } else {
        add_to_pile(game, std::move(gift), Owner::nobody);
        game.emit(GoodsPlacedEvent{std::move(ids), coins_gp});
    }
}

Rejections check(const Game& game, const GrantItem& command) {
    TF_REQUIRE(check_recipient(game, command.character_id));
    const Catalog& catalog = *game.adventure->catalog;
    if (!catalog.equipment(command.item_id) && !catalog.magic_item(command.item_id))
        return refuse(Why::unknown_item, {{"item", command.item_id}});
    for (const Id& id : command.spell_ids) {
        if (!catalog.spell(id)) return refuse(Why::cast_unknown_spell, {{"spell", id}});
    }
    return {};
}

void apply(Game& game, const GrantItem& command) {
    Goods gift;
    if (const MagicItem* magic = game.catalog->magic_item(command.item_id)) {
        for (int made = 0; made < command.quantity; ++made)
            gift.items.push_back(make_with_spells(game, *magic, command.spell_ids));
    } else {
        gift.items.push_back({.base = game.catalog->equipment(command.item_id), .quantity = command.quantity});
    }
    bestow(game, command.character_id, std::move(gift));
}

Rejections check(const Game& game, const GrantValuable& command) { return check_recipient(game, command.character_id); }

void apply(Game& game, const GrantValuable& command) {
    Valuable gift = roll_valuable(game, command.kind);
    if (!command.name.empty()) gift.name = command.name;
    gift.value_gp = command.value_gp.value_or(gift.value_gp);
    gift.weight_coins = command.weight_coins.value_or(gift.weight_coins);
    gift.authored_id = command.id;
    gift.phrase = command.phrase;
    bestow(game, command.character_id, {.valuables = {gift}});
}

Rejections check(const Game& game, const SetCarryingTreasure& command) {
    return known_member(game, command.character_id).rejections();
}

void apply(Game& game, const SetCarryingTreasure& command) {
    Creature& member = *game.find(command.character_id);
    member.sheet.edit().carrying_treasure = command.carrying;
    refresh(member);
    game.emit(CarryingTreasureSetEvent{
        command.carrying ? CarryingTreasureSetEvent::laden : CarryingTreasureSetEvent::light, member.id});
}

Rejections check(const Game& game, const GrantCoins& command) { return check_recipient(game, command.character_id); }

void apply(Game& game, const GrantCoins& command) {
    Coins coins = command.coins;
    if (command.coins_dice) {
        coins.*denominations[static_cast<std::size_t>(command.denomination)].count =
            std::max(1, game.dice[Stream::adjudication].roll(*command.coins_dice));
    }
    bestow(game, command.character_id, {.coins = coins});
}

Rejections check(const Game& game, const AwardXP& command) {
    return known_member(game, command.character_id).rejections();
}

void apply(Game& game, const AwardXP& command) { award_xp(game, *game.find(command.character_id), command.amount); }

struct RemovalPlan {
    const Creature* owner = nullptr;
    std::vector<Id> ids;
    Coins coins;
    std::int64_t value_cp = 0;  ///< In whatever coins, with change.
};

/// The instance ids of the first so many magic items of a kind, or valuables with an authored id.
std::vector<Id> pieces_called(const Goods& goods, const Id& id, int most) {
    std::vector<Id> pieces;
    for (const Item& item : goods.items) {
        if (item.magic && item.magic->id == id) pieces.push_back(item.instance_id);
    }
    for (const Valuable& valuable : goods.valuables) {
        if (!id.empty() && valuable.authored_id == id) pieces.push_back(valuable.instance_id);
    }
    pieces.resize(std::min(pieces.size(), static_cast<std::size_t>(most)));
    return pieces;
}

Checked<RemovalPlan> check(const Game& game, const RemoveItem& command) {
    TF_TRY(owner, known_member(game, command.character_id));
    const Id& id = command.item_id;
    const Item* item = find_item(*owner->goods, id);
    // A magic item goes whole, and no curse holds it.
    if (item && item->magic) return RemovalPlan{owner, {id}};
    if (std::vector<Id> pieces = pieces_called(*owner->goods, id, command.quantity);
        std::ssize(pieces) == command.quantity)
        return RemovalPlan{owner, std::move(pieces)};
    RemovalPlan plan{owner, std::vector<Id>(item ? static_cast<std::size_t>(command.quantity) : 1, id)};
    TF_REQUIRE(check_goods(*owner, plan.ids, {}));
    return plan;
}

Checked<RemovalPlan> check(const Game& game, const RemoveCoins& command) {
    TF_TRY(owner, known_member(game, command.character_id));
    TF_REQUIRE(check_goods(*owner, {}, command.coins));
    const std::int64_t value_cp = command.value_cp.value_or(0);
    if (value_cp > owner->goods->coins.worth_cp())
        return refuse(Why::purchase_insufficient_funds, {{"cost_gp", (value_cp + 99) / 100}});
    return RemovalPlan{owner, {}, command.coins, value_cp};
}

void apply(Game& game, const RemovalPlan& plan) {
    if (plan.value_cp > 0) pay(game[plan.owner->handle].goods.edit().coins, plan.value_cp);
    const Goods gone = take_goods(game, game[plan.owner->handle], plan.ids, plan.coins);
    if (find_item(gone, ItemTrait::lantern)) douse_lost_lantern(game, *plan.owner);
    game.emit(ItemsRemovedEvent{plan.owner->id, plan.ids, plan.coins.worth_gp() + plan.value_cp / 100});
}

}  // namespace

TF_HANDLE(GrantItem)
TF_HANDLE(GrantValuable)
TF_HANDLE(SetCarryingTreasure)
TF_HANDLE(GrantCoins)
TF_HANDLE(AwardXP)
TF_HANDLE(RemoveItem)
TF_HANDLE(RemoveCoins)

}  // namespace tenfoot

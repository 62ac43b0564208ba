#include "crawl/exploration/exploration.hpp"
#include "crawl/referee/subjects.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/catalog/own_content.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/detail/protocol/referee_commands.hpp"
#include "tenfoot/detail/protocol/ruling_commands.hpp"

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

bool is_an_item(const Game& game, const Id& id) { return game.catalog->equipment(id) || game.catalog->magic_item(id); }

Item one_of_kind(Game& game, const Id& id) {
    const MagicItem* magic = game.catalog->magic_item(id);
    return magic ? make_with_spells(game, *magic, {}) : Item{.base = game.catalog->equipment(id)};
}

Rejections check(const Game& game, const GrantItem& command) {
    TF_REQUIRE(check_recipient(game, command.character_id));
    const Catalog& catalog = *game.catalog;
    if (!is_an_item(game, command.item_id)) return refuse(Why::unknown_item, {{"item", command.item_id}});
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

struct InventionPlan {
    const InventItem* command;
    Id id;
    std::shared_ptr<const Catalog> catalog;
};

Checked<InventionPlan> check(const Game& game, const InventItem& command) {
    TF_REQUIRE(check_recipient(game, command.character_id));
    InventionPlan plan{&command, command.item ? command.item->id : command.magic_item->id, game.catalog};
    // A game that has been loaded knows the kind from its start, and must still replay.
    if (is_an_item(game, plan.id)) return plan;
    OwnContent content;
    Text& description = command.item ? content.items.emplace_back(*command.item).description
                                     : content.magic_items.emplace_back(*command.magic_item).summary;
    if (!command.description.empty()) description = command.description;
    Faults faults, warnings;
    plan.catalog = with_content(game.catalog, std::move(content), faults, warnings);
    if (!faults.empty()) return refuse(Why::ruling_bad_item, {{"fault", Text(faults.front().message)}});
    return plan;
}

void apply(Game& game, InventionPlan& plan) {
    game.catalog = std::move(plan.catalog);
    Item item = one_of_kind(game, plan.id);
    item.identified = item.magic && plan.command->identified;
    // It is what the referee said, and no more.
    if (item.enchantment->sentience) item.enchantment.edit().sentience.reset();
    bestow(game, plan.command->character_id, {.items = {std::move(item)}});
}

struct HoardPlan {
    const PlaceHoard* command;
    const Area* area;
};

Checked<HoardPlan> check(const Game& game, const PlaceHoard& command) {
    for (const Id& id : command.item_ids) {
        if (!is_an_item(game, id)) return refuse(Why::unknown_item, {{"item", id}});
    }
    if (!command.area_id && game.in_town()) return refuse(Why::not_in_dungeon);
    if (!command.area_id) return HoardPlan{&command, area_here(game)};
    TF_TRY(area, named_area(game, *command.area_id));
    return HoardPlan{&command, area};
}

void apply(Game& game, const HoardPlan& plan) {
    const PlaceHoard& command = *plan.command;
    Goods goods{.coins = command.coins};
    for (const Text& letter : command.treasure_types) roll_treasure(game, letter.view().front(), tier_of(game), goods);
    for (const Id& id : command.item_ids) stow(goods, one_of_kind(game, id), Stacks::merged);
    for (const int gp : command.gems_gp)
        goods.valuables.emplace_back(roll_valuable(game, ValuableKind::gem)).value_gp = gp;
    if (!plan.area && game.outdoors()) return bestow(game, std::nullopt, std::move(goods));

    const bool is_here = plan.area == area_here(game);
    Cache cache{is_here ? *game.spot() : Spot{plan.area->level->index, plan.area->cells.front()}};
    cache.goods = std::move(goods);
    if (plan.area && is_inhabited(game, *plan.area)) cache.guarded_by = plan.area->index;
    lay_cache(game, std::move(cache), command.treasure_types);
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
TF_HANDLE(InventItem)
TF_HANDLE(PlaceHoard)
TF_HANDLE(GrantValuable)
TF_HANDLE(SetCarryingTreasure)
TF_HANDLE(GrantCoins)
TF_HANDLE(AwardXP)
TF_HANDLE(RemoveItem)
TF_HANDLE(RemoveCoins)

}  // namespace tenfoot

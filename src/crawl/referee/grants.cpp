#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/detail/protocol/referee_commands.hpp"

/// What the referee gives and takes away.
namespace tenfoot {
namespace {

Rejections check(const Game& game, const GrantItem& command) {
    TF_REQUIRE(known_member(game, command.character_id).rejections());
    const Catalog& catalog = *game.adventure->catalog;
    if (!catalog.equipment(command.item_id) && !catalog.magic_item(command.item_id))
        return refuse(Why::unknown_item, {{"item", command.item_id}});
    for (const Id& id : command.spell_ids) {
        if (!catalog.spell(id)) return refuse(Why::cast_unknown_spell, {{"spell", id}});
    }
    return {};
}

Item make_granted(Game& game, const MagicItem& kind, const std::vector<Id>& spell_ids) {
    Item item = make_magic_item(game, kind, tier_of(game));
    if (spell_ids.empty() || (kind.scroll_spells == 0 && !stores_spells(kind))) return item;
    Enchantment& writing = item.enchantment.edit();
    writing.spells.clear();
    for (const Id& id : spell_ids) writing.spells.push_back(game.catalog->spell(id));
    writing.spell_list = writing.spells.front()->list;
    return item;
}

void apply(Game& game, const GrantItem& command) {
    Goods gift;
    if (const MagicItem* magic = game.catalog->magic_item(command.item_id)) {
        for (int made = 0; made < command.quantity; ++made)
            gift.items.push_back(make_granted(game, *magic, command.spell_ids));
    } else {
        gift.items.push_back({.base = game.catalog->equipment(command.item_id), .quantity = command.quantity});
    }
    ItemAcquiredEvent report{.character_id = command.character_id, .origin = Origin::grant};
    for (const Item& item : gift.items) list_units(report.item_ids, item);
    receive(*game.find(command.character_id), std::move(gift), Stacks::separate);
    game.emit(std::move(report));
}

Rejections check(const Game& game, const GrantValuable& command) {
    return known_member(game, command.character_id).rejections();
}

void apply(Game& game, const GrantValuable& command) {
    Valuable gift = roll_valuable(game, command.kind);
    if (!command.name.empty()) gift.name = command.name;
    gift.value_gp = command.value_gp.value_or(gift.value_gp);
    gift.weight_coins = command.weight_coins.value_or(gift.weight_coins);
    receive(*game.find(command.character_id), {.valuables = {gift}}, Stacks::separate);
    game.emit(ItemAcquiredEvent{command.character_id, {gift.instance_id}, 0, Origin::grant});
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
TF_HANDLE(GrantValuable)
TF_HANDLE(SetCarryingTreasure)
TF_HANDLE(GrantCoins)
TF_HANDLE(AwardXP)
TF_HANDLE(RemoveItem)
TF_HANDLE(RemoveCoins)

}  // namespace tenfoot

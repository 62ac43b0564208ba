#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/protocol/exploration_commands.hpp"

/// Equipping, giving and dropping.
namespace tenfoot {
namespace {

struct SlotPlan {
    const Creature* owner = nullptr;
    const Item* item = nullptr;
    Slot slot = Slot::pack;
};

const Item* find_gear(const Creature& owner, const Id& handle, bool equipped) {
    return first_where(owner.goods->items,
                       [&](const Item& item) { return item.equipped() == equipped && item.handle() == handle; });
}

Checked<SlotPlan> check(const Game& game, const EquipItem& command) {
    TF_TRY(owner, able_member(game, command.character_id));
    const Item* item = find_gear(*owner, command.item_id, false);
    if (!item) return refuse(Why::item_not_carried, {{"item", command.item_id}});
    TF_TRY(slot, check_equip(*owner, *item));
    return SlotPlan{owner, item, slot};
}

Checked<SlotPlan> check(const Game& game, const UnequipItem& command) {
    TF_TRY(owner, able_member(game, command.character_id));
    const Item* item = find_gear(*owner, command.item_id, true);
    if (!item) return refuse(Why::item_not_equipped, {{"item", command.item_id}});
    if (item->cursed_revealed) return refuse(Why::curse_stuck, {{"item", command.item_id}});
    return SlotPlan{owner, item, Slot::pack};
}

void apply(Game& game, const SlotPlan& plan) {
    const auto code = plan.slot == Slot::pack ? ItemEquippedEvent::unequipped : ItemEquippedEvent::equipped;
    game.emit(ItemEquippedEvent{code, plan.owner->id, plan.item->handle()});
    move_to_slot(game, game[plan.owner->handle], *plan.item, plan.slot);
}

Rejections check(const Game& game, const GiveItems& command) {
    TF_TRY(giver, known_member(game, command.character_id));
    // The living may strip a body.
    if (giver->living()) {
        TF_REQUIRE(able_member(game, giver->id).rejections());
    }
    if (command.recipient_id == giver->id) return refuse(Why::give_same_member, {{"character", giver->id}});
    TF_REQUIRE(able_member(game, command.recipient_id).rejections());
    return check_goods(*giver, command.item_ids, command.coins);
}

void apply(Game& game, const GiveItems& command) {
    Goods goods = take_goods(game, *game.find(command.character_id), command.item_ids, command.coins);
    if (find_item(goods, ItemTrait::lantern)) {
        hand_over_lantern(game, *game.find(command.character_id), *game.find(command.recipient_id));
    }
    receive(*game.find(command.recipient_id), std::move(goods), Stacks::merged);
    game.emit(ItemsGivenEvent{command.character_id, command.recipient_id, command.item_ids, command.coins.worth_gp()});
}

Rejections check(const Game& game, const DropItems& command) {
    TF_TRY(owner, able_member(game, command.character_id));
    return check_goods(*owner, command.item_ids, command.coins);
}

void apply(Game& game, const DropItems& command) {
    Creature& owner = *game.find(command.character_id);
    Goods goods = take_goods(game, owner, command.item_ids, command.coins);
    if (find_item(goods, ItemTrait::lantern)) douse_lost_lantern(game, owner);
    game.emit(ItemsDroppedEvent{owner.id, command.item_ids, command.coins.worth_gp()});
    if (game.encounter) {
        drop_in_encounter(game, std::move(goods));
    } else {
        add_to_pile(game, std::move(goods), Owner::party);
    }
}

}  // namespace

TF_HANDLE(EquipItem)
TF_HANDLE(UnequipItem)
TF_HANDLE(GiveItems)
TF_HANDLE(DropItems)

}  // namespace tenfoot

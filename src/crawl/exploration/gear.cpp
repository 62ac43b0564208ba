#include "crawl/exploration/exploration.hpp"
#include "crawl/magic/magic.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/protocol/exploration_commands.hpp"

/// Equipping, giving, dropping and waking.
namespace tenfoot {
namespace {

struct SlotPlan {
    const Creature* owner = nullptr;
    const Item* item = nullptr;
    Slot slot = Slot::pack;
};

Checked<SlotPlan> check(const Game& game, const EquipItem& command) {
    TF_TRY(owner, able_member(game, command.character_id));
    const Item* item = find_gear(*owner, command.item_id, false);
    if (!item) return refuse(Why::item_not_carried, {{"item", command.item_id}});
    TF_TRY(slot, check_equip(*owner, *item));
    TF_REQUIRE(check_grasping(*owner, *item));
    return SlotPlan{owner, item, slot};
}

Checked<SlotPlan> check(const Game& game, const UnequipItem& command) {
    TF_TRY(owner, able_member(game, command.character_id));
    const Item* item = find_gear(*owner, command.item_id, true);
    if (!item) return refuse(Why::item_not_equipped, {{"item", command.item_id}});
    if (item->cursed_revealed) return refuse(Why::curse_stuck, {{"item", command.item_id}});
    if (item == master_of(*owner)) return refuse(Why::sword_in_control, {{"item", command.item_id}});
    return SlotPlan{owner, item, Slot::pack};
}

void apply(Game& game, const SlotPlan& plan) { change_slot(game, game[plan.owner->handle], *plan.item, plan.slot); }

Rejections check(const Game& game, const ReadyItem& command) {
    if (modes::fighting.has(game.mode()) && game.rules.readying_takes_action)
        return refuse(Why::wrong_mode, {{"command", Text(ReadyItem::wire_tag.value)}, {"mode", game.mode()}});
    TF_TRY(owner, able_member(game, command.character_id));
    TF_REQUIRE(check_readying(*owner, command.item_id).rejections());
    return check_grasping(*owner, *find_gear(*owner, command.item_id, false));
}

void apply(Game& game, const ReadyItem& command) {
    ready(game, *game.find(command.character_id), command.item_id);
    if (game.encounter && game.rules.readying_takes_action) spend_round(game);
}

Rejections check(const Game& game, const GiveItems& command) { return check_giving(game, command); }

void apply(Game& game, const GiveItems& command) {
    give(game, command);
    if (game.encounter) spend_round(game);
}

Rejections check(const Game& game, const WakeMember& command) {
    TF_REQUIRE(able_member(game, command.character_id).rejections());
    return check_waking(game, command.target_id).rejections();
}

void apply(Game& game, const WakeMember& command) {
    shake_awake(game, *game.find(command.character_id), command.target_id);
    spend_round(game);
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
TF_HANDLE(ReadyItem)
TF_HANDLE(GiveItems)
TF_HANDLE(WakeMember)
TF_HANDLE(DropItems)

}  // namespace tenfoot

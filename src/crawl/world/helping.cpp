#include "crawl/world/handler.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/protocol/exploration_events.hpp"

/// What hands can do in a round, at ease or in a fight: give, take up, and shake awake.
namespace tenfoot {
namespace {

bool needs_both_hands(const Item& item) {
    return item.has(WeaponQuality::two_handed) && (!item.magic || item.magic->form == MagicForm::weapon);
}

/// What must be stowed before `item` can be taken up, or null.
const Item* in_the_way_of(const Creature& member, const Item& item) {
    if (needs_both_hands(item)) return in_slot(*member.goods, Slot::shield);
    if (!item.base || !item.base->is_shield()) return nullptr;
    return first_where(member.goods->items, [](const Item& held) { return held.equipped() && needs_both_hands(held); });
}

}  // namespace

const Item* find_gear(const Creature& owner, const Id& handle, bool equipped) {
    return first_where(owner.goods->items,
                       [&](const Item& item) { return item.equipped() == equipped && item.handle() == handle; });
}

void change_slot(Game& game, Creature& owner, const Item& item, Slot slot) {
    game.emit(ItemEquippedEvent{slot == Slot::pack ? ItemEquippedEvent::unequipped : ItemEquippedEvent::equipped,
                                owner.id, item.handle()});
    move_to_slot(game, owner, item, slot);
}

Checked<Slot> check_readying(const Creature& member, const Id& handle) {
    const Item* item = find_gear(member, handle, false);
    if (!item) return refuse(Why::item_not_carried, {{"item", handle}});
    Creature freed = member;
    while (const Item* held = in_the_way_of(freed, *item)) {
        if (held->cursed_revealed) return refuse(Why::curse_stuck, {{"item", held->handle()}});
        freed.edit(*held).slot = Slot::pack;
    }
    TF_TRY(slot, check_equip(freed, *item));
    if (slot == Slot::armour) return refuse(Why::equip_not_equippable, {{"item", handle}});
    return slot;
}

void ready(Game& game, Creature& member, const Id& handle) {
    const Checked<Slot> slot = check_readying(member, handle);
    if (!slot) return;
    while (const Item* held = in_the_way_of(member, *find_gear(member, handle, false)))
        change_slot(game, member, *held, Slot::pack);
    change_slot(game, member, *find_gear(member, handle, false), *slot);
}

Rejections check_giving(const Game& game, const GiveItems& gift) {
    TF_TRY(giver, known_carrier(game, gift.character_id));
    // The living may strip a body.
    if (giver->living() && giver->is_member()) TF_REQUIRE(able_member(game, giver->id).rejections());
    if (gift.recipient_id == giver->id) return refuse(Why::give_same_member, {{"character", giver->id}});
    TF_TRY(recipient, known_carrier(game, gift.recipient_id));
    if (!recipient->able()) return refuse(Why::member_incapacitated, {{"character", recipient->id}});
    if (!giver->is_member() && !recipient->is_member()) TF_REQUIRE(check_hands(game));
    for (const Creature* member : {giver, recipient}) {
        if (member->has(Mark::swallowed)) return refuse(Why::member_incapacitated, {{"character", member->id}});
    }
    return check_goods(*giver, gift.item_ids, gift.coins);
}

void hand_over(Game& game, Creature& giver, Creature& recipient, std::span<const Id> ids, const Coins& coins) {
    Goods goods = take_goods(game, giver, ids, coins);
    if (find_item(goods, ItemTrait::lantern) && !recipient.is_member()) douse_lost_lantern(game, giver);
    if (find_item(goods, ItemTrait::lantern)) hand_over_lantern(game, giver, recipient);
    receive(recipient, std::move(goods), Stacks::merged);
}

void give(Game& game, const GiveItems& gift) {
    Creature& giver = *game.find(gift.character_id);
    Creature& recipient = *game.find(gift.recipient_id);
    hand_over(game, giver, recipient, gift.item_ids, gift.coins);
    game.emit(ItemsGivenEvent{giver.id, recipient.id, gift.item_ids, gift.coins.worth_gp()});
}

Checked<const Creature*> check_waking(const Game& game, const Id& id) {
    TF_TRY(sleeper, known_member(game, id));
    if (!can_be_woken(game, *sleeper)) return refuse(Why::wake_not_asleep, {{"target", id}});
    return sleeper;
}

void shake_awake(Game& game, const Creature& member, const Id& id) {
    const Checked<const Creature*> sleeper = check_waking(game, id);
    if (!sleeper) return;
    game.emit(SleeperWokenEvent{member.id, id});
    cure(game, game[(*sleeper)->handle], Condition::asleep);
}

}  // namespace tenfoot

#include <functional>

#include "crawl/magic/aiming.hpp"
#include "crawl/magic/magic.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/saves.hpp"
#include "tenfoot/detail/core/effect_events.hpp"
#include "tenfoot/detail/protocol/battle_events.hpp"
#include "tenfoot/detail/protocol/exploration_events.hpp"

namespace tenfoot {
namespace {

Item& item_at_work(const Working& working) {
    const Item* item = find_item(*working.user->goods, working.item);
    TF_ASSERT(item);
    return working.user->edit(*item);
}

bool remove_from_the_fight(Game& game, const Working& working, const Creatures& affected) {
    Enchantment* limited = working.power->in_all ? &item_at_work(working).enchantment.edit() : nullptr;
    bool any = false;
    for (Creature* monster : affected) {
        if (monster->in_party() || (limited && limited->uses == 0)) continue;
        if (limited && limited->uses) --*limited->uses;
        Group& group = group_of(game, *monster);
        Group& alone = group.members.size() == 1 ? group : split_off(game, group, {monster});
        alone.left = any = true;
        game.emit(MonsterFledEvent{alone.id});
    }
    return any;
}

bool provide(Game& game, const Creatures& affected, Provision provision) {
    for (Creature* member : affected) nourish(game, *member, provision);
    return !affected.empty();
}

bool strike_with_staff(Game& game, const Working& working, const Creatures& affected) {
    const Power& power = *working.power;
    if (affected.empty()) return false;
    Creature& target = *affected.front();
    Item staff = item_at_work(working);
    staff.enchantment.edit().charges.reset();  // Its last charge still makes a magical blow.
    Attack blow{.weapon = &staff, .plain_damage = power.dice ? &*power.dice : nullptr};
    const bool landed = deal_blow(game, *working.user, target, blow);
    if (!landed || !power.effect || !target.living() || target.is(Category::large)) return landed;

    // A staff of snakes coils round its victim, and is out of use for as long.
    if (save(game, target, {.category = SaveCategory::spells, .magical = true}, Stream::magic)) return true;
    const Effect* coil = attach_power(game, working, target.id);
    if (coil && coil->expires)
        item_at_work(working).enchantment.edit().recent_uses.push_back({power.mode, *coil->expires});
    return true;
}

bool hurl(Game& game, const Working& working, const Creatures& affected) {
    if (affected.empty()) return false;
    const Power& power = *working.power;
    Creature& target = *affected.front();
    Attack boulder{.missile = true,
                   .distance = feet_between(game, *working.user, target),
                   .name = &power.mode,
                   .plain_damage = power.dice ? &*power.dice : nullptr};
    return deal_blow(game, *working.user, target, boulder);
}

/// Whatever a curse does not hold to them.
void drop_gear(Game& game, Creature& member) {
    if (game.in_town() || !member.in_party()) return;
    Goods fallen = member.goods.take();
    for (const Item& item : fallen.items) {
        if (item.cursed_revealed) member.goods.edit().items.push_back(item);
    }
    std::erase_if(fallen.items, std::mem_fn(&Item::cursed_revealed));
    refresh(member);
    for (const Item& item : fallen.items) stop_sustaining(game, item);
    douse_lost_lantern(game, member);
    leave_behind(game, std::move(fallen), Owner::party);
}

bool toggle_light(Game& game, const Working& working) {
    const bool was_lit = release_where(game, [&](const Effect& effect) {
                             return effect.source == working.item && effect.marks.has(Mark::light);
                         }) > 0;
    if (!was_lit) attach_power(game, working, working.user->id);
    game.emit(LightEvent{was_lit ? LightEvent::extinguished : LightEvent::lit, working.user->id, "sword"});
    return true;
}

bool raise_wall(Game& game, const Working& working, std::vector<Tile> squares) {
    const Effect* wall = attach_power(game, working, working.user->id);
    game.encounter->battle->wall = Wall{wall->id, working.power->element};
    if (on_grid(game)) {
        std::erase_if(squares, [&](Tile tile) { return occupant_at(game, ground_of(game).place_of(tile)); });
        edit_board(game).barrier = std::move(squares);
        lay_ground(game);
        return true;
    }
    for (Group& group : game.encounter->groups) {
        if (!in_reach(game, group)) group.memory.add(GroupMemory::walled);
    }
    return true;
}

bool mire(Game& game, const Creatures& affected) {
    if (affected.empty()) return false;
    Group& group = group_of(game, *affected.front());
    if (in_reach(game, group) || group.memory.has(GroupMemory::mired)) return false;
    group.memory.add(GroupMemory::mired);
    return true;
}

/// The item that was named, or else the first that a foe has in use.
Carried item_to_cancel(const Game& game, const Working& working, const Creatures& affected) {
    if (!working.places.empty()) return find_carried(game, working.places.front());
    if (affected.empty()) return {};
    const Creature& foe = *affected.front();
    return {foe.handle, first_where(foe.goods->items, [](const Item& item) { return item.magic && item.equipped(); })};
}

bool disenchant(Game& game, const Working& working, const Creatures& affected) {
    const auto [carrier, item] = item_to_cancel(game, working, affected);
    if (!item) return false;
    Creature& owner = game[carrier];
    game.emit(ItemConsumedEvent{owner.id, item->instance_id});
    undo_curse_of(game, owner, *item);
    if (!item->base) {
        take(game, owner, *item, item->quantity);
        return true;
    }
    stop_sustaining(game, *item);
    const Item mundane{.base = item->base, .quantity = std::max(1, item->quantity), .slot = item->slot};
    owner.edit(*item) = mundane;
    refresh(owner);
    return true;
}

}  // namespace

bool do_field_deed(Game& game, const Unleashed& magic, const Creatures& affected) {
    const Working& working = *magic.working;
    if (working.power->drops_gear) drop_gear(game, *working.user);
    switch (working.power->deed) {
        case Deed::remove: return remove_from_the_fight(game, working, affected);
        case Deed::feed: return provide(game, affected, Provision::food);
        case Deed::water: return provide(game, affected, Provision::water);
        case Deed::strike:
            return working.power->range ? hurl(game, working, affected) : strike_with_staff(game, working, affected);
        case Deed::toggle: return toggle_light(game, working);
        case Deed::summon: return summon_followers(game, working);
        case Deed::animate: return animate_dead(game, working);
        case Deed::commune: return consult_oracle(game, working);
        case Deed::wall:
            return !(affected.empty() && magic.barrier.empty()) && raise_wall(game, working, magic.barrier);
        case Deed::mire: return mire(game, affected);
        case Deed::disenchant: return disenchant(game, working, affected);
        case Deed::sense: return !affected.empty() && begin_sensing(game, working);
        case Deed::locate: return begin_sensing(game, working);
        case Deed::know_alignment: return know_alignment(game, working, affected);
        case Deed::read_magic: return read_magic(game, working);
        default: return false;
    }
}

}  // namespace tenfoot

#include "crawl/magic/worldly_deeds.hpp"

#include "crawl/battle/round.hpp"
#include "crawl/exploration/exploration.hpp"
#include "crawl/hooks.hpp"
#include "crawl/magic/aiming.hpp"
#include "tenfoot/core/effect_events.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/saves.hpp"
#include "tenfoot/protocol/exploration_events.hpp"

namespace tenfoot {
namespace {

Item& item_at_work(Game& game, const Working& working) {
    return game.edit(*find_item(working.user->goods, working.item));
}

bool remove_from_the_fight(Game& game, const Working& working, const Creatures& affected) {
    Item* limited = working.power->in_all ? &item_at_work(game, working) : nullptr;
    bool any = false;
    for (Creature* monster : affected) {
        if (game.in_party(*monster) || (limited && limited->uses == 0)) continue;
        if (limited && limited->uses) --*limited->uses;
        Group& group = game.edit(group_of(game, *monster));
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
    const Item staff = item_at_work(game, working);
    const Attack blow{.weapon = &staff, .plain_damage = power.dice ? &*power.dice : nullptr};
    const bool landed = member_attacks(game, *working.user, target, blow).landed();
    if (!landed || !power.effect || !target.living() || !target.is(Category::person)) return landed;

    // A staff of snakes coils round its victim, and is out of use for as long.
    if (save(game, target, {.category = SaveCategory::spells, .magical = true}, Stream::magic)) return true;
    const Effect* coil = attach_power(game, working, target.id);
    if (coil && coil->expires) item_at_work(game, working).recent_uses.push_back({power.mode, *coil->expires});
    return true;
}

bool toggle_light(Game& game, const Working& working) {
    const bool was_lit = release_where(game, [&](const Effect& effect) { return effect.source == working.item; }) > 0;
    if (!was_lit) attach_power(game, working, working.user->id);
    game.emit(LightEvent{was_lit ? LightEvent::extinguished : LightEvent::lit, working.user->id, "sword"});
    return true;
}

bool raise_wall(Game& game, const Working& working) {
    const Effect* wall = attach_power(game, working, working.user->id);
    game.encounter->battle->wall = Wall{wall->id, working.power->element};
    for (Group& group : game.encounter->groups) {
        if (!group.in_reach()) group.memory.add(GroupMemory::walled);
    }
    return true;
}

bool mire(Game& game, const Creatures& affected) {
    if (affected.empty()) return false;
    Group& group = game.edit(group_of(game, *affected.front()));
    if (group.in_reach() || group.memory.has(GroupMemory::mired)) return false;
    group.memory.add(GroupMemory::mired);
    return true;
}

bool work_on_the_way(Game& game, const Working& working) {
    const std::optional<Direction> side = working.places.empty() ? std::nullopt : side_named(working.places.front());
    if (!side) return false;
    if (working.power->deed == Deed::knock) {
        knock(game, *side);
    } else {
        attach_power(game, working,
                     working.power->deed == Deed::pass_wall ? breach(game, *side) : known_door(game, *side)->ref);
    }
    return true;
}

bool look_through_stone(Game& game, const Working& working) {
    spend_turn(game);
    if (game.mode() != Mode::exploring) return false;
    reveal_here(game, *working.user, Sought::secret_doors);
    reveal_here(game, *working.user, Sought::room_traps);
    return true;
}

bool disenchant(Game& game, const Working& working) {
    if (working.places.empty()) return false;
    const auto [carrier, item] = find_carried(game, working.places.front());
    Creature& owner = game.edit(*carrier);
    game.emit(ItemConsumedEvent{owner.id, item->instance_id});
    undo_curse_of(game, owner, *item);
    if (!item->base) {
        take(game, owner, *item, item->quantity);
        return true;
    }
    stop_sustaining(game, *item);
    game.edit(*item) = {.base = item->base, .quantity = std::max(1, item->quantity), .slot = item->slot};
    refresh(owner);
    return true;
}

}  // namespace

bool do_worldly_deed(Scene& scene, const Working& working, const Creatures& affected) {
    Game& game = static_cast<Game&>(scene);
    switch (working.power->deed) {
        case Deed::remove: return remove_from_the_fight(game, working, affected);
        case Deed::feed: return provide(game, affected, Provision::food);
        case Deed::water: return provide(game, affected, Provision::water);
        case Deed::strike: return strike_with_staff(game, working, affected);
        case Deed::toggle: return toggle_light(game, working);
        case Deed::wall: return !affected.empty() && raise_wall(game, working);
        case Deed::mire: return mire(game, affected);
        case Deed::knock:
        case Deed::bar_door:
        case Deed::pass_wall: return work_on_the_way(game, working);
        case Deed::x_ray: return look_through_stone(game, working);
        case Deed::disenchant: return disenchant(game, working);
        case Deed::sense: return !affected.empty() && begin_sensing(game, working);
        case Deed::scout: return scout(game, working);
        case Deed::scry: return scry(game, working);
        case Deed::locate: return locate(game, working);
        case Deed::know_alignment: return know_alignment(game, working, affected);
        case Deed::read_magic: return read_magic(game, working);
        default: return false;
    }
}

}  // namespace tenfoot

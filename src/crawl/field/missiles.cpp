#include "crawl/field/field.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/protocol/encounter_events.hpp"

/// Arrows that are counted, weapons that are thrown, and what is found of them afterwards.
namespace tenfoot {

bool needs_ammunition(const Game& game, const Item& weapon) {
    return game.rules.count_ammunition && weapon.is(ItemTrait::launcher);
}

[[gnu::noinline]] const Item* plain_ammunition(const Creature& member, const Item& weapon) {
    return first_where(member.goods->items, [&](const Item& item) {
        return !item.magic && item.base->material == Material::standard &&
               contains(item.base->fired_by, weapon.base->id);
    });
}

bool leaves_the_hand(const Game& game, const Item& weapon) {
    const bool comes_back = weapon.magic && weapon.magic->thrown;
    return game.rules.count_ammunition && !comes_back &&
           (weapon.is(ItemTrait::thrown) || weapon.has(WeaponQuality::melee));
}

void loose(Game& game, Creature& member, const Item& stack) {
    // A follower's are counted no more than a foe's.
    if (!member.is_member()) return;
    Item one = take(game, member, stack, 1);
    std::vector<Loosed>& loosed = game.encounter->loosed;
    Loosed* same = first_where(loosed, [&](const Loosed& other) {
        return other.owner == member.id && one.instance_id.empty() && other.item.instance_id.empty() &&
               other.item.base == one.base;
    });
    if (same) ++same->item.quantity;
    if (!same) loosed.push_back({member.id, std::move(one)});
}

void gather_missiles(Game& game, bool holds_the_field) {
    for (auto& [owner, item] : std::exchange(game.encounter->loosed, {})) {
        const bool is_weapon = item.base->fired_by.empty();
        if (!is_weapon) item.quantity = holds_the_field ? item.quantity / 2 : 0;
        if (item.quantity == 0) continue;
        if (!holds_the_field) {
            add_to_pile(game, {.items = {std::move(item)}}, Owner::party);
            continue;
        }
        Creature& member = *game.find(owner);
        MissilesGatheredEvent report{owner};
        list_units(report.item_ids, item);
        game.emit(std::move(report));
        const Item& found = stow(member.goods.edit(), std::move(item), is_weapon ? Stacks::separate : Stacks::merged);
        refresh(member);
        if (const Checked<Slot> slot = check_equip(member, found); is_weapon && slot)
            move_to_slot(game, member, found, *slot);
    }
}

}  // namespace tenfoot

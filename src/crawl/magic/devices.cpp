#include "core/swords.hpp"
#include "crawl/magic/item_use.hpp"
#include "crawl/magic/magic.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/spells.hpp"
#include "tenfoot/detail/protocol/exploration_events.hpp"

/// Rods, staves and wands; rings, weapons and the like that have powers; and the potions of control.
namespace tenfoot {
namespace {

int recent_uses(const Game& game, const Item& item, const Id& what) {
    return count_where(item.enchantment->recent_uses,
                       [&](const ItemUse& use) { return use.what == what && use.until > game.clock; });
}

/// No power, if the item has several and none was asked for, which leaves the use to the referee.
Checked<Granted> power_asked_for(const ItemRequest& request, const Item& item) {
    const std::optional<Text>& mode = *request.mode;
    const GrantedPowers powers = powers_of(item, *request.user);
    const Granted* found = first_where(powers, [&](const Granted& one) { return one.power->mode == mode; });
    if (!found) found = first_where(powers, [](const Granted& one) { return one.power->mode.empty(); });
    if (found) return *found;
    if (mode && !powers.empty()) return refuse(Why::cast_unknown_mode, {{"mode", *mode}});
    if (item.magic->powers.size() == 1) return powers.front();
    // A sword's own powers must be called by name.
    if (item.magic->powers.empty() && !powers.empty()) return refuse(Why::use_not_usable, {{"item", item.instance_id}});
    return Granted{};
}

Checked<const Group*> group_asked_for(const Game& game, const ItemRequest& request) {
    if (in_battle(game)) {
        const Id* id = request.first_name();
        if (const Group* group = id ? find_group(game, *id) : nullptr) return group;
        return refuse(Why::declaration_unknown_group, {{"character", request.user->id}});
    }
    if (request.named.empty()) return refuse(Why::use_target_required, {{"item", *request.item}});
    if (const Group* group = find_group(game, request.named.front())) return group;
    return refuse(Why::use_unknown_target, {{"target", request.named.front()}});
}

Checked<Targets> patient_asked_for(const Game& game, const ItemRequest& request) {
    const Id& id = request.named.empty() ? request.user->id : request.named.front();
    const Creature* patient = find_by_id(game.party(), id);
    if (!patient || !patient->active() ||
        (in_battle(game) && patient != request.user && !can_see(*request.user, *patient))) {
        return refuse(Why::use_unknown_target, {{"target", id}});
    }
    TF_REQUIRE(check_within_touch(game, *request.user, *patient));
    return Targets{.creatures = {patient}};
}

Checked<Targets> victim_asked_for(const Game& game, const ItemRequest& request) {
    if (!in_battle(game)) return refuse(Why::use_battle_only, {{"item", *request.item}});
    if (on_grid(game)) {
        TF_TRY(mark, find_mark(game, *request.user, request.first_name()));
        TF_REQUIRE(check_melee(game, *request.user, group_of(game, *mark), mark->handle));
        return Targets{.creatures = {mark}, .distance = melee_feet};
    }
    TF_TRY(group, group_asked_for(game, request));
    TF_REQUIRE(check_melee(game, *request.user, *group));
    return Targets{.creatures = {target_in(game, *group, *request.user)}, .distance = feet_to(game, *group)};
}

Checked<Targets> targets_asked_for(const Game& game, const ItemRequest& request, const Power& power) {
    if (power.deed == Deed::heal) return patient_asked_for(game, request);
    if (power.deed == Deed::strike && !power.range) return victim_asked_for(game, request);
    if (power.deed == Deed::strike) TF_REQUIRE(check_attacker(game, *request.user));
    if (power.aim == Aim::self && power.deed != Deed::polymorph) return Targets{};
    if (power.aim == Aim::area && !is_on_grid(game) &&
        !(power.cells && !request.named.empty() && !find_group(game, request.named.front()))) {
        if (!game.encounter) return Targets{};
        TF_TRY(group, group_asked_for(game, request));
        return area_targets(game, power, *request.user, *group);
    }
    TF_TRY(targets, find_targets(game, power, power.level, request, Why::use_unknown_target));
    if (!request.at_its_turn && !targets.blast && !check_target_count(power, power.level, targets.count()).empty()) {
        // With nothing to aim at, a device only spends its charge.
        const bool idle = targets.count() == 0 && !game.encounter && power.aim != Aim::door && power.aim != Aim::word &&
                          power.aim != Aim::place;
        if (!idle) return refuse(Why::use_target_required, {{"item", *request.item}});
    }
    return std::move(targets);
}

Checked<Use> check_power(const Game& game, const ItemRequest& request, const Power& power) {
    TF_TRY(targets, targets_asked_for(game, request, power));
    if (const std::optional<int> range = range_exceeded(game, power, power.level, targets)) {
        return refuse(
            Why::use_out_of_range,
            {{"item", *request.item}, {"distance_feet", targets.distance.value_or(0)}, {"range_feet", *range}});
    }
    TF_REQUIRE(check_setting(game, power, *request.user, targets));
    if (request.user->has(Mark::anti_magic) && power.aim != Aim::self && power.deed != Deed::strike) {
        return refuse(Why::cast_anti_magic_shell, {{"caster", request.user->id}});
    }
    return Use{.user = request.user, .power = &power, .level = power.level, .targets = std::move(targets)};
}

/// SRD, Efreeti Bottle: it serves only whoever freed it, and only for so long.
bool has_served_its_time(const Game& game, const Creature& user, const Item& item, const Power& power) {
    if (!power.summons || !power.summons->days || item.enchantment->recent_uses.empty()) return false;
    return recent_uses(game, item, user.id) == 0;
}

void note_use(Game& game, std::vector<ItemUse>& recent_uses, const Use& use) {
    const Power& power = *use.power;
    if (power.summons && power.summons->days && recent_uses.empty())
        recent_uses.push_back({use.user->id, game.clock + *power.summons->days * rounds_per_day});
    std::erase_if(recent_uses, [&](const ItemUse& old) { return old.until <= game.clock; });
    if (power.every) {
        recent_uses.push_back({power.mode, game.clock + power.every->amount.least() * rounds_in(power.every->unit)});
    }
    if (power.daily_for_each) {
        recent_uses.push_back({use.targets.creatures.front()->id, (game.clock / rounds_per_day + 1) * rounds_per_day});
    }
}

}  // namespace

Checked<Use> check_device(const Game& game, const ItemRequest& request, const Item& item) {
    const Param named{"item", item.instance_id};
    if (!may_use(*request.user->character_class, *item.magic)) return refuse(Why::use_not_usable, {named});
    if (item.enchantment->charges == 0) return refuse(Why::device_inert, {named});
    TF_TRY(granted, power_asked_for(request, item));
    const Power* power = granted.power;
    if (!power) return Use{request.user, &item};
    if ((power->times > 0 && recent_uses(game, item, power->mode) >= power->times) ||
        (power->in_all && item.enchantment->uses == 0) || has_served_its_time(game, *request.user, item, *power)) {
        return refuse(Why::device_inert, {named});
    }
    TF_TRY(use, check_power(game, request, *power));
    if (power->daily_for_each && recent_uses(game, item, use.targets.creatures.front()->id) > 0) {
        return refuse(Why::device_already_used, {named, {"target", use.targets.creatures.front()->id}});
    }
    use.item = &item;
    use.level = power->sacrifice ? item.enchantment->charges.value_or(1) : granted.level;
    return std::move(use);
}

Unleashed work_device(Game& game, const Use& use) {
    Creature& user = game[use.user->handle];
    Item& item = user.edit(*use.item);
    Enchantment& left = item.enchantment.edit();
    identify(game, user, item);
    if (!use.power || use.power->deed != Deed::toggle) {
        report_use(game, ItemUsedEvent::activated, *use.user, item, !use.power || use.power->for_the_referee());
    }
    if (left.charges) --*left.charges;
    if (!use.power) return {};

    // The item may not survive its own working.
    note_use(game, left.recent_uses, use);
    if (use.power->noisy) game.expedition.noise = true;
    if (use.power->in_all && !left.uses) left.uses = use.power->in_all;
    if (use.power->in_all && use.power->for_the_referee()) left.uses = left.uses.value_or(1) - 1;
    Working working = working_of(game, *use.power, use.level, *use.user, use.targets);
    working.item = item.instance_id;
    if (use.power->sacrifice) {
        game.emit(ItemConsumedEvent{user.id, item.instance_id});
        take(game, user, item, item.quantity);
    }
    return {std::move(working)};
}

Checked<Use> check_exerting(const Game& game, const ItemRequest& request, const Effect& draught) {
    const Power& power = draught.item->powers.back();
    if (!game.encounter && power.aim != Aim::self) return refuse(Why::use_target_required, {{"item", *request.item}});
    TF_TRY(use, check_power(game, request, power));
    use.draught = &draught;
    return std::move(use);
}

Unleashed exert_potion(Game& game, const Use& use) {
    Working working = working_of(game, *use.power, use.level, *use.user, use.targets);
    if (use.power->deed != Deed::strike) working.item = use.draught->source;
    game.emit(ItemUsedEvent{ItemUsedEvent::activated, use.user->id, use.draught->source});
    if (use.power->affects.proviso == Proviso::one_kind) {
        Text& kind = edit_effect(game, *use.draught).keep<kept::Control>().kind;
        working.targets.erase_if([&](const Creature* target) {
            if (!can_affect(*use.power, *target)) return true;
            if (kind.empty()) kind = target->kind->id;
            return target->kind->id != kind;
        });
    }
    return {std::move(working)};
}

}  // namespace tenfoot

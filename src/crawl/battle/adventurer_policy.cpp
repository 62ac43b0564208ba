#include "crawl/battle/round.hpp"
#include "tenfoot/core/spells.hpp"

namespace tenfoot {
namespace {

bool is_badly_hurt(const Creature& creature) { return creature.living() && 2 * creature.hp < creature.max_hp; }

const MemorizedSpell* cure_of(const Creature& adventurer) {
    return first_where(adventurer.sheet->memorized, [](const MemorizedSpell& copy) {
        return !copy.reversed && copy.spell->modes.front().deed == Deed::heal;
    });
}

const Creature* worst_hurt(const Game& game, const Group& group, const Creature& healer) {
    const Creature* worst = nullptr;
    for (const Creature& one : monsters_of(game, group)) {
        if (!is_badly_hurt(one) || !can_get_at(game, healer, one, false)) continue;
        if (!worst || std::int64_t{one.hp} * worst->max_hp < std::int64_t{worst->hp} * one.max_hp) worst = &one;
    }
    return worst;
}

std::optional<Order> choose_healing(const Game& game, const Group& group, const Creature& adventurer) {
    const MemorizedSpell* cure = cure_of(adventurer);
    const Creature* patient = cure && may_choose_spells(game) && check_caster(game, adventurer).empty()
                                  ? worst_hurt(game, group, adventurer)
                                  : nullptr;
    if (patient)
        return Order{adventurer.handle, Tactic::cast, patient->handle, 0, cure->spell, &cure->spell->modes.front()};

    const auto healer = [](const Creature& one) { return one.living() && cure_of(one); };
    if (is_badly_hurt(adventurer) && healing_potion_of(adventurer) && !any_of(monsters_of(game, group), healer)) {
        return Order{adventurer.handle, Tactic::drink};
    }
    return std::nullopt;
}

}  // namespace

const Item* healing_potion_of(const Creature& adventurer) {
    return first_where(adventurer.goods->items, [](const Item& item) {
        return item.magic && item.magic->form == MagicForm::potion && !item.magic->powers.empty() &&
               item.magic->powers.front().deed == Deed::heal;
    });
}

Order choose_for_adventurer(const Game& game, const Group& group, const Creature& adventurer, Dice& dice) {
    Order approach{adventurer.handle, in_reach(game, group, adventurer) ? Tactic::hold : Tactic::close};
    if (adventurer.has(Condition::charmed)) return approach;
    if (const auto healing = choose_healing(game, group, adventurer)) return *healing;
    if (const auto spell = choose_attack_spell(game, group, adventurer, dice)) return *spell;
    if (adventurer.has(Condition::blind)) return approach;

    if (!in_reach(game, group, adventurer)) {
        Order shot{adventurer.handle, Tactic::shoot};
        const Item* weapon = weapon_for(game, shot);
        const Rank pool =
            weapon ? visible_front_rank(game, adventurer, facet_of(adventurer, *weapon)->missile_ranges->long_.max_feet)
                   : Rank{};
        if (!pool.empty() && !is_walled(group)) {
            shot.target = pool[dice.pick(pool.size())]->handle;
            return shot;
        }
        if (!can_close_and_strike(game, group, adventurer)) return approach;
    }
    if (!in_front_rank(game, adventurer)) return {adventurer.handle};
    const Handle target = pick_melee_target(game, adventurer, dice);
    return {adventurer.handle, target == Handle::nobody ? Tactic::hold : Tactic::melee, target};
}

void choose_as_adventurers(const Game& game, const Group& group, Dice& dice, Orders& orders) {
    for (const Creature& adventurer : monsters_of(game, group)) {
        if (adventurer.kind || !is_clear_headed(adventurer)) continue;
        orders.push_back(choose_for_adventurer(game, group, adventurer, dice));
    }
}

}  // namespace tenfoot

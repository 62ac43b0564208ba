#include "tenfoot/core/enchantments.hpp"

#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/core/magic_events.hpp"

namespace tenfoot {
namespace {

void shift_alignment(Scene& scene, Creature& wearer) {
    if (wearer.sheet->true_alignment || !wearer.alignment) return;
    const int own = static_cast<int>(*wearer.alignment);
    const int other = static_cast<int>(scene.dice[Stream::magic].pick(2));
    wearer.sheet.edit().true_alignment =
        std::exchange(wearer.alignment, static_cast<Alignment>(other < own ? other : other + 1));
}

void restore_alignment(Creature& creature) {
    if (creature.sheet->true_alignment)
        creature.alignment = std::exchange(creature.sheet.edit().true_alignment, std::nullopt);
}

void store_first_spells(Scene& scene, Enchantment& ring) {
    Dice& dice = scene.dice[Stream::treasure];
    const SpellList list = dice.die(100) <= 20 ? SpellList::cleric : SpellList::magic_user;
    ring.spell_list = list;
    for (int count = dice.die(6); count > 0; --count) {
        ring.spells.push_back(&roll_scroll_spell(scene, list, tier_of(scene)));
    }
}

}  // namespace

const Item& identify(Scene& scene, Creature& bearer, const Item& item) {
    if (!item.magic || (item.identified && (item.cursed_revealed || !item.magic->cursed))) return item;
    Item& learnt = bearer.edit(item);
    identify_loose(scene, bearer, learnt);
    return learnt;
}

void identify_loose(Scene& scene, const Creature& bearer, Item& item) {
    if (!item.magic) return;
    if (!std::exchange(item.identified, true)) scene.emit(ItemIdentifiedEvent{item.instance_id, item.magic->id});
    if (item.magic->cursed && !std::exchange(item.cursed_revealed, true)) {
        scene.emit(CurseRevealedEvent{bearer.id, item.instance_id, item.magic->id});
    }
}

void start_wearing(Scene& scene, Creature& wearer, Item& item) {
    if (!item.magic) return;
    const MagicItem& magic = *item.magic;
    if (magic.cursed && (magic.on_equip || magic.shifts_alignment)) identify(scene, wearer, item);
    if (magic.shifts_alignment) shift_alignment(scene, wearer);
    if (stores_spells(magic) && !item.enchantment->spell_list) store_first_spells(scene, item.enchantment.edit());
    if (magic.on_equip && magic.on_equip->effect) {
        // A curse outlasts the wearing.
        attach(scene, wearer.id, *magic.on_equip->effect,
               {.duration = magic.on_equip->duration,
                .modifiers = magic.on_equip->modifiers,
                .source = magic.cursed ? Id{} : item.instance_id});
    }
}

void stop_sustaining(Scene& scene, const Item& item) {
    if (item.magic) release_where(scene, [&](const Effect& effect) { return effect.source == item.instance_id; });
}

bool stores_spells(const MagicItem& item) {
    return item.must_be_worn &&
           any_of(item.powers, [](const Power& power) { return power.deed == Deed::release_spell; });
}

bool is_cursed(const Creature& creature) {
    return creature.has(Mark::curse) || creature.sheet->true_alignment ||
           any_of(creature.goods->items, [](const Item& item) { return item.cursed_revealed; });
}

void lift_curses(Scene& scene, Creature& creature) {
    for (Item& item : creature.goods.edit().items) item.cursed_revealed = false;
    restore_alignment(creature);
    release_marked(scene, creature.id, {Mark::curse});
}

void undo_curse_of(Scene& scene, Creature& wearer, const Item& item) {
    if (!item.magic || !item.magic->cursed || !item.equipped()) return;
    if (item.magic->shifts_alignment) restore_alignment(wearer);
    release_where(scene, [&](const Effect& effect) { return effect.target == wearer.id && effect.item == item.magic; });
}

bool spend_charm(Scene& scene, Creature& bearer, Mark mark) {
    if (!bearer.has(mark)) return false;
    Item* charm = first_where(bearer.goods.edit().items, [&](const Item& item) {
        const bool works = item.magic && (item.magic->carried_marks.has(mark) ||
                                          (item.equipped() && item.magic->worn_marks.has(mark)));
        return works && item.enchantment->uses != 0;
    });
    if (!charm) return false;
    std::optional<int>& uses = charm->enchantment.edit().uses;
    uses = (uses ? *uses : scene.dice[Stream::magic].roll(2 * d6)) - 1;
    if (!bearer.in_party()) return true;
    identify(scene, bearer, *charm);
    scene.emit(ItemUsedEvent{ItemUsedEvent::activated, bearer.id, charm->instance_id});
    return true;
}

void drain_hit_die(Scene& scene, Creature& monster) {
    if (monster.now.hit_dice <= 1) {
        scene.emit(LevelDrainedEvent{LevelDrainedEvent::slain, monster.id, 1, 0, 0});
        kill(scene, monster);
        return;
    }
    const int roll = scene.dice[Stream::advancement].die(8);
    const int lost = std::min(roll, monster.max_hp - 1);
    CreatureSheet& sheet = monster.sheet.edit();
    ++sheet.drained_hit_dice;
    monster.max_hp -= lost;
    monster.hp = std::max(1, monster.hp - roll);
    sheet.lasting_wounds = std::min(sheet.lasting_wounds, monster.max_hp - monster.hp);
    refresh(monster);
    scene.emit(LevelDrainedEvent{LevelDrainedEvent::drained, monster.id, 1, monster.now.hit_dice, lost});
    report_hit_points(scene, monster);
}

void drain_by_sword(Scene& scene, Creature& wielder, const Item& sword, Creature& victim) {
    const int left = sword.enchantment->uses.value_or(0);
    if (!sword.magic->drains || left == 0 || !victim.living()) return;
    wielder.edit(sword).enchantment.edit().uses = left - 1;
    if (victim.kind) {
        drain_hit_die(scene, victim);
    } else {
        drain_levels(scene, victim, 1, DrainedXp::level_minimum);
    }
}

void risk_fragile_gear(Scene& scene, Creature& wearer) {
    const Item* helm = first_where(wearer.goods->items, [](const Item& item) {
        return item.equipped() && item.magic && item.magic->worn_marks.has(Mark::fragile);
    });
    if (helm && scene.dice[Stream::combat].die(10) == 1) ruin(scene, wearer, *helm);
}

ContestOfWills contest_wills(const SwordSentience& sword, const Creature& wielder, Dice& dice) {
    ContestOfWills wills{sword.intelligence + sword.ego + static_cast<int>(sword.extraordinary_powers.size()),
                         wielder.score(Ability::str) + wielder.score(Ability::wis)};
    if (wielder.alignment != sword.alignment) wills.sword += dice.die(10);
    if (wielder.hp < wielder.max_hp) wills.wielder -= dice.roll(2 * wielder.hp < wielder.max_hp ? 2 * d4 : d4);
    return wills;
}

}  // namespace tenfoot

#include "tenfoot/core/enchantments.hpp"

#include <functional>

#include "core/swords.hpp"
#include "tenfoot/catalog/catalog.hpp"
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

void store_first_spells(Scene& scene, const MagicItem& kind, Enchantment& ring) {
    if (const Spell* own = scene.catalog->spell(kind.stored_spell)) {
        ring.spell_list = own->list;
        ring.spells = {own};
        return;
    }
    Dice& dice = scene.dice[Stream::treasure];
    const SpellList list = dice.die(100) <= 20 ? SpellList::cleric : SpellList::magic_user;
    ring.spell_list = list;
    for (int count = dice.die(6); count > 0; --count) {
        ring.spells.push_back(&roll_scroll_spell(scene, list, tier_of(scene)));
    }
}

}  // namespace

[[gnu::noinline]] const Item& identify(Scene& scene, Creature& bearer, const Item& item) {
    const std::size_t place = bearer.place_of(item);
    const bool is_known = !item.magic || (item.identified && (item.cursed_revealed || !item.magic->cursed));
    if (!is_known) identify_loose(scene, bearer, bearer.edit(item));
    return bearer.goods->items[place];
}

void identify_loose(Scene& scene, const Creature& bearer, Item& item) {
    if (!item.magic) return;
    if (!std::exchange(item.identified, true)) scene.emit(ItemIdentifiedEvent{item.instance_id, item.seeming()->id});
    if (item.magic->cursed && !std::exchange(item.cursed_revealed, true)) {
        scene.emit(CurseRevealedEvent{bearer.id, item.instance_id, item.magic->id});
    }
}

void start_wearing(Scene& scene, Creature& wearer, Item& item) {
    if (!item.magic) return;
    const MagicItem& magic = *item.magic;
    const bool curses_at_once = magic.cursed && (magic.on_equip || magic.shifts_alignment);
    if (curses_at_once && spend_charm(scene, wearer, Mark::curse_proof)) return;
    // Whoever wears a store of spells knows what is in it.
    if (curses_at_once || stores_spells(magic)) identify(scene, wearer, item);
    if (magic.shifts_alignment) shift_alignment(scene, wearer);
    if (stores_spells(magic) && !item.enchantment->spell_list)
        store_first_spells(scene, magic, item.enchantment.edit());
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

bool lift_curse(Scene& scene, Creature& creature) {
    if (const Item* stuck = first_where(creature.goods->items, std::mem_fn(&Item::cursed_revealed)))
        return lift_curse(scene, creature, *stuck);
    if (!is_cursed(creature)) return false;
    if (const Effect* curse = find_effect(scene, creature.id, Mark::curse)) {
        release(scene, *curse);
    } else {
        restore_alignment(creature);
    }
    return true;
}

bool lift_curse(Scene& scene, Creature& bearer, const Item& item) {
    if (!item.cursed_revealed) return false;
    Item& freed = bearer.edit(item);
    freed.cursed_revealed = false;
    undo_curse_of(scene, bearer, freed);
    return true;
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

[[gnu::noinline]] void follow_magic_hit(Scene& scene, Creature& wielder, const Item& sword, Creature& victim) {
    if (sword.enchantment->sentience && victim.living()) smite(scene, sword, victim);
    const int left = sword.enchantment->uses.value_or(0);
    if (!sword.magic->drains || left == 0 || !victim.living()) return;
    wielder.edit(sword).enchantment.edit().uses = left - 1;
    if (victim.kind) {
        drain_hit_die(scene, victim);
    } else {
        drain_levels(scene, victim, 1, DrainedXp::level_minimum);
    }
}

[[gnu::noinline]] void risk_fragile_gear(Scene& scene, Creature& wearer) {
    const Item* helm = first_where(wearer.goods->items, [](const Item& item) {
        return item.equipped() && item.magic && item.magic->worn_marks.has(Mark::fragile);
    });
    if (helm && scene.dice[Stream::combat].die(10) == 1) ruin(scene, wearer, *helm);
}

int shelter_of(const Scene& scene, const Creature& member) {
    if (!any_of(scene.party(), [](const Creature& one) { return one.has(Mark::shields_rank); })) [[likely]]
        return 0;
    const Creature* ahead = nullptr;
    for (const Creature& one : scene.party()) {
        if (!one.living()) continue;
        if (ahead &&
            ((&one == &member && ahead->has(Mark::shields_rank)) || (ahead == &member && one.has(Mark::shields_rank))))
            return 1;
        ahead = &one;
    }
    return 0;
}

bool is_cloaked(const Scene& scene, const Creature& member) {
    const auto is_over = [&](const ItemUse& use) { return use.until <= scene.clock; };
    return member.has(Mark::inconspicuous) && any_of(member.goods->items, [&](const Item& item) {
               return item.magic && item.magic->worn_marks.has(Mark::inconspicuous) &&
                      all_of(item.enchantment->recent_uses, is_over);
           });
}

Chance hiding_chance(const Scene& scene, const Creature& member) {
    const Chance own = hide_chance(member, Cover::dungeon);
    const Chance lent = member.has(Mark::shrunk) ? Chance{90, 100} : is_cloaked(scene, member) ? Chance{5} : Chance{};
    return lent.target * own.sides > own.target * lent.sides ? lent : own;
}

}  // namespace tenfoot

#include "tenfoot/detail/core/creature.hpp"

#include "catalog/combat_tables.hpp"
#include "core/abilities.hpp"
#include "core/modifiers.hpp"
#include "tenfoot/core/encumbrance.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

constexpr int unarmoured = 9;
constexpr int giants_thac0 = 12;

/// No rule tells apart numbers so large.
std::int16_t held_in(int number) { return static_cast<std::int16_t>(std::clamp(number, -30'000, 30'000)); }

void gather_magic(Creature& creature) {
    Effective& now = creature.now;
    for (const Modifier& modifier : creature.sheet->modifiers) now.modifier_kinds.add(modifier.kind);
    for (const Item& item : creature.goods->items) {
        if (!item.magic) continue;
        now.marks = now.marks | item.magic->carried_marks;
        if (!item.equipped()) continue;
        now.wears_magic = true;
        now.wields_a_mind = now.wields_a_mind || item.enchantment->sentience;
        now.marks = now.marks | item.magic->worn_marks;
        for (const Modifier& modifier : item.magic->worn_modifiers) now.modifier_kinds.add(modifier.kind);
    }
}

void refresh_monster(Creature& monster) {
    const MonsterTemplate& kind = *monster.kind;
    Effective& now = monster.now;
    now.is = kind.is;
    now.hit_dice = held_in(std::max(1, kind.hit_dice.count - monster.sheet->drained_hit_dice));
    now.armour_class = held_in(kind.ac.value_or(unarmoured));
    now.movement = held_in(3 * kind.encounter_rate);
    const bool drained = monster.sheet->drained_hit_dice != 0;
    now.thac0 = held_in(drained ? monster_thac0(now.hit_dice, kind.hit_dice.modifier) : kind.thac0);
    now.saves = drained ? &monster_saves(now.hit_dice) : &kind.saves.values;
}

/// What it has on, or in hand.
using Equipped = SmallVector<const Item*, 8>;

void work_out_armour(Creature& character, const Equipped& equipped) {
    int base = unarmoured;
    int shield = 0;
    int protection = 0;
    bool cursed_to_9 = false;
    for (const Item* worn : equipped) {
        const Item& item = *worn;
        if (item.magic) protection += item.magic->protection;
        if (item.magic && item.magic->sets_ac_9) {
            cursed_to_9 = true;
        } else if (item.slot == Slot::armour && item.base) {
            base = item.base->ac.value_or(unarmoured) - item.bonus();
        } else if (item.slot == Slot::shield && item.base) {
            shield = item.base->ac_bonus.value_or(0) + item.bonus();
        }
    }
    const int dexterity = ability_modifier(character.sheet->scores[Ability::dex]);
    character.now.shield = static_cast<std::int8_t>(std::clamp(shield, -99, 99));
    character.now.protection = static_cast<std::int8_t>(std::clamp(protection, -99, 99));
    character.now.armour_class = held_in((cursed_to_9 ? unarmoured : base) - shield - protection - dexterity);
    character.now.missile_bonus = held_in(dexterity + character.character_class->missile_bonus);
}

void find_sole_weapon(Creature& character, const Equipped& equipped) {
    std::int16_t& sole = character.now.sole_weapon;
    for (const Item* item : equipped) {
        if (item->slot != Slot::wielded || !item->base || item->is_flask()) continue;
        const std::size_t place = character.place_of(*item);
        const bool is_first = sole == Effective::unarmed && place < std::numeric_limits<std::int16_t>::max();
        sole = is_first ? static_cast<std::int16_t>(place) : Effective::several_weapons;
    }
}

inline int movement_of(const Creature& character, std::int64_t hauled) {
    // Haste doubles what an item gives, but two spells do not combine.
    const int haste = character.has(Mark::haste) ? 2 : 1;
    int magical_rate = 0;
    for_each_modifier(character, ModifierKind::movement_set, [&](const Modifier& set, bool from_item) {
        magical_rate = std::max(magical_rate, set.value * (from_item ? haste : 1));
    });
    const bool halved = character.has(Condition::weakened) || character.has(Mark::half_speed);
    const int laden = laden_rate(character, character.encumbrance, hauled);
    const bool has_own_legs = !character.now.modifier_kinds.has(ModifierKind::shape);
    const int rate = laden > 0 ? std::max(has_own_legs ? laden * haste : 0, magical_rate) : 0;
    return halved ? rate / 2 : rate;
}

[[gnu::noinline]] void refresh_character(Creature& character) {
    const CharacterClass& character_class = *character.character_class;
    Effective& now = character.now;
    now.is = {Category::person};
    if (character_class.spell_book) now.is.add(Category::spell_user);
    if (character_class.infravision) now.marks.add(Mark::infravision);
    now.hit_dice = std::max<std::int16_t>(1, character.level);

    // Effects are visited last, so theirs beats a worn item's.
    int strength = character.sheet->scores[Ability::str];
    const bool is_a_giant = now.modifier_kinds.has(ModifierKind::damage_multiplier);
    for_each_modifier(character, ModifierKind::strength_set, [&](const Modifier& set, bool) {
        if (!is_a_giant || set.value < strength) strength = set.value;
    });
    if (now.modifier_kinds.has(ModifierKind::strength_halved)) strength /= 2;
    now.strength = held_in(std::max(0, strength + modifier(character, ModifierKind::strength_bonus)));
    now.melee_bonus = held_in(ability_modifier(now.strength));

    const int fights_as = character.level + modifier(character, ModifierKind::levels_bonus);
    const ClassLevel& row =
        character_class.at(std::clamp(fights_as, character_class.first_level, character_class.max_level()));
    now.thac0 = held_in(character.has(Mark::giant_girdle) ? std::min(row.thac0, giants_thac0) : row.thac0);
    now.saves = &row.saves;

    Equipped equipped;
    for (const Item& item : character.goods->items) {
        if (item.equipped()) equipped.push_back(&item);
    }
    work_out_armour(character, equipped);
    for_each_modifier(character, ModifierKind::shape, [&](const Modifier& shape, bool) {
        now.armour_class = held_in(shape.value);
        now.shield = now.protection = 0;
    });
    now.movement = held_in(movement_of(character, 0));
    find_sole_weapon(character, equipped);
}

}  // namespace

int rate_when_hauling(const Creature& character, std::int64_t coins) { return movement_of(character, coins); }

std::size_t fit_weakest_first(Creatures& creatures, int hit_dice) {
    const auto strength = [](const Creature* creature) { return creature->now.hit_dice; };
    for (Creature** next = creatures.begin(); next != creatures.end(); ++next) {
        std::rotate(std::ranges::upper_bound(creatures.begin(), next, strength(*next), {}, strength), next, next + 1);
    }
    std::size_t fitted = 0;
    while (fitted < creatures.size() && (hit_dice -= strength(creatures[fitted])) >= 0) ++fitted;
    return fitted;
}

std::vector<ActiveCondition> Creature::all_conditions() const {
    std::vector<ActiveCondition> all = sheet->conditions;
    if (dead) all.push_back({Condition::dead});
    return all;
}

void Creature::set_conditions(std::span<const ActiveCondition> conditions) {
    const auto is_death = [](const ActiveCondition& active) { return active.condition == Condition::dead; };
    dead = any_of(conditions, is_death);
    std::vector<ActiveCondition>& others = sheet.edit().conditions;
    others.clear();
    std::ranges::remove_copy_if(conditions, std::back_inserter(others), is_death);
}

void refresh(Creature& creature) {
    TF_ASSERT(!creature.kind != !creature.character_class);
    creature.now = {.marks = creature.sheet->effect_marks};
    for (const ActiveCondition& active : creature.sheet->conditions) creature.now.conditions.add(active.condition);
    if (creature.dead) creature.now.conditions.add(Condition::dead);
    gather_magic(creature);
    if (creature.is_monster()) {
        refresh_monster(creature);
    } else {
        refresh_character(creature);
    }
}

}  // namespace tenfoot

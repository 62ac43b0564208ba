#include "tenfoot/core/creature.hpp"

#include "tenfoot/catalog/combat_tables.hpp"
#include "tenfoot/core/abilities.hpp"
#include "tenfoot/core/encumbrance.hpp"
#include "tenfoot/core/modifiers.hpp"

namespace tenfoot {
namespace {

constexpr int unarmoured = 9;
constexpr int giants_thac0 = 12;

void gather_magic(Creature& creature) {
    Effective& now = creature.now;
    for (const Modifier& modifier : creature.modifiers) now.modifier_kinds.add(modifier.kind);
    for (const Item& item : creature.goods.items) {
        if (!item.magic) continue;
        now.marks = now.marks | item.magic->carried_marks;
        if (!item.equipped()) continue;
        now.wears_magic = true;
        now.marks = now.marks | item.magic->worn_marks;
        for (const Modifier& modifier : item.magic->worn_modifiers) now.modifier_kinds.add(modifier.kind);
    }
}

void refresh_monster(Creature& monster) {
    const MonsterTemplate& kind = *monster.kind;
    Effective& now = monster.now;
    now.is = kind.is;
    now.hit_dice = std::max(1, kind.hit_dice.count - monster.drained_hit_dice);
    now.armour_class = kind.ac.value_or(unarmoured);
    const bool drained = monster.drained_hit_dice > 0;
    now.thac0 = drained ? monster_thac0(now.hit_dice, kind.hit_dice.modifier) : kind.thac0;
    now.saves = drained ? &monster_saves(now.hit_dice) : &kind.saves.values;
}

void work_out_armour(Creature& character) {
    int base = unarmoured;
    int shield = 0;
    int protection = 0;
    bool cursed_to_9 = false;
    for (const Item& item : character.goods.items) {
        if (!item.equipped()) continue;
        if (item.magic) protection += item.magic->protection;
        if (item.magic && item.magic->sets_ac_9) {
            cursed_to_9 = true;
        } else if (item.slot == Slot::armour && item.base) {
            base = item.base->ac.value_or(unarmoured) - item.bonus();
        } else if (item.slot == Slot::shield && item.base) {
            shield = item.base->ac_bonus.value_or(0) + item.bonus();
        }
    }
    character.now.shield = shield;
    character.now.armour_class =
        (cursed_to_9 ? unarmoured : base) - shield - protection - ability_modifier(character.scores[Ability::dex]);
}

void work_out_movement(Creature& character) {
    int magical_rate = 0;
    for_each_modifier(character, ModifierKind::movement_set,
                      [&](const Modifier& boots, bool) { magical_rate = boots.value; });
    const bool halved = character.has(Condition::weakened) || character.has(Mark::half_speed);
    for (const Encumbrance rule : values_of<Encumbrance>) {
        const int laden = laden_rate(character, rule);
        const int rate = laden > 0 ? std::max(laden, magical_rate) : 0;
        character.now.movement[rule] = halved ? rate / 2 : rate;
    }
}

void refresh_character(Creature& character) {
    const CharacterClass& character_class = *character.character_class;
    Effective& now = character.now;
    now.is = {Category::person};
    if (character_class.spell_book) now.is.add(Category::spell_user);
    if (character_class.infravision) now.marks.add(Mark::infravision);
    now.hit_dice = character.level;

    // Effects are visited last, so theirs beats a worn item's.
    now.strength = character.scores[Ability::str];
    for_each_modifier(character, ModifierKind::strength_set,
                      [&](const Modifier& set, bool) { now.strength = set.value; });
    now.strength = std::max(0, now.strength + modifier(character, ModifierKind::strength_bonus));

    const int fights_as = character.level + modifier(character, ModifierKind::levels_bonus);
    const ClassLevel& row = character_class.at(std::clamp(fights_as, 1, character_class.max_level()));
    now.thac0 = character.has(Mark::giant_girdle) ? std::min(row.thac0, giants_thac0) : row.thac0;
    now.saves = &row.saves;

    work_out_armour(character);
    work_out_movement(character);
}

}  // namespace

std::size_t fit_weakest_first(Creatures& creatures, int hit_dice) {
    const auto strength = [](const Creature* creature) { return creature->now.hit_dice; };
    for (Creature** next = creatures.begin(); next != creatures.end(); ++next) {
        std::rotate(std::ranges::upper_bound(creatures.begin(), next, strength(*next), {}, strength), next, next + 1);
    }
    std::size_t fitted = 0;
    while (fitted < creatures.size() && (hit_dice -= strength(creatures[fitted])) >= 0) ++fitted;
    return fitted;
}

void refresh(Creature& creature) {
    creature.now = {.marks = creature.effect_marks};
    for (const ActiveCondition& active : creature.conditions) creature.now.conditions.add(active.condition);
    gather_magic(creature);
    if (creature.is_monster()) {
        refresh_monster(creature);
    } else {
        refresh_character(creature);
    }
}

}  // namespace tenfoot

#pragma once

#include "tenfoot/catalog/classes.hpp"
#include "tenfoot/catalog/monsters.hpp"
#include "tenfoot/core/items.hpp"
#include "tenfoot/core/ruleset.hpp"

namespace tenfoot {

struct ActiveCondition {
    TF_RECORD(ActiveCondition, "A condition that a creature has.");
    TF_FIELD(Condition, condition, "The condition.");
    TF_FIELD(std::optional<Id>, effect_id, "The effect that holds it.");
};

struct MemorizedSpell {
    TF_RECORD(MemorizedSpell, "A spell held in memory.");
    TF_FIELD(const Spell*, spell, "The spell.") = nullptr;
    TF_SPARSE(bool, reversed, "It was memorised in its reversed form.") = false;
};

struct Death {
    TF_RECORD(Death, "How a creature last died.");
    TF_SPARSE(std::optional<Rounds>, round, "The clock at the end of the command that killed it.", .min = 0);
    TF_SPARSE(bool, by_poison, "Neutralising the poison may undo it.") = false;
    TF_SPARSE(bool, permanent, "Nothing can undo it.") = false;
    TF_SPARSE(Text, cause, "The name of the killer, or of the effect; empty for a trap, a fall or a ruling.");
};

/// What a creature has done in this fight.
TF_ENUM(Memory, has_rolled, has_charged, has_sprayed, reloading);

/// What has befallen a creature in the round now being fought. Nothing reads it once the command is over.
TF_ENUM(Moment, struck, disrupted, burned, lucid, must_split);

/// Effective values, after drain, curses and items. `refresh` works them out; rules read these and not the stored ones.
struct Effective {
    Conditions conditions;
    Marks marks;
    EnumSet<ModifierKind> modifier_kinds;  ///< The kinds that it has any modifier of.
    Categories is;
    bool wears_magic = false;
    int strength = 10;
    int hit_dice = 1;      ///< A monster's present count, at least 1; a character's level.
    int armour_class = 9;  ///< Descending, as on the sheet. Spells and circumstances adjust it for each attack.
    int shield = 0;        ///< How much of that is owed to a shield.
    int thac0 = 19;
    const SavingThrows* saves = nullptr;
    EnumArray<Encumbrance, int> movement;  ///< A character's base rate in feet, under each rule.
};

/// The one combatant: a member of the party, a monster or an NPC adventurer.
struct Creature {
    TF_RECORD(Creature, "A character or a monster.");
    TF_DEFAULTED(Id, id, "Empty until a game numbers it.");
    TF_SPARSE(const MonsterTemplate*, kind, "A monster's stat block.") = nullptr;
    TF_SPARSE(const CharacterClass*, character_class, "A character's class.") = nullptr;
    TF_FIELD(int, max_hp, "Hit points when unhurt.", .min = 1, .limit = 1'000'000'000) = 1;
    TF_FIELD(int, hp, "Hit points now.", .min = 0, .limit = 1'000'000'000) = 1;
    TF_SPARSE(std::optional<Alignment>, alignment, "Some monsters have none.");

    TF_SPARSE(Text, name, "A character's name.");
    TF_SPARSE(Text, race, "A character's race.");
    TF_SPARSE(int, level, "A character's level.", .min = 1) = 1;
    TF_SPARSE(Xp, xp, "Experience points.", .min = 0, .limit = limits::wealth) = 0;
    TF_SPARSE(AbilityScores, scores, "Ability scores, as rolled.", .min = 0, .max = 18);
    TF_SPARSE(std::vector<Id>, extra_languages, "Languages chosen for high INT.");
    TF_SPARSE(std::vector<const Spell*>, spell_book, "The spells in its book.");
    TF_SPARSE(std::vector<MemorizedSpell>, memorized, "The spells in its memory.");
    TF_SPARSE(Goods, goods, "All that it carries. Call refresh after changing it.");
    TF_SPARSE(bool, carrying_treasure, "Under basic encumbrance, it counts as laden.") = false;

    using ActiveConditions = SmallVector<ActiveCondition, 1>;
    TF_SPARSE(ActiveConditions, conditions, "In the order gained, one for each effect that gives one.");
    TF_SPARSE(std::vector<Modifier>, modifiers, "What its effects confer.");
    TF_SPARSE(Marks, effect_marks, "The marks of its effects.");
    TF_SPARSE(std::optional<Death>, death, "Its latest death in this game.");
    TF_SPARSE(std::optional<Alignment>, true_alignment, "Its alignment before a curse changed it.");

    TF_SPARSE(int, food_days, "Days without food.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(int, water_days, "Days without water.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(bool, slept, "It has slept since it last prepared spells.") = false;
    TF_SPARSE(int, lasting_wounds, "Damage that regeneration cannot heal.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(Rounds, last_wounded, "The clock at its last wound.", .min = 0) = 0;
    TF_SPARSE(int, uses_today, "Breaths, volleys or charms spent.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(int, drained_hit_dice, "Hit Dice that a monster has lost.", .min = 0, .max = 999) = 0;
    TF_SPARSE(int, infection, "Damage taken from lycanthropes in this fight.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(EnumSet<Memory>, memory, "What it has done in this fight.");

    Effective now;
    EnumSet<Moment> this_round;

    bool is_monster() const { return kind != nullptr; }
    bool has(Condition condition) const { return now.conditions.has(condition); }
    bool has(Mark mark) const { return now.marks.has(mark); }
    bool is(Category category) const { return now.is.has(category); }

    bool living() const { return !has(Condition::dead); }
    /// Living, and not stone.
    bool active() const { return !now.conditions.has_any({Condition::dead, Condition::petrified}); }
    bool helpless() const { return now.conditions.has_any(helpless_conditions); }
    /// Living, and not helpless.
    bool able() const { return living() && !helpless(); }
    bool can_move() const { return able() && !has(Condition::entangled); }
    bool frightened() const { return now.conditions.has_any({Condition::afraid, Condition::turned}); }
    /// The stored score, but for Strength, which magic changes.
    int score(Ability ability) const { return ability == Ability::str ? now.strength : scores[ability]; }
    const Text& display_name() const { return kind ? kind->name : name; }
    /// What a stranger would call it: its kind, or its class.
    const Text& apparent_name() const { return kind ? kind->name : character_class->name; }

    static constexpr Conditions helpless_conditions{Condition::paralysed, Condition::asleep, Condition::petrified};
};

/// Works out `creature.now` afresh. Whatever changes a creature's level, goods, conditions or modifiers calls it.
void refresh(Creature& creature);

/// Creatures in order, such as a rank or a spell's targets.
using Creatures = SmallVector<Creature*, 16>;

/// Puts those with the fewest Hit Dice first, keeping ties in order, and returns how many of them fit in `hit_dice`.
std::size_t fit_weakest_first(Creatures& creatures, int hit_dice);

}  // namespace tenfoot

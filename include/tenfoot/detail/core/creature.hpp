#pragma once

#include <span>

#include "tenfoot/core/items.hpp"
#include "tenfoot/detail/base/shared.hpp"
#include "tenfoot/detail/catalog/classes.hpp"
#include "tenfoot/detail/catalog/monsters.hpp"
#include "tenfoot/detail/core/allies.hpp"
#include "tenfoot/detail/core/ruleset.hpp"

namespace tenfoot {

/// A creature's place in its scene's roster. It stays good as others come and go, and in a copy of the scene.
enum class Handle : std::uint32_t { nobody = 0xFFFF'FFFF };
using Handles = SmallVector<Handle, 12>;

TF_ENUM(Side, party, monsters);
/// Who decides what a creature does. The `referee`'s keep their sheets to themselves.
TF_ENUM(Controller, players, policy, referee);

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
    TF_SPARSE(std::optional<Rounds>, round, "The clock when it died.", .min = 0);
    TF_SPARSE(bool, by_poison, "Neutralising the poison may undo it.") = false;
    TF_SPARSE(bool, permanent, "Nothing can undo it.") = false;
    TF_SPARSE(Text, cause, "The name of the killer, or of the effect; empty for a trap, a fall or a ruling.");
};

/// What a creature has done or suffered in this fight.
TF_ENUM(Memory, has_rolled, has_charged, has_sprayed, reloading, hiding, hidden, robbed, burned);

/// What has befallen a creature in the round now being fought. Nothing reads it once the round is over.
TF_ENUM(Moment, struck, disrupted, lucid, must_split, retreating, braced, charged, senses_unseen, shows_symbol,
        attacking, holds_mirror, withdrawing, acted);

/// All of a creature that an ordinary blow does not read. Most monsters never write on theirs.
struct CreatureSheet {
    Text name;
    Text race;
    Xp xp = 0;  ///< A monster has some only when it has divided, and is still worth what it was.
    AbilityScores scores;
    std::vector<Id> extra_languages;
    std::vector<const Spell*> spell_book;
    std::vector<MemorizedSpell> memorized;
    /// The referee's ruling on whether it is laden, under basic encumbrance. Without one its treasure is weighed.
    std::optional<bool> carrying_treasure;
    bool slept = false;  ///< Since it last prepared spells.
    std::optional<Rounds> prepared_at;
    std::optional<Alignment> true_alignment;  ///< Before a curse changed it.

    std::optional<Service> service;  ///< A retainer's or a companion's.
    std::optional<Bond> bond;        ///< A follower's or an animal's.
    int reputation = 0;              ///< As an employer.
    bool counted = false;            ///< It has been defeated once, or was never a foe, and so is worth nothing.

    // What its effects confer.
    std::vector<ActiveCondition> conditions;  ///< In the order gained, one for each effect that gives one.
    std::vector<Modifier> modifiers;
    Marks effect_marks;

    std::optional<Death> death;  ///< Its latest.
    int food_days = 0;           ///< Days without.
    int water_days = 0;
    int lasting_wounds = 0;  ///< Damage that regeneration cannot heal.
    Rounds last_wounded = 0;
    int uses_today = 0;        ///< Breaths, volleys or charms spent.
    int drained_hit_dice = 0;  ///< Negative if it has more than its kind.
    int infection = 0;         ///< Damage taken from lycanthropes in this fight.
    int subdual = 0;           ///< Damage taken from subduing blows in this fight.
};

/// Effective values, after drain, curses and items. `refresh` works them out; rules read these and not the sheet's.
struct Effective {
    const SavingThrows* saves = nullptr;
    Marks marks;
    Conditions conditions;
    EnumSet<ModifierKind> modifier_kinds;  ///< The kinds that it has any modifier of.
    Categories is;
    std::int16_t strength = 10;
    std::int16_t hit_dice = 1;  ///< A monster's present count, at least 1; a character's level.
    std::int16_t armour_class =
        9;                       ///< Descending, as on the sheet. Spells and circumstances adjust it for each attack.
    std::int8_t protection = 0;  ///< How much of that is owed to rings and cloaks, which add to a spell's.
    std::int8_t shield = 0;      ///< How much of that is owed to a shield.
    std::int16_t movement = 0;   ///< A character's base rate in feet, under the scene's rule of encumbrance.
    std::int16_t thac0 = 19;
    std::int16_t melee_bonus = 0;    ///< Strength's, to hit and to damage.
    std::int16_t missile_bonus = 0;  ///< Dexterity's and the class's, to hit.
    /// The place among its goods of the only thing that it can swing or shoot, or one of the two below.
    std::int16_t sole_weapon = unarmed;
    bool wears_magic = false;
    bool wields_a_mind = false;  ///< Some of that is a sentient sword.

    static constexpr std::int16_t unarmed = -1, several_weapons = -2;
};

/// The one combatant: a member of the party, a monster or an NPC adventurer. It holds what a blow reads, and its copies
/// share the rest until one changes it.
struct Creature {
    Id id;  ///< Empty until a game numbers it.
    const MonsterTemplate* kind = nullptr;
    const CharacterClass* character_class = nullptr;
    Shared<CreatureSheet> sheet;
    Shared<Goods> goods;  ///< Call `refresh` after changing them.
    Effective now;
    int max_hp = 1;
    int hp = 1;

    // Its part in its scene.
    Handle handle = Handle::nobody;
    int group = -1;  ///< A foe's, by its place in the encounter.
    int feet = 0;    ///< Its place on the range track: how far it stands from the foremost of the party.
    Side side = Side::party;
    Controller controller = Controller::players;
    Role role = Role::player_character;
    /// The rule that `now.movement` follows. A scene sets its own.
    Encumbrance encumbrance = Encumbrance::basic;

    std::int16_t level = 1;
    std::optional<Alignment> alignment;  ///< Some monsters have none.
    bool dead = false;
    EnumSet<Memory> memory;
    EnumSet<Moment> this_round;

    bool is_monster() const { return kind != nullptr; }
    bool in_party() const { return side == Side::party; }
    bool is_member() const { return role <= Role::companion; }
    bool has(Condition condition) const { return now.conditions.has(condition); }
    bool has(Mark mark) const { return now.marks.has(mark); }
    bool is(Category category) const { return now.is.has(category); }

    bool living() const { return !dead; }
    /// Living, and not stone.
    bool active() const { return !now.conditions.has_any({Condition::dead, Condition::petrified}); }
    bool helpless() const { return now.conditions.has_any(helpless_conditions); }
    /// Living, and not helpless.
    bool able() const { return !now.conditions.has_any(helpless_conditions | Conditions{Condition::dead}); }
    bool can_move() const { return able() && !has(Condition::entangled); }
    bool frightened() const { return now.conditions.has_any({Condition::afraid, Condition::turned}); }
    /// The stored score, but for Strength, which magic changes.
    int score(Ability ability) const { return ability == Ability::str ? now.strength : sheet->scores[ability]; }
    const Text& display_name() const { return kind ? kind->name : sheet->name; }
    /// What a stranger would call it: its kind, or its class.
    const Text& apparent_name() const { return kind ? apparent_kind().label() : character_class->name; }
    /// A monster's disguise lasts until it dies.
    const MonsterTemplate& apparent_kind() const { return dead ? *kind : kind->seen_as(); }

    /// Those of its sheet, and then death.
    std::vector<ActiveCondition> all_conditions() const;
    /// Takes them as `all_conditions` gives them. Call `refresh` afterwards.
    void set_conditions(std::span<const ActiveCondition> conditions);

    /// Where one of its own stacks is among its goods.
    std::size_t place_of(const Item& item) const {
        const auto place = static_cast<std::size_t>(&item - goods->items.data());
        TF_ASSERT(place < goods->items.size());
        return place;
    }
    /// One of its own stacks, to be changed. Use the result from then on, in place of `item`.
    Item& edit(const Item& item) {
        const std::size_t place = place_of(item);
        return goods.edit().items[place];
    }

    static constexpr Conditions helpless_conditions{Condition::paralysed, Condition::asleep, Condition::petrified};
};
static_assert(sizeof(Creature) <= 128,
              "A combatant fits in two cache lines. What a blow does not read goes on its sheet.");

/// Works out `creature.now` afresh. Whatever changes a creature's level, goods, conditions or modifiers calls it.
void refresh(Creature& creature);

/// The rate that a character would have with so many more coins' weight on its back.
int rate_when_hauling(const Creature& character, std::int64_t coins);

/// Creatures in order, such as a rank or a spell's targets.
using Creatures = SmallVector<Creature*, 16>;

/// Puts those with the fewest Hit Dice first, keeping ties in order, and returns how many of them fit in `hit_dice`.
std::size_t fit_weakest_first(Creatures& creatures, int hit_dice);

}  // namespace tenfoot

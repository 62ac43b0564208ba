#pragma once

#include <variant>

#include "tenfoot/catalog/mechanics.hpp"
#include "tenfoot/detail/wire/json.hpp"

namespace tenfoot {

/// An ability's parameters as written. Loading turns them into `Mechanics`.
using ParamAtom = std::variant<std::int64_t, Text>;
using ParamValue = std::variant<bool, std::int64_t, Text, std::vector<ParamAtom>>;
using Params = wire::Dictionary<ParamValue>;

struct MonsterAbility {
    TF_RECORD(MonsterAbility, "One ability of a monster.");
    TF_FIELD(Text, tag, "The mechanic that runs it; any other tag is prose.", .min_size = 1);
    TF_FIELD(std::string, name, "Its name.", .min_size = 1);
    TF_FIELD(std::string, prose, "What it does, for people.");
    TF_DEFAULTED(bool, manual, "It is left to the referee.") = false;
    TF_DEFAULTED(Params, params, "The mechanic's parameters.");
};

struct MissileSupply {
    TF_RECORD(MissileSupply, "The shots that a monster has.");
    TF_FIELD(int, total, "How many it starts with.", .min = 1, .max = 1'000);
    TF_SPARSE(int, regrows_per_day, "How many come back each day.", .min = 0, .max = 1'000) = 0;
};

struct MonsterAttack {
    TF_RECORD(MonsterAttack, "One entry of an attack routine.");
    TF_DEFAULTED(int, count, "How many times it is made.", .min = 1, .limit = limits::monsters) = 1;
    TF_FIELD(Text, name, "claw, bite and so on.", .min_size = 1);
    TF_FIELD(std::optional<DiceExpr>, damage, "Damage dice.");
    TF_FIELD(std::optional<int>, fixed_damage, "Damage without dice.", .min = 0, .limit = limits::number);
    TF_DEFAULTED(std::vector<int>, fixed_damage_options, "Alternatives; the first is used.", .min = 0,
                 .limit = limits::number);
    TF_DEFAULTED(bool, by_weapon, "The book allows damage by weapon.") = false;
    TF_DEFAULTED(int, by_weapon_modifier, "Its modifier.") = 0;
    TF_DEFAULTED(std::vector<Text>, effects, "The tags of the abilities that follow a hit.");
    TF_SPARSE(std::optional<int>, range_feet, "It is a missile, which carries so far.", .min = 1, .max = 1'000);
    TF_SPARSE(bool, small_missile, "Protection from normal missiles stops it.") = false;
    TF_SPARSE(std::optional<int>, target_ac, "It is rolled against this armour class.", .min = -10, .max = 9);
    TF_SPARSE(std::optional<MissileSupply>, supply, "Its shots are limited. One attack at most may say so.");

    /// False for a gaze, song, breath and the like, and for a bite that only a hold delivers.
    bool rolls = true;
    bool claw = false;
    std::optional<DiceExpr> harm;  ///< Whichever kind of damage it has.
    std::vector<mechanic::OnHit> on_hit;
};

/// What of this type follows the attack, or null.
template <class Mechanic>
const Mechanic* mechanic_of(const MonsterAttack& attack) {
    for (const mechanic::OnHit& one : attack.on_hit) {
        if (const auto* found = std::get_if<Mechanic>(&one)) return found;
    }
    return nullptr;
}

/// When a routine is used. `melee` and `charm` routines are drawn evenly.
TF_ENUM(RoutineUse, melee, charm, missile, trample, jump, never);

/// What an author says of that. Loading works out the rest.
TF_ENUM(RoutineRole, primary, alternative, situational, special);

struct AttackRoutine {
    TF_RECORD(AttackRoutine, "Attacks made together in one round.");
    TF_FIELD(std::vector<MonsterAttack>, attacks, "In order.", .min_size = 1);
    TF_SPARSE(RoutineRole, use_,
              "Melee draws evenly among the primary and the alternative. A special one is never made.") =
        RoutineRole::primary;

    RoutineUse use = RoutineUse::melee;
};

struct MonsterHitDice {
    TF_RECORD(MonsterHitDice, "Hit Dice.");
    TF_DEFAULTED(int, count, "How many.", .min = 0, .limit = 999) = 0;
    TF_DEFAULTED(int, die, "8, or 4 for half a Hit Die.") = 8;
    TF_DEFAULTED(int, modifier, "Added to the total.", .min = -limits::number, .limit = limits::number) = 0;
    TF_DEFAULTED(int, asterisks, "Special abilities, for XP.", .min = 0) = 0;
    TF_FIELD(std::optional<int>, average_hp, "As printed.");
    TF_FIELD(std::optional<int>, fixed_hp, "Hit points that are not rolled.", .min = 1, .limit = limits::number);

    void validate(Faults& faults) const;
};

struct MovementMode {
    TF_RECORD(MovementMode, "One way of moving.");
    TF_FIELD(int, rate_feet, "Feet a turn, or a round when running.", .min = 0, .limit = limits::number);
    TF_FIELD(int, encounter_rate_feet, "Feet a round.", .min = 0, .limit = limits::number);
    TF_FIELD(std::optional<Text>, descriptor, "flying, swimming and so on.");
};

struct MonsterSaves {
    TF_RECORD(MonsterSaves, "A monster's saving throws.");
    TF_FIELD(SavingThrows, values, "The numbers to reach.", .min = 2, .max = 20);
    TF_FIELD(Text, save_as, "The level that they stand for.");
};

struct AlignmentSpec {
    TF_RECORD(AlignmentSpec, "The alignments that a monster may have.");
    TF_FIELD(std::vector<Alignment>, options, "All of them.", .min_size = 1);
    TF_FIELD(std::optional<Alignment>, usual, "The usual one.");
};

struct NumberAppearingValue {
    TF_RECORD(NumberAppearingValue, "A number appearing: exactly one of the three.");
    TF_FIELD(std::optional<DiceExpr>, dice, "Rolled.");
    TF_FIELD(std::optional<int>, fixed, "Fixed.");
    TF_DEFAULTED(bool, see_below, "Given in the description.") = false;

    void validate(Faults& faults) const;
};

struct NumberAppearing {
    TF_RECORD(NumberAppearing, "How many are met.");
    TF_FIELD(NumberAppearingValue, dungeon, "Wandering in a dungeon.");
    TF_FIELD(NumberAppearingValue, lair, "In a lair.");
};

struct TreasureRef {
    TF_RECORD(TreasureRef, "A monster's treasure column.");
    TF_DEFAULTED(std::vector<Text>, letters, "Types A to O lie in the lair, P to T are on each, U and V on the group.");
    TF_DEFAULTED(std::vector<Text>, parenthetical, "Types that lie in the lair, whatever the letter.");
    TF_DEFAULTED(int, extra_gp, "Gold added to the hoard.", .min = 0) = 0;
    TF_DEFAULTED(int, multiplier, "How often each type is rolled.", .min = 1, .limit = 100) = 1;
    TF_DEFAULTED(std::vector<Text>, special, "Tusks, honey and the like.");
    TF_DEFAULTED(bool, see_below, "The description says more.") = false;
};

struct DamageReduction {
    TF_RECORD(DamageReduction, "Damage that is divided.");
    TF_DEFAULTED(DamageKeys, keys, "Which damage; none means all.");
    TF_DEFAULTED(int, divisor, "What it is divided by.", .min = 2) = 2;
};

TF_ENUM(Immunity, all, nonmagical);

struct EnergyDefense {
    TF_RECORD(EnergyDefense, "Immunity to an element.");
    TF_FIELD(Immunity, immunity, "Whether magic gets through.");
    TF_DEFAULTED(bool, auto_save_magical, "It always saves against magic of the element.") = false;
};
using EnergyDefenses = EnumArray<Element, std::optional<EnergyDefense>>;

struct Defenses {
    TF_RECORD(Defenses, "What does not harm a monster.");
    TF_DEFAULTED(DamageKeys, harmed_only_by, "Empty if anything harms it.");
    TF_DEFAULTED(std::vector<DamageReduction>, reductions, "Damage that is divided.");
    TF_DEFAULTED(EnergyDefenses, energy, "Immunities, by element.");
    TF_DEFAULTED(Conditions, condition_immunities, "Conditions that it never gains.");
};

struct AcAlternate {
    TF_RECORD(AcAlternate, "Another armour class that the book gives.");
    TF_FIELD(int, ac, "Descending.");
    TF_FIELD(int, ac_ascending, "Ascending.");
    TF_DEFAULTED(std::string, condition, "When it applies.");
};

struct MoraleAlternate {
    TF_RECORD(MoraleAlternate, "Another morale score that the book gives.");
    TF_FIELD(int, score, "The score.", .min = 2, .max = 12);
    TF_FIELD(std::string, condition, "When it applies.", .min_size = 1);
};

struct XpNote {
    TF_RECORD(XpNote, "The XP of a leader or the like.");
    TF_FIELD(std::string, role, "Who.", .min_size = 1);
    TF_FIELD(Xp, xp, "How much.", .min = 0);
};

/// Monsters of one family share a picture.
TF_ENUM(Family, warrior, robed, raider, little, sprite, giant, skeleton, corpse, spirit, flame, statue, hound, cat,
        bear, rodent, hoofed, bat, bird, dragon, lizard, serpent, spider, beetle, fly, crab, fish, ooze, plant);

struct MonsterTemplate {
    TF_RECORD(MonsterTemplate, "A stat block.");
    TF_FIELD(Id, id, "Unique among monsters.");
    TF_FIELD(Text, name, "Its name.");
    TF_SPARSE(Text, display_name, "What the players call one, if not that.");
    TF_SPARSE(Text, display_name_plural, "What they call several.");
    TF_SPARSE(Text, family_id, "What other tools group its variants by. No rule here reads it.");
    TF_SPARSE(std::optional<Id>, appears_as, "The players see this other monster, until it dies.");
    TF_FIELD(std::string, page, "Where it is described.");
    TF_DEFAULTED(std::string, intro, "A short description.");
    TF_SPARSE(Text, player_intro, "What the players are told on seeing it.");
    TF_SPARSE(std::optional<Family>, family, "Which picture shows it. Without one, its categories decide.");
    TF_FIELD(std::optional<int>, ac, "Descending armour class; absent if no roll is needed.", .min = -99, .max = 99);
    TF_FIELD(std::optional<int>, ac_ascending, "The same, ascending.", .min = -99, .max = 99);
    TF_DEFAULTED(std::vector<AcAlternate>, ac_alternates, "Other armour classes.");
    TF_DEFAULTED(bool, attack_roll_required, "False if every attack hits it.") = true;
    TF_FIELD(MonsterHitDice, hit_dice, "Hit Dice.");
    TF_DEFAULTED(std::vector<AttackRoutine>, attacks, "Alternative routines.");
    TF_FIELD(int, thac0, "The roll that hits armour class 0.", .min = 2, .max = 20);
    TF_FIELD(int, attack_bonus, "The same, as a bonus.", .min = -1);
    TF_FIELD(std::vector<MovementMode>, movement, "Its ways of moving.", .min_size = 1);
    TF_FIELD(MonsterSaves, saves, "Saving throws.");
    TF_FIELD(std::optional<int>, morale, "Absent if it never checks.", .min = 2, .max = 12);
    TF_DEFAULTED(std::vector<MoraleAlternate>, morale_alternates, "Other morale scores.");
    TF_FIELD(AlignmentSpec, alignment, "Alignment.");
    TF_SPARSE(std::vector<Id>, languages, "What it speaks, if it thinks, besides its alignment's. Common, if none.");
    TF_FIELD(Xp, xp, "The award for defeating it.", .min = 0, .limit = limits::wealth);
    TF_DEFAULTED(std::vector<XpNote>, xp_notes, "Other awards.");
    TF_FIELD(NumberAppearing, number_appearing, "How many are met.");
    TF_DEFAULTED(TreasureRef, treasure, "Its treasure.");
    TF_DEFAULTED(std::vector<MonsterAbility>, abilities, "Its abilities.");
    TF_DEFAULTED(Defenses, defenses, "What does not harm it.");
    TF_DEFAULTED(std::vector<Text>, categories, "person, undead, large and so on; unknown words are ignored.");
    TF_SPARSE(std::optional<bool>, intelligent, "It stops for treasure, and not for food. Absent, its kind decides.");
    TF_SPARSE(bool, always_attacks, "It attacks on sight, with no reaction roll.") = false;
    TF_SPARSE(bool, large, "The same as the category large.") = false;
    TF_DEFAULTED(std::vector<Text>, overrides_applied, "The corrections made to the source.");

    Categories is;
    Mechanics mechanics;
    int speed = 0;           ///< `rate_feet` of its plain movement mode, or else of its first.
    int encounter_rate = 0;  ///< `encounter_rate_feet` of that mode.
    bool has_defenses = false;
    std::optional<DiceExpr> hit_points;   ///< A chief's, in place of its Hit Dice.
    int missile_routine = -1;             ///< The routine that it shoots with, if any.
    std::optional<MissileSupply> supply;  ///< That of the one attack which has any.
    const MonsterTemplate* guise = nullptr;
    int hoard_divisor = 1;  ///< The young have had less time to gather one.
    /// What it turns into when battle opens, or null.
    const MonsterTemplate* true_kind = nullptr;

    const Text& label() const { return display_name.empty() ? name : display_name; }
    /// What `monster_defeated` calls it, since no disguise outlasts that.
    const Id& true_id() const { return true_kind ? true_kind->id : id; }
    /// What the players take a living one for.
    const MonsterTemplate& seen_as() const { return guise ? *guise : *this; }

    void validate(Faults& faults) const;
};

inline Id variant_id(Variant form, const Id& kind) { return std::string(name_of(form)) + '_' + kind.str(); }
inline Id disguise_id(const Id& kind) { return "disguised_" + kind.str(); }

/// What linking lets pass, since a stored game may have it. Paths are relative to the monster.
struct AbilityReview {
    Faults errors;    ///< Parameters that are misspelt.
    Faults warnings;  ///< Abilities, parameters and words that would never come into play.
};
AbilityReview review_abilities(const MonsterTemplate& monster);

/// Tells a schema that defines `MonsterAbility` which parameters each tag takes.
void add_ability_schemas(wire::Json& schema);

/// One that is not known to be either is taken for intelligent if it keeps treasure.
inline bool is_intelligent(const MonsterTemplate& kind) {
    if (kind.intelligent) return *kind.intelligent;
    if (kind.is.has_any({Category::animal, Category::unintelligent})) return false;
    return kind.is.has_any({Category::person, Category::intelligent}) || !kind.treasure.letters.empty();
}

}  // namespace tenfoot

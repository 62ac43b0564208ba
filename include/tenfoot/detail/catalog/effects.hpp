#pragma once

#include "tenfoot/detail/catalog/vocabulary.hpp"

namespace tenfoot {

TF_ENUM(ModifierKind, attack_bonus, damage_bonus, morale_bonus, save_bonus, ac_bonus, ac_set, ac_set_vs_missile,
        attack_penalty_of_attackers, damage_reduction_per_die, weapon_damage_dice_bonus, counts_as_magical,
        damage_multiplier, melee_damage_multiplier, strength_set, missile_immunity_nonmagical, magical_healing_half,
        strength_bonus, levels_bonus, movement_set, load_bonus, strength_halved, deaf, load_multiplier, shape);

struct Modifier {
    TF_RECORD(Modifier, "A number that an effect or an item changes.");
    TF_FIELD(ModifierKind, kind, "Which number.");
    TF_DEFAULTED(int, value, "By how much.", .min = -10'000, .max = 10'000) = 0;
    TF_SPARSE(std::optional<DiceExpr>, dice, "Dice that are added.");
    TF_SPARSE(std::optional<Element>, element, "It applies only against this element.");
    TF_SPARSE(bool, versus_other_alignment, "It applies only against a creature of another alignment.") = false;
    TF_SPARSE(EnumSet<SaveCategory>, save_categories, "It applies only to these saves.");
    TF_SPARSE(bool, melee_only, "It applies only in melee.") = false;
    TF_SPARSE(bool, from_item, "It adds to others of its kind, where a spell's would not.") = false;
    TF_DEFAULTED(Id, effect_id, "The effect that confers it.");
    TF_SPARSE(Id, item_id, "It applies only to blows with this item. For a shape, the kind of monster.");
};

/// What the rules know an effect, or a worn item, for. They test these, and never an effect's `kind`.
// clang-format off
TF_ENUM(Mark,
        // Light and sight.
        light, flame, continual_light, daylight, darkness, continual_darkness, infravision, sees_invisible, invisibility,
        // The toll of a delve.
        fatigue, exhaustion, deprivation, tireless, road_weary,
        // What the bearer cannot do.
        no_attacks, no_spells, no_items, half_speed, slow_healing, rot, captivated, held, swallowed, possessed,
        // Protections.
        anti_magic, evil_ward, monster_ward, mirror_image, projected_image, gaseous, inconspicuous, shrunk, spell_turning,
        curse_proof, shields_rank,
        // On a cell or a door.
        silence, web, burning_oil, portal_held, wizard_locked, opening,
        // Gifts.
        haste, animal_speech, floating_disc, holding, giant_girdle, flaming, fragile, heroism,
        // Where it came from, and how it ends.
        potion, affliction, curse, compelling, concentration, for_the_fight, blisters, stinger, terror, bed_rest,
        // What gets round a thief's skill.
        airborne, reads_languages,
        // In the open.
        veiled);
// clang-format on
using Marks = EnumSet<Mark>;

struct MagicItem;

TF_ENUM(Stacking, stack, ignore, refresh);
TF_ENUM(Tick, none, charm_resave, ring_regeneration, regeneration, damage, fog, slime, dance, healing, whirlwind,
        banishing);
TF_ENUM(Expiry, none, death, death_by_poison, weakness, splash, lycanthropy);
TF_ENUM(Sense, magic, traps, secret_doors, evil, minds, enemies, sight, treasure, metal, invisible, gems, coins,
        construction, object);

struct Duration {
    TF_RECORD(Duration, "How long something lasts.");
    TF_DEFAULTED(Amount, amount, "A number, or dice rolled for each target.");
    TF_SPARSE(int, per_level, "Added for each level of the caster.", .min = 0, .max = 10'000) = 0;
    TF_DEFAULTED(TimeUnit, unit, "The unit.") = TimeUnit::turn;
};

constexpr Duration lasting(DiceExpr dice, TimeUnit unit) { return {Amount{dice}, 0, unit}; }
constexpr Duration lasting(int amount, TimeUnit unit) { return lasting(DiceExpr::fixed(amount), unit); }

/// What an effect is, whoever bears it and for however long.
struct EffectSpec {
    TF_RECORD(EffectSpec, "What an effect confers.");
    TF_DEFAULTED(Text, kind, "Its name in events, views and gates. A spell's is the spell's id unless given.");
    TF_SPARSE(std::optional<Condition>, condition, "The condition that its bearer has.");
    TF_SPARSE(Marks, marks, "What the rules know it for.");
    TF_SPARSE(Stacking, stacking, "What happens if the target has this kind already.") = Stacking::stack;
    TF_SPARSE(Tick, tick, "What it does at intervals.") = Tick::none;
    TF_SPARSE(Expiry, expiry, "What follows when it runs out.") = Expiry::none;
    TF_SPARSE(int, feet, "A light's radius, or a sense's reach.", .min = 0, .limit = limits::number) = 0;
    TF_SPARSE(std::optional<Sense>, sense, "What it goes on sensing.");
    TF_SPARSE(Categories, against,
              "The monsters that a ward bars or banishes, that its bearer can talk with, or that see through a veil.");
    TF_SPARSE(Text, label, "What the players call a lasting modifier, whose coming and going they are told of.");

    /// The kind of magic item whose effect this is, or null. Loading fills it in.
    const MagicItem* item = nullptr;
};

}  // namespace tenfoot

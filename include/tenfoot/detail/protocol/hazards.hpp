#pragma once

#include "tenfoot/detail/catalog/effects.hpp"
#include "tenfoot/detail/protocol/command.hpp"
#include "tenfoot/detail/protocol/gates.hpp"
#include "tenfoot/detail/protocol/referee_commands.hpp"

/// What traps do, and the referee's commands that do as much without one.
namespace tenfoot {

struct TrapSave {
    TF_RECORD(TrapSave, "The saving throw that a trap allows.");
    TF_FIELD(SaveCategory, category, "Against what.");
    TF_SPARSE(int, modifier, "Added to the die.", .min = -limits::number, .max = limits::number) = 0;
    TF_SPARSE(OnSave, on_save, "What passing it does.") = OnSave::negates;
};

struct LastingModifier {
    TF_RECORD(LastingModifier, "A blessing or a curse of an author's own. It stacks as a spell does.");
    TF_FIELD(Id, id, "What lift_modifier and effect_active call it.", .min_size = 1);
    TF_FIELD(Text, label, "What the players call it.", .min_size = 1);
    TF_FIELD(std::vector<Modifier>, modifiers,
             "Each an attack_bonus, damage_bonus, save_bonus, ac_bonus or strength_set. A minus is worse.",
             .min_size = 1);
    TF_SPARSE(std::optional<TimeUnit>, duration_unit, "Without one, it lasts until it is lifted.");
    TF_SPARSE(std::optional<int>, duration_amount, "How long it lasts.", .min = 1, .limit = limits::number);
    TF_SPARSE(std::optional<DiceExpr>, duration_dice, "How long it lasts, rolled.", .limit = limits::number);
    TF_SPARSE(bool, curse, "Remove curse lifts it.") = false;

    void validate(Faults& faults) const;
};

struct TrapEffect {
    TF_RECORD(TrapEffect, "What a trap does to each victim.");
    TF_SPARSE(std::optional<DiceExpr>, damage_dice, "Damage.");
    TF_SPARSE(std::optional<DiceExpr>, volley_dice, "How many times the damage is rolled.", .limit = 1'000);
    TF_SPARSE(std::optional<TrapSave>, save, "The save that it allows.");
    TF_SPARSE(bool, kills, "It kills whoever does not save.") = false;
    TF_SPARSE(std::optional<Condition>, condition, "What whoever does not save suffers.");
    TF_SPARSE(std::optional<DiceExpr>, condition_duration_dice, "How long that lasts, rolled.");
    TF_SPARSE(std::optional<int>, condition_duration_amount, "How long it lasts.", .limit = limits::number);
    TF_SPARSE(std::optional<TimeUnit>, condition_duration_unit, "The unit; without one, it never ends.");
    TF_SPARSE(std::optional<int>, fall_feet, "A fall, of a d6 for each ten feet.", .limit = limits::number);
    TF_SPARSE(std::optional<Transition>, transition, "A slide that moves the whole party.");
    TF_SPARSE(std::optional<Text>, manual, "Whatever else it does, for the referee.");
    TF_SPARSE(bool, poison, "It kills by poison, as any does that allows a save against death.") = false;
    TF_SPARSE(std::optional<LastingModifier>, modifier, "What is laid on whoever lives, and does not save.");
};

struct ApplyHazard {
    TF_COMMAND(ApplyHazard, "apply_hazard", referee, modes::all, "Does what a trap would, with no trap.");
    TF_FIELD(std::vector<Id>, character_ids, "The victims, in turn. The dead are passed over.", .min_size = 1);
    TF_FIELD(TrapEffect, effect, "What it does. A slide moves only a party that is exploring.");
    TF_SPARSE(Text, text, "What the players are told.");
    TF_SPARSE(Text, failed_flag, "A flag that is set to true unless every victim saves.");
};

struct LiftModifier {
    TF_COMMAND(LiftModifier, "lift_modifier", referee, modes::all, "Ends a lasting modifier on those who bear it.");
    TF_FIELD(std::vector<Id>, character_ids, "The members.", .min_size = 1);
    TF_FIELD(Id, modifier_id, "Its id.", .min_size = 1);
};

/// This and `HealMember` are how an adventure words `deal_damage` and `heal`, which are what is issued and logged.
struct DamageMember {
    TF_RECORD(DamageMember, "Hurts a member, with no save. Give exactly one of amount and amount_dice.");
    TF_TAG("command_type", "damage_member");
    TF_FIELD(Id, character_id, "A living member.");
    TF_SPARSE(std::optional<int>, amount, "Hit points.", .min = 1, .limit = limits::number);
    TF_SPARSE(std::optional<DiceExpr>, amount_dice, "Hit points, rolled.", .limit = limits::number);
    TF_SPARSE(std::optional<Element>, element, "Its element.");
    TF_SPARSE(bool, destructive, "If it kills, it destroys their gear as a dragon's breath does.") = false;

    DealDamage ruling() const { return {character_id, amount, amount_dice, {}, element, destructive}; }

    void validate(Faults& faults) const;
};

TF_ENUM(Remedy, magical, natural);

struct HealMember {
    TF_RECORD(HealMember, "Heals a member. Give exactly one of amount and amount_dice.");
    TF_TAG("command_type", "heal_member");
    TF_FIELD(Id, character_id, "A living member.");
    TF_SPARSE(std::optional<int>, amount, "Hit points.", .min = 1, .limit = limits::number);
    TF_SPARSE(std::optional<DiceExpr>, amount_dice, "Hit points, rolled.", .limit = limits::number);
    TF_SPARSE(Remedy, healing_source, "Whatever blocks that kind of healing blocks this.") = Remedy::magical;

    Heal ruling() const { return {character_id, amount, amount_dice, healing_source == Remedy::magical}; }

    void validate(Faults& faults) const;
};

TF_ENUM(TrapSetting, armed, disarmed, sprung);

struct SetTrapState {
    TF_COMMAND(SetTrapState, "set_trap_state", referee, modes::all,
               "Arms or disarms a trap. Give exactly one of area_id and feature_id.");
    TF_FIELD(Id, dungeon_id, "Its dungeon.");
    TF_FIELD(int, level_number, "Its level.", .min = 1) = 1;
    TF_SPARSE(std::optional<Id>, area_id, "The area that has it.");
    TF_SPARSE(std::optional<Id>, feature_id, "The feature that has it.");
    TF_FIELD(TrapSetting, state, "How it is left. One that is armed has to be found afresh.") = TrapSetting::armed;
    TF_SPARSE(bool, witnessed, "If false, the party goes on believing what it did.") = true;

    void validate(Faults& faults) const;
};

}  // namespace tenfoot

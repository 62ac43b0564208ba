#pragma once

#include "tenfoot/catalog/powers.hpp"
#include "tenfoot/detail/catalog/monsters.hpp"

/// A spell as documents hold one, in the shape that osrlib's tools share. `spell_from` turns it into deeds.
namespace tenfoot {

TF_ENUM(DurationKind, instant, permanent, concentration, fixed, special);

struct DurationSpec {
    TF_RECORD(DurationSpec, "How long a spell lasts.");
    TF_FIELD(DurationKind, kind, "Only a fixed one runs out.") = DurationKind::instant;
    TF_SPARSE(std::optional<TimeUnit>, unit, "A fixed one's unit.");
    TF_SPARSE(std::optional<int>, amount, "So many.", .min = 0, .limit = limits::number);
    TF_SPARSE(std::optional<DiceExpr>, dice, "Or so many, rolled.", .limit = limits::number);
    TF_SPARSE(int, per_level, "Added for each level of the caster.", .min = 0, .max = 10'000) = 0;
    TF_SPARSE(std::optional<TimeUnit>, concentration_cap_unit, "The unit of the next.");
    TF_SPARSE(std::optional<int>, concentration_cap_amount, "The longest that concentration can keep it up.", .min = 1,
              .limit = limits::number);

    void validate(Faults& faults) const;
};

TF_ENUM(RangeKind, caster, touch, feet, yards, per_level, special);

struct RangeSpec {
    TF_RECORD(RangeSpec, "How far a spell reaches.");
    TF_FIELD(RangeKind, kind, "How it is measured.") = RangeKind::caster;
    TF_SPARSE(std::optional<int>, feet, "In feet, even if the book gives yards.", .min = 0, .limit = limits::number);
    TF_SPARSE(std::optional<int>, per_level_feet, "Added for each level of the caster.", .min = 0, .max = 10'000);
};

TF_ENUM(TargetingMode, self, single, up_to_n, hd_budget, area, gaze);

struct TargetingSpec {
    TF_RECORD(TargetingSpec, "How a spell finds its targets.");
    TF_FIELD(TargetingMode, mode, "The way.") = TargetingMode::single;
    TF_SPARSE(std::optional<int>, count, "For up_to_n, how many.", .min = 1, .limit = limits::monsters);
    TF_SPARSE(std::optional<DiceExpr>, count_dice, "The same, rolled.", .limit = limits::number);
    TF_SPARSE(std::optional<DiceExpr>, hd_budget_dice, "For hd_budget, how many Hit Dice.", .limit = limits::number);
    TF_SPARSE(std::optional<int>, hd_cap, "The most Hit Dice that one target may have.", .min = 0);
    TF_SPARSE(std::optional<int>, hd_min, "The fewest.", .min = 0);
    TF_SPARSE(std::optional<Text>, shape, "An area's: sphere, cube, square, line or cone.");
    TF_SPARSE(wire::Dictionary<int>, dimensions, "Its radius_feet, side_feet or length_feet.", .min = 0,
              .max = 100'000);
    TF_SPARSE(bool, creatures_only, "A place cannot be a target.") = false;
};

struct SpellSave {
    TF_RECORD(SpellSave, "The save against a spell.");
    TF_FIELD(SaveCategory, category, "Against what.") = SaveCategory::spells;
    TF_SPARSE(int, modifier, "Added to the die.", .min = -99, .max = 99) = 0;
    TF_SPARSE(OnSave, on_save, "What it does.") = OnSave::negates;
};

struct SpellEffect {
    TF_RECORD(SpellEffect, "What a spell does.");
    TF_FIELD(Text, kind, "attach_only, condition, cure, damage, dispel, door, heal, kill, modifiers or restore_life.");
    TF_SPARSE(std::optional<Condition>, condition, "The condition that it gives.");
    TF_SPARSE(Conditions, cures_conditions, "Those that it lifts.");
    TF_SPARSE(std::vector<Text>, cures_effect_kinds, "The kinds of effect that it ends.");
    TF_SPARSE(std::vector<Modifier>, modifiers, "What it confers.");
    TF_SPARSE(Params, params, "Dice, and whatever else its kind takes.");
};

TF_ENUM(ManualTarget, none, caster, creature, object_or_place);

struct SpellMode {
    TF_RECORD(SpellMode, "One way to cast a spell.");
    TF_FIELD(Text, key, "Its name in commands.", .min_size = 1);
    TF_SPARSE(Text, display_name, "Its name in menus.");
    TF_SPARSE(std::optional<TargetingSpec>, targeting, "Whom it is cast on.");
    TF_SPARSE(std::optional<SpellSave>, save, "Their save.");
    TF_SPARSE(std::optional<SpellEffect>, effect, "What it does.");
    TF_SPARSE(std::optional<Power>, power, "In place of those three: anything that a spell of the book can do.");
    TF_SPARSE(bool, manual, "It is left to the referee.") = false;
    TF_SPARSE(std::optional<ManualTarget>, manual_target, "What it is then cast on.");
    TF_SPARSE(Text, prose, "What it does, for people.");
};

struct ReversedForm {
    TF_RECORD(ReversedForm, "The reverse of a spell.");
    TF_FIELD(Text, name, "Its name.", .min_size = 1);
    TF_SPARSE(Text, prose, "What it does, for people.");
    TF_FIELD(std::vector<SpellMode>, modes, "The ways to cast it.", .min_size = 1);
    TF_SPARSE(std::optional<Text>, duration, "As printed, if it differs.");
    TF_SPARSE(std::optional<DurationSpec>, duration_spec, "The same, for the rules.");
    TF_SPARSE(std::optional<Text>, range, "As printed, if it differs.");
    TF_SPARSE(std::optional<RangeSpec>, range_spec, "The same, for the rules.");
};

struct SpellTemplate {
    TF_RECORD(SpellTemplate, "A spell of one's own.");
    TF_FIELD(Id, id, "Unique among spells.", .min_size = 1);
    TF_FIELD(Text, name, "Its name.", .min_size = 1);
    TF_FIELD(Id, spell_list, "cleric, magic_user, or the list of a class of one's own.", .min_size = 1);
    TF_FIELD(int, level, "Its level.", .min = 1, .max = highest_spell_level) = 1;
    TF_FIELD(Text, duration, "As printed.");
    TF_FIELD(DurationSpec, duration_spec, "The same, for the rules.");
    TF_FIELD(Text, range, "As printed.");
    TF_FIELD(RangeSpec, range_spec, "The same, for the rules.");
    TF_FIELD(std::vector<SpellMode>, modes, "The ways to cast it.", .min_size = 1);
    TF_SPARSE(std::optional<ReversedForm>, reversed_form, "Its reverse.");
    TF_SPARSE(Text, intro, "What it does, in a line.");
    TF_SPARSE(std::vector<wire::Json>, conjured_monsters, "For the referee: what it calls up.");
    TF_SPARSE(std::vector<Id>, conjured_monster_ids, "The same, from the catalog.");
    TF_OTHER_FIELDS(wire::unread("overrides_applied"));
};

}  // namespace tenfoot

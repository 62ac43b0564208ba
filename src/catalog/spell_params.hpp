#pragma once

#include "tenfoot/detail/catalog/spell_template.hpp"

namespace tenfoot {

TF_ENUM(AreaScope, all, allies, enemies);
TF_ENUM(DoorEffect, knock, hold_portal, wizard_lock);

/// osrlib takes 1 and "true" for true.
struct SpellFlag {
    bool set = false;
    explicit operator bool() const { return set; }

    using Wire = ParamValue;
    Wire to_wire() const { return set; }
    static SpellFlag from_wire(const Wire& written);
};

struct SpellParams {
    TF_RECORD(SpellParams, "The params of a spell's effect.");
    // Whom.
    TF_SPARSE(SpellFlag, excludes_undead, "");
    TF_SPARSE(SpellFlag, undead_only, "");
    TF_SPARSE(SpellFlag, person_gate, "");
    TF_SPARSE(SpellFlag, arcane_caster_only, "");
    TF_SPARSE(SpellFlag, hd_bonus_required, "");
    TF_SPARSE(SpellFlag, excludes_hd_4_plus, "");
    TF_SPARSE(SpellFlag, includes_caster, "");
    TF_SPARSE(SpellFlag, excludes_in_melee, "");
    TF_SPARSE(AreaScope, area_scope, "") = AreaScope::all;
    // Harming and healing.
    TF_SPARSE(std::optional<Amount>, dice, "", .limit = limits::number);
    TF_SPARSE(std::optional<Amount>, dice_per_level, "", .limit = 1'000);
    TF_SPARSE(std::optional<Element>, element, "");
    TF_SPARSE(SpellFlag, touch_attack, "");
    TF_SPARSE(SpellFlag, destructive, "");
    TF_SPARSE(std::optional<int>, missiles_base, "", .min = 1, .max = 20);
    TF_SPARSE(int, missiles_step, "", .min = 0, .max = 20) = 0;
    TF_SPARSE(int, missiles_per_levels, "", .min = 1) = 1;
    TF_SPARSE(SpellFlag, revives_poison_dead, "");
    TF_SPARSE(std::optional<SaveCategory>, magical_fear_save, "");
    TF_SPARSE(int, weakness_days, "", .min = 0, .limit = limits::number) = 14;
    // What lasts.
    TF_SPARSE(Text, effect_kind, "");
    TF_SPARSE(SpellFlag, permanent, "");
    TF_SPARSE(SpellFlag, indefinite, "");
    TF_SPARSE(std::optional<Amount>, duration_amount, "", .limit = limits::number);
    TF_SPARSE(TimeUnit, duration_unit, "") = TimeUnit::turn;
    TF_SPARSE(Tick, tick, "") = Tick::none;
    TF_SPARSE(Expiry, expiry, "") = Expiry::none;
    TF_SPARSE(std::optional<int>, radius_feet, "", .min = 0, .limit = limits::number);
    TF_SPARSE(std::optional<int>, rate_feet, "", .min = 0, .max = 10'000);
    TF_SPARSE(Text, brightness, "");
    TF_SPARSE(std::optional<Amount>, images_dice, "", .limit = 100);
    TF_SPARSE(SpellFlag, blocks_casting, "");
    TF_SPARSE(SpellFlag, broken_by_attack_or_cast, "");
    TF_SPARSE(int, attacks_multiplier, "", .min = 1, .max = 2) = 1;
    TF_SPARSE(int, healing_rest_days, "", .min = 1, .max = 2) = 1;
    TF_SPARSE(std::vector<Text>, bars_melee_from, "");
    TF_SPARSE(std::optional<Amount>, escape_dice, "");
    TF_SPARSE(std::optional<DoorEffect>, door_effect, "");
    TF_OTHER_FIELDS(wire::also_called("destroy_equipment", "destructive"),
                    wire::also_called("duration_dice", "duration_amount"),
                    wire::also_called("range_feet", "radius_feet"),
                    // These only repeat what the rule for such an effect says.
                    wire::unread("auto_hit"), wire::unread("blocks_infravision"), wire::unread("blocks_spell_effects"),
                    wire::unread("unharmed_by_nonmagical"), wire::unread("rate_feet_per_round"));
};

/// Paths are relative to the params.
SpellParams read_spell_params(const Params& params, Faults& errors, Faults& warnings);

}  // namespace tenfoot

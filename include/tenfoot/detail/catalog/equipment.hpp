#pragma once

#include <variant>

#include "tenfoot/detail/catalog/vocabulary.hpp"

namespace tenfoot {

TF_ENUM(ItemType, weapon, armour, gear, ammunition);
TF_ENUM(WeaponQuality, blunt, brace, charge, melee, missile, reload, slow, splash, two_handed);
TF_ENUM(Material, standard, silver);
TF_ENUM(ArmourCategory, light, heavy);

/// What the rules know an item for. Bundled arms and armour are metal or leather, and bundled gear is inert.
TF_ENUM(ItemTrait, torch, lantern, oil, tinder, spike, thieves_tools, standard_ration, iron_ration, water, holy, fire,
        metal, leather, holy_symbol, launcher, thrown, mirror, garlic, wolfsbane, stake);

struct RangeBand {
    TF_RECORD(RangeBand, "One band of a missile's range.");
    TF_FIELD(int, min_feet, "Where it starts.", .min = 0);
    TF_FIELD(int, max_feet, "Where it ends.", .min = 0);
};

struct MissileRanges {
    TF_RECORD(MissileRanges, "How far a missile carries.");
    TF_FIELD(RangeBand, short_, "+1 to hit.");
    TF_FIELD(RangeBand, medium, "No modifier.");
    TF_FIELD(RangeBand, long_, "-1 to hit.");
};

struct CombatFacet {
    TF_RECORD(CombatFacet, "How an item fights.");
    TF_FIELD(DiceExpr, damage, "Damage dice.");
    TF_FIELD(EnumSet<WeaponQuality>, qualities, "Weapon qualities.");
    TF_FIELD(std::optional<MissileRanges>, missile_ranges, "Given exactly when it is a missile.");
};

/// A mundane weapon, armour, piece of gear or ammunition. Each type uses its own fields.
struct Equipment {
    TF_RECORD(Equipment, "A kind of mundane item.");
    TF_FIELD(ItemType, item_type, "Which fields apply.");
    TF_FIELD(Id, id, "Unique among equipment and magic items.");
    TF_FIELD(Text, name, "As listed in the shop.");
    TF_SPARSE(Text, display_name, "What one is called within a sentence.");
    TF_SPARSE(Text, display_name_plural, "What several are called.");
    TF_SPARSE(Text, description, "What its bearer can read about it.");
    TF_FIELD(std::int64_t, cost_gp, "The price of one lot.", .min = 0, .limit = limits::wealth);
    TF_DEFAULTED(int, weight_coins, "The weight of one unit.", .min = 0, .limit = limits::number) = 0;
    TF_SPARSE(int, lot_size, "Units sold together.", .min = 1, .limit = limits::items_granted) = 1;
    TF_SPARSE(std::optional<DiceExpr>, damage, "A weapon's damage.");
    TF_SPARSE(EnumSet<WeaponQuality>, qualities, "A weapon's qualities.");
    TF_SPARSE(std::optional<MissileRanges>, missile_ranges, "A missile weapon's ranges.");
    TF_SPARSE(Material, material, "What a weapon is made of.") = Material::standard;
    TF_SPARSE(std::vector<Id>, fired_by, "The weapons that need this ammunition, and spend one for each shot.");
    TF_OTHER_FIELDS(wire::also_called("shot_from", "fired_by"));
    TF_SPARSE(std::optional<int>, ac, "Body armour's descending armour class.", .min = -99, .max = 99);
    TF_SPARSE(std::optional<int>, ac_ascending, "The same, ascending.", .min = -99, .max = 99);
    TF_SPARSE(std::optional<int>, ac_bonus, "What a shield adds.", .min = -99, .max = 99);
    TF_SPARSE(std::optional<ArmourCategory>, category, "Body armour's bulk.");
    TF_SPARSE(std::optional<int>, capacity_coins, "What a container holds.");
    TF_SPARSE(std::optional<CombatFacet>, combat, "How gear fights, if it can.");
    using Notes = wire::Dictionary<std::variant<bool, std::int64_t, Text>>;
    TF_SPARSE(Notes, params, "What other tools know gear for. No rule here reads it.");
    TF_SPARSE(std::vector<Text>, overrides_applied, "The corrections made to the source.");

    EnumSet<ItemTrait> traits;
    /// A weapon's own numbers or its gear's `combat`, so that attacks read one place.
    std::optional<CombatFacet> fights;

    bool is_shield() const { return item_type == ItemType::armour && ac_bonus.has_value(); }
};

}  // namespace tenfoot

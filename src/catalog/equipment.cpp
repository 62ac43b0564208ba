#include "catalog/link.hpp"

namespace tenfoot {
namespace {

void invalid_item(Faults& faults, std::string path, std::string message) {
    faults.push_back({.path = std::move(path), .message = std::move(message), .code = "invalid_item"});
}

void check_ranges(const CombatFacet& fights, const std::string& path, Faults& faults) {
    if (fights.qualities.has(WeaponQuality::missile) != fights.missile_ranges.has_value()) {
        invalid_item(faults, path, "give ranges exactly when the qualities include missile");
    }
    if (!fights.missile_ranges) return;
    for (const RangeBand& band :
         {fights.missile_ranges->short_, fights.missile_ranges->medium, fights.missile_ranges->long_}) {
        if (band.min_feet > band.max_feet) invalid_item(faults, path, "a band's min_feet is above its max_feet");
    }
}

void link_weapon(Equipment& weapon, Faults& faults) {
    if (!weapon.damage) invalid_item(faults, "damage", "a weapon needs damage dice");
    weapon.fights = {weapon.damage.value_or(d6), weapon.qualities, weapon.missile_ranges};
    check_ranges(*weapon.fights, "missile_ranges", faults);
    if (weapon.qualities.has(WeaponQuality::melee)) weapon.traits.add(ItemTrait::metal);
}

void link_armour(Equipment& armour, Faults& faults) {
    const bool whole_suit = armour.ac && armour.ac_ascending && armour.category;
    const bool part_of_a_suit = armour.ac || armour.ac_ascending || armour.category;
    if (armour.ac_bonus ? part_of_a_suit : !whole_suit) {
        invalid_item(faults, "", "give ac_bonus alone for a shield, or else ac, ac_ascending and category");
    }
    armour.traits.add(armour.category == ArmourCategory::light ? ItemTrait::leather : ItemTrait::metal);
}

}  // namespace

void link(Equipment& item, Faults& faults) {
    item.traits = {};
    item.fights.reset();
    if (item.item_type == ItemType::weapon) link_weapon(item, faults);
    if (item.item_type == ItemType::armour) link_armour(item, faults);
    if (item.item_type == ItemType::gear && item.combat) {
        item.fights = item.combat;
        check_ranges(*item.combat, "combat.missile_ranges", faults);
    }
}

}  // namespace tenfoot

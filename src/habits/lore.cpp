#include "habits/lore.hpp"

namespace tenfoot {

bool would_work_on(const Power& mode, const MonsterTemplate* kind) {
    const Categories is = kind ? kind->is : Categories{Category::person};
    const int hit_dice = kind ? kind->hit_dice.count : 2;
    const Affects& affects = mode.affects;
    const bool four_plus = kind && hit_dice == 4 && kind->hit_dice.modifier > 0;
    if (affects.proviso == Proviso::arcane_caster || (affects.proviso == Proviso::four_plus && !four_plus) ||
        (affects.proviso == Proviso::not_four_plus && four_plus)) {
        return false;
    }
    if (kind && mode.element && kind->defenses.energy[*mode.element]) return false;
    if (kind && mode.effect && mode.effect->condition &&
        kind->defenses.condition_immunities.has(*mode.effect->condition)) {
        return false;
    }
    return (affects.only.empty() || is.has_any(affects.only)) && !is.has_any(affects.except) &&
           hit_dice >= affects.min_hd && hit_dice <= affects.max_hd;
}

std::pair<const Spell*, const Power*> find_spell(const MemberView& caster, Deed deed) {
    for (const MemorizedSpell& copy : caster.memorized()) {
        for (const Power& mode : copy.spell->modes) {
            if (mode.deed == deed && !mode.reversed && !copy.reversed) return {copy.spell, &mode};
        }
    }
    return {};
}

Arms arms_of(const MemberView& member, bool wants_silver) {
    Arms arms{.thac0 = member.thac0(), .armour_class = member.armour_class(), .speed = member.movement_feet()};
    int best = 0;
    for (const ItemView& item : member.inventory().items()) {
        const Equipment* base = item.equipped() == Slot::wielded ? item.base() : nullptr;
        if (!base || base->item_type != ItemType::weapon || !base->fights) continue;
        const CombatFacet& facet = *base->fights;
        const bool magic = item.form().has_value();
        const bool silver = base->material == Material::silver;
        const int damage = tenths(facet.damage) + (item.cursed() ? -20 : magic ? 10 : 0);
        if (facet.missile_ranges && facet.missile_ranges->long_.max_feet > arms.range) {
            arms.missile = item.id();
            arms.range = facet.missile_ranges->long_.max_feet;
            arms.missile_damage = facet.qualities.has(WeaponQuality::melee) ? 0 : damage;
        }
        const int worth = damage + (wants_silver && (magic || silver) ? 100 : 0);
        if (!facet.qualities.has(WeaponQuality::melee) || worth <= best) continue;
        best = worth;
        arms.melee = item.id();
        arms.melee_damage = damage;
        arms.magic = magic;
        arms.silver = silver;
    }
    return arms;
}

bool wants_silver(const EncounterView& encounter) {
    return any_of(encounter.groups(), [](const GroupView& group) {
        const MonsterTemplate* kind = group.in_the_book();
        return kind && !kind->defenses.harmed_only_by.empty();
    });
}

}  // namespace tenfoot

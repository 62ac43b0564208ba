#include "catalog/likeness.hpp"

#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

bool may_bear(const CharacterClass& calling, const Equipment& item) {
    if (item.is_shield()) return calling.shields;
    if (item.item_type == ItemType::armour)
        return !calling.allowed_armour || contains(*calling.allowed_armour, item.id);
    if (item.item_type != ItemType::weapon) return true;
    return (!calling.allowed_weapons || contains(*calling.allowed_weapons, item.id)) &&
           !contains(calling.forbidden_weapons, item.id);
}

Kit fitted_to(const CharacterClass& calling, Kit kit) {
    const Catalog& book = *Catalog::standard();
    const auto is_barred = [&](const Id& id) { return !may_bear(calling, *book.equipment(id)); };
    const auto is_for_melee = [](const Equipment* item) { return item->qualities.has(WeaponQuality::melee); };
    const auto best_allowed = [&](auto wanted) -> std::optional<Id> {
        const Equipment* best = nullptr;
        for (const Equipment* item : book.equipment()) {
            const bool fits = wanted(item) && may_bear(calling, *item) && item->material == Material::standard;
            if (fits && (!best || item->cost_gp > best->cost_gp)) best = item;
        }
        return best ? std::optional(best->id) : std::nullopt;
    };
    if (!kit.armour || is_barred(*kit.armour))
        kit.armour = best_allowed([](const Equipment* item) { return item->category == ArmourCategory::light; });
    if (kit.expert_armour && is_barred(*kit.expert_armour)) kit.expert_armour.reset();
    std::erase_if(kit.equipped, is_barred);
    if (any_of(kit.equipped, [&](const Id& id) { return is_for_melee(book.equipment(id)); })) return kit;
    const std::optional<Id> weapon = best_allowed(
        [&](const Equipment* item) { return is_for_melee(item) && !item->qualities.has(WeaponQuality::two_handed); });
    if (weapon) kit.equipped.push_back(*weapon);
    return kit;
}

}  // namespace

void borrow_from_the_book(CharacterClass& calling) {
    const auto picks_locks = [](const CharacterClass& one) {
        return one.levels.back().thief_skills[ThiefSkill::open_locks] > 0;
    };
    const auto likeness = [&](const CharacterClass* other) {
        return std::tuple(other->spell_list == calling.spell_list, picks_locks(*other) == picks_locks(calling),
                          other->allowed_armour == calling.allowed_armour, other->race == calling.race,
                          other->max_level());
    };
    const CharacterClass& model = *std::ranges::max(Catalog::standard()->classes(), {}, likeness);
    calling.npc_kit = fitted_to(calling, model.npc_kit);
    calling.ready_kit = fitted_to(calling, model.ready_kit);
    if (calling.own_list.empty() && model.spell_list == calling.spell_list) calling.ready_spells = model.ready_spells;
}

}  // namespace tenfoot

#include "core/equipping.hpp"

#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

constexpr int rings_worn = 2;

bool holds_one_piece(Slot slot) { return slot == Slot::armour || slot == Slot::shield; }

/// Whether it follows the rules of its base item, as a magic sword does and a magic staff does not.
bool goes_by_its_base(const Item& item) {
    if (!item.magic) return true;
    const MagicForm form = item.magic->form;
    return item.base && (form == MagicForm::armour || form == MagicForm::shield || form == MagicForm::weapon);
}

std::optional<Why> class_bar(const CharacterClass& calling, const Equipment& item) {
    if (item.is_shield()) return calling.shields ? std::nullopt : std::optional(Why::equip_shield_forbidden);
    if (item.item_type == ItemType::armour && calling.allowed_armour) {
        if (calling.allowed_armour->empty()) return Why::equip_armour_forbidden;
        if (!contains(*calling.allowed_armour, item.id)) return Why::equip_armour_not_allowed;
    }
    if (item.item_type == ItemType::weapon) {
        if (calling.allowed_weapons && !contains(*calling.allowed_weapons, item.id)) {
            return Why::equip_weapon_not_allowed;
        }
        if (contains(calling.forbidden_weapons, item.id)) return Why::equip_weapon_forbidden;
    }
    return std::nullopt;
}

Checked<Slot> check_equipment(const Creature& character, const Equipment& item) {
    const Id& class_id = character.character_class->id;
    if (const std::optional<Why> bar = class_bar(*character.character_class, item)) {
        const bool whole_kind = bar == Why::equip_shield_forbidden || bar == Why::equip_armour_forbidden;
        return whole_kind ? refuse(*bar, {{"class", class_id}})
                          : refuse(*bar, {{"class", class_id}, {"item", item.id}});
    }
    if (item.is_shield() && wields_two_handed(*character.goods)) {
        return refuse(Why::equip_two_handed_with_shield, {{"class", class_id}});
    }
    if (is_two_handed(item) && in_slot(*character.goods, Slot::shield)) {
        return refuse(Why::equip_two_handed_with_shield, {{"item", item.id}});
    }
    if (item.item_type != ItemType::armour && !item.fights) {
        return refuse(Why::equip_not_equippable, {{"item", item.id}});
    }
    return slot_for(item);
}

Checked<Slot> check_magic_item(const Creature& character, const Item& item) {
    switch (item.magic->form) {
        case MagicForm::ring: {
            const int worn =
                count_where(character.goods->items, [](const Item& one) { return one.slot == Slot::ring; });
            if (worn >= rings_worn) return refuse(Why::ring_hands_full, {{"item", item.instance_id}});
            return Slot::ring;
        }
        case MagicForm::rod:
        case MagicForm::staff:
        case MagicForm::wand:
        case MagicForm::curio:
            if (suits(*character.character_class, item)) return Slot::wielded;
            return refuse(Why::equip_not_usable, {{"item", item.instance_id}});
        default: return refuse(Why::equip_not_equippable, {{"item", item.instance_id}});
    }
}

Item lift_out(Goods& goods, const Item& item) {
    TF_ASSERT(static_cast<std::size_t>(&item - goods.items.data()) < goods.items.size());
    const auto place = goods.items.begin() + (&item - goods.items.data());
    Item lifted = std::move(*place);
    goods.items.erase(place);
    return lifted;
}

}  // namespace

bool may_use(const CharacterClass& character_class, const MagicItem& item) {
    switch (item.users) {
        case Users::arcane: return character_class.spell_list == SpellList::magic_user;
        case Users::divine: return character_class.spell_list == SpellList::cleric;
        case Users::casters: return character_class.spell_list.has_value();
        case Users::anyone: break;
    }
    return true;
}

bool suits(const CharacterClass& character_class, const Item& item) {
    if (goes_by_its_base(item)) return !class_bar(character_class, *item.base);
    if (item.magic->scroll_spells > 0) return character_class.spell_list.has_value();
    // Anyone may hold a crystal ball, though few can see in it.
    return item.magic->form == MagicForm::curio || may_use(character_class, *item.magic);
}

bool is_two_handed(const Equipment& item) { return item.qualities.has(WeaponQuality::two_handed); }

bool wields_two_handed(const Goods& goods) {
    return any_of(goods.items, [](const Item& item) {
        return item.slot == Slot::wielded && goes_by_its_base(item) && is_two_handed(*item.base);
    });
}

Slot slot_for(const Equipment& item) {
    if (item.item_type != ItemType::armour) return Slot::wielded;
    return item.is_shield() ? Slot::shield : Slot::armour;
}

Checked<Slot> check_equip(const Creature& character, const Item& item) {
    TF_TRY(slot, goes_by_its_base(item) ? check_equipment(character, *item.base) : check_magic_item(character, item));
    const Item* old = holds_one_piece(slot) ? in_slot(*character.goods, slot) : nullptr;
    if (old && old->cursed_revealed) return refuse(Why::curse_stuck, {{"item", old->handle()}});
    return slot;
}

Item& reslot(Goods& goods, const Item& item, Slot slot) {
    Item moved = lift_out(goods, item);
    if (const Item* old = holds_one_piece(slot) ? in_slot(goods, slot) : nullptr) stow(goods, lift_out(goods, *old));
    moved.slot = slot;
    return *goods.items.insert(std::ranges::upper_bound(goods.items, slot, {}, &Item::slot), std::move(moved));
}

void move_to_slot(Scene& scene, Creature& character, const Item& item, Slot slot) {
    if (item.equipped()) stop_sustaining(scene, item);
    if (const Item* old = holds_one_piece(slot) ? in_slot(*character.goods, slot) : nullptr)
        stop_sustaining(scene, *old);
    const Item& own = character.edit(item);
    Item& moved = reslot(character.goods.edit(), own, slot);
    refresh(character);
    if (moved.equipped()) start_wearing(scene, character, moved);
}

void issue_kit(Creature& character, const Kit& kit, Tier tier, const Catalog& catalog) {
    Goods& goods = character.goods.edit();
    const auto equip = [&](const Id& id) {
        const Equipment* item = catalog.equipment(id);
        reslot(goods, stow(goods, {.base = item}), slot_for(*item));
    };
    for (const KitItem& stack : kit.pack)
        stow(goods, {.base = catalog.equipment(stack.id), .quantity = stack.quantity});
    const std::optional<Id>& armour = tier == Tier::expert && kit.expert_armour ? kit.expert_armour : kit.armour;
    if (armour) equip(*armour);
    for (const Id& id : kit.equipped) equip(id);
    refresh(character);
}

}  // namespace tenfoot

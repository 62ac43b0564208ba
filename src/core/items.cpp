#include "tenfoot/core/items.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {

StoredItem Item::to_wire() const {
    const Enchantment& own = *enchantment;
    return {base,          magic,      quantity,    slot,           instance_id, identified,       cursed_revealed,
            own.charges,   own.uses,   pluses_lost, own.spell_list, own.spells,  own.spent_spells, own.recent_uses,
            own.sentience, own.memory, own.unmasked};
}

Item Item::from_wire(StoredItem stored) {
    Item item{stored.base,
              stored.magic,
              stored.quantity,
              stored.slot,
              stored.identified,
              stored.cursed_revealed,
              static_cast<std::uint8_t>(stored.pluses_lost),
              std::move(stored.instance_id)};
    if (item.magic) {
        item.enchantment = Enchantment{stored.charges,
                                       stored.uses,
                                       stored.spell_list,
                                       std::move(stored.spells),
                                       std::move(stored.spent_spells),
                                       std::move(stored.recent_uses),
                                       std::move(stored.sentience),
                                       std::move(stored.memory),
                                       stored.unmasked};
    }
    return item;
}

bool Item::has_touched(const Id& member) const {
    return enchantment->sentience && enchantment->memory && contains(enchantment->memory->touched_by, member);
}

Text Item::known_name() const {
    if (!magic) return name();
    if (identified) return seeming()->name;
    switch (magic->form) {
        case MagicForm::potion: return "Potion";
        case MagicForm::scroll: return "Scroll";
        case MagicForm::ring: return "Ring";
        case MagicForm::rod: return "Rod";
        case MagicForm::staff: return "Carved staff";
        case MagicForm::wand: return "Wand";
        case MagicForm::armour:
        case MagicForm::shield:
        case MagicForm::weapon:
        case MagicForm::ammunition:
            if (base) return base->name.str() + " with an aura";
            break;
        case MagicForm::curio: break;
    }
    return "Curious object";
}

}  // namespace tenfoot

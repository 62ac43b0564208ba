#pragma once

#include "tenfoot/core/character_sheet.hpp"
#include "tenfoot/detail/wire/reader.hpp"

namespace tenfoot {

/// Calls `visit(item, slot, path)` for each item, in the order of the slots.
template <class Visit>
void for_each_carried(const Inventory& inventory, Visit visit) {
    const auto each = [&](const auto& items, Slot slot, std::string_view path) {
        for (std::size_t i = 0; i < items.size(); ++i) visit(items[i], slot, wire::element_path(path, i));
    };
    each(inventory.items, Slot::pack, "inventory.items");
    if (inventory.worn_armour) visit(*inventory.worn_armour, Slot::armour, "inventory.worn_armour");
    if (inventory.shield) visit(*inventory.shield, Slot::shield, "inventory.shield");
    each(inventory.wielded, Slot::wielded, "inventory.wielded");
    each(inventory.rings, Slot::ring, "inventory.rings");
}

/// Writes on the sheet whatever the character has and the book lacks. `catalog` may be null.
void add_foreign_content(CharacterSheet& sheet, const Creature& character, const Catalog* catalog);

}  // namespace tenfoot

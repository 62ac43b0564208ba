#pragma once

#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/character_sheet.hpp"
#include "tenfoot/detail/core/effect.hpp"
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

/// Takes creatures and goods from one catalog to another. `pack` each, `extend` the catalog with the `luggage`, and
/// `unpack` each into the result.
class Crossing {
public:
    /// What `owner` adds to `base` gets the prefix `abroad`, and whatever has the prefix `home` loses it.
    struct Naming {
        const Catalog* owner = nullptr;
        const Catalog* base = nullptr;
        std::string abroad;
        std::string home;
    };

    /// `from` may be null, and then what is only named by its id is not taken along.
    Crossing(const Catalog* from, const Catalog& to, Pack& luggage, Naming naming)
        : from_(from), to_(to), luggage_(luggage), naming_(std::move(naming)) {}

    /// Adds to the luggage each definition that it needs and the destination lacks, with those that they name.
    void pack(const Creature& creature);
    void pack(const Goods& goods);
    void pack(const Effect& effect);

    void unpack(Creature& creature, const Catalog& arrived) const;
    void unpack(Goods& goods, const Catalog& arrived) const;
    void unpack(Effect& effect, const Catalog& arrived) const;

private:
    template <class Entry>
    Id new_id(const Entry& entry) const;
    Id at_home(const Id& id) const;
    template <class Entry>
    void take(const Entry* entry);
    /// Takes what the id names, and renames it. False if it names nothing.
    template <class Entry>
    bool take_named(Id& id);
    template <class Entry>
    void relink(const Entry*& entry, const Catalog& arrived) const;
    template <class Entry>
    void rename(Id& id) const;

    void take_named_by(Equipment& item);
    void take_named_by(Power& power);
    void take_named_by(Spell& spell);
    void take_named_by(MagicItem& item);
    void take_named_by(CharacterClass& calling);
    void take_named_by(MonsterTemplate& kind);

    const Catalog* from_;
    const Catalog& to_;
    Pack& luggage_;
    Naming naming_;
};

/// Writes on the sheet whatever the character has and the book lacks. `catalog` may be null.
void add_foreign_content(CharacterSheet& sheet, const Creature& character, const Catalog* catalog);

}  // namespace tenfoot

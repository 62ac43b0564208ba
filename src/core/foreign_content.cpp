#include "core/foreign_content.hpp"

#include <unordered_map>

#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"

/// The classes, spells and items that characters take from one adventure to the next.
namespace tenfoot {
namespace {

/// What has been gathered of one kind, and where each was written.
template <class Entry>
struct Gathered {
    std::string_view list;
    std::vector<Entry> entries;
    std::vector<std::string> paths;
    std::unordered_map<Id, std::size_t, TextHash> places;

    /// The one of this id that came before, or null.
    const Entry* add(const Entry& entry, std::string path) {
        const auto [place, is_new] = places.emplace(entry.id, entries.size());
        if (!is_new) return &entries[place->second];
        entries.push_back(entry);
        paths.push_back(std::move(path));
        return nullptr;
    }

    /// Turns a path such as `items[2].damage` into that of the sheet.
    void trace(Fault& fault) const {
        for (std::size_t i = 0; i < paths.size(); ++i) {
            const std::string head = wire::element_path(list, i);
            if (fault.path.starts_with(head)) return void(fault.path.replace(0, head.size(), paths[i]));
        }
    }
};

struct Luggage {
    const Catalog& catalog;
    Faults& faults;
    Gathered<Equipment> items{"items"};
    Gathered<SpellTemplate> spells{"spells"};
    Gathered<MagicItem> magic_items{"magic_items"};
    Gathered<ClassDefinition> classes{"classes"};

    template <class Entry, class Known>
    void gather(Gathered<Entry>& into, const std::vector<Entry>& from, const std::string& path,
                const Known* (Catalog::*known)(const Id&) const) {
        for (std::size_t i = 0; i < from.size(); ++i) {
            if (!(catalog.*known)(from[i].id)) into.add(from[i], wire::element_path(path, i));
        }
    }

    void unpack(const CharacterSheet& sheet, const std::string& path) {
        const std::string prefix = path.empty() ? "" : path + '.';
        for_each_carried(sheet.inventory, [&](const CarriedItem& carried, Slot, const std::string& where) {
            const auto* mundane = std::get_if<ItemInstance>(&carried);
            if (mundane && !catalog.equipment(mundane->template_.id))
                items.add(mundane->template_, prefix + where + ".template");
        });
        gather(items, sheet.custom_items, prefix + "custom_items", &Catalog::equipment);
        gather(spells, sheet.custom_spells, prefix + "custom_spells", &Catalog::spell);
        gather(magic_items, sheet.custom_magic_items, prefix + "custom_magic_items", &Catalog::magic_item);
        if (!sheet.custom_class || catalog.character_class(sheet.class_id)) return;
        const ClassDefinition* namesake = classes.add(*sheet.custom_class, prefix + "custom_class");
        if (namesake && wire::write(*namesake) != wire::write(*sheet.custom_class))
            faults.push_back(
                {prefix + "custom_class", "another member has a different class of this id", "", "duplicate_id"});
    }

    void trace(Faults found, Faults& into) const {
        for (Fault& fault : found) {
            items.trace(fault);
            spells.trace(fault);
            magic_items.trace(fault);
            classes.trace(fault);
            into.push_back(std::move(fault));
        }
    }
};

}  // namespace

std::shared_ptr<const Catalog> with_foreign_items(std::shared_ptr<const Catalog> catalog,
                                                  std::span<const CharacterSheet> sheets, Faults& faults,
                                                  std::string_view list, Faults* warnings) {
    Luggage luggage{*catalog, faults};
    for (std::size_t i = 0; i < sheets.size(); ++i)
        luggage.unpack(sheets[i], list.empty() ? "" : wire::element_path(list, i));
    Faults wrong;
    Faults doubtful;
    catalog = with_content(catalog,
                           {.items = std::move(luggage.items.entries),
                            .spells = std::move(luggage.spells.entries),
                            .magic_items = std::move(luggage.magic_items.entries),
                            .classes = std::move(luggage.classes.entries)},
                           wrong, doubtful);
    luggage.trace(std::move(wrong), faults);
    if (warnings) luggage.trace(std::move(doubtful), *warnings);
    return catalog;
}

void add_foreign_content(CharacterSheet& sheet, const Creature& character, const Catalog* catalog) {
    Pack luggage;
    Crossing(catalog, *Catalog::standard(), luggage, {}).pack(character);
    if (!luggage.classes.empty()) sheet.custom_class = definition_of(*character.character_class);
    for (const Spell& spell : luggage.spells) sheet.custom_spells.push_back(template_of(spell));
    sheet.custom_magic_items = std::move(luggage.magic_items);
    // A mundane stack has its definition in it.
    std::erase_if(luggage.items, [&](const Equipment& kind) {
        return any_of(character.goods->items,
                      [&](const Item& item) { return !item.magic && item.base->id == kind.id; });
    });
    sheet.custom_items = std::move(luggage.items);
}

}  // namespace tenfoot

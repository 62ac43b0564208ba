#include "tenfoot/catalog/catalog.hpp"

#include <deque>
#include <unordered_map>

#include "catalog/link.hpp"
#include "catalog/shipped.hpp"
#include "tenfoot/base/suggest.hpp"

namespace tenfoot {
namespace {

struct EquipmentFile {
    TF_RECORD(EquipmentFile, "The shipped equipment.");
    TF_FIELD(std::vector<Equipment>, equipment, "Every item.");
    TF_FIELD(wire::Dictionary<EnumSet<ItemTrait>>, traits, "Replace those that an item's type gives it.");
};

struct SpellsFile {
    TF_RECORD(SpellsFile, "The shipped spells.");
    TF_FIELD(std::vector<Spell>, spells, "In the book's order.");
};

struct MagicItemsFile {
    TF_RECORD(MagicItemsFile, "The shipped magic items.");
    TF_FIELD(std::vector<MagicItem>, magic_items, "In the order of their tables.");
};

Fault taken_id(std::string path, const Id& id) {
    return {.path = std::move(path), .message = "the id " + quote(id.view()) + " is taken", .code = "duplicate_id"};
}

/// Runs `add` on each entry, and puts the faults that it finds under the entry's path.
template <class Entry, class Add>
void add_each(std::vector<Entry>& entries, std::string_view list, Faults& faults, Add add) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
        Faults found;
        if (!add(entries[i], found)) found.push_back(taken_id("id", entries[i].id));
        if (!found.empty()) wire::add_under(faults, wire::element_path(list, i), std::move(found));
    }
}

}  // namespace

/// The entries of one kind, in order and by id.
template <class Entry>
struct Shelf {
    std::vector<const Entry*> listed;
    std::unordered_map<Id, const Entry*, TextHash> by_id;

    const Entry* find(const Id& id) const {
        const auto found = by_id.find(id);
        return found == by_id.end() ? nullptr : found->second;
    }
    /// False if the id is taken.
    bool add(const Entry& entry) {
        if (!by_id.emplace(entry.id, &entry).second) return false;
        listed.push_back(&entry);
        return true;
    }
};

struct Shelves {
    Shelf<MonsterTemplate> monsters;
    Shelf<Equipment> equipment;
    Shelf<MagicItem> magic_items;
    Shelf<Spell> spells;
    Shelf<CharacterClass> classes;
    EnumArray<SpellList, std::array<std::vector<const Spell*>, highest_spell_level>> spells_by_level;
};

struct Catalog::Contents : Shelves {
    std::shared_ptr<const Catalog> base;
    Additions own;
    std::vector<Spell> own_spells;
    std::vector<MagicItem> own_magic_items;
    std::deque<MonsterTemplate> offspring;

    void add_items(Faults& faults) {
        add_each(own.items, "items", faults, [&](Equipment& item, Faults& found) {
            link(item, found);
            return !magic_items.find(item.id) && equipment.add(item);
        });
    }

    void add_monsters(Faults& faults) {
        add_each(own.monsters, "monsters", faults, [&](MonsterTemplate& monster, Faults& found) {
            link(monster, found);
            return monsters.add(monster);
        });
        add_each(own.monsters, "monsters", faults, [&](MonsterTemplate& parent, Faults& found) {
            if (!parent.mechanics.split) return true;
            const MonsterTemplate& child = offspring.emplace_back(offspring_of(parent));
            parent.mechanics.split->offspring = &child;
            if (!monsters.by_id.emplace(child.id, &child).second) found.push_back(taken_id("abilities", child.id));
            return true;
        });
    }

    void add_classes(const Catalog& catalog, Faults& faults) {
        add_each(own.classes, "classes", faults, [&](const CharacterClass& calling, Faults& found) {
            check_class(calling, catalog, found);
            return classes.add(calling);
        });
    }

    void add_shipped_magic(const Catalog& catalog) {
        own_spells = read_shipped<SpellsFile>(data::spells).spells;
        for (Spell& spell : own_spells) {
            complete_modes(spell);
            spells.add(spell);
            spells_by_level[spell.list][static_cast<std::size_t>(spell.level - 1)].push_back(&spell);
        }
        own_magic_items = read_shipped<MagicItemsFile>(data::magic_items).magic_items;
        for (MagicItem& item : own_magic_items) {
            if (item.base_item_id) item.base = equipment.find(*item.base_item_id);
            if (item.form == MagicForm::staff) item.base = equipment.find("staff");
            complete_powers(item, catalog);
            magic_items.add(item);
        }
    }

    void add_shipped(const Catalog& catalog) {
        EquipmentFile shop = read_shipped<EquipmentFile>(data::equipment);
        own = {read_shipped<Additions>(data::monsters).monsters, std::move(shop.equipment),
               read_shipped<Additions>(data::classes).classes};
        Faults faults;
        add_items(faults);
        for (Equipment& item : own.items) {
            if (const EnumSet<ItemTrait>* traits = shop.traits.find(item.id)) item.traits = *traits;
        }
        add_shipped_magic(catalog);
        add_monsters(faults);
        add_classes(catalog, faults);
        if (!faults.empty()) throw ContentValidationError(std::move(faults));
    }
};

Catalog::Catalog() : contents_(std::make_unique<Contents>()) {}
Catalog::~Catalog() = default;

const std::shared_ptr<const Catalog>& Catalog::standard() {
    static const std::shared_ptr<const Catalog> shipped = [] {
        std::shared_ptr<Catalog> catalog(new Catalog);
        catalog->contents_->add_shipped(*catalog);
        return catalog;
    }();
    return shipped;
}

std::shared_ptr<const Catalog> Catalog::extend(std::shared_ptr<const Catalog> base, Additions additions,
                                               Faults& faults) {
    std::shared_ptr<Catalog> catalog(new Catalog);
    Contents& contents = *catalog->contents_;
    static_cast<Shelves&>(contents) = *base->contents_;
    contents.base = std::move(base);
    contents.own = std::move(additions);
    contents.add_items(faults);
    contents.add_monsters(faults);
    contents.add_classes(*catalog, faults);
    return catalog;
}

const MonsterTemplate* Catalog::monster(const Id& id) const { return contents_->monsters.find(id); }
const Equipment* Catalog::equipment(const Id& id) const { return contents_->equipment.find(id); }
const MagicItem* Catalog::magic_item(const Id& id) const { return contents_->magic_items.find(id); }
const Spell* Catalog::spell(const Id& id) const { return contents_->spells.find(id); }
const CharacterClass* Catalog::character_class(const Id& id) const { return contents_->classes.find(id); }

std::span<const MonsterTemplate* const> Catalog::monsters() const { return contents_->monsters.listed; }
std::span<const Equipment* const> Catalog::equipment() const { return contents_->equipment.listed; }
std::span<const MagicItem* const> Catalog::magic_items() const { return contents_->magic_items.listed; }
std::span<const Spell* const> Catalog::spells() const { return contents_->spells.listed; }
std::span<const CharacterClass* const> Catalog::classes() const { return contents_->classes.listed; }

std::span<const Spell* const> Catalog::spells(SpellList list, int level) const {
    if (level < 1 || level > highest_spell_level) return {};
    return contents_->spells_by_level[list][static_cast<std::size_t>(level - 1)];
}

const Catalog* Catalog::base() const { return contents_->base.get(); }
const Additions& Catalog::additions() const { return contents_->own; }

}  // namespace tenfoot

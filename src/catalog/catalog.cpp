#include "tenfoot/catalog/catalog.hpp"

#include <deque>
#include <unordered_map>
#include <unordered_set>

#include "base/suggest.hpp"
#include "catalog/link.hpp"
#include "catalog/shipped.hpp"
#include "tenfoot/detail/base/assert.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

struct EquipmentFile {
    TF_RECORD(EquipmentFile, "The shipped equipment.");
    TF_FIELD(std::vector<Equipment>, equipment, "Every item.");
    TF_FIELD(wire::Dictionary<EnumSet<ItemTrait>>, traits, "Replace those that an item's type gives it.");
};

Pack shipped_pack(std::vector<Equipment> equipment) {
    Pack pack{.monsters = read_shipped_list<MonsterTemplate>(data::monsters),
              .items = std::move(equipment),
              .classes = read_shipped_list<CharacterClass>(data::classes),
              .spells = read_shipped_list<Spell>(data::spells),
              .magic_items = read_shipped_list<MagicItem>(data::magic_items),
              .encounter_tables = dungeon_tables().encounter_tables};
    for (const Equipment& item : pack.items) pack.wares.push_back(item.id);
    return pack;
}

Fault taken_id(std::string path, const Id& id) {
    return {.path = std::move(path), .message = "the id " + quote(id.view()) + " is taken", .code = "duplicate_id"};
}

Fault unknown_id(std::string path, const std::string& kind, const Id& id) {
    return {.path = std::move(path), .message = "unknown " + kind + ' ' + quote(id.view()), .code = "unknown_" + kind};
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
    Shelf<MonsterTemplate> chiefs;  ///< Apart, since adventures have long had a `goblin_king` of their own.
    Shelf<Equipment> equipment;
    Shelf<MagicItem> magic_items;
    Shelf<Spell> spells;
    Shelf<CharacterClass> classes;
    Shelf<EncounterTable> encounter_tables;
    Shelf<Equipment> wares;
    using SpellsByLevel = std::array<std::vector<const Spell*>, highest_spell_level>;
    EnumArray<SpellList, SpellsByLevel> spells_by_level;  ///< Those that are rolled.
    std::unordered_map<Id, SpellsByLevel, TextHash> spell_lists;
    std::unordered_map<Text, Text, TextHash> plurals;

    const MonsterTemplate* find_monster(const Id& id) const {
        const MonsterTemplate* own = monsters.find(id);
        return own ? own : chiefs.find(id);
    }
};

struct Catalog::Contents : Shelves {
    std::shared_ptr<const Catalog> base;
    Pack own;
    std::deque<MonsterTemplate> derived;

    void add_items(Faults& faults) {
        add_each(own.items, "items", faults, [&](Equipment& item, Faults& found) {
            link(item, found);
            return !magic_items.find(item.id) && equipment.add(item);
        });
        std::unordered_set<Id, TextHash> launchers;
        for (const Equipment& item : own.items) launchers.insert(item.fired_by.begin(), item.fired_by.end());
        for (Equipment& item : own.items) {
            if (item.qualities.has(WeaponQuality::missile) && launchers.contains(item.id))
                item.traits.add(ItemTrait::launcher);
        }
    }

    void add_monsters(Faults& faults) {
        add_each(own.monsters, "monsters", faults, [&](MonsterTemplate& monster, Faults& found) {
            link(monster, found);
            if (!monster.display_name_plural.empty()) plurals.emplace(monster.label(), monster.display_name_plural);
            return monsters.add(monster);
        });
        add_each(own.monsters, "monsters", faults, [&](MonsterTemplate& monster, Faults& found) {
            if (!monster.appears_as || monster.appears_as == monster.id) return true;
            monster.guise = find_monster(*monster.appears_as);
            if (!monster.guise) found.push_back(unknown_id("appears_as", "monster", *monster.appears_as));
            return true;
        });
        add_each(own.monsters, "monsters", faults, [&](MonsterTemplate& parent, Faults& found) {
            for (MonsterTemplate& form : forms_of(parent)) chiefs.add(derived.emplace_back(std::move(form)));
            if (!parent.mechanics.split) return true;
            const MonsterTemplate& child = derived.emplace_back(offspring_of(parent));
            parent.mechanics.split->offspring = &child;
            if (!monsters.by_id.emplace(child.id, &child).second) found.push_back(taken_id("abilities", child.id));
            return true;
        });
        add_each(own.monsters, "monsters", faults, [&](const MonsterTemplate& monster, Faults& found) {
            for (const Id& id : kinds_named_by(monster)) {
                if (!find_monster(id)) found.push_back(unknown_id("abilities", "monster", id));
            }
            return true;
        });
    }

    void add_classes(const Catalog& catalog, Faults& faults) {
        add_each(own.classes, "classes", faults, [&](const CharacterClass& calling, Faults& found) {
            check_class(calling, catalog, found);
            return calling.first_level > 0 ? classes.add(calling) : classes.by_id.emplace(calling.id, &calling).second;
        });
    }

    void add_magic(const Catalog& catalog, Faults& faults) {
        add_each(own.spells, "spells", faults, [&](Spell& spell, Faults& found) {
            link(spell, catalog, found);
            if (!found.empty()) return true;
            const auto level = static_cast<std::size_t>(spell.level - 1);
            if (spell.rolled && spell.own_list.empty()) spells_by_level[spell.list][level].push_back(&spell);
            spell_lists[spell.list_name()][level].push_back(&spell);
            return spells.add(spell);
        });
        add_each(own.magic_items, "magic_items", faults, [&](MagicItem& item, Faults& found) {
            link(item, catalog, found);
            return !equipment.find(item.id) && magic_items.add(item);
        });
    }

    /// What magic names is looked up last, since it may come later in the pack.
    void link_magic(Faults& faults) {
        const auto check_summons = [&](const std::vector<Power>& powers, std::string_view list, Faults& found) {
            for (std::size_t i = 0; i < powers.size(); ++i) {
                for (const Id& kind : powers[i].summons ? powers[i].summons->kinds : std::vector<Id>{}) {
                    if (!find_monster(kind))
                        found.push_back(unknown_id(wire::element_path(list, i) + ".summons", "monster", kind));
                }
            }
        };
        add_each(own.spells, "spells", faults, [&](Spell& spell, Faults& found) {
            add_each(spell.conjured_monsters, "conjured_monsters", found,
                     [&](MonsterTemplate& monster, Faults& own_faults) {
                         link(monster, own_faults);
                         return chiefs.add(monster);
                     });
            check_summons(spell.modes, "modes", found);
            return true;
        });
        add_each(own.magic_items, "magic_items", faults, [&](MagicItem& item, Faults& found) {
            check_summons(item.powers, "powers", found);
            item.decoys.clear();
            for (const Id& id : item.mistaken_for) {
                if (const MagicItem* decoy = magic_items.find(id)) item.decoys.push_back(decoy);
                if (!magic_items.find(id)) found.push_back(unknown_id("mistaken_for", "item", id));
            }
            return true;
        });
    }

    void add_tables(Faults& faults) {
        add_each(own.encounter_tables, "encounter_tables", faults, [&](const EncounterTable& table, Faults& found) {
            table.validate(found);
            for (std::size_t i = 0; i < table.rows.size(); ++i) {
                const auto* entry = std::get_if<MonsterEncounterEntry>(&table.rows[i].entry);
                const Id* stranger =
                    entry ? first_where(entry->monster_ids, [&](const Id& id) { return !find_monster(id); }) : nullptr;
                if (stranger)
                    found.push_back(unknown_id(wire::element_path("rows", i) + ".entry", "monster", *stranger));
            }
            return encounter_tables.add(table);
        });
    }

    void add_wares(Faults& faults) {
        for (std::size_t i = 0; i < own.wares.size(); ++i) {
            const Equipment* ware = equipment.find(own.wares[i]);
            if (ware) wares.add(*ware);
            if (!ware) faults.push_back(unknown_id(wire::element_path("wares", i), "item", own.wares[i]));
        }
    }
};

Catalog::Catalog() : contents_(std::make_unique<Contents>()) {}
Catalog::~Catalog() = default;

const std::shared_ptr<const Catalog>& Catalog::standard() {
    // It is never destroyed, which would only slow the program's exit.
    static const auto* const shipped = [] {
        EquipmentFile shop = read_shipped<EquipmentFile>(data::equipment);
        Faults faults;
        std::shared_ptr<const Catalog> catalog = extend(nullptr, shipped_pack(std::move(shop.equipment)), faults);
        if (!faults.empty()) throw ContentValidationError(std::move(faults));
        for (Equipment& item : catalog->contents_->own.items) {
            if (const EnumSet<ItemTrait>* traits = shop.traits.find(item.id)) item.traits = *traits;
        }
        return new std::shared_ptr<const Catalog>(std::move(catalog));
    }();
    return *shipped;
}

std::shared_ptr<const Catalog> Catalog::extend(std::shared_ptr<const Catalog> base, Pack pack, Faults& faults) {
    std::shared_ptr<Catalog> catalog(new Catalog);
    Contents& contents = *catalog->contents_;
    if (base) static_cast<Shelves&>(contents) = *base->contents_;
    contents.base = std::move(base);
    contents.own = std::move(pack);
    contents.add_items(faults);
    contents.add_magic(*catalog, faults);
    contents.add_monsters(faults);
    contents.link_magic(faults);
    contents.add_classes(*catalog, faults);
    contents.add_tables(faults);
    contents.add_wares(faults);
    return catalog;
}

const MonsterTemplate* Catalog::monster(const Id& id) const { return contents_->find_monster(id); }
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

std::span<const Spell* const> Catalog::spells_for(const CharacterClass& calling, int level) const {
    if (!calling.spell_list || level < 1 || level > highest_spell_level) return {};
    const auto list =
        contents_->spell_lists.find(calling.own_list.empty() ? Id(name_of(*calling.spell_list)) : calling.own_list);
    if (list == contents_->spell_lists.end()) return {};
    return list->second[static_cast<std::size_t>(level - 1)];
}

Text Catalog::plural_of(const Text& label) const {
    const auto found = contents_->plurals.find(label);
    return found == contents_->plurals.end() ? Text() : found->second;
}

const Equipment* Catalog::ware(const Id& id) const { return contents_->wares.find(id); }
std::span<const Equipment* const> Catalog::wares() const { return contents_->wares.listed; }

const EncounterTable& Catalog::encounter_table(int dungeon_level) const {
    const auto& tables = contents_->encounter_tables.listed;
    const auto suits = std::find_if(tables.rbegin(), tables.rend(), [&](const EncounterTable* table) {
        return table->min_level <= std::max(dungeon_level, 1) &&
               dungeon_level <= table->max_level.value_or(dungeon_level);
    });
    TF_ASSERT(suits != tables.rend());
    return **suits;
}

const Catalog* Catalog::base() const { return contents_->base.get(); }
const Pack& Catalog::pack() const { return contents_->own; }

}  // namespace tenfoot

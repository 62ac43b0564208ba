#pragma once

#include <memory>
#include <span>

#include "tenfoot/detail/catalog/classes.hpp"
#include "tenfoot/detail/catalog/encounter_tables.hpp"
#include "tenfoot/detail/catalog/equipment.hpp"
#include "tenfoot/detail/catalog/magic_items.hpp"
#include "tenfoot/detail/catalog/monsters.hpp"

namespace tenfoot {

/// Content of every kind. The shipped catalog is the first, and an adventure, a party or a program may each add
/// another.
struct Pack {
    TF_RECORD(Pack, "Content that is added to a catalog.");
    TF_SPARSE(std::vector<MonsterTemplate>, monsters, "Monsters.");
    TF_SPARSE(std::vector<Equipment>, items, "Mundane items.");
    TF_SPARSE(std::vector<CharacterClass>, classes, "Classes.");
    TF_SPARSE(std::vector<Spell>, spells, "Spells.");
    TF_SPARSE(std::vector<MagicItem>, magic_items, "Magic items.");
    TF_SPARSE(std::vector<EncounterTable>, encounter_tables, "For each level, the last that suits it is used.");
    TF_SPARSE(std::vector<Id>, wares, "The items that the town's shop also sells.");

    bool empty() const {
        return monsters.empty() && items.empty() && classes.empty() && spells.empty() && magic_items.empty() &&
               encounter_tables.empty() && wares.empty();
    }
};

/// Immutable content, shared between games and threads. Its entries keep their addresses for as long as it lives.
class Catalog {
public:
    /// The shipped catalog, read once from the data embedded in the library.
    static const std::shared_ptr<const Catalog>& standard();

    /// `base` and more. Each fault of the pack, such as an id that is taken, is appended to `faults` with a path
    /// like `monsters[2].id`.
    static std::shared_ptr<const Catalog> extend(std::shared_ptr<const Catalog> base, Pack pack, Faults& faults);

    /// Each is null for an unknown id, and takes constant time.
    const MonsterTemplate* monster(const Id& id) const;
    const Equipment* equipment(const Id& id) const;
    const MagicItem* magic_item(const Id& id) const;
    const Spell* spell(const Id& id) const;
    const CharacterClass* character_class(const Id& id) const;

    /// Every entry, the base's first. A monster's offspring and chiefs can be found by id, but are not listed.
    std::span<const MonsterTemplate* const> monsters() const;
    std::span<const Equipment* const> equipment() const;
    std::span<const MagicItem* const> magic_items() const;
    std::span<const Spell* const> spells() const;
    std::span<const CharacterClass* const> classes() const;
    /// What scrolls and NPCs roll on: one level of one list, in the book's order.
    std::span<const Spell* const> spells(SpellList list, int level) const;
    /// All of one level that the class can learn or pray for.
    std::span<const Spell* const> spells_for(const CharacterClass& calling, int level) const;
    /// What several monsters of this label are called, or nothing if no author has said.
    Text plural_of(const Text& label) const;

    /// What the town's shop sells. `ware` is null for anything else.
    std::span<const Equipment* const> wares() const;
    const Equipment* ware(const Id& id) const;
    /// What wanders on a level that has no table of its own.
    const EncounterTable& encounter_table(int dungeon_level) const;

    /// The catalog that this one extends, or null; and what it adds.
    const Catalog* base() const;
    const Pack& pack() const;

    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;
    ~Catalog();

private:
    struct Contents;
    Catalog();

    std::unique_ptr<Contents> contents_;
};

}  // namespace tenfoot

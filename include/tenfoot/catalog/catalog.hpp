#pragma once

#include <memory>
#include <span>

#include "tenfoot/catalog/classes.hpp"
#include "tenfoot/catalog/equipment.hpp"
#include "tenfoot/catalog/magic_items.hpp"
#include "tenfoot/catalog/monsters.hpp"

namespace tenfoot {

/// What an adventure, a party or a program adds to a catalog.
struct Additions {
    TF_RECORD(Additions, "Content beyond the shipped catalog.");
    TF_SPARSE(std::vector<MonsterTemplate>, monsters, "Monsters.");
    TF_SPARSE(std::vector<Equipment>, items, "Mundane items.");
    TF_SPARSE(std::vector<CharacterClass>, classes, "Classes.");
};

/// Immutable content, shared between games and threads. Its entries keep their addresses for as long as it lives.
class Catalog {
public:
    /// The shipped catalog, read once from the data embedded in the library.
    static const std::shared_ptr<const Catalog>& standard();

    /// `base` and more. Each fault of the additions, such as an id that is taken, is appended to `faults` with a path
    /// like `monsters[2].id`.
    static std::shared_ptr<const Catalog> extend(std::shared_ptr<const Catalog> base, Additions additions,
                                                 Faults& faults);

    /// Each is null for an unknown id, and takes constant time.
    const MonsterTemplate* monster(const Id& id) const;
    const Equipment* equipment(const Id& id) const;
    const MagicItem* magic_item(const Id& id) const;
    const Spell* spell(const Id& id) const;
    const CharacterClass* character_class(const Id& id) const;

    /// Every entry, the base's first. The offspring of a monster that splits can be found by id, but are not listed.
    std::span<const MonsterTemplate* const> monsters() const;
    std::span<const Equipment* const> equipment() const;
    std::span<const MagicItem* const> magic_items() const;
    std::span<const Spell* const> spells() const;
    std::span<const CharacterClass* const> classes() const;
    /// One level of one list, in the book's order.
    std::span<const Spell* const> spells(SpellList list, int level) const;

    /// The catalog that this one extends, or null; and what it adds.
    const Catalog* base() const;
    const Additions& additions() const;

    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;
    ~Catalog();

private:
    struct Contents;
    Catalog();

    std::unique_ptr<Contents> contents_;
};

}  // namespace tenfoot

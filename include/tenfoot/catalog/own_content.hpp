#pragma once

#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/detail/catalog/class_definition.hpp"
#include "tenfoot/detail/catalog/spell_template.hpp"

/// Content as adventures, parties and content packs bring it.
namespace tenfoot {

struct OwnContent {
    std::vector<MonsterTemplate> monsters;
    std::vector<Equipment> items;
    std::vector<SpellTemplate> spells;
    std::vector<MagicItem> magic_items;
    std::vector<ClassDefinition> classes;
};

/// That of an adventure or a content pack.
template <class Document>
OwnContent content_of(const Document& document) {
    return {document.monsters, document.items, document.spells, document.magic_items, document.classes};
}

/// `base` and this content, or `base` itself if there is none. Paths are like `spells[2].modes[0]`. Whatever cannot be
/// run is left to the referee, with a warning.
std::shared_ptr<const Catalog> with_content(std::shared_ptr<const Catalog> base, OwnContent content, Faults& errors,
                                            Faults& warnings);

/// The two translations that it makes. Paths are relative to what is translated.
Spell spell_from(const SpellTemplate& written, Faults& errors, Faults& warnings);
CharacterClass class_from(const ClassDefinition& written, Faults& errors, Faults& warnings);

/// And back, for a character who takes them elsewhere.
SpellTemplate template_of(const Spell& spell);
ClassDefinition definition_of(const CharacterClass& calling);

}  // namespace tenfoot

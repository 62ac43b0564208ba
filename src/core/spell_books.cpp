#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/spells.hpp"

namespace tenfoot {
namespace {

Checked<MemorizedSpell> check_selection(const Creature& character, const PreparedSpell& selection,
                                        const Catalog& catalog) {
    const CharacterClass& calling = *character.character_class;
    const Spell* spell = catalog.spell(selection.spell_id);
    const Param named{"spell", selection.spell_id};
    if (!spell) return refuse(Why::memorize_unknown_spell, {named});
    if (!calling.casts(*spell)) return refuse(Why::memorize_wrong_list, {named, {"list", spell->list_name()}});
    if (!calling.spell_book) {
        if (selection.reversed) return refuse(Why::memorize_divine_reverses_at_cast, {named});
    } else if (!contains(character.sheet->spell_book, spell)) {
        return refuse(Why::memorize_not_in_book, {named});
    } else if (selection.reversed && !spell->reversed_name) {
        return refuse(Why::memorize_not_reversible, {named});
    }
    return MemorizedSpell{spell, selection.reversed};
}

}  // namespace

Checked<const Spell*> check_learning(const Creature& character, const Id& spell_id, const Catalog& catalog) {
    const CharacterClass& calling = *character.character_class;
    if (!calling.spell_book) return refuse(Why::book_not_arcane, {{"class", calling.id}});
    const Spell* spell = catalog.spell(spell_id);
    const Param named{"spell", spell_id};
    if (!spell) return refuse(Why::book_unknown_spell, {named});
    if (!calling.casts(*spell)) return refuse(Why::book_wrong_list, {named, {"list", spell->list_name()}});
    if (contains(character.sheet->spell_book, spell)) return refuse(Why::book_duplicate, {named});
    const int capacity = calling.at(character.level).slots(spell->level);
    if (count_where(character.sheet->spell_book, [&](const Spell* known) { return known->level == spell->level; }) >=
        capacity) {
        return refuse(Why::book_capacity_exceeded, {named, {"spell_level", spell->level}, {"capacity", capacity}});
    }
    return spell;
}

void learn(Scene& scene, Creature& character, const Spell& spell) {
    character.sheet.edit().spell_book.push_back(&spell);
    scene.emit(SpellBookUpdatedEvent{character.id, spell.id});
}

Checked<std::vector<MemorizedSpell>> check_preparing(const Creature& character,
                                                     std::span<const PreparedSpell> selections,
                                                     const Catalog& catalog) {
    const CharacterClass& calling = *character.character_class;
    if (!calling.spell_list) return refuse(Why::memorize_not_a_caster, {{"class", calling.id}});

    Rejections faults;
    std::vector<MemorizedSpell> spells;
    for (const PreparedSpell& selection : selections) {
        const Checked<MemorizedSpell> spell = check_selection(character, selection, catalog);
        if (spell) {
            spells.push_back(*spell);
        } else {
            faults.push_back(spell.rejections().front());
        }
    }
    for (int level = 1; level <= highest_spell_level; ++level) {
        const int slots = calling.at(character.level).slots(level);
        const int selected =
            count_where(spells, [&](const MemorizedSpell& copy) { return copy.spell->level == level; });
        if (selected > slots) {
            faults.push_back(
                {Why::memorize_slots_exceeded, {{"spell_level", level}, {"slots", slots}, {"selected", selected}}});
        }
    }
    if (!faults.empty()) return faults;
    return spells;
}

void prepare(Scene& scene, Creature& character, std::vector<MemorizedSpell> spells) {
    character.sheet.edit().memorized = std::move(spells);
    if (!scene.reports<SpellsMemorizedEvent>()) return;
    SpellsMemorizedEvent report{character.id};
    for (const MemorizedSpell& copy : character.sheet->memorized)
        report.prepared.push_back({copy.spell->id, copy.reversed});
    scene.emit(std::move(report));
}

}  // namespace tenfoot

/// SRD, Reincarnation.
#include <functional>

#include "core/abilities.hpp"
#include "core/deeds.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/core/magic_events.hpp"

namespace tenfoot {
namespace {

/// Whatever was on the old body stays with it, but for the goods.
void leave_old_body(Scene& scene, Creature& corpse) {
    while (is_cursed(corpse)) lift_curse(scene, corpse);
    while (const Item* worn = first_where(corpse.goods->items, std::mem_fn(&Item::equipped))) {
        move_to_slot(scene, corpse, *worn, Slot::pack);
    }
    release_where(scene,
                  [&](const Effect& effect) { return effect.target == corpse.id && !effect.keeps<kept::OnItem>(); });
    CreatureSheet& sheet = corpse.sheet.edit();
    sheet.conditions.clear();
    sheet.memorized.clear();
    sheet.lasting_wounds = 0;
}

/// The book keeps its first spells of each level, as many as the new body could memorise.
void trim_spell_book(Creature& character) {
    const CharacterClass& calling = *character.character_class;
    std::vector<const Spell*>& book = character.sheet.edit().spell_book;
    for (const Spell* spell : std::exchange(book, {})) {
        const int kept = count_where(book, [&](const Spell* other) { return other->level == spell->level; });
        const bool is_theirs = calling.spell_book && calling.casts(*spell);
        if (is_theirs && kept < calling.at(character.level).slots(spell->level)) book.push_back(spell);
    }
}

}  // namespace

bool reincarnate(Scene& scene, const Working& working, Creature& corpse) {
    if (corpse.living() || corpse.is_monster()) return false;
    Dice& dice = scene.dice[Stream::magic];
    const std::vector<Id>& classes = working.power->classes;
    const CharacterClass* rolled = scene.catalog->character_class(classes[dice.pick(classes.size())]);
    const CharacterClass& calling = rolled ? *rolled : *corpse.character_class;
    const int level = std::min<int>(dice.die(6), corpse.level);
    leave_old_body(scene, corpse);

    corpse.character_class = &calling;
    corpse.level = 1;
    CreatureSheet& sheet = corpse.sheet.edit();
    sheet.race = calling.race;
    std::erase_if(sheet.extra_languages, [&](const Id& tongue) { return contains(calling.languages, tongue); });
    corpse.max_hp = std::max(1, dice.die(calling.hit_die) + ability_modifier(sheet.scores[Ability::con]));
    revive(scene, corpse);
    start_at_level(corpse, level, dice);
    trim_spell_book(corpse);
    scene.emit(ReincarnatedEvent{corpse.id, calling.id, corpse.level});
    report_hit_points(scene, corpse);
    return true;
}

}  // namespace tenfoot

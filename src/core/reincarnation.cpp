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
#include "tenfoot/core/monsters.hpp"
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

/// The monsters of the power's table that are of the character's alignment, and no stronger than they were.
SmallVector<const MonsterTemplate*, 12> kinds_open_to(const Scene& scene, const Power& power, const Creature& corpse) {
    SmallVector<const MonsterTemplate*, 12> open;
    for (const Id& id : power.summons ? power.summons->kinds : std::vector<Id>{}) {
        const MonsterTemplate* kind = scene.catalog->monster(id);
        const bool agrees = contains(kind->alignment.options, corpse.alignment.value_or(Alignment::neutral));
        if (agrees && kind->hit_dice.count <= corpse.now.hit_dice) open.push_back(kind);
    }
    return open;
}

/// A monster gains no levels, and so is a member no longer. It follows the caster, who is left its goods.
void return_as_monster(Scene& scene, Creature& corpse, const MonsterTemplate& kind, Creature& caster) {
    leave_old_body(scene, corpse);
    receive(caster, corpse.goods.take(), Stacks::merged);
    corpse.sheet = CreatureSheet{.name = corpse.sheet->name, .bond = Bond{caster.id}, .counted = true};
    corpse.kind = &kind;
    corpse.character_class = nullptr;
    corpse.level = 1;
    corpse.max_hp = roll_monster_hit_points(scene, kind);
    scene.roster.change_role(corpse.handle, Role::follower);
    scene.allied = true;
    revive(scene, corpse);
    corpse.hp = corpse.max_hp;
    scene.emit(ReincarnatedEvent{corpse.id, kind.id, corpse.now.hit_dice, true});
}

}  // namespace

bool reincarnate(Scene& scene, const Working& working, Creature& corpse) {
    if (corpse.living() || !corpse.is_member()) return false;
    Dice& dice = scene.dice[Stream::magic];
    const std::vector<Id>& classes = working.power->classes;
    // The last face of the die is a monster, or the old class if no monster suits.
    const std::size_t face = dice.pick(classes.size() + (working.power->summons ? 1 : 0));
    // A member's order is carried out to the end of the round, so in battle nobody ceases to be one.
    if (face == classes.size() && working.user && !working.in_battle) {
        const auto open = kinds_open_to(scene, *working.power, corpse);
        if (!open.empty()) return_as_monster(scene, corpse, *open[dice.pick(open.size())], *working.user);
        if (!open.empty()) return true;
    }
    const CharacterClass* rolled = face < classes.size() ? scene.catalog->character_class(classes[face]) : nullptr;
    const CharacterClass& calling = rolled ? *rolled : *corpse.character_class;
    const int level = std::min<int>(dice.die(6), corpse.level);
    leave_old_body(scene, corpse);

    corpse.character_class = &calling;
    corpse.level = static_cast<std::int16_t>(calling.first_level);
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

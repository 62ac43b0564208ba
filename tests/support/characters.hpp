#pragma once

#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/goods.hpp"

/// Plain characters and their things, for tests of the kernel.
namespace tenfoot::test {

inline const Catalog& shipped() { return *Catalog::standard(); }

/// With 10 in every ability, 10 hit points a level, and nothing to carry.
inline Creature average(const Id& class_id, int level = 1) {
    Creature character{.id = class_id, .character_class = shipped().character_class(class_id)};
    character.sheet.edit().name = "Ada";
    character.sheet.edit().race = character.character_class->race;
    character.alignment = Alignment::neutral;
    character.level = level;
    character.sheet.edit().xp = character.character_class->at(level).xp;
    character.hp = character.max_hp = 10 * level;
    character.sheet.edit().scores.values.fill(10);
    refresh(character);
    return character;
}

inline void add_members(Scene& scene, std::initializer_list<Creature> members) {
    for (const Creature& member : members) scene.add_member(member);
}

inline int movement_under(Encumbrance rule, Creature character) {
    character.encumbrance = rule;
    refresh(character);
    return character.now.movement;
}

/// Equipment, or a magic item whose instance id is its catalog id.
inline Item item_of(const Id& id, int quantity = 1) {
    const MagicItem* magic = shipped().magic_item(id);
    if (!magic) return {.base = shipped().equipment(id), .quantity = quantity};
    const Equipment* base = magic->form == MagicForm::armour ? shipped().equipment("chainmail") : magic->base;
    return {.base = base, .magic = magic, .quantity = quantity, .instance_id = id};
}

inline void carry(Creature& character, const Id& id, int quantity = 1) {
    receive(character, {.items = {item_of(id, quantity)}}, Stacks::separate);
}

/// A cleric's holy symbol, and twenty shots for each bow or sling.
inline Creature provided(Creature character) {
    if (character.character_class->turns_undead) carry(character, "holy_symbol");
    for (const Equipment* shot : shipped().equipment()) {
        const auto is_carried = [&](const Id& bow) {
            return any_of(character.goods->items, [&](const Item& item) { return item.base && item.base->id == bow; });
        };
        const bool wanted = shot->material == Material::standard && any_of(shot->fired_by, is_carried);
        if (wanted && !find_item(*character.goods, shot->id)) carry(character, shot->id, 20);
    }
    return character;
}

/// Throws unless the character may equip it.
inline void wear(Scene& scene, Creature& character, const Id& id) {
    const Item& item = stow(character.goods.edit(), item_of(id));
    const Checked<Slot> slot = check_equip(character, item);
    if (!slot) throw std::logic_error(std::string(slot.rejections().front().code()));
    move_to_slot(scene, character, item, *slot);
}

/// The handles of the items in a slot, separated by spaces.
inline std::string handles_in(const Goods& goods, Slot slot) {
    std::string handles;
    for (const Item& item : goods.items) {
        if (item.slot == slot) handles += (handles.empty() ? "" : " ") + item.handle().str();
    }
    return handles;
}

/// The code of the first rejection, or nothing.
inline std::string_view first_code(const Rejections& rejections) {
    return rejections.empty() ? "" : rejections.front().code();
}

}  // namespace tenfoot::test

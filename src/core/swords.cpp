#include "core/swords.hpp"

#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/catalog/treasure_tables.hpp"
#include "tenfoot/core/afflictions.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

TF_ENUM(Purpose, arcane_spell_casters, divine_spell_casters, warriors, specific_monster, lawful_creatures,
        chaotic_creatures);

/// Empty for a sword with none, or with a monster's id in its place.
std::optional<Purpose> purpose_of(const SwordSentience& sword) {
    const Purpose* found = first_where(values_of<Purpose>, [&](Purpose one) {
        return sword.special_purpose && sword.special_purpose->view() == name_of(one);
    });
    return found ? std::optional(*found) : std::nullopt;
}

Alignment opposite_of(Alignment alignment) {
    return alignment == Alignment::lawful    ? Alignment::chaotic
           : alignment == Alignment::chaotic ? Alignment::lawful
                                             : alignment;
}

/// No sword hunts its own alignment.
Alignment hunted(Alignment rolled, const SwordSentience& sword) {
    return rolled == sword.alignment ? opposite_of(rolled) : rolled;
}

void add_powers(GrantedPowers& granted, const std::vector<SwordPowerRow>& table, const std::vector<Id>& ids) {
    for (const SwordPowerRow& row : table) {
        const auto copies = static_cast<int>(std::ranges::count(ids, row.id));
        if (row.power && copies > 0) granted.push_back({&*row.power, row.repeats ? copies : 1});
    }
}

}  // namespace

GrantedPowers powers_of(const SwordSentience& sword) {
    const SwordTables& tables = treasure_tables().swords;
    GrantedPowers granted;
    add_powers(granted, tables.sensory_powers, sword.sensory_powers);
    add_powers(granted, tables.extraordinary_powers, sword.extraordinary_powers);
    if (sword.reading) granted.push_back({&tables.reading});
    return granted;
}

GrantedPowers powers_of(const Item& item, const Creature& user) {
    GrantedPowers granted;
    for (const Power& power : item.magic->powers) granted.push_back({&power, power.level});
    if (item.equipped() && item.has_touched(user.id)) granted.append(powers_of(*item.enchantment->sentience));
    return granted;
}

std::optional<DiceExpr> touch_damage(const SwordSentience& sword, const Creature& wielder) {
    if (wielder.alignment == sword.alignment) return std::nullopt;
    return wielder.alignment == opposite_of(sword.alignment) ? 2 * d6 : d6;
}

ContestOfWills contest_wills(const SwordSentience& sword, const Creature& wielder, Dice& dice) {
    ContestOfWills wills{sword.intelligence + sword.ego + static_cast<int>(sword.extraordinary_powers.size()),
                         wielder.score(Ability::str) + wielder.score(Ability::wis)};
    if (wielder.alignment != sword.alignment) wills.sword += dice.die(10);
    if (wielder.hp < wielder.max_hp) wills.wielder -= dice.roll(2 * wielder.hp < wielder.max_hp ? 2 * d4 : d4);
    return wills;
}

const Item* master_of(const Creature& wielder) {
    if (!wielder.has(Mark::possessed)) return nullptr;
    return first_where(wielder.goods->items,
                       [&](const Item& item) { return item.equipped() && item.has_touched(wielder.id); });
}

Id roll_quarry(Scene& scene, const SwordSentience& sword) {
    if (purpose_of(sword) != Purpose::specific_monster) return {};
    const std::span<const MonsterTemplate* const> monsters = scene.catalog->monsters();
    return monsters[scene.dice[Stream::magic].pick(monsters.size())]->id;
}

bool is_quarry(const Item& sword, const Creature& creature) {
    const SwordSentience& mind = *sword.enchantment->sentience;
    const CharacterClass* calling = creature.character_class;
    const std::optional<Purpose> purpose = purpose_of(mind);
    if (!purpose) return creature.kind && creature.kind->id == mind.special_purpose;
    switch (*purpose) {
        case Purpose::arcane_spell_casters: return creature.is(Category::spell_user);
        case Purpose::divine_spell_casters: return calling && calling->spell_list == SpellList::cleric;
        case Purpose::warriors: return calling && calling->warrior;
        case Purpose::lawful_creatures: return creature.alignment == hunted(Alignment::lawful, mind);
        case Purpose::chaotic_creatures: return creature.alignment == hunted(Alignment::chaotic, mind);
        case Purpose::specific_monster: break;
    }
    const std::optional<SwordMemory>& memory = sword.enchantment->memory;
    return creature.kind && memory && creature.kind->id == memory->quarry;
}

void smite(Scene& scene, const Item& sword, Creature& victim) {
    const Alignment own = sword.enchantment->sentience->alignment;
    if (own == Alignment::neutral || victim.alignment != opposite_of(own) || !is_quarry(sword, victim)) return;
    afflict(scene, victim, own == Alignment::lawful ? Affliction::paralysis : Affliction::petrification,
            {.save = SaveCategory::spells});
}

}  // namespace tenfoot

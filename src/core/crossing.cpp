#include "catalog/link.hpp"
#include "core/foreign_content.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Finding the definitions that go with creatures and goods, and pointing those at another catalog's.
namespace tenfoot {
namespace {

template <class Entry>
const Entry* look_up(const Catalog& catalog, const Id& id) {
    if constexpr (std::same_as<Entry, Equipment>) return catalog.equipment(id);
    if constexpr (std::same_as<Entry, MagicItem>) return catalog.magic_item(id);
    if constexpr (std::same_as<Entry, Spell>) return catalog.spell(id);
    if constexpr (std::same_as<Entry, CharacterClass>) return catalog.character_class(id);
    if constexpr (std::same_as<Entry, MonsterTemplate>) return catalog.monster(id);
}

template <class Entry>
std::vector<Entry>& list_for(Pack& pack) {
    return std::get<std::vector<Entry>&>(
        std::tie(pack.items, pack.magic_items, pack.spells, pack.classes, pack.monsters));
}

}  // namespace

Id Crossing::at_home(const Id& id) const {
    const bool is_home = !naming_.home.empty() && id.view().starts_with(naming_.home);
    return is_home ? Id(id.view().substr(naming_.home.size())) : id;
}

template <class Entry>
Id Crossing::new_id(const Entry& entry) const {
    const bool is_owned = naming_.owner && look_up<Entry>(*naming_.owner, entry.id) == &entry &&
                          look_up<Entry>(*naming_.base, entry.id) != &entry;
    return is_owned ? Id(naming_.abroad + entry.id.str()) : at_home(entry.id);
}

template <class Entry>
void Crossing::take(const Entry* entry) {
    if (!entry) return;
    const Id id = new_id(*entry);
    std::vector<Entry>& list = list_for<Entry>(luggage_);
    if (look_up<Entry>(to_, id) || find_by_id(list, id)) return;
    // It is listed first, since what it names may name it.
    Entry copy = *entry;
    copy.id = id;
    const std::size_t place = list.size();
    list.push_back(copy);
    take_named_by(copy);
    list[place] = std::move(copy);
}

template <class Entry>
bool Crossing::take_named(Id& id) {
    const Entry* entry = look_up<Entry>(from_ ? *from_ : to_, id);
    take(entry);
    if (entry) id = new_id(*entry);
    return entry || find_by_id(list_for<Entry>(luggage_), id);
}

void Crossing::take_named_by(Equipment& item) {
    for (Id& launcher : item.fired_by) take_named<Equipment>(launcher);
}

void Crossing::take_named_by(Power& power) {
    // The power is all there, so it can do without the spell that it came from.
    if (!take_named<Spell>(power.like)) power.like = {};
    for (Id& calling : power.classes) take_named<CharacterClass>(calling);
    if (power.effect && !take_named<Spell>(power.effect->kind)) rename<MagicItem>(power.effect->kind);
    if (!power.summons) return;
    for (Id& kind : power.summons->kinds) take_named<MonsterTemplate>(kind);
}

void Crossing::take_named_by(Spell& spell) {
    // What it conjures goes along as any other monster does.
    if (naming_.owner) spell.conjured_monsters.clear();
    for (Power& mode : spell.modes) take_named_by(mode);
}

void Crossing::take_named_by(MagicItem& item) {
    take(item.base);
    if (item.base_item_id) take_named<Equipment>(*item.base_item_id);
    take_named<Spell>(item.stored_spell);
    for (const MagicItem* decoy : item.decoys) take(decoy);
    for (Id& decoy : item.mistaken_for) rename<MagicItem>(decoy);
    if (item.on_equip) take_named_by(*item.on_equip);
    for (Power& power : item.powers) take_named_by(power);
}

void Crossing::take_named_by(CharacterClass& calling) {
    const auto take_gear = [&](std::vector<Id>& ids) {
        for (Id& id : ids) take_named<Equipment>(id);
    };
    if (calling.allowed_armour) take_gear(*calling.allowed_armour);
    if (calling.allowed_weapons) take_gear(*calling.allowed_weapons);
    take_gear(calling.forbidden_weapons);
    for (Kit* kit : {&calling.npc_kit, &calling.ready_kit}) {
        if (kit->armour) take_named<Equipment>(*kit->armour);
        if (kit->expert_armour) take_named<Equipment>(*kit->expert_armour);
        take_gear(kit->equipped);
        for (KitItem& stack : kit->pack) take_named<Equipment>(stack.id);
    }
    for (int level = 1; from_ && !calling.own_list.empty() && level <= highest_spell_level; ++level) {
        for (const Spell* spell : from_->spells_for(calling, level)) take(spell);
    }
    for (Id& spell : calling.ready_spells) take_named<Spell>(spell);
}

void Crossing::take_named_by(MonsterTemplate& kind) {
    if (kind.appears_as) take_named<MonsterTemplate>(*kind.appears_as);
    const std::vector<Id> named = kinds_named_by(kind);
    const auto take_kind = [&](Id* id) {
        if (id && contains(named, *id)) take_named<MonsterTemplate>(*id);
    };
    for (MonsterAbility& ability : kind.abilities) {
        for (auto& [name, value] : ability.params.entries) {
            take_kind(std::get_if<Text>(&value));
            auto* list = std::get_if<std::vector<ParamAtom>>(&value);
            for (std::size_t i = 0; list && i < list->size(); ++i) take_kind(std::get_if<Text>(&(*list)[i]));
        }
    }
}

void Crossing::pack(const Goods& goods) {
    for (const Item& item : goods.items) {
        for (const Spell* spell : item.enchantment->spells) take(spell);
        for (const Spell* spell : item.enchantment->spent_spells) take(spell);
        take(item.base);
        take(item.magic);
    }
}

void Crossing::pack(const Creature& creature) {
    take(creature.kind);
    for (const Spell* spell : creature.sheet->spell_book) take(spell);
    for (const MemorizedSpell& held : creature.sheet->memorized) take(held.spell);
    take(creature.character_class);
    pack(*creature.goods);
}

void Crossing::pack(const Effect& effect) {
    take(effect.item);
    if (Id kind = effect.kind; !effect.item) take_named<Spell>(kind);
}

template <class Entry>
void Crossing::relink(const Entry*& entry, const Catalog& arrived) const {
    if (entry) entry = look_up<Entry>(arrived, new_id(*entry));
}

template <class Entry>
void Crossing::rename(Id& id) const {
    if (const Entry* entry = from_ ? look_up<Entry>(*from_, id) : nullptr) id = new_id(*entry);
}

void Crossing::unpack(Goods& goods, const Catalog& arrived) const {
    for (Item& item : goods.items) {
        relink(item.base, arrived);
        relink(item.magic, arrived);
        if (item.enchantment->spells.empty() && item.enchantment->spent_spells.empty()) continue;
        for (const Spell*& spell : item.enchantment.edit().spells) relink(spell, arrived);
        for (const Spell*& spell : item.enchantment.edit().spent_spells) relink(spell, arrived);
    }
    for (Valuable& valuable : goods.valuables) {
        Id& id = valuable.authored_id;
        if (!id.empty()) id = id.view().starts_with('@') ? at_home(id) : Id(naming_.abroad + id.str());
    }
}

void Crossing::unpack(Creature& creature, const Catalog& arrived) const {
    relink(creature.kind, arrived);
    relink(creature.character_class, arrived);
    CreatureSheet& sheet = creature.sheet.edit();
    for (const Spell*& spell : sheet.spell_book) relink(spell, arrived);
    for (MemorizedSpell& held : sheet.memorized) relink(held.spell, arrived);
    if (sheet.service) {
        for (KitItem& stack : sheet.service->own_kit) rename<Equipment>(stack.id);
    }
    unpack(creature.goods.edit(), arrived);
    refresh(creature);
}

void Crossing::unpack(Effect& effect, const Catalog& arrived) const {
    effect.item ? rename<MagicItem>(effect.kind) : rename<Spell>(effect.kind);
    relink(effect.item, arrived);
    if (effect.keeps<kept::OnItem>()) rename<Equipment>(effect.keep<kept::OnItem>().handle);
}

}  // namespace tenfoot

#include "tenfoot/core/character_sheet.hpp"

#include "base/suggest.hpp"
#include "core/foreign_content.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/wire/reader.hpp"

namespace tenfoot {
namespace {

constexpr std::string_view healed_prefix = "healed:";

/// Looks ids up in a catalog, and notes those that it lacks.
class SheetResolver {
public:
    SheetResolver(const Catalog& catalog, Faults& faults) : catalog_(catalog), faults_(faults) {}

    template <class Entry>
    const Entry* need(const Entry* found, const Id& id, std::span<const Entry* const> all, const std::string& noun,
                      std::string path) {
        if (found) return found;
        NearestName nearest(id.view());
        for (const Entry* entry : all) nearest.offer(entry->id.view());
        faults_.push_back(
            {std::move(path), "unknown " + noun + ' ' + quote(id.view()), nearest.suggestion(), "unknown_" + noun});
        return nullptr;
    }

    const Spell* spell(const Id& id, std::string path) {
        return need(catalog_.spell(id), id, catalog_.spells(), "spell", std::move(path));
    }
    const Equipment* equipment(const Id& id, std::string path) {
        return need(catalog_.equipment(id), id, catalog_.equipment(), "item", std::move(path));
    }

    Item item(const CarriedItem& carried, const std::string& path) {
        const auto* mundane = std::get_if<ItemInstance>(&carried);
        if (!mundane) return magic_item(std::get<MagicItemInstance>(carried), path);
        return {.base = equipment(mundane->template_.id, wire::member_path(path, "template") + ".id"),
                .quantity = mundane->quantity};
    }

    Item magic_item(const MagicItemInstance& instance, const std::string& path) {
        Item item{.quantity = instance.quantity,
                  .identified = instance.identified,
                  .cursed_revealed = instance.cursed_revealed,
                  .instance_id = instance.instance_id,
                  .enchantment = Enchantment{.charges = instance.charges_remaining, .sentience = instance.sentience}};
        item.magic = need(catalog_.magic_item(instance.template_id), instance.template_id, catalog_.magic_items(),
                          "item", wire::member_path(path, "template_id"));
        if (item.magic) item.base = item.magic->base;
        if (instance.base_item_id)
            item.base = equipment(*instance.base_item_id, wire::member_path(path, "base_item_id"));
        for (const auto& [key, value] : instance.state.entries) {
            restore(item, key.view(), value, wire::member_path(wire::member_path(path, "state"), key.view()));
        }
        Enchantment& own = item.enchantment.edit();
        if (!own.spell_list && !own.spells.empty() && own.spells[0]) own.spell_list = own.spells[0]->list;
        return item;
    }

private:
    /// Other keys are ignored: the ledger knows which effects an item started.
    void restore(Item& item, std::string_view key, const ParamValue& value, const std::string& path) {
        if (key == "wishes_remaining" || key == "drains_remaining" || key == "uses_remaining") {
            item.enchantment.edit().uses = count(value, limits::number, path);
        } else if (key == "pluses_lost") {
            item.pluses_lost = static_cast<std::uint8_t>(count(value, 9, path));
        } else if (key == "spells") {
            item.enchantment.edit().spells = spells(value, path);
        } else if (key == "spent_spells") {
            item.enchantment.edit().spent_spells = spells(value, path);
        } else if (key == "spell_list") {
            item.enchantment.edit().spell_list = spell_list(value, path);
        } else if (key.starts_with(healed_prefix)) {
            const Rounds next_day = (count(value, 1'000'000'000, path) + Rounds{1}) * rounds_per_day;
            item.enchantment.edit().recent_uses.push_back({key.substr(healed_prefix.size()), next_day});
        }
    }

    int count(const ParamValue& value, int most, const std::string& path) {
        const auto* number = std::get_if<std::int64_t>(&value);
        if (number && *number >= 0 && *number <= most) return static_cast<int>(*number);
        faults_.push_back({.path = path, .message = "expected a whole number from 0 to " + std::to_string(most)});
        return 0;
    }

    std::optional<SpellList> spell_list(const ParamValue& value, const std::string& path) {
        const auto* word = std::get_if<Text>(&value);
        for (const SpellList list : values_of<SpellList>) {
            if (word && equal_ignoring_case(word->view(), name_of(list))) return list;
        }
        const auto is_on_it = [&](const Spell* spell) { return word && !word->empty() && spell->own_list == *word; };
        if (!any_of(catalog_.spells(), is_on_it))
            faults_.push_back({.path = path, .message = "expected cleric or magic_user"});
        return std::nullopt;
    }

    std::vector<const Spell*> spells(const ParamValue& value, const std::string& path) {
        const auto* ids = std::get_if<std::vector<ParamAtom>>(&value);
        std::vector<const Spell*> found;
        if (!ids || !all_of(*ids, [](const ParamAtom& id) { return std::holds_alternative<Text>(id); })) {
            faults_.push_back({.path = path, .message = "expected a list of spell ids"});
            return found;
        }
        for (const ParamAtom& id : *ids)
            found.push_back(spell(std::get<Text>(id), wire::element_path(path, found.size())));
        return found;
    }

    const Catalog& catalog_;
    Faults& faults_;
};

std::vector<ParamAtom> spell_ids_of(const std::vector<const Spell*>& spells) {
    std::vector<ParamAtom> ids;
    ids.reserve(spells.size());
    for (const Spell* spell : spells) ids.emplace_back(spell->id);
    return ids;
}

/// Recent uses are left out, because they are counted on the clock of the game that the item is leaving.
MagicItemInstance instance_of(const Item& item) {
    MagicItemInstance instance{
        item.instance_id,     item.magic->id, item.enchantment->charges,  item.quantity, item.identified,
        item.cursed_revealed, std::nullopt,   item.enchantment->sentience};
    instance.base_item_id = item.base && item.base != item.magic->base ? item.base->id : item.magic->base_item_id;
    Params& state = instance.state;
    if (item.enchantment->uses)
        state[item.magic->drains ? "drains_remaining" : "wishes_remaining"] = std::int64_t{*item.enchantment->uses};
    if (item.pluses_lost > 0) state["pluses_lost"] = std::int64_t{item.pluses_lost};
    if (item.enchantment->spell_list) state["spell_list"] = Text(name_of(*item.enchantment->spell_list));
    if (!item.enchantment->spells.empty() && !item.enchantment->spells.front()->own_list.empty())
        state["spell_list"] = item.enchantment->spells.front()->own_list;
    if (item.enchantment->spell_list || !item.enchantment->spells.empty())
        state["spells"] = spell_ids_of(item.enchantment->spells);
    if (!item.enchantment->spent_spells.empty()) state["spent_spells"] = spell_ids_of(item.enchantment->spent_spells);
    return instance;
}

Inventory inventory_of(const Goods& goods) {
    Inventory inventory{.purse = goods.coins};
    for (const Valuable& valuable : goods.valuables) inventory.valuables.push_back({valuable});
    for (const Item& item : goods.items) {
        CarriedItem carried = item.magic ? CarriedItem(instance_of(item)) : ItemInstance{*item.base, item.quantity};
        switch (item.slot) {
            case Slot::pack: inventory.items.push_back(std::move(carried)); break;
            case Slot::armour: inventory.worn_armour = std::move(carried); break;
            case Slot::shield: inventory.shield = std::move(carried); break;
            case Slot::wielded: inventory.wielded.push_back(std::move(carried)); break;
            case Slot::ring: inventory.rings.push_back(std::get<MagicItemInstance>(std::move(carried))); break;
        }
    }
    return inventory;
}

bool is_race_word(std::string_view word) {
    return !word.empty() && word[0] >= 'a' && word[0] <= 'z' &&
           word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

}  // namespace

void CharacterSheet::validate(Faults& faults) const {
    if (current_hp > max_hp) faults.push_back({.path = "current_hp", .message = "must be at most max_hp"});
    if (custom_class && custom_class->id != class_id)
        faults.push_back({.path = "custom_class.id", .message = "must be the same as class_id"});
    if (custom_class && Catalog::standard()->character_class(custom_class->id))
        faults.push_back({.path = "custom_class.id", .message = "the book has this class", .code = "duplicate_id"});
    if (!is_race_word(race.view())) {
        faults.push_back(
            {.path = "race", .message = "expected a lower-case word such as human, not " + quote(race.view())});
    }
}

CharacterSheet sheet_of(const Creature& character, const Catalog* catalog) {
    CharacterSheet sheet{.id = character.id.empty() ? std::nullopt : std::optional(character.id),
                         .name = character.sheet->name,
                         .class_id = character.character_class->id,
                         .race = character.sheet->race,
                         .level = character.level,
                         .xp = character.sheet->xp,
                         .scores = character.sheet->scores,
                         .alignment = character.alignment.value_or(Alignment::neutral),
                         .extra_languages = character.sheet->extra_languages,
                         .max_hp = character.max_hp,
                         .current_hp = character.hp,
                         .nonregen_damage = character.sheet->lasting_wounds,
                         .inventory = inventory_of(*character.goods),
                         .carrying_treasure = character.sheet->carrying_treasure == true,
                         .conditions = character.all_conditions(),
                         .stat_modifiers = character.sheet->modifiers};
    for (const Spell* spell : character.sheet->spell_book) sheet.spell_book.push_back(spell->id);
    for (const MemorizedSpell& held : character.sheet->memorized)
        sheet.memorized_spells.push_back({held.spell->id, held.reversed});
    add_foreign_content(sheet, character, catalog);
    return sheet;
}

Item resolve(const CarriedItem& instance, const Catalog& catalog, Faults& faults) {
    return SheetResolver(catalog, faults).item(instance, "");
}

Creature resolve(const CharacterSheet& sheet, const Catalog& catalog, Faults& faults) {
    const std::size_t faults_before = faults.size();
    SheetResolver find(catalog, faults);
    Creature character{
        .id = sheet.id.value_or(Id()),
        .sheet = CreatureSheet{.name = sheet.name,
                               .race = sheet.race,
                               .xp = sheet.xp,
                               .scores = sheet.scores,
                               .extra_languages = sheet.extra_languages,
                               .carrying_treasure = sheet.carrying_treasure ? std::optional(true) : std::nullopt,
                               .modifiers = sheet.stat_modifiers,
                               .lasting_wounds = std::min(sheet.nonregen_damage, sheet.max_hp - sheet.current_hp)},
        .max_hp = sheet.max_hp,
        .hp = sheet.current_hp,
        .level = static_cast<std::int16_t>(sheet.level),
        .alignment = sheet.alignment};
    character.set_conditions(sheet.conditions);
    const CharacterClass* calling =
        find.need(catalog.character_class(sheet.class_id), sheet.class_id, catalog.classes(), "class", "class_id");
    if (calling && sheet.level < calling->first_level) {
        faults.push_back({.path = "level", .message = "only a normal human is of level 0"});
    }
    if (calling && sheet.level > calling->max_level()) {
        faults.push_back(
            {.path = "level", .message = "this class stops at level " + std::to_string(calling->max_level())});
    }
    character.character_class = calling;

    for (const Id& id : sheet.spell_book) {
        character.sheet.edit().spell_book.push_back(
            find.spell(id, wire::element_path("spell_book", character.sheet->spell_book.size())));
    }
    for (const PreparedSpell& held : sheet.memorized_spells) {
        const std::string path =
            wire::element_path("memorized_spells", character.sheet->memorized.size()) + ".spell_id";
        character.sheet.edit().memorized.push_back({find.spell(held.spell_id, path), held.reversed});
    }
    character.goods.edit().coins = sheet.inventory.purse;
    character.goods.edit().valuables.assign(sheet.inventory.valuables.begin(), sheet.inventory.valuables.end());
    for_each_carried(sheet.inventory, [&](const CarriedItem& carried, Slot slot, const std::string& path) {
        character.goods.edit().items.emplace_back(find.item(carried, path)).slot = slot;
    });

    if (faults.size() == faults_before) refresh(character);
    return character;
}

}  // namespace tenfoot

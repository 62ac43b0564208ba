#pragma once

#include <memory>
#include <span>
#include <variant>

#include "tenfoot/catalog/own_content.hpp"
#include "tenfoot/detail/core/creature.hpp"
#include "tenfoot/detail/core/magic_events.hpp"

/// A character as documents hold one, in the shape that osrlib's tools share. It needs no catalog until it is resolved.
namespace tenfoot {

struct ItemInstance {
    TF_RECORD(ItemInstance, "A stack of one mundane item.");
    TF_TAG("instance_type", "item");
    TF_FIELD(Equipment, template_, "A copy of its kind. Only the id counts, unless the catalog lacks it.");
    TF_DEFAULTED(int, quantity, "Units in the stack.", .min = 1, .limit = 1'000'000'000) = 1;
};

struct MagicItemInstance {
    TF_RECORD(MagicItemInstance, "One magic item.");
    TF_TAG("instance_type", "magic_item");
    TF_FIELD(Id, instance_id, "Its own id.");
    TF_FIELD(Id, template_id, "Its kind.");
    TF_FIELD(std::optional<int>, charges_remaining, "Charges left.", .min = 0, .limit = limits::number);
    TF_DEFAULTED(int, quantity, "Arrows and the like come in numbers.", .min = 0, .limit = 1'000'000'000) = 1;
    TF_DEFAULTED(bool, identified, "The players know what it is.") = false;
    TF_DEFAULTED(bool, cursed_revealed, "Its curse is known.") = false;
    TF_FIELD(std::optional<Id>, base_item_id, "The equipment that it is an enchanted form of.");
    TF_FIELD(std::optional<SwordSentience>, sentience, "A sword's mind.");
    TF_DEFAULTED(Params, state, "spell_list, spells, wishes_remaining, drains_remaining, pluses_lost and the like.");
};

using CarriedItem = std::variant<ItemInstance, MagicItemInstance>;

struct ValuableInstance : Valuable {
    TF_RECORD(ValuableInstance, "A gem or a piece of jewellery.");
    TF_EXTENDS(Valuable);
    TF_TAG("instance_type", "valuable");
};

struct Inventory {
    TF_RECORD(Inventory, "All that a character carries.");
    TF_DEFAULTED(std::vector<CarriedItem>, items, "The pack.");
    TF_DEFAULTED(Coins, purse, "Coins.");
    TF_DEFAULTED(std::vector<ValuableInstance>, valuables, "Gems and jewellery.");
    TF_FIELD(std::optional<CarriedItem>, worn_armour, "Body armour.");
    TF_FIELD(std::optional<CarriedItem>, shield, "A shield.");
    TF_DEFAULTED(std::vector<CarriedItem>, wielded, "Weapons, and whatever else is worn or held.");
    TF_DEFAULTED(std::vector<MagicItemInstance>, rings, "The rings that are worn.");
};

struct CharacterSheet {
    TF_RECORD(CharacterSheet, "A character.");
    TF_FIELD(std::optional<Id>, id, "A game numbers those who have none.", .min_size = 1);
    TF_FIELD(Text, name, "Their name.", .min_size = 1);
    TF_FIELD(Id, class_id, "Their class.");
    TF_SPARSE(std::optional<ClassDefinition>, custom_class, "That class, if the book lacks it.");
    TF_FIELD(Text, race, "A lower-case word, such as human.");
    TF_FIELD(int, level, "At most the class's highest; 0 for a normal human.", .min = 0) = 1;
    TF_FIELD(Xp, xp, "Experience points.", .min = 0, .limit = limits::wealth) = 0;
    TF_FIELD(AbilityScores, scores, "All six.", .min = 3, .max = 18);
    TF_FIELD(Alignment, alignment, "Their alignment.") = Alignment::neutral;
    TF_DEFAULTED(std::vector<Id>, extra_languages, "Languages chosen for high INT.");
    TF_FIELD(int, max_hp, "Hit points when unhurt.", .min = 1, .limit = limits::number) = 1;
    TF_FIELD(int, current_hp, "Hit points now. Death is a condition, not 0.", .min = 0) = 1;
    TF_SPARSE(int, nonregen_damage, "Wounds that regeneration cannot heal.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_DEFAULTED(Inventory, inventory, "All that they carry.");
    TF_DEFAULTED(bool, carrying_treasure, "Under basic encumbrance, they count as laden.") = false;
    TF_DEFAULTED(std::vector<ActiveCondition>, conditions, "Their conditions.");
    TF_DEFAULTED(std::vector<Modifier>, stat_modifiers, "What effects confer on them.");
    TF_DEFAULTED(std::vector<Id>, spell_book, "The spells in their book.");
    TF_DEFAULTED(std::vector<PreparedSpell>, memorized_spells, "The spells in their memory.");
    TF_SPARSE(std::vector<SpellTemplate>, custom_spells, "Those of their spells that the book lacks.");
    TF_SPARSE(std::vector<MagicItem>, custom_magic_items, "The same for their magic items.");
    TF_SPARSE(std::vector<Equipment>, custom_items, "The same for what those are enchanted forms of.");

    void validate(Faults& faults) const;
};

/// With `catalog`, it has all the spells of a list of the class's own, and not only those that the character knows.
CharacterSheet sheet_of(const Creature& character, const Catalog* catalog = nullptr);

/// `catalog` itself, or one that extends it with the content that it lacks and these characters brought from
/// elsewhere. Paths begin with the sheet's place in `list`, unless that is empty.
std::shared_ptr<const Catalog> with_foreign_items(std::shared_ptr<const Catalog> catalog,
                                                  std::span<const CharacterSheet> sheets, Faults& faults,
                                                  std::string_view list = {}, Faults* warnings = nullptr);

/// The character on the sheet, refreshed; not to be used if any fault was added. Paths are relative to the sheet.
Creature resolve(const CharacterSheet& sheet, const Catalog& catalog, Faults& faults);
/// The same for one item.
Item resolve(const CarriedItem& instance, const Catalog& catalog, Faults& faults);

}  // namespace tenfoot

#pragma once

#include "tenfoot/catalog/powers.hpp"
#include "tenfoot/detail/catalog/equipment.hpp"

namespace tenfoot {

TF_ENUM(MagicCategory, armour, misc, potion, ring, rod_staff_wand, scroll, sword, weapon);
/// What an item looks like to someone who has not identified it.
TF_ENUM(MagicForm, armour, shield, weapon, ammunition, potion, scroll, ring, rod, staff, wand, curio);
TF_ENUM(Users, anyone, arcane, divine, casters);

struct Versus {
    TF_RECORD(Versus, "A weapon's greater bonus against some monsters.");
    TF_FIELD(Categories, against, "Which monsters.");
    TF_FIELD(int, bonus, "It replaces the usual bonus.", .min = -99, .max = 99);
    TF_SPARSE(bool, alight, "It applies only while the weapon is flaming.") = false;
};

struct MagicItem {
    TF_RECORD(MagicItem, "A kind of magic item.");
    TF_FIELD(Id, id, "Unique among equipment and magic items.");
    TF_FIELD(Text, name, "As in the tables, with a plain hyphen.");
    TF_FIELD(MagicCategory, category, "The table that it is rolled on.");
    TF_FIELD(MagicForm, form, "What it looks like.");
    TF_SPARSE(std::optional<Id>, base_item_id, "The equipment that it is an enchanted form of.");
    TF_SPARSE(int, bonus, "Its plus, or a curse's minus.", .min = -99, .max = 99) = 0;
    TF_SPARSE(bool, cursed, "Once known, it cannot be put down.") = false;
    TF_SPARSE(bool, sets_ac_9, "It makes the wearer's armour count as 9.") = false;
    TF_SPARSE(Users, users, "Who can use it.") = Users::anyone;
    TF_SPARSE(std::optional<Amount>, charges_rolled, "Rolled when one is made, whether or not the result is kept.",
              .limit = limits::number);
    TF_SPARSE(std::optional<int>, fixed_charges, "Replaces that roll; 0 for an item that needs no charges.", .min = 0,
              .limit = limits::number);
    TF_SPARSE(std::optional<Amount>, quantity, "How many are found together.", .limit = limits::items_granted);
    TF_SPARSE(std::optional<Amount>, uses, "The wishes or drains that one is made with.", .limit = limits::number);
    TF_SPARSE(int, scroll_spells, "How many spells a scroll is made with.", .min = 0, .max = 20) = 0;

    TF_DEFAULTED(Text, summary, "What it does, in a line.");
    TF_SPARSE(std::vector<Versus>, versus, "Greater bonuses.");
    TF_SPARSE(int, protection, "Added to armour class while it is worn.", .min = -20, .max = 20) = 0;
    TF_SPARSE(std::vector<Modifier>, worn_modifiers, "Conferred while it is equipped.");
    TF_SPARSE(Marks, worn_marks, "Conferred while it is equipped.");
    TF_SPARSE(std::vector<int>, flying_rates, "In feet, with one aboard, then two, and so on to all that it holds.",
              .min = 1, .max = 1'000);
    TF_SPARSE(Marks, carried_marks, "Conferred wherever it is carried.");
    TF_SPARSE(std::optional<Power>, on_equip, "Worked on its wearer when it is put on.");
    TF_SPARSE(bool, drains, "Its hits drain a level.") = false;
    TF_SPARSE(bool, shifts_alignment, "Its wearer takes another alignment.") = false;
    TF_SPARSE(std::optional<MissileRanges>, thrown, "Its ranges when thrown by the race in thrown_by.");
    TF_SPARSE(Text, thrown_by, "That race.");
    TF_SPARSE(bool, must_be_worn, "Its powers work only while it is equipped.") = false;
    TF_SPARSE(std::vector<Power>, powers, "What use_item can make it do.");
    TF_SPARSE(Id, stored_spell, "The one spell that it holds, if its spells are not rolled.");
    TF_SPARSE(std::vector<Id>, mistaken_for, "Whoever identifies it takes it for one of these.");
    TF_SPARSE(bool, manual, "Some or all of what it does is left to the referee.") = false;

    const Equipment* base = nullptr;          ///< Every staff has one, since any can be swung.
    std::optional<CombatFacet> thrown_facet;  ///< How it fights in the hands of that race.
    std::vector<const MagicItem*> decoys;     ///< Those that it is mistaken for.

    /// What the one with this id seems to be.
    const MagicItem& seeming(const Id& instance_id) const {
        return decoys.empty() ? *this : *decoys[instance_id.hash() % decoys.size()];
    }
};

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/core/magic_events.hpp"
#include "tenfoot/detail/protocol/command.hpp"

/// Commands for spells, magic items and the temple.
namespace tenfoot {

struct PrepareSpells {
    TF_COMMAND(PrepareSpells, "prepare_spells", player, modes::at_ease,
               "Memorises spells after a sleep. It takes an hour.");
    TF_FIELD(Id, character_id, "The caster.");
    TF_DEFAULTED(std::vector<PreparedSpell>, selections, "They replace all that was memorised.");
};

struct LearnSpell {
    TF_COMMAND(LearnSpell, "learn_spell", player, modes::at_ease, "Adds a spell to a book that has room for it.");
    TF_FIELD(Id, character_id, "The book's owner.");
    TF_FIELD(Id, spell_id, "The spell.");
};

struct CastSpell {
    TF_COMMAND(CastSpell, "cast_spell", player, modes::at_ease, "Casts a memorised spell outside an encounter.");
    TF_FIELD(Id, character_id, "The caster.");
    TF_FIELD(Id, spell_id, "The spell.");
    TF_FIELD(Text, mode, "One of its modes.");
    TF_DEFAULTED(bool, reversed, "Casts the reversed form.") = false;
    TF_DEFAULTED(std::vector<Id>, targets, "Members, a cell, door:SIDE, a magic item, or item:MEMBER:ITEM.");
};

struct DismissSpell {
    TF_COMMAND(DismissSpell, "dismiss_spell", player, modes::at_ease | modes::encounter,
               "Ends a spell that its caster may end at will. It takes no time.");
    TF_FIELD(Id, character_id, "The caster.");
    TF_FIELD(Id, spell_id, "The spell.");
};

struct BurnWeb {
    TF_COMMAND(BurnWeb, "burn_web", player, modes::exploring,
               "Sets fire to the webs on this cell and those next to it. It takes two rounds.");
    TF_FIELD(Id, character_id, "Who has the flame.");
};

struct UseItem {
    TF_COMMAND(UseItem, "use_item", player, modes::abroad | modes::encounter, "Drinks, reads or works a magic item.");
    TF_FIELD(Id, character_id, "Its bearer.");
    TF_FIELD(Id, item_id, "Its instance id.");
    TF_FIELD(std::optional<Id>, target_id, "One target: a creature, a group or an item.");
    TF_FIELD(std::optional<Id>, spell_id, "Which of a scroll's spells; the first if absent.");
    TF_FIELD(std::optional<Text>, mode, "The spell's mode, the item's power, or sip for a potion.");
    TF_DEFAULTED(std::vector<Id>, targets, "Several targets.");
    TF_SPARSE(bool, reversed, "Reads the reversed form of a scroll's spell.") = false;
};

struct TurnUndead {
    TF_COMMAND(TurnUndead, "turn_undead", player, modes::encounter, "Tries to drive off the undead before battle.");
    TF_FIELD(Id, character_id, "Who tries.");
};

TF_ENUM(TempleService, cure_light_wounds, cure_serious_wounds, cure_disease, neutralize_poison, remove_curse,
        raise_dead);

struct PurchaseHealing {
    TF_COMMAND(PurchaseHealing, "purchase_healing", player, modes::town, "Pays the temple for a spell.");
    TF_FIELD(Id, character_id, "The patient, who pays first.");
    TF_FIELD(TempleService, service, "The spell.");
    TF_SPARSE(std::optional<int>, caster_level,
              "The cleric's; by default the lowest that has the spell. The price is the same.", .min = 1, .max = 14);
    TF_SPARSE(std::optional<Text>, spell_mode, "Which of the spell's modes; by default the one that helps most.");
};

struct IdentifyItem {
    TF_COMMAND(IdentifyItem, "identify_item", referee, modes::all, "Tells the players what a magic item is.");
    TF_FIELD(Id, character_id, "Its bearer.");
    TF_FIELD(Id, item_id, "Its instance id.");
};

}  // namespace tenfoot

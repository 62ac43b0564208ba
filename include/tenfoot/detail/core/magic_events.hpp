#pragma once

#include "tenfoot/detail/catalog/vocabulary.hpp"
#include "tenfoot/detail/core/event.hpp"

/// What the kernel reports of spells, turning and magic items.
namespace tenfoot {

TF_ENUM(SelectionMode, up_to_n, hd_budget);
TF_ENUM(TurningOutcome, unaffected, fail, turn, destroy);
/// In the order of the book's examples.
TF_ENUM(ScrollCurse, transformation, summoning, lost_item, energy_drain, ability_reroll, slow_healing);
/// What makes a sentient sword try for control.
TF_ENUM(SwordCause, first_contact, wounded, jealousy, alignment, special_purpose);

struct PreparedSpell {
    TF_RECORD(PreparedSpell, "A spell held in memory.");
    TF_FIELD(Id, spell_id, "The spell.", .min_size = 1);
    TF_DEFAULTED(bool, reversed, "In its reversed form.") = false;
};

struct TurningTypeOutcome {
    TF_RECORD(TurningTypeOutcome, "How one kind of monster took a turning.");
    TF_FIELD(Id, template_id, "The kind.");
    TF_FIELD(std::optional<Text>, column, "Its column of the table.");
    TF_FIELD(TurningOutcome, outcome, "The result.");
    TF_FIELD(std::optional<int>, threshold, "The roll that was needed.");
};

struct TargetsSelectedEvent {
    TF_EVENT(TargetsSelectedEvent, "targets_selected", referee, "Dice decided whom a spell takes.");
    TF_CODE("combat.targeting", selected);
    TF_FIELD(SelectionMode, mode, "By number or by Hit Dice.");
    TF_FIELD(std::vector<Id>, target_ids, "Those taken.");
};

struct SpellsMemorizedEvent {
    TF_EVENT(SpellsMemorizedEvent, "spells_memorized", player, "Spells were prepared.");
    TF_CODE("magic.memorize", prepared);
    TF_FIELD(Id, caster_id, "The caster.");
    TF_FIELD(std::vector<PreparedSpell>, prepared, "All that is now in memory.");
};

struct SpellCastEvent {
    TF_EVENT(SpellCastEvent, "spell_cast", player, "A spell was cast.");
    TF_CODES("magic.cast", cast, no_effect);
    TF_FIELD(Id, caster_id, "The caster.");
    TF_FIELD(Id, spell_id, "The spell.");
    TF_FIELD(Text, mode, "Its mode.");
    TF_DEFAULTED(bool, reversed, "In its reversed form.") = false;
    TF_DEFAULTED(std::vector<Id>, target_ids, "Those aimed at.");
    TF_DEFAULTED(bool, manual, "What it does is left to the referee.") = false;
    TF_SPARSE(Text, summary, "What the referee is to rule on.");
};

struct SpellDisruptedEvent {
    TF_EVENT(SpellDisruptedEvent, "spell_disrupted", player, "A declared spell was lost.");
    TF_CODES("magic.cast", disrupted, fizzled);
    TF_FIELD(Id, caster_id, "The caster.");
    TF_FIELD(Id, spell_id, "The spell.");
    TF_DEFAULTED(bool, reversed, "In its reversed form.") = false;
    TF_FIELD(std::optional<Text>, reason, "The code of the refusal that made it fizzle.");
};

struct SpellForgottenEvent {
    TF_EVENT(SpellForgottenEvent, "spell_forgotten", player, "A drain took a memorised spell.");
    TF_CODE("magic.memory", forgotten);
    TF_FIELD(Id, caster_id, "The caster.");
    TF_FIELD(Id, spell_id, "The spell.");
    TF_DEFAULTED(bool, reversed, "In its reversed form.") = false;
};

struct SpellBookUpdatedEvent {
    TF_EVENT(SpellBookUpdatedEvent, "spell_book_updated", player, "A spell was learnt.");
    TF_CODE("magic.book", added);
    TF_FIELD(Id, caster_id, "The caster.");
    TF_FIELD(Id, spell_id, "The spell.");
};

struct UndeadTurnedEvent {
    TF_EVENT(UndeadTurnedEvent, "undead_turned", player, "An attempt to turn the undead.");
    TF_CODES("magic.turning", destroyed, failed, turned);
    TF_FIELD(Id, caster_id, "Who tried.");
    TF_FIELD(int, roll, "The first 2d6.");
    TF_FIELD(std::optional<int>, hd_pool, "The Hit Dice affected.");
    TF_DEFAULTED(std::vector<TurningTypeOutcome>, types, "The result for each kind.");
    TF_DEFAULTED(std::vector<Id>, affected_ids, "Those turned or destroyed.");
};

struct MagicDispelledEvent {
    TF_EVENT(MagicDispelledEvent, "magic_dispelled", player, "Magic was dispelled.");
    TF_CODE("magic.dispel", resolved);
    TF_FIELD(Id, caster_id, "The caster.");
    TF_DEFAULTED(std::vector<Id>, released_effect_ids, "What ended.");
    TF_DEFAULTED(std::vector<Id>, surviving_effect_ids, "What held.");
};

struct ItemUsedEvent {
    TF_EVENT(ItemUsedEvent, "item_used", player, "A magic item was used.");
    TF_CODES("items.device items.potion items.potion items.scroll items.scroll items.potion", activated, drunk, mixed,
             cursed, read, sipped);
    TF_FIELD(Id, character_id, "Its user.");
    TF_FIELD(Id, instance_id, "The item.");
    TF_DEFAULTED(std::vector<Text>, manual, "What the referee is to rule on.");
    TF_SPARSE(std::optional<ScrollCurse>, curse, "Which curse a scroll bore.");
};

struct ItemIdentifiedEvent {
    TF_EVENT(ItemIdentifiedEvent, "item_identified", player, "A magic item became known.");
    TF_CODE("items.item", identified);
    TF_FIELD(Id, instance_id, "The item.");
    TF_FIELD(Id, template_id, "What it is.");
};

struct CurseRevealedEvent {
    TF_EVENT(CurseRevealedEvent, "curse_revealed", player, "An item proved to be cursed.");
    TF_CODE("items.curse", revealed);
    TF_FIELD(Id, character_id, "Its bearer.");
    TF_FIELD(Id, instance_id, "The item.");
    TF_FIELD(Id, template_id, "What it is.");
};

struct ReincarnatedEvent {
    TF_EVENT(ReincarnatedEvent, "character_reincarnated", player, "Someone came back in a new body.");
    TF_CODE("magic.body", reincarnated);
    TF_FIELD(Id, character_id, "Who came back.");
    TF_FIELD(Id, class_id, "Their class now.");
    TF_FIELD(int, level, "Their level now.");
    TF_SPARSE(bool, as_monster, "They are a follower now: those two are its kind and its Hit Dice.") = false;
};

struct SwordEvent {
    TF_EVENT(SwordEvent, "sentient_sword", player, "A sentient sword made itself felt.");
    TF_CODES("items.sword", awoke, burned, resisted, dominated);
    TF_FIELD(Id, character_id, "Its wielder.");
    TF_FIELD(Id, instance_id, "The sword.");
    TF_FIELD(Alignment, alignment, "The sword's alignment.");
    TF_SPARSE(std::vector<Text>, powers, "As it wakes, the modes of use_item that it offers.");
    TF_SPARSE(std::optional<SwordCause>, cause, "Why it tried for control.");
    TF_SPARSE(std::optional<int>, sword_will, "Its will in that contest.");
    TF_SPARSE(std::optional<int>, wielder_will, "The wielder's.");
};

}  // namespace tenfoot

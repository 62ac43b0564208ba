#pragma once

#include "tenfoot/detail/catalog/vocabulary.hpp"
#include "tenfoot/detail/core/event.hpp"

/// What the kernel reports of effects and conditions.
namespace tenfoot {

struct ConditionGainedEvent {
    TF_EVENT(ConditionGainedEvent, "condition_gained", player, "Someone gained a condition.");
    TF_CODE("effects.condition", gained);
    TF_FIELD(Id, target_id, "Whom it befell.");
    TF_FIELD(Condition, condition, "The condition.");
    TF_FIELD(std::optional<Id>, effect_id, "The effect that holds it.");
    TF_SPARSE(bool, moot, "It is no news: the creature is dead, which has an event of its own.") = false;
};

struct ConditionRemovedEvent {
    TF_EVENT(ConditionRemovedEvent, "condition_removed", player, "Someone lost a condition.");
    TF_CODE("effects.condition", removed);
    TF_FIELD(Id, target_id, "Whom it befell.");
    TF_FIELD(Condition, condition, "The condition.");
    TF_FIELD(std::optional<Id>, effect_id, "The effect that holds it.");
    TF_SPARSE(bool, moot,
              "It is no news: the creature is dead or dying, or something else still gives it that.") = false;
};

struct EffectAttachedEvent {
    TF_EVENT(EffectAttachedEvent, "effect_attached", referee, "An effect began.");
    TF_CODE("effects.effect", attached);
    TF_FIELD(Id, effect_id, "The effect.");
    TF_FIELD(Text, kind, "Its kind.");
    TF_FIELD(Id, target_ref, "A creature or a cell.");
    TF_FIELD(std::optional<Rounds>, expires_round, "When it will end.");
};

struct EffectTickedEvent {
    TF_EVENT(EffectTickedEvent, "effect_ticked", referee, "An effect acted.");
    TF_CODE("effects.effect", ticked);
    TF_FIELD(Id, effect_id, "The effect.");
    TF_FIELD(Text, kind, "Its kind.");
    TF_FIELD(Id, target_ref, "A creature or a cell.");
    TF_FIELD(Rounds, round, "The clock.");
};

struct EffectExpiredEvent {
    TF_EVENT(EffectExpiredEvent, "effect_expired", referee, "An effect ran out.");
    TF_CODE("effects.effect", expired);
    TF_FIELD(Id, effect_id, "The effect.");
    TF_FIELD(Text, kind, "Its kind.");
    TF_FIELD(Id, target_ref, "A creature or a cell.");
    TF_FIELD(Rounds, round, "The clock.");
};

struct EffectReleasedEvent {
    TF_EVENT(EffectReleasedEvent, "effect_released", referee, "An effect was ended early.");
    TF_CODE("effects.effect", released);
    TF_FIELD(Id, effect_id, "The effect.");
    TF_FIELD(Text, kind, "Its kind.");
    TF_FIELD(Id, target_ref, "A creature or a cell.");
};

struct LastingModifierEvent {
    TF_EVENT(LastingModifierEvent, "lasting_modifier", player, "An author's blessing or curse began, or ended.");
    TF_CODES("party.modifier", laid, lifted);
    TF_FIELD(Id, character_id, "Its bearer.");
    TF_FIELD(Text, label, "Its name.");
};

struct LightEvent {
    TF_EVENT(LightEvent, "light", player, "A light was lit, or went out.");
    TF_CODES("exploration.light", expired, extinguished, failed, lit);
    TF_FIELD(std::optional<Id>, character_id, "Its bearer.");
    TF_FIELD(Text, source, "torch, lantern, oil, sword, or a spell's effect.");
};

}  // namespace tenfoot

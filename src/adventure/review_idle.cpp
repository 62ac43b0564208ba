#include "adventure/mentions.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Warnings for what an author has written that is well formed, but would never come into play.
namespace tenfoot {
namespace {

using Passage = Text Narrative::*;

/// `guidance` is for whoever narrates, so it suits anything.
void review_texts(Review& review, const std::optional<Narrative>& narrative, const Where& owner, std::string_view what,
                  std::initializer_list<Passage> used) {
    static constexpr std::array<std::pair<std::string_view, Passage>, 9> passages{
        {{"refusal", &Narrative::refusal},
         {"success", &Narrative::success},
         {"fired", &Narrative::fired},
         {"offer", &Narrative::offer},
         {"progress", &Narrative::progress},
         {"completion", &Narrative::completion},
         {"journal", &Narrative::journal},
         {"speaker", &Narrative::speaker},
         {"failure", &Narrative::failure}}};
    for (const auto& [name, passage] : passages) {
        if (!text_of(narrative, passage) || contains(used, passage)) continue;
        std::string shown;
        for (const auto& [other_name, other] : passages) {
            if (contains(used, other)) shown += (shown.empty() ? "" : " or ") + quote(other_name);
        }
        review.warn(owner / "narrative" / name, "idle_text", std::string(what) + " never shows this text",
                    "use " + shown);
    }
}

void review_idle_effect(Review& review, const TrapEffect& effect, const Where& at) {
    const bool wounds = effect.damage_dice || effect.fall_feet || effect.condition || effect.modifier;
    if (effect.kills && wounds) {
        review.warn(at, "idle_trap", "a trap that kills does nothing else to its victim",
                    "leave out \"kills\", or the rest");
    }
    if (!effect.condition_duration_unit && (effect.condition_duration_dice || effect.condition_duration_amount))
        review.warn(at, "idle_trap", "a duration without a unit never ends", "add condition_duration_unit");
}

void review_idle_use(Review& review, const FeatureUse& use, const Where& at) {
    review_texts(review, use.narrative, at, "a use", {&Narrative::success, &Narrative::refusal, &Narrative::failure});
    if (!use.price && text_of(use.narrative, &Narrative::refusal)) {
        review.warn(at / "narrative" / "refusal", "idle_text", "a use with no price never shows this text",
                    "put it in the narrative of its \"requires\"");
    }
    if (!use.riddle && text_of(use.narrative, &Narrative::failure))
        review.warn(at / "narrative" / "failure", "idle_text", "a use with no riddle never shows this text");
}

void review_idle_feature(Review& review, const Feature& feature, const Where& at) {
    if (!feature.description_emptied.empty() && feature.kind != FeatureKind::treasure_cache)
        review.warn(at / "description_emptied", "idle_text", "only a cache is emptied, so this text is never shown");
    if (feature.trap && feature.kind == FeatureKind::construction_trick) {
        review.warn(at / "trap", "idle_trap", "a trick of construction is only noticed, so its trap never springs",
                    "put the trap on its area, or on a custom feature");
    }
    if (feature.has_goods() && feature.kind != FeatureKind::treasure_cache) {
        review.warn(at / "kind", "idle_goods", "only a cache's goods can be taken", "use \"treasure_cache\"");
    }
}

void review_idle_level(Review& review, const Level& level, const Where& at) {
    for_each_at(level.transitions, at / "transitions", [&](const Transition& way, const Where& here) {
        const Transition* taken = level.contains(way.position) ? level.at(way.position).stairs : nullptr;
        if (way.kind != TransitionKind::passage && taken && taken != &way) {
            review.warn(here / "position", "idle_transition",
                        "an earlier transition starts on this cell, and is the one taken", "move one of them");
        }
    });
}

}  // namespace

void review_idle(AdventureReview& review) {
    const Adventure& adventure = review.adventure;
    const Where root;
    for_each_level(adventure, [&](const Level& level, const Where& at) { review_idle_level(review, level, at); });
    for_each_feature(adventure,
                     [&](const Feature& feature, const Where& at) { review_idle_feature(review, feature, at); });
    for_each_use(adventure, [&](const FeatureUse& use, const Where& at) { review_idle_use(review, use, at); });
    for_each_trap_effect(adventure,
                         [&](const TrapEffect& effect, const Where& at) { review_idle_effect(review, effect, at); });
    for_each_gate(adventure, [&](const Gate& gate, const Where& at) {
        review_texts(review, gate.narrative, at, "a gate", {&Narrative::refusal, &Narrative::success});
    });
    for_each_at(adventure.triggers, root / "triggers", [&](const Trigger& trigger, const Where& at) {
        review_texts(review, trigger.narrative, at, "a trigger",
                     {&Narrative::journal, &Narrative::fired, &Narrative::speaker});
    });
    for_each_at(adventure.quests, root / "quests", [&](const Quest& quest, const Where& at) {
        review_texts(review, quest.narrative, at, "a quest",
                     {&Narrative::offer, &Narrative::speaker, &Narrative::completion, &Narrative::failure});
        for_each_at(quest.objectives, at / "objectives", [&](const Objective& objective, const Where& here) {
            review_texts(review, objective.narrative, here, "an objective", {&Narrative::offer, &Narrative::progress});
        });
    });
}

}  // namespace tenfoot

#pragma once

#include "tenfoot/detail/catalog/vocabulary.hpp"
#include "tenfoot/detail/core/event.hpp"

/// What the kernel reports of experience.
namespace tenfoot {

struct XpAwardedEvent {
    TF_EVENT(XpAwardedEvent, "xp_awarded", player, "A character gained XP.");
    TF_CODE("session.xp", awarded);
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(Xp, award, "As given.");
    TF_FIELD(Xp, modified_award, "After the prime requisite.");
    TF_FIELD(int, level_after, "The level now.");
    TF_SPARSE(std::optional<Xp>, kept, "How much was kept, if the rest would have brought a second level.");
};

struct CharacterLeveledUpEvent {
    TF_EVENT(CharacterLeveledUpEvent, "leveled_up", player, "A character gained a level.");
    TF_CODE("session.level", gained);
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(int, level_before, "The old level.");
    TF_FIELD(int, level_after, "The new level.");
    TF_FIELD(int, hp_gained, "Hit points gained.");
    TF_FIELD(std::optional<int>, hp_roll, "The Hit Die, if one was rolled.");
    TF_FIELD(bool, con_applied, "Whether Constitution counted.");
    TF_FIELD(std::optional<Text>, title, "The new level's title.");
};

}  // namespace tenfoot

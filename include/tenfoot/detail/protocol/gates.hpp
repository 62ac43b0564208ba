#pragma once

#include <span>

#include "tenfoot/detail/catalog/requirements.hpp"
#include "tenfoot/detail/protocol/exploration_events.hpp"

/// Gates, the transitions that they may bar, and an author's texts for them.
namespace tenfoot {

struct Level;

struct Narrative {
    TF_RECORD(Narrative, "An author's texts for a gate, a use, a trigger, a quest or an objective. Each has its few.");
    TF_SPARSE(Text, refusal, "Shown when a gate will not yield, or a price cannot be met.");
    TF_SPARSE(Text, success, "Shown when a gate is passed, or a feature used.");
    TF_SPARSE(Text, fired, "Told to the referee when a trigger fires.");
    TF_SPARSE(Text, offer, "Shown when a quest begins, or a hidden objective comes to light.");
    TF_SPARSE(Text, progress, "Shown when an objective is met.");
    TF_SPARSE(Text, completion, "Shown when a quest is finished.");
    TF_SPARSE(Text, journal, "Written in the journal when a trigger fires.");
    TF_SPARSE(Text, guidance, "Advice for whoever narrates. Players never see it.");
    TF_SPARSE(Text, speaker, "Who makes a quest's offer, or speaks a trigger's texts.");
    TF_SPARSE(Text, failure, "Shown when a quest fails, or a riddle is answered wrongly.");
};

/// One text of a narrative block, or nothing if it is empty.
inline std::optional<Text> text_of(const std::optional<Narrative>& narrative, Text Narrative::* which) {
    if (!narrative || (*narrative.*which).empty()) return std::nullopt;
    return *narrative.*which;
}

struct Gate {
    TF_RECORD(Gate, "What a door, a transition or a use demands. Give exactly one of condition and conditions.");
    TF_SPARSE(std::optional<Requirement>, condition, "What must hold.");
    TF_SPARSE(std::optional<Narrative>, narrative, "Its refusal, success and guidance.");
    TF_SPARSE(Requirements, conditions, "All must hold. Every toll among them is paid, or none is.");

    /// The one, or the several.
    std::span<const Requirement> demands() const { return condition ? std::span(&*condition, 1) : conditions; }
    /// The items that each passing takes, one for each unit.
    std::vector<Id> tolls() const;
    void validate(Faults& faults) const;
};

/// In the order of `Via`, which continues it.
TF_ENUM(TransitionKind, stairs_up, stairs_down, trapdoor, chute, passage);

struct Transition {
    TF_RECORD(Transition, "A way to a cell that is not next door.");
    TF_FIELD(TransitionKind, kind, "A passage is walked through; the others are taken with use_stairs.");
    TF_FIELD(Cell, position, "The cell that it starts on.");
    TF_SPARSE(std::optional<Direction>, side, "The side of that cell that a passage leaves by.");
    TF_FIELD(Id, to_dungeon_id, "The dungeon that it leads to.");
    TF_FIELD(int, to_level_number, "The level.", .min = 1);
    TF_FIELD(Cell, to_position, "The cell.");
    TF_FIELD(Direction, to_facing, "Which way the party then faces.");
    TF_SPARSE(std::optional<Gate>, requires_, "What it demands before it can be taken.");
    TF_SPARSE(bool, hidden, "It is not there until a search of its cell for secret doors finds it.") = false;

    const Level* to_level = nullptr;  ///< Null only for a slide to nowhere in an imported game, which does nothing.
    int from_level = 0;               ///< The index of the level that it starts on.

    Via via() const { return static_cast<Via>(kind); }
};

}  // namespace tenfoot

#include "tenfoot/core/morale.hpp"

#include "catalog/combat_tables.hpp"

namespace tenfoot {

bool check_morale(Scene& scene, const Id& subject, int score, Morale& record, int bonus) {
    using Report = MoraleCheckedEvent;
    if (record.held >= 2) return true;
    if (score >= fearless_morale || score <= craven_morale) {
        const bool fearless = score >= fearless_morale;
        scene.emit(Report{.code = Report::exempt, .subject = subject, .score = score, .held = fearless});
        return fearless;
    }
    const int roll = scene.dice[Stream::combat].roll(2 * d6);
    const int modifier = -std::clamp(bonus, -2, 2);
    const bool holds = roll + modifier <= score;
    if (holds) ++record.held;
    scene.emit(Report{holds ? Report::held_ : Report::broke, subject, score, roll, modifier, holds});
    return holds;
}

Reaction roll_reaction(Scene& scene, int modifier) {
    const int roll = scene.dice[Stream::encounter].roll(2 * d6);
    const Reaction result = reaction_for(roll + modifier);
    scene.emit(ReactionRolledEvent{roll, modifier, roll + modifier, result});
    return result;
}

}  // namespace tenfoot

#include "analysis/solver/company.hpp"
#include "analysis/solver/prospects.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/crawl/conditions.hpp"

/// What a game has already, from which its prospects are worked out.
namespace tenfoot::solver {

std::vector<Atom> Prospects::givens(const Game& game) const {
    std::vector<Atom> atoms{{Aspect::node, plot.ways.node_of(game)}};
    const auto give = [&](Aspect aspect, int index, bool truth = true) {
        if (truth && index != none && !is_ruled_out({aspect, index})) atoms.push_back({aspect, index});
    };
    // What is held or lies about can be acquired afresh.
    const auto give_items = [&](const Goods& goods) {
        for (const int term : plot.gain_of(goods)) give(Aspect::term, term);
    };
    for (const Creature& member : game.party()) give_items(*member.goods);
    for_each_pile(game, [&](const Pile& pile) { give_items(pile.goods); });
    if (plot.is_hopeful && game.encounter) {
        for (const Group& group : game.encounter->groups) give_items(*group.treasure);
    }
    for (int index = 0; index < plot.terms.count(); ++index) {
        const Term& term = plot.terms[index];
        if (term.requirement) give(Aspect::term, index, holds(game, *term.requirement));
        if (term.is_of_time()) give(Aspect::term, index, moment_of(game, term).has_value());
    }
    const auto give_companion = [&](const auto& comer) {
        for (const int term : terms_of_companion(plot.terms, comer.id))
            give(Aspect::term, term, game.encounter || find_companion(game, comer.id));
    };
    std::ranges::for_each(game.comings->joined, give_companion);
    for (const Held& change : game.comings->held) {
        give(Aspect::node, town, change.goes_home);
        give(Aspect::term, plot.find(Topic::town), change.goes_home);
        if (change.goes_home) continue;
        give_companion(change);
        for (const int term : terms_of_companion(plot.terms, change.id, true)) give(Aspect::term, term, change.leaves);
    }
    const auto give_meeting = [&](const Creature& foe) {
        for (const int term : plot.meeting_with(foe)) give(Aspect::term, term);
    };
    std::ranges::for_each(game.foes(), give_meeting);
    for (const Lair& lair : *game.lairs) {
        for (const SurvivingLine& line : lair.lines) {
            if (!lair.area) std::ranges::for_each(line.monsters, give_meeting);
        }
    }
    for (const Door* door : plot.adventure.doors) give(Aspect::door, door->index, game.dungeon->state_of(*door).open);
    for (const Door* door : plot.sealed) give(Aspect::unsealed, door->index, !is_sealed_of_old(game, *door));
    for (int index = 0; index < plot.hooks.count(); ++index) {
        const Hook& hook = plot.hooks[index];
        if (hook.role == Role::completion && game.story->status(*hook.quest) == QuestStatus::failed) continue;
        give(is_pending(*game.story, hook) ? Aspect::armed : Aspect::done, index);
    }
    for (const Area* area : plot.adventure.areas) {
        give(Aspect::stocked, area->index, is_inhabited(game, *area));
        give(Aspect::live, area->index, has_live_trap(game, *area));
    }
    for (const Feature* feature : plot.adventure.features) {
        give(Aspect::stocked, feature->index, !game.dungeon->emptied.has(feature->index));
        give(Aspect::live, feature->index, has_live_trap(game, *feature));
    }
    return atoms;
}

bool is_pending(const Story& story, const Hook& hook) {
    if (hook.trigger) return hook.trigger->repeatable || !story.fired.has(hook.trigger->id);
    if (hook.objective) return !story.is_achieved(*hook.objective);
    const QuestStatus status = story.status(*hook.quest);
    if (hook.role == Role::activation) return status == QuestStatus::inactive;
    return status != (hook.role == Role::failure ? QuestStatus::failed : QuestStatus::completed);
}

std::optional<Rounds> moment_of(const Game& game, const Term& term) {
    if (const auto* twilight = std::get_if<pattern::DawnDusk>(term.pattern))
        return game.adventure->next_twilight(game.clock, twilight->moment);
    const auto& span = std::get<pattern::TimeElapsed>(*term.pattern);
    const Rounds* set = span.since_flag ? game.story->flag_rounds.find(*span.since_flag) : nullptr;
    if (span.since_flag && !set) return std::nullopt;
    const Rounds start = set ? *set : 0;
    const Rounds length = span.turns * rounds_per_turn;
    const Rounds passed = (game.clock - start) / length;
    return passed == 0 || span.repeats ? std::optional(start + (passed + 1) * length) : std::nullopt;
}

}  // namespace tenfoot::solver

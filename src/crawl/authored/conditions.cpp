#include "tenfoot/crawl/conditions.hpp"

#include "tenfoot/adventure/campaign.hpp"

#include "crawl/world/world.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

bool is_calm(const Game& game, const Area& area) {
    if (const std::optional<Encounter>& met = game.encounter; met && met->area == area.index)
        return met->stance >= Reaction::indifferent && !met->fought;
    const Lair* lair = first_where(*game.lairs, [&](const Lair& each) { return each.area == area.index; });
    return lair && lair->stance >= Reaction::indifferent;
}

struct ConditionTest {
    const Game& game;

    template <class Wanted>
    bool operator()(const Wanted& wanted) const {
        return is_so(wanted) != wanted.negate;
    }

    bool is_so(const HasItem& wanted) const { return carries_all(game, {&wanted.item_id, 1}); }
    bool is_so(const FlagEquals& wanted) const {
        const FlagValue* value = (wanted.of_setting ? game.wilds->flags : game.story->flags).find(wanted.key);
        return value && *value == wanted.value;
    }
    bool is_so(const FlagAtLeast& wanted) const {
        const std::int64_t* count =
            std::get_if<std::int64_t>((wanted.of_setting ? game.wilds->flags : game.story->flags).find(wanted.key));
        return count && *count >= wanted.value;
    }
    bool is_so(const EffectActive& wanted) const {
        return any_of(game.effects, [&](const Effect& effect) {
            return effect.kind == wanted.kind && find_by_id(game.party(), effect.target);
        });
    }
    bool is_so(const TimeOfDay& wanted) const { return game.adventure->period(game.clock) == wanted.period; }
    bool is_so(const PartyCoin& wanted) const { return spendable_cp(game) >= wanted.value_cp; }
    bool is_so(const KeyedGroup& wanted) const {
        const Area& area = game.adventure->area(
            game.adventure->find_site(wanted.dungeon_id, wanted.level_number, wanted.area_id)->index);
        if (wanted.state == GroupStanding::calm) return is_calm(game, area);
        return is_inhabited(game, area) == (wanted.state == GroupStanding::present);
    }
    bool is_so(const TrapKnown& wanted) const {
        const Site* site =
            game.adventure->find_site(wanted.dungeon_id, wanted.level_number, wanted.area_id, wanted.feature_id);
        return belief_about(game, *site) == wanted.state;
    }
    bool is_so(const HasMember& wanted) const {
        return any_of(game.party(), [&](const Creature& member) {
            return member.living() && member.level >= wanted.min_level.value_or(0) &&
                   (!wanted.class_id || member.character_class->id == *wanted.class_id) &&
                   (!wanted.alignment || member.alignment == wanted.alignment) &&
                   is_written_as(game, member.id, wanted.character_ref);
        });
    }
    bool is_so(const AnyOf& wanted) const {
        return any_of(wanted.conditions, [&](const PlainRequirement& option) { return std::visit(*this, option); });
    }
};

/// Calls `visit` with the pattern and the conditions of all that can still be set off.
void for_each_pending(const Game& game, const auto& visit) {
    const Story& story = *game.story;
    for (const auto& [trigger, quest, objective] : game.adventure->watchers) {
        if (trigger) {
            if (trigger->repeatable || !story.fired.has(trigger->id)) visit(trigger->when, trigger->conditions);
        } else if (story.status(*quest) > QuestStatus::active) {
            continue;
        } else if (objective) {
            if (!story.is_achieved(*objective)) visit(objective->when.pattern, objective->when.conditions);
        } else if (story.status(*quest) == QuestStatus::inactive) {
            visit(quest->activation->pattern, quest->activation->conditions);
        }
    }
}

}  // namespace

bool holds(const Game& game, const Requirement& condition) { return std::visit(ConditionTest{game}, condition); }

bool all_hold(const Game& game, std::span<const Requirement> conditions) {
    return all_of(conditions, [&](const Requirement& condition) { return holds(game, condition); });
}

const Text& description_now(const Game& game, const Text& plain, const DescriptionVariants& variants) {
    const DescriptionVariant* apt =
        first_where(variants, [&](const DescriptionVariant& variant) { return holds(game, variant.condition); });
    return apt ? apt->text : plain;  // NOLINT(bugprone-return-const-ref-from-parameter): both are the adventure's.
}

bool is_met(const Game& game, const Clause& clause, const Event& event) {
    return matches(game, clause.pattern, event) && all_hold(game, clause.conditions);
}

bool sets_off(const Game& game, const Trigger& trigger, const Event& event) {
    return matches(game, trigger.when, event) && (trigger.repeatable || !game.story->fired.has(trigger.id)) &&
           all_hold(game, trigger.conditions);
}

bool is_still_needed(const Game& game, const Id& authored_id) {
    if (const std::string_view id = authored_id.view(); game.adventure->campaign && id.starts_with('@')) {
        const std::size_t slash = id.find('/');
        const Adventure* owner = game.adventure->campaign->find(id.substr(1, slash - 1));
        const Game* parked = owner ? game.campaign->parked_at(owner->number) : nullptr;
        return parked && is_still_needed(*parked, id.substr(slash + 1));
    }
    if (game.story->won || game.story->lost) return false;
    std::vector<Id> wanted = game.adventure->items_demanded;
    bool sale_awaited = false;
    for_each_pending(game, [&](const Pattern& pattern, const Requirements& conditions) {
        const auto* sale = std::get_if<pattern::TreasureSold>(&pattern);
        sale_awaited = sale_awaited || (sale && sale->item_id == authored_id);
        for (const Requirement& condition : conditions) list_items_wanted(condition, wanted);
    });
    return !sale_awaited && contains(wanted, authored_id);
}

const Creature* find_companion(const Game& game, const Id& character_ref) {
    const Joined* joined = find_by_id(game.comings->joined, character_ref);
    return joined ? find_by_id(game.party(), joined->member_id) : nullptr;
}

bool is_written_as(const Game& game, const Id& member_id, const std::optional<Id>& character_ref) {
    const Joined* joined = character_ref ? find_by_id(game.comings->joined, *character_ref) : nullptr;
    return !character_ref || (joined && joined->member_id == member_id);
}

bool is_fulfilled(const Story& story, const Quest& quest) {
    const auto achieved = [&](const Objective& objective) { return story.is_achieved(objective); };
    if (quest.completion == Completion::any) return any_of(quest.objectives, achieved);
    return story.achieved.size() >= quest.objectives.size() && all_of(quest.objectives, achieved);
}

}  // namespace tenfoot

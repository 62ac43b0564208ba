#include "tenfoot/crawl/conditions.hpp"

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/protocol/exploration_events.hpp"

namespace tenfoot {
namespace {

struct ConditionTest {
    const Game& game;

    bool operator()(const HasItem& wanted) const {
        return any_of(game.party(),
                      [&](const Creature& member) { return count_of_kind(*member.goods, wanted.item_id) > 0; });
    }
    bool operator()(const FlagEquals& wanted) const {
        const FlagValue* value = game.story->flags.find(wanted.key);
        return value && *value == wanted.value;
    }
    bool operator()(const EffectActive& wanted) const {
        return any_of(game.effects, [&](const Effect& effect) {
            return effect.kind == wanted.kind && find_by_id(game.party(), effect.target);
        });
    }
};

/// The ids that a pattern may name, if the event is to match it. The town's is empty.
SmallVector<Id, 4> subjects_of(const Game& game, const Event& event) {
    if (const auto* seen = event.as<LocationEnteredEvent>()) {
        return {seen->location_kind == LocationKind::town ? Id{} : seen->location_id};
    }
    if (const auto* seen = event.as<MonsterDefeatedEvent>()) return {seen->template_id};
    if (const auto* seen = event.as<FlagSetEvent>()) return {seen->key};
    if (const auto* seen = event.as<FeatureUsedEvent>()) return {seen->feature_id};
    SmallVector<Id, 4> kinds;
    if (const auto* seen = event.as<ItemAcquiredEvent>()) {
        const Creature* member = find_by_id(game.party(), seen->character_id);
        for (const Id& id : seen->item_ids) {
            if (!kinds.empty() && kinds.back() == id) continue;
            // The event knows a magic item only by its instance id.
            const Item* item = member ? find_item(*member->goods, id) : nullptr;
            if (item && item->magic) kinds.push_back(item->magic->id);
            kinds.push_back(id);
        }
    }
    return kinds;
}

struct PatternTest {
    const Game& game;
    const Event& event;

    const LocationEnteredEvent* entered(EnumSet<LocationKind> kinds) const {
        const auto* seen = event.as<LocationEnteredEvent>();
        return seen && kinds.has(seen->location_kind) ? seen : nullptr;
    }

    bool operator()(const pattern::AreaEntered& wanted) const {
        const auto* seen = entered({LocationKind::area});
        return seen && seen->location_id == wanted.area_id && seen->level_number == wanted.level_number &&
               seen->dungeon_id == wanted.dungeon_id;
    }
    bool operator()(const pattern::LevelEntered& wanted) const {
        const auto* seen = entered({LocationKind::level, LocationKind::dungeon});
        return seen && seen->location_id == wanted.dungeon_id && seen->level_number == wanted.level_number;
    }
    bool operator()(const pattern::DungeonEntered& wanted) const {
        const auto* seen = entered({LocationKind::dungeon});
        return seen && seen->location_id == wanted.dungeon_id;
    }
    bool operator()(const pattern::TownEntered&) const { return entered({LocationKind::town}) != nullptr; }
    bool operator()(const pattern::ItemAcquired& wanted) const {
        return event.as<ItemAcquiredEvent>() && contains(subjects_of(game, event), wanted.item_id);
    }
    bool operator()(const pattern::MonsterDefeated& wanted) const {
        const auto* seen = event.as<MonsterDefeatedEvent>();
        return seen && seen->template_id == wanted.template_id;
    }
    bool operator()(const pattern::FlagSet& wanted) const {
        const auto* seen = event.as<FlagSetEvent>();
        return seen && seen->key == wanted.key && (!wanted.value || *wanted.value == seen->value);
    }
    bool operator()(const pattern::FeatureUsed& wanted) const {
        const auto* seen = event.as<FeatureUsedEvent>();
        return seen && seen->feature_id == wanted.feature_id && seen->level_number == wanted.level_number &&
               seen->dungeon_id == wanted.dungeon_id;
    }
};

}  // namespace

SmallVector<std::size_t, 8> watchers_of(const Game& game, const Event& event) {
    SmallVector<std::size_t, 8> places;
    for (const Id& subject : subjects_of(game, event)) {
        const auto found = game.adventure->watchers_of.find(subject);
        if (found != game.adventure->watchers_of.end()) places.append(found->second);
    }
    std::sort(places.begin(), places.end());
    const std::size_t* const last = std::unique(places.begin(), places.end());
    while (places.end() != last) places.pop_back();
    return places;
}

bool holds(const Game& game, const Requirement& condition) { return std::visit(ConditionTest{game}, condition); }

bool all_hold(const Game& game, std::span<const Requirement> conditions) {
    return all_of(conditions, [&](const Requirement& condition) { return holds(game, condition); });
}

bool matches(const Game& game, const Pattern& pattern, const Event& event) {
    return std::visit(PatternTest{game, event}, pattern);
}

bool is_met(const Game& game, const Clause& clause, const Event& event) {
    return matches(game, clause.pattern, event) && all_hold(game, clause.conditions);
}

bool sets_off(const Game& game, const Trigger& trigger, const Event& event) {
    return matches(game, trigger.when, event) && (trigger.repeatable || !game.story->fired.has(trigger.id)) &&
           all_hold(game, trigger.conditions);
}

bool is_fulfilled(const Story& story, const Quest& quest) {
    const auto achieved = [&](const Objective& objective) { return story.is_achieved(objective); };
    if (quest.completion == Completion::any) return any_of(quest.objectives, achieved);
    return story.achieved.size() >= quest.objectives.size() && all_of(quest.objectives, achieved);
}

}  // namespace tenfoot
